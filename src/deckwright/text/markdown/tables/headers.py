"""How many rows a table's header has."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from deckwright.text.markdown.tables.grid import Grid
from deckwright.text.markdown.tables.kinds import (
    Kind,
    is_amount,
    is_bare_year,
    is_label,
    is_period,
    is_sequence,
    is_unit,
    kind_of,
)

MOST_TIERS = 8
#: With no figures to show where the body starts, more tiers are likelier to be the boxes of a form.
_MOST_TIERS_OF_WORDS = 3
#: Enough rows to show what each column holds, and few enough to be of one table.
SAMPLE = 16
_ROWS_OF_AMOUNTS = 4
#: So many amounts seldom rise from left to right by chance.
_LONG_RUN = 5
#: Where there are only words, more than this is a value and no heading.
_LONGEST_HEADING = 70
_LONGEST_PANEL = 250


class Top:
    """The first rows of a table, and which of its columns hold values."""

    def __init__(self, grid: Grid, indexes: Sequence[int]) -> None:
        self.grid, self.indexes = grid, _before_next_table(grid, indexes[:SAMPLE])
        # The corner may stand further out than any label, as when it is merged down the side of them all.
        self.stub = min(grid.stub(self.indexes[1:] or self.indexes), grid.stub(self.indexes) + 1)
        counted = [index for index in self.indexes[1:] if grid.amounts(index, self.stub)]
        self.has_amounts = bool(counted)
        amounts = {place for index in counted[:_ROWS_OF_AMOUNTS] for place in grid.amounts(index, self.stub)}
        # A column may start with dashes.
        amounts |= {
            place
            for index in counted
            for place in grid.amounts(index, self.stub)
            if kind_of(grid.rows[counted[0]][place]) is Kind.NIL
        }
        places = amounts or {place for index in self.indexes for place in grid.places(index)}
        self.values = sorted(place for place in places if place > self.stub)

    def depth(self) -> int:
        """Nought for a table that has no header."""
        if self._is_headless():
            return 0
        depth = 1
        while depth < min(len(self.indexes) - 1, MOST_TIERS) and self._is_tier(depth):
            depth += 1
        return depth

    def _cells(self, at: int) -> list[str]:
        row = self.grid.spread(self.indexes[at])
        return [row[place] for place in self.values if row[place]]

    def _has_stub(self, at: int) -> bool:
        """Whether the row has a name of its own."""
        return any(self.grid.rows[self.indexes[at]][: min(self.values, default=self.stub + 1)])

    def _stands_out(self, at: int) -> bool:
        """Bold, above rows that are not."""
        bold = self.grid.hints.bold
        below = [index for index in self.indexes[at + 1 :] if not self.grid.is_lone(index)]
        return self.indexes[at] in bold and sum(index in bold for index in below) * 2 < len(below)

    def _is_headless(self) -> bool:
        grid, first = self.grid, self.indexes[0]
        if grid.hints.holds_records or first in grid.hints.headers or len(self.indexes) == 1:
            return False
        named = [index in grid.hints.named for index in self.indexes if not grid.is_lone(index)]
        if first in grid.hints.named and sum(named) * 2 > len(named):
            return True
        if not self._has_stub(0) or self._stands_out(0):
            return False
        names = [grid.rows[index][self.stub].rstrip("*") for index in self.indexes[:2]]
        are_keys = len(grid.places(first)) == 2 and all(name.endswith((":", "：")) for name in names)
        if are_keys or [name.strip("().") for name in names] == ["1", "2"]:
            return True
        cells = self._cells(0)
        if len(self.values) == len(cells) == 1 and (self._is_value(cells[0]) or self._lists_facts(cells[0])):
            return True
        return any(map(is_amount, cells)) and not any(map(is_label, cells)) and not self._is_scale(0)

    def _is_value(self, cell: str) -> bool:
        """A measure, an address or a sentence, none of which heads the second of two columns."""
        is_sentence = len(cell) > _LONGEST_HEADING and not self.has_amounts
        return not is_period(cell) and (cell[0].isdigit() or "://" in cell or is_sentence)

    def _lists_facts(self, cell: str) -> bool:
        """Two columns, the second with names and amounts alike. Its heading would be one word, such as "Value"."""
        kinds = Counter(kind_of(each) for at in range(1, len(self.indexes)) for each in self._cells(at))
        is_narrow = all(len(self.grid.places(index)) <= 2 for index in self.indexes)
        is_mixed = kinds[Kind.WORDS] > 0 and kinds[Kind.AMOUNT] > 0
        return is_narrow and is_mixed and " " in cell and kind_of(cell) is Kind.WORDS

    def _is_scale(self, at: int) -> bool:
        """Whether the row's numbers are headings, such as sizes, ages or rates, by their order and their form."""
        cells, below = list(dict.fromkeys(self._cells(at))), self._cells(at + 1)
        if len(cells) > 2 and is_sequence(cells) and not any(re.search(r"\d[.,]\d", cell) for cell in cells):
            return True
        if len(cells) < 2 or not _rise(cells):
            return False
        forms = [
            {re.sub(r"^\D+|[\d,]", "", cell) for cell in row if is_amount(cell)} for row in (cells, below)
        ]
        return forms[0].isdisjoint(forms[1]) or (len(cells) >= _LONG_RUN and not _rise(below))

    def _unnamed(self, depth: int) -> set[int]:
        """The columns of values that so many rows leave with no heading, or with that of another."""
        tiers = [self.grid.spread(index) for index in self.indexes[:depth]]
        names = {place: tuple(tier[place] for tier in tiers) for place in self.values}
        counts = Counter(names.values())
        return {place for place, name in names.items() if not any(name) or counts[name] > 1}

    def _is_tier(self, at: int) -> bool:
        grid, index = self.grid, self.indexes[at]
        cells, unnamed = self._cells(at), self._unnamed(at)
        if not any(grid.rows[index][self.stub + 1 :]):
            is_last = at + 2 >= len(self.indexes)
            return is_unit(grid.line(index)) or (bool(unnamed) and not is_last and self._is_tier(at + 1))
        if index in grid.hints.headers and not (grid.is_lone(index) and not unnamed):
            return True
        if self._ends_words(at):
            return True
        if not self.has_amounts and (
            at >= _MOST_TIERS_OF_WORDS or any(len(cell) > _LONGEST_HEADING for cell in cells)
        ):
            return False
        above = (merge for top in self.indexes[:at] for merge in grid.merges.get(top, ()))
        reach = self.indexes[: (MOST_TIERS if self.has_amounts else _MOST_TIERS_OF_WORDS + 1)][-1]
        if any(index < merge.row + merge.height <= reach for merge in above):
            return not (self._has_stub(at) and any(map(is_amount, cells)) and not unnamed)
        if any(map(is_amount, cells)):
            return self._numbers_columns(at) or self._names_by_number(at, unnamed)
        if not self.has_amounts:
            has_corner = self._has_stub(at) and any(map(self._has_stub, range(at)))
            return (
                bool(unnamed) and (not has_corner or self._stands_out(at)) and self._subdivides(at, unnamed)
            )
        if grid.is_lone(index) and not unnamed:
            return not self._starts_panel(at)
        return self._names_amounts(at, cells, unnamed)

    def _ends_words(self, at: int) -> bool:
        """Whether the row above broke off a word with a hyphen."""
        pairs = zip(*(self.grid.rows[index] for index in self.indexes[at - 1 : at + 1]), strict=True)
        return not self.grid.amounts(self.indexes[at], self.stub) and any(
            above.endswith("-") and above[-2:-1].isalpha() and cell[:1].islower() for above, cell in pairs
        )

    def _subdivides(self, at: int, unnamed: set[int]) -> bool:
        row = self.grid.rows[self.indexes[at]]
        above = self.indexes[:at]
        parted = {place for place in unnamed if row[place]}
        if any(map(self.grid.spans, above)):
            return any(self.grid.spread(index)[place] for index in above for place in parted)
        return not self._has_stub(at) and len(parted) * 3 >= len(self.values)

    def _names_amounts(self, at: int, cells: list[str], unnamed: set[int]) -> bool:
        """Of a row that has none, above those that have."""
        if all(kind_of(cell) is Kind.NIL for cell in cells):
            # Units may stand over the signs that have cells of their own.
            return not cells and not self._has_stub(at) and bool(unnamed)
        years = [cell for cell in cells if is_bare_year(cell)]
        if not self._has_stub(at) or self._is_above_periods(at):
            return True
        if unnamed and len(self._unnamed(at + 1)) == len(unnamed) and at > 1:
            return all(map(is_unit, cells))
        if unnamed:
            return len(set(years)) < 2 or is_sequence(years) or not self._has_stub(0) or self._stands_out(at)
        return not years and (self._stands_out(at) or all(is_unit(cell) or is_period(cell) for cell in cells))

    def _is_above_periods(self, at: int) -> bool:
        """Where the rows with amounts are periods, the one just above them that is not is still the header."""
        own, *below = (self.grid.rows[index][self.stub] for index in self.indexes[at : at + 3])
        has_amounts = bool(self.grid.amounts(self.indexes[at + 1], self.stub))
        return has_amounts and len(below) > 1 and all(map(is_period, below)) and not is_period(own)

    def _numbers_columns(self, at: int) -> bool:
        """Whether its numbers count the columns, or span several, above their names."""
        grid, (index, below) = self.grid, self.indexes[at : at + 2]
        spans_names = len(grid.spans(index)) > 1 and not (
            grid.is_lone(below) or grid.amounts(below, self.stub)
        )
        return (spans_names or counts_columns(grid.rows[index])) and any(map(is_label, grid.rows[below]))

    def _names_by_number(self, at: int, unnamed: set[int]) -> bool:
        row = self.grid.rows[self.indexes[at]]
        amounts = self.grid.amounts(self.indexes[at], self.stub)
        if (
            len(amounts) < 2
            or len(unnamed.intersection(amounts)) * 2 < len(amounts)
            or Kind.SIGN in map(kind_of, row)
        ):
            return False
        if not self._has_stub(at):
            return self._has_stub(at + 1) and unnamed.issuperset(amounts[1:])
        has_words = sum(map(is_label, self._cells(at))) >= len(amounts)
        return has_words or (not self._has_stub(at - 1) and (self._is_scale(at) or self._stands_out(at)))

    def _starts_panel(self, at: int) -> bool:
        """A label across the values is one of several, if others like it follow further down."""
        grid = self.grid
        place = grid.places(self.indexes[at])[0]
        later = range(self.indexes[at] + 2, self.indexes[at] + _LONGEST_PANEL)
        return any(
            is_label(grid.rows[index][place]) and grid.is_lone(index) for index in later if index in grid.rows
        )


