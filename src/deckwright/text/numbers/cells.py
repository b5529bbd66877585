"""Reading a number as people write it in a table. What could mean two things is refused."""

import functools
import re
from collections.abc import Sequence
from decimal import Decimal

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.text.numbers.conventions import EXPONENT, NARROW_SPACE, POINT, Convention, figure_in, readings
from deckwright.text.numbers.excel_formats import digits_format, signed
from deckwright.text.numbers.grammar import MEASURE, PERCENT, PREFIX, SCALE, Number, number_of
from deckwright.text.numbers.spelling import CURRENCY, MINUSES, TRIANGLE, ordinary

#: A spreadsheet keeps 15 significant digits.
_MOST_DIGITS = 15
_MINUS = re.compile(f"[{MINUSES}{TRIANGLE}]")
_CELL = (
    rf"(?P<sign>[-+])? ?{PREFIX}(?P<late_sign>[-+])?(?P<digits>\.?\d+(?:[.,' ]\d+)*{EXPONENT})"
    rf"(?P<suffix>{PERCENT}|{SCALE}?(?: ?(?:{MEASURE}|{CURRENCY}))?|(?P<word> [A-Za-z]{{2,3}}))"
    # Ledgers put the sign last.
    r"(?P<last_sign>-)?"
)


def parse_number(cell: str, convention: Convention = POINT) -> Number | None:
    """The cell's number, or None for a blank. Raises BadValue for anything else.

    1.234,56 is refused unless its convention is given, since the 1.250 in the next cell would be misread.
    """
    if not cell.strip():
        return None
    match, digits, signs = _parts(cell)
    if not match or match["word"] or re.match(r"0\d", digits):
        raise BadValue(Phrase.of("number.none", cell=excerpt(cell)))
    figure = figure_in(digits, convention)
    if not figure:
        raise BadValue(
            Phrase.of("number.ambiguous" if readings(digits) else "number.none", cell=excerpt(cell))
        )
    if len(signs) > 1:
        raise BadValue(Phrase.of("number.two-signs", cell=excerpt(cell)))
    if Decimal(figure) and abs(Decimal(figure).adjusted()) >= _MOST_DIGITS:
        raise BadValue(Phrase.of("number.too-long", cell=excerpt(cell), most=_MOST_DIGITS))
    return number_of(match, figure, "".join(signs))


@functools.lru_cache(maxsize=4096)
def conventions_of(cell: str) -> tuple[Convention, ...]:
    """Those in which it is a number. A short word that is no known unit may follow, as in "1,5 Stk"."""
    _, digits, _ = _parts(cell)
    return tuple(readings(digits))


def _parts(cell: str) -> tuple[re.Match[str] | None, str, list[str]]:
    """Its match, its digits and its signs."""
    text, signs = _MINUS.sub("-", ordinary(cell)).strip().strip("*"), []
    if brackets := re.fullmatch(r"([^\d()]*)\(([^()]*)\)([^\d()]*)", text):
        text, signs = "".join(brackets.groups()), ["()"]
    match = re.fullmatch(_CELL, text)
    if not match:
        return None, "", []
    signs += filter(None, match.group("sign", "late_sign", "last_sign"))
    return match, match["digits"].replace(" ", NARROW_SPACE), signs


def number_in(cell: str) -> Number | None:
    """None for whatever is not surely a number."""
    try:
        return parse_number(cell)
    except BadValue:
        return None


def is_number(cell: str) -> bool:
    return number_in(cell) is not None


def shared_unit(numbers: Sequence[Number]) -> tuple[str, str]:
    """The prefix and suffix of a column. Raises BadValue when its cells are not on one scale."""
    # Accountants put the currency on the first row only, and nobody puts a unit on zero.
    prefixes = {number.prefix.strip(): number.prefix for number in numbers if number.prefix}
    suffixes = {
        number.suffix.strip(): "%" if number.percent else number.suffix
        for number in numbers
        if number.size or number.suffix
    }
    for marks in (prefixes, suffixes):
        if len(marks) > 1:
            units = tuple(mark or Phrase.of("number.no-unit") for mark in marks)
            raise BadValue(Phrase.of("number.mixed-units", units=units))
    return next(iter(prefixes.values()), ""), next(iter(suffixes.values()), "")


def format_of(numbers: Sequence[Number]) -> str:
    """The Excel number format that shows a column as it was written."""
    prefix, suffix = (f'"{mark}"' if mark not in ("", "%") else mark for mark in shared_unit(numbers))
    decimals = min(max((number.decimals for number in numbers), default=0), _MOST_DIGITS)
    # A figure is its digits less the marks between thousands.
    grouped = any(
        len(number.digits) > len(number.figure) or abs(number.value) >= 10_000 for number in numbers
    )
    code = f"{prefix}{digits_format(grouped, decimals)}{suffix}"
    signs = {number.sign for number in numbers}
    plus = "+" if "+" in signs else ""
    if "()" in signs:
        return f"{plus}{code};({code});{code}"
    return signed(code) if plus else code
