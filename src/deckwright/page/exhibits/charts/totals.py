"""The totals of stacks. Parts that were rounded need not add up to the total of what they were rounded from."""

import math
from collections.abc import Iterable, Sequence

from deckwright.page.exhibits.charts.spec import ChartSpec
from deckwright.scene.exhibits import Chart, Label, LabelPosition, Series, column_letter
from deckwright.text.numbers.excel_formats import format_number, is_percent

#: A shorter figure may lie near a total by chance.
_TELLING_DIGITS = 4


def _parts(series: Sequence[Series]) -> list[Series]:
    return [each for each in series if each.kind in ("bar", "area")]


def _sums(parts: Sequence[Series]) -> list[float]:
    return [math.fsum(filter(None, row)) for row in zip(*(each.values for each in parts), strict=True)]


def _slack(parts: Sequence[Series]) -> float:
    """Each part, and the total, may have been rounded by half of its last digit."""
    code = parts[0].number_format
    places = sum(map(str.isdigit, format_number(0, code).partition(".")[2])) + 2 * is_percent(code)
    return (len(parts) + 1) / 2 * 10.0**-places * (1 - 1e-6)


def agree(totals: Sequence[float | None], series: Sequence[Series]) -> bool:
    """Whether the parts add up to these totals, but for rounding."""
    parts = _parts(series)
    return (
        len(parts) > 1
        and len(totals) == len(parts[0].values)
        and all(
            total is None or abs(total - own) <= _slack(parts)
            for total, own in zip(totals, _sums(parts), strict=True)
        )
    )


def totals_among(figures: Iterable[float], series: Sequence[Series]) -> tuple[float | None, ...]:
    """For each stack, the one figure of the page's words that can only be its total."""
    parts = _parts(series)
    if len(parts) < 2:
        return ()
    sums, slack = _sums(parts), _slack(parts)
    plotted = {value for each in parts for value in each.values}
    long = {
        each for each in figures if each >= slack * 2 / (len(parts) + 1) * 10 ** (_TELLING_DIGITS - 1)
    } - plotted
    near = [[each for each in long if abs(each - own) <= slack] for own in sums]
    return tuple(found[0] if len(found) == 1 and near.count(found) == 1 else None for found in near)


def with_totals(chart: Chart, spec: ChartSpec) -> Chart:
    """Adds an unseen series whose labels are the sums of the stacks, each with what rounding lost."""
    bars = [(number, series) for number, series in enumerate(chart.series) if series.kind == "bar"]
    if len(bars) < 2 or any((value or 0) < 0 for _, series in bars for value in series.values):
        return chart
    code, totals, formulas = bars[0][1].number_format, [], []
    for row, own in enumerate(_sums([series for _, series in bars])):
        lost = round((spec.stack_totals[row] or own) - own, 10) if spec.stack_totals else 0.0
        cells = ",".join(f"{column_letter(number + 1)}{row + 2}" for number, _ in bars)
        totals.append(own + lost)
        formulas.append(f"SUM({cells}){lost:+.10g}" if lost else f"SUM({cells})")
    position: LabelPosition = "inBase" if chart.horizontal else "t"
    labels = tuple(Label(format_number(value, code), position, chart.ink.text, bold=True) for value in totals)
    total = Series("Total", "line", tuple(totals), None, code, labels=labels, formulas=tuple(formulas))
    if chart.horizontal:
        # A line cannot run down a bar chart, so the sums are one more part of each stack. Applications
        # number a bar chart's legend differently, so its entry is blank, not deleted.
        total = total._replace(name=" ", kind="bar")
    return chart._replace(series=(*chart.series, total))
