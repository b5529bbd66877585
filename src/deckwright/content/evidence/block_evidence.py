"""What one block, its page and its notes are held to."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property

from deckwright.content.evidence.auditing import Unsupported, says_illustrative
from deckwright.content.evidence.checker import Checker
from deckwright.content.evidence.citing import TOLD, citations_of, stated_ids, statements_of
from deckwright.content.evidence.claims import Claim, claims_of, is_like, restates
from deckwright.content.evidence.derived import Derivation, derivations_in
from deckwright.content.evidence.facts import Fact, said
from deckwright.content.evidence.library import Library, gist
from deckwright.content.evidence.signs import falls_in, sign_fault
from deckwright.content.evidence.source_numbers import SourceNumbers, Written, convention_held
from deckwright.content.evidence.swaps import Swap, mixed_rows, swaps_in
from deckwright.content.evidence.units import WITHOUT_SCALE, Units
from deckwright.content.plan.roster import Block
from deckwright.text.numbers.conventions import POINT
from deckwright.text.numbers.locales import convention_in
from deckwright.workflow.catalog.gates import Limits

#: A figure is compared with the other rows of its table, up to this many.
_MOST_NEIGHBOURS = 100
#: In a longer table, with the rows that have its label, up to this many.
_MOST_RECORDS = 12


class BlockEvidence:
    def __init__(
        self,
        block: Block,
        library: Library,
        given: str,
        uncited: bool,
        limits: Limits,
        language: str = "",
        part_mark: str = "",
    ) -> None:
        """`given` is the person's brief and the deck's title, which any page may repeat.

        With `uncited`, the writer did not look up the ids, so the figures may come from anywhere in the sources.
        """
        self.block, self.library, self._given, self.limits = block, library, given, limits
        self._language, self._part_mark = language, part_mark
        self.is_strict = bool(stated_ids(block)) and not uncited
        self.facts, self.unknown, _ = citations_of(block, library, by_digits=not self.is_strict)

    @cached_property
    def derivations(self) -> list[Derivation]:
        return derivations_in(self.block.get("evidence"), convention_in(self._language) or POINT)

    @cached_property
    def passages(self) -> list[Fact]:
        """The cited facts, with a short table as its rows."""
        rows = (row for fact in self.facts if fact.kind == "table" for row in self._neighbours(fact))
        return list(dict.fromkeys([*(fact for fact in self.facts if fact.kind != "table"), *rows]))

    @property
    def text(self) -> str:
        return "\n".join([self.block.title, *map(self.block.get, TOLD)])

    @cached_property
    def is_illustrative(self) -> bool:
        return says_illustrative(self.text, self.limits)

    def holdings(self, derivations: Iterable[Derivation], *more: str) -> SourceNumbers:
        """The numbers of the cited passages, and the results of the derivations."""
        lines: dict[str, dict[str, None]] = {}
        for fact in self.facts:
            lines.setdefault(fact.source, {}).update(
                dict.fromkeys((*fact.headings, fact.header, fact.passage))
            )
        cited = (
            Written("\n\n".join(texts), convention_held(self.library.sources[source], self._language))
            for source, texts in lines.items()
        )
        results = (each.result.text for each in derivations if each.result)
        held = SourceNumbers(
            cited, Written("\n\n".join([self._given, *results, *more]), convention_in(self._language))
        )
        held.scales = held.scales.union(*map(self.library.scales_of, lines))
        return held

    @cached_property
    def for_page(self) -> SourceNumbers:
        """The plan's gate has judged the block's own figures, and a person has confirmed them."""
        return self.holdings(self.derivations, self.text)

    def checker(self, sources: tuple[str, ...], context: str, by_hand: bool, shown: bool) -> Checker:
        """For the block's page or notes. Illustrative figures that are `shown` need the notice on the page too."""
        if shown and self.is_illustrative:
            return self._checker(sources, lambda: self.holdings(self.derivations), False, context)
        return self._checker(sources, lambda: self.for_page, not by_hand, context)

    def own_checker(self, sources: tuple[str, ...], derivations: Sequence[Derivation]) -> Checker:
        """For the block itself."""
        return self._checker(sources, lambda: self.holdings(derivations), self.is_strict, self.text)

    def _checker(
        self, sources: tuple[str, ...], cited: Callable[[], SourceNumbers], strict: bool, context: str
    ) -> Checker:
        return Checker(
            sources,
            cited,
            strict,
            context,
            self.limits,
            self._language,
            self.library.sources,
            self._part_mark,
        )

    def swaps(
        self, stated: Collection[Claim], with_block: bool = True, one_sided: bool = True
    ) -> Iterator[Swap]:
        known = [*self.passages, *(row for fact in self.passages for row in self._neighbours(fact))]
        if with_block:
            known += statements_of(self.block)
        quoted = set(map(_wording, known))
        claims = [
            claim
            for claim in stated
            if _wording(claim.fact) not in quoted
            and not self._is_derived(claim)
            and not self._counts_pages(claim)
        ]
        records = (self.library.records_like(fact) for fact in dict.fromkeys(claim.fact for claim in claims))
        known += [row for rows in records if len(rows) <= _MOST_RECORDS for row in rows]
        if claims:
            suspected = swaps_in(claims, dict.fromkeys(known), one_sided)
            found = [swap for swap in suspected if not self._is_copied(swap.stated.fact)]
            yield from found or mixed_rows(stated, (fact for fact in dict.fromkeys(known) if fact.source))

    def _counts_pages(self, claim: Claim) -> bool:
        """Whether the figure is in the "(2/14)" that ends the title."""
        is_marked = self._part_mark and claim.text.endswith(self._part_mark)
        return bool(is_marked) and claim.number.start >= len(claim.text) - len(self._part_mark)

    def distortions(self, stated: Iterable[Claim], context: str) -> Iterator[tuple[Claim, Unsupported]]:
        """The figures that have lost or changed their sign or scale. `context` is all that is shown with them."""
        units, falls = Units(context, self.library), falls_in(context)
        columns = set()
        sentences = {said(fact.passage) for fact in self.passages if fact.kind == "sentence"}
        reworded = (each for each in stated if said(each.fact.passage) not in sentences)
        for claim in (each for each in reworded if each.number.size and not self._is_derived(each)):
            held = self._namesakes(claim)
            fault = (sign_fault(claim, held, falls) or units.fault(claim, held)) if held else None
            if not fault:
                continue
            # A header that has lost its scale is one fault, however many figures stand under it.
            column = claim.fact.header, claim.column, fault.sense
            if not (claim.column and column in columns and fault.sense == WITHOUT_SCALE):
                columns.add(column)
                yield claim, fault

    def own_claims(self) -> list[Claim]:
        return [claim for each in statements_of(self.block) for claim in claims_of(each)]

    def _namesakes(self, stated: Claim) -> list[Claim]:
        """The sources' claims that may have its figure and share most of its words, which must be some."""
        records = (claim for fact in self.library.records_like(stated.fact) for claim in claims_of(fact))
        # Words are quicker to compare than numbers are.
        near = (claim for claim in (*self._cited_claims, *records) if stated.words & claim.words)
        alike = [claim for claim in near if is_like(stated.number, claim.number)]
        alike += self.library.claims_like(stated.number)
        shared = [len(stated.words & claim.words) for claim in alike]
        most = max(shared, default=0)
        best = [claim for claim, count in zip(alike, shared, strict=True) if count == most > 0]
        # A bare cell may be a share too, but not where the row has that share in so many words.
        shares = [claim for claim in best if "%" in f"{claim.number.unit}{claim.row_name}{claim.column_name}"]
        return shares if shares and stated.number.unit == "%" else best

    @cached_property
    def _cited_claims(self) -> list[Claim]:
        return [claim for fact in self.passages for claim in claims_of(fact)]

    def _is_copied(self, stated: Fact) -> bool:
        """It may be cut otherwise than its source is, as when a long sentence is shown in part."""
        return stated.kind != "row" and self.library.quotable.has(said(stated.passage))

    def _is_derived(self, claim: Claim) -> bool:
        return any(each.result and restates(claim.number, each.result) for each in self.derivations)

    def _neighbours(self, fact: Fact) -> list[Fact]:
        rows = self.library.rows_of(fact)
        return rows if len(rows) <= _MOST_NEIGHBOURS else []


def _wording(fact: Fact) -> tuple[str, str]:
    return gist(fact), said(fact.header).replace(" ", "")
