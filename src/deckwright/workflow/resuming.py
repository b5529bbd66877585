"""Going back to the stage that a matrix row names under `resume`.

The files of that stage that led to the failure are made again, with the findings in their orders, and the run goes
forward from there. It goes back once for each row: what fails on that row afterwards gets its remedies where it is.
"""

from collections.abc import Sequence

from deckwright.workflow.assess import Assessment, assess
from deckwright.workflow.catalog.model import MatrixRow, Stage
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Approval, Task, Written


def stage_to_resume_at(context: Context, stage: Stage, state: Assessment) -> Stage | None:
    """The first stage before this one that the task's errors lead back to, unless they have done so already."""
    if state.is_asked_for:
        return None
    spent = context.records.sent_back.get(stage.name, ())
    named = {
        row.resume for row in _rows(context, state) if any(row.recovery.values()) and row.name not in spent
    }
    earlier = context.stages[: context.stages.index(stage)]
    # A stage that writes this very file would only do what this one is about to.
    return next((each for each in earlier if each.name in named and not each.owns(state.task.file)), None)


def send_back(context: Context, stage: Stage, failed: Sequence[Assessment], to: Stage) -> None:
    """Opens the work of the stage `to` again. A file that a person has edited is left as it is."""
    records = context.records
    for task in context.tasks_of(to):
        errors = [str(error) for state in failed if _led_to(task, state.task) for error in state.errors]
        if isinstance(task, Approval):
            records.approvals.pop(task.key, None)
        if not (errors and isinstance(task, Written)):
            continue
        state = assess(context, to, task)
        if state.record and not state.edited:
            records.tasks[task.key] = state.record._replace(redo=(), later_faults=tuple(errors))
    rows = {row.name for state in failed for row in _rows(context, state) if row.resume == to.name}
    records.sent_back.setdefault(stage.name, []).extend(sorted(rows))
    records.save()


def _rows(context: Context, state: Assessment) -> list[MatrixRow]:
    return [context.catalog.row_of(error.code) for error in state.errors]


def _led_to(earlier: Task, failed: Task) -> bool:
    """Where both are numbered, only the same number did."""
    return None in (earlier.number, failed.number) or earlier.number == failed.number
