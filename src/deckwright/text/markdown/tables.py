"""Rows of cells, some of them merged, as a table in which every value stands under its own heading."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckwright.text.markdown.parts import Table
from deckwright.text.numbers.grammar import PERCENT, SCALE
from deckwright.text.numbers.spelling import CURRENCY, MINUSES, RAISED_DIGITS, plain

#: Markdown has one row of headings, so each holds its column's tiers from the top down: "2025 · H1".
TIER_MARK = " · "
#: Looser than a number: the digits may be those of a date, a time or a range, with a footnote mark after them.
_FIGURE = re.compile(
    rf"[{MINUSES}+(~\s]*(?:[A-Z]{{0,3}}(?=\$))?(?:(?:{CURRENCY})\s?)?[{MINUSES}(]?\d[\d.,\s'/:-]*"
    rf"(?:{PERCENT}|{SCALE}?(?:元|{CURRENCY})?)\)?[~{RAISED_DIGITS}¼-¾]*"
)


class Merge(NamedTuple):
    row: int
    column: int
    height: int
    width: int


def is_figure(cell: str) -> bool:
    """A number, an amount or a date."""
    return bool(_FIGURE.fullmatch(plain(cell)))


def table_of(rows: Sequence[Sequence[str]], merges: Iterable[Merge] = ()) -> Table:
    """A merged label is repeated down its rows. A merged figure is not, since it would then count twice."""
    width = max(map(len, rows))
    grid = [[*row, *[""] * (width - len(row))] for row in rows]
    spans = [merge for merge in merges if merge.row < len(grid) and merge.column < width]
    grouped = any(merge.row == 0 and 1 < merge.width < width for merge in spans)
    tiered = (
        grouped
        and len(grid) > 2
        and (not grid[1][0] or not any(is_figure(cell) and len(cell) != 4 for cell in grid[1]))
    )
    for top, left, height, across in spans:
        value = grid[top][left]
        if top == 0 and across < width:
            grid[0][left : left + across] = [value] * len(grid[0][left : left + across])
        elif not is_figure(value) or left == 0:
            for row in grid[top + 1 : top + height]:
                row[left] = value
    if tiered:
        grid[:2] = [[" ".join(filter(None, pair)) for pair in zip(grid[0], grid[1], strict=True)]]
    filled = [row for row in grid if any(row)]
    used = [column for column in range(width) if any(row[column] for row in filled)]
    return Table(tuple(tuple(row if len(used) == width else map(row.__getitem__, used)) for row in filled))
