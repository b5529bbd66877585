"""Whether the plan's figures are those of the passages that it cites."""

import re
from collections.abc import Iterator
from functools import partial

from deckwright.catalog.gates import Limits
from deckwright.evidence.citing import statements_of
from deckwright.evidence.derived import Derivation
from deckwright.evidence.dossier import Dossier
from deckwright.evidence.facts import Fact, cells_of, said
from deckwright.evidence.grounds import Checker, Grounds
from deckwright.findings import Finding, excerpt
from deckwright.plan.roster import Block
from deckwright.rules.plan import Draft
from deckwright.rules.registry import rule
from deckwright.sources.shifted import with_raised_digits

#: Inline code and formulas claim nothing.
_NOT_PROSE = re.compile(r"`[^`]+`|(?<!\d)\$[^$\s\d](?:[^$\n]*[^$\s])?\$(?!\d)")
#: What arithmetic may use without a source: counts, calendar lengths and powers of ten.
_CONSTANT = re.compile(r"\d|1[0-2]|24|30|52|60|365|10+")


@rule("evidence.changed")
def cited_passages_still_stand(draft: Draft, limits: Limits) -> Iterator[Finding]:
    dossier = draft.dossier
    for block in dossier.spec.roster:
        for reason in dict.fromkeys(map(str, dossier.changes.get(block.id, ()))):
            yield Finding(
                "evidence.changed", f"slide {block.number}: {reason}", "the next run revises it", block.line
            )
    for name in dossier.newcomers:
        yield Finding("evidence.changed", f"{name} is new", "the next run plans its pages")
    for addition in dossier.due:
        yield Finding("evidence.changed", f"{addition} is new", "the next run takes it into the plan")


@rule("source.unplaced")
def new_text_is_on_a_page(draft: Draft, limits: Limits) -> Iterator[Finding]:
    dossier = draft.dossier
    due = set(dossier.due)
    for addition in (each for each in dossier.additions if each not in due):
        hint = (
            "write it into a block of the plan, or plan afresh with `deckwright redo PROJECT plan`; "
            f"to do without it, list {addition.facts[0].id} under Left Out"
        )
        yield Finding("source.unplaced", f"{addition} is new, and on no page", hint)


@rule("evidence.unknown", "evidence.unsupported", "evidence.miscalculated", "evidence.swapped")
def blocks_keep_to_their_passages(draft: Draft, limits: Limits) -> Iterator[Finding]:
    dossier = draft.dossier
    for block in dossier.spec.roster:
        if block.id not in dossier.changes:
            yield from faults_of(block, dossier)


@rule("evidence.conflict")
def sources_agree(draft: Draft, limits: Limits) -> Iterator[Finding]:
    for conflict, block in draft.dossier.conflicts.items():
        hint = "correct a source, or say on the slide which one it follows"
        yield Finding("evidence.conflict", f"slide {block.number}: {conflict}", hint, block.line)


def faults_of(block: Block, dossier: Dossier) -> Iterator[Finding]:
    if not dossier.sources:
        return
    grounds = dossier.grounds(block)
    for code, message, hint in dict.fromkeys(_faults(grounds, dossier)):
        yield Finding(code, f"slide {block.number}: {message}", hint, block.line)


def _faults(grounds: Grounds, dossier: Dossier) -> Iterator[tuple[str, str, str]]:
    limits = dossier.limits
    for name in grounds.unknown:
        yield "evidence.unknown", f"no passage has the id {name}", "copy the id that follows the passage"
    for place, derivation in enumerate(grounds.derivations):
        earlier = [each.result.text for each in grounds.derivations[:place] if each.result]
        held = partial(grounds.holdings, earlier)
        checker = Checker(dossier.sources, held, grounds.is_strict, grounds.text, limits)
        if problem := _problem(derivation, checker):
            hint = "write it as `14% = (48.2 - 42.3) / 42.3`, from cited figures"
            yield "evidence.miscalculated", f"{excerpt(derivation.text, 60)} {problem}", hint
    if grounds.is_illustrative:
        return
    checker = Checker(dossier.sources, lambda: grounds.for_block, grounds.is_strict, grounds.text, limits)
    reported = set()
    for stated in statements_of(grounds.block):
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
    claims = grounds.own_claims()
    for claim, found in grounds.distortions(claims, grounds.text):
        if found.text not in reported:
            yield "evidence.unsupported", found.message(said(claim.fact.passage)), found.hint
    for swap in grounds.swaps(claims, with_block=False):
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
