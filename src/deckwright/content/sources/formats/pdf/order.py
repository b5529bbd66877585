"""Reading order: the page is cut at its gutters, and what stands beside one is read a side at a time."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckwright.content.sources.formats.pdf.cells import (
    BULLET,
    area_around,
    area_of,
    is_bold,
    is_value,
    middle,
    reads_leftwards,
)
from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan, lines_of
from deckwright.text.fonts.scripts import is_cjk

_DEEPEST = 12
_MOST_EDGES = 14
#: In ems: the least width of a line of running text, and of any column.
_PROSE_WIDTH, _COLUMN_WIDTH = 9, 7
_LEAST_LINES = 3
#: In points.
_LEAST_HEIGHT = 24
#: So many lines of running text are no cell of a table.
_LONG = 7
_ITEM = re.compile(BULLET)


class _Gutter(NamedTuple):
    left: list[PdfSpan]
    right: list[PdfSpan]
    top: float
    bottom: float


def columns_of(spans: list[PdfSpan], rules: Sequence[Area] = ()) -> Iterator[list[Line]]:
    """The lines of each stretch of one column, in the order that they are read."""
    yield from _cut(spans, rules, reads_leftwards(spans), _DEEPEST)


def _cut(spans: list[PdfSpan], rules: Sequence[Area], leftwards: bool, depth: int) -> Iterator[list[Line]]:
    lines = lines_of(spans)
    gutters = _gutters(lines, rules) if depth else ()
    gutter = max(gutters, key=lambda gutter: gutter.bottom - gutter.top, default=None)
    if gutter is None:
        yield from [lines] if lines else []
        return
    first, second = (gutter.right, gutter.left) if leftwards else (gutter.left, gutter.right)
    beside = set(map(id, first + second))
    above = [span for span in spans if id(span) not in beside and area_of(span).top < gutter.top]
    below = [span for span in spans if id(span) not in beside and area_of(span).top >= gutter.top]
    after = _what_follows(first + second) if below else []
    before = _what_precedes(first, second, above)
    first, second = ([span for span in side if span not in before + after] for side in (first, second))
    for part in (above + before, first, second, after + below):
        yield from _cut(part, rules, leftwards, depth - 1)


def _what_precedes(first: list[PdfSpan], second: list[PdfSpan], above: list[PdfSpan]) -> list[PdfSpan]:
    """The last lines of a column above, which is longer than its neighbour."""
    top, taken = area_around(second).top, list[PdfSpan]()
    for span, *others in lines_of(first)[:_LEAST_LINES]:
        goes_on = any(
            abs(span.left - each.left) < 1 and 0 < span.baseline - each.baseline < 1.45 * span.size
            for each in taken or above
        )
        if others or span.baseline > top or not goes_on:
            break
        taken.append(span)
    return taken


def _what_follows(spans: list[PdfSpan]) -> list[PdfSpan]:
    """A heading under the columns, and clear of them, introduces what is below."""
    lines = lines_of(spans)
    for start in range(max(len(lines) - 3, 1), len(lines)):
        first, floor = lines[start][0], area_around(span for line in lines[:start] for span in line).bottom
        stands_out = first.bold or first.size > 1.1 * lines[start - 1][0].size
        is_clear = area_of(first).top > floor + 0.4 * first.size and not first.is_figure
        if stands_out and is_clear and all(len(line) == 1 for line in lines[start:]):
            return [line[0] for line in lines[start:]]
    return []


def is_wordy(span: PdfSpan, ems: float = _PROSE_WIDTH) -> bool:
    if span.is_figure or span.right - span.left < ems * span.size:
        return False
    sample = span.text[:40]
    return sum(map(str.isalpha, sample)) * 2 > len(sample)


def _flowing(lines: list[Line]) -> list[list[PdfSpan]]:
    """Each run of lines that fill one measure and carry a sentence on."""
    runs: list[list[PdfSpan]] = []
    for line in lines:
        for span in filter(is_wordy, line):
            run = next((run for run in runs[:-9:-1] if _is_next(run[-1], span)), None)
            if run:
                run.append(span)
            else:
                runs.append([span])
    return [run for run in runs if len(run) >= _LEAST_LINES and _carries_on(run)]


def _is_next(above: PdfSpan, span: PdfSpan) -> bool:
    shared = min(above.right, span.right) - max(above.left, span.left)
    widest = max(above.right - above.left, span.right - span.left)
    return 0 < span.baseline - above.baseline < 2.2 * span.size and shared > 0.72 * widest


def _carries_on(run: list[PdfSpan]) -> bool:
    """A column of labels starts each line afresh. Scripts without capitals show it by an even edge."""
    starts = [span.text[0] for span in run[1:]]
    if any(start.islower() or start.isupper() for start in starts) and not any(map(is_cjk, starts)):
        return sum(map(str.islower, starts)) * 3 >= len(starts)
    widths = sorted(span.right - span.left for span in run)
    return widths[-1] - widths[len(widths) // 2] < max(1.5 * run[0].size, 0.1 * widths[-1])


def flowing_text(spans: list[PdfSpan]) -> set[int]:
    """The ids of the spans that are lines of paragraphs."""
    return {id(span) for run in _flowing(lines_of(spans)) for span in run}


def _gutters(lines: list[Line], rules: Sequence[Area]) -> Iterator[_Gutter]:
    spans = [span for line in lines for span in line]
    edges = _edges(spans)
    flowing = {id(span) for run in _flowing(lines) for span in run} if edges else set()
    for x in edges:
        walls = [area_of(span) for span in spans if span.left < x < span.right]
        walls += [*_rules_across(rules, x, spans), *_tables_across(lines, x, flowing, rules)]
        for gutter in _between(walls, x, spans):
            if _parts_columns(gutter, flowing) and not _is_ruled_row(gutter, x, rules):
                yield gutter


def _between(walls: list[Area], x: float, spans: list[PdfSpan]) -> Iterator[_Gutter]:
    top = -math.inf
    for wall_top, wall_bottom in [*sorted((wall.top, wall.bottom) for wall in walls), (math.inf, math.inf)]:
        if wall_top - top > _LEAST_HEIGHT:
            beside = [span for span in spans if top < middle(span) < wall_top]
            left, right = (
                [span for span in beside if span.right <= x],
                [span for span in beside if span.left >= x],
            )
            if left and right:
                area = area_around(left + right)
                yield _Gutter(left, right, area.top, area.bottom)
        top = max(top, wall_bottom)


def _rules_across(rules: Sequence[Area], x: float, spans: list[PdfSpan]) -> list[Area]:
    """But for those of a table that run on over the chart beside it."""
    figures = [
        area_of(span)
        for span in spans
        if span.is_figure and min(abs(span.left - x), abs(span.right - x)) <= 4
    ]
    across = (rule for rule in rules if rule.left + 10 < x < rule.right - 10)
    return [rule for rule in across if not any(rule.touches(figure, _LEAST_HEIGHT) for figure in figures)]


def _edges(spans: list[PdfSpan]) -> list[float]:
    """Just outside the edges that lines of text or figures share, where anything stands beyond them."""
    counts = Counter[float]()
    for span in spans:
        if span.is_figure or is_wordy(span, _COLUMN_WIDTH):
            weight = _LEAST_LINES if span.is_figure else 1
            counts[2 * (span.left // 2) - 2] += weight
            counts[2 * (span.right // 2) + 4] += weight
    first = min((span.right for span in spans), default=0)
    last = max((span.left for span in spans), default=0)
    edges = [x for x, count in counts.most_common() if count >= _LEAST_LINES and first <= x <= last]
    return [x for x in edges if sum(span.left < x < span.right for span in spans) < 0.8 * len(spans)][
        :_MOST_EDGES
    ]


def _tables_across(lines: list[Line], x: float, flowing: set[int], rules: Sequence[Area]) -> Iterator[Area]:
    """Rows with cells on both sides, unless each side has rules of its own."""
    for is_prose, run in groupby(
        lines, lambda line: any(id(span) in flowing or span.is_figure for span in line)
    ):
        valued = [] if is_prose else [line for line in run if len(line) > 1 and any(map(is_value, line[1:]))]
        rows = [line for line in valued if len(line) > 2 and line[0].right < x < line[-1].left]
        if len(rows) < 2:
            continue
        area = area_around(span for line in rows for span in line)
        # Two columns that have nothing to do with each other share a line only now and then.
        if len(rows) < 0.7 * sum(area.top < middle(line[0]) < area.bottom for line in valued):
            continue
        near = [rule for rule in rules if rule.touches(area, 6) and rule.width > 0.25 * area.width]
        if not (any(rule.right < x + 6 for rule in near) and any(rule.left > x - 6 for rule in near)):
            yield area


def _parts_columns(gutter: _Gutter, flowing: set[int]) -> bool:
    """Or else the two sides are cells of the same rows, or a list's marks and its items."""
    sides = gutter.left, gutter.right
    areas = [area_around(side) for side in sides]
    top, bottom = max(area.top for area in areas), min(area.bottom for area in areas)
    facing = [
        [span for span in side if area_of(span).bottom > top and area_of(span).top < bottom] for side in sides
    ]
    are_wide = (
        area.width > _COLUMN_WIDTH * side[0].size or side[0].is_figure
        for area, side in zip(areas, sides, strict=True)
    )
    if bottom - top < 2 * sides[0][0].size or not all(facing) or not all(are_wide):
        return False
    flows = [sum(id(span) in flowing for span in side) for side in facing]
    if min(flows) >= _LEAST_LINES - 1 or any(_is_mostly_figure(side, bottom - top) for side in facing):
        return True
    return _are_unrelated(lines_of(facing[0]), lines_of(facing[1]), flows)


