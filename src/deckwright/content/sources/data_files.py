"""Reading the files that a deck is filled from: CSV, JSON and YAML."""

import csv
import json

from deckwright.content.sources.formats.delimited import overlong_row, rows_in
from deckwright.content.sources.formats.grid import decimal_doubt, sheet_parts
from deckwright.content.sources.limits import FailedSource
from deckwright.findings import BadValue, Failure, Finding, Phrase
from deckwright.powerpoint.editing.plotted import DataCell
from deckwright.powerpoint.fill.data import ROWS, Scope, Value, parse_yaml
from deckwright.text.decoding import decoded
from deckwright.text.markdown.parts import Table
from deckwright.text.numbers.tables import write_decimal_points

DATA_SUFFIXES = (".csv", ".tsv", ".json", ".yaml", ".yml")
_MOST_MEGABYTES = 5


def read_data(file: str, content: bytes) -> Scope:
    """Raises Failure (fill.data)."""
    try:
        if len(content) > _MOST_MEGABYTES * 1024**2:
            raise BadValue(Phrase.of("data.large", most=_MOST_MEGABYTES))
        value = _parsed(file.lower(), decoded(content) or "")
        if not value or not isinstance(value, list | dict):
            raise BadValue(Phrase.of("data.empty"))
    except (ValueError, csv.Error, RecursionError) as error:
        reason = error.reason if isinstance(error, BadValue) else str(error)
        raise Failure(Finding.of("fill.data", name=file, reason=reason).at(file=file)) from error
    return value if isinstance(value, dict) else {ROWS: value}


def _parsed(file: str, text: str) -> Value:
    if file.endswith(".json"):
        return json.loads(text, parse_float=str, parse_int=str, parse_constant=str)
    if file.endswith((".yaml", ".yml")):
        return parse_yaml(text)
    try:
        return _records(text)
    except FailedSource as refusal:
        raise BadValue(Phrase.of("data.refused", reason=refusal.reason)) from refusal


def _records(text: str) -> list[dict[str, str]]:
    """The rows of the table that the file would give as a source."""
    rows, separator = rows_in(text)
    if doubt := overlong_row(rows, separator):
        raise BadValue(doubt)
    parts = sheet_parts(_with_figures(rows, separator), holds_records=True)
    tables = [part for part in parts if isinstance(part, Table)]
    if not tables:
        return []
    if len(tables) > 1:
        raise BadValue(Phrase.of("data.tables", count=len(tables), header=tables[1].rows[0]))
    names, *lines = tables[0].rows
    if len(set(names)) < len(names):
        raise BadValue(Phrase.of("data.same-names"))
    return [dict(zip(names, line, strict=True)) for line in lines]


def _with_figures(rows: list[list[str]], separator: str) -> list[list[str]]:
    settled = [[" ".join(text.split()) for text in row] for row in rows]
    doubtful = write_decimal_points(settled, has_semicolons=separator == ";")
    doubt = Phrase.of("data.decimal-mark", doubt=decimal_doubt(doubtful, settled)) if doubtful else None

    def cell(text: str, figure: str) -> str:
        if "," not in text and "." not in text:
            return text
        marked = DataCell(text)
        marked.figure, marked.doubt = figure, doubt
        return marked

    return [list(map(cell, row, figures)) for row, figures in zip(rows, settled, strict=True)]
