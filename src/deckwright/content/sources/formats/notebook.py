"""A Jupyter notebook: its words, its code and what the code showed."""

import base64
import json
import re
from collections.abc import Iterator
from typing import Any

from deckwright.content.sources.dialects.reading import as_plain_passage
from deckwright.content.sources.formats.inferring.lists import with_lists
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.withholding import withheld_remarks
from deckwright.content.sources.intake import text_in
from deckwright.content.sources.remarks import unread, withheld
from deckwright.findings import Phrase
from deckwright.text.markdown.html_blocks import html_tree, parts_of
from deckwright.text.markdown.html_hiding import drop_hidden
from deckwright.text.markdown.parts import SPEAKER_NOTES, Code, Figure, one_line

_MOST_OUTPUT_LINES = 60
_HIDING_TAG = re.compile(r"(?:hide|hidden|remove)(?:[-_](cell|input|output)s?)?")
_QUARTO_OPTION = re.compile(r"(?m)^#\| *(include|echo|output): *false")


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    notebook = json.loads(text_in(content))
    language = re.sub(r"\W", "", notebook.get("metadata", {}).get("language_info", {}).get("name", ""))
    for number, cell in enumerate(notebook["cells"], 1):
        text, outputs = "".join(cell.get("source", "")).strip("\n").rstrip(), cell.get("outputs", ())
        hidden = _hidden_parts(cell, text)
        if (text and "input" in hidden) or (outputs and "output" in hidden):
            yield withheld(Phrase.of("unseen.hidden-cell", cell=number))
        if text and "input" not in hidden:
            is_markdown = cell["cell_type"] == "markdown"
            yield from _words(cell, text, number, figure_store) if is_markdown else [Code(text, language)]
        for output in () if "output" in hidden else outputs:
            yield from _output(output, number, figure_store)


def _hidden_parts(cell: dict[str, Any], text: str) -> set[str]:
    """Its "input", its "output" or both, as Jupyter, nbconvert, Jupyter Book, Colab and Quarto mark them."""
    metadata = cell.get("metadata", {})
    jupyter, options = metadata.get("jupyter", {}), _QUARTO_OPTION.findall(text)
    tagged = {found[1] or "cell" for tag in metadata.get("tags", ()) if (found := _HIDING_TAG.fullmatch(tag))}
    if "cell" in tagged or "include" in options or _slide_type(cell) == "skip":
        return {"input", "output"}
    is_form = metadata.get("cellView") == "form"
    switches = {
        "input": jupyter.get("source_hidden") or metadata.get("hide_input") or is_form or "echo" in options,
        "output": jupyter.get("outputs_hidden") or metadata.get("hide_output") or "output" in options,
    }
    return tagged | {part for part, is_hidden in switches.items() if is_hidden}


def _slide_type(cell: dict[str, Any]) -> object:
    return cell.get("metadata", {}).get("slideshow", {}).get("slide_type")


def _words(cell: dict[str, Any], text: str, number: int, figure_store: FigureStore) -> Iterator[Piece]:
    text, unseen = as_plain_passage(text)
    for name, data in cell.get("attachments", {}).items():
        for figure in _picture(data, figure_store) if f"attachment:{name}" in text else ():
            text = text.replace(f"attachment:{name}", figure.link)
    if text.strip():
        yield f"{SPEAKER_NOTES} {one_line(text)}" if _slide_type(cell) == "notes" else text.strip("\n")
    yield from withheld_remarks(unseen, Phrase.of("unseen.cell", cell=number))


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
        page = html_tree(f"<body>{markup}", is_page=True)
        yield from withheld_remarks(drop_hidden(page), Phrase.of("unseen.cell", cell=cell))
        yield from with_lists([part for body in page.iter("body") for part in parts_of(body)])
    elif written := data.get("text/markdown") or data.get("text/latex"):
        yield from _words({}, "".join(written), cell, figure_store)
    elif output.get("output_type") == "error" or any(kind.startswith("application/vnd") for kind in data):
        yield unread(Phrase.of("unread.cell-output", cell=cell))
    elif output.get("name") != "stderr":
        lines = "".join(output.get("text") or data.get("text/plain", "")).rstrip().splitlines()
        # <Axes: ...> and the like say nothing.
        if lines and not re.match(r"\[?<.*>\]?$", lines[0]):
            yield Code(re.sub(r"\x1b\[[\d;]*m", "", "\n".join(lines[:_MOST_OUTPUT_LINES])))
        if len(lines) > _MOST_OUTPUT_LINES:
            yield unread(Phrase.of("unread.long-output", cell=cell, most=_MOST_OUTPUT_LINES))
