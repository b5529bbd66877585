"""Blocks in equal cells."""

import math

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent, containing, with_shared_sizes
from deckwright.page.components.containers import Container
from deckwright.page.components.declaration import CheckedElement, Declaration
from deckwright.page.components.pen import PageStyle, Pen, SharedSizes
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

#: How many columns suit so many blocks. Any more blocks take four.
_USUAL_COLUMNS = {1: 1, 2: 2, 3: 3, 4: 2, 5: 3, 6: 3, 9: 3}


class Grid(Container):
    declaration = Declaration(
        "grid",
        "containers",
        holds="blocks, in equal cells",
        example='<d:grid columns="2"><d:card>North</d:card><d:card>South</d:card><d:card>West</d:card></d:grid>',
        children=(Component,),
    )
    columns = attributes.number(1, 12, None)

    def __init__(
        self, source: CheckedElement, style: PageStyle, blocks: list[Component] | None = None
    ) -> None:
        super().__init__(source, style, blocks)
        count = len(self.blocks)
        self.across = int(self.columns or _USUAL_COLUMNS.get(count, 4))
        if style.portrait:
            self.across = min(self.across, 1 if count < 4 else 2)

    def _cell(self, pen: Pen, width: float) -> tuple[Pen, float, int]:
        rows = math.ceil(len(self.blocks) / self.across)
        cell_width = (width - self.gutter(pen) * (self.across - 1)) / self.across
        pen = pen._replace(stacked=rows > 1, shared_sizes=SharedSizes())
        return with_shared_sizes(pen, ((block, cell_width) for block in self.blocks)), cell_width, rows

    def measure(self, pen: Pen, width: float) -> Extent:
        pen, cell_width, rows = self._cell(pen, width)
        extents = [block.extent(pen, cell_width) for block in self.blocks]
        gaps = self.gutter(pen) * max(rows - 1, 0)
        least = max((extent.least for extent in extents), default=0.0)
        most = max((extent.most for extent in extents), default=0.0)
        return containing(least * rows + gaps, most * rows + gaps, extents)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        pen, width, rows = self._cell(pen, box.width)
        gap = self.gutter(pen)
        height = (box.height - gap * (rows - 1)) / max(rows, 1)
        nodes: list[Node] = []
        for index, block in enumerate(self.blocks):
            row, column = divmod(index, self.across)
            missing = max((row + 1) * self.across - len(self.blocks), 0)
            cell = Box(
                box.x + (column + missing / 2) * (width + gap), box.y + row * (height + gap), width, height
            )
            nodes += block.place(pen, cell)
        return nodes
