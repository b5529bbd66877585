"""Figures that those around them show to be out of place. Each function gives the ones that were meant."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import pairwise, permutations

from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.comparing import Comparison

#: Of more figures than this, too many pairs would have to be tried.
_MOST_FIGURES = 40
_MOST = 2 / 3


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


def out_of_line(ties: Mapping[Comparison, Claim]) -> dict[Claim, Claim]:
    """A cell whose row and column both come from the source's has to be the cell where those two meet."""
    cells = {figure: held for figure, held in ties.items() if figure.stated.is_alone and figure.stated.column}
    rows: dict[Fact, list[Comparison]] = {}
    columns: dict[tuple[str, int], list[Comparison]] = {}
    for figure in cells:
        rows.setdefault(figure.stated.fact, []).append(figure)
        columns.setdefault((figure.stated.fact.header, figure.stated.column), []).append(figure)
    meant = {}
    for figure in cells:
        stated = figure.stated
        lines = rows[stated.fact], columns[stated.fact.header, stated.column][:_MOST_FIGURES]
        across, down = ({each: cells[each] for each in line if each is not figure} for line in lines)
        # The table may have been turned on its side.
        for in_row, in_column in ((across, down), (down, across)):
            met = _meeting(figure, list(in_row.values()), list(in_column.values()))
            if met and not _has_all(cells[figure], list(in_row)):
                meant[stated] = met
    return meant


def _meeting(figure: Comparison, in_row: Sequence[Claim], in_column: Sequence[Claim]) -> Claim | None:
    """The source's cell in the row of the ones and the column of the others, if it is not the figure."""
    row, column = _common(in_row, lambda each: each.fact), _common(in_column, lambda each: each.column_name)
    if not (row and column and row.fact.source and column.column_name):
        return None
    met = [each for each in figure.index.claims_of(row.fact) if each.column_name == column.column_name]
    if len(met) != 1 or not met[0].is_alone:
        return None
    return None if figure.amount.equals(met[0]) or figure.amount.has_digits_of(met[0]) else met[0]


def _has_all(held: Claim, others: Sequence[Comparison]) -> bool:
    """Whether its own row has the other figures too, as two rows that are nearly alike do."""
    row = others[0].index.claims_of(held.fact) if held.fact.source else []
    return all(any(map(each.amount.equals, row)) for each in others)


def _common(held: Sequence[Claim], place: Callable[[Claim], Hashable]) -> Claim | None:
    """One of at least two, and most of all, that have the same place."""
    counts = Counter(map(place, held))
    return next((each for each in held if counts[place(each)] >= max(2, len(held) * _MOST)), None)
