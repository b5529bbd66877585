"""A native table, from rows of data."""

import functools
import math
import re
from typing import NamedTuple

from deckwright.design.brand import READABLE
from deckwright.findings import BadValue, Failure, Finding, Phrase
from deckwright.page.components import attributes
from deckwright.page.components.block import Extent
from deckwright.page.components.declaration import CheckedElement, Declaration, PageLayout
from deckwright.page.components.exhibit_block import ExhibitBlock
from deckwright.page.components.pen import FLOOR, PageStyle, Pen
from deckwright.page.exhibits.grid import fitted_widths, merged, row_heights, table_preview, width_range
from deckwright.page.exhibits.lettering import ink_on, theme_ink
from deckwright.page.exhibits.rows import Rows
from deckwright.scene.exhibits import Cell, ExhibitStyle, TableExhibit
from deckwright.scene.geometry import Box
from deckwright.scene.markup import in_ink, inline_runs
from deckwright.scene.nodes import Node
from deckwright.scene.paint import Color, Stroke, contrast
from deckwright.scene.text import ALIGNS, Align, Anchor, Paragraph, Run
from deckwright.scene.theme import Theme
from deckwright.text.fonts.scripts import is_rtl
from deckwright.text.numbers.cells import is_number

JOINS_PREVIOUS, JOINS_ABOVE = ">>", "^^"
#: PowerPoint's own limit on the columns of a new table.
MOST_COLUMNS = 75
#: In font sizes: a cell's margins, and the most padding that a row gains in a tall box.
_MARGINS, _MOST_PADDING = (0.65, 0.32), 2.0
#: In a highlighted row, a cell of more characters than this stays regular.
_LONGEST_STRESSED = 28
#: A table of no more lines than this holds a few results, and is set larger than the text around it.
_FEW_ROWS = 3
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


def _share(written: str, _: Theme) -> float:
    share = written.removesuffix("%")
    if not re.fullmatch(r"[0-9]{1,5}(\.[0-9]+)?", share) or not float(share):
        raise BadValue(Phrase.of("attribute.shares"))
    return float(share)


