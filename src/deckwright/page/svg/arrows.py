"""SVG's line markers. A plain arrowhead joins its stroke, so that the line stays one connector."""

import math
from typing import NamedTuple

from deckwright.page.svg import values
from deckwright.page.svg.clips import clip_to
from deckwright.page.svg.parsing import Element, svg_name
from deckwright.page.svg.scope import Draw, Scope
from deckwright.scene.geometry import IDENTITY, Box, Ellipse, Matrix, PathOutline, Point, Rect, Segment
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.outlines import Piece, as_outline, moved, outline_of, subpaths
from deckwright.scene.paint import Arrowhead, Color, paint_of

MARKER_PROPERTIES = ("marker-start", "marker-mid", "marker-end")
#: Channel levels by which an arrowhead's colour may differ from its line's, unnoticed.
_SAME_COLOR = 24


class _Vertex(NamedTuple):
    point: Point
    #: The direction of the path, in degrees.
    heading: float


class _Head(NamedTuple):
    kind: Arrowhead
    tip: Point
    length: float


def marker_nodes(scope: Scope, outline: PathOutline, shapes: list[Shape], draw: Draw) -> list[Node]:
    """The markers that are left to draw, once the plain arrowheads are part of the shape's stroke."""
    if not (vertices := _vertices(outline)):
        return []
    nodes: list[Node] = []
    sides = {-1: vertices[:1], 0: vertices[1:-1], 1: vertices[-1:]}
    for name, (side, places) in zip(MARKER_PROPERTIES, sides.items(), strict=True):
        marker = scope.target(name)
        if marker is None or svg_name(marker) != "marker":
            continue
        scope.source.budget.spend(scope.line, elements=(scope.source.weight(marker) - 1) * len(places))
        for vertex in places:
            if side and len(shapes) == 1:
                # To be recognised, a head is drawn whole: its viewport trims it by a hair at most.
                head = _drawn(scope, marker, vertex, side, draw, whole=True)
                if _join(shapes[0], head, vertex, side):
                    continue
            nodes += _drawn(scope, marker, vertex, side, draw, whole=False)
    return nodes


def _vertices(outline: PathOutline) -> list[_Vertex]:
    vertices = []
    for pieces, closed in subpaths(outline):
        arriving = _heading(pieces[-1], arriving=True) if closed else None
        for piece in pieces:
            vertices.append(_Vertex(piece[0], _bisector(arriving, _heading(piece, arriving=False))))
            arriving = _heading(piece, arriving=True)
        last = _heading(pieces[-1], arriving=True)
        leaving = _heading(pieces[0], arriving=False) if closed else last
        vertices.append(_Vertex(pieces[-1][-1], _bisector(last, leaving)))
    return vertices


def _heading(piece: Piece, arriving: bool) -> float:
    points = list(dict.fromkeys(piece[::-1] if arriving else piece))[:2]
    (x1, y1), (x2, y2) = (points[-1], points[0]) if arriving else (points[0], points[-1])
    return math.degrees(math.atan2(y2 - y1, x2 - x1))


def _bisector(arriving: float | None, leaving: float) -> float:
    return leaving if arriving is None else arriving + math.remainder(leaving - arriving, 360) / 2


