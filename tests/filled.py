"""A project's plan and pages with their references filled in."""

from deckwright.deck.toolkit import DECKS
from deckwright.deck.views.choosing import deck_of
from deckwright.page.references import FilledPage
from deckwright.workflow.session import open_project


def filled_spec(project):
    return deck_of(open_project(DECKS, project)).spec


def filled_page(project, number):
    deck = deck_of(open_project(DECKS, project))
    source = (project / deck.slots()[number - 1].file).read_text("utf-8")
    return FilledPage(source, deck.setting(number).data).text.replace("&#10;", "\n")
