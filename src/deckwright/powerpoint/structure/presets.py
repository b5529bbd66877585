"""What DrawingML's preset shapes define: where their text goes, and where connectors attach.

The figures follow presetShapeDefinitions.xml of ECMA-376 part 1.
"""

import math

from deckwright.scene.geometry import Box, Ellipse, Geometry, PathOutline, Point, Preset, Rect
from deckwright.scene.nodes import Shape

#: How far a quarter circle's middle lies from the corner of its box, in radii.
_CORNER = 1 - math.sqrt(0.5)
_SNAP = 8
_DEFAULT_ADJUST = {"roundRect": 16667, "hexagon": 25000, "parallelogram": 25000, "can": 25000}
#: Connection sites as shares of the box, in the order of their indexes.
_SIDES = ((0.5, 0.0), (0.0, 0.5), (0.5, 1.0), (1.0, 0.5))
_NEAR, _FAR = _CORNER / 2, 1 - _CORNER / 2
_ROUND = ((0.5, 0), (_NEAR, _NEAR), (0, 0.5), (_NEAR, _FAR), (0.5, 1), (_FAR, _FAR), (1, 0.5), (_FAR, _NEAR))


def corner_radius(rect: Rect, across: float = 1.0, down: float = 1.0) -> float | None:
    """The radius of a stretched rectangle's corners; None when they are visibly not circular."""
    wide, tall = min(rect.rx, rect.box.width / 2) * across, min(rect.ry, rect.box.height / 2) * down
    # Half a pixel's difference in outline takes about two pixels' difference in radius.
    return min(wide, tall) if abs(wide - tall) <= max(0.2 * max(wide, tall), 2 * min(across, down)) else None


def _named(geometry: Geometry) -> tuple[str, float]:
    """The preset that the geometry is written as, and its first adjustment as a share."""
    if isinstance(geometry, Preset):
        default = _DEFAULT_ADJUST.get(geometry.name, 50000)
        return geometry.name, (geometry.adjust[0][1] if geometry.adjust else default) / 100_000
    if isinstance(geometry, Rect) and (radius := corner_radius(geometry)) is not None:
        return "roundRect", radius / (min(geometry.box.width, geometry.box.height) or 1)
    return "ellipse" if isinstance(geometry, Ellipse) else "", 0.0


def text_area(geometry: Geometry) -> Box | None:
    """The rectangle that a shape's text insets are measured from; None when it is not known."""
    name, adjust = _named(geometry)
    x, y, width, height = box = geometry.box
    step = adjust * min(width, height)
    match name:
        case "" | "rect":
            return box
        case "roundRect":
            return box.inset(step * _CORNER, step * _CORNER)
        case "ellipse":
            return box.inset(width * _NEAR, height * _NEAR)
        case "diamond":
            return box.inset(width / 4, height / 4)
        case "triangle":
            return Box(x + adjust * width / 2, y + height / 2, width / 2, height / 2)
        case "trapezoid" if width > 0:
            share = 2 * step / width / 3
            return Box(x + width * share, y + height * share, width * (1 - 2 * share), height * (1 - share))
        case "homePlate":
            return Box(x, y, width - step / 2, height)
        case "chevron":
            return box.inset(step, 0) if width > 2 * step else box
        case "can":
            return Box(x, y + step, width, height - 1.5 * step)
        case "parallelogram" if width > 0:
            share = (1 + 5 * step / width) / 12
            return box.inset(width * share, height * share)
        case "hexagon" if width > 0:
            share = (2 + 8 * step / width if step <= width / 4 else 1 + 12 * step / width) / 24
            return box.inset(width * share, height * share)
        case "rightArrow" if isinstance(geometry, Preset):
            head = dict(geometry.adjust).get("adj2", 50000) / 100_000 * min(width, height)
            return Box(x, y + height * (1 - adjust) / 2, width - head * adjust, height * adjust)
    return None


def sites(shape: Shape) -> list[Point]:
    """Where on the canvas connectors can be glued, by index."""
    name, adjust = _named(shape.geometry)
    x, y, width, height = shape.geometry.box
    step = adjust * min(width, height)
    across, down = step / (width or 1), step / (height or 1)
    shares: tuple[Point, ...] = ()
    match name:
        case "rect" | "roundRect" | "diamond":
            shares = _SIDES
        case "ellipse":
            shares = _ROUND
        case "can":
            shares = ((0.5, down), *_SIDES)
        case "homePlate":
            # The lower site is at the corner, not under the upper one.
            shares = (((1 - across) / 2, 0), (0, 0.5), (1 - across, 1), (1, 0.5))
        case "chevron":
            shares = (((1 - across) / 2, 0), (across, 0.5), ((1 - across) / 2, 1), (1, 0.5))
        case "hexagon":
            shares = ((1, 0.5), (1 - across, 1), (across, 1), (0, 0.5), (across, 0), (1 - across, 0))
        case "triangle":
            shares = ((adjust, 0), (adjust / 2, 0.5), (0, 1), (adjust, 1), (1, 1), ((1 + adjust) / 2, 0.5))
        case "parallelogram":
            low, high = (1 - across) / 2, (1 + across) / 2
            # Where it leans far, the upright through its middle meets the slanted sides.
            foot = 0.5 / max(across, 0.5)
            left, right = (across / 2, 0.5), (1 - across / 2, 0.5)
            shares = ((0.5, 1 - foot), (high, 0), right, (low, 1), (0.5, foot), left)
    return [shape.transform.point(x + along * width, y + below * height) for along, below in shares]


def nearest_site(shape: Shape, point: Point) -> int | None:
    """The index of the site at the point. Viewers snap a glued end to its site, so a far one is none."""
    distances = [math.dist(site, point) for site in sites(shape)]
    return distances.index(min(distances)) if distances and min(distances) <= _SNAP else None


def line_points(shape: Shape) -> list[Point]:
    """The corners on the canvas of a shape that is one open run of straight lines, else nothing."""
    outline = shape.geometry
    if not isinstance(outline, PathOutline) or not 2 <= len(outline.segments) <= 6:
        return []
    if any(verb != "L" for verb, _ in outline.segments[1:]) or (shape.fill and len(outline.segments) > 2):
        return []
    return [shape.transform.point(*points[0]) for _, points in outline.segments]
