"""A group's opacity goes to each of its members, which looks the same only where they do not overlap."""

from deckwright.findings import Finding
from deckwright.page.svg import values
from deckwright.page.svg.clips import holds
from deckwright.page.svg.scope import Scope
from deckwright.scene.geometry import Box, centered
from deckwright.scene.nodes import Group, Node, Picture, Shape, walk

#: The share of a covered colour that shows through before a reader notices.
_SEEN = 0.12
#: Canvas pixels. A thinner overlap is a seam.
_SEAM = 2.0
#: How many of the latest surfaces a member is compared with, which keeps this linear.
_SURFACES = 8


def check_fading(group: Scope, nodes: list[Node]) -> None:
    opacity = group.read("opacity", values.fraction, 1.0)
    if opacity * (1 - opacity) >= _SEEN and _any_overlap(nodes):
        group.report(Finding.of("svg.ignored/group-opacity"))


def _any_overlap(nodes: list[Node]) -> bool:
    surfaces: list[Node] = []
    for node in walk(nodes):
        if isinstance(node, Group):
            continue
        if any(_lies_on(node, surface) for surface in surfaces):
            return True
        if _is_surface(node):
            surfaces = [node, *surfaces[: _SURFACES - 1]]
    return False


def _is_surface(node: Node) -> bool:
    return isinstance(node, Picture) or (isinstance(node, Shape) and node.fill is not None)


def _lies_on(node: Node, surface: Node) -> bool:
    if isinstance(node, Shape) and not node.fill:
        return _fills(surface, node.bounds)
    shared = node.bounds.overlap(surface.bounds)
    if shared is None or min(shared.width, shared.height) <= _SEAM:
        return False
    middle = centered(shared.center, _SEAM, _SEAM)
    return _fills(surface, middle) and _fills(node, middle)


def _fills(node: Node, box: Box) -> bool:
    """Whether the node's outline holds a box on the canvas. Text fills its bounds."""
    if not isinstance(node, Shape | Picture):
        return True
    return holds(node.geometry, node.transform.inverse().box(box), 0.0)
