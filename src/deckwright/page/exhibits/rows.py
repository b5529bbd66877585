"""The data of a chart or a table, as it is written."""

import csv
import re

from deckwright.text.markdown.blocks import cells_of

MOST_CELLS = 3000
MOST_CHARACTERS = 200_000

_MERMAID = re.compile(r"\s*(?:pie\b|gantt\b|%%|---)")

Rows = list[list[str]]


def split_rows(body: str) -> Rows | None:
    """The cells of CSV, a pipe table, or a Mermaid pie or Gantt chart; None when a cell is too long for CSV."""
    lines = [line.strip() for line in body.splitlines() if line.strip()]
    if _MERMAID.match(body):
        from deckwright.text.diagrams.tabular import rows_of

        if rows := rows_of(body):
            return rows
    if lines and (lines[0].startswith("|") or all("|" in line for line in lines)):
        rows = [cells_of(line) for line in lines]
        if len(rows) > 1 and all(re.fullmatch(r":?-+:?", cell) for cell in rows[1]):
            del rows[1]
        return [[cell.replace("\\|", "|") for cell in row] for row in rows]
    try:
        return [[cell.strip() for cell in next(csv.reader([line], skipinitialspace=True))] for line in lines]
    except csv.Error:
        return None
