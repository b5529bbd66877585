"""Whether a table's numbers can be drawn honestly, and as which chart."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.deck.drivers.builtin.series import (
    Plottable,
    Series,
    in_time_order,
    plottable,
    turned,
    with_point,
)
from deckwright.deck.drivers.builtin.subjects import UNIT_IN_HEADER, latest_record, named_row, speaks_of
from deckwright.page.references import as_csv
from deckwright.text.markdown.parts import Table
from deckwright.text.markdown.plain import plain
from deckwright.text.markdown.tables import TIER_MARK
from deckwright.text.numbers.cells import format_of, is_number, number_in, parse_number
from deckwright.text.numbers.conventions import COMMA, POINT, Convention
from deckwright.text.tabular.columns import is_blank
from deckwright.text.tabular.periods import dated_name

_TIME_HEADER = re.compile(r"\b(minute|hour|day|week|month|epoch|round)s?\b|[天周月]", re.IGNORECASE)
_RATE = re.compile(r"grow|change|margin|rate|yoy|return|average|增|率|同比|环比|均", re.IGNORECASE)
_LONG_TAIL = re.compile(r"\.\d{6}")
MOST_PERIODS, MOST_LINES = 400, 8
#: Of a table's columns.
MOST_BESIDE_A_CHART = 5
MOST_NAMES, _MOST_BARS_TOGETHER, _LONGEST_NAME = 12, 4, 48


class Bars(Table):
    """Rows that were picked from a table to be drawn as bars, which their block's Visual then asks for."""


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
    #: Excel's format for the values, where they are not shown as written.
    format: str = ""


def chart_as_asked(table: Table, visual: str, convention: Convention | None) -> ChartPlan | None:
    """The whole table, when the block's Visual names a kind of chart and every value is a number."""
    asked = re.fullmatch(r"(column|bar|line|area|pie|doughnut|radar) chart", visual.strip().lower())
    header, *rows = ([plain(cell) for cell in row] for row in table.rows)
    values = [cell for row in rows for cell in row[1:] if not is_blank(cell)]
    if not asked or not values or not all(parse_number(cell, convention or POINT) for cell in values):
        return None
    rows = [[row[0], *(with_point(cell, convention or POINT) for cell in row[1:])] for row in rows]
    code = _format([cell for row in rows for cell in row[1:]], convention)
    return ChartPlan(asked[1], as_csv([header, *rows]), True, "", format=code)


def chart_of(table: Table, title: str = "", convention: Convention | None = POINT) -> ChartPlan | None:
    """`convention` is how the document writes its figures, or None where that is in doubt."""
    found = plottable(table, convention)
    if not found or not all(found.names) or len(set(found.names)) < len(found.names):
        return None
    if not found.periods and len(found.series) > _MOST_BARS_TOGETHER and (across := _across(found)):
        return _plan(across, across.series, title)._replace(title=_title(across.series, across.corner))
    timed = bool(found.periods) or _is_stepped(found)
    if not 3 <= len(found.names) <= (MOST_PERIODS if timed else MOST_NAMES):
        return None
    # Rows that name their own units are different measures, and so are rows that are only numbered.
    if not timed and not all(map(can_name_a_bar, found.names)):
        return None
    if not any(each.varies for each in found.series):
        return None
    shown = _worth_showing(found, title, len(table.rows[0]))
    # A legend could not tell namesakes apart.
    return _plan(found, shown, title) if 0 < len(shown) == len({each.name for each in shown}) else None


def can_name_a_bar(name: str) -> bool:
    unit = UNIT_IN_HEADER.search(name)
    has_unit = bool(unit and unit.start())
    is_numbered = is_number(name) and not re.fullmatch(r"\d{3}", name)
    return not has_unit and not is_numbered and len(name) <= _LONGEST_NAME


def _across(found: Plottable) -> Plottable | None:
    across = turned(found)
    if not across or len(across.series) > MOST_LINES or any(map(UNIT_IN_HEADER.search, found.names)):
        return None
    highest = max(across.series, key=lambda each: each.peak)
    return across if all(each.shares_an_axis_with(highest) for each in across.series) else None


def _is_stepped(found: Plottable) -> bool:
    return not found.periods and bool(_TIME_HEADER.search(found.corner)) and all(map(is_number, found.names))


def _worth_showing(found: Plottable, title: str, width: int) -> list[Series]:
    first = found.series[0]
    stem, period = dated_name(first.name)
    if period and not found.periods:
        return _latest(found.series, stem)
    shown = [each for each in found.series if each.shares_an_axis_with(first)]
    if not found.periods and len(shown) > _MOST_BARS_TOGETHER:
        # The first few of many would seem to be all that there are.
        return []
    shown = shown[:MOST_LINES]
    meant = [each for each in found.series if speaks_of(title, each.name)]
    # Where the table has to stand beside the chart anyway, the chart can keep to the title's measure.
    return meant if len(meant) == 1 and len(shown) < width - 1 else shown


