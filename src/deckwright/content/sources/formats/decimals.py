"""Remarking on a table whose commas and points may mark decimals or thousands."""

from collections.abc import Iterator

from deckwright.content.sources.remarks import Remark, ambiguous
from deckwright.findings import Phrase
from deckwright.text.numbers.tables import doubtful_beside_commas, write_decimal_points


def settle_decimals(rows: list[list[str]], separator: str) -> Iterator[Remark]:
    """Writes decimal commas as points, where the file shows that it uses them."""
    if cell := write_decimal_points(rows, has_semicolons=separator == ";"):
        yield ambiguous(Phrase.of("decimals.in-file", doubt=doubt_about(cell, rows)))


def typed_doubts(rows: list[list[str]]) -> Iterator[Remark]:
    """For a workbook, some of whose numbers may have been typed as text."""
    if cell := doubtful_beside_commas(rows):
        yield ambiguous(Phrase.of("decimals.in-sheet", doubt=doubt_about(cell, rows)))


def doubt_about(cell: str, rows: list[list[str]]) -> Phrase:
    number = next(number for number, row in enumerate(rows, 1) if cell in row)
    return Phrase.of("decimals.doubt", cell=cell, row=number)
