"""A page's file, read into the scene tree."""

from functools import cached_property

from lxml import etree

from deckwright.findings import Failure, Finding
from deckwright.page.svg import limits, values
from deckwright.page.svg.drawing import EFFECTS, draw
from deckwright.page.svg.icons import recolor
from deckwright.page.svg.markers import lifted_layout
from deckwright.page.svg.paints import is_opaque
from deckwright.page.svg.parsing import SVG, Element, svg_parent
from deckwright.page.svg.scope import Scope
from deckwright.page.svg.source import SvgFile
from deckwright.page.svg.viewports import open_page
from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import IDENTITY, Box, Matrix, Rect
from deckwright.scene.nodes import Group, Node, Shape, walk
from deckwright.scene.page import Page, PageSetting
from deckwright.scene.paint import WHITE, Color, Paint, transformed


class Document(SvgFile):
    """Raises Failure (svg.unreadable, svg.limit) when there is no page to be had, also while drawing."""

    def __init__(self, content: bytes, setting: PageSetting) -> None:
        super().__init__(content, setting)
        known = len(self.findings)
        self.canvas = self._opened()[1]
        # The root's style is judged when it is first drawn, since the caller may yet complete the theme.
        del self.findings[known:]
        self._reported.intersection_update(self.findings)

    def _opened(self) -> tuple[Scope, Canvas]:
        try:
            root = Scope(self, self.root)
            return root, open_page(root)
        except limits.OutOfRange as error:
            raise Failure(
                Finding.of("svg.limit/page", reason=error.reason).at(self.root.sourceline)
            ) from None

    @cached_property
    def _scope(self) -> Scope:
        root = self.memo["home", self.root] = self._opened()[0]
        for name in sorted(name for name in (*EFFECTS, "transform") if root.own.get(name, "none") != "none"):
            root.report(Finding.of("svg.ignored/on-root", name=name))
        return root

    def draw(self, element: Element, transform: Matrix = IDENTITY) -> list[Node]:
        """One element's nodes, styled by the SVG elements around it. `transform` leads to the canvas."""
        above = svg_parent(element)
        try:
            parent = self._scope if above is None else self._scope.at_home(above)
        except limits.OutOfRange:
            return []  # The ancestor is refused where it is drawn.
        return draw(element, parent.detached(self._scope.transform if transform is IDENTITY else transform))

    def icon(self, name: str, box: Box, color: Color, element: Element) -> Group | None:
        """A project's or bundled icon, fitted to a box on the canvas. Findings point at `element`."""
        place = {side: repr(float(size)) for side, size in box._asdict().items()}
        use = etree.Element(SVG + "use", place | {"data-icon": name, "fill": "black", "stroke": "none"})
        use.sourceline = min(element.sourceline or 1, 65535)  # type: ignore[misc]
        nodes = draw(use, self._scope.detached(IDENTITY))
        recolor(nodes, color)
        for node in walk(nodes):
            node.origins = self.origins_of(element)
        return next((node for node in nodes if isinstance(node, Group)), None)

    def page(self, nodes: list[Node] | None = None) -> Page:
        """The page made of the nodes, or else of the root's children."""
        if nodes is None:
            nodes = [node for child in self.root for node in draw(child, self._scope)]
        background = self._stated_background()
        while nodes and (lifted := self._lifted(nodes, background)):
            background, nodes = lifted
        layout, nodes = lifted_layout(self._scope, nodes)
        return Page(
            canvas=self.canvas, nodes=nodes, background=background, layout=layout, findings=self.findings
        )

    def _stated_background(self) -> Paint | None:
        own = self._scope.own
        color = self._scope.color(own.get("background-color") or own.get("background", "none"))
        if color is None or not color.alpha:
            return None
        return color if color.alpha == 1 else color.over(WHITE)

    def _lifted(self, nodes: list[Node], behind: Paint | None) -> tuple[Paint, list[Node]] | None:
        """The background that the bottom node makes, when it covers the page, and the nodes above it."""
        first = nodes[0]
        if isinstance(first, Group) and first.children and not first.exhibit and not first.icon:
            inner = self._lifted(first.children, behind)
            if inner is None:
                return None
            background, first.children = inner
            return background, nodes if first.children else nodes[1:]
        if not isinstance(first, Shape) or not self._covers_page(first) or (fill := first.fill) is None:
            return None
        if isinstance(fill, Color) and fill.alpha < 1 and isinstance(behind, Color | None):
            return fill.over(behind or WHITE), nodes[1:]
        if not is_opaque(fill):
            return None
        return transformed(fill, first.transform), nodes[1:]

    def _covers_page(self, shape: Shape) -> bool:
        if not isinstance(shape.geometry, Rect) or shape.geometry.rx or shape.text or shape.link:
            return False
        unseen_edge = shape.stroke is None or shape.stroke.paint == shape.fill
        return (
            unseen_edge
            and values.is_upright(shape.transform)
            and shape.bounds.contains(self._scope.canvas, 1.0)
        )
