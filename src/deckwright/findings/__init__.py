"""Diagnostics as data, their words, and the exceptions that carry them."""

from deckwright.findings.finding import BadValue, Cause, Failure, Finding, Severity, UsageError
from deckwright.findings.phrase import Phrase, Value, counted, did_you_mean, excerpt

__all__ = [
    "BadValue",
    "Cause",
    "Failure",
    "Finding",
    "Phrase",
    "Severity",
    "UsageError",
    "Value",
    "counted",
    "did_you_mean",
    "excerpt",
]
