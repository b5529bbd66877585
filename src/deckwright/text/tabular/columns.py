"""A column of cells as numbers. Cells are read by their shapes, so that a long column costs little."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.findings import BadValue
from deckwright.text.numbers.cells import conventions_of, parse_number
from deckwright.text.numbers.conventions import COMMA, POINT, Convention
from deckwright.text.numbers.grammar import Number
from deckwright.text.tabular.headers import names_a_time, names_groups, names_things

_SHAPE = str.maketrans("023456789", "111111111")
_NOTHING = re.compile(r"(?i)[-–—.…*?x/ ]*|n/?a|n\.[am]\.|nan|null|none|#n/a|无")
_PADDED = re.compile(r"^0\d", re.MULTILINE)
#: What stands around a figure, on each line.
_AROUND = re.compile(r"^[^\d\n]*?(?=\.?\d|$)|[^\d\n]+$", re.MULTILINE)
#: So many numbers in order are no coincidence.
_LONG_RUN = 5
_LONGEST_ROUND_FIGURE = 9


class Figures(NamedTuple):
    #: As they are written, so 12% is 12. None for a blank.
    values: list[float | None]
    #: One number for each shape of cell, and each cell's shape.
    samples: dict[str, Number]
    shapes: list[str]
    convention: Convention

    @property
    def known(self) -> list[float]:
        return [value for value in self.values if value is not None]

    @property
    def units(self) -> set[tuple[str, str]]:
        return set(map(unit_of, self.samples.values()))

    @property
    def decimals(self) -> int:
        return max(number.decimals for number in self.samples.values())


def unit_of(number: Number) -> tuple[str, str]:
    return number.prefix.strip(), number.suffix.strip()


def is_blank(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def is_ambiguous(cell: str) -> bool:
    """As 1.250 is."""
    return ("," in cell or "." in cell) and len(conventions_of(cell)) > 1


def convention_shown(cells: Sequence[str], usual: Convention | None) -> Convention | None:
    """The one that the cells' own figures show, else `usual`. None is doubt."""
    shown = {conventions_of(cell) for cell in cells if "," in cell or "." in cell} - {()}
    sure = {each[0] for each in shown if len(each) == 1}
    if sure or not shown:
        return None if len(sure) > 1 else next(iter(sure), usual or POINT)
    return usual


def figures_of(cells: Sequence[str], usual: Convention | None) -> Figures | None:
    """None if a cell is neither blank nor surely a number, or all are blank."""
    text = "\n".join(cells)
    shapes = text.translate(_SHAPE).split("\n")
    written = {
        shape: cell for shape, cell in dict(zip(shapes, cells, strict=True)).items() if not is_blank(shape)
    }
    convention = convention_shown(list(written.values()), usual)
    if not written or not convention or _PADDED.search(text):
        return None
    try:
        samples = {
            shape: number for shape, cell in written.items() if (number := parse_number(cell, convention))
        }
        return Figures(_values(text, shapes, samples, convention), samples, shapes, convention)
    except (BadValue, ValueError):
        return None


def _values(
    text: str, shapes: list[str], samples: dict[str, Number], convention: Convention
) -> list[float | None]:
    if any(
        number.prefix or number.suffix or number.sign or "*" in shape for shape, number in samples.items()
    ):
        text = _AROUND.sub("", text)
    for mark in f"{convention.groups} \u00a0\u2009’":
        text = text.replace(mark, "")
    figures = (text.replace(",", ".") if convention == COMMA else text).split("\n")
    signs = {shape: -1 if number.sign in ("-", "()") else 1 for shape, number in samples.items()}
    return [
        float(figure) * signs[shape] if shape in signs else None
        for figure, shape in zip(figures, shapes, strict=True)
    ]


def is_a_label(header: str, figures: Figures) -> bool:
    """Whether the numbers name their rows and measure nothing: an index, an id, a code, a rank or a year."""
    if figures.units != {("", "")}:
        return False
    if names_things(header) or names_a_time(header):
        return True
    values = figures.known
    if figures.decimals or not all(map(str.isdigit, figures.samples)):
        return False
    if names_groups(header) and len(set(values)) <= len(values) / 2:
        return True
    is_counting = len(values) > 2 and sorted(values) == list(
        range(int(min(values)), int(max(values)) + 1)[: len(values) + 1]
    )
    # The members of a panel are numbered in turn, and each has a run of rows.
    if len(values) > 2 * _LONG_RUN and _are_equal_runs(values):
        return True
    steps = Counter(later - earlier for earlier, later in pairwise(values))
    is_long_code = len(figures.samples) == 1 and len(next(iter(figures.samples))) > _LONGEST_ROUND_FIGURE
    return (
        (is_counting and min(values) <= 1 and (len(values) > 3 or set(steps) == {1}))
        or (len(values) >= _LONG_RUN and steps[1] >= 0.9 * (len(values) - 1))
        or all(1900 <= value < 2100 for value in values)
        or (is_long_code and len(values) >= _LONG_RUN and all(value % 1000 for value in values[:_LONG_RUN]))
    )


def _are_equal_runs(values: list[float]) -> bool:
    counts = Counter(values)
    is_numbered = values == sorted(values) and values[0] <= 1 and values[-1] - values[0] == len(counts) - 1
    return is_numbered and len(counts) > 1 and max(counts.values()) - min(counts.values()) <= 1
