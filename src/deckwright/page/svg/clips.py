"""Clip paths. They are handed down to each shape, picture and text, and most turn out to cut nothing."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from deckwright.findings import Phrase
from deckwright.page.svg import limits, values
from deckwright.page.svg.paints import fill_of
from deckwright.page.svg.parsing import Element, href_of, svg_name
from deckwright.page.svg.scope import Clip, Inexpressible, Scope
from deckwright.page.svg.shapes import SHAPES, geometry_of
from deckwright.scene.geometry import (
    IDENTITY,
    Box,
    Ellipse,
    Geometry,
    PathOutline,
    Point,
    Rect,
    polyline,
    union,
)
from deckwright.scene.nodes import Node, Picture, Shape, Text
from deckwright.scene.outlines import along, as_outline, as_rect, cut, moved, subpaths
from deckwright.scene.paint import WHITE, Color

#: Canvas pixels that may stick out of a clip unnoticed: of a shape, and of its stroke.
_SLACK, _STROKE_SLACK = 0.5, 3.0
_LONGEST_TESTED = 64
_REACHABLE = Box(-limits.REACH, -limits.REACH, 2 * limits.REACH, 2 * limits.REACH)


def add_clips(scope: Scope, content_box: Callable[[], Box]) -> None:
    """Takes up the element's clip path, and its mask when that is no more than a clip."""
    text = scope.own.get("clip-path", "none").strip()
    if values.reference(text):
        _add_clip_path(scope, scope.target("clip-path"), content_box, 0)
    elif text != "none":
        box = content_box()
        if shape := scope.read("clip-path", lambda text: _basic_shape(text.strip(), box), None):
            clip_to(scope, [moved(shape, scope.transform)])
    if (mask := scope.target("mask")) is not None:
        clip_to(scope, [_mask_shape(scope, mask)])


def clip_to(scope: Scope, parts: list[Geometry]) -> None:
    """Narrows what the scope shows to parts in canvas coordinates. The slide's edge cuts by itself."""
    weight = sum(len(part.segments) if isinstance(part, PathOutline) else 1 for part in parts) // 16
    clip = Clip(tuple(parts), union(part.box for part in parts), weight)
    if not any(holds(part, scope.canvas, _SLACK) for part in parts):
        scope.clips = (*scope.clips, clip)


def _add_clip_path(scope: Scope, path: Element | None, content_box: Callable[[], Box], depth: int) -> None:
    if path is None or svg_name(path) != "clipPath" or depth > 4:
        return
    home = scope.visiting(path, scope.transform)
    home.transform @= home.read("transform", values.transform, IDENTITY)
    if home.own.get("clipPathUnits") == "objectBoundingBox":
        home.transform @= values.onto(content_box())
    clip_to(scope, [moved(geometry, part.transform) for part, geometry in _parts(home, path)])
    _add_clip_path(scope, home.target("clip-path"), content_box, depth + 1)


def _parts(home: Scope, children: Element | list[Element]) -> Iterator[tuple[Scope, Geometry]]:
    for child in children:
        scope = home.enter(child)
        if scope.name in ("title", "desc") or scope.own.get("display") == "none":
            continue
        scope.transform @= scope.read("transform", values.transform, IDENTITY)
        if scope.name == "use":
            scope.transform @= values.translation(scope.length("x"), scope.length("y"))
            copied = scope.source.target(href_of(child), child)
            yield from _parts(scope, [] if copied is None else [copied])
        elif scope.name not in SHAPES or "clip-path" in scope.own:
            raise Inexpressible(Phrase.of("svg.lack/intricate-clip"))
        elif geometry := geometry_of(scope, "clip-rule" if home.name != "mask" else "fill-rule"):
            # An outline is copied for every element that it clips.
            size = len(geometry.segments) // 4 if isinstance(geometry, PathOutline) else 0
            scope.source.budget.spend(scope.line, elements=size + 1 if len(children) > 1 else size)
            yield scope, geometry


