"""The characters of a <text>: their whitespace settled, with the style and position that each asks for."""

import functools
import re
from collections.abc import Callable
from typing import NamedTuple

from deckwright.findings import Finding, Phrase
from deckwright.page.svg import limits, values
from deckwright.page.svg.paints import fill_of, paints_stroke_first, stroke_of
from deckwright.page.svg.parsing import XML, local_name, svg_name
from deckwright.page.svg.scope import Inexpressible, Scope
from deckwright.scene.geometry import Box
from deckwright.scene.text import Run
from deckwright.text.fonts.font import Font

_SPACES = re.compile(r"[ \t\r\n]+")
_POSTSCRIPT_NAME = (
    r"([A-Z][A-Za-z]+?)(?:PS)?(?:MT|-(?:Regular|Roman|((?:Semi)?[Bb]old)?(Italic|Oblique|It)?)(?:MT)?)"
)
_postscript_name = functools.lru_cache(maxsize=256)(re.compile(_POSTSCRIPT_NAME).fullmatch)
_POSITIONS = ("x", "y", "dx", "dy")
_NEEDS_FULL_READING = frozenset({"dx", "dy", "rotate", "white-space", "text-transform", XML + "space"})
_SHIFTS = {"super": "0.34em", "sub": "-0.2em", "baseline": "0"}
_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "capitalize": lambda text: " ".join(word[:1].upper() + word[1:] for word in text.split(" ")),
}
#: How far the alphabetic baseline lies below each named one, in ems of a typical sans-serif face.
_BASELINES = {
    "middle": 0.26,
    "central": 0.35,
    "mathematical": 0.45,
    "hanging": 0.72,
    "text-before-edge": 0.9,
    "before-edge": 0.9,
    "text-after-edge": -0.21,
    "after-edge": -0.21,
    "ideographic": -0.21,
}


class Span(NamedTuple):
    """Characters of one style that follow each other with no move between them."""

    text: str
    scope: Scope
    rise: float
    x: float | None = None
    y: float | None = None
    dx: float | None = None
    dy: float | None = None


def spans_of(text: Scope) -> list[Span]:
    words = text.element.text
    if (
        words
        and words.strip()
        and not len(text.element)
        and _NEEDS_FULL_READING.isdisjoint(text.own)
        and _NEEDS_FULL_READING.isdisjoint(text.style)
    ):
        # A short cut for most text: no inner element, and one position.
        xs, ys = text.lengths("x") or [0.0], text.lengths("y") or [0.0]
        if len(xs) == len(ys) == 1:
            return [Span(_SPACES.sub(" ", words).strip(" "), text, 0.0, xs[0], ys[0])]
    reader = _Reader()
    reader.read(text, 0.0)
    return reader.spans


class _Reader:
    def __init__(self) -> None:
        self.spans: list[Span] = []
        self.count = 0
        self.after_space = True
        #: For each open element that has positions: the index of its first character, and its four lists.
        self.open: list[tuple[int, list[list[float]]]] = []

    def read(self, scope: Scope, rise: float) -> None:
        if any(scope.lengths("rotate")):
            raise Inexpressible(Phrase.of("svg.lack/turned-letters"))
        self.open.append((self.count, [scope.lengths(name) for name in _POSITIONS]))
        self.add(scope.element.text, scope, rise)
        for child in scope.element:
            name = svg_name(child)
            if name == "textPath":
                raise Inexpressible(Phrase.of("svg.lack/text-path"))
            if name in ("tspan", "a"):
                inner = scope.enter(child)
                inner.follow_link()
                if inner.own.get("display") != "none":
                    self.read(inner, rise + _baseline_shift(inner, scope.font_size))
            elif name not in ("title", "desc", "metadata"):
                scope.source.report_finding(Finding.of("svg.ignored/in-text", tag=local_name(child)), child)
                self.add("".join(child.itertext()) or " ", scope, rise)
            self.add(child.tail, scope, rise)
        self.open.pop()

    def add(self, text: str | None, scope: Scope, rise: float) -> None:
        if not text:
            return
        style = scope.style
        if style.get(XML + "space") == "preserve" or style.get("white-space") in ("pre", "pre-wrap"):
            text = re.sub(r"[\t\r\n]", " ", text)
        else:
            text = _SPACES.sub(" ", text).lstrip(" " if self.after_space else "")
        if style.get("text-transform") in _CASES:
            text = _CASES[style["text-transform"]](text)
        if not text:
            return
        self.after_space = text.endswith(" ")
        placed = max([first + max(map(len, lists)) for first, lists in self.open]) - self.count
        if placed > 1:
            scope.source.budget.spend(scope.line, elements=min(len(text), placed) // 4)
        for index in range(min(len(text), max(1, placed))):
            part = text[index] if index < placed - 1 else text[index:]
            self.spans.append(Span(part, scope, rise, *self._position(self.count + index)))
        self.count += len(text)

    def _position(self, character: int) -> list[float | None]:
        """The innermost element that has a value for the character gives it."""
        position: list[float | None] = [None] * 4
        for first, lists in self.open:
            for which, each in enumerate(lists):
                if character - first < len(each):
                    position[which] = each[character - first]
        return position


def _baseline_shift(scope: Scope, em: float) -> float:
    return scope.read("baseline-shift", lambda text: values.length(_SHIFTS.get(text, text), em, em), 0.0)


def baseline_drop(scope: Scope, default: str = "") -> float:
    name = scope.own.get("alignment-baseline") or scope.style.get("dominant-baseline", default)
    return _BASELINES.get(name, 0.0) * scope.font_size


def run_of(scope: Scope, box: Box, text: str = "") -> Run:
    """The element's style, as a run. `box` is what a gradient spans."""
    style = scope.style
    fill, stroke = (fill_of(scope, box, scope.ink), stroke_of(scope, box)) if scope.visible else (None, None)
    if stroke and fill and paints_stroke_first(scope):
        # PowerPoint draws an outline over its letters, where a halo would hide them.
        scope.report(Finding.of("svg.ignored/halo"))
        stroke = None
    if style.get("font-variant") == "small-caps" or scope.length("word-spacing"):
        scope.report(Finding.of("svg.ignored/small-capitals"))
    decoration = style.get("text-decoration", "")
    underline, strike = "underline" in decoration, "line-through" in decoration
    return Run(text, font_of(scope), fill, stroke, underline, strike, link=scope.link)


def font_of(scope: Scope) -> Font:
    style, theme = scope.style, scope.source.setting.theme
    stack = style.get("font-family", "body" if theme and theme.name else "")
    families = theme.fonts[stack] if theme and stack in theme.fonts else _families(stack)
    weight = style.get("font-weight", "")
    bold = weight.startswith("bold") or (len(weight) == 3 and weight.isdigit() and weight >= "600")
    italic = style.get("font-style", "").startswith(("italic", "oblique"))
    if face := _postscript_name(families[0]):
        # Illustrator names a face, not a family.
        families = (re.sub(r"(?<=[a-z])(?=[A-Z])", " ", face[1]), *families[1:])
        bold, italic = bold or bool(face[2]), italic or bool(face[3])
    if scope.font_size * scope.transform.scale > limits.REACH:
        raise limits.OutOfRange(Phrase.of("svg.range/text", most=limits.REACH))
    return Font(families, scope.font_size, bold, italic, scope.length("letter-spacing"))


@functools.lru_cache(maxsize=256)
def _families(stack: str) -> tuple[str, ...]:
    names = (" ".join(name.strip(" \t\n'\"").split()) for name in stack.split(","))
    return tuple(name for name in names if name) or ("serif",)
