"""The cells of a table as a reader found them, with whatever their format says about them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from deckwright.text.fonts.scripts import is_cjk
from deckwright.text.markdown.tables.kinds import LINE_BREAK, Kind, is_amount, is_labelled, is_marker, kind_of
from deckwright.text.markdown.tables.stacks import rows_in

_SHORTEST_NOTE = 20


class Merge(NamedTuple):
    row: int
    column: int
    height: int
    width: int


@dataclass(frozen=True)
class Hints:
    """Rows go by their place among those that were given, empty ones included."""

    #: The rows that the source calls headers.
    headers: Collection[int] = ()
    #: The rows that are bold throughout.
    bold: Collection[int] = ()
    #: How far each row's label is set in, in any unit.
    indents: Mapping[int, float] = field(default_factory=dict)
    #: The rows that are pairs of a bold name and a plain value.
    named: Collection[int] = ()
    #: Each row is a record under one header, so that no cell may be filled in, joined or moved.
    holds_records: bool = False

    def of_rows(self, origins: Sequence[int]) -> "Hints":
        """For other rows, given which of these each one comes from."""

        def moved(marked: Collection[int]) -> set[int]:
            return {index for index, origin in enumerate(origins) if origin in marked}

        indents = {index: self.indents[origins[index]] for index in moved(self.indents)}
        return Hints(moved(self.headers), moved(self.bold), indents, moved(self.named), self.holds_records)


def are_pairs(weights: Sequence[bool]) -> bool:
    """Whether a row's filled cells are bold and plain by turns, as in a form."""
    return len(weights) % 2 == 0 and all(weights[::2]) and not any(weights[1::2])


@dataclass
class Section:
    """Rows by their index. The last section of a grid may have only lines."""

    lines: list[int]
    header: list[int]
    body: list[int]
    #: Rows of an earlier header that name the columns, where its own header gives only their units.
    shared: list[int] = field(default_factory=list)


class Grid:
    def __init__(self, rows: Sequence[Sequence[str]], merges: Iterable[Merge], hints: Hints) -> None:
        if any(LINE_BREAK in "".join(row) for row in rows):
            rows, merges, hints = _unstacked(rows, merges, hints)
        self.hints = hints
        self.width = width = max(map(len, rows), default=0)
        #: Only those that hold anything, each as wide as the widest.
        self.rows = {index: [*row, *[""] * (width - len(row))] for index, row in enumerate(rows) if any(row)}
        #: Those that were given with more than one cell, if only empty ones.
        self.whole_rows = (
            {index for index in self.rows if len(rows[index]) > 1} if hints.holds_records else set()
        )
        self.merges: dict[int, list[Merge]] = defaultdict(list)
        for merge in merges:
            if merge.row in self.rows and merge.column < width and self.rows[merge.row][merge.column]:
                self.merges[merge.row].append(merge._replace(width=min(merge.width, width - merge.column)))
        steps = {after: after - before for before, after in pairwise(self.rows)}
        # An empty row after every row parts nothing.
        usual = min(steps.values(), default=1)
        #: How many empty rows stand above a row, where any do.
        self.gaps = {index: step - usual for index, step in steps.items() if step > usual}

    def places(self, index: int) -> list[int]:
        return [place for place, cell in enumerate(self.rows[index]) if cell]

    def is_lone(self, index: int) -> bool:
        return self.rows[index].count("") == self.width - 1

    def is_note(self, index: int) -> bool:
        """A mark or a "Source:" in one cell, and a sentence in another."""
        if self.rows[index].count("") != self.width - 2:
            return False
        mark, words = filter(None, self.rows[index])
        is_marked = is_marker(mark) and (not mark.isdigit() or len(words) > _SHORTEST_NOTE)
        is_credited = is_labelled(words) and (is_labelled(mark) or _is_sentence(mark))
        are_words = kind_of(words) is Kind.WORDS or _is_sentence(words)
        return are_words and (mark.endswith((":", "：")) or is_marked or is_credited)

    def line(self, index: int) -> str:
        return unwrapped(" ".join(filter(None, self.rows[index])))

    def spans(self, index: int) -> list[Merge]:
        return [merge for merge in self.merges.get(index, ()) if merge.width > 1]

    def spread(self, index: int) -> list[str]:
        """The row, with each cell on one line, and a merged cell's text in each of its columns."""
        row = [unwrapped(cell) if LINE_BREAK in cell else cell for cell in self.rows[index]]
        for _, left, _, width in self.spans(index):
            row[left : left + width] = [cell or row[left] for cell in row[left : left + width]]
        return row

    def amounts(self, index: int, stub: int) -> list[int]:
        """The columns after the stub in which the row has one."""
        row = self.rows[index]
        return [place for place in range(stub + 1, self.width) if row[place] and is_amount(row[place])]

    def stub(self, indexes: Sequence[int]) -> int:
        """The first column that these rows use. A title or a note may stand further out."""
        wide = [index for index in indexes if not self.is_lone(index)]
        return min((self.places(index)[0] for index in wide or indexes), default=0)


def _is_sentence(text: str) -> bool:
    return len(text) > _SHORTEST_NOTE and text.endswith((".", "。"))


def _unstacked(
    rows: Sequence[Sequence[str]], merges: Iterable[Merge], hints: Hints
) -> tuple[list[list[str]], list[Merge], Hints]:
    parts = [rows_in(row) if LINE_BREAK in "".join(row) else [list(row)] for row in rows]
    starts = [0, *accumulate(map(len, parts))]
    moved: list[Merge] = []
    for top, left, height, width in (merge for merge in merges if merge.row < len(rows)):
        down = range(starts[top], starts[min(top + height, len(rows))])
        if height > 1:
            moved.append(Merge(down.start, left, len(down), width))
        else:
            moved += (Merge(index, left, 1, width) for index in down)
    origins = [index for index, part in enumerate(parts) for _ in part]
    # What was said of a row that holds a whole table is true of its first line at most.
    headers = {starts[index] for index in hints.headers if index < len(rows)}
    return [row for part in parts for row in part], moved, replace(hints.of_rows(origins), headers=headers)


def unwrapped(text: str) -> str:
    """Chinese and Japanese have no space where a line ends, and nor has a word with a hyphen."""
    lines = text.split(LINE_BREAK)
    joints = (
        "" if above.endswith("-") or (is_cjk(above[-1:] or " ") and is_cjk(line[:1] or " ")) else " "
        for above, line in pairwise(lines)
    )
    return lines[0] + "".join(joint + line for joint, line in zip(joints, lines[1:], strict=True))
