"""Scatter and bubble charts."""

from collections.abc import Sequence

from deckwright.page.exhibits.charts.annotations import Flag, Quadrants
from deckwright.page.exhibits.charts.category import tick_room
from deckwright.page.exhibits.charts.heading import TITLE_SHARE, below, titled, with_plot, with_series_legend
from deckwright.page.exhibits.charts.labels import Space
from deckwright.page.exhibits.charts.marks import AXIS_GAP, bubble_shares, label_box, marks
from deckwright.page.exhibits.charts.point_notes import flag_nodes, quadrant_nodes
from deckwright.page.exhibits.charts.scale import ticked_axis, ticks
from deckwright.page.exhibits.charts.spec import ChartSpec
from deckwright.page.exhibits.charts.wording import worded
from deckwright.page.exhibits.lettering import runs_text, text_size, wrapped
from deckwright.scene.baseline import SINGLE_SPACING
from deckwright.scene.exhibits import Axis, Chart, Label, LabelPosition, Series
from deckwright.scene.geometry import Box
from deckwright.scene.text import Run
from deckwright.text.fonts.measure import width
from deckwright.text.numbers.excel_formats import format_number

#: How far a plain marker keeps from the edge, as a share of its axis.
_MARKER_REACH = 0.02
_SIDES: tuple[LabelPosition, ...] = ("r", "t", "l", "b")


def _extent(columns: Sequence[Series], reaches: Sequence[float]) -> tuple[float, float]:
    """The range that holds each mark whole, given how far each reaches as a share of the axis."""
    points = [
        (value, reach)
        for series in columns
        for value, reach in zip(series.values, reaches, strict=True)
        if value is not None
    ] or [(0.0, 0.0)]
    low, high = min(points)[0], max(points)[0]
    # Rounding the axis out to its ticks makes it up to half as long again.
    span = 1.7 * ((high - low) or abs(high) or 1)
    start = min(value - reach * span for value, reach in points)
    if max(reaches) <= _MARKER_REACH and low >= 0:
        start = max(start, 0)
    return start, max(value + reach * span for value, reach in points)


def _around(extent: tuple[float, float], middle: float) -> tuple[float, float]:
    """The range, made long enough that neither side of a dividing line is a sliver."""
    least = (max(extent[1], middle) - min(extent[0], middle)) / 4
    low = min(extent[0], middle - least)
    return max(low, 0) if extent[0] >= 0 and middle > 0 else low, max(extent[1], middle + least)


def _axes(chart: Chart, spec: ChartSpec) -> tuple[Axis, Axis]:
    room, font, xs, ys = chart.plot, chart.ink.font, chart.series[0], chart.plotted
    across = up = [_MARKER_REACH] * len(xs.values)
    if spec.type == "bubble":
        radii = [share * min(room.width, room.height) / 2 for share in bubble_shares(chart)]
        across, up = ([radius / max(side, 1) for radius in radii] for side in (room.width, room.height))
    x_range, y_range = _extent([xs], across), _extent(ys, up)
    if spec.low == 0:
        # Whoever asks for zero wants to see the origin.
        x_range = min(x_range[0], 0.0), x_range[1]
    for quadrants in spec.each(Quadrants):
        x_range, y_range = _around(x_range, quadrants.x), _around(y_range, quadrants.y)
        if quadrants.names:
            margin = (y_range[1] - y_range[0]) / 12
            y_range = y_range[0] - (margin if y_range[0] else 0), y_range[1] + margin
    tick = max(width(format_number(end, xs.number_format), font) for end in x_range)
    x_steps = min(9, int(room.width / (tick + 4 * font.size)))
    y_steps = min(8, int(room.height / (2.8 * font.size)))
    return (
        ticked_axis(*x_range, x_steps, xs.number_format)._replace(grows=False),
        ticked_axis(*y_range, y_steps, ys[0].number_format, (spec.low, spec.high))._replace(grows=False),
    )


def _headed(spec: ChartSpec, y_name: str) -> Chart:
    """Under a title, the name of y is a text of its own: LibreOffice would set it as bold as the title."""
    if not (spec.title and y_name):
        return titled(spec, y_name)
    chart, ink = titled(spec), spec.ink
    name = worded(chart.plot.width, (Run(y_name, ink.font, ink.muted),))
    text = name.text(Box(chart.plot.x, chart.plot.y - ink.font.size / 4, *name.size))
    return chart._replace(over=(text,), plot=below(chart.plot, name.size[1] + ink.font.size / 4))


