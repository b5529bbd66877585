"""Holding a redesign to the wording, page count and order of its original."""

from collections.abc import Iterator

from deckwright.content.plan.transcript import transcripts
from deckwright.deck.actions.registry import action
from deckwright.deck.rules.office import Redesign
from deckwright.deck.views.choosing import deck_of
from deckwright.deck.views.originals import original_of
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Task


@action(Redesign)
def check_wording(context: Context) -> Iterator[Task]:
    deck = deck_of(context)
    said = [each.said for each in transcripts(OpenedDeck(original_of(context)))]
    redesign = Redesign(said, [deck.page(slot) for slot in deck.slots()])
    yield Task(key="wording", subject=lambda content: redesign)
