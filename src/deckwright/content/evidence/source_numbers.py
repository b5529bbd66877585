"""The numbers that a deck's sources hold, indexed once."""

import functools
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deckwright.content.evidence.facts import said
from deckwright.content.evidence.quoting import Quotable
from deckwright.text.numbers.conventions import COMMA, NARROW_SPACE, POINT, Convention, grouped, likeliest
from deckwright.text.numbers.dates import YEAR, Date
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.locales import convention_in, convention_of
from deckwright.text.numbers.marks import (
    PERCENT_KINDS,
    Leaning,
    currencies_in,
    currency_of,
    declared_scales,
    is_multiple,
    kind_of_percent,
    leanings_in,
)
from deckwright.text.numbers.prose import read_digits, read_words
from deckwright.text.numbers.spelling import CURRENCIES, SCALE_WORD, plain
from deckwright.text.numbers.words import IMPLIED
from deckwright.text.superscripts import with_raised_digits

_NEXT_WORD = re.compile(r"[ -]?(?:([A-Za-z]{3,})|[个名位家项条款种座所]?([\u4e00-\u9fff]{2}))")
_IN_PROSE = re.compile(r" ?[^\W\d_]")
_SPACED = re.compile(rf"(?<![\d.,]){grouped(' ')}(?:[.,]\d+)?")
_WRAPPED = re.compile(rf"\n(?<=\d\n)(?=(?:{SCALE_WORD}|per ?cent)\b)")
_PLAIN_CELL = re.compile(rf"\d{{1,15}}|(?!{YEAR}\.)\d{{1,15}}\.(?:\d\d?|\d{{4,18}})", re.ASCII)
_SHOWN_OTHERWISE = re.compile(r"\d(?: ?[`*_~\[\]]|[<&])|[`*_~>;]\d|\w(?:\t|[ \u202f]{2,})\w")
#: Between two digits, it is a power, unless it closes a bold figure.
_EMPHASIS = re.compile(r"\*\*(?:(?<!\d\*\*)(?:([\d.,]+)\*\*)?|(?!\d))")

#: What a number is shelved by. A "cell" has no unit or word beside it, so its column may give it any.
_SHELVES = ("percent", "amount", "cell", "mantissa", "multiple", "unpriced", *PERCENT_KINDS, *CURRENCIES)
_TIMES = re.compile(r" ?(?:times|[x×])(?![a-z])", re.IGNORECASE)


class Written(NamedTuple):
    text: str
    #: None where its 1.250 may be meant either way.
    convention: Convention | None


