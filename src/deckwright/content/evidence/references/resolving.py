"""From a block's Data field to its tables and figures."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.library import Library
from deckwright.content.evidence.references.addresses import Tables
from deckwright.content.evidence.references.arithmetic import CALCULATIONS, rounded, scaled
from deckwright.content.evidence.references.grid import Cell, Grid, Origin
from deckwright.content.evidence.references.selecting import SELECTIONS, unsigned
from deckwright.content.evidence.references.syntax import SEMICOLON, declarations, split, words_of
from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.text.markdown.blocks import cells_of
from deckwright.text.numbers.conventions import Convention
from deckwright.text.numbers.locales import convention_of
from deckwright.text.tabular.columns import convention_shown


class Resolved(NamedTuple):
    grids: dict[str, Grid]
    #: Why each other line gives none, by its name.
    faults: dict[str, Phrase]


class Resolver:
    """Keeps what it has worked out from one state of the sources."""

    def __init__(self, library: Library) -> None:
        self._library, self.tables = library, Tables(library)
        self.grid, self.resolved = cache(self._grid), cache(self._resolved)

    def _grid(self, table: Fact) -> Grid:
        header = tuple(Cell(text.replace("\\|", "|")) for text in cells_of(table.header))
        body = []
        for row in self._library.rows_of(table):
            texts = [*cells_of(row.passage), *[""] * len(header)][: len(header)]
            if any(texts):
                body.append(
                    tuple(Cell(text.replace("\\|", "|"), (Origin(row, at),)) for at, text in enumerate(texts))
                )

        @cache
        def convention() -> Convention | None:
            marked = {cell.text for row in body for cell in row[1:] if "," in cell.text or "." in cell.text}
            shown = convention_shown([*map(words_of, marked)], None) if marked else None
            return shown or convention_of(self._library.sources[table.source])

        if not body:
            raise BadValue(Phrase.of("data.empty-table"))
        caption = "".join(fact.passage for fact in self._library.lead_of(table)[:1])
        return Grid(table, convention, header, tuple(body), tuple(range(len(body))), caption)

    def _resolved(self, field: str) -> Resolved:
        done = Resolved({}, {})
        for name, reference in declarations(field):
            start, *clauses = split(reference, SEMICOLON)
            try:
                if not name:
                    raise BadValue(Phrase.of("data.no-name"))
                if name in done.grids or name in done.faults:
                    raise BadValue(Phrase.of("data.twice"))
                if start in done.faults:
                    raise BadValue(done.faults[start])
                grid = done.grids.get(start) or self.grid(self.tables.at(start))
                done.grids[name] = applied(grid, clauses, SELECTIONS | CALCULATIONS)
            except BadValue as error:
                done.faults[name or reference] = error.reason
        return done


@lru_cache(maxsize=2)
def resolver_of(library: Library) -> Resolver:
    return Resolver(library)


def applied(grid: Grid, clauses: list[str], known: Mapping[str, Callable[..., Grid]]) -> Grid:
    for clause in filter(None, clauses):
        for pattern, apply in known.items():
            if found := re.fullmatch(pattern, " ".join(clause.split()), re.IGNORECASE):
                if grid.around and apply not in (rounded, scaled, unsigned):
                    raise BadValue(Phrase.of("data.a-figure", clause=excerpt(clause)))
                grid = apply(grid, *found.groups())
                break
        else:
            is_misplaced = any(re.fullmatch(pattern, clause, re.IGNORECASE) for pattern in CALCULATIONS)
            raise BadValue(
                Phrase.of("data.misplaced" if is_misplaced else "data.no-clause", clause=excerpt(clause))
            )
        if not grid.shown:
            raise BadValue(Phrase.of("data.no-rows", clause=excerpt(clause)))
    return grid
