"""Judging a project that another tool made. Nothing in it is written to order."""

from collections.abc import Iterator
from functools import partial

from deckwright.deck.actions.deck import Deck, PageSlot
from deckwright.deck.actions.imported_deck import ImportedDeck
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.plan import ImportedPlan
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Task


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


def _sheet(deck: Deck, slot: PageSlot, count: int, content: bytes) -> PageInDeck:
    return deck.sheet(slot, count)
