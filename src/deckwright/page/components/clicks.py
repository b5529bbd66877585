"""Reading which click brings each element of a page onto its slide."""

from itertools import count

from deckwright.findings import BadValue, Finding, excerpt
from deckwright.page.components.attributes import read_click
from deckwright.page.components.block import Component
from deckwright.page.components.vocabulary import CheckedPage
from deckwright.page.svg.document import Document
from deckwright.page.svg.parsing import COMPONENTS, Element, local_name
from deckwright.scene.page import Cue

#: Plain SVG has the attribute in our namespace.
_ON_SVG = f"{COMPONENTS}click"


def cues_of(document: Document, checked: CheckedPage) -> dict[str, Cue]:
    """By address, for each element that states a click or lies in one that does."""
    if not any(each.get("click") or each.get(_ON_SVG) for each in document.root.iter("*")):
        return {}
    reader = _CueReader(document, checked)
    reader.read_children(document.root, None)
    return reader.cues


class _CueReader:
    def __init__(self, document: Document, checked: CheckedPage) -> None:
        self._document, self._checked = document, checked
        self._highest, self._turns = 0, count(1)
        self.cues: dict[str, Cue] = {}

    def read_children(self, parent: Element, outer: Cue | None) -> None:
        for index, element in enumerate(parent.iterchildren("*")):
            address = "".join(self._document.origins_of(element))
            if cue := self._cue(element, address, outer, is_first=not index):
                self.cues[address] = cue
            self.read_children(element, cue)

    def _cue(self, element: Element, address: str, outer: Cue | None, is_first: bool) -> Cue | None:
        stated, source = self._stated(element), self._checked.elements.get(element)
        if stated.isdigit():
            self._highest = max(self._highest, int(stated))
            # Nothing arrives before what holds it.
            return Cue(max((int(stated), 0), outer.order if outer else (0, 0)))
        takes_turns = bool(outer and outer.series and not outer.part)
        if outer and takes_turns and not stated and source and not issubclass(source.kind, Component):
            return outer._replace(part=address)
        if not (stated or takes_turns):
            return outer
        # A container's own panel arrives with the first thing on it.
        order = outer.order if outer and takes_turns and is_first else (self._highest, next(self._turns))
        return Cue(order, address if stated == "each" else "")

    def _stated(self, element: Element) -> str:
        source, written = self._checked.elements.get(element), element.get(_ON_SVG, "").strip()
        if source and (own := source.values.get("click")):
            return str(own)
        try:
            return read_click(written) if written else ""
        except BadValue as error:
            finding = Finding.of("component.invalid/click", name=local_name(element), value=excerpt(written))
            self._document.report_finding(finding.advising(error.reason), element)
            return ""
