"""What lists, agendas, processes and timelines share: a series of items."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from deckwright.page.components.block import Component
from deckwright.page.components.panels import HEADING_EMS, PANEL_TEXT, TEXT_EMS
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import heading_run, joined, lines_of, paragraph, prose
from deckwright.page.components.vocabulary import body_of, parts
from deckwright.scene.baseline import CLOSE_SPACING
from deckwright.scene.text import Paragraph

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


class SeriesItem(NamedTuple):
    element: Element
    title: str
    body: str
    icon: str
    label: str
    accent: str

    def heading(self, pen: Pen, width: float, align: str = "start", ink: str = "text") -> list[Paragraph]:
        run = heading_run(pen, pen.size_within("heading", 0.95, width, HEADING_EMS), ink)
        return [paragraph(pen, self.title, run, align, CLOSE_SPACING)] if self.title else []

    def detail(
        self, pen: Pen, width: float, align: str = "start", ink: str = "muted", factor: float = PANEL_TEXT
    ) -> list[Paragraph]:
        run = pen.run(
            pen.size_within("body", PANEL_TEXT if self.title else factor, width, TEXT_EMS),
            ink if self.title else "text",
        )
        return prose(pen, self.body, run, self.accent, align)

    def paragraphs(self, pen: Pen, width: float, align: str = "start") -> list[Paragraph]:
        gap = pen.space(7) * pen.airiness
        return joined((0, self.heading(pen, width, align)), (gap, self.detail(pen, width, align)))


class ItemSeries(Component):
    def __init__(self, element: Element) -> None:
        super().__init__(element)
        accent = self.get("color", "primary")
        self.items = [
            SeriesItem(
                item,
                item.get("title", ""),
                body_of(item),
                item.get("icon", ""),
                item.get("label", ""),
                item.get("color", accent),
            )
            for item in parts(element, "item")
        ]
        # Bare lines are the short way to write items that have only a title.
        self.items += [SeriesItem(element, line.text, "", "", "", accent) for line in lines_of(self.body)]

    def runs_down(self, pen: Pen, width: float) -> bool:
        return width < pen.px(640) or width / len(self.items) < pen.px(280 if pen.stage.portrait else 135)
