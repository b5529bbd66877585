"""A category chart with its annotations. The plot gives way until they fit."""

from collections.abc import Iterator

from deckwright.findings import Failure, Finding
from deckwright.page.exhibits.charts.annotations import Period
from deckwright.page.exhibits.charts.category import category_chart
from deckwright.page.exhibits.charts.guides import first_forecast, with_solid_past
from deckwright.page.exhibits.charts.marks import category_share, guide_ends, label_box, marks, plot_point
from deckwright.page.exhibits.charts.overlay import Overlay
from deckwright.page.exhibits.charts.spec import ChartSpec
from deckwright.page.exhibits.charts.wording import Wording, worded
from deckwright.page.exhibits.lettering import rule
from deckwright.scene.exhibits import Chart
from deckwright.scene.geometry import Box, Rect, centered, union
from deckwright.scene.nodes import Group, Node, Shape, walk
from deckwright.scene.text import Run

_MOST_TRIES = 10
#: The most of a chart's height, or a bar chart's width, that annotations take from the plot.
_MOST_ROOM = 0.55


def annotated_chart(spec: ChartSpec) -> Chart:
    chart = category_chart(spec)
    if not spec.annotations:
        return chart
    if chart.horizontal and spec.each(Period):
        raise Failure(Finding.of("component.overflow/period-on-bars"))
    top = max(box.bottom for box in _heading_boxes(chart))
    for _ in range(_MOST_TRIES):
        over = Overlay(chart, spec).nodes()
        lane = max(
            (_name_of(period, chart).padded_size[1] for period in spec.each(Period) if period.words),
            default=0.0,
        )
        taken = union([chart.plot, *(node.bounds for node in walk(over))])
        excess = taken.right - chart.box.right if chart.horizontal else top + lane - taken.y
        if lane:
            excess = max(excess, lane - spec.reserved)
        if excess <= 0.5:
            return _finished(chart._replace(over=tuple(over), under=tuple(_bands(chart, spec, top))), spec)
        spec = spec._replace(reserved=spec.reserved + 1.1 * excess + 1)
        if spec.reserved > _MOST_ROOM * (spec.box.width if chart.horizontal else spec.box.height):
            break
        chart = category_chart(spec)
    raise Failure(Finding.of("component.overflow/annotations", count=len(spec.annotations)))


def _heading_boxes(chart: Chart) -> Iterator[Box]:
    yield chart.box._replace(height=0)
    yield from (part.box.inset(0, -chart.ink.font.size) for part in (chart.title, chart.legend) if part)


def _finished(chart: Chart, spec: ChartSpec) -> Chart:
    if (first := first_forecast(spec)) is not None:
        chart = with_solid_past(chart, first)
    # A line series cannot run down a bar chart, along one row, or on an axis of shares.
    if chart.horizontal or chart.stacking == "percent" or len(chart.categories) < 2:
        chart = _with_drawn_guides(chart)
    if chart.axis and chart.over:
        # A scale that a viewer chose for itself would move the marks from under the shapes.
        chart = chart._replace(axis=chart.axis._replace(grows=False))
    return chart


def _with_drawn_guides(chart: Chart) -> Chart:
    drawn: list[Node] = []
    for series, its_marks in zip(chart.series, marks(chart), strict=True):
        if series.is_guide and (label := series.labels[-1]) and (mark := its_marks[-1]) and series.stroke:
            run = Run(label.text, chart.ink.font._replace(bold=True), label.color)
            wording = worded(chart.box.width, (run,)).aligned("center")
            words = wording.text(centered(label_box(chart, label, mark).center, *wording.size))
            drawn.append(
                Group(children=[rule(*guide_ends(chart, series), series.stroke), words], name="Guide")
            )
    kept = tuple(series for series in chart.series if not series.is_guide)
    return chart._replace(series=kept, over=(*drawn, *chart.over))


def _stretch(period: Period, chart: Chart) -> tuple[float, float]:
    """Whole slots behind columns. Behind a line it runs from point to point, and a forecast from the last fact."""
    before = after = 0.5 if chart.kind == "bar" or period.first == period.last else 0.0
    if period.is_forecast:
        # The names at the ends of lines stay off the shade.
        is_named = any(
            each.labels and (end := each.labels[-1]) and end.position == "r" for each in chart.series
        )
        before, after = (0.5, 0.5) if chart.kind == "bar" else (1.0, 0.0 if is_named else 0.5)
    shares = category_share(chart, period.first - before), category_share(chart, period.last + after)
    left, right = (plot_point(chart, min(max(share, 0), 1), 0)[0] for share in shares)
    return left, right


def _name_of(period: Period, chart: Chart) -> Wording:
    left, right = _stretch(period, chart)
    font = chart.ink.font._replace(bold=True)
    room = max(right - left - font.size, 5 * font.size)
    return worded(room, (Run(period.words, font, chart.ink.text),)).aligned("center")


def _bands(chart: Chart, spec: ChartSpec, top: float) -> Iterator[Node]:
    for period in spec.each(Period):
        left, right = _stretch(period, chart)
        area = Box(left, top, right - left, chart.plot.bottom - top)
        nodes: list[Node] = [Shape(geometry=Rect(area), fill=chart.ink.muted.faded(0.09), name="Shade")]
        if period.words:
            name = _name_of(period, chart)
            width = name.size[0]
            x = max(min(area.center[0] - width / 2, chart.box.right - width), chart.box.x)
            nodes.append(name.text(Box(x, top, width, name.padded_size[1])))
        yield Group(children=nodes, name="Forecast" if period.is_forecast else "Period")
