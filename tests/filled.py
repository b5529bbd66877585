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


def filled_pages(project):
    """The text of each page, by its path."""
    paths = sorted(project.glob("svg_output/*.svg"))
    return {path: filled_page(project, number) for number, path in enumerate(paths, 1)}


def type_the_data(project):
    """As a person does who is about to edit a table's cells in the page's file."""
    for path, text in filled_pages(project).items():
        path.write_text(text, "utf-8")
