"""The kind of deck that a project's workflow calls for."""

from deckwright.deck.recognising import IMPORTED
from deckwright.deck.views.deck import Deck
from deckwright.workflow.context import Context


def deck_of(context: Context) -> Deck:
    if context.settings.workflow == IMPORTED:
        from deckwright.deck.views.imported_deck import ImportedDeck

        return context.view(ImportedDeck)
    from deckwright.deck.views.planned_deck import PlannedDeck

    return context.view(PlannedDeck)
