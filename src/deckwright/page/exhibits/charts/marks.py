"""Where a chart's bars, points, slices and labels lie, by the rules that PowerPoint follows."""

import math
from itertools import accumulate, pairwise

from deckwright.page.exhibits.charts.scale import share
from deckwright.page.exhibits.lettering import text_size
from deckwright.scene.exhibits import DOUGHNUT_HOLE, LARGEST_BUBBLE, Axis, Chart, Label, Series
from deckwright.scene.geometry import Box, Point, box_around, centered

#: Between a label and its mark, in font sizes.
LABEL_GAP = 0.3
#: Between an axis and its labels, in font sizes.
AXIS_GAP = 0.65
_DIRECTIONS = {"t": (0, -1), "b": (0, 1), "l": (-1, 0), "r": (1, 0), "ctr": (0, 0)}

Span = tuple[float, float]


def spans(chart: Chart) -> list[list[Span | None]]:
    """For each series and point, the values that its bar or band runs between."""
    count = len(chart.categories)
    stacked = [
        series for series in chart.series if series.kind in ("bar", "area") and chart.stacking != "none"
    ]
    wholes = [1.0] * count
    if chart.stacking == "percent":
        wholes = [sum(abs(series.values[index] or 0) for series in stacked) or 1 for index in range(count)]
    above, below = [0.0] * count, [0.0] * count
    result: list[list[Span | None]] = []
    for series in chart.series:
        if not any(series is other for other in stacked):
            result.append([None if value is None else (0.0, value) for value in series.values])
            continue
        result.append([])
        for index, value in enumerate(series.values):
            # Bars stack away from zero on each side; bands pile on one another whatever their sign.
            pile = below if series.kind == "bar" and (value or 0) < 0 else above
            start = pile[index]
            pile[index] += (value or 0) / wholes[index]
            result[-1].append(None if value is None and series.kind == "bar" else (start, pile[index]))
    return result


def axis_values(chart: Chart, secondary: bool) -> list[float]:
    """The values that the visible marks reach on one of the axes; zero when there are none."""
    return [
        span[1]
        for series, its_spans in zip(chart.series, spans(chart), strict=True)
        if series.kind != "sheet" and series.secondary == secondary and (series.color or not series.formulas)
        for span in filter(None, its_spans)
    ] or [0.0]


def slot(chart: Chart) -> float:
    """The length of category axis that each category has."""
    return (chart.plot.height if chart.horizontal else chart.plot.width) / len(chart.categories)


def category_share(chart: Chart, index: float) -> float:
    count = len(chart.categories)
    return index / (count - 1) if chart.kind == "area" and count > 1 else (index + 0.5) / count


def plot_point(chart: Chart, across: float, up: float) -> Point:
    """The point at these shares of the category (or x) axis and the value axis."""
    x, y, width, height = chart.plot
    if chart.horizontal:
        return x + up * width, y + across * height
    return x + across * width, y + (1 - up) * height


def guide_ends(chart: Chart, guide: Series) -> tuple[Point, Point]:
    axis = chart.second_axis if guide.secondary else chart.axis
    up = share(axis, guide.values[0] or 0) if axis else 0.0
    inset = 0.0 if chart.kind == "bar" else category_share(chart, 0)
    return plot_point(chart, inset, up), plot_point(chart, 1 - inset, up)


def polar_point(chart: Chart, turn: float, reach: float) -> Point:
    """The point `turn` of a circle clockwise from the top, at this share of the plot's radius."""
    x, y = chart.plot.center
    radius = reach * chart.plot.width / 2
    return x + radius * math.sin(math.tau * turn), y - radius * math.cos(math.tau * turn)


def slices(chart: Chart) -> list[Span]:
    """Each slice's start and end, in turns."""
    values = [value or 0 for value in chart.series[0].values]
    whole = sum(values) or 1
    return list(pairwise(accumulate((value / whole for value in values), initial=chart.first_slice)))


def bubble_shares(chart: Chart) -> list[float]:
    """Each bubble's diameter, as a share of the plot's shorter side."""
    sizes = [size or 0 for size in chart.series[-1].values]
    largest = max(sizes) or 1
    return [LARGEST_BUBBLE * math.sqrt(size / largest) for size in sizes]


