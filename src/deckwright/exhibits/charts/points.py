"""Scatter and bubble charts."""

from collections.abc import Iterable

from deckwright.exhibits.charts.category import tick_room
from deckwright.exhibits.charts.heading import below, titled, with_plot, with_series_legend
from deckwright.exhibits.charts.labels import Space
from deckwright.exhibits.charts.marks import AXIS_GAP, label_box, marks
from deckwright.exhibits.charts.scale import ticked_axis, ticks
from deckwright.exhibits.charts.spec import Spec
from deckwright.exhibits.lettering import LEADING, runs_text, text_size, wrapped
from deckwright.exhibits.number_format import format_number
from deckwright.fonts.measure import width
from deckwright.scene.exhibits import Chart, Label, LabelPosition, Series
from deckwright.scene.geometry import Box
from deckwright.scene.text import Run

_SIDES: tuple[LabelPosition, ...] = ("r", "t", "l", "b")


def _extent(values: Iterable[float | None], margin: float) -> tuple[float, float]:
    """The range with a margin that does not cross zero for mere markers."""
    known = [value for value in values if value is not None] or [0.0]
    low, high = min(known), max(known)
    pad = margin * ((high - low) or abs(high) or 1)
    return max(low - pad, 0) if low >= pad / 2 or (low >= 0 and margin < 0.1) else low - pad, high + pad


def point_chart(spec: Spec) -> Chart:
    chart = with_series_legend(titled(spec), spec)
    room, ink, size = chart.plot, chart.ink, chart.ink.font.size
    xs, ys, bubbles = chart.series[0], chart.plotted, spec.type == "bubble"
    margin = 0.17 if bubbles else 0.06
    y_range = _extent((value for series in ys for value in series.values), margin)
    x_range = _extent(xs.values, margin * min(1.0, 1.2 * room.height / max(room.width, 1)))
    tick = max(width(format_number(end, xs.number_format), ink.font) for end in x_range)
    y_axis = ticked_axis(
        *y_range, min(8, int(room.height / (3.2 * size))), ys[0].number_format, (spec.low, spec.high)
    )
    x_axis = ticked_axis(*x_range, min(9, int(room.width / (tick + 4 * size))), xs.number_format)
    if len(ys) == 1 and ys[0].name:
        name = wrapped(ys[0].name, ink.font, 0.8 * room.width)
        y_axis = y_axis._replace(title=runs_text((Run(name, ink.font, ink.muted),), (room.x, room.y)))
        room = below(room, text_size(name, ink.font)[1] + size / 3)
    x_name = wrapped(
        xs.name + (f"  (○ {chart.series[-1].name})" if bubbles else ""), ink.font, 0.8 * room.width
    )
    name_height = text_size(x_name, ink.font)[1] if x_name else 0
    first, last = (width(ticks(x_axis)[end][1], ink.font) / 2 + 2 for end in (0, -1))
    left, bottom = max(tick_room(chart, y_axis), first), (AXIS_GAP + LEADING + 0.4) * size + name_height
    plot = Box(
        room.x + left, room.y + 0.7 * size, room.width - left - last, room.height - 0.7 * size - bottom
    )
    if x_name:
        title = runs_text(
            (Run(x_name, ink.font, ink.muted),), (plot.center[0], room.bottom - name_height), "center"
        )
        x_axis = x_axis._replace(title=title)
    series = tuple(_styled(series, size) for series in chart.series)
    chart = chart._replace(
        series=series, axis=y_axis._replace(grows=False), x_axis=x_axis._replace(grows=False)
    )
    chart = with_plot(chart, spec, plot)
    return chart if spec.labels == "none" or len(ys) > 1 else _named(chart, spec)


def _styled(series: Series, size: float) -> Series:
    if series.kind == "bubble" and series.color:
        # Bubbles overlap, and each must show through the others.
        colors = tuple(color.faded(0.8) for color in series.point_colors)
        return series._replace(color=series.color.faded(0.7), point_colors=colors)
    return series._replace(marker_size=size * (0.8 if len(series.values) <= 40 else 0.5))


def _named(chart: Chart, spec: Spec) -> Chart:
    """Names beside as many points as have room, the highlighted ones first."""
    series, its_marks = chart.series[1], marks(chart)[1]
    space = Space(chart, chart.plot._replace(width=chart.box.right - chart.plot.x))
    for mark in filter(None, its_marks):
        space.take(mark.inset(mark.width / 10, mark.height / 10))
    labels: list[Label | None] = [None] * len(its_marks)
    for index in sorted(range(len(labels)), key=lambda index: chart.categories[index] not in spec.highlight):
        name, box = chart.categories[index], its_marks[index]
        if name and box:
            choices = (
                Label(name, side, chart.ink.text, ("cell",), name in spec.highlight) for side in _SIDES
            )
            labels[index] = next(
                (label for label in choices if space.claim(label_box(chart, label, box))), None
            )
    named = series._replace(labels=tuple(labels) if any(labels) else ())
    return chart._replace(series=(chart.series[0], named, *chart.series[2:]))
