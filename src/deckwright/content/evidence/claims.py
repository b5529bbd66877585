"""A text's figures and its other words, for finding the passage that a block takes it from."""

from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.marks import is_year
from deckwright.text.numbers.prose import numbers_in, without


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
        # Which way 1.250 is meant is settled when it is matched.
        return True
    one_is_scaled = (ours.scale == 1) != (theirs.scale == 1)
    return ours.rounds(theirs.size) or (one_is_scaled and ours.rounds(theirs.size_on(ours.scale)))
