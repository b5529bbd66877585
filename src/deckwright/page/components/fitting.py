"""Suiting a block to its room: with more air, or at worst in smaller type, or saying that it cannot fit."""

import math

from deckwright.findings import Finding
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.containers import Container
from deckwright.page.components.elements.column import Column, column_of
from deckwright.page.components.pen import FLOOR, Pen
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

_SMALLER = (0.9, 0.8, FLOOR)
_MOST_ABOVE_THE_FOOT = 72


def fitted(block: Component, pen: Pen, box: Box, may_grow: bool) -> tuple[Pen, Extent]:
    """With `may_grow`, a block that has room to spare takes its open form."""

    def measured(pen: Pen) -> tuple[Pen, Extent]:
        return pen, block.extent(pen, box.width)

    def fits(extent: Extent) -> bool:
        return extent.least <= box.height + 0.5 and not extent.excess

    best = measured(pen)
    # A picture or a chart makes better use of room than air does.
    if may_grow and fits(best[1]) and best[1].most < math.inf:
        roomy = measured(pen._replace(roomy=True))
        best = roomy if fits(roomy[1]) else best
    for zoom in _SMALLER:
        if fits(best[1]):
            break
        best = measured(pen._replace(zoom=zoom))
    if not fits(best[1]):
        _report(block, *best, box)
    return best


def fill(column: Column, pen: Pen, box: Box) -> list[Node]:
    """Draws a page's content in the room under its title. A takeaway keeps to the foot, unless that strands it."""
    pen, extent = fitted(column, pen, box, may_grow=True)
    *others, last = column.blocks
    if not (others and last.keeps_to_foot and not last.width and extent.most < box.height):
        return column.place(pen, _taken(column, pen, box))
    main, stacked = column_of(others, pen.style), pen._replace(stacked=True)
    height, gap = last.extent(pen, box.width).least, column.gutter(pen)
    above = _taken(main, stacked, box._replace(height=box.height - height - gap))
    foot = box._replace(y=box.bottom - height, height=height)
    if foot.y - above.bottom > gap + pen.px(_MOST_ABOVE_THE_FOOT):
        foot = foot._replace(y=above.bottom + gap + pen.px(_MOST_ABOVE_THE_FOOT) / 2)
    return main.place(stacked, above) + last.place(pen, foot)


def _taken(block: Component, pen: Pen, box: Box) -> Box:
    """The part of the room that the block takes: all of it if nearly, since nearly full looks like a mistake."""
    extent = block.extent(pen, box.width)
    height = max(min(extent.most, box.height), extent.least)
    if block.fills_height and box.height * (0.86 if block.hugs_text else 0.78) < height < box.height:
        height = box.height
    spare = max(box.height - height, 0.0)
    # Pages that are about full all start on one line. Others lie a little above the middle.
    return Box(box.x, box.y + (spare * 0.4 if spare > pen.px(48) else 0.0), box.width, height)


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
