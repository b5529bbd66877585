"""Times as stretches of one line of days, so that they can be drawn to scale."""

import re
from datetime import date
from typing import Literal, NamedTuple

from deckwright.text.numbers.dates import dates_in
from deckwright.text.tabular.periods import Period, period_of

Unit = Literal["day", "week", "month", "quarter", "half", "year"]
#: On the calendar; in a year that is not named, as "March"; counted from a plan's start, as "month 3"; or 18:02.
Reckoning = Literal["dated", "yearless", "counted", "clock"]
MINUTES_IN_A_DAY = 1440
#: A counted year has 52 weeks, so that week 13 and month 3 end together.
DAYS: dict[Unit, float] = {"day": 1, "week": 7, "month": 91 / 3, "quarter": 91, "half": 182, "year": 364}
MONTHS: dict[Unit, int] = {"month": 1, "quarter": 3, "half": 6, "year": 12}
#: Stands for a year that is not named. It has a 29 February.
SOME_YEAR = 2000
_DAYS_IN_400_YEARS = 146_097
_UNIT_WORDS: dict[Unit, str] = {
    "day": "d|days?|tage?|jours?|d[ií]as?|天|日目|يوم|اليوم",
    "week": "w|wks?|weeks?|k?w|wochen?|semaines?|semanas?|周|週目?|주차?|أسبوع|الأسبوع",
    "month": "m|mos?|months?|monate?|mois|m[eê]s(?:es)?|个?月|[かヶ]月目?|개월|شهر|الشهر",
    "quarter": "q|t|quarters?|quartale?|trimestres?|个?季度?|四半期|분기|الربع",
    "half": "h",
    "year": "y|yrs?|years?|jahre?|ans?|années?|años?|年目?|السنة",
}
_COUNT = re.compile(r"(?P<before>[^\W\d]*\.? ?)(?P<number>\d{1,3})(?:st|nd|rd|th)?(?P<after> ?[^\W\d]*)")
_NUMERAL = re.compile("(?<=第)[一二三四五六七八九十]|^[一二三四](?=季)")
_EARLY_YEAR = re.compile(
    r"(?:c\.? ?|约|AD |公元(?P<ago>前)?)?(?P<year>\d{1,4})(?:s|年代?| ?(?:AD|CE)| ?(?P<bc>BCE?))?"
)
_RANGE_MARK = re.compile(r" ?(?:->|[-–—~～→至到]| to ) ?")


class Span(NamedTuple):
    """All of the time that a label names. `end` is where the next such time starts."""

    start: float
    end: float
    unit: Unit
    reckoning: Reckoning
    #: How a counted time is spelt, with {} for its number.
    spelling: str = ""


def day_number(year: int, month: int = 1, day: int = 1) -> int:
    """Of any year, and of a month past December too. The calendar repeats every 400 years."""
    year, month = year + (month - 1) // 12, (month - 1) % 12 + 1
    cycles, rest = divmod(year - SOME_YEAR, 400)
    return date(SOME_YEAR + rest, month, 1).toordinal() + day - 1 + cycles * _DAYS_IN_400_YEARS


def span_of(label: str, day_first: bool = False) -> Span | None:
    label = _NUMERAL.sub(lambda each: str("一二三四五六七八九十".index(each[0]) + 1), " ".join(label.split()))
    if clock := re.fullmatch(r"([01]?\d|2[0-3])[:：]([0-5]\d)", label):
        minute = int(clock[1]) * 60 + int(clock[2])
        return Span(minute / MINUTES_IN_A_DAY, (minute + 1) / MINUTES_IN_A_DAY, "day", "clock")
    # In Chinese, "3月" is March, and "第3月" the third month.
    if not re.fullmatch(r"\d+ ?月", label) and (counted := _counted(label)):
        return counted
    if period := period_of(label, day_first):
        return _of_period(label, period)
    if (early := _EARLY_YEAR.fullmatch(label)) and (len(label) > 3 or len(early["year"]) == 3):
        year = 1 - int(early["year"]) if early["bc"] or early["ago"] else int(early["year"])
        return Span(day_number(year), day_number(year + 1), "year", "dated")
    return None


def _counted(label: str) -> Span | None:
    if not (found := _COUNT.fullmatch(label)):
        return None
    word = (found["before"] + found["after"]).strip(" .第")
    unit = unit_named(word)
    if not unit or (word == "年" and "第" not in label):
        return None
    number, spelling = int(found["number"]), f"{found['before']}{{}}{found['after']}"
    spelling = re.sub(r"(?i)^(day|week|month|quarter|year)s", r"\1", spelling[0].upper() + spelling[1:])
    return Span((number - 1) * DAYS[unit], number * DAYS[unit], unit, "counted", spelling)


def unit_named(word: str) -> Unit | None:
    return next(
        (unit for unit, words in _UNIT_WORDS.items() if re.fullmatch(words, word, re.IGNORECASE)), None
    )


def _of_period(label: str, period: Period) -> Span | None:
    year, month, day, minute = period
    if minute or not (year or month) or re.search(r"(?i)\b(w|week |day |month |year )\d", label):
        return None
    reckoning: Reckoning = "dated" if year else "yearless"
    year = year or SOME_YEAR
    if day:
        start = day_number(year, month, day)
        return Span(start, start + 1, "day", reckoning) if start < day_number(year, month + 1) else None
    unit: Unit = "month" if month else "year"
    if month and not any(dates_in(label)):
        unit = "half" if re.search(r"H[12]|半[年期]", label) else unit
        unit = "quarter" if re.search(r"[QT][1-4]|[1-4]Q|季|四半期|분기", label) else unit
    after = (month or 12) + 1
    return Span(day_number(year, after - MONTHS[unit]), day_number(year, after), unit, reckoning)


def range_of(label: str, day_first: bool = False) -> tuple[Span, Span] | None:
    """The ends of "Q1–Q3", "months 4-9" or "Jan–Mar 2027", each of which may lean on the other's words."""
    for mark in _RANGE_MARK.finditer(label):
        left, right = label[: mark.start()], label[mark.end() :]
        opening, closing = (
            re.sub(r"\d+\D*$", "", left),
            re.sub(r"^[^\W\d]* ?\d{1,3}(?!\d)|^[^\W\d]+", "", right),
        )
        rights = (opening + right, right) if re.match(r"\d{1,2}(?!\d)", right) else (right, opening + right)
        for last in filter(None, (span_of(each, day_first) for each in rights)):
            for first in filter(None, (span_of(each, day_first) for each in (left, left + closing))):
                if first.reckoning == last.reckoning:
                    return first, last
    return None


def after(start: Span, length: str) -> Span | None:
    """Where a length such as "6 weeks" or "3个月" runs to from the start; None for what is no length."""
    found = re.fullmatch(r"\+?([1-9]\d{0,2}) ?([^\W\d]+)", length)
    unit = unit_named(found[2]) if found and found[2] not in ("月", "Q", "H") else None
    if not (found and unit):
        return None
    end = start.start + int(found[1]) * DAYS[unit]
    if start.reckoning != "counted" and unit in MONTHS:
        first = date.fromordinal(max(round(start.start), 1))
        end = day_number(first.year, first.month + int(found[1]) * MONTHS[unit], first.day)
    return start._replace(start=end - 1, end=end)


def is_day_first(labels: list[str]) -> bool:
    """Dates such as 3/4/2025 are read in the one order that suits them all."""
    return any(re.match(r"(1[3-9]|[23]\d)[-/.]\d\d?[-/.]|\d\d?\.\d\d?\.", label) for label in labels)
