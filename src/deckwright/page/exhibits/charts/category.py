"""Column, bar, line, area and combo charts."""

import math

from deckwright.page.exhibits.charts.guides import first_forecast, with_forecast_marks, with_guides
from deckwright.page.exhibits.charts.heading import below, titled, with_plot, with_series_legend
from deckwright.page.exhibits.charts.labels import Labeller, end_label
from deckwright.page.exhibits.charts.marks import AXIS_GAP, LABEL_GAP, axis_values, label_size, slot
from deckwright.page.exhibits.charts.names import category_names, category_step
from deckwright.page.exhibits.charts.scale import hidden_axis, round_step, ticked_axis, ticks
from deckwright.page.exhibits.charts.spec import ChartSpec, is_dimmed
from deckwright.page.exhibits.charts.totals import with_totals
from deckwright.page.exhibits.lettering import text_size
from deckwright.scene.baseline import SINGLE_SPACING
from deckwright.scene.exhibits import Axis, Chart, Series
from deckwright.scene.geometry import Box
from deckwright.text.fonts.measure import width
from deckwright.text.numbers.excel_formats import format_number, tick_format

#: The most of a bar chart's width that its names take.
_NAMES_SHARE = 0.42
#: For each weight, the thickest column in font sizes, and the least gap in hundredths of a bar.
_WEIGHTS = {"slim": (2.8, 130), "medium": (5.6, 55), "wide": (9.0, 22)}
_HISTOGRAM_GAP = 6
#: A line with more points than this has no markers.
_MOST_MARKERS = 14


def category_chart(spec: ChartSpec) -> Chart:
    """With values on the marks and no axis where they all fit, else with an axis and a light grid."""
    chart = titled(spec)._replace(horizontal=spec.type == "bar", names_shown=spec.names_shown)
    chart = chart._replace(series=tuple(_styled(series, chart, spec) for series in chart.series))
    named_at_ends = _named_at_ends(chart, spec)
    if (
        spec.type != "waterfall"
        and spec.stacking == "stacked"
        and chart.kind == "bar"
        and spec.labels != "none"
    ):
        chart = with_totals(chart, spec)
    chart = with_guides(chart, spec)
    if (first := first_forecast(spec)) is not None:
        chart = with_forecast_marks(chart, first)
    if spec.type != "waterfall" and not named_at_ends:
        chart = with_series_legend(chart, spec)
    chart = _with_room_reserved(chart, spec)
    needs_axis = chart.kind == "area" or named_at_ends or spec.low is not None or spec.high is not None
    if not (spec.axis.visible if spec.axis else needs_axis):
        bare, complete = _arranged(chart, spec, named_at_ends, with_axis=False)
        if complete or spec.axis:
            return bare
    ruled, complete = _arranged(chart, spec, named_at_ends, with_axis=True)
    if complete or spec.labels != "auto" or chart.kind != "bar":
        return ruled
    return ruled._replace(series=tuple(_only_highlights(series) for series in ruled.series))


def _with_room_reserved(chart: Chart, spec: ChartSpec) -> Chart:
    room = chart.plot
    if not chart.horizontal:
        return chart._replace(plot=below(room, spec.reserved))
    names = 1.6 * chart.ink.font.size if any(series.is_guide for series in chart.series) else 0.0
    return chart._replace(plot=below(room, names)._replace(width=room.width - spec.reserved))


def _only_highlights(series: Series) -> Series:
    if series.is_guide:
        return series
    kept = tuple(label if label and label.bold and not series.formulas else None for label in series.labels)
    return series._replace(labels=kept if any(kept) else ())


def _styled(series: Series, chart: Chart, spec: ChartSpec) -> Series:
    if series.kind == "area" and chart.stacking == "none" and series.color and len(chart.series) > 1:
        return series._replace(color=series.color.faded(0.55))
    if series.kind != "line" or series.formulas:
        return series
    size, values = chart.ink.font.size, (None, *series.values, None)
    # A point between two gaps has no line to show it.
    lonely = any(
        values[i] is not None and values[i - 1] is values[i + 1] is None for i in range(1, len(values) - 1)
    )
    sparse = len(series.values) <= _MOST_MARKERS and sum(other.kind == "line" for other in chart.series) <= 2
    weight = 0.24 if series.name in spec.highlight else 0.11 if is_dimmed(series, spec) else 0.17
    return series._replace(line_width=size * weight, marker_size=size / 2 if lonely or sparse else 0)


