"""Whether a table's commas and points mark decimals or thousands."""

import re
from collections.abc import Iterator

from deckwright.content.sources.remarks import Remark
from deckwright.text.numbers.spelling import CURRENCY, MINUSES

_BEFORE = rf"[{MINUSES}+(]?(?:{CURRENCY})? ?-?"
_AFTER = rf"(?: ?(?:%|{CURRENCY})| [A-Za-z]{{2,3}})?[-)]?"
_WITH_COMMA = re.compile(rf"{_BEFORE}(?:[1-9]\d{{0,2}}(?:[. '’]\d{{3}})+|\d+)(?:,\d+)?{_AFTER}")
_WITH_POINT = re.compile(rf"{_BEFORE}(?:[1-9]\d{{0,2}}(?:(?:,\d\d)*[, '’]\d{{3}})+|\d+)(?:\.\d+)?{_AFTER}")
_SWAPPED = str.maketrans(",.", ".,")


def settle_decimals(rows: list[list[str]], separator: str) -> Iterator[Remark]:
    """Writes decimal commas as points, where the file shows that it uses them."""
    marked = [(row, place) for row in rows for place, cell in enumerate(row) if "," in cell or "." in cell]
    readings = {
        cell: (bool(_WITH_COMMA.fullmatch(cell)), bool(_WITH_POINT.fullmatch(cell)))
        for cell in dict.fromkeys(row[place] for row, place in marked)
    }
    examples = {reading: cell for cell, reading in reversed(readings.items())}
    comma, point, either = (
        examples.get((True, False)),
        examples.get((False, True)),
        examples.get((True, True)),
    )
    if comma and not point:
        # Elsewhere a lone "1,2" says nothing about the "1,234" in another column.
        shown = {place for row, place in marked if separator == ";" or readings[row[place]] == (True, False)}
        for row, place in marked:
            if place in shown and readings[row[place]][0]:
                row[place] = re.sub(r"(?<=\d)[ '’](?=\d)", ",", row[place].translate(_SWAPPED))
    elif doubtful := comma or (either if separator == ";" and not point else None):
        yield _doubt(doubtful, rows, "saving as XLSX")


def typed_doubts(rows: list[list[str]]) -> Iterator[Remark]:
    """A workbook's cells stay as they are shown. Beside a "3,2" that was typed as text, "1.200" may be 1200."""
    with_comma = {cell for row in rows for cell in row if "," in cell}
    if any(_WITH_COMMA.fullmatch(cell) and not _WITH_POINT.fullmatch(cell) for cell in with_comma):
        marked = (cell for row in rows for cell in row if "," in cell or "." in cell)
        either = (cell for cell in marked if _WITH_COMMA.fullmatch(cell) and _WITH_POINT.fullmatch(cell))
        if doubtful := next(either, None):
            yield _doubt(doubtful, rows, "converting the sheet's text to numbers")


def _doubt(cell: str, rows: list[list[str]], cure: str) -> Remark:
    number = next(number for number, row in enumerate(rows, 1) if cell in row)
    return Remark(
        f'ambiguous: in "{cell}" (row {number}) the mark may be for decimals or for thousands;'
        f" numbers are kept as written, and {cure} settles it"
    )
