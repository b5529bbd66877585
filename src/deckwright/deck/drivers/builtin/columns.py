"""An author's columns, side by side.

A block's Layout says what stands in each: in `columns 2-4 5-5` the first column has the second to the fourth piece of
the content. A piece is a part, or one item of a list, since two lists in a row are read back as one.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from deckwright.deck.drivers.builtin.markup import Markup, element, readable, stacked
from deckwright.deck.drivers.builtin.points import text_lines
from deckwright.deck.drivers.builtin.text_layouts import aside, closing
from deckwright.deck.drivers.builtin.words import is_text
from deckwright.text.markdown.parts import Heading, Listing, Part

_MOST_COLUMNS = 4


def layout_for(columns: Sequence[Sequence[Part]], parts: Sequence[Part]) -> str:
    """Nothing unless the columns are still among the parts, as their author left them."""
    kept = [each for column in columns if (each := [part for part in column if part in parts])]
    run = [part for column in kept for part in column]
    start = next((at for at in range(len(parts)) if list(parts[at : at + len(run)]) == run), None)
    if start is None or not 2 <= len(kept) <= _MOST_COLUMNS:
        return ""
    ends = accumulate((len(_pieces(column)) for column in kept), initial=len(_pieces(parts[:start])))
    return " ".join(["columns", *(f"{left + 1}-{right}" for left, right in pairwise(ends))])


def in_columns(parts: Sequence[Part], layout: str) -> list[Markup]:
    """Nothing if the Layout names no columns, or the content has become too short for them."""
    ranges = re.findall(r"\b(\d{1,3})-(\d{1,3})\b", layout) if layout.startswith("columns") else []
    if len(ranges) < 2:
        return []
    pieces = _pieces(parts)
    edges = [*(int(first) - 1 for first, _ in ranges), int(ranges[-1][1])]
    columns = [_joined(pieces[left:right]) for left, right in pairwise(edges)]
    if edges[0] < 0 or not all(columns):
        return []
    has_exhibit = not all(is_text(part) for column in columns for part in column)
    row = element("row", *(_column(column, has_exhibit) for column in columns))
    return [*stacked(_joined(pieces[: edges[0]])), row, *closing(_joined(pieces[edges[-1] :]))]


def _column(parts: list[Part], is_beside_an_exhibit: bool) -> Markup:
    first, *rest = parts
    if not all(map(is_text, parts)):
        blocks = stacked(parts)
        return element("column", *blocks) if len(blocks) > 1 else blocks[0]
    if isinstance(first, Heading):
        return element("card", readable(text_lines(rest)), title=readable(first.text), band="true")
    return aside(parts, grow=1) if is_beside_an_exhibit else element("card", readable(text_lines(parts)))


def _pieces(parts: Sequence[Part]) -> list[Part]:
    pieces: list[Part] = []
    for part in parts:
        if isinstance(part, Listing):
            pieces += (
                Listing((item,), None if part.start is None else part.start + index)
                for index, item in enumerate(part.items)
            )
        else:
            pieces.append(part)
    return pieces


def _joined(pieces: Sequence[Part]) -> list[Part]:
    parts: list[Part] = []
    for _, run in groupby(pieces, lambda piece: piece.start is None if isinstance(piece, Listing) else None):
        same = list(run)
        lists = [piece for piece in same if isinstance(piece, Listing)]
        parts += [Listing(tuple(each.items[0] for each in lists), lists[0].start)] if lists else same
    return parts
