"""A Word document as the tree of a web page, so that one reader finds the tables, lists and outline of both."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from lxml.html import HtmlElement, html_parser

from deckwright.content.sources.formats.inferring.lines import is_too_long
from deckwright.content.sources.formats.pieces import Piece
from deckwright.content.sources.formats.wordml.drawings import DRAWN, Drawings
from deckwright.content.sources.formats.wordml.flow import ends_section
from deckwright.content.sources.formats.wordml.numbering import Label, Numbering
from deckwright.content.sources.formats.wordml.runs import characters, look_of
from deckwright.content.sources.formats.wordml.settling import ADDRESS, CONTENTS
from deckwright.content.sources.formats.wordml.sight import Sight
from deckwright.content.sources.formats.wordml.styles import Properties, Styles, has, value_of
from deckwright.content.sources.formats.wordml.tables import added, cell_style, write_table
from deckwright.powerpoint.package.elements import Element, attribute, find, kind_of
from deckwright.powerpoint.reading.omml import latex_of
from deckwright.text.markdown.looks import DEPTH, LOOK, NOTE, SEAM, Look, written
from deckwright.text.superscripts import raised
from deckwright.text.visibility import Unseen

_FLOATING = ("drawing", "pict", "object")
_CONTENTS_STYLE = re.compile(r"toc ?(\d|heading)|table of figures")
_QUOTE_STYLES = ("quote", "intense quote")
_NOTE_STYLES = ("caption", "footnote text", "endnote text")
#: A note, by its kind and id, with the name of its part.
Notes = dict[tuple[str, str], tuple[Element, str]]


class _Stretch(NamedTuple):
    """Text that is set in one way, or a formula."""

    text: str
    look: Look = Look()
    #: The elements that it stands in, from the outside.
    tags: tuple[str, ...] = ()
    address: str = ""


class Markup:
    def __init__(
        self, styles: Styles, numbering: Numbering, sight: Sight, drawings: Drawings, notes: Notes
    ) -> None:
        self._styles, self._numbering, self._sight, self._drawings = styles, numbering, sight, drawings
        self._notes, self._marks = notes, dict[tuple[str, str], str]()
        #: What each `img` stands for, by its `src`.
        self.drawn: dict[str, list[Piece]] = {}
        self.unseen: set[Unseen] = set()
        #: The words of the first paragraph in the title's style.
        self.title = ""
        #: What is read when the paragraph at hand is done: a text box or a drawing, and a note with its mark.
        self._floating: list[Element] = []
        self._cited: list[tuple[str, Element, str]] = []
        #: The label and the level of a numbered heading that is empty, and has its words on the next line.
        self._waiting: tuple[Label, int] | None = None

    def page(self, body: Element, part: str) -> HtmlElement:
        root: HtmlElement = html_parser.makeelement("body")
        self._blocks(body, root, part)
        return root

    def _blocks(self, holder: Element, into: HtmlElement, part: str) -> None:
        for block in holder:
            if (kind := kind_of(block)) == "p":
                self._paragraph(block, into, part)
            elif kind == "tbl":
                write_table(block, into, lambda cell, into: self._blocks(cell, into, part))
            elif kind in DRAWN:
                self._draw(block, into, part)
            # Those of a table come under it.
            while self._cited and into.tag == "body":
                self._note(*self._cited.pop(0), into)

    def _note(self, mark: str, note: Element, part: str, into: HtmlElement) -> None:
        holder = added(into, "div")
        self._blocks(note, holder, part)
        for paragraph in holder.iterchildren("p"):
            paragraph.set(NOTE, "")
        if (first := next((each for each in holder.iterchildren("p") if len(each)), None)) is not None:
            first.text = f"{mark} "

    def _paragraph(self, paragraph: Element, into: HtmlElement, part: str) -> None:
        properties, key = self._styles.of_paragraph(paragraph), self._styles.key_of(paragraph)
        if "framePr" in properties and (why := self._sight.why_away(properties["framePr"])):
            self.unseen.add(why)
            return
        is_centered = value_of(properties, "jc") == "center"
        cited = len(self._cited)
        stretches = list(self._stretches(paragraph, paragraph, key, is_centered, part))
        floating, self._floating = self._floating, []
        if self._sight.is_covered(paragraph):
            inline = [each for each in floating if find(each, "{*}inline") is not None]
            self.unseen.update([Unseen.COVERED] if stretches or inline else [])
            stretches, floating = [], [each for each in floating if each not in inline]
            del self._cited[cited:]
        words = " ".join("".join(each.text for each in stretches).split())
        before, after = _page_breaks(paragraph, properties)
        if before:
            added(into, "div").set(SEAM, "page")
        if _CONTENTS_STYLE.fullmatch(self._styles.names(key)[0]) or (
            paragraph.get(CONTENTS) is not None and not words
        ):
            added(into, "div").set(SEAM, "contents")
        elif words or not has(self._styles.of_run(find(paragraph, "w:pPr/w:rPr"), key), "vanish"):
            self._write(paragraph, properties, stretches if words else [], into)
        for each in floating:
            self._float(each, into, part)
        if after:
            added(into, "div").set(SEAM, "page")

    def _write(
        self, paragraph: Element, properties: Properties, stretches: list[_Stretch], into: HtmlElement
    ) -> None:
        label, level = (
            self._numbering.label(paragraph, properties),
            self._styles.heading_level(paragraph, properties),
        )
        waiting, self._waiting = self._waiting, (label, level) if label and level and not stretches else None
        if not stretches:
            if into.tag in ("td", "th"):
                # Blank lines keep a cell's lines level with those of its neighbours.
                added(into, "br")
            return
        if waiting and not (label or level):
            label, level = waiting
        key, words = (
            self._styles.key_of(paragraph),
            " ".join("".join(each.text for each in stretches).split()),
        )
        name = self._styles.names(key)[0]
        is_note = any(each in _NOTE_STYLES for each in self._styles.names(key))
        if self._styles.is_title(key) and not self.title:
            self.title, label, level = words, None, 0
        is_heading = level and not (is_too_long(words) or is_note) and not _is_in_data(paragraph)
        if name in _QUOTE_STYLES:
            into = into[-1] if len(into) and into[-1].tag == "blockquote" else added(into, "blockquote")
        element = added(into, f"h{min(level, 6)}" if is_heading else "p")
        if is_note:
            element.set(NOTE, "")
        elif label or name.startswith("list bullet"):
            element.set(DEPTH, str(label.depth if label else 0))
        if into.tag in ("td", "th"):
            element.set("style", cell_style(properties, all(each.look.bold for each in stretches)))
        if label and (label.text or into.tag in ("td", "th")):
            # An ideographic mark has its own space.
            gap = "" if label.text.endswith(("、", "）")) else " "
            stretches = [_Stretch((label.text or "•") + gap, stretches[0].look), *stretches]
        _write_stretches(stretches, element)

    def _stretches(
        self, holder: Element, paragraph: Element, key: str, is_centered: bool, part: str
    ) -> Iterator[_Stretch]:
        link, place = self._drawings.links(part).get(attribute(holder, "r:id")), attribute(holder, "w:anchor")
        for child in holder:
            if (kind := kind_of(child)) == "r":
                run = self._styles.of_run(find(child, "w:rPr"), key)
                if text := self._run_text(child, run, paragraph):
                    address = f"{link.target}#{place}".rstrip("#") if link else child.get(ADDRESS, "")
                    yield _Stretch(text, look_of(run, is_centered), self._tags(child, run), address)
                if not has(run, "vanish"):
                    yield from self._stretches(child, paragraph, key, is_centered, part)
            elif kind == "oMath":
                self._blank_formula(child, paragraph, key)
                yield _Stretch(latex_of(child), tags=("math",))
            elif kind in ("hyperlink", "oMathPara", "ruby", "rubyBase"):
                yield from self._stretches(child, paragraph, key, is_centered, part)

    def _blank_formula(self, formula: Element, paragraph: Element, key: str) -> None:
        for run in formula.iter("{*}r"):
            if why := self._sight.why_unseen(self._styles.of_run(find(run, "w:rPr"), key), paragraph):
                self.unseen.add(why)
                run[:] = []

    def _run_text(self, run: Element, properties: Properties, paragraph: Element) -> str:
        why, text = self._sight.why_unseen(properties, paragraph), ""
        for child in run:
            if (kind := kind_of(child)) in _FLOATING and why is Unseen.HIDDEN:
                self.unseen.add(why)
            elif kind in _FLOATING:
                self._floating.append(child)
            elif kind in ("footnoteReference", "endnoteReference") and not why:
                # Notes 1 and 2 are not note 12.
                follows_mark = find(run.getprevious(), f"w:{kind}") is not None
                text += "\u2009" * follows_mark + self._cite(kind.removesuffix("Reference"), child)
            else:
                text += characters(child, properties)
        if why and text.strip():
            self.unseen.add(why)
            return "" if why is Unseen.HIDDEN else " "
        return text

    def _cite(self, kind: str, reference: Element) -> str:
        key = (kind, attribute(reference, "w:id"))
        if key in self._notes and key not in self._marks:
            has_own_mark = attribute(reference, "w:customMarkFollows") in ("1", "true")
            self._marks[key] = "" if has_own_mark else raised(str(1 + sum(map(bool, self._marks.values()))))
            self._cited.append((self._marks[key], *self._notes[key]))
        return self._marks.get(key, "")

    def _tags(self, run: Element, properties: Properties) -> tuple[str, ...]:
        """A paragraph's style sets it as a whole, so only a run's own bold and italic are emphasis."""
        own = self._styles.of_run(find(run, "w:rPr"), "")
        is_struck = has(properties, "strike") or has(properties, "dstrike")
        return tuple(
            tag for tag, is_on in (("s", is_struck), ("b", has(own, "b")), ("i", has(own, "i"))) if is_on
        )

    def _float(self, element: Element, into: HtmlElement, part: str) -> None:
        if kind_of(element) in _FLOATING and (why := self._sight.why_away(element)):
            self.unseen.add(why)
        elif kind_of(element) == "txbxContent":
            self._blocks(element, added(into, "div"), part)
        elif kind_of(element) in DRAWN:
            self._draw(element, into, part)
        else:
            for child in element:
                self._float(child, into, part)

    def _draw(self, element: Element, into: HtmlElement, part: str) -> None:
        key = str(len(self.drawn))
        self.drawn[key] = list(self._drawings.pieces(element, part))
        added(added(into, "div"), "img").set("src", key)


def _is_in_data(paragraph: Element) -> bool:
    """A heading in a table with several rows and columns is only a cell's look."""
    table = next(paragraph.iterancestors("{*}tbl"), None)
    return find(table, "w:tr[2]/w:tc[2]") is not None


