"""A deck's sources as facts, with the ways to find one."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, takewhile

from deckwright.content.evidence.claims import is_year, topic_words, without_figures
from deckwright.content.evidence.copies import Copies
from deckwright.content.evidence.facts import Fact, facts_of, said
from deckwright.text.markdown.blocks import cells_of
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.marks import declared_scales
from deckwright.text.numbers.prose import numbers_in
from deckwright.text.numbers.spelling import plain

#: A longer table is a set of records. Its rows are found by id, by their exact words or by their first cell.
MOST_SEARCHED_ROWS = 500
#: A word in more facts than this tells nothing, and following it would make the search quadratic.
_COMMON = 300
#: More copies of one passage tell nothing new about its figures.
_MOST_COPIES = 3
#: A caption is at most this many facts above its table.
_LEAD = 2
_NUMBERING = re.compile(r"\A(?:\d{1,2}(?:\.\d)?[.、)）]|[一二三四五六七八九十]+、)(?!\d)")
_NOT_WORDS = re.compile(r"[\W_]+")


def gist(fact: Fact) -> str:
    """The same for two passages that differ only in their markup."""
    return _NOT_WORDS.sub("", _NUMBERING.sub("", said(fact.passage))).casefold()


def words_in(fact: Fact) -> frozenset[str]:
    return topic_words(without_figures(said(fact.header if fact.kind == "table" else fact.passage)))


def label_of(row: Fact) -> str:
    return row.passage.lstrip("| ").partition("|")[0].strip("* ").casefold()


class Library:
    def __init__(self, sources: Mapping[str, str]) -> None:
        #: Each source's Markdown, by its name.
        self.sources = sources
        self.facts = [fact for name, text in sources.items() for fact in facts_of(text, name)]
        self._by_id: dict[str, list[Fact]] = {}
        self._rows: dict[Fact, list[Fact]] = {}
        #: By source and line, which is much quicker to look up than a fact.
        self._tables: dict[tuple[str, int], Fact] = {}
        #: Where each table is among the facts.
        self._places: dict[tuple[str, int], int] = {}
        rows: list[Fact] = []
        for place, fact in enumerate(self.facts):
            self._by_id.setdefault(fact.id, []).append(fact)
            if fact.kind == "table":
                table, rows = fact, self._rows.setdefault(fact, [])
                self._places[fact.source, fact.line] = place
            elif fact.kind == "row":
                rows.append(fact)
                self._tables[fact.source, fact.line] = table
        self._scales: dict[str, set[float]] = {}
        self._copies: dict[tuple[Fact, Fact, int], Copies] = {}

    def named(self, name: str) -> list[Fact]:
        """The facts with this id: more than one where the sources repeat themselves."""
        return self._by_id.get(name, [])

    def table_of(self, fact: Fact) -> Fact:
        return self._tables[fact.source, fact.line] if fact.kind == "row" else fact

    def rows_of(self, fact: Fact) -> list[Fact]:
        """The rows of the table that the fact is, or is in."""
        return self._rows.get(self.table_of(fact), [])

    def scales_of(self, source: str) -> set[float]:
        """Those that the source states once for many numbers, such as "in millions"."""
        if source not in self._scales:
            stated = (fact.header or fact.passage for fact in self._searched if fact.source == source)
            self._scales[source] = declared_scales(plain("\n".join(dict.fromkeys(stated))))
        return self._scales[source]

    def lead_of(self, fact: Fact) -> list[Fact]:
        """What stands just above a row's table in its section, nearest first: a caption, or the heading."""
        place = self._places[fact.source, self.table_of(fact).line]
        above = self.facts[max(place - _LEAD, 0) : place][::-1]
        section = fact.source, fact.headings
        return list(
            takewhile(lambda each: not each.header and (each.source, each.headings) == section, above)
        )

    def same_as(self, stated: Fact) -> list[Fact]:
        wanted = gist(stated)
        return self._by_gist.get(wanted) or [row for row in self.records_like(stated) if gist(row) == wanted]

    def copies(self, alike: Sequence[Fact]) -> Copies:
        """For what `named` or `same_as` has found."""
        key = alike[0], alike[-1], len(alike)
        if key not in self._copies:
            self._copies[key] = Copies(alike)
        return self._copies[key]

    def like(self, stated: Fact, most: int = 24) -> list[Fact]:
        """The facts that share most words with this one, best first."""
        shared: Counter[int] = Counter()
        for word in words_in(stated):
            places = self._by_word.get(word, ())
            if len(places) <= _COMMON:
                shared.update(places)
        best = sorted(shared, key=lambda place: (-shared[place], place))[:most]
        return [*self.records_like(stated)[:most], *(self._searched[place] for place in best)]

    @cached_property
    def sections(self) -> dict[tuple[str, tuple[str, ...]], Fact]:
        """Each heading, by its source and its path."""
        return {(fact.source, fact.headings): fact for fact in self.facts if fact.kind == "heading"}

    @cached_property
    def passages(self) -> list[Fact]:
        """Each piece of text once: a short table as its rows, a long one whole."""
        return [
            fact for fact in self._searched if not 0 < len(self._rows.get(fact, ())) <= MOST_SEARCHED_ROWS
        ]

    def holding(self, number: Number) -> list[Fact]:
        """The facts that write the number with the same digits, and of a repeated one only the first few."""
        return self._by_digits.get(_digits(number), [])

    def records_like(self, stated: Fact) -> list[Fact]:
        """The rows of long tables whose first cell it names."""
        names: Iterable[str] = [label_of(stated)] if stated.kind == "row" else sorted(words_in(stated))
        return [row for name in names for row in self._records.get(name, [])[:_COMMON]]

    @cached_property
    def _searched(self) -> list[Fact]:
        return [
            fact for fact in self.facts if fact.kind != "row" or len(self.rows_of(fact)) <= MOST_SEARCHED_ROWS
        ]

    @cached_property
    def _records(self) -> dict[str, list[Fact]]:
        records: dict[str, list[Fact]] = {}
        long_tables = (rows for rows in self._rows.values() if len(rows) > MOST_SEARCHED_ROWS)
        for row in chain.from_iterable(long_tables):
            records.setdefault(label_of(row), []).append(row)
        return records

    @cached_property
    def _by_gist(self) -> dict[str, list[Fact]]:
        index: dict[str, list[Fact]] = {}
        for fact in self._searched:
            if fact.kind != "table":
                index.setdefault(gist(fact), []).append(fact)
        return index

    @cached_property
    def _by_word(self) -> dict[str, list[int]]:
        index: dict[str, list[int]] = {}
        for place, fact in enumerate(self._searched):
            for word in words_in(fact):
                index.setdefault(word, []).append(place)
        return index

    @cached_property
    def _by_digits(self) -> dict[str, list[Fact]]:
        index: dict[str, list[Fact]] = {}
        seen: Counter[tuple[str, str, str]] = Counter()
        for fact in self._searched:
            wording = fact.source, fact.header, fact.passage
            seen[wording] += 1
            if seen[wording] <= _MOST_COPIES:
                for digits in {_digits(number) for number in figures_of(fact)}:
                    index.setdefault(digits, []).append(fact)
        return index


def figures_of(fact: Fact) -> list[Number]:
    """With its dates."""
    text = said(fact.header if fact.kind == "table" else fact.passage)
    return [
        each for cell in cells_of(text) for each in numbers_in(cell) if not (is_year(each) or each.padded)
    ]


def _digits(number: Number) -> str:
    digits = "".join(filter(str.isdigit, number.text))
    return f"{digits}%" if number.unit == "%" else digits