def _before_next_table(grid: Grid, indexes: Sequence[int]) -> Sequence[int]:
    """As far as a gap, if rows with labels come before it and a header after it. What follows would mislead."""
    wide = [at for at, index in enumerate(indexes) if not grid.is_lone(index)]
    for count, (before, at) in enumerate(pairwise(wide[1:]), 2):
        if any(index in grid.gaps for index in indexes[before + 1 : at + 1]) and not grid.amounts(
            indexes[at], 0
        ):
            starts = {grid.places(indexes[each])[0] for each in wide[:count]}
            if len(starts) == 1 and starts.pop() <= grid.stub(indexes[at:]):
                return indexes[: before + 1]
    return indexes


def _rise(cells: Sequence[str]) -> bool:
    found = (re.search(r"\d+(?:\.\d+)?", cell.replace(",", "")) for cell in cells)
    return all(before < after for before, after in pairwise(float(each[0]) for each in found if each))


def counts_columns(row: Sequence[str]) -> bool:
    """Statistical tables number their columns under the headings: (1), (2), (3). The stub may have a letter."""
    cells = list(filter(None, row))
    if cells and re.fullmatch(r"\(?[^\W\d]\)?", cells[0]) and cells[-1].startswith("("):
        del cells[0]
    return len(cells) > 2 and all(cell.strip("().") == str(at) for at, cell in enumerate(cells, 1))
