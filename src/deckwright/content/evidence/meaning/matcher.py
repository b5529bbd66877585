"""Matching each figure of a block, a page or a note to the one figure of the sources' that it restates."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.comparing import Comparison, is_exact, significant_digits
from deckwright.content.evidence.meaning.exchanges import exchanged, mixed_rows, out_of_line
from deckwright.content.evidence.meaning.index import FigureIndex
from deckwright.content.evidence.meaning.rivals import better_fit
from deckwright.content.evidence.meaning.setting import Setting
from deckwright.content.evidence.meaning.ties import Tie
from deckwright.content.evidence.meaning.units import unit_fault
from deckwright.content.plan.words import length_of

_TELLING_WORDS = 5


class Matcher:
    def __init__(
        self,
        index: FigureIndex,
        setting: Setting,
        cited: Sequence[Fact],
        given: Mapping[Claim, Tie],
        is_strict: bool,
    ) -> None:
        """`given` are figures that have been settled already, as a block's are for its page.

        With `is_strict`, a figure that no word ties to its passage must be in a cited one.
        """
        self._index, self._setting, self._cited = index, setting, cited
        self._given, self._is_strict = given, is_strict

    def ties(self, claims: Iterable[Claim]) -> list[Tie]:
        """In the order of the claims."""
        ties: list[Tie] = []
        reworded: dict[Comparison, Claim] = {}
        cited = set(self._cited) if self._is_strict else set()
        for statement in (list(each) for _, each in groupby(claims, lambda claim: claim.fact)):
            for claim in statement:
                others = [each for each in statement if each is not claim]
                figure = Comparison(claim, others, self._index, self._setting, cited)
                copied = next((each for each in self._worded_as(claim) if self._agrees(figure, each)), None)
                ties.append(Tie(claim, "matched", copied) if copied else self._searched(figure))
                if not (copied or ties[-1].fault) and (held := ties[-1].held):
                    reworded[figure] = held
        meant = (
            out_of_line(reworded)
            | exchanged(reworded)
            | mixed_rows({figure.stated: held for figure, held in reworded.items()})
        )
        return [
            Tie(tie.stated, "unverified", meant[tie.stated], "swapped")
            if tie.stated in meant
            else self._traced(tie)
            for tie in ties
        ]

    def holds(self, operand: Claim) -> bool:
        """Whether arithmetic may use it. Its words are not given, so it must be cited or be no chance match."""
        figure = Comparison(operand, (), self._index, self._setting)
        if any(map(figure.amount.has_digits_of, self._at_hand)):
            return True
        if not operand.number.size or (self._is_strict and len(significant_digits(operand)) < 3):
            return False
        found = self._index.by_digits(operand, *figure.amount.span)
        return any(
            map(figure.amount.has_digits_of, self._claims([*found, *self._index.in_long_tables(operand)]))
        )

    @cached_property
    def _at_hand(self) -> list[Claim]:
        return [*self._given, *self._claims(self._cited)]

    def _worded_as(self, claim: Claim) -> Iterator[Claim]:
        """So that what is only copied needs no search, and a referenced table no reading of its source."""
        yield from self._given_by_wording.get(_wording(claim), ())
        yield from self._cited_by_wording.get(_wording(claim), ())
        # A page may set part of its block's line by itself, as under a key figure.
        part = _wording(claim)[1].lower()
        if not claim.is_alone and length_of(part) >= _TELLING_WORDS:
            given = (each for each in self._given if each.number.text == claim.number.text)
            yield from (each for each in given if part in each.statement.lower())

    @cached_property
    def _given_by_wording(self) -> dict[tuple[str, str], list[Claim]]:
        return _by_wording(self._given)

    @cached_property
    def _cited_by_wording(self) -> dict[tuple[str, str], list[Claim]]:
        return _by_wording(self._claims(self._cited))

    @cached_property
    def _by_digits(self) -> dict[str, list[Claim]]:
        found: dict[str, list[Claim]] = {}
        for claim in self._at_hand:
            found.setdefault(claim.number.digits, []).append(claim)
        return found

    def _claims(self, facts: Iterable[Fact]) -> list[Claim]:
        return [claim for fact in dict.fromkeys(facts) for claim in self._index.claims_of(fact)]

    def _agrees(self, figure: Comparison, held: Claim) -> bool:
        """A block may have its scale from a caption, which its page must not lose."""
        if not figure.agrees(held):
            return False
        source = self._source_of(self._given[held]) if held in self._given else None
        return source is None or figure.amount.equals(source) or not figure.amount.has_digits_of(source)

    def _source_of(self, given: Tie) -> Claim | None:
        if given.held or given.status != "copied" or not given.origins:
            return given.held
        row, column = given.origins[0]
        return next(
            (each for each in self._index.claims_of(row) if each.column == column and each.is_alone), None
        )

    def _traced(self, tie: Tie) -> Tie:
        """A figure that restates a given one rests on what that does."""
        stated, held = tie.stated, tie.held
        if tie.fault or held is None or held not in self._given:
            return tie
        settled = self._given[held]
        is_as_copied = stated.number.digits == held.number.digits and (stated.is_alone or held.stands_alone)
        is_typed = settled.status == "copied" and not is_as_copied and stated.statement != held.statement
        return settled._replace(stated=stated, status="matched" if is_typed else settled.status)

    def _searched(self, figure: Comparison) -> Tie:
        stated, index = figure.stated, self._index
        if not stated.number.size:
            return Tie(stated, "unverified")
        beyond_doubt = 1 - self._setting.limits["better_by"]
        for each in self._by_digits.get(stated.number.digits, ()):
            # A figure that its block gives with no words of its own is only a label or a mark.
            is_bare = each in self._given and not each.subject and stated.stands_alone
            if (is_bare or figure.words.fit(each) > beyond_doubt) and self._agrees(figure, each):
                return Tie(stated, "matched", each)
        found = [*index.by_words(stated.subject, stated.fact), *index.by_digits(stated, *figure.amount.span)]
        known = list(dict.fromkeys([*self._at_hand, *self._claims(found)]))
        equal = list(filter(figure.amount.equals, known))
        if figure.is_small_count(stated):
            return _counted(figure, equal, known)
        equal = equal or list(filter(figure.amount.equals, self._claims(index.in_long_tables(stated))))
        holders = [each for each in equal if self._agrees(figure, each)]
        if not holders:
            is_spelt = index.spells(stated.number)
            return Tie(stated, "unverified") if is_spelt else _unheld(figure, equal, known)
        holders.sort(key=lambda each: figure.words.fit(each) + figure.support(each), reverse=True)
        if holders[0].fact.kind == "row" and holders[0].fact.source:
            known += self._claims(index.around(holders[0].fact))
        fault = None if stated.is_label_guessed else better_fit(figure, holders, known)
        if fault or figure.words.shared(holders[0]) or figure.support(holders[0]):
            return fault or Tie(stated, "matched", holders[0])
        return self._by_value_alone(figure, holders, known)

    def _by_value_alone(self, figure: Comparison, holders: Sequence[Claim], known: Sequence[Claim]) -> Tie:
        """No word ties it to its holders, as in a translation."""
        stated = figure.stated
        if cited := next((each for each in holders if each in self._at_hand), None):
            return Tie(stated, "unverified", cited)
        if self._is_strict:
            return Tie(stated, "unverified", holders[0], "uncited")
        # Some share or count in any document rounds to 14.
        is_rare = (
            stated.has_unit or stated.is_alone or stated.number.size > self._setting.limits["small_count"]
        )
        is_by_chance = not is_rare or not (
            stated.bound or stated.currency or any(is_exact(stated, each) for each in holders)
        )
        if is_by_chance and figure.words.are_known and not stated.is_label_guessed:
            return _unheld(figure, [], known)
        return Tie(stated, "unverified", holders[0])


def _wording(claim: Claim) -> tuple[str, str]:
    return claim.number.text, claim.statement.rstrip(".。")


def _by_wording(claims: Iterable[Claim]) -> dict[tuple[str, str], list[Claim]]:
    found: dict[tuple[str, str], list[Claim]] = {}
    for claim in claims:
        found.setdefault(_wording(claim), []).append(claim)
    return found


def _unheld(figure: Comparison, equal: Sequence[Claim], known: Sequence[Claim]) -> Tie:
    """With what was most likely meant."""
    stated, words = figure.stated, figure.words
    in_its_unit = [each for each in known if not unit_fault(stated, each) and each.fact.source]
    turned = [each for each in equal if not unit_fault(stated, each) and figure.sense(each)]
    rescaled = [each for each in in_its_unit if is_exact(stated, each) and figure.amount.has_digits_of(each)]
    kindred = [each for each in in_its_unit if figure.could_mean(each)]
    named = list(filter(words.shared, kindred))
    meant = max(turned or [*rescaled, *filter(figure.sense, equal)], key=words.fit, default=None)
    # Where only the digits are another's, a figure that fits the words better is the one to quote.
    if meant and (meant in turned or words.fit(meant) >= max(map(words.fit, named), default=0)):
        return Tie(stated, "unverified", meant, figure.sense(meant) if meant in equal else "scale")
    twins = [each for each in kindred if sorted(each.number.digits) == sorted(stated.number.digits)]
    return Tie(stated, "unverified", max(named or twins, key=words.fit, default=None), "absent")


def _counted(figure: Comparison, equal: Sequence[Claim], known: Sequence[Claim]) -> Tie:
    """A writer may count a few things unaided, but not against the source's own count of them."""
    stated, words = figure.stated, figure.words
    if holder := max(filter(words.shared, equal), key=words.fit, default=None):
        # Any document has a three, and some word in common with the statement.
        is_sure = words.fit(holder) >= figure.setting.limits["least_fit"]
        return Tie(stated, "matched", holder) if is_sure else Tie(stated, "unverified")
    counts = [
        each for each in known if stated.counted and each.counted == stated.counted and not each.has_unit
    ]
    rival = max(counts, key=words.fit, default=None)
    if rival and stated.number.size > 1 and words.fit(rival) >= figure.setting.limits["least_fit"]:
        return Tie(stated, "unverified", rival, "absent")
    return Tie(stated, "unverified")
