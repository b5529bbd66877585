"""Whether a model's reading of a page keeps to the page's own figures."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding
from deckwright.workflow.catalog.gates import Limits

_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")


class PageReading(NamedTuple):
    text: str
    #: What code read on the page and the one before it, where a paragraph may start. Empty when that proves nothing.
    known: str


@rule("reading.unfaithful")
def figures_are_the_pages_own(reading: PageReading, limits: Limits) -> Iterator[Finding]:
    if not reading.known:
        return
    # Cells that code ran together or cut apart still hold the same digits.
    known = re.sub(r"\s|<br>|[|*\\]", "", reading.known)
    for number, line in enumerate(reading.text.split("\n"), 1):
        if strange := tuple(each for each in _DIGITS.findall(line) if len(each) > 1 and each not in known):
            yield Finding.of("reading.unfaithful", figures=strange).at(number)
