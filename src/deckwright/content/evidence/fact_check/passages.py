"""What a checker is shown of the sources: enough to see that a figure belongs to something else."""

from collections.abc import Iterable, Iterator, Sequence

from deckwright.content.evidence.fact_check.claims import one_line
from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.library import Library
from deckwright.content.plan.words import words_of

#: The shortest sources are shown whole, up to this many bytes in all.
_MOST_WHOLE_BYTES = 12_000
#: Of longer ones, passages that only stand beside the closest are added while they fit in this many bytes.
_LEAST_ROOM, _ROOM_FOR_A_CLAIM = 6_000, 300
#: Of a block that cites more than this, only the passages that are most like its claims.
_MOST_CITED = 12
#: The best matches by words, for a claim and for a cited passage.
_MATCHES = 3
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


class _Selection:
    """Passages by their places among the library's facts."""

    def __init__(self, library: Library, shown: set[int]) -> None:
        self._library, self._shown, self._bytes = library, set(shown), 0
        self._places = {
            (fact.source, fact.start, fact.kind): place for place, fact in enumerate(library.facts)
        }

    def chosen(self, stated: Sequence[Fact], cited: Sequence[Fact]) -> set[int]:
        matches = [self._library.like(fact, _MATCHES) for fact in stated]
        for fact in (*cited, *(best for each in matches for best in each[:1])):
            self._add(
                self._with_rows(fact, _MOST_ROWS if fact.kind == "table" and fact in cited else _NEAR_ROWS)
            )
        room = max(_LEAST_ROOM, _ROOM_FOR_A_CLAIM * len(stated))
        for places in self._further(matches, cited):
            if self._bytes < room:
                self._add(places)
        return self._shown

    def _further(self, matches: Sequence[Sequence[Fact]], cited: Sequence[Fact]) -> Iterator[Iterable[int]]:
        """The most telling first. A cited passage is in its source's language, so it finds a translation's rivals."""
        sentences = [fact for fact in cited if fact.kind == "sentence"]
        rivals = [[each for each in self._library.like(fact, _MATCHES) if each != fact] for fact in sentences]
        yield from (self._with_rows(fact, _MOST_ROWS) for fact in cited if fact.header)
        yield from (self._with_rows(fact, 0) for each in matches for fact in each[1:2])
        yield from (self._with_rows(fact, 0) for each in rivals for fact in each[:1])
        yield from map(self._beside, sentences)
        yield from (self._with_rows(fact, 0) for each in (*matches, *rivals) for fact in each[:_MATCHES])
        yield from (self._beside(fact) for each in rivals for fact in each[:1])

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
