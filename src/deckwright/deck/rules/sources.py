"""What intake could not read, as its remarks in a source's text say."""

from collections.abc import Iterator
from typing import NamedTuple

from deckwright.content.sources.remarks import gaps_in
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding
from deckwright.workflow.catalog.gates import Limits

_CODES = {"failed": "source.skipped", "unread": "source.partial", "ambiguous": "source.ambiguous"}


class SourceText(NamedTuple):
    name: str
    markdown: str


@rule("source.skipped", "source.partial", "source.ambiguous")
def all_of_the_source_was_read(text: SourceText, limits: Limits) -> Iterator[Finding]:
    for gap in gaps_in(text.markdown):
        yield Finding.of(_CODES[gap.kind], name=text.name, reason=gap.reason).at(gap.line)
