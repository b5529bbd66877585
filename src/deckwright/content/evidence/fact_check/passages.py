"""What a checker is shown of the sources: enough to see that a figure belongs to something else."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from deckwright.content.evidence.claims import figures_in, without_figures
from deckwright.content.evidence.fact_check.claims import one_line
from deckwright.content.evidence.facts import Fact, said
from deckwright.content.evidence.library import Library
from deckwright.content.evidence.terms import terms_of
from deckwright.content.plan.words import words_of

#: The shortest sources are shown whole, up to this many bytes in all.
_MOST_WHOLE_BYTES = 12_000
#: Of longer ones, passages that only stand beside the closest are added while they fit in this many bytes.
_LEAST_ROOM, _ROOM_FOR_A_CLAIM = 6_000, 300
#: Of a block that cites more than this, only the passages that are most like its claims.
_MOST_CITED = 24
#: The passages that are ranked for their likeness to a claim, those that may be shown, and those with its figure.
_MOST_CANDIDATES, _MOST_MATCHES, _MOST_HOLDERS = 100, 20, 3
_USUAL_WORDS, _MATCHED_SHARE = 10, 0.7
#: Rows on either side: many of a cited table, since a total or "the largest" rests on them all, and else a few.
_MOST_ROWS, _NEAR_ROWS = 30, 2
_LONGEST_PASSAGE = 1_500


def closest_cited(stated: Sequence[Fact], cited: Sequence[Fact]) -> Sequence[Fact]:
    """Of one block's citations."""
    if len(cited) <= _MOST_CITED:
        return cited
    words = {fact: words_of(fact.passage) for fact in cited}
    wanted = [words_of(fact.passage) for fact in stated]
    own = (max(cited, key=lambda fact: len(words[fact] & each)) for each in wanted)
    others = sorted(cited, key=lambda fact: -sum(len(words[fact] & each) for each in wanted))
    return list(dict.fromkeys([*own, *others[:_MOST_CITED]]))


def passages_for(stated: Sequence[Fact], cited: Sequence[Fact], library: Library) -> dict[str, str]:
    """By source, as lines that end with their ids. Each passage is printed once."""
    whole, facts = _short_sources(library), library.facts
    shown = {place for place, fact in enumerate(facts) if fact.source in whole}
    if len(whole) < len(library.sources):
        shown |= _Selection(library, shown).chosen(stated, cited)
    lines: dict[str, list[str]] = {}
    last = -1
    for place in sorted(shown):
        lines.setdefault(facts[place].source, []).extend(_lines(facts, place, last))
        last = place
    return {name: "\n".join(each) + "\n" for name, each in lines.items()}


def _short_sources(library: Library) -> set[str]:
    whole, room = set(), _MOST_WHOLE_BYTES
    for size, name in sorted((len(text.encode()), name) for name, text in library.sources.items()):
        room -= size
        if room >= 0:
            whole.add(name)
    return whole


def _matches(stated: Fact, library: Library) -> Iterator[Fact]:
    """The best first. A rare word counts for more, and a word for less each time that it has been matched."""
    wanted = terms_of(without_figures(said(stated.passage)))
    words = {
        fact: terms_of(_words(fact)) for fact in library.like(stated, _MOST_CANDIDATES) if fact != stated
    }
    shared = {fact: sorted(each & wanted) for fact, each in words.items()}
    counts = Counter(word for each in shared.values() for word in each)
    weights = {word: math.log(1 + len(words) / count) for word, count in counts.items()}

    def likeness(fact: Fact) -> float:
        # A long passage has many words by chance.
        return sum(weights[word] for word in shared[fact]) / math.log(_USUAL_WORDS + len(words[fact]))

    for _ in range(min(len(shared), _MOST_MATCHES)):
        best = max(shared, key=likeness)
        weights.update({word: weights[word] * _MATCHED_SHARE for word in shared.pop(best)})
        yield best


