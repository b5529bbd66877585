"""Turning faults that share a cause into one finding."""

import functools
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.findings import Finding
from deckwright.workflow.catalog.gates import Limits

_LINES_NAMED = 8


class Fault(NamedTuple):
    cause: Hashable
    finding: Finding
    #: The heaviest fault of a cause speaks for the others.
    weight: float = 0.0


def one_per_cause(
    find_faults: Callable[[PageInDeck, Limits], Iterable[Fault]],
) -> Callable[[PageInDeck, Limits], Iterator[Finding]]:
    """Makes a rule of a function that finds faults."""

    @functools.wraps(find_faults)
    def findings(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
        causes: dict[Hashable, list[Fault]] = {}
        for fault in find_faults(subject, limits):
            causes.setdefault((fault.finding.code, fault.cause), []).append(fault)
        return map(_merged, causes.values())

    return findings


def _merged(alike: list[Fault]) -> Finding:
    worst = max(alike, key=lambda fault: fault.weight).finding
    lines = tuple(sorted({line for fault in alike if (line := fault.finding.line) and line != worst.line}))
    if len(lines) > _LINES_NAMED:
        return worst.within("drawn.also-many", lines=lines[:_LINES_NAMED], more=len(lines) - _LINES_NAMED)
    return worst.within("drawn.also", lines=lines) if lines else worst
