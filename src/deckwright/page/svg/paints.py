"""Fills and strokes, with their gradients."""

import math
from typing import Literal, NamedTuple

from deckwright.findings import Finding, Phrase
from deckwright.page.svg import limits, values
from deckwright.page.svg.parsing import SVG, Element, href_of, svg_name
from deckwright.page.svg.scope import Inexpressible, Scope
from deckwright.scene.geometry import IDENTITY, Box
from deckwright.scene.paint import (
    BLACK,
    Color,
    GradientStop,
    LinearGradient,
    Paint,
    RadialGradient,
    Stroke,
    colors_of,
)

_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_GRADIENTS = ("linearGradient", "radialGradient")


class _Gradient(NamedTuple):
    #: With what it inherits through `href`.
    attributes: dict[str, str]
    stops: tuple[GradientStop, ...]


def fill_of(scope: Scope, box: Box, default: str = "black") -> Paint | None:
    return _paint(scope, scope.style.get("fill", default), "fill-opacity", box)


def stroke_of(scope: Scope, box: Box) -> Stroke | None:
    style = scope.style
    paint = _paint(scope, style["stroke"], "stroke-opacity", box) if "stroke" in style else None
    if paint is None or (width := scope.length("stroke-width", 1.0)) <= 0:
        return None
    unit = 1 / scope.transform.scale if scope.own.get("vector-effect") == "non-scaling-stroke" else 1.0
    if width * unit * scope.transform.scale > limits.REACH:
        raise limits.OutOfRange(Phrase.of("svg.range/stroke", most=limits.REACH))
    dashes = [dash * unit for dash in scope.lengths("stroke-dasharray")]
    if min(dashes, default=0) < 0 or not any(dashes[1::2] if len(dashes) % 2 == 0 else dashes):
        dashes = []
    return Stroke(
        paint,
        width * unit,
        tuple(dashes * 2 if len(dashes) % 2 else dashes),
        _CAPS.get(style.get("stroke-linecap", ""), "butt"),
        _JOINS.get(style.get("stroke-linejoin", ""), "miter"),
    )


def paints_stroke_first(scope: Scope) -> bool:
    return "stroke" in scope.style.get("paint-order", "").partition("fill")[0]


def main_color(paint: Paint) -> Color:
    """One colour that can stand for the paint."""
    return max(colors_of(paint), key=lambda color: color.alpha)


def is_opaque(paint: Paint | None) -> bool:
    return paint is not None and all(color.alpha >= 1 for color in colors_of(paint))


def _paint(scope: Scope, text: str, opacity_name: str, box: Box) -> Paint | None:
    if text.startswith("context-"):
        text = scope.style.get(text, "none")
    if text == "none":
        return None
    opacity = scope.opacity * scope.read(opacity_name, values.fraction, 1.0)
    if reference := values.reference(text):
        address, text = reference
        if scope.sketching:
            return BLACK
        server = scope.source.find(address) if text else scope.source.target(address, scope.element)
        if server is not None and svg_name(server) in _GRADIENTS:
            return _gradient(scope, server, box, opacity) if opacity else None
        if server is not None:
            raise Inexpressible(Phrase.of("svg.lack/pattern"))
    color = scope.color(text or "none")
    if color is None and text.lower() not in ("", "none") and opacity_name == "fill-opacity":
        # A misspelt fill is reported; the shape stays in sight, as it does in a browser.
        color = scope.color(scope.ink)
    if color is None or not color.alpha * opacity:
        return None
    return color if opacity == 1 else color.faded(opacity)


def _gradient(user: Scope, element: Element, box: Box, opacity: float) -> Paint | None:
    attributes, stops = _definition(user, element)
    user.source.budget.spend(user.line, elements=len(stops) // 10)
    if opacity < 1:
        stops = tuple(GradientStop(offset, color.faded(opacity)) for offset, color in stops)
    if len({stop.color for stop in stops}) < 2:
        return stops[0].color if stops else None
    relative = attributes.get("gradientUnits") != "userSpaceOnUse"
    scope = user.detached(IDENTITY, (1.0, 1.0) if relative else None)
    scope.element, scope.own = element, attributes
    transform = scope.read("gradientTransform", values.transform, IDENTITY)
    if relative and not box.area:
        user.report(Finding.of("svg.ignored/flat-gradient"))
        return None
    if relative:
        transform = values.onto(box) @ transform
    if not values.is_invertible(transform):
        return stops[-1].color
    if attributes.get("spreadMethod") in ("reflect", "repeat"):
        raise Inexpressible(Phrase.of("svg.lack/repeating-gradient"))
    width, height = scope.viewport
    if svg_name(element) == "linearGradient":
        start, end = (scope.length("x1"), scope.length("y1")), (scope.length("x2", width), scope.length("y2"))
        return (
            LinearGradient(stops, start, end, transform) if math.dist(start, end) > 1e-9 else stops[-1].color
        )
    center = scope.length("cx", width / 2), scope.length("cy", height / 2)
    radius = scope.length("r", scope.whole("r") / 2)
    if radius < 1e-9:
        return stops[-1].color
    if math.dist(center, (scope.length("fx", center[0]), scope.length("fy", center[1]))) > radius / 10:
        raise Inexpressible(Phrase.of("svg.lack/gradient-focus"))
    if inner := min(1.0, max(0.0, scope.length("fr") / radius)):
        stops = tuple(GradientStop(inner + offset * (1 - inner), color) for offset, color in stops)
    return RadialGradient(stops, center, radius, transform)


def _definition(user: Scope, element: Element, depth: int = 0) -> _Gradient:
    known = user.source.memo.get(("gradient", element))
    if isinstance(known, _Gradient):
        return known
    home = user.at_home(element)
    gradient = _Gradient(home.own, _stops(home))
    base = user.source.target(href, element) if (href := href_of(element)) else None
    if base is not None and svg_name(base) in _GRADIENTS and depth < limits.DEPTH:
        # Noted first, so that a cycle of references ends here.
        user.source.memo["gradient", element] = gradient
        inherited = _definition(user, base, depth + 1)
        gradient = _Gradient(inherited.attributes | gradient.attributes, gradient.stops or inherited.stops)
    user.source.memo["gradient", element] = gradient
    return gradient


def _stops(gradient: Scope) -> tuple[GradientStop, ...]:
    stops, offset = [], 0.0
    for element in gradient.element.iterchildren(SVG + "stop"):
        stop = gradient.enter(element)
        offset = max(offset, stop.read("offset", values.fraction, 0.0))
        color = stop.color(stop.own.get("stop-color", "black")) or BLACK
        stops.append(GradientStop(offset, color.faded(stop.read("stop-opacity", values.fraction, 1.0))))
    return tuple(stops)
