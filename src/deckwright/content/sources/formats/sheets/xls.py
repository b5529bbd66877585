"""The sheets of an Excel 97 workbook."""

import functools
import io
from collections.abc import Iterator
from itertools import pairwise

import xlrd

from deckwright.content.sources.formats import cells
from deckwright.content.sources.formats.grid import cell_text, check_size
from deckwright.content.sources.formats.sheets.looks import Look, look_of
from deckwright.content.sources.formats.sheets.sheet import (
    SPACES_IN_INDENT,
    Sheet,
    leading_spaces,
    rich_text,
    struck,
    truth,
)
from deckwright.content.sources.limits import FailedSource
from deckwright.findings import Phrase
from deckwright.scene.paint import BLACK, WHITE, Color
from deckwright.text.markdown.tables import Merge

_RISES = {1: 1, 2: -1}
_SOLID, _CENTRED_ACROSS, _TWIPS = 1, 6, 20
#: These formats have the saver's currency, which only the file knows.
_CURRENCIES = range(5, 9)


def sheets_in(content: bytes) -> Iterator[Sheet]:
    try:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, logfile=io.StringIO())
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise FailedSource(Phrase.of("refusal.encrypted")) from None
        raise
    reader = _Reader(book)
    for number, saved in enumerate(book.sheets(), 1):
        sheet = Sheet(saved.name, number, bool(saved.visibility))
        if not sheet.is_hidden:
            reader.fill(sheet, saved)
        yield sheet


class _Reader:
    def __init__(self, book: xlrd.Book) -> None:
        self._book = book
        self._codes = {key: stated.format_str or "" for key, stated in book.format_map.items()}
        self._codes |= {key: code for key, code in cells.BUILT_IN.items() if key not in _CURRENCIES}
        self._look = functools.cache(self._look_of)

    def fill(self, sheet: Sheet, saved: xlrd.sheet.Sheet) -> None:
        check_size(saved.nrows * saved.ncols)
        sheet.merges = [
            Merge(top, left, end - top, right - left) for top, end, left, right in saved.merged_cells
        ]
        sheet.rows = [self._row(sheet, saved, index) for index in range(saved.nrows)]
        sheet.hidden_rows = {
            index
            for index, row in saved.rowinfo_map.items()
            if row.hidden or (row.height_mismatch and not row.height)
        }
        sheet.hidden_columns = {
            at for at, column in saved.colinfo_map.items() if column.hidden or not column.width
        }
        sheet.has_comments = bool(saved.cell_note_map)
        sheet.drop_way_back(
            [(link.frowx, link.fcolx) for link in saved.hyperlink_list if link.type == "workbook"]
        )

    def _row(self, sheet: Sheet, saved: xlrd.sheet.Sheet, index: int) -> list[str]:
        row: list[str] = []
        weights: list[bool] = []
        for column, cell in enumerate(saved.row(index)):
            look, is_text = self._look(cell.xf_index), cell.ctype == xlrd.XL_CELL_TEXT
            text = self._shown(cell, look, saved.rich_text_runlist_map.get((index, column)))
            if look.centres_across:
                sheet.centre_across(index, column, bool(text))
            if text and (look.blends_in or (look.hides_text if is_text else look.hides_numbers)):
                sheet.hidden_cells.append((index, column))
                text = ""
            if text:
                weights.append(look.is_bold)
                if is_text and not any(row):
                    sheet.indents[index] = look.indent * SPACES_IN_INDENT + leading_spaces(cell.value)
                if is_text and ("," in text or "." in text):
                    sheet.typed.append((index, column))
            row.append(text)
        sheet.weigh(index, weights)
        return row

    def _shown(self, cell: xlrd.sheet.Cell, look: Look, changes: list[tuple[int, int]] | None) -> str:
        if changes:
            first = self._book.xf_list[cell.xf_index].font_index
            runs = pairwise([(0, first), *changes, (len(cell.value), 0)])
            fonts = ((cell.value[start:end], self._book.font_list[font]) for (start, font), (end, _) in runs)
            return rich_text((text, _RISES.get(font.escapement, 0), font.struck_out) for text, font in fonts)
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            text = look.shown(cell.value)
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            text = str(xlrd.error_text_from_code.get(cell.value, ""))
        else:
            text = truth(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell_text(cell.value)
        return struck(text) if look.is_struck else text

    def _look_of(self, index: int) -> Look:
        style = self._book.xf_list[index]
        font, fill = self._book.font_list[style.font_index], style.background
        paper = self._color(fill.pattern_colour_index) if fill.fill_pattern == _SOLID else None
        return look_of(
            self._codes.get(style.format_key, ""),
            bool(self._book.datemode),
            self._color(font.colour_index) or BLACK,
            paper if fill.fill_pattern else WHITE,
            font.height / _TWIPS,
        )._replace(
            is_struck=bool(font.struck_out),
            is_bold=bool(font.bold) or font.weight >= 700,
            indent=style.alignment.indent_level,
            centres_across=style.alignment.hor_align == _CENTRED_ACROSS,
        )

    def _color(self, index: int) -> Color | None:
        channels = self._book.colour_map.get(index)
        return Color(bytes(channels).hex().upper()) if channels else None
