"""The time that a figure is for."""

import re

from deckwright.text.numbers import wording
from deckwright.text.numbers.dates import MONTH, YEAR
from deckwright.text.tabular.periods import Period, period_of

_TIME = re.compile(
    rf"(?i)(?P<year>(?<![\d.,])(?:\b[fc]y ?)?{YEAR}(?:[/–-]\d\d(?!\d))?(?![\d%])(?: ?年度?)?|\bfy ?\d\d\b)"
    rf"|(?<![a-z])(?:[qt][1-4]|h[12])(?![a-z\d])|\b(?!may\b|mar\b){MONTH}\b|(?<=in )may\b|\bmay(?= \d|\Z)"
    r"|(?<!\d)(?:1[0-2]|[1-9]) ?月|第?[一二三四1-4]季度|[上下]半年"
    r"|\b(?P<rank>first|second|third|fourth)[ -](?P<part>quarter|half)\b"
)
_RANKS = ("first", "second", "third", "fourth")


def period_in(text: str, with_compared: bool = False) -> Period:
    """A part is 0 where the text names none or several. "On 2023" says what a figure is compared with."""
    found = [
        _period(each)
        for each in _TIME.finditer(text)
        if with_compared
        or not wording.COMPARED_WITH.search(text[max(each.start() - 16, 0) : each.start()].lower())
    ]
    years, months = {each.year for each in found} - {0}, {each.month for each in found} - {0}
    return Period(years.pop() if len(years) == 1 else 0, months.pop() if len(months) == 1 else 0)


def without_periods(text: str) -> str:
    return _TIME.sub(" ", text)


def _period(found: re.Match[str]) -> Period:
    label = found[0].upper()
    if found["rank"]:
        label = f"{found['part'][0].upper()}{_RANKS.index(found['rank'].lower()) + 1}"
    return period_of(label) or Period(0)
