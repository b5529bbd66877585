"""The pages that go into an export, and the deck that is built of them."""

from dataclasses import replace

from deckwright.content.pictures.captions import with_credits
from deckwright.content.pictures.credits import credits_of
from deckwright.deck.recognising import TEMPLATE_FILE
from deckwright.deck.views.choosing import deck_of
from deckwright.deck.views.deck import Deck, PageSlot
from deckwright.findings import Failure, Finding
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Shape, Text
from deckwright.scene.page import Page
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph, Run
from deckwright.text.fonts.font import Font
from deckwright.workflow.context import Context


def export_stem(context: Context) -> str:
    return f"exports/{context.project.name}{'.partial' if context.is_partial else ''}"


def exported_slots(context: Context) -> list[PageSlot]:
    """Only a partial export gets this far with pages that do not pass."""
    slots = [slot for slot in deck_of(context).slots() if context.passes(slot.key)]
    if not slots:
        raise Failure(Finding.of("export.empty"))
    return slots


def credited_page(deck: Deck, slot: PageSlot) -> Page:
    return with_credits(deck.page(slot), credits_of(deck.project))


def built_deck(context: Context) -> bytes:
    deck = deck_of(context)
    look = deck.look
    title = f"{look.title} (partial)" if context.is_partial else look.title
    slides = [
        Slide(page, deck.notes(slot), slot.block.title if slot.block else "", slot.id)
        for slot, page in zip(exported_slots(context), exported_pages(context), strict=True)
    ]
    if not look.template:
        return write_deck(slides, look.theme, title, look.language)
    from deckwright.powerpoint.templates.building import write_on_template

    return write_on_template(context.project.read(TEMPLATE_FILE) or b"", slides, title, look.language)


def exported_pages(context: Context) -> list[Page]:
    deck = deck_of(context)
    pages = [credited_page(deck, slot) for slot in exported_slots(context)]
    if context.is_partial:
        pages[0] = _stamped(
            pages[0], f"PARTIAL: {len(pages)} of {max(len(deck.slots()), len(deck.roster))} pages"
        )
    return pages


def _stamped(page: Page, words: str) -> Page:
    """The page with a tag in its corner, so that nobody takes the deck for the whole."""
    size = page.canvas.width / 90
    box = Box(page.canvas.width - 17 * size, 0, 17 * size, 2.2 * size)
    label = Paragraph((Run(words, Font(("Arial",), size, bold=True), Color("FFFFFF")),), align="center")
    text = Text(paragraphs=flow([label], box, "middle"), frame=box, anchor="middle")
    tag = Shape(
        id="partial-stamp", name="Partial export", geometry=Rect(box), fill=Color("B3261E"), text=text
    )
    return replace(page, nodes=[*page.nodes, tag])
