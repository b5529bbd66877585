"""Which row or column of a table a page is about. Marking the wrong one is worse than marking none."""

import re
from collections.abc import Sequence
from itertools import pairwise

from deckwright.text.markdown.plain import plain
from deckwright.text.numbers.dates import MONTH, YEAR, month_of

UNIT_IN_HEADER = re.compile(r"[(（]([^()（）]+)[)）]\s*$")
_GREW = re.compile(r"\b(grew|grown|grows|growing)\b")
_PART_OF_A_YEAR = re.compile(
    rf"(?<![a-z])(?:[qh](?P<digit>[1-4])|(?P<month>{MONTH.lower()})(?![a-z]))"
    r"|(?P<numeral>[一二三四])季|(?P<count>\d+) ?月"
)
_YEAR = re.compile(rf"{YEAR}|(?<=fy)\d\d")
#: A shorter name is too often an everyday word as well: "IT", "May", "Other".
_SHORTEST_IN_ANY_CASE = 6


def speaks_of(title: str, name: str) -> bool:
    """Whether the title has the name, less its unit, as words of its own."""
    name = UNIT_IN_HEADER.sub("", name).strip()
    flags = re.IGNORECASE if len(name) >= _SHORTEST_IN_ANY_CASE else re.NOFLAG
    pattern = rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])"
    return len(name) > 1 and bool(re.search(pattern, _GREW.sub("growth", title), flags))


def named_row(title: str, names: Sequence[str]) -> str:
    """The one row that the title speaks of, if there is one."""
    named = [
        name for name in names if speaks_of(title, name) and (not name[0].isdigit() or _YEAR.match(name))
    ]
    return named[0] if len(named) == 1 and named[0] == " ".join(plain(named[0]).split()) else ""


def latest_record(title: str, periods: Sequence[str], values: Sequence[float]) -> str:
    """The last period, if it is the newest, its value is the highest or lowest, and the title names no time."""
    in_order = all(earlier < later for earlier, later in pairwise(map(_time_of, periods)))
    is_record = values[-1] in (min(values), max(values))
    return periods[-1] if in_order and is_record and _time_of(title) == (0, 0) else ""


def _time_of(text: str) -> tuple[int, int]:
    year, part = _YEAR.search(text.lower()), _PART_OF_A_YEAR.search(text.lower())
    if not part:
        within = 0
    elif part["month"]:
        within = month_of(part["month"])
    elif part["numeral"]:
        within = "一二三四".index(part["numeral"]) + 1
    else:
        within = int(part["digit"] or part["count"])
    return int(year[0]) if year else 0, within
