"""The series in a table: its names, and those of its columns that measure something on one scale."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckwright.deck.drivers.builtin.subjects import CUT_MARK, UNIT_IN_HEADER
from deckwright.text.markdown.parts import Table
from deckwright.text.markdown.plain import plain
from deckwright.text.markdown.tables import TIER_MARK, is_figure
from deckwright.text.numbers.cells import number_in, parse_number
from deckwright.text.numbers.conventions import COMMA, Convention
from deckwright.text.numbers.marks import currencies_in, stated_scales
from deckwright.text.numbers.spelling import CURRENCY
from deckwright.text.tabular import headers
from deckwright.text.tabular.columns import convention_shown, figures_of, is_a_label, is_blank
from deckwright.text.tabular.drawn import has_total
from deckwright.text.tabular.periods import Period, dated_name, periods_of
from deckwright.text.tabular.totals import has_a_difference, is_sum, says_total, summing_rows

Rows = Sequence[Sequence[str]]

_STACKED = re.compile(r"\d\s*<br>\s*\d")
#: As in "63 (18.5%)".
_SHARE_AFTER = re.compile(r"(?<=\d) ?[(（](([\d.,]+) ?%)[)）]$")
#: Series whose largest values differ by more than this cannot share an axis.
_WIDEST_RATIO = 12


class Series(NamedTuple):
    name: str
    unit: tuple[str, ...]
    values: list[float | None]
    #: As a chart reads them: with a decimal point.
    cells: list[str]

    @property
    def peak(self) -> float:
        return max(abs(value or 0) for value in self.values)

    @property
    def varies(self) -> bool:
        return len(set(self.values) - {None}) > 1

    def shares_an_axis_with(self, other: "Series") -> bool:
        is_alike = self.unit == other.unit and not headers.are_unlike((self.name, other.name))
        return is_alike and 1 / _WIDEST_RATIO <= self.peak / other.peak <= _WIDEST_RATIO


class Plottable(NamedTuple):
    corner: str
    names: list[str]
    #: The time of each name, oldest first, if they are times.
    periods: list[Period] | None
    series: list[Series]
    #: These are all of the table's cells.
    whole: bool
    convention: Convention | None


def data_rows(table: Table) -> Rows:
    """Without the header and any total."""
    return table.rows[1 : -1 if has_total(table) else None]


def plottable(table: Table, convention: Convention | None) -> Plottable | None:
    """Without totals, and without columns that number or name the rows."""
    if len(table.rows) < 2 or any(_STACKED.search(cell) for row in table.rows for cell in row):
        return None
    header, *rows = ([plain(cell) for cell in row] for row in table.rows)
    written, rows = rows, _counts_or_shares(rows)
    has_shares = rows != written
    if len(header) > 2 and _only_numbers_the_rows(header, rows):
        header, rows = header[1:], [row[1:] for row in rows]
    if len(rows) > 2:
        rows = [row for place, row in enumerate(rows) if 0 < place < len(rows) - 1 or not says_total(row[0])]
    if not rows or rows[-1][0] == CUT_MARK or mixes_measures(header, rows):
        return None
    convention = convention_shown([cell for row in rows for cell in row[1:]], convention)
    periods = periods_of([row[0] for row in rows])
    if periods and all(period.year for period in periods):
        rows = [row for _, row in sorted(zip(periods, rows, strict=True))]
        periods.sort()
    series = all_series(header, rows, convention)
    if not periods and series:
        values = [each.values for each in series if "%" not in each.unit] or [each.values for each in series]
        sums = summing_rows(values)
        if sums - {0, len(rows) - 1} or has_a_difference(values) or len(rows) - len(sums) < 2:
            return None
        rows = [row for place, row in enumerate(rows) if place not in sums]
        series = all_series(header, rows, convention)
    series = _without_total(series)
    whole = (len(rows) + 1, len(series) + 1) == (len(table.rows), len(table.rows[0])) and not has_shares
    return (
        Plottable(header[0], [row[0] for row in rows], periods, series, whole, convention) if series else None
    )


def _counts_or_shares(rows: list[list[str]]) -> list[list[str]]:
    """Columns that each divide a whole of their own compare by their shares, however unlike their sizes."""
    parts = [row for row in rows if not says_total(row[0])]
    found = [[share for cell in row[1:] if (share := _SHARE_AFTER.search(cell))] for row in parts]
    if len(rows[0]) > 2 and parts and all(len(row) == len(rows[0]) - 1 for row in found):
        numbers = (
            [number_in(share[2].replace(",", ".")) for share in each] for each in zip(*found, strict=True)
        )
        if all(abs(sum(each.value for each in column if each) - 100) <= 1 for column in numbers):
            return [
                [row[0], *(share[1] for share in shares)] for row, shares in zip(parts, found, strict=True)
            ]
    return [[row[0], *(_SHARE_AFTER.sub("", cell) for cell in row[1:])] for row in rows]


def turned(found: Plottable) -> Plottable | None:
    """With the periods that run across the table along the axis, and each row as a series."""
    stems = {dated_name(each.name)[0] for each in found.series}
    periods = [period for each in found.series if (period := dated_name(each.name)[1])]
    if (
        len(stems) > 1
        or len(set(periods)) < len(found.series)
        or len({each.unit for each in found.series}) > 1
    ):
        return None
    stem, unit = stems.pop(), found.series[0].unit
    columns = in_time_order(found.series)
    corner, labels = found.corner, found.names
    if (own := UNIT_IN_HEADER.search(corner)) and all(map(is_figure, labels)):
        # Over the chart, the unit of the labels would be taken for that of the values.
        corner, labels = corner[: own.start()].strip(), [f"{label} {own[1]}" for label in labels]
    series = [
        Series(name, unit, [each.values[row] for each in columns], [each.cells[row] for each in columns])
        for row, name in enumerate(labels)
    ]
    names = [each.name.replace(stem, "", 1).replace(TIER_MARK, " ").strip(" ·,") for each in columns]
    corner = TIER_MARK.join(filter(None, (stem, corner)))
    return (
        Plottable(corner, names, sorted(periods), series, found.whole, found.convention)
        if all(each.peak for each in series)
        else None
    )


def in_time_order(series: Sequence[Series]) -> list[Series]:
    """Months with no year may run over a year's end, so they stay as they are."""
    periods = [period for each in series if (period := dated_name(each.name)[1]) and period.year]
    return (
        [each for _, each in sorted(zip(periods, series, strict=True), key=lambda pair: pair[0])]
        if len(periods) == len(series)
        else [*series]
    )


