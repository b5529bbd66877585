"""The sources' figures, found by their words or by their digits. A passage is read only once it is wanted."""

import functools
import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from deckwright.content.evidence.facts import Fact, said
from deckwright.content.evidence.library import MOST_SEARCHED_ROWS, Library
from deckwright.content.evidence.meaning.claim import CHANGED, Claim
from deckwright.content.evidence.meaning.reading import held_claims, texts_of
from deckwright.content.evidence.meaning.sentences import NEARBY, REMOTE, subject_terms, weighted
from deckwright.content.evidence.meaning.spotting import figures_among
from deckwright.content.evidence.meaning.timing import period_in
from deckwright.text.language import detected_language
from deckwright.text.numbers.conventions import COMMA, POINT, Convention
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.locales import convention_in, convention_of
from deckwright.text.numbers.marks import currencies_in
from deckwright.text.numbers.words import spelling

#: A figure is compared with this many of the passages that share its words, and of those that have its digits.
_MOST_BY_WORDS, _MOST_BY_DIGITS = 16, 60
#: And with the rows around its own, this many on each side.
_NEIGHBOURS = 20
#: A term in more passages than this tells little, and following it would make the search quadratic.
_COMMON = 300
_MOST_SPELT = 100


class FigureIndex:
    def __init__(self, library: Library, language: str = "") -> None:
        """`language` is the deck's."""
        self.library, self._language = library, language
        self._claims: dict[tuple[str, int, str], list[Claim]] = {}
        self.rarity = functools.cache(self._rarity)
        self._language_of = functools.cache(detected_language)
        self._currencies: dict[str, set[str]] = {}

    def claims_of(self, fact: Fact) -> list[Claim]:
        key = fact.source, fact.start, fact.kind
        if key not in self._claims:
            self._claims[key] = self._read(fact)
        return self._claims[key]

    def _rarity(self, term: str) -> float:
        """How much a term tells, up to 1. One that the sources lack has 0."""
        count, total = len(self._by_term.get(term, ())), len(self.library.searched) + 1
        if not count:
            return float(self.library.names_a_record(term))
        return math.log(1 + total / count) / math.log(1 + total)

    def by_words(self, subject: Mapping[str, float], stated: Fact) -> list[Fact]:
        """Those that share most with the subject, and the rows of long tables that the statement names."""
        scores: Counter[int] = Counter()
        for term, weight in subject.items():
            if len(places := self._by_term.get(term, ())) <= _COMMON:
                scores.update(dict.fromkeys(places, round(100 * weight * self.rarity(term))))
        best = sorted(scores, key=lambda place: (-scores[place], place))[:_MOST_BY_WORDS]
        records = self.library.records_like(stated)[:MOST_SEARCHED_ROWS]
        return [*(self.library.searched[place] for place in best), *records]

    def by_digits(self, stated: Claim, low: float, high: float) -> list[Fact]:
        """Those with a number in that span on any scale, the nearest first."""
        if low <= 0:
            low = high / 10
        entries, exact = self._by_mantissa, _mantissa(stated.number.size)
        start = exact - math.log10(stated.number.size / low) - 1e-9
        end = exact + math.log10(high / stated.number.size) + 1e-9
        found = []
        for turn in (-1, 0, 1):
            middle = bisect_left(entries, (exact + turn - 1e-9, 0))
            first = max(bisect_left(entries, (start + turn, 0)), middle - _MOST_BY_DIGITS)
            last = min(bisect_right(entries, (end + turn, math.inf)), middle + _MOST_BY_DIGITS)
            found += [(round(abs(key - exact - turn), 9), place) for key, place in entries[first:last]]
        places = [
            *self._by_size.get(stated.number.size, [])[:_MOST_BY_DIGITS],
            *(place for _, place in sorted(found)[:_MOST_BY_DIGITS]),
        ]
        return [self.library.searched[place] for place in places]

    def in_long_tables(self, stated: Claim) -> list[Fact]:
        """The first few of their rows that have its very digits."""
        if not stated.number.digits:
            return []
        digits, found = re.compile(rf"(?<![\d.,]){re.escape(stated.number.digits)}(?![.,]?\d)"), []
        for table in self.library.long_tables:
            rows = self.library.rows_of(table)
            for _, match in zip(range(_MOST_BY_WORDS), digits.finditer(table.passage), strict=False):
                found.append(rows[max(bisect_right(rows, table.start + match.start(), key=_start) - 1, 0)])
        return found

    def spells(self, number: Number) -> bool:
        """Whether a source has it as a word, in a language whose numbers are not read."""
        if not number.is_count or number.size > _MOST_SPELT:
            return False
        texts = self.library.sources.values()
        words = ((text, spelling(int(number.size), self._language_of(text))) for text in texts)
        return any(word and re.search(rf"(?i)\b{re.escape(word)}\b", text) for text, word in words)

    def around(self, row: Fact) -> list[Fact]:
        rows = self.library.rows_of(row)
        place = bisect_left(rows, row.start, key=_start)
        return rows[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS + 1]

    def currencies_of(self, source: str) -> set[str]:
        if source not in self._currencies:
            passages = (
                each.header or each.passage for each in self.library.searched if each.source == source
            )
            self._currencies[source] = currencies_in("\n".join(dict.fromkeys(passages)))
        return self._currencies[source]

    @cached_property
    def convention(self) -> Convention:
        """The deck's. A language that has two, as Spanish has, follows the first source that tells."""
        of_sources = map(convention_of, self.library.sources.values()) if self._language else ()
        return convention_in(self._language) or next(filter(None, of_sources), POINT)

    def _convention(self, source: str) -> Convention | None:
        """Nobody need have chosen the deck's language, so it decides little."""
        text = self.library.sources[source]
        own = convention_of(text)
        if own is None and convention_in(self._language) != COMMA:
            return None
        with_language = convention_of(text, self._language)
        return with_language if own in (None, with_language) else None

    def _read(self, fact: Fact) -> list[Claim]:
        above = self.library.lead_of(fact)
        captions = [
            said(each.passage)
            for each in above
            if fact.header and not figures_among(each.passage, POINT, every_spelt=False)
        ]
        claims = held_claims(fact, POINT, captions)
        if any(claim.number.other_size for claim in claims):
            convention = self._convention(fact.source)
            claims = held_claims(fact, convention, captions) if convention == COMMA else claims
            for claim in (each for each in claims if each.number.other_size and convention is None):
                claim.other_sizes = (claim.number.other_size or 0,)
        around = weighted(
            (
                subject_terms(" ; ".join([*fact.headings, *(said(each.passage) for each in above[:1])])),
                REMOTE,
            ),
            (subject_terms("".join(fact.headings[-1:])), NEARBY),
        )
        year = next(filter(None, (period_in(each).year for each in reversed(fact.headings))), 0)
        for claim in claims:
            claim.subject = around | {
                term: max(weight, around.get(term, 0)) for term, weight in claim.subject.items()
            }
            if year and not claim.period.year:
                claim.period = claim.period._replace(
                    year=year - (claim.role == "start" and not claim.period.month)
                )
            if claim.number.scale == 1 and not claim.scales - {1.0} and (claim.currency or not claim.scales):
                self._take_declared_scales(claim)
        return claims

    def _take_declared_scales(self, claim: Claim) -> None:
        """A report may say "in thousands" once, for all of its figures."""
        if not (claim.is_alone and claim.scales and not claim.number.prefix):
            declared = self.library.scales_of(claim.fact.source, with_headers=not claim.scales)
            claim.scales = frozenset({1.0, *declared}) if declared else claim.scales

    @cached_property
    def _by_term(self) -> dict[str, list[int]]:
        index: dict[str, list[int]] = {}
        for place, fact in enumerate(self.library.searched):
            texts = (fact.header, "" if fact.kind == "table" else fact.passage, *fact.headings[-1:])
            for term in frozenset().union(*(subject_terms(said(text)) for text in texts)):
                index.setdefault(term, []).append(place)
        index[CHANGED] = []
        return index

    @cached_property
    def _by_size(self) -> dict[float, list[int]]:
        index: dict[float, list[int]] = {}
        for place, fact in enumerate(self.library.searched):
            numbers = (
                each for text in texts_of(fact) for each in figures_among(text, POINT, every_spelt=True)
            )
            for size in {each.size for each in numbers} - {0}:
                index.setdefault(size, []).append(place)
        return index

    @cached_property
    def _by_mantissa(self) -> list[tuple[float, int]]:
        return sorted(
            {(_mantissa(size), place) for size, places in self._by_size.items() for place in places}
        )


@functools.lru_cache(maxsize=2)
def index_of(library: Library, language: str = "") -> FigureIndex:
    return FigureIndex(library, language)


def _start(fact: Fact) -> int:
    return fact.start


def _mantissa(size: float) -> float:
    """The same for 4.2, 420 and 4.2 million."""
    return round(math.log10(size), 12) % 1
