"""XLSX and XLS. The sheets of an XLSX are streamed, since the libraries that know its formats are slow."""

import functools
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import PurePosixPath

from deckwright.content.sources.formats import cells, delimited, web
from deckwright.content.sources.formats.archive import reading_package
from deckwright.content.sources.formats.grid import cell_text, check_size, decimal_doubt, sheet_parts
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.limits import FailedSource
from deckwright.content.sources.remarks import Remark, ambiguous, listed, unread
from deckwright.findings import Phrase
from deckwright.powerpoint.package.elements import Element, attribute, is_on
from deckwright.powerpoint.package.unpacking import COMPOUND_FILE, Archive
from deckwright.powerpoint.reading.runs import RISES, is_set, joined, run_markdown
from deckwright.text.markdown.parts import Heading, escaped, one_line, styled
from deckwright.text.markdown.tables import Merge
from deckwright.text.numbers.tables import doubtful_beside_commas
from deckwright.text.superscripts import shifted

#: Excel's own limits.
_MOST_ROWS, _MOST_COLUMNS = 1_048_576, 16_384
_OLD_RISES = {1: 1, 2: -1}


class _Sheet:
    def __init__(self, name: str, hidden: bool) -> None:
        self.name = name
        self.hidden = hidden
        self.rows: list[list[str]] = []
        self.merges: list[Merge] = []
        self.uncached: list[str] = []
        self.hidden_rows: list[str] = []
        self.hidden_cells: list[str] = []
        self.hidden_columns: list[range] = []
        self.pictures: list[bytes] = []

    def pieces(self, figure_store: FigureStore) -> Iterator[Piece]:
        """What the person has hidden is not put on a slide."""
        if self.hidden:
            yield unread(Phrase.of("unread.hidden-sheet", sheet=self.name))
            return
        yield Remark(f'sheet "{self.name}"')
        rows = self.rows
        if hidden := {place for span in self.hidden_columns for place in span}:
            rows = [["" if place in hidden else cell for place, cell in enumerate(row)] for row in rows]
        # Some of its numbers may have been typed as text.
        if typed := doubtful_beside_commas(rows):
            yield ambiguous(Phrase.of("decimals.in-sheet", doubt=decimal_doubt(typed, rows)))
        yield from sheet_parts(rows, self.merges, self.name)
        for picture in self.pictures:
            yield from figure_store.figure(picture)
        if self.uncached:
            yield unread(Phrase.of("unread.uncached", sheet=self.name, cells=listed(self.uncached)))
        if self.hidden_rows:
            yield unread(Phrase.of("unread.hidden-rows", sheet=self.name, rows=listed(self.hidden_rows)))
        if self.hidden_cells:
            yield unread(Phrase.of("unread.hidden-cells", sheet=self.name, cells=listed(self.hidden_cells)))
        if any(span.stop < _MOST_COLUMNS for span in self.hidden_columns):
            yield unread(Phrase.of("unread.hidden-columns", sheet=self.name))


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    path = PurePosixPath(figure_store.source)
    old = path.suffix.lower() == ".xls" and not content.startswith(b"PK")
    if old and not content.startswith(COMPOUND_FILE):
        # Many systems export a web page or tab-separated text under this name.
        yield from (web if b"<table" in content.lower() else delimited).read(content, figure_store)
        return
    with reading_package(content):
        sheets = list(_old_sheets(content) if old else _Workbook(Archive(content)).sheets())
    if sum(any(map(any, sheet.rows)) for sheet in sheets) > 1:
        yield Heading(escaped(path.stem.replace("_", " ")), 1)
    for sheet in sheets:
        yield from sheet.pieces(figure_store)


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        archive.check_limits(is_streamed=True)
        self._archive = archive
        self._part = archive.related("", "officeDocument")[0]
        self._root = archive.tree(self._part)
        tables = archive.related(self._part, "sharedStrings")
        self._strings = [_string(each) for table in tables for each in archive.stream(table, "si")]
        self._formats: dict[str | None, Callable[[float], str]] = {}
        #: The styles that strike a cell out, and those that hide it.
        self._struck: set[str] = set()
        self._hiding: set[str] = set()
        from_1904 = is_on(attribute(self._root.find("{*}workbookPr"), "date1904"))
        for part in archive.related(self._part, "styles"):
            styles = archive.tree(part)
            own = styles.iterfind("*/{*}numFmt")
            codes = cells.BUILT_IN | {
                int(each.get("numFmtId", 0)): each.get("formatCode", "") for each in own
            }
            fonts = enumerate(styles.iterfind("{*}fonts/{*}font"))
            struck = {str(index) for index, font in fonts if is_set(font.find("{*}strike"), "val")}
            for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
                code = codes.get(int(style.get("numFmtId", 0)), "")
                self._formats[str(index)] = cells.formatter(code, from_1904)
                if style.get("fontId") in struck:
                    self._struck.add(str(index))
                if cells.hides(code):
                    self._hiding.add(str(index))
        self._size = 0

    def sheets(self) -> Iterator[_Sheet]:
        links = self._archive.links(self._part)
        for entry in self._root.iterfind("{*}sheets/{*}sheet"):
            link = links.get(attribute(entry, "r:id"))
            sheet = _Sheet(entry.get("name", ""), entry.get("state", "visible") != "visible")
            if link and link.kind == "worksheet" and not sheet.hidden:
                self._fill(sheet, link.target)
            yield sheet

    def _fill(self, sheet: _Sheet, part: str) -> None:
        for element in self._archive.stream(part, "row", "mergeCell", "col"):
            hidden = is_on(element.get("hidden", ""))
            if reference := element.get("ref"):
                (top, left), (bottom, right) = (_place(reference.split(":")[end]) for end in (0, -1))
                sheet.merges.append(Merge(top, left, bottom - top + 1, right - left + 1))
            elif first := element.get("min"):
                if hidden:
                    last = min(int(element.get("max", 0)), _MOST_COLUMNS)
                    sheet.hidden_columns.append(range(int(first) - 1, last))
            else:
                number = min(int(element.get("r") or len(sheet.rows) + 1), _MOST_ROWS)
                sheet.rows += [[]] * (number - 1 - len(sheet.rows))
                row = self._row(element, sheet)
                if hidden and any(row):
                    sheet.hidden_rows.append(str(number))
                sheet.rows.append([] if hidden else row)
        for drawing in self._archive.related(part, "drawing"):
            sheet.pictures += map(self._archive.read, self._archive.related(drawing, "image"))

    def _row(self, element: Element, sheet: _Sheet) -> list[str]:
        row: list[str] = []
        place = -1
        for cell in element:
            reference = cell.get("r")
            place = _column(reference.rstrip("0123456789")) if reference else place + 1
            if len(cell) and (text := self._shown(cell, sheet)):
                style = cell.get("s")
                if style in self._hiding:
                    sheet.hidden_cells.append(reference or "")
                    continue
                if place > len(row):
                    row += [""] * (place - len(row))
                row.append(_struck(text) if style in self._struck else text)
        self._size += len(row)
        check_size(self._size)
        return row

    def _shown(self, cell: Element, sheet: _Sheet) -> str:
        kind, first = cell.get("t"), cell[0]
        if kind == "inlineStr":
            return _string(first)
        is_formula = str(first.tag).endswith("}f")
        value = cell.findtext("{*}v") if is_formula else first.text
        if not value:
            if is_formula and (kind != "str" or value is None):
                sheet.uncached.append(cell.get("r", ""))
            return ""
        if kind is None or kind == "n":
            return self._formats.get(cell.get("s", "0"), cells.general)(float(value))
        if kind == "s":
            return self._strings[int(value)]
        return _truth(value == "1") if kind == "b" else cell_text(value)


