"""Bringing the records of an earlier format up to the present one. The next save stores the result."""

import json
from collections.abc import Iterator, Mapping, Sequence
from string import Formatter
from typing import Any

from deckwright.findings import Cause, Finding, Phrase, Value
from deckwright.findings.catalogue import ENGLISH, templates
from deckwright.text.file_names import composed
from deckwright.workflow.project import history
from deckwright.workflow.project.files import HANDOVER_FILES, Project, digest, file_digest, finding_id

Body = dict[str, Any]
#: As a waiver's `how`: nobody gave it. It stands for a file's having passed the gates of an earlier version.
UPGRADE = "upgrade"
SOURCE_TEXTS = "sources/text/*.md"
_, _LOG_FILE, _REPORT_FILE = HANDOVER_FILES


def _from_format_1(body: Body, project: Project) -> None:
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
    for waiver in body.get("waivers", ()):
        waiver["task"] = composed(waiver["task"])
        record = body["tasks"].get(waiver["task"])
        if (
            record
            and waiver["code"].endswith(".stale")
            and waiver["digest"] == project.digest(record["file"])
        ):
            waiver |= {"id": finding_id(waiver["task"], waiver["digest"]), "about": record.get("inputs", "")}
    if "waivers" in body:
        # Keeping a hand edit gave a waiver for that fact too, beside the one for its fault.
        body["waivers"] = [each for each in body["waivers"] if each["code"] != "work.hand-edit"]
        body["waivers"] += list(_passes(body, project))


def _passes(body: Body, project: Project) -> Iterator[Body]:
    """A waiver for each written file that the last run saw as it is now, and found no fault in."""
    try:
        findings = json.loads(project.read(_REPORT_FILE) or b"")["findings"]
        errors = [each for each in findings if each["severity"] == "error" and not each["accepted"]]
        faults = {(composed(each["file"] or ""), each["code"], each["line"]) for each in errors}
    except (ValueError, KeyError, TypeError):
        return
    since_that_run = (project.read(_LOG_FILE) or b"").decode(errors="replace").rpartition(" stop: ")[2]
    for key, record in body["tasks"].items():
        file, kept = record["file"], history.versions(project, key)
        if not kept or project.digest(kept[-1].path) != project.digest(file):
            continue
        waived = {(file, each["code"], each["line"]) for each in body["waivers"] if each["task"] == key}
        failed = any(name == file and code != "work.hand-edit" for name, code, _ in faults - waived)
        changed = any(f" {act} {file}" in since_that_run for act in ("edit", "restore"))
        if not (failed or changed or "order" in record):
            version, reason = with_sources(project, file, {}), "it passed the gates of an earlier version"
            no_finding = {"code": "", "line": None, "message": ""}
            yield {"task": key, "digest": version, **no_finding, "reason": reason, "how": UPGRADE}


def with_sources(project: Project, file: str, coming: Mapping[str, bytes]) -> str:
    """A digest of a file and of the sources' text. `coming` holds the texts that are about to be written."""
    texts = {
        each: project.digest(each) or "" for each in project.files(SOURCE_TEXTS.rpartition("/")[0], ".md")
    }
    texts |= {each: file_digest(each, content) for each, content in coming.items()}
    return digest(project.digest(file) or "", *sorted(texts.values()))


_FROM_FORMAT = {1: _from_format_1}


def migrated(body: Body, project: Project) -> Body:
    for version in range(body.get("format", 1), len(_FROM_FORMAT) + 1):
        _FROM_FORMAT[version](body, project)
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
