"""What a design's file says of colours, type and styling. Its layouts are read where pages are."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from lxml import etree

from deckwright.design.brand import suited_to
from deckwright.design.stock import BASE, stock_file, theme_names
from deckwright.findings import BadValue, Finding, Phrase, did_you_mean, excerpt
from deckwright.scene.canvas import DEFAULT_FORMAT, FORMATS, Canvas, canvas_scale
from deckwright.scene.paint import from_hex
from deckwright.scene.styling import Styling
from deckwright.scene.theme import FONT_ROLES, SIZE_ROLES

_OURS = "{urn:deckwright}"
EAST_ASIAN = "east-asian-"
_FONTS = (*FONT_ROLES, f"{EAST_ASIAN}heading", f"{EAST_ASIAN}body")
_SMALLEST, _LARGEST = 0, 400


class Design(NamedTuple):
    name: str
    summary: str
    #: The stock design that gives whatever this one does not say. Only the base has none.
    parent: Design | None
    content: bytes
    #: What its layouts are drawn for.
    canvas: Canvas
    colors: Mapping[str, str]
    fonts: Mapping[str, str]
    #: Pixels of a 1280 x 720 canvas.
    sizes: Mapping[str, float]
    styling: Styling
    #: What could not be read, and was left out.
    problems: tuple[Finding, ...]


@functools.cache
def stock_design(name: str) -> Design:
    content = stock_file(name).read_bytes()
    return design_in(etree.fromstring(content), content, is_base=name == BASE)._replace(name=name)


def design_in(root: etree._Element, content: bytes, is_base: bool = False) -> Design:
    header = _Header(root)
    named = header.values("design", ("name", "from"), _name_or_parent)
    parent = None if is_base else stock_design(named.get("from", BASE))
    canvas = _canvas(root)
    colors = header.values("colors", None, _color)
    colors = {**suited_to(colors, parent.colors), **colors} if parent else colors
    fonts = header.values("fonts", _FONTS, lambda _, written: written)
    sizes = header.values("sizes", SIZE_ROLES, lambda _, written: _number(written, 8) / canvas_scale(canvas))
    choices = header.values("style", style_attributes(), functools.partial(_choice, colors))
    styling = parent.styling if parent else Styling()
    return Design(
        named.get("name", "own"),
        " ".join((root.findtext(f"{_OURS}design") or "").split()),
        parent,
        content,
        canvas,
        colors,
        {**parent.fonts, **fonts} if parent else fonts,
        {**parent.sizes, **sizes} if parent else sizes,
        styling._replace(**{name.replace("-", "_"): value for name, value in choices.items()}),
        tuple(header.problems),
    )


def style_attributes() -> dict[str, Any]:
    """The attributes of `d:style`, each with its type."""
    return {name.replace("_", "-"): kind for name, kind in Styling.__annotations__.items()}


class _Header:
    def __init__(self, root: etree._Element) -> None:
        self._root = root
        self.problems: list[Finding] = []

    def values(
        self, name: str, known: Collection[str] | None, read: Callable[[str, str], Any]
    ) -> dict[str, Any]:
        """The attributes that can be read, of the elements of that name. With no `known`, any name will do."""
        values = {}
        for element in self._root.iterchildren(_OURS + name):
            for attribute, written in element.items():
                try:
                    if known is None or attribute in known:
                        values[attribute] = read(attribute, written.strip())
                        continue
                    finding = Finding.of("component.invalid/attribute", name=name, attribute=attribute)
                    advice = did_you_mean(attribute, known)
                except BadValue as error:
                    value = excerpt(written)
                    finding = Finding.of(
                        "component.invalid/value", name=name, attribute=attribute, value=value
                    )
                    advice = error.reason
                self.problems.append(finding.advising(advice).at(element.sourceline))
        return values


def _canvas(root: etree._Element) -> Canvas:
    """The SVG reader reports a viewBox that is no good."""
    view = re.fullmatch(r"0[ ,]+0[ ,]+([1-9]\d{1,4})[ ,]+([1-9]\d{1,4})", root.get("viewBox", "").strip())
    return Canvas(int(view[1]), int(view[2])) if view else FORMATS[DEFAULT_FORMAT]


def _name_or_parent(attribute: str, written: str) -> str:
    return _one_of(written.lower(), theme_names()) if attribute == "from" else written


def _color(role: str, written: str) -> str:
    if not re.fullmatch(r"[a-z]{3,12}", role):
        raise BadValue(Phrase.of("design.color-name"))
    if not re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", written):
        raise BadValue(Phrase.of("design.color"))
    return from_hex(written.lstrip("#")).rgb


def _number(written: str, least: float) -> float:
    digits = written.removesuffix("px")
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", digits) or not least <= float(digits) <= _LARGEST:
        raise BadValue(Phrase.of("attribute.number", low=least, high=_LARGEST))
    return float(digits)


def _choice(colors: Collection[str], attribute: str, written: str) -> str | float | bool:
    kind = style_attributes()[attribute]
    if get_origin(kind) is Literal:
        return _one_of(written, get_args(kind))
    if kind is bool:
        return _one_of(written, ("true", "false")) == "true"
    if kind is float:
        return _number(written, _SMALLEST)
    if written == "none" or not written:
        if attribute.endswith("-ink"):
            raise BadValue(did_you_mean(written, colors))
        return ""
    return " ".join(_one_of(role, colors) for role in written.replace(",", " ").split())


def _one_of(word: str, choices: Collection[str]) -> str:
    if word not in choices:
        raise BadValue(did_you_mean(word, choices))
    return word
