"""Extracts that stay true away from their text: whole runs of sentences, from paragraphs entered at their start."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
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
_LONGEST_RUN, _LONGEST_ASIDE = 75, 10
MOST_POINTS, _FEWEST_POINTS = 5, 3
#: A page may be this much fuller, to reach the fewest.
_LEEWAY = 1.3
#: The share of a sentence's weight that another has, if it is about the same thing, and if it says the same.
_AKIN, _ALIKE = 0.3, 0.7
_AMOUNT = re.compile(
    r"\d ?[%％‰万亿億]|[$€£¥₹] ?\d|\d,\d|\b[a-z]+ \d+\.\d|\d (?:[mb]illion|per ?cent|Mio|Mrd|Prozent)"
)
#: A year that ends a bracket, or a part of one, is that of a work which is cited.
_DATED = re.compile(rf"{YEAR}(?![a-z]?[);])")


class Run(NamedTuple):
    """A sentence, with those after it that it would mislead without."""

    text: str
    paragraph: int
    #: Among the runs of its paragraph.
    place: int
    #: Nothing in its paragraph is needed before it.
    opens: bool
    #: It only carries on the run before it.
    leans: bool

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
        said: Set[str] = frozenset(),
        is_a_start: bool = False,
    ) -> list[Run]:
        """In the text's order, without what has been `said`. One is taken even if it is too long for the room.

        With `is_a_start` they open their section, and so the first has nothing to lean on.
        """
        # Among long paragraphs, one of a few words is an aside or a notice.
        least = _LONGEST_ASIDE if max(map(size_of, paragraphs), default=0) > _LONGEST_RUN else 0
        runs = [
            run
            for at, (text, after) in enumerate(pairwise([*paragraphs, ""]))
            for run in self._runs(text, after, at, is_a_start and not at)
            if run.text not in said and (not at or size_of(text) > least)
        ]
        chosen: list[Run] = []

        def rank(run: Run) -> int | None:
            """Writers put the main thing first, and tell their results by amounts."""
            if run.opens:
                return 0 if not chosen and not run.paragraph else 1 if has_an_amount(run.text) else 3
            is_entered = any(each.paragraph == run.paragraph for each in chosen)
            if is_entered and not run.leans and has_an_amount(run.text):
                return 2
            return (
                4
                if (run.paragraph, run.place - 1) in [(each.paragraph, each.place) for each in chosen]
                else None
            )

        while (count := sum(not each.leans for each in chosen)) < most:
            left = room * (_LEEWAY if count < _FEWEST_POINTS else 1) - sum(each.size for each in chosen)
            runs = [run for run in runs if not chosen or run.size <= left]
            ranked = [(order, at) for at, run in enumerate(runs) if (order := rank(run)) is not None]
            if not ranked:
                break
            run = runs.pop(min(ranked)[1])
            chosen += [] if any(self._repeats(run, each) for each in chosen) else [run]
        return _with_sequels_joined(sorted(chosen, key=lambda each: (each.paragraph, each.place)))

    def _runs(self, paragraph: str, after: str, number: int, is_a_start: bool) -> Iterator[Run]:
        """Those that could be shown. If the first is debris or a signpost, with no news, the next is the opening."""
        groups: list[list[str]] = []
        retort = filter(turns, tidy_sentences(after)[:1])
        for sentence in [] if is_footnote(paragraph) else [*tidy_sentences(paragraph), *retort]:
            if groups and self._is_needed(sentence, groups[-1]):
                groups[-1].append(sentence)
            else:
                groups.append([sentence])
        opens = True
        for place, group in enumerate(groups):
            text = joined(group)
            needs_more = turns(text) if is_a_start and not place else leans(group[0], place == 0)
            sentences = [text, *(each for each in group if size_of(each) >= FEWEST_WORDS)]
            is_sound = all(map(is_whole, sentences)) and not (points_elsewhere(text) or stays_open(text))
            if is_sound and size_of(text) <= _LONGEST_RUN:
                yield Run(text, number, place, opens and not needs_more, needs_more)
            opens &= not (is_sound or needs_more or _is_news(text))

    def _is_needed(self, sentence: str, before: Sequence[str]) -> bool:
        """It takes those back, says what they only announce, or has a later word on the same thing."""
        is_announced = size_of(joined(before)) < FEWEST_WORDS or any(map(starts_a_count, [*before, sentence]))
        if is_announced or turns(sentence):
            return True
        if points_elsewhere(before[0]) or points_elsewhere(sentence):
            return False
        if before[1:]:
            # The first of several reasons would pass for the only one.
            return _is_news(before[1]) and leans(before[-1]) and leans(sentence)
        return _is_news(sentence) and (leans(sentence) or self.overlap(before[0], sentence) >= _AKIN)

    def _repeats(self, one: Run, other: Run) -> bool:
        return min(self.overlap(one.text, other.text), self.overlap(other.text, one.text)) > _ALIKE


def _is_news(sentence: str) -> bool:
    return has_an_amount(sentence) or bool(_DATED.search(sentence)) or denies(sentence)


def _with_sequels_joined(runs: Sequence[Run]) -> list[Run]:
    points: list[Run] = []
    for run in runs:
        if run.leans:
            points[-1] = points[-1]._replace(text=joined([points[-1].text, run.text]))
        else:
            points.append(run)
    return points
