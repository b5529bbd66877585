"""Recognising preset shapes in polygons and paths, so that they keep their handles when resized."""

import math
from collections.abc import Iterator
from dataclasses import replace

from deckwright.scene.geometry import Box, Matrix, PathOutline, Point, Preset, Rect, box_around, polyline
from deckwright.scene.nodes import Shape
from deckwright.scene.paint import Color, paint_of

_QUARTER_TURNS = (Matrix(), Matrix(0, 1, -1, 0), Matrix(-1, 0, 0, -1), Matrix(0, -1, 1, 0))
#: A preset's name, its adjustments as shares, and its corners in order.
_Candidate = tuple[str, dict[str, float], list[Point]]


def as_preset(shape: Shape) -> Shape:
    """The shape as a rectangle or preset where its corners are those of one, else the shape itself."""
    corners = _corners(shape)
    if not corners:
        return shape
    plain = isinstance(shape.fill, Color | None) and isinstance(paint_of(shape.stroke), Color | None)
    # A gradient would turn with the shape.
    turns = _QUARTER_TURNS if plain else _QUARTER_TURNS[:1]
    for turn in turns:
        back = turn.inverse()
        points = [back.point(*corner) for corner in corners]
        box = box_around(points)
        if not box.area:
            return shape
        own = [(x - box.x, y - box.y) for x, y in points]
        for name, adjust, expected in _candidates(own, box.width, box.height):
            if _same_loop(own, expected, 0.005 * min(box.width, box.height)):
                transform = shape.transform if turn is _QUARTER_TURNS[0] else shape.transform @ turn
                return replace(shape, geometry=_geometry(name, box, points, adjust), transform=transform)
    return shape


def _geometry(name: str, box: Box, points: list[Point], adjust: dict[str, float]) -> Rect | Preset:
    guides = tuple((guide, round(100_000 * share)) for guide, share in adjust.items())
    return Rect(box) if name == "rect" else Preset(name, box, polyline(points, closed=True), guides)


def _corners(shape: Shape) -> list[Point]:
    outline = shape.geometry
    if not isinstance(outline, PathOutline) or not 4 <= len(outline.segments) <= 9:
        return []
    *sides, closing = outline.segments
    if closing.verb != "Z" or any(verb != "L" for verb, _ in sides[1:]):
        return []
    corners = [points[0] for _, points in sides]
    return corners[:-1] if corners[0] == corners[-1] else corners


def _candidates(points: list[Point], w: float, h: float) -> Iterator[_Candidate]:
    """Each preset with this many corners, adjusted to the points that decide its proportions."""
    short, middle = min(w, h), h / 2
    top = sorted(x for x, y in points if y < 0.005 * short)
    left, right = top[0], top[-1]
    if len(points) == 3:
        yield "triangle", {"adj": left / w}, [(left, 0), (w, h), (0, h)]
    elif len(points) == 4:
        yield "rect", {}, [(0, 0), (w, 0), (w, h), (0, h)]
        yield "diamond", {}, [(w / 2, 0), (w, middle), (w / 2, h), (0, middle)]
        yield "parallelogram", {"adj": left / short}, [(left, 0), (w, 0), (w - left, h), (0, h)]
        yield "trapezoid", {"adj": left / short}, [(left, 0), (w - left, 0), (w, h), (0, h)]
    elif len(points) == 5:
        yield "homePlate", {"adj": (w - right) / short}, [(0, 0), (right, 0), (w, middle), (right, h), (0, h)]
    elif len(points) == 6:
        point = [(right, 0), (w, middle), (right, h)]
        yield "chevron", {"adj": (w - right) / short}, [(0, 0), *point, (0, h), (w - right, middle)]
        guides = {"adj": (w - right) / short, "vf": 1.1547}
        yield "hexagon", guides, [(w - right, 0), *point, (w - right, h), (0, middle)]
    elif len(points) == 7:
        shaft = min(y for x, y in points if x < 0.005 * short)
        head = [(right, shaft), (right, 0), (w, middle), (right, h), (right, h - shaft)]
        guides = {"adj1": 1 - 2 * shaft / h, "adj2": (w - right) / short}
        yield "rightArrow", guides, [(0, shaft), *head, (0, h - shaft)]


def _same_loop(points: list[Point], expected: list[Point], tolerance: float) -> bool:
    """Whether both visit the same corners in turn, from any start and in either direction."""
    start = min(range(len(points)), key=lambda index: math.dist(points[index], expected[0]))
    onwards = points[start:] + points[:start]
    backwards = onwards[:1] + onwards[:0:-1]
    return any(max(map(math.dist, loop, expected)) <= tolerance for loop in (onwards, backwards))
