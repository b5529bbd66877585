"""Fenced divs, tags, components and admonitions as one tree."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import dedent

from deckwright.content.sources.dialects.attributes import Attributes, attributes_in, opening_tag
from deckwright.content.sources.dialects.draft import Draft
from deckwright.content.sources.dialects.tools import REMARK, SLIDEV
from deckwright.text.markdown.plain import is_html_tag

_TAG = r"""<(?P<closing>/)?(?P<tag>[A-Za-z][\w.-]*+(?::[\w-]++)?)
    (?P<stated>\s(?>"[^"]{0,2000}"|'[^']{0,2000}'|\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}|[^<>\n/]|/(?!>)|\n(?!\n))*+)?(?P<void>/)?>"""
_FENCE = r"^[ \t]*(?P<colons>:{3,}|::(?=[a-z][\w-]*(?:\{.*\})?[ \t]*$|[ \t]*$))[ \t]*(?P<info>.*)$"
_EDGE = re.compile(f"{_FENCE}|{_TAG}", re.MULTILINE | re.VERBOSE)
_EDGE_OR_BRACKET = re.compile(
    rf"{_FENCE}|{_TAG}|(?<![\w.])(?P<classes>(?:\.[A-Za-z][\w-]*)+)\[|(?P<bracket>[\[\]])",
    re.MULTILINE | re.VERBOSE,
)
_ADMONITION = re.compile(
    r"""^([ \t]*)(?:(?:!!!|\?\?\?\+?)[ ]+([\w-]+)[\w -]*|===[ ]+(?="))(?:"(.*)")?[ \t]*\n
        ((?:(?:[ \t]*\n)*\1(?:[ ]{2}|\t).*(?:\n|\Z))+)""",
    re.MULTILINE | re.VERBOSE,
)
_LATEX_NOTE = re.compile(r"\\note(?:<[^<>]*>|\[item\])*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")
_SHORTCODE_NOTE = re.compile(r"\{\{[%<] *(/?)(?:speaker_)?note *[%>]\}\}")
VOID_TAGS = ("img", "br", "hr", "input", "source", "col", "meta", "link", "wbr", "embed", "track")
#: Tags that lxml may not know.
_NEWER_TAGS = ("audio", "svg", "canvas", "template", "nav", "dialog", "datalist")
_DEEPEST = 40


@dataclass
class Box:
    #: A tag's name, ":::" for a fenced div, or "[" for remark's classes.
    name: str
    #: As they were typed.
    opening: str = ""
    closing: str = ""
    stated: str = ""
    #: Nothing but tags stands before it on its line.
    starts_line: bool = True
    children: list["Box | str"] = field(default_factory=list)
    outer: "Box | None" = field(default=None, repr=False, compare=False)

    @cached_property
    def attributes(self) -> Attributes:
        return attributes_in(self.stated)

    @property
    def tag(self) -> str:
        """The HTML element that it becomes. A template with attributes is one of Vue's, and is shown."""
        name = self.name.lower()
        is_own = name.isalnum() and not (self.is_component or name in VOID_TAGS)
        return name if is_own and not (name == "template" and self.stated.strip()) else "div"

    @cached_property
    def within(self) -> str:
        """The opening tags of the boxes around it."""
        outer = self.outer
        return outer.within + opening_tag(outer.tag, outer.attributes) if outer else ""

    @property
    def is_component(self) -> bool:
        if not self.opening.startswith("<") or self.name.lower() in _NEWER_TAGS:
            return False
        return (
            not is_html_tag(f"<{self.name}>")
            or ":" in self.name
            or (self.name.istitle() and len(self.name) > 2)
        )


def tree_of(text: str, draft: Draft) -> Box:
    text = _as_fenced_divs(text, draft)
    closed = {name.lower() for name in re.findall(r"</([\w.:-]+)\s*>", text)}
    path = [Box("")]
    done, starts_line = 0, True
    for edge in (_EDGE_OR_BRACKET if draft.tool is REMARK else _EDGE).finditer(text):
        before, done = text[done : edge.start()], edge.end()
        path[-1].children.append(before)
        starts_line = not before.rpartition("\n")[2].strip() and (starts_line or "\n" in before)
        name, stated, closes = _meaning(edge)
        box = Box(name, edge[0], stated=stated, starts_line=starts_line, outer=path[:_DEEPEST][-1])
        if closes:
            _close(path, box, draft)
        elif edge["void"] or name.lower() in VOID_TAGS:
            path[-1].children.append(box)
        elif _is_placeholder(box, closed, draft):
            path[-1].children.append(edge[0])
        else:
            del path[_DEEPEST:]
            path[-1].children.append(box)
            path.append(box)
    path[-1].children.append(text[done:])
    return path[0]


def _meaning(edge: re.Match[str]) -> tuple[str, str, bool]:
    """The name and attributes of the box that it opens or closes, and whether it closes."""
    if edge["tag"]:
        return edge["tag"], edge["stated"] or "", bool(edge["closing"])
    if edge["colons"]:
        info = edge["info"].rstrip(": \t")
        return ":::", info, not info
    return "[", (edge["classes"] or "").replace(".", " "), edge["bracket"] == "]"


def _close(path: list[Box], edge: Box, draft: Draft) -> None:
    for depth in range(len(path) - 1, 0, -1):
        if path[depth].name.lower() == edge.name.lower():
            path[depth].closing = edge.opening
            del path[depth:]
            return
    if edge.name == "[" or (edge.name != ":::" and not draft.tool.makes_slides):
        path[-1].children.append(edge.opening)


def _is_placeholder(box: Box, closed: set[str], draft: Draft) -> bool:
    """As in "run <name>" or "List<T>", which are meant to be read."""
    if not box.opening.startswith("<") or box.name.lower() in closed:
        return False
    if box.is_component:
        return not (draft.tool is SLIDEV and "=" in box.stated)
    return not box.starts_line


def _as_fenced_divs(text: str, draft: Draft) -> str:
    def fenced(found: re.Match[str]) -> str:
        inside = _ADMONITION.sub(fenced, dedent(found[4])) if len(found[4]) < 20_000 else dedent(found[4])
        return f"::: {{.callout-{found[2] or 'tab'}}} {found[3] or ''}\n{inside.rstrip()}\n:::\n"

    text = _LATEX_NOTE.sub(r"\n::: notes\n\1\n:::\n", _ADMONITION.sub(fenced, text))
    if draft.tool.makes_slides:
        text = _SHORTCODE_NOTE.sub(lambda found: "\n:::\n" if found[1] else "\n::: notes\n", text)
    return text
