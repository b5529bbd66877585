"""Rows, columns and grids."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.page.components.block import Component, Extent, agreed, spanning
from deckwright.page.components.pen import Pen, SharedSizes
from deckwright.page.components.vocabulary import number
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

GAP = 24
#: Text with no panel around it needs more air beside its neighbour.
_OPEN_GAP = 44


class Container(Component):
    def __init__(self, element: Element, blocks: Sequence[Component]) -> None:
        super().__init__(element)
        self.blocks = list(blocks)
        self.fills = any(block.fills for block in blocks)
        self.edged = all(block.edged for block in blocks)

    def gap(self, pen: Pen, usual: float = GAP) -> float:
        return number(self.element, "gap", pen.space(usual * (0.6 if pen.nested else 1)))


class Column(Container):
    def gap(self, pen: Pen, usual: float = GAP) -> float:
        return super().gap(pen, usual if self.edged or pen.zoom < 1 else usual * 1.25)

    def _pen(self, pen: Pen, width: float) -> Pen:
        pen = pen._replace(stacked=len(self.blocks) > 1 or pen.stacked, shared_sizes=SharedSizes())
        sizes = (block.shared_sizes(pen, width).figure_size for block in self.blocks)
        return pen._replace(shared_sizes=SharedSizes(figure_size=min(sizes, default=math.inf)))

    def _measured(self, pen: Pen, width: float) -> list[Extent]:
        return [block.extent(pen, min(block.fixed_width(pen) or width, width)) for block in self.blocks]

    def measure(self, pen: Pen, width: float) -> Extent:
        extents = self._measured(self._pen(pen, width), width)
        gaps = self.gap(pen) * max(len(extents) - 1, 0)
        least, most = sum(each.least for each in extents), sum(each.most for each in extents)
        return spanning(least + gaps, most + gaps, extents)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        pen = self._pen(pen, box.width)
        gap = self.gap(pen)
        room = box.height - gap * (len(self.blocks) - 1)
        heights = self._heights(self._measured(pen, box.width), room)
        nodes: list[Node] = []
        y = box.y
        for block, height in zip(self.blocks, heights, strict=True):
            width = min(block.fixed_width(pen) or box.width, box.width)
            nodes += block.place(pen, Box(box.x + (box.width - width) / 2, y, width, height))
            y += height + gap
        return nodes

    def _heights(self, extents: list[Extent], room: float) -> list[float]:
        """Spare room goes first to blocks that can use it, then to panels, so that edges line up."""
        weights = [block.grow for block in self.blocks]
        heights = [extent.least for extent in extents]
        highs = [extent.most for extent in extents]
        if math.inf in highs:
            # A picture or a chart makes better use of room than padding does.
            highs = [
                high if block.get("grow") or high == math.inf else low
                for block, low, high in zip(self.blocks, heights, highs, strict=True)
            ]
        heights = _levelled(heights, highs, weights, room)
        limits = [
            math.inf if block.fills and not block.get("height") else height
            for block, height in zip(self.blocks, heights, strict=True)
        ]
        return _levelled(heights, limits, weights, room)


def _levelled(lows: list[float], highs: list[float], weights: list[float], room: float) -> list[float]:
    """Heights between their bounds that fill the room, as near to the weights' proportions as they can be."""

    def at(level: float) -> list[float]:
        return [
            min(max(level * weight, low), high)
            for low, high, weight in zip(lows, highs, weights, strict=True)
        ]

    under, over = 0.0, max(room, 0.0) / min(weights, default=1.0)
    for _ in range(30):
        middle = (under + over) / 2
        under, over = (middle, over) if sum(at(middle)) <= room else (under, middle)
    return at(under)


class Row(Container):
    def gap(self, pen: Pen, usual: float = GAP) -> float:
        return super().gap(pen, usual if self.edged else _OPEN_GAP)

    def _cells(self, pen: Pen, width: float) -> tuple[Pen, list[tuple[Component, float]]]:
        fixed = [block.fixed_width(pen) for block in self.blocks]
        shares = sum(block.grow for block, own in zip(self.blocks, fixed, strict=True) if not own)
        free = width - self.gap(pen) * (len(fixed) - 1) - sum(fixed)
        cells = [
            (block, own or max(free * block.grow / shares, 1.0))
            for block, own in zip(self.blocks, fixed, strict=True)
        ]
        return agreed(pen._replace(stacked=False, shared_sizes=SharedSizes()), cells), cells

    def measure(self, pen: Pen, width: float) -> Extent:
        pen, cells = self._cells(pen, width)
        extents = [block.extent(pen, its_width) for block, its_width in cells]
        least = max((extent.least for extent in extents), default=0.0)
        excess = sum(its_width for _, its_width in cells) + self.gap(pen) * (len(cells) - 1) - width
        most = max((extent.most for extent in extents), default=0.0)
        return spanning(least, most, [*extents, Extent(0, 0, excess if excess > 0.5 else 0.0, self)])

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        pen, cells = self._cells(pen, box.width)
        extents = [block.extent(pen, width) for block, width in cells]
        # Texts share their first line, and together lie at mid height beside a panel, a picture or an icon.
        loose = [
            extent.most
            for block, extent in zip(self.blocks, extents, strict=True)
            if not (block.fills or block.squeezes)
        ]
        top = box.y + max(box.height - max(loose, default=0.0), 0.0) / 2
        nodes: list[Node] = []
        x = box.x
        for (block, width), extent in zip(cells, extents, strict=True):
            cell = Box(x, box.y, width, box.height)
            if block.get("height") or (block.squeezes and not block.fills):
                cell = cell.inset(0, max(box.height - extent.most, 0.0) / 2)
            elif not (block.fills or block.edged):
                cell = Box(x, top, width, min(extent.most, box.height))
            nodes += block.place(pen, cell)
            x += width + self.gap(pen)
        return nodes


class Grid(Container):
    def __init__(self, element: Element, blocks: Sequence[Component], portrait: bool) -> None:
        super().__init__(element, blocks)
        count = len(blocks)
        usual = max(count, 1) if count < 4 else 2 if count == 4 else 4 if count in (7, 8) or count > 9 else 3
        self.columns = int(number(element, "columns", usual))
        if portrait:
            self.columns = min(self.columns, 1 if count < 4 else 2)

    def _cell(self, pen: Pen, width: float) -> tuple[Pen, float, int]:
        rows = math.ceil(len(self.blocks) / self.columns)
        cell_width = (width - self.gap(pen) * (self.columns - 1)) / self.columns
        pen = pen._replace(stacked=rows > 1, shared_sizes=SharedSizes())
        return agreed(pen, ((block, cell_width) for block in self.blocks)), cell_width, rows

    def measure(self, pen: Pen, width: float) -> Extent:
        pen, cell_width, rows = self._cell(pen, width)
        extents = [block.extent(pen, cell_width) for block in self.blocks]
        gaps = self.gap(pen) * max(rows - 1, 0)
        least = max((extent.least for extent in extents), default=0.0)
        most = max((extent.most for extent in extents), default=0.0)
        return spanning(least * rows + gaps, most * rows + gaps, extents)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        pen, width, rows = self._cell(pen, box.width)
        gap = self.gap(pen)
        height = (box.height - gap * (rows - 1)) / max(rows, 1)
        nodes: list[Node] = []
        for index, block in enumerate(self.blocks):
            row, column = divmod(index, self.columns)
            missing = max((row + 1) * self.columns - len(self.blocks), 0)
            cell = Box(
                box.x + (column + missing / 2) * (width + gap), box.y + row * (height + gap), width, height
            )
            nodes += block.place(pen, cell)
        return nodes
