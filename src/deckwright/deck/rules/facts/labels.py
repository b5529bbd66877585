"""The figures that a page shows, each with what it is given for: its sentence, its row and column, or its label."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckwright.content.evidence.facts import Fact, facts_of
from deckwright.content.evidence.judging import Judge
from deckwright.content.evidence.meaning.cells import take_caption
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.reading import stated_claims
from deckwright.content.evidence.meaning.sentences import NEARBY, with_words
from deckwright.content.evidence.terms import terms_of
from deckwright.content.plan.outline import table
from deckwright.scene.exhibits import Chart, TableExhibit
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Node, Text
from deckwright.text.markdown.tables import TIER_MARK
from deckwright.text.numbers.conventions import POINT
from deckwright.text.numbers.marks import is_negative, is_year
from deckwright.text.numbers.prose import numbers_in, without
from deckwright.text.sentences import sentences_of

#: On a page with more texts than this, a neighbour says little, and finding it would take quadratic time.
_MOST_TEXTS = 200
#: As many as a card has beside its figure: an icon, a label and a remark.
_NEAREST = 3
#: In terms. A longer first line is no heading of its box.
_LONGEST_HEAD = 6


class Shown(NamedTuple):
    claim: Claim
    node: Node


def in_text(
    node: Text, lines: Sequence[str], others: Sequence[Text | Group], judge: Judge
) -> Iterator[Shown]:
    """A figure that stands alone is labelled by the rest of its text box, else by the nearest words in line."""
    worded = list(filter(_has_words, lines))
    for line in filter(None, lines):
        if line in worded:
            head = worded[0] if line != worded[0] and _is_head(worded[0]) else ""
            claims = (
                claim for each in sentences_of(line) for claim in judge.claims_of(_sentence(each, node))
            )
            yield from (Shown(with_words(claim, head, NEARBY), node) for claim in claims)
        elif judge.claims_of(_sentence(line, node)):
            around = _in_line(node, others)[:_NEAREST]
            label = next(filter(_has_words, [*worded, *around]), "").partition("\n")[0]
            for claim in judge.claims_of(_sentence(f"{line} {_without_figures(label)}".strip(), node)):
                claim.beside, claim.stands_alone = " ".join([*worded[1:], *around]), True
                claim.is_label_guessed, claim.has_minus = not worded, is_negative(claim.number, line)
                yield Shown(claim, node)


def in_exhibit(node: Group, judge: Judge) -> Iterator[Shown]:
    rows = data_of(node)
    facts = facts_of(table(rows[0], rows[1:])) if rows else []
    chart = node.exhibit if isinstance(node.exhibit, Chart) else None
    for fact in facts:
        # A chart's data have a decimal point in every language, so a German 1.250 may not be copied into them.
        claims = stated_claims(fact, POINT) if chart and fact.kind == "row" else judge.claims_of(fact)
        for claim in claims:
            if chart and claim.is_alone and claim.column:
                claim.is_plotted = True
                take_caption(claim, chart.title.text if chart.title else "")
            yield Shown(claim, node)


def data_of(node: Node) -> list[Sequence[str]]:
    """A chart's or a table's, under one row of names."""
    exhibit = node.exhibit if isinstance(node, Group) else None
    if isinstance(exhibit, TableExhibit) and exhibit.tiers > 1:
        top, lower, *body = exhibit.data
        spans = [next(filter(None, top[place::-1]), "") for place in range(len(top))]
        return [[TIER_MARK.join(filter(None, each)) for each in zip(spans, lower, strict=True)], *body]
    return list(exhibit.data) if isinstance(exhibit, Chart | TableExhibit) else []


def _sentence(text: str, node: Node) -> Fact:
    return Fact("", "sentence", text, "", node.line or 0, 0, "", ())


def _is_head(line: str) -> bool:
    return len(terms_of(line)) <= _LONGEST_HEAD and not numbers_in(line)


def _has_words(text: str) -> bool:
    """A unit is no word: "18万" and "36 h" stand alone."""
    rest = without(sorted(numbers_in(text), key=lambda each: each.start), text, gap=" ")
    return sum(map(str.isalpha, rest)) > (3 if rest.isascii() else 2) or (
        rest == text and bool(terms_of(text))
    )


def _without_figures(label: str) -> str:
    """A label's own figures are judged where they stand, with their clauses. Its years and dates say when."""
    label = re.split("[;；](?=.*\\d)", label)[0]
    figures = [each for each in numbers_in(label) if not (each.date or is_year(each))]
    return without(figures, label, gap=" ")


def _in_line(node: Node, others: Sequence[Text | Group]) -> list[str]:
    """What stands beside, above or below it, nearest first. An icon says its name."""
    if len(others) > _MOST_TEXTS:
        return []
    bounds = node.bounds
    gaps = (
        (_gap(bounds, each.bounds), each.text if isinstance(each, Text) else each.icon)
        for each in others
        if each is not node
    )
    return [text for gap, text in sorted(gaps) if gap < float("inf")]


def _gap(one: Box, other: Box) -> float:
    """How far apart they are, if one is beside, above or below the other."""
    across = max(one.x - other.right, other.x - one.right)
    down = max(one.y - other.bottom, other.y - one.bottom)
    return max(across, down) if min(across, down) < 0 else float("inf")
