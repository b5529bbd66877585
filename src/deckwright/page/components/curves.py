"""Curved outlines that components and frames are drawn with."""

from typing import Literal

from deckwright.page.components.pen import Pen
from deckwright.scene.geometry import Box, PathOutline, Point, Segment, box_around
from deckwright.scene.nodes import Shape
from deckwright.scene.outlines import KAPPA
from deckwright.scene.paint import Color

_COMPASS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def arc(
    center: Point, rx: float, ry: float, start: int, quarters: int, verb: Literal["M", "L"] = "L"
) -> list[Segment]:
    """Whole quarters of an ellipse, clockwise; `start` counts quarters from three o'clock."""

    def at(across: float, down: float) -> Point:
        return center[0] + across * rx, center[1] + down * ry

    segments = [Segment(verb, (at(*_COMPASS[start % 4]),))]
    for quarter in range(start, start + quarters):
        (x0, y0), (x1, y1) = _COMPASS[quarter % 4], _COMPASS[(quarter + 1) % 4]
        controls = at(x0 + KAPPA * x1, y0 + KAPPA * y1), at(x1 + KAPPA * x0, y1 + KAPPA * y0)
        segments.append(Segment("C", (*controls, at(x1, y1))))
    return segments


def outline(pen: Pen, segments: list[Segment]) -> PathOutline:
    """Every curve must start and end at its extremes, as quarter arcs do, for the box to be tight."""
    placed = tuple(Segment(verb, pen.mirrored_points(points)) for verb, points in segments)
    return PathOutline(placed, box_around(segment.points[-1] for segment in placed if segment.points))


def quadrant(pen: Pen, center: Point, radius: float, start: int, fill: Color) -> Shape:
    segments = [Segment("M", (center,)), *arc(center, radius, radius, start, 1), Segment("Z")]
    return Shape(geometry=outline(pen, segments), fill=fill)


def quotation_mark(pen: Pen, box: Box) -> PathOutline:
    """Drawn, not typed: the glyph's size and place differ too much from font to font."""
    width = box.width * 0.44
    segments: list[Segment] = []
    for x in (box.x, box.right - width):
        y, thin = box.y + width, width * 0.55
        inner = arc((x + width, y), thin, thin, 2, 1)
        (start,), (first, second, end) = inner[0].points, inner[1].points
        segments += [
            *arc((x + width, y), width, width, 2, 1, "M"),
            Segment("L", (end,)),
            Segment("C", (second, first, start)),
            *(Segment("L", (point,)) for point in ((x + width, y), (x + width, y + width), (x, y + width))),
            Segment("Z"),
        ]
    return outline(pen, segments)
