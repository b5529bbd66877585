"""One element as an SVG document of its own, for a look that only a picture can keep.

The document is rebuilt from an allow-list, since a rasteriser opens whatever file a link names.
"""

import re

from lxml import etree

from deckwright.findings import Finding
from deckwright.page.svg import limits, values
from deckwright.page.svg.embedded import svg_picture
from deckwright.page.svg.icons import icon_artwork
from deckwright.page.svg.parsing import (
    SVG,
    SVG_NAMESPACE,
    XML,
    Element,
    href_of,
    local_name,
    svg_name,
    too_deep,
)
from deckwright.page.svg.scope import Scope
from deckwright.page.svg.shapes import SHAPES
from deckwright.page.svg.spans import font_of
from deckwright.scene.data_uri import data_uri
from deckwright.scene.geometry import Box, Geometry, Matrix
from deckwright.scene.nodes import Artwork
from deckwright.scene.outlines import as_outline

_COPIED = SHAPES | frozenset(
    """svg g defs symbol use switch a image text tspan textPath linearGradient radialGradient stop pattern
    clipPath mask marker filter""".split()  # noqa: SIM905
)
_UNSEEN = ("title", "desc", "metadata", "style", "namedview")
_TEXTUAL = ("text", "tspan", "textPath", "a")
_ON_HOST = ("transform", "opacity", "clip-path", "mask", "filter", "display", "visibility")
#: Past these, a filter takes minutes and looks no different on a slide.
_CEILINGS = {"numOctaves": 8.0, "radius": 30.0, "order": 9.0}
_COLORS = ("fill", "stroke", "stop-color", "flood-color", "lighting-color", "color")
#: Renderers read these from CSS only.
_CSS_ONLY = ("mix-blend-mode", "isolation", "mask-type", "white-space", "transform-origin", "transform-box")
_NAME = re.compile(r"(?!on|xmlns|data-|href$|src$)[A-Za-z][A-Za-z0-9-]*")


def artwork_of(scope: Scope, extent: Box) -> Artwork:
    """`extent` is on the canvas. `scope` has the element's transform, and only the clips from above it."""
    root = etree.Element(SVG + "svg", nsmap={None: SVG_NAMESPACE})
    root.attrib.update(
        {"viewBox": _numbers(extent), "width": f"{extent.width:g}", "height": f"{extent.height:g}"}
    )
    copier = _Copier(root)
    parent = root
    for index, clip in enumerate(scope.clips):
        path = etree.SubElement(copier.definitions, SVG + "clipPath", id=f"deckwright-clip-{index}")
        for part in clip.parts:
            rule = "evenodd" if as_outline(part).even_odd else "nonzero"
            etree.SubElement(path, SVG + "path", {"d": _path_data(part), "clip-rule": rule})
        parent = etree.SubElement(parent, SVG + "g", {"clip-path": f"url(#deckwright-clip-{index})"})
    parent = etree.SubElement(parent, SVG + "g", transform=_matrix(scope.transform))
    # A viewport of the same size keeps the meaning of percentages.
    width, height = (f"{side:g}" for side in scope.viewport)
    parent = etree.SubElement(parent, SVG + "svg", width=width, height=height, overflow="visible")
    if (copy := copier.copy(scope, parent, inherits=True)) is not None:
        copy.attrib.pop("transform", None)
        copy.set("opacity", f"{scope.opacity:g}")
    copier.add_definitions()
    svg = etree.tostring(root, encoding="unicode")
    scope.source.budget.spend(scope.line, copier.cost(None, {}), artworks=1, picture_bytes=len(svg))
    return Artwork(svg=svg, extent=extent, line=scope.line, origins=scope.origins)


def _numbers(numbers: tuple[float, ...]) -> str:
    return " ".join(f"{number:.8g}" for number in numbers)


def _matrix(matrix: Matrix) -> str:
    return f"matrix({_numbers(matrix)})"


def _path_data(geometry: Geometry) -> str:
    return "".join(verb + " ".join(map(_numbers, points)) for verb, points in as_outline(geometry).segments)


