"""The takeaway of a page, set quietly apart."""

from deckwright.page.components.block import Extent
from deckwright.page.components.declaration import CheckedElement, Declaration
from deckwright.page.components.panels import panel, rule_above, wash
from deckwright.page.components.pen import PageStyle, Pen, SharedSizes
from deckwright.page.components.prose import joined, paragraph, prose
from deckwright.page.components.text_panel import TextPanel
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph

#: In a callout this wide, the title runs into the text.
_RUN_IN_EMS = 36


class Callout(TextPanel):
    declaration = Declaration(
        "callout",
        "words",
        holds="the takeaway, in a line or two",
        example='<d:callout icon="bulb">Growth no longer depends on one market.</d:callout>',
        without=["label"],
    )

    fills_height = hugs_text = False
    keeps_to_foot = True

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self.look = "" if self.fill else style.theme.styling.callout
        # A bar belongs at the start of the text.
        self.look = "ruled" if self.look == "edged" and self.align != "start" else self.look
        self.has_edge = self.look not in ("ruled", "edged") and self.fill != "none"

    def fill_color(self, pen: Pen) -> Color | None:
        if self.look == "tinted":
            return wash(pen, 0.08, pen.tint_color(self.color))
        return pen.mark_color(self.color) if self.look == "solid" else super().fill_color(pen)

    def margins(self, pen: Pen, width: float) -> tuple[float, float]:
        across, down = {"ruled": (0, 16), "edged": (20, 0)}.get(self.look, (24, 15))
        return pen.px(across) * pen.zoom, pen.px(down) * pen.zoom

    def ground(self, pen: Pen, box: Box) -> tuple[Shape, list[Node]]:
        shape = panel(pen, box, self.fill_color(pen))
        if self.look == "edged":
            return shape, [pen.rect(box._replace(width=pen.px(3)), pen.tint_color(self.color))]
        return shape, [rule_above(pen, box, pen.hairline(0.3))] if self.look == "ruled" else []

    def icon_side(self, pen: Pen) -> float:
        return pen.size("body") * 1.3

    def icon_beside(self, pen: Pen, width: float) -> bool:
        return self.align != "center"

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        return []

    def text(self, pen: Pen, width: float) -> list[Paragraph]:
        size = pen.size("body")
        text = prose(pen, self.body, pen.run(size), self.color, self.align)
        if not self.title:
            return text
        title = paragraph(pen, self.title, pen.run(size, self.color, bold=True), self.align)
        if len(text) == 1 and not text[0].bullet:
            run_in = text[0]._replace(runs=(*title.runs, pen.run(size)._replace(text="   "), *text[0].runs))
            if width > _RUN_IN_EMS * size:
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
