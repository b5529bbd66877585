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


@rule("review.invalid", "review.unavailable")
def review_covers_the_deck(verdict: Verdict, limits: Limits) -> Iterator[Finding]:
    review = verdict.review
    if review is None:
        yield Finding("review.invalid", "the review is not JSON of the form given", "fill in the form")
    elif odd := sorted(set(verdict.wanted) ^ set(review.pages)):
        message = f"the review's pages are not those of the form: {', '.join(odd[:4])}"
        yield Finding("review.invalid", message, "keep the form's names exactly")
    elif review.unavailable:
        message = f"the pages were not reviewed: {review.unavailable}"
        yield Finding("review.unavailable", message, "to try again, use `deckwright redo` on review")


@rule("review.objection")
def reviewer_has_no_objection(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    for objection in subject.objections:
        yield Finding(
            "review.objection", f"the reviewer says: {objection}", "keep the block's title and facts"
        )
