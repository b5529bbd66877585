"""A slope chart: a line for each row from its first value to its second, named at both ends."""

from deckwright.page.exhibits.charts.heading import titled, with_plot
from deckwright.page.exhibits.charts.labels import series_ink, spread
from deckwright.page.exhibits.charts.marks import AXIS_GAP, label_box, label_size, marks
from deckwright.page.exhibits.charts.names import category_names
from deckwright.page.exhibits.charts.scale import hidden_axis
from deckwright.page.exhibits.charts.spec import ChartSpec
from deckwright.page.exhibits.lettering import text_size
from deckwright.scene.exhibits import Chart, Label, LabelPosition, Series
from deckwright.scene.geometry import Box
from deckwright.text.numbers.excel_formats import format_number

_SIDES: tuple[LabelPosition, ...] = ("l", "r")


def slope_chart(spec: ChartSpec) -> Chart:
    lines = tuple(_line(row, spec) for row in range(len(spec.categories)))
    chart = titled(spec._replace(categories=tuple(each.name for each in spec.series), series=lines))
    room, size = chart.plot, chart.ink.font.size
    widest = max(label_size(chart, label)[0] for line in lines for label in line.labels if label) + 1.3 * size
    # The points lie a quarter of the way in from each edge of the plot.
    width = min(room.width, 2 * (room.width - 2 * widest))
    plot = Box(room.center[0] - width / 2, room.y + size / 2, width, room.height - size / 2)
    names = max(text_size(name, chart.ink.font)[1] for _, name in category_names(chart._replace(plot=plot)))
    chart = with_plot(chart, spec, plot._replace(height=plot.height - names - AXIS_GAP * size))
    values = [value for line in lines for value in line.values if value is not None]
    low = min(values) if spec.low is None else spec.low
    high = max(values) if spec.high is None else spec.high
    chart = chart._replace(axis=hidden_axis(low, high, 1.5 * size / chart.plot.height, 0.03))
    return _spread(_spread(chart, 0), 1)


def _line(row: int, spec: ChartSpec) -> Series:
    name, size, code = spec.categories[row], spec.ink.font.size, spec.series[-1].number_format
    values = tuple(series.values[row] for series in spec.series)
    stressed = _stressed(spec)
    is_bold, is_quiet = name in stressed, bool(stressed) and name not in stressed
    color = spec.ink.quiet(0.45) if is_quiet else spec.palette.lines[0]
    ink = spec.ink.muted if is_quiet else series_ink(color, spec.ink)
    separator = ": " if any(map(str.isdigit, name)) else "  "
    labels = tuple(
        None
        if value is None
        else Label(
            f"{name}{separator}{format_number(value, code)}",
            side,
            ink,
            ("series", "value"),
            is_bold,
            separator=separator,
        )
        for value, side in zip(values, _SIDES, strict=True)
    )
    weight = 0.22 if is_bold else 0.12
    return Series(
        name, "line", values, color, code, labels=labels, line_width=weight * size, marker_size=0.6 * size
    )


def _stressed(spec: ChartSpec) -> frozenset[str]:
    """The highlights, or else the few rows that move against the rest."""
    if named := spec.highlight.intersection(spec.categories):
        return named
    rows = list(zip(spec.categories, *(series.values for series in spec.series), strict=True))
    rising, falling = (
        [name for name, before, after in rows if None not in (before, after) and way * (after - before) > 0]
        for way in (1, -1)
    )
    fewer = min(rising, falling, key=len)
    return frozenset(fewer if 3 * len(fewer) <= len(rows) + 1 else ())


def _spread(chart: Chart, side: int) -> Chart:
    placed = sorted(
        (label_box(chart, label, mark).y, number, label, label_box(chart, label, mark))
        for number, (line, its_marks) in enumerate(zip(chart.series, marks(chart), strict=True))
        if (label := line.labels[side]) and (mark := its_marks[side])
    )
    tops = spread([box for *_, box in placed], chart.plot.y - chart.ink.font.size / 2, chart.plot.bottom)
    series = list(chart.series)
    for (y, number, label, _), top in zip(placed, tops, strict=True):
        labels = list(series[number].labels)
        labels[side] = label._replace(shift=((side - 0.5) * chart.ink.font.size / 2, top - y))
        series[number] = series[number]._replace(labels=tuple(labels))
    return chart._replace(series=tuple(series))
