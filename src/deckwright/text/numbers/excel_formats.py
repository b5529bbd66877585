"""The numeric part of Excel's format codes (ECMA-376 part 1, 18.8.31), so that previews read like decks."""

import functools
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.text.numbers.spelling import CURRENCY_SIGNS

_LONGEST_CODE = 255
_TOKEN = (
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|(?P<space>_.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]'
    rf"|(?P<digits>[#0][#0,]*(?:\.[#0]*)?,*)|(?P<plain>[-+{CURRENCY_SIGNS}() %;])|(?P<unknown>.)"
)
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


class _FormatSection(NamedTuple):
    before: str = ""
    digits: str = ""
    after: str = ""
    percent: bool = False


@functools.lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_FormatSection, ...]:
    sections = [_FormatSection()]
    for token in re.finditer(_TOKEN, code, re.DOTALL):
        last, kind = sections[-1], token.lastgroup or ""
        if kind == "unknown" or (kind == "digits" and last.digits):
            raise BadValue(Phrase.of("number.unsupported-format", code=excerpt(code), part=excerpt(token[0])))
        if token[0] == ";":
            sections.append(_FormatSection())
        elif kind == "digits":
            sections[-1] = last._replace(digits=token[0])
        else:
            text = " " if kind == "space" else token[kind]
            before, after = (last.before, last.after + text) if last.digits else (last.before + text, "")
            sections[-1] = _FormatSection(before, last.digits, after, last.percent or token[0] == "%")
    if not sections[0].digits or len(sections) > 4 or len(code) > _LONGEST_CODE:
        raise BadValue(Phrase.of("number.no-format", code=excerpt(code)))
    return tuple(sections)


class _Pattern(NamedTuple):
    """What a format's digits ask for."""

    #: Each comma at its end divides by a thousand.
    shift: int
    last_place: Decimal
    grouping: str
    least_whole: int
    point: str
    least_fraction: int


@functools.lru_cache(maxsize=256)
def _pattern(digits: str) -> _Pattern:
    bare = digits.rstrip(",")
    whole, point, fraction = bare.partition(".")
    shift, last_place = -3 * (len(digits) - len(bare)), Decimal(1).scaleb(-len(fraction))
    return _Pattern(
        shift, last_place, ",f" if "," in whole else "f", whole.count("0"), point, fraction.count("0")
    )


def _digits(value: Decimal, digits: str) -> str:
    shift, last_place, grouping, least_whole, point, least_fraction = _pattern(digits)
    rounded = _WIDE.quantize(value.scaleb(shift) if shift else value, last_place)
    left, _, right = format(rounded, grouping).partition(".")
    return left.lstrip("0").zfill(least_whole) + point + right.rstrip("0").ljust(least_fraction, "0")


def format_number(value: float, code: str) -> str:
    """The value as Excel shows it. Raises BadValue for dates, fractions, conditions and exponents."""
    if code == "General":
        return format(Decimal(f"{value + 0.0:.10g}"), "f")
    sections = _sections(code)
    index = 0
    if value < 0 and len(sections) > 1:
        index = 1
    elif value == 0 and len(sections) > 2:
        index = 2
    before, pattern, after, percent = sections[index]
    size = Decimal(f"{abs(value):.15g}")
    digits = _digits(size * 100 if percent else size, pattern) if pattern else ""
    minus = "-" if value < 0 and index == 0 and digits.strip("0.,") else ""
    return f"{minus}{before}{digits}{after}"


def is_percent(code: str) -> bool:
    return code != "General" and _sections(code)[0].percent


def digits_format(grouped: bool, decimals: int) -> str:
    whole = "#,##0" if grouped else "0"
    return f"{whole}.{'0' * decimals}" if decimals else whole


def signed(code: str) -> str:
    """The format with a plus sign on gains, unless it already treats signs its own way."""
    return code if code == "General" or ";" in code else f"+{code};-{code};{code}"


def tick_format(code: str, step: float) -> str:
    """The format with just the decimals that an axis with this step needs."""
    before, pattern, after, percent = (
        _FormatSection(digits="#,##0") if code == "General" else _sections(code)[0]
    )
    bare = pattern.rstrip(",")
    thousands = len(pattern) - len(bare)
    shown = Decimal(f"{step:.6g}").scaleb((2 if percent else 0) - 3 * thousands).normalize()
    decimals = max(0, -int(shown.as_tuple().exponent))
    digits = digits_format("," in bare, decimals) + "," * thousands
    if percent:
        digits, after = f"{digits}%", after.replace("%", "")
    return _quoted(before.replace("+", "")) + digits + _quoted(after)


def _quoted(text: str) -> str:
    text = text.replace('"', "")
    return f'"{text}"' if text else ""
