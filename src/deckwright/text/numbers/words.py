"""Numbers that are written in English or Chinese words."""

import re
from collections.abc import Iterator

from deckwright.text.numbers.spelling import MYRIADS, SCALE_WORDS

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), start=2)
}
_ENGLISH_SCALES = {"dozen": 12, "hundred": 100, **SCALE_WORDS}
_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
_PLACES = {"十": 10, "百": 100, "千": 1000}

_WORD = "|".join(sorted(_ENGLISH, key=len, reverse=True))
_SCALE = "|".join(_ENGLISH_SCALES)
_ENGLISH_NUMBER = (
    rf"(?i)\b(?P<words>(?:{_WORD}|(?:half )?a(?= (?:{_SCALE})))\b"
    rf"(?:(?:(?<=ty)[ -]|(?<=red|and|ion) (?:and )?)(?:{_WORD})\b| (?:{_SCALE})\b){{0,12}})"
    rf"(?: point(?P<decimals>(?: (?:{_WORD})\b){{1,4}})(?: (?P<scale>{_SCALE})\b)?)?"
    r"(?P<percent> per ?cent\b)?"
)
_CHINESE_NUMBER = (
    r"(?P<percent>百分之)?(?P<words>(?:[零〇一二两三四五六七八九十]|(?<=之)百)[零〇一二两三四五六七八九十百千万亿]{0,20})"
    r"(?:点(?P<decimals>[零一二三四五六七八九]{1,4})(?P<scale>[万亿])?)?(?P<tenths>成(?![员本为功立果长]))?"
)
_ANY_ENGLISH = frozenset(_ENGLISH) | frozenset(_ENGLISH_SCALES)

#: Phrases that state a number without naming it, as a value and whether it is a percentage. Sources only.
_IMPLIED = {
    r"\b(?:half|halved|hälfte|moitié|mitad)\b|一半|减半": (50, True),
    r"\b(?:(?:a|one)[ -]third|ein\w* drittel|un tiers|un tercio)\b|三分之一": (100 / 3, True),
    r"\b(?:two[ -]thirds|zwei drittel|deux tiers|dos tercios)\b|三分之二": (200 / 3, True),
    r"\b(?:(?:a|one)[ -]quarter|ein\w* viertel|un quart|una cuarta parte)\b|四分之一": (25, True),
    r"\b(?:three[ -]quarters|drei viertel|trois quarts)\b|四分之三": (75, True),
    r"\b(?:(?:a|one)[ -]fifth|ein\w* fünftel|un cinquième|una quinta parte)\b|五分之一": (20, True),
    r"\b(?:a|one)[ -]tenth\b|十分之一": (10, True),
    r"\btwice\b|\bdoubled?\b|翻倍|翻番|翻一番": (2, False),
    r"\btripled?\b": (3, False),
}


def spelt_numbers(text: str, implied: bool = False) -> Iterator[tuple[int, int, float, bool]]:
    """Where each starts and ends, its value, and whether it is a percentage."""
    if not _ANY_ENGLISH.isdisjoint(re.findall("[a-z]+", text.lower())):
        for match in re.finditer(_ENGLISH_NUMBER, text, re.ASCII):
            decimals = "".join(str(_ENGLISH[word]) for word in (match["decimals"] or "").lower().split())
            value = _english(match["words"].lower()) + float(f"0.{decimals}")
            scale = _ENGLISH_SCALES.get((match["scale"] or "").lower(), 1)
            yield *match.span(), value * scale, bool(match["percent"])
    for phrase, (value, percent) in _IMPLIED.items() if implied else ():
        if found := re.search(f"(?i){phrase}", text):
            yield *found.span(), value, percent
    if not text.isascii():
        for match in re.finditer(_CHINESE_NUMBER, text):
            decimals = "".join(str(_DIGITS[digit]) for digit in match["decimals"] or "")
            value = (_chinese(match["words"]) + float(f"0.{decimals}")) * MYRIADS.get(match["scale"], 1)
            if match["tenths"]:
                value *= 10
            yield *match.span(), value, bool(match["percent"] or match["tenths"])


def spelling(number: int, language: str) -> str:
    """As CLDR spells it in a language whose numbers are not read here. Else nothing."""
    language = language.partition("-")[0]
    if language in ("", "en", "zh"):
        return ""
    from unicode_rbnf import RbnfEngine

    if language not in RbnfEngine.get_supported_languages():
        return ""
    return RbnfEngine.for_language(language).format_number(number).text


def _english(words: str) -> float:
    total = current = 0.0
    for word in re.split("[ -]", words):
        scale = _ENGLISH_SCALES.get(word)
        if scale is None:
            current += 0.5 if word == "half" else _ENGLISH.get(word, 0)
        elif scale < 1000:
            current = (current or 1) * scale
        else:
            total, current = total + (current or 1) * scale, 0
    return total + current


def _chinese(words: str) -> float:
    total = section = digits = 0.0
    for character in words:
        if character in _DIGITS:
            digits = digits * 10 + _DIGITS[character]
        elif character in _PLACES:
            section, digits = section + (digits or 1) * _PLACES[character], 0
        elif total < MYRIADS[character]:
            total, section, digits = (total + section + digits) * MYRIADS[character], 0, 0
        else:
            total, section, digits = total + (section + digits) * MYRIADS[character], 0, 0
    return total + section + digits
