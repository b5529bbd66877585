"""From a number on a page back to its source."""

from typing import Literal, NamedTuple

from deckwright.api.running import Location
from deckwright.deck.toolkit import open_project
from deckwright.findings import Failure, UsageError


class Passage(NamedTuple):
    kind: Literal["quoted", "derived"]
    #: The source's exact words, a row under its header; or the arithmetic that the block declares.
    text: str
    #: The fact's id, its source's name, and the page, sheet, slide or heading there. Empty for arithmetic.
    id: str = ""
    source: str = ""
    locator: str = ""


def passages_behind(project: Location, page: int, text: str) -> list[Passage]:
    """What the figures in `text`, a number or a line of this page, rest on. The likeliest comes first."""
    from deckwright.content.evidence.tracing import behind
    from deckwright.deck.views.choosing import deck_of
    from deckwright.deck.views.planned_deck import PlannedDeck

    deck = deck_of(open_project(project))
    if not isinstance(deck, PlannedDeck):
        return []
    try:
        if not 1 <= page <= len(deck.roster):
            raise UsageError(f"there is no page {page}: the plan has {len(deck.roster)}")
        derivations, facts = behind(text, deck.cited_plan.block_evidence(deck.roster[page - 1]))
    except Failure as failure:
        raise UsageError(failure.finding.message) from failure
    return [Passage("derived", each.text) for each in derivations] + [
        Passage("quoted", f"{fact.header}\n{fact.passage}".strip(), fact.id, fact.source, fact.locator)
        for fact in facts
    ]
