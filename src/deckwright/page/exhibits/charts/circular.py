"""Pie, doughnut and radar charts."""

import math

from deckwright.findings import Failure, Finding
from deckwright.page.exhibits.charts.heading import (
    LEGEND_ROW,
    entry_widths,
    titled,
    with_legend,
    with_plot,
    with_series_legend,
)
from deckwright.page.exhibits.charts.labels import Space, spread
from deckwright.page.exhibits.charts.marks import beyond_rim, slice_label_box, slices
from deckwright.page.exhibits.charts.scale import ticked_axis
from deckwright.page.exhibits.charts.spec import ChartSpec, legible_fill, nth
from deckwright.page.exhibits.lettering import ink_on, text_size, wrapped
from deckwright.scene.exhibits import DOUGHNUT_HOLE, Chart, Label, LabelPart, LabelPosition, Legend
from deckwright.scene.geometry import Box, centered
from deckwright.scene.paint import Color
from deckwright.text.fonts.scripts import is_rtl
from deckwright.text.numbers.excel_formats import format_number, is_percent

#: PowerPoint wraps the name of a spoke that is wider than this share of the chart.
_SPOKE_NAME_SHARE = 0.2
_MOST_SHADES = 5


def pie_chart(spec: ChartSpec) -> Chart:
    """A pie names its slices around its rim if it can; a doughnut, which cannot, has a legend."""
    chart = titled(spec)
    series = chart.series[0]
    chart = chart._replace(series=(series._replace(point_colors=series.point_colors or _slice_colors(spec)),))
    if spec.type == "pie" and spec.labels in ("auto", "outside"):
        # Thin slices come last, and their names stack better at the side than at the top.
        for turn in (0.0, 0.25):
            if named := _named_around(chart._replace(first_slice=turn), spec):
                return named
    return _with_key(chart, spec)


def _slice_colors(spec: ChartSpec) -> tuple[Color, ...]:
    chosen = [name for name in spec.categories if name in spec.highlight]
    values = [value or 0 for value in spec.series[0].values]
    ranked = values == sorted(values, reverse=True)[:_MOST_SHADES]
    if spec.type == "pie" and ranked and not chosen and not spec.palette.chosen:
        # Ranked slices fade with their rank: an accent would point at one that nobody chose.
        shades = (spec.palette.fills[0].faded(1 - 0.95 * rank / len(values)) for rank in range(len(values)))
        return tuple(legible_fill(shade, spec.ink) for shade in shades)
    rest = [name for name in spec.categories if name not in spec.highlight]
    colors = (
        spec.palette.dim.faded(1.25 - rest.index(name) / len(rest))
        if chosen and name in rest
        else nth(spec.palette.fills, chosen.index(name) if chosen else index)
        for index, name in enumerate(spec.categories)
    )
    return tuple(legible_fill(color, spec.ink) for color in colors)


def _amounts(chart: Chart) -> tuple[LabelPart, list[str]]:
    """What each slice's label says: its value, or its share when counts are given a percent format."""
    series = chart.series[0]
    if is_percent(series.number_format) and sum(value or 0 for value in series.values) > 1.5:
        return "percent", [format_number(end - start, series.number_format) for start, end in slices(chart)]
    return "value", [format_number(value or 0, series.number_format) for value in series.values]


def _with_labels(chart: Chart, labels: list[Label | None]) -> Chart:
    return chart._replace(series=(chart.series[0]._replace(labels=tuple(labels)),))


def _named_around(chart: Chart, spec: ChartSpec) -> Chart | None:
    """The largest pie whose names fit around it, on one line each or on two."""
    room, font, series = chart.plot, chart.ink.font, chart.series[0]
    part, amounts = _amounts(chart)
    side = min(room.width, room.height)
    # On one line with a right-to-left name, a percent sign would be parted from its number.
    separators = ("\n",) if any(map(is_rtl, chart.categories)) else ("  ", "\n")
    if side <= 6 * font.size:
        return None
    for percent in range(88, 50, -4):
        diameter = side * percent / 100
        placed = with_plot(chart, spec, centered(room.center, diameter, diameter))
        for separator in separators:
            plain = Label("", "outEnd", chart.ink.text, ("category", part), separator=separator)
            labels = [
                plain._replace(text=f"{name}{separator}{amount}", bold=name in spec.highlight)
                if value
                else None
                for name, amount, value in zip(chart.categories, amounts, series.values, strict=True)
            ]
            if moved := _apart(placed, labels, room):
                return _with_labels(placed, moved)
    return None


