"""What format 1 let pass, made into waivers of one finding each when the gates first see the file.

Its waivers name a version of a file and quote a message. They get an id and a statement here, since only the gates
can tell what they were about. What today's gates find besides, in a file that passed then, is let pass too until
that file or a source changes.
"""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from deckwright.findings import Finding
from deckwright.text.decoding import unicode_text
from deckwright.workflow.context import Context
from deckwright.workflow.project import history
from deckwright.workflow.project.migrations import SOURCE_TEXTS, UPGRADE, with_sources
from deckwright.workflow.project.records import Waiver
from deckwright.workflow.tasks import Task

#: How format 1 began a message about a figure.
_OPENING = re.compile(r'(?:slide (?P<slide>\d+): )?(?P<figure>[^"]*?)(?: in "| is not )')
_QUOTED = re.compile(r'"(.+?)…?"')
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")


def is_due(context: Context, task: Task) -> bool:
    return any(each.task == task.key and not each.id for each in context.records.waivers)


def stands(context: Context, task: Task, waiver: Waiver) -> bool:
    """No person gave an upgrade's waiver, so it lapses sooner than theirs."""
    if waiver.how != UPGRADE:
        return True
    coming = {
        file: made for file, made in context.foreseen.items() if PurePosixPath(file).match(SOURCE_TEXTS)
    }
    return waiver.digest == with_sources(context.project, task.file, coming)


def settle(
    context: Context, task: Task, errors: list[Finding], waiver_of: Callable[[Finding, str, str], Waiver]
) -> None:
    """Changes the records in memory. A command that only reads comes to the same result each time."""
    records = context.records
    earlier = [each for each in records.waivers if each.task == task.key and not each.id]
    passed = next((each for each in earlier if each.how == UPGRADE and stands(context, task, each)), None)
    givers: dict[Finding, list[Waiver]] = {error: [] for error in errors}
    kept = [each for each in records.waivers if each not in earlier]
    for waiver in (each for each in earlier if each.how != UPGRADE):
        meant = _meant_by(context, task, waiver, errors)
        for error in meant:
            givers[error].append(waiver)
        if not meant and waiver.digest == context.project.digest(task.file):
            # Another machine's fonts may yet bring out the fault that it was given for.
            kept.append(waiver)
    for error, given in givers.items():
        if given:
            closest = max(given, key=lambda each: len(set(each.message.split()) & set(error.about.split())))
            kept.append(waiver_of(error, closest.reason, closest.how))
        elif passed:
            kept.append(waiver_of(error, passed.reason, UPGRADE)._replace(digest=passed.digest))
    records.waivers = kept


def _meant_by(context: Context, task: Task, waiver: Waiver, errors: list[Finding]) -> list[Finding]:
    edits = _edits_since(context, task, waiver)
    if edits is None:
        return []
    opening, quoted = _OPENING.match(waiver.message), _QUOTED.search(waiver.message)
    if opening and waiver.code.endswith((".unsupported", ".swapped", ".figure")):
        # A figure was reported once for each slide and file, so its line and its code tell nothing.
        digits, slide = _digits(opening["figure"]), int(opening["slide"] or 0) or None
        same = [each for each in errors if each.slide == slide and digits & _digits(each.figure)]
        if any(each.figure for each in errors):
            return [] if digits & _digits(edits) else same
    alike = [each for each in errors if each.code == waiver.code]
    if not edits and (in_place := [each for each in alike if each.line == waiver.line]):
        return in_place
    words = quoted[1].casefold() if quoted else ""
    return [each for each in alike if words in each.about.casefold() and words not in edits.casefold()]


def _digits(text: str) -> set[str]:
    """Or the word, of a figure that is spelt out."""
    return set(_DIGITS.findall(text) or text.casefold().split()[:1])


def _edits_since(context: Context, task: Task, waiver: Waiver) -> str | None:
    """The lines that differ from those of the version that was accepted. None when that version is gone."""
    project = context.project
    versions = (task.file, *(each.path for each in history.versions(project, task.key)))
    accepted = next((file for file in versions if project.digest(file) == waiver.digest), None)
    if accepted is None:
        return None
    was, now = (set(unicode_text(project.read(file) or b"").splitlines()) for file in (accepted, task.file))
    return "\n".join(was ^ now)
