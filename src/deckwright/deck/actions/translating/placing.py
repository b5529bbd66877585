"""Putting the translated words into the original's design, pages and notes. Only a repair is ordered."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from deckwright.content.translation.glossary import Glossary, Pair
from deckwright.deck.actions.registry import action
from deckwright.deck.actions.translating.corrections import (
    keep_draft,
    reworded_edit,
    save_glossary,
    with_corrections,
)
from deckwright.deck.orders.translation import RewordingMaterial
from deckwright.deck.recognising import GLOSSARY_FILE, ORIGINAL_FOLDER
from deckwright.deck.rules.page_in_deck import Departures, PageInDeck
from deckwright.deck.rules.translation import Translations
from deckwright.deck.views.deck import PageSlot
from deckwright.deck.views.page_pictures import pictures_of
from deckwright.deck.views.translated_deck import Counterpart, TranslatedDeck
from deckwright.findings import Phrase
from deckwright.page.translating.spots import Worded
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest
from deckwright.workflow.project.records import Record
from deckwright.workflow.tasks import Authored, Extract, Fix

_SOURCES = (GLOSSARY_FILE, f"{ORIGINAL_FOLDER}/*")


@action()
def translate_design(context: Context) -> Iterator[Authored]:
    deck = context.view(TranslatedDeck)
    return (_task(deck, each, Phrase.of("label.design")) for each in deck.counterparts() if not each.slot)


@action(PageInDeck)
def translate_pages(context: Context) -> Iterator[Authored]:
    deck = context.view(TranslatedDeck)
    for each in deck.counterparts():
        if (slot := each.slot) and slot.block and each.key == slot.key:
            yield replace(
                _task(deck, each, Phrase.of("label.titled-page", number=slot.number, title=slot.block.title)),
                subject=partial(_page, deck, each, slot),
                pictures=partial(lambda slot, repairing: pictures_of(deck, [slot] * repairing), slot),
                inherits=deck.accepted_in_original(slot),
            )


@action(Translations)
def translate_notes(context: Context) -> Iterator[Authored]:
    deck = context.view(TranslatedDeck)
    for each in deck.counterparts():
        if each.slot and each.key != each.slot.key:
            task = _task(deck, each, Phrase.of("label.note", number=each.slot.number))
            yield replace(task, subject=partial(_notes, deck, each))


def _task(deck: TranslatedDeck, counterpart: Counterpart, label: Phrase) -> Authored:
    draft = deck.draft_of(counterpart)
    return Authored(
        key=counterpart.key,
        label=label,
        file=counterpart.file,
        number=counterpart.slot.number if counterpart.slot else None,
        extract=Extract(Phrase.of("label.original-or-words"), digest(draft.text), _SOURCES),
        material=partial(_material, deck, counterpart, draft),
        fix=partial(_placing, deck, counterpart, draft),
    )


def _placing(deck: TranslatedDeck, counterpart: Counterpart, draft: Worded, edited: bool) -> Fix | None:
    """None when the file is current, or when a person's edit of it would be lost."""
    record = deck.context.records.tasks.get(counterpart.key)
    if deck.project.holds(counterpart.file) and (record is None or record.inputs == digest(draft.text)):
        return None
    if not edited or with_corrections(deck, counterpart, deck.glossary) is not None:
        return Fix("", partial(_place, deck, counterpart, edited))
    theirs = reworded_edit(deck, counterpart, draft)
    return None if theirs is None else Fix("", partial(_place, deck, counterpart, edited, theirs))


def _place(deck: TranslatedDeck, counterpart: Counterpart, edited: bool, theirs: str | None = None) -> None:
    context, key, file = deck.context, counterpart.key, counterpart.file
    glossary: Glossary = with_corrections(deck, counterpart, deck.glossary) or deck.glossary
    if glossary != deck.glossary:
        save_glossary(deck, glossary)
    draft = deck.draft_of(counterpart)
    keep_draft(deck, draft)
    context.keep_current(key, file)
    context.project.write(file, (theirs or draft.text).encode(errors="replace"))
    # A file that holds a person's words stays theirs, so that no repair rewords it unasked.
    ours = None if edited else context.project.digest(file)
    made_with = {"driver": glossary.choices.get("driver", "")}
    context.records.tasks[key] = Record(file, ours, digest(draft.text), made_with)
    context.records.save()


def _material(deck: TranslatedDeck, counterpart: Counterpart, draft: Worded) -> RewordingMaterial:
    keep_draft(deck, draft)
    is_adrift = draft.words_in(deck.project.text(counterpart.file) or "") is None
    phrases = list(dict.fromkeys(spot.words for spot in draft.spots))
    return RewordingMaterial(phrases, deck.language, draft.text if is_adrift else "")


def _departures(deck: TranslatedDeck, counterpart: Counterpart) -> Departures:
    """From the words that hold everywhere, which have had their own gate."""
    draft, text = deck.draft_of(counterpart), deck.project.text(counterpart.file) or ""
    found, by_hand = draft.words_in(text), deck.context.is_hand_edit(counterpart.key, counterpart.file)
    if found is None:
        return Departures(None, draft.text, text, by_hand)
    pairs = [
        Pair(spot.words, words, draft.text.count("\n", 0, spot.start) + 1)
        for spot, words in zip(draft.spots, found, strict=True)
        if words != deck.glossary.say(spot.words)
    ]
    return Departures(pairs, draft.text, text, by_hand)


def _page(deck: TranslatedDeck, counterpart: Counterpart, slot: PageSlot, content: bytes) -> PageInDeck:
    return replace(deck.page_in_deck(slot, len(deck.roster)), departures=_departures(deck, counterpart))


def _notes(deck: TranslatedDeck, counterpart: Counterpart, content: bytes) -> Translations:
    """Notes have no markup to keep, so a presenter may add lines to them."""
    departures = _departures(deck, counterpart)
    whole = [Pair(departures.draft, departures.text)]
    return Translations(whole if departures.pairs is None else departures.pairs, by_hand=departures.by_hand)
