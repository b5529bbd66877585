"""A Jupyter notebook: its words, its code and what the code showed."""

import base64
import json
import re
from collections.abc import Iterator
from typing import Any

from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.intake import text_in
from deckwright.content.sources.remarks import unread
from deckwright.findings import Phrase
from deckwright.text.markdown.html_blocks import html_parts
from deckwright.text.markdown.parts import Code, Figure

_MOST_OUTPUT_LINES = 60


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    notebook = json.loads(text_in(content))
    language = re.sub(r"\W", "", notebook.get("metadata", {}).get("language_info", {}).get("name", ""))
    for number, cell in enumerate(notebook["cells"], 1):
        text = "".join(cell.get("source", "")).strip("\n").rstrip()
        for name, data in cell.get("attachments", {}).items():
            for figure in _picture(data, figure_store):
                text = text.replace(f"attachment:{name}", figure.link)
        if text:
            yield text if cell["cell_type"] == "markdown" else Code(text, language)
        for output in cell.get("outputs", ()):
            yield from _output(output, number, figure_store)


def _picture(data: dict[str, Any], figure_store: FigureStore) -> list[Figure]:
    if encoded := data.get("image/png") or data.get("image/jpeg"):
        return figure_store.figure(base64.b64decode("".join(encoded)))
    drawing = "".join(data.get("image/svg+xml", ""))
    return figure_store.figure(drawing.encode()) if drawing else []


def _output(output: dict[str, Any], cell: int, figure_store: FigureStore) -> Iterator[Piece]:
    data = output.get("data", {})
    if figures := _picture(data, figure_store):
        yield from figures
    elif "<table" in (markup := "".join(data.get("text/html", ""))):
        yield from html_parts(markup)
    elif written := data.get("text/markdown") or data.get("text/latex"):
        yield "".join(written)
    elif output.get("output_type") == "error" or any(kind.startswith("application/vnd") for kind in data):
        yield unread(Phrase.of("unread.cell-output", cell=cell))
    elif output.get("name") != "stderr":
        lines = "".join(output.get("text") or data.get("text/plain", "")).rstrip().splitlines()
        # <Axes: ...> and the like say nothing.
        if lines and not re.match(r"\[?<.*>\]?$", lines[0]):
            yield Code(re.sub(r"\x1b\[[\d;]*m", "", "\n".join(lines[:_MOST_OUTPUT_LINES])))
        if len(lines) > _MOST_OUTPUT_LINES:
            yield unread(Phrase.of("unread.long-output", cell=cell, most=_MOST_OUTPUT_LINES))
