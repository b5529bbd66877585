"""Holding a redesign to the wording, page count and order of its original."""

from collections.abc import Iterator

from deckwright.content.plan.transcript import transcripts
from deckwright.deck.actions.deck import deck_of
from deckwright.deck.actions.routes import original_of
from deckwright.deck.rules.office import Redesign
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Task


def check_wording(context: Context) -> Iterator[Task]:
    deck = deck_of(context)
    said = [each.said for each in transcripts(OpenedDeck(original_of(context)))]
    redesign = Redesign(said, [deck.page(slot) for slot in deck.slots()])
    yield Task(key="wording", label="the wording", subject=lambda content: redesign)
