"""The person's acts on one task: accepting its findings, asking for it again, and bringing a version back."""

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import NamedTuple

from deckwright.findings import Finding, UsageError
from deckwright.workflow.assess import Assessment
from deckwright.workflow.catalog.model import Stage
from deckwright.workflow.context import Context
from deckwright.workflow.handover import log
from deckwright.workflow.project import history
from deckwright.workflow.project.records import ChangeRequest, Record, Waiver
from deckwright.workflow.runner import Runner
from deckwright.workflow.staleness import reads_of
from deckwright.workflow.tasks import Approval, Authored, Task


class Target(NamedTuple):
    stage: Stage
    state: Assessment


class VersionStatus(NamedTuple):
    task: str
    number: int
    author: str
    path: str
    current: bool


def targets(context: Context, wanted: Callable[[Task], bool] = lambda task: True) -> list[Target]:
    """The wanted tasks that have a file, the checklist first, each with all that its gates find."""
    visits = Runner(context, None, wanted).run(gates_only=True)
    found: dict[str, Target] = {}
    for visit in sorted(visits, key=lambda visit: not visit.stage.checklist):
        for state, *_ in visit.items or ():
            if state.task.file and not isinstance(state.task, Approval) and wanted(state.task):
                found.setdefault(state.task.key, Target(visit.stage, state))
    return list(found.values())


def named(context: Context, name: str) -> list[Target]:
    """What a person means by an id, a key, or a file's name or path. A number may mean several tasks."""
    wanted = name.replace("\\", "/").casefold()
    item = context.toolkit.item
    number = wanted.removeprefix(item[0]).lstrip("0")
    paths = context.project.files_meant_by(name)

    def has_the_name(task: Task) -> bool:
        file = PurePosixPath(task.file)
        names = {task.key, task.key.rpartition("/")[2], task.file, file.name, file.stem}
        numbered = bool(task.number and number == str(task.number))
        return numbered or task.file in paths or wanted in map(str.casefold, names)

    if found := targets(context, has_the_name):
        return found
    raise UsageError(f'{context.project.name} has no {item} or file "{name}"; `deckwright status` lists them')


def find(context: Context, name: str) -> Target:
    return named(context, name)[0]


def waivable(chosen: list[Target], code: str | None = None) -> list[tuple[Target, Finding]]:
    """The errors that `accept` would waive. There is at least one."""
    errors = [(each, error) for each in chosen for error in each.state.errors if code in (None, error.code)]
    if not errors:
        raise UsageError("nothing to accept: no error matches")
    if found := [(each, error) for each, error in errors if each.state.can_waive(error)]:
        return found
    raise UsageError(
        f"nothing to accept: {errors[0][1].code} is not a matter of quality, and has to be put right"
    )


def accept(context: Context, chosen: list[Target], code: str | None, reason: str, how: str) -> list[Waiver]:
    """Waives quality findings for the present version of each file. A stale hand edit is kept as it is."""
    if not reason.strip():
        raise UsageError("give a reason: the receipt lists it")
    waivers = []
    for (_, state), error in waivable(chosen, code):
        task = state.task
        if state.stale and state.record and isinstance(task, Authored):
            context.records.tasks[task.key] = state.record._replace(
                inputs=task.inputs, reads=reads_of(context, task)
            )
        current = context.project.digest(task.file) or ""
        waivers.append(Waiver(task.key, current, error.code, error.line, error.message, reason, how))
        log(context.project, f"accept {task.file} {error.code} ({how}): {reason}")
    context.records.waivers += waivers
    context.records.save()
    return waivers


def request_redo(context: Context, target: Target, note: ChangeRequest) -> None:
    task = target.state.task
    if not isinstance(task, Authored):
        raise UsageError(f"no driver writes {task.file}: edit the file itself")
    record = target.state.record or Record(task.file)
    # A request that is still open stands, since it is the person's words too.
    notes = record.redo or ()
    if note.words.strip() and note not in notes:
        notes += (note,)
    context.records.tasks[task.key] = record._replace(redo=notes, later_faults=(), order=None, attempts=())
    context.records.save()
    log(context.project, f"redo {task.file}: {note}")


def versions(context: Context, name: str | None) -> list[VersionStatus]:
    """The versions of one task, or of every task that has any, dropped ones included."""
    project = context.project
    home = project.root / history.VERSIONS_FOLDER
    folders = {path.parent.relative_to(home).as_posix() for path in home.rglob("*.*")}
    keys = [key for key in sorted(folders) if name is None or key in (name, f"{context.toolkit.item}/{name}")]
    if name is not None and not keys:
        keys = [find(context, name).state.task.key]
    found = []
    for key in keys:
        record = context.records.tasks.get(key)
        current = project.digest(record.file) if record else None
        for each in history.versions(project, key):
            found.append(
                VersionStatus(key, each.number, each.author, each.path, project.digest(each.path) == current)
            )
    return found


def restore(context: Context, target: Target, number: int | None) -> history.Version:
    """Brings a version back, by default the last that differs from the file. It then counts as a hand edit."""
    project, task = context.project, target.state.task
    kept = history.versions(project, task.key)
    others = [each for each in kept if project.digest(each.path) != project.digest(task.file)]
    candidates = others if number is None else [each for each in kept if each.number == number]
    if not candidates:
        which = "earlier version" if number is None else f"version {number}"
        raise UsageError(f"{task.file} has no {which}; `deckwright history` lists what is kept")
    version = candidates[-1]
    context.keep_current(task.key, task.file)
    if isinstance(task, Authored):
        # Saved first: if the write never happens, the file only looks staler than it is.
        record = target.state.record or Record(task.file)
        context.records.tasks[task.key] = Record(
            task.file, inputs=version.inputs or task.inputs, retries=record.retries
        )
        context.records.save()
    project.write(task.file, project.read(version.path) or b"")
    log(project, f"restore {task.file} to version {version.number}")
    return version
