"""What a page draws from other files: pictures and SVG files."""

from deckwright.findings import Failure, Finding, Phrase
from deckwright.page.svg import limits, values
from deckwright.page.svg.clips import clip_to, clipped
from deckwright.page.svg.files import LinkedFile
from deckwright.page.svg.parsing import href_of, svg_name
from deckwright.page.svg.scope import Draw, Inexpressible, Scope
from deckwright.page.svg.shapes import has_area
from deckwright.page.svg.source import SvgFile
from deckwright.page.svg.viewports import root_view
from deckwright.scene.geometry import Box, Geometry, Matrix, Rect
from deckwright.scene.nodes import Group, Node, Picture
from deckwright.scene.outlines import moved

_ONE_TILE = {"id": "", "patternContentUnits": "objectBoundingBox", "width": "1", "height": "1"}


def image_nodes(scope: Scope, draw: Draw) -> list[Node]:
    href = href_of(scope.element)
    file = scope.source.file(href, scope.element)
    if file and file.is_svg:
        return _svg_nodes(scope, file, draw)
    found = scope.source.bitmap(href, scope.element)
    if not found:
        return []
    bitmap, path = found
    natural = Box(0, 0, bitmap.width, bitmap.height)
    port = _port(scope, natural)
    if not has_area(scope, port):
        return []
    if scope.transform.is_skewed(values.UNSEEN_SKEW):
        raise Inexpressible(Phrase.of("svg.lack/slanted-picture"))
    extent = values.fitted(natural, port, scope.own.get("preserveAspectRatio", "")).box(natural)
    shown = extent.overlap(port)
    if shown is None:
        return []
    picture = Picture(bitmap=bitmap, geometry=Rect(shown), extent=extent, opacity=scope.opacity, source=path)
    picture.transform, picture.line = scope.transform, scope.line
    return clipped([picture], scope)


def picture_fill(scope: Scope, geometry: Geometry, draw: Draw) -> list[Node]:
    """A fill by one tile that holds one picture, which is how Figma places photos, as that picture."""
    reference = values.reference(scope.style.get("fill", ""))
    pattern = scope.source.find(reference[0]) if reference and not scope.sketching else None
    if pattern is None or svg_name(pattern) != "pattern" or len(pattern) != 1 or not geometry.box.area:
        return []
    stated = {name: text for name, text in pattern.items() if name not in ("id", "x", "y") or text != "0"}
    shown = scope.source.find(href_of(pattern[0])) if svg_name(pattern[0]) == "use" else pattern[0]
    if stated | {"id": ""} != _ONE_TILE or shown is None or svg_name(shown) != "image":
        return []
    tile = scope.visiting(pattern, scope.transform @ values.onto(geometry.box))
    tile.clips, tile.opacity = scope.clips, scope.opacity * scope.read("fill-opacity", values.fraction, 1.0)
    clip_to(tile, [moved(geometry, scope.transform)])
    nodes = draw(pattern[0], tile)
    for node in nodes:
        node.id, node.line = "", scope.line
    return nodes


def _port(scope: Scope, natural: Box) -> Box:
    """A side that is not given follows the picture's own proportions."""
    ratio = natural.width / natural.height
    width = scope.length("width", scope.length("height", natural.height) * ratio)
    return scope.box(width, width / ratio)


def inner_root(host: Scope, file: LinkedFile) -> tuple[Scope, Box] | None:
    """The root of another file, in the host's coordinates, and its viewBox. None when it shows nothing."""
    outer = host.source
    if outer.nesting >= limits.PICTURE_DEPTH:
        raise Failure(Finding.of("svg.limit/picture-depth", most=limits.PICTURE_DEPTH).at(host.line))
    folder = (outer.setting.root / file.path).parent if file.path else outer.setting.folder
    outer.budget.spend(host.line, picture_bytes=len(file.data))
    try:
        source = SvgFile(file.data, outer.setting._replace(folder=folder), (outer, host.element))
    except Failure as failure:
        if failure.finding.code == "svg.limit":
            raise Failure(failure.finding._replace(line=host.line)) from None
        finding = failure.finding.within("svg.in-file", path=file.path or Phrase.of("svg.embedded-svg"))
        host.report(finding._replace(code="picture.unreadable"))
        return None
    root = Scope(source, source.root)
    view = root_view(root) or host.box(300.0, 150.0)._replace(x=0.0, y=0.0)
    root.transform, root.viewport, root.canvas = host.transform, view[2:], host.canvas
    root.opacity, root.clips, root.link = root.opacity * host.opacity, host.clips, host.link
    root.sketching, root.depth = host.sketching, host.depth
    return (root, view) if has_area(host, view) else None


def svg_picture(image: Scope, file: LinkedFile) -> tuple[Scope, Matrix, Box] | None:
    """The root of an SVG file that is placed as a picture, what places it, and the box that shows it."""
    found = inner_root(image, file)
    if found is None:
        return None
    root, view = found
    port = _port(image, view)
    if not has_area(image, port):
        return None
    fit = values.fitted(view, port, image.own.get("preserveAspectRatio", ""))
    return root, fit, fit.box(view).overlap(port) or port


def _svg_nodes(image: Scope, file: LinkedFile, draw: Draw) -> list[Node]:
    """Drawn as shapes and live text, like the rest of the page."""
    found = svg_picture(image, file)
    if found is None:
        return []
    root, fit, shown = found
    clip_to(root, [moved(Rect(shown), image.transform)])
    root.transform = image.transform @ fit
    children = [node for child in root.element for node in draw(child, root)]
    return [Group(children=children, line=image.line)] if children else []
