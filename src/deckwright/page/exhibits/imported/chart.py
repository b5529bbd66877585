"""A chart marker."""

from deckwright.findings import BadValue, Failure, Phrase, excerpt
from deckwright.page.exhibits.charts.checks import faults
from deckwright.page.exhibits.charts.layout import description, settle
from deckwright.page.exhibits.charts.spec import TYPES, ChartSpec, arranged_series, theme_palette
from deckwright.page.exhibits.imported.payload import Fallback, Payload, as_number, as_object, as_words
from deckwright.page.exhibits.rows import MOST_CELLS
from deckwright.scene.exhibits import Chart, Series, Stacking
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Text
from deckwright.text.numbers.cells import is_number, parse_number
from deckwright.text.numbers.excel_formats import format_number
from deckwright.text.numbers.grammar import Number

_STACKINGS: dict[str, Stacking] = {"stacked": "stacked", "percentstacked": "percent", "percent": "percent"}
_POSITIONS = {"inside_end": "inside", "inEnd": "inside", "center": "center", "ctr": "center"}
#: As a share of the height.
_CAPTION_STRIP = 0.2


def imported_chart(payload: Payload, fallback: Fallback) -> tuple[Chart, str]:
    """The chart and its alt text."""
    spec = _spec(payload, fallback)
    if fault := next(faults(spec), None):
        raise Failure(fault)
    if spec.type not in ("scatter", "bubble") and len(spec.categories) <= 12:
        fallback.check_shows(spec.categories)
    _check_values(spec, fallback)
    captions = _captions(spec, fallback)
    if spec.plot is None:
        spec = spec._replace(box=_clear_of(spec.box, captions))
    return settle(spec)._replace(captions=captions), description(spec)


def _captions(spec: ChartSpec, fallback: Fallback) -> tuple[Text, ...]:
    """The drawn texts that the data does not account for: sources, notes and remarks."""
    names = [spec.title, *spec.categories, *(series.name for series in spec.series)]
    known = "\n".join(map(_letters, names))
    return tuple(
        text
        for text in fallback.texts
        if _letters(text.text) not in known and not all(is_number(line.text) for line in text.lines)
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).casefold()


def _clear_of(box: Box, captions: tuple[Text, ...]) -> Box:
    """The box without the strips at its top and bottom that captions lie in."""
    strip, taken = _CAPTION_STRIP * box.height, [text.bounds for text in captions if text.bounds.overlap(box)]
    tops = [other.bottom + other.height / 3 for other in taken if other.bottom < box.y + strip]
    bottoms = [other.y - other.height / 3 for other in taken if other.y > box.bottom - strip]
    top, bottom = max(tops, default=box.y), min(bottoms, default=box.bottom)
    return box._replace(y=top, height=bottom - top)


def _spec(payload: Payload, fallback: Fallback) -> ChartSpec:
    chart_type = payload.words("type").lower().replace("donut", "doughnut")
    if chart_type not in TYPES or chart_type in ("histogram", "slope"):
        raise BadValue(Phrase.of("marker.unknown-chart", type=excerpt(chart_type)))
    labels, axis = payload.get("data_labels"), payload.part("axes").part("value")
    options = Payload(labels if isinstance(labels, dict) else {})
    stated = options.get("number_format") or payload.get("number_format") or axis.get("number_format")
    code = as_words(stated) or "General"
    listed = [as_object(entry, Phrase.of("marker.series")) for entry in payload.entries("series")]
    categories = tuple(map(as_words, payload.entries("categories")))
    colors = [color for entry in payload.part("style").entries("colors") if (color := fallback.color(entry))]
    if chart_type in ("scatter", "bubble") and len(listed) == 1:
        columns = [("", "x"), (listed[0].get("name"), "y")]
        if chart_type == "bubble":
            columns.append(("", "size"))
        listed = [Payload(name=name, values=listed[0].get(key)) for name, key in columns]
        categories = categories or ("",) * len(listed[0].entries("values"))
    elif chart_type in ("scatter", "bubble"):
        raise BadValue(Phrase.of("marker.several-series"))
    if len(listed) * len(categories) > MOST_CELLS:
        raise BadValue(Phrase.of("marker.many-values", most=MOST_CELLS))
    series = [_series(entry, len(categories), code, fallback) for entry in listed]
    lines = [one.name for one, entry in zip(series, listed, strict=True) if entry.get("type") == "line"]
    cells = (
        [("" if value is None else format_number(value, one.number_format)) for value in one.values]
        for one in series
    )
    palette = theme_palette(fallback.theme, fallback.ink)
    stacking = _STACKINGS.get(payload.words("grouping").lower().replace("_", ""), "none")
    subtotals = [
        row for row in payload.entries("subtotals") if type(row) is int and 0 <= row < len(categories)
    ]
    return ChartSpec(
        chart_type,
        payload.box() or fallback.box,
        fallback.ink,
        palette._replace(fills=colors, lines=colors, chosen=True) if colors else palette,
        categories,
        arranged_series(chart_type, series, lines),
        (("", *(one.name for one in series)), *zip(categories, *cells, strict=True)),
        title=payload.words("title"),
        stacking=stacking if chart_type in ("column", "bar", "area", "combo") else "none",
        labels="none" if labels is False else _POSITIONS.get(options.words("position"), "auto"),
        totals=frozenset({0, *subtotals}),
        low=as_number(axis.get("minimum", axis.get("min")), Phrase.of("marker.axis")),
        high=as_number(axis.get("maximum", axis.get("max")), Phrase.of("marker.axis")),
        plot=payload.part("plot_area").box(),
        legend=payload.get("show_legend") is not False,
    )


def _series(entry: Payload, count: int, code: str, fallback: Fallback) -> Series:
    name = entry.words("name")
    values = tuple(as_number(value, Phrase.of("marker.series")) for value in entry.entries("values"))
    if len(values) != count:
        raise BadValue(
            Phrase.of("marker.series-length", name=excerpt(name), values=len(values), categories=count)
        )
    colors = tuple(color for text in entry.entries("point_colors") if (color := fallback.color(text)))
    code = entry.words("number_format") or code
    return Series(
        name, "bar", values, fallback.color(entry.get("color")), code, colors if len(colors) == count else ()
    )


def _check_values(spec: ChartSpec, fallback: Fallback) -> None:
    """A drawing that labels most values, and has a number of its own in place of another, was edited."""
    lines = [line.text for text in fallback.texts for line in text.lines]
    drawn = [number for line in lines if is_number(line) and (number := parse_number(line))]
    values = {abs(value) for series in spec.series for value in series.values if value}

    def shows(number: Number, value: float) -> bool:
        written = abs(number.value) * (100 if number.percent else 1)
        scales = (1, 100) if number.percent else (1,)
        return any(abs(written - value * scale) <= 0.51 * 10**-number.decimals for scale in scales)

    if not fallback.binding or len(values) * len(drawn) > 100 * MOST_CELLS:
        return
    missing = [value for value in values if not any(shows(number, value) for number in drawn)]
    # Ticks are round, and years are categories.
    strays = [
        number
        for number in drawn
        if not any(shows(number, value) for value in values)
        and f"{number.value:g}" not in spec.categories
        and (number.decimals or round(number.value * (100 if number.percent else 1)) % 5)
    ]
    if missing and strays and len(missing) <= len(values) / 2 and len(strays) <= len(missing):
        raise BadValue(Phrase.of("marker.edited-value", drawn=strays[0].value, data=min(missing)))
