"""A histogram: single observations, counted in bins of one width."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from deckwright.findings import Failure, Finding
from deckwright.page.exhibits.charts.scale import round_step
from deckwright.page.exhibits.charts.spec import Bins, ChartSpec
from deckwright.scene.exhibits import Series
from deckwright.text.numbers.cells import is_number
from deckwright.text.numbers.excel_formats import format_number, tick_format

_MOST_BINS = 40
_RANGE = re.compile(r"\d\D{0,3}(?:[-–—~至到]| to )\D{0,2}\d")


def one_to_a_line(body: str) -> str:
    """Under a header of one cell, observations may be run together."""
    header, _, rest = body.strip().partition("\n")
    if re.search("[,|]", header):
        return body
    lines = (line.strip() for line in rest.splitlines())
    cells = (
        cell
        for line in lines
        for cell in (
            [line]
            if is_number(line) and line.count(",") < 2
            else re.split(r",\s|[\s;，]" if ", " in line else r"[\s,;，]", line)
        )
    )
    return "\n".join([header, *(f'"{cell.strip(",")}"' for cell in cells if cell.strip(","))])


def is_counted(names: Sequence[str]) -> bool:
    """Whether the rows are bins already, as "10–20" is. A date has a second dash."""
    return 2 * sum(
        bool(_RANGE.search(name)) and not re.match(r"\d{4}-\d\d\b", name) for name in names
    ) >= len(names)


def binned(spec: ChartSpec, width: float | None, count_name: str) -> ChartSpec:
    """A bin holds its lower edge. With no width given, there are about as many as the Rice rule asks for."""
    source = spec.series[0]
    values = [value for value in source.values if value is not None]
    low, high = min(values), max(values)
    width = width or round_step(((high - low) or abs(high) or 1) / min(3 * len(values) ** (1 / 3), 16))
    if (high - low) / width >= _MOST_BINS:
        least = round_step((high - low) / (_MOST_BINS - 1))
        shown = format_number(least, tick_format(source.number_format, least))
        raise Failure(Finding.of("component.invalid/many-bins", most=_MOST_BINS, least=shown))
    counts = Counter(math.floor(value / width + 1e-9) for value in values)
    places, code = range(min(counts), max(counts) + 1), tick_format(source.number_format, width)
    unit = format_number(0, code).rpartition("0")[2]
    names = tuple(
        f"{format_number(place * width, code).removesuffix(unit)}{' to ' if low < 0 else '–'}"
        f"{format_number((place + 1) * width, code)}"
        for place in places
    )
    series = Series(count_name, "bar", tuple(float(counts[place]) for place in places), None, "#,##0")
    bins = Bins(places[0] * width, (places[-1] + 1) * width, source)
    return spec._replace(categories=names, series=(series,), bins=bins, title=spec.title or source.name)
