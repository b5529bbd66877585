"""Whether a page's speaker notes can be spoken."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from deckwright.content.evidence.auditing import says_illustrative
from deckwright.content.evidence.block_evidence import BlockEvidence
from deckwright.content.evidence.claims import Claim, claims_of
from deckwright.content.evidence.facts import facts_of
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.workflow.catalog.gates import Limits


class Note(NamedTuple):
    text: str
    #: The page's part of the person's narration script, when there is one.
    script: str | None
    sources: tuple[str, ...]
    #: What its block cites. None while that waits to be revised.
    block_evidence: BlockEvidence | None
    by_hand: bool


@rule("notes.empty", "notes.not-verbatim", "notes.unsupported")
def note_says_what_it_should(note: Note, limits: Limits) -> Iterator[Finding]:
    if note.script is not None:
        yield from _differences(note.text.split(), note.script.split())
    elif not note.text.strip():
        yield Finding.of("notes.empty")
    elif note.block_evidence and note.sources:
        yield from _figures(note, note.block_evidence)


def _figures(note: Note, block_evidence: BlockEvidence) -> Iterator[Finding]:
    checker = block_evidence.checker(note.sources, note.text, note.by_hand, shown=False)
    reported = set()
    for number, line in enumerate(note.text.split("\n"), 1):
        if not says_illustrative(line, block_evidence.limits):
            for found in dict.fromkeys(checker.check(line)):
                reported.add(found.text)
                yield found.finding("notes.unsupported").at(number)
    claims = [claim for fact in facts_of(note.text.replace("\n", "\n\n")) for claim in claims_of(fact)]
    # Notes are spoken in front of the page, which shows its units.
    for claim, found in block_evidence.distortions(claims, f"{note.text}\n{block_evidence.text}"):
        if found.text not in reported and not says_illustrative(claim.fact.passage, block_evidence.limits):
            yield found.finding("notes.unsupported").at(_line_of(claim))
    for swap in block_evidence.swaps(claims):
        yield swap.finding("notes.unsupported").at(_line_of(swap.stated))


def _line_of(claim: Claim) -> int:
    """The notes are cut with an empty line after each of theirs."""
    return (claim.fact.line + 1) // 2


def _differences(written: list[str], script: list[str]) -> Iterator[Finding]:
    for at, (ours, theirs) in enumerate(zip_longest(written, script)):
        if ours != theirs:
            notes, wanted = (excerpt(" ".join(words[at:])) for words in (written, script))
            yield Finding.of("notes.not-verbatim", notes=notes, script=wanted)
            return
