"""Row labels that say by themselves which row they are."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from deckwright.text.markdown.tables.columns import Column
from deckwright.text.markdown.tables.grid import unwrapped
from deckwright.text.markdown.tables.headings import TIER_MARK
from deckwright.text.markdown.tables.kinds import (
    LINE_BREAK,
    is_amount,
    is_label,
    is_period,
    shape_of,
    states_units,
    years_in,
)
from deckwright.text.markdown.tables.reach import by_runs, onwards
from deckwright.text.numbers.cells import number_in

_MOST_LABEL_COLUMNS = 3
_MOST_PARTS = 100
#: More is a remark on the row above.
_LONGEST_GROUP = 120


class Setting(NamedTuple):
    """How a row of the body is laid out."""

    is_group: bool
    follows_gap: bool
    indent: float


def is_one_of_periods(label: str, groups: Sequence[str]) -> bool:
    """Whether it names a period, and some group names another."""
    years = years_in(label)
    return any(
        (years and years_in(group) and years != years_in(group))
        or (is_period(label) and group != label and shape_of(group) == shape_of(label))
        for group in groups
    )


def move_first_group_down(columns: list[Column], settings: list[Setting]) -> None:
    """What is in the corner or over all the values is the first group's alone, if later groups are named like it."""
    groups = [label for label, setting in zip(columns[0][1:], settings, strict=True) if setting.is_group]
    if not groups:
        return
    corner, *headings = (column[0].split(TIER_MARK) for column in columns)
    common = [tier for tier in headings[0] if all(tier in each for each in headings)] if headings else []
    periods = [tier for tier in (*corner, *common) if is_one_of_periods(tier, groups)]
    firsts = [] if settings[0].is_group else periods
    # "ASSETS" above its rows, and "LIABILITIES" among them.
    is_like_later = any(map(_is_in_capitals, groups)) and not columns[0][1].isupper()
    if (
        is_like_later
        and _is_in_capitals(corner[-1])
        and not any(_is_in_capitals(each[-1]) for each in headings)
    ):
        firsts.append(corner[-1])
    if firsts:
        for column, tiers in zip(columns, [corner, *headings], strict=True):
            column[:1] = TIER_MARK.join(tier for tier in tiers if tier != firsts[0]), ""
        columns[0][1] = firsts[0]
        settings.insert(0, Setting(is_group=True, follows_gap=False, indent=0))


def _is_in_capitals(label: str) -> bool:
    return label.isupper() and not is_period(label) and not states_units(label)


def join_wrapped(columns: list[Column], settings: list[Setting]) -> None:
    """A label that runs on in the next row, which has the figures, is no group's."""
    labels = columns[0]
    for row in reversed([row for row, setting in enumerate(settings[:-1], 1) if setting.is_group]):
        first, rest, after = [*labels[row : row + 3], ""][:3]
        is_open = first[:1].isupper() and not first.endswith((":", ".")) and not is_period(first)
        if is_open and _runs_on(rest) and not _runs_on(after) and not settings[row].follows_gap:
            labels[row + 1] = unwrapped(first + LINE_BREAK + rest)
            settings[row - 1 : row + 1] = [settings[row - 1]._replace(is_group=settings[row].is_group)]
            for column in columns:
                del column[row]


def _runs_on(label: str) -> bool:
    return label[:1].islower() and label.split()[0].islower()


def name_shares(columns: list[Column]) -> None:
    """Surveys put a row of percentages, with no label, under each row of counts."""
    labels, last = columns[0], columns[-1]
    unnamed = (row for row in range(2, len(labels)) if labels[row - 1] and not labels[row])
    rows = [row for row in unnamed if last[row].endswith("%") and last[row - 1][-1:].isdigit()]
    if len(rows) > 1 and not any(is_label(columns[1][row]) for row in rows):
        for row in rows:
            labels[row] = f"{labels[row - 1]} (%)"


def fill_down(columns: list[Column], settings: Sequence[Setting]) -> None:
    """Repeats a label that is written once beside several rows, each of which has its own in the next column."""
    for place in reversed(range(min(len(columns) - 2, _MOST_LABEL_COLUMNS))):
        outer, inner = columns[place : place + 2]
        if "" in outer[1:] and not (place and any(map(is_amount, columns[0][1:]))):
            rows = [row for row, setting in enumerate(settings, 1) if inner[row] and not setting.is_group]
            for row, label in zip(rows, _filled(columns, place, rows, settings), strict=True):
                outer[row] = label


def _filled(columns: list[Column], place: int, rows: list[int], settings: Sequence[Setting]) -> list[str]:
    labels, names = ([column[row] for row in rows] for column in columns[place : place + 2])
    if not any(labels) or not all(map(is_label, filter(None, labels))):
        return labels
    is_named = sum(map(is_label, names)) * 2 > len(names)
    if (is_named or len(set(names)) * 2 <= len(names)) and (spread := by_runs(labels, names)):
        return spread
    if not (is_named and labels[0] and _is_written_once(labels, nested=place > 0)):
        return labels
    stops = {at for at, row in enumerate(rows) if settings[row - 1].follows_gap}
    stops |= {at for at, row in enumerate(rows) if place and columns[place - 1][row]}
    # A last row that sums all the others, or their subtotals too, belongs to no group.
    if any(_is_sum(columns[-1], rows[-1], rows[:-1], times) for times in (1, 2)):
        stops.add(len(rows) - 1)
    return onwards(labels, stops)


