"""Blocks in equal cells."""

import functools
import math

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent, containing
from deckwright.page.components.containers import GAP, Container, agreed, lined_up
from deckwright.page.components.declaration import Declaration
from deckwright.page.components.pen import Pen, SharedSizes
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

    def gutter(self, pen: Pen, usual: float = GAP) -> float:
        return super().gutter(pen, usual if self.has_edge else usual * 1.5)

    def _cells(self, pen: Pen, width: float) -> tuple[int, int, float]:
        """How many rows and columns there are, and a cell's width."""
        count = len(self.blocks)
        columns = int(self.columns or _USUAL_COLUMNS.get(count, 4))
        if pen.style.portrait:
            columns = min(columns, 1 if count < 4 else 2)
        return math.ceil(count / columns), columns, (width - self.gutter(pen) * (columns - 1)) / columns

    def _pens(self, pen: Pen, width: float) -> list[Pen]:
        """One for each block. All agree on sizes, and those of a row on the height of their headings too."""
        rows, columns, cell_width = self._cells(pen, width)
        cells = [(block, cell_width) for block in self.blocks]
        pen = agreed(pen._replace(stacked=rows > 1), cells)
        by_row = [
            lined_up(pen, cells[row * columns : (row + 1) * columns]).shared_sizes for row in range(rows)
        ]
        whole = functools.reduce(SharedSizes.joined, by_row)
        pens = [
            pen._replace(
                shared_sizes=whole._replace(label_height=own.label_height, heading_height=own.heading_height)
            )
            for own in by_row
        ]
        return [pens[index // columns] for index in range(len(cells))]

    def measure(self, pen: Pen, width: float) -> Extent:
        rows, _, cell_width = self._cells(pen, width)
        pens = self._pens(pen, width)
        extents = [block.extent(own, cell_width) for block, own in zip(self.blocks, pens, strict=True)]
        least, most = max(each.least for each in extents), max(each.most for each in extents)
        gaps = self.gutter(pen) * (rows - 1)
        return containing(least * rows + gaps, most * rows + gaps, extents)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        rows, columns, width = self._cells(pen, box.width)
        pens = self._pens(pen, box.width)
        gap = self.gutter(pen)
        height = (box.height - gap * (rows - 1)) / rows
        nodes: list[Node] = []
        for index, block in enumerate(self.blocks):
            row, column = divmod(index, columns)
            missing = max((row + 1) * columns - len(self.blocks), 0)
            x = box.x + (column + missing / 2) * (width + gap)
            nodes += block.place(pens[index], Box(x, box.y + row * (height + gap), width, height))
        return nodes
