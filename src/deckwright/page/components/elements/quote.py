"""Somebody's words, set large."""

from deckwright.page.components import attributes
from deckwright.page.components.curves import quotation_mark
from deckwright.page.components.declaration import CheckedElement, Declaration, PageLayout
from deckwright.page.components.elements.statement import Statement
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.prose import joined, lines_of, paragraph
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color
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

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self.fills_height = self.has_edge = self.fill not in ("", "none")

    def make_hero(self) -> None:
        """With a page to itself, it gets a statement's panel."""
        self.fills_height = self.has_edge = True

    def fill_color(self, pen: Pen) -> Color | None:
        return super().fill_color(pen) if self.fills_height else None

    def words(self, pen: Pen, run: Run) -> list[Paragraph]:
        # Slanting is a Latin habit: other scripts have no italics, and fake ones look broken.
        slanted = pen.styling.serif and max(self.body, default="") < "\u2e80" and not pen.style.rtl
        run = run._replace(font=run.font._replace(italic=slanted))
        said = [paragraph(pen, line.text.strip('"“”'), run) for line in lines_of(self.body)]
        ink = self.color if self.states("color") else "muted"
        by = paragraph(pen, self.by, pen.run(pen.size("body", 0.9, ceiling=1.25), ink, bold=True))
        return joined((0, said), (run.font.size * 0.7, [by] if self.by else []))

    def mark_height(self, pen: Pen, side: float) -> float:
        return side * 0.88

    def mark(self, pen: Pen, box: Box) -> list[Node]:
        return [Shape(geometry=quotation_mark(pen, box), fill=self.mark_color(pen))]
