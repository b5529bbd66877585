"""The d:chart element."""

import re

from lxml import etree

from deckwright.findings import Failure, did_you_mean, excerpt
from deckwright.page.exhibits.charts.checks import faults
from deckwright.page.exhibits.charts.layout import best_drawing, description
from deckwright.page.exhibits.charts.spec import TYPES, ChartColors, ChartSpec, arranged_series, theme_palette
from deckwright.page.exhibits.lettering import theme_ink
from deckwright.page.exhibits.request import Request, Rows
from deckwright.page.svg.document import Document
from deckwright.scene.exhibits import ExhibitStyle, Series, Stacking
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group
from deckwright.scene.paint import Color
from deckwright.text.numbers.cells import Number, format_of, is_number, parse_number
from deckwright.text.numbers.excel_formats import format_number

ATTRIBUTES = frozenset(
    {
        "type",
        "title",
        "unit",
        "stack",
        "highlight",
        "colors",
        "format",
        "labels",
        "min",
        "max",
        "lines",
        "totals",
    }
)
_STACKINGS: dict[str, Stacking] = {"false": "none", "true": "stacked", "100%": "percent", "100": "percent"}
_LABELS = ("auto", "none", "outside", "inside", "center")
#: In caption sizes: a size of type, and the least width and height of chart in which it is tried.
_TYPE_SIZES = ((1.3, 38, 28), (1.15, 30, 19), (1.0, 0, 0))


def chart(
    element: etree._Element, box: Box, document: Document, behind: Color | None = None, rtl: bool = False
) -> Group | None:
    """The chart, filling the box; None when there are findings instead."""
    request = Request(element, document)
    floor = request.theme.sizes["caption"]
    spec = _read(request, box, theme_ink(request.theme, floor, behind))
    if spec is None:
        return None
    sizes = [
        max(floor, round(floor * scale))
        for scale, wide, tall in _TYPE_SIZES
        if scale == 1 or (box.width >= wide * floor and box.height >= tall * floor)
    ]
    try:
        settled, nodes = best_drawing(spec._replace(rtl=rtl), sizes)
    except Failure as failure:
        request.report(failure.finding.code, failure.finding.message, failure.finding.hint)
        return None
    if spec.type == "column" and settled.horizontal:
        request.report(
            "component.adjusted", "its names do not fit under columns, so it shows bars", 'use type="bar"'
        )
    if settled.axis is None and spec.labels != "none":
        slices = settled.series[0]
        if bare := sum(
            bool(value) and not label for value, label in zip(slices.values, slices.labels, strict=True)
        ):
            hint = 'merge the thin slices, or use type="bar"'
            request.report("component.adjusted", f"{bare} of its slices have no room for a label", hint)
    return request.group(nodes, settled, description(spec))


def _read(request: Request, box: Box, ink: ExhibitStyle) -> ChartSpec | None:
    chart_type = request.choice("type", TYPES)
    stacking = _STACKINGS[request.choice("stack", list(_STACKINGS))]
    labels = request.choice("labels", _LABELS)
    low, high, palette = request.number("min"), request.number("max"), _palette(request, ink)
    written = request.rows()
    if not written:
        return None
    header, *rows = _with_names(written, chart_type)
    categories = tuple(row[0].strip("*") for row in rows)
    lines = request.names("lines", header[1:])
    series = [_series(request, header, rows, column, chart_type, lines) for column in range(1, len(header))]
    if header[1:] and all(row[1].endswith("%") for row in rows if row[1]):
        low, high = (_as_a_share(end, series[0]) for end in (low, high))
    if lines and chart_type == "column":
        chart_type = "combo"
    totals = request.names("totals", categories)
    spec = ChartSpec(
        chart_type, box, ink, palette, categories, arranged_series(chart_type, series, lines),
        tuple(map(tuple, written)), request.text("title"), request.text("unit"), stacking, labels,
        request.names("highlight", [*categories, *header[1:]]),
        frozenset(i for i, row in enumerate(rows) if not i or row[-1] == "=" or categories[i] in totals),
        low, high,
    )  # fmt: skip
    for message, hint in () if request.errors else faults(spec):
        request.refuse(message, hint)
    return None if request.errors else _legal(spec, request)


