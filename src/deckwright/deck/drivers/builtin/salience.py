"""Choosing the sentences that say most of a passage, by the statistics of its own words."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from deckwright.content.plan.words import words_of
from deckwright.deck.drivers.builtin.standing import (
    breaks_off_a_count,
    clutter_in,
    is_footnote,
    is_whole,
    leans,
    points_elsewhere,
    starts_a_count,
    tidied,
    turns,
    unstressed,
)
from deckwright.deck.drivers.builtin.words import joined, size_of
from deckwright.text.markdown.plain import plain
from deckwright.text.sentences import sentences_of

#: In English words: what reads at a glance, and what is shown only for want of anything shorter.
_EASY, _LONGEST = 26, 62
_FEWEST_SENTENCES, _MOST_SENTENCES = 3, 5
#: A page may be this much fuller, to reach the fewest.
_LEEWAY = 1.3
#: Two sentences with this share of their weight in common say the same.
_ALIKE = 0.55
_FEWEST_TERMS = 20
#: Of a sentence's score, where a good one has about 1.5. A page that is half full takes none under the least.
_FOR_THE_OPENING, _ADRIFT, _ASTRAY, _LEAST_SCORE = 0.9, 0.25, 0.6, 0.7
_MOST_WEIGHED = 60
_AMOUNT = re.compile(r"\d ?[%％‰万亿億]|[$€£¥₹] ?\d|\d,\d|\d (?:[mb]illion|per ?cent|Mio|Mrd|Prozent)")
_STRAY_MARK = re.compile(r"(?<=[.。])(?:\\?\[\^?\d{1,3}\\?\]|[⁰¹²³⁴-⁹])+(?=\s|$)")


class Sentence(NamedTuple):
    #: As it is shown. One that needs the sentence before it comes with that.
    text: str
    paragraph: int
    #: The places in the paragraph of the sentences that it holds.
    span: range
    size: float
    terms: frozenset[str]
    #: What its form and place count for, whatever it is about.
    merit: float
    #: Those of the text's own sentences that it holds.
    pieces: frozenset[str]

    @property
    def opens_the_passage(self) -> bool:
        return self.paragraph == self.span.start == 0

    def follows(self, other: "Sentence") -> bool:
        return self.paragraph == other.paragraph and self.span.start == other.span.stop


@lru_cache(maxsize=4096)
def terms_of(text: str) -> frozenset[str]:
    """Its words, cut short so that their inflections meet."""
    return frozenset(word[:7] for word in words_of(plain(text)) if not word.isdigit())


def standing_sentences(paragraphs: Sequence[str]) -> list[Sentence]:
    """Those that could be shown with nothing before them."""
    return [
        sentence._replace(paragraph=number, merit=sentence.merit + _earliness(number))
        for number, paragraph in enumerate(paragraphs)
        for sentence in _standing(paragraph)
    ]


def in_full(paragraphs: Sequence[str]) -> list[str]:
    """Every sentence, with any that lean on it. None, unless each of them could be shown."""
    points: list[str] = []
    for paragraph in paragraphs:
        for place, sentence in enumerate(_sentences(paragraph)):
            if not is_whole(sentence) or points_elsewhere(sentence):
                return []
            points.append(joined([points.pop(), sentence]) if place and leans(sentence) else sentence)
    return points


def _sentences(paragraph: str) -> list[str]:
    return [tidied(each) for each in sentences_of(_STRAY_MARK.sub("", unstressed(paragraph)))]


def _earliness(paragraph: int) -> float:
    """Writers put the main thing first."""
    return 0.3 * 6 / (6 + paragraph)


@lru_cache(maxsize=4096)
def _standing(paragraph: str) -> tuple[Sentence, ...]:
    if is_footnote(paragraph):
        return ()
    sentences = _sentences(paragraph)
    found = []
    for span in _spans(sentences):
        text = joined(sentences[span.start : span.stop])
        if (size := size_of(text)) <= _LONGEST and not (points_elsewhere(text) or breaks_off_a_count(text)):
            needs_the_next = any(turns(each) or starts_a_count(each) for each in sentences[span.stop :][:1])
            merit = _merit(text, size) + 0.25 * (span.start == 0) - 0.7 * needs_the_next
            pieces = frozenset(sentences[span.start : span.stop])
            found.append(Sentence(text, 0, span, size, terms_of(text), merit, pieces))
    return tuple(found)


def _spans(sentences: Sequence[str]) -> Iterator[range]:
    """Each sentence that stands alone, and each such with the next if that leans on it."""
    for place, sentence in enumerate(sentences):
        if is_whole(sentence) and not leans(sentence, place == 0):
            yield range(place, place + 1)
            after = "".join(sentences[place + 1 : place + 2])
            if after and is_whole(after) and leans(after) and not starts_a_count(after):
                yield range(place, place + 2)


def has_an_amount(text: str) -> bool:
    return bool(_AMOUNT.search(text))


def _merit(text: str, size: float) -> float:
    words = plain(text)
    figures = 0.3 if _AMOUNT.search(words) else 0.1 * bool(re.search(r"\d", words))
    crowding = 0.08 * max(len(re.findall(r"\d[\d.,]*", words)) - 5, 0) + 0.1 * len(re.findall("[(（]", words))
    length = 0.02 * max(size - _EASY, 0) + 0.06 * max(9 - size, 0)
    return figures + 0.2 * ("**" in text) - crowding - length - 0.45 * min(clutter_in(text), 3)


class Salience:
    """What a document is about. A word counts by how few of its paragraphs have it."""

    def __init__(self, paragraphs: Iterable[str], title: str = "") -> None:
        bags = [terms_of(paragraph) for paragraph in paragraphs]
        #: A document says first and last what it is about.
        full = [bag for bag in bags if len(bag) > _FEWEST_TERMS]
        self._theme = frozenset().union(*full[:1], *full[-1:]) if len(full) > _FEWEST_TERMS else frozenset()
        self._spread = Counter(term for bag in bags for term in bag)
        self._count = len(bags)
        self._title = terms_of(title)

    def rarity(self, term: str) -> float:
        return math.log((self._count + 2) / (self._spread[term] + 0.5))

    def overlap(self, terms: frozenset[str], others: frozenset[str]) -> float:
        """The share of the first's weight that the second has too."""
        whole = math.fsum(map(self.rarity, terms))
        return math.fsum(map(self.rarity, terms & others)) / whole if whole else 0.0

    def _scores(self, paragraphs: Sequence[str], heading: str) -> dict[Sentence, float]:
        """Without those whose faults outweigh what they say."""
        sentences = standing_sentences(paragraphs)
        uses = Counter(term for each in sentences if len(each.span) == 1 for term in each.terms)

        def centrality(sentence: Sentence) -> float:
            shared = math.fsum(math.log(max(uses[term], 1)) * self.rarity(term) for term in sentence.terms)
            return shared / math.pow(len(sentence.terms) + 4, 0.8)

        central = list(map(centrality, sentences))
        most, named = max(central, default=0) or 1, terms_of(heading)
        scores = {
            each: each.merit
            + _FOR_THE_OPENING * (each.opens_the_passage and value > 0)
            + 0.7 * value / most
            + 0.3 * self.overlap(named, each.terms)
            + 0.3 * self.overlap(self._title, each.terms)
            + 0.6 * self.overlap(each.terms, self._theme)
            for each, value in zip(sentences, central, strict=True)
        }
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_WEIGHED]
        return {each: scores[each] for each in best if scores[each] > 0}

    def key_sentences(
        self,
        paragraphs: Sequence[str],
        heading: str,
        room: float,
        most: int = _MOST_SENTENCES,
        said: Set[str] = frozenset(),
    ) -> list[Sentence]:
        """In the text's order. One is taken even if none is short enough for the room."""
        chosen: list[Sentence] = []
        scores = {
            each: score for each, score in self._scores(paragraphs, heading).items() if not each.pieces & said
        }

        def promise(sentence: Sentence) -> tuple[bool, float]:
            # Any sentence inside a paragraph may lean on the one before, in ways that no word shows.
            is_adrift = sentence.span.start and not any(map(sentence.follows, chosen))
            # Where paragraphs are many, it would seem to carry on another one.
            is_astray = len(paragraphs) > _MOST_SENTENCES and all(
                each.paragraph != sentence.paragraph for each in chosen
            )
            cost = (_ASTRAY if is_astray else _ADRIFT) if is_adrift else 0
            return sentence.size <= max(room, _EASY) * _LEEWAY, scores[sentence] - cost

        while scores and len(chosen) < most:
            sentence = max(scores, key=promise)
            used = sum(each.size for each in chosen)
            is_wanted = used < room / 2 or promise(sentence)[1] > _LEAST_SCORE
            leeway = _LEEWAY if len(chosen) < _FEWEST_SENTENCES else 1
            fits = not chosen or (is_wanted and used + sentence.size <= room * leeway)
            if fits and not any(self._repeats(sentence, each) for each in chosen):
                chosen.append(sentence)
            del scores[sentence]
        return sorted(chosen, key=lambda each: (each.paragraph, each.span.start))

    def _repeats(self, one: Sentence, other: Sentence) -> bool:
        if one.pieces & other.pieces:
            return True
        return min(self.overlap(one.terms, other.terms), self.overlap(other.terms, one.terms)) > _ALIKE
