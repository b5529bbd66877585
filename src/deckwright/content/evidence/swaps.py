"""Figures that the sources do hold, given for the wrong thing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.content.evidence.claims import Claim, claims_of, restates, topic_words
from deckwright.content.evidence.facts import Fact
from deckwright.findings import Finding, Phrase
from deckwright.text.numbers.marks import is_label

#: A name counts for this many other words.
_NAME_WEIGHT = 3


class Swap(NamedTuple):
    stated: Claim
    #: What the source says of the same thing.
    meant: Claim

    def finding(self, code: str) -> Finding:
        stated, meant = self
        what = Phrase.of("unsupported.swapped", figure=stated.number.text, passage=stated.fact.quoted())
        cure = Phrase.of("cure.swap", figure=meant.number.text, passage=meant.fact.quoted(80))
        return Finding(code, what, cure)


class _Suspect(NamedTuple):
    stated: Claim
    #: The source's claims that have its figure, and those that fit its words better than any of them.
    holders: list[Claim]
    rivals: list[Claim]


def swaps_in(stated: Iterable[Claim], passages: Iterable[Fact], one_sided: bool = True) -> Iterator[Swap]:
    """Words are weak evidence, so two figures must each fit the other's place. A table's labels are enough alone."""
    known = [_under_heading(claim) for fact in passages for claim in claims_of(fact)]
    suspects = [found for claim in stated if (found := _suspect(_under_heading(claim, 1), known))]
    for suspect in suspects:
        exchanged = (
            rival
            for other in suspects
            if other is not suspect and any(holder in other.rivals for holder in suspect.holders)
            for rival in suspect.rivals
            if rival in other.holders
        )
        misplaced = (rival for rival in suspect.rivals if one_sided and _is_its_row(rival, suspect))
        if meant := next(exchanged, None) or next(misplaced, None):
            yield Swap(suspect.stated, meant)


def mixed_rows(stated: Iterable[Claim], passages: Iterable[Fact]) -> Iterator[Swap]:
    """Two rows of a table that have exchanged a figure. Their other figures tell which they are, in any language."""
    cells = [claim for claim in stated if claim.column]
    known = [claim for fact in passages for claim in claims_of(fact) if claim.column] if cells else []
    rows: dict[Fact, list[tuple[Claim, Claim]]] = {}
    for claim in cells:
        holders = [each for each in known if restates(claim.number, each.number)]
        if len(holders) == 1:
            rows.setdefault(claim.fact, []).append((claim, holders[0]))
    # By the columns that two neighbouring figures come from, and then by their rows.
    pairs: dict[tuple[str, str, int, int], dict[tuple[Fact, Fact], tuple[Claim, Claim]]] = {}
    for row in rows.values():
        for (_, left), (claim, right) in pairwise(row):
            if left.fact.header == right.fact.header and left.column != right.column:
                columns = claim.fact.header, left.fact.header, left.column, right.column
                pairs.setdefault(columns, {})[left.fact, right.fact] = claim, right
    for found in pairs.values():
        # Columns that are each ranked by themselves would leave hardly a row whole.
        whole = sum(one == other for one, other in found)
        for (one, other), (claim, _) in found.items():
            if one != other and (other, one) in found and whole >= max(len(found) - 2, 1):
                yield Swap(claim, found[other, one][1])


def _under_heading(claim: Claim, above: int = 0) -> Claim:
    """A block's title is about all of its figures, so only the headings below it count."""
    heading = topic_words("".join(claim.fact.headings[above:][-1:]))
    return claim._replace(words=claim.words | heading)


def _suspect(stated: Claim, known: Sequence[Claim]) -> _Suspect | None:
    def fit(claim: Claim) -> int:
        shared = stated.words & claim.words
        return len(shared) + (_NAME_WEIGHT - 1) * len(shared & claim.names & stated.names)

    holders = [claim for claim in known if restates(stated.number, claim.number)]
    if not holders or is_label(stated.number, stated.text):
        return None
    if not stated.column:
        # A writer may put one share for another, but a count is not taken for a share.
        known = [each for each in known if _is_of_its_kind(each, stated)]
        if not any(_is_of_its_kind(each, stated) for each in holders):
            return None
    best = max(map(fit, holders))
    rivals = sorted((claim for claim in known if fit(claim) > best), key=fit, reverse=True)
    return _Suspect(stated, holders, rivals) if rivals else None


def _is_of_its_kind(held: Claim, stated: Claim) -> bool:
    """A cell may have its unit from its header."""
    return bool(held.column) or (
        (held.number.unit == "%") == (stated.number.unit == "%") and not is_label(held.number, held.text)
    )


def _is_its_row(rival: Claim, suspect: _Suspect) -> bool:
    """The statement names the rival's row and little else, and has another row's figure from that column."""
    stated = suspect.stated
    if not (rival.column and rival.names and rival.names <= stated.words):
        return False
    whole = topic_words(stated.fact.passage)
    if any(rival.names <= each.words or (each.names - rival.names) & whole for each in suspect.holders):
        return False
    column = (rival.fact.header, rival.column)
    is_figure = not stated.number.bare or stated.number.step < 1 or stated.number.size > 10
    plain = (
        rival.names == stated.names if stated.column else is_figure and len(stated.words - rival.words) <= 1
    )
    return plain and any((each.fact.header, each.column) == column for each in suspect.holders)
