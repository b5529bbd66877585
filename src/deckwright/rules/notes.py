"""Whether a page's speaker notes can be spoken."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from deckwright.catalog.gates import Limits
from deckwright.evidence.auditing import unsupported_numbers
from deckwright.findings import Finding, excerpt
from deckwright.rules.registry import rule


class Note(NamedTuple):
    text: str
    #: The page's part of the person's narration script, when there is one.
    script: str | None
    sources: tuple[str, ...]
    #: Numbers in notes are held to the same limits as those on a page.
    fact_limits: Limits


@rule("notes.empty", "notes.not-verbatim", "notes.unsupported")
def note_says_what_it_should(note: Note, limits: Limits) -> Iterator[Finding]:
    if note.script is not None:
        yield from _differences(note.text.split(), note.script.split())
    elif not note.text.strip():
        yield Finding("notes.empty", "the notes are empty", "write what the presenter says on this page")
    else:
        for number, line in enumerate(note.text.split("\n"), 1):
            for found in unsupported_numbers(line, note.sources, note.fact_limits):
                yield Finding("notes.unsupported", f"{found.text} is not in the sources", found.hint, number)


def _differences(written: list[str], script: list[str]) -> Iterator[Finding]:
    at = next(
        (index for index, (ours, theirs) in enumerate(zip_longest(written, script)) if ours != theirs), None
    )
    if at is not None:
        ours, theirs = (excerpt(" ".join(words[at:])) for words in (written, script))
        yield Finding(
            "notes.not-verbatim", f"the notes say {ours} where the script says {theirs}", "copy the script"
        )
