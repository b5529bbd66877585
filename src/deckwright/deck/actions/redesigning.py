"""Holding a redesign to the wording, page count and order of its original."""

from collections.abc import Iterator

from deckwright.content.plan.transcript import transcripts
from deckwright.deck.actions.registry import action
from deckwright.deck.drivers.builtin.markup import readable
from deckwright.deck.rules.office import Redesign
from deckwright.deck.views.choosing import deck_of
from deckwright.deck.views.originals import original_of
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.reading.content import slide_contents
from deckwright.text.markdown.plain import plain
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Task


@action(Redesign)
def check_wording(context: Context) -> Iterator[Task]:
    deck = deck_of(context)
    originals = slide_contents(OpenedDeck(original_of(context)))
    # A plan may have blocks for the hidden slides too.
    has_all = len(deck.slots()) == len(originals)
    slides = transcripts(slide for slide in originals if has_all or not slide.is_hidden)
    said = ["\n".join(plain(readable(line), with_struck=True) for line in slide.said) for slide in slides]
    redesign = Redesign(said, [deck.page(slot) for slot in deck.slots()])
    yield Task(key="wording", subject=lambda content: redesign)
