"""The things that a brief asks for, and where a spec says that each is met."""

import re

from deckwright.content.plan.outline import TableRow, rows_of, table
from deckwright.content.plan.spec import Spec
from deckwright.content.plan.words import words_of

HEADER = ("The brief asks", "Met by")
WHOLE_DECK, LEFT_OUT = "whole deck", "left out"
_BETWEEN_CLAUSES = re.compile(r"[.,;:!?](?:\s+|$)|[。，；：、！？|]|\band\s+|以及")


def asks_in(brief: str) -> list[str]:
    """Its clauses. Dividing too finely only costs a row."""
    clauses = (clause.strip() for clause in _BETWEEN_CLAUSES.split(brief))
    return list(dict.fromkeys(clause for clause in clauses if words_of(clause)))


def blank_table(brief: str) -> str:
    return table(HEADER, [(ask, "?") for ask in asks_in(brief)])


def answers_in(spec: Spec) -> dict[frozenset[str], TableRow]:
    """The table's rows, by the words of what is asked."""
    return {
        frozenset(words_of(row.cells[0])): row
        for row in rows_of(spec.sections.get("I", ()))
        if row.header[0] == HEADER[0].lower() and len(row.cells) > 1
    }