def _string(element: Element) -> str:
    """Without the phonetic guides that Japanese workbooks keep beside it."""
    if len(element) == 1 and not len(element[0]):
        return cell_text(_decoded(element[0].text))
    return _rich(
        (
            _decoded(part.findtext("{*}t") if len(part) else part.text),
            RISES.get(attribute(part.find("{*}rPr/{*}vertAlign"), "val"), 0),
            is_set(part.find("{*}rPr/{*}strike"), "val"),
        )
        for part in element.iterchildren("{*}t", "{*}r")
    )


def _decoded(text: str | None) -> str:
    return re.sub(r"_x00[01][0-9A-F]_", " ", text) if text and "_x" in text else text or ""


def _rich(runs: Iterable[tuple[str, int, bool]]) -> str:
    """From each run's text, its rise, and whether it is struck out."""
    return one_line(joined(run_markdown(shifted(text, rise), struck) for text, rise, struck in runs))


def _truth(value: bool) -> str:
    return "TRUE" if value else "FALSE"


def _struck(text: str) -> str:
    """Runs that say for themselves what is struck out overrule their cell."""
    return text if "~~" in text else styled(text, "~~")


@functools.cache
def _column(letters: str) -> int:
    number = 0
    for letter in letters[:3].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _place(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]) - 1, _column(letters)


def _old_sheets(content: bytes) -> Iterator[_Sheet]:
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, logfile=io.StringIO())
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise FailedSource(Phrase.of("refusal.encrypted")) from None
        raise
    codes = {key: stated.format_str or "" for key, stated in book.format_map.items()}
    # Formats 5 to 8 have the saver's currency, which only the file knows.
    codes |= {key: code for key, code in cells.BUILT_IN.items() if key not in range(5, 9)}

    def shown(cell: xlrd.sheet.Cell, code: str) -> str:
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            return cells.formatter(code, bool(book.datemode))(cell.value)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, ""))
        return _truth(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell_text(cell.value)

    def written(old: xlrd.sheet.Sheet, row: int, column: int) -> str:
        cell = old.cell(row, column)
        style = book.xf_list[cell.xf_index]
        code = codes.get(style.format_key, "")
        if cells.hides(code):
            if cell.value != "":
                sheet.hidden_cells.append(xlrd.cellname(row, column))
            return ""
        if changes := old.rich_text_runlist_map.get((row, column)):
            runs = pairwise([(0, style.font_index), *changes, (len(cell.value), 0)])
            fonts = ((cell.value[start:end], book.font_list[font]) for (start, font), (end, _) in runs)
            return _rich((text, _OLD_RISES.get(font.escapement, 0), font.struck_out) for text, font in fonts)
        text = shown(cell, code)
        return _struck(text) if book.font_list[style.font_index].struck_out else text

    for old in book.sheets():
        check_size(old.nrows * old.ncols)
        sheet = _Sheet(old.name, bool(old.visibility))
        hidden = {index for index, row in old.rowinfo_map.items() if row.hidden and index < old.nrows}
        sheet.rows = [
            [] if index in hidden else [written(old, index, column) for column in range(old.ncols)]
            for index in range(old.nrows)
        ]
        sheet.hidden_rows = [str(index + 1) for index in sorted(hidden)]
        sheet.hidden_columns = [range(at, at + 1) for at, column in old.colinfo_map.items() if column.hidden]
        sheet.merges = [
            Merge(top, left, end - top, right - left) for top, end, left, right in old.merged_cells
        ]
        yield sheet
