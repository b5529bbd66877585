"""A column of dates as the hours, days, months or years that its rows fall in."""

import calendar
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from deckwright.text.tabular.columns import is_blank
from deckwright.text.tabular.periods import PART_MARK, Period, periods_of

_TIME_OF_DAY = re.compile(
    r"[ T](\d\d?):(\d\d)[\d:.,]*(?: ?([AP])M)?(?: ?(?:Z|UTC|[-+]\d\d:?\d\d))?$", re.MULTILINE
)
_EITHER_WAY = re.compile(r"(0?[1-9]|1[0-2])[-/](0?[1-9]|1[0-2])[-/]\d{4}")
_SHORT_YEAR = re.compile(r"^(\d\d?[/.]\d\d?[/.])(?=[0-4]\d$)")
HOUR, DAY, MONTH, YEAR = range(4)
#: Rows that span no more days than these are counted by the hour, the day and the month.
_SPANS = (1, 62, 1500)
_MINUTES_LACKING = 5


class Timing(NamedTuple):
    #: Each row's period, or nothing.
    labels: list[str]
    in_order: list[str]
    #: None where the column's own periods are kept.
    step: int | None
    first: str
    last: str


def is_timed(sample: Sequence[str]) -> bool:
    days = [day for day in _days(sample) if not is_blank(day)]
    return 2 * len(days) > len(sample) and bool(periods_of(days))


def timing_of(cells: Sequence[str], grouped: bool = True) -> Timing | None:
    """Dates are grouped in hours, days, months or years, unless `grouped` is false."""
    days = _days(cells)
    written = [day for day in dict.fromkeys(days) if not is_blank(day)]
    periods = periods_of(written)
    if not periods:
        return None
    if not all(period.year and period.day for period in periods):
        return _as_written(days, dict(zip(written, periods, strict=True)))
    if all(map(_EITHER_WAY.fullmatch, written)):
        return None
    try:
        dates = {day: date(*period[:3]) for day, period in zip(written, periods, strict=True)}
    except ValueError:
        return None
    first, last = min(dates, key=dates.__getitem__), max(dates, key=dates.__getitem__)
    step = sum((dates[last] - dates[first]).days >= span for span in _SPANS)
    if not grouped:
        length = 10 if any(each.day > 1 for each in dates.values()) else 7
        length = 4 if all((each.month, each.day) == (1, 1) for each in dates.values()) else length
        exact = {day: when.isoformat()[:length] for day, when in dates.items()}
        return Timing([exact.get(day, "") for day in days], sorted(set(exact.values())), None, first, last)
    if step == HOUR:
        hours = _hours(cells)
        return Timing(hours, sorted(set(hours) - {""}), HOUR, first, last)
    names = _names(dates, step)
    return Timing([names.get(day, "") for day in days], sorted(set(names.values())), step, first, last)


def _days(cells: Sequence[str]) -> list[str]:
    text = "\n".join(cells)
    days = _TIME_OF_DAY.sub("", text).split("\n") if ":" in text else list(cells)
    if not any(map(_SHORT_YEAR.match, days[:50])):
        return days
    whole = {day: _SHORT_YEAR.sub(r"\g<1>20", day) for day in set(days)}
    return [whole[day] for day in days]


def _hours(cells: Sequence[str]) -> list[str]:
    """A log starts and stops at any minute, so its first and last hours may be parts."""
    minutes = [_minute(time) if (time := _TIME_OF_DAY.search(cell)) else None for cell in cells]
    known = [minute for minute in minutes if minute is not None] or [0]
    ends = ((min(known), min(known) % 60), (max(known), 59 - max(known) % 60))
    partial = {minute // 60 for minute, lack in ends if lack >= _MINUTES_LACKING}
    return [
        "" if each is None else f"{each // 60:02}:00{PART_MARK * (each // 60 in partial)}" for each in minutes
    ]


def _minute(time: re.Match[str]) -> int:
    hour = int(time[1]) % 12 + 12 * (time[3] == "P") if time[3] else int(time[1])
    return hour * 60 + int(time[2])


def _names(dates: dict[str, date], step: int) -> dict[str, str]:
    length = {DAY: 10, MONTH: 7, YEAR: 4}[step]
    names = {day: when.isoformat()[:length] for day, when in dates.items()}
    ordered = sorted(set(dates.values()))
    first, last = ordered[0], ordered[-1]
    # Weekends, and rows that come once a week or a month, leave gaps that are no sign of a missing part.
    gaps = sorted((later - earlier).days for earlier, later in pairwise(ordered))
    gap = gaps[len(gaps) * 49 // 50]
    month = last.month if step == MONTH else 12
    start = first.replace(month=first.month if step == MONTH else 1, day=1)
    end = date(last.year, month, calendar.monthrange(last.year, month)[1])
    ends = ((first, first - start), (last, end - last))
    partial = {when.isoformat()[:length] for when, lack in ends if step != DAY and lack.days >= gap}
    return {day: name + PART_MARK * (name in partial) for day, name in names.items()}


def _as_written(days: list[str], periods: dict[str, Period]) -> Timing:
    """Where every period has as many rows as the next, an end that has fewer is a part."""
    ordered = (
        sorted(periods, key=periods.__getitem__)
        if all(each.year for each in periods.values())
        else [*periods]
    )
    counts = Counter(days)
    inner = {counts[day] for day in ordered[1:-1]}
    usual = inner.pop() if len(inner) == 1 and len(ordered) > 3 else 0
    names = {day: day + PART_MARK * (counts[day] < usual) for day in ordered}
    return Timing([names.get(day, "") for day in days], [*names.values()], None, ordered[0], ordered[-1])
