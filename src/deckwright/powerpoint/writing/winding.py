"""Outlines that overlap themselves, where DrawingML's even-odd fill would leave holes."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from deckwright.scene.geometry import PathOutline, Point, Segment, quadratic

_VERBS: dict[str, Literal["M", "L", "C", "Z"]] = {"MOVE": "M", "LINE": "L", "CUBIC": "C", "CLOSE": "Z"}


def may_overlap_itself(segments: Sequence[Segment]) -> bool:
    """Whether some area may be wound round twice. Holes wound against one outer loop are not."""
    loops: list[list[Point]] = []
    for verb, points in segments:
        if verb == "M" or not loops:
            loops.append([])
        loops[-1] += points
    measured = sorted(((_area(loop), loop) for loop in loops if len(loop) > 2), key=lambda m: -abs(m[0]))
    if any(len(loop) > 4 and abs(_turning(loop)) > 3 * math.pi for _, loop in measured):
        return True
    outers = [_extent(loop) for area, loop in measured if area * measured[0][0] > 0]
    # Loops that do not share a column cannot overlap; comparing neighbours keeps this linear.
    outers.sort()
    return any(
        other[0] < first[1] and other[2] < first[3] and first[2] < other[3]
        for index, first in enumerate(outers)
        for other in outers[index + 1 : index + 17]
    )


def _extent(loop: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*loop, strict=True)
    return min(xs), max(xs), min(ys), max(ys)


def _area(loop: list[Point]) -> float:
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*loop, loop[0]])) / 2


def _turning(loop: list[Point]) -> float:
    """How far one turns in walking round the loop once."""
    steps = pairwise([*loop, loop[0]])
    headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in steps if math.dist(a, b) > 1e-6]
    return sum(
        math.remainder(after - before, math.tau) for before, after in pairwise(headings + headings[:1])
    )


def silhouette(outline: PathOutline) -> tuple[Segment, ...]:
    """The same area, as loops that do not overlap."""
    import pathops

    path = pathops.Path()
    draw = {"M": path.moveTo, "L": path.lineTo, "C": path.cubicTo, "Z": path.close}
    for verb, points in outline.segments:
        draw[verb](*(value for point in points for value in point))
    try:
        path.simplify(fix_winding=False, keep_starting_points=False)
    except pathops.PathOpsError:
        return outline.segments
    segments: list[Segment] = []
    for verb, points in path:
        if verb == pathops.PathVerb.QUAD:
            segments.append(quadratic(segments[-1].points[-1], *points))
        else:
            segments.append(Segment(_VERBS[verb.name], points))
    return tuple(segments)
