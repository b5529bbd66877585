"""A table as it is drawn: with the tiers of its header in rows, and its groups and totals standing out."""

from collections.abc import Sequence

from deckwright.text.markdown.parts import Table, styled
from deckwright.text.markdown.plain import plain
from deckwright.text.markdown.tables import TIER_MARK, is_figure
from deckwright.text.tabular.columns import is_blank
from deckwright.text.tabular.totals import says_total

Row = tuple[str, ...]

_JOINS_PREVIOUS, _JOINS_ABOVE = ">>", "^^"


def label_width(table: Table) -> int:
    """How many columns name a row. A first one that repeats needs the second."""
    body = [row for row in table.rows[1:] if any(row[1:])]
    for width in range(1, min(len(table.rows[0]) - 1, 4)):
        is_told_apart = len({row[:width] for row in body}) == len(body)
        if is_told_apart or any(is_figure(row[width]) or not row[width] for row in body):
            return width
    return 1


def is_group(rows: Sequence[Row], place: int) -> bool:
    """Whether the row is the label of those below it."""
    row = rows[place]
    return len(row) > 1 and bool(row[0]) and not any(row[1:]) and 0 < place < len(rows) - 1


def drawn_rows(table: Table) -> list[Row]:
    rows, width = table.rows, len(table.rows[0])
    body = []
    for place, row in enumerate(rows[1:], 1):
        if is_group(rows, place):
            body.append((row[0], *[_JOINS_PREVIOUS] * (width - 1)))
        elif says_total(plain(row[0])) and any(map(is_figure, row[1:])) and place < len(rows) - 1:
            body.append(tuple(cell if "*" in cell else styled(cell, "**") for cell in row))
        elif (
            place > 1 and label_width(table) > 1 and row[0] == rows[place - 1][0] and any(rows[place - 1][1:])
        ):
            body.append((_JOINS_ABOVE, *row[1:]) if row[0] and place > 2 - _is_tiered(rows[0]) else row)
        else:
            body.append(row)
    return [*_header_rows(rows[0]), *body]


def figure_columns(table: Table) -> list[bool]:
    """Those that keep to the right."""
    filled = (
        [text for cell in cells if not is_blank(text := plain(cell))]
        for cells in zip(*table.rows[1:], strict=True)
    )
    return [place > 0 and sum(map(is_figure, cells)) > 0.6 * len(cells) for place, cells in enumerate(filled)]


def _is_tiered(header: Row) -> bool:
    return any(TIER_MARK in name for name in header)


def _header_rows(header: Row) -> list[Row]:
    """Two rows at most: a third tier stays with the one above it."""
    if not _is_tiered(header):
        return [header]
    above: list[str] = []
    below: list[str] = []
    previous = ""
    for name in header:
        group, _, own = name.rpartition(TIER_MARK)
        above.append((_JOINS_PREVIOUS if group == previous else group) if group else own)
        below.append(own if group else _JOINS_ABOVE)
        previous = group
    return [tuple(above), tuple(below)] if _JOINS_ABOVE in below else [header]
