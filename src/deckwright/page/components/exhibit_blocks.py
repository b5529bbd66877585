"""Charts, tables and formulas as blocks. Each is imported only by a page that has one."""

from __future__ import annotations

import functools
import math
from typing import TYPE_CHECKING

from deckwright.page.components.block import Component, Extent
from deckwright.page.components.media import visual_height
from deckwright.page.components.panels import panel, usual_fill
from deckwright.page.components.pen import FLOOR, Pen
from deckwright.page.components.vocabulary import is_flowing
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

    from deckwright.page.svg.document import Document

#: A table of no more lines than this holds a few results, and is set larger than the text around it.
_FEW_ROWS = 3


class ChartBlock(Component):
    fills = squeezes = True

    def measure(self, pen: Pen, width: float) -> Extent:
        return Extent(visual_height(pen, 240 if pen.nested else 280), math.inf)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        from deckwright.page.exhibits.chart import chart

        group = chart(self.element, pen.placed(box), pen.stage.document, pen.behind, pen.stage.rtl)
        return [group] if group else []


class TableBlock(Component):
    def __init__(self, element: Element, document: Document) -> None:
        from deckwright.page.exhibits.table import table_height

        super().__init__(element)
        self._height = functools.cache(lambda width, size: table_height(element, width, document, size))

    def _size(self, pen: Pen, width: float) -> float:
        """Type grows only while that wraps no more lines."""
        usual = pen.size("body", 0.9, ceiling=1.0)
        sizes = [pen.size("body", 0.9, ceiling) for ceiling in (1.45, 1.3, 1.2, 1.1)]
        if self.body.strip().count("\n") < _FEW_ROWS and pen.zoom > FLOOR and not pen.nested:
            sizes.insert(0, pen.size("body", 1.2, ceiling=1.1))
        limit = self._height(width, usual) / usual * 1.05
        return next((size for size in sizes if self._height(width, size) / size <= limit), usual)

    def measure(self, pen: Pen, width: float) -> Extent:
        height = self._height(width, self._size(pen, width))
        return Extent(height, height * 2.1)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        from deckwright.page.exhibits.table import table

        if pen.stage.rtl and not self.get("dir"):
            self.element.set("dir", "rtl")
        group = table(
            self.element, pen.placed(box), pen.stage.document, self._size(pen, box.width), behind=pen.behind
        )
        return [group] if group else []


class FormulaBlock(Component):
    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self.fills = self.edged = is_flowing(element)

    def _padding(self, pen: Pen) -> float:
        """A formula that the frame places has a panel, unless it is on one already or the page is full."""
        return pen.space(16) if self.edged and not pen.nested and pen.zoom >= 1 else 0.0

    def _size(self, pen: Pen, width: float) -> tuple[float, float]:
        """The size of type, grown no further than the width allows, and the formula's height at it."""
        from deckwright.page.exhibits.formula import formula_size

        size = pen.size("heading", 1.1 if pen.nested else 1.6, ceiling=1.8)
        natural, height = formula_size(self.element, pen.stage.document, size)
        fitting = max(
            min(size, size * 0.88 * width / max(natural, 1.0)), min(size, pen.size("heading", ceiling=1.0))
        )
        return fitting, height * fitting / size

    def measure(self, pen: Pen, width: float) -> Extent:
        height = self._size(pen, width)[1] + 2 * self._padding(pen)
        return Extent(height, height + pen.px(20 if pen.nested else 90) * pen.airiness)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        from deckwright.page.exhibits.formula import formula

        size, height = self._size(pen, box.width)
        ground: list[Node] = [panel(pen, box, usual_fill(pen))[0]] if self._padding(pen) else []
        box = box.inset(self._padding(pen), max(box.height - height, 0.0) / 2)
        group = formula(self.element, pen.placed(box), pen.stage.document, size, pen.ink("text"))
        return [*ground, group] if group else []
