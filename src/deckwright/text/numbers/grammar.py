"""A written number: a currency, digits, and a scale or a unit. Cells and prose differ only in where one ends."""

import re
from decimal import Decimal
from typing import NamedTuple

from deckwright.text.numbers.conventions import Convention, readings
from deckwright.text.numbers.dates import Date
from deckwright.text.numbers.spelling import CURRENCY, CURRENCY_CODES, MYRIADS, SCALE_WORD, SCALES

PREFIX = rf"(?P<prefix>(?:\b|(?![A-Z]))(?:{CURRENCY})[ \u202f]?)?"
SCALE = (
    rf"(?P<scale>[ \u202f]?(?:(?ai:{SCALE_WORD})s?|(?ai:bn|mn|tn|mio|mrd)|MM|[KkMB])"
    rf"(?:(?![A-Za-z])|(?={CURRENCY_CODES}))|[mbTw](?![A-Za-z²³/])"
    rf"|[ \u202f]?(?:{'|'.join(MYRIADS)}|千(?![米克瓦卡伏焦])))"
)
PERCENT = r"(?P<percent>[ \u202f]?(?:%|(?i:per ?cent(?:age points?)?|pct|pp|ppts?)(?![A-Za-z])|个百分点))"
#: Listed, because letters after digits are as often a name or a date: 5G, 2025E, 3月.
MEASURE = (
    r"[‰x×倍人个件次天吨家台mT]|美?元|pts?|bps?"
    r"|[mμn]?s|min|h|[kKMGT]i?B|[kMGT]?Wh?|[kMG]?Hz|[km]?g|[kcm]m|°[CF]?"
)


class Power(NamedTuple):
    #: The 3 of 3 × 10⁸, if it has one.
    factor: float | None
    base: int
    exponent: int


class Number(NamedTuple):
    text: str
    start: int
    end: int
    #: With its scale and without its sign, since "fell 3%" and "-3%" say the same.
    size: float
    #: What its last digit is worth.
    step: float = 1.0
    scale: float = 1.0
    #: "%" for a share or its points, "$" for any currency before it, or empty.
    unit: str = ""
    #: Its parts as they are written, and the digits as a program writes them.
    prefix: str = ""
    digits: str = ""
    suffix: str = ""
    figure: str = "0"
    #: A cell's "+", "-" or "()". In prose a dash may be a hyphen, so `marks` judges what stands around it.
    sign: str = ""
    #: The readings of a date.
    date: tuple[Date, ...] = ()
    spelt: bool = False
    #: Part of a name, as in Q3 or GPT-4.
    in_name: bool = False
    power: Power | None = None

    @property
    def value(self) -> float:
        """As a spreadsheet holds it: -12% is -0.12. Other suffixes do not scale it: 4.2M is 4.2."""
        value = float(Decimal(self.figure) / 100 if self.percent else self.figure)
        return -value if value and self.sign in ("-", "()") else value

    @property
    def decimals(self) -> int:
        return max(0, -last_place(self.figure))

    @property
    def percent(self) -> bool:
        return self.suffix.strip() == "%"

    @property
    def other_size(self) -> float | None:
        """Its size in the next country, if its digits are ambiguous. That takes three after the mark."""
        if not self.digits[:-3].endswith((",", ".")):
            return None
        others = set(readings(self.digits).values()) - {self.figure}
        return float(others.pop()) * self.scale if others else None

    def read_in(self, convention: Convention) -> "Number":
        """As that convention has it, if its digits are ambiguous."""
        if self.other_size is None or (figure := readings(self.digits)[convention]) == self.figure:
            return self
        step = 10.0 ** last_place(figure) * self.scale
        return self._replace(size=float(figure) * self.scale, step=step, figure=figure)

    @property
    def padded(self) -> bool:
        """Written like 01, as labels are and amounts are not."""
        return self.text[0] == "0" and self.text[1:2].isdigit()

    @property
    def bare(self) -> bool:
        return not self.unit and self.scale == 1 and not self.date

    @property
    def is_count(self) -> bool:
        return self.bare and self.step == 1 and not self.power

    def rounds(self, size: float) -> bool:
        """Whether it is that size, to the digits that it shows."""
        return abs(self.size - size) <= self.step * (0.5 + 1e-9)

    def size_on(self, scale: float) -> float:
        """If its digits were on that scale."""
        return self.size / self.scale * scale

    def scaled(self, scale: float) -> "Number":
        """With a scale that is stated elsewhere."""
        return self._replace(size=self.size * scale, step=self.step * scale, scale=scale)


def number_of(match: re.Match[str], figure: str, sign: str = "") -> Number:
    """From a match of PREFIX, a group `digits`, and a group `suffix` that has SCALE and PERCENT in it."""
    prefix, digits, suffix, word, percent = match.group("prefix", "digits", "suffix", "scale", "percent")
    scale = SCALES[word.lower().strip(" \u202fs")] if word else 1.0
    unit = "$" if prefix else ""
    size, step = float(figure) * scale, 10.0 ** last_place(figure) * scale
    written = prefix or "", digits, suffix or ""
    return Number(
        match[0], *match.span(), size, step, scale, "%" if percent else unit, *written, figure, sign
    )


def last_place(figure: str) -> int:
    """The power of ten that its last digit is worth."""
    if figure.isdigit():
        return 0
    mantissa, _, exponent = figure.lower().partition("e")
    return int(exponent or 0) - len(mantissa.partition(".")[2])
