"""Two sources that give different figures for the same thing."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deckwright.content.evidence.claims import Claim, claims_of, restates
from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.library import Library
from deckwright.findings import Phrase, Value
from deckwright.text.numbers.dates import MONTH, YEAR
from deckwright.text.numbers.grammar import Number

_PERIOD = re.compile(
    rf"(?<!\d){YEAR}(?!\d)|(?<![a-z])(?:[qh][1-4]|fy\d\d|{MONTH.lower()})(?![a-z])|\d+ ?月|[一二三四]季度"
)
#: Sources that differ in this many of the figures that they share, and in most of them, follow one form.
_PARALLEL = 3


class Conflict(NamedTuple):
    ours: Claim
    theirs: Claim

    @property
    def phrase(self) -> Phrase:
        return Phrase.of("evidence.conflict", ours=_side(self.ours), theirs=_side(self.theirs))

    def __str__(self) -> str:
        return str(self.phrase)


def _side(claim: Claim) -> Phrase:
    fact, figure = claim.fact, claim.number.text
    heading = (f'"{each}"' for each in fact.headings[-1:])
    place: Value = fact.place or (*heading, Phrase.of("conflict.line", line=fact.line))
    return Phrase.of("conflict.side", source=fact.source, place=place, figure=figure, passage=fact.quoted(70))


def conflicts_with(cited: Iterable[Fact], library: Library) -> list[Conflict]:
    """Reports for two regions or two months say the same things with other figures, and do not conflict."""
    if len(library.sources) < 2:
        return []
    pairs = dict.fromkeys(
        Conflict(*sorted((claim, other), key=lambda each: each.fact.source))
        for fact in dict.fromkeys(cited)
        for claim in claims_of(fact)
        for other in _counterparts(claim, library)
    )
    differing = [pair for pair in pairs if not _agree(pair.ours.number, pair.theirs.number)]
    shared, differ = (Counter(map(_sources, each)) for each in (pairs, differing))
    return [
        pair for pair in differing if differ[_sources(pair)] < max(_PARALLEL, shared[_sources(pair)] * 2 / 3)
    ]


def _agree(one: Number, other: Number) -> bool:
    return restates(one, other) or restates(other, one)


def _sources(pair: Conflict) -> tuple[str, str]:
    return pair.ours.fact.source, pair.theirs.fact.source


def _counterparts(claim: Claim, library: Library) -> Iterator[Claim]:
    """Words that a source uses for several figures do not say which is meant."""
    number = claim.number
    if claim.after_name or len(claim.words) < (3 if number.bare and number.size <= 10 else 1):
        return
    alike = [
        other
        for fact in dict.fromkeys([claim.fact, *library.like(claim.fact)])
        for other in claims_of(fact)
        if other.words == claim.words and _is_comparable(claim, other)
    ]
    counts = Counter(source for source, _ in {(each.fact.source, each.number.size) for each in alike})
    source = claim.fact.source
    if counts[source] == 1:
        yield from (
            other for other in alike if other.fact.source != source and counts[other.fact.source] == 1
        )


def _is_comparable(claim: Claim, other: Claim) -> bool:
    if (claim.number.unit == "%") != (other.number.unit == "%") and not (claim.column or other.column):
        return False
    if _PERIOD.search(" ".join(claim.words)):
        return True
    ours, theirs = (
        set(_PERIOD.findall(" ".join((each.fact.source, *each.fact.headings)).lower()))
        for each in (claim, other)
    )
    return ours <= theirs or theirs <= ours
