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
from deckwright.page.components.pen import PageStyle, Pen, whole_points
from deckwright.page.exhibits.grid import fitted_widths, merged, row_heights, table_preview, width_range
from deckwright.page.exhibits.lettering import ink_on, seen_on, theme_ink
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
#: In font sizes: a cell's margins, and by density the most padding that a row gains in a tall box.
_MARGINS, _MOST_PADDING = (0.65, 0.32), {"talk": 2.3, "read": 1.6}
#: How much further rows stretch to end where a neighbour does.
_NEIGHBOURS_PULL = 1.15
#: A header is smaller than the rows, and gains less padding.
_HEAD_TYPE, _HEAD_PADDING = 0.9, 0.5
#: In a highlighted row, a cell of more characters than this stays regular.
_LONGEST_STRESSED = 28
#: A tick or a rating such as AA+. A column of them is centred.
_SIGN = re.compile(r"[\W_]|[A-D]{1,3}[-+−]?")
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


def _type_size(pen: Pen) -> float:
    return pen.size("body", 0.9 if pen.styling.density == "talk" else 1.0)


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

    fills_height = True

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self._content = self._read(self.dir or ("rtl" if style.rtl else "auto"))
        self._height = functools.cache(self._least_height)

    def measure(self, pen: Pen, width: float) -> Extent:
        size = _type_size(pen)
        height = self._height(width, size)
        rows = len(self._content.rows) - self._content.head * (1 - _HEAD_PADDING) if self._content else 0
        return Extent(height, height + rows * size * _MOST_PADDING[pen.styling.density])

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        return self.draw_at_size(pen, box, _type_size(pen))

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
        shares = [_HEAD_PADDING if index < content.head else 1.0 for index in range(len(heights))]
        most = _MOST_PADDING[self.theme.styling.density] * size * _NEIGHBOURS_PULL
        padding = min(max(0.0, box.height - sum(heights)) / sum(shares), most)
        heights = [height + padding * share for height, share in zip(heights, shares, strict=True)]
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
    if column > 0 and cells and all(map(_SIGN.fullmatch, cells)):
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
    rows, looks = content.rows, _Looks(content, ink, theme)
    borders = looks.borders()
    cells: list[list[Cell]] = [[] for _ in rows]
    joined = sum(text in (JOINS_PREVIOUS, JOINS_ABOVE) for row in rows for text in row)
    for top, row in enumerate(rows):
        for start, text in enumerate(row):
            covered = text in (JOINS_PREVIOUS, JOINS_ABOVE)
            down, across = (1, 1) if covered else _spans(rows, top, start)
            joined -= down * across - 1
            fill = looks.fill(top, start)
            paper = fill.over(ink.paper) if fill else ink.paper
            base = looks.run(top, start, across, paper)
            runs = inline_runs("" if covered else text, base, theme)
            paragraph = _paragraph(content, start, across, tuple(_legible(run, base, paper) for run in runs))
            anchor: Anchor = "bottom" if top < content.head > 1 else "middle"
            above, below = borders[top], borders[top + down]
            cells[top].append(Cell((paragraph,), fill, down, across, anchor=anchor, top=above, bottom=below))
    if joined:
        raise Failure(Finding.of("component.invalid/merge-shape"))
    return cells


class _Looks:
    """The rules, fills and type of a table, in its design's manner."""

    def __init__(self, content: _TableContent, ink: ExhibitStyle, theme: Theme) -> None:
        self._content, self._ink, self._style = content, ink, theme.styling.table
        self._band = _band(theme, ink) if content.head else None
        primary = theme.color("primary")
        self._strong = primary if contrast(primary, ink.paper) >= 5.5 else ink.text
        # Tints of a very dark primary would be grey.
        self._tint = seen_on(theme.color("secondary") if primary.luminance < 0.065 else primary, ink)
        self._head_size = max(
            whole_points(ink.font.size * _HEAD_TYPE), min(ink.font.size, theme.sizes["caption"])
        )
        self._marked_columns = {
            column
            for row in content.rows[: content.head]
            for column, name in enumerate(row)
            if _bare(name) in content.highlight
        }

    def borders(self) -> list[Stroke | None]:
        """Above each row, and under the last."""
        content, ink = self._content, self._ink
        inner = ink.grid if self._style == "ruled" else None
        borders = [None if content.head else ink.grid, *[inner] * (len(content.rows) - 1), ink.grid]
        if content.total and len(content.rows) > content.head + 1:
            borders[-2:] = Stroke(ink.text, 1.0), None
        if content.head:
            is_solid = self._band and contrast(self._band, ink.paper) > 2
            borders[content.head] = None if is_solid else Stroke(self._strong, 1.5)
        return borders

    def _is_marked(self, top: int, start: int) -> bool:
        content = self._content
        in_row = top >= content.head and _bare(content.rows[top][0]) in content.highlight
        return in_row or start in self._marked_columns

    def _is_total(self, top: int) -> bool:
        return self._content.total and top == len(self._content.rows) - 1

    def fill(self, top: int, start: int) -> Color | None:
        place, banded = top - self._content.head, self._style == "banded"
        if place < 0 and self._band:
            return self._band
        if self._is_marked(top, start):
            fill = self._tint.faded(0.18 if banded else 0.12)
        elif banded and place > 0 and place % 2 and not self._is_total(top):
            fill = self._ink.text.faded(0.05)
        else:
            return None
        # A mid tone has no contrast to spare.
        return fill if contrast(self._ink.text, fill.over(self._ink.paper)) >= READABLE else None

    def run(self, top: int, start: int, across: int, paper: Color) -> Run:
        content, font = self._content, self._ink.font
        row, heading = content.rows[top], top < content.head
        stressed = self._is_marked(top, start) and len(_bare(row[start])) <= _LONGEST_STRESSED
        # Among words, the rows' names need weight to be found. Among figures they stand out as they are.
        is_name = not start and len(row) > 1 and "right" not in content.aligns[1:] and content.head > 0
        is_name = is_name and all(len(_bare(each[0])) <= _LONGEST_STRESSED for each in content.rows)
        bold = heading or stressed or is_name or across == len(row) > 1 or self._is_total(top)
        is_strong = (heading or stressed) and contrast(self._strong, paper) >= READABLE
        font = font._replace(bold=bold, size=self._head_size if heading else font.size)
        return Run("", font, self._strong if is_strong else ink_on(paper, self._ink))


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
