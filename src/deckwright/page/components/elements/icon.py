"""An icon on its own."""

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.declaration import Declaration
from deckwright.page.components.pen import Pen, square_around
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node


class Icon(Component):
    declaration = Declaration("icon", "media", holds="nothing", example='<d:icon name="rocket" size="96"/>')
    name = attributes.text(required=True)
    color = attributes.color()
    #: SVG's name for its colour.
    fill = attributes.fill("primary")
    size = attributes.number(1, 100_000, None)

    is_scalable = True

    def fixed_width(self, pen: Pen) -> float:
        return self.width or self.size or pen.px(56)

    def measure(self, pen: Pen, width: float) -> Extent:
        side = min(self.fixed_width(pen), width)
        return Extent(side, side)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        side = min(box.width, box.height, self.fixed_width(pen))
        color = pen.mark_color((self.color or self.fill).replace("none", "primary"))
        return pen.icon(self.name, square_around(box.center, side), color, self.source)
