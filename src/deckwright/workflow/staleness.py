"""Whether a file is older than what its stage `reads`."""

from deckwright.findings import Value
from deckwright.workflow.catalog.model import Stage
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest
from deckwright.workflow.project.records import Record
from deckwright.workflow.tasks import Written


def reads_of(context: Context, task: Written) -> dict[str, str]:
    """A digest for each pattern that the task depends on whole. Several stages may write one file."""
    project = context.project
    writers = [stage for stage in context.stages if stage.owns(task.file)]
    patterns = {pattern for stage in writers for pattern in stage.reads} - set(task.extract_sources)
    digests = {}
    for pattern in sorted(patterns):
        # Files of one stage would otherwise make each other stale for ever.
        files = [file for file in project.matching(pattern) if not any(each.owns(file) for each in writers)]
        digests[pattern] = digest(*(f"{file} {project.digest(file)}" for file in files))
    return digests


def changed_input(context: Context, stage: Stage, task: Written, record: Record) -> Value | None:
    """What has changed since the recorded version was written. None when it is current."""
    if task.extract and task.extract.digest != record.inputs:
        sources = set(task.extract_sources)
        if not sources or sources & set(stage.reads):
            return task.extract.label
    if record.reads is None:
        return None
    changed = (each for each, now in reads_of(context, task).items() if now != record.reads.get(each))
    return next((pattern for pattern in changed if pattern in stage.reads), None)


def with_reads(context: Context, task: Written, record: Record) -> Record:
    """A version whose inputs were never noted is taken to have been written from the present ones."""
    return record._replace(reads=reads_of(context, task)) if record.reads is None else record
