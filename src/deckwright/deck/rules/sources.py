"""Whether a source's text can be relied on: intake read all of it, or research cited every fact."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.content.sources.intake import text_file_of
from deckwright.content.sources.remarks import gaps_in
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.workflow.catalog.gates import Limits

_KEYS = {
    "failed": "source.skipped",
    "unread": "source.partial",
    "withheld": "source.partial/withheld",
    "ambiguous": "source.ambiguous",
    "transcribed": "source.ambiguous/transcribed",
}


class SourceText(NamedTuple):
    name: str
    markdown: str


@rule("source.skipped", "source.partial", "source.ambiguous")
def all_of_the_source_was_read(text: SourceText, limits: Limits) -> Iterator[Finding]:
    for gap in gaps_in(text.markdown):
        yield Finding.of(_KEYS[gap.kind], name=text.name, text=text_file_of(text.name), reason=gap.reason).at(
            gap.line
        )


@rule("research.uncited")
def every_fact_is_cited(text: str, limits: Limits) -> Iterator[Finding]:
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    facts = [(number, line) for number, line in lines if line and not line.startswith("#")]
    for number, line in facts:
        if not re.search(r"https?://\S", line):
            yield Finding.of("research.uncited", words=excerpt(line)).at(number)
    if not facts:
        yield Finding.of("research.uncited/no-facts")
