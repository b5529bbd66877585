"""Blocks in equal cells."""

import math

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent, containing
from deckwright.page.components.containers import Container
from deckwright.page.components.declaration import Declaration
from deckwright.page.components.pen import Pen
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

    def _cells(self, pen: Pen, width: float) -> tuple[int, int, float]:
        """How many rows and columns there are, and a cell's width."""
        count = len(self.blocks)
        columns = int(self.columns or _USUAL_COLUMNS.get(count, 4))
        if pen.style.portrait:
            columns = min(columns, 1 if count < 4 else 2)
        return math.ceil(count / columns), columns, (width - self.gutter(pen) * (columns - 1)) / columns

    def measure(self, pen: Pen, width: float) -> Extent:
        rows, _, cell_width = self._cells(pen, width)
        _, extents = self.lined_up(pen, [cell_width] * len(self.blocks), stacked=rows > 1)
        least, most = max(each.least for each in extents), max(each.most for each in extents)
        gaps = self.gutter(pen) * (rows - 1)
        return containing(least * rows + gaps, most * rows + gaps, extents)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        rows, columns, width = self._cells(pen, box.width)
        pen, _ = self.lined_up(pen, [width] * len(self.blocks), stacked=rows > 1)
        gap = self.gutter(pen)
        height = (box.height - gap * (rows - 1)) / rows
        nodes: list[Node] = []
        for index, block in enumerate(self.blocks):
            row, column = divmod(index, columns)
            missing = max((row + 1) * columns - len(self.blocks), 0)
            x = box.x + (column + missing / 2) * (width + gap)
            nodes += block.place(pen, Box(x, box.y + row * (height + gap), width, height))
        return nodes