def marks(chart: Chart) -> list[list[Box | None]]:
    """For each series and point, its bar or its marker; None for a gap."""
    spanned = zip(chart.series, spans(chart), strict=True)
    return [_marks_of(chart, series, its_spans) for series, its_spans in spanned]


def _marks_of(chart: Chart, series: Series, its_spans: list[Span | None]) -> list[Box | None]:
    axis = chart.second_axis if series.secondary else chart.axis
    if series.kind == "sheet" or axis is None:
        return [None] * len(its_spans)
    if series.kind == "bar":
        bars = [other is series for other in chart.series if other.kind == "bar"]
        place = (bars.index(True), len(bars)) if chart.stacking == "none" else (0, 1)
        return [
            _bar(chart, axis, index, span, *place) if span else None for index, span in enumerate(its_spans)
        ]
    sizes = [series.marker_at(index) for index in range(len(its_spans))]
    if series.kind == "bubble":
        sizes = [part * min(chart.plot.width, chart.plot.height) for part in bubble_shares(chart)]
    return [
        _marker(chart, index, share(axis, span[1]), sizes[index]) if span else None
        for index, span in enumerate(its_spans)
    ]


def _bar(chart: Chart, axis: Axis, index: int, span: Span, place: int, places: int) -> Box:
    thickness = 1 / (places + chart.gap / 100)
    start = index + (place - places / 2) * thickness
    return box_around(
        plot_point(chart, category_share(chart, edge), share(axis, value))
        for edge, value in zip((start, start + thickness), span, strict=True)
    )


def _marker(chart: Chart, index: int, up: float, size: float) -> Box | None:
    if chart.kind == "radar":
        return centered(polar_point(chart, index / len(chart.categories), up), size, size)
    if chart.x_axis is None:
        return centered(plot_point(chart, category_share(chart, index), up), size, size)
    x = chart.series[0].values[index]
    if x is None or not size:
        return None
    return centered(plot_point(chart, share(chart.x_axis, x), up), size, size)


def label_size(chart: Chart, label: Label) -> Point:
    return text_size(label.text, chart.ink.font._replace(bold=label.bold))


def label_box(chart: Chart, label: Label, mark: Box, negative: bool = False) -> Box:
    """The label of a bar or a marker."""
    width, height = label_size(chart, label)
    gap = LABEL_GAP * chart.ink.font.size
    sign = -1 if negative else 1
    outward = (sign, 0) if chart.horizontal else (0, -sign)
    dx, dy = _DIRECTIONS.get(label.position, outward)
    edge, side = {"inEnd": (1, -1), "inBase": (-1, 1)}.get(label.position, (1, 1))
    x, y = mark.center
    x += dx * (edge * mark.width / 2 + side * (gap + width / 2)) + label.shift[0]
    y += dy * (edge * mark.height / 2 + side * (gap + height / 2)) + label.shift[1]
    return centered((x, y), width, height)


def beyond_rim(chart: Chart, turn: float, size: Point) -> Box:
    """A box of this size just outside the plot's circle."""
    gap = 2 * LABEL_GAP * chart.ink.font.size
    x, y = polar_point(chart, turn, 1 + gap / (chart.plot.width / 2))
    dx, dy = math.sin(math.tau * turn), -math.cos(math.tau * turn)
    # Pushed out until its nearest side or corner touches the circle.
    across, down = (max(-1.0, min(1.0, 2 * part)) for part in (dx, dy))
    return centered((x + across * size[0] / 2, y + down * size[1] / 2), *size)


def slice_label_box(chart: Chart, label: Label, span: Span) -> Box:
    turn, size = sum(span) / 2, label_size(chart, label)
    if label.position == "outEnd":
        box = beyond_rim(chart, turn, size)
    elif chart.kind == "doughnut":
        box = centered(polar_point(chart, turn, (1 + DOUGHNUT_HOLE) / 2), *size)
    else:
        box = centered(polar_point(chart, turn, 0.72 if label.position == "inEnd" else 0.5), *size)
    return box._replace(x=box.x + label.shift[0], y=box.y + label.shift[1])
