"""Choosing which points are labelled, and where, so that no label meets another or a mark."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise, product

from deckwright.design.brand import READABLE
from deckwright.page.exhibits.charts.marks import LABEL_GAP, guide_ends, label_box, marks, slot
from deckwright.page.exhibits.charts.spec import ChartSpec, is_dimmed
from deckwright.page.exhibits.lettering import ink_on
from deckwright.scene.exhibits import Chart, ExhibitStyle, Label, LabelPosition, Series
from deckwright.scene.geometry import Box, Point, box_around
from deckwright.scene.paint import Color, contrast
from deckwright.text.numbers.excel_formats import format_number

#: The side of the squares that taken space is filed under, in font sizes.
_SQUARE = 4
#: A line with more points than this is read from its axis.
_MOST_LABELLED_POINTS = 14
#: In font sizes. Points that are closer than this are not labelled one by one.
_NARROWEST_SLOT = 0.5
#: As a share of the value axis.
_THIN_PART = 0.15
_BAR_POSITIONS: dict[str, LabelPosition] = {"inside": "inEnd", "center": "ctr"}


class Space:
    """What is still free of a chart."""

    def __init__(self, chart: Chart, room: Box) -> None:
        self._room = room
        self._side = _SQUARE * chart.ink.font.size
        self._taken: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def _squares(self, box: Box) -> Iterator[tuple[int, int]]:
        for column in range(int(box.x // self._side), int(box.right // self._side) + 1):
            for row in range(int(box.y // self._side), int(box.bottom // self._side) + 1):
                yield column, row

    def take(self, box: Box) -> None:
        for square in self._squares(box):
            self._taken[square].append(box)

    def take_line(self, start: Point, end: Point) -> None:
        steps = math.ceil(math.dist(start, end) / (self._side / _SQUARE / 2)) + 1
        for step in range(steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            self.take(Box(x - 1, y - 1, 2, 2))

    def is_free(self, box: Box) -> bool:
        padded = box.inset(-2, 0.5)
        return self._room.contains(box, 0.5) and not any(
            padded.overlap(other) for square in self._squares(padded) for other in self._taken[square]
        )

    def claim(self, box: Box) -> bool:
        """Takes the box if it is free."""
        if not self.is_free(box):
            return False
        self.take(box)
        return True


def series_ink(color: Color | None, ink: ExhibitStyle) -> Color:
    """A series' own colour for its labels, where that is legible."""
    if color and contrast(color.over(ink.paper), ink.paper) >= READABLE:
        return color
    return ink.muted if color else ink.text


