"""Whether a table's numbers can be drawn honestly, and as which chart."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.deck.drivers.builtin.points import is_date
from deckwright.deck.drivers.builtin.subjects import UNIT_IN_HEADER, latest_record, named_row, speaks_of
from deckwright.text.markdown.parts import Table
from deckwright.text.markdown.plain import plain
from deckwright.text.numbers.cells import is_number, number_in
from deckwright.text.numbers.dates import YEAR
from deckwright.text.numbers.marks import currencies_in, stated_scales
from deckwright.text.numbers.spelling import CURRENCY

_TOTAL = re.compile(
    r"(grand )?total( .+)?|sum|all|overall|合\s*计|总\s*计|總計|الإجمالي|المجموع", re.IGNORECASE
)
_PERIOD = re.compile(
    rf"(FY|[QH][1-4] ?)'?\d{{2,4}}[AEF]?|{YEAR}[AEF]|\d{{2,4}} ?Q[1-4]|Q[1-4].*", re.IGNORECASE
)
_TIME_HEADER = re.compile(r"\b(minute|hour|day|week|month|epoch|round)s?\b|[天周月]", re.IGNORECASE)
_UNIT_HEADER = re.compile(r"units?( of measure)?|uom|currency|ccy|scale|(计量)?单位|币种", re.IGNORECASE)
_MEASURE_HEADER = re.compile(r"(metric|measure|indicator|kpi|parameter)s?|指标|参数", re.IGNORECASE)
_SUBTOTAL = re.compile(r"\b(sub-?)?total\b|[小合总]\s*计", re.IGNORECASE)
_RATE = re.compile(r"grow|change|margin|rate|yoy|return|增|率|同比|环比", re.IGNORECASE)
_STACKED = re.compile(r"\d\s*<br>\s*\d")
#: Series whose largest values differ by more than this cannot share an axis.
_WIDEST_RATIO = 12


class ChartPlan(NamedTuple):
    type: str
    csv: str
    #: The chart shows every cell, so the table need not stand beside it.
    whole: bool
    title: str
    #: The row or series that the page is about, if one is.
    highlight: str = ""
    #: The series of a scatter that are joined.
    lines: str = ""


class _Column(NamedTuple):
    place: int
    unit: tuple[str, ...]
    values: list[float]

    @property
    def peak(self) -> float:
        return max(map(abs, self.values))


def has_total(table: Table) -> bool:
    return len(table.rows) > 3 and bool(_TOTAL.fullmatch(plain(table.rows[-1][0])))


def data_rows(table: Table) -> Sequence[Sequence[str]]:
    """Without the header and any total."""
    return table.rows[1 : -1 if has_total(table) else None]


def chart_as_asked(table: Table, visual: str) -> ChartPlan | None:
    """The whole table, when the block's Visual names a kind of chart and every value is a number."""
    asked = re.fullmatch(r"(column|bar|line|area|pie|doughnut|radar) chart", visual.strip().lower())
    rows = [[plain(cell) for cell in row] for row in table.rows]
    values = [cell for row in rows[1:] for cell in row[1:] if cell]
    if asked and values and all(map(is_number, values)):
        return ChartPlan(asked[1], _csv(rows), True, "")
    return None


