"""Whether two findings are about one figure that is said twice, or about two figures that happen to be equal."""

import re
from difflib import SequenceMatcher
from itertools import pairwise

from deckwright.text.numbers.prose import numbers_in
from deckwright.text.numbers.spelling import plain
from deckwright.text.stems import stems_of

_FIGURE = "#"
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_FIGURE}{_UNSPACED}]|\d+(?:[.,]\d+)*|[^\W_{_UNSPACED}]+")
#: Shorter words say nothing of a statement's subject, unless they are names such as EU and Q1.
_LEAST_LETTERS = 3


def _is_same_number(one: str, other: str) -> bool:
    """A table's cell leaves its unit and scale to its header, so a bare number is known by its digits."""
    if not (numbers_in(one) and numbers_in(other)):
        return one.casefold() == other.casefold()
    ours, theirs = numbers_in(one)[0], numbers_in(other)[0]
    if ours.bare or theirs.bare:
        return ours.figure == theirs.figure
    return (ours.size, ours.unit, ours.date) == (theirs.size, theirs.unit, theirs.date)


def restates(one: str, other: str, in_one_file: bool) -> bool:
    """Each is a finding's `about`. A page and its notes are expected to repeat the plan in other words."""
    (figure, _, statement), (its_figure, _, its_statement) = one.partition("\n"), other.partition("\n")
    if not _is_same_number(figure, its_figure):
        return False
    ours, theirs = _words(statement, figure), _words(its_statement, its_figure)
    said, repeated = set(ours) - {_FIGURE}, set(theirs) - {_FIGURE}
    if _FIGURE not in (*ours, *theirs):
        # Two cells, each with the names of its row and column.
        return said == repeated
    if said <= repeated or repeated <= said:
        return True
    if _are_parallel(ours, theirs):
        return False
    if in_one_file:
        return any(_FIGURE in pair for pair in set(pairwise(ours)) & set(pairwise(theirs)))
    return any(len(word) > _LEAST_LETTERS or not word.islower() for word in said & repeated)


def _words(statement: str, figure: str) -> list[str]:
    written = next((number.text for number in numbers_in(figure)), figure)
    marked = re.sub(rf"(?<![\dA-Za-z.,]){re.escape(written)}(?!\d)", _FIGURE, plain(statement))
    words = (word for word in _WORD.findall(marked) if len(word) >= _LEAST_LETTERS or word == word.upper())
    return [stems_of(word.casefold())[0] for word in words]


def _are_parallel(ours: list[str], theirs: list[str]) -> bool:
    """As "Cargo rose 5%" is to "Crossings rose 5%": the same words, with something else put in one place."""
    shared = set(ours) & set(theirs)
    changes = SequenceMatcher(None, ours, theirs).get_opcodes()
    swaps = ((ours[a:b], theirs[c:d]) for kind, a, b, c, d in changes if kind == "replace")
    return any(abs(len(one) - len(other)) <= 1 and shared.isdisjoint(one + other) for one, other in swaps)
