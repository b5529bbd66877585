"""What lists, agendas, processes and timelines share: a series of items."""

from deckwright.findings import Finding
from deckwright.page.components import attributes
from deckwright.page.components.block import Component
from deckwright.page.components.declaration import CheckedElement, Declaration, Declared
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.prose import heading_line, joined, lines_of, prose
from deckwright.scene.text import Paragraph


class SeriesItem(Declared):
    declaration = Declaration("item", "structure", holds="Markdown")
    title = attributes.text()
    icon = attributes.text()
    label = attributes.text()
    color = attributes.color()

    def __init__(self, source: CheckedElement, series_color: str) -> None:
        super().__init__(source)
        self.accent = self.color or series_color

    def heading(self, pen: Pen, width: float, align: str = "start", ink: str = "text") -> list[Paragraph]:
        return heading_line(pen, self.title, pen.size("body" if pen.nested else "heading"), ink, align)

    def detail(
        self, pen: Pen, width: float, align: str = "start", ink: str = "muted", factor: float = 1.0
    ) -> list[Paragraph]:
        size = pen.size("body")
        return prose(pen, self.body, pen.run(size, ink if self.title else "text"), self.accent, align)

    def paragraphs(self, pen: Pen, width: float, align: str = "start") -> list[Paragraph]:
        gap = pen.space(7) * pen.airiness
        return joined((0, self.heading(pen, width, align)), (gap, self.detail(pen, width, align)))


class ItemSeries(Component):
    color = attributes.color("primary")

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        # Bare lines are the short way to write items that have only a title.
        bare = [
            CheckedElement(source.element, "item", SeriesItem, {"title": line.text})
            for line in lines_of(self.body)
        ]
        self.items = [SeriesItem(item, self.color) for item in (*source.children, *bare)]

    def fault(self) -> Finding | None:
        return None if self.items else Finding.of("component.invalid/no-items", name=self.source.name)

    def runs_down(self, pen: Pen, width: float) -> bool:
        return width < pen.px(640) or width / len(self.items) < pen.px(280 if pen.style.portrait else 135)
