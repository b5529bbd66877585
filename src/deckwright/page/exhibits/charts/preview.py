"""A settled chart as plain shapes and text."""

import math
from collections.abc import Iterator
from itertools import groupby

from deckwright.page.exhibits.charts.circular import spoke_names
from deckwright.page.exhibits.charts.heading import entry_widths, key_width
from deckwright.page.exhibits.charts.marks import (
    AXIS_GAP,
    Span,
    category_share,
    guide_ends,
    label_box,
    marks,
    plot_point,
    polar_point,
    slice_label_box,
    slices,
    spans,
)
from deckwright.page.exhibits.charts.names import category_names
from deckwright.page.exhibits.charts.scale import share, ticks
from deckwright.page.exhibits.lettering import caption, rule, text_size
from deckwright.scene.exhibits import DOUGHNUT_HOLE, Axis, Chart, Label, Legend, Series
from deckwright.scene.geometry import (
    Box,
    Ellipse,
    PathOutline,
    Point,
    Rect,
    Segment,
    box_around,
    centered,
    polyline,
)
from deckwright.scene.nodes import Node, Shape, Text
from deckwright.scene.paint import Color, Stroke


def preview(chart: Chart) -> list[Node]:
    titles = [chart.title, chart.x_axis.title if chart.x_axis else None]
    nodes: list[Node] = [Text(paragraphs=title.paragraphs) for title in titles if title]
    if chart.legend:
        nodes += _legend(chart, chart.legend)
    if chart.axis is None:
        return [*nodes, *_slices(chart, chart.series[0])]
    all_marks = marks(chart)
    nodes += chart.under
    nodes += _web(chart, chart.axis) if chart.kind == "radar" else _grid(chart, chart.axis)
    for series, its_marks, its_spans in zip(chart.series, all_marks, spans(chart), strict=True):
        if series.kind == "area":
            nodes += _bands(chart, chart.axis, series, its_spans)
        elif series.kind == "bar":
            nodes += _solids(series, its_marks, Rect)
    if chart.kind != "radar":
        nodes += _category_axis(chart, chart.axis)
    for series, its_marks in zip(chart.series, all_marks, strict=True):
        if series.is_guide and series.stroke:
            nodes.append(rule(*guide_ends(chart, series), series.stroke))
        elif series.color and series.kind not in ("bar", "area", "sheet"):
            nodes += _line(series, its_marks)
    for series, its_marks in zip(chart.series, all_marks, strict=True):
        for label, mark, value in zip(series.labels, its_marks, series.values, strict=False):
            if label and mark:
                nodes.append(_label(chart, label, label_box(chart, label, mark, (value or 0) < 0)))
    if chart.kind == "radar":
        for along, text in ticks(chart.axis):
            nodes.append(_beside(chart, text, polar_point(chart, 0, along), chart.ink.muted, -1))
    return [*nodes, *chart.over]


def _solids(series: Series, its_marks: list[Box | None], form: type[Rect | Ellipse]) -> Iterator[Shape]:
    """Bars or markers."""
    for index, mark in enumerate(its_marks):
        if mark and mark.area and (color := series.color_at(index)):
            yield Shape(geometry=form(mark), fill=color, stroke=series.outline_at(index))


def _label(chart: Chart, label: Label, box: Box) -> Text:
    return caption(label.text, chart.ink.font._replace(bold=label.bold), label.color, box.center)


def _grid(chart: Chart, axis: Axis) -> Iterator[Node]:
    ink = chart.ink
    for along, text in ticks(axis):
        start, end = plot_point(chart, 0, along), plot_point(chart, 1, along)
        if grid := ink.value_grid:
            yield rule(start, end, grid)
        if chart.horizontal:
            yield _under(chart, text, end[0], ink.muted)
        else:
            yield _beside(chart, text, start, ink.muted, -1)
    if chart.second_axis:
        for along, text in ticks(chart.second_axis):
            yield _beside(chart, text, plot_point(chart, 1, along), ink.muted, 1)


def _beside(chart: Chart, text: str, at: Point, color: Color, side: int) -> Text:
    """To the left of a point on an axis when `side` is -1, and to its right when it is 1."""
    font, (x, y) = chart.ink.font, at
    return caption(text, font, color, (x + side * AXIS_GAP * font.size, y), "left" if side > 0 else "right")


def _under(chart: Chart, text: str, x: float, color: Color) -> Text:
    font = chart.ink.font
    middle = chart.plot.bottom + AXIS_GAP * font.size + text_size(text, font)[1] / 2
    return caption(text, font, color, (x, middle))


