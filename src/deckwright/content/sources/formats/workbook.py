"""XLSX and XLS. The sheets of an XLSX are streamed, since the libraries that know its formats are slow."""

import functools
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import PurePosixPath
from zipfile import ZipFile

from lxml import etree

from deckwright.content.sources.formats import cells, delimited, web
from deckwright.content.sources.formats.archive import (
    COMPOUND_FILE,
    LOCKED,
    Element,
    attribute,
    opened,
    related,
    relations,
    xml_of,
)
from deckwright.content.sources.formats.decimals import typed_doubts
from deckwright.content.sources.formats.grid import cell_text, check_size, sheet_parts
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.runs import RISES, is_on, run_markdown
from deckwright.content.sources.limits import FailedSource
from deckwright.content.sources.remarks import Remark, listed, unread
from deckwright.text.markdown.parts import Heading, escaped, one_line, styled
from deckwright.text.markdown.tables import Merge
from deckwright.text.superscripts import shifted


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
            yield unread(f'the sheet "{self.name}" is hidden')
            return
        yield Remark(f'sheet "{self.name}"')
        hidden = {place for span in self.hidden_columns for place in span}
        for row in self.rows if hidden else ():
            row[:] = ["" if place in hidden else cell for place, cell in enumerate(row)]
        yield from typed_doubts(self.rows)
        yield from sheet_parts(self.rows, self.merges, self.name)
        for picture in self.pictures:
            yield from figure_store.figure(picture)
        if self.uncached:
            where = f'"{self.name}" {listed(self.uncached)}'
            yield unread(f"formulas with no saved value in {where}; open the workbook and save it again")
        if self.hidden_rows:
            yield unread(f'hidden rows in "{self.name}": {listed(self.hidden_rows)}')
        if self.hidden_cells:
            yield unread(f'hidden cells in "{self.name}": {listed(self.hidden_cells)}')
        if any(span.stop < 16384 for span in self.hidden_columns):
            yield unread(f'hidden columns in "{self.name}"')


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    path = PurePosixPath(figure_store.source)
    old = path.suffix.lower() == ".xls" and not content.startswith(b"PK")
    if old and not content.startswith(COMPOUND_FILE):
        # Many systems export a web page or tab-separated text under this name.
        yield from (web if b"<table" in content.lower() else delimited).read(content, figure_store)
        return
    sheets = list(_old_sheets(content) if old else _Workbook(opened(content)).sheets())
    if sum(any(map(any, sheet.rows)) for sheet in sheets) > 1:
        yield Heading(escaped(path.stem.replace("_", " ")), 1)
    for sheet in sheets:
        yield from sheet.pieces(figure_store)


class _Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._part = related(archive, "", "officeDocument")[0]
        self._root = xml_of(archive.read(self._part))
        self._strings = [
            _string(each) for part in self._related("sharedStrings") for each in self._each(part, "si")
        ]
        self._formats: dict[str | None, Callable[[float], str]] = {}
        #: The styles that strike a cell out, and those that hide it.
        self._struck: set[str] = set()
        self._hiding: set[str] = set()
        from_1904 = attribute(self._root.find("{*}workbookPr"), "date1904") in ("1", "true")
        for part in self._related("styles"):
            styles = xml_of(archive.read(part))
            own = {
                int(each.get("numFmtId", 0)): each.get("formatCode", "")
                for each in styles.iterfind("*/{*}numFmt")
            }
            fonts = enumerate(styles.iterfind("{*}fonts/{*}font"))
            struck = {str(index) for index, font in fonts if is_on(font.find("{*}strike"))}
            for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
                code = (cells.BUILT_IN | own).get(int(style.get("numFmtId", 0)), "")
                self._formats[str(index)] = cells.formatter(code, from_1904)
                self._struck.update([str(index)] * (style.get("fontId") in struck))
                self._hiding.update([str(index)] * cells.hides(code))
        self._size = 0

    def _related(self, kind: str) -> list[str]:
        return related(self._archive, self._part, kind)

    def _each(self, part: str, *tags: str) -> Iterator[Element]:
        stream, names = self._archive.open(part), [f"{{*}}{tag}" for tag in tags]
        for _, element in etree.iterparse(stream, tag=names, resolve_entities=False):
            yield element
            element.clear()

    def sheets(self) -> Iterator[_Sheet]:
        parts = relations(self._archive, self._part)
        for entry in self._root.iterfind("{*}sheets/{*}sheet"):
            kind, part = parts.get(attribute(entry, "id"), ("", ""))
            sheet = _Sheet(entry.get("name", ""), entry.get("state", "visible") != "visible")
            if kind == "worksheet" and not sheet.hidden:
                self._fill(sheet, part)
            yield sheet

    def _fill(self, sheet: _Sheet, part: str) -> None:
        for element in self._each(part, "row", "mergeCell", "col"):
            hidden = element.get("hidden") in ("1", "true")
            if reference := element.get("ref"):
                (top, left), (bottom, right) = (_place(reference.split(":")[end]) for end in (0, -1))
                sheet.merges.append(Merge(top, left, bottom - top + 1, right - left + 1))
            elif first := element.get("min"):
                sheet.hidden_columns += [
                    range(int(first) - 1, min(int(element.get("max", 0)), 16384))
                ] * hidden
            else:
                number = min(int(element.get("r") or len(sheet.rows) + 1), 1 << 20)
                sheet.rows += [[]] * (number - 1 - len(sheet.rows))
                row = self._row(element, sheet)
                sheet.hidden_rows += [str(number)] * (hidden and any(row))
                sheet.rows.append([] if hidden else row)
        for drawing in related(self._archive, part, "drawing"):
            sheet.pictures += map(self._archive.read, related(self._archive, drawing, "image"))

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
            sheet.uncached += [cell.get("r", "")] * (is_formula and (kind != "str" or value is None))
            return ""
        if kind is None or kind == "n":
            return self._formats.get(cell.get("s", "0"), cells.general)(float(value))
        if kind == "s":
            return self._strings[int(value)]
        return ("FALSE", "TRUE")[value == "1"] if kind == "b" else cell_text(value)


