"""A second pair of eyes on the rendered pages."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from deckwright.content.plan.names import LOCK_FILE
from deckwright.content.plan.review import REVIEW_FILE, Review, page_id, parse_review
from deckwright.deck.actions.registry import action
from deckwright.deck.orders.materials import ReviewMaterial
from deckwright.deck.rules.review import Verdict
from deckwright.deck.views.deck import Deck, PageSlot
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.findings import Failure, Finding, Phrase
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest, json_bytes
from deckwright.workflow.tasks import Authored, Extract, Pictures

PICTURE_WIDTH = 1024


def is_reviewed(context: Context) -> bool:
    return context.view(PlannedDeck).spec.get("review").lower() == "enabled"


@action(Verdict)
def review_pages(context: Context) -> Iterator[Authored]:
    if not is_reviewed(context):
        return
    deck = context.view(PlannedDeck)
    slots = {_version_name(deck, slot): slot for slot in deck.slots()}
    wanted = _covered(_review(context), list(slots))

    def unreviewed(failure: Finding) -> str:
        return json_bytes({"unavailable": failure.message, "pages": {name: [] for name in slots}}).decode()

    yield Authored(
        key="review",
        label=Phrase.of("label.review"),
        file=REVIEW_FILE,
        extract=Extract(Phrase.of("label.pages"), digest(*sorted(wanted)), ("svg_output/*.svg", LOCK_FILE)),
        material=lambda: ReviewMaterial(deck.spec, list(slots)),
        subject=lambda content: Verdict(parse_review(content), wanted),
        pictures=lambda repairing: pictures_of(deck, list(slots.values())),
        fallback=unreviewed,
    )


def _covered(review: Review | None, current: list[str]) -> list[str]:
    """The versions that the review has to be about.

    Answering an objection does not call for another review, or a hard reviewer would never let a deck go.
    Any other change does.
    """
    if review is None or len(review.pages) != len(current):
        return current
    objected = {page_id(name) for name, faults in review.pages.items() if faults}
    holds = all(name in review.pages or page_id(name) in objected for name in current)
    return list(review.pages) if holds else current


def objections_to(deck: PlannedDeck, slot: PageSlot) -> list[str]:
    review = _review(deck.context)
    return review.pages.get(_version_name(deck, slot), []) if review else []


def review_summary(context: Context) -> dict[str, Any] | None:
    """For the receipt: what the reviewer made of each page as it is now."""
    review = _review(context) if context.project.holds(REVIEW_FILE) else None
    if review is None:
        return None
    if review.unavailable:
        return {"unavailable": review.unavailable}
    deck = context.view(PlannedDeck)
    return {
        "pages": {slot.id: _outcome(review.pages.get(_version_name(deck, slot))) for slot in deck.slots()}
    }


def _outcome(faults: list[str] | None) -> str:
    if faults is None:
        return "repaired, not reviewed again"
    return "objected to" if faults else "passed"


def pictures_of(deck: Deck, slots: list[PageSlot]) -> Pictures:
    """Of the pages that can be read at all."""
    from deckwright.scene.render.raster import page_png

    pictures = {}
    for slot in slots:
        try:
            pictures[f"validation/pages/{slot.stem}.png"] = partial(page_png, deck.page(slot), PICTURE_WIDTH)
        except Failure:
            continue
    return pictures


def _review(context: Context) -> Review | None:
    content = context.project.read(REVIEW_FILE)
    return parse_review(content) if content and is_reviewed(context) else None


def _version_name(deck: PlannedDeck, slot: PageSlot) -> str:
    """The lock is part of a version, since a new palette changes what the reviewer would see."""
    return f"{slot.id}@{digest(*(deck.project.digest(file) or '' for file in (slot.file, LOCK_FILE)))[:8]}"
