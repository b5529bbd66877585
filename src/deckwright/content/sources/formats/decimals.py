"""Remarking on a table whose commas and points may mark decimals or thousands."""

from collections.abc import Iterator

from deckwright.content.sources.remarks import Remark
from deckwright.text.numbers.tables import doubtful_beside_commas, write_decimal_points


def settle_decimals(rows: list[list[str]], separator: str) -> Iterator[Remark]:
    """Writes decimal commas as points, where the file shows that it uses them."""
    if doubtful := write_decimal_points(rows, has_semicolons=separator == ";"):
        yield _doubt(doubtful, rows, "saving as XLSX")


def typed_doubts(rows: list[list[str]]) -> Iterator[Remark]:
    """For a workbook, some of whose numbers may have been typed as text."""
    if doubtful := doubtful_beside_commas(rows):
        yield _doubt(doubtful, rows, "converting the sheet's text to numbers")


def _doubt(cell: str, rows: list[list[str]], cure: str) -> Remark:
    number = next(number for number, row in enumerate(rows, 1) if cell in row)
    return Remark(
        f'ambiguous: in "{cell}" (row {number}) the mark may be for decimals or for thousands;'
        f" numbers are kept as written, and {cure} settles it"
    )
