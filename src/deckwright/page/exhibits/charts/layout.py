"""From what a chart is asked to show to a chart with every decision made."""

from collections.abc import Sequence

from deckwright.findings import Failure, Finding, excerpt
from deckwright.page.exhibits.charts.annotated import annotated_chart
from deckwright.page.exhibits.charts.circular import pie_chart, radar_chart
from deckwright.page.exhibits.charts.labels import Space
from deckwright.page.exhibits.charts.names import category_names
from deckwright.page.exhibits.charts.points import point_chart
from deckwright.page.exhibits.charts.preview import preview
from deckwright.page.exhibits.charts.slope import slope_chart
from deckwright.page.exhibits.charts.spec import ChartSpec, colored
from deckwright.page.exhibits.charts.waterfall import waterfall_spec
from deckwright.scene.exhibits import Chart
from deckwright.scene.nodes import Node, Text, walk

#: Alt text lists this many categories, and spans the rest.
_DESCRIBED_ROWS = 12


def settle(spec: ChartSpec) -> Chart:
    """Raises Failure when the chart does not fit its box."""
    if spec.type == "waterfall":
        return annotated_chart(waterfall_spec(spec))
    if spec.type == "slope":
        return slope_chart(spec)
    spec = spec._replace(series=colored(spec))
    if spec.type in ("pie", "doughnut"):
        return pie_chart(spec)
    if spec.type in ("scatter", "bubble"):
        return point_chart(spec)
    return radar_chart(spec) if spec.type == "radar" else annotated_chart(spec)


def best_drawing(spec: ChartSpec, sizes: Sequence[float]) -> tuple[Chart, list[Node]]:
    """In the first size of type that makes the fewest compromises. Columns that cannot fit become bars."""
    failures = []
    chart_types = ["column", "bar"] if spec.type == "column" else [spec.type]
    for chart_type in chart_types:
        drawings = []
        for size in sizes:
            ink = spec.ink._replace(font=spec.ink.font._replace(size=size))
            try:
                drawings.append(_drawing(spec._replace(type=chart_type, ink=ink)))
            except Failure as failure:
                failures.append(failure)
            if drawings and not _compromises(drawings[-1][0]):
                break
        if drawings:
            return min(drawings, key=lambda drawing: _compromises(drawing[0]))
    raise failures[len(sizes) - 1]


def _drawing(spec: ChartSpec) -> tuple[Chart, list[Node]]:
    chart = settle(spec)
    nodes, space = preview(chart), Space(chart, chart.box.inset(-3, -3))
    for line in (line for node in walk(nodes) if isinstance(node, Text) for line in node.lines if line.text):
        if not space.claim(line.box.inset(1, 0)):
            raise Failure(Finding.of("component.overflow/label", label=excerpt(line.text)))
    return chart, nodes


def _compromises(chart: Chart) -> int:
    """Bars that need an axis, skipped names, a last character on a line of its own, and slices that need a legend."""
    ruled = chart.kind == "bar" and bool(chart.axis and chart.axis.visible)
    names = category_names(chart) if chart.kind in ("bar", "line") else []
    has_orphan = any(name[-2:-1] == "\n" for _, name in names)
    return [
        ruled,
        has_orphan,
        chart.category_step > 1,
        chart.kind == "pie" and chart.legend is not None,
    ].count(True)


def description(spec: ChartSpec) -> str:
    """Alt text that gives the data."""
    header, *rows = spec.data
    shown = rows if len(rows) <= _DESCRIBED_ROWS else [*rows[: _DESCRIBED_ROWS - 1], ("…",), rows[-1]]
    subject = ", ".join(filter(None, (spec.title, spec.unit)))
    values = "; ".join(
        f"{row[0]} {', '.join(cell for cell in row[1:] if cell != '=')}".strip() for row in shown
    )
    opening = f"{spec.type.capitalize()} chart" + (f" of {subject}" if subject else "")
    return f"{opening}. {', '.join(header[1:])}: {values}."
