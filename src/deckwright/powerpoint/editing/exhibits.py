"""New data in an existing table, chart or picture. What cannot be done raises ValueError; doubts are returned."""

import re
from collections.abc import Sequence
from copy import deepcopy

from deckwright.findings import excerpt
from deckwright.powerpoint.editing.plotted import (
    code_for,
    doubts_in,
    numbers_in,
    require_one_scale,
    show_unit,
    values_of,
)
from deckwright.powerpoint.editing.retyping import set_text
from deckwright.powerpoint.package.building import OFFICE_TYPE
from deckwright.powerpoint.package.elements import (
    EMBED,
    ID,
    Element,
    attribute,
    drop,
    find,
    find_all,
    insert_before,
    integer,
    is_on,
    kind_of,
    made,
)
from deckwright.powerpoint.package.markup import escape
from deckwright.powerpoint.package.opened import OpenedDeck, OpenPart
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.shapes import loosely, words_as_shown, words_in
from deckwright.scene.exhibits import Series
from deckwright.scene.nodes import Bitmap
from deckwright.text.numbers.cells import Number

Grid = list[list[str]]
MOST_ROWS, MOST_COLUMNS, MOST_POINTS = 500, 75, 10_000
_TOTAL = re.compile(r"(?i)\s*(?:(?:(?:grand )?totals?|sum|summe|gesamt|overall)\b|[合总總共][计計]|汇总)")


def table_grid(shape: Element) -> Grid:
    return [
        [words_as_shown(cell) for cell in find_all(row, "a:tc")] for row in find_all(shape, ".//a:tbl/a:tr")
    ]


def narrowed(grid: Grid, header: list[str]) -> Grid:
    """Only the header's columns, in its order, when the grid has them all. A blank name means the first."""
    places = {loosely(name): place for place, name in enumerate(grid[0])} | {"": 0}
    names = [loosely(name.strip()) for name in header]
    if len(set(names)) < len(names) or not set(names) <= set(places):
        return grid
    return [header, *([line[places[name]] for name in names] for line in grid[1:])]


def twin_of(element: Element) -> Element:
    """A copy without the id that PowerPoint keeps for each row, column and series."""
    twin = deepcopy(element)
    drop(find(twin, "{*}extLst"))
    return twin