def _mask_shape(scope: Scope, mask: Element) -> Geometry:
    """Figma clips with masks that hold one solid shape."""
    home = scope.visiting(mask, scope.transform)
    if len(mask) == 1 and svg_name(mask[0]) in SHAPES and "maskContentUnits" not in home.own:
        for part, geometry in _parts(home, mask):
            fill = fill_of(part, geometry.box)
            plain = part.style.get("stroke", "none") == "none" and not {"filter", "mask"} & set(part.own)
            solid = isinstance(fill, Color) and fill.alpha == 1
            if plain and solid and (fill == WHITE or home.own.get("mask-type") == "alpha"):
                return moved(geometry, part.transform)
    raise Inexpressible(Phrase.of("svg.lack/mask"))


def _basic_shape(text: str, box: Box) -> Geometry:
    """CSS's inset(), circle(), ellipse() and polygon()."""
    shape = re.match(r"(inset|circle|ellipse|polygon)\(([^()]*)\)", text)
    if not shape:
        raise ValueError(text)

    def pair(words: str) -> Point:
        across, down = words.replace("center", "50%").split()
        return values.length(across, box.width), values.length(down, box.height)

    if shape[1] == "polygon":
        corners = map(pair, shape[2].split(","))
        return polyline(((box.x + x, box.y + y) for x, y in corners), closed=True)
    if shape[1] == "inset":
        edges, _, rounding = shape[2].partition("round")
        sides = edges.split()
        top, right, bottom, left = (sides + sides[1:2] if len(sides) == 3 else sides * 4)[:4]
        (x, y), (across, down) = pair(f"{left} {top}"), pair(f"{right} {bottom}")
        inner = Box(box.x + x, box.y + y, max(0.0, box.width - x - across), max(0.0, box.height - y - down))
        radius = next(iter(rounding.split()), "0")
        rx, ry = pair(f"{radius} {radius}")
        return Rect(inner, max(0.0, min(rx, inner.width / 2)), max(0.0, min(ry, inner.height / 2)))
    size, _, place = shape[2].partition("at")
    x, y = pair(place if len(place.split()) == 2 else "50% 50%")
    if shape[1] == "ellipse":
        rx, ry = pair(size.strip() or "50% 50%")
    else:
        diagonal = math.hypot(box.width, box.height) / math.sqrt(2)
        rx = ry = values.length(size, diagonal) if size.strip() else min(box.width, box.height) / 2
    return Ellipse(Box(box.x + x - abs(rx), box.y + y - abs(ry), 2 * abs(rx), 2 * abs(ry)))


def clipped(drawn: Sequence[Node], scope: Scope) -> list[Node]:
    """What is seen of shapes, pictures and texts. Raises Inexpressible for a cut that geometry cannot make."""
    nodes = list(drawn)
    for clip in scope.clips:
        scope.source.budget.spend(scope.line, elements=clip.weight)
        nodes = [seen for node in nodes for seen in _seen(node, clip)]
    if not scope.sketching:
        for node in nodes:
            _check_reach(node)
    return nodes


def _check_reach(node: Node) -> None:
    a, b, c, d, e, f = map(abs, node.transform)
    for box in [line.box for line in node.lines] if isinstance(node, Text) else [node.box]:
        # A bound that is quick to work out clears nearly every box.
        bound = (abs(box.x) + abs(box.y) + box.width + box.height) * (a + b + c + d) + e + f
        if bound >= limits.REACH and not _REACHABLE.contains(node.transform.box(box)):
            raise limits.OutOfRange(Phrase.of("svg.range/element", most=limits.REACH))


