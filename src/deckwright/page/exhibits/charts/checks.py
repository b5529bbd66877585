"""What data each type of chart can show truthfully."""

from collections.abc import Iterator

from deckwright.findings import Finding, Phrase, excerpt
from deckwright.page.exhibits.charts.annotations import Guide
from deckwright.page.exhibits.charts.marks import axis_values
from deckwright.page.exhibits.charts.spec import MOST_SERIES, ChartSpec
from deckwright.page.exhibits.charts.waterfall import steps_of
from deckwright.scene.exhibits import Chart
from deckwright.text.numbers.excel_formats import format_number

_MOST_SLICES = 12
#: The least and the most columns of numbers, and what they are.
_COLUMNS = {
    "pie": (1, 1, Phrase.of("chart.slice-columns")),
    "doughnut": (1, 1, Phrase.of("chart.slice-columns")),
    "waterfall": (1, 1, Phrase.of("chart.waterfall-columns")),
    "scatter": (2, MOST_SERIES, Phrase.of("chart.scatter-columns")),
    "bubble": (3, 3, Phrase.of("chart.bubble-columns")),
    "slope": (2, 2, Phrase.of("chart.slope-columns")),
    "histogram": (1, 1, Phrase.of("chart.histogram-columns")),
    "combo": (2, MOST_SERIES, Phrase.of("chart.combo-columns")),
}
_USUAL_COLUMNS = (1, MOST_SERIES, Phrase.of("chart.usual-columns", most=MOST_SERIES))


def faults(spec: ChartSpec) -> Iterator[Finding]:
    """Each reason why the chart cannot be drawn."""
    least, most, header = _COLUMNS.get(spec.type, _USUAL_COLUMNS)
    count, rows = len(spec.series), len(spec.categories)
    if not least <= count <= most or not rows:
        yield Finding.of(
            "component.invalid/chart-shape", type=spec.type, series=count, rows=rows, header=header
        )
        return
    chart = Chart(spec.box, spec.box, spec.ink, spec.categories, spec.series, stacking=spec.stacking)
    values = [value for series in chart.plotted for value in series.values if value is not None]
    if not values:
        yield Finding.of("component.invalid/no-numbers")
    elif spec.type in ("pie", "doughnut"):
        if min(values) < 0 or not sum(values):
            yield Finding.of("component.invalid/negative-slices", type=spec.type)
        if rows > _MOST_SLICES:
            yield Finding.of("component.invalid/many-slices", most=_MOST_SLICES)
    elif spec.type == "slope" and rows > MOST_SERIES:
        yield Finding.of("component.invalid/many-slopes", most=MOST_SERIES)
    elif spec.type == "radar" and rows < 3:
        yield Finding.of("component.invalid/few-spokes")
    elif spec.type == "bubble" and any((size or 0) < 0 for size in spec.series[-1].values):
        yield Finding.of("component.invalid/negative-bubble")
    elif spec.type == "combo" and all(series.kind == "line" for series in spec.series):
        yield Finding.of("component.invalid/only-lines")
    elif spec.type == "waterfall":
        yield from _wrong_totals(spec)
    if values and spec.type != "histogram":
        yield from _hidden_values(spec, chart)


def _hidden_values(spec: ChartSpec, chart: Chart) -> Iterator[Finding]:
    if spec.type == "waterfall":
        values = [step.end for step in steps_of(spec.series[0].values, spec.totals)]
    else:
        values = [round(value, 12) for value in axis_values(chart, secondary=False)]
    values += [guide.value for guide in spec.each(Guide) if not guide.secondary]
    if spec.low is not None and spec.high is not None and spec.low >= spec.high:
        yield Finding.of("component.invalid/min-above-max")
    elif spec.low is not None and spec.low > min(values):
        yield Finding.of("component.invalid/min-hides", value=min(values))
    elif spec.high is not None and spec.high < max(values):
        yield Finding.of("component.invalid/max-hides", value=max(values))


def _wrong_totals(spec: ChartSpec) -> Iterator[Finding]:
    series = spec.series[0]
    steps = steps_of(series.values, spec.totals)
    # Each step may have been rounded by half of the last digit that any of them shows.
    places = max(
        len(f"{value:.12f}".rstrip("0").partition(".")[2]) for value in series.values if value is not None
    )
    for index in sorted(spec.totals - {0}):
        expected, stated = steps[index - 1].end, steps[index].end
        if not steps[index - 1].total and abs(stated - expected) > (index + 1) / 2 * 10**-places:
            yield Finding.of(
                "component.invalid/wrong-total",
                name=excerpt(spec.categories[index]),
                stated=format_number(stated, series.number_format),
                reached=format_number(expected, series.number_format),
            )
