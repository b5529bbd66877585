"""Whether a figure of the deck's has the value and the scale of one of the sources'."""

import re
from collections.abc import Collection
from functools import cached_property

from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.setting import Setting
from deckwright.text.numbers.marks import is_year
from deckwright.text.numbers.measures import SHARE
from deckwright.text.numbers.prose import numbers_in
from deckwright.text.numbers.spelling import CURRENCY
from deckwright.workflow.catalog.gates import Limits

#: Those that a table may be in without saying so.
_USUAL_SCALES = (1.0, 1e3, 1e4, 1e6, 1e8, 1e9)
_TOLERANCE = 1e-9
_LIST = re.compile(rf"(?:[\d .,、和与及]|{CURRENCY}|and|or|vs|versus)+")
#: 325m may be metres, and 4K a screen.
_LETTER_SCALE = re.compile(r"\d ?[A-Za-z]{1,2}\Z")


class Amount:
    """The values that a figure of the deck's could stand for."""

    def __init__(self, stated: Claim, setting: Setting) -> None:
        self._stated, self._setting = stated, setting
        #: Before any scale from its header.
        self.span = _span_of(stated, setting.limits)

    def equals(self, held: Claim) -> bool:
        return self._has_value(held, self._scales, _scales_held(self._stated, held))

    def has_digits_of(self, held: Claim) -> bool:
        """Whether it would be equal on some other scale."""
        ours = [each / self._stated.number.scale for each in _USUAL_SCALES]
        theirs = [each / held.number.scale for each in _USUAL_SCALES]
        return not self._stated.bound and self._has_value(held, ours, theirs)

    def is_near(self, held: Claim) -> bool:
        """Whether one could be mistaken for the other. A dividend of $0.46 is not the $233M that was paid in all."""
        most = self._setting.limits["most_apart"]
        return self._stated.is_share or any(
            1 / most <= held.number.size * theirs / (self._stated.number.size * ours) <= most
            for ours in self._scales
            for theirs in _scales_held(self._stated, held)
        )

    @cached_property
    def _scales(self) -> set[float]:
        return _scales_shown(self._stated, self._setting)

    def _has_value(self, held: Claim, ours: Collection[float], theirs: Collection[float]) -> bool:
        stated, (low, high) = self._stated, self.span
        if is_year(held.number) and not held.is_alone and stated.number.size != held.number.size:
            return False
        sizes = [held.number.size, *held.other_sizes]
        if stated.number.digits and stated.number.digits == held.number.digits and not stated.is_plotted:
            # Copied digits mean what the source meant by them, whatever the deck's language.
            sizes.append(stated.number.size / stated.number.scale * held.number.scale)
        if stated.measure and held.measure and stated.measure.dimension == held.measure.dimension:
            sizes = [size * held.measure.factor / stated.measure.factor for size in sizes]
        elif stated.measure == SHARE and held.is_alone and not held.has_unit and high < 100:
            sizes += [size * 100 for size in sizes]
        elif held.measure == SHARE and not stated.has_unit and high < 1:
            sizes += [size / 100 for size in sizes]
        return any(
            low * (1 - _TOLERANCE) <= size * their_scale / our_scale <= high * (1 + _TOLERANCE)
            for size in sizes
            for their_scale in theirs
            for our_scale in ours
        )


def _span_of(stated: Claim, limits: Limits) -> tuple[float, float]:
    """The values that it could stand for, before any scale from its header."""
    number = stated.number
    value, step = number.size, number.step
    digits = str(round(value / step))
    zeros = len(digits) - len(digits.rstrip("0")) if step >= number.scale else 0
    leeway = min(step * 10**zeros, value * limits["hedge"])
    match stated.bound:
        case "over":
            return value, max(value * limits["bound"], value + step)
        case "under":
            return value / limits["bound"], value
        case "nearly":
            return value - max(leeway, step), value + step / 2
        case "about":
            margin = max(min(step * 10**zeros / 2, leeway), step / 2)
            return value - margin, value + margin
    if value >= limits["rounded_from"]:
        step *= 10 ** max(min(zeros, len(digits) - limits["significant_digits"]), 0)
    return value - step / 2, value + step / 2


def _scales_shown(stated: Claim, setting: Setting) -> set[float]:
    number = stated.number
    if number.scale > 1:
        return {1.0, 1 / number.scale} if _may_be_a_unit(stated) else {1.0}
    if stated.is_share or number.power:
        return {1.0}
    if stated.scales and 1.0 not in stated.scales:
        return (
            {*stated.scales, 1.0} if stated.is_scaled_loosely and not stated.currency else set(stated.scales)
        )
    # In "$3.6 and $4.8 million", the last figure has the scale of both.
    later = (each for each in numbers_in(stated.text) if _LIST.fullmatch(stated.text, number.end, each.start))
    shown = setting.scales if stated.currency or stated.is_alone else setting.scales_anywhere
    return {1.0, *stated.scales, *shown, *(each.scale for each in later)}


def _scales_held(stated: Claim, held: Claim) -> Collection[float]:
    if _may_be_a_unit(held):
        return 1.0, 1 / held.number.scale
    if not held.scales:
        return (1.0,) if stated.is_share else _USUAL_SCALES
    is_copy = stated.is_alone and (stated.row_name, stated.column_name) == (held.row_name, held.column_name)
    may_be_a_count = held.is_scaled_loosely and not (stated.currency or is_copy)
    return held.scales | {1.0} if may_be_a_count else held.scales


def _may_be_a_unit(claim: Claim) -> bool:
    return claim.number.scale > 1 and not claim.currency and bool(_LETTER_SCALE.search(claim.number.text))