class SourceNumbers:
    def __init__(self, sources: Iterable[Written], own: Written | None = None) -> None:
        """`own` is a text of the deck's. A figure that it copies from the sources means what it does there."""
        #: For each shelf, how the sources write each value.
        self._written: dict[str, dict[float, str]] = {shelf: {} for shelf in _SHELVES}
        self.dates: dict[Date, str] = {}
        #: The dates that are written with no year.
        self.yearless: set[Date] = set()
        self._by_digits: dict[str, dict[str, list[float]]] = {}
        #: For a counted thing, how many of it the sources speak of.
        self.counts: dict[str, dict[float, str]] = {}
        self.scales: set[float] = set()
        #: How the sources mean the digits that could be read in two ways.
        self._meanings: dict[str, set[Convention]] = {}
        written = [*sources, *filter(None, [own])]
        self.quotable = Quotable(each.text for each in written)
        self._texts = [each._replace(text=_readable(each.text)) for each in written]
        self._parts: dict[tuple[tuple[int, ...], bool], SourceNumbers] = {}
        for place, (text, convention) in enumerate(self._texts, 1):
            self._add_source(text, convention, is_own=bool(own) and place == len(written))
        self._sorted = {shelf: sorted(written) for shelf, written in self._written.items()}

    def holds(self, shelf: str, low: float, high: float) -> bool:
        values = self._sorted[shelf]
        position = bisect_left(values, low * (1 - 1e-12))
        return position < len(values) and values[position] <= high * (1 + 1e-12)

    def meanings(self, number: Number, convention: Convention) -> list[Number]:
        """Of a number of the deck's: the sources' own where they write the same digits, else the convention's."""
        meant = self._meanings.get(number.digits, {convention})
        return [number.read_in(each) for each in (POINT, COMMA) if each in meant]

    @functools.cached_property
    def currencies(self) -> set[str]:
        """Those that are named anywhere."""
        return set().union(*(currencies_in(each.text) for each in self._texts))

    def only(self, directions: tuple[int, ...], negative: bool) -> "SourceNumbers":
        """The numbers that point in one of these directions, and with `negative`, that may be below zero."""
        key = directions, negative
        if key not in self._parts:
            texts: dict[Convention | None, dict[str, None]] = {}
            for each, convention in self._leanings:
                if each.direction in directions and (each.may_be_negative or not negative):
                    texts.setdefault(convention, {})[each.text] = None
            self._parts[key] = SourceNumbers(Written(" |\n".join(texts[each]), each) for each in texts)
            self._parts[key].scales = self.scales
        return self._parts[key]

    @functools.cached_property
    def _leanings(self) -> list[tuple[Leaning, Convention | None]]:
        found = ((each, meant) for text, meant in self._texts for each in leanings_in(text, meant or POINT))
        return list(dict.fromkeys(found))

    def nearest(self, number: Number) -> str | None:
        """What the writer most likely meant: the same digits in another order or scale, else the closest."""
        shelves = ("percent", "cell") if number.unit == "%" else ("amount", "percent")
        digits = _digit_key(number.text)
        for shelf in shelves:
            values = self._sorted[shelf]
            position = bisect_left(values, number.size)
            twins = self._anagrams(shelf).get(digits, []) if len(digits) > 1 else []
            if candidates := twins[:100] or values[max(position - 1, 0) : position + 1]:
                return self._written[shelf][min(candidates, key=lambda value: abs(value - number.size))]
        return None

    def _anagrams(self, shelf: str) -> dict[str, list[float]]:
        if shelf not in self._by_digits:
            by_digits = self._by_digits[shelf] = {}
            for value, text in self._written[shelf].items():
                by_digits.setdefault(_digit_key(text), []).append(value)
        return self._by_digits[shelf]

    def _add_source(self, text: str, convention: Convention | None, is_own: bool) -> None:
        text = self._without_plain_cells(_WRAPPED.sub(" ", text))
        self.scales |= declared_scales(text)
        for number in (*read_digits(text, convention or POINT), *read_words(text)):
            if number.date:
                self._add_date(number)
                continue
            if not is_own and number.other_size:
                meant = [convention] if convention else [POINT, COMMA]
                self._meanings.setdefault(number.digits, set()).update(meant)
            for each in self.meanings(number, convention or POINT) if number.other_size else [number]:
                self._add(each, text)
        for match in _SPACED.finditer(text):
            figure = likeliest(match[0].replace(" ", NARROW_SPACE), POINT)
            self._shelve(("amount", "cell"), float(figure), match[0])
        lower = text.lower()
        for phrase, (value, percent) in IMPLIED.items():
            if found := re.search(phrase, lower):
                self._shelve(("percent",) if percent else ("amount", "multiple"), value, found[0])

    def _without_plain_cells(self, text: str) -> str:
        """Shelves the cells that need no parsing and drops repeated ones, which is most of a long table.

        What a reader sees is held too, where markup or spacing would hide it.
        """
        rest = []
        for cell in map(str.strip, dict.fromkeys(text.replace("|", "\n").split("\n"))):
            if _PLAIN_CELL.fullmatch(cell):
                self._shelve(("amount", "cell"), float(cell), cell)
            else:
                rest += [cell, plain(said(cell))] if _SHOWN_OTHERWISE.search(cell) else [cell]
        return "\n".join(rest)

    def _add(self, number: Number, text: str) -> None:
        if number.unit == "%":
            kind = "" if number.spelt else kind_of_percent(number, text)
            self._shelve(("percent", *([kind] if kind else PERCENT_KINDS)), number.size, number.text)
            if cells := re.fullmatch(r"(\d+),(\d+)%", number.text):
                self._shelve(("amount", "cell"), float(cells[1]), cells[1])
                self._shelve(("percent",), float(cells[2]), f"{cells[2]}%")
            return
        shelves: tuple[str, ...] = ("amount",)
        if number.power and number.power.factor:
            self._shelve(("mantissa",), number.power.factor, number.text)
        if number.scale > 1:
            self._shelve(("mantissa",), number.size / number.scale, number.text)
        elif not (number.in_name or number.spelt or _IN_PROSE.match(text, number.end)):
            shelves = ("amount", "cell")
        elif number.bare and not number.in_name and (word := counted_word(text, number.end)):
            phrase = text[number.start : number.end + 24].partition("\n")[0]
            self.counts.setdefault(word, {})[number.size] = phrase
        shelves += (currency_of(number, text) or "unpriced",)
        if is_multiple(number, text) or _TIMES.match(text, number.end):
            shelves += ("multiple",)
        for value in (number.size, *_parts_between_commas(number)):
            self._shelve(shelves, value, number.text)

    def _add_date(self, number: Number) -> None:
        for year, month, day in number.date:
            for date in ((year, month, day), (year, month, 0), (0, month, day), (0, month, 0)):
                self.dates.setdefault(Date(*date), number.text)
            if year:
                self._shelve(("amount",), year, str(year))
            else:
                self.yearless |= {Date(0, month, day), Date(0, month, 0)}
        if len(number.date) == 1 and not number.date[0].day and number.text.replace(".", "").isdigit():
            # 2015.03 may be an amount.
            self._shelve(("amount", "cell"), float(number.text), number.text)

    def _shelve(self, shelves: tuple[str, ...], value: float, text: str) -> None:
        for shelf in shelves:
            self._written[shelf].setdefault(value, text)


@functools.lru_cache(maxsize=4)
def holdings_of(sources: tuple[str, ...], language: str = "") -> SourceNumbers:
    return SourceNumbers(Written(text, convention_held(text, language)) for text in sources)


def convention_held(source: str, language: str) -> Convention | None:
    """That which a deck in the language is held to. Nobody need have chosen the language, so it decides little."""
    own = convention_of(source)
    if own is None and convention_in(language) != COMMA:
        return None
    return convention_of(source, language) if own in (None, convention_of(source, language)) else None


def _readable(source: str) -> str:
    return _EMPHASIS.sub(r"\1", plain(with_raised_digits(source)).replace("\\", ""))


def counted_word(text: str, end: int) -> str | None:
    """What the number that ends here counts, as a stem."""
    match = _NEXT_WORD.match(text, end)
    return (match[1] or match[2]).lower().removesuffix("s") if match else None


def _parts_between_commas(number: Number) -> Iterator[float]:
    """A comma may part two cells."""
    if "," in number.digits and number.scale == 1:
        yield from (float(part) for part in number.digits.split(",") if part.replace(".", "", 1).isdecimal())


def _digit_key(text: str) -> str:
    return "".join(sorted(filter(str.isdigit, text)))