def _apart(chart: Chart, labels: list[Label | None], room: Box) -> list[Label | None] | None:
    """The labels, slid along the rim until none meets another; None if that takes them far."""
    spans, space, result = slices(chart), Space(chart, room), list(labels)
    boxes = {
        index: slice_label_box(chart, label, spans[index]) for index, label in enumerate(labels) if label
    }
    center, reach = chart.plot.center, chart.plot.width / 2 + chart.ink.font.size / 2
    for right in (True, False):
        side = sorted((i for i in boxes if (sum(spans[i]) % 2 < 1) == right), key=lambda i: boxes[i].y)
        for index, top in zip(side, spread([boxes[i] for i in side]), strict=True):
            box, label = boxes[index], labels[index]
            moved = box._replace(y=top)
            if abs(top - box.y) > 0.01:
                rise = max(0.0, abs(moved.center[1] - center[1]) - box.height / 2)
                clear = math.sqrt(max(0.0, reach**2 - rise**2))
                moved = moved._replace(
                    x=max(box.x, center[0] + clear) if right else min(box.x, center[0] - clear - box.width)
                )
            if not label or abs(top - box.y) > 2 * box.height or not space.claim(moved):
                return None
            result[index] = label._replace(shift=(moved.x - box.x, moved.y - box.y))
    return result


def _with_key(chart: Chart, spec: ChartSpec) -> Chart:
    room, size = chart.plot, chart.ink.font.size
    wide = max(entry_widths(chart, chart.categories, chart.ink.font))
    tall = len(chart.categories) * LEGEND_ROW * size
    margin = 1.9 * size
    diameter = min(room.height, room.width - wide - size) - 2 * margin
    if tall <= room.height and diameter >= 0.55 * min(room.height, room.width):
        left = room.center[0] - (diameter + 2 * margin + size + wide) / 2
        plot = Box(left + margin, room.center[1] - diameter / 2, diameter, diameter)
        tall = min(room.height, 1.25 * tall)
        key = Box(plot.right + margin + size, room.center[1] - tall / 2, wide, tall)
        chart, room = chart._replace(legend=Legend(key, 1, "r")), room._replace(width=key.x - room.x)
    else:
        chart = with_legend(chart, chart.categories, spec.rtl)
        room = chart.plot
        diameter = min(room.width, room.height) - 2 * margin
        plot = centered(room.center, diameter, diameter)
    chart = with_plot(chart, spec, plot)
    return chart if spec.labels == "none" else _with_labels(chart, _value_labels(chart, spec, room))


def _value_labels(chart: Chart, spec: ChartSpec, room: Box) -> list[Label | None]:
    """On the slice where there is room, else beside it."""
    series, space = chart.series[0], Space(chart, room)
    part, amounts = _amounts(chart)
    position: LabelPosition = "ctr" if spec.labels == "center" or chart.kind == "doughnut" else "inEnd"
    labels: list[Label | None] = []
    for span, amount, color in zip(slices(chart), amounts, series.point_colors, strict=True):
        label = Label(amount, position, ink_on(color, chart.ink), (part,), bold=True)
        box = slice_label_box(chart, label, span)
        if not all(_in_slice(chart, corner, span) for corner in box.corners):
            beside = beyond_rim(chart, sum(span) / 2, (box.width, box.height))
            label = label._replace(color=chart.ink.text)
            if chart.kind == "doughnut":
                # Its labels have no position to choose, so they are moved by hand.
                label = label._replace(shift=(beside.x - box.x, beside.y - box.y))
            else:
                label = label._replace(position="outEnd")
            box = beside
        labels.append(label if span[1] > span[0] and space.claim(box) else None)
    return labels


def _in_slice(chart: Chart, point: tuple[float, float], span: tuple[float, float]) -> bool:
    dx, dy = (a - b for a, b in zip(point, chart.plot.center, strict=True))
    reach = math.hypot(dx, dy) / (chart.plot.width / 2)
    hole = DOUGHNUT_HOLE if chart.kind == "doughnut" else 0
    return hole <= reach <= 1 and span[0] <= math.atan2(dx, -dy) / math.tau % 1 <= span[1]


def spoke_names(chart: Chart) -> list[tuple[str, Box]]:
    font = chart.ink.font
    names = [wrapped(name, font, _SPOKE_NAME_SHARE * chart.box.width) for name in chart.categories]
    return [
        (name, beyond_rim(chart, index / len(names), text_size(name, font)))
        for index, name in enumerate(names)
    ]


def radar_chart(spec: ChartSpec) -> Chart:
    chart = with_series_legend(titled(spec), spec)
    room, size = chart.plot, chart.ink.font.size
    boxes = [box for _, box in spoke_names(chart)]
    # The top spoke's name also clears the last tick, which sits on the rim.
    across = max(box.width for box in boxes) + size
    down = max(boxes[0].height, boxes[len(boxes) // 2].height) + size
    diameter = min(room.width - 2 * across, room.height - 2 * down)
    chart = with_plot(chart, spec, centered(room.center, diameter, diameter))
    space = Space(chart, room)
    if not all(space.claim(box) for _, box in spoke_names(chart)):
        raise Failure(Finding.of("component.overflow/spokes"))
    low, high = min(0, *chart.values), max(0, *chart.values)
    intervals = min(5, int(diameter / 2 / (1.8 * size)))
    axis = ticked_axis(low, high, intervals, chart.series[0].number_format, (spec.low, spec.high))
    series = tuple(series._replace(line_width=size / 6) for series in chart.series)
    return chart._replace(axis=axis._replace(grows=False), series=series)
