"""Having the phrases translated that the glossary lacks, in as few orders as will hold them."""

from collections.abc import Iterator, Sequence
from functools import partial

from deckwright.content.translation.glossary import EVERYWHERE, Glossary, Pair
from deckwright.deck.actions.registry import action
from deckwright.deck.actions.translating.corrections import save_glossary, with_corrections
from deckwright.deck.orders.translation import WordsMaterial, numbered_lines
from deckwright.deck.recognising import GLOSSARY_FILE
from deckwright.deck.rules.translation import Translations
from deckwright.deck.views.translated_deck import TranslatedDeck
from deckwright.findings import Phrase
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest
from deckwright.workflow.tasks import Authored, Extract, Task

#: Of the phrases in one order. A chat cuts longer output short.
_MOST_BYTES = 12_000


@action(Translations)
def translate_words(context: Context) -> Iterator[Authored]:
    deck = context.view(TranslatedDeck)
    phrases = deck.phrases()
    for number, batch in enumerate(_batches(list(phrases)), 1):
        if wanted := [words for words in batch if not deck.glossary.has(words)]:
            file = f"translation/words_{number}.md"
            yield Authored(
                key=f"words/{number}",
                label=Phrase.of("label.words", count=len(wanted)),
                file=file,
                extract=Extract(Phrase.of("label.original"), digest(*wanted)),
                material=partial(_material, deck, f"words/{number}", file, wanted),
                subject=partial(_answers, deck, file, wanted),
                take_in=partial(_take_in, deck, file, wanted),
            )


def _batches(phrases: Sequence[str]) -> list[list[str]]:
    """Cut from all the deck's phrases, so that one reply that is taken in does not change the other orders."""
    batches: list[list[str]] = []
    size = 0
    for words in phrases:
        size += len(words.encode())
        if not batches or size > _MOST_BYTES:
            batches.append([])
            size = len(words.encode())
        batches[-1].append(words)
    return batches


def _material(deck: TranslatedDeck, key: str, file: str, wanted: Sequence[str]) -> WordsMaterial:
    glossary: Glossary = deck.glossary
    for counterpart in deck.counterparts():
        glossary = with_corrections(deck, counterpart, glossary) or glossary
    # A correction to one page is what the person wants said, so it comes last and counts.
    known = {
        words: pair.translated for _, pairs in sorted(glossary.pairs.items()) for words, pair in pairs.items()
    }
    corrected = {words for scope, pairs in glossary.pairs.items() if scope for words in pairs}
    faulty = _faulty(deck, key, file, len(wanted))
    return WordsMaterial(wanted, deck.phrases(), known, corrected, deck.original_spec, deck.language, faulty)


def _faulty(deck: TranslatedDeck, key: str, file: str, count: int) -> set[int]:
    """The phrases whose lines are at fault. None are picked out unless every fault is in one line."""
    errors = [each for each in deck.context.findings.get(key, ()) if each.blocks]
    if not all(each.line and each.what.key != "words.faulty/untranslated" for each in errors):
        return set()
    places = {each.line for each in errors}
    lines = numbered_lines(deck.project.text(file) or "")
    return {number for number, (_, place) in lines.items() if place in places and number <= count}


def _answers(deck: TranslatedDeck, file: str, wanted: Sequence[str], content: bytes) -> Translations:
    lines = numbered_lines(deck.project.text(file) or "")
    pairs = [Pair(words, *lines[number]) for number, words in enumerate(wanted, 1) if number in lines]
    unanswered = [number for number in range(1, len(wanted) + 1) if number not in lines]
    languages = (deck.original_spec.look.language, deck.language)
    is_foreign = len({each.partition("-")[0].lower() for each in languages}) > 1
    return Translations(pairs, unanswered, [number for number in lines if number > len(wanted)], is_foreign)


def _take_in(deck: TranslatedDeck, file: str, wanted: Sequence[str]) -> None:
    pairs = _answers(deck, file, wanted, b"").pairs
    save_glossary(deck, deck.glossary.with_words({each.original: each.translated for each in pairs}))


@action(Translations)
def check_glossary(context: Context) -> Iterator[Task]:
    """A person may have edited it. What holds for one file only is judged with that file."""
    deck = context.view(TranslatedDeck)
    pairs = deck.glossary.pairs.get(EVERYWHERE, {})
    used = Translations([pairs[words] for words in deck.phrases() if words in pairs])
    yield Task(key="glossary", file=GLOSSARY_FILE, subject=lambda content: used)
