"""Whether the sources hold a number, allowing for the ways in which people restate one."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckwright.content.evidence.source_numbers import (
    SourceNumbers,
    counted_word,
    declared_scales,
    stated_scales,
)
from deckwright.findings import excerpt
from deckwright.text.numbers.dates import Date
from deckwright.text.numbers.marks import (
    CURRENCIES,
    PERCENT_KINDS,
    Leaning,
    currencies_in,
    currency_of,
    direction_of,
    is_label,
    is_multiple,
    is_negative,
    kind_of_percent,
)
from deckwright.text.numbers.prose import Number, Power, numbers_in, read_words
from deckwright.text.numbers.spelling import plain
from deckwright.workflow.catalog.gates import Limits

AS_A_RISE, AS_A_FALL, AS_NEGATIVE = "as a rise", "as a fall", "as a negative number"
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
    nearest: str | None
    #: The sources do hold it, in a passage that is not cited.
    elsewhere: bool = False
    #: They hold its digits, but not with this meaning, such as "as a fall".
    sense: str = ""
    #: How to put it right, where that is known.
    cure: str = ""

    def message(self, passage: str) -> str:
        place = "" if passage.strip() == self.text else f" in {excerpt(passage, 60)}"
        where = "cited passages" if self.elsewhere else "sources"
        return f"{self.text}{place} is not in the {where} {self.sense}".rstrip()

    @property
    def hint(self) -> str:
        cure = "use a figure from the sources, drop it, or say on the page that the figures are illustrative"
        if self.sense:
            return self.cure or "say it as the source does"
        return f"the nearest in the sources is {self.nearest}: {cure}" if self.nearest else cure


def says_illustrative(text: str, limits: Limits) -> bool:
    return bool(re.search("|".join(limits["illustrative"]), text, re.IGNORECASE))


class Auditor:
    """Judges the numbers of one page or note, whose whole text may declare units."""

    def __init__(self, held: Callable[[], SourceNumbers], context: str, limits: Limits) -> None:
        """`held` is called only once there is a number to look up."""
        self._holdings, self._context, self._limits = held, context, limits

    @functools.cached_property
    def _held(self) -> SourceNumbers:
        return self._holdings()

    @functools.cached_property
    def _scales(self) -> set[float]:
        return declared_scales(plain(self._context))

    def in_prose(self, text: str) -> Iterator[Unsupported]:
        text = plain(text)
        if numbers_in(text):
            text = re.sub(_LIST_MARK, _blank, re.sub(_IDIOM, _blank, text))
        for number in (*numbers_in(text), *filter(_is_plainly_a_figure, read_words(text))):
            if is_label(number, text):
                continue
            whole = number.bare and number.step == 1 and not number.power
            if whole and number.value <= self._limits["small_count"] and not is_multiple(number, text):
                yield from self._miscounted(number, text)
            else:
                yield from self._judged(number, text)

    def in_data(self, cell: str) -> Iterator[Unsupported]:
        """A cell that is only a number is a figure, however small."""
        numbers = numbers_in(cell)
        if len(numbers) != 1 or len(cell.strip(" +-−()")) > len(numbers[0].text):
            yield from self.in_prose(cell)
        elif not numbers[0].padded:
            yield from self._judged(numbers[0], plain(cell))

    def fits(self, label: str, cells: Sequence[str]) -> bool:
        """Whether the scale and currency that a label states are those of any bare figure that it stands over."""
        scales, currencies = stated_scales(label), currencies_in(label)
        if len(scales) > 1 or len(currencies) > 1 or not (scales or currencies):
            return True
        scale, currency = max(scales, default=1.0), max(currencies, default="")
        figures = [found[0] for found in map(numbers_in, cells) if len(found) == 1 and found[0].bare]
        # A figure that the sources lack altogether is reported by itself.
        figures = [each for each in figures if each.value and self.supports(each, "", "")]
        for figure in figures:
            # As "m" it may be metres, unless it is money.
            text = f"{figure.text}{'m' * (scale == 1e6 and not currency)}"
            meant = figure._replace(
                text=text, value=figure.value * scale, step=figure.step * scale, scale=scale
            )
            other_money = currency and self._is_other_money(currency, meant, *self._bounds(meant, "", ""))
            if self.supports(meant, "", "") and not other_money:
                return True
        return not figures

    def counts(self, value: float) -> bool:
        """Whether the sources count so many of something that the page names."""
        context = self._context.lower()
        return any(value in counts and word in context for word, counts in self._held.counts.items())

    def points_alike(self, text: str) -> bool:
        """Whether the sources say in so many words that its numbers rose or fell."""
        text = plain(text)
        pointed = ((number, direction_of(number, text)) for number in numbers_in(text))
        return all(
            self._among(_is_a_rise if direction > 0 else _is_a_fall).supports(number, "", "")
            for number, direction in pointed
            if direction
        )

    def _among(self, wanted: Callable[[Leaning], bool]) -> "Auditor":
        return Auditor(lambda: self._held.only(wanted), self._context, self._limits)

    def _judged(self, number: Number, text: str) -> Iterator[Unsupported]:
        before = text[max(number.start - 16, 0) : number.start].lower()
        after = text[number.end : number.end + 4]
        if not self.supports(number, before, after):
            yield self.verdict(number)
        elif number.value and (sense := self._foreign_sense(number, text, before, after)):
            yield Unsupported(number.text, None, sense=sense)

    def _foreign_sense(self, number: Number, text: str, before: str, after: str) -> str:
        """What the text makes of a number that the sources hold, if they do not."""
        held = self._held

        def among(wanted: Callable[[Leaning], bool]) -> bool:
            return self._among(wanted).supports(number, before, after)

        low, high = self._bounds(number, before, after)
        if is_multiple(number, text):
            counted = held.counts.get(counted_word(text, number.end + 1) or "", {})
            known = number.value in counted or any(
                held.holds(each, low, high) for each in ("multiple", "cell")
            )
            return "" if known else "as a multiple"
        if (currency := currency_of(number, text)) and self._is_other_money(currency, number, low, high):
            return "in that currency"
        if number.unit == "%" and (kind := kind_of_percent(number, text)):
            kinds = [each for each in (*PERCENT_KINDS, "cell") if held.holds(each, low, high)]
            if kinds and kind not in kinds and "cell" not in kinds:
                return "as percentage points" if kind == "points" else "as a percentage"
        if is_negative(number, text):
            return "" if among(_may_be_negative) else AS_NEGATIVE
        direction = direction_of(number, text)
        if direction > 0 and not among(_may_be_a_rise) and among(_may_be_a_fall):
            return AS_A_RISE
        if direction < 0 and not among(_may_be_a_fall) and among(_may_be_a_rise):
            return AS_A_FALL
        return ""

    def _is_other_money(self, currency: str, number: Number, low: float, high: float) -> bool:
        held = self._held
        if held.holds(currency, low, high):
            return False
        if currency not in held.currencies:
            return bool(held.currencies)
        in_a_column = number.scale > 1 and held.holds("cell", low / number.scale, high / number.scale)
        unpriced = in_a_column or held.holds("unpriced", low, high)
        return not unpriced and any(held.holds(other, low, high) for other in CURRENCIES)

    def verdict(self, number: Number) -> Unsupported:
        if not number.date:
            return Unsupported(number.text, self._held.nearest(number))
        wanted = number.date[0]
        dates = self._held.dates
        nearest = min(dates, key=lambda date: abs(_days(date) - _days(wanted)), default=None)
        return Unsupported(number.text, dates[nearest] if nearest else None)

    def supports(self, number: Number, before: str, after: str) -> bool:
        held = self._held
        if number.date:
            return any(map(self._holds_date, number.date))
        if not number.value:
            return True
        low, high = self._bounds(number, before, after)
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
            scales = held.scales | (set() if held.scales else {number.scale})
            return any(held.holds("cell", low / scale, high / scale) for scale in scales)
        return (
            held.holds("mantissa", low, high)
            or (not number.unit and held.holds("percent", low, high))
            or (number.value < 1 and held.holds("percent", low * 100, high * 100))
            or any(held.holds("amount", low * scale, high * scale) for scale in self._scales)
            or any(
                held.holds("cell", low * ours / theirs, high * ours / theirs)
                for ours in self._scales | {1}
                for theirs in held.scales
            )
        )

    def _bounds(self, number: Number, before: str, after: str) -> tuple[float, float]:
        """The source values that the number could stand for."""
        value, step = number.value, number.step
        digits = str(round(value / step))
        zeros = len(digits) - len(digits.rstrip("0")) if step >= number.scale else 0
        coarse = step * 10**zeros
        if (
            after.startswith(("+", "多", "余", "以上"))
            or "多" in number.text
            or "余" in number.text
            or re.search(_OVER, before)
        ):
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
        if counts and number.value > 1 and not self._held.holds("amount", number.value, number.value):
            yield Unsupported(number.text, counts[min(counts, key=lambda count: abs(count - number.value))])


def _may_be_negative(leaning: Leaning) -> bool:
    return leaning.may_be_negative


def _is_a_rise(leaning: Leaning) -> bool:
    return leaning.direction > 0


def _is_a_fall(leaning: Leaning) -> bool:
    return leaning.direction < 0


def _may_be_a_rise(leaning: Leaning) -> bool:
    return leaning.direction >= 0


def _may_be_a_fall(leaning: Leaning) -> bool:
    return leaning.direction <= 0


def _is_plainly_a_figure(number: Number) -> bool:
    """Chinese numerals fill idioms, and small English ones are rarely figures."""
    return bool(number.unit and not number.text.endswith("成")) or (
        number.text.isascii() and number.value > 20 and not number.text.lower().startswith("a ")
    )


def _blank(match: re.Match[str]) -> str:
    return "\0" * len(match[0])


def _days(date: Date) -> int:
    return date.year * 372 + date.month * 31 + date.day