class _Selection:
    """Passages by their places among the library's facts."""

    def __init__(self, library: Library, shown: set[int]) -> None:
        self._library, self._shown, self._bytes = library, set(shown), 0
        self._places = {
            (fact.source, fact.start, fact.kind): place for place, fact in enumerate(library.facts)
        }

    def chosen(self, stated: Sequence[Fact], cited: Sequence[Fact]) -> set[int]:
        matches = [_matches(fact, self._library) for fact in stated]
        closest = list(dict.fromkeys([*cited, *(best for each in matches for best in islice(each, 1))]))
        for fact in closest:
            self._add(
                self._with_rows(fact, _MOST_ROWS if fact.kind == "table" and fact in cited else _NEAR_ROWS)
            )
        figures = (number for fact in stated for number in figures_in(said(fact.passage)))
        holders = [self._library.holding(number)[:_MOST_HOLDERS] for number in figures]
        room = max(_LEAST_ROOM, _ROOM_FOR_A_CLAIM * len(stated))
        for places in self._further(closest, [*holders, *matches]):
            if self._bytes >= room:
                break
            self._add(places)
        return self._shown

    def _further(
        self, closest: Sequence[Fact], rankings: Sequence[Iterable[Fact]]
    ) -> Iterator[Iterable[int]]:
        """The most telling first. A passage is in its source's words, so it finds the rivals that a claim's do not."""
        sentences = [fact for fact in closest if not fact.header]
        rivals = [_matches(fact, self._library) for fact in sentences]
        rounds = zip_longest(*rankings, *rivals)
        yield from (self._with_rows(fact, 0) for facts in islice(rounds, 1) for fact in facts if fact)
        yield from (self._with_rows(fact, _MOST_ROWS) for fact in closest if fact.kind == "row")
        yield from map(self._beside, sentences)
        yield from (self._with_rows(fact, 0) for facts in rounds for fact in facts if fact)

    def _add(self, places: Iterable[int]) -> None:
        for place in set(places) - self._shown:
            self._shown.add(place)
            self._bytes += len(_words(self._library.facts[place]).encode())

    def _place(self, fact: Fact) -> int | None:
        """None for a sentence as an earlier version cut it."""
        return self._places.get((fact.source, fact.start, fact.kind))

    def _with_rows(self, fact: Fact, reach: int) -> list[int]:
        """A row means nothing without its header and its caption."""
        place = self._place(fact)
        if place is None or not fact.header:
            return [] if place is None else [place]
        table = self._library.table_of(fact)
        top = self._places[table.source, table.start, table.kind]
        end = top + len(self._library.rows_of(table))
        rows = range(max(place - reach, top), min(place + reach, end) + 1)
        return [*range(top - len(self._library.lead_of(table)), top + 1), *rows]

    def _beside(self, fact: Fact) -> list[int]:
        place, facts = self._place(fact), self._library.facts
        near = () if place is None else range(max(place - 1, 0), min(place + 2, len(facts)))
        section = "sentence", fact.source, fact.headings
        return [
            each for each in near if (facts[each].kind, facts[each].source, facts[each].headings) == section
        ]


def _lines(facts: Sequence[Fact], place: int, last: int) -> Iterator[str]:
    """`last` is the place of the passage that was printed before."""
    fact = facts[place]
    before = facts[last] if last >= 0 and facts[last].source == fact.source else None
    if before and place > last + 1:
        yield "…"
    headings = fact.headings[:-1] if fact.kind == "heading" else fact.headings
    if headings and (before is None or before.headings[: len(headings)] != headings):
        yield f"{'#' * len(headings)} {' > '.join(headings[-2:])}"
    mark = f"{'#' * len(fact.headings)} " if fact.kind == "heading" else ""
    yield f"{mark}{_words(fact)} [{fact.id}]"


def _words(fact: Fact) -> str:
    return one_line(fact.header if fact.kind == "table" else fact.passage)[:_LONGEST_PASSAGE]
