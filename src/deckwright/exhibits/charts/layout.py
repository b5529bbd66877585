"""From what a chart is asked to show to a chart with every decision made."""

from deckwright.exhibits.charts.category import category_chart
from deckwright.exhibits.charts.circular import pie_chart, radar_chart
from deckwright.exhibits.charts.points import point_chart
from deckwright.exhibits.charts.spec import Spec, colored
from deckwright.exhibits.charts.waterfall import waterfall_spec
from deckwright.scene.exhibits import Chart

#: Alt text lists this many categories, and spans the rest.
_DESCRIBED_ROWS = 12


def settle(spec: Spec) -> Chart:
    """Raises Failure when the chart does not fit its box."""
    if spec.type == "waterfall":
        return category_chart(waterfall_spec(spec))
    spec = spec._replace(series=colored(spec))
    family = {
        "pie": pie_chart,
        "doughnut": pie_chart,
        "radar": radar_chart,
        "scatter": point_chart,
        "bubble": point_chart,
    }
    return family.get(spec.type, category_chart)(spec)


def description(spec: Spec) -> str:
    """Alt text that gives the data."""
    header, *rows = spec.data
    shown = rows if len(rows) <= _DESCRIBED_ROWS else [*rows[: _DESCRIBED_ROWS - 1], ("…",), rows[-1]]
    subject = ", ".join(filter(None, (spec.title, spec.unit)))
    values = "; ".join(
        f"{row[0]} {', '.join(cell for cell in row[1:] if cell != '=')}".strip() for row in shown
    )
    opening = f"{spec.type.capitalize()} chart" + (f" of {subject}" if subject else "")
    return f"{opening}. {', '.join(header[1:])}: {values}."
