"""Figures that were typed into a workbook as text, which may be written otherwise than those that we format."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from deckwright.content.sources.formats.grid import decimal_doubt
from deckwright.content.sources.formats.sheets.sheet import Sheet
from deckwright.content.sources.remarks import Remark, ambiguous, numbers_written
from deckwright.findings import Phrase
from deckwright.text.numbers.conventions import COMMA, POINT, Convention
from deckwright.text.numbers.locales import convention_of
from deckwright.text.numbers.tables import conventions_allowed, with_decimal_point

#: So many rows of each sheet show how it is written.
_SAMPLE = 300


def settle_figures(sheets: Sequence[Sheet]) -> Iterator[Remark]:
    """Rewrites typed decimal commas as points where they stand among our own figures, and says what then holds."""
    typed = [
        (sheet, row, column, allowed)
        for sheet in sheets
        for row, column in filter(sheet.shows, sheet.typed)
        if COMMA in (allowed := conventions_allowed(sheet.rows[row][column]))
    ]
    if not any(map(_has_own_marks, sheets)):
        # Then the text speaks for itself, as that of any document does.
        return
    convention = _convention(sheets) if typed else POINT
    if convention == COMMA:
        for sheet, row, column, _ in typed:
            sheet.rows[row][column] = with_decimal_point(sheet.rows[row][column])
    doubtful = next(
        (each for each in typed if POINT in each[3] and "." in each[0].rows[each[1]][each[2]]), None
    )
    if convention is None and doubtful:
        sheet, row, column, _ = doubtful
        doubt = decimal_doubt(sheet.rows[row][column], sheet.rows)
        yield ambiguous(Phrase.of("decimals.in-sheet", doubt=doubt))
    else:
        yield numbers_written(POINT)


def _has_own_marks(sheet: Sheet) -> bool:
    """Whether any figure that we formatted has a point or a comma."""
    typed = set(sheet.typed)
    return any(
        ("," in cell or "." in cell) and (index, place) not in typed
        for index, row in enumerate(sheet.rows)
        for place, cell in enumerate(row)
    )


def _convention(sheets: Sequence[Sheet]) -> Convention | None:
    """By the workbook's words and typed figures alone."""
    lines = []
    for sheet in sheets:
        typed = set(sheet.typed)
        rows = ((index, row) for index, row in enumerate(sheet.rows) if any(row))
        for index, row in islice(rows, _SAMPLE):
            cells = (
                cell if (index, place) in typed or not re.search(r"\d[.,]\d", cell) else ""
                for place, cell in enumerate(row)
            )
            lines.append(f"| {' | '.join(cells)} |")
        lines.append("")
    return convention_of("\n".join(lines))
