"""Handing a project to another driver, on the person's word."""

from deckwright.content.plan.names import SPEC_FILE
from deckwright.deck.actions.planning import CONFIRMATION
from deckwright.deck.views.planned_deck import PLAN, PlannedDeck
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest


def switch_driver(context: Context, name: str) -> None:
    """Section I stays the one place that names the driver. A plan that was confirmed stays confirmed."""
    context.settings = context.settings._replace(choices=context.settings.choices | {"driver": name})
    before = context.project.text(SPEC_FILE)
    stated = context.view(PlannedDeck).draft.entries.get("driver") if before else None
    if not (before and stated and stated.line) or stated.value.lower() == name:
        return
    lines = before.split("\n")
    old_row, lines[stated.line - 1] = lines[stated.line - 1], f"| Driver | {name} |"
    if given := context.records.approvals.get(CONFIRMATION):
        text = given.text.replace(old_row, lines[stated.line - 1], 1)
        context.records.approvals[CONFIRMATION] = given._replace(digest=digest(text), text=text)
    context.amend(PLAN, SPEC_FILE, "\n".join(lines).encode())
    context.notices.append(f"the driver is now {name}, in place of {stated.value}")
