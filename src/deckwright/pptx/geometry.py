"""The outline of a shape: a preset where there is one, else a custom path."""

import math
from collections.abc import Sequence
from itertools import pairwise

from deckwright.editable.presets import corner_radius
from deckwright.pptx.markup import escape, whole
from deckwright.pptx.placement import coordinate, length
from deckwright.scene.geometry import (
    Box,
    Ellipse,
    Geometry,
    Matrix,
    Outline,
    Point,
    Preset,
    Rect,
    Segment,
    quadratic,
)
from deckwright.scene.outlines import as_outline, moved

_ELEMENTS = {"M": "a:moveTo", "L": "a:lnTo", "C": "a:cubicBezTo"}
RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'


def preset_xml(name: str, adjust: Sequence[tuple[str, int]] = ()) -> str:
    guides = "".join(f'<a:gd name="{escape(guide)}" fmla="val {value}"/>' for guide, value in adjust)
    return f'<a:prstGeom prst="{escape(name)}"><a:avLst>{guides}</a:avLst></a:prstGeom>'


def unskewed(geometry: Geometry, transform: Matrix) -> Geometry | None:
    """The geometry on the canvas, when its transform is one that a shape cannot have."""
    return moved(geometry, transform) if transform.is_skewed(1e-3) else None


def geometry_xml(geometry: Geometry, matrix: Matrix, filled: bool = True) -> str:
    across, down = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    if isinstance(geometry, Ellipse):
        return preset_xml("ellipse")
    if isinstance(geometry, Preset):
        return preset_xml(geometry.name, geometry.adjust)
    if isinstance(geometry, Rect):
        if not (geometry.rx and geometry.ry):
            return RECTANGLE
        if (radius := corner_radius(geometry, across, down)) is not None:
            shorter = min(geometry.box.width * across, geometry.box.height * down) or 1
            return preset_xml("roundRect", [("adj", whole(100_000 * radius / shorter, 0, 50_000))])
    outline = as_outline(geometry)
    size = Box(outline.box.x, outline.box.y, outline.box.width * across, outline.box.height * down)
    if not filled:
        paths = _path_xml(outline.segments, size, across, down, ' fill="none"')
    elif not outline.even_odd and _may_overlap_itself(outline.segments):
        # A DrawingML path is filled even-odd, which would leave holes where this one overlaps itself.
        paths = _path_xml(_silhouette(outline), size, across, down, ' stroke="0"')
        paths += _path_xml(outline.segments, size, across, down, ' fill="none"')
    else:
        paths = _path_xml(outline.segments, size, across, down, "")
    return (
        '<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>'
        f"<a:pathLst>{paths}</a:pathLst></a:custGeom>"
    )


def _path_xml(segments: Sequence[Segment], size: Box, across: float, down: float, attributes: str) -> str:
    left, top = size.x, size.y
    steps = [f'<a:path w="{length(size.width) or 1}" h="{length(size.height) or 1}"{attributes}>']
    for verb, points in segments:
        if verb == "Z":
            steps.append("<a:close/>")
            continue
        written = [
            f'<a:pt x="{coordinate((x - left) * across)}" y="{coordinate((y - top) * down)}"/>'
            for x, y in points
        ]
        steps.append(f"<{_ELEMENTS[verb]}>{''.join(written)}</{_ELEMENTS[verb]}>")
    return "".join(steps) + "</a:path>"


def _may_overlap_itself(segments: Sequence[Segment]) -> bool:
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


def _silhouette(outline: Outline) -> Sequence[Segment]:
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
        elif verb == pathops.PathVerb.MOVE:
            segments.append(Segment("M", points))
        else:
            segments.append(Segment("C" if len(points) == 3 else "L" if points else "Z", points))
    return segments
