"""What code has copied into a block, and from which cells."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckwright.content.evidence.library import Library
from deckwright.content.evidence.references.grid import Grid, Origin
from deckwright.content.evidence.references.resolving import resolver_of
from deckwright.content.plan.roster import Block
from deckwright.page.exhibits.rows import MOST_CELLS

__all__ = ["Copy", "Origin", "copies_of"]


class Copy(NamedTuple):
    name: str
    #: As it is shown, header first. A single figure is the cell (1, 1), under its column's name and beside its row's.
    rows: tuple[tuple[str, ...], ...]
    #: By row and column of `rows`.
    origins: Mapping[tuple[int, int], tuple[Origin, ...]]
    #: The sums, shares and rates. A cell that is only rounded or scaled is not among them.
    worked_out: frozenset[tuple[int, int]]


def copies_of(block: Block, library: Library) -> Sequence[Copy]:
    """Without a table that is too large for any page, which can only be a step towards another."""
    if not block.get("data"):
        return ()
    grids = resolver_of(library).resolved(block.get("data")).grids
    return [
        _copy(name, grid) for name, grid in grids.items() if len(grid.shown) * len(grid.header) <= MOST_CELLS
    ]


def _copy(name: str, grid: Grid) -> Copy:
    cells = {(row, column): cell for row, each in enumerate(grid.rows, 1) for column, cell in enumerate(each)}
    return Copy(
        name,
        grid.texts,
        {place: cell.origins for place, cell in cells.items() if cell.origins},
        frozenset(place for place, cell in cells.items() if cell.is_worked_out),
    )