class TableBlock(ExhibitBlock):
    declaration = Declaration(
        "table",
        "data",
        holds="data",
        notes="A table's columns fit and its numbers align by themselves. A cell `>>` joins the one before, `^^` the "
        'one above. Optional: `highlight` (row or column names), `widths="2 1 1"`, `align="left right right"`, '
        '`header="false"`.',
        example="""<d:table highlight="EMEA" total="true">
| Region | Sales | Growth |
| EMEA | 1,200 | **14%** |
| APAC | 800 | 9% |
| Total | 2,000 | 12% |</d:table>""",
        layouts=[
            PageLayout(
                "table",
                "表格",
                "`d:table`, highlighting the row that the title is about",
                suits="exact values, or options against criteria",
                holds="up to 7 rows by 5 columns",
            )
        ],
        takes_breaks=True,
    )
    highlight = attributes.words()
    total = attributes.switch()
    header = attributes.switch(default=True)
    widths = attributes.list_of(_share)
    align = attributes.list_of(lambda word, _: ALIGNS[attributes.one_of(word, ALIGNS)])
    dir = attributes.choice(("auto", "ltr", "rtl"), listed=False)

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self._content = self._read(self.dir or ("rtl" if style.rtl else "auto"))
        self._height = functools.cache(self._least_height)

    def measure(self, pen: Pen, width: float) -> Extent:
        height = self._height(width, self._size(pen, width))
        return Extent(height, height * 2.1)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        return self.draw_at_size(pen, box, self._size(pen, box.width))

    def draw_at_size(self, pen: Pen, box: Box, size: float) -> list[Node]:
        """The table at the top of the box, as tall as it needs to be."""
        if self._content is None:
            return []
        try:
            table = self._settled(self._content, pen.mirrored(box), size, pen.behind)
        except Failure as failure:
            self.report(failure.finding)
            return []
        columns = ", ".join(text for text in table.data[0] if text)
        return self.native(table_preview(table), table, f"Table of {len(table.rows)} rows: {columns}")

    def _size(self, pen: Pen, width: float) -> float:
        """Type grows only while that wraps no more lines."""
        usual = pen.size("body", 0.9, ceiling=1.0)
        sizes = [pen.size("body", 0.9, ceiling) for ceiling in (1.45, 1.3, 1.2, 1.1)]
        if self.body.strip().count("\n") < _FEW_ROWS and pen.zoom > FLOOR and not pen.nested:
            sizes.insert(0, pen.size("body", 1.2, ceiling=1.1))
        limit = self._height(width, usual) / usual * 1.05
        return next((size for size in sizes if self._height(width, size) / size <= limit), usual)

    def _least_height(self, width: float, size: float) -> float:
        """With the tightest rows. A table that cannot be drawn has none, and says why when it is placed."""
        if self._content is None:
            return 0.0
        try:
            return self._settled(self._content, Box(0, 0, width, 0), size, None).box.height
        except Failure:
            return 0.0

    def _settled(self, content: _TableContent, box: Box, size: float, behind: Color | None) -> TableExhibit:
        floor = min(size, self.theme.sizes["caption"])
        while True:
            margins = _MARGINS[0] * size, _MARGINS[1] * size
            rows = merged(_cells(content, theme_ink(self.theme, size, behind), self.theme))
            least, natural = width_range(rows, margins[0])
            stated = [box.width * share / sum(self.widths) for share in self.widths]
            widths = stated or fitted_widths(least, natural, box.width)
            lack = max(need / max(width, 1e-6) for need, width in zip(least, widths, strict=True))
            if lack <= 1.001:
                break
            if size <= floor:
                needed = math.ceil(box.width * lack)
                raise Failure(Finding.of("component.overflow/columns", width=round(box.width), needed=needed))
            size = max(floor, math.floor(size / lack))
        heights = row_heights(rows, widths, margins)
        padding = min(max(0.0, box.height - sum(heights)) / len(heights), _MOST_PADDING * size)
        heights = [
            height + padding * (0.6 if index < content.head else 1) for index, height in enumerate(heights)
        ]
        box = box._replace(height=sum(heights))
        return TableExhibit(
            box, rows, tuple(widths), tuple(heights), margins, content.head > 0, content.total, content.rtl
        )

    def _read(self, direction: str) -> _TableContent | None:
        rows = self.rows()
        if rows and len(rows[0]) > MOST_COLUMNS:
            self.refuse(Finding.of("component.invalid/many-columns", most=MOST_COLUMNS))
        if not rows or self.errors:
            return None
        head = _header_depth(rows) if self.header else 0
        names = [row[0] for row in rows[head:]] + [name for row in rows[:head] for name in row]
        highlight = self.names("highlight", {_bare(name) for name in names})
        columns = len(rows[0])
        for attribute, count in (("align", len(self.align)), ("widths", len(self.widths))):
            if count not in (0, columns):
                self.refuse(
                    Finding.of("component.invalid/entries", attribute=attribute, count=count, columns=columns)
                )
        rtl = direction == "rtl" or (direction == "auto" and is_rtl(" ".join(rows[0])))
        aligns = self.align or [_usual_align(rows[head:], column, rtl) for column in range(columns)]
        return None if self.errors else _TableContent(rows, head, self.total, rtl, highlight, aligns)


def _header_depth(rows: Rows) -> int:
    """Two rows where the first groups the second's columns."""
    grouped = len(rows) > 2 and JOINS_PREVIOUS in rows[0] and not any(map(is_number, rows[1][1:]))
    return 2 if grouped or (len(rows) > 1 and JOINS_ABOVE in rows[1]) else 1


def _bare(cell: str) -> str:
    """Without the stress or colour around it."""
    return _LINKED.sub(r"\1", cell.strip("*`")).strip("*`")


