"""The workbook behind "Edit Data": categories in column A, then a column for each series."""

import io
from collections.abc import Sequence
from datetime import datetime

import xlsxwriter

from deckwright.scene.exhibits import Series, column_letter

SHEET = "Sheet1"


def reference(column: int, rows: int | None = None) -> str:
    """A column's header, or that many cells under it."""
    letter = column_letter(column)
    return f"{SHEET}!${letter}$1" if rows is None else f"{SHEET}!${letter}$2:${letter}${rows + 1}"


def sheet_of(corner: str, categories: Sequence[str | float | None], columns: Sequence[Series]) -> bytes:
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        # The date would otherwise be today's, and the bytes would differ.
        book.set_properties({"created": datetime(2000, 1, 1)})
        sheet = book.add_worksheet(SHEET)
        sheet.set_column(0, len(columns), 16)
        # A text format keeps a label that starts with "=" text even after someone edits its cell.
        text = book.add_format({"num_format": "@"})
        codes = (code for series in columns for code in (series.number_format, *series.point_formats))
        formats = {code: book.add_format({"num_format": code}) for code in dict.fromkeys(codes)}
        for row, name in enumerate((corner, *categories)):
            if isinstance(name, str):
                sheet.write_string(row, 0, name, text)
            elif name is not None:
                sheet.write_number(row, 0, name)
        for column, series in enumerate(columns, 1):
            sheet.write_string(0, column, series.name, text)
            for index, value in enumerate(series.values):
                style = formats[series.point_formats[index] if series.point_formats else series.number_format]
                if series.formulas and series.formulas[index]:
                    sheet.write_formula(index + 1, column, f"={series.formulas[index]}", style, value)
                elif value is not None:
                    sheet.write_number(index + 1, column, value, style)
    return buffer.getvalue()
