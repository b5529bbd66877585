"""A shape or picture as something that lies behind or in front of words."""

from functools import cached_property

from deckwright.findings import Phrase
from deckwright.scene.geometry import IDENTITY, Box, Ellipse, Point, Rect
from deckwright.scene.hit_test import Polygon, rounded_depth
from deckwright.scene.nodes import Artwork, Group, Picture, Shape
from deckwright.scene.outlines import as_outline
from deckwright.scene.paint import Color
from deckwright.scene.sampling import CLEAR, opacity_of, paint_at, pixel_at

#: A thinner stroke is a line, not a surface that words lie on or under.
_BROAD_STROKE = 6.0


class Layer:
    def __init__(
        self, node: Shape | Picture | Artwork, z: int, icon: Group | None, exhibit: Group | None
    ) -> None:
        self.node, self.z, self.icon, self.exhibit = node, z, icon, exhibit
        #: How many lines of text the survey found on it.
        self.lines_held = 0
        self.inverse = IDENTITY if node.transform is IDENTITY else node.transform.inverse()
        self.geometry = Rect(node.extent) if isinstance(node, Artwork) else node.geometry
        #: Half the width of a broad stroke.
        self.reach = 0.0
        #: The one colour of the whole surface, if it has one.
        self.flat: Color | None = None
        #: Where it is strongest; 0 for a bare outline.
        self.opacity = node.opacity if isinstance(node, Picture) else 1.0
        #: In the node's coordinates, with any broad stroke.
        self.box = node.box
        if isinstance(node, Shape):
            self.opacity = opacity_of(node.fill) if self.box.width and self.box.height else 0.0
            if node.stroke and node.stroke.width * node.transform.scale >= _BROAD_STROKE:
                self.reach = node.stroke.width / 2
                self.opacity = max(self.opacity, opacity_of(node.stroke.paint))
                self.box = self.box.inset(-self.reach, -self.reach)
            elif isinstance(node.fill, Color):
                self.flat = node.fill
        self.bounds = node.transform.box(self.box)
        #: An upright box that is surely inside the outline, which settles most questions at once.
        self.core: Box | None = None
        if isinstance(self.geometry, Rect) and not (node.transform.b or node.transform.c):
            box, rounding = self.geometry.box, self.geometry.rx
            self.core = node.transform.box(box.inset(min(rounding, box.width / 2), 0) if rounding else box)

    @property
    def kind(self) -> Phrase:
        if self.icon:
            return Phrase.of("drawn.icon", name=self.icon.icon)
        return Phrase.of("drawn.shape" if isinstance(self.node, Shape) else "drawn.picture")

    def holds(self, point: Point) -> bool:
        """Whether the canvas point is inside the outline."""
        x, y = point if self.inverse is IDENTITY else self.inverse.point(*point)
        if isinstance(self.geometry, Rect | Ellipse):
            return rounded_depth(self.geometry, x, y) >= 0
        return self._polygon.fills(x, y)

    def color_at(self, point: Point) -> Color:
        node = self.node
        x, y = self.inverse.point(*point)
        if not isinstance(node, Shape):
            return pixel_at(node, x, y).faded(self.opacity) if self.holds(point) else CLEAR
        if self.reach and node.stroke and self._strokes(x, y):
            return paint_at(node.stroke.paint, x, y)
        return paint_at(node.fill, x, y) if node.fill and self.holds(point) else CLEAR

    def _strokes(self, x: float, y: float) -> bool:
        if isinstance(self.geometry, Rect | Ellipse):
            return abs(rounded_depth(self.geometry, x, y)) <= self.reach
        return self._polygon.strokes(x, y)

    @cached_property
    def _polygon(self) -> Polygon:
        return Polygon(as_outline(self.geometry), self.reach)