def _csv(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().strip()


def chart_of(table: Table, title: str = "") -> ChartPlan | None:
    header, *rows = ([plain(cell) for cell in row] for row in (table.rows[0], *data_rows(table)))
    names = [row[0] for row in rows]
    if _mixes_measures(header, rows) or any(_STACKED.search(cell) for row in table.rows for cell in row):
        return None
    stepped = bool(_TIME_HEADER.search(header[0])) and all(map(is_number, names)) and len(names) <= 8
    timed = stepped or all(is_date(name) or _PERIOD.fullmatch(name) for name in names)
    if not 3 <= len(rows) <= (36 if timed else 10) or len(set(names)) < len(names) or not all(names):
        return None
    # Rows that name their own units are different measures, and so are rows that are only numbered.
    if not timed and any(UNIT_IN_HEADER.search(name) or is_number(name) or len(name) > 32 for name in names):
        return None
    columns = [column for place in range(1, len(header)) if (column := _column(header, rows, place))]
    if not any(len(set(column.values)) > 1 for column in columns):
        return None
    shown = _worth_showing(columns, header, title)
    kind = _stepped_kind(names) if stepped else _kind(shown, names, timed, header[shown[0].place])
    has_a_rate = len(columns) == 2 and shown == columns[:1] and "%" in columns[1].unit
    if timed and not stepped and has_a_rate and len(rows) <= 8:
        shown, kind = columns, "combo"
    places = [0, *(column.place for column in shown)]
    # A scatter's first column names its points.
    unnamed = [""] if kind == "scatter" else []
    data = _csv(unnamed + [row[place] for place in places] for row in (header, *rows))
    whole = len(places) == len(header) and not has_total(table)
    # A bare number on an axis says nothing without its header.
    whole = whole and not (stepped and (len(names[0]) < 4 or kind == "scatter"))
    if kind == "bar" and not whole and len(names) <= 6 and max(map(len, names)) <= 9:
        # Beside a table, bars would seem to belong to the rows at their height.
        kind = "column"
    series = [header[column.place] for column in shown]
    varying = [header[column.place] for column in shown if len(set(column.values)) > 1]
    marked = "" if kind == "scatter" else named_row(title, names)
    if not marked and len(shown) == 1 and timed and not stepped:
        marked = latest_record(title, names, shown[0].values)
    elif not marked and len(shown) == 2 and len(varying) == 1 and kind != "combo":
        # A series that never changes is the baseline for the other.
        marked = varying[0]
    lines = ",".join(series) if kind == "scatter" else ""
    return ChartPlan(kind, data, whole, series[0] if len(series) == 1 and not lines else "", marked, lines)


def _worth_showing(columns: Sequence[_Column], header: Sequence[str], title: str) -> list[_Column]:
    shown = [column for column in columns if _comparable(column, columns[0])][:3]
    meant = [column for column in columns if speaks_of(title, header[column.place])]
    # Where the table has to stand beside the chart anyway, the chart can keep to the title's measure.
    return meant if len(meant) == 1 and len(shown) < len(header) - 1 else shown


def _stepped_kind(times: Sequence[str]) -> str:
    """Numbered times that are unevenly spaced need an axis of numbers, or the curve would be bent."""
    values = [number.value for time in times if (number := number_in(time))]
    steps = {round(later - earlier, 9) for earlier, later in pairwise(values)}
    return "scatter" if len(steps) > 1 and min(steps) > 0 else "column"


def _mixes_measures(header: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether the rows have units of their own, or some of them add up others."""
    stated = (place for place, name in enumerate(header) if _UNIT_HEADER.fullmatch(name))
    cells = ({row[place] for row in rows} for place in stated)
    return (
        any(len(units) > 1 and not all(map(is_number, units)) for units in cells)
        or len({_unit_in(row[0]) for row in rows}) > 1
        or any(_SUBTOTAL.search(row[0]) for row in rows)
        or (bool(_MEASURE_HEADER.fullmatch(header[0])) and not any(map(_has_unit, rows[0][1:])))
    )


def _has_unit(cell: str) -> bool:
    number = number_in(cell)
    return bool(number and (number.prefix or number.suffix))


def _unit_in(name: str) -> tuple[str, ...]:
    """What a label says of scale, currency and percent, with or without brackets."""
    # In "Under $5" or "10% off", the mark belongs to the label's own number.
    words = re.sub(rf"(?:{CURRENCY})?(?!000)(?<![\d.,])\d[\d.,]*%?", "0", name)
    percent = ["%"] if "%" in words else []
    return (*sorted(map(str, stated_scales(words))), *sorted(currencies_in(words)), *percent)


def _column(header: Sequence[str], rows: Sequence[Sequence[str]], place: int) -> _Column | None:
    cells = [row[place] for row in rows]
    numbers = [number for number in map(number_in, cells) if number]
    if len(numbers) < len(cells) or any(re.fullmatch(YEAR, cell) for cell in cells):
        return None
    values = [number.value for number in numbers]
    units = {(number.prefix.strip(), number.suffix.strip()) for number in numbers}
    if len(units) > 1 or not any(values) or not header[place]:
        return None
    unit = (*units.pop(), *UNIT_IN_HEADER.findall(header[place]), *_unit_in(header[place]))
    return _Column(place, unit, values)


def _comparable(column: _Column, first: _Column) -> bool:
    return column.unit == first.unit and 1 / _WIDEST_RATIO <= column.peak / first.peak <= _WIDEST_RATIO


def _kind(shown: Sequence[_Column], names: Sequence[str], timed: bool, measure: str) -> str:
    if timed:
        return "line" if len(names) * len(shown) > 12 else "column"
    first = shown[0]
    shares = "%" in first.unit and min(first.values) > 0 and round(sum(first.values), 2) in (1, 100)
    # Rates that happen to add up to 100 are no shares.
    if len(shown) == 1 and shares and not _RATE.search(measure) and len(names) <= 6:
        return "pie"
    return "bar" if len(shown) == 1 or max(map(len, names)) > 14 else "column"
