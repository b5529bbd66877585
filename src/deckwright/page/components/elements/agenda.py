"""The parts of a talk, of which one may be the current."""

from deckwright.page.components import attributes
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.elements.list import PointList
from deckwright.page.components.items import SeriesItem
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import paragraph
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

    longest_column = 5

    def _is_dimmed(self, item: SeriesItem) -> bool:
        current = int(self.current)
        return 0 < current <= len(self.items) and self.items[current - 1] is not item

    def number(self, pen: Pen, index: int) -> str:
        label = self.items[index].label
        return label if label and self.has_open_numerals(pen) else super().number(pen, index)

    def has_open_numerals(self, pen: Pen) -> bool:
        """A label such as a time of day is too long for a badge."""
        return any(item.label for item in self.items) or super().has_open_numerals(pen)

    def number_ink(self, pen: Pen, item: SeriesItem) -> str:
        return "neutral" if self._is_dimmed(item) else super().number_ink(pen, item)

    def heading(self, pen: Pen, item: SeriesItem, width: float) -> list[Paragraph]:
        dimmed = self._is_dimmed(item)
        bold = not dimmed and (pen.styling.headings == "bold" or bool(self.current))
        run = pen.run(pen.size("heading"), "muted" if dimmed else "text", "heading", bold)
        return [paragraph(pen, item.title, run)] if item.title else []