def _only_numbers_the_rows(header: Sequence[str], rows: Rows) -> bool:
    first = figures_of([row[0].rstrip(".") for row in rows], None)
    is_named = all(any(map(str.isalpha, row[1])) for row in rows)
    return bool(
        first and is_named and is_a_label(header[0], first) and not periods_of([row[0] for row in rows])
    )


def mixes_measures(header: Sequence[str], rows: Rows) -> bool:
    """Whether the rows have units of their own, or some of them add up others."""
    stated = ({row[place] for row in rows} for place, name in enumerate(header) if headers.names_units(name))
    has_units = any(not cell.replace(",", "").replace(".", "").isdigit() for cell in rows[0][1:] if cell)
    return (
        any(
            len(units) > 1 and not figures_of([*units], None) and any(map(str.isalpha, "".join(units)))
            for units in stated
        )
        or len({unit_in(row[0]) for row in rows}) > 1
        or any(says_total(row[0]) for row in rows)
        or (any(dated_name(name)[1] for name in header[1:]) and headers.are_unlike(row[0] for row in rows))
        or (headers.names_measures(header[0]) and not has_units)
    )


def unit_in(name: str) -> tuple[str, ...]:
    """What a label says of scale, currency and percent, with or without brackets."""
    # In "Under $5" or "10% off", the mark belongs to the label's own number.
    words = re.sub(rf"(?:{CURRENCY})?(?!000)(?<![\d.,])\d[\d.,]*%?", "0", name)
    percent = ["%"] if "%" in words else []
    return (*sorted(map(str, stated_scales(words))), *sorted(currencies_in(words)), *percent)


def all_series(header: Sequence[str], rows: Rows, convention: Convention | None) -> list[Series]:
    found = (
        _series(name, [row[place] for row in rows], convention) for place, name in enumerate(header) if place
    )
    return [each for each in found if each]


def _series(name: str, cells: list[str], convention: Convention | None) -> Series | None:
    figures = figures_of(cells, convention)
    if not figures or not name or is_a_label(name, figures) or not any(figures.values):
        return None
    # Accountants put the currency on the first row only.
    prefixes, suffixes = ({unit[side] for unit in figures.units} for side in (0, 1))
    if len(prefixes - {""}) > 1 or len(suffixes) > 1 or 5 * len(figures.known) < 4 * len(cells):
        return None
    stated = [unit for tier in name.split(TIER_MARK) for unit in UNIT_IN_HEADER.findall(tier)]
    unit = (max(prefixes), max(suffixes), *stated, *unit_in(name))
    return Series(name, unit, figures.values, [with_point(cell, figures.convention) for cell in cells])


def with_point(cell: str, convention: Convention) -> str:
    number = None if is_blank(cell) else parse_number(cell, convention)
    if not number or convention != COMMA:
        return cell if number else ""
    return re.sub(r"\d(?:[\d.,'\s]*\d)?", number.figure, cell, count=1)


def _without_total(series: list[Series]) -> list[Series]:
    """A total is not plotted beside its parts."""

    def is_total(one: Series) -> bool:
        stem, period = dated_name(one.name)
        parts = [each for each in series if each is not one and each.unit == one.unit]
        parts = [each for each in parts if dated_name(each.name)[1] == period] or (
            parts if not period else []
        )
        values = [[value or 0 for value in each.values] for each in (one, *parts)]
        is_named = says_total(stem.rpartition(TIER_MARK)[2]) and all(each.peak <= one.peak for each in parts)
        return len(parts) > 1 and (is_named or is_sum(values[0], values[1:]))

    return [each for each in series if not is_total(each)]
