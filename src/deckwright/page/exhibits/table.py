"""The d:table element."""

import math
import re
from typing import NamedTuple

from lxml import etree

from deckwright.design.themes import design_of
from deckwright.findings import did_you_mean, excerpt
from deckwright.page.exhibits.grid import fitted_widths, merged, row_heights, table_preview, width_range
from deckwright.page.exhibits.lettering import LEGIBLE, ink_on, theme_ink
from deckwright.page.exhibits.request import Request, Rows
from deckwright.page.svg.document import Document
from deckwright.scene.exhibits import Cell, ExhibitStyle, TableExhibit
from deckwright.scene.geometry import Box
from deckwright.scene.markup import in_ink, inline_runs
from deckwright.scene.nodes import Group
from deckwright.scene.paint import Color, Stroke, contrast
from deckwright.scene.text import ALIGNS, Align, Anchor, Paragraph, Run
from deckwright.scene.theme import Theme
from deckwright.text.fonts.scripts import is_rtl
from deckwright.text.numbers.cells import is_number

ATTRIBUTES = frozenset({"highlight", "total", "widths", "align", "header", "dir"})
JOINS_PREVIOUS, JOINS_ABOVE = ">>", "^^"
#: PowerPoint's own limit on the columns of a new table.
MOST_COLUMNS = 75
#: In font sizes: a cell's margins, and the most padding that a row gains in a tall box.
_MARGINS, _MOST_PADDING = (0.65, 0.32), 2.0
#: In a highlighted row, a cell of more characters than this stays regular.
_LONGEST_STRESSED = 28
_LINKED = re.compile(r"^\[([^\]]*)\]\([^()]*\)$")
_PLACEHOLDERS = {"", "-", "–", "—", "n/a", "na", "n.m.", JOINS_PREVIOUS, JOINS_ABOVE}


class _TableContent(NamedTuple):
    rows: Rows
    #: How many rows the header has.
    head: int
    total: bool
    rtl: bool
    highlight: frozenset[str]
    aligns: list[Align]
    shares: list[float]


def table(
    element: etree._Element, box: Box, document: Document, size: float, behind: Color | None = None
) -> Group | None:
    """The table at the top of the box, as tall as it needs to be; None when there are findings instead."""
    request = Request(element, document)
    settled = _settled(request, box, size, behind)
    if settled is None:
        return None
    columns = ", ".join(text for text in settled.data[0] if text)
    return request.group(table_preview(settled), settled, f"Table of {len(settled.rows)} rows: {columns}")


def table_height(element: etree._Element, width: float, document: Document, size: float) -> float:
    """The height with the tightest rows. Nothing is reported, and a table with findings has none."""
    settled = _settled(Request(element, document, quiet=True), Box(0, 0, width, 0), size, None)
    return settled.box.height if settled else 0.0


def _settled(request: Request, box: Box, size: float, behind: Color | None) -> TableExhibit | None:
    plan = _read(request)
    if plan is None:
        return None
    floor = min(size, request.theme.sizes["caption"])
    while True:
        margins = _MARGINS[0] * size, _MARGINS[1] * size
        try:
            rows = merged(_cells(plan, theme_ink(request.theme, size, behind), request))
        except ValueError as error:
            request.refuse(
                str(error),
                f"put {JOINS_PREVIOUS} after a cell and {JOINS_ABOVE} under it, to fill a rectangle",
            )
            return None
        least, natural = width_range(rows, margins[0])
        widths = [box.width * share / sum(plan.shares) for share in plan.shares] or fitted_widths(
            least, natural, box.width
        )
        lack = max(need / max(width, 1e-6) for need, width in zip(least, widths, strict=True))
        if lack <= 1.001:
            break
        if size <= floor:
            hint = f"give it {math.ceil(box.width * lack)} px, drop a column, or shorten the longest words"
            request.report("component.overflow", f"its columns do not fit in {box.width:.0f} px", hint)
            return None
        size = max(floor, math.floor(size / lack))
    heights = row_heights(rows, widths, margins)
    padding = min(max(0.0, box.height - sum(heights)) / len(heights), _MOST_PADDING * size)
    heights = [height + padding * (0.6 if index < plan.head else 1) for index, height in enumerate(heights)]
    box = box._replace(height=sum(heights))
    return TableExhibit(
        box, rows, tuple(widths), tuple(heights), margins, plan.head > 0, plan.total, plan.rtl
    )


def _read(request: Request) -> _TableContent | None:
    header, total, rows = request.switch("header", True), request.switch("total"), request.rows()
    if rows and len(rows[0]) > MOST_COLUMNS:
        request.refuse(f"has more than {MOST_COLUMNS} columns", "drop columns, or swap them with the rows")
    if not rows or request.errors:
        return None
    grouped = header and len(rows) > 2 and JOINS_PREVIOUS in rows[0] and not any(map(is_number, rows[1][1:]))
    head = 2 if grouped or (header and len(rows) > 1 and JOINS_ABOVE in rows[1]) else int(header)
    names = [row[0] for row in rows[head:]] + [name for row in rows[:head] for name in row]
    highlight = request.names("highlight", {_bare(name) for name in names})
    direction = request.choice("dir", ("auto", "ltr", "rtl"))
    rtl = direction == "rtl" or (direction == "auto" and is_rtl(" ".join(rows[0])))
    plan = _TableContent(
        rows, head, total, rtl, highlight, _aligns(request, rows, head, rtl), _shares(request, len(rows[0]))
    )
    return None if request.errors else plan


