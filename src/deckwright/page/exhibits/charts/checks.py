"""What data each type of chart can show truthfully."""

from collections.abc import Iterator

from deckwright.findings import excerpt
from deckwright.page.exhibits.charts.marks import axis_values
from deckwright.page.exhibits.charts.spec import MOST_SERIES, ChartSpec
from deckwright.page.exhibits.charts.waterfall import steps_of
from deckwright.scene.exhibits import Chart
from deckwright.text.numbers.excel_formats import format_number

_MOST_SLICES = 12
#: The least and the most columns of numbers, and what they are.
_COLUMNS = {
    "pie": (1, 1, "name,value"),
    "doughnut": (1, 1, "name,value"),
    "waterfall": (1, 1, "step,change"),
    "scatter": (2, MOST_SERIES, "name,x,y"),
    "bubble": (3, 3, "name,x,y,size"),
    "combo": (2, MOST_SERIES, "category,column,line"),
}


def faults(spec: ChartSpec) -> Iterator[tuple[str, str]]:
    """A message and a hint for each reason why the chart cannot be drawn."""
    least, most, shape = _COLUMNS.get(
        spec.type, (1, MOST_SERIES, f"category, then up to {MOST_SERIES} series")
    )
    if not least <= len(spec.series) <= most or not spec.categories:
        yield (
            f"a {spec.type} chart cannot show {len(spec.series)} series of {len(spec.categories)} rows",
            f"write a header line ({shape}), then a line for each row",
        )
        return
    values = [
        value
        for series in spec.series
        if series.kind != "sheet"
        for value in series.values
        if value is not None
    ]
    if not values:
        yield "has no numbers", "give each row its values"
    elif spec.type in ("pie", "doughnut"):
        if min(values) < 0 or not sum(values):
            yield f"a {spec.type} cannot show negative values, or only zeros", 'use type="bar"'
        if len(spec.categories) > _MOST_SLICES:
            yield f"has more than {_MOST_SLICES} slices", 'merge the small ones, or use type="bar"'
    elif spec.type == "radar" and len(spec.categories) < 3:
        yield "a radar needs three rows or more", 'use type="bar"'
    elif spec.type == "bubble" and any((size or 0) < 0 for size in spec.series[-1].values):
        yield "a bubble's size is negative", "put the sizes in the last column"
    elif spec.type == "combo" and all(series.kind == "line" for series in spec.series):
        yield "every series is a line", 'use type="line"'
    elif spec.type == "waterfall":
        yield from _wrong_totals(spec)
    if values:
        yield from _hidden_values(spec)


def _hidden_values(spec: ChartSpec) -> Iterator[tuple[str, str]]:
    if spec.type == "waterfall":
        values = [step.end for step in steps_of(spec.series[0].values, spec.totals)]
    else:
        chart = Chart(spec.box, spec.box, spec.ink, spec.categories, spec.series, stacking=spec.stacking)
        values = [round(value, 12) for value in axis_values(chart, secondary=False)]
    if spec.low is not None and spec.high is not None and spec.low >= spec.high:
        yield "min is not below max", "remove one of them"
    elif spec.low is not None and spec.low > min(values):
        yield f"min hides the value {min(values):g}", "lower min, or remove it"
    elif spec.high is not None and spec.high < max(values):
        yield f"max hides the value {max(values):g}", "raise max, or remove it"


def _wrong_totals(spec: ChartSpec) -> Iterator[tuple[str, str]]:
    series = spec.series[0]
    steps = steps_of(series.values, spec.totals)
    # Each step may have been rounded by half of the last digit that any of them shows.
    places = max(
        len(f"{value:.12f}".rstrip("0").partition(".")[2]) for value in series.values if value is not None
    )
    for index in sorted(spec.totals - {0}):
        expected, stated = steps[index - 1].end, steps[index].end
        if not steps[index - 1].total and abs(stated - expected) > (index + 1) / 2 * 10**-places:
            stated_text, expected_text = (
                format_number(value, series.number_format) for value in (stated, expected)
            )
            name = excerpt(spec.categories[index])
            yield (
                f"the total {name} is {stated_text}, but the steps reach {expected_text}",
                "add the missing step, or write = for the total",
            )
