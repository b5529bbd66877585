"""Whether words are only repeated, and so claim nothing new."""

import re
import unicodedata
from collections.abc import Iterable

from deckwright.content.evidence.facts import Fact, said
from deckwright.content.evidence.library import Library
from deckwright.text.markdown.blocks import cells_of

#: A figure, a word, or one character: each is a token in a script that is written without spaces.
_TOKEN = re.compile(r"[-–]?\d+(?:[.,]\d+)*%?|[^\W\d_\u0e00-\u0eff\u3040-\u9fff]+|\S")
_JOINERS = "-'’"


class Wording:
    """Some lines of text, in which to look for whole clauses: "room to expand" is not in "no room to expand"."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._words, self._breaks = " ", {0}
        for clause in (clause for line in lines for clause in _clauses(line)):
            self._words += f"{clause} "
            self._breaks.add(len(self._words) - 1)

    def has(self, text: str) -> bool:
        """Whatever the case and the punctuation."""
        wanted = f" {_bare(text)} "
        start = self._words.find(wanted)
        while start >= 0 and not {start, start + len(wanted) - 1} <= self._breaks:
            start = self._words.find(wanted, start + 1)
        return start >= 0


def is_quoted(stated: Fact, library: Library) -> bool:
    """Whether it is a whole passage of a source, under no other heading. A row may have only some of its columns."""
    under = [*map(_bare, stated.headings[-1:])]
    alike = [fact for fact in library.like(stated) if under in ([], [*map(_bare, fact.headings[-1:])])]
    if stated.kind == "row":
        cells = _named_cells(stated)
        return any(cells <= _named_cells(fact) for fact in alike if fact.kind == "row")
    words = _bare(said(stated.passage))
    return any(words == _bare(said(fact.passage)) for fact in alike if not fact.header)


def _named_cells(row: Fact) -> set[tuple[str, str]]:
    """Brackets and the like count here, since (3) is not 3."""
    return set(zip(map(said, cells_of(row.header)), map(said, cells_of(row.passage)), strict=False))


def _bare(text: str) -> str:
    return " ".join(_clauses(text))


def _clauses(text: str) -> list[str]:
    clauses: list[list[str]] = [[]]
    text = unicodedata.normalize("NFKC", text).casefold()
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token in _JOINERS and text[found.start() - 1 : found.start()].isalnum():
            continue
        if len(token) == 1 and (token == "|" or unicodedata.category(token).startswith("P")):
            clauses.append([])
        else:
            clauses[-1].append(token)
    return [" ".join(tokens) for tokens in clauses if tokens]
