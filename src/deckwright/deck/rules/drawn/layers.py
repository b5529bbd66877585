"""A shape or picture as something that lies behind or in front of words."""

from deckwright.deck.rules.drawn.hit_test import Polygon, path_of, rounded_depth
from deckwright.deck.rules.drawn.sampling import CLEAR, opacity_of, paint_at, pixel_at
from deckwright.findings import Phrase
from deckwright.scene.geometry import IDENTITY, Box, Ellipse, Point, Rect
from deckwright.scene.nodes import Artwork, Group, Picture, Shape
from deckwright.scene.paint import Color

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
        self._polygon: Polygon | None = None
        #: Half the width of a broad stroke.
        self.reach = 0.0
        #: The one colour of the whole surface, if it has one.
        self.flat: Color | None = None
        #: Where it is strongest; 0 for a bare outline.
        self.opacity = node.opacity if isinstance(node, Picture) else 1.0
        box = node.box
        if isinstance(node, Shape):
            self.opacity = opacity_of(node.fill) if box.width and box.height else 0.0
            if node.stroke and node.stroke.width * node.transform.scale >= _BROAD_STROKE:
                self.reach = node.stroke.width / 2
                self.opacity = max(self.opacity, opacity_of(node.stroke.paint))
                box = box.inset(-self.reach, -self.reach)
            elif isinstance(node.fill, Color):
                self.flat = node.fill
        self.bounds: Box = node.transform.box(box)
        #: An upright box that is surely inside the outline, which settles most questions at once.
        self.core: Box | None = None
        upright = not (node.transform.b or node.transform.c)
        if upright and not isinstance(node, Artwork) and isinstance(rect := node.geometry, Rect):
            self.core = node.transform.box(
                rect.box.inset(min(rect.rx, rect.box.width / 2), 0) if rect.rx else rect.box
            )

    @property
    def kind(self) -> Phrase:
        if self.icon:
            return Phrase.of("drawn.icon", name=self.icon.icon)
        return Phrase.of("drawn.shape" if isinstance(self.node, Shape) else "drawn.picture")

    def holds(self, point: Point) -> bool:
        """Whether the canvas point is inside the outline."""
        x, y = point if self.inverse is IDENTITY else self.inverse.point(*point)
        geometry = Rect(self.node.extent) if isinstance(self.node, Artwork) else self.node.geometry
        if isinstance(geometry, Rect | Ellipse):
            return rounded_depth(geometry, x, y) >= 0
        return self._edges().fills(x, y)

    def color_at(self, point: Point) -> Color:
        node = self.node
        x, y = self.inverse.point(*point)
        if not isinstance(node, Shape):
            return pixel_at(node, x, y) if self.holds(point) else CLEAR
        if self.reach and node.stroke and self._strokes(node, x, y):
            return paint_at(node.stroke.paint, x, y)
        return paint_at(node.fill, x, y) if node.fill and self.holds(point) else CLEAR

    def _strokes(self, shape: Shape, x: float, y: float) -> bool:
        if isinstance(shape.geometry, Rect | Ellipse):
            return abs(rounded_depth(shape.geometry, x, y)) <= self.reach
        return self._edges().strokes(x, y)

    def _edges(self) -> Polygon:
        if self._polygon is None:
            assert not isinstance(self.node, Artwork)
            outline = path_of(self.node.geometry)
            assert outline
            self._polygon = Polygon(outline, self.reach)
        return self._polygon
