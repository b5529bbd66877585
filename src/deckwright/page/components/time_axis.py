"""A stretch of time divided into periods whose names fit their width."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import paragraph, unwrapped_width
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Text
from deckwright.scene.text import Paragraph
from deckwright.text.tabular.spans import DAYS, MINUTES_IN_A_DAY, MONTHS, Span, Unit, day_number

#: More periods than this make a comb.
_MOST_PERIODS = 20
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_YEAR = 365.2425


class Tick(NamedTuple):
    start: float
    end: float
    name: str
    #: The larger period that it lies in, such as its year, or the word for what is counted.
    within: str = ""


class TimeAxis(NamedTuple):
    ticks: list[Tick]
    width: float

    def at(self, day: float) -> float:
        """How far along it the day lies."""
        return self.width * (day - self.ticks[0].start) / (self.ticks[-1].end - self.ticks[0].start)

    def cell(self, tick: Tick, row: Box) -> Box:
        return row._replace(x=row.x + self.at(tick.start), width=self.at(tick.end) - self.at(tick.start))

    @property
    def larger(self) -> list[Tick]:
        """The periods that the ticks lie in."""
        periods: list[Tick] = []
        for tick in filter(lambda tick: tick.within, self.ticks):
            if periods and periods[-1].name == tick.within:
                periods[-1] = periods[-1]._replace(end=tick.end)
            else:
                periods.append(Tick(tick.start, tick.end, tick.within))
        return periods


def tick_words(pen: Pen, name: str, align: str = "center", bold: bool = False) -> list[Paragraph]:
    return [paragraph(pen, name, pen.run(pen.size("caption"), "text" if bold else "muted", bold=bold), align)]


def tick_text(pen: Pen, words: list[Paragraph], box: Box) -> Text:
    text = pen.text(words, box, "middle")
    text.is_computed = True
    return text


def time_axis(pen: Pen, spans: Sequence[Span], width: float, most: int = 26) -> TimeAxis:
    """In the unit that most of the times are written in, or the first larger one that there is room for."""
    start, end = min(span.start for span in spans), max(span.end for span in spans)
    unit = Counter(span.unit for span in spans).most_common(1)[0][0]
    usual = next(span for span in spans if span.unit == unit)
    language, shown_as = pen.style.document.setting.language, pen.style.document.setting.shown_as
    if "1" in (first := shown_as.get(usual.spelling.format(1), "")) and "{" not in first:
        usual = usual._replace(spelling=first.replace("1", "{}", 1))
    choices = (
        _counted(start, end, usual) if usual.reckoning == "counted" else _dated(start, end, usual, language)
    )
    if usual.reckoning == "clock":
        choices = _by_the_clock(start, end)
    axis = TimeAxis([Tick(start, end, "")], width)
    for ticks in choices:
        axis = TimeAxis(ticks, width)
        widest = max(unwrapped_width(tick_words(pen, tick.name)) for tick in ticks)
        if widest * 1.15 + pen.px(6) <= width / len(ticks) and len(ticks) <= most:
            break
    return axis


def _by_the_clock(start: float, end: float) -> Iterator[list[Tick]]:
    first, last = round(start * MINUTES_IN_A_DAY), round(end * MINUTES_IN_A_DAY)
    for step in (5, 15, 30, 60, 120, 360):
        yield [
            Tick(
                minute / MINUTES_IN_A_DAY,
                (minute + step) / MINUTES_IN_A_DAY,
                f"{minute // 60:02}:{minute % 60:02}",
            )
            for minute in range(first - first % step, last, step)
        ]


def _counted(start: float, end: float, usual: Span) -> Iterator[list[Tick]]:
    length, word = DAYS[usual.unit], usual.spelling.replace("{}", "").strip(" 第个")
    first, last = math.floor(start / length + 1e-6), math.ceil(end / length - 1e-6)
    for step in (1, 2, 3, 4, 6, 10, 30, 100, 1000, 100_000):
        if last - first > step * _MOST_PERIODS * 1.3:
            continue
        ticks = [
            Tick(n * length, (n + step) * length, f"{n + 1}–{n + step}" if step > 1 else f"{n + 1}", word)
            for n in range(first, max(last, first + 1), step)
        ]
        yield [tick._replace(name=usual.spelling.format(tick.name), within="") for tick in ticks]
        yield ticks


def _dated(start: float, end: float, usual: Span, language: str) -> Iterator[list[Tick]]:
    # Only years are drawn before the year 1, where `date` ends.
    units: list[Unit] = list(DAYS)[list(DAYS).index(usual.unit) : -1] if start > 7 else []
    for unit in units:
        if (end - start) / DAYS[unit] <= _MOST_PERIODS and (unit != "half" or usual.unit == "half"):
            yield list(_within_years(start, end, unit, usual.reckoning == "dated", language))
    first, last = (math.floor(day / _YEAR) + 2 for day in (start, end))
    first = next(year for year in range(first, first - 4, -1) if day_number(year) <= start)
    for step in (step for step in _STEPS if last - first <= step * _MOST_PERIODS):
        years = (year for year in range(first - first % step, last, step) if day_number(year) < end)
        yield [Tick(day_number(year), day_number(year + step), str(year).replace("-", "−")) for year in years]


def _within_years(start: float, end: float, unit: Unit, has_year: bool, language: str) -> Iterator[Tick]:
    first = date.fromordinal(int(start))
    if unit in MONTHS:
        first = date(first.year, first.month - (first.month - 1) % MONTHS[unit], 1)
    day = first.toordinal() - (first.weekday() if unit == "week" and has_year else 0)
    while day < end:
        today = date.fromordinal(day)
        year, month = str(today.year) if has_year else "", _month_name(today.month, language)
        if unit in MONTHS:
            count = (today.month - 1) // MONTHS[unit] + 1
            name = month if unit == "month" else f"{unit[0].upper()}{count}"
            tick = Tick(day, day_number(today.year, today.month + MONTHS[unit]), name, year)
        else:
            tick = Tick(day, day + DAYS[unit], str(today.day), month)
        yield tick
        day = int(tick.end)


def _month_name(month: int, language: str) -> str:
    from babel import localedata
    from babel.dates import get_month_names

    code = language.partition("-")[0].lower()
    return str(
        get_month_names("abbreviated", "stand-alone", code if localedata.exists(code) else "en")[month]
    )
