"""Row labels that say by themselves which row they are."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from deckwright.text.markdown.tables.columns import Column
from deckwright.text.markdown.tables.headings import TIER_MARK
from deckwright.text.markdown.tables.kinds import is_amount, is_label, is_period, shape_of, years_in
from deckwright.text.markdown.tables.reach import by_runs, onwards
from deckwright.text.numbers.cells import number_in

_MOST_LABEL_COLUMNS = 3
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


def move_period_down(columns: list[Column], settings: list[Setting]) -> None:
    """A period in the corner or over all the values is the first group's alone, if later groups name others."""
    if not settings or settings[0].is_group:
        return
    groups = [label for label, setting in zip(columns[0][1:], settings, strict=True) if setting.is_group]
    corner, *headings = (column[0].split(TIER_MARK) for column in columns)
    common = [tier for tier in headings[0] if all(tier in each for each in headings)] if headings else []
    if period := next((tier for tier in (*corner, *common) if is_one_of_periods(tier, groups)), None):
        for column, tiers in zip(columns, [corner, *headings], strict=True):
            column[:1] = TIER_MARK.join(tier for tier in tiers if tier != period), ""
        columns[0][1] = period
        settings.insert(0, Setting(is_group=True, follows_gap=False, indent=0))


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
    if _ends_in_total(columns[-1], rows):
        stops.add(len(rows) - 1)
    return onwards(labels, stops)


def _ends_in_total(column: Column, rows: list[int]) -> bool:
    """Whether the last row sums all the others, or their subtotals, and so belongs to no group."""
    *others, last = (number.value if (number := number_in(column[row])) else 0 for row in rows)
    return bool(last) and any(math.isclose(last * times, sum(others), rel_tol=0.01) for times in (1, 2))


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
    paths = _paths(labels, settings)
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
        groups[shared[-1] + 1 :] = [""] * (len(groups) - shared[-1] - 1)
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


def _paths(labels: Sequence[str], settings: Sequence[Setting]) -> list[tuple[str, ...]]:
    """For each row, the groups that it is in, from the outermost."""
    paths: list[tuple[str, ...]] = []
    stack: list[_Open] = []
    for row, (label, setting) in enumerate(zip(labels, settings, strict=True)):
        after = settings[row + 1] if row + 1 < len(settings) else setting
        opens = row > 0 and settings[row - 1].is_group
        while stack and not opens and _ends(stack[-1], setting, label):
            stack.pop()
        if setting.is_group and not opens:
            # Of groups that are set alike, a run of labels replaces as many as it is long.
            for _ in takewhile(lambda each: each.is_group, settings[row : row + len(stack)]):
                if _is_sibling(stack[-1], setting):
                    stack.pop()
        paths.append(tuple(each.label for each in stack))
        sets_in = after.indent > setting.indent
        if 0 < len(label) <= _LONGEST_GROUP and (setting.is_group or sets_in):
            stack.append(_Open(label, setting.indent, setting.is_group, sets_in))
    return paths


def _is_sibling(group: _Open, setting: Setting) -> bool:
    return group.is_group and not group.sets_in and group.indent >= setting.indent


def _ends(group: _Open, setting: Setting, label: str) -> bool:
    if not label or not group.sets_in:
        return setting.follows_gap and not setting.is_group and bool(label)
    # A group's total is often set as far out as its label.
    is_total = group.is_group and not setting.is_group and not setting.follows_gap
    return setting.indent < group.indent or (setting.indent == group.indent and not is_total)
