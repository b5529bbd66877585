"""A shape's place and outline."""

import math

from deckwright.page.svg.paths import read_path
from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, integer, is_on, kind_of
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.writing.placement import EMU_PER_PIXEL
from deckwright.scene.geometry import IDENTITY, Box, Ellipse, Geometry, Matrix, Point, Rect, polyline

_VERBS = {"moveTo": "M", "lnTo": "L", "cubicBezTo": "C", "quadBezTo": "Q", "close": "Z"}


def size_of(deck: OpenedDeck) -> tuple[int, int]:
    size = find(deck.presentation.tree, "p:sldSz")
    width, height = integer(attribute(size, "cx"), 9_144_000), integer(attribute(size, "cy"), 6_858_000)
    return max(width, 1), max(height, 1)


def pixels(element: Element | None, name: str) -> float:
    return integer(attribute(element, name)) / EMU_PER_PIXEL


def box_of(placement: Element | None, origin: str = "off", size: str = "ext") -> Box:
    corner, extent = find(placement, f"a:{origin}"), find(placement, f"a:{size}")
    return Box(pixels(corner, "x"), pixels(corner, "y"), pixels(extent, "cx"), pixels(extent, "cy"))


def turn_of(placement: Element | None, box: Box) -> Matrix:
    """The flips, then the turn, about the box's centre."""
    angle = math.radians(integer(attribute(placement, "rot")) / 60_000)
    across, down = (-1 if is_on(attribute(placement, flip)) else 1 for flip in ("flipH", "flipV"))
    if not angle and across == down == 1:
        return IDENTITY
    (x, y), cos, sin = box.center, math.cos(angle), math.sin(angle)
    return Matrix(cos, sin, -sin, cos, x, y) @ Matrix(across, 0, 0, down) @ Matrix(e=-x, f=-y)


def geometry_of(stated: Element | None, box: Box) -> Geometry:
    """Freeforms and the presets that artwork is usually made of. Any other preset stands as its box."""
    if kind_of(stated) == "custGeom":
        data = "".join(_path_data(path, box) for path in find_all(stated, "a:pathLst/a:path"))
        outline = read_path(data)[0]
        return outline if outline.segments else Rect(box)
    preset, (x, y, width, height), right, bottom = attribute(stated, "prst"), box, box.right, box.bottom
    formula = attribute(find(stated, "a:avLst/a:gd"), "fmla").removeprefix("val ")
    usual = {"roundRect": 16_667, "parallelogram": 25_000, "trapezoid": 25_000}.get(preset, 50_000)
    share = integer(formula, usual) / 100_000
    step, (across, down) = share * min(width, height), box.center
    if preset in ("ellipse", "flowChartConnector"):
        return Ellipse(box)
    if preset == "roundRect":
        return Rect(box, step, step)
    if preset == "line" or "Connector" in preset:
        return polyline([(x, y), (right, bottom)])
    arrow = [(x, y), (right - step, y), (right, down), (right - step, bottom), (x, bottom)]
    corners = {
        "triangle": [(x + share * width, y), (right, bottom), (x, bottom)],
        "rtTriangle": [(x, y), (right, bottom), (x, bottom)],
        "diamond": [(across, y), (right, down), (across, bottom), (x, down)],
        "parallelogram": [(x + step, y), (right, y), (right - step, bottom), (x, bottom)],
        "trapezoid": [(x + step, y), (right - step, y), (right, bottom), (x, bottom)],
        "homePlate": arrow,
        "chevron": [*arrow, (x + step, down)],
    }.get(preset)
    return polyline(corners, closed=True) if corners else Rect(box)


def _path_data(path: Element, box: Box) -> str:
    across = box.width / (integer(path.get("w", "")) or box.width * EMU_PER_PIXEL or 1)
    down = box.height / (integer(path.get("h", "")) or box.height * EMU_PER_PIXEL or 1)
    data: list[str] = []
    here: Point = box[:2]
    for step in path.iterchildren("*"):
        if kind_of(step) == "arcTo":
            wide, tall = integer(step.get("wR", "")) * across, integer(step.get("hR", "")) * down
            start, sweep = (math.radians(integer(step.get(name, "")) / 60_000) for name in ("stAng", "swAng"))
            center = here[0] - wide * math.cos(start), here[1] - tall * math.sin(start)
            # In halves, since one SVG arc cannot be a whole ellipse.
            for end in (start + sweep / 2, start + sweep):
                here = center[0] + wide * math.cos(end), center[1] + tall * math.sin(end)
                data.append(f"A{wide:f} {tall:f} 0 0 {sweep > 0:d} {here[0]:f} {here[1]:f}")
            continue
        data.append(_VERBS.get(kind_of(step), ""))
        for point in step.iterchildren("*"):
            here = box.x + integer(point.get("x", "")) * across, box.y + integer(point.get("y", "")) * down
            data.append(f"{here[0]:f} {here[1]:f} ")
    return "".join(data)
