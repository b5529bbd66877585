"""The receipt: what was exported, from what, and on whose word."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from deckwright.content.pictures.credits import credits_of
from deckwright.content.plan.names import LOCK_FILE, SPEC_FILE
from deckwright.deck.actions.registry import action
from deckwright.deck.actions.reviewing import review_summary
from deckwright.deck.views.choosing import deck_of
from deckwright.deck.views.deck import PageSlot
from deckwright.deck.views.exported import export_stem, exported_slots
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.findings import Phrase
from deckwright.version import __version__
from deckwright.workflow.context import BY_HAND, Context
from deckwright.workflow.project.files import json_bytes
from deckwright.workflow.spending import account
from deckwright.workflow.tasks import Derived

RECEIPT_FILE = "validation/receipt.json"


@action()
def write_receipt(context: Context) -> Iterator[Derived]:
    yield Derived(
        key="receipt",
        label=Phrase.of("label.receipt"),
        file=RECEIPT_FILE,
        make=lambda: json_bytes(_receipt(context)),
    )


def _receipt(context: Context) -> dict[str, Any]:
    deck, slots, records = deck_of(context), exported_slots(context), context.records
    files = {record.file: key for key, record in records.tasks.items()} | {
        slot.file: slot.key for slot in slots
    }
    return {
        "status": "partial" if context.is_partial else "complete",
        "deckwright": __version__,
        "workflow": context.settings.workflow,
        "mode": context.settings.mode,
        "page_count": len(slots),
        "deck": hashed(context, f"{export_stem(context)}.pptx"),
        "plan": [hashed(context, file) for file in (SPEC_FILE, LOCK_FILE) if context.project.holds(file)],
        "sources": [hashed(context, file) for file in context.project.files("sources")],
        "pages": [_page(context, slot) for slot in slots],
        "pages_not_exported": [slot.file for slot in deck.slots() if not context.passes(slot.key)],
        "left_out": deck.spec.left_out if isinstance(deck, PlannedDeck) else [],
        "conflicts": list(map(str, deck.cited_plan.conflicts)) if isinstance(deck, PlannedDeck) else [],
        **verdicts(context, files.items()),
    }


def verdicts(context: Context, files: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """What was let pass, and on whose word. `files` are the files that count, each with its task's key."""
    records = context.records
    findings = [finding for each in context.findings.values() for finding in each]
    current = {(key, context.project.digest(file)) for file, key in files}
    return {
        "warnings": dict(
            sorted(Counter(each.code for each in findings if each.severity == "warning").items())
        ),
        "not_read": [each.message for each in findings if each.code.startswith("source.")],
        "credits": {file: credit._asdict() for file, credit in credits_of(context.project).items()},
        "accepted": [
            {"code": each.code, "file": each.file, "line": each.line, "message": each.message}
            for each in findings
            if each.accepted
        ],
        "waivers": [
            waiver._asdict() for waiver in records.waivers if (waiver.task, waiver.digest) in current
        ],
        "approvals": [
            {"of": key, "digest": each.digest, "how": each.how} for key, each in records.approvals.items()
        ],
        "review": review_summary(context),
        "ledger": account(context.project.root),
        "overrides": context.catalog.overrides,
    }


def _page(context: Context, slot: PageSlot) -> dict[str, Any]:
    record = context.records.tasks.get(slot.key)
    by_hand = record is not None and context.is_hand_edit(slot.key, slot.file)
    made_with = record.made_with if record else {}
    return {
        "number": slot.number,
        **hashed(context, slot.file),
        "author": BY_HAND if by_hand else made_with.get("driver", "imported"),
        "made_with": made_with,
        **_evidence(context, slot),
    }


def _evidence(context: Context, slot: PageSlot) -> dict[str, Any]:
    deck = deck_of(context)
    if not (isinstance(deck, PlannedDeck) and slot.block):
        return {}
    block_evidence = deck.cited_plan.block_evidence(slot.block)
    sources: dict[str, dict[str, str]] = {}
    for fact in block_evidence.facts:
        sources.setdefault(f"sources/{fact.source}", {})[fact.id] = fact.locator
    return {
        "sources": sources,
        "derived": [each.text for each in block_evidence.derivations],
        "illustrative": block_evidence.is_illustrative,
    }


def hashed(context: Context, file: str) -> dict[str, str]:
    return {"file": file, "sha256": hashlib.sha256(context.project.read(file) or b"").hexdigest()}
