"""Arrowheads as shapes of their own, since viewers disagree about SVG's markers."""

import math

from deckwright.scene.geometry import Ellipse, Geometry, Matrix, PathOutline, Point, centered, polyline
from deckwright.scene.paint import Arrowhead, Stroke

#: In lengths of the head, with its tip at the origin, pointing right.
_CORNERS: dict[Arrowhead, tuple[Point, ...]] = {
    "triangle": ((0, 0), (-1, 0.5), (-1, -0.5)),
    "stealth": ((0, 0), (-1, 0.5), (-0.65, 0), (-1, -0.5)),
    "arrow": ((0, 0), (-0.9, 0.6), (-1.05, 0.38), (-0.48, 0), (-1.05, -0.38), (-0.9, -0.6)),
    "diamond": ((0.5, 0), (0, 0.5), (-0.5, 0), (0, -0.5)),
}
#: How far the line stops short, so that it does not blunt the tip.
_SETBACK: dict[Arrowhead, float] = {"triangle": 0.8, "stealth": 0.55, "arrow": 0.35, "diamond": 0, "oval": 0}


def with_arrowheads(outline: PathOutline, stroke: Stroke) -> tuple[PathOutline, list[Geometry]]:
    """The shortened line, and the heads to fill with its paint."""
    segments = list(outline.segments)
    points = [point for segment in segments for point in segment.points]
    heads: list[Geometry] = []
    if not points or segments[-1].verb == "Z":
        return outline, heads
    size = stroke.arrow_size * stroke.width
    for kind, inwards, end in ((stroke.start_arrow, points, 0), (stroke.end_arrow, points[::-1], -1)):
        tip = inwards[0]
        behind = next((point for point in inwards if point != tip), None)
        if not kind or not behind:
            continue
        reach = math.dist(tip, behind)
        across, down = ((tip[axis] - behind[axis]) * size / reach for axis in (0, 1))
        placement = Matrix(across, down, -down, across, *tip)
        heads.append(_head(kind, placement, size))
        ends = list(segments[end].points)
        ends[end] = placement.point(-min(_SETBACK[kind], reach / (size or 1) / 2), 0)
        segments[end] = segments[end]._replace(points=tuple(ends))
    return outline._replace(segments=tuple(segments)), heads


def _head(kind: Arrowhead, placement: Matrix, size: float) -> Geometry:
    if kind == "oval":
        return Ellipse(centered((placement.e, placement.f), size, size))
    return polyline((placement.point(*corner) for corner in _CORNERS[kind]), closed=True)
