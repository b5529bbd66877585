"""The rule that every figure on a page is one that the sources state, for the same thing."""

from collections.abc import Iterator

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding
from deckwright.workflow.catalog.gates import Limits


@rule("page.reopened")
def block_still_stands(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    if subject.changes:
        first, *others = subject.changes
        yield Finding.of(
            "page.reopened/several" if others else "page.reopened", change=first, more=len(others)
        )


@rule("fact.unsupported", "fact.swapped")
def numbers_come_from_the_sources(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    if not subject.sources or subject.changes:
        return
    # A deck without sources never loads the matcher.
    from deckwright.content.evidence.meaning.ties import faults_among
    from deckwright.deck.rules.facts.page_ties import ties_on

    nodes = ties_on(subject, limits)
    for tie in faults_among(nodes):
        finding = tie.finding("fact.unsupported", "fact.swapped", subject.by_hand)
        yield finding.at(nodes[tie].line, area=nodes[tie].bounds)
