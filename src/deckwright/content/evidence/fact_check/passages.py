"""What a checker is shown of the sources: enough to see that a figure belongs to something else."""

from collections.abc import Iterable, Iterator, Sequence

from deckwright.content.evidence.fact_check.claims import one_line
from deckwright.content.evidence.facts import Fact, Kind
from deckwright.content.evidence.library import Library

#: The shortest sources are shown whole, up to this many bytes in all.
_MOST_WHOLE_BYTES = 12_000
#: Of longer ones: the best matches by words for each claim, and for each passage that its block cites.
_MATCHES, _RIVALS = 3, 2
#: A table up to this long is shown whole, since a total or "the largest" rests on every row.
_MOST_ROWS = 30
#: Else this many rows on either side; and this many sentences on either side of a sentence.
_NEAR_ROWS, _NEAR_SENTENCES = 2, 1
_LONGEST_PASSAGE = 1_500


def passages_for(stated: Iterable[Fact], cited: Iterable[Fact], library: Library) -> dict[str, str]:
    """By source, as lines that end with their ids. Each passage is printed once."""
    whole, facts = _short_sources(library), library.facts
    shown = {place for place, fact in enumerate(facts) if fact.source in whole}
    if len(whole) < len(library.sources):
        places = {(fact.source, fact.start, fact.kind): place for place, fact in enumerate(facts)}
        found = dict.fromkeys(_relevant(stated, dict.fromkeys(cited), library))
        own = (places.get((fact.source, fact.start, fact.kind)) for fact in found)
        for place in (each for each in own if each is not None):
            shown.update(_around(place, places, library))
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


def _relevant(stated: Iterable[Fact], cited: Iterable[Fact], library: Library) -> Iterator[Fact]:
    """A cited passage is in its source's language, so its matches are found for a translated claim too."""
    for fact in stated:
        yield from library.like(fact, _MATCHES)
    for fact in cited:
        yield fact
        if fact.kind == "sentence":
            yield from library.like(fact, 1 + _RIVALS)


def _around(place: int, places: dict[tuple[str, int, Kind], int], library: Library) -> Iterator[int]:
    fact = library.facts[place]
    yield place
    if not fact.header:
        near = range(max(place - _NEAR_SENTENCES, 0), min(place + _NEAR_SENTENCES + 1, len(library.facts)))
        yield from (each for each in near if _is_beside(fact, library.facts[each]))
        return
    table, rows = library.table_of(fact), len(library.rows_of(fact))
    top = places[table.source, table.start, table.kind]
    yield from range(top - len(library.lead_of(table)), top + 1)
    if rows <= _MOST_ROWS or place == top:
        yield from range(top + 1, top + min(rows, _MOST_ROWS) + 1)
    else:
        yield from range(max(place - _NEAR_ROWS, top + 1), min(place + _NEAR_ROWS, top + rows) + 1)


def _is_beside(fact: Fact, other: Fact) -> bool:
    return other.kind == "sentence" and (other.source, other.headings) == (fact.source, fact.headings)


def _lines(facts: Sequence[Fact], place: int, last: int) -> Iterator[str]:
    """`last` is the place of the passage that was printed before."""
    fact, before = (
        facts[place],
        facts[last] if last >= 0 and facts[last].source == facts[place].source else None,
    )
    if before and place > last + 1:
        yield "…"
    headings = fact.headings[:-1] if fact.kind == "heading" else fact.headings
    if headings and (before is None or before.headings[: len(headings)] != headings):
        yield f"{'#' * len(headings)} {' > '.join(headings)}"
    mark = f"{'#' * len(fact.headings)} " if fact.kind == "heading" else ""
    text = one_line(fact.header if fact.kind == "table" else fact.passage)
    yield f"{mark}{text[:_LONGEST_PASSAGE]} [{fact.id}]"
