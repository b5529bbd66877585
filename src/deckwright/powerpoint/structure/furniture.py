"""Finding the bars, rules, logos and footers that a deck repeats, which belong on its layout."""

from collections import Counter
from collections.abc import Hashable, Sequence

from deckwright.powerpoint.structure.draft import FlatPage, Piece
from deckwright.scene.nodes import Node, Picture, Shape, Text

_FEWEST_PAGES = 3
#: The share of the page's height, at its top and bottom, that is header and footer.
_BAND = 0.15


def lift_furniture(drafts: Sequence[FlatPage]) -> tuple[list[Node], set[FlatPage]]:
    """The shared artwork, and the drafts that it was taken out of."""
    movable = [_movable(draft) for draft in drafts]
    counts = Counter(look for pieces in movable for look in pieces)
    enough = max(_FEWEST_PAGES, 0.5 * len(drafts))
    chosen: set[Hashable] = set()
    sharing = list(range(len(drafts)))
    for look, count in counts.most_common(64):
        having = [index for index in sharing if look in movable[index]]
        if count >= enough and len(having) >= max(enough, 0.75 * len(sharing) if chosen else 0):
            chosen.add(look)
            sharing = having
    # The layout is painted first, so a piece can go there only with everything that lies under it.
    while stuck := {
        look
        for index in sharing
        for look in chosen
        if _rests_on_others(drafts[index], movable[index][look], [movable[index][other] for other in chosen])
    }:
        chosen -= stuck
    if not chosen:
        return [], set()
    artwork = [node for look, piece in movable[sharing[0]].items() if look in chosen for node in piece.result]
    for index in sharing:
        for look in chosen:
            movable[index][look].result = []
    return artwork, {drafts[index] for index in sharing}


def _rests_on_others(draft: FlatPage, piece: Piece, lifted: list[Piece]) -> bool:
    return draft.topmost(piece.bounds.inset(0.01, 0.01), piece.order, tuple(lifted)) is not None


def _movable(draft: FlatPage) -> dict[Hashable, Piece]:
    """The pieces in the page's margins, or behind all of it, by their look."""
    width, height = draft.page.canvas
    pieces: dict[Hashable, Piece] = {}
    for piece in draft.pieces:
        x, y, wide, tall = piece.bounds
        in_band = y + tall <= _BAND * height or y >= (1 - _BAND) * height
        at_side = x + wide <= 0.04 * width or x >= 0.96 * width
        is_backdrop = wide * tall >= 0.95 * width * height and isinstance(piece.node, Shape)
        if (in_band or at_side or is_backdrop) and not (
            piece.scope and (piece.scope.link or piece.scope.shadow)
        ):
            look = _look(piece, y > height / 2)
            if look is not None:
                pieces.setdefault((draft.page.canvas, look), piece)
    return pieces


def _look(piece: Piece, is_low: bool) -> Hashable:
    if len(piece.result) != 1:
        return None
    node = piece.result[0]
    common = node.transform, node.shadow, node.link
    if isinstance(node, Shape) and not (node.text or node.starts_on or node.ends_on):
        return common, type(node.geometry).__name__, node.geometry, node.fill, node.stroke
    if isinstance(node, Picture):
        return common, node.geometry, node.extent, node.opacity, node.bitmap.data
    # Words at the top of a page may be its title, and are left to it.
    if isinstance(node, Text) and is_low and not node.placeholder:
        return common, node.frame, tuple(node.paragraphs)
    return None
