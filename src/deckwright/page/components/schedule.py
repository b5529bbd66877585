"""A table of tasks and their times, as a Gantt chart reads it."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.page.exhibits.rows import Rows
from deckwright.text.markdown.plain import plain
from deckwright.text.numbers.cells import is_number
from deckwright.text.tabular.spans import Span, after, day_number, is_day_first, range_of, span_of

#: Headers that say what their column holds. In another language, its cells and its place do.
_HEADERS = {
    "start": "start.*|from|begin.*|when|timing|period|dates?|开始.*|起始.*|时间",
    "end": "end.*|to|finish.*|until|due.*|duration|length|结束.*|截止.*|工期",
    "owner": "owners?|lead|who|responsible|accountable|负责.*|责任.*",
    "lane": "work ?streams?|streams?|lanes?|tracks?|sections?|groups?|areas?|工作[流线组]|条线|板块",
    "name": "tasks?|activit.*|actions?|steps?|items?|names?|what|任务|事项|活动",
    "kind": "phases?|stages?|status|types?|kinds?|category|key|阶段|状态|类型|类别",
}
_MILESTONE = re.compile(r"(?i)(key )?milestones?|里程碑")
_BLANK = re.compile(r"[-–—]?")


class Task(NamedTuple):
    lane: str
    name: str
    owner: str
    #: Its phase or status, which colours it.
    kind: str
    first: Span
    #: None for a milestone.
    last: Span | None

    @property
    def start(self) -> float:
        return self.first.start

    @property
    def end(self) -> float:
        return (self.last or self.first).end


class Schedule(NamedTuple):
    tasks: list[Task]
    #: What the table calls its columns, by what they hold.
    headers: dict[str, str]

    @property
    def spans(self) -> list[Span]:
        return [span for task in self.tasks for span in (task.first, task.last) if span]

    def day_of(self, milestone: Task) -> float:
        """Where work ends or starts in its period, since it marks that; else in the period's middle."""
        bars = [task for task in self.tasks if task.last]
        if any(abs(bar.end - milestone.end) < 0.1 for bar in bars):
            return milestone.end
        opens = any(abs(bar.start - milestone.start) < 0.1 for bar in bars)
        return milestone.start if opens else (milestone.start + milestone.end) / 2


def read_schedule(rows: Rows) -> Schedule:
    """Raises BadValue with the key of a finding."""
    header, *body = rows
    columns = _columns(header, body)
    records = [{role: row[place] for role, place in columns.items()} for row in body]
    day_first = is_day_first([cell for row in body for cell in row])
    tasks = _in_order(list(_tasks(records, day_first)))
    for task in tasks:
        if task.first.reckoning != tasks[0].first.reckoning or (
            task.last and task.last.reckoning != task.first.reckoning
        ):
            raise BadValue(Phrase.of("component.invalid/mixed-times", task=excerpt(task.name)))
        if task.end <= task.start:
            raise BadValue(Phrase.of("component.invalid/backwards", task=excerpt(task.name)))
    return Schedule(tasks, {role: header[place] for role, place in columns.items()})


def cells_read_in(rows: Rows) -> dict[str, str]:
    """Its header, times and milestone marks, each with what the chart shows for it. Raises BadValue."""
    header, *body = rows
    columns, schedule = _columns(header, body), read_schedule(rows)
    times = (row[columns[role]] for row in body for role in ("start", "end") if role in columns)
    marks = (cell for row in body for cell in row if _MILESTONE.fullmatch(cell))
    names = (schedule.headers.get(role, "") for role in ("lane", "name", "owner"))
    counts = (span.spelling.format(1) for span in schedule.spans if span.reckoning == "counted")
    return dict.fromkeys((*header, *times, *marks), "") | {words: words for words in (*names, *counts)}