def _usual_align(rows: Rows, column: int, rtl: bool) -> Align:
    cells = [cell for row in rows if (cell := _bare(row[column])).lower() not in _PLACEHOLDERS]
    if column > 0 and cells and all(len(cell) == 1 and not cell.isalnum() for cell in cells):
        return "center"
    # Digits run the same way in every script, so numbers keep to the right in both directions.
    numeric = column > 0 and sum(map(is_number, cells)) > len(cells) * 0.6
    return "right" if numeric or rtl else "left"


def _spans(rows: Rows, top: int, start: int) -> tuple[int, int]:
    down, across = 1, 1
    while top + down < len(rows) and rows[top + down][start] == JOINS_ABOVE:
        down += 1
    while start + across < len(rows[0]) and rows[top][start + across] == JOINS_PREVIOUS:
        across += 1
    return down, across


def _cells(content: _TableContent, ink: ExhibitStyle, theme: Theme) -> list[list[Cell]]:
    rows, primary = content.rows, theme.color("primary")
    strong = primary if contrast(primary, ink.paper) >= 5.5 else ink.text
    marked_columns = {
        i for row in rows[: content.head] for i, name in enumerate(row) if _bare(name) in content.highlight
    }
    borders: list[Stroke | None] = [None if content.head else ink.grid, *[ink.grid] * len(rows)]
    if content.total and len(rows) > content.head + 1:
        borders[-2:] = Stroke(ink.text, 1.0), None
    band = _band(theme, ink) if content.head else None
    if content.head:
        borders[content.head] = None if band and contrast(band, ink.paper) > 2 else Stroke(strong, 2.0)
    cells: list[list[Cell]] = [[] for _ in rows]
    joined = sum(text in (JOINS_PREVIOUS, JOINS_ABOVE) for row in rows for text in row)
    for top, row in enumerate(rows):
        for start, text in enumerate(row):
            covered = text in (JOINS_PREVIOUS, JOINS_ABOVE)
            down, across = (1, 1) if covered else _spans(rows, top, start)
            joined -= down * across - 1
            heading = top < content.head
            marked_row = not heading and _bare(row[0]) in content.highlight
            stressed = marked_row and len(_bare(text)) <= _LONGEST_STRESSED
            bold = heading or stressed or across == len(row) > 1 or (content.total and top == len(rows) - 1)
            fill = strong.faded(0.09) if marked_row or start in marked_columns else None
            fill = band if heading and band else fill
            paper = fill.over(ink.paper) if fill else ink.paper
            usual = strong if heading and contrast(strong, paper) >= READABLE else ink_on(paper, ink)
            base = Run("", ink.font._replace(bold=bold), usual)
            runs = inline_runs("" if covered else text, base, theme)
            paragraph = _paragraph(content, start, across, tuple(_legible(run, base, paper) for run in runs))
            anchor: Anchor = "bottom" if heading and content.head > 1 else "middle"
            above, below = borders[top], borders[top + down]
            cells[top].append(Cell((paragraph,), fill, down, across, anchor=anchor, top=above, bottom=below))
    if joined:
        raise Failure(Finding.of("component.invalid/merge-shape"))
    return cells


def _band(theme: Theme, ink: ExhibitStyle) -> Color | None:
    """The ground of the header, where the theme has one and it shows on what the table lies on."""
    role = theme.styling.table_head
    return theme.color(role) if role and contrast(theme.color(role), ink.paper) > 1.05 else None


def _legible(run: Run, base: Run, paper: Color) -> Run:
    if isinstance(run.fill, Color) and isinstance(base.fill, Color) and run.fill != base.fill:
        return run if contrast(run.fill, paper) >= READABLE else in_ink(run, base.fill, base)
    return run


def _paragraph(content: _TableContent, column: int, span: int, runs: tuple[Run, ...]) -> Paragraph:
    align = "center" if span > 1 and column else content.aligns[column]
    text = "".join(run.text for run in runs)
    # Words that follow a column of numbers would otherwise touch them.
    crowded = column > 0 and content.aligns[column - 1] == "right" and align == "left"
    rtl = any(map(str.isalpha, text)) and is_rtl(text)
    return Paragraph(runs, align=align, rtl=rtl, indent=runs[0].font.size if crowded else 0.0)
