"""Running a project, and asking where it stands."""

import os
from functools import partial

from deckwright.drivers.choosing import DEFAULT_DRIVER, driver_name, driver_named
from deckwright.engine import session
from deckwright.engine.report import Report
from deckwright.engine.runner import Hooks
from deckwright.engine.summary import question_about
from deckwright.findings import UsageError, counted
from deckwright.work.context import Context
from deckwright.work.orders import Driver
from deckwright.work.tasks import Approval

Location = str | os.PathLike[str]


class Listener:
    """A front end's side of a run. This one hears nothing, and has nobody to ask."""

    def did(self, stage: str, what: str) -> None:
        """One piece of work was done in the stage with this title."""

    def passed(self, stage: str) -> None:
        """The stage with this title passed its gate."""

    def confirm(self, question: str) -> str | None:
        """Shows the plan to the person. Gives how they approved it, such as "prompt", or None."""
        return None


def hooks_for(context: Context, listener: Listener | None, approved_by: str | None = None) -> Hooks:
    heard = listener or Listener()

    def approve(approval: Approval) -> str | None:
        return approved_by or heard.confirm(question_about(context, approval))

    return Hooks(
        driver=partial(_driver, context),
        approve=approve,
        did=lambda stage, what: heard.did(stage.title, what),
        passed=lambda stage: heard.passed(stage.title),
    )


def _driver(context: Context) -> Driver:
    from deckwright.actions.planning import settled_choices

    return driver_named(context.settings.driver or settled_choices(context).get("driver", DEFAULT_DRIVER))


def resume(
    project: Location, *, yes: bool = False, driver: str | None = None, listener: Listener | None = None
) -> Report:
    """Rechecks finished work, then does what is open. `driver` takes over from now on."""
    chosen = driver and driver_name(driver)

    def prepare(context: Context) -> Hooks:
        if chosen:
            context.settings = context.settings._replace(driver=chosen)
        return hooks_for(context, listener, "flag" if yes else None)

    return session.run(os.fspath(project), prepare, skip_if_finished=not chosen)


def confirm(project: Location, *, how: str = "command", listener: Listener | None = None) -> Report:
    """Records the person's approval of the plan as it is now, and finishes planning."""

    def prepare(context: Context) -> Hooks:
        if not context.catalog.workflows[context.settings.workflow].split_after:
            raise UsageError(f"{os.fspath(project)} is imported, so it has no plan to confirm")
        return hooks_for(context, listener, how)._replace(driver=None)

    return session.run(os.fspath(project), prepare, planning_only=True)


def status(project: Location) -> Report:
    """The checklist, and the next step. Nothing is written."""
    return session.status(os.fspath(project))


def check(project: Location) -> Report:
    """Runs every gate that applies. Nothing is written, and no stored verdict is trusted."""
    report = session.survey(session.open_project(project), os.fspath(project), gates_only=True)
    # That a file is a hand edit decides what a run does about its faults; it is not one of them.
    report = report._replace(findings=[each for each in report.findings if each.code != "work.hand-edit"])
    errors = sum(finding.blocks for finding in report.findings)
    accepted = sum(finding.accepted for finding in report.findings)
    warnings = len(report.findings) - errors - accepted
    tally = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}" + f", {accepted} accepted" * bool(
        accepted
    )
    if errors:
        return report._replace(state="blocked", message=f"{tally}.")
    return report._replace(state="finished", message=f"{tally}." + f" {report.message}" * bool(report.stop))
