"""Going back to the stage that a matrix row names under `resume`.

The files of that stage that led to the failure are made again, with the findings in their orders, and the run goes
forward from there. It goes back once for each failure: what still fails after that gets the row's remedies where it is.
"""

from collections.abc import Sequence

from deckwright.workflow.assess import Assessment, assess
from deckwright.workflow.catalog.model import Stage
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Task, Written


def stage_to_resume_at(context: Context, stage: Stage, state: Assessment) -> Stage | None:
    """The first stage before this one that the task's errors lead back to, unless they have done so already."""
    task = state.task
    if state.is_asked_for or task.key in context.records.sent_back.get(stage.name, ()):
        return None
    rows = (context.catalog.row_of(error.code) for error in state.errors)
    named = {row.resume for row in rows if any(row.recovery.values())}
    earlier = context.stages[: context.stages.index(stage)]
    # A stage that writes this very file would only do what this one is about to.
    return next((each for each in earlier if each.name in named and not each.owns(task.file)), None)


def send_back(context: Context, stage: Stage, failed: Sequence[Assessment], to: Stage) -> None:
    """Opens the work of the stage `to` again. A file that a person has edited is left as it is."""
    records = context.records
    for task in context.tasks_of(to):
        errors = [str(error) for state in failed if _led_to(task, state.task) for error in state.errors]
        if not (errors and isinstance(task, Written)):
            continue
        state = assess(context, to, task)
        if state.record and not state.edited:
            records.tasks[task.key] = state.record._replace(redo=(), later_faults=tuple(errors))
    records.sent_back.setdefault(stage.name, []).extend(state.task.key for state in failed)
    records.save()


def _led_to(earlier: Task, failed: Task) -> bool:
    """Where both are numbered, only the same number did."""
    return None in (earlier.number, failed.number) or earlier.number == failed.number
