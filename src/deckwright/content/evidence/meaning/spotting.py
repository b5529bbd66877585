"""Which of a text's numbers are figures. Dates, addresses and numbering say when, where or which, and not how much."""

import functools
import re
from collections.abc import Iterator

from deckwright.text.numbers.conventions import NARROW_SPACE, Convention
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.marks import is_label
from deckwright.text.numbers.prose import blanked, numbers_in, read_words
from deckwright.text.numbers.spelling import CAPTION_SCALES, CURRENCY_SIGNS, plain

_IDIOM = (
    r"24/7|24 ?[x×*] ?7|7 ?[x×*] ?24|360°|\b[1-4]Q(?:\d\d)?\b|\b[12]H(?:\d\d)?\b|\b[2-6][DG]\b|\[\d{1,3}\]"
)
_CLOCK = r"(?<![\d:])\d\d?:[0-5]\d(?![\d%])|(?<![\d.,])\d\d?(?:\.\d\d)? ?[ap]\.?m\b"
_TELEPHONE = (
    r"(?:\+\d{1,3}|\(\d{2,4}\)|(?<![\d.,])0\d{1,4})(?:[ \u202f./-]?\(?\d{1,4}\)?){2,5}(?![\d%]|[.,]\d)"
    r"(?<=[\d \u202f()./-]{9})"
    r"|(?<![\d.,])(?:(?:\d-)?\d{3}[.-]\d{3,4}[.-]\d{4}|1[3-9]\d[ -]?\d{4}[ -]?\d{4})(?![\d元])"
    r"|(?:\b(?i:tel|phone|fax|ext)\b|电话)\W{0,3}\d[\d \u202f()-]{2,}\d|\b(?i:call) \d{3,5}[ -][\d -]{3,}\d"
)
_NUMBERING = (
    r"\A[\s•·*-]*(?:\(?\d{1,2}[.)、）:](?= ?[^\W\d]| [^\d%])|（\d{1,2}）"
    r"|[1-9]\d?\.\d\d?(?:\.\d\d?)*\.? +(?=[A-Z][a-z]|[\u3400-\u9fff]))"
    r"|(?<![\d.,])\d+(?:st|nd|rd|th|er)\b"
)
#: In the languages whose dates `numbers_in` does not read.
_DAY = (
    r"(?i:(?<![\d.,])\d\d?\.?(?= (?:de )?(?:jan[uv]|ene|f[eé][bv]r|m[aä]r[zs]|a[pbv]ril|ma(?:i|yo)\b|ju[nli]|augu|août"
    r"|agos|sept|o[ck]t[ou]b|novi?em|d[eéi][cz]i?em|quartal|halbjahr)))"
    r"|(?<![\d.,])(?:[0-3]?\d ?[-–~至到] ?)?[0-3]?\d ?[日号]"
)
_NO_FIGURES = re.compile("|".join((_IDIOM, _CLOCK, _TELEPHONE, _NUMBERING, _DAY)))
#: In a line of a diagram, as in "Router -> Worker 1, Worker 2".
_NUMBERED_BOX = re.compile(r"(?<=[^\W\d] )\d(?=, | ?[-.<]+>|: |\s*$)")
#: $(24.8)M is $(24.8M).
_UNIT_AFTER_BRACKET = re.compile(r"(?<=\d)\)(%|(?:[KMB]|bn)\b)")
_SPACED_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?!\d)")
_SCALE_NAMES = CAPTION_SCALES | {
    "mil millones": 1e9,
    "millón": 1e6,
    "milliard": 1e9,
    "milliarde": 1e9,
    "md": 1e9,
}
_SCALE_NAME = re.compile(
    rf"(?i)[ \u202f]?({'|'.join(sorted(_SCALE_NAMES, key=len, reverse=True))})(?![^\W\d])\.?(?: d[e'] ?)?"
)
_CHINESE_AMOUNT = re.compile(rf"[十百千万亿][多余]?[{CURRENCY_SIGNS}美欧]?[元人名家户台件吨辆次张]")


def prepared(text: str) -> str:
    """With plain digits, and the spaces inside a number as ones that do not part it."""
    text = _UNIT_AFTER_BRACKET.sub(r"\1)", text)
    return _SPACED_THOUSANDS.sub(lambda found: found[0].replace(" ", NARROW_SPACE), plain(text))


@functools.lru_cache(maxsize=16384)
def figures_among(text: str, convention: Convention, *, every_spelt: bool) -> tuple[Number, ...]:
    """In the order of a `prepared` text. Small numbers in words fill idioms, so only a source's are all read."""
    text = _NO_FIGURES.sub(blanked, text)
    if "->" in text:
        text = _NUMBERED_BOX.sub(blanked, text)
    numbers = numbers_in(text, convention)
    written = [_with_named_scale(each, text) for each in numbers if not (each.date or is_label(each, text))]
    spelt = [
        each
        for each in _spelt(text, every_spelt)
        if not any(other.start < each.end and each.start < other.end for other in numbers)
    ]
    return tuple(sorted([*written, *spelt], key=lambda each: each.start))


def _with_named_scale(number: Number, text: str) -> Number:
    named = _SCALE_NAME.match(text, number.end) if number.scale == 1 and number.unit != "%" else None
    if not named:
        return number
    number = number.scaled(_SCALE_NAMES[named[1].lower()])
    return number._replace(text=number.text + named[0].rstrip(), end=named.end())


def _spelt(text: str, every: bool) -> Iterator[Number]:
    for number in read_words(text, implied=every):
        if number.text.isascii():
            is_plain = bool(number.unit) or (number.size > 20 and not number.text.lower().startswith("a "))
        else:
            is_plain = number.text.startswith("百分之") or bool(_CHINESE_AMOUNT.match(text, number.end - 1))
        if is_plain or (every and (number.size > 1 or number.text.isascii()) and not is_label(number, text)):
            yield number
