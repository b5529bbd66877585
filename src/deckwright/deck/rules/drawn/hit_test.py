"""Whether a point lies in a shape or on its stroke, by the shape's real outline."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckwright.scene.geometry import Box, Ellipse, Geometry, PathOutline, Point, Preset, Rect

Edge = tuple[float, float, float, float]

_CURVE_STEPS = 8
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


def path_of(geometry: Geometry) -> PathOutline | None:
    if isinstance(geometry, Preset):
        return geometry.outline
    return geometry if isinstance(geometry, PathOutline) else None


class Polygon:
    """A path as straight edges, filed by height so that a test reads few of them."""

    def __init__(self, outline: PathOutline, reach: float) -> None:
        """`reach` is half the stroke's width."""
        self._even_odd, self._reach, self._top = outline.even_odd, reach, outline.box.y
        trails = list(_trails(outline))
        count = min(sum(map(len, trails)) // _EDGES_TO_A_BAND + 1, _MOST_BANDS)
        self._pitch = outline.box.height / count or 1.0
        self._bands: list[list[tuple[Edge, bool]]] = [[] for _ in range(count)]
        for trail in trails:
            for start, end in pairwise(trail):
                self._file((*start, *end), stroked=True)
            self._file((*trail[-1], *trail[0]), stroked=False)

    def fills(self, x: float, y: float) -> bool:
        winding = 0
        for (x0, y0, x1, y1), _ in self._bands[self._band(y)]:
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
        return bool(winding % 2 if self._even_odd else winding)

    def strokes(self, x: float, y: float) -> bool:
        for (x0, y0, x1, y1), stroked in self._bands[self._band(y)]:
            dx, dy = x1 - x0, y1 - y0
            if stroked and (length := math.hypot(dx, dy)):
                along = ((x - x0) * dx + (y - y0) * dy) / length
                if 0 <= along <= length and abs((x - x0) * dy - (y - y0) * dx) / length <= self._reach:
                    return True
        return False

    def _band(self, y: float) -> int:
        return int(min(max(0, (y - self._top) / self._pitch), len(self._bands) - 1))

    def _file(self, edge: Edge, stroked: bool) -> None:
        top, bottom = sorted((edge[1], edge[3]))
        for band in range(self._band(top - self._reach), self._band(bottom + self._reach) + 1):
            self._bands[band].append((edge, stroked))


def clipped(corners: Sequence[Point], box: Box) -> list[Point]:
    """The part of a convex polygon that lies in the box (Sutherland and Hodgman)."""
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


def _trails(outline: PathOutline) -> Iterator[list[Point]]:
    trail: list[Point] = []
    for verb, points in outline.segments:
        if verb == "M" and trail:
            yield trail
            trail = []
        if verb == "C" and trail:
            trail += _curve(trail[-1], *points)
        else:
            trail += trail[:1] if verb == "Z" else points
    if trail:
        yield trail


def _curve(*controls: Point) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    points = []
    for step in range(1, _CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        points.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return points
