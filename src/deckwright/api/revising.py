"""The person's acts on single pages."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from deckwright.api.running import Listener, Location, resume, status
from deckwright.deck.toolkit import open_project
from deckwright.findings import Failure, UsageError
from deckwright.workflow import decisions, session
from deckwright.workflow.context import Context
from deckwright.workflow.project.records import ChangeRequest
from deckwright.workflow.report import Report


@contextmanager
def opened_for_decision(project: Location) -> Iterator[Context]:
    try:
        with session.reopened_for_writing(open_project(project)) as context:
            context.records.settings = context.settings
            yield context
    except Failure as failure:
        raise UsageError(failure.finding.message) from failure
    except OSError as error:
        raise UsageError(f"cannot write in {os.fspath(project)}: {error.strerror}") from error


def accept(
    project: Location,
    reason: str,
    *,
    page: str | int | None = None,
    code: str | None = None,
    how: str = "command",
) -> Report:
    """Waives the quality errors of one page, or of every page. A waiver lapses when its page changes."""
    with opened_for_decision(project) as context:
        chosen = decisions.targets(context) if page is None else decisions.named(context, str(page))
        waivers = decisions.accept(context, chosen, code, reason, how)
    return status(project)._replace(
        notices=tuple(f"accepted {each.code}: {each.message}" for each in waivers)
    )


def redo(project: Location, page: str | int, *, note: str = "", listener: Listener | None = None) -> Report:
    """Has a page, its notes or the plan written again. The present version goes into the history."""
    with opened_for_decision(project) as context:
        decisions.request_redo(context, decisions.find(context, str(page)), ChangeRequest(note.strip()))
    return resume(project, listener=listener)


def history(project: Location, page: str | int | None = None) -> list[decisions.VersionStatus]:
    context = open_project(project)
    return decisions.versions(context, None if page is None else str(page))


def restore(project: Location, page: str | int, version: int | None = None) -> Report:
    with opened_for_decision(project) as context:
        target = decisions.find(context, str(page))
        restored = decisions.restore(context, target, version)
    return status(project)._replace(notices=(f"{target.state.task.file} is version {restored.number} again",))
