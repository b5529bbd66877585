"""Carrying a layout from the canvas that it was drawn for to another, or to its mirror image."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import IDENTITY, Box, Ellipse, Matrix, Rect, centered, union
from deckwright.scene.nodes import Group, Node, Picture, Shape, walk
from deckwright.scene.outlines import moved
from deckwright.scene.paint import transformed

#: What comes this near to an edge of the page stays at that edge.
_NEAR = 2.0
#: What reaches over this share of the page's width or height belongs to the page, and stretches with it.
_SPANNING = 0.85


class Refit(NamedTuple):
    drawn_for: Canvas
    canvas: Canvas
    #: What lay side by side comes to lie one above the other.
    is_turned: bool = False
    is_flipped: bool = False

    @property
    def matrix(self) -> Matrix:
        (width, height), (new_width, new_height) = self.drawn_for, self.canvas
        matrix = Matrix(new_width / width, 0, 0, new_height / height)
        if self.is_turned:
            matrix = Matrix(0, new_height / width, new_width / height, 0)
        return matrix @ Matrix(-1, 0, 0, 1, width, 0) if self.is_flipped else matrix

    def boxes(self, column: Sequence[Box]) -> list[Box]:
        """Boxes that lie one above another stay so, wherever the column as a whole goes."""
        if not self.is_turned:
            return [self.matrix.box(box) for box in column]
        before = union(column)
        after = self.matrix.box(before)
        across, down = after.width / before.width, after.height / before.height
        within = Matrix(across, 0, 0, down, after.x - before.x * across, after.y - before.y * down)
        return [within.box(box) for box in column]

    def nodes(self, nodes: list[Node], fit: str = "") -> list[Node]:
        """One element's nodes. `fit` is "stretch", "keep" or "upright", or else follows from what they are."""
        if not nodes or self.matrix == IDENTITY:
            return nodes
        box = union(node.bounds for node in nodes)
        stretches = fit == "stretch" or (not fit and self._belongs_to_the_page(nodes, box))
        matrix = self.matrix if stretches else self._keeping_proportions(box, fit == "upright")
        return [placed(node, matrix) for node in nodes]

    def _belongs_to_the_page(self, nodes: list[Node], box: Box) -> bool:
        shapes = [node for node in walk(nodes) if isinstance(node, Shape)]
        if any(isinstance(shape.geometry, Ellipse) for shape in shapes):
            return False
        is_panel = len(shapes) == 1 and isinstance(shapes[0].geometry, Rect) and box.width != box.height
        spans = max(box.width / self.drawn_for.width, box.height / self.drawn_for.height) >= _SPANNING
        return spans or is_panel or not box.area

    def _keeping_proportions(self, box: Box, stays_upright: bool) -> Matrix:
        """It stays within the place that it would have if stretched, so it meets nothing new."""
        stretch = self.matrix
        across, down = abs(stretch.a + stretch.c), abs(stretch.b + stretch.d)
        scale = min(across, down)
        even = Matrix(scale / across, 0, 0, scale / down) @ stretch
        place = stretch.box(box)
        if stays_upright and self.is_turned and box.area:
            scale = min(place.width / box.width, place.height / box.height)
            even = Matrix(scale, 0, 0, scale)
        now = even.box(box)
        x = _start(place.x, place.width, now.width, self.canvas.width)
        y = _start(place.y, place.height, now.height, self.canvas.height)
        return Matrix(1, 0, 0, 1, x - now.x, y - now.y) @ even


def _start(start: float, length: float, new_length: float, page_length: float) -> float:
    """Where something shorter begins in its place: in the middle, or at the edge of the page that it touches."""
    at_start, at_end = start <= _NEAR, start + length >= page_length - _NEAR
    if at_start == at_end:
        return start + (length - new_length) / 2
    # What runs off the page keeps the same share of itself off it.
    if at_start:
        return min(start, 0.0) * new_length / (length or 1)
    return page_length - new_length + max(start + length - page_length, 0.0) * new_length / (length or 1)


def placed(node: Node, matrix: Matrix) -> Node:
    """A copy where the matrix takes it. Words, icons and pictures are neither mirrored nor distorted."""
    if isinstance(node, Shape):
        return _reshaped(node, matrix)
    if isinstance(node, Group):
        inner = _upright(node.bounds, matrix) if node.icon else matrix
        return replace(node, children=[placed(child, inner) for child in node.children])
    before, after = node.bounds, matrix.box(node.bounds)
    if (
        isinstance(node, Picture)
        and node.transform == IDENTITY
        and before.area
        and _is_backdrop(after, before)
    ):
        scale = max(after.width / node.extent.width, after.height / node.extent.height)
        extent = centered(after.center, node.extent.width * scale, node.extent.height * scale)
        return replace(node, geometry=moved(node.geometry, matrix), extent=extent)
    return replace(node, transform=_upright(before, matrix) @ node.transform)


def _is_backdrop(after: Box, before: Box) -> bool:
    """Only what stretches with the page changes its proportions."""
    return abs(after.width / after.height - before.width / before.height) > 0.01


def _upright(box: Box, matrix: Matrix) -> Matrix:
    scale = min(abs(matrix.a + matrix.c), abs(matrix.b + matrix.d))
    (x, y), (new_x, new_y) = box.center, matrix.box(box).center
    return Matrix(scale, 0, 0, scale, new_x - x * scale, new_y - y * scale)


def _reshaped(shape: Shape, matrix: Matrix) -> Shape:
    whole = matrix @ shape.transform
    geometry, stroke = moved(shape.geometry, whole), shape.stroke
    if not whole.a and not whole.d and isinstance(shape.geometry, Rect | Ellipse):
        geometry = shape.geometry._replace(box=whole.box(shape.box))
    if isinstance(geometry, Rect) and isinstance(shape.geometry, Rect):
        radius = min(shape.geometry.rx * whole.scale, geometry.box.width / 2, geometry.box.height / 2)
        geometry = Rect(geometry.box, radius, radius)
    if stroke:
        dashes = tuple(step * whole.scale for step in stroke.dashes)
        paint = transformed(stroke.paint, whole)
        stroke = stroke._replace(paint=paint, width=stroke.width * whole.scale, dashes=dashes)
    fill = transformed(shape.fill, whole) if shape.fill else None
    return replace(shape, geometry=geometry, transform=IDENTITY, fill=fill, stroke=stroke)
