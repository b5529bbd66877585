"""Suiting a block to its room: with more air, or at worst in smaller type, or saying that it cannot fit."""

import math
from collections.abc import Iterator

from deckwright.findings import Finding, Phrase
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.containers import Container
from deckwright.page.components.elements.column import Column, column_of
from deckwright.page.components.pen import FLOOR, Pen
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

_SMALLER = (0.9, 0.8, FLOOR)
_MOST_ABOVE_THE_FOOT = 72
#: About how much of a block is padding, a header or a heading.
_PADDING = 140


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
        finding = Finding.of("component.overflow/tall", height=round(extent.least), room=round(box.height))
        first = block.blocks[0] if isinstance(block, Container) else block
        report(finding.advising(_way_to_lower(block, pen, extent.least, box)), first.source.element)


def _way_to_lower(block: Component, pen: Pen, height: float, box: Box) -> Phrase:
    """Only lines can be cut: a stated height, a picture, a chart and the padding stay as they are."""
    lack = height - box.height
    if 0 < block.height < height:
        # A share, since the drawing around the block may scale what it states.
        return Phrase.of("component.heighten", share=math.ceil(100 * (height / block.height - 1)))
    blocks = block.blocks if isinstance(block, Column) else [block]
    if stated := next((each for each in _within(blocks) if each.height > lack), None):
        return Phrase.of("component.free-height", name=stated.source.name)
    pen = pen._replace(stacked=len(blocks) > 1)
    lines = {
        each: spare
        for each in blocks
        if each.has_lines() and (spare := each.extent(pen, box.width).least - pen.space(_PADDING)) > 0
    }
    if lack >= sum(lines.values()):
        key = "component.split" if len(list(_within(blocks))) > 1 else "component.more-room"
        return Phrase.of(key, lack=math.ceil(lack))
    share = min(math.ceil(20 * lack / sum(lines.values())) * 5 + 5, 95)
    names = tuple(dict.fromkeys(f"d:{each.source.name}" for each in lines))
    return Phrase.of("component.cut-lines", share=share, names=names)


def _within(blocks: list[Component]) -> Iterator[Component]:
    for block in blocks:
        yield block
        if isinstance(block, Container):
            yield from _within(block.blocks)
