"""The seven shape elements."""

from deckwright.findings import Finding, excerpt
from deckwright.page.svg import values
from deckwright.page.svg.dashes import dashed
from deckwright.page.svg.paints import fill_of, paints_stroke_first, stroke_of
from deckwright.page.svg.paths import read_path
from deckwright.page.svg.scope import Scope
from deckwright.scene.geometry import Box, Ellipse, Geometry, PathOutline, Rect, polyline
from deckwright.scene.nodes import Shape
from deckwright.scene.outlines import as_rect
from deckwright.scene.paint import Paint, Stroke

SHAPES = frozenset({"rect", "circle", "ellipse", "line", "polyline", "polygon", "path"})


def geometry_of(scope: Scope, rule: str = "fill-rule") -> Geometry | None:
    """None when the element has nothing to draw."""
    if scope.name == "rect":
        return _rect(scope)
    if scope.name in ("circle", "ellipse"):
        rx, ry = (scope.length("r"),) * 2 if scope.name == "circle" else _radii(scope)
        box = Box(scope.length("cx") - rx, scope.length("cy") - ry, 2 * rx, 2 * ry)
        return Ellipse(box) if has_area(scope, box) else None
    if scope.name == "line":
        return polyline([(scope.length("x1"), scope.length("y1")), (scope.length("x2"), scope.length("y2"))])
    outline = _path(scope) if scope.name == "path" else _polygon(scope)
    if len(outline.segments) < 2:
        return None
    return outline._replace(even_odd=True) if scope.style.get(rule) == "evenodd" else outline


def shapes_of(scope: Scope, geometry: Geometry) -> list[Shape]:
    """Usually one shape; two when its fill and its stroke need outlines of their own."""
    box = geometry.box
    is_line = (
        isinstance(geometry, PathOutline) and len(geometry.segments) == 2 and geometry.segments[1].verb == "L"
    )
    fill = None if is_line or not box.area else fill_of(scope, box)
    stroke = stroke_of(scope, box)

    def shape(geometry: Geometry, fill: Paint | None, stroke: Stroke | None) -> list[Shape]:
        if fill is None and stroke is None:
            return []
        if isinstance(geometry, PathOutline):
            geometry = as_rect(geometry) or geometry
        return [
            Shape(geometry=geometry, fill=fill, stroke=stroke, transform=scope.transform, line=scope.line)
        ]

    if stroke and stroke.dashes:
        stroke, dashes = dashed(scope, geometry, stroke)
        if dashes is not None:
            return shape(geometry, fill, None) + shape(dashes, None, stroke if dashes.segments else None)
    if stroke and fill and paints_stroke_first(scope):
        return shape(geometry, None, stroke) + shape(geometry, fill, None)
    return shape(geometry, fill, stroke)


def has_area(scope: Scope, box: Box) -> bool:
    if box.width < 0 or box.height < 0:
        scope.report(Finding.of("svg.ignored/negative-size", tag=scope.name))
    return box.width > 0 and box.height > 0


def _rect(scope: Scope) -> Rect | None:
    box = scope.box()
    if not has_area(scope, box):
        return None
    rx, ry = _radii(scope)
    return Rect(box, min(rx, box.width / 2), min(ry, box.height / 2)) if rx > 0 and ry > 0 else Rect(box)


def _radii(scope: Scope) -> tuple[float, float]:
    """A missing radius takes the other's value."""
    rx, ry = scope.length("rx", -1.0), scope.length("ry", -1.0)
    return max(0.0, ry if rx < 0 else rx), max(0.0, rx if ry < 0 else ry)


def _path(scope: Scope) -> PathOutline:
    data = scope.own.get("d", "")
    outline, fault = read_path(data[5:].strip("\"') ") if data.startswith("path(") else data)
    if fault and fault != "none":
        scope.report(Finding.of("svg.ignored/path", fault=excerpt(fault)))
    return outline


def _polygon(scope: Scope) -> PathOutline:
    numbers: list[float] = scope.read("points", values.numbers, [])
    if len(numbers) % 2:
        scope.report(Finding.of("svg.ignored/points"))
    points = list(zip(numbers[::2], numbers[1::2], strict=False))
    return polyline(points, closed=scope.name == "polygon" and len(points) > 1)