def _is_written_once(labels: list[str], nested: bool) -> bool:
    """Or else these are records, some of which lack a value."""
    written = list(filter(None, labels))
    return len(written) * 3 <= len(labels) * 2 and (nested or len(set(written)) == len(written))


def with_groups(columns: list[Column], settings: Sequence[Setting]) -> list[Column]:
    """Where a label stands under several groups, its rows name their group.

    If most labels do, or the groups are periods, the groups get a column of their own, in place of their rows.
    """
    if len(columns) < 2 or not any(setting.is_group or setting.indent for setting in settings):
        return columns
    labels = columns[0][1:]
    paths = _paths(columns, settings)
    rows = [row for row, setting in enumerate(settings) if not setting.is_group]
    homes = Counter(label for label, _ in {(labels[row], paths[row]) for row in rows})
    shared = [row for row in rows if labels[row] and homes[labels[row]] > 1]
    parents = {labels[row] for row in rows} & {name for path in paths for name in path}
    are_periods = bool(shared) and all(path and is_period(path[0]) for path in (paths[row] for row in rows))
    is_usual = len(shared) * 2 > len(rows) or are_periods
    if not is_usual or (parents and any(setting.indent for setting in settings)):
        near = Counter((label, path[-1:]) for label, path in {(labels[row], paths[row]) for row in shared})
        for row in shared:
            # The innermost group is enough, unless that too stands under several.
            path = paths[row] if near[labels[row], paths[row][-1:]] > 1 else paths[row][-1:]
            columns[0][row + 1] = _named([*path, labels[row]])
        return columns
    groups = list(map(_named, paths))
    if not are_periods and all(homes[labels[row]] > 1 for row in rows if row < shared[-1]):
        # What follows the last of several like groups sums them up.
        for row in takewhile(lambda each: not settings[each].is_group, range(shared[-1] + 1, len(groups))):
            groups[row] = ""
    named = {name for row in rows for name in paths[row]}
    kept = [
        0,
        *(row + 1 for row, setting in enumerate(settings) if not (setting.is_group and labels[row] in named)),
    ]
    return [[column[row] for row in kept] for column in (["", *groups], *columns)]


def _named(path: Sequence[str]) -> str:
    return TIER_MARK.join(name.rstrip(":： ") for name in path)


class _Open(NamedTuple):
    label: str
    indent: float
    is_group: bool
    #: Whether its first member is set further in, so that the first row that is not ends it.
    sets_in: bool


def _paths(columns: Sequence[Column], settings: Sequence[Setting]) -> list[tuple[str, ...]]:
    """For each row, the groups that it is in, from the outermost."""
    labels = columns[0][1:]
    paths: list[tuple[str, ...]] = []
    stack: list[_Open] = []
    for row, (label, setting) in enumerate(zip(labels, settings, strict=True)):
        after = settings[row + 1] if row + 1 < len(settings) else setting
        opens = row > 0 and settings[row - 1].is_group
        # What was opened inside a group ends with it.
        ended = [at for at, each in enumerate(stack) if each.sets_in and _ends(each, setting, label)]
        if ended and not opens:
            del stack[ended[0] :]
        while stack and not opens and _ends(stack[-1], setting, label):
            stack.pop()
        if setting.is_group and not opens:
            # Of groups that are set alike, a run of labels replaces as many as it is long.
            for _ in takewhile(lambda each: each.is_group, settings[row : row + len(stack)]):
                if _is_sibling(stack[-1], setting):
                    stack.pop()
        paths.append(tuple(each.label for each in stack))
        sets_in = after.indent > setting.indent
        if 0 < len(label) <= _LONGEST_GROUP and (
            setting.is_group or (sets_in and _is_parent(columns, settings, row))
        ):
            stack.append(_Open(label, setting.indent, setting.is_group, sets_in))
    return paths


def _is_parent(columns: Sequence[Column], settings: Sequence[Setting], row: int) -> bool:
    """Whether the rows set in under one with figures are its parts or its ratios. Under a balance they are not."""
    below = range(row + 1, min(row + _MOST_PARTS, len(settings)))
    inside = takewhile(lambda each: settings[each].indent > settings[row].indent, below)
    parts = [each + 1 for each in inside if settings[each].indent == settings[row + 1].indent]
    if any(_is_sum(column, row + 1, parts) for column in columns[1:]):
        return True
    pairs = [(column[row + 1], column[part]) for column in columns[1:] for part in parts]
    return not years_in(columns[0][row + 1]) and all(_may_be_part(part, whole) for whole, part in pairs)


def _may_be_part(part: str, whole: str) -> bool:
    is_ratio = "%" in part + whole
    return is_ratio or not whole or min(0, _value(whole)) <= _value(part) <= max(0, _value(whole))


def _value(cell: str) -> float:
    return number.value if (number := number_in(cell)) else 0


def _is_sum(column: Column, total: int, rows: Sequence[int], times: int = 1) -> bool:
    whole, *parts = (_value(column[row]) for row in (total, *rows))
    return bool(whole) and math.isclose(whole * times, sum(parts), rel_tol=0.01)


def _is_sibling(group: _Open, setting: Setting) -> bool:
    return group.is_group and not group.sets_in and group.indent >= setting.indent


def _ends(group: _Open, setting: Setting, label: str) -> bool:
    if not label or not group.sets_in:
        return setting.follows_gap and not setting.is_group and bool(label)
    # A group's total is often set as far out as its label.
    is_total = group.is_group and not setting.is_group and not setting.follows_gap
    return setting.indent < group.indent or (setting.indent == group.indent and not is_total)
