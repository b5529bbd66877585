"""Text that wraps in a box: the HTML in a <foreignObject>, and old Inkscape's <flowRoot>."""

import re

from deckwright.findings import Finding
from deckwright.page.svg.colors import css_color
from deckwright.page.svg.css import declarations
from deckwright.page.svg.parsing import SVG, Element, local_name
from deckwright.page.svg.scope import Scope
from deckwright.page.svg.spans import font_of, run_of
from deckwright.scene.flow import flow, flowed_height, line_width
from deckwright.scene.geometry import Box, Rect, union
from deckwright.scene.nodes import Node, Shape, Text
from deckwright.scene.paint import Color
from deckwright.scene.text import SHARE_BEFORE, Align, Anchor, Bullet, Paragraph, Run

_BLOCKS = frozenset({"div", "p", "br", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "flowPara"})
_UNSEEN = frozenset({"script", "style", "title", "desc", "flowRegion"})
_BOLD = frozenset({"b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"})
_ALIGNS: dict[str, Align] = {"left": "left", "center": "center", "right": "right", "end": "right"}
_ANCHORS: dict[str, Anchor] = {"center": "middle", "flex-end": "bottom"}
_FLEX_SHARES = {"center": 0.5, "flex-end": 1.0}
#: So that a line which must not wrap does not, in a viewer whose font is a little wider.
_SPARE_WIDTH = 4.0


def boxed_text(scope: Scope) -> list[Node]:
    """The words stay live and wrap in the box. No renderer that we have lays out HTML."""
    region = scope.element.find(f"{SVG}flowRegion/{SVG}rect")
    frame = (scope if region is None else scope.enter(region)).box()
    gathered = _Words(frame, html=scope.name == "foreignObject")
    gathered.read(scope, "left")
    gathered.end_paragraph()
    pin = _pin_in(scope.element)
    if gathered.html and (pin is None or next(pin.iter("{*}table", "{*}img", "{*}hr"), None) is not None):
        scope.report(Finding.of("svg.ignored/html"))
    if not gathered.paragraphs or frame.width <= 0 or not scope.visible:
        return []
    if pin is not None:
        frame = _pinned_frame(scope.enter(pin), gathered)
    paragraphs, anchor = flow(gathered.paragraphs, frame, gathered.anchor), gathered.anchor
    text = Text(paragraphs=paragraphs, frame=frame, anchor=anchor, transform=scope.transform, line=scope.line)
    if pin is None or gathered.backing is None:
        return [text]
    inked = union(Box(line.x, frame.y, line.width, frame.height) for line in text.lines)
    return [
        Shape(geometry=Rect(inked), fill=gathered.backing, transform=scope.transform, line=scope.line),
        text,
    ]


def is_stand_in_for(plain: Element, html: Element) -> bool:
    """Whether the fallback falls short of the HTML. draw.io's is one cut-off line, a picture or an apology."""
    words, repeated = ("".join("".join(each.itertext()).split()) for each in (html, plain))
    return bool(words) and (words != repeated or _pin_in(html) is not None)


def _pin_in(html: Element) -> Element | None:
    """draw.io's HTML covers the canvas. A flex box one pixel high, which its words overflow, says where they go."""
    for child in html:
        style = declarations(child.get("style", "")).normal
        if style.get("display") == "flex" and style.get("height") == "1px":
            return child
    return None


def _pinned_frame(pin: Scope, words: "_Words") -> Box:
    left, top, room = pin.length("margin-left"), pin.length("padding-top"), pin.length("width")
    width = room
    if room <= 1 or not words.wraps:
        width = max(each.indent + line_width(each.runs) for each in words.paragraphs) + _SPARE_WIDTH
    height = flowed_height(words.paragraphs, width)
    across = _FLEX_SHARES.get(_last_word(pin.own.get("justify-content", "")), 0.0)
    return Box(left + (room - width) * across, top - height * SHARE_BEFORE[words.anchor], width, height)


def _last_word(value: str) -> str:
    """Without the "unsafe" of "unsafe center"."""
    return value.rpartition(" ")[2]


class _Words:
    def __init__(self, frame: Box, html: bool) -> None:
        self.frame, self.html = frame, html
        self.paragraphs: list[Paragraph] = []
        self.runs: list[Run] = []
        self.align: Align = "left"
        self.anchor: Anchor = "top"
        self.wraps = True
        self.is_item = False
        self.backing: Color | None = None

    def read(self, scope: Scope, align: Align) -> None:
        tag = local_name(scope.element)
        if tag in _UNSEEN or scope.own.get("display") == "none":
            return
        align = _ALIGNS.get(scope.own.get("text-align", ""), align)
        self.anchor = _ANCHORS.get(_last_word(scope.own.get("align-items", "")), self.anchor)
        self.wraps = self.wraps and scope.own.get("white-space") != "nowrap"
        if "background-color" in scope.own and self.backing is None:
            color = css_color(scope.own["background-color"])
            self.backing = color if color and color.alpha else None
        if tag == "font" and "face" in scope.own:
            scope.style = scope.style | {"font-family": scope.own["face"]}
        if tag == "u":
            scope.style = scope.style | {"text-decoration": "underline"}
        if tag in _BOLD:
            scope.style = scope.style | {"font-weight": "bold"}
        if tag in ("i", "em"):
            scope.style = scope.style | {"font-style": "italic"}
        if tag in _BLOCKS:
            self.end_paragraph()
        if tag == "li":
            self.is_item = True
        self.add(scope.element.text, scope, align)
        for child in scope.element:
            self.read(scope.enter(child), align)
            self.add(child.tail, scope, align)
        if tag in _BLOCKS:
            self.end_paragraph()

    def add(self, text: str | None, scope: Scope, align: Align) -> None:
        if not text or not scope.font_size:
            return
        words = re.sub(r"\s+", " ", text)
        if not self.runs or self.runs[-1].text.endswith(" "):
            words = words.lstrip()
        if words:
            color = scope.color("currentColor")
            html_run = Run("", font_of(scope), color.faded(scope.opacity) if color else None, link=scope.link)
            html_run = html_run._replace(underline="underline" in scope.style.get("text-decoration", ""))
            self.runs.append((html_run if self.html else run_of(scope, self.frame))._replace(text=words))
            self.align = align

    def end_paragraph(self) -> None:
        if not self.runs:
            return
        paragraph = Paragraph(tuple(self.runs), align=self.align)
        if self.is_item:
            mark = self.runs[0]._replace(text="•", underline=False, link=None)
            paragraph = paragraph._replace(indent=mark.font.size, bullet=Bullet(mark, mark.font.size))
        self.paragraphs.append(paragraph)
        self.runs, self.is_item = [], False
