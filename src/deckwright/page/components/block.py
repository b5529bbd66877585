"""What every block can do: say how much room it wants, then draw itself in the room it gets."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from deckwright.page.components.pen import Pen, SharedSizes
from deckwright.page.components.vocabulary import body_of, component_name, number
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Node, walk

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


class Extent(NamedTuple):
    """The heights that suit a block at some width."""

    least: float
    #: Any taller, and it would look empty.
    most: float
    #: By how much something that cannot wrap is too wide.
    excess: float = 0.0
    #: The block that is too wide.
    culprit: Component | None = None


def spanning(least: float, most: float, inner: Iterable[Extent]) -> Extent:
    """A container's extent, which carries the worst of what it holds."""
    extents = list(inner)
    worst = max(extents, key=lambda extent: extent.excess, default=Extent(0, 0))
    return Extent(least, max(most, least), worst.excess, worst.culprit)


class Component:
    #: A panel or a picture, which looks right at any height that its neighbours force on it.
    fills = False
    #: It has an edge of its own, and so can stand close to a neighbour.
    edged = False
    #: It holds no text of ours, so it takes whatever height the page states.
    squeezes = False

    def __init__(self, element: Element) -> None:
        self.element = element
        self.body = body_of(element)
        self.grow = number(element, "grow", 1.0)
        self._extents: dict[tuple[Pen, float], Extent] = {}

    def get(self, attribute: str, default: str = "") -> str:
        return self.element.get(attribute) or default

    def fixed_width(self, pen: Pen) -> float:
        """The width that the block has in a row, or 0 to take a share."""
        return number(self.element, "width")

    def extent(self, pen: Pen, width: float) -> Extent:
        if (pen, width) not in self._extents:
            extent = self.measure(pen, max(width, 1.0))
            if height := number(self.element, "height"):
                least = height if self.squeezes else max(height, extent.least)
                extent = extent._replace(least=least, most=least)
            self._extents[pen, width] = extent._replace(culprit=extent.culprit or self)
        return self._extents[pen, width]

    def shared_sizes(self, pen: Pen, width: float) -> SharedSizes:
        return SharedSizes()

    def place(self, pen: Pen, box: Box) -> list[Node]:
        nodes = self.draw(pen, Box(box.x, box.y, max(box.width, 1.0), max(box.height, 1.0)))
        for node in walk(nodes):
            node.line = node.line or self.element.sourceline
        if len(nodes) == 1 and component_name(self.element):
            nodes[0].id = nodes[0].id or self.get("id")
        return nodes

    def measure(self, pen: Pen, width: float) -> Extent:
        raise NotImplementedError

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        raise NotImplementedError


def grouped(name: str, nodes: list[Node]) -> list[Node]:
    """The nodes as one object that moves together, named for the selection pane."""
    if len(nodes) == 1:
        nodes[0].name = name
        return nodes
    return [Group(children=nodes, name=name)] if nodes else []


def agreed(pen: Pen, cells: Iterable[tuple[Component, float]]) -> Pen:
    """The pen for blocks that lie side by side, at their widths."""
    blocks = list(cells)
    # The first round settles type sizes, and the second the heights that follow from them.
    for _ in range(2):
        shared_sizes = SharedSizes(figure_size=pen.shared_sizes.figure_size)
        for block, width in blocks:
            shared_sizes = shared_sizes.joined(block.shared_sizes(pen, width))
        pen = pen._replace(shared_sizes=shared_sizes)
    return pen
