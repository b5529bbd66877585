"""Whether the sources hold a number, allowing for the ways in which people restate one."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckwright.content.evidence.source_numbers import SourceNumbers, counted_word
from deckwright.findings import Finding, Phrase, Value, excerpt
from deckwright.text.numbers.conventions import POINT, Convention
from deckwright.text.numbers.dates import Date
from deckwright.text.numbers.grammar import Number, Power
from deckwright.text.numbers.marks import (
    PERCENT_KINDS,
    currencies_in,
    currency_of,
    declared_scales,
    direction_of,
    is_label,
    is_multiple,
    is_negative,
    kind_of_percent,
    stated_scales,
)
from deckwright.text.numbers.prose import blanked, numbers_in, read_words
from deckwright.text.numbers.spelling import CURRENCIES, plain
from deckwright.workflow.catalog.gates import Limits

AS_A_RISE = Phrase.of("sense.rise")
AS_A_FALL = Phrase.of("sense.fall")
AS_NEGATIVE = Phrase.of("sense.negative")
_ABOUT = r"(?:[~≈～]|\b(?:about|around|roughly|approx(?:imately|\.)?|some|circa|ca?\.)|约|大约) ?\Z"
_OVER = r"(?:[>≥＞]|\b(?:over|above|more than|at least)|超过?|逾|突破|至少) ?\Z"
_UNDER = r"(?:[<≤＜]|\b(?:under|below|less than|fewer than|nearly|almost|up to)|近|不足|不到) ?\Z"
_IDIOM = (
    r"(?ai)24/7|24 ?[x×*] ?7|7 ?[x×*] ?24|360°|\b[1-4]Q(?:\d\d)?\b|\b[12]H(?:\d\d)?\b|\b[2-6][DG]\b"
    r"|\[\d{1,3}\]"
)
_LIST_MARK = r"(?m)^[\s•·\-*]*(?:\(?\d{1,2}[.)、）:](?!\d)|（\d{1,2}）|[1-9]\.\d(?:\.\d)*\.? +(?=[A-Z][a-z]))"


class Unsupported(NamedTuple):
    """A number that no source holds."""

    text: str
    #: The source's number that was most likely meant, as the source writes it.
    nearest: str | None = None
    #: The sources do hold it, in a passage that is not cited.
    elsewhere: bool = False
    #: They hold its digits, but not with this meaning, such as "as a fall".
    sense: Phrase | None = None
    #: How to put it right, where that is known.
    cure: Phrase | None = None

    def finding(self, code: str, passage: str = "") -> Finding:
        figure: Value = self.text
        if passage.strip() not in ("", self.text):
            figure = Phrase.of("unsupported.in-passage", figure=self.text, passage=excerpt(passage, 60))
        what = Phrase.of("unsupported.uncited" if self.elsewhere else "unsupported.absent", figure=figure)
        if self.sense:
            what = Phrase.of("unsupported.in-this-sense", what=what, sense=self.sense)
        return Finding(code, what, self.hint)

    @property
    def hint(self) -> Phrase:
        if self.sense:
            return self.cure or Phrase.of("cure.follow-source")
        cure = Phrase.of("cure.use-source")
        return Phrase.of("cure.nearest", nearest=self.nearest, cure=cure) if self.nearest else cure


def says_illustrative(text: str, limits: Limits) -> bool:
    return bool(re.search("|".join(limits["illustrative"]), text, re.IGNORECASE))


class Auditor:
    """Judges the numbers of one page or note, whose whole text may declare units."""

    def __init__(
        self, held: Callable[[], SourceNumbers], context: str, limits: Limits, convention: Convention = POINT
    ) -> None:
        """`held` is called only once there is a number to look up. `convention` is that of the deck's language."""
        self._holdings, self._context, self._limits = held, context, limits
        self._convention = convention
        self._is_plotted = False

    def for_charts(self) -> "Auditor":
        auditor = Auditor(lambda: self._held, self._context, self._limits)
        auditor._is_plotted = True
        return auditor

    @functools.cached_property
    def _held(self) -> SourceNumbers:
        return self._holdings()

    @functools.cached_property
    def _scales(self) -> set[float]:
        return declared_scales(plain(self._context))

    def in_prose(self, text: str) -> Iterator[Unsupported]:
        text = plain(text)
        if numbers_in(text):
            text = re.sub(_LIST_MARK, blanked, re.sub(_IDIOM, blanked, text))
        for number in (*numbers_in(text, self._convention), *filter(_is_plainly_a_figure, read_words(text))):
            if is_label(number, text):
                continue
            is_small_count = number.is_count and number.size <= self._limits["small_count"]
            if is_small_count and not is_multiple(number, text):
                yield from self._miscounted(number, text)
            else:
                yield from self._judged(number, text)

    def in_data(self, cell: str) -> Iterator[Unsupported]:
        """A cell that is only a number is a figure, however small."""
        numbers = numbers_in(cell, self._convention)
        if len(numbers) != 1 or len(cell.strip(" +-−()")) > len(numbers[0].text):
            yield from self.in_prose(cell)
        elif not numbers[0].padded:
            yield from self._judged(numbers[0], plain(cell))

    def quotes(self, text: str) -> bool:
        return not self._is_plotted and self._held.quotable.has(text)

    def fits(self, label: str, cells: Sequence[str]) -> bool:
        """Whether the scale and currency that a label states are those of any bare figure that it stands over."""
        scales, currencies = stated_scales(label), currencies_in(label)
        if len(scales) > 1 or len(currencies) > 1 or not (scales or currencies):
            return True
        scale, currency = max(scales, default=1.0), max(currencies, default="")
        figures = [found[0] for found in map(numbers_in, cells) if len(found) == 1 and found[0].bare]
        # A figure that the sources lack altogether is reported by itself.
        figures = [each for figure in figures for each in self._meanings(figure)]
        figures = [each for each in figures if each.size and self.supports(each)]
        for figure in figures:
            meant = figure.scaled(scale)
            if scale == 1e6 and not currency:
                # As "m" it may be metres, unless it is money.
                meant = meant._replace(text=f"{figure.text}m")
            other_money = currency and self._is_other_money(currency, meant, *self._bounds(meant))
            if self.supports(meant) and not other_money:
                return True
        return not figures or self._held.quotable.has_under(label, cells)

    def counts(self, value: float) -> bool:
        """Whether the sources count so many of something that the page names."""
        context = self._context.lower()
        return any(value in counts and word in context for word, counts in self._held.counts.items())

    def points_alike(self, text: str) -> bool:
        """Whether the sources say in so many words that its numbers rose or fell."""
        text = plain(text)
        pointed = ((number, direction_of(number, text)) for number in numbers_in(text, self._convention))
        return all(
            any(map(self._among(direction).supports, self._meanings(number)))
            for number, direction in pointed
            if direction
        )

    def _meanings(self, number: Number) -> list[Number]:
        is_open = number.other_size and not self._is_plotted
        return self._held.meanings(number, self._convention) if is_open else [number]

    def _among(self, *directions: int, negative: bool = False) -> "Auditor":
        return Auditor(lambda: self._held.only(directions, negative), self._context, self._limits)

    def _judged(self, number: Number, text: str) -> Iterator[Unsupported]:
        meanings = self._meanings(number)
        meant = next((each for each in meanings if self.supports(each, text)), None)
        if meant is None:
            yield self._absent(meanings[0])
        elif meant.size and (sense := self._foreign_sense(meant, text)):
            yield Unsupported(number.text, sense=sense)

    def _absent(self, number: Number) -> Unsupported:
        theirs = self._held.meanings(number, POINT)[0]
        if self._is_plotted and theirs != number:
            cure = Phrase.of("cure.plain-digits", figure=theirs.figure)
            return Unsupported(number.text, sense=Phrase.of("sense.plotted"), cure=cure)
        return Unsupported(number.text, self._nearest(number))

    def _foreign_sense(self, number: Number, text: str) -> Phrase | None:
        """What the text makes of a number that the sources hold, if they do not."""
        held = self._held
        low, high = self._bounds(number, text)
        if is_multiple(number, text):
            counted = held.counts.get(counted_word(text, number.end + 1) or "", {})
            is_held = held.holds("multiple", low, high) or held.holds("cell", low, high)
            return None if is_held or number.size in counted else Phrase.of("sense.multiple")
        currency = currency_of(number, text)
        if currency and self._is_other_money(currency, number, low, high):
            return Phrase.of("sense.currency")
        if number.unit == "%" and (kind := kind_of_percent(number, text)):
            kinds = [each for each in (*PERCENT_KINDS, "cell") if held.holds(each, low, high)]
            if kinds and kind not in kinds and "cell" not in kinds:
                return Phrase.of("sense.points" if kind == "points" else "sense.percentage")
        if is_negative(number, text):
            return None if self._among(-1, 0, 1, negative=True).supports(number, text) else AS_NEGATIVE
        direction = direction_of(number, text)
        if not direction or self._among(direction, 0).supports(number, text):
            return None
        turned = AS_A_RISE if direction > 0 else AS_A_FALL
        return turned if self._among(-direction, 0).supports(number, text) else None

    def _is_other_money(self, currency: str, number: Number, low: float, high: float) -> bool:
        held = self._held
        if held.holds(currency, low, high):
            return False
        if currency not in held.currencies:
            return bool(held.currencies)
        in_a_column = number.scale > 1 and held.holds("cell", low / number.scale, high / number.scale)
        unpriced = in_a_column or held.holds("unpriced", low, high)
        return not unpriced and any(held.holds(other, low, high) for other in CURRENCIES)

    def _nearest(self, number: Number) -> str | None:
        if not number.date:
            return self._held.nearest(number)
        wanted = number.date[0]
        dates = self._held.dates
        nearest = min(dates, key=lambda date: abs(_days(date) - _days(wanted)), default=None)
        return dates[nearest] if nearest else None

    def supports(self, number: Number, text: str = "") -> bool:
        held = self._held
        if number.date:
            return any(map(self._holds_date, number.date))
        if not number.size:
            return True
        low, high = self._bounds(number, text)
        if number.unit == "%":
            fraction = high < 100 and held.holds("cell", low / 100, high / 100)
            return held.holds("percent", low, high) or held.holds("cell", low, high) or fraction
        if held.holds("amount", low, high):
            return True
        if number.power:
            return self._holds_in_parts(number.power)
        if number.scale > 1:
            metres = number.text.endswith("m") and not number.unit
            if metres and held.holds("amount", low / number.scale, high / number.scale):
                return True
            scales = held.scales or {number.scale}
            return any(held.holds("cell", low / scale, high / scale) for scale in scales)
        return (
            held.holds("mantissa", low, high)
            or (not number.unit and held.holds("percent", low, high))
            or (number.size < 1 and held.holds("percent", low * 100, high * 100))
            or any(held.holds("amount", low * scale, high * scale) for scale in self._scales)
            or any(
                held.holds("cell", low * ours / theirs, high * ours / theirs)
                for ours in self._scales | {1}
                for theirs in held.scales
            )
        )

    def _bounds(self, number: Number, text: str = "") -> tuple[float, float]:
        """The source values that the number could stand for, with any "about" or "over" beside it in the text."""
        before = text[max(number.start - 16, 0) : number.start].lower()
        after = text[number.end : number.end + 4]
        value, step = number.size, number.step
        digits = str(round(value / step))
        zeros = len(digits) - len(digits.rstrip("0")) if step >= number.scale else 0
        coarse = step * 10**zeros
        or_more = after.startswith(("+", "多", "余", "以上")) or re.search("[多余]", number.text)
        if or_more or re.search(_OVER, before):
            return value - step / 2, value + coarse
        margin = max(min(coarse / 2, value * self._limits["hedge"]), step / 2)
        if re.search(_UNDER, before):
            return value - max(min(coarse, value * self._limits["hedge"]), step), value + step / 2
        if re.search(_ABOUT, before) or after.startswith("左右"):
            return value - margin, value + margin
        year = number.bare and number.text.isdecimal() and 1500 <= value < 2200
        if value >= self._limits["rounded_from"] and not year:
            step *= 10 ** max(min(zeros, len(digits) - self._limits["significant_digits"]), 0)
        return value - step / 2, value + step / 2

    def _holds_in_parts(self, power: Power) -> bool:
        """Markup or a header may part a factor from its power, and the ² of 10² may be a footnote mark."""
        factor, base, exponent = power
        if factor is None:
            return 1 <= exponent <= 3 and self._held.holds("amount", base, base)
        return all(self._held.holds("amount", part, part) for part in (factor, float(base) ** exponent))

    def _holds_date(self, date: Date) -> bool:
        """A source may give the year once, and its days without it."""
        dates = self._held.dates
        if date in dates:
            return True
        undated = date._replace(year=0) in self._held.yearless
        return undated and self._held.holds("amount", date.year, date.year)

    def _miscounted(self, number: Number, text: str) -> Iterator[Unsupported]:
        """A writer may count a few things unaided, but not against the source's own count of them."""
        counts = self._held.counts.get(counted_word(text, number.end) or "", {})
        if counts and number.size > 1 and not self._held.holds("amount", number.size, number.size):
            yield Unsupported(number.text, counts[min(counts, key=lambda count: abs(count - number.size))])


def _is_plainly_a_figure(number: Number) -> bool:
    """Chinese numerals fill idioms, and small English ones are rarely figures."""
    return bool(number.unit and not number.text.endswith("成")) or (
        number.text.isascii() and number.size > 20 and not number.text.lower().startswith("a ")
    )


def _days(date: Date) -> int:
    return date.year * 372 + date.month * 31 + date.day
