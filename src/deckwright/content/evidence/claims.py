"""What each figure is a figure of: the words of its clause, or its row and column."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.content.evidence.facts import Fact, said
from deckwright.content.plan.words import words_of
from deckwright.text.markdown.blocks import cells_of
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.prose import numbers_in, without

_LIGHT_WORDS = (
    "the an of in on at to for from by with as and or but is are was were be been has have had it its we our "
    "this that these those than about around roughly approximately nearly some total overall reached came "
    "stood totalled totaled amounted hit now"
)
_FILLERS = frozenset(_LIGHT_WORDS.split())
_CHINESE_FILLERS = re.compile("达到|实现|累计|大约|[为是达约了的共]")
_SYNONYMS = dict.fromkeys(("rose", "grew", "increased", "climbed", "growth"), "up") | dict.fromkeys(
    ("fell", "dropped", "declined", "decreased"), "down"
)
#: These say nothing of a fall or of a scale.
_NEUTRAL = (
    "up rise gain profit change changed year quarter month yoy last per cent percent point pp rate value amount "
    "增长 上升 提高 同比 环比 盈利 年 元"
)
_CLAUSE_END = re.compile(
    r"[;，；、]|,(?!\d)|(?<=\d)\. (?=[A-Z])| (?:and|but|while|whereas|against|versus|vs\.?) |[而和与]"
)
_NAME = re.compile(r"\b[A-Z]\w*|\A[\u3400-\u9fff]{2}")
_HEADER_SCALES = (1e3, 1e4, 1e6, 1e8, 1e9)
_IN_TURN = re.compile(r"respectively|分别|依次")
_END_OF_RANGE = re.compile(r"(?:(?P<from>\bfrom |[从由])|(?P<to>\bto |[到至]))\Z")


class Claim(NamedTuple):
    number: Number
    words: frozenset[str]
    #: Those that name its subject: capitalised, first in a Chinese clause, or its row's label.
    names: frozenset[str]
    fact: Fact
    #: In a table, which column; else 0.
    column: int = 0
    #: It follows a capitalised word directly, as a version does.
    after_name: bool = False
    #: The clause or cell in which the number has its place.
    text: str = ""
    #: In a table, the names of its row and its column as they are written.
    row_name: str = ""
    column_name: str = ""


def topic_words(text: str) -> frozenset[str]:
    """The words that say what a text is about."""
    words = words_of(text if text.isascii() else _CHINESE_FILLERS.sub("", text)) - _FILLERS
    return frozenset(_SYNONYMS.get(word) or _singular(word) for word in words)


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word


def new_words(stated: Claim, held: Claim) -> set[str]:
    """Those of a statement that its source does not use for the figure, and that could change its meaning."""
    theirs = " ".join([*held.fact.headings, said(held.fact.header), said(held.fact.passage), _NEUTRAL])
    ours = stated.fact.passage
    if stated.column:
        ours = f"{stated.row_name} {stated.column_name} {stated.text}"
    known = topic_words(theirs)
    # Chinese is cut into pairs of characters, which a new order of the same words changes.
    return {
        word
        for word in topic_words(without_figures(said(ours))) - known
        if not word.isdecimal() and (word.isascii() or not set(word) <= set(theirs))
    }


def is_year(number: Number) -> bool:
    return number.bare and number.text.isdecimal() and 1900 <= number.size < 2100


def figures_in(text: str) -> list[Number]:
    """Dates and years say when, and #12 says which, so they count as words."""
    return [
        each
        for each in numbers_in(text)
        if not (each.date or is_year(each) or each.padded or text.endswith("#", 0, each.start))
    ]


def without_figures(text: str) -> str:
    return without(figures_in(text), text, gap=" ")


def restates(ours: Number, theirs: Number) -> bool:
    """Whether ours may be theirs, rounded. A heading may supply the scale or the unit of either."""
    if ours.unit and theirs.unit and ours.unit != theirs.unit:
        return False
    if ours.date or theirs.date:
        return ours.date == theirs.date
    if ours.size == theirs.other_size or ours.other_size == theirs.size:
        # Which way 1.250 is meant is the auditor's question.
        return True
    one_is_scaled = (ours.scale == 1) != (theirs.scale == 1)
    return ours.rounds(theirs.size) or (one_is_scaled and has_digits_of(ours, theirs))


def is_like(ours: Number, theirs: Number) -> bool:
    """Whether ours may be theirs under any scale that a header could give either."""
    if (ours.unit == "%") != (theirs.unit == "%") and not (ours.bare or theirs.bare):
        return False
    scales = _HEADER_SCALES if ours.scale > 1 and theirs.scale == 1 else ()
    return restates(ours, theirs) or any(ours.rounds(theirs.size_on(each)) for each in (ours.scale, *scales))


def has_digits_of(ours: Number, theirs: Number) -> bool:
    return ours.rounds(theirs.size_on(ours.scale))


@functools.lru_cache(maxsize=4096)
def claims_of(fact: Fact) -> tuple[Claim, ...]:
    if fact.kind == "row":
        return tuple(_in_row(fact))
    return tuple(_in_sentence(fact)) if fact.kind in ("sentence", "heading") else ()


def _in_row(fact: Fact) -> Iterator[Claim]:
    cells = [said(cell) for cell in cells_of(fact.passage)]
    label = topic_words(cells[0])
    row = label.union(*(topic_words(cell) for cell in cells[1:] if not figures_in(cell)))
    for column, (name, cell) in enumerate(zip(cells_of(fact.header), cells, strict=False)):
        figures = figures_in(cell)
        if column and len(figures) == 1:
            heading = topic_words(re.sub(r"[(（][^()（）]*[)）]", "", said(name)))
            yield Claim(figures[0], row | heading, label, fact, column, False, cell, cells[0], said(name))


def _in_sentence(fact: Fact) -> Iterator[Claim]:
    text = said(fact.passage)
    if not figures_in(text) or _IN_TURN.search(text):
        return
    for clause in _clauses(text):
        rest = without_figures(clause).strip()
        words = topic_words(rest)
        names = topic_words(" ".join(_NAME.findall(rest)))
        figures = figures_in(clause)
        for number in figures:
            before = clause[max(number.start - 24, 0) : number.start]
            end = _END_OF_RANGE.search(before) if len(figures) > 1 else None
            role = {f"<{end.lastgroup}"} if end else set()
            after_name = number.bare and bool(re.search(r"[A-Z]\w* \Z", before))
            yield Claim(number, words | role, names, fact, after_name=after_name, text=clause)


def _clauses(text: str) -> list[str]:
    """Words with no figure lead up to the next one, as in "In the North, sales were 12"."""
    clauses: list[list[str]] = [[]]
    for piece in _CLAUSE_END.split(text):
        clauses[-1].append(piece)
        if figures_in(piece):
            clauses.append([])
    return [" ".join(pieces) for pieces in clauses[:-1]]