def _named_at_ends(chart: Chart, spec: ChartSpec) -> bool:
    ends = [series.values[-1] for series in chart.series]
    if spec.type != "line" or len(ends) < 2 or None in ends:
        return False
    tall_enough = len(chart.series) * SINGLE_SPACING * chart.ink.font.size < chart.plot.height / 2
    return tall_enough and _end_room(chart, spec) < 0.3 * chart.box.width


def _end_room(chart: Chart, spec: ChartSpec) -> float:
    labels = (end_label(series, chart.ink, spec) for series in chart.series if not series.is_guide)
    return max(label_size(chart, label)[0] for label in labels) + 1.2 * chart.ink.font.size


def _guide_room(chart: Chart) -> float:
    labels = (series.labels[-1] for series in chart.series if series.is_guide)
    return max((label_size(chart, label)[0] + chart.ink.font.size for label in labels if label), default=0.0)


def _extent(chart: Chart, spec: ChartSpec, secondary: bool) -> tuple[float, float]:
    """The range of one axis' data. Only lines that keep far from zero leave it out."""
    values = [*axis_values(chart, secondary), *spec.span]
    low, high = min(values), max(values)
    if (secondary or chart.kind == "line") and (0 < high / 2 < low or high < low / 2 < 0):
        margin = (high - low) / 8 or abs(high) / 10
        return low - margin, high + margin / 2
    return min(low, 0), max(high, 0)


def _arranged(chart: Chart, spec: ChartSpec, named_at_ends: bool, with_axis: bool) -> tuple[Chart, bool]:
    room, size = chart.plot, chart.ink.font.size
    if with_axis:
        chart = _with_ticked_axes(chart, spec)
    end_room = _end_room(chart, spec) if named_at_ends else 0
    chart = with_plot(
        chart, spec, _bar_plot(chart, spec) if chart.horizontal else _column_plot(chart, end_room)
    )
    chart = chart._replace(category_step=category_step(chart), gap=_gap(chart, spec))
    if not with_axis:
        chart = chart._replace(axis=spec.axis) if spec.axis else _with_hidden_axes(chart, spec)
    plot = chart.plot
    if chart.horizontal:
        free = Box(plot.x, room.y, room.right - plot.x, plot.bottom - room.y)
    else:
        right = plot.right if chart.second_axis and with_axis else room.right
        free = Box(plot.x, room.y - size / 3, right - plot.x, plot.bottom - room.y + size / 3)
    labeller = Labeller(_with_guides_named(chart), spec, free)
    return labeller.labelled(named_at_ends), labeller.complete


def _with_guides_named(chart: Chart) -> Chart:
    """A guide's name belongs to its last point, and is moved from there to the end of its line."""

    def named(series: Series) -> Series:
        label = series.labels[-1] if series.is_guide and chart.kind == "bar" else None
        if not label:
            return series
        if chart.horizontal:
            label = label._replace(position="t", shift=(0, slot(chart) / 2 - chart.plot.height))
        else:
            label = label._replace(shift=(slot(chart) / 2 + tick_room(chart, chart.second_axis), 0))
        return series._replace(labels=(*series.labels[:-1], label))

    return chart._replace(series=tuple(map(named, chart.series)))


def _with_ticked_axes(chart: Chart, spec: ChartSpec) -> Chart:
    size = chart.ink.font.size
    low, high = _extent(chart, spec, secondary=False)
    code = next(series.number_format for series in chart.plotted if not series.secondary)
    code = "0%" if chart.stacking == "percent" else code
    if chart.horizontal:
        tick = max(width(format_number(end, code), chart.ink.font) for end in (low, high))
        intervals = int(chart.plot.width * (1 - _NAMES_SHARE) / (tick + 2 * size))
    else:
        intervals = int(chart.plot.height / (3.2 * size))
    axis = spec.axis or ticked_axis(low, high, min(intervals, 7), code, (spec.low, spec.high))
    has_unseen = not all(series.color for series in chart.plotted)
    if chart.stacking == "percent" or (chart.horizontal and has_unseen):
        axis = axis._replace(grows=False)
    second = next((series for series in chart.series if series.secondary), None)
    second_axis = _matching_axis(axis, *_extent(chart, spec, secondary=True), second) if second else None
    return chart._replace(axis=axis, second_axis=second_axis)


def _matching_axis(first: Axis, low: float, high: float, series: Series) -> Axis:
    """An axis with as many steps as the first, so that one grid serves both."""
    count = max(2, round((first.high - first.low) / first.step))
    step = round_step(((high - low) or 1) / count)
    while (math.floor(low / step) + count) * step < high:
        step = round_step(step * 1.5)
    start = math.floor(low / step)
    return Axis(start * step, (start + count) * step, step, tick_format(series.number_format, step))


