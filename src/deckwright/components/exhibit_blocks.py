"""Charts, tables and formulas as blocks. Each is imported only by a page that has one."""

import math

from deckwright.components.block import Block, Extent
from deckwright.components.media import visual_height
from deckwright.components.pen import Pen
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node


class ChartBlock(Block):
    fills = squeezes = True

    def measure(self, pen: Pen, width: float) -> Extent:
        return Extent(visual_height(pen, 240 if pen.nested else 280), math.inf)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        from deckwright.exhibits.chart import chart

        group = chart(self.element, pen.placed(box), pen.stage.document, behind=pen.behind)
        return [group] if group else []


class TableBlock(Block):
    def _size(self, pen: Pen) -> float:
        return pen.size("body", 0.9)

    def measure(self, pen: Pen, width: float) -> Extent:
        from deckwright.exhibits.table import table_height

        height = table_height(self.element, width, pen.stage.document, self._size(pen))
        return Extent(height, height * 1.6)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        from deckwright.exhibits.table import table

        if pen.stage.rtl and not self.get("dir"):
            self.element.set("dir", "rtl")
        group = table(self.element, pen.placed(box), pen.stage.document, self._size(pen), behind=pen.behind)
        return [group] if group else []


class FormulaBlock(Block):
    def _size(self, pen: Pen) -> float:
        return pen.size("heading", 1.1 if pen.nested else 1.6)

    def measure(self, pen: Pen, width: float) -> Extent:
        from deckwright.exhibits.formula import formula_size

        height = formula_size(self.element, pen.stage.document, self._size(pen))[1]
        return Extent(height, height + pen.px(20 if pen.nested else 70))

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        from deckwright.exhibits.formula import formula

        box = box.inset(0, max(box.height - self.extent(pen, box.width).least, 0.0) / 2)
        group = formula(self.element, pen.placed(box), pen.stage.document, self._size(pen), pen.ink("text"))
        return [group] if group else []
