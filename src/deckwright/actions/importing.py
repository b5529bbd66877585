"""Judging a project that another tool made. Nothing in it is written to order."""

from collections.abc import Iterator
from functools import partial

from deckwright.actions.deck import Deck, Slot
from deckwright.actions.imported_deck import ImportedDeck
from deckwright.rules.plan import ImportedPlan
from deckwright.rules.sheet import Sheet
from deckwright.work.context import Context
from deckwright.work.tasks import Task


def check_imported_plan(context: Context) -> Iterator[Task]:
    deck = context.view(ImportedDeck)
    plan = ImportedPlan(deck.spec_text, len(deck.roster), deck.look.theme)
    yield Task(key="imported-plan", label="the plan", subject=lambda content: plan)


def check_imported_pages(context: Context) -> Iterator[Task]:
    deck = context.view(ImportedDeck)
    slots = deck.slots()
    for slot in slots:
        subject = partial(_sheet, deck, slot, len(slots))
        yield Task(
            key=slot.key, label=f"page {slot.number}", file=slot.file, number=slot.number, subject=subject
        )


def _sheet(deck: Deck, slot: Slot, count: int, content: bytes) -> Sheet:
    return deck.sheet(slot, count)
