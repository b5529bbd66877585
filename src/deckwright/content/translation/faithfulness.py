"""What a translation has to keep of its original: every figure, and every mark that code reads."""

import re
from collections import Counter
from math import isclose

from deckwright.page.translating.spots import TAG_MARK, VERBATIM
from deckwright.text.filling import PLACEHOLDER
from deckwright.text.numbers.conventions import COMMA, POINT
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.prose import read_digits, read_words
from deckwright.text.numbers.spelling import plain

#: One language writes a month or a small count in digits, and another in words.
_MOST_COUNTED = 12
_ORDINAL = re.compile(r"第 ?\Z")
_MONTH = re.compile(r" ?[月월]")
_PART = re.compile(r"\d+")


def marks_of(text: str) -> Counter[str]:
    return Counter(
        each[0] for pattern in (PLACEHOLDER, VERBATIM, TAG_MARK) for each in pattern.finditer(text)
    )


def changed_marks(original: str, translated: str) -> list[str]:
    """Those that were lost, added or put out of order."""
    ours, theirs = marks_of(original), marks_of(translated)
    changed = [*(ours - theirs), *(theirs - ours)]
    if not changed and TAG_MARK.findall(original) != TAG_MARK.findall(translated):
        changed += [each[0] for each in TAG_MARK.finditer(original)]
    return changed + ["**"] * (translated.count("**") % 2 > original.count("**") % 2)


def lost_figures(original: str, translated: str) -> list[str]:
    text, theirs = _bare(original), _readings(translated)
    lost = (
        number
        for number in read_digits(text, POINT)
        if not (number.in_name or _may_be_a_word(number, text) or _is_among(number, text, theirs))
    )
    return list(dict.fromkeys(number.text for number in lost))


def added_figures(original: str, translated: str) -> list[str]:
    text, ours = _bare(translated), [*_readings(original), *read_words(_bare(original))]
    added = (
        number
        for number in read_digits(text, POINT)
        if not (number.in_name or _is_count(number) or _is_among(number, text, ours))
    )
    return list(dict.fromkeys(number.text for number in added))


def _bare(text: str) -> str:
    return plain(TAG_MARK.sub(" ", PLACEHOLDER.sub(" ", VERBATIM.sub(" ", text))))


def _readings(text: str) -> list[Number]:
    """With either decimal mark. A date also gives its parts, since another language's may not be read as one."""
    numbers = [each for convention in (POINT, COMMA) for each in read_digits(_bare(text), convention)]
    parts = (part for each in numbers if each.date for part in _PART.findall(each.text))
    return [*numbers, *(Number(part, 0, 0, float(part), figure=part) for part in parts)]


def _is_among(number: Number, text: str, others: list[Number]) -> bool:
    if number.date:
        parts = (int(part) for part in _PART.findall(number.text))
        return any(set(number.date) & set(each.date) for each in others) or all(
            part <= _MOST_COUNTED or any(each.size == part for each in others) for part in parts
        )
    readings = [number, *(each for each in read_digits(text, COMMA) if each.start == number.start)]
    return any(_is_same(ours, theirs) for ours in readings for theirs in others if not theirs.date)


def _is_same(ours: Number, theirs: Number) -> bool:
    """A scale may be a word that is not known here, so a figure with none is taken by its digits."""
    if (ours.unit == "%") != (theirs.unit == "%"):
        return False
    return isclose(ours.size, theirs.size) or (
        ours.figure == theirs.figure and 1 in (ours.scale, theirs.scale)
    )


def _is_count(number: Number) -> bool:
    return not (number.date or number.unit) and number.size <= _MOST_COUNTED and number.size.is_integer()


def _may_be_a_word(number: Number, text: str) -> bool:
    """As 3月 is March, and 第3季度 the third quarter."""
    return _is_count(number) and bool(
        _MONTH.match(text, number.end) or _ORDINAL.search(text, 0, number.start)
    )