def set_table(shape: Element, grid: Grid) -> list[str]:
    """New rows take turns in the looks of the old ones under the header. The table keeps its width."""
    rows, columns = find_all(shape, ".//a:tbl/a:tr"), find_all(shape, ".//a:tblGrid/a:gridCol")
    if len(grid) > MOST_ROWS or len(grid[0]) > MOST_COLUMNS:
        raise ValueError(f"takes at most {MOST_ROWS} rows and {MOST_COLUMNS} columns")
    merged = any(find(shape, f".//a:tc[@{span}]") is not None for span in ("gridSpan", "rowSpan"))
    if merged and (len(grid), len(grid[0])) != (len(rows), len(columns)):
        raise ValueError("has merged cells, so it can only grow by a row that holds fields")
    if len(columns) != len(grid[0]):
        total = sum(integer(column.get("w", "")) for column in columns)
        for column in _resized(columns, len(grid[0])):
            column.set("w", str(total // len(grid[0])))
        for row in rows:
            _resized(find_all(row, "a:tc"), len(grid[0]))
    label = total_label(shape)
    is_lost = label is not None and not (_TOTAL.match(grid[-1][0]) or loosely(grid[-1][0]) == loosely(label))
    if is_lost:
        for properties in find_all(shape, ".//a:tblPr"):
            properties.attrib.pop("lastRow", "")
        if not merged:
            drop(rows.pop())
    foot = rows[-1:] if label is not None and not is_lost and len(grid) > 1 else []
    body = _resized(
        rows[: len(rows) - len(foot)], len(grid) - len(foot), 2 if len(rows) - len(foot) > 2 else 1
    )
    for row, line in zip(body + foot, grid, strict=True):
        for cell, text in zip(find_all(row, "a:tc"), line, strict=False):
            if words_in(cell) != text:
                set_text(cell, text)
    return [f"loses its closing row {excerpt(label or '')}, which the data lacks"] * is_lost


def total_label(shape: Element) -> str | None:
    """The first cell of the last row, when that row is a total by the table's style or by its words."""
    rows = find_all(shape, ".//a:tbl/a:tr")
    label = "".join(map(words_in, find_all(rows[-1], "a:tc")[:1])) if len(rows) > 2 else None
    is_styled = is_on(attribute(find(shape, ".//a:tblPr"), "lastRow"))
    return label if is_styled or _TOTAL.match(label or "") else None


def _resized(elements: list[Element], count: int, period: int = 1) -> list[Element]:
    drop(*elements[count:])
    elements = elements[:count]
    while len(elements) < count:
        elements.append(twin_of(elements[-period]))
        elements[-2].addnext(elements[-1])
    return elements


def chart_of(deck: OpenedDeck, slide: OpenPart, shape: Element) -> OpenPart | None:
    return deck.target(slide, attribute(find(shape, ".//c:chart"), ID))


def header_of(deck: OpenedDeck, slide: OpenPart, shape: Element) -> list[str]:
    """A table's first row, or a blank and the names of a chart's series. Empty for any other shape."""
    if chart := chart_of(deck, slide, shape):
        return ["", *(series.findtext("{*}tx//{*}v") or "" for series in find_all(chart.tree, ".//c:ser"))]
    return [words_in(cell) for cell in find_all(find(shape, ".//a:tbl/a:tr"), "a:tc")]


def set_chart(deck: OpenedDeck, chart: OpenPart, grid: Grid) -> list[str]:
    """The first column names the categories, and each other one is a series."""
    from deckwright.powerpoint.writing.exhibits.workbook import reference, sheet_of

    plotted, count = find_all(chart.tree, ".//c:ser"), len(grid) - 1
    if not plotted or find(chart.tree, ".//c:bubbleSize") is not None:
        raise ValueError("is a kind of chart that cannot be filled")
    if not 0 < count * (len(grid[0]) - 1) <= MOST_POINTS:
        raise ValueError(f"needs a column of categories, and from 1 to {MOST_POINTS} numbers")
    (corner, *categories), *columns = zip(*grid, strict=True)
    scattered, written = find(plotted[0], "c:yVal") is not None, []
    across, up = ("xVal", "yVal") if scattered else ("cat", "val")
    plotting = _resized(plotted, len(columns))
    numbers = {series: numbers_in(column[1:]) for series, column in zip(plotting, columns, strict=True)}
    _share_scales(numbers)
    along = values_of(numbers_in(categories)) if scattered else categories
    for place, (series, (name, *_)) in enumerate(zip(plotting, columns, strict=True)):
        if place >= len(plotted):
            drop(*find_all(series, "c:dPt"))
            for paint in find_all(series, ".//c:spPr//a:solidFill"):
                paint[:] = [made(f'<a:schemeClr val="accent{place % 6 + 1}"/>')]
        if len(plotted) != len(columns):
            for counter in (*find_all(series, "c:idx"), *find_all(series, "c:order")):
                counter.set("val", str(place))
        code = code_for(numbers[series], series.findtext(f"{{*}}{up}//{{*}}formatCode") or "General")
        written.append(Series(name, "sheet", values_of(numbers[series]), None, code))
        drop(*(find(series, f"c:{tag}") for tag in ("tx", across, up)))
        for point in (*find_all(series, "c:dPt"), *find_all(series, "c:dLbls/c:dLbl")):
            drop(point if integer(attribute(find(point, "c:idx"), "val")) >= count else None)
        series.insert(2, _cached("tx", reference(place + 1), [name]))
        labels = _cached(across, reference(0, count), along, "General" * scattered)
        for data in (labels, _cached(up, reference(place + 1, count), written[-1].values, code)):
            insert_before(series, data, "smooth", "shape", "extLst")
    _drop_empty_plots(chart.tree)
    _free_axes(chart.tree, [value for series in written for value in series.values if value is not None])
    _attach(deck, chart, sheet_of(corner, along, written))
    return doubts_in(cell for line in grid[1:] for cell in line[0 if scattered else 1 :])


def _share_scales(numbers: dict[Element, list[Number | None]]) -> None:
    """The series of one plot are read against one axis. A percentage is its true value, so it goes with any."""
    plots: dict[Element | None, list[Number]] = {}
    for series, column in numbers.items():
        plots.setdefault(series.getparent(), []).extend(filter(None, column))
    for stated in plots.values():
        require_one_scale(number for number in stated if not number.percent)
    is_mixed = {plot: len({number.percent for number in stated}) > 1 for plot, stated in plots.items()}
    for series, column in numbers.items():
        show_unit(series, column, with_axis=not is_mixed[series.getparent()])


def _cached(tag: str, cells: str, values: Sequence[str | float | None], code: str = "") -> Element:
    kind, stated = ("num", f"<c:formatCode>{escape(code)}</c:formatCode>") if code else ("str", "")
    points = "".join(
        f'<c:pt idx="{at}"><c:v>{escape(value) if isinstance(value, str) else f"{value:.15g}"}</c:v></c:pt>'
        for at, value in enumerate(values)
        if value is not None
    )
    cache = f'<c:{kind}Cache>{stated}<c:ptCount val="{len(values)}"/>{points}</c:{kind}Cache>'
    return made(f"<c:{tag}><c:{kind}Ref><c:f>{cells}</c:f>{cache}</c:{kind}Ref></c:{tag}>")


def _drop_empty_plots(tree: Element) -> None:
    """A combined chart that has lost a series may have a plot with none, and axes that only that used."""
    plots = [each for each in find_all(tree, ".//c:plotArea/*") if kind_of(each).endswith("Chart")]
    drop(*(plot for plot in plots if find(plot, "c:ser") is None))
    used = {each.get("val") for each in find_all(tree, ".//c:plotArea/*[c:ser]/c:axId")}
    axes = (each for each in find_all(tree, ".//c:plotArea/*") if kind_of(each).endswith("Ax"))
    drop(*(axis for axis in axes if attribute(find(axis, "c:axId"), "val") not in used))


def _free_axes(tree: Element, values: list[float]) -> None:
    """A fixed end that would cut the new data off is left to the viewer. Stacked values add up, so theirs is too."""
    stacked = find(tree, ".//c:grouping[@val='stacked']") is not None
    for axis in find_all(tree, ".//c:valAx"):
        for end, sign in ((find(axis, "c:scaling/c:max"), 1), (find(axis, "c:scaling/c:min"), -1)):
            limit = float(attribute(end, "val", "nan"))
            if any(sign * value > sign * limit for value in values) or (
                stacked and sign > 0 and end is not None
            ):
                drop(end, find(axis, "c:majorUnit"))


def _attach(deck: OpenedDeck, chart: OpenPart, workbook: bytes) -> None:
    old = find(chart.tree, "c:externalData")
    chart.links.pop(attribute(old, ID), None)
    drop(old)
    book = deck.add("ppt/embeddings/workbook{}.xlsx", f"{OFFICE_TYPE}spreadsheetml.sheet", workbook)
    link = f'<c:externalData r:id="{chart.relate("package", book)}"><c:autoUpdate val="0"/></c:externalData>'
    insert_before(chart.tree, made(link), "printSettings", "userShapes", "extLst")


def set_picture(reader: Reader, shape: Element, bitmap: Bitmap) -> None:
    """The picture fills the old one's frame, cropped about its middle and never stretched."""
    slide, box = reader.parts[0], reader.box(shape)
    rid = slide.relate("image", reader.deck.image(bitmap.data, bitmap.media_type))
    ratio = (box.width or 1) * bitmap.height / ((box.height or 1) * bitmap.width)
    across, down = round(50_000 * max(1 - ratio, 0)), round(50_000 * max(1 - 1 / ratio, 0))
    fill = made(
        f'<p:blipFill><a:blip/><a:srcRect l="{across}" t="{down}" r="{across}" b="{down}"/>'
        "<a:stretch><a:fillRect/></a:stretch></p:blipFill>"
    )
    fill[0].set(EMBED, rid)
    if kind_of(shape) == "sp":
        # An empty picture placeholder is a p:sp, and a filled one a p:pic.
        shape.tag, shape[0].tag = made("<p:pic/>").tag, made("<p:nvPicPr/>").tag
        shape[0][1:2] = [made('<p:cNvPicPr><a:picLocks noGrp="1"/></p:cNvPicPr>')]
    drop(find(shape, "p:blipFill"), find(shape, "p:txBody"))
    shape.insert(1, fill)
    # The old description was of the old picture.
    shape[0][0].attrib.pop("descr", "")
    slide.unlink_unused("image", "hdphoto")
