"""The data that an Office chart has saved with it."""

from copy import deepcopy
from typing import NamedTuple

from lxml import etree

from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, integer, kind_of
from deckwright.powerpoint.reading.shapes import words_as_shown


class SavedCell(NamedTuple):
    text: str
    #: Empty where the cell holds words.
    number_format: str


class SavedSeries(NamedTuple):
    name: str
    #: Both by the index of their point.
    categories: dict[int, SavedCell]
    values: dict[int, SavedCell]


class SavedChart(NamedTuple):
    #: Of its first plot, such as "line" or "pie". Bars that stand upright are "column".
    kind: str
    #: Its own and its value axes'. An axis title is often the only place that gives the unit.
    titles: list[str]
    #: All that was typed into it: titles and labels.
    typed: list[str]
    series: list[SavedSeries]


def saved_chart(tree: Element) -> SavedChart:
    tree = deepcopy(tree)
    # Series and points that are filtered out of the chart are kept in extensions.
    etree.strip_elements(tree, "{*}extLst")
    titles = [*find_all(tree, "{*}chart/{*}title"), *find_all(tree, ".//c:valAx/c:title")]
    series = [_series(each) for each in find_all(tree, ".//c:ser")]
    plot = find(tree, ".//c:ser/..")
    kind = kind_of(plot).removesuffix("Chart").removesuffix("3D")
    if kind == "bar" and attribute(find(plot, "c:barDir"), "val") != "bar":
        kind = "column"
    typed = [line for line in words_as_shown(tree).splitlines() if line.strip()]
    return SavedChart(kind, [words for words in map(_title, titles) if words], typed, series)


def _series(series: Element) -> SavedSeries:
    categories = _cells(series, "cat") or _cells(series, "xVal")
    return SavedSeries(series_name(series), categories, _cells(series, "val") or _cells(series, "yVal"))


def series_name(series: Element) -> str:
    return series.findtext("{*}tx//{*}v") or ""


def _title(title: Element) -> str:
    return " ".join(words_as_shown(title).split()) or series_name(title)


def _cells(series: Element, role: str) -> dict[int, SavedCell]:
    usual, cells = series.findtext(f"{{*}}{role}//{{*}}formatCode"), dict[int, SavedCell]()
    for point in find_all(series, f"c:{role}//c:pt"):
        cell = SavedCell(point.findtext("{*}v") or "", point.get("formatCode", usual) if usual else "")
        # Of several levels of categories, the innermost comes first.
        cells.setdefault(integer(point.get("idx", "")), cell)
    return cells