def _page_breaks(paragraph: Element, properties: Properties) -> tuple[bool, bool]:
    """Whether a page ends before its words, and after them."""
    marks = [
        each
        for each in paragraph.iterfind("{*}r/*")
        if kind_of(each) == "t" or attribute(each, "w:type") == "page"
    ]
    opens, closes = (bool(marks) and kind_of(marks[end]) == "br" for end in (0, -1))
    return opens or has(properties, "pageBreakBefore"), closes or ends_section(properties.get("sectPr"))


def _write_stretches(stretches: list[_Stretch], paragraph: HtmlElement) -> None:
    is_formula = all(each.tags == ("math",) or not each.text.strip() for each in stretches)
    for (address, tags), alike in groupby(stretches, lambda each: (each.address, each.tags)):
        if tags == ("math",):
            for each in alike:
                added(paragraph, "math").attrib.update(
                    {"alttext": each.text, "display": "block" if is_formula else "inline"}
                )
            continue
        holder = paragraph
        for tag in ("a", *tags) if address else tags:
            holder = added(holder, tag)
            if tag == "a":
                holder.set("href", address)
        for look, same in groupby(alike, lambda each: each.look):
            for index, line in enumerate("".join(each.text for each in same).split("\n")):
                if index:
                    added(holder, "br")
                span = added(holder, "span")
                span.text = line
                span.set(LOOK, written(look))
