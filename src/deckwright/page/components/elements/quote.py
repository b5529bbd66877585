"""Somebody's words, set large."""

from deckwright.page.components import attributes
from deckwright.page.components.curves import quotation_mark
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.elements.statement import Statement
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.prose import joined, lines_of, paragraph
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.text import Paragraph, Run


class Quotation(Statement):
    declaration = Declaration(
        "quote",
        "words",
        holds="the quotation, without marks",
        example='<d:quote by="A. Lee, operations">We stopped guessing.</d:quote>',
        layouts=[
            PageLayout(
                "quote",
                "引言",
                "`d:quote`, alone or above a callout",
                suits="somebody's own words",
                holds="a sentence",
            )
        ],
        without=["icon"],
    )
    by = attributes.text()

    shape_name = "Quotation"

    def usual_ground(self, style: PageStyle) -> str:
        return ""

    def words(self, pen: Pen, run: Run) -> list[Paragraph]:
        # Slanting is a Latin habit: other scripts have no italics, and fake ones look broken.
        slanted = pen.styling.serif and max(self.body, default="") < "\u2e80" and not pen.style.rtl
        run = run._replace(font=run.font._replace(italic=slanted))
        said = [paragraph(pen, line.text.strip('"“”'), run) for line in lines_of(self.body)]
        ink = self.color if self.states("color") else "muted"
        by = paragraph(pen, self.by, pen.run(pen.size("body"), ink, bold=True))
        return joined((0, said), (run.font.size * 0.7, [by] if self.by else []))

    def mark_height(self, pen: Pen, side: float) -> float:
        return side * 0.88

    def mark(self, pen: Pen, box: Box) -> list[Node]:
        return [Shape(geometry=quotation_mark(pen, box), fill=self.mark_color(pen))]
