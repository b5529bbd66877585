"""Whether research gives facts, each with where it was found."""

import re
from collections.abc import Iterator

from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.workflow.catalog.gates import Limits


@rule("research.uncited")
def every_fact_is_cited(text: str, limits: Limits) -> Iterator[Finding]:
    facts = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()[:1] not in "#"]
    for number, line in facts:
        if not re.search(r"https?://\S", line):
            hint = "end the line with [title](address) of a page that you read, or delete it"
            yield Finding("research.uncited", f"{excerpt(line)} cites nothing", hint, number)
    if not facts:
        yield Finding("research.uncited", "there is no fact in it", "write one cited fact to a line")
