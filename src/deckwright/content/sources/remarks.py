"""The comments in a source's Markdown: where a passage stood, and what could not be read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_GAP = re.compile(r"^<!-- (unread|ambiguous|failed): (.*) -->\r?$", re.MULTILINE)


class Remark(NamedTuple):
    text: str

    def __str__(self) -> str:
        return f"<!-- {' '.join(self.text.split()).replace('-->', '->')} -->"


class Gap(NamedTuple):
    kind: str
    message: str
    line: int


def unread(what: str) -> Remark:
    return Remark(f"unread: {what}")


HIDDEN_TEXT = unread("hidden text")


def gaps_in(markdown: str) -> Iterator[Gap]:
    line, position = 1, 0
    for found in _GAP.finditer(markdown):
        line += markdown.count("\n", position, found.start())
        position = found.start()
        yield Gap(found[1], found[2], line)


def failure_in(markdown: str) -> str:
    """Why the source could not be loaded, when its text says only that."""
    found = _GAP.fullmatch(markdown.strip()) if markdown.startswith("<!-- failed") else None
    return found[2] if found else ""


def listed(things: list[str], most: int = 6) -> str:
    return ", ".join(things[:most]) + f" and {len(things) - most} more" * (len(things) > most)