def _as_a_share(end: float | None, percentages: Series) -> float | None:
    """Beside data like 94%, max="100" means 100%, and not ten thousand."""
    peak = max((abs(value) for value in percentages.values if value is not None), default=0.0)
    return end / 100 if end is not None and abs(end) > max(5 * peak, 1) else end


def _with_names(rows: Rows, chart_type: str) -> Rows:
    """Points may come without a column of names."""
    bare = len(rows[0]) == {"scatter": 2, "bubble": 3}.get(chart_type) and all(
        is_number(row[0]) for row in rows[1:]
    )
    return [["", *row] for row in rows] if bare else rows


def _series(
    request: Request, header: list[str], rows: Rows, column: int, chart_type: str, lines: frozenset[str]
) -> Series:
    numbers: list[Number | None] = []
    for row in rows:
        try:
            numbers.append(
                None if row[column] == "=" and chart_type == "waterfall" else parse_number(row[column])
            )
        except ValueError as error:
            request.refuse(
                f"row {excerpt(row[0])}: {error}",
                "write it like 1,234.5 or 12%, or leave the cell blank for a gap",
            )
    known, code = [number for number in numbers if number], "General"
    try:
        code = format_of(known)
    except ValueError as error:
        request.refuse(f"column {excerpt(header[column])} {error}", "convert its values to one unit")
    # In a combo the format is the columns'; the lines have a unit of their own.
    is_line = header[column] in lines if lines else chart_type == "combo" and column == len(header) - 1
    own_unit = is_line and chart_type != "scatter"
    if not own_unit and not (chart_type in ("scatter", "bubble") and column == 1):
        code = _asked_format(request, known, chart_type) or code
    return Series(
        header[column], "bar", tuple(number.value if number else None for number in numbers), None, code
    )


def _asked_format(request: Request, numbers: list[Number], chart_type: str) -> str:
    code = request.text("format")
    try:
        scaled = bool(code) and "%" in format_number(1, code) and "100" in format_number(1, code)
    except ValueError as error:
        request.refuse(str(error), 'use a format like 0.0, #,##0, 0% or "$"0.0"M"')
        return ""
    if (
        scaled
        and chart_type not in ("pie", "doughnut")
        and any(abs(n.value) > 5 and not n.percent for n in numbers)
    ):
        largest = max(numbers, key=lambda number: abs(number.value)).value
        request.refuse(
            f"format {excerpt(code)} would show {largest:g} as {format_number(largest, code)}",
            f"write the values with their sign, as in {largest:g}%, and remove format",
        )
    return code


def _palette(request: Request, ink: ExhibitStyle) -> ChartColors:
    theme, palette = request.theme, theme_palette(request.theme, ink)
    roles = re.findall(r"[^\s,]+", request.text("colors"))
    for role in roles:
        if role not in theme.colors:
            request.refuse(
                f"colors: {excerpt(role)} is not a colour role", str(did_you_mean(role, theme.colors))
            )
    chosen = [theme.color(role) for role in roles if role in theme.colors]
    if not chosen:
        return palette
    fills, lines = ([*chosen, *(color for color in rest if color not in chosen)] for rest in palette[:2])
    return palette._replace(fills=fills, lines=lines, chosen=True)


def _legal(spec: ChartSpec, request: Request) -> ChartSpec:
    """The chart without the requests that PowerPoint would call damage."""

    def adjust(message: str, attribute: str) -> None:
        request.report("component.adjusted", message, f"remove {attribute}")

    if spec.stacking != "none" and spec.type not in ("column", "bar", "area", "combo"):
        adjust(f"a {spec.type} chart is not stacked", "stack")
        spec = spec._replace(stacking="none")
    if (
        spec.labels == "outside"
        and (spec.stacking != "none" or spec.type == "doughnut")
        and spec.type != "area"
    ):
        adjust("labels cannot be outside a stack or a ring, so they are centred", 'labels="outside"')
        spec = spec._replace(labels="center")
    if spec.labels not in ("auto", "none") and spec.type in ("area", "radar"):
        adjust(f"the values of this {spec.type} chart are read from its axis", "labels")
    return spec
