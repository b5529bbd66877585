"""A spreadsheet's numbers as it shows them (ECMA-376 part 1, 18.8.30 and 18.8.31)."""

import functools
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from operator import eq, ge, gt, le, lt, ne

from deckwright.findings import BadValue
from deckwright.text.numbers.excel_formats import format_number

_DAY, _TIME = "yyyy-mm-dd", "h:mm:ss"
#: Those that follow the reader's locale are given as ISO dates, which nobody can misread.
BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 48: "0.0E+0"}
BUILT_IN |= dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0;(#,##0)")
BUILT_IN |= dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00;(#,##0.00)")
BUILT_IN |= dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), _DAY)
BUILT_IN |= dict.fromkeys((21, 32, 33, 34, 35), _TIME)
BUILT_IN |= {15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: f"{_TIME} AM/PM", 20: "h:mm"}
BUILT_IN |= {22: f"{_DAY} h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss"}

_LITERAL = r'"[^"]*"|\\.|_.|\*.|\[(?![hms]+\])[^\]]*\]'
_CONDITION = r"\[(<[=>]?|>=?|=) ?(-?\d+(?:\.\d+)?)\]"
_COMPARISONS = {"<": lt, "<=": le, "<>": ne, ">": gt, ">=": ge, "=": eq}
_WRITTEN_POINT = r'(?<=[0#])(?:[\\!]\.|"\.")(0+)(?![0#]|[\\!"]\.)'
_DATE_TOKEN = re.compile(rf"{_LITERAL}|\[[hms]+\]|AM/PM|y+|m+|d+|h+|s+|\.0+|.", re.IGNORECASE)


def general(value: float) -> str:
    """Ten digits, as a cell of ordinary width shows, but never at the cost of a whole one."""
    text = f"{value + 0.0:.10g}" if abs(value) < 1e8 else f"{round(value, 2):.15g}"
    return format(Decimal(text), "f") if "e" in text and 1e-10 < abs(value) < 1e21 else text


@functools.cache
def formatter(code: str, from_1904: bool = False) -> Callable[[float], str]:
    """A format that is not understood gives the plain value, which is never wrong."""
    bare = re.sub(_LITERAL, "", code)
    if re.search(_CONDITION, code):
        return _conditional(code, from_1904)
    if code and not hides_numbers(code) and _is_literal(_sections(code)[0]):
        return _masked(_sections(code), from_1904)
    if not bare or code.lower() == "general":
        return general
    if bare.lower() == "general":
        before, _, after = re.sub(_LITERAL, _literal, re.sub("(?i)general", "\0", code)).partition("\0")
        return lambda value: f"{'-' if value < 0 else ''}{before}{general(abs(value))}{after}".strip()
    if "general" not in bare.lower() and re.search(r"[ymdhs]", bare, re.IGNORECASE) and "#" not in bare:
        tokens = _DATE_TOKEN.findall(code.partition(";")[0])
        return functools.lru_cache(4096)(functools.partial(_moment, tokens, from_1904))
    if exponent := re.search(r"\.?(0*)E[-+]", bare, re.IGNORECASE):
        return f"{{:.{len(exponent[1]) if '.' in bare else 0}E}}".format
    # Formats scale by thousands only, so 万 is had by writing a point among the digits: 0\.0,"万".
    point = re.search(_WRITTEN_POINT, code)
    divisor = 10 ** len(point[1]) if point else 1
    code = re.sub(_WRITTEN_POINT, r".\1", re.sub(r";[^;]*@[^;]*$", "", code))
    numeric = re.sub(rf"{_LITERAL}|[^-+() %;#0,.]", _understood, code)
    try:
        format_number(1, numeric)
    except BadValue:
        return general
    return general if "/" in bare else lambda value: _signed(value / divisor, numeric)


def hides_numbers(code: str) -> bool:
    """The format ;;; is how people hide a cell."""
    sections = _sections(code)
    return bool(code) and all(_is_literal(each) and not _words(each) for each in sections[:3])


def hides_text(code: str) -> bool:
    sections = _sections(code)
    return len(sections) == 4 and "@" not in sections[3]


def _sections(code: str) -> list[str]:
    return re.findall(rf"(?:^|;)((?:{_LITERAL}|[^;])*)", f" {code}")


