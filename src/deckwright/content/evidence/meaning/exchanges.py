"""Two figures that have changed places. Each function gives, for such a figure, the one that was meant."""

from collections.abc import Mapping
from itertools import pairwise, permutations

from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.comparing import Comparison

#: Of more figures than this, too many pairs would have to be tried.
_MOST_FIGURES = 40


def exchanged(ties: Mapping[Comparison, Claim]) -> dict[Claim, Claim]:
    """Words that are too few to convict one figure are enough where each fits the other's place better."""

    def prefers(figure: Comparison, other: Claim) -> bool:
        gain = figure.words.fit(other) - figure.words.fit(ties[figure])
        is_better = gain >= figure.setting.limits["better_by"] / 2 and not figure.amount.equals(other)
        return is_better and figure.could_mean(other, ties[figure]) and not figure.is_small_count(other)

    pairs = permutations(ties, 2) if len(ties) <= _MOST_FIGURES else ()
    return {
        one.stated: ties[other]
        for one, other in pairs
        if prefers(one, ties[other]) and prefers(other, ties[one])
    }


def mixed_rows(ties: Mapping[Claim, Claim]) -> dict[Claim, Claim]:
    """In a table, the other figures of two rows tell which they are, in any language."""
    rows: dict[Fact, list[tuple[Claim, Claim]]] = {}
    for stated, held in ties.items():
        if stated.is_alone and held.is_alone and stated.row_name != held.row_name:
            rows.setdefault(stated.fact, []).append((stated, held))
    # By the columns that two neighbouring figures come from, and then by their rows.
    pairs: dict[tuple[str, str, int, int], dict[tuple[Fact, Fact], tuple[Claim, Claim]]] = {}
    for row in rows.values():
        for (_, left), (stated, right) in pairwise(row):
            if left.fact.header == right.fact.header and left.column != right.column:
                columns = stated.fact.header, left.fact.header, left.column, right.column
                pairs.setdefault(columns, {})[left.fact, right.fact] = stated, right
    meant: dict[Claim, Claim] = {}
    for found in pairs.values():
        # Columns that are each ranked by themselves would leave hardly a row whole.
        whole = sum(one == other for one, other in found)
        for (one, other), (stated, _) in found.items():
            if one != other and (other, one) in found and whole >= max(len(found) - 2, 1):
                meant[stated] = found[other, one][1]
    return meant
