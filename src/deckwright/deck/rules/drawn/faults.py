"""Rules that look for faults in a page's survey, and give one finding for all that share a cause."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from deckwright.deck.rules.drawn.survey import Survey, survey_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding
from deckwright.scene.nodes import Text
from deckwright.workflow.catalog.gates import Limits

_LINES_NAMED = 8


class Fault(NamedTuple):
    cause: Hashable
    finding: Finding
    #: What is at fault, in words that no theme or machine changes.
    about: str
    #: The heaviest fault of a cause speaks for the others.
    weight: float = 0.0


FindFaults = Callable[[Survey, Limits], Iterable[Fault]]


def drawn_rule(*codes: str) -> Callable[[FindFaults], FindFaults]:
    def register(find_faults: FindFaults) -> FindFaults:
        def findings(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
            causes: dict[Hashable, list[Fault]] = {}
            for fault in find_faults(survey_of(subject), limits):
                causes.setdefault((fault.finding.code, fault.cause), []).append(fault)
            return map(_merged, causes.values())

        # A later run finds a rule by importing its module.
        findings.__module__ = find_faults.__module__
        rule(*codes)(findings)
        return find_faults

    return register


def about(*nodes: Text) -> str:
    """All of their words, so that a waiver lapses with any of them, but not with the page's number or the case."""
    lines = (paragraph.runs for node in nodes for paragraph in node.paragraphs)
    text = " ".join("".join("#" if run.slide_number else run.text for run in runs) for runs in lines)
    return " ".join(text.casefold().split())


def _merged(alike: list[Fault]) -> Finding:
    worst = max(alike, key=lambda fault: fault.weight).finding
    worst = worst._replace(about="\t".join(sorted({fault.about for fault in alike})))
    lines = tuple(sorted({line for fault in alike if (line := fault.finding.line) and line != worst.line}))
    if len(lines) > _LINES_NAMED:
        return worst.within("drawn.also-many", lines=lines[:_LINES_NAMED], more=len(lines) - _LINES_NAMED)
    return worst.within("drawn.also", lines=lines) if lines else worst
