"""A document without its table of contents, whether a field made that or somebody typed it."""

import re
from itertools import groupby

from deckwright.content.sources.formats.inferring.lines import (
    LONGEST_HEADING,
    ends_sentence,
    length_of,
    letters_of,
)
from deckwright.text.markdown.looks import Seam
from deckwright.text.markdown.parts import Heading, Part, Prose, Table
from deckwright.text.markdown.plain import plain

_CONTENTS = Seam("", "contents")
_PAGE_NUMBER = re.compile(r"[\s.…·_](?:\d{1,3}|[ivxIVX]{1,4})\**$")
_LEAST_ENTRIES = 4
_LONGEST_HEADING = 25
#: This many of an entry's last letters are compared, since its label may be written in another way.
_COMPARED = 12


def without_contents(parts: list[Part], title: str) -> list[Part]:
    """A seam stands in its place, and in that of its heading."""
    lines = (
        part.text
        for part in parts
        if isinstance(part, Prose | Heading) and len(part.text) < LONGEST_HEADING * 2
    )
    headings = {_ending(text) for text in lines if not _PAGE_NUMBER.search(text)} - {""}
    kept: list[Part] = []
    for are_entries, group in groupby(parts, lambda part: bool(_entries(part))):
        run = list(group)
        entries = [entry for part in run for entry in _entries(part)] if are_entries else []
        # Lines that end in numbers are contents only when they name what comes later.
        is_contents = sum(_ending(each) in headings for each in entries) >= max(
            len(entries) * 0.6, _LEAST_ENTRIES
        )
        for part in [_CONTENTS] if is_contents else run:
            if part == _CONTENTS and kept and _is_heading(kept, title):
                kept.pop()
            kept.append(part)
    return kept


def _entries(part: Part) -> list[str]:
    """The words before a page's number."""
    if isinstance(part, Table):
        # A statement's rows have several figures, and its labels recur as the headings of its notes.
        rows = [
            " ".join(filter(None, row))
            for row in part.rows
            if sum(cell[-1:].isdecimal() for cell in row) == 1
        ]
        pages = [int(found[0]) for row in rows if (found := re.search(r"(?<= )\d{1,3}$", row))]
        lines = rows if pages == sorted(pages) and len(pages) * 2 > len(part.rows) else []
    else:
        lines = [part.text] if isinstance(part, Prose) else []
    return [
        line[: found.start()] for line in lines if (found := _PAGE_NUMBER.search(line, max(len(line) - 8, 0)))
    ]


def _ending(text: str) -> str:
    return letters_of(plain(text))[-_COMPARED:].lstrip("0123456789")


def _is_heading(parts: list[Part], title: str) -> bool:
    """Whether the last of them is a few words, and not the document's first line."""
    words = plain(parts[-1].text) if isinstance(parts[-1], Prose | Heading) else ""
    is_short = 0 < length_of(words) <= _LONGEST_HEADING and not ends_sentence(words)
    return is_short and words != title and any(not isinstance(each, Seam) for each in parts[:-1])
