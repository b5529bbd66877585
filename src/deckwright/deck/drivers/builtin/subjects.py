"""Which row or column of a table a page is about. Marking the wrong one is worse than marking none."""

import re
from collections.abc import Sequence
from itertools import pairwise

from deckwright.text.markdown.plain import plain
from deckwright.text.numbers.dates import MONTH, YEAR
from deckwright.text.tabular.periods import PART_MARK, Period

UNIT_IN_HEADER = re.compile(r"[(（]([^()（）]+)[)）]\s*$")
#: Stands between the first and the last row, in the title of a page that has a stretch of a table.
RANGE_MARK = " – "
#: Ends a name that is cut short, and is the last row of a table that is.
CUT_MARK = "…"
_GREW = re.compile(r"\b(grew|grown|grows|growing)\b")
_TIME = re.compile(
    rf"(?<![a-z])(?:[qh][1-4]|{MONTH.lower()}(?![a-z]))|[一二三四]季|\d ?月|{YEAR}|fy\d\d",
)
#: A shorter name is too often an everyday word as well: "IT", "May", "Other".
_SHORTEST_IN_ANY_CASE = 6
#: In words. A longer title is a caption, which lists what a table has and singles out nothing.
_LONGEST_POINT = 10


def speaks_of(title: str, name: str) -> bool:
    """Whether the title has the name, less its unit, as words of its own."""
    name = UNIT_IN_HEADER.sub("", name).strip()
    flags = re.IGNORECASE if len(name) >= _SHORTEST_IN_ANY_CASE else re.NOFLAG
    pattern = rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])"
    return len(name) > 1 and bool(re.search(pattern, _GREW.sub("growth", title), flags))


def named_row(title: str, names: Sequence[str]) -> str:
    """The one row that the title speaks of, if there is one."""
    if len(title.split()) > _LONGEST_POINT:
        return ""
    named = [
        name for name in names if speaks_of(title, name) and (not name[0].isdigit() or re.match(YEAR, name))
    ]
    return named[0] if len(named) == 1 and named[0] == " ".join(plain(named[0]).split()) else ""


def latest_record(
    title: str, names: Sequence[str], periods: Sequence[Period], values: Sequence[float | None]
) -> str:
    """The last period, if it is the newest and whole, sets a record, and the title names no time."""
    in_order = all(earlier < later for earlier, later in pairwise(periods))
    known = [value for value in values if value is not None]
    is_record = values[-1] in (min(known), max(known)) and not names[-1].endswith((PART_MARK, "*"))
    return names[-1] if in_order and is_record and not _TIME.search(title.lower()) else ""
