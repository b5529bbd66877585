"""The data that a deck is filled with: fields, lists and tables."""

import csv
import io
import json
from collections.abc import Mapping
from typing import Any

import yaml

from deckwright.findings import Failure, Finding
from deckwright.powerpoint.reading.shapes import loosely
from deckwright.text.decoding import decoded

#: Text, or a list or mapping of such values. Numbers and dates stay as they were written.
Value = Any
Scope = Mapping[str, Value]
#: What the lines of a CSV file, or the items of a top-level list, are called.
ROWS = "rows"
DATA_SUFFIXES = (".csv", ".tsv", ".json", ".yaml", ".yml")
MOST_DATA_BYTES = 5 * 1024**2


class DataCell(str):
    """A CSV cell. It is shown as written, and plotted as the whole file's decimal mark says."""

    __slots__ = ("doubt", "figure")
    figure: str
    #: Why it might be read in another way.
    doubt: str


def parse_yaml(text: str) -> Value:
    """With every scalar as text. Raises ValueError."""
    try:
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, yaml.BaseLoader)):
            raise ValueError("it uses aliases, which can expand without limit")
        return yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(" ".join(str(error).split())[:200]) from error


def read_data(file: str, content: bytes) -> Scope:
    """Raises Failure (fill.data)."""
    try:
        if len(content) > MOST_DATA_BYTES:
            raise ValueError(f"it is larger than {MOST_DATA_BYTES // 1024**2} MB")
        value = _parsed(file.lower(), (decoded(content) or "").lstrip("\ufeff"))
        if not value or not isinstance(value, list | dict):
            raise ValueError("it holds no fields or rows")
    except (ValueError, csv.Error, RecursionError) as error:
        hint = "give a CSV file with a header line, or JSON or YAML with a name for each value"
        raise Failure(Finding("fill.data", f"{file} cannot be used: {error}", hint, file=file)) from error
    return value if isinstance(value, dict) else {ROWS: value}


def _parsed(file: str, text: str) -> Value:
    if file.endswith(".json"):
        return json.loads(text, parse_float=str, parse_int=str, parse_constant=str)
    if file.endswith((".yaml", ".yml")):
        return parse_yaml(text)
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    header, *lines = [line for line in csv.reader(io.StringIO(text), delimiter=delimiter) if any(line)] or [
        []
    ]
    names = [name.strip() for name in header]
    if len(set(names)) < len(names):
        raise ValueError("two of its columns have the same name")
    for number, line in enumerate(lines, 1):
        if any(line[len(names) :]):
            raise ValueError(
                f"row {number} has more cells than the header; put quotes around a cell with a comma"
            )
    lines = _with_figures([header, *lines], delimiter)[1:]
    return [dict(zip(names, line + [""] * len(names), strict=False)) for line in lines]


def _with_figures(rows: list[list[str]], delimiter: str) -> list[list[str]]:
    from deckwright.content.sources.formats.decimals import settle_decimals

    settled = [[" ".join(text.split()) for text in row] for row in rows]
    doubt = "".join(remark.text for remark in settle_decimals(settled, delimiter)).partition("; ")[0]

    def cell(text: str, figure: str) -> str:
        if "," not in text and "." not in text:
            return text
        marked = DataCell(text)
        marked.figure, marked.doubt = figure, doubt
        return marked

    return [list(map(cell, row, figures)) for row, figures in zip(rows, settled, strict=True)]


def lookup(scope: Value, path: str) -> Value:
    """The value of a name such as "client.city" or "rows.2.total". Raises KeyError."""
    if isinstance(scope, list):
        scope = {str(number): item for number, item in enumerate(scope, 1)}
    if not isinstance(scope, Mapping):
        raise KeyError(path)
    if path in scope:
        return scope[path]
    head, dot, rest = path.partition(".")
    if dot and head in scope:
        return lookup(scope[head], rest)
    for name, value in scope.items():
        if loosely(name) == loosely(path):
            return value
        if dot and loosely(name) == loosely(head):
            return lookup(value, rest)
    raise KeyError(path)


def has(scope: Value, path: str) -> bool:
    try:
        lookup(scope, path)
    except KeyError:
        return False
    return True


def list_behind(scope: Scope, field: str) -> str:
    """The list whose items have this field, when the field has no value of its own."""
    if has(scope, field):
        return ""
    name, _, column = field.rpartition(".")
    items = lookup(scope, name or ROWS) if has(scope, name or ROWS) else None
    return name or ROWS if isinstance(items, list) and (has(items[0], column) if items else name) else ""


def for_item(scope: Scope, name: str, item: Value) -> Scope:
    """The scope in which the list's name, and the item's own fields, stand for one item."""
    fields = item if isinstance(item, dict) else {}
    return {**scope, **fields, name: item, **{f"{name}.{key}": value for key, value in fields.items()}}


def as_text(value: Value, depth: int = 0) -> str:
    """A list gives a line for each item, and a list inside it gives indented lines. Raises ValueError."""
    if isinstance(value, dict) or depth > 9:
        raise ValueError("is a group of fields, not text")
    if isinstance(value, DataCell) and not depth:
        return value
    if isinstance(value, list):
        return "\n".join(as_text(item, depth + 1) for item in value)
    return "  " * (depth - 1) + (
        "" if value is None else json.dumps(value) if isinstance(value, bool) else value
    )


def as_grid(value: Value) -> list[list[str]]:
    """A header and rows, from mappings, from lists, or from categories and series. Raises ValueError."""
    if isinstance(value, dict) and isinstance(value.get("series"), dict):
        columns = {"": value.get("categories"), **value["series"]}
        if not all(
            isinstance(column, list) and len(column) == len(columns[""]) for column in columns.values()
        ):
            raise ValueError("needs one value in each series for each of its categories")
        value = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    elif isinstance(value, list) and value and all(isinstance(row, dict) for row in value):
        names = list(dict.fromkeys(name for row in value for name in row))
        value = [names, *([row.get(name) for name in names] for row in value)]
    if not (isinstance(value, list) and value and all(isinstance(row, list) and row for row in value)):
        raise ValueError("needs rows, as a list of lists or of named values")
    width = max(map(len, value))
    return [[*map(as_text, row), *[""] * (width - len(row))] for row in value]
