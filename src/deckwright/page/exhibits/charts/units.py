"""Which series are in one unit, and so share an axis; and which of them only state a level."""

import re
from collections.abc import Sequence

from deckwright.page.exhibits.charts.annotations import Guide
from deckwright.page.exhibits.charts.spec import ChartSpec
from deckwright.scene.exhibits import Series
from deckwright.scene.paint import Color
from deckwright.text.numbers.excel_formats import format_number

#: A line this many times smaller or larger than the columns would lie flat on their axis, or flatten them.
_FAR_APART = 5
_RATE = re.compile(r"(?i)%|％|\b(?:rate|margin|growth|share|ratio|yoy)\b|率|比|增速|增长")


def unit_of(series: Series) -> str:
    """What its cells say beside their digits, else what its name says in brackets."""
    in_name = re.search(r"[(（]([^()（）\d]+)[)）]\s*$", series.name)
    return re.sub(r"[\d.,+\s]", "", format_number(1, series.number_format)) or (in_name[1] if in_name else "")


def _peak(series: Sequence[Series]) -> float:
    return max((abs(value) for each in series for value in each.values if value is not None), default=0.0)


def _is_level(series: Series) -> bool:
    return len(series.values) > 2 and len(set(series.values)) == 1 and series.values[0] is not None


def _shares_unit(line: Series, spec: ChartSpec) -> bool:
    """Bare numbers are taken to, unless their names or the chart's two units say otherwise."""
    bars = [series for series in spec.series if series.kind == "bar"]
    if not bars or spec.stacking == "percent" or unit_of(line) != unit_of(bars[0]):
        return False
    if not _peak(bars) / _FAR_APART <= _peak([line]) <= _peak(bars) * _FAR_APART:
        return False
    if unit_of(line) or _is_level(line) or spec.unit in ("%", "％"):
        return True
    from deckwright.text.tabular.headers import are_unlike

    is_a_rate = _RATE.search(line.name) and not _RATE.search(f"{bars[0].name} {spec.title}")
    return not (
        is_a_rate or re.search("[,;，；、]| and ", spec.unit) or are_unlike([bars[0].name, line.name])
    )


def on_shared_axis(spec: ChartSpec, axes: str) -> ChartSpec:
    """`axes` is auto, one or two."""

    def placed(series: Series) -> Series:
        shares = series.secondary and (axes == "one" or (axes == "auto" and _shares_unit(series, spec)))
        return series._replace(secondary=False) if shares else series

    return spec._replace(series=tuple(map(placed, spec.series)))


def with_levels_as_guides(spec: ChartSpec, colors: Sequence[Color]) -> ChartSpec:
    """A line of one repeated value is a target: it is named once, and has no markers."""
    levels = [
        each for each in spec.series[1:] if each.kind == "line" and not each.secondary and _is_level(each)
    ]
    rest = tuple(each for each in spec.series if each not in levels)
    if not levels or len(levels) > len(colors) or spec.palette.chosen or all(map(_is_level, rest)):
        return spec
    guides = (
        Guide(each.name, each.values[0] or 0, each.number_format, color)
        for each, color in zip(levels, colors, strict=False)
    )
    highlight = spec.highlight - {each.name for each in levels}
    has_only_columns = spec.type == "combo" and all(each.kind == "bar" for each in rest)
    return spec._replace(
        type="column" if has_only_columns else spec.type,
        series=rest,
        highlight=highlight,
        annotations=tuple(guides),
    )


def with_one_currency(spec: ChartSpec) -> ChartSpec:
    """Accounts put the sign on their first row only, and the parts of a stack are in one unit."""
    longest = max((series.number_format for series in spec.series), key=len)
    sign = re.match(r'"[^"]+"', longest)
    bare = longest[sign.end() :] if sign else longest
    return spec._replace(
        series=tuple(
            each._replace(number_format=longest)
            if each.kind != "line" and each.number_format == bare
            else each
            for each in spec.series
        )
    )
