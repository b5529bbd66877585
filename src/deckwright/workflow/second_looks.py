"""Sending a writer back to a file that has failed a second look.

The file passes its own stage after each repair, and its record then forgets the attempts. So they are counted with
the stage of the second look, until that passes: one entry each, of the task's key and a digest of the errors.
"""

from collections import Counter
from collections.abc import Iterable

from deckwright.workflow.assess import Assessment
from deckwright.workflow.catalog.model import ORDERED_REMEDIES, Stage
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest
from deckwright.workflow.project.records import Record
from deckwright.workflow.tasks import SecondLook

#: More than any row allows.
_ALL_ATTEMPTS = 1_000


def spent_on(context: Context, stage: Stage, task: SecondLook, state: Assessment) -> Counter[str]:
    """A repair that brought back the same errors was the last."""
    entries = context.records.sent_back.get(stage.name, [])
    count = _ALL_ATTEMPTS if _entry(task, state) in entries else _keys(entries).count(task.mended_in)
    return Counter(dict.fromkeys(ORDERED_REMEDIES, count))


def send_back(context: Context, stage: Stage, states: Iterable[Assessment]) -> list[str]:
    """Opens a repair for each of these that is a second look. Gives their files."""
    records, files = context.records, []
    for state in states:
        if isinstance(task := state.task, SecondLook):
            record = records.tasks.get(task.mended_in, Record(""))
            records.tasks[task.mended_in] = record._replace(
                redo=(), later_faults=tuple(map(str, state.errors))
            )
            records.sent_back.setdefault(stage.name, []).append(_entry(task, state))
            files.append(task.file)
    if files:
        records.save()
    return files


def call_off(context: Context, stage: Stage, states: Iterable[Assessment]) -> bool:
    """Closes the open repairs whose errors a person has since accepted or put right. Says whether there were any."""
    records = context.records
    failing = {each.task.mended_in for each in states if isinstance(each.task, SecondLook) and each.errors}
    settled = set(_keys(records.sent_back.get(stage.name, []))) - failing
    needless = [key for key, record in records.tasks.items() if key in settled and record.later_faults]
    for key in needless:
        records.tasks[key] = records.tasks[key]._replace(redo=None, later_faults=(), order=None)
        # It was never made, so it is no attempt.
        entries = records.sent_back[stage.name]
        del entries[max(place for place, each in enumerate(_keys(entries)) if each == key)]
    return bool(needless)


def _entry(task: SecondLook, state: Assessment) -> str:
    return f"{task.mended_in} {digest(*(error.cause.identity for error in state.errors))}"


def _keys(entries: list[str]) -> list[str]:
    return [entry.rpartition(" ")[0] for entry in entries]
