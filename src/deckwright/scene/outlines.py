"""Arithmetic on outlines: their boxes, their pieces, and what is left of them inside a box."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from deckwright.scene.geometry import (
    Box,
    Ellipse,
    Geometry,
    Matrix,
    PathOutline,
    Point,
    Preset,
    Rect,
    Segment,
    box_around,
    polyline,
)

#: A line's two points or a cubic curve's four.
Piece = tuple[Point, ...]
#: How far along its tangents the control points of a quarter circle lie.
KAPPA = 4 / 3 * (math.sqrt(2) - 1)


class Subpath(NamedTuple):
    pieces: list[Piece]
    closed: bool


def outline_of(segments: Iterable[Segment], even_odd: bool = False) -> PathOutline:
    kept = list(segments)
    while kept and kept[-1].verb == "M":
        kept.pop()
    points: list[Point] = []
    for verb, its_points in kept:
        if verb == "C":
            curve = (points[-1], *its_points)
            points += (split(curve, at)[1][0] for axis in (0, 1) for at in _turning_points(curve, axis))
        points += its_points[-1:]
    return PathOutline(tuple(kept), box_around(points), even_odd)


def as_outline(geometry: Geometry) -> PathOutline:
    if isinstance(geometry, PathOutline):
        return geometry
    if isinstance(geometry, Preset):
        return geometry.outline
    box = geometry.box
    rx, ry = (box.width / 2, box.height / 2) if isinstance(geometry, Ellipse) else geometry[1:]
    if not rx or not ry:
        return polyline(box.corners, closed=True)
    segments: list[Segment] = []
    turns = ((0, ry, rx, 0), (-rx, 0, 0, ry), (0, -ry, -rx, 0), (rx, 0, 0, -ry))
    for (x, y), (in_x, in_y, out_x, out_y) in zip(box.corners, turns, strict=True):
        near = 1 - KAPPA
        controls = (x + in_x * near, y + in_y * near), (x + out_x * near, y + out_y * near)
        segments.append(Segment("L" if segments else "M", ((x + in_x, y + in_y),)))
        segments.append(Segment("C", (*controls, (x + out_x, y + out_y))))
    return PathOutline((*segments, Segment("Z")), box)


def as_rect(outline: PathOutline) -> Rect | None:
    """The rectangle that a closed path of four upright sides draws."""
    if not 5 <= len(outline.segments) <= 6 or outline.segments[-1].verb != "Z":
        return None
    if any(segment.verb != "L" for segment in outline.segments[1:-1]):
        return None
    points = [segment.points[0] for segment in outline.segments[:-1]]
    upright = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise([*points, points[0]]))
    grid = len({x for x, _ in points}) == len({y for _, y in points}) == 2
    return Rect(outline.box) if upright and grid and len(set(points)) == 4 else None


def moved(geometry: Geometry, matrix: Matrix) -> Geometry:
    """The geometry in other coordinates; rectangles and ellipses stay such where they can."""
    if abs(matrix.b) + abs(matrix.c) < 1e-9:
        if isinstance(geometry, Rect):
            return Rect(matrix.box(geometry.box), geometry.rx * abs(matrix.a), geometry.ry * abs(matrix.d))
        if isinstance(geometry, Ellipse):
            return Ellipse(matrix.box(geometry.box))
    outline = as_outline(geometry)
    segments = (Segment(verb, tuple(matrix.point(*at) for at in points)) for verb, points in outline.segments)
    outline = outline_of(segments, outline.even_odd)
    return as_rect(outline) or outline


def subpaths(outline: PathOutline) -> list[Subpath]:
    found: list[Subpath] = []
    start = at = (0.0, 0.0)
    for verb, points in outline.segments:
        if verb == "M":
            found.append(Subpath([], False))
            start = at = points[0]
        elif verb == "Z":
            found[-1] = Subpath(_ring(found[-1].pieces), True)
            at = start
        else:
            found[-1].pieces.append((at, *points))
            at = points[-1]
    return [subpath for subpath in found if subpath.pieces]


def along(piece: Piece, steps: int = 8) -> list[Point]:
    """Points on the piece, both ends included, near enough to each other to stand for it."""
    return list(piece) if len(piece) == 2 else [split(piece, step / steps)[1][0] for step in range(steps + 1)]


def cut(outline: PathOutline, box: Box, filled: bool) -> PathOutline:
    """The area inside the box or, when not `filled`, the stretches of line inside it."""
    segments: list[Segment] = []
    for pieces, _ in subpaths(outline):
        for axis, edge, side in ((0, box.x, 1), (0, box.right, -1), (1, box.y, 1), (1, box.bottom, -1)):
            whole = _ring(pieces) if filled else pieces
            pieces = [part for piece in whole for part in _inside(piece, axis, edge, side)]
        segments += joined(_ring(pieces) if filled else pieces)
        if filled and pieces:
            segments.append(Segment("Z"))
    return outline_of(segments, outline.even_odd)


def joined(pieces: Iterable[Piece]) -> Iterator[Segment]:
    """The pieces as segments, with a move across every gap."""
    at = None
    for piece in pieces:
        if piece[0] != at:
            yield Segment("M", piece[:1])
        yield Segment("C" if len(piece) > 2 else "L", piece[1:])
        at = piece[-1]


def _ring(pieces: list[Piece]) -> list[Piece]:
    """The pieces with a line across every gap, the one from last to first included."""
    ring: list[Piece] = []
    for piece, following in pairwise([*pieces, *pieces[:1]]):
        ring.append(piece)
        if piece[-1] != following[0]:
            ring.append((piece[-1], following[0]))
    return ring


def _inside(piece: Piece, axis: int, edge: float, side: int) -> Iterator[Piece]:
    def depth(point: Point) -> float:
        return (point[axis] - edge) * side

    depths = [depth(point) for point in piece]
    if min(depths) >= 0:
        yield piece
    elif max(depths) > 0:
        for part in _monotonic(piece, axis):
            first, last = depth(part[0]), depth(part[-1])
            if first >= 0 and last >= 0:
                yield part
            elif first > 0 or last > 0:
                low, high = (first / (first - last),) * 2 if len(part) == 2 else (0.0, 1.0)
                while high - low > 1e-7:
                    middle = (low + high) / 2
                    before = (depth(split(part, middle)[1][0]) > 0) == (first > 0)
                    low, high = (middle, high) if before else (low, middle)
                yield split(part, low)[0 if first > 0 else 1]


def _monotonic(piece: Piece, axis: int) -> Iterator[Piece]:
    done = 0.0
    turns = _turning_points(piece, axis) if len(piece) > 2 else []
    for at in turns:
        head, piece = split(piece, (at - done) / (1 - done))
        done = at
        yield head
    yield piece


def split(piece: Piece, at: float) -> tuple[Piece, Piece]:
    """De Casteljau's construction."""
    head, tail = [piece[0]], [piece[-1]]
    while len(piece) > 1:
        piece = tuple([(x + (u - x) * at, y + (v - y) * at) for (x, y), (u, v) in pairwise(piece)])
        head.append(piece[0])
        tail.append(piece[-1])
    return tuple(head), tuple(reversed(tail))


def _turning_points(curve: Piece, axis: int) -> list[float]:
    p0, p1, p2, p3 = curve[0][axis], curve[1][axis], curve[2][axis], curve[3][axis]
    if (p0 <= p1 <= p3 and p0 <= p2 <= p3) or (p3 <= p1 <= p0 and p3 <= p2 <= p0):
        return []
    a, b, c = p3 - 3 * p2 + 3 * p1 - p0, p0 - 2 * p1 + p2, p1 - p0
    if b * b < a * c:
        return []
    # This form of the quadratic formula stays exact as `a` nears zero.
    q = -b - math.copysign(math.sqrt(b * b - a * c), b)
    roots = ([q / a] if a else []) + ([c / q] if q else [])
    return sorted(root for root in roots if 1e-9 < root < 1 - 1e-9)
