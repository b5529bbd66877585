"""A card whose heading lies in a solid band."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.page.components.block import Component, Extent, grouped, spanning
from deckwright.page.components.cards import Card
from deckwright.page.components.panels import HEADING_EMS, panel
from deckwright.page.components.pen import Pen, SharedSizes, square
from deckwright.page.components.prose import eyebrow, heading_run, height_of, joined, paragraph, word_excess
from deckwright.scene.baseline import CLOSE_SPACING
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.text import Paragraph

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


class _UnderBand(Card):
    share_above = 0.4
    text_factor = 1.0

    def get(self, attribute: str, default: str = "") -> str:
        return default if attribute in ("title", "icon", "label", "id") else super().get(attribute, default)

    def ground(self, pen: Pen, box: Box) -> tuple[Shape, list[Node]]:
        return panel(pen, box, self.fill(pen))


class BandedCard(Component):
    fills = edged = True

    def __init__(self, element: Element, inner: Component | None) -> None:
        super().__init__(element)
        self.under = _UnderBand(element, inner)

    def _head(self, pen: Pen, width: float) -> tuple[list[Paragraph], Box, float]:
        """The band's text, where that lies in the band, and the side of its icon."""
        pen, align = pen.on(pen.mark(self.under.accent)), self.under.align
        across = self.under.margins(pen, width)[0]
        size = pen.size_within("heading", 1.0, width - 2 * across, HEADING_EMS)
        icon = size * 1.3 if self.get("icon") else 0.0
        label = eyebrow(pen, self.get("label"), pen.size("caption", ceiling=1.1), "background", align)
        title = paragraph(pen, self.get("title"), heading_run(pen, size, "background"), align, CLOSE_SPACING)
        head = joined((0, [label] * bool(label.text)), (size * 0.2, [title] * bool(title.text)))
        room = max(width - 2 * across - icon * 1.4, 1.0)
        height = max(height_of(head, room), icon) + 2 * pen.px(12) * pen.airiness
        return head, Box(across + icon * 1.4, 0, room, max(height, pen.shared_sizes.band_height)), icon

    def _seam(self, pen: Pen) -> float:
        return pen.px(6 if pen.stage.design.radius else 0)

    def shared_sizes(self, pen: Pen, width: float) -> SharedSizes:
        return self.under.shared_sizes(pen, width)._replace(band_height=self._head(pen, width)[1].height)

    def measure(self, pen: Pen, width: float) -> Extent:
        head, frame, _ = self._head(pen, width)
        under, above = self.under.measure(pen, width), frame.height + self._seam(pen)
        own = Extent(0, 0, word_excess(head, frame.width), self)
        return spanning(above + under.least, above + under.most, [own, under])

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        head, frame, icon = self._head(pen, box.width)
        fill = pen.mark(self.under.accent)
        if not self.under.inner:
            needed = frame.height + max(pen.shared_sizes.card_height, self.under.plan(pen, box.width).height)
            frame = frame._replace(
                height=frame.height + min(max(box.height - needed, 0.0) * 0.25, pen.px(32))
            )
        band = pen.rect(box._replace(height=frame.height), fill, pen.px(pen.stage.design.radius))
        frame = frame._replace(x=box.x + frame.x, y=box.y)
        band.text = pen.text(head, frame, "middle") if head else None
        nodes: list[Node] = [band]
        if icon:
            place = square(frame.x - icon * 1.4, frame.center[1] - icon / 2, icon)
            nodes += pen.icon(self.get("icon"), place, pen.on(fill).ink("background"), self.element)
        top = frame.bottom + self._seam(pen)
        card, *inner = self.under.place(pen, box._replace(y=top, height=box.bottom - top))
        return [*grouped(f"Card {self.get('title')}".strip(), [*nodes, card]), *inner]
