"""What intake could not read, as its remarks in a source's text say."""

from collections.abc import Iterator
from typing import NamedTuple

from deckwright.content.sources.remarks import gaps_in
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding
from deckwright.workflow.catalog.gates import Limits

_REPORTS = {
    "failed": (
        "source.skipped",
        "is left out: it",
        "replace it or take it out; to try again, delete this file",
    ),
    "unread": (
        "source.partial",
        "was not read in full:",
        "if it matters, type it in here in place of this line",
    ),
    "ambiguous": (
        "source.ambiguous",
        "can be read in two ways:",
        "check the values here, then delete this line",
    ),
}


class SourceText(NamedTuple):
    name: str
    markdown: str


@rule("source.skipped", "source.partial", "source.ambiguous")
def all_of_the_source_was_read(text: SourceText, limits: Limits) -> Iterator[Finding]:
    for gap in gaps_in(text.markdown):
        code, verb, hint = _REPORTS[gap.kind]
        yield Finding(code, f"sources/{text.name} {verb} {gap.message}", hint, gap.line)
