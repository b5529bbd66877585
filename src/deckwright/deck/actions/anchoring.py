"""Recording what the figures that a person typed were taken from."""

from collections.abc import Iterator

from deckwright.content.evidence.anchors import ANCHORS_FILE, Anchor, anchors_of
from deckwright.deck.actions.registry import action
from deckwright.deck.views.figures import notes_ties, page_ties
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.findings import Phrase
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import json_bytes
from deckwright.workflow.tasks import Derived, Task


@action()
def record_typed_figures(context: Context) -> Iterator[Task]:
    deck = context.view(PlannedDeck)
    slots = deck.slots()
    anchors: dict[str, dict[str, Anchor]] = {}
    for slot in (each for each in slots if context.passes(each.key)):
        ties = list(page_ties(deck, slot, len(slots))) if context.is_hand_edit(slot.key, slot.file) else []
        ties += notes_ties(deck, slot) if deck.has_edited_notes(slot) else []
        if ties and (found := anchors_of(ties, deck.block_evidence(slot).judge.index)):
            anchors[slot.id] = found
    if anchors or context.project.holds(ANCHORS_FILE):
        label = Phrase.of("label.typed-figures")
        yield Derived(key="typed-figures", label=label, file=ANCHORS_FILE, make=lambda: json_bytes(anchors))
