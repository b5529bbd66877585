"""The rectangles of a sheet that stand side by side."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.text.markdown.tables.kinds import Kind, is_amount, is_label, is_period, kind_of, shape_of

#: A band's first rows show how it is laid out.
_SAMPLE = 40
#: How many tables may stand side by side.
_MOST_CUTS = 30
_FEWEST_ROWS = 3


class Region(NamedTuple):
    rows: range
    columns: range


def regions_of(rows: Sequence[Sequence[str]], stated: Sequence[Region] = ()) -> Iterator[Region]:
    """In reading order. `stated` are the tables that the workbook itself defines."""
    whole = Region(range(len(rows)), range(max(map(len, rows), default=0)))
    return _Cutter(rows, stated).regions(whole, _MOST_CUTS)


class _Cutter:
    def __init__(self, rows: Sequence[Sequence[str]], stated: Sequence[Region]) -> None:
        self._rows, self._stated = rows, stated

    def regions(self, area: Region, cuts: int) -> Iterator[Region]:
        bands = self._bands(area) if cuts else []
        start, at = area.rows.start, 0
        while at < len(bands):
            cut = self._cut(Region(bands[at], area.columns))
            if cut is None or self._is_header(bands[at : at + 3], area.columns):
                at += 1
                continue
            left, right = range(area.columns.start, cut), range(cut, area.columns.stop)
            first = last = at
            while (
                first
                and bands[first - 1].start >= start
                and self._joins(bands[first - 1], left, right, above=True)
            ):
                first -= 1
            while last + 1 < len(bands) and self._joins(bands[last + 1], left, right, above=False):
                last += 1
            while last > at and self._is_notes(Region(bands[last], area.columns)):
                last -= 1
            rows = range(bands[first].start, bands[last].stop)
            yield Region(range(start, rows.start), area.columns)
            for columns in left, right:
                yield from self.regions(Region(rows, columns), cuts - 1)
            start, at = rows.stop, last + 1
        yield Region(range(start, area.rows.stop), area.columns)

    def _bands(self, area: Region) -> list[range]:
        """The runs of rows between empty ones."""
        bands: list[range] = []
        start, left, right = area.rows.start, area.columns.start, area.columns.stop
        empty = (index for index in area.rows if not any(self._rows[index][left:right]))
        for index in (*empty, area.rows.stop):
            if index > start:
                bands.append(range(start, index))
            start = index + 1
        return bands

    def _cells(self, rows: range, columns: range) -> list[list[str]]:
        cut = (self._rows[index][columns.start : columns.stop] for index in rows[:_SAMPLE])
        return [[*row, *[""] * (len(columns) - len(row))] for row in cut]

    def _is_empty(self, rows: range, column: int) -> bool:
        return not any(any(self._rows[index][column : column + 1]) for index in rows)

    def _cut(self, band: Region) -> int | None:
        """The first column of a second table."""
        if len(band.rows) < 2:
            return None
        cells = self._cells(*band)
        used = [place for place, column in enumerate(zip(*cells, strict=True)) if any(column)]
        for before, place in pairwise(used):
            column = band.columns[place]
            if self._is_stated_edge(band.rows, column):
                return column
            if place > before + 1 and self._is_empty(band.rows, column - 1):
                left, right = [row[used[0] : before + 1] for row in cells], [row[place:] for row in cells]
                if _are_apart(left, right):
                    return column
        return None

    def _is_header(self, bands: list[range], columns: range) -> bool:
        """Whether the first band is only the header of the figures below it, which alone show where to cut."""
        first, *others = (self._cells(band, columns) for band in bands)
        below = (cells for band in others for row in band if len(cells := list(filter(None, row))) > 1)
        has_figures = any(is_amount(cell) for row in first for cell in row)
        return not has_figures and any(map(is_amount, next(below, [])[1:]))

    def _is_notes(self, band: Region) -> bool:
        """Lines that start at the left edge are about all that stands above them."""
        return not any(any(row[2:]) or (row[0] and row[1]) for row in self._cells(*band))

    def _is_stated_edge(self, rows: range, column: int) -> bool:
        beside = [
            each.columns
            for each in self._stated
            if each.rows.start < rows.stop and rows.start < each.rows.stop
        ]
        return any(each.start == column for each in beside) and any(each.stop <= column for each in beside)

    def _joins(self, band: range, left: range, right: range, above: bool) -> bool:
        """Whether a neighbouring band is cut at the same place."""
        if not self._is_empty(band, right.start - 1):
            return False
        one, other = self._cells(band, left), self._cells(band, right)
        if not any(map(any, other)):
            return not above
        if not any(map(any, one)):
            return True
        first = [row[0] for row in other if row[0]]
        return not first or not any(map(is_amount, first[1:] or first))


def _are_apart(left: list[list[str]], right: list[list[str]]) -> bool:
    """Whether what is right of an empty column has labels of its own, or else is more columns of the same rows."""
    own, other = (
        [at for at, row in enumerate(side) if len(row) - row.count("") > 1] for side in (left, right)
    )
    if len(own) < 2:
        return False
    if not other:
        return _is_aside(left, right, own[0])
    corner, other_corner = left[own[0]][0], right[other[0]][0]
    stubs = [[row[0] for row in side] for side in (left, right)]
    is_repeated = stubs[0] == stubs[1] and Kind.WORDS in map(kind_of, stubs[0])
    if is_repeated or (corner == other_corner and kind_of(corner) is Kind.WORDS) or _ends_early(left, other):
        return True
    labels = [right[at][0] for at in other[1:] if right[at][0]]
    if any(map(is_amount, labels)) or sum(map(is_label, labels)) * 2 < len(other):
        return False
    repeats_labels = len({row[0] for row in left}.intersection(labels)) * 2 > len(set(labels))
    if repeats_labels or (is_label(corner) and shape_of(corner) == shape_of(other_corner)):
        return True
    has_amounts = [any(is_amount(cell) for row in side for cell in row[1:]) for side in (left, right)]
    if not set(other) <= set(own):
        return has_amounts[0] if has_amounts[1] else any(row[1] for row in right)
    # On the same rows, a column of dates is likelier to be more about them.
    is_set_apart = (own[0] > 0 and any(left[0]) and any(right[0])) or other != own
    is_named = len(set(labels)) == len(labels) and all(has_amounts)
    return is_named and (is_set_apart or not all(map(is_period, labels)))


def _ends_early(left: list[list[str]], other: list[int]) -> bool:
    """Whether the left side is a short list, and so names none of the rows that go on below it on the right."""
    filled = [at for at, row in enumerate(left) if any(row)]
    is_unbroken = len(filled) == filled[-1] - filled[0] + 1 >= _FEWEST_ROWS
    return is_unbroken and sum(at > filled[-1] for at in other) >= _FEWEST_ROWS


def _is_aside(left: list[list[str]], right: list[list[str]], header: int) -> bool:
    """Whether a column of words is a note beside the table: it has no heading, or a title for a heading."""
    cells = [cell for row in right for cell in row if cell]
    is_words = all(map(is_label, cells)) and not any(map(is_period, cells))
    first = next(at for at, row in enumerate(right) if any(row))
    return is_words and (first < header or not any(left[-1])) and any(any(row) for row in right[header:])
