"""Finding the notes that run on in a slide's text, and writing any note as paragraphs that are never shown."""

import re
from collections.abc import Iterator

from deckwright.content.sources.dialects.tools import DECKSET, RULE, SPEAKER_LABEL, Tool
from deckwright.text.markdown.parts import (
    SPEAKER_NOTES,
    Code,
    Equation,
    Part,
    Table,
    escaped,
    texts_in,
)
from deckwright.text.markdown.reading import parse

_CARET_NOTE = re.compile(r"^\^(?!\[)[ \t]*(.*(?:\n[ \t]*\S.*)*)", re.MULTILINE)
_LABELLED = re.compile(
    rf"^{SPEAKER_LABEL}(?:[ \t]*\n((?:(?!#+ |{RULE}$).*(?:\n|\Z))*)|(.*(?:\n(?!#|[-*+] |{RULE}$).*\S.*)*))",
    re.MULTILINE,
)


def split_notes(text: str, tool: Tool) -> tuple[str, list[str]]:
    """A slide's text, and what is spoken over it."""
    notes: list[str] = []

    def take(found: re.Match[str]) -> str:
        notes.append(re.sub(r"(?m)^\^ *", "\n", found[1]).lstrip(" "))
        return ""

    if tool is DECKSET:
        text = _CARET_NOTE.sub(take, text)
    # In remark, `--` goes on with the slide after a pause.
    to_the_end = rf"^[ \t]*+(?:{tool.notes_opening})((?s:.*?))(?=^--[ \t]*$|\Z)"
    # A slide about speaker notes may have that title.
    title = re.match(r"\s*#+ .*|", text)
    cut = title.end() if title else 0
    return text[:cut] + re.sub(to_the_end, take, text[cut:], flags=re.MULTILINE), notes


def with_notes_fenced(document: str) -> str:
    """Outside a talk, notes run to the next heading from a line that only names them, else to their paragraph's end."""
    headings = re.findall(rf"^(?=#){SPEAKER_LABEL}", document, re.MULTILINE)

    def fenced(found: re.Match[str]) -> str:
        # One section with that heading is about speaker notes.
        if found[0].startswith("#") and len(headings) < 2:
            return found[0]
        return f"::: notes\n{found[1] or found[2] or ''}\n:::\n" + ("" if found[2] else "\n")

    return _LABELLED.sub(fenced, document)


def spoken_paragraphs(markdown: str) -> list[str]:
    """Every paragraph, item and row has the label, since any that lacked it would be shown."""
    lines = (line for part in parse(f"\n{markdown.strip()}").parts for line in _lines(part))
    return [
        f"{SPEAKER_NOTES} {' '.join(line.replace('<br>', ' ').split())}" for line in lines if line.strip()
    ]


def _lines(part: Part) -> Iterator[str]:
    match part:
        case Table(rows):
            yield from ("; ".join(filter(None, row)) for row in rows)
        case Code(text) | Equation(text):
            yield from map(escaped, text.split("\n"))
        case _:
            yield from texts_in(part)
