"""Reading the numbers in running text, with their scale, unit and precision."""

import functools
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.text.numbers.dates import Date, dates_in
from deckwright.text.numbers.spelling import (
    CURRENCY_CODES,
    CURRENCY_SIGNS,
    MYRIADS,
    RAISED_DIGITS,
    SCALE_WORDS,
    SCALES,
    plain,
)
from deckwright.text.numbers.words import spelt_numbers

_ADDRESS = re.compile(
    r"(?:https?://|www\.|doi:)[!-~]+|#[0-9A-Fa-f]{6}\b|\bv?\d+(?:\.\d\d?){2,}\b(?!\d)", re.ASCII
)
_SCALE = (
    rf"[ \u202f]?(?:(?i:{'|'.join(SCALE_WORDS)})s?|(?i:bn|mn|tn|mio|mrd)|MM|[KkMB])"
    rf"(?:(?![A-Za-z])|(?={CURRENCY_CODES}))|[mbTw](?![A-Za-z²³/])"
    rf"|[ \u202f]?[多余]?(?:{'|'.join(MYRIADS)}|千(?![米克瓦卡伏焦]))"
)
_PERCENT = r"[ \u202f]?(?:%|(?i:per ?cent(?:age points?)?|pct|pp|ppts?)(?![A-Za-z])|个百分点)"
_NUMBER = re.compile(
    r"(?P<digits>\d{1,3}(?:(?:,\d\d)*(?:,\d{3})+(?!\d)(?:\.\d+)?|(?:['\u202f]\d{3})+(?!\d)(?:[.,]\d+)?"
    r"|(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}(?!\d))|(?<!\d,)\d+,\d\d?(?!\d|[,.]\d)|\d+(?:\.\d+)?(?:[eE][-+]?\d\d?\b)?"
    r"|(?<![\w.])\.\d+)"
    rf"(?:(?P<scale>{_SCALE})|(?P<percent>{_PERCENT}))?",
    re.ASCII,
)
_CURRENCY = re.compile(rf"(?:[{CURRENCY_SIGNS}]|\b(?:{CURRENCY_CODES})) ?\Z", re.ASCII)
_WHOLE = r"[-−+]?\d{1,3}"
#: Only 10 and 2 are taken to have powers. On any other number, a raised digit is a footnote mark.
_POWER = re.compile(
    r"(?:(?<![\w.])|(?<=times)|(?<=cdot))"
    r"(?:(?P<factor>\d{1,9}(?:[.,]\d{1,15})?)[ \u202f]?(?:[×x·⋅*]|times|cdot)[ \u202f]?\{?(?=10)|(?<!\d,))"
    rf"(?P<base>10|2)(?P<exponent>[⁺⁻]?[{RAISED_DIGITS}]{{1,3}}|\}}?\^(?:{_WHOLE}|[{{(] ?{_WHOLE} ?[}})]))"
    rf"(?![\d{RAISED_DIGITS}]|\.\d)",
    re.ASCII,
)
_EXPONENT = str.maketrans(f"{RAISED_DIGITS}⁻−", "0123456789--", "^{}()⁺")
_NAME_BEFORE = re.compile(r"[A-Za-z_]\Z|[A-Z][A-Za-z]*-\Z")
_RANGE = re.compile(r" ?(?:[-–—~～至到]|to) ?[$€£¥]?")
_MOST_DIGITS = 30
#: Of a power, so that a float holds it.
_MOST_BITS = 600


class Power(NamedTuple):
    #: The 3 of 3 × 10⁸, if it has one.
    factor: float | None
    base: int
    exponent: int


class Number(NamedTuple):
    text: str
    start: int
    end: int
    #: Without its sign, since "fell 3%" and "-3%" say the same.
    value: float
    #: What its last digit is worth.
    step: float = 1.0
    scale: float = 1.0
    #: "%", "$" for any currency, or empty.
    unit: str = ""
    #: The readings of a date.
    date: tuple[Date, ...] = ()
    spelt: bool = False
    #: Part of a name, as in Q3 or GPT-4.
    in_name: bool = False
    power: Power | None = None

    @property
    def padded(self) -> bool:
        """Written like 01, as labels are and amounts are not."""
        return self.text[0] == "0" and self.text[1:2].isdigit()

    @property
    def bare(self) -> bool:
        return not self.unit and self.scale == 1 and not self.date


@functools.lru_cache(maxsize=4096)
def numbers_in(text: str) -> tuple[Number, ...]:
    """The amounts and dates that a short text states in digits."""
    if not any(map(str.isdigit, text)):
        return ()
    found = (number for number in read_digits(plain(text)) if not number.in_name)
    return tuple(sorted(found, key=lambda number: (not number.date, number.start)))


