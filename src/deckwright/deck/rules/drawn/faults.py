"""Turning faults that share a cause into one finding."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from deckwright.findings import Finding

_LINES_NAMED = 8


class Fault(NamedTuple):
    cause: Hashable
    finding: Finding
    #: The heaviest fault of a cause speaks for the others.
    weight: float = 0.0


def one_per_cause(faults: Iterable[Fault]) -> Iterator[Finding]:
    causes: dict[Hashable, list[Fault]] = {}
    for fault in faults:
        causes.setdefault((fault.finding.code, fault.cause), []).append(fault)
    for alike in causes.values():
        worst = max(alike, key=lambda fault: fault.weight).finding
        lines = sorted({line for fault in alike if (line := fault.finding.line) and line != worst.line})
        named = ", ".join(map(str, lines[:_LINES_NAMED]))
        if len(lines) > _LINES_NAMED:
            named += f" and {len(lines) - _LINES_NAMED} more"
        also = f" (also line{'s' if len(lines) > 1 else ''} {named})" if lines else ""
        yield worst._replace(what=worst.message + also)
