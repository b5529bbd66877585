"""Whether a checker's reply can be used, and what its verdicts hold against a file."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckwright.content.evidence.cited_plan import CitedPlan
from deckwright.content.evidence.fact_check.verdicts import (
    CONTRADICTED,
    NOT_CHECKED,
    NOT_FOUND,
    Disagreement,
)
from deckwright.content.evidence.facts import Fact, said
from deckwright.deck.rules.fact_check_subjects import CheckedClaims, Correction, ReplyFaults
from deckwright.deck.rules.facts.plan import faults_of
from deckwright.deck.rules.references import unresolved_in
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, Phrase, excerpt
from deckwright.workflow.catalog.gates import Limits

_LONGEST_CLAIM, _LONGEST_PASSAGE, _MOST_PASSAGES = 120, 300, 3


@rule("verdicts.invalid")
def reply_answers_every_claim(reply: ReplyFaults, limits: Limits) -> Sequence[Finding]:
    return reply.faults


@rule("claim.contradicted", "claim.not-found", "claim.unchecked", "claim.conflict")
def sources_bear_the_claims_out(checked: CheckedClaims, limits: Limits) -> Iterator[Finding]:
    for claim, verdict, passages in checked.claims:
        slide, quoted = claim.block.number, excerpt(claim.text, _LONGEST_CLAIM)
        if verdict.answer == CONTRADICTED:
            finding = Finding.of(
                "claim.contradicted",
                slide=slide,
                claim=quoted,
                reason=verdict.reason,
                passages=_quoted(passages),
            )
        elif verdict.answer == NOT_FOUND:
            finding = Finding.of("claim.not-found", slide=slide, claim=quoted)
        else:
            continue
        yield finding._replace(about=claim.text).at(claim.line)
    unchecked = Counter(each.verdict.reason for each in checked.claims if each.verdict.answer == NOT_CHECKED)
    for why, count in unchecked.items():
        yield Finding.of(
            "claim.unchecked/failed" if why else "claim.unchecked", count=count, why=why, order=checked.order
        )
    for disagreement, passages in checked.disagreements:
        yield conflict_finding(disagreement, passages)


def conflict_finding(disagreement: Disagreement, passages: Sequence[Fact]) -> Finding:
    return Finding.of("claim.conflict", passages=_quoted(passages), reason=disagreement.reason)


def _quoted(passages: Sequence[Fact]) -> tuple[Phrase, ...]:
    """A row means little without its header."""
    return tuple(
        Phrase.of(
            "claim.passage",
            source=fact.source,
            place=fact.locator,
            words=excerpt(
                f"{said(fact.header)} {said(fact.passage)}" if fact.kind == "row" else said(fact.passage),
                _LONGEST_PASSAGE,
            ),
        )
        for fact in passages[:_MOST_PASSAGES]
    )


@rule("correction.faulty")
def corrected_blocks_are_sound(correction: Correction, limits: Limits) -> Iterator[Finding]:
    for name in correction.wanted:
        yield from faults_in_correction(name, correction)


def faults_in_correction(name: str, correction: Correction) -> Iterator[Finding]:
    _, written, before, after = correction
    line = next((block.line for block in written if block.id == name), None)
    if line is None:
        yield Finding.of("correction.faulty", block=name)
        return
    # The plan has passed, so a person has accepted whatever the block had already.
    accepted = {fault.cause for fault in _faults(name, before)}
    for fault in (*after.spec.problems, *_faults(name, after)):
        if fault.cause not in accepted:
            yield fault._replace(code="correction.faulty", line=line)


def _faults(name: str, plan: CitedPlan) -> list[Finding]:
    blocks = (block for block in plan.spec.roster if block.id == name)
    return [fault for block in blocks for fault in [*unresolved_in(block, plan)] or faults_of(block, plan)]