def _bare(cell: str) -> str:
    """Without the stress or colour around it."""
    return _LINKED.sub(r"\1", cell.strip("*`")).strip("*`")


def _listed(request: Request, name: str, count: int) -> list[str]:
    words = re.findall(r"[^\s,]+", request.text(name))
    if words and len(words) != count:
        request.refuse(f"{name} has {len(words)} entries for {count} columns", "give one for each column")
        return []
    return words


def _shares(request: Request, count: int) -> list[float]:
    words = _listed(request, "widths", count)
    if all(re.fullmatch(r"[0-9]{1,5}(\.[0-9]+)?%?", word) and float(word.rstrip("%")) for word in words):
        return [float(word.rstrip("%")) for word in words]
    request.refuse(
        f"widths={excerpt(request.text('widths'))} are not positive numbers", 'write them like "2 1 1"'
    )
    return []


def _aligns(request: Request, rows: Rows, head: int, rtl: bool) -> list[Align]:
    words = _listed(request, "align", len(rows[0]))
    for word in words:
        if word not in ALIGNS:
            request.refuse(f"align: {excerpt(word)} is not known", str(did_you_mean(word, ALIGNS)))
    if words:
        return [ALIGNS.get(word, "left") for word in words]
    aligns: list[Align] = []
    for column in range(len(rows[0])):
        cells = [cell for row in rows[head:] if (cell := _bare(row[column])).lower() not in _PLACEHOLDERS]
        # Digits run the same way in every script, so numbers keep to the right in both directions.
        numeric = column > 0 and sum(map(is_number, cells)) > len(cells) * 0.6
        ticks = column > 0 and bool(cells) and all(len(cell) == 1 and not cell.isalnum() for cell in cells)
        aligns.append("center" if ticks else "right" if numeric or rtl else "left")
    return aligns


def _spans(rows: Rows, top: int, start: int) -> tuple[int, int]:
    down, across = 1, 1
    while top + down < len(rows) and rows[top + down][start] == JOINS_ABOVE:
        down += 1
    while start + across < len(rows[0]) and rows[top][start + across] == JOINS_PREVIOUS:
        across += 1
    return down, across


def _cells(plan: _TableContent, ink: ExhibitStyle, request: Request) -> list[list[Cell]]:
    rows, primary = plan.rows, request.theme.color("primary")
    strong = primary if contrast(primary, ink.paper) >= 5.5 else ink.text
    marked_columns = {
        i for row in rows[: plan.head] for i, name in enumerate(row) if _bare(name) in plan.highlight
    }
    borders: list[Stroke | None] = [None if plan.head else ink.grid, *[ink.grid] * len(rows)]
    if plan.total and len(rows) > plan.head + 1:
        borders[-2:] = Stroke(ink.text, 1.0), None
    band = _band(request.theme, ink) if plan.head else None
    if plan.head:
        borders[plan.head] = None if band and contrast(band, ink.paper) > 2 else Stroke(strong, 2.0)
    cells: list[list[Cell]] = [[] for _ in rows]
    joined = sum(text in (JOINS_PREVIOUS, JOINS_ABOVE) for row in rows for text in row)
    for top, row in enumerate(rows):
        for start, text in enumerate(row):
            covered = text in (JOINS_PREVIOUS, JOINS_ABOVE)
            down, across = (1, 1) if covered else _spans(rows, top, start)
            joined -= down * across - 1
            heading = top < plan.head
            marked_row = not heading and _bare(row[0]) in plan.highlight
            stressed = marked_row and len(_bare(text)) <= _LONGEST_STRESSED
            bold = heading or stressed or across == len(row) > 1 or (plan.total and top == len(rows) - 1)
            fill = strong.faded(0.09) if marked_row or start in marked_columns else None
            fill = band if heading and band else fill
            paper = fill.over(ink.paper) if fill else ink.paper
            usual = strong if heading and contrast(strong, paper) >= LEGIBLE else ink_on(paper, ink)
            base = Run("", ink.font._replace(bold=bold), usual)
            runs = inline_runs("" if covered else text, base, request.theme)
            paragraph = _paragraph(plan, start, across, tuple(_legible(run, base, paper) for run in runs))
            anchor: Anchor = "bottom" if heading and plan.head > 1 else "middle"
            cells[top].append(
                Cell(
                    (paragraph,),
                    fill,
                    down,
                    across,
                    anchor=anchor,
                    top=borders[top],
                    bottom=borders[top + down],
                )
            )
    if joined:
        raise ValueError("merged cells do not make a rectangle")
    return cells


def _band(theme: Theme, ink: ExhibitStyle) -> Color | None:
    """The ground of the header, where the theme has one and it shows on what the table lies on."""
    role = design_of(theme.name).table_head
    return theme.color(role) if role and contrast(theme.color(role), ink.paper) > 1.05 else None


def _legible(run: Run, base: Run, paper: Color) -> Run:
    if isinstance(run.fill, Color) and isinstance(base.fill, Color) and run.fill != base.fill:
        return run if contrast(run.fill, paper) >= LEGIBLE else in_ink(run, base.fill, base)
    return run


def _paragraph(plan: _TableContent, column: int, span: int, runs: tuple[Run, ...]) -> Paragraph:
    align = "center" if span > 1 and column else plan.aligns[column]
    text = "".join(run.text for run in runs)
    # Words that follow a column of numbers would otherwise touch them.
    crowded = column > 0 and plan.aligns[column - 1] == "right" and align == "left"
    rtl = is_rtl(text) if any(map(str.isalpha, text)) else False
    return Paragraph(runs, align=align, rtl=rtl, indent=runs[0].font.size if crowded else 0.0)
