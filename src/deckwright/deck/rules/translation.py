"""The rules of a sister project: its original is sound, and a translation changes nothing but words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckwright.content.translation.glossary import Pair
from deckwright.deck.rules.page_in_deck import Departures, PageInDeck
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, Phrase, excerpt
from deckwright.workflow.catalog.gates import Limits

_MOST_NUMBERS = 20


class Followed(NamedTuple):
    name: str
    is_there: bool = True
    is_finished: bool = True


class Translations(NamedTuple):
    pairs: Sequence[Pair]
    #: Of a reply: the numbers of the lines that it lacks, and of those that nobody asked for.
    unanswered: Sequence[int] = ()
    surplus: Sequence[int] = ()
    #: It is a reply in another language altogether, and not in another country's spelling.
    is_foreign: bool = False
    by_hand: bool = False


@rule("original.absent", "original.unfinished")
def original_is_finished(original: Followed, limits: Limits) -> Iterator[Finding]:
    if not original.is_there:
        yield Finding.of("original.absent", name=original.name)
    elif not original.is_finished:
        yield Finding.of("original.unfinished", name=original.name)


@rule("words.faulty")
def every_phrase_is_translated(subject: Translations, limits: Limits) -> Iterator[Finding]:
    from deckwright.content.translation.faithfulness import changed_marks

    if subject.unanswered:
        yield Finding.of("words.faulty/unanswered", numbers=tuple(subject.unanswered[:_MOST_NUMBERS]))
    if subject.surplus:
        yield Finding.of("words.faulty/surplus", numbers=tuple(subject.surplus[:_MOST_NUMBERS]))
    long = [each for each in subject.pairs if len(each.original.encode()) >= limits["least_bytes"]]
    same = [each for each in long if each.original == each.translated]
    if subject.is_foreign and len(same) > max(len(long) * limits["most_unchanged"], 2):
        yield Finding.of("words.faulty/untranslated", count=len(same)).at(same[0].line)
    for original, translated, line in () if subject.by_hand else subject.pairs:
        if marks := tuple(changed_marks(original, translated)):
            yield Finding.of("words.faulty/marks", words=excerpt(original, 60), marks=marks).at(line)


@rule("words.figure")
def words_keep_their_figures(subject: Translations, limits: Limits) -> Iterator[Finding]:
    for what, pair in _changed_figures(subject.pairs, subject.by_hand):
        yield Finding("words.figure", what, line=pair.line, about=f"{pair.original} = {pair.translated}")


@rule("translated.markup", "translated.figure")
def only_words_have_changed(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    if subject.departures is None:
        return
    pairs, draft, text, by_hand = subject.departures
    if not by_hand and (changed := _changed_markup(subject.departures)):
        yield Finding.of("translated.markup", changed=changed)
        return
    whole = [Pair(_said_on(draft), _said_on(text))] if pairs is None else pairs
    for what, pair in _changed_figures(whole, by_hand):
        about = str(what) if pairs is None else f"{pair.original} = {pair.translated}"
        yield Finding("translated.figure", what, line=pair.line, about=about)


def _changed_markup(departures: Departures) -> tuple[str | Phrase, ...]:
    from deckwright.content.translation.faithfulness import changed_marks
    from deckwright.page.translating.spots import TAG

    pairs, draft, text, _ = departures
    if pairs is not None:
        return tuple(mark for each in pairs for mark in changed_marks(each.original, each.translated))
    tags = [excerpt(tag, 60) for tag in TAG.findall(text) if tag not in draft]
    return tuple(tags[:1]) or (Phrase.of("translated.lines"),)


def _said_on(page: str) -> str:
    from deckwright.page.translating.finding import every_spot

    return "; ".join(spot.words for spot in every_spot(page))


def _changed_figures(pairs: Iterable[Pair], by_hand: bool) -> Iterator[tuple[Phrase, Pair]]:
    """A person may leave a figure out."""
    from deckwright.content.translation.faithfulness import added_figures, lost_figures

    for pair in pairs:
        original, translated, _ = pair
        if added := tuple(added_figures(original, translated)):
            yield Phrase.of("words.figure/added", figures=added, words=excerpt(original, 60)), pair
        elif not by_hand and (lost := tuple(lost_figures(original, translated))):
            yield Phrase.of("words.figure/lost", figures=lost, words=excerpt(original, 60)), pair
