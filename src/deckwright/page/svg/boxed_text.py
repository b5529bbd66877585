"""Text that wraps in a box: the HTML in a <foreignObject>, and old Inkscape's <flowRoot>."""

import re

from deckwright.findings import Finding
from deckwright.page.svg.parsing import SVG, local_name
from deckwright.page.svg.scope import Scope
from deckwright.page.svg.spans import font_of, run_of
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Text
from deckwright.scene.text import Align, Anchor, Paragraph, Run

_BLOCKS = frozenset({"div", "p", "br", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "flowPara"})
_UNSEEN = frozenset({"script", "style", "title", "desc", "flowRegion"})
_BOLD = frozenset({"b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"})
_ALIGNS: dict[str, Align] = {"left": "left", "center": "center", "right": "right", "end": "right"}


def boxed_text(scope: Scope) -> list[Text]:
    """The words stay live and wrap in the box. No renderer that we have lays out HTML."""
    region = scope.element.find(f"{SVG}flowRegion/{SVG}rect")
    frame = (scope if region is None else scope.enter(region)).box()
    gathered = _Words(frame, html=scope.name == "foreignObject")
    gathered.read(scope, "left")
    gathered.end_paragraph()
    if gathered.html:
        scope.report(Finding.of("svg.ignored/html"))
    if not gathered.paragraphs or frame.width <= 0 or not scope.visible:
        return []
    paragraphs, anchor = flow(gathered.paragraphs, frame, gathered.anchor), gathered.anchor
    return [
        Text(paragraphs=paragraphs, frame=frame, anchor=anchor, transform=scope.transform, line=scope.line)
    ]


class _Words:
    def __init__(self, frame: Box, html: bool) -> None:
        self.frame, self.html = frame, html
        self.paragraphs: list[Paragraph] = []
        self.runs: list[Run] = []
        self.align: Align = "left"
        self.anchor: Anchor = "top"

    def read(self, scope: Scope, align: Align) -> None:
        tag = local_name(scope.element)
        if tag in _UNSEEN or scope.own.get("display") == "none":
            return
        align = _ALIGNS.get(scope.own.get("text-align", ""), align)
        if "center" in scope.own.get("align-items", ""):
            self.anchor = "middle"
        if tag in _BOLD:
            scope.style = scope.style | {"font-weight": "bold"}
        if tag in ("i", "em"):
            scope.style = scope.style | {"font-style": "italic"}
        if tag in _BLOCKS:
            self.end_paragraph()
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
            self.runs.append((html_run if self.html else run_of(scope, self.frame))._replace(text=words))
            self.align = align

    def end_paragraph(self) -> None:
        if self.runs:
            self.paragraphs.append(Paragraph(tuple(self.runs), align=self.align))
        self.runs = []
