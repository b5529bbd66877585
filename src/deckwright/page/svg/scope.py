"""An element as it is being drawn: its own values, and all that it inherits."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from deckwright.findings import Finding, Phrase, excerpt
from deckwright.page.svg import css, limits, values
from deckwright.page.svg.parsing import XML, Element, href_of, svg_name, svg_parent, too_deep
from deckwright.page.svg.source import SvgFile
from deckwright.scene.geometry import IDENTITY, Box, Geometry, Matrix
from deckwright.scene.nodes import Node
from deckwright.scene.paint import Color

T = TypeVar("T")

INHERITED = frozenset(
    """color fill fill-opacity fill-rule clip-rule stroke stroke-width stroke-opacity stroke-dasharray
    stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit paint-order marker-start marker-mid
    marker-end visibility font-family font-weight font-style font-variant letter-spacing word-spacing
    text-anchor text-decoration text-transform white-space direction writing-mode dominant-baseline
    color-interpolation-filters image-rendering""".split()  # noqa: SIM905
) | {XML + "space"}
_FONT_SIZES = {
    "xx-small": "9",
    "x-small": "10",
    "small": "13",
    "medium": "16",
    "large": "18",
    "x-large": "24",
    "xx-large": "32",
    "smaller": "83.3%",
    "larger": "120%",
}
_ACROSS = frozenset({"x", "cx", "fx", "x1", "x2", "dx", "rx", "width"})
_DOWN = frozenset({"y", "cy", "fy", "y1", "y2", "dy", "ry", "height"})


class Clip(NamedTuple):
    """What is seen is inside any of the parts, which are in canvas coordinates."""

    parts: tuple[Geometry, ...]
    box: Box
    #: What cutting one element to it costs, in elements.
    weight: int


class Scope:
    __slots__ = (
        "canvas",
        "clips",
        "depth",
        "element",
        "font_size",
        "link",
        "name",
        "opacity",
        "own",
        "sketching",
        "source",
        "style",
        "transform",
        "viewport",
    )

    def __init__(self, source: SvgFile, element: Element, parent: Scope | None = None) -> None:
        self.source = source
        self.element = element
        self.name = svg_name(element)
        #: Attributes and CSS declared on the element itself.
        self.own = source.declared(element)
        #: The inherited properties. Shared with the parent until they differ, so never changed in place.
        self.style: dict[str, str] = parent.style if parent else {}
        self.font_size: float = parent.font_size if parent else 16.0
        #: From the element's coordinates to the canvas.
        self.transform: Matrix = parent.transform if parent else IDENTITY
        #: With that of every group around it.
        self.opacity: float = parent.opacity if parent else 1.0
        #: What percentages are of.
        self.viewport: tuple[float, float] = parent.viewport if parent else (300.0, 150.0)
        self.canvas: Box = parent.canvas if parent else Box(0, 0, *self.viewport)
        self.clips: tuple[Clip, ...] = parent.clips if parent else ()
        self.link: str | None = parent.link if parent else None
        #: The element is drawn only to learn its extent.
        self.sketching: bool = parent.sketching if parent else False
        self.depth: int = parent.depth + 1 if parent else 1
        if self.depth > limits.DEPTH + 1:
            raise too_deep(self.line)
        self._cascade()

    def _cascade(self) -> None:
        own = self.own
        if self.source.has_variables:
            if variables := {name: value for name, value in own.items() if name.startswith("--")}:
                self.style = self.style | variables
            own |= {name: css.substituted(text, self.style) for name, text in own.items() if "var(" in text}
        if names := INHERITED.intersection(own):
            self.style = style = self.style.copy()
            for name in names:
                value = own[name].strip()
                if len(value) > css.LONGEST_VALUE:
                    raise limits.OutOfRange(Phrase.of("svg.range/value", name=name, most=css.LONGEST_VALUE))
                if value not in ("inherit", "unset", "") and (name, value) != ("color", "currentColor"):
                    style[name] = value
        if "font-size" in own:
            self.font_size = self.read("font-size", self._font_size, self.font_size)
        if "opacity" in own:
            self.opacity *= self.read("opacity", values.fraction, 1.0)

    def _font_size(self, text: str) -> float:
        theme = self.source.setting.theme
        if theme and text in theme.sizes:
            return theme.sizes[text]
        size = values.length(_FONT_SIZES.get(text, text), self.font_size, self.font_size)
        if size < 0:
            raise ValueError(text)
        return size

    def enter(self, element: Element) -> Scope:
        return Scope(self.source, element, self)

    def at_home(self, element: Element) -> Scope:
        """A definition's scope: it inherits from where it is written, not from what refers to it."""
        scope = self.source.memo.get(("home", element))
        if not isinstance(scope, Scope):
            above = svg_parent(element)
            scope = Scope(self.source, element, None if above is None else self.at_home(above))
            self.source.memo["home", element] = scope
        return scope

    def detached(
        self, transform: Matrix, viewport: tuple[float, float] | None = None, unclipped: bool = False
    ) -> Scope:
        """A copy in other coordinates."""
        twin = object.__new__(Scope)
        for slot in Scope.__slots__:
            setattr(twin, slot, getattr(self, slot))
        twin.transform, twin.viewport = transform, viewport or self.viewport
        twin.clips = () if unclipped else self.clips
        return twin

    def visiting(self, definition: Element, transform: Matrix) -> Scope:
        """A definition's scope, placed on this element's canvas."""
        scope = self.at_home(definition).detached(transform, self.viewport, unclipped=True)
        scope.canvas, scope.opacity, scope.depth = self.canvas, 1.0, self.depth
        return scope

    @property
    def line(self) -> int | None:
        return self.source.line_of(self.element)

    @property
    def origins(self) -> tuple[str, ...]:
        return self.source.origins_of(self.element)

    @property
    def visible(self) -> bool:
        return self.opacity > 0 and self.style.get("visibility") not in ("hidden", "collapse")

    def report(self, finding: Finding) -> None:
        self.source.report_finding(finding, self.element)

    def read(self, name: str, parse: Callable[[str], T], default: T) -> T:
        """An attribute or property. A value that `parse` rejects is reported, and the default is taken."""
        text = (self.style if name in INHERITED else self.own).get(name)
        if text is None:
            return default
        try:
            return parse(text)
        except ValueError:
            if text.strip() not in ("", "auto", "normal", "none", "inherit", "initial", "unset"):
                self.report(Finding.of("svg.ignored/value", name=name, text=excerpt(text)))
            return default

    def whole(self, name: str) -> float:
        """What 100% means for an attribute."""
        if name in _ACROSS:
            return self.viewport[0]
        return self.viewport[1] if name in _DOWN else math.hypot(*self.viewport) / math.sqrt(2)

    def length(self, name: str, default: float = 0.0) -> float:
        text = self.own.get(name) or self.style.get(name)
        if text is None:
            return default
        try:
            return values.checked(float(text))
        except ValueError:
            return self.read(
                name, lambda text: values.length(text, self.whole(name), self.font_size), default
            )

    def lengths(self, name: str) -> list[float]:
        text = self.own.get(name) or self.style.get(name)
        if text is None:
            return []
        try:
            return [values.checked(float(text))]
        except ValueError:
            return self.read(name, lambda text: values.lengths(text, self.whole(name), self.font_size), [])

    def box(self, width: float = 0.0, height: float = 0.0) -> Box:
        return Box(
            self.length("x"), self.length("y"), self.length("width", width), self.length("height", height)
        )

    def color(self, text: str) -> Color | None:
        if text.lower() == "currentcolor":
            text = self.style.get("color", self.ink)
        return self.source.color(text, self.element)

    @property
    def ink(self) -> str:
        """The colour of text and icons that state none."""
        theme = self.source.setting.theme
        return "text" if theme and theme.name and "text" in theme.colors else "black"

    def target(self, name: str) -> Element | None:
        """The element that a property names with url(#id)."""
        found = values.reference((self.style if name in INHERITED else self.own).get(name, "").strip())
        return self.source.target(found[0], self.element) if found else None

    def follow_link(self) -> None:
        """Makes an <a>'s address the link of all that it holds."""
        href = href_of(self.element) if self.name == "a" else ""
        if re.fullmatch(r"(?i:https?://|mailto:)[^\t\r\n]+|#slide-[1-9][0-9]{0,3}", href):
            self.link = href
        elif href:
            self.report(Finding.of("svg.ignored/link", href=excerpt(href)))


#: Draws an element, given the scope of its parent.
Draw = Callable[[Element, Scope], list[Node]]


class Inexpressible(Exception):
    """DrawingML has nothing for the element's look."""

    def __init__(self, lack: Phrase) -> None:
        super().__init__(lack)
        self.lack = lack
