"""The parts of a talk, each linked to its first slide. One of them may be the current."""

from deckwright.findings import Finding
from deckwright.page.components import attributes
from deckwright.page.components.declaration import CheckedElement, Declaration, PageLayout
from deckwright.page.components.elements.list import PointList
from deckwright.page.components.items import SeriesItem
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.prose import paragraph
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node
from deckwright.scene.page import Section
from deckwright.scene.text import Paragraph
from deckwright.text.markdown.plain import comparable


class Agenda(PointList):
    declaration = Declaration(
        "agenda",
        "structure",
        holds="nothing, to list the plan's sections; or 2-10 `d:item`",
        example='<d:agenda current="2"><d:item title="Results"/><d:item title="Decisions"/></d:agenda>',
        layouts=[PageLayout("agenda", "目录", "`<d:agenda/>`")],
        children=(SeriesItem,),
        without=["numbered"],
    )
    current = attributes.number(1, 100, 0.0)
    #: The plan says which entries there are. An item only adds its detail to the section of the same title.
    follow = attributes.switch()

    longest_column = 5

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        sections, number = style.document.setting.sections, style.document.setting.number
        self._current = int(self.current)
        if sections and (self.follow or not self.items):
            self.items = [self._entry(section) for section in sections]
            self._starts = [section.start for section in sections]
            # An agenda that comes back later in the deck points to the section that is next, or that it is in.
            if not self._current and number >= sections[0].start:
                self._current = sum(start <= number + 1 for start in self._starts)
        else:
            starts = {comparable(section.title): section.start for section in reversed(sections)}
            self._starts = [starts.get(comparable(item.title), 0) for item in self.items]

    def _entry(self, section: Section) -> SeriesItem:
        typed = (item for item in self.items if comparable(item.title) == comparable(section.title))
        own = CheckedElement(
            self.source.element, "item", SeriesItem, {"title": section.title}, section.summary
        )
        return next(typed, SeriesItem(own, self.color))

    def fault(self) -> Finding | None:
        return None if self.items else Finding.of("component.invalid/no-sections")

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        entries = super().draw(pen, box)
        # The list draws each item as one node.
        for entry, start in zip(entries, self._starts, strict=False):
            entry.link = f"#slide-{start}" if start else None
        return entries

    def _is_dimmed(self, item: SeriesItem) -> bool:
        return 0 < self._current <= len(self.items) and self.items[self._current - 1] is not item

    def number(self, pen: Pen, index: int) -> str:
        label = self.items[index].label
        return label if label and self.has_open_numerals(pen) else super().number(pen, index)

    def has_open_numerals(self, pen: Pen) -> bool:
        """A label such as a time of day is too long for a badge."""
        return any(item.label for item in self.items) or super().has_open_numerals(pen)

    def number_ink(self, pen: Pen, item: SeriesItem) -> str:
        return "neutral" if self._is_dimmed(item) else super().number_ink(pen, item)

    def item_heading(self, pen: Pen, item: SeriesItem, width: float) -> list[Paragraph]:
        dimmed = self._is_dimmed(item)
        bold = not dimmed and (pen.styling.headings == "bold" or bool(self._current))
        run = pen.run(pen.size("heading"), "muted" if dimmed else "text", "heading", bold)
        return [paragraph(pen, item.title, run)] if item.title else []
