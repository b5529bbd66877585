"""The fact check's actions. Every run visits them, so the rest is loaded only for a project that has a check."""

from collections.abc import Iterator

from deckwright.deck.actions.registry import action
from deckwright.deck.rules.fact_check_subjects import CheckedClaims, Correction, ReplyFaults
from deckwright.deck.views.fact_checked import has_claims_to_judge
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Task


@action(ReplyFaults)
def check_plan(context: Context) -> Iterator[Task]:
    if has_claims_to_judge(context):
        from deckwright.deck.actions.fact_check.ordering import order_for_plan

        yield from order_for_plan(context)


@action(ReplyFaults)
def check_pages(context: Context) -> Iterator[Task]:
    if has_claims_to_judge(context):
        from deckwright.deck.actions.fact_check.ordering import order_for_pages

        yield from order_for_pages(context)


@action(CheckedClaims)
def judge_plan(context: Context) -> Iterator[Task]:
    if has_claims_to_judge(context):
        from deckwright.deck.actions.fact_check.correcting import second_look_at_plan

        yield second_look_at_plan(context)


@action(CheckedClaims)
def judge_pages(context: Context) -> Iterator[Task]:
    if has_claims_to_judge(context):
        from deckwright.deck.actions.fact_check.correcting import second_looks_at_pages

        yield from second_looks_at_pages(context)


@action(Correction)
def correct_blocks(context: Context) -> Iterator[Task]:
    if has_claims_to_judge(context):
        from deckwright.deck.actions.fact_check.correcting import order_for_corrections

        yield from order_for_corrections(context)