def _are_unrelated(left: list[Line], right: list[Line], flows: list[int]) -> bool:
    """`flows` counts each side's lines of running text."""
    levels = {round(line[0].baseline) + step for line in left for step in (-1, 0, 1)}
    level = sum(round(line[0].baseline) in levels for line in right)
    if not flows[1] and sum(is_value(line[0]) and not any(map(is_wordy, line)) for line in right) * 2 > len(
        right
    ):
        return flows[0] >= _LONG and level * 2 < len(right)
    sides = left, right
    if all(sum(bool(_ITEM.match(line[0].text)) for line in side) > 1 for side in sides):
        return True
    fewest, most = sorted(map(len, sides))
    are_lists = all(
        sum(len(line) == 1 and is_wordy(line[0]) for line in side) > 0.8 * len(side) for side in sides
    )
    if fewest >= _LEAST_LINES and (level < 0.6 * fewest or (are_lists and not is_bold(left[0] + right[0]))):
        return True
    return max(flows) >= _LONG and fewest > 0.5 * most


def _is_mostly_figure(side: list[PdfSpan], height: float) -> bool:
    return sum(area_of(span).height for span in side if span.is_figure) > 0.6 * height


def _is_ruled_row(gutter: _Gutter, x: float, rules: Sequence[Area]) -> bool:
    """Whether it lies between two of a table's rules, which are many and alike."""
    across = [rule for rule in rules if rule.left < x < rule.right]
    reach = 2.5 * gutter.left[0].size
    above = [rule for rule in across if 0 < gutter.top - rule.top + 2 < reach]
    if not above or not any(0 < rule.top - gutter.bottom + 2 < reach for rule in across):
        return False
    alike = sum(abs(rule.left - above[-1].left) + abs(rule.right - above[-1].right) < 3 for rule in across)
    return alike > 2 and gutter.bottom - gutter.top < 30 * gutter.left[0].size
