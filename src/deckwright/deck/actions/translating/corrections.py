"""Learning the words that a person, or a repair, has changed in one of a sister's files."""

import json
from contextlib import suppress

from deckwright.content.translation.glossary import Glossary
from deckwright.deck.recognising import GLOSSARY_FILE
from deckwright.deck.views.translated_deck import Counterpart, TranslatedDeck
from deckwright.page.translating.finding import worded_notes, worded_page
from deckwright.page.translating.spots import Spot, Worded
from deckwright.text.decoding import unicode_text
from deckwright.workflow.context import BY_HAND
from deckwright.workflow.project import history
from deckwright.workflow.project.files import RECORDS_FOLDER, digest

#: Each draft that a file was made from, by its digest. The original may have moved on since.
_DRAFTS_FOLDER = f"{RECORDS_FOLDER}/translated"


def keep_draft(deck: TranslatedDeck, draft: Worded) -> None:
    deck.project.write(f"{_DRAFTS_FOLDER}/{digest(draft.text)}.json", json.dumps(draft).encode())


def _kept_draft(deck: TranslatedDeck, name: str) -> Worded | None:
    with suppress(ValueError, TypeError, RecursionError):
        text, spots = json.loads(deck.project.read(f"{_DRAFTS_FOLDER}/{name}.json") or b"")
        return Worded(text, [Spot(*each) for each in spots])
    return None


def with_corrections(deck: TranslatedDeck, counterpart: Counterpart, glossary: Glossary) -> Glossary | None:
    """With the words that the file has in place of its draft's. None when it has changes that words cannot hold."""
    record, content = deck.context.records.tasks.get(counterpart.key), deck.project.read(counterpart.file)
    if record is None or content is None:
        return glossary
    text = unicode_text(content)
    if digest(text) == record.inputs:
        return glossary
    draft = _kept_draft(deck, record.inputs)
    made, found = (draft.words_in(draft.text), draft.words_in(text)) if draft else (None, None)
    if not draft or made is None or found is None:
        return None
    said = {(spot.words, words) for spot, words in zip(draft.spots, found, strict=True)}
    changed = {spot.words: new for spot, old, new in zip(draft.spots, made, found, strict=True) if new != old}
    # A phrase that stands twice in the file has one translation there.
    if any(changed.get(original, words) != words for original, words in said):
        return None
    return glossary.with_words(changed, counterpart.key) if changed else glossary


def reworded_edit(deck: TranslatedDeck, counterpart: Counterpart, draft: Worded) -> str | None:
    """A person's own version of the file with the draft's new words. None unless each has one clear place in it."""
    record = deck.context.records.tasks.get(counterpart.key)
    before = _kept_draft(deck, record.inputs) if record else None
    old, new = (before.words_in(before.text), before.words_in(draft.text)) if before else (None, None)
    if old is None or new is None:
        return None
    changes = {was: now for was, now in zip(old, new, strict=True) if was != now}
    text = deck.project.text(counterpart.file) or ""
    theirs = worded_page(text, old) if counterpart.file.endswith(".svg") else worded_notes(text)
    is_clear = all(changes.get(was, now) == now for was, now in zip(old, new, strict=True))
    if not (is_clear and changes.keys() <= {spot.words for spot in theirs.spots}):
        return None
    return theirs.translated(lambda words: changes.get(words, words)).text


def save_glossary(deck: TranslatedDeck, glossary: Glossary) -> None:
    """It is written out afresh, so anything else that a person has put in it goes into the history."""
    project, before = deck.project, deck.project.read_again(GLOSSARY_FILE)
    if before is not None and unicode_text(before) != deck.glossary.text():
        history.keep(project, "glossary", GLOSSARY_FILE, before, BY_HAND)
    project.write(GLOSSARY_FILE, glossary.text().encode(errors="replace"))
