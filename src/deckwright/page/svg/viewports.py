"""The page's size, and the viewports that <svg> and <symbol> open inside it."""

from deckwright.findings import Phrase
from deckwright.page.svg import limits, values
from deckwright.page.svg.clips import clip_to
from deckwright.page.svg.scope import Scope
from deckwright.page.svg.shapes import has_area
from deckwright.scene.canvas import DEFAULT_FORMAT, FORMATS, Canvas
from deckwright.scene.geometry import IDENTITY, Box, Rect
from deckwright.scene.outlines import moved

_PHYSICAL_UNITS = ("pt", "pc", "in", "cm", "mm")


def root_view(root: Scope) -> Box | None:
    """The part of its own coordinates that a file shows; None when it does not say."""
    if view := root.read("viewBox", values.view_box, None):
        return view
    width, height = (
        0.0 if "%" in root.own.get(side, "") else root.length(side) for side in ("width", "height")
    )
    return Box(0, 0, width, height) if min(width, height) > 1 / limits.NUMBER else None


def open_page(root: Scope) -> Canvas:
    """The viewBox decides. Only a size in physical units scales it, so that 12 pt text stays 12 pt."""
    default = root.source.setting.canvas or FORMATS[DEFAULT_FORMAT]
    view, scale = root_view(root) or Box(0, 0, *default), 1.0
    if root.own.get("width", "").strip().endswith(_PHYSICAL_UNITS) and view[2:] != default:
        scale = root.length("width", view.width) / view.width
        scale = 1.0 if scale <= 0 or abs(scale - 1) < 0.01 else scale
    canvas = Canvas(round(view.width * scale, 6), round(view.height * scale, 6))
    if max(canvas) > limits.REACH or min(canvas) < 1:
        width, height = (f"{side:g}" for side in canvas)
        raise limits.OutOfRange(Phrase.of("svg.range/page", most=limits.REACH, width=width, height=height))
    root.canvas, root.viewport = Box(0, 0, *canvas), view[2:]
    root.transform = IDENTITY if view == root.canvas else values.fitted(view, root.canvas)
    return canvas


def open_viewport(scope: Scope, use: Scope | None = None) -> bool:
    """Moves a nested <svg> or a <symbol> into its own coordinates. False when it has no area."""
    port = scope.box(*scope.viewport)
    if use:
        port = port._replace(width=use.length("width", port.width), height=use.length("height", port.height))
    if not has_area(scope, port):
        return False
    if scope.own.get("overflow") not in ("visible", "auto"):
        clip_to(scope, [moved(Rect(port), scope.transform)])
    view = scope.read("viewBox", values.view_box, None) or port._replace(x=0.0, y=0.0)
    scope.transform @= values.fitted(view, port, scope.own.get("preserveAspectRatio", ""))
    scope.viewport = view[2:]
    return values.is_invertible(scope.transform)
