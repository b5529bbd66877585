"""Blocks side by side."""

from deckwright.page.components.block import Component, Extent, containing, with_shared_sizes
from deckwright.page.components.containers import GAP, Container
from deckwright.page.components.declaration import CheckedElement, Declaration
from deckwright.page.components.elements.column import Column
from deckwright.page.components.elements.grid import Grid
from deckwright.page.components.elements.icon import Icon
from deckwright.page.components.elements.shape import LabelledShape
from deckwright.page.components.pen import PageStyle, Pen, SharedSizes
from deckwright.page.components.text_panel import TextPanel
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

#: Text with no panel around it needs more air beside its neighbour.
_OPEN_GAP = 44


class Row(Container):
    declaration = Declaration(
        "row",
        "containers",
        holds="blocks; it stacks on a portrait canvas",
        example='<d:row><d:text grow="2">The finding</d:text><d:card>What follows</d:card></d:row>',
        children=(Component,),
    )

    @classmethod
    def build(cls, source: CheckedElement, style: PageStyle) -> Component:
        """A page that is not wide turns a row into a grid or a column, unless what it holds is small."""
        row = cls(source, style)
        blocks, canvas = row.blocks, style.document.canvas
        only_cards = all(isinstance(block, TextPanel) for block in blocks)
        if canvas.width <= canvas.height and len(blocks) > 3 and only_cards:
            grid = Grid(source, style, blocks)
            grid.across = 2
            return grid
        only_shapes = all(isinstance(block, LabelledShape) for block in blocks)
        if not style.portrait or only_shapes or any(isinstance(block, Icon) for block in blocks):
            return row
        for block in blocks:
            block.width = 0.0
        return Column(source, style, blocks)

    def gutter(self, pen: Pen, usual: float = GAP) -> float:
        return super().gutter(pen, usual if self.has_edge else _OPEN_GAP)

    def _cells(self, pen: Pen, width: float) -> tuple[Pen, list[tuple[Component, float]]]:
        fixed = [block.fixed_width(pen) for block in self.blocks]
        shares = sum(block.grow for block, own in zip(self.blocks, fixed, strict=True) if not own)
        free = width - self.gutter(pen) * (len(fixed) - 1) - sum(fixed)
        cells = [
            (block, own or max(free * block.grow / shares, 1.0))
            for block, own in zip(self.blocks, fixed, strict=True)
        ]
        return with_shared_sizes(pen._replace(stacked=False, shared_sizes=SharedSizes()), cells), cells

    def measure(self, pen: Pen, width: float) -> Extent:
        pen, cells = self._cells(pen, width)
        extents = [block.extent(pen, its_width) for block, its_width in cells]
        least = max((extent.least for extent in extents), default=0.0)
        excess = sum(its_width for _, its_width in cells) + self.gutter(pen) * (len(cells) - 1) - width
        most = max((extent.most for extent in extents), default=0.0)
        return containing(least, most, [*extents, Extent(0, 0, excess if excess > 0.5 else 0.0, self)])

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        pen, cells = self._cells(pen, box.width)
        extents = [block.extent(pen, width) for block, width in cells]
        # Texts share their first line, and together lie at mid height beside a panel, a picture or an icon.
        loose = [
            extent.most
            for block, extent in zip(self.blocks, extents, strict=True)
            if not (block.fills_height or block.is_scalable)
        ]
        top = box.y + max(box.height - max(loose, default=0.0), 0.0) / 2
        nodes: list[Node] = []
        x = box.x
        for (block, width), extent in zip(cells, extents, strict=True):
            cell = Box(x, box.y, width, box.height)
            if block.height or (block.is_scalable and not block.fills_height):
                cell = cell.inset(0, max(box.height - extent.most, 0.0) / 2)
            elif not (block.fills_height or block.has_edge):
                cell = Box(x, top, width, min(extent.most, box.height))
            nodes += block.place(pen, cell)
            x += width + self.gutter(pen)
        return nodes
