"""Whether the plan's figures are those of the passages that it cites."""

import re
from collections.abc import Iterator
from functools import partial

from deckwright.content.evidence.block_evidence import BlockEvidence, Checker
from deckwright.content.evidence.cited_plan import CitedPlan
from deckwright.content.evidence.citing import statements_of
from deckwright.content.evidence.derived import Derivation
from deckwright.content.evidence.facts import Fact, cells_of, said
from deckwright.content.plan.roster import Block
from deckwright.deck.rules.plan import ProposedPlan
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.text.superscripts import with_raised_digits
from deckwright.workflow.catalog.gates import Limits

#: Inline code and formulas claim nothing.
_NOT_PROSE = re.compile(r"`[^`]+`|(?<!\d)\$[^$\s\d](?:[^$\n]*[^$\s])?\$(?!\d)")
#: What arithmetic may use without a source: counts, calendar lengths and powers of ten.
_CONSTANT = re.compile(r"\d|1[0-2]|24|30|52|60|365|10+")


@rule("evidence.changed")
def cited_passages_still_stand(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    cited_plan = draft.cited_plan
    for block in cited_plan.spec.roster:
        for reason in dict.fromkeys(map(str, cited_plan.changes.get(block.id, ()))):
            yield Finding(
                "evidence.changed", f"slide {block.number}: {reason}", "the next run revises it", block.line
            )
    for name in cited_plan.newcomers:
        yield Finding("evidence.changed", f"{name} is new", "the next run plans its pages")
    for addition in cited_plan.due:
        yield Finding("evidence.changed", f"{addition} is new", "the next run takes it into the plan")


@rule("source.unplaced")
def new_text_is_on_a_page(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    cited_plan = draft.cited_plan
    due = set(cited_plan.due)
    for addition in (each for each in cited_plan.additions if each not in due):
        hint = (
            "write it into a block of the plan, or plan afresh with `deckwright redo PROJECT plan`; "
            f"to do without it, list {addition.facts[0].id} under Left Out"
        )
        yield Finding("source.unplaced", f"{addition} is new, and on no page", hint)


@rule("evidence.unknown", "evidence.unsupported", "evidence.miscalculated", "evidence.swapped")
def blocks_keep_to_their_passages(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    cited_plan = draft.cited_plan
    for block in cited_plan.spec.roster:
        if block.id not in cited_plan.changes:
            yield from faults_of(block, cited_plan)


@rule("evidence.conflict")
def sources_agree(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    for conflict, block in draft.cited_plan.conflicts.items():
        hint = "correct a source, or say on the slide which one it follows"
        yield Finding("evidence.conflict", f"slide {block.number}: {conflict}", hint, block.line)


def faults_of(block: Block, cited_plan: CitedPlan) -> Iterator[Finding]:
    if not cited_plan.sources:
        return
    block_evidence = cited_plan.block_evidence(block)
    for code, message, hint in dict.fromkeys(_faults(block_evidence, cited_plan)):
        yield Finding(code, f"slide {block.number}: {message}", hint, block.line)


def _faults(block_evidence: BlockEvidence, cited_plan: CitedPlan) -> Iterator[tuple[str, str, str]]:
    limits = cited_plan.limits
    for name in block_evidence.unknown:
        yield "evidence.unknown", f"no passage has the id {name}", "copy the id that follows the passage"
    for place, derivation in enumerate(block_evidence.derivations):
        earlier = [each.result.text for each in block_evidence.derivations[:place] if each.result]
        held = partial(block_evidence.holdings, earlier)
        checker = Checker(cited_plan.sources, held, block_evidence.is_strict, block_evidence.text, limits)
        if problem := _problem(derivation, checker):
            hint = "write it as `14% = (48.2 - 42.3) / 42.3`, from cited figures"
            yield "evidence.miscalculated", f"{excerpt(derivation.text, 60)} {problem}", hint
    if block_evidence.is_illustrative:
        return
    checker = Checker(
        cited_plan.sources,
        lambda: block_evidence.for_block,
        block_evidence.is_strict,
        block_evidence.text,
        limits,
    )
    reported = set()
    for stated in statements_of(block_evidence.block):
        rows = (
            [cells_of(said(line)) for line in stated.passage.splitlines()] if stated.kind == "table" else []
        )
        for found in checker.check_labels(rows):
            yield "evidence.unsupported", found.message(found.text), found.hint
        for text in _texts(stated):
            for found in checker.check(text):
                reported.add(found.text)
                hint = f"cite its passage, or declare its arithmetic, under Evidence; or {found.hint}"
                yield "evidence.unsupported", found.message(said(stated.passage)), hint
    claims = block_evidence.own_claims()
    for claim, found in block_evidence.distortions(claims, block_evidence.text):
        if found.text not in reported:
            yield "evidence.unsupported", found.message(said(claim.fact.passage)), found.hint
    for swap in block_evidence.swaps(claims, with_block=False):
        yield "evidence.swapped", swap.message, swap.hint


def _texts(stated: Fact) -> list[str]:
    text = said(
        with_raised_digits(_NOT_PROSE.sub(" ", stated.header if stated.kind == "table" else stated.passage))
    )
    if not stated.header:
        return [] if stated.kind == "code" else [text]
    cells = cells_of(text)
    # A first column may only number the rows.
    return cells[cells[0].isdigit() and len(cells[0]) < 3 :]


def _problem(derivation: Derivation, checker: Checker) -> str:
    if derivation.result is None or derivation.value is None:
        return "cannot be worked out"
    unheld = [each.text for each in derivation.operands if checker.check(each.text)]
    if invented := [text for text in unheld if not _CONSTANT.fullmatch(text)]:
        return f"uses {invented[0]}, which is not in the cited passages"
    if len(unheld) == len(derivation.operands):
        return "uses no cited figure"
    if derivation.is_right:
        return ""
    share = derivation.result.unit == "%" and abs(derivation.value) < 10
    return f"comes to {derivation.value:.2%}" if share else f"comes to {derivation.value:,.6g}"
