"""Brackets, arrows and flags, each set just clear of the marks, the labels and the annotations before it.

Places are given `along` the category axis and `out` the way that values grow, so that one rule serves columns and bars.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from deckwright.page.exhibits.charts.annotations import Change, Flag, Sum, Threshold
from deckwright.page.exhibits.charts.marks import guide_ends, label_box, marks, plot_point, slot
from deckwright.page.exhibits.charts.spec import ChartSpec
from deckwright.page.exhibits.charts.wording import (
    Wording,
    flag_wording,
    pill,
    pill_wording,
    sum_wording,
    worded,
)
from deckwright.scene.exhibits import Chart, dashed
from deckwright.scene.geometry import Box, Ellipse, Point, box_around, centered, polyline, union
from deckwright.scene.nodes import Group, Node, Shape
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Run

Stretch = tuple[float, float]
#: In font sizes: the air around an annotation, the depth of a bracket, and the least length of a leader.
_AIR, _HOOK, _LEADER = 0.35, 0.45, 1.1
#: The most of a bar chart's width that words beside its bars take.
_WORDS_SHARE = 0.27


class Overlay:
    def __init__(self, chart: Chart, spec: ChartSpec) -> None:
        self._chart, self._spec, self._em = chart, spec, chart.ink.font.size
        self._marks = marks(chart)
        self._labels = [
            label_box(chart, label, mark, (value or 0) < 0)
            for series, its_marks in zip(chart.series, self._marks, strict=True)
            for label, mark, value in zip(series.labels, its_marks, series.values, strict=False)
            if label and mark
        ]
        self._plotted = list(self._plotted_boxes())
        self._drawn: list[Box] = []
        guides = (box_around(guide_ends(chart, series)) for series in chart.series if series.is_guide)
        self._guides = sorted(map(self._outer, guides))

    def nodes(self) -> list[Node]:
        """The shorter of two nested annotations lies nearer to the marks."""
        spec = self._spec
        flags = sorted(spec.each(Flag), key=lambda flag: self._outer(self._mark(flag.row, flag.series)))
        sums = sorted(spec.each(Sum), key=lambda each: each.last - each.first)
        changes = sorted(spec.each(Change), key=lambda each: (each.is_rate, abs(each.end - each.start)))
        return [
            *(Group(children=self._threshold(each), name="Guide") for each in spec.each(Threshold)),
            *(Group(children=self._flag(flag), name="Flag") for flag in flags),
            *(Group(children=self._sum(each), name="Sum") for each in sums),
            *(Group(children=self._change(change), name="Change") for change in changes),
        ]

    def _plotted_boxes(self) -> Iterator[Box]:
        for series, its_marks in zip(self._chart.series, self._marks, strict=True):
            if series.color and not series.is_guide:
                yield from filter(None, its_marks)
                if series.kind != "bar":
                    for start, end in pairwise(its_marks):
                        yield from self._trace(start.center, end.center) if start and end else ()

    def _trace(self, start: Point, end: Point) -> Iterator[Box]:
        """Small boxes that cover a line."""
        steps = math.ceil(math.dist(start, end) / self._em) or 1
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        points = ((x + across * step / steps, y + down * step / steps) for step in range(steps + 1))
        return map(box_around, pairwise(points))

    def _along(self, box: Box) -> Stretch:
        return (box.y, box.bottom) if self._chart.horizontal else (box.x, box.right)

    def _outer(self, box: Box) -> float:
        return box.right if self._chart.horizontal else -box.y

    def _point(self, along: float, out: float) -> Point:
        return (out, along) if self._chart.horizontal else (along, -out)

    def _sides(self, size: Point) -> Point:
        """A width and a height as lengths along and out."""
        return (size[1], size[0]) if self._chart.horizontal else size

    def _box(self, stretch: Stretch, out: float, depth: float) -> Box:
        return box_around((self._point(stretch[0], out), self._point(stretch[1], out + depth)))

    def _around(self, middle: float, length: float) -> Stretch:
        """A stretch of this length, moved to lie beside the plot."""
        plot = self._chart.plot
        low, high = self._along(plot if self._chart.horizontal else plot._replace(width=self._width))
        start = max(min(middle - length / 2, high - length), low)
        return start, start + length

    @property
    def _width(self) -> float:
        return self._chart.box.right - self._chart.plot.x

    def _reach(self, stretch: Stretch, boxes: Iterable[Box] | None = None) -> float:
        """How far out anything lies over this stretch."""
        boxes = [*self._plotted, *self._labels, *self._drawn] if boxes is None else boxes
        low, high = stretch[0] - 2, stretch[1] + 2
        met = (box for box in boxes if self._along(box)[0] < high and self._along(box)[1] > low)
        base = self._chart.plot.x if self._chart.horizontal else -self._chart.plot.bottom
        return max(map(self._outer, met), default=base)

    def _off_guides(self, out: float, depth: float) -> float:
        """The nearest place from `out` on where something so deep lies on no guide."""
        air = _AIR * self._em
        for level in self._guides:
            if out - air < level < out + depth + air:
                out = level + air
        return out

    def _mark(self, row: int, number: int | None) -> Box:
        """A series' mark, or all the row's bars where none is named or they are stacked."""
        chart = self._chart
        own = None if number is None else self._marks[number][row]
        if own and (chart.stacking == "none" or chart.series[number or 0].kind == "line"):
            return own
        return union(
            mark
            for series, its_marks in zip(chart.series, self._marks, strict=True)
            if series.color and series.kind == chart.kind and (mark := its_marks[row])
        )

    def _foot(self, mark: Box, offset: float = 0.0) -> Point:
        """Where a line that points at the mark ends: beyond its label, and whatever else points there."""
        along = sum(self._along(mark)) / 2 + offset
        out = max(self._outer(mark), self._reach((along, along), [*self._labels, *self._drawn]))
        return along, out + _AIR * self._em

    def _line(self, places: Sequence[Point], color: Color, is_arrow: bool = False) -> Shape:
        points = [self._point(*place) for place in places]
        for start, end in pairwise(points):
            self._drawn += self._trace(start, end)
        stroke = Stroke(color, self._em * 0.085, end_arrow="triangle" if is_arrow else None, arrow_size=5.0)
        return Shape(geometry=polyline(points), stroke=stroke, name="Arrow" if is_arrow else "Line")

    def _words(self, wording: Wording, stretch: Stretch, out: float) -> Node:
        box = self._box(stretch, out, self._sides(wording.size)[1])
        self._drawn.append(box)
        return wording.text(box)

    def _threshold(self, threshold: Threshold) -> list[Node]:
        """Its line breaks off where a label lies."""
        chart, air = self._chart, _AIR * self._em
        along, base = plot_point(chart, threshold.place, 0)
        run = Run(threshold.words, chart.ink.font._replace(bold=True), threshold.color)
        wording = worded(chart.box.width / 3, (run,)).aligned("center")
        stretch = self._around(along, wording.size[0])
        out = max(self._reach(stretch) + 2 * air, -chart.plot.center[1])
        crossed = sorted(
            (-box.bottom, -box.y)
            for box in (*self._labels, *self._drawn)
            if box.x - 2 < along < box.right + 2
        )
        stops = [-base, *(edge for edges in crossed for edge in edges), out]
        lines = [
            self._line([(along, start), (along, end)], threshold.color)
            for start, end in zip(stops[::2], stops[1::2], strict=True)
            if end - start > air
        ]
        for line in lines:
            line.stroke = dashed(threshold.color, 0.11 * self._em)
        return [*lines, self._words(wording, stretch, out + air / 2)]

    def _flag(self, flag: Flag) -> list[Node]:
        """Its words lie centred on the leader, or to the side where that lets them stay lower."""
        chart, em, mark = self._chart, self._em, self._mark(flag.row, flag.series)
        along, foot = self._foot(mark)
        room = max(_WORDS_SHARE * chart.box.width, 9 * em)
        wording = flag_wording(flag, chart.ink, room)
        length, depth = self._sides(wording.size)
        aside = 0.0 if chart.horizontal else max(length / 2 - em, 0.0)
        stretches = [self._around(along + side * aside, length) for side in (0, -1, 1)]
        outs = [max(self._reach(stretch) + _AIR * em, foot + _LEADER * em) for stretch in stretches]
        choice = min(range(3), key=lambda side: outs[side] + bool(side) * em)
        stretch, out = stretches[choice], self._off_guides(outs[choice], depth + _AIR * em)
        nodes: list[Node] = []
        if not mark.width or mark.width == mark.height < em:
            dot = Ellipse(centered(mark.center, 0.65 * em, 0.65 * em))
            nodes.append(Shape(geometry=dot, fill=flag.color, stroke=Stroke(chart.ink.paper, 1.5)))
        nodes.append(self._line([(along, foot), (along, out)], flag.color))
        if not chart.horizontal:
            nodes.append(self._line([(stretch[0], out), (stretch[1], out)], flag.color))
            wording = wording.aligned(("center", "right", "left")[choice])
        return [*nodes, self._words(wording, stretch, out + _AIR * em * (1.3 if chart.horizontal else 0.6))]

    def _sum(self, total: Sum) -> list[Node]:
        chart, em = self._chart, self._em
        low, high = self._along(union(self._mark(row, None) for row in range(total.first, total.last + 1)))
        middle, hook = (low + high) / 2, _HOOK * em
        if chart.horizontal:
            room = max(_WORDS_SHARE * chart.box.width, 9 * em), slot(chart) * (total.last - total.first + 1)
        else:
            room = max(high - low, 6 * em), 0.0
        wording = sum_wording(total, self._spec, room).aligned("left" if chart.horizontal else "center")
        stretch = self._around(middle, self._sides(wording.size)[0])
        out = self._reach((low, high))
        if chart.horizontal:
            # Brackets beside bars stand in one line.
            out = max(out, self._reach(self._along(chart.plot), [*self._plotted, *self._labels])) + em / 2
        out = max(out + _AIR * em + hook, self._reach(stretch) - hook)
        out = self._off_guides(out - hook, self._sides(wording.size)[1] + 3 * hook) + hook
        bracket = [(low, out - hook), (low, out), (high, out), (high, out - hook)]
        return [
            self._line(bracket, total.color),
            self._line([(middle, out), (middle, out + hook)], total.color),
            self._words(wording, stretch, out + hook + em * (0.6 if chart.horizontal else 0.15)),
        ]

    def _change(self, change: Change) -> list[Node]:
        chart, em, changes = self._chart, self._em, self._spec.each(Change)
        # Where one arrow ends and another starts, each keeps to its own side.
        ends = [row for other in changes for row in (other.start, other.end)]
        aside = math.copysign(0.4 * em, change.end - change.start)
        start, end = (
            self._foot(self._mark(row, change.series), side * aside * (ends.count(row) > 1))
            for row, side in ((change.start, 1), (change.end, -1))
        )
        is_solid = change == changes[0] if len(changes) < 3 else change.is_rate
        wording = pill_wording(change, chart.ink, is_solid)
        length, depth = self._sides(wording.padded_size)
        stretch = self._around((start[0] + end[0]) / 2, length)
        # Too long to lie on its line, it stands beyond it.
        beyond = depth / 2 + _AIR * em if length + 1.2 * em > abs(end[0] - start[0]) else 0.0
        least = self._reach(stretch) + _AIR * em + depth / 2 - beyond
        if change.is_rate and not chart.horizontal and not beyond:
            path = self._slant(start, end, least, depth)
        else:
            span = min(start[0], end[0]), max(start[0], end[0])
            out = max(self._reach(span) + (_AIR + _LEADER) * em, least)
            out = self._off_guides(out - depth / 2, depth + beyond) + depth / 2
            path = [start, (start[0], out), (end[0], out), end]
        middle = (path[len(path) // 2 - 1][1] + path[len(path) // 2][1]) / 2
        box = self._box(stretch, middle + beyond - depth / 2, depth)
        arrow = self._line(path, change.color, is_arrow=True)
        self._drawn.append(box)
        return [arrow, pill(wording, box, change.color, None if is_solid else chart.ink.paper)]

    def _slant(self, start: Point, end: Point, least: float, depth: float) -> list[Point]:
        """The straight way, lifted over whatever lies between, with room at its middle for words so deep."""
        slope = (end[1] - start[1]) / (end[0] - start[0])
        low, high = sorted((start[0], end[0]))
        lifts = [
            self._outer(box) + 2 * _AIR * self._em - start[1] - slope * (min(max(edge, low), high) - start[0])
            for box in (*self._plotted, *self._labels, *self._drawn)
            if box.x <= high and box.right >= low
            for edge in self._along(box)
        ]
        middle = (start[1] + end[1]) / 2
        lift = (
            self._off_guides(max(least, middle + max(lifts, default=0.0)) - depth / 2, depth)
            + depth / 2
            - middle
        )
        return [(along, out + lift) for along, out in (start, end)]
