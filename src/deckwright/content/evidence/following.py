"""What becomes of a block when data or a picture that it references changes. Mostly, nothing has to."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from deckwright.content.evidence.bearings import BUILTIN_NAME, CLAIMS, bearings_of, doubts
from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.ledger import Change, Ledger
from deckwright.content.evidence.library import Library
from deckwright.content.evidence.references.filling import References, extracted_in
from deckwright.content.evidence.references.memory import Memory
from deckwright.content.evidence.references.pictures import Placed
from deckwright.content.plan.roster import Block
from deckwright.findings import Phrase, excerpt

Citing = Callable[[Block], tuple[list[Fact], list[Fact]]]


@dataclass(frozen=True)
class Following:
    references: References
    library: Library
    ledger: Ledger
    #: The plan is the builtin driver's, which can choose anew what to show, but cannot judge words.
    is_builtin: bool
    by_hand: bool
    fits: Callable[[Block], bool]

    def memory_of(self, roster: Sequence[Block]) -> Memory:
        references = self.references
        blocks = [block for block in roster if block.get("data")]
        return Memory(
            references.known_tables(blocks),
            {block.id: references.copied_ids(block) for block in blocks},
            {block.id: bearings_of(block, references.data_of(block), self.library) for block in blocks},
            references.pictures,
            references.replaced,
        )

    def changes_to(self, block: Block, citing: Citing) -> list[Change]:
        """What its driver has to revise it for."""
        pictures = [*self._lost_pictures(block), *self._new_pictures(block, citing)]
        changes = [Change("", None, None, reason=each) for each in pictures if self.ledger.knows(block)]
        if self._has_new_data(block):
            table = next(iter(self.references.tables_of(block).values()), None)
            changes += [Change("", None, table, reason=each) for each in self._reasons(block)]
        return changes

    def doubts_for_the_person(self, block: Block) -> list[Phrase]:
        """Their words in a plan that has no model to revise it."""
        if not (self.is_builtin and self.by_hand and self._has_new_data(block)):
            return []
        return [phrase for kind, phrase in self._doubts(block) if self._is_the_persons(block, kind)]

    def _has_new_data(self, block: Block) -> bool:
        return bool(block.get("data")) and self.ledger.knows(block) and self.references.has_changed(block)

    def _reasons(self, block: Block) -> list[Phrase]:
        if faults := self.references.faults_of(block):
            return [
                Phrase.of("change.reference", name=excerpt(name), reason=reason)
                for name, reason in faults.items()
                if not self.is_builtin or BUILTIN_NAME.fullmatch(name)
            ]
        if not self.is_builtin:
            return [phrase for _, phrase in self._doubts(block)]
        reasons = [phrase for kind, phrase in self._doubts(block) if not self._is_the_persons(block, kind)]
        return reasons or (
            [Phrase.of("change.outgrown")] if self._is_planned(block) and not self.fits(block) else []
        )

    def _is_the_persons(self, block: Block, kind: str) -> bool:
        """The builtin driver names data, and claims nothing about it."""
        return kind in CLAIMS or not self._is_planned(block)

    def _is_planned(self, block: Block) -> bool:
        return any(map(BUILTIN_NAME.fullmatch, self.references.data_of(block).names))

    def _doubts(self, block: Block) -> Iterator[tuple[str, Phrase]]:
        data = self.references.data_of(block)
        if before := not data.faults and self.ledger.memory.bearings.get(block.id):
            yield from doubts(before, bearings_of(block, data, self.library, with_quoted=True))

    def _lost_pictures(self, block: Block) -> Iterator[Phrase]:
        memory = self.ledger.memory
        for name in sorted(extracted_in(block)):
            was_there = memory.pictures is None or name in {each.name for each in memory.pictures}
            if was_there and name not in {each.name for each in self.references.pictures}:
                yield Phrase.of("change.picture-gone", name=name)

    def _new_pictures(self, block: Block, citing: Citing) -> Iterator[Phrase]:
        if self.arrivals and block.get("layout") != "agenda":
            sections, shown = {(fact.source, fact.headings) for fact in citing(block)[0]}, extracted_in(block)
            for each in self.arrivals:
                if each.section in sections or each.name in shown:
                    yield Phrase.of("change.picture-new", source=each.source)

    @cached_property
    def arrivals(self) -> list[Placed]:
        """For a plan that shows all of its sources, the pictures that are new to their sections."""
        before = self.ledger.memory.pictures
        if not self.is_builtin or before is None:
            return []
        known = {self.references.replaced.get(each.name, each.name): each for each in before}
        return [
            each
            for each in self.references.pictures
            if each.source in self.ledger.sources
            and (each.name not in known or self._has_moved(known[each.name], each))
        ]

    def _has_moved(self, was: Placed, now: Placed) -> bool:
        return was.section != now.section and any(
            fact.kind == "heading" and (fact.source, fact.headings) == was.section
            for fact in self.library.facts
        )
