"""Bringing the records of an earlier format up to the present one. The next save stores the result."""

from collections.abc import Sequence
from string import Formatter
from typing import Any

from deckwright.findings import Cause, Finding, Phrase, Value
from deckwright.findings.catalogue import ENGLISH, templates
from deckwright.text.file_names import composed

Body = dict[str, Any]


def _from_format_1(body: Body) -> None:
    """It kept a person's notes as one text, and a finding as the words "code: message", which give no identity."""

    def causes(stored: list[str]) -> list[Cause]:
        return [Cause(code, "", message) for code, _, message in (each.partition(": ") for each in stored)]

    # Names were kept as the disk spelt them.
    body["tasks"] = {composed(key): record for key, record in body["tasks"].items()}
    for record in body["tasks"].values():
        record["file"] = composed(record["file"])
        record["retries"] = [causes(retry) for retry in record.get("retries", ())]
        if "redo" in record:
            record["redo"] = [[line] for line in record["redo"].splitlines()]
        if "order" in record:
            record["order"]["causes"] = causes(record["order"]["causes"])
    for came_with in (body["inherited"] or {}).values():
        came_with["findings"] = causes(came_with["findings"])


_FROM_FORMAT = {1: _from_format_1}


def migrated(body: Body) -> Body:
    for version in range(body.get("format", 1), len(_FROM_FORMAT) + 1):
        _FROM_FORMAT[version](body)
    return body


def is_among(finding: Finding, causes: Sequence[Cause]) -> bool:
    """A cause from format 1 is known by its code and the values in its words, whatever the wording is by now."""
    identity = finding.cause.identity
    if any(cause.identity == identity for cause in causes):
        return True
    unidentified = (cause for cause in causes if not cause.identity and cause.code == finding.code)
    return any(_shows(cause.message, finding.what) for cause in unidentified)


def _shows(message: str, value: Value) -> bool:
    if isinstance(value, Phrase):
        fields = {field for _, field, _, _ in Formatter().parse(templates(ENGLISH)[value.key])}
        return all(_shows(message, each) for name, each in value.values if name in fields)
    if isinstance(value, tuple):
        return all(_shows(message, each) for each in value)
    return (value if isinstance(value, str) else f"{value:g}") in message
