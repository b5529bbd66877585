"""Two sources that give different figures in the same words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deckwright.content.evidence.claims import restates
from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.library import Library
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.index import FigureIndex, index_of
from deckwright.content.evidence.meaning.sentences import LEADING
from deckwright.content.evidence.meaning.timing import period_in
from deckwright.content.evidence.meaning.units import unit_fault
from deckwright.findings import Phrase, Value
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.marks import is_year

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
    index = index_of(library)
    pairs = dict.fromkeys(
        Conflict(*sorted((claim, other), key=lambda each: each.fact.source))
        for fact in dict.fromkeys(cited)
        for claim in index.claims_of(fact)
        for other in _counterparts(claim, index)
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


def _counterparts(claim: Claim, index: FigureIndex) -> Iterator[Claim]:
    """Words that a source uses for several figures do not say which is meant."""
    number, own = claim.number, _own_terms(claim)
    # A small bare number is as often a version or a rank.
    if is_year(number) or len(own) < (
        3 if not claim.has_unit and not claim.is_alone and number.size <= 10 else 1
    ):
        return
    alike = [
        other
        for fact in dict.fromkeys([claim.fact, *index.by_words(claim.subject, claim.fact)])
        for other in index.claims_of(fact)
        if _own_terms(other) == own and _is_comparable(claim, other)
    ]
    counts = Counter(source for source, _ in {(each.fact.source, each.number.size) for each in alike})
    source = claim.fact.source
    if counts[source] == 1:
        yield from (
            other for other in alike if other.fact.source != source and counts[other.fact.source] == 1
        )


def _own_terms(claim: Claim) -> set[str]:
    return {term for term, weight in claim.subject.items() if weight >= LEADING} - {"total", "overal"}


def _is_comparable(claim: Claim, other: Claim) -> bool:
    if (
        is_year(other.number)
        or unit_fault(claim, other)
        or (claim.role == "start") != (other.role == "start")
    ):
        return False
    ours, theirs = (
        each.period if any(each.period) else period_in(each.fact.source) for each in (claim, other)
    )
    return not any(one and another and one != another for one, another in zip(ours, theirs, strict=True))
