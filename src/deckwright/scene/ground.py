"""The colour that shapes put behind a point."""

from collections.abc import Iterable

from deckwright.scene.geometry import Box, Ellipse, Point, Rect
from deckwright.scene.hit_test import Polygon, rounded_depth
from deckwright.scene.nodes import Node, Picture, Shape, walk
from deckwright.scene.outlines import as_outline
from deckwright.scene.paint import Color
from deckwright.scene.sampling import paint_at, pixel_at


def ground_at(point: Point, nodes: Iterable[Node], paper: Color) -> Color:
    spot = Box(*point, 0, 0)
    for node in walk(nodes):
        if isinstance(node, Shape | Picture) and node.transform.determinant and node.bounds.contains(spot):
            x, y = node.transform.inverse().point(*point)
            if not _covers(node, x, y):
                continue
            if isinstance(node, Picture):
                paper = pixel_at(node, x, y).over(paper)
            elif node.fill:
                paper = paint_at(node.fill, x, y).over(paper)
    return paper


def _covers(node: Shape | Picture, x: float, y: float) -> bool:
    if isinstance(node.geometry, Rect | Ellipse):
        return rounded_depth(node.geometry, x, y) >= 0
    return Polygon(as_outline(node.geometry), 0.0).fills(x, y)
