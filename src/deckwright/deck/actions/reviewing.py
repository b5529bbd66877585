"""A second pair of eyes on the rendered pages."""

from collections.abc import Iterator
from typing import Any

from deckwright.content.plan.names import LOCK_FILE
from deckwright.content.plan.review import ALWAYS, ONCE, REVIEW_FILE, Review, page_id, parse_review
from deckwright.deck.actions.planning import plan_material
from deckwright.deck.actions.registry import action
from deckwright.deck.orders.materials import ReviewMaterial
from deckwright.deck.rules.review import Verdict
from deckwright.deck.views.deck import PageSlot
from deckwright.deck.views.page_pictures import pictures_of, with_sheet
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.findings import Finding, Phrase
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest, json_bytes
from deckwright.workflow.tasks import Authored, Extract

_KEY = "review"


def is_reviewed(context: Context) -> bool:
    return _how_often(context) in (ONCE, ALWAYS)


def _how_often(context: Context) -> str:
    return context.view(PlannedDeck).spec.get("review").lower()


@action(Verdict)
def review_pages(context: Context) -> Iterator[Authored]:
    if not is_reviewed(context):
        return
    deck = context.view(PlannedDeck)
    slots = {_version_name(deck, slot): slot for slot in deck.slots()}
    wanted = _covered(context, list(slots))

    def unreviewed(failure: Finding) -> str:
        return json_bytes({"unavailable": failure.message, "pages": {name: [] for name in slots}}).decode()

    def verdict(content: bytes) -> Verdict:
        review = parse_review(content)
        return Verdict(review, wanted, review is not None and _holds_for(review, list(slots)))

    yield Authored(
        key=_KEY,
        label=Phrase.of("label.review"),
        file=REVIEW_FILE,
        extract=Extract(Phrase.of("label.pages"), digest(*sorted(wanted)), ("svg_output/*.svg", LOCK_FILE)),
        material=lambda: ReviewMaterial(
            deck.spec, list(slots), deck.setting(1), plan_material(context).sources
        ),
        subject=verdict,
        pictures=lambda repairing: with_sheet(pictures_of(deck, list(slots.values()))),
        fallback=unreviewed,
    )


def _covered(context: Context, current: list[str]) -> list[str]:
    """The versions that the review has to be about.

    Answering an objection does not call for another review, or a hard reviewer would never let a deck go.
    Any other change does, unless the deck is to be reviewed once.
    """
    review, record = _review(context), context.records.tasks.get(_KEY)
    if review is None or (record and record.redo is not None):
        return current
    ordered = (record.order or record).inputs if record else None
    if _how_often(context) == ONCE and ordered in (None, digest(*sorted(review.pages))):
        return list(review.pages)
    return list(review.pages) if _holds_for(review, current) else current


def _holds_for(review: Review, current: list[str]) -> bool:
    is_seen = (name in review.pages or page_id(name) in review.objected for name in current)
    return len(review.pages) == len(current) and all(is_seen)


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
    return {"pages": {slot.id: _outcome(review, _version_name(deck, slot)) for slot in deck.slots()}}


def _outcome(review: Review, name: str) -> str:
    if name in review.pages:
        return "objected to" if review.pages[name] else "passed"
    return "repaired, not reviewed again" if page_id(name) in review.objected else "changed since the review"


def _review(context: Context) -> Review | None:
    content = context.project.read(REVIEW_FILE)
    return parse_review(content) if content and is_reviewed(context) else None


def _version_name(deck: PlannedDeck, slot: PageSlot) -> str:
    """The lock is part of a version, since a new palette changes what the reviewer would see."""
    return f"{slot.id}@{digest(*(deck.project.digest(file) or '' for file in (slot.file, LOCK_FILE)))[:8]}"
