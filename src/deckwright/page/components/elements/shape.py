"""A preset shape that holds a label."""

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.declaration import Declaration
from deckwright.page.components.elements.text import role_run
from deckwright.page.components.panels import panel_fill
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import height_of, prose, word_excess
from deckwright.page.components.shapes import SHAPES, preset, size_around, text_area
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node
from deckwright.scene.text import Paragraph


class LabelledShape(Component):
    declaration = Declaration(
        "shape", "media", holds="a short label", example='<d:shape type="pill" width="240">Core</d:shape>'
    )
    type = attributes.choice(SHAPES)
    fill = attributes.fill("primary")
    color = attributes.color("text")
    role = attributes.type_role()
    align = attributes.alignment("center")

    fills_height = has_edge = True

    def _label(self, pen: Pen) -> list[Paragraph]:
        pen = pen.on(panel_fill(pen, self.fill))._replace(zoom=min(pen.zoom, 1.1))
        return prose(pen, self.body, role_run(pen, self.role, self.color), self.color, self.align)

    def measure(self, pen: Pen, width: float) -> Extent:
        kind, label = self.type, self._label(pen)
        text_width = text_area(pen, kind, Box(0, 0, width, 0)).width
        text_height = height_of(label, text_width)
        least = size_around(pen, kind, text_width, text_height)[1]
        if self.height:
            least = text_height / SHAPES[kind or "rect"][1]
        most = min(width, pen.px(260)) if kind in ("ellipse", "diamond", "hexagon", "cylinder") else 0.0
        return Extent(least, max(least + pen.px(12), most), word_excess(label, text_width))

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        shape = preset(pen, self.type, box, panel_fill(pen, self.fill))
        if self.fill in ("none", "background"):
            shape.stroke = pen.hairline(0.5)
        if label := self._label(pen):
            shape.text = pen.text(label, text_area(pen, self.type, box), "middle")
        return [shape]
