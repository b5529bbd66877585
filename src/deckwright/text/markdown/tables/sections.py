"""Where one table ends and the next starts, among rows that may also hold titles and notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deckwright.text.markdown.tables.grid import Grid
from deckwright.text.markdown.tables.headers import MOST_TIERS, SAMPLE, Top
from deckwright.text.markdown.tables.kinds import (
    Kind,
    is_amount,
    is_bare_year,
    is_label,
    is_period,
    is_sequence,
    is_unit,
    kind_of,
    shape_of,
    states_units,
)

#: Anything longer that stands alone in its row is a sentence, and no label.
LONGEST_LABEL = 40
#: A table that follows another is about years this close to its.
_NEAR_YEARS = 10


@dataclass
class Section:
    """Rows by their index. The last section of a grid may have only lines."""

    lines: list[int]
    header: list[int]
    body: list[int]


def sections_of(grid: Grid) -> list[Section]:
    indexes = list(grid.rows)
    if column := _lone_column(grid, indexes):
        return [column]
    sections: list[Section] = []
    at = 0
    while at < len(indexes):
        start = at + _count_lines(grid, indexes, at)
        if start == len(indexes):
            return [*sections, Section(indexes[at:], [], [])]
        top = Top(grid, indexes[start : start + SAMPLE])
        end = start + top.depth()
        section = Section(indexes[at:start], indexes[start:end], [])
        if sections:
            section.header = _with_shared_tiers(grid, section.header, sections[-1].header, top)
        at = _Body(grid, indexes, section, top).read(end)
        sections.append(section)
    return sections


def _lone_column(grid: Grid, indexes: list[int]) -> Section | None:
    """A table of one column, as against lines of text."""
    if not indexes or not all(map(grid.is_lone, indexes)):
        return None
    start = max(
        (at for at, index in enumerate(indexes[:MOST_TIERS]) if index in grid.gaps and at < 3), default=0
    )
    rest = indexes[start:]
    is_listed = len(rest) > 1 and all(len(grid.line(index)) <= LONGEST_LABEL for index in rest[:SAMPLE])
    is_one = len({grid.places(index)[0] for index in rest}) == 1
    if is_one and (is_listed or grid.hints.holds_records or rest[0] in grid.hints.headers):
        return Section(indexes[:start], rest[:1], rest[1:])
    return None


def _count_lines(grid: Grid, indexes: Sequence[int], start: int) -> int:
    """How many rows from there on are titles, notes or the like, before a table starts."""
    at = start
    while at < len(indexes) and _is_line(grid, indexes[at : at + SAMPLE]):
        at += 1
    return at - start


def _is_line(grid: Grid, indexes: Sequence[int]) -> bool:
    index, *below = indexes
    places = grid.places(index)
    wide = [each for each in below if not grid.is_lone(each)]
    if len(places) > 1:
        return (
            _is_remark(grid, indexes)
            or _is_above_header(grid, indexes)
            or (not below and index != next(iter(grid.rows)))
        )
    if not wide or places[0] <= grid.stub(wide):
        return True
    if grid.amounts(wide[0], grid.stub(wide)) and wide[0] in below[:MOST_TIERS]:
        # With its corner empty, the header of two columns has one cell, as a title does.
        return len(grid.line(index)) > LONGEST_LABEL * (1 if len(grid.places(wide[0])) > 2 else 2)
    if states_units(grid.line(index)) and not grid.spans(index):
        return True
    stands_apart = below[0] in grid.gaps or (
        grid.is_lone(below[0]) and grid.places(below[0])[0] <= grid.stub(wide)
    )
    return (stands_apart and not grid.spans(index)) or len(grid.line(index)) > LONGEST_LABEL * 2


def _is_above_header(grid: Grid, indexes: Sequence[int]) -> bool:
    """Whether the first row is some scattered words, with a header that is set as one further down."""
    marked = (grid.hints.headers, grid.hints.bold)
    at = next(
        (
            at
            for at, index in enumerate(indexes[:MOST_TIERS])
            if any(index in each for each in marked) and not grid.is_lone(index)
        ),
        0,
    )
    if at < 2 or any(grid.amounts(index, 0) for index in indexes[: at + 1]):
        return False
    width = len(grid.places(indexes[at]))
    is_sparse = all(len(grid.places(index)) < width for index in indexes[:at])
    return is_sparse and any(grid.amounts(index, 0) for index in indexes[at + 1 : at + 2])


def _is_remark(grid: Grid, indexes: Sequence[int]) -> bool:
    """Whether the first row is one such as "Exported | 2024-05-01", above a wider table and apart from it."""
    first = grid.places(indexes[0])
    if len(first) > 2 or indexes[0] in grid.hints.headers:
        return False
    if _is_apart_from_header(grid, indexes):
        return True
    widths = [len(grid.places(index)) for index in indexes]
    wider = next((at for at, width in enumerate(widths) if width > 2), 0)
    if not wider or first[0] > grid.stub(indexes):
        return False
    name, value = (grid.rows[indexes[0]][place] for place in first)
    if name.endswith((":", "：")) and not grid.amounts(indexes[wider], first[0]):
        return True
    is_apart = any(index in grid.gaps for index in indexes[1 : wider + 1])
    # A table of two columns has figures under its heading, and a tier of a header has a row with no corner under it.
    is_table = (
        not is_amount(value) and wider > 2 and all(grid.amounts(each, first[0]) for each in indexes[1:3])
    )
    is_headed = not grid.amounts(indexes[wider], first[0]) and not grid.spans(indexes[0])
    return is_apart and is_headed and not is_table


def _is_apart_from_header(grid: Grid, indexes: Sequence[int]) -> bool:
    """A place on the left and a unit on the right, say, with an empty row above a header that needs no more."""
    if len(indexes) < 3 or indexes[1] not in grid.gaps or grid.spans(indexes[0]):
        return False
    left, right = grid.places(indexes[0])
    names = list(filter(None, grid.rows[indexes[1]]))
    is_header = len(set(names)) == len(names) > 1 and all(map(is_label, names))
    return (
        is_header
        and left <= grid.stub(indexes[1:])
        and right > left + 1
        and right >= grid.places(indexes[1])[-1]
    )


def _with_shared_tiers(grid: Grid, header: list[int], earlier: list[int], top: Top) -> list[int]:
    """A header that restates only some tiers of the one before, such as its year, keeps the others."""
    if not header or len(header) >= len(earlier):
        return header

    def layout(index: int) -> list[tuple[int, bool]]:
        return [
            (place, is_period(grid.rows[index][place])) for place in grid.places(index) if place > top.stub
        ]

    layouts = [layout(index) for index in earlier]
    # Only what is below a new tier is shared: what stood above it may have been true of the earlier table alone.
    last = layout(header[-1])
    if last not in layouts or (
        header[0] in grid.gaps and len(last) == len(top.values) and last == layouts[-1]
    ):
        return header
    return header + earlier[layouts.index(last) + 1 :]


class _Body:
    """Reads the rows under a header, as far as the next table or the notes."""

    def __init__(self, grid: Grid, indexes: list[int], section: Section, top: Top) -> None:
        self._grid, self._indexes, self._section, self._top = grid, indexes, section, top
        self._header = [grid.rows[index] for index in section.header]
        self._corners = {tier[top.stub] for tier in self._header} - {""}
        self._known = {cell for tier in self._header for cell in tier if cell}
        self._probe = top.values[-1] if top.has_amounts else None

    def read(self, start: int) -> int:
        """Gives where the next section starts."""
        grid, indexes, body = self._grid, self._indexes, self._section.body
        at = end = start
        count = 0
        while at < len(indexes):
            index = indexes[at]
            if count and at == end and self._is_plain(index):
                body.append(index)
                at = end = at + 1
                continue
            is_lone = grid.is_lone(index)
            if count and (repeated := self._repeats(at)) and (at == end or self._has_its_title(end, at)):
                at = end = at + repeated
                continue
            if count and self._starts_table(at, follows_lines=at > end):
                break
            at += 1
            if not is_lone or self._is_value(index):
                body += indexes[end:at]
                end, count = at, count + 1
        if at == len(indexes):
            short = list(self._last_rows(end))
            body += short
            end += len(short)
        return end

    def _is_plain(self, index: int) -> bool:
        """A quick test that most rows pass: it has an amount where the first rows have theirs."""
        row = self._grid.rows[index]
        return (
            self._probe is not None
            and is_amount(row[self._probe])
            and row[self._top.stub] not in self._corners
            and self._grid.gaps.get(index, 0) <= 1
            and row[self._probe] not in self._known
        )

    def _is_value(self, index: int) -> bool:
        """Of a row with one cell: a total with no label is no line of text."""
        cell = self._grid.line(index)
        return self._grid.places(index)[0] > self._top.stub and not is_label(cell)

    def _last_rows(self, end: int) -> Iterator[int]:
        """Rows at the foot that have a name and no values, and do not read as notes."""
        grid = self._grid
        for index in self._indexes[end:]:
            words = grid.line(index)
            is_note = len(words) > LONGEST_LABEL or ":" in words or "：" in words or not words[0].isalnum()
            is_record = grid.hints.holds_records and index in grid.whole_rows
            if index in grid.gaps or ((is_note or grid.spans(index)) and not is_record):
                return
            yield index

    def _repeats(self, at: int) -> int:
        """How many rows from there on say only what the header says."""
        rows = (self._grid.rows[index] for index in self._indexes[at : at + len(self._header)])
        count = 0
        for row in rows:
            if not any(row[-1] in ("", tier[-1]) and _is_part(row, tier) for tier in self._header):
                break
            count += 1
        if not count or all(self._grid.is_lone(index) for index in self._indexes[at : at + count]):
            return 0
        # The rest of it may be another year's.
        following = self._indexes[at + count : at + count + 1]
        is_whole = (
            count == len(self._header) or not following or self._grid.amounts(following[0], self._top.stub)
        )
        return count if is_whole else 0

    def _has_its_title(self, start: int, stop: int) -> bool:
        """A header that is repeated for a new page may come with the title again."""
        titles = set(map(self._grid.line, self._section.lines))
        return all(self._grid.line(index) in titles for index in self._indexes[start:stop])

    def _starts_table(self, at: int, follows_lines: bool) -> bool:
        grid, index = self._grid, self._indexes[at]
        row = grid.rows[index]
        is_apart = follows_lines or index in grid.gaps
        if self._is_plain(index) and not (follows_lines and grid.gaps.get(self._indexes[at - 1], 0) > 1):
            return False
        if not any(row[self._top.stub + 1 :]) or at + 1 == len(self._indexes):
            return False
        if grid.is_lone(index):
            return self._restates_tier(index)
        if self._repeats(at) or (
            index in grid.hints.headers and self._indexes[at - 1] not in grid.hints.headers
        ):
            return True
        if self._probe is None and not is_apart:
            return False
        if grid.amounts(index, grid.places(index)[0]) and not is_apart:
            return False
        top = Top(grid, self._indexes[at : at + SAMPLE])
        if self._heads_amounts(top, is_apart):
            return True
        return is_apart and self._is_other_table(top, at)

    def _restates_tier(self, index: int) -> bool:
        """Whether a lone label stands where the header has one that spans, as "2025" does under "2026"."""
        grid = self._grid
        place = grid.places(index)[0]
        return is_label(grid.rows[index][place]) and any(
            [each for each in grid.places(tier) if each > self._top.stub] == [place]
            for tier in self._section.header[:-1]
        )

    def _heads_amounts(self, top: Top, is_apart: bool) -> bool:
        """Whether the first rows name the amounts under them. They may instead be values in words, such as ratings."""
        grid, index = self._grid, top.indexes[0]
        if not top.has_amounts or not (depth := top.depth()):
            return False
        below = [each for each in top.indexes[depth : depth + MOST_TIERS] if not grid.is_lone(each)]
        amounts = grid.amounts(below[0], top.stub) if below else []
        cells = [
            tier[place] for tier in map(grid.spread, top.indexes[:depth]) for place in amounts if tier[place]
        ]
        names = [cell for cell in cells if is_label(cell) or is_unit(cell)]
        if len(names) * 2 < max(len(amounts), 1) or (
            any(map(is_amount, cells)) and len(names) * 2 <= len(cells)
        ):
            return False
        corner = next(filter(None, grid.rows[index][: top.values[0]]), "")
        known = self._known
        is_set_off = not corner or corner in known or index in grid.hints.bold
        if all(map(is_bare_year, names)):
            return corner in known or self._are_years(names, known, is_apart, is_set_off)
        shapes = set(map(shape_of, known))
        if sum(shape_of(name) in shapes for name in names) * 2 >= len(names):
            return is_set_off or is_apart or len(names) > 1
        is_varied = len(set(names)) > 1
        if is_apart:
            return is_varied or is_set_off or len(amounts) == 1 or any(map(is_period, names))
        return is_set_off and is_varied

    @staticmethod
    def _are_years(cells: list[str], known: set[str], is_apart: bool, is_set_off: bool) -> bool:
        """Or else they are amounts that happen to be near 2000."""
        years = sorted(set(map(int, cells)))
        is_run = years == list(range(years[0], years[0] + len(years))) and (
            len(years) == 1 or is_sequence(cells)
        )
        is_near = any(abs(int(cell) - years[0]) <= _NEAR_YEARS for cell in known if is_bare_year(cell))
        return is_run and (len(years) > 2 or is_apart + is_set_off + is_near >= 2)

    def _is_other_table(self, top: Top, at: int) -> bool:
        """Of rows that stand apart, with no header that figures give away."""
        grid, index, body = self._grid, top.indexes[0], self._section.body
        if len(top.indexes) < 2 or top.indexes[1] in grid.gaps or grid.is_lone(top.indexes[1]):
            return False
        gaps = sum(grid.gaps.get(each, 0) for each in self._indexes[at - 1 : at + 1] if each > body[-1])
        own = {place for each in top.indexes[:2] for place in grid.places(each)}
        earlier = {
            place
            for each in (*self._section.header, *body[:SAMPLE])
            for place, cell in enumerate(grid.spread(each))
            if cell
        }
        if grid.amounts(index, top.stub):
            # Names with one value each, well below a table of many columns.
            is_narrow = len(own) == 2 and len(self._top.values) > 2
            return gaps > 1 and (is_narrow or not own & set(self._top.values))
        if not gaps or Kind.NIL in map(kind_of, grid.rows[index]):
            return False
        bold = grid.hints.bold
        if index in bold and top.indexes[1] not in bold:
            return True
        is_wordy = self._top.has_amounts and not any(grid.amounts(each, top.stub) for each in top.indexes[:3])
        is_titled = (
            bool(self._section.lines) and grid.is_lone(self._indexes[at - 1]) and not grid.is_lone(body[0])
        )
        return is_wordy or not own <= earlier or ((gaps > 1 or is_titled) and own != earlier)


def _is_part(row: list[str], tier: list[str]) -> bool:
    """Whether the row has most of the tier's cells, and no others."""
    return all(cell in ("", other) for cell, other in zip(row, tier, strict=True)) and (
        (len(row) - row.count("")) * 2 > len(tier) - tier.count("")
    )