class _Copier:
    def __init__(self, root: Element) -> None:
        self.definitions = etree.SubElement(root, SVG + "defs")
        self.ids: dict[Element, str] = {}
        self.waiting: list[Scope] = []
        #: The definitions that each definition refers to, once for every reference. None is the element.
        self.references: dict[Element | None, list[Element]] = {None: []}
        self.current: Element | None = None
        self.weights: dict[Element, int] = {}

    def add_definitions(self) -> None:
        while self.waiting:
            scope = self.waiting.pop()
            self.current = scope.element
            self.weights[scope.element] = scope.source.weight(scope.element)
            scope.source.budget.spend(scope.line, elements=self.weights[scope.element])
            # What a `use` draws inherits from the `use`; a paint, clip or marker from its own place.
            inherits = scope.name in ("pattern", "mask", "marker", "clipPath", "filter")
            if (copy := self.copy(scope, self.definitions, inherits)) is not None:
                copy.set("id", self.ids[scope.element])

    def cost(self, element: Element | None, known: dict[Element, int], depth: int = 0) -> int:
        """How many elements a rasteriser draws for the references: patterns of patterns multiply."""
        if depth > limits.DEPTH:
            raise too_deep(None)
        total = 0
        for target in self.references.get(element, ()):
            if target not in known:
                known[target] = 0
                known[target] = self.weights[target] + self.cost(target, known, depth + 1)
            total += known[target]
        return total

    def copy(self, scope: Scope, parent: Element, inherits: bool = False) -> Element | None:
        """With `inherits`, the copy also states what the element inherits."""
        if scope.name == "use" and "data-icon" in scope.own:
            icon = icon_artwork(scope)
            return self._other_file(scope, parent, *icon) if icon else None
        if scope.name == "image":
            file = scope.source.file(href_of(scope.element), scope.element)
            if file and file.is_svg:
                picture = svg_picture(scope, file)
                return self._other_file(scope, parent, *picture) if picture else None
        if scope.name not in _COPIED and not re.fullmatch("fe[A-Z][A-Za-z]+", scope.name):
            if (name := local_name(scope.element)) not in _UNSEEN:
                scope.report(Finding.of("svg.ignored/in-picture", tag=name))
            return None
        copy = etree.SubElement(parent, SVG + scope.name, self._attributes(scope, inherits))
        if (href := href_of(scope.element)) and scope.name != "a" and (link := self._link(scope, href)):
            copy.set("href", link)
        if scope.name in _TEXTUAL:
            copy.text = scope.element.text
        for child in scope.element:
            self.copy(scope.enter(child), copy)
            if scope.name in _TEXTUAL and child.tail:
                if len(copy):
                    copy[-1].tail = (copy[-1].tail or "") + child.tail
                else:
                    copy.text = (copy.text or "") + child.tail
        return copy

    def _attributes(self, scope: Scope, inherits: bool) -> dict[str, str]:
        """With stylesheets, variables and theme roles applied."""
        # The inherited properties are in no fixed order, and the picture must be the same in every run.
        stated = dict(sorted(scope.style.items())) | scope.own if inherits else scope.own.copy()
        if scope.name == "text":
            stated.setdefault("fill", scope.style.get("fill", scope.ink))
        if "font-family" in stated or (inherits and scope.name not in SHAPES):
            stated["font-family"] = ", ".join(
                f"'{name}'" if " " in name else name for name in font_of(scope).families
            )
        if "font-size" in stated or inherits:
            stated["font-size"] = f"{scope.font_size:g}"
        if self.current is not None and svg_name(self.current) == "marker":
            stated |= dict.fromkeys(("marker-start", "marker-mid", "marker-end"), "none")
        if "transform" in stated:
            stated["transform"] = _matrix(scope.read("transform", values.transform, Matrix()))
        attributes = {
            name: self._value(
                scope, name, scope.style.get(text, text) if text.startswith("context-") else text
            )
            for name, text in stated.items()
            if name != "id" and (_NAME.fullmatch(name) or name == XML + "space")
        }
        css = [(name, attributes.pop(name)) for name in _CSS_ONLY if name in attributes]
        attributes["style"] = ";".join(
            f"{name}:{text}" for name, text in css if re.fullmatch(r"[\w %.-]+", text)
        )
        return {name: text for name, text in attributes.items() if text}

    def _value(self, scope: Scope, name: str, text: str) -> str:
        if reference := values.reference(text.strip()):
            address = self._reference(scope, reference[0])
            return f"url({address})" if address else "none"
        if name in _COLORS and text not in ("none", "inherit") and not text.startswith("context-"):
            color = scope.color(text)
            return "none" if color is None else f"#{color.rgb}{round(color.alpha * 255):02X}"
        if name in _CEILINGS:
            return " ".join(f"{min(size, _CEILINGS[name]):g}" for size in scope.lengths(name))
        return "" if "url(" in text.lower() or "\\" in text else text

    def _reference(self, scope: Scope, address: str) -> str:
        target = scope.source.target(address, scope.element)
        if target is None or not svg_name(target):
            return ""
        if target not in self.ids:
            self.ids[target] = f"d{len(self.ids)}"
            self.waiting.append(scope.at_home(target))
        self.references.setdefault(self.current, []).append(target)
        return "#" + self.ids[target]

    def _link(self, scope: Scope, href: str) -> str:
        if scope.name not in ("image", "feImage") or href.startswith("#"):
            return self._reference(scope, href) if scope.name != "image" else ""
        found = scope.source.bitmap(href, scope.element)
        if found:
            scope.source.budget.spend(scope.line, picture_bytes=len(found[0].data))
        return data_uri(found[0].media_type, found[0].data) if found else ""

    def _other_file(
        self, host: Scope, parent: Element, root: Scope, placement: Matrix, shown: Box | None = None
    ) -> Element:
        """An icon or an SVG picture, written in place so that its text finds the same fonts."""
        kept = {name: text for name, text in self._attributes(host, False).items() if name in _ON_HOST}
        outer = group = etree.SubElement(parent, SVG + "g", kept)
        if shown:
            place = {side: f"{size:g}" for side, size in shown._asdict().items()}
            group = etree.SubElement(group, SVG + "svg", place, viewBox=_numbers(shown))
        attributes = {"stroke": "none", "fill": "black"} | self._attributes(root, inherits=True)
        group = etree.SubElement(group, SVG + "g", attributes | {"transform": _matrix(placement)})
        for child in root.element:
            self.copy(root.enter(child), group)
        return outer
