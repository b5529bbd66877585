"""Dates, however they are spelt."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.text.numbers.spelling import CURRENCY_SIGNS

_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_SHORT = [name[:3].lower() for name in _MONTHS.split("|")]
#: Patterns: a month's name, whole or short, and the years that four digits are most likely to mean.
MONTH = f"(?:{_MONTHS}|Sept|{'|'.join(_SHORT).title()})"
YEAR = r"(?:19|20)\d\d"
_PARTS = {
    "Y": r"(?P<year>(?:1[5-9]|2[01])\d\d)",
    "M": r"(?P<month>1[0-2]|0?[1-9])",
    "D": r"(?P<day>3[01]|[12]\d|0?[1-9])",
    "E": r"(?P<either>3[01]|[12]\d|0?[1-9])",
    "N": rf"(?P<name>{MONTH}|{MONTH.upper()})\b\.?",
    "T": r"(?:st|nd|rd|th)?",
}
#: The longer spellings come first. Each group has a cheap sign that the text may hold one of them.
_SPELLINGS = (
    (r"\d ?月", ("{Y} ?年 ?{M} ?月(?: ?{D} ?[日号])?", "{M} ?月(?: ?{D} ?[日号])?")),
    (
        r"\d[-/.]\d\d?[-/.]\d",
        ("{Y}(?P<mark>[-/.]){M}(?P=mark){D}(?:T[\\d:.]+)?", "{E}(?P<mark>[-/.]){D}(?P=mark){Y}"),
    ),
    (rf"{YEAR}[-/.][01]|\d/{YEAR}", ("{Y}[-/.](?P<month>1[0-2]|0[1-9])", "{M}/{Y}")),
    (
        "|".join(f"{month.title()}|{month.upper()}" for month in _SHORT),
        (
            "{N} {D}{T},? {Y}",
            "{D}{T}[ -](?:of )?{N},?[ -]{Y}",
            "{N},? {Y}",
            "{N} {D}{T}",
            "{D}{T} (?:of )?{N}",
        ),
    ),
)
_NO_MORE_DIGITS = r"(?![\d%A-Za-z万亿]|\.\d)"
#: After a month's name, "1,200" is an amount; after a date in digits, a comma parts two cells.
_NO_THOUSANDS = r"(?!,\d{3}(?!\d))"


class Date(NamedTuple):
    """A part that is not stated is 0."""

    year: int
    month: int
    day: int


def dates_in(text: str) -> Iterator[tuple[int, int, tuple[Date, ...]]]:
    """Where each date starts and ends, and what it may mean: 3/4/2025 has two readings."""
    taken = bytearray(len(text))
    for sign, spellings in _SPELLINGS:
        if not re.search(sign, text):
            continue
        for spelling in spellings:
            for match in re.finditer(_pattern(spelling), text):
                start, end = match.span()
                if not any(taken[start:end]) and (readings := _readings(match.groupdict())):
                    taken[start:end] = b"\1" * (end - start)
                    yield start, end, readings


def month_of(name: str) -> int:
    return _SHORT.index(name[:3].lower()) + 1


def _pattern(spelling: str) -> str:
    pattern = rf"(?<![\dA-Za-z{CURRENCY_SIGNS}])(?<!\d\.){spelling.format(**_PARTS)}"
    if "月" in spelling:
        return pattern
    return pattern + _NO_MORE_DIGITS + (_NO_THOUSANDS if "{N}" in spelling else "")


def _readings(parts: dict[str, str]) -> tuple[Date, ...]:
    year, month, day, either = (int(parts.get(key) or 0) for key in ("year", "month", "day", "either"))
    if either:
        return tuple(date for date in (Date(year, either, day), Date(year, day, either)) if date.month <= 12)
    return (Date(year, month or month_of(parts["name"]), day),)
