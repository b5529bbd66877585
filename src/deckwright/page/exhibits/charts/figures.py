"""The figures that annotations show, worked out from a chart's data."""

import math
import re
from collections.abc import Sequence

from deckwright.findings import Failure, Finding, excerpt
from deckwright.page.exhibits.charts.spec import ChartSpec
from deckwright.page.exhibits.charts.waterfall import steps_of
from deckwright.scene.exhibits import column_letter
from deckwright.text.numbers.excel_formats import format_number, is_percent, tick_format
from deckwright.text.numbers.grammar import Number


def _stacked(spec: ChartSpec) -> list[int]:
    return [number for number, series in enumerate(spec.series) if series.kind in ("bar", "area")]


def levels(spec: ChartSpec, subject: int | None) -> Sequence[float | None]:
    """A series' values. For none, the height of each stack, or the level that a waterfall has reached."""
    if subject is not None:
        return spec.unrounded.get(spec.series[subject].name, spec.series[subject].values)
    if spec.type == "waterfall":
        return [step.end for step in steps_of(spec.series[0].values, spec.totals)]
    rows = zip(*(levels(spec, number) for number in _stacked(spec)), strict=True)
    sums = [None if set(row) == {None} else math.fsum(filter(None, row)) for row in rows]
    return [stated or own for stated, own in zip(spec.stack_totals or sums, sums, strict=True)]


def average(spec: ChartSpec, subject: int | None) -> tuple[float, str]:
    """The mean of the rows that have a value, and its formula in the workbook."""
    values = [value for value in levels(spec, subject) if value is not None]
    numbers = _stacked(spec) if subject is None else [subject]
    cells = ",".join(
        f"{letter}2:{letter}{len(spec.categories) + 1}"
        for letter in (column_letter(each + 1) for each in numbers)
    )
    count = len(values) or 1
    return math.fsum(values) / count, f"SUM({cells})/{count}" if subject is None else f"AVERAGE({cells})"


def in_units_of(number: Number, code: str, values: Sequence[float | None]) -> float:
    """90 beside data like 94% means 90%, and so does 90% beside a plain 94."""
    peak = max((abs(value) for value in values if value is not None), default=0.0)
    if is_percent(code):
        return number.value / 100 if not number.percent and abs(number.value) > 1 else number.value
    if number.percent:
        return float(f"{number.value * 100:.12g}") if peak > 1 else number.value
    unit = format_number(0, code).rpartition("0")[2].strip(" .")
    if unit and number.suffix.strip() not in ("", unit):
        raise Failure(
            Finding.of("component.invalid/part-unit", value=excerpt(number.text), unit=excerpt(unit))
        )
    return number.value


def exact_format(code: str, value: float) -> str:
    """The format, with more decimals if it would round the value."""
    return max(code, tick_format(code, abs(value) or 1), key=lambda each: len(format_number(value, each)))


def mean_format(code: str, mean: float) -> str:
    """One decimal more where the data's own format would leave a mean two digits or fewer."""
    shown = format_number(mean, code)
    if "." in shown or sum(map(str.isdigit, shown)) > 2:
        return code
    return exact_format(code, round(mean, 3 if is_percent(code) else 1))


def is_in_percent(spec: ChartSpec, subject: int | None) -> bool:
    series = spec.series[subject or 0]
    return is_percent(series.number_format) or (spec.unit.startswith(("%", "％")) and not series.secondary)


def with_sign(value: float, code: str) -> str:
    shown = format_number(abs(value), code).lstrip("+")
    return ("+" if value > 0 else "−") + shown if re.search("[1-9]", shown) else shown


def difference(value: float, code: str, points: str) -> str:
    """Percentages differ by points."""
    shown = with_sign(value, code)
    return shown.replace("%", "") + points if points else shown


def rate(share: float, code: str = "") -> str:
    return with_sign(share, code or ("#,##0%" if abs(share) >= 0.0995 else "0.0%"))


def ratio(times: float) -> str:
    return format_number(times, "0.00" if times < 1 else "0.0" if times < 10 else "#,##0") + "×"


def years_between(first: str, last: str) -> float:
    """Zero unless both names are dated alike."""
    from deckwright.text.tabular.periods import periods_of

    periods = periods_of([first, last])
    if not periods or not all(period.year for period in periods):
        return 0.0
    start, end = periods
    return (
        end.year - start.year + (end.month - start.month) / 12
        if bool(start.month) == bool(end.month)
        else 0.0
    )
