"""How well the words around a figure of the deck's fit those around one of the sources'."""

from collections.abc import Callable
from functools import cached_property

from deckwright.content.evidence.meaning.claim import CHANGED, Claim
from deckwright.content.evidence.meaning.sentences import LEADING, NEARBY
from deckwright.content.evidence.meaning.setting import Setting
from deckwright.text.stems import is_ideographic

#: What a term tells where the sources lack it. It may be another word for anything.
_UNKNOWN = 0.5
_CHANGE = 0.6
#: The share of the fit that depends on the source's own words being there too.
_BOTH_WAYS = 0.5
#: What is left of a fit with a figure of another time, of a time that is only supposed, and of no stated time.
_OTHER_TIME, _SUPPOSED_TIME, NO_TIME = 0.25, 0.45, 0.7


class Fitter:
    def __init__(self, stated: Claim, rarity: Callable[[str], float], setting: Setting) -> None:
        self._stated, self._rarity, self._setting = stated, rarity, setting

    @cached_property
    def _weights(self) -> dict[str, float]:
        """Each term's share of all that the words tell."""
        tells = {term: weight * self._tells(term) for term, weight in self._stated.subject.items()}
        total = sum(tells.values())
        return {term: each / total for term, each in tells.items()}

    def fit(self, held: Claim, with_context: bool = False) -> float:
        """From 0 to 1. `with_context`, the rest of its sentence and its heading count as its own words do."""
        explained = self.explains(held, with_context)
        return explained and explained * (1 - _BOTH_WAYS + _BOTH_WAYS * self.coverage(held))

    def explains(self, held: Claim, with_context: bool = False) -> float:
        """Its fit, whatever else the source says of its figure."""
        recall = self.recall(held, with_context)
        return recall and recall * self._in_time(held)

    def recall(self, held: Claim, with_context: bool = False) -> float:
        """How much of what the deck says the source does too. No fit is greater."""
        theirs, boost = held.subject, 1 / NEARBY if with_context else 1
        return sum(
            share * min(theirs[term] * boost, 1) for term, share in self._weights.items() if term in theirs
        )

    def coverage(self, held: Claim) -> float:
        """How much of what the source calls its figure the deck has too."""
        most = max(held.subject.values(), default=0)
        own = {
            term: self._tells(term) for term, weight in held.subject.items() if weight >= min(most, LEADING)
        }
        named = sum(tells * self._is_named(term) for term, tells in own.items())
        return named / sum(own.values()) if own else 0.0

    def is_of_another_time(self, held: Claim) -> bool:
        return any(
            one and other and one != other
            for one, other in zip(self._stated.period, held.period, strict=True)
        )

    def shared(self, held: Claim) -> list[str]:
        return [term for term in self._weights if term in held.subject and term != CHANGED]

    @property
    def is_dated(self) -> bool:
        return any(self._stated.period)

    @property
    def are_known(self) -> bool:
        return any(self._rarity(term) for term in self._weights)

    def _is_named(self, term: str) -> float:
        if term in self._weights:
            return 1.0
        # Chinese shortens a name by leaving characters out.
        in_part = (
            sum(each in self._stated.statement for each in term) / len(term) if is_ideographic(term) else 0.0
        )
        return max(in_part, 0.5 if term in self._setting.terms else 0.0)

    def _tells(self, term: str) -> float:
        if term == CHANGED:
            return _CHANGE
        # A pair of characters overlaps its neighbours, and one that the sources lack often spans two words.
        if is_ideographic(term):
            return 0.6 * (self._rarity(term) or _UNKNOWN / 2)
        return self._rarity(term) or _UNKNOWN

    def _in_time(self, held: Claim) -> float:
        stated = self._stated
        ours, theirs = stated.period, held.period
        if self.is_of_another_time(held):
            return _SUPPOSED_TIME if held.is_undated else _OTHER_TIME
        if {stated.role, held.role} == {"start", "end"} and not any(ours):
            return _SUPPOSED_TIME
        if any(one and not other for one, other in zip(ours, theirs, strict=True)):
            return NO_TIME
        is_one_earlier = (stated.role == "start") != (held.role == "start")
        return NO_TIME if is_one_earlier and held.is_undated and not any(ours) else 1.0
