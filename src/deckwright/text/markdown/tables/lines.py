"""Titles, units and notes: the rows that are lines of text, and of no table."""

from collections.abc import Sequence

from deckwright.text.markdown.tables.grid import Grid
from deckwright.text.markdown.tables.headers import MOST_TIERS, SAMPLE
from deckwright.text.markdown.tables.kinds import (
    is_amount,
    is_label,
    is_labelled,
    is_period,
    is_unit,
    states_units,
)

#: Anything longer that stands alone in its row is a sentence, and no label.
LONGEST_LABEL = 40


def count_lines(grid: Grid, indexes: Sequence[int], start: int) -> int:
    """How many rows from there on are titles, notes or the like, before a table starts."""
    at = start
    while at < len(indexes) and _is_line(grid, indexes[at : at + SAMPLE]):
        at += 1
    return at - start


def _is_line(grid: Grid, indexes: Sequence[int]) -> bool:
    """Of the first of these rows."""
    index = indexes[0]
    if grid.is_lone(index):
        return not _is_top_tier(grid, indexes)
    is_left_over = len(indexes) == 1 and index != next(iter(grid.rows))
    return (
        is_left_over
        or _is_footnote(grid, index)
        or _is_masthead(grid, indexes)
        or _is_remark(grid, indexes)
        or _is_above_header(grid, indexes)
    )


def _is_top_tier(grid: Grid, indexes: Sequence[int]) -> bool:
    """Whether a lone cell heads columns, or else is a title or a unit that is set over them."""
    index, *below = indexes
    wide = [each for each in below if not grid.is_lone(each)]
    stub, words = grid.stub(wide), grid.line(index)
    if not wide or grid.places(index)[0] <= stub or len(words) > LONGEST_LABEL * 2:
        return False
    if grid.amounts(wide[0], stub) and wide[0] in below[:MOST_TIERS]:
        # With its corner empty, the header of two columns has one cell, as a title does.
        return len(words) <= LONGEST_LABEL or len(grid.places(wide[0])) == 2
    is_above_line = grid.is_lone(below[0]) and grid.places(below[0])[0] <= stub
    return bool(grid.spans(index)) or not (below[0] in grid.gaps or is_above_line or states_units(words))


def _is_footnote(grid: Grid, index: int) -> bool:
    """With no figures above them, marks and sentences are a table of their own."""
    above = (each for each in range(index - SAMPLE, index) if each in grid.rows and not grid.is_note(each))
    return grid.is_note(index) and any(grid.amounts(each, 0) for each in above)


def _is_above_header(grid: Grid, indexes: Sequence[int]) -> bool:
    """Whether the first row is some scattered words, with a header that is set as one further down."""
    for at, index in enumerate(indexes[:-1][:MOST_TIERS]):
        if grid.amounts(index, 0):
            return False
        if (index in grid.hints.headers or index in grid.hints.bold) and not grid.is_lone(index):
            if index in grid.hints.headers and at and grid.places(indexes[0])[0] <= grid.places(index)[0]:
                return not any(each in grid.hints.bold for each in indexes[:at])
            is_fullest = all(len(grid.places(each)) < len(grid.places(index)) for each in indexes[:at])
            return at > 1 and is_fullest and bool(grid.amounts(indexes[at + 1], 0))
    return False


def _is_masthead(grid: Grid, indexes: Sequence[int]) -> bool:
    """Whether the first row is one such as "Entity: Acme | May 2026 | Unit: tonnes", above a fuller header."""
    cells = list(filter(None, grid.rows[indexes[0]]))
    others = [cell for cell in cells if not (is_labelled(cell) or is_unit(cell))]
    is_above_header = any(len(grid.places(index)) > len(cells) for index in indexes[1:MOST_TIERS])
    return (
        is_labelled(cells[0])
        and len(others) < 2
        and all(map(is_period, others))
        and is_above_header
        and not grid.amounts(indexes[1], 0)
    )


def _is_remark(grid: Grid, indexes: Sequence[int]) -> bool:
    """Whether the first row is one such as "Exported | 2024-05-01", above a wider table and apart from it."""
    first = grid.places(indexes[0])
    if len(first) > 2 or indexes[0] in grid.hints.headers:
        return False
    if _is_apart_from_header(grid, indexes):
        return True
    if indexes[0] in grid.hints.bold and len(indexes) > 2 and not {*indexes[1:3]} & grid.gaps.keys():
        return False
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
