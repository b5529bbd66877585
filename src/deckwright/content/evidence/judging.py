"""Judging the figures of one block, page or note: what each rests on, or what is wrong with it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from deckwright.content.evidence.anchors import Anchor
from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.meaning.amounts import Amount
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.comparing import Comparison
from deckwright.content.evidence.meaning.index import FigureIndex
from deckwright.content.evidence.meaning.matcher import Matcher
from deckwright.content.evidence.meaning.reading import stated_claims
from deckwright.content.evidence.meaning.setting import Setting
from deckwright.content.evidence.meaning.ties import Tie
from deckwright.content.evidence.meaning.units import unit_fault
from deckwright.content.evidence.quoting import without_names
from deckwright.text.numbers.conventions import POINT, Convention


@dataclass(frozen=True)
class Judge:
    index: FigureIndex
    #: That of the deck's language.
    convention: Convention = POINT
    cited: Sequence[Fact] = ()
    #: Figures that stand for the sources' here: those that code has copied, and for a page, its block's.
    given: Mapping[Claim, Tie] = field(default_factory=dict)
    #: Those that the block declares as derived or as its writer's own, whatever words stand around them.
    declared: Sequence[Tie] = ()
    #: Those of the person's brief.
    asked_for: Sequence[Claim] = ()
    #: Words that any page may repeat, such as the deck's title.
    furniture: Sequence[str] = ()
    is_strict: bool = False
    #: What a person's figures were taken from when they last passed, by what they are about.
    anchors: Mapping[str, Anchor] = field(default_factory=dict)
    #: The words that rules have drawn the page from. They make no figure up, though they may cut and join.
    drawn_from: str = ""

    def claims_of(self, statement: Fact) -> list[Claim]:
        passage = without_names(statement.passage, self.index.library.sources)
        for words in self.furniture:
            passage = passage.replace(words, " ")
        return stated_claims(statement._replace(passage=passage), self.convention)

    def matcher(self, setting: Setting) -> Matcher:
        return Matcher(self.index, setting, self.cited, self.given, self.is_strict)

    def ties(self, claims: Iterable[Claim], setting: Setting, is_illustrative: bool = False) -> list[Tie]:
        return [self._settled(tie, setting, is_illustrative) for tie in self.matcher(setting).ties(claims)]

    def _settled(self, tie: Tie, setting: Setting, is_illustrative: bool) -> Tie:
        stated = tie.stated

        def is_it(claim: Claim) -> bool:
            return Amount(stated, setting).equals(claim) and not unit_fault(stated, claim)

        declared = next((each for each in self.declared if is_it(each.stated)), None)
        if declared and tie.status != "copied":
            return declared._replace(stated=stated)
        anchor = self.anchors.get(tie.about)
        now = anchor.figure_now(self.index) if anchor and tie.status != "copied" else None
        if now and not Comparison(stated, (), self.index, setting).agrees(now):
            return Tie(stated, "unverified", now, "stale")
        if not tie.fault:
            return tie
        if stated.number.text in self.drawn_from:
            return Tie(stated, "unverified")
        if is_illustrative or (tie.fault in ("absent", "uncited") and any(map(is_it, self.asked_for))):
            return Tie(stated, "own")
        # Words that are copied may be cut so that their figures read otherwise.
        is_quoted = not stated.is_alone and self.index.library.quotable.has(stated.text)
        return Tie(stated, "unverified") if is_quoted else tie
