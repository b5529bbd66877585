"""How far the rows under a header go."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from deckwright.text.markdown.tables.grid import Grid, Section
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
)
from deckwright.text.markdown.tables.lines import LONGEST_LABEL

#: Starts with a mark, or has a colon.
_NOTE = re.compile(r"^(?:[\W_¹²³⁰-⁹]|\w\))|[:：]")
#: A table that follows another is about years this close to its.
_NEAR_YEARS = 10
#: Fewer amounts than this may rise evenly by chance.
_SHORTEST_SCALE = 4


class Body:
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
            is_note = self._top.has_amounts and count > 0 and grid.is_note(index)
            if count and (repeated := self._repeats(at)) and (at == end or self._has_its_title(end, at)):
                at = end = at + repeated
                continue
            if count and not is_note and self._starts_table(at, follows_lines=at > end):
                break
            at += 1
            if not (is_note or grid.is_lone(index)) or self._is_value(index):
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
            is_note = len(words) > LONGEST_LABEL or bool(_NOTE.search(words))
            is_record = grid.hints.holds_records and index in grid.whole_rows
            if (
                index in grid.gaps
                or not grid.is_lone(index)
                or ((is_note or grid.spans(index)) and not is_record)
            ):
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
        if is_apart and self._is_scale(at):
            return True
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
        if not is_apart and (self._probe is None or not any(row[self._top.values[0] :])):
            return False
        if grid.amounts(index, grid.places(index)[0]) and not is_apart:
            return False
        top = Top(grid, self._indexes[at : at + SAMPLE])
        if self._heads_amounts(top, is_apart):
            return True
        return is_apart and self._is_other_table(top, at)

    def _is_scale(self, at: int) -> bool:
        """Whether the row has no label, and counts in even steps over a row that has one."""
        grid, (index, *below) = self._grid, self._indexes[at : at + 2]
        cells = list(filter(None, grid.rows[index]))
        if not below or len(cells) < _SHORTEST_SCALE or not all(map(str.isdecimal, cells)):
            return False
        steps = {int(after) - int(before) for before, after in pairwise(cells)}
        start = grid.places(index)[0]
        is_named = start > self._top.stub and any(map(is_label, grid.rows[below[0]][:start]))
        return is_named and len(steps) == 1 and min(steps) > 0 and bool(grid.amounts(below[0], start))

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
        tiers = [grid.spread(each) for each in top.indexes[:depth]]
        cells = [tier[place] for tier in tiers for place in amounts if tier[place]]
        names = [cell for cell in cells if is_label(cell) or is_unit(cell)]
        if len(names) * 2 < max(len(amounts), 1) or (
            any(map(is_amount, cells)) and len(names) * 2 <= len(cells)
        ):
            return False
        corner = next(filter(None, grid.rows[index][: top.values[0]]), "")
        known = self._known
        is_set_off = not corner or corner in known or index in grid.hints.bold
        if all(map(is_bare_year, names)):
            is_restated = corner in known or (
                len(names) > 1 and known.issuperset(names) and len(set(names)) > 1
            )
            return is_restated or _are_years(names, known, is_apart, is_set_off)
        if len(amounts) > 1 and all(map(is_unit, names)):
            return True
        if corner and index not in grid.hints.bold and _is_repetitive(tiers, amounts[0]):
            return False
        shapes = set(map(shape_of, known))
        if sum(shape_of(name) in shapes for name in names) * 2 >= len(names):
            return is_set_off or is_apart or len(names) > 1
        is_varied = len(set(names)) > 1
        if is_apart:
            return is_varied or is_set_off or len(amounts) == 1 or any(map(is_period, names))
        return is_set_off and is_varied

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


def _are_years(cells: list[str], known: set[str], is_apart: bool, is_set_off: bool) -> bool:
    """Or else they are amounts that happen to be near 2000. `known` are the cells of the header above."""
    years = sorted(set(map(int, cells)))
    is_run = years[-1] - years[0] == len(years) - 1 and (len(years) == 1 or is_sequence(cells))
    is_near = any(abs(int(cell) - years[0]) <= _NEAR_YEARS for cell in known if is_bare_year(cell))
    return is_run and (len(years) > 2 or is_apart + is_set_off + is_near >= 2)


def _is_repetitive(tiers: list[list[str]], start: int) -> bool:
    """Headings differ from column to column, and answers such as "Yes" do not."""
    names = [name for name in list(zip(*tiers, strict=True))[start:] if any(name)]
    return len(names) > 2 and max(Counter(names).values()) * 3 > len(names) * 2


def _is_part(row: list[str], tier: list[str]) -> bool:
    """Whether the row has most of the tier's cells, and no others."""
    return all(cell in ("", other) for cell, other in zip(row, tier, strict=True)) and (
        (len(row) - row.count("")) * 2 > len(tier) - tier.count("")
    )
