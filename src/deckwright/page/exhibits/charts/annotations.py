"""What is said on a chart beside its data, with every figure worked out. Rows and series go by their places."""

from typing import NamedTuple

from deckwright.scene.paint import Color


class Guide(NamedTuple):
    """A line across the plot at one value."""

    name: str
    value: float
    number_format: str
    color: Color
    #: How the workbook works the value out, where it does.
    formula: str = ""
    secondary: bool = False


class Threshold(NamedTuple):
    """A guide on a histogram, where values run along the bins."""

    #: As a share of the way along them.
    place: float
    words: str
    color: Color


class Sum(NamedTuple):
    """A bracket around several bars."""

    first: int
    last: int
    figure: str
    title: str
    words: str
    color: Color


class Change(NamedTuple):
    """An arrow from one row to another, which may be an earlier one."""

    start: int
    end: int
    #: None for the whole of a stack.
    series: int | None
    figure: str
    words: str
    color: Color
    #: A rate over the whole stretch, whose arrow follows the trend.
    is_rate: bool = False


class Flag(NamedTuple):
    """Words that point at one mark."""

    row: int
    series: int | None
    title: str
    words: str
    color: Color


class Period(NamedTuple):
    """A shaded stretch of rows."""

    first: int
    last: int
    words: str
    is_forecast: bool = False


class Quadrants(NamedTuple):
    x: float
    y: float
    #: Top left, top right, bottom left and bottom right; or none.
    names: tuple[str, ...]


Annotation = Guide | Threshold | Sum | Change | Flag | Period | Quadrants