def _with_hidden_axes(chart: Chart, spec: ChartSpec) -> Chart:
    size = chart.ink.font.size
    low, high = _extent(chart, spec, secondary=False)
    length = chart.plot.width if chart.horizontal else chart.plot.height
    label = (_widest_value(chart) if chart.horizontal else SINGLE_SPACING * size) + 2 * LABEL_GAP * size
    under = label / length if low and chart.stacking != "percent" else 0.0
    if any(series.secondary for series in chart.series):
        # The lines get a band of their own above the columns and their labels.
        band, values = 0.2, axis_values(chart, secondary=True)
        second = hidden_axis(min(values), max(values), 1 - band - 0.03, 0.03)
        return chart._replace(
            axis=hidden_axis(low, high, under, band + 1.8 * label / length), second_axis=second
        )
    if chart.stacking == "percent":
        return chart._replace(axis=Axis(low, high or 1, 0.25, "0%", visible=False))
    if chart.horizontal:
        pinned = low < 0 or any(not series.color for series in chart.plotted)
        above = label / length if pinned and high > 0 else 0.0
    else:
        above = 0.03 if low else 0.0
    return chart._replace(axis=hidden_axis(low, high, under, above))


def _widest_value(chart: Chart) -> float:
    bold = chart.ink.font._replace(bold=True)
    return max(
        width(format_number(value or 0, series.number_format), bold)
        for series in chart.plotted
        for value in series.values
    )


def tick_room(chart: Chart, axis: Axis | None) -> float:
    """The width that an upright axis' labels take."""
    widths = [width(text, chart.ink.font) for _, text in ticks(axis)] if axis else []
    return max(widths) + (AXIS_GAP + 0.25) * chart.ink.font.size if widths else 0.0


def _column_plot(chart: Chart, end_room: float) -> Box:
    room, font, count = chart.plot, chart.ink.font, len(chart.categories)
    left, right = tick_room(chart, chart.axis), tick_room(chart, chart.second_axis)
    if chart.kind == "line":
        end_room = max(end_room, _guide_room(chart))
    else:
        right += _guide_room(chart)
    right = max(right, end_room - (room.width - left - end_room) / count / 2)
    top = font.size * (0.2 if chart.stacking == "percent" else 1.2)
    if chart.axis and chart.kind == "area":
        top = font.size * 0.7
    plot = Box(room.x + left, room.y + top, room.width - left - right, room.height - top)
    if chart.kind == "area" or category_step(chart._replace(plot=plot)) > 1:
        # The first and last names reach beyond the plot.
        half = min(max(width(name, font) for name in chart.categories) / 2 + 2, room.width / 8)
        left, right = max(left, half), max(right, half)
        plot = plot._replace(x=room.x + left, width=room.width - left - right)
    stepped = chart._replace(plot=plot, category_step=category_step(chart._replace(plot=plot)))
    height = max(text_size(name, font)[1] for _, name in category_names(stepped))
    return plot._replace(height=plot.height - height - AXIS_GAP * font.size)


def _bar_plot(chart: Chart, spec: ChartSpec) -> Box:
    room, font = chart.plot, chart.ink.font
    widest = max(width(name, font) for name in chart.categories)
    # PowerPoint wraps a name well before it fills its room.
    left = (
        min(widest * 1.05, room.width * _NAMES_SHARE) + 1.2 * font.size
        if chart.names_shown
        else 0.5 * font.size
    )
    right = bottom = 0.0
    if chart.axis:
        right, bottom = width(ticks(chart.axis)[-1][1], font) / 2 + 2, (SINGLE_SPACING + AXIS_GAP) * font.size
    elif chart.stacking == "none" and _extent(chart, spec, secondary=False)[0] >= 0:
        right = max(0.0, _widest_value(chart) + font.size - (room.width - left) * 0.05)
    return Box(room.x + left, room.y, room.width - left - right, room.height - bottom)


def _gap(chart: Chart, spec: ChartSpec) -> int:
    if spec.type == "histogram":
        return _HISTOGRAM_GAP
    bars = sum(series.kind == "bar" for series in chart.series) if chart.stacking == "none" else 1
    ems, least = _WEIGHTS[spec.bars]
    thickest = ems * chart.ink.font.size * (0.5 if chart.horizontal else 1)
    # A few thin bars would be lost in a wide plot.
    thickest = max(thickest, min(1.6 * thickest, slot(chart) * ems / 14 / bars)) if bars else thickest
    if chart.stacking != "none" and not chart.horizontal:
        # The labels lie inside them.
        thickest = max(thickest, _widest_value(chart) + 1.6 * chart.ink.font.size)
    return min(500, max(least if bars == 1 else least + 30, round(100 * (slot(chart) / thickest - bars))))