class Labeller:
    """Labels the series of a category chart. `complete` tells whether the values read without an axis."""

    def __init__(self, chart: Chart, spec: ChartSpec, room: Box) -> None:
        self._chart, self._spec = chart, spec
        self._marks = marks(chart)
        self._space, self._inside = Space(chart, room), Space(chart, room)
        self._dense = slot(chart) < _NARROWEST_SLOT * chart.ink.font.size
        lines = (each for each in chart.series if each.kind == "line" and each.color and not each.formulas)
        #: Its labels then take the room above the bars, and theirs stand at their feet.
        self._has_line_among_bars = chart.kind == "bar" and any(not line.secondary for line in lines)
        self.complete = spec.labels != "none" and not self._dense
        for series, its_marks in zip(chart.series, self._marks, strict=True):
            if series.color:
                self._occupy(series, its_marks)

    def _occupy(self, series: Series, its_marks: list[Box | None]) -> None:
        if series.is_guide:
            for space in (self._space, self._inside):
                space.take(box_around(guide_ends(self._chart, series)).inset(-0.5, -0.5))
            return
        for mark in filter(None, its_marks):
            self._space.take(mark)
        if series.kind == "line":
            for start, end in pairwise(its_marks):
                if start and end:
                    self._space.take_line(start.center, end.center)
                    self._inside.take_line(start.center, end.center)

    def labelled(self, named_at_ends: bool) -> Chart:
        numbers = range(len(self._chart.series))
        ends = self._end_labels(named_at_ends)
        # Labels that were settled beforehand, such as totals, have the first claim.
        order = sorted(numbers, key=lambda number: not self._chart.series[number].labels)
        labels = {number: self._labels(number, ends.get(number)) for number in order}
        series = tuple(self._chart.series[number]._replace(labels=labels[number]) for number in numbers)
        return self._chart._replace(series=series)

    def _labels(self, number: int, end: tuple[int, Label] | None) -> tuple[Label | None, ...]:
        series = self._chart.series[number]
        wanted = self._spec.labels != "none"
        points = [index for index, mark in enumerate(self._marks[number]) if mark and wanted]
        if self._dense:
            points = [index for index in points if index == points[-1] or self._is_highlighted(index)]
        found: dict[int, Label | None] = {}
        if series.labels and not series.is_guide:
            for index in points:
                label = series.labels[index]
                found[index] = self._first_free(
                    number, index, [label, self._past_guides(number, index, label)]
                )
            self.complete &= all(found[index] or not series.labels[index] for index in points)
        elif series.kind == "bar" and series.color and not series.formulas:
            found = self._bar_labels(number, points)
        elif series.kind == "line" and not series.formulas:
            found = self._line_labels(number, [index for index in points if not end or index != end[0]])
        if end:
            found[end[0]] = end[1]
        return tuple(found.get(index) for index in range(len(series.values))) if any(found.values()) else ()

    def _is_highlighted(self, index: int) -> bool:
        return self._chart.categories[index] in self._spec.highlight

    def _value(self, series: Series, index: int, position: LabelPosition, color: Color) -> Label:
        text = format_number(series.values[index] or 0, series.number_format)
        return Label(text, position, color, bold=self._is_highlighted(index))

    def _first_free(self, number: int, index: int, choices: Iterable[Label | None]) -> Label | None:
        series, mark = self._chart.series[number], self._marks[number][index]
        if mark is None:
            return None
        for label in filter(None, choices):
            box = label_box(self._chart, label, mark, (series.values[index] or 0) < 0)
            if series.kind == "bar" and series.color and label.position != "outEnd":
                if mark.contains(box.inset(-1, 0)) and self._inside.claim(box):
                    return label
            elif self._space.claim(box):
                return label
        return None

    def _past_guides(self, number: int, index: int, label: Label | None) -> Label | None:
        """The label, moved just beyond the guides that cross it; None if none does."""
        chart, mark = self._chart, self._marks[number][index]
        if not label or not mark or (chart.series[number].values[index] or 0) < 0:
            return None
        box, gap, move = label_box(chart, label, mark), LABEL_GAP * chart.ink.font.size, 0.0
        start, length = (box.x, box.width) if chart.horizontal else (-box.bottom, box.height)
        ends = (guide_ends(chart, series)[0] for series in chart.series if series.is_guide)
        for level in sorted(x if chart.horizontal else -y for x, y in ends):
            if start + move - gap < level < start + move + length + gap:
                move = level + gap - start
        return label._replace(shift=(move, 0) if chart.horizontal else (0, -move)) if move else None

    def _bar_labels(self, number: int, points: list[int]) -> dict[int, Label | None]:
        series, ink = self._chart.series[number], self._chart.ink
        stacked = self._chart.stacking != "none"
        usual: LabelPosition = "ctr" if stacked else "inBase" if self._has_line_among_bars else "outEnd"
        position = _BAR_POSITIONS.get(self._spec.labels, usual)
        found = {}
        for index in sorted(points, key=lambda index: not self._is_highlighted(index)):
            inner = ink_on(series.color_at(index) or ink.paper, ink)
            choices: list[Label | None] = (
                [self._value(series, index, position, inner)] if position != "outEnd" else []
            )
            if not stacked:
                is_quiet = series.color_at(index) == self._spec.palette.dim
                outside = self._value(series, index, "outEnd", ink.muted if is_quiet else ink.text)
                choices.append(outside)
                if any(other.kind == "line" for other in self._chart.series):
                    choices += [
                        self._value(series, index, "inEnd", inner),
                        self._past_guides(number, index, outside),
                    ]
            elif any(other.kind == "line" and other.color for other in self._chart.series):
                choices += [self._value(series, index, side, inner) for side in ("inBase", "inEnd")]
            found[index] = self._first_free(number, index, choices)
        # A thin part of a stack may go unlabelled: its neighbours and the total give the scale.
        side = 2 if self._chart.horizontal else 3
        least = _THIN_PART * self._chart.plot[side] if stacked else 0.0
        unlabelled = (self._marks[number][index] for index, label in found.items() if not label)
        self.complete &= not any(mark and mark[side] > least for mark in unlabelled)
        return found

    def _line_labels(self, number: int, points: list[int]) -> dict[int, Label | None]:
        series, chart = self._chart.series[number], self._chart
        lines = sum(
            other.kind == "line" and bool(other.color) and not other.is_guide for other in chart.series
        )
        few = not self._dense and len(points) <= _MOST_LABELLED_POINTS and (lines == 1 or chart.kind == "bar")
        if self._spec.labels == "auto" and not few:
            self.complete = False
            last = points[-1:] if lines == 1 else []
            points = last + [index for index in points[: -1 if last else None] if self._is_highlighted(index)]
        color = series_ink(series.color, chart.ink)
        found = {}
        for index in points:
            choices = [self._value(series, index, side, color) for side in _sides(series, index)]
            found[index] = self._first_free(number, index, choices) or self._on_a_bar(number, index, choices)
        self.complete &= all(found.values())
        return found

    def _on_a_bar(self, number: int, index: int, choices: Iterable[Label]) -> Label | None:
        """The label of a point that lies on a bar, in an ink that reads there."""
        chart, point = self._chart, self._marks[number][index]
        for label, (series, its_marks) in product(choices, zip(chart.series, self._marks, strict=True)):
            bar, fill = its_marks[index], series.color_at(index)
            if point and bar and fill and series.kind == "bar":
                box = label_box(chart, label, point)
                if bar.contains(box) and self._inside.claim(box):
                    return label._replace(color=ink_on(fill, chart.ink))
        return None

    def _end_labels(self, named_at_ends: bool) -> dict[int, tuple[int, Label]]:
        """The names of guides, and of lines if they are named there, moved apart."""
        chart, size, ends = self._chart, self._chart.ink.font.size, []
        for number, series in enumerate(chart.series):
            own = end_label(series, chart.ink, self._spec) if named_at_ends else None
            label, mark = series.labels[-1] if series.is_guide else own, self._marks[number][-1]
            if label and mark:
                box = label_box(chart, label, mark)
                pad = size / 4 if "\n" in label.text else 0.0
                # Above a bar chart they move sideways, so their boxes are turned.
                turned = Box(box.y, box.x - size / 2, box.height, box.width + size)
                ends.append((number, label, box, turned if chart.horizontal else box.inset(0, -pad)))
        ends.sort(key=lambda end: end[3].y)
        limits = (
            (chart.box.x, chart.box.right) if chart.horizontal else (chart.plot.y - size, chart.plot.bottom)
        )
        result = {}
        for (number, label, box, turned), top in zip(
            ends, spread([end[3] for end in ends], *limits), strict=True
        ):
            across, down = (top - turned.y, 0.0) if chart.horizontal else (0.0, top - turned.y)
            self._space.take(box._replace(x=box.x + across, y=box.y + down))
            shift = label.shift[0] + across, label.shift[1] + down
            result[number] = len(chart.categories) - 1, label._replace(shift=shift)
        return result