def _latest(series: Sequence[Series], stem: str) -> list[Series]:
    """One measure's latest periods. None of them, if the very latest cannot share their axis."""
    dated = [each for each in series if (name := dated_name(each.name))[1] and name[0] == stem]
    if len(dated) == 1:
        period = max(period for each in series if (period := dated_name(each.name)[1]))
        dated = [each for each in series if dated_name(each.name)[1] == period]
        return [each for each in dated if each.shares_an_axis_with(dated[0])][:3]
    latest = in_time_order(dated)[-_MOST_BARS_TOGETHER:]
    return [each for each in latest if each.unit == latest[-1].unit]


def _plan(found: Plottable, shown: list[Series], title: str) -> ChartPlan:
    names, stepped = found.names, _is_stepped(found)
    kind = _stepped_kind(names) if stepped else _kind(found, shown)
    has_a_rate = len(found.series) == 2 and shown == found.series[:1] and "%" in found.series[1].unit
    if found.periods and has_a_rate and len(names) <= 8:
        shown, kind = found.series, "combo"
    subject = _title(shown)
    if len(shown) > 1 and subject:
        shown = [each._replace(name=each.name.removeprefix(f"{subject}{TIER_MARK}")) for each in shown]
    # A scatter's first column names its points.
    unnamed = [""] if kind == "scatter" else []
    columns = [[found.corner, *names], *([each.name, *each.cells] for each in shown)]
    data = as_csv([*unnamed, *row] for row in zip(*columns, strict=True))
    # A bare number on an axis says nothing without its header.
    is_bare = stepped and len(names) <= 8 and (len(names[0]) < 4 or kind == "scatter")
    whole = found.whole and len(shown) == len(found.series) and not is_bare
    if kind == "bar" and not whole and len(names) <= 6 and max(map(len, names)) <= 9:
        # Beside a table, bars would seem to belong to the rows at their height.
        kind = "column"
    varying = [each.name for each in shown if each.varies]
    marked = "" if kind == "scatter" or len(names) > MOST_NAMES else named_row(title, names)
    if not marked and len(shown) == 1 and found.periods:
        marked = latest_record(title, names, found.periods, shown[0].values)
    elif not marked and len(shown) == 2 and len(varying) == 1 and kind != "combo":
        # A series that never changes is the baseline for the other.
        marked = varying[0]
    lines = ",".join(each.name for each in shown) if kind == "scatter" else ""
    has_one_unit = len({each.unit[:2] for each in shown}) == 1
    code = _format([cell for each in shown for cell in each.cells], found.convention) if has_one_unit else ""
    return ChartPlan(kind, data, whole, "" if lines else subject, marked, lines, code)


def _format(cells: Sequence[str], convention: Convention | None) -> str:
    """Where the values as a chart would write them could not be read, or would be misread."""
    numbers = [number for number in map(number_in, cells) if number]
    is_bare = not any(number.prefix or number.suffix for number in numbers)
    if is_bare and any(map(_LONG_TAIL.search, cells)) and any(abs(number.value) >= 1 for number in numbers):
        return "0.00"
    # A chart's marks follow the viewer's system, and 12,500 is twelve and a half to this document's readers.
    is_grouped = convention == COMMA and "#,##0" in (code := format_of(numbers))
    return code.replace("#,##0", "0") if is_grouped else ""


def _title(shown: Sequence[Series], subject: str = "") -> str:
    """What the series have in common. A legend names only what tells them apart."""
    if len(shown) == 1:
        return TIER_MARK.join(filter(None, (subject, shown[0].name)))
    tiers = [dated_name(each.name)[0].split(TIER_MARK) for each in shown]
    return subject or TIER_MARK.join(
        tier for tier in tiers[0] if tier and all(tier in each for each in tiers)
    )


def _stepped_kind(times: Sequence[str]) -> str:
    """Numbered times that are unevenly spaced need an axis of numbers, or the curve would be bent."""
    values = [number.value for time in times if (number := number_in(time))]
    steps = {round(later - earlier, 9) for earlier, later in pairwise(values)}
    if len(steps) > 1 and min(steps) > 0:
        return "scatter"
    return "line" if len(times) > MOST_NAMES else "column"


def _kind(found: Plottable, shown: Sequence[Series]) -> str:
    names, first = found.names, shown[0]
    if found.periods:
        return "line" if len(names) * len(shown) > 12 else "column"
    values = [value or 0 for value in first.values]
    shares = "%" in first.unit and min(values) > 0 and round(sum(values)) == 100
    # Rates that happen to add up to 100 are no shares.
    if len(shown) == 1 and shares and not _RATE.search(first.name) and len(names) <= 6:
        return "pie"
    return "bar" if len(shown) == 1 or max(map(len, names)) > 14 else "column"
