"""Mermaid's pies and Gantt charts, as the tables that our own exhibits are drawn from."""

import re
from datetime import date, datetime, timedelta

from deckwright.text.diagrams.mermaid import body_of, kind_of, words
from deckwright.text.fonts.scripts import has_cjk

_SLICE = re.compile(r"""["'](.*)["']\s*:\s*(\d+(?:\.\d+)?)""")
_SETTING = re.compile(
    r"(title|dateFormat|axisFormat|tickInterval|todayMarker|excludes|inclusiveEndDates|topAxis|weekday|click)"
    r"(?:\s+(.*))?"
)
_LENGTH = re.compile(r"(\d{1,4})([dw])")
_DAY = timedelta(days=1)
#: Each tag in English and in Chinese. A task shows the first that it has.
_STATUSES = {"done": ("Done", "已完成"), "crit": ("Critical", "关键"), "active": ("Active", "进行中")}
_HEADERS = (("Workstream", "Task", "Start", "End", "Status"), ("工作流", "任务", "开始", "结束", "状态"))


def rows_of(text: str) -> list[list[str]]:
    """With a header. None for other text, and for a chart that cannot be read in full."""
    try:
        return {"pie": _slices, "gantt": _tasks}[kind_of(text)](body_of(text))
    except (LookupError, ValueError, OverflowError, re.error):
        return []


def title_of(text: str) -> str:
    return words(_settings(body_of(text)).get("title", ""))


def _settings(lines: list[str]) -> dict[str, str]:
    return {found[1]: found[2] or "" for found in map(_SETTING.fullmatch, lines) if found}


def _slices(lines: list[str]) -> list[list[str]]:
    found = [_SLICE.fullmatch(line) for line in lines if not _SETTING.fullmatch(line) and line != "showData"]
    rows = [[words(each[1]), each[2]] for each in found if each]
    header = ["", words(_settings(lines).get("title", "")) or "Share"]
    return [header, *rows] if rows and all(found) else []


def _tasks(lines: list[str]) -> list[list[str]]:
    """A column that no task fills is left out."""
    calendar, is_chinese = _Calendar(_settings(lines)), has_cjk("".join(lines))
    rows, section = [], ""
    for line in (line for line in lines if not _SETTING.fullmatch(line)):
        if line.startswith("section "):
            section = words(line.removeprefix("section "))
            continue
        name, _, terms = line.partition(":")
        fields = [each.strip() for each in terms.split(",")]
        tags = [each for each in fields if each in (*_STATUSES, "milestone")]
        first, last = calendar.add([each for each in fields if each not in tags])
        status = next((said[is_chinese] for tag, said in _STATUSES.items() if tag in tags), "")
        rows.append([section, words(name), str(first), "" if "milestone" in tags else str(last), status])
    columns = [column for column in zip(_HEADERS[is_chinese], *rows, strict=True) if any(column[1:])]
    return [list(row) for row in zip(*columns, strict=True)]


class _Calendar:
    """Works out the days of tasks that start after others, or that last so long."""

    def __init__(self, settings: dict[str, str]) -> None:
        written = settings.get("dateFormat") or "YYYY-MM-DD"
        self._format = written.replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d")
        self._skips_weekends = {"": False, "weekends": True}[settings.get("excludes", "")]
        self._includes_end = "inclusiveEndDates" in settings
        #: Each task's first day and the day on which the next may start, by its id. The latest has no id.
        self._spans: dict[str, tuple[date, date]] = {}

    def add(self, fields: list[str]) -> tuple[date, date]:
        """The first and last day of a task, from its id, start and end, of which the earlier may be missing."""
        name, start, end = ["", "", *fields][-3:]
        if not start or start.startswith("after "):
            first = max(self._spans[other][1] for other in start.split()[1:] or [""])
        else:
            first = self._date(start)
        if length := _LENGTH.fullmatch(end):
            after = self._after(first, int(length[1]) * (7 if length[2] == "w" else 1))
            last = after - _DAY
        elif end.startswith("until "):
            after = min(self._spans[other][0] for other in end.split()[1:])
            last = after - _DAY
        else:
            last = self._date(end)
            after = last + _DAY * self._includes_end
        self._spans[name] = self._spans[""] = first, after
        return first, max(last, first)

    def _date(self, written: str) -> date:
        if "%Y" not in self._format or "%d" not in self._format:
            raise ValueError(self._format)
        return datetime.strptime(written, self._format).date()

    def _after(self, day: date, count: int) -> date:
        while count:
            count -= not (self._skips_weekends and day.weekday() > 4)
            day += _DAY
        return day
