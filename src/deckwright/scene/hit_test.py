"""Whether a point lies in a shape or on its stroke, by the shape's real outline."""

import math
from collections.abc import Iterable
from itertools import pairwise

from deckwright.scene.geometry import Box, Ellipse, PathOutline, Point, Rect
from deckwright.scene.outlines import along, subpaths

_EDGES_TO_A_BAND = 8
_MOST_BANDS = 128


def rounded_depth(shape: Rect | Ellipse, x: float, y: float) -> float:
    """About how far the point lies inside the outline; negative outside it."""
    left, top, width, height = shape.box
    half_width, half_height = width / 2, height / 2
    across = half_width - abs(x - left - half_width)
    down = half_height - abs(y - top - half_height)
    if isinstance(shape, Rect):
        rx, ry = min(shape.rx, half_width), min(shape.ry, half_height)
    else:
        rx, ry = half_width, half_height
    if across >= rx or down >= ry or rx <= 0 or ry <= 0:
        return min(across, down)
    return (1 - math.hypot(1 - across / rx, 1 - down / ry)) * min(rx, ry)


class Polygon:
    """A path as straight edges, filed by height so that a test reads few of them."""

    def __init__(self, outline: PathOutline, reach: float) -> None:
        """`reach` is half the stroke's width."""
        self._even_odd, self._reach, self._top = outline.even_odd, reach, outline.box.y
        # Each with whether it is stroked: the edge that closes an open path only bounds its fill.
        edges: list[tuple[Point, Point, bool]] = []
        for pieces, _ in subpaths(outline):
            edges += ((start, end, True) for piece in pieces for start, end in pairwise(along(piece)))
            edges.append((pieces[-1][-1], pieces[0][0], False))
        count = min(len(edges) // _EDGES_TO_A_BAND + 1, _MOST_BANDS)
        self._pitch = outline.box.height / count or 1.0
        self._bands: list[list[tuple[Point, Point, bool]]] = [[] for _ in range(count)]
        for start, end, stroked in edges:
            top, bottom = sorted((start[1], end[1]))
            for band in range(self._band(top - reach), self._band(bottom + reach) + 1):
                self._bands[band].append((start, end, stroked))

    def fills(self, x: float, y: float) -> bool:
        winding = 0
        for (x0, y0), (x1, y1), _ in self._bands[self._band(y)]:
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
        return bool(winding % 2 if self._even_odd else winding)

    def strokes(self, x: float, y: float) -> bool:
        for (x0, y0), (x1, y1), stroked in self._bands[self._band(y)]:
            dx, dy = x1 - x0, y1 - y0
            if stroked and (length := math.hypot(dx, dy)):
                gone = ((x - x0) * dx + (y - y0) * dy) / length
                if 0 <= gone <= length and abs((x - x0) * dy - (y - y0) * dx) / length <= self._reach:
                    return True
        return False

    def _band(self, y: float) -> int:
        return int(min(max(0, (y - self._top) / self._pitch), len(self._bands) - 1))


def clipped(corners: Iterable[Point], box: Box) -> list[Point]:
    """The part of a convex polygon that lies in the box (Sutherland and Hodgman), several times quicker than `cut`."""
    points = list(corners)
    for axis, limit, sign in ((0, box.x, 1), (0, box.right, -1), (1, box.y, 1), (1, box.bottom, -1)):
        kept: list[Point] = []
        for start, end in pairwise(points + points[:1]):
            before, after = sign * (start[axis] - limit), sign * (end[axis] - limit)
            if before >= 0:
                kept.append(start)
            if before * after < 0:
                share = before / (before - after)
                kept.append((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
        points = kept
    return points
