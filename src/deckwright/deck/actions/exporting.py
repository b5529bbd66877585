"""The files that are made from checked pages: plain SVG, the deck, and its PDF and pictures."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from deckwright.content.pictures.captions import with_credits
from deckwright.content.pictures.credits import credits_of
from deckwright.deck.actions.companions import CONTACT_SHEET, PDF, PICTURES, withdraw_companions
from deckwright.deck.actions.deck import Deck, PageSlot, deck_of
from deckwright.deck.actions.optional import has_effects
from deckwright.deck.actions.recognising import TEMPLATE_FILE
from deckwright.deck.rules.postflight import Export
from deckwright.findings import Failure, Finding
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Shape, Text
from deckwright.scene.page import Page
from deckwright.scene.paint import Color
from deckwright.scene.render.plain_svg import plain_svg
from deckwright.scene.text import Paragraph, Run
from deckwright.text.fonts.font import Font
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Derived


def export_stem(context: Context) -> str:
    return f"exports/{context.project.name}{'.partial' if context.is_partial else ''}"


def exported_slots(context: Context) -> list[PageSlot]:
    """Only a partial export gets this far with pages that do not pass."""
    slots = [slot for slot in deck_of(context).slots() if context.passes(slot.key)]
    if not slots:
        raise Failure(Finding("export.empty", "no page passes its gate, so there is nothing to export"))
    return slots


def finalize_pages(context: Context) -> Iterator[Derived]:
    deck = deck_of(context)
    for slot in deck.slots():
        file = f"svg_final/{slot.stem}.svg"
        yield Derived(key=f"final/{slot.stem}", label=file, file=file, make=partial(_plain, deck, slot))


def _credited(deck: Deck, slot: PageSlot) -> Page:
    return with_credits(deck.page(slot), credits_of(deck.project))


def _plain(deck: Deck, slot: PageSlot) -> bytes:
    return plain_svg(_credited(deck, slot))


def built_deck(context: Context) -> bytes:
    deck = deck_of(context)
    look, title = deck.look, deck.look.title + " (partial)" * context.is_partial
    slides = [
        Slide(page, deck.notes(slot), slot.block.title if slot.block else "")
        for slot, page in zip(exported_slots(context), _pages(context), strict=True)
    ]
    if not look.template:
        return write_deck(slides, look.theme, title, look.language)
    from deckwright.powerpoint.templates.building import write_on_template

    return write_on_template(context.project.read(TEMPLATE_FILE) or b"", slides, title, look.language)


def export_deck(context: Context) -> Iterator[Derived]:
    slots = exported_slots(context)

    def make() -> bytes:
        if not has_effects(context):
            return built_deck(context)
        from deckwright.deck.actions.enhancing import Enhancement

        return context.view(Enhancement).result()

    file = f"{export_stem(context)}.pptx"
    yield Derived(
        key="partial-deck" if context.is_partial else "deck",
        label=file,
        file=file,
        make=make,
        subject=lambda content: Export(content, len(slots), context.project.read(TEMPLATE_FILE)),
        keep_beside=True,
        before_changing=partial(withdraw_companions, context, export_stem(context)),
    )


def export_pdf(context: Context) -> Iterator[Derived]:
    if "pdf" in context.extras:
        from deckwright.scene.render.pdf import deck_pdf

        file = export_stem(context) + PDF
        yield Derived(
            key=file, label=file, file=file, make=lambda: deck_pdf(_pages(context)), keep_beside=True
        )


def export_pictures(context: Context) -> Iterator[Derived]:
    if "png" not in context.extras:
        return
    from deckwright.scene.render.raster import contact_sheet, page_png

    pictures = [cache(partial(page_png, page)) for page in _pages(context)]
    folder = export_stem(context) + PICTURES
    makers = {
        f"{folder}/{slot.stem}.png": make
        for slot, make in zip(exported_slots(context), pictures, strict=True)
    }
    sheet = export_stem(context) + CONTACT_SHEET
    yield Derived(
        key=sheet,
        label=sheet,
        file=sheet,
        make=lambda: contact_sheet([make() for make in pictures]),
        keep_beside=True,
    )
    for file, make in makers.items():
        yield Derived(key=file, label=file, file=file, make=make, keep_beside=True)


def _pages(context: Context) -> list[Page]:
    deck = deck_of(context)
    pages = [_credited(deck, slot) for slot in exported_slots(context)]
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
    tag = Shape(name="Partial export", geometry=Rect(box), fill=Color("B3261E"), text=text)
    return replace(page, nodes=[*page.nodes, tag])
