"""Reading a number as people write it in a table. What could mean two things is refused."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.text.numbers.spelling import CURRENCY, MINUSES, ordinary

#: A spreadsheet keeps 15 significant digits.
_MOST_DIGITS = 15
_MINUS = re.compile(f"[{MINUSES}]")
# Listed, because letters after digits are as often a name or a date: 5G, 2025E, 3月.
_UNITS = (
    r"[%‰x×倍人个件次天吨家台]|[万亿千]?(?:美?元|人)|万亿|[万亿千]|[kKmMBT]|[bmt]n|pp|pts?|bps?"
    r"|[mμn]?s|min|h|[kKMGT]i?B|[kMGT]?Wh?|[kMG]?Hz|[km]?g|[kcm]m|°[CF]?"
)
_NUMBER = (
    rf"(?P<sign>[-+])? ?(?P<prefix>(?:{CURRENCY}) ?)?(?P<late_sign>[-+])?"
    r"(?P<whole>(?!0)\d{1,3}(?P<group>[, '])\d{3}(?:(?P=group)\d{3})*|0|(?!0)\d+|(?=\.\d))"
    rf"(?:\.(?P<fraction>\d+))?(?P<exponent>[eE][-+]?\d{{1,2}})?(?P<suffix> ?(?:{_UNITS}|{CURRENCY}))?"
    # Ledgers put the sign last.
    r"(?P<last_sign>-)?"
)


class Number(NamedTuple):
    #: As a spreadsheet holds it: 12% is 0.12. Other suffixes do not scale it: 4.2M is 4.2.
    value: float
    decimals: int = 0
    prefix: str = ""
    suffix: str = ""
    grouped: bool = False
    bracketed: bool = False
    plus: bool = False

    @property
    def percent(self) -> bool:
        return self.suffix == "%"

    @property
    def unit(self) -> tuple[str, str]:
        return self.prefix.strip(), self.suffix.strip()


def parse_number(cell: str) -> Number | None:
    """The cell's number, or None for a blank. Raises BadValue for anything else."""
    text = _MINUS.sub("-", ordinary(cell)).strip().strip("*")
    if not cell.strip():
        return None
    brackets = re.fullmatch(r"([^\d()]*)\(([^()]*)\)([^\d()]*)", text)
    match = re.fullmatch(_NUMBER, "".join(brackets.groups()) if brackets else text)
    if not match:
        ambiguous = re.fullmatch(r"\D?[\d.,]*\d,[\d.,]+\D?", text)
        raise BadValue(Phrase.of("number.ambiguous" if ambiguous else "number.none", cell=excerpt(cell)))
    signs = "".join(filter(None, match.group("sign", "late_sign", "last_sign"))) + "-" * bool(brackets)
    if len(signs) > 1:
        raise BadValue(Phrase.of("number.two-signs", cell=excerpt(cell)))
    whole = re.sub(r"\D", "", match["whole"])
    written = Decimal(f"{signs}{whole or 0}.{match['fraction'] or ''}{match['exponent'] or ''}")
    if written and abs(written.adjusted()) >= _MOST_DIGITS:
        raise BadValue(Phrase.of("number.too-long", cell=excerpt(cell), most=_MOST_DIGITS))
    suffix = "%" if "%" in (match["suffix"] or "") else match["suffix"] or ""
    return Number(
        float(written / 100 if suffix == "%" else written) + 0.0,
        min(max(0, -int(written.as_tuple().exponent)), _MOST_DIGITS),
        match["prefix"] or "",
        suffix,
        grouped=bool(match["group"]),
        bracketed=bool(brackets),
        plus=signs == "+",
    )


def is_number(cell: str) -> bool:
    try:
        return parse_number(cell) is not None
    except BadValue:
        return False


def shared_unit(numbers: Sequence[Number]) -> tuple[str, str]:
    """The prefix and suffix of a column. Raises BadValue when its cells are not on one scale."""
    # Accountants put the currency on the first row only, and nobody puts a unit on zero.
    prefixes = {number.prefix.strip(): number.prefix for number in numbers if number.prefix}
    suffixes = {number.suffix.strip(): number.suffix for number in numbers if number.value or number.suffix}
    for marks in (prefixes, suffixes):
        if len(marks) > 1:
            units = tuple(mark or Phrase.of("number.no-unit") for mark in marks)
            raise BadValue(Phrase.of("number.mixed-units", units=units))
    return next(iter(prefixes.values()), ""), next(iter(suffixes.values()), "")


def format_of(numbers: Sequence[Number]) -> str:
    """The Excel number format that shows a column as it was written."""
    prefix, suffix = (f'"{mark}"' if mark not in ("", "%") else mark for mark in shared_unit(numbers))
    decimals = max((number.decimals for number in numbers), default=0)
    grouped = any(number.grouped or abs(number.value) >= 10_000 for number in numbers)
    code = f"{prefix}{'#,##0' if grouped else '0'}{'.' + '0' * decimals if decimals else ''}{suffix}"
    plus = "+" if any(number.plus for number in numbers) else ""
    if any(number.bracketed for number in numbers):
        return f"{plus}{code};({code});{code}"
    return f"+{code};-{code};{code}" if plus else code
