"""Which rows and columns of one table another one shows, and the clauses that pick them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckwright.content.evidence.references.grid import Grid
from deckwright.content.evidence.references.selecting import GAP
from deckwright.content.evidence.references.syntax import key_of, quoted, words_of

Rows = Sequence[Sequence[str]]

#: A longer label is given by its place, and a run of more than so many by its ends.
_LONGEST_LABEL, _LONGEST_LIST = 60, 3


class Pick(NamedTuple):
    #: None for the row that marks a gap.
    place: int | None
    #: What it is shown as, where that is not its own name.
    name: str | None = None


class Match(NamedTuple):
    columns: list[Pick]
    rows: list[Pick]


def is_same(ours: Rows, theirs: Rows) -> bool:
    """Markdown may escape a character or not."""
    return [[*map(_bare, row)] for row in ours] == [[*map(_bare, row)] for row in theirs]


def _bare(cell: str) -> str:
    return " ".join(cell.replace("\\", "").replace("*", "").split())


def match(source: Rows, shown: Rows) -> Match | None:
    """Both have their header first. A name may have been shortened, but no other cell."""
    (header, *body), (names, *lines) = ([[*map(_bare, row)] for row in each] for each in (source, shown))
    columns: list[int] = []
    for at, name in enumerate(names):
        cells = {line[at] for line in lines} - {"", GAP}
        free = [place for place in range(len(header)) if place not in columns]
        holding = [place for place in free if cells <= {row[place] for row in body}]
        named = [place for place in holding if header[place] == name]
        akin = [place for place in holding if name in header[place]]
        # A column is never taken for another on its values alone, unless no other has them.
        found = named or (akin if len(akin) == 1 else holding if len(holding) == 1 else []) or [0][at:]
        if not found:
            return None
        columns.append(found[0])
    rows = list(_rows([[row[place] for place in columns] for row in body], lines, shown[1:]))
    picks = zip(columns, names, shown[0], strict=True)
    renamed = [Pick(place, None if header[place] == name else written) for place, name, written in picks]
    return Match(renamed, rows) if len(rows) == len(lines) else None


def _rows(body: Rows, lines: Rows, written: Rows) -> Iterator[Pick]:
    by_figures: dict[tuple[str, ...], list[int]] = {}
    for place, row in enumerate(body):
        by_figures.setdefault(tuple(row[1:]), []).append(place)
    last = -1
    for line, (label, *_) in zip(lines, written, strict=True):
        alike = by_figures.get(tuple(line[1:]), [])
        places = [at for at in alike if body[at][0] == line[0]] or [
            at for at in alike if line[0] in body[at][0]
        ]
        if places:
            last = next((place for place in places if place > last), places[0])
            yield Pick(last, None if body[last][0] == line[0] else label)
        elif line[0] == GAP:
            yield Pick(None)


def column_clauses(grid: Grid, picks: Sequence[Pick]) -> list[str]:
    if list(picks) == [*map(Pick, range(len(grid.header)))]:
        return []
    return [f"columns {listed(picks, [cell.text for cell in grid.header])}"]


def row_clause(grid: Grid, picks: Sequence[Pick]) -> str:
    return f"rows {listed(picks, [row[0].text for row in grid.rows])}"


def listed(picks: Sequence[Pick], names: Sequence[str]) -> str:
    """By their labels, where those tell them apart."""
    keys = [key_of(words_of(name)) for name in names]

    def label(place: int | None) -> str:
        if place is None:
            return GAP
        is_telling = 0 < len(keys[place]) <= _LONGEST_LABEL and keys.count(keys[place]) == 1
        return quoted(words_of(names[place])) if is_telling and "{" not in keys[place] else f"#{place + 1}"

    def run_of(numbered: tuple[int, Pick]) -> object:
        index, pick = numbered
        return numbered if pick.place is None or pick.name is not None else pick.place - index

    items = []
    for _, numbered in groupby(enumerate(picks), run_of):
        run = [pick for _, pick in numbered]
        if len(run) > _LONGEST_LIST:
            items.append(f"{label(run[0].place)}..{label(run[-1].place)}")
        else:
            items += (
                label(each.place) + ("" if each.name is None else f" as {quoted(each.name)}") for each in run
            )
    return ", ".join(items)
