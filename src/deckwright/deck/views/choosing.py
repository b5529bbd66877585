"""The kind of deck that a project's workflow calls for."""

from typing import TYPE_CHECKING

from deckwright.deck.recognising import IMPORTED, TRANSLATE
from deckwright.deck.views.deck import Deck
from deckwright.workflow.context import Context

if TYPE_CHECKING:
    from deckwright.deck.views.planned_deck import PlannedDeck


def deck_of(context: Context) -> Deck:
    if context.settings.workflow == IMPORTED:
        from deckwright.deck.views.imported_deck import ImportedDeck

        return context.view(ImportedDeck)
    return planned_deck_of(context)


def planned_deck_of(context: Context) -> "PlannedDeck":
    if context.settings.workflow == TRANSLATE:
        from deckwright.deck.views.translated_deck import TranslatedDeck

        return context.view(TranslatedDeck)
    from deckwright.deck.views.planned_deck import PlannedDeck

    return context.view(PlannedDeck)
