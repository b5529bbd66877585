"""Whether a project has a fact check. One that has none never loads the rest of it."""

from deckwright.findings import Phrase
from deckwright.workflow.context import Context

VERDICTS_FILE = "validation/fact_check.json"
#: The names of the stages, which are also the keys of their orders.
FACT_CHECK, PAGE_CHECK, CORRECTIONS = "fact_check", "page_check", "corrections"
_PLAN = "plan"


def why_not_checked(context: Context) -> Phrase | None:
    """None when it has one. Once begun, it goes on whoever writes the plan."""
    if not any(stage.name == FACT_CHECK for stage in context.stages):
        return Phrase.of("unchecked.mode")
    if context.project.holds(VERDICTS_FILE):
        return None
    record = context.records.tasks.get(_PLAN)
    made_with = (record.order.made_with if record.order else record.made_with) if record else {}
    # Format 1 did not note the format, and what it stored gets no new order.
    if "format" not in made_with or not _has_a_model(context, made_with.get("driver")):
        return Phrase.of("unchecked.no-model")
    return None if context.project.files("sources") else Phrase.of("unchecked.no-sources")


def _has_a_model(context: Context, planner: str | None) -> bool:
    """It wrote the plan, or was handed the project later."""
    return bool({planner, context.settings.choices.get("driver")} - {None, "builtin"})


def has_claims_to_judge(context: Context) -> bool:
    """A plan that code refuses is not worth a model's time."""
    return context.passes(_PLAN) and not why_not_checked(context)
