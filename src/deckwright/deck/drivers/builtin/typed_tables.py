"""Bringing a typed table up to date, where a person may have shaped it. A cell is known by its row and column."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckwright.content.evidence.facts import Fact, facts_of, said
from deckwright.content.evidence.ledger import Change
from deckwright.content.evidence.library import Library
from deckwright.text.filling import Filled, Filling
from deckwright.text.markdown.blocks import cells_of


class ChangedRow(NamedTuple):
    header: tuple[str, ...]
    was: tuple[str, ...]
    now: tuple[str, ...]


def changed_rows(changes: Iterable[Change], library: Library) -> list[ChangedRow] | None:
    """None where a table has other rows or columns, or where a row's label does not tell which row it is."""
    found: dict[ChangedRow, None] = {}
    for was, now in ((each.was, each.now) for each in changes):
        if was and now and was.header:
            old, new, header = _rows(was), _rows(now), tuple(cells_of(now.header))
            section = (
                fact for fact in library.facts if (fact.source, fact.headings) == (now.source, now.headings)
            )
            labels = [
                cells_of(fact.passage)[0]
                for fact in section
                if fact.kind == "row" and fact.header == now.header
            ]
            if said(was.header) != said(now.header) or [row[0] for row in old] != [row[0] for row in new]:
                return None
            rows = [ChangedRow(header, *pair) for pair in zip(old, new, strict=True) if pair[0] != pair[1]]
            if any(
                labels.count(each.now[0]) != 1 or len({len({*header}), *map(len, each)}) > 1 for each in rows
            ):
                return None
            found |= dict.fromkeys(rows)
    return list(found)


def _rows(fact: Fact) -> list[tuple[str, ...]]:
    return [tuple(cells_of(line)) for line in fact.passage.split("\n")[2 if fact.kind == "table" else 0 :]]


def with_new_cells(content: str, rows: Sequence[ChangedRow]) -> str | None:
    """None where a former value would stay, or where it is not sure which typed row stands for a changed one."""
    typed, fillings = [fact for fact in facts_of(content) if fact.kind == "row"], []
    for row in rows:
        copies = [(fact, places) for fact in typed if (places := _places(fact, row))]
        shown = {cell for fact in typed for cell in cells_of(fact.passage)}
        if len(copies) > 1 or (
            not copies and shown & {old for old, new in zip(*row[1:], strict=True) if old != new}
        ):
            return None
        for fact, places in copies:
            cells = " | ".join(row.now[place] for place in places)
            fillings.append(Filling(fact.start, fact.start + len(fact.passage), f"| {cells} |"))
    return Filled(content, fillings).text


def _places(typed: Fact, row: ChangedRow) -> list[int]:
    """The source's column for each of the typed row's cells, if it is a copy of the row as it was."""
    places = [0, *(row.header.index(name) for name in cells_of(typed.header)[1:] if name in row.header)]
    return places if cells_of(typed.passage) == [row.was[place] for place in places] else []
