"""Choosing the size of type at which a block suits its room, and saying so when none does."""

import math

from deckwright.page.components.block import Component, Extent
from deckwright.page.components.containers import Container
from deckwright.page.components.pen import FLOOR, Pen
from deckwright.page.components.vocabulary import component_name
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

_LARGER = (1.1, 1.2, 1.3, 1.5, 1.8)
_SMALLER = (0.9, 0.8, FLOOR)
#: Type grows only while this share of the room would hold it.
_COMFORTABLE = 0.88
#: Panels whose type has stopped growing stretch towards this share of the room.
_LEAST_FILLED = 0.78


def fitted(block: Component, pen: Pen, box: Box, may_grow: bool) -> tuple[Pen, Extent]:
    def at(zoom: float) -> tuple[Pen, Extent]:
        zoomed = pen._replace(zoom=zoom)
        return zoomed, block.extent(zoomed, box.width)

    def fits(extent: Extent, share: float = 1.0) -> bool:
        return extent.least <= box.height * share + 0.5 and not extent.excess

    best = at(1.0)
    for zoom in _LARGER if may_grow and fits(best[1], _COMFORTABLE) else ():
        larger = at(zoom)
        if not fits(larger[1], _COMFORTABLE):
            break
        best = larger
    for zoom in _SMALLER:
        if fits(best[1]):
            break
        best = at(zoom)
    if not fits(best[1]):
        _report(block, *best, box)
    return best


def fill(block: Component, pen: Pen, box: Box) -> list[Node]:
    """Draws a page's content in the room under its title. What is left over goes mostly below."""
    pen, extent = fitted(block, pen, box, may_grow=True)
    height = max(min(extent.most, box.height), extent.least)
    if block.edged and pen.zoom == _LARGER[-1]:
        height = max(height, min(box.height * _LEAST_FILLED, height * 1.25))
    # Nearly full looks like a mistake; full looks meant.
    if block.fills and box.height * 0.9 < height < box.height:
        height = box.height
    top = box.y + max(box.height - height, 0.0) * 0.42
    return block.place(pen, Box(box.x, top, box.width, height))


def _report(block: Component, pen: Pen, extent: Extent, box: Box) -> None:
    document = pen.stage.document
    if extent.excess:
        culprit = (extent.culprit or block).element
        message = (
            f"at the smallest type, d:{component_name(culprit)} is {math.ceil(extent.excess)} px too narrow"
        )
        hint = "use shorter words, put fewer blocks side by side, or give it more width"
        document.report("component.overflow", message, hint, culprit)
    if extent.least > box.height + 0.5:
        message = (
            f"at the smallest type, the content is {extent.least:.0f} px tall in {box.height:.0f} px of room"
        )
        share = math.ceil(100 * (1 - box.height / extent.least) / 5) * 5
        hint = f"cut about {share}% of its lines, drop a block, or split the page"
        first = block.blocks[0] if isinstance(block, Container) else block
        document.report("component.overflow", message, hint, first.element)
