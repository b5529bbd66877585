"""Whether research gives facts, each with where it was found."""

import re
from collections.abc import Iterator

from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.workflow.catalog.gates import Limits


@rule("research.uncited")
def every_fact_is_cited(text: str, limits: Limits) -> Iterator[Finding]:
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    facts = [(number, line) for number, line in lines if line and not line.startswith("#")]
    for number, line in facts:
        if not re.search(r"https?://\S", line):
            yield Finding.of("research.uncited", words=excerpt(line)).at(number)
    if not facts:
        yield Finding.of("research.uncited/no-facts")
