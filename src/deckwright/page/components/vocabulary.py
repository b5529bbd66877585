"""Reading a page's components, and checking them against their declarations. The page's XML is left as it is."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from deckwright.findings import BadValue, Finding, Phrase, excerpt
from deckwright.page.components.attributes import Attribute, suggestion
from deckwright.page.components.block import Component
from deckwright.page.components.declaration import CheckedElement, Declared, all_declared, declared
from deckwright.page.components.frame_kinds import KINDS, kind_name
from deckwright.page.components.freehand import checked_drawing
from deckwright.page.svg.document import Document
from deckwright.page.svg.parsing import COMPONENTS, Element, local_name
from deckwright.scene.theme import Theme
from deckwright.text.formulas import formulas_in

FRAME = f"{COMPONENTS}frame"
HEADINGS = ("kicker", "title", "subtitle", "source")


class CheckedPage:
    """Every misuse is reported and left out, so that layout can trust what is here."""

    def __init__(self, document: Document, theme: Theme) -> None:
        self._root, self._report, self._theme = document.root, document.report_finding, theme
        self._origins_of = document.origins_of
        #: The components and nested drawings that passed, at any depth.
        self.elements: dict[Element, CheckedElement] = {}
        self.frame = self._frame()
        self.top_level = self._children(self._root)
        if loose := _body(self._root).strip():
            self._report(Finding.of("component.invalid/loose-on-page", text=excerpt(loose)), self._root)

    def _frame(self) -> str | None:
        for attribute, value in self._root.attrib.items():
            if attribute == FRAME and kind_name(value) not in KINDS:
                finding = Finding.of("component.invalid/frame", frame=excerpt(value))
                self._report(finding.advising(suggestion(value, KINDS)), self._root)
            elif attribute != FRAME and (attribute == "frame" or attribute.startswith(COMPONENTS)):
                name = attribute.replace(COMPONENTS, "d:")
                self._report(Finding.of("component.invalid/page-attribute", attribute=name), self._root)
        frame = self._root.get(FRAME)
        return frame if frame is None or kind_name(frame) in KINDS else "content"

    def _children(self, parent: Element) -> list[CheckedElement]:
        for element in parent.iterchildren("*"):
            if fault := self._misplaced(element, parent):
                self._report(fault, element)
            elif name := _name(element):
                self._read(element, name)
            else:
                if local_name(element) == "svg":
                    self.elements[element] = checked_drawing(element, self._origins_of(element))
                self._children(element)
        return [self.elements[element] for element in parent if element in self.elements]

    def _misplaced(self, element: Element, parent: Element) -> Finding | None:
        name, outer = _name(element), _name(parent)
        if name in HEADINGS:
            if parent is not self._root:
                return Finding.of("component.invalid/nested-heading", name=name)
            repeated = next(element.itersiblings(COMPONENTS + name, preceding=True), None) is not None
            return Finding.of("component.invalid/second-heading", name=name) if repeated else None
        kind, holder = _kind(name), _kind(outer).declaration
        if name and kind is Declared:
            advice = suggestion(name, [*all_declared(), *HEADINGS], "d:")
            return Finding.of("component.invalid/element", name=name).advising(advice)
        allowed = holder.children
        if name and not issubclass(kind, Component):
            return None if kind in allowed else _stray_part(kind)
        if not outer or (holder.takes_breaks and local_name(element) == "br"):
            return None
        child = f"d:{name}" if name else f"<{local_name(element)}>"
        if Component in allowed and (name or local_name(element) == "svg"):
            placed = "x" in element.attrib or "y" in element.attrib
            return Finding.of("component.invalid/placed", child=child, name=outer) if placed else None
        finding = Finding.of("component.invalid/child", child=child, name=outer)
        if Component in allowed:
            return finding.advising(Phrase.of("component.use-block"))
        if allowed:
            return finding.advising(Phrase.of("component.use-part", part=allowed[0].declaration.name))
        return finding

    def _read(self, element: Element, name: str) -> None:
        kind = _kind(name)
        known = kind.attributes_by_name()
        values = checked_values(element, name, known, self._theme, self._report)
        body = _body(element, kind.declaration.takes_breaks)
        if not kind.declaration.verbatim:
            self._check_colored_words(f"{values.get('title', '')} {body}", element)
            self._check_formulas(f"{values.get('title', '')}\n{body}", element)
        for attribute in known.values():
            if attribute.required and attribute.name not in values:
                finding = Finding.of("component.invalid/required", name=name, attribute=attribute.name)
                self._report(finding, element)
                return
        is_flowing = issubclass(kind, Component) and "x" not in values and "y" not in values
        children = self._children(element)
        self.elements[element] = CheckedElement(
            element, name, kind, values, body, children, is_flowing, self._origins_of(element)
        )

    def _check_formulas(self, markdown: str, element: Element) -> None:
        for latex in formulas_in(markdown):
            from deckwright.scene.maths.latex import parse_latex

            try:
                parse_latex(latex)
            except BadValue as error:
                finding = Finding.of("component.adjusted/latex", latex=excerpt(latex), reason=error.reason)
                self._report(finding, element)

    def _check_colored_words(self, markdown: str, element: Element) -> None:
        """Any other bare address is a link to a file, which is shown as plain words."""
        for word in re.findall(r"\]\(([a-z]{3,12})\)", markdown):
            if word not in self._theme.colors:
                from difflib import get_close_matches

                if near := get_close_matches(word, self._theme.colors, 1, 0.8):
                    finding = Finding.of("component.adjusted/color", word=excerpt(word), role=near[0])
                    self._report(finding, element)


def checked_values(
    element: Element,
    name: str,
    known: dict[str, Attribute[Any]],
    theme: Theme,
    report: Callable[[Finding, Element], None],
) -> dict[str, Any]:
    """The attributes that can be read. A blank one counts as absent."""
    values = {}
    for attribute, written in element.attrib.items():
        if attribute in known and written.strip():
            try:
                values[attribute] = known[attribute].read(written.strip(), theme)
            except BadValue as error:
                finding = Finding.of(
                    "component.invalid/value", name=name, attribute=attribute, value=excerpt(written)
                )
                report(finding.advising(error.reason), element)
        elif attribute not in known and not attribute.startswith("{"):
            finding = Finding.of("component.invalid/attribute", name=name, attribute=attribute)
            report(finding.advising(suggestion(attribute, known)), element)
    return values


def words_of(root: Element) -> Iterator[str]:
    """What the components say, apart from code and formulas, which run left to right in any language."""
    for element in root.iter(f"{COMPONENTS}*"):
        if not _kind(_name(element)).declaration.verbatim:
            yield from (element.get("title", ""), _body(element))


def _stray_part(part: type[Declared]) -> Finding:
    homes = tuple(f"d:{name}" for name, kind in all_declared().items() if part in kind.declaration.children)
    return Finding.of("component.invalid/stray-part", name=part.declaration.name, homes=homes)


def _kind(name: str) -> type[Declared]:
    """The base class stands for what has no class of its own: a heading, plain SVG, or an unknown name."""
    if not name or name in HEADINGS:
        return Declared
    return declared(name) or Declared


def _name(element: Element) -> str:
    """The name of one of our elements, without its namespace; empty for anything else."""
    return local_name(element) if str(element.tag).startswith(COMPONENTS) else ""


def _body(element: Element, takes_breaks: bool = False) -> str:
    pieces = [element.text or ""]
    for child in element:
        if takes_breaks and local_name(child) == "br":
            pieces.append("<br>")
        pieces.append(child.tail or "")
    return "".join(pieces)
