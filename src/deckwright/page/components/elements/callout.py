"""The takeaway of a page, in a tinted strip."""

from deckwright.page.components.block import Extent
from deckwright.page.components.declaration import Declaration
from deckwright.page.components.panels import PANEL_TEXT
from deckwright.page.components.pen import Pen, SharedSizes
from deckwright.page.components.prose import joined, line_count, paragraph, prose
from deckwright.page.components.text_panel import TextPanel
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph


class Callout(TextPanel):
    declaration = Declaration(
        "callout",
        "words",
        holds="the takeaway, in a line or two",
        example='<d:callout icon="bulb">Growth no longer depends on one market.</d:callout>',
        without=["label"],
    )

    fills_height = False
    padding = (28.0, 19.0)
    icon_size = 28.0
    banners = False
    icon_ceiling = 1.15

    def fill_color(self, pen: Pen) -> Color | None:
        return super().fill_color(pen) if self.fill else pen.tint_color(self.color).faded(0.1)

    def ground(self, pen: Pen, box: Box) -> tuple[Shape, list[Node]]:
        radius = pen.px(min(pen.styling.radius, 12))
        edge = pen.rect(box._replace(width=pen.px(4)), pen.tint_color(self.color))
        return pen.rect(box, self.fill_color(pen), radius), [] if radius > pen.px(4) or self.fill else [edge]

    def icon_beside(self, pen: Pen, width: float) -> bool:
        return self.align != "center"

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        return []

    def text(self, pen: Pen, width: float) -> list[Paragraph]:
        size = pen.size("body", PANEL_TEXT, ceiling=1.25)
        text = prose(pen, self.body, pen.run(size), self.color, self.align)
        if not self.title:
            return text
        title = paragraph(pen, self.title, pen.run(size, self.color, bold=True), self.align)
        if len(text) == 1 and not text[0].bullet:
            run_in = text[0]._replace(runs=(*title.runs, pen.run(size)._replace(text="   "), *text[0].runs))
            # The title runs into the text only where that saves a line.
            if line_count(run_in, width) <= line_count(text[0], width):
                return [run_in]
        return joined((0, [title]), (size * 0.2, text))

    def sizes_to_share(self, pen: Pen, width: float) -> SharedSizes:
        return SharedSizes()

    def measure(self, pen: Pen, width: float) -> Extent:
        extent = super().measure(pen, width)
        return extent._replace(most=extent.least + pen.px(8))

    def icon_nodes(self, pen: Pen, box: Box, text_height: float) -> list[Node]:
        if self.align != "center":
            box = box._replace(y=box.y + (text_height - box.height) / 2)
        return pen.icon(self.icon, box, pen.mark_color(self.color), self.source)
