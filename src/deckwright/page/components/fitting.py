"""Choosing the size of type at which a block suits its room, and saying so when none does."""

import math

from deckwright.findings import Finding
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.containers import Container
from deckwright.page.components.pen import FLOOR, Pen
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
    if may_grow and fits(best[1], _COMFORTABLE):
        for zoom in _LARGER:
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
    if block.has_edge and pen.zoom == _LARGER[-1]:
        height = max(height, min(box.height * _LEAST_FILLED, height * 1.25))
    # Nearly full looks like a mistake; full looks meant.
    if block.fills_height and box.height * 0.9 < height < box.height:
        height = box.height
    top = box.y + max(box.height - height, 0.0) * 0.42
    return block.place(pen, Box(box.x, top, box.width, height))


def _report(block: Component, pen: Pen, extent: Extent, box: Box) -> None:
    report = pen.style.document.report_finding
    if extent.excess:
        culprit = (extent.culprit or block).source
        finding = Finding.of("component.overflow/narrow", name=culprit.name, lack=math.ceil(extent.excess))
        report(finding, culprit.element)
    if extent.least > box.height + 0.5:
        share = math.ceil(100 * (1 - box.height / extent.least) / 5) * 5
        finding = Finding.of(
            "component.overflow/tall", height=round(extent.least), room=round(box.height), share=share
        )
        first = block.blocks[0] if isinstance(block, Container) else block
        report(finding, first.source.element)