def point_chart(spec: ChartSpec) -> Chart:
    ys = [series for series in spec.series if series.kind != "sheet"]
    chart = with_series_legend(_headed(spec, ys[0].name if len(ys) == 1 else ""), spec)
    room, ink, size = chart.plot, chart.ink, chart.ink.font.size
    x_axis, y_axis = _axes(chart, spec)
    sizes = f"  (○ {chart.series[-1].name})" if spec.type == "bubble" and chart.series[-1].name else ""
    x_name = wrapped(chart.series[0].name + sizes, ink.font, TITLE_SHARE * room.width)
    name_height = text_size(x_name, ink.font)[1] if x_name else 0
    first, last = (width(ticks(x_axis)[end][1], ink.font) / 2 + 2 for end in (0, -1))
    left = max(tick_room(chart, y_axis), first)
    bottom = (AXIS_GAP + SINGLE_SPACING + 0.9) * size + name_height
    plot = Box(
        room.x + left, room.y + 0.7 * size, room.width - left - last, room.height - 0.7 * size - bottom
    )
    if x_name:
        # A title has a margin of its own, which must stay inside the chart too.
        at = plot.center[0], room.bottom - name_height - size / 2
        x_axis = x_axis._replace(title=runs_text((Run(x_name, ink.font, ink.muted),), at, "center"))
    series = tuple(_styled(series, size) for series in chart.series)
    chart = with_plot(chart._replace(series=series, axis=y_axis, x_axis=x_axis), spec, plot)
    return _annotated(chart, spec)


def _annotated(chart: Chart, spec: ChartSpec) -> Chart:
    """Quadrants have the first claim on the room, then the names of points, and flags take what is left."""
    space = Space(chart, chart.plot._replace(width=chart.box.right - chart.plot.x))
    for mark in (mark for its_marks in marks(chart) for mark in its_marks if mark):
        space.take(mark.inset(mark.width / 10, mark.height / 10))
    for quadrants in spec.each(Quadrants):
        under = quadrant_nodes(chart, spec, quadrants, space)
        chart = chart._replace(under=(under,))
    if spec.labels != "none" and len(chart.plotted) == 1:
        chart = _named(chart, spec, space)
    if chart.under or (any(chart.series[1].labels) and chart.axis and chart.axis.low >= 0):
        # A grid would strike through the names.
        chart = chart._replace(ink=chart.ink._replace(ruling="none"), is_framed=True)
    return chart._replace(over=(*chart.over, *(flag_nodes(chart, flag, space) for flag in spec.each(Flag))))


def _styled(series: Series, size: float) -> Series:
    if series.kind == "bubble" and series.color:
        # Bubbles overlap, and each must show through the others.
        colors = tuple(color.faded(0.8) for color in series.point_colors)
        return series._replace(color=series.color.faded(0.7), point_colors=colors)
    count = len(series.values)
    return series._replace(
        marker_size=size * (0.5 if count > 40 or series.joined else 0.8 if count > 15 else 1)
    )


def _named(chart: Chart, spec: ChartSpec, space: Space) -> Chart:
    """Names beside as many points as have room, the highlighted ones first."""
    series, its_marks = chart.series[1], marks(chart)[1]
    labels: list[Label | None] = [None] * len(its_marks)
    for index in sorted(range(len(labels)), key=lambda index: chart.categories[index] not in spec.highlight):
        name, box = chart.categories[index], its_marks[index]
        if name and box and not any(flag.row == index for flag in spec.each(Flag)):
            color = chart.ink.muted if spec.highlight and name not in spec.highlight else chart.ink.text
            choices = (Label(name, side, color, ("cell",), name in spec.highlight) for side in _SIDES)
            labels[index] = next(
                (label for label in choices if space.claim(label_box(chart, label, box))), None
            )
    named = series._replace(labels=tuple(labels) if any(labels) else ())
    return chart._replace(series=(chart.series[0], named, *chart.series[2:]))
