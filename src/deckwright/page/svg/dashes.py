"""Dashes so long that they are really pieces of line, as in a progress ring or a doughnut chart."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, cycle, pairwise

from deckwright.page.svg.scope import Scope
from deckwright.scene.geometry import Ellipse, Geometry, PathOutline
from deckwright.scene.outlines import Piece, along, as_outline, joined, outline_of, split, subpaths
from deckwright.scene.paint import Stroke

#: Canvas pixels. A shorter pattern is texture, and where its dashes fall does not matter.
_LONG_PATTERN = 48
_MOST_REPEATS = 12
_STEPS = 16


def dashed(scope: Scope, geometry: Geometry, stroke: Stroke) -> tuple[Stroke, PathOutline | None]:
    """The stroke, and the outline of its dashes when it draws those and is itself solid."""
    stated = scope.length("pathLength")
    if stated <= 0 and sum(stroke.dashes) * scope.transform.scale < _LONG_PATTERN:
        return stroke, None
    paths = [[(piece, _distances(piece)) for piece in pieces] for pieces in _in_drawing_order(geometry)]
    total = sum(distances[-1] for path in paths for _, distances in path)
    unit = total / stated if stated > 1e-9 and total > 1e-9 else 1.0
    dashes = tuple(dash * unit for dash in stroke.dashes)
    if total >= _MOST_REPEATS * sum(dashes) or not all(dashes[::2]) or len(dashes) > _MOST_REPEATS:
        return stroke._replace(dashes=dashes), None
    offset = scope.length("stroke-dashoffset") * unit
    pieces = (piece for path in paths for piece in _drawn(path, dashes, offset))
    return stroke._replace(dashes=()), outline_of(joined(pieces))


def _in_drawing_order(geometry: Geometry) -> list[list[Piece]]:
    paths = [subpath.pieces for subpath in subpaths(as_outline(geometry))]
    if isinstance(geometry, PathOutline) or not paths:
        return paths
    # SVG starts an ellipse at three o'clock, and a rounded rectangle after its first corner.
    curves = [piece for piece in paths[0] if len(piece) > 2]
    if isinstance(geometry, Ellipse):
        return [curves[2:] + curves[:2]]
    return [paths[0][1:] + paths[0][:1]] if curves else paths


def _distances(piece: Piece) -> list[float]:
    return [0.0, *accumulate(math.dist(*pair) for pair in pairwise(along(piece, _STEPS)))]


def _drawn(
    path: list[tuple[Piece, list[float]]], dashes: tuple[float, ...], offset: float
) -> Iterator[Piece]:
    pattern = cycle(enumerate(dashes))
    # How far from the current piece's start the current dash or gap begins and ends.
    index, start, end = 1, 0.0, -(offset % sum(dashes))
    for piece, distances in path:
        length = distances[-1]
        while True:
            if index % 2 == 0 and min(end, length) - max(start, 0.0) > 1e-6:
                first, last = _parameter(distances, start), _parameter(distances, end)
                head = split(piece, last)[0] if last < 1 else piece
                yield split(head, first / last)[1] if first else head
            if end >= length:
                break
            index, size = next(pattern)
            start, end = end, end + size
        start, end = start - length, end - length


def _parameter(distances: list[float], distance: float) -> float:
    if not 0 < distance < distances[-1]:
        return float(distance > 0)
    step = bisect_left(distances, distance)
    before, after = distances[step - 1 : step + 1]
    return (step - 1 + (distance - before) / (after - before)) / (len(distances) - 1)