def _sides(series: Series, index: int) -> tuple[LabelPosition, ...]:
    """Above a line, but below it in a dip."""
    value, around = series.values[index] or 0, series.values[max(index - 1, 0) : index + 2]
    dip = sum(other is not None and other > value for other in around) == 2
    return ("b", "t", "r", "l") if dip else ("t", "b", "r", "l")


def end_label(series: Series, ink: ExhibitStyle, spec: ChartSpec) -> Label:
    color, bold = series_ink(series.color, ink), not is_dimmed(series, spec)
    if spec.labels == "none":
        return Label(series.name, "r", color, ("series",), bold)
    # Two figures with only a gap between them read as one.
    separator = ": " if any(map(str.isdigit, series.name)) else "  "
    text = f"{series.name}{separator}{format_number(series.values[-1] or 0, series.number_format)}"
    return Label(text, "r", color, ("series", "value"), bold, (ink.font.size / 4, 0), separator)


def spread(boxes: list[Box], top: float = -math.inf, bottom: float = math.inf) -> list[float]:
    """New tops for boxes that are sorted by theirs. A crowd moves apart about its middle, within the limits."""
    crowds: list[tuple[float, float, list[Box]]] = []
    for box in boxes:
        height, members = box.height, [box]
        while True:
            middle = sum(member.center[1] for member in members) / len(members)
            start = max(min(middle - height / 2, bottom - height), top)
            if not crowds or crowds[-1][0] + crowds[-1][1] <= start:
                break
            _, more, earlier = crowds.pop()
            height, members = height + more, earlier + members
        crowds.append((start, height, members))
    return [
        start + above if len(members) > 1 or abs(start - members[0].y) > 1e-6 else members[0].y
        for start, _, members in crowds
        for above in accumulate((member.height for member in members[:-1]), initial=0.0)
    ]