def _category_axis(chart: Chart, axis: Axis) -> Iterator[Node]:
    ink, zero = chart.ink, 0.0 if chart.is_framed else share(axis, 0)
    if chart.is_framed:
        yield rule(plot_point(chart, 0, 0), plot_point(chart, 0, 1), ink.baseline)
    yield rule(plot_point(chart, 0, zero), plot_point(chart, 1, zero), ink.baseline)
    if chart.x_axis:
        for along, text in ticks(chart.x_axis):
            yield _under(chart, text, plot_point(chart, along, 0)[0], ink.muted)
        return
    for index, name in category_names(chart):
        x, y = plot_point(chart, category_share(chart, index), 0)
        if name and chart.horizontal:
            yield _beside(chart, name, (x, y), ink.text, -1)
        elif name:
            yield _under(chart, name, x, ink.text)


def _web(chart: Chart, axis: Axis) -> Iterator[Node]:
    ink, count = chart.ink, len(chart.categories)
    for along, _ in ticks(axis)[1:]:
        ring = (polar_point(chart, index / count, along) for index in range(count))
        yield Shape(geometry=polyline(ring, closed=True), stroke=ink.grid)
    for index, (name, box) in enumerate(spoke_names(chart)):
        yield rule(chart.plot.center, polar_point(chart, index / count, 1), ink.grid)
        if name:
            yield caption(name, ink.font, ink.text, box.center)


def _bands(chart: Chart, axis: Axis, series: Series, its_spans: list[Span | None]) -> Iterator[Shape]:
    for known, run in groupby(enumerate(its_spans), key=lambda point: point[1] is not None):
        points = [(category_share(chart, index), span) for index, span in run if span]
        if known:
            base = [plot_point(chart, at, share(axis, low)) for at, (low, _) in points]
            top = [plot_point(chart, at, share(axis, high)) for at, (_, high) in points]
            yield Shape(geometry=polyline([*top, *reversed(base)], closed=True), fill=series.color)


def _line(series: Series, its_marks: list[Box | None]) -> Iterator[Shape]:
    path = its_marks if series.has_line else []
    if series.kind == "radar":
        path = [*its_marks, its_marks[0]]
    for _, run in groupby(path, key=bool):
        if len(points := [mark.center for mark in run if mark]) > 1:
            yield Shape(geometry=polyline(points), stroke=series.stroke)
    yield from _solids(series, its_marks, Ellipse)


def _arc(chart: Chart, start: float, end: float, reach: float) -> Iterator[Segment]:
    pieces = max(1, math.ceil(abs(end - start) * 8))
    turn = (end - start) / pieces
    # The control points of a cubic that follows a circle lie on its tangents, this far out.
    handle = 4 / 3 * math.tan(math.tau * turn / 4)
    lead, far = math.atan(handle) / math.tau, reach * math.hypot(1, handle)
    for piece in range(pieces):
        at = start + piece * turn
        stops = ((at + lead, far), (at + turn - lead, far), (at + turn, reach))
        yield Segment("C", tuple(polar_point(chart, *stop) for stop in stops))


def _slices(chart: Chart, series: Series) -> Iterator[Node]:
    hole = DOUGHNUT_HOLE if series.kind == "doughnut" else 0.0
    for (start, end), color in zip(slices(chart), series.point_colors, strict=True):
        if end > start:
            segments = (
                Segment("M", (polar_point(chart, start, 1),)),
                *_arc(chart, start, end, 1),
                Segment("L", (polar_point(chart, end, hole),)),
                *(_arc(chart, end, start, hole) if hole else ()),
                Segment("Z"),
            )
            box = box_around(point for segment in segments for point in segment.points)
            outline = PathOutline(segments, box.overlap(chart.plot) or box)
            yield Shape(geometry=outline, fill=color, stroke=chart.ink.seam)
    for label, span in zip(series.labels, slices(chart), strict=False):
        if label:
            yield _label(chart, label, slice_label_box(chart, label, span))


def _legend(chart: Chart, legend: Legend) -> Iterator[Node]:
    font, first = chart.ink.font, chart.series[0]
    entries = [series for series in chart.series if series.in_legend]
    if chart.axis is None:
        entries = [
            first._replace(name=name, color=first.color_at(i)) for i, name in enumerate(chart.categories)
        ]
    rows = math.ceil(len(entries) / legend.columns)
    widths = entry_widths(chart, [entry.name for entry in entries], font)
    for index, entry in enumerate(entries):
        row, column = divmod(index, legend.columns)
        x = legend.box.x + (sum(widths[:index]) if rows == 1 else column * legend.box.width / legend.columns)
        y = legend.box.y + (row + 0.5) * legend.box.height / rows
        yield _key(entry, (x, y), key_width(chart) - 0.4 * font.size, 0.65 * font.size)
        if entry.name:
            yield caption(entry.name, font, chart.ink.text, (x + key_width(chart), y), "left")


def _key(series: Series, at: Point, width: float, height: float) -> Shape:
    x, y = at
    if series.has_line and series.color:
        return rule(at, (x + width, y), Stroke(series.color, series.line_width))
    box = centered((x + width / 2, y), width, height)
    return Shape(geometry=Ellipse(box) if series.kind == "scatter" else Rect(box), fill=series.color)
