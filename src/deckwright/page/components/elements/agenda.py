"""The parts of a talk, of which one may be the current."""

from deckwright.page.components import attributes
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.elements.list import PointList
from deckwright.page.components.items import SeriesItem
from deckwright.page.components.panels import panel, panel_fill
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import numeral, paragraph
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node
from deckwright.scene.text import Paragraph


class Agenda(PointList):
    declaration = Declaration(
        "agenda",
        "structure",
        holds="2-10 `d:item`",
        example='<d:agenda current="2"><d:item title="Results"/><d:item title="Decisions"/></d:agenda>',
        layouts=[PageLayout("agenda", "目录", "`d:agenda`")],
        children=(SeriesItem,),
        without=["numbered"],
    )
    current = attributes.number(1, 100, 0.0)

    padding = 14.0
    gutter = 24.0
    longest_column = 5

    def ground(self, pen: Pen, area: Box, row: int) -> list[Node]:
        return [panel(pen, area.inset(0, min(pen.space(8), area.height * 0.07)), panel_fill(pen))]

    def _is_dimmed(self, item: SeriesItem) -> bool:
        current = int(self.current)
        return 0 < current <= len(self.items) and self.items[current - 1] is not item

    def marker_size(self, pen: Pen) -> tuple[float, float]:
        size = pen.size("heading", 1.35)
        characters = max(2, *(len(item.label) for item in self.items))
        return size * (1.1 + 0.66 * characters), size * 1.25

    def marker(self, pen: Pen, index: int, box: Box) -> list[Node]:
        item = self.items[index]
        ink = "neutral" if self._is_dimmed(item) else item.accent
        label = numeral(pen, item.label or f"{index + 1:02}", pen.size("heading", 1.35), ink, "end")
        return [pen.text([label], box.inset(pen.px(4), 0), "middle")]

    def heading(self, pen: Pen, item: SeriesItem, width: float) -> list[Paragraph]:
        dimmed = self._is_dimmed(item)
        bold = not dimmed and (pen.styling.titles == "bold" or bool(self.current))
        run = pen.run(pen.size("heading"), "muted" if dimmed else "text", "heading", bold)
        return [paragraph(pen, item.title, run)] if item.title else []