def _is_literal(section: str) -> bool:
    """Whether it shows the same whatever the number, as "x" does for one that is kept back."""
    is_only_colour = bool(re.fullmatch(r"\s*(?:\[[^\]]*\])+", section))
    return not is_only_colour and not re.search(r"(?i)[0#?@ymdhsg]", re.sub(_LITERAL, "", section))


def _words(section: str) -> str:
    return re.sub(_LITERAL, _literal, section).strip()


def _masked(sections: list[str], from_1904: bool) -> Callable[[float], str]:
    def shown(value: float) -> str:
        at = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
        if _is_literal(sections[at]):
            return _words(sections[at])
        return formatter(";".join([sections[at], *sections[1:]]), from_1904)(value)

    return shown


def _signed(value: float, code: str) -> str:
    """A loss that only its colour tells from a gain gets a minus."""
    text = format_number(value, code)
    if " " in text:
        text = " ".join(text.split())
    unmarked = value < 0 and re.search("[1-9]", text) and set(text) <= {" ", *format_number(-value, code)}
    return f"-{text}" if unmarked and not text.startswith("-") else text


def _conditional(code: str, from_1904: bool) -> Callable[[float], str]:
    """The first section whose condition holds. A negative number that meets none keeps its plain value."""
    sections = [
        (re.search(_CONDITION, section), formatter(re.sub(_CONDITION, "", section), from_1904))
        for section in re.findall(rf"(?:{_LITERAL}|[^;])+", code)
    ]

    def shown(value: float) -> str:
        for condition, form in sections:
            if condition is None:
                return general(value) if value < 0 else form(value)
            if _COMPARISONS[condition[1]](value, float(condition[2])):
                text = form(abs(value))
                return f"-{text}" if value < 0 and not text.startswith(("-", "(")) else text
        return general(value)

    return shown


def _literal(token: re.Match[str]) -> str:
    text = token[0]
    if text.startswith("[$"):
        return text[2:-1].partition("-")[0]
    return "" if text[0] in "[*_" else text[1:].removesuffix('"')


def _understood(token: re.Match[str]) -> str:
    """Colours and padding change no digit, and a bare letter is a literal."""
    text = token[0]
    if text.startswith(('"', "\\", "[$")):
        return text
    if text[0] in "[*_":
        return ""
    return "#" if text == "?" else f"\\{text}"


def _moment(tokens: list[str], from_1904: bool, serial: float) -> str:
    if not 0 <= serial < 2_957_000:
        return general(serial)
    # The 1900 system counts a 29 February that never was.
    day_zero = datetime(1899, 12, 31 if serial < 60 else 30)
    start = datetime(1904, 1, 1) if from_1904 else day_zero
    places = next((min(len(token) - 1, 3) for token in tokens if token.startswith(".0")), 0)
    seconds, fraction = divmod(round(serial * 86400 * 10**places), 10**places)
    moment, kinds = start + timedelta(seconds=seconds), [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in kinds else moment.hour
    numbers = {"d": moment.day, "h": hour, "s": moment.second, "m": moment.month}
    elapsed = {"[h": seconds // 3600, "[m": seconds // 60, "[s": seconds}
    names = {"mmm": "%b", "mmmm": "%B", "mmmmm": "%b", "ddd": "%a", "dddd": "%A", "am/pm": "%p", "yy": "%y"}
    shown = []
    for index, (token, kind) in enumerate(zip(tokens, kinds, strict=True)):
        if kind in names or kind[0] == "y":
            shown.append(moment.strftime(names.get(kind, "%Y")))
        elif kind[0] in numbers:
            value = moment.minute if kind[0] == "m" and _means_minutes(kinds, index) else numbers[kind[0]]
            shown.append(str(value).zfill(len(kind)))
        elif re.fullmatch(r"\[[hms]+\]", kind):
            shown.append(str(elapsed[kind[:2]]))
        elif kind.startswith(".0"):
            shown.append(f".{fraction:0{places}}")
        elif not kind.startswith(("[", "_", "*")):
            shown.append(token.strip('"').removeprefix("\\"))
    return "".join(shown).strip()


def _means_minutes(kinds: list[str], index: int) -> bool:
    bare = (kind.strip("[]") for kind in kinds)
    units = [kind[0] if re.fullmatch(r"[ymdhs]+", kind) else "" for kind in bare]
    return "".join(units[:index]).endswith("h") or "".join(units[index + 1 :]).startswith("s")