def _drawn(line: Scope, marker: Element, vertex: _Vertex, side: int, draw: Draw, whole: bool) -> list[Node]:
    scope = line.visiting(marker, IDENTITY)
    orient = scope.own.get("orient", "0").strip()
    turn = vertex.heading if orient.startswith("auto") else scope.read("orient", values.angle, 0.0)
    turn += 180 if orient == "auto-start-reverse" and side < 0 else 0
    size = 1.0 if scope.own.get("markerUnits") == "userSpaceOnUse" else line.length("stroke-width", 1.0)
    port = Box(0, 0, scope.length("markerWidth", 3.0), scope.length("markerHeight", 3.0))
    view = scope.read("viewBox", values.view_box, None)
    fit = values.fitted(view, port, scope.own.get("preserveAspectRatio", "")) if view else IDENTITY
    x, y = fit.point(scope.length("refX"), scope.length("refY"))
    placed = line.transform @ values.translation(*vertex.point) @ values.rotation(turn)
    placed @= Matrix(size, 0, 0, size, -x * size, -y * size)
    scope.transform, scope.opacity, scope.clips = placed @ fit, line.opacity, () if whole else line.clips
    if min(port.width, port.height) <= 0 or not values.is_invertible(scope.transform):
        return []
    if not whole and scope.own.get("overflow") not in ("visible", "auto"):
        clip_to(scope, [moved(Rect(port), placed)])
    stroke, fill = line.style.get("stroke", "none"), line.style.get("fill", "black")
    scope.style = scope.style | {"context-stroke": stroke, "context-fill": fill}
    return [node for child in marker for node in draw(child, scope)]


def _join(line: Shape, drawn: list[Node], vertex: _Vertex, side: int) -> bool:
    """Makes the drawn marker the line's arrowhead, if it is a plain one, and moves the line's end to its tip."""
    stroke, outline = line.stroke, line.geometry
    if (
        len(drawn) != 1
        or not isinstance(drawn[0], Shape)
        or not stroke
        or not isinstance(outline, PathOutline)
    ):
        return False
    verbs = [segment.verb for segment in outline.segments]
    if "Z" in verbs or verbs.count("M") > 1 or not _matches(drawn[0], stroke.paint):
        return False
    # In these coordinates the line ends at the origin, pointing along the x axis.
    axis = values.translation(*vertex.point) @ values.rotation(vertex.heading + (180 if side < 0 else 0))
    head = _head(drawn[0], (line.transform @ axis).inverse() @ drawn[0].transform)
    if head is None or abs(head.tip[0]) > 1.5 * head.length:
        return False
    stroke = stroke._replace(arrow_size=head.length / stroke.width)
    line.stroke = stroke._replace(start_arrow=head.kind) if side < 0 else stroke._replace(end_arrow=head.kind)
    segments, index = list(outline.segments), 0 if side < 0 else -1
    segments[index] = Segment(segments[index].verb, (*segments[index].points[:-1], axis.point(*head.tip)))
    line.geometry = outline_of(segments, outline.even_odd)
    return True


def _matches(head: Shape, paint: object) -> bool:
    its_paint = head.fill or paint_of(head.stroke)
    if not isinstance(paint, Color) or not isinstance(its_paint, Color):
        return False
    return math.dist(paint.channels, its_paint.channels) <= _SAME_COLOR


def _head(shape: Shape, to_axis: Matrix) -> _Head | None:
    geometry = moved(shape.geometry, to_axis)
    box = geometry.box
    if not box.area or abs(box.center[1]) > 0.2 * box.height:
        return None
    if isinstance(shape.geometry, Ellipse):
        # DrawingML centres a dot or a diamond on the line's end.
        return _Head("oval", (box.center[0], 0.0), box.width) if shape.fill else None
    segments = as_outline(geometry).segments
    if any(segment.verb == "C" for segment in segments):
        return None
    corners = {
        (round((x - box.x) / box.width, 2), round((y - box.y) / box.height, 1))
        for segment in segments
        for x, y in segment.points
    }
    notch = corners - {(0, 0), (0, 1), (1, 0.5)}
    if shape.fill and corners == {(0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1)}:
        return _Head("diamond", (box.center[0], 0.0), box.width)
    if len(corners) - len(notch) != 3 or len(notch) > 1 or any(y != 0.5 for _, y in notch):
        return None
    if shape.fill:
        return _Head("stealth" if any(x > 0.1 for x, _ in notch) else "triangle", (box.right, 0.0), box.width)
    return _Head("arrow", (box.right, 0.0), box.width) if len(segments) == 3 else None
