"""Rules that hold the numbers on a page against the sources."""

from deckwright.rules.facts.evidence import unsupported_numbers

__all__ = ["unsupported_numbers"]