def _string(element: Element) -> str:
    """Without the phonetic guides that Japanese workbooks keep beside it."""
    if len(element) == 1 and not len(element[0]):
        return cell_text(_decoded(element[0].text))
    return _rich(
        (
            _decoded(part.findtext("{*}t") if len(part) else part.text),
            RISES.get(attribute(part.find("{*}rPr/{*}vertAlign"), "val"), 0),
            is_on(part.find("{*}rPr/{*}strike")),
        )
        for part in element.iterchildren("{*}t", "{*}r")
    )


def _decoded(text: str | None) -> str:
    return re.sub(r"_x00[01][0-9A-F]_", " ", text) if text and "_x" in text else text or ""


def _rich(runs: Iterable[tuple[str, int, bool]]) -> str:
    """From each run's text, its rise, and whether it is struck out."""
    texts = (run_markdown(shifted(text, rise), struck) for text, rise, struck in runs)
    return one_line("".join(texts).replace("~~~~", ""))


def _struck(text: str) -> str:
    """Runs that say for themselves what is struck out overrule their cell."""
    return text if "~~" in text else styled(text, "~~")


@functools.cache
def _column(letters: str) -> int:
    return functools.reduce(lambda total, letter: total * 26 + ord(letter) - 64, letters[:3].upper(), 0) - 1


def _place(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]) - 1, _column(letters)


def _old_sheets(content: bytes) -> Iterator[_Sheet]:
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, logfile=io.StringIO())
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise FailedSource(LOCKED) from None
        raise

    def shown(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            key = book.xf_list[cell.xf_index].format_key
            stated = book.format_map[key].format_str if key in book.format_map else ""
            code = cells.BUILT_IN[key] if key in cells.BUILT_IN and key not in range(5, 9) else stated or ""
            return cells.formatter(code, bool(book.datemode))(cell.value)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, ""))
        return ("FALSE", "TRUE")[cell.value] if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell_text(cell.value)

    def written(old: xlrd.sheet.Sheet, row: int, column: int) -> str:
        cell = old.cell(row, column)
        style = book.xf_list[cell.xf_index]
        if style.format_key in book.format_map and cells.hides(
            book.format_map[style.format_key].format_str or ""
        ):
            sheet.hidden_cells += [xlrd.cellname(row, column)] * (cell.value != "")
            return ""
        if changes := old.rich_text_runlist_map.get((row, column)):
            runs = pairwise([(0, style.font_index), *changes, (len(cell.value), 0)])
            fonts = ((cell.value[start:end], book.font_list[font]) for (start, font), (end, _) in runs)
            return _rich(
                (text, {1: 1, 2: -1}.get(font.escapement, 0), font.struck_out) for text, font in fonts
            )
        return _struck(shown(cell)) if book.font_list[style.font_index].struck_out else shown(cell)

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
