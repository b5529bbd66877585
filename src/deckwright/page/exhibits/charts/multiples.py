"""Small multiples: a chart for each series, all on one scale and with plots of one size."""

import math
from collections.abc import Sequence

from deckwright.findings import Failure, Finding
from deckwright.page.exhibits.charts.annotations import Guide
from deckwright.page.exhibits.charts.heading import below, titled
from deckwright.page.exhibits.charts.layout import best_drawing
from deckwright.page.exhibits.charts.spec import ChartSpec, is_dimmed
from deckwright.page.exhibits.charts.units import unit_of
from deckwright.scene.exhibits import Chart
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Text
from deckwright.text.fonts.measure import width

_MOST_PANELS = 8
#: In font sizes.
_GUTTER, _NARROWEST = 1.6, 15


def heading(spec: ChartSpec, size: float) -> tuple[list[Node], Box]:
    """The title of them all, and the room under it. Raises Failure when the series cannot share a scale."""
    is_plain = spec.type in ("column", "bar", "line", "area") and spec.stacking == "none"
    if not is_plain or not 2 <= len(spec.series) <= _MOST_PANELS or len(set(map(unit_of, spec.series))) > 1:
        raise Failure(Finding.of("component.invalid/split", most=_MOST_PANELS))
    whole = titled(spec._replace(ink=spec.ink._replace(font=spec.ink.font._replace(size=size))))
    if not whole.title:
        return [], whole.plot
    frame = spec.box._replace(height=whole.plot.y - spec.box.y)
    return [Text(paragraphs=flow(whole.title.paragraphs, frame), frame=frame)], below(whole.plot, size / 3)


def panels(spec: ChartSpec, room: Box) -> list[ChartSpec]:
    """Bars stand in one row, and only the first names them."""
    count, font, is_bar = len(spec.series), spec.ink.font, spec.type == "bar"
    gutter = _GUTTER * font.size
    most = max(1, min(4, int((room.width + gutter) / (_NARROWEST * font.size + gutter))))
    rows = 1 if is_bar else math.ceil(count / most)
    if count == 3 and rows == 2:
        # Two by two would leave a hole.
        rows = 1 if room.width > room.height else 3
    columns = math.ceil(count / rows)
    widest = max(width(name, font) for name in spec.categories) * 1.05 + 1.2 * font.size
    names = min(widest, 0.7 * room.width / (count + 1)) if is_bar else 0.0
    across, down = (room.width - names + gutter) / columns, (room.height + gutter) / rows
    result = []
    for number, series in enumerate(spec.series):
        row, column = divmod(number, columns)
        box = Box(room.x + names + column * across, room.y + row * down, across - gutter, down - gutter)
        quiet = spec.palette.dim if series.kind == "bar" else spec.ink.quiet(0.55)
        result.append(
            spec._replace(
                box=box if number else box._replace(x=room.x, width=box.width + names),
                series=(series._replace(color=quiet if is_dimmed(series, spec) else None),),
                data=tuple((cells[0], cells[number + 1]) for cells in spec.data),
                title=series.name,
                unit="",
                title_indent=0.0 if number else names,
                highlight=spec.highlight - {series.name},
                names_shown=not (is_bar and number),
            )
        )
    return result


def drawings(specs: Sequence[ChartSpec]) -> list[tuple[Chart, list[Node]]]:
    """They are settled three times: to find the axis, to find the plot that suits them all, and to draw."""
    size = specs[0].ink.font.size
    values = [value for spec in specs for value in spec.series[0].values if value is not None]
    values += [guide.value for spec in specs for guide in spec.each(Guide)]
    specs = [spec._replace(span=(min(values), max(values))) for spec in specs]
    axes = [axis for spec in specs if (axis := best_drawing(spec, [size])[0].axis)]
    axis = max(axes, key=lambda axis: (axis.visible, axis.high - axis.low))._replace(grows=False)
    specs = [spec._replace(axis=axis) for spec in specs]
    charts = [best_drawing(spec, [size])[0] for spec in specs]
    left = min(chart.box.right - chart.plot.x for chart in charts)
    right = max(chart.box.right - chart.plot.right for chart in charts)
    top = max(chart.plot.y - chart.box.y for chart in charts)
    bottom = min(chart.plot.bottom - chart.box.y for chart in charts)
    plots = (Box(spec.box.right - left, spec.box.y + top, left - right, bottom - top) for spec in specs)
    return [best_drawing(spec._replace(plot=plot), [size]) for spec, plot in zip(specs, plots, strict=True)]
