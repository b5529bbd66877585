"""Right-angled routes between boxes, for a diagram that flows along x."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckwright.scene.geometry import Box, Point, box_around


def route(start: Box, end: Box, boxes: Sequence[Box], gap: float, detour: float, loops: bool) -> list[Point]:
    """The simplest route between side midpoints that crosses no box.

    `gap` is the least clear run between ranks, `detour` how far a loop stands off,
    and `loops` says that the arrow skips ranks or runs back, and so goes round the outside.
    """
    around = list(_loops(start, end, boxes, gap, detour))
    direct = [] if loops else list(_direct(start, end))
    return next((points for points in direct + around if _is_clear(points, boxes)), around[-1])


def _direct(start: Box, end: Box) -> Iterator[list[Point]]:
    (x0, y0), (x1, y1) = start.center, end.center
    if abs(x0 - x1) < 0.5:
        yield [(x0, start.bottom), (x0, end.y)] if y1 > y0 else [(x0, start.y), (x0, end.bottom)]
    elif abs(y0 - y1) < 0.5:
        yield [(start.right, y0), (end.x, y0)] if x1 > x0 else [(start.x, y0), (end.right, y0)]
    elif x1 > x0:
        # LibreOffice turns a glued elbow half way, wherever the file says that it turns.
        x = (start.right + end.x) / 2
        yield [(start.right, y0), (x, y0), (x, y1), (end.x, y1)]


def _loops(start: Box, end: Box, boxes: Sequence[Box], gap: float, detour: float) -> Iterator[list[Point]]:
    (x0, y0), (x1, y1) = start.center, end.center
    passed = [box for box in boxes if box.right > min(start.x, end.x) and box.x < max(start.right, end.right)]
    above, below = min(box.y for box in passed) - detour, max(box.bottom for box in passed) + detour
    if start != end:
        under = [(x0, start.bottom), (x0, below), (x1, below), (x1, end.bottom)]
        over = [(x0, start.y), (x0, above), (x1, above), (x1, end.y)]
        yield from (over, under) if x1 > x0 else (under, over)
    # The runs between ranks are always clear.
    out, back = start.right + min(gap / 4, detour), end.x - min(gap / 2, detour)
    yield [(start.right, y0), (out, y0), (out, below), (back, below), (back, y1), (end.x, y1)]


def _is_clear(points: list[Point], boxes: Sequence[Box]) -> bool:
    legs = [box_around(leg).inset(-0.5, -0.5) for leg in pairwise(points)]
    return not any(leg.overlap(box.inset(1, 1)) for leg in legs for box in boxes)
