"""What the fact check's rules look at."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckwright.content.evidence.cited_plan import CitedPlan
from deckwright.content.evidence.facts import Fact
from deckwright.content.plan.roster import Block
from deckwright.findings import Finding

if TYPE_CHECKING:
    from deckwright.content.evidence.fact_check.verdicts import CheckedClaim, Disagreement


class ReplyFaults(NamedTuple):
    """Reading a checker's reply finds them."""

    faults: Sequence[Finding]


class CheckedClaims(NamedTuple):
    claims: Sequence["CheckedClaim"]
    #: The key of the order that checks them.
    order: str
    disagreements: Sequence[tuple["Disagreement", Sequence[Fact]]] = ()


class Correction(NamedTuple):
    #: The ids of the blocks that were ordered, and the blocks that came.
    wanted: Sequence[str]
    written: Sequence[Block]
    #: The plan as it is, and as they would leave it.
    before: CitedPlan
    after: CitedPlan
