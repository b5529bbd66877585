"""Works out whether a filter amounts to a shadow or a glow, however its author chained it."""

import math
import re
from typing import NamedTuple

from deckwright.findings import Finding, Phrase
from deckwright.page.svg import limits, values
from deckwright.page.svg.colors import encoded, from_channels
from deckwright.page.svg.paints import main_color
from deckwright.page.svg.parsing import Element, svg_name
from deckwright.page.svg.scope import Inexpressible, Scope
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Node, Shape, Text, walk
from deckwright.scene.paint import BLACK, Color, Shadow

_MOST_LAYERS = 16
#: How many of the latest shadowed shapes a node is compared with, to see whether it lies on one.
_BACKINGS = 4
#: A change of opacity, at the edge of a shadow, that a reader notices.
_SEEN = 0.05


class Silhouette(NamedTuple):
    """The element's silhouette, blurred and moved. With no colour, it has the element's own."""

    color: Color | None = None
    alpha: float = 1.0
    blur: float = 0.0
    dx: float = 0.0
    dy: float = 0.0
    #: Fills the whole region instead.
    flood: bool = False
    #: How far the silhouette was grown or shrunk. A shadow on a slide cannot be.
    spread: float = 0.0


#: A filter's result: layers, bottom first.
Image = tuple[Silhouette, ...]
_SOURCE = Silhouette()


def shadow_layer(scope: Scope) -> Silhouette | None:
    """The layer that the element's filter puts behind it. Raises Inexpressible for any other filter."""
    text = scope.own.get("filter", "none").strip()
    if text == "none":
        return None
    if not values.reference(text):
        image = _css_shadow(scope, text)
    elif (element := scope.target("filter")) is None:
        return None
    else:
        image = _filter_result(scope, element)
    if not image or image[-1] != _SOURCE or any(layer.flood for layer in image):
        raise Inexpressible(Phrase.of("svg.lack/filter"))
    layers = [layer for layer in image[:-1] if layer != _SOURCE and layer.alpha]
    if len({(layer.color, layer.dx, layer.dy) for layer in layers}) > 1:
        scope.report(Finding.of("svg.ignored/shadows"))
    return max(
        layers, key=lambda layer: layer.alpha * (layer.blur + math.hypot(layer.dx, layer.dy)), default=None
    )


def apply_shadow(layer: Silhouette, nodes: list[Node], scope: Scope) -> None:
    """Gives the shadow to the nodes that make the silhouette, and not to what lies on them."""
    blur = layer.blur * scope.transform.scale
    dx, dy = scope.transform._replace(e=0.0, f=0.0).point(layer.dx, layer.dy)
    if max(blur, abs(dx), abs(dy)) > limits.REACH:
        raise limits.OutOfRange(Phrase.of("svg.range/shadow", most=limits.REACH))
    # A blurred edge is steepest in its middle, at 0.4 of its strength for each standard deviation.
    change = layer.alpha * min(0.4 * layer.spread / (layer.blur or 1e-9), 1.0)
    if layer.spread * scope.transform.scale >= 1 and change >= _SEEN:
        scope.report(Finding.of("svg.ignored/spread"))
    backings: list[Box] = []
    for node in walk(nodes):
        if isinstance(node, Group) or any(backing.contains(node.bounds, 1.0) for backing in backings):
            continue
        if not isinstance(node, Text) and (not isinstance(node, Shape) or node.fill):
            backings = [node.bounds, *backings[: _BACKINGS - 1]]
        if not node.shadow and (color := layer.color or _own_color(node)):
            node.shadow = Shadow(color._replace(alpha=layer.alpha), blur, dx, dy)


def _own_color(node: Node) -> Color | None:
    if not isinstance(node, Shape | Text):
        return None
    painted = node if isinstance(node, Shape) else node.paragraphs[0].runs[0]
    paint = painted.stroke.paint if painted.stroke else painted.fill
    return main_color(paint) if paint else None


def _css_shadow(scope: Scope, text: str) -> Image:
    image: Image = (_SOURCE,)
    for name, arguments in re.findall(r"([\w-]++)\(((?:[^()]++|\([^()]*+\))*+)\)", text[:1000]):
        words = re.findall(r"[^\s(]++(?:\([^()]*+\))?", arguments)
        sizes = [word for word in words if word[0] in "+-.0123456789"]
        if name != "drop-shadow" or len(sizes) not in (2, 3):
            return ()
        color = scope.color(next((word for word in words if word not in sizes), "currentColor")) or BLACK
        try:
            dx, dy, blur = values.lengths(" ".join([*sizes, "0"][:3]), 0.0, scope.font_size)
        except ValueError:
            return ()
        image = (Silhouette(color, color.alpha, abs(blur), dx, dy), *image)
    return image


