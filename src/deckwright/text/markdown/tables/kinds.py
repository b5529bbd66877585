"""What a cell holds, as far as its shape shows in any language."""

import functools
import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from deckwright.text.numbers.grammar import PERCENT, SCALE
from deckwright.text.numbers.marks import currencies_in, declared_scales
from deckwright.text.numbers.spelling import CURRENCY, MINUSES, RAISED_DIGITS, plain

#: Parts the lines of a cell. A reader keeps the blank ones.
LINE_BREAK = "<br>"
#: Looser than a number: the digits may be those of a date, a time or a range, with a footnote mark after them.
_FIGURE = re.compile(
    rf"[{MINUSES}+(~△▲\s]*(?:[A-Z]{{0,3}}(?=\$))?(?:(?:{CURRENCY})\s?)?[{MINUSES}(]?\d[\d.,\s'/:-]*"
    rf"(?:{PERCENT}|{SCALE}?(?:元|{CURRENCY})?)\)?[~{RAISED_DIGITS}¼-¾]*"
)
#: Looser still: digits and signs, with at most a short unit or a flag, as in "77 (22.6%)", "<0.1" and "4.2 kg".
_AMOUNT = re.compile(
    rf"(?:[\W_]|{CURRENCY})*\d[\W\d]*(?:[eE][-+]?\d+|(?:p\. ?p|[^\W\d]{{1,3}})[\W{RAISED_DIGITS}]*)?"
)
_YEAR = r"(?:19|20)\d\d"
_BARE_YEAR = re.compile(_YEAR)
#: Most cells of a long table are these, and need no closer look.
_PLAIN_AMOUNT = re.compile(rf"-?(?!{_YEAR}(?![\d.]))[1-9][\d,]*(?:\.\d+)?%?")
_PERIOD = re.compile(
    rf"(?<![\d.,$€£¥+(−-]){_YEAR}(?![\d%]|[.,]\d+(?![\d.]))|\({_YEAR}\)\D|\D\({_YEAR}\)"
    rf"|^\d\d?([-/.])\d\d?\1(?:\d\d|{_YEAR})(?!\d)|^[^\W\d]{{3,9}}[-'’](?:\d\d|{_YEAR})$|^\d\d?-[^\W\d]{{3}}"
    r"|\b(?:[FC]Y ?'?\d\d|[QH][1-4]|[1-4][QH])|\d ?(?:[年月期년월]|季度)"
)
_THOUSANDS = r"['’]?000s?"
_SIGN = re.compile(rf"(?:{CURRENCY})? ?[(（]?(?:{CURRENCY})?|[)）]? ?[%％]?[)）]?")
_UNIT = re.compile(
    rf"[(（\[].*[^\W\d].*[)）\]]|[(（\[]?(?:(?:{CURRENCY}) ?(?:{_THOUSANDS}|[^\W\d]{{1,8}})?|[%％‰]|{_THOUSANDS}"
    rf"|[^\W\d]{{1,8}}\.? ?(?:{CURRENCY}|%))[)）\]]?"
)
_NIL = re.compile(rf"[{MINUSES}—―.…·:/*#\s]+|(?i:n[./]?[ams]\.?|\[[a-z]\]|nan|null)|#[A-Z/0]+[!?]?")
_MARKER = re.compile(r"\(?\w{1,3}[.)]|\[\w{1,3}\]|\W{1,6}|[¹²³⁰-⁾]+|\d\d?|[a-z]")
_EMPHASIS = re.compile(r"\*\*|~~|\\")
_LONGEST_PERIOD = 45


class Kind(Enum):
    EMPTY = auto()
    #: A currency sign, a bracket or a per cent sign with no digits.
    SIGN = auto()
    #: A dash or the like, in place of an amount.
    NIL = auto()
    PERIOD = auto()
    AMOUNT = auto()
    WORDS = auto()


FIGURES = (Kind.AMOUNT, Kind.PERIOD, Kind.NIL)


def is_figure(cell: str) -> bool:
    """A number, an amount or a date."""
    return bool(_FIGURE.fullmatch(plain(cell)))


@functools.lru_cache(maxsize=8192)
def kind_of(cell: str) -> Kind:
    text = _EMPHASIS.sub("", plain(cell)).replace(LINE_BREAK, " ").strip()
    if not text:
        return Kind.NIL if cell.strip() else Kind.EMPTY
    if len(text) <= _LONGEST_PERIOD and _PERIOD.search(text):
        return Kind.PERIOD
    if len(text) <= _LONGEST_PERIOD and (_AMOUNT.fullmatch(text) or _FIGURE.fullmatch(text)):
        return Kind.WORDS if "000" in text and _UNIT.fullmatch(text) else Kind.AMOUNT
    if _SIGN.fullmatch(text):
        return Kind.SIGN
    return Kind.NIL if _NIL.fullmatch(text) else Kind.WORDS


def is_content(cell: str) -> bool:
    return bool(cell) and kind_of(cell) is not Kind.SIGN


def is_amount(cell: str) -> bool:
    return bool(_PLAIN_AMOUNT.fullmatch(cell)) or kind_of(cell) is Kind.AMOUNT


def is_period(cell: str) -> bool:
    return kind_of(cell) is Kind.PERIOD


def is_label(cell: str) -> bool:
    return kind_of(cell) in (Kind.WORDS, Kind.PERIOD)


def is_bare_year(cell: str) -> bool:
    """Four digits, which may as well be an amount."""
    return bool(_BARE_YEAR.fullmatch(plain(cell)))


def is_marker(cell: str) -> bool:
    """That of a footnote, or of a list's item."""
    return bool(_MARKER.fullmatch(cell))


def is_labelled(cell: str) -> bool:
    """Such as "Source: the ledger" or "单位：吨"."""
    return bool(re.match(r"[^\d:：]{1,30}(?:: |：)\S", cell))


def is_unit(cell: str) -> bool:
    """Such as "%", "£m", "$'000", or any words in brackets."""
    return bool(_UNIT.fullmatch(plain(cell).strip("*")))


def states_units(label: str) -> bool:
    """Such as "Thousands, adjusted", "USD million" or "单位：吨"."""
    return bool(
        is_unit(label) or declared_scales(label) or currencies_in(label) or re.search(r"%|[:：].", label)
    )


def is_sequence(cells: Sequence[str]) -> bool:
    """Whether the numbers count up or down by one step, perhaps starting over, as those of headings do."""
    numbers = [int(found[0]) for cell in cells if (found := re.search(r"\d{1,9}", plain(cell)))]
    steps = {after - before for before, after in pairwise(dict.fromkeys(numbers))}
    return len(numbers) == len(cells) and len(steps) == 1


def years_in(label: str) -> list[str]:
    return re.findall(rf"(?<![\d.,]){_YEAR}(?!\d|[.,]\d)", plain(label))


def shape_of(cell: str) -> str:
    """The same for "Year 2025" and "Year 2026"."""
    return re.sub(r"\d", "0", cell)
