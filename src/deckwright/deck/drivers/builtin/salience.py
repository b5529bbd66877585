"""Extracts that stay true away from their text: whole paragraphs, or a long one's opening."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from deckwright.content.plan.words import words_of
from deckwright.deck.drivers.builtin.standing import (
    FEWEST_WORDS,
    denies,
    is_footnote,
    is_whole,
    leans,
    points_elsewhere,
    starts_a_count,
    stays_open,
    tidy_sentences,
    turns,
)
from deckwright.deck.drivers.builtin.words import joined, size_of
from deckwright.text.markdown.plain import plain
from deckwright.text.numbers.dates import YEAR

#: In English words.
_ALWAYS_WHOLE, _LONGEST_OPENING, _LONGEST_EXTRACT, _LONGEST_ASIDE = 55, 90, 130, 10
MOST_POINTS, _FEWEST_POINTS = 5, 3
#: A page may be this much fuller, to reach the fewest.
_LEEWAY = 1.3
#: A longer opening is taken only if each further word loosens its tie to the rest by this much.
_FOR_A_WORD = 0.005
#: The tie that any cut breaks, and the most that one may break to fill a page.
_ANY_CUT, _LOOSE = 0.3, 0.45
#: The share of a sentence's weight that another has, if it is about the same thing, and if it says the same.
_AKIN, _ALIKE = 0.3, 0.85
_AMOUNT = re.compile(
    r"\d ?[%％‰万亿億]|[$€£¥₹] ?\d|\d,\d|\b[a-z]+ \d+\.\d|\d (?:[mb]illion|per ?cent|Mio|Mrd|Prozent)"
)
#: A year that ends a bracket, or a part of one, is that of a work which is cited.
_DATED = re.compile(rf"{YEAR}(?![a-z]?[);])")
_DIGITS = re.compile(r"\d+")


class Extract(NamedTuple):
    text: str
    paragraph: int

    @property
    def size(self) -> float:
        return size_of(self.text)


@lru_cache(maxsize=4096)
def terms_of(text: str) -> frozenset[str]:
    """Its words, cut short so that their inflections meet."""
    return frozenset(word[:7] for word in words_of(plain(text)) if not word.isdigit())


def has_an_amount(text: str) -> bool:
    return bool(_AMOUNT.search(text))


class Salience:
    """What a document is about. A word counts by how few of its paragraphs have it."""

    def __init__(self, paragraphs: Iterable[str], title: str = "") -> None:
        bags = [terms_of(paragraph) for paragraph in (title, *paragraphs)]
        self._spread = Counter(term for bag in bags for term in bag)
        self._count = len(bags)

    def rarity(self, term: str) -> float:
        return math.log((self._count + 2) / (self._spread[term] + 0.5))

    def overlap(self, text: str, other: str) -> float:
        """The share of the first's weight that the second has too."""
        whole = math.fsum(map(self.rarity, terms_of(text)))
        return math.fsum(map(self.rarity, terms_of(text) & terms_of(other))) / whole if whole else 0.0

    def extract(
        self,
        paragraphs: Sequence[str],
        room: float,
        most: int = MOST_POINTS,
        said: Iterable[str] = (),
        is_a_start: bool = False,
    ) -> list[Extract]:
        """In the text's order, and none with a sentence that was `said`. One is taken even if it is too long.

        With `is_a_start` they open their section, and so the first has nothing to lean on.
        """
        # Among long paragraphs, one of a few words is an aside or a notice.
        least = _LONGEST_ASIDE if max(map(size_of, paragraphs), default=0) > _ALWAYS_WHOLE else 0
        offers = {
            at: openings
            for at, (text, after) in enumerate(pairwise([*paragraphs, ""]))
            if (not at or size_of(text) > least)
            and (openings := self._openings(text, after, is_a_start and not at))
        }
        chosen: dict[int, str] = {}
        heard = list(said)

        def left() -> float:
            return room * (_LEEWAY if len(chosen) < _FEWEST_POINTS else 1) - sum(
                map(size_of, chosen.values())
            )

        # Writers put the main thing first, and tell their results by amounts.
        for at in sorted(offers, key=lambda at: (at > 0, not has_an_amount(offers[at][0]))):
            text = offers[at][0]
            has_room = not chosen or (len(chosen) < most and size_of(text) <= left())
            if has_room and not self._repeats(text, heard):
                chosen[at] = text
                heard += tidy_sentences(text)
        for at, text in chosen.items():
            for longer in offers[at][:0:-1]:
                if size_of(longer) - size_of(text) <= left() and not self._repeats(
                    longer[len(text) :], heard
                ):
                    chosen[at] = longer
                    break
        return [Extract(text, at) for at, text in sorted(chosen.items())]

    def _openings(self, paragraph: str, after: str, is_a_start: bool) -> list[str]:
        """What could be shown of it, shortest first. No rule can tell every qualification, so it is seldom cut."""
        sentences = [] if is_footnote(paragraph) else list(tidy_sentences(paragraph))
        if not sentences or (sentences[0].split()[0].islower() and not is_whole(sentences[0])):
            return []
        sentences += filter(turns, tidy_sentences(after)[:1])
        is_first = True
        while sentences and _is_a_signpost(sentences[0]) and not leans(sentences[0], is_first):
            sentences, is_first = sentences[1:], False
        if not sentences or (
            turns(sentences[0]) if is_a_start and is_first else leans(sentences[0], is_first)
        ):
            return []
        while sentences[1:] and _is_a_signpost(sentences[-1]) and not turns(sentences[-1]):
            sentences.pop()
        ties = {
            joined(sentences[:end]): self._tie(sentences[:end], sentences[end:])
            for end in self._ends(sentences)
        }
        whole = joined(sentences)
        if whole in ties and size_of(whole) <= _ALWAYS_WHOLE:
            return [whole]
        short = (text for text in ties if size_of(text) <= _LONGEST_OPENING)
        best = min(short, key=lambda text: ties[text] + _FOR_A_WORD * size_of(text), default="")
        return [text for text in ties if text == best or (len(text) > len(best) and ties[text] <= _LOOSE)]

    def _ends(self, sentences: Sequence[str]) -> Iterable[int]:
        """Where an extract may stop. The opening sentence makes the claim, so it is never cut from the next."""
        claim = next((at for at, each in enumerate(sentences) if size_of(each) >= FEWEST_WORDS), 0)
        for end, last in enumerate(sentences, 1):
            text = joined(sentences[:end])
            is_debris = size_of(last) >= FEWEST_WORDS and not is_whole(last)
            if is_debris or size_of(text) > _LONGEST_EXTRACT or points_elsewhere(sentences[claim]):
                return
            may_stop = end == len(sentences) or (
                end > claim + 1 and not self._is_needed(sentences[end], sentences[:end])
            )
            if may_stop and is_whole(text) and not stays_open(text):
                yield end

    def _is_needed(self, sentence: str, before: Sequence[str]) -> bool:
        """It takes those back, carries on their count, or has a later word on the same thing."""
        if turns(sentence) or any(map(starts_a_count, [*before, sentence])):
            return True
        if leans(sentence):
            # The first of several reasons would pass for the only one.
            return _is_news(sentence) or (leans(before[-1]) and _is_news(before[-1]))
        akin = (
            [each for each in before if self.overlap(each, sentence) >= _AKIN] if _is_news(sentence) else []
        )
        return bool(akin) and (denies(sentence) or any(map(has_an_amount, [*akin, sentence])))

    def _tie(self, shown: Sequence[str], rest: Sequence[str]) -> float:
        """How closely the next sentence follows from the last that is shown."""
        if not rest:
            return 0.0
        is_a_later_word = _is_news(rest[0]) and any(self.overlap(each, rest[0]) >= _AKIN for each in shown)
        return (
            _ANY_CUT
            + leans(rest[0])
            + (is_a_later_word or denies(rest[0]))
            + self.overlap(rest[0], shown[-1])
        )

    def _repeats(self, text: str, heard: Sequence[str]) -> bool:
        return any(
            _DIGITS.findall(one) == _DIGITS.findall(other)
            and min(self.overlap(one, other), self.overlap(other, one)) > _ALIKE
            for one in tidy_sentences(text)
            if size_of(one) >= FEWEST_WORDS
            for other in heard
        )


def _is_news(sentence: str) -> bool:
    return has_an_amount(sentence) or bool(_DATED.search(sentence)) or denies(sentence)


def _is_a_signpost(sentence: str) -> bool:
    """It only names the paragraph or points at another place, or is what is left of a formula."""
    is_unfit = points_elsewhere(sentence) or (size_of(sentence) >= FEWEST_WORDS and not is_whole(sentence))
    return is_unfit and not _is_news(sentence)