def _filter_result(user: Scope, element: Element) -> Image:
    known = user.source.memo.get(("filter", element))
    if isinstance(known, tuple):
        return known
    home = user.at_home(element)
    results: dict[str, Image] = {"SourceGraphic": (_SOURCE,), "SourceAlpha": (Silhouette(BLACK),)}
    image = results["SourceGraphic"]
    for child in element:
        if svg_name(child).startswith("fe"):
            step = home.enter(child)
            inputs = [child.get("in", ""), child.get("in2", "")]
            if step.name == "feMerge":
                inputs = [node.get("in", "") for node in child]
            image = _step(step, [results.get(name, image) for name in inputs])
            results[child.get("result", "?")] = image
            if len(image) > _MOST_LAYERS or home.own.get("primitiveUnits") == "objectBoundingBox":
                raise Inexpressible(Phrase.of("svg.lack/elaborate-filter"))
    user.source.memo["filter", element] = image
    return image


def _step(step: Scope, inputs: list[Image]) -> Image:
    if step.name == "feMerge":
        return tuple(layer for image in inputs for layer in image)
    first, second = inputs
    operator = step.own.get("operator", "over")
    match step.name:
        case "feFlood":
            return _flood(step)
        case "feGaussianBlur":
            return _blurred(first, step, 0.0)
        case "feOffset":
            return _offset(first, step, 0.0)
        case "feDropShadow":
            return _offset(_blurred(_tinted(first, _flood(step)), step, 2.0), step, 2.0) + first
        case "feComposite" | "feBlend" if operator == "over":
            return second + first
        case "feComposite" if operator == "in" and all(layer.flood for layer in first):
            return _tinted(second, first)
        case "feComposite" if operator == "out" and all(layer.color for layer in first):
            # The element hides what is knocked out from under it anyway.
            if not any(layer.blur or layer.dx or layer.dy for layer in second):
                return first
        case "feMorphology" if all(layer.color for layer in first):
            radius = max(step.lengths("radius"), default=0.0)
            return tuple(layer._replace(spread=layer.spread + radius) for layer in first)
        case "feColorMatrix":
            return tuple(_recolored(layer, step) for layer in first)
        case "feComponentTransfer" if len(step.element) == 1 and svg_name(step.element[0]) == "feFuncA":
            function = step.enter(step.element[0])
            if function.own.get("type") == "linear" and not function.length("intercept"):
                return tuple(_faded(layer, function.length("slope", 1.0)) for layer in first)
    raise Inexpressible(Phrase.of("svg.lack/filter-step", tag=step.name))


def _flood(step: Scope) -> Image:
    color = step.color(step.own.get("flood-color", "black")) or BLACK
    alpha = color.alpha * step.read("flood-opacity", values.fraction, 1.0)
    return (Silhouette(color, alpha, flood=True),) if alpha else ()


def _tinted(image: Image, flood: Image) -> Image:
    return tuple(_faded(layer._replace(color=tint.color), tint.alpha) for tint in flood for layer in image)


def _faded(layer: Silhouette, factor: float) -> Silhouette:
    return layer._replace(alpha=min(1.0, max(0.0, layer.alpha * factor)))


def _blurred(image: Image, step: Scope, default: float) -> Image:
    deviation = max(step.lengths("stdDeviation"), default=default)
    return tuple(layer._replace(blur=math.hypot(layer.blur, deviation)) for layer in image)


def _offset(image: Image, step: Scope, default: float) -> Image:
    dx, dy = step.length("dx", default), step.length("dy", default)
    return tuple(layer._replace(dx=layer.dx + dx, dy=layer.dy + dy) for layer in image)


def _recolored(layer: Silhouette, step: Scope) -> Silhouette:
    """A colour matrix, where it gives the whole silhouette one colour."""
    matrix = step.lengths("values")
    rows = [matrix[start : start + 5] for start in range(0, 20, 5)]
    is_matrix = step.own.get("type", "matrix") == "matrix" and len(matrix) == 20
    mixes = layer.color != BLACK and any(weight for row in rows for weight in row[:3])
    if not is_matrix or mixes or rows[3][4]:
        raise Inexpressible(Phrase.of("svg.lack/color-filter"))
    channels = [row[3] * layer.alpha + row[4] for row in rows[:3]]
    if step.style.get("color-interpolation-filters", "").lower() != "srgb":
        channels = [encoded(channel) for channel in channels]
    return _faded(layer._replace(color=from_channels(channels)), rows[3][3])


def region(scope: Scope, box: Box) -> Box:
    """Where the element's filter may paint, given the element's box."""
    element = scope.target("filter")
    if element is None:
        sizes = re.findall(r"([0-9]{1,4}(?:\.[0-9]+)?)px", scope.own["filter"])
        reach = 3 * sum(map(float, sizes))
        return box.inset(-reach, -reach)
    home = scope.visiting(element, scope.transform)
    home.own = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"} | home.own
    if home.own.get("filterUnits") == "userSpaceOnUse":
        return home.box()
    home.viewport = (1.0, 1.0)
    return values.onto(box).box(home.box())