def _seen(node: Node, clip: Clip) -> list[Node]:
    bounds = node.bounds
    margin = node.stroke.width * node.transform.scale / 2 if isinstance(node, Shape) and node.stroke else 0.0
    inked = bounds.inset(-margin, -margin)
    if not inked.overlap(clip.box):
        return []
    # Text boxes are estimates, so a sliver outside is no reason to give up live text.
    slack = 0.3 * node.lines[0].size * node.transform.scale if isinstance(node, Text) else _SLACK
    if any(holds(part, inked if margin > _STROKE_SLACK else bounds, slack) for part in clip.parts):
        return [node]
    if isinstance(node, Shape | Picture) and len(clip.parts) == 1:
        window = moved(clip.parts[0], node.transform.inverse())
        if margin == 0 and _covers(window, node.geometry):
            return [node]
        if margin == 0 and _is_plain(node.geometry):
            return _with_geometry(node, _area_inside(window, node.box))
        if _is_plain(window) and margin == 0:
            return _with_geometry(node, _area_inside(node.geometry, window.box))
        if _is_plain(window) and isinstance(node, Shape) and margin <= _STROKE_SLACK:
            return _cut_with_stroke(node, window.box)
    raise Inexpressible(Phrase.of("svg.lack/cutting-clip"))


def _covers(first: Geometry, second: Geometry) -> bool:
    if isinstance(first, Rect) and isinstance(second, Rect):
        return first.box.contains(second.box, 1e-6) and first.rx <= second.rx + 1e-6
    return type(first) is type(second) is Ellipse and math.dist(first.box, second.box) < 1e-6


def _is_plain(geometry: Geometry) -> bool:
    return isinstance(geometry, Rect) and not geometry.rx


def _area_inside(geometry: Geometry, box: Box) -> Geometry | None:
    if box.contains(geometry.box, 1e-6):
        return geometry
    if _is_plain(geometry):
        common = geometry.box.overlap(box)
        return Rect(common) if common else None
    outline = cut(as_outline(geometry), box, filled=True)
    return (as_rect(outline) or outline) if outline.box.area else None


def _with_geometry(node: Shape | Picture, geometry: Geometry | None) -> list[Node]:
    return [replace(node, geometry=geometry)] if geometry else []


def _cut_with_stroke(shape: Shape, box: Box) -> list[Node]:
    """The cut edge has no stroke, so the fill and the stroke part company."""
    area = _area_inside(shape.geometry, box) if shape.fill else None
    lines = cut(as_outline(shape.geometry), box, filled=False)
    stroked = _with_geometry(replace(shape, fill=None), lines if lines.segments else None)
    return _with_geometry(replace(shape, stroke=None), area) + stroked


def holds(part: Geometry, box: Box, slack: float) -> bool:
    """Whether the box is surely inside the outline."""
    if not part.box.contains(box, slack):
        return False
    if _is_plain(part):
        return True
    inner = box.inset(min(slack, box.width / 2), min(slack, box.height / 2))
    if isinstance(part, Rect | Ellipse):
        return all(_in_rounded(part, corner) for corner in inner.corners)
    outline = as_outline(part)
    if len(outline.segments) > _LONGEST_TESTED or cut(outline, inner, filled=False).segments:
        return False
    return _winds_around(outline, inner.center)


def _in_rounded(part: Rect | Ellipse, point: Point) -> bool:
    box, (x, y) = part.box, part.box.center
    rx, ry = (part.rx, part.ry) if isinstance(part, Rect) else (box.width / 2, box.height / 2)
    across, down = abs(point[0] - x) - box.width / 2 + rx, abs(point[1] - y) - box.height / 2 + ry
    return math.hypot(max(0.0, across) * ry, max(0.0, down) * rx) <= rx * ry


def _winds_around(outline: PathOutline, point: Point) -> bool:
    x, y = point
    winding = 0
    for pieces, _ in subpaths(outline):
        corners = [corner for piece in pieces for corner in along(piece)]
        for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
            if (y1 <= y) != (y2 <= y) and x1 + (x2 - x1) * (y - y1) / (y2 - y1) > x:
                winding += 1 if y2 > y1 else -1
    return bool(winding % 2 if outline.even_odd else winding)
