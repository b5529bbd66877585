"""Working out one task's state from its file. This only reads, so `status` and a run always agree."""

from typing import NamedTuple

from deckwright.findings import Failure, Finding
from deckwright.workflow.catalog.model import Stage
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest, file_digest
from deckwright.workflow.project.records import Record
from deckwright.workflow.tasks import Approval, Authored, Derived, Task

REMEMBERED_RETRIES = 8


class Assessment(NamedTuple):
    task: Task
    findings: list[Finding]
    #: The task's record, with a delivery or an adoption that the stored one does not show yet.
    record: Record | None = None
    #: The file has changed with no order open.
    edited: bool = False
    #: There is, or once was, something to judge.
    begun: bool = True
    #: What a derived file should hold.
    made: bytes | None = None
    #: An authored file was written from other inputs, which is then its only finding.
    stale: bool = False

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.blocks]

    def can_waive(self, error: Finding) -> bool:
        """A person may accept a matter of quality, and keep a stale file that they edited."""
        return error.quality or (self.stale and self.edited)


def assess(context: Context, stage: Stage, task: Task) -> Assessment:
    try:
        match task:
            case Approval():
                found = _approval(context, stage, task)
            case Derived():
                found = _derived(context, stage, task)
            case Authored():
                found = _authored(context, stage, task)
            case _:
                content = context.project.read(task.file) if task.file else None
                found = Assessment(task, _judged(context, stage, task, content or b""))
    except Failure as failure:
        found = Assessment(task, [failure.finding], context.records.tasks.get(task.key))
    return found._replace(findings=[_placed(context, task, finding) for finding in found.findings])


def _judged(context: Context, stage: Stage, task: Task, content: bytes) -> list[Finding]:
    from deckwright.deck.rules.registry import judge

    if not stage.gates:
        return []
    try:
        subject = task.subject(content)
    except Failure as failure:
        return [failure.finding]
    return [finding for gate in stage.gates for finding in judge(context.catalog.gates[gate], subject)]


def _approval(context: Context, stage: Stage, task: Approval) -> Assessment:
    given = context.records.approvals.get(task.key)
    if given is None:
        return Assessment(task, [Finding(stage.missing, f"{task.label} has not been confirmed")], begun=False)
    if given.digest != digest(task.text):
        return Assessment(task, [Finding(stage.stale, f"{task.label} has changed since it was confirmed")])
    return Assessment(task, [])


def _derived(context: Context, stage: Stage, task: Derived) -> Assessment:
    record, current = context.records.tasks.get(task.key), context.project.digest(task.file)
    if task.inputs and current and record and record.inputs == task.inputs:
        content = context.project.read(task.file) or b""
        return Assessment(task, _judged(context, stage, task, content), record, record.digest != current)
    made = context.foreseen[task.file] = task.make()
    findings = _judged(context, stage, task, made)
    edited = current is not None and (record is None or record.digest != current)
    if current == file_digest(task.file, made):
        record, edited = Record(task.file, current, task.inputs), False
    elif not any(finding.blocks for finding in findings):
        if current is None:
            findings.append(Finding(stage.missing, f"{task.label} has not been made"))
        else:
            findings.append(
                Finding(stage.stale, f"{task.label} no longer agrees with {', '.join(stage.reads)}")
            )
    return Assessment(task, findings, record, edited, begun=bool(record or current), made=made)


def _authored(context: Context, stage: Stage, task: Authored) -> Assessment:
    content, record = context.project.read(task.file), context.records.tasks.get(task.key)
    if content is None:
        begun = bool(record and record.inputs)
        message = f"{task.label} is missing" if begun else f"{task.label} has not been written yet"
        lost = task.if_lost if record is None or record.redo is None else None
        return Assessment(task, [lost or Finding(stage.missing, message)], record, begun=begun)
    current = file_digest(task.file, content)
    if record is None or not (record.inputs or record.order):
        # Nobody is known to have written it, so it is adopted and treated as a person's.
        record = Record(task.file, inputs=task.inputs)
    elif _was_rewritten(context, task, record):
        record = delivered(record, current)
    edited, stale = record.digest != current, record.redo is None and record.inputs != task.inputs
    if record.redo is not None:
        findings, edited = [Finding("work.redo", f"{task.label} is to be written again")], False
    elif stale:
        # Its faults against inputs that it was not written from would only mislead.
        findings = [Finding(stage.stale, f"{task.label} was written before {task.inputs_label} changed")]
    else:
        findings = _judged(context, stage, task, content)
    return Assessment(task, findings, record._replace(file=task.file), edited, stale=stale)


def _was_rewritten(context: Context, task: Authored, record: Record) -> bool:
    order = record.order
    if order is None:
        return False
    if context.project.digest(task.file) != order.replaces:
        return True
    # Saving the same faulty file again is an attempt too. It never makes a stale file current.
    return bool(order.causes) and (context.project.root / task.file).stat().st_mtime_ns != order.modified


def delivered(record: Record, content_digest: str) -> Record:
    """The record once its open order has been carried out."""
    order = record.order
    assert order
    retries = (*record.retries, tuple(order.causes)) if order.causes else record.retries
    return record._replace(
        digest=content_digest,
        inputs=order.inputs,
        made_with=order.made_with,
        order=None,
        attempts=(*record.attempts, order.remedy) if order.causes else (),
        retries=retries[-REMEMBERED_RETRIES:],
        redo=None,
    )


def _placed(context: Context, task: Task, finding: Finding) -> Finding:
    """The finding with its file and page, and marked if a person has accepted it."""
    return finding._replace(
        file=finding.file or task.file or None,
        page=finding.page or task.number,
        accepted=finding.quality and finding.severity == "error" and _is_accepted(context, task, finding),
    )


def _is_accepted(context: Context, task: Task, finding: Finding) -> bool:
    records, current = context.records, context.project.digest(task.file) if task.file else ""
    # Not by its message, whose measurements differ with the fonts of each machine.
    this = (task.key, current, finding.code, finding.line)
    if any((waiver.task, waiver.digest, waiver.code, waiver.line) == this for waiver in records.waivers):
        return True
    if not context.workflow.inherits_findings:
        return False
    if records.inherited is None:
        return True
    came_with = records.inherited.get(task.key)
    if came_with and (came_with.digest == current or finding.cause in came_with.findings):
        return True
    return any(each.digest == current for each in records.inherited.values())