def _columns(header: list[str], body: Rows) -> dict[str, int]:
    columns: dict[str, int] = {}
    for place, name in enumerate(header):
        roles = (role for role, words in _HEADERS.items() if re.fullmatch(words, plain(name), re.IGNORECASE))
        if (role := next(roles, None)) and role not in columns:
            columns[role] = place
    rest = [place for place in range(len(header)) if place not in columns.values()]
    timed = [at for at in rest if 2 * sum(bool(span_of(r[at]) or range_of(r[at])) for r in body) >= len(body)]
    columns |= zip((role for role in ("start", "end") if role not in columns), timed, strict=False)
    if "start" not in columns or not body:
        raise BadValue(Phrase.of("component.invalid/gantt-columns"))
    rest = [place for place in rest if place not in columns.values()]
    before = sum(place < columns["start"] for place in rest)
    roles_left = [role for role in ("lane", "name", "owner", "kind") if role not in columns]
    if "lane" in roles_left and before < (1 if "name" in columns else 2):
        roles_left.remove("lane")
    # Amounts are no task, owner or phase.
    worded = [place for place in rest if not all(is_number(row[place]) for row in body)]
    columns |= zip(roles_left, worded, strict=False)
    if unused := [header[place] for place in rest if place not in columns.values()]:
        raise BadValue(Phrase.of("component.invalid/gantt-column", name=excerpt(unused[0])))
    if "name" not in columns:
        if not (stand_in := next((role for role in ("lane", "kind") if role in columns), None)):
            raise BadValue(Phrase.of("component.invalid/gantt-columns"))
        columns["name"] = columns.pop(stand_in)
    return columns


def _tasks(records: list[dict[str, str]], day_first: bool) -> Iterator[Task]:
    lane = ""
    # Whoever writes "month 0" counts the time that has passed, so that "month 3" is a moment.
    zeros = (span_of(record["start"].replace("–", "-").partition("-")[0]) for record in records)
    from_zero = any(span and span.reckoning == "counted" and span.start < 0 for span in zeros)
    for record in records:
        cells = {role: "" if _BLANK.fullmatch(cell) else cell for role, cell in record.items()}
        own, kind = cells.get("lane", ""), cells.get("kind", "")
        first, last = _times(cells, day_first, from_zero)
        if any(_MILESTONE.fullmatch(plain(word)) for word in (own, kind)):
            first, last = (first if _MILESTONE.fullmatch(plain(own)) else last or first), None
        own, kind = ("" if _MILESTONE.fullmatch(plain(word)) else word for word in (own, kind))
        # A blank workstream is the one above; for a milestone, it is the whole plan.
        lane = own or lane
        yield Task(lane if last else own, cells["name"], cells.get("owner", ""), kind, first, last)


def _times(cells: dict[str, str], day_first: bool, from_zero: bool) -> tuple[Span, Span | None]:
    def read(written: str) -> Span:
        if span := span_of(written, day_first):
            return span
        raise BadValue(
            Phrase.of("component.invalid/time", task=excerpt(cells["name"]), time=excerpt(written))
        )

    start, end = plain(cells["start"]), plain(cells.get("end", ""))
    start, end = (start, end) if start else (end, "")
    ends = None if end or span_of(start, day_first) else range_of(start, day_first)
    first = ends[0] if ends else read(start)
    if from_zero:
        first = first._replace(start=first.end)
    if ends or end:
        last = ends[1] if ends else after(first, end) or read(end)
        return first, last._replace(start=max(last.start, 0.0))
    # In a single column of times, a lone period is a task unless the row calls itself a milestone.
    return first, None if "end" in cells or first.unit == "day" or from_zero else first


def _in_order(tasks: list[Task]) -> list[Task]:
    """Months with no year may run past December. The plan opens where that makes it shortest."""
    if any(span.reckoning != "yearless" for task in tasks for span in (task.first, task.last) if span):
        return tasks

    def turned(span: Span, opening: float) -> Span:
        return span if span.end > opening else span._replace(start=_next(span.start), end=_next(span.end))

    def opened(opening: float) -> list[Task]:
        return [
            task._replace(first=turned(task.first, opening), last=task.last and turned(task.last, opening))
            for task in tasks
        ]

    def faults(plan: list[Task]) -> tuple[int, int, float]:
        early = sum(task.start < plan[0].start for task in plan)
        length = max(task.end for task in plan) - min(task.start for task in plan)
        return sum(task.end <= task.start for task in plan), bool(early), length

    return min((opened(task.start) for task in tasks), key=faults)


def _next(day: float) -> int:
    """The same day a year later."""
    same = date.fromordinal(int(day))
    return day_number(same.year + 1, same.month, same.day)
