"""Whether a review covers the deck, and what it holds against a page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckwright.content.plan.review import Review
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding
from deckwright.workflow.catalog.gates import Limits


class Verdict(NamedTuple):
    review: Review | None
    #: The names of the page versions that it has to cover.
    wanted: Sequence[str]
    #: No page has changed since, other than to answer an objection.
    is_current: bool = True


@rule("review.invalid", "review.unavailable", "review.gap")
def review_covers_the_deck(verdict: Verdict, limits: Limits) -> Iterator[Finding]:
    review = verdict.review
    if review is None:
        yield Finding.of("review.invalid")
    elif odd := sorted(set(verdict.wanted) ^ set(review.pages)):
        yield Finding.of("review.invalid/pages", names=tuple(odd[:4]))
    elif review.unavailable:
        yield Finding.of("review.unavailable", why=review.unavailable)
    elif verdict.is_current:
        yield from (Finding.of("review.gap", gap=gap) for gap in review.gaps)


@rule("review.objection")
def reviewer_has_no_objection(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    for objection in subject.objections:
        yield Finding.of("review.objection", objection=objection)