def read_digits(text: str) -> Iterator[Number]:
    """Every date, every power, then every other number. The text must be `plain`."""
    dates = [
        Number(text[start:end], start, end, 0.0, date=days) for start, end, days in sorted(dates_in(text))
    ]
    text = _ADDRESS.sub(lambda match: "\0" * len(match[0]), _without(dates, text))
    powers = list(_powers(text))
    text = _without(powers, text)
    yield from (*dates, *powers)
    held: Number | None = None
    for match in _NUMBER.finditer(text):
        if len(match["digits"]) > _MOST_DIGITS:
            continue
        number = _number(match, text)
        if held and held.end == number.start and held.text[-1] in MYRIADS and 1 < number.scale < held.scale:
            # 1亿6000万 is one amount.
            written, value = held.text + number.text, held.value + number.value
            number = held._replace(text=written, end=number.end, value=value, step=number.step)
        elif held:
            if number.start - held.end <= 5 and _RANGE.fullmatch(text, held.end, number.start):
                held, number = _range(held, number)
            yield held
        held = number
    if held:
        yield held


def read_words(text: str) -> Iterator[Number]:
    for start, end, value, percent in spelt_numbers(text):
        step = min(step_of(f"{value:f}".rstrip("0").rstrip(".")), 1)
        yield Number(text[start:end], start, end, value, step, unit="%" if percent else "", spelt=True)


def step_of(digits: str) -> float:
    mantissa, _, exponent = digits.lower().partition("e")
    return 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))


def _without(numbers: list[Number], text: str) -> str:
    pieces, done = [], 0
    for number in numbers:
        pieces += [text[done : number.start], "\0" * (number.end - number.start)]
        done = number.end
    return "".join([*pieces, text[done:]])


def _powers(text: str) -> Iterator[Number]:
    for match in _POWER.finditer(text) if any(mark in text for mark in f"^{RAISED_DIGITS}") else ():
        base, exponent = int(match["base"]), int(match["exponent"].translate(_EXPONENT))
        if abs(exponent) * math.log2(base) <= _MOST_BITS:
            size = float(base) ** exponent
            factor, step = _amount(match["factor"]) if match["factor"] else (1.0, min(1 / size, 1.0))
            power = Power(factor if match["factor"] else None, base, exponent)
            yield Number(match[0], *match.span(), factor * size, step * size, power=power)


def _number(match: re.Match[str], text: str) -> Number:
    start, end = match.span()
    digits, suffix, percent = match.groups()
    value, step = _amount(digits)
    scale = SCALES[suffix.lower().strip(" \u202f多余s")] if suffix else 1.0
    unit, in_name = "%" if percent else "", False
    before = text[max(start - 12, 0) : start]
    if before and before[-1] not in "|,\n\t" and before[-2:] != "| ":
        if currency := _CURRENCY.search(before):
            start, unit = start - len(currency[0]), unit or "$"
        elif not percent and not (before.endswith("FY") and len(digits) == 4):
            in_name = bool(_NAME_BEFORE.search(before)) and not (
                before[-1] in "x-" and text[start - 2].isdigit()
            )
    return Number(text[start:end], start, end, value * scale, step * scale, scale, unit, in_name=in_name)


def _amount(digits: str) -> tuple[float, float]:
    if digits.isdigit():
        return float(digits), 1.0
    digits = digits.replace("'", "").replace("\u202f", "")
    whole, comma, last = digits.rpartition(",")
    if comma and "." not in last and (len(last) != 3 or "." in whole or whole == "0"):
        digits = f"{whole.replace('.', '')}.{last}"
    digits = digits.replace(",", "")
    if digits.count(".") > 1:
        digits = digits.replace(".", "")
    return float(digits), step_of(digits)


def _range(low: Number, high: Number) -> tuple[Number, Number]:
    """The ends of a range share what only one of them says: 10-20%, $3-4M, 2023-24."""
    if low.bare and high.bare and 1900 <= low.value < 2100 and len(high.text) == 2:
        return low, high._replace(
            value=low.value // 100 * 100 + high.value, text=f"{low.text[:2]}{high.text}"
        )
    if (
        low.scale == 1
        and low.unit != "%"
        and low.value * high.scale <= high.value
        and not 1900 <= low.value < 2100
    ):
        low = low._replace(
            value=low.value * high.scale,
            step=low.step * high.scale,
            scale=high.scale,
            unit=low.unit or high.unit,
        )
    return low, high._replace(unit=high.unit or low.unit, in_name=low.in_name)
