"""Markdown on the open page."""

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.declaration import Declaration
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import height_of, lines_of, prose, word_excess
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node
from deckwright.scene.text import Paragraph, Run

#: On a sparse page, the gaps between paragraphs open by up to this share of themselves.
_OPENING = 0.9
#: More characters than this would be a wall of text if set any larger.
_LONG = 400


def role_run(pen: Pen, role: str, ink: str = "") -> Run:
    """How a type role is set, in the role's usual colour unless another is named."""
    if role == "figure":
        return pen.title_run(pen.size(role), ink or "primary")
    ink = ink or ("muted" if role in ("caption", "subtitle") else "text")
    if role in ("cover", "title"):
        return pen.title_run(pen.size(role, ceiling=1.0), ink)
    if role == "heading":
        return pen.heading_run(pen.size(role, ceiling=1.2), ink)
    size = pen.size(role, 0.9 if pen.nested else 1.0, ceiling=1.15 if role == "caption" else 1.4)
    return pen.run(size, ink, "code" if role == "code" else "body")


class BodyText(Component):
    declaration = Declaration(
        "text",
        "words",
        holds="Markdown",
        example="<d:text># One core\n- Shared by **every** product\n  - Owned by one team</d:text>",
    )
    role = attributes.type_role()
    color = attributes.color()
    #: SVG's name for the colour of text.
    fill = attributes.fill()
    align = attributes.alignment()

    #: The page's main text, which becomes its body placeholder.
    is_main = False
    #: The page has only text; or only this text.
    may_grow = is_alone = False

    def _paragraphs(self, pen: Pen) -> list[Paragraph]:
        ink = (self.color or self.fill).replace("none", "")
        # Text that supports a table, a chart or code must not outgrow it.
        ceiling = pen.zoom if self.may_grow and len(self.body) <= _LONG else 1.2
        pen = pen._replace(zoom=min(pen.zoom, ceiling))
        base = role_run(pen, self.role, ink)
        lines = lines_of(self.body)
        if self.is_alone and pen.zoom > 1.2 and len(lines) == 1 and lines[0].level is None:
            # One sentence with a page to itself is a statement.
            base = pen.run(pen.size("heading", 1.5), ink or "text", "heading")
        return prose(pen, self.body, base, ink or "primary", self.align)

    def measure(self, pen: Pen, width: float) -> Extent:
        paragraphs = self._paragraphs(pen)
        height = height_of(paragraphs, width)
        gaps = 0.0 if pen.nested else sum(made.space_before for made in paragraphs)
        return Extent(height, height + gaps * _OPENING, word_excess(paragraphs, width))

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        extent = self.extent(pen, box.width)
        spare = min(box.height, extent.most) - extent.least
        paragraphs = self._paragraphs(pen)
        if not paragraphs:
            return []
        if spare > 0 and (gaps := sum(made.space_before for made in paragraphs)):
            opening = 1 + spare / gaps
            paragraphs = [made._replace(space_before=made.space_before * opening) for made in paragraphs]
        text = pen.text(paragraphs, box)
        if self.is_main:
            text.placeholder = "body"
        elif self.role == "code":
            text.placeholder = "code"
        return [text]
