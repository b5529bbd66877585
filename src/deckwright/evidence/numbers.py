"""Reading the numbers in running text, with their scale, unit and precision."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.evidence.dates import Date, dates_in
from deckwright.evidence.words import spelt_numbers

SCALES = {
    "k": 1e3, "thousand": 1e3, "千": 1e3, "万": 1e4, "萬": 1e4, "w": 1e4, "lakh": 1e5, "十万": 1e5,
    "m": 1e6, "mm": 1e6, "mn": 1e6, "mio": 1e6, "million": 1e6, "百万": 1e6, "千万": 1e7, "crore": 1e7,
    "亿": 1e8, "億": 1e8, "b": 1e9, "bn": 1e9, "mrd": 1e9, "billion": 1e9, "十亿": 1e9, "百亿": 1e10,
    "千亿": 1e11, "t": 1e12, "tn": 1e12, "trillion": 1e12, "万亿": 1e12,
}  # fmt: skip

#: One character for one, so that positions hold. Superscripts stay as they are: m² is no number.
_PLAIN = str.maketrans(
    "０１２３４５６７８９．％＄＋￥٠١٢٣٤٥٦٧٨٩٪\u00a0\u2009’", "0123456789.%$+¥0123456789%\u202f\u202f'"
)
_ADDRESS = re.compile(
    r"(?:https?://|www\.|doi:)[!-~]+|#[0-9A-Fa-f]{6}\b|\bv?\d+(?:\.\d\d?){2,}\b(?!\d)", re.ASCII
)
_SCALE = (
    r"[ \u202f]?(?:(?i:thousand|[mb]illion|trillion|lakh|crore)s?|(?i:bn|mn|tn|mio|mrd)|MM|[KkMB])"
    r"(?![A-Za-z])|[mbTw](?![A-Za-z²³/])"
    r"|[ \u202f]?[多余]?(?:[十百千万]?亿|[十百千]?万|[萬億]|千(?![米克瓦卡伏焦]))"
)
_PERCENT = r"[ \u202f]?(?:%|(?i:per ?cent(?:age points?)?|pct|pp|ppts?)(?![A-Za-z])|个百分点)"
_NUMBER = re.compile(
    r"(?P<digits>\d{1,3}(?:(?:,\d\d)*(?:,\d{3})+(?!\d)(?:\.\d+)?|(?:['\u202f]\d{3})+(?!\d)(?:[.,]\d+)?"
    r"|(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}(?!\d))|(?<!\d,)\d+,\d\d?(?!\d|[,.]\d)|\d+(?:\.\d+)?(?:[eE][-+]?\d\d?\b)?"
    r"|(?<![\w.])\.\d+)"
    rf"(?:(?P<scale>{_SCALE})|(?P<percent>{_PERCENT}))?",
    re.ASCII,
)
_CURRENCY = re.compile(r"(?:[$€£¥₹₩]|\b(?:USD|EUR|GBP|RMB|CNY|JPY|CHF|INR|SGD|HKD|AUD|CAD)) ?\Z", re.ASCII)
_NAME_BEFORE = re.compile(r"[A-Za-z_]\Z|[A-Z][A-Za-z]*-\Z")
_RANGE = re.compile(r" ?(?:[-–—~～至到]|to) ?[$€£¥]?")
_MOST_DIGITS = 30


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

    @property
    def padded(self) -> bool:
        """Written like 01, as labels are and amounts are not."""
        return self.text[0] == "0" and self.text[1:2].isdigit()

    @property
    def bare(self) -> bool:
        return not self.unit and self.scale == 1 and not self.date


def plain(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN)


@functools.lru_cache(maxsize=4096)
def numbers_in(text: str) -> tuple[Number, ...]:
    """The amounts and dates that a short text states in digits."""
    if not any(map(str.isdigit, text)):
        return ()
    return tuple(number for number in read_digits(plain(text)) if not number.in_name)


def read_digits(text: str) -> Iterator[Number]:
    """Every date, then every other number. The text must be `plain`."""
    pieces, done = [], 0
    for start, end, readings in sorted(dates_in(text)):
        yield Number(text[start:end], start, end, 0.0, date=readings)
        pieces += [text[done:start], "\0" * (end - start)]
        done = end
    text = _ADDRESS.sub(lambda match: "\0" * len(match[0]), "".join([*pieces, text[done:]]))
    held: Number | None = None
    for match in _NUMBER.finditer(text):
        if len(match["digits"]) > _MOST_DIGITS:
            continue
        number = _number(match, text)
        if held:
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
