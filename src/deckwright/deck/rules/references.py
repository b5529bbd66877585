"""Whether the plan's references give data, and whether a person's words about that data may still hold."""

from collections.abc import Iterator

from deckwright.content.evidence.cited_plan import CitedPlan
from deckwright.content.plan.roster import Block
from deckwright.deck.rules.plan import ProposedPlan
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.workflow.catalog.gates import Limits


@rule("data.unresolved", "data.doubted")
def references_hold(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    cited_plan = draft.cited_plan
    for block in cited_plan.spec.roster:
        if block.id not in cited_plan.changes:
            yield from unresolved_in(block, cited_plan)
            for doubt in cited_plan.following.doubts_for_the_person(block):
                finding = Finding.of("data.doubted", slide=block.number, doubt=doubt)
                yield finding._replace(about=str(doubt)).at(block.line)


def unresolved_in(block: Block, cited_plan: CitedPlan) -> Iterator[Finding]:
    for name, reason in cited_plan.references.faults_of(block).items():
        yield Finding.of("data.unresolved", slide=block.number, name=excerpt(name), reason=reason).at(
            block.line
        )
