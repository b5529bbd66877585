"""The actions, by the names that stages give them. Each is imported when its stage is reached."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckwright.workflow.catalog.model import Stage
    from deckwright.workflow.context import Context
    from deckwright.workflow.tasks import Task

#: The module and function behind each name that a stage may give as its action.
ACTIONS = {
    "read_sources": "intake.read_sources",
    "research_topic": "researching.research_topic",
    "number_facts": "evidence.number_facts",
    "revise_plan": "evidence.revise_plan",
    "record_proposed_evidence": "evidence.record_proposed_evidence",
    "record_evidence": "evidence.record_evidence",
    "write_plan": "planning.write_plan",
    "confirm_plan": "planning.confirm_plan",
    "project_lock": "locking.project_lock",
    "acquire_pictures": "acquiring.acquire_pictures",
    "check_supplied": "acquiring.check_supplied",
    "check_assets": "planning.check_assets",
    "arrange_files": "arranging.arrange_files",
    "draw_first_pages": "drawing.draw_first_pages",
    "draw_pages": "drawing.draw_pages",
    "check_roster": "arranging.check_roster",
    "review_pages": "reviewing.review_pages",
    "repair_pages": "drawing.repair_pages",
    "write_notes": "drawing.write_notes",
    "check_imported_plan": "importing.check_imported_plan",
    "check_imported_pages": "importing.check_imported_pages",
    "finalize_pages": "exporting.finalize_pages",
    "export_deck": "exporting.export_deck",
    "export_pdf": "exporting.export_pdf",
    "export_pictures": "exporting.export_pictures",
    "write_receipt": "receipt.write_receipt",
    "check_template": "optional.check_template",
    "check_wording": "optional.check_wording",
    "speak_notes": "optional.speak_notes",
    "check_effects": "optional.check_effects",
    "export_template": "templating.export_template",
    "describe_template": "templating.describe_template",
    "write_fill_plan": "filling.write_fill_plan",
    "check_fit": "filling.check_fit",
    "export_filled": "filling.export_filled",
    "export_enhanced": "enhancing.export_enhanced",
    "write_route_receipt": "routes.write_receipt",
}


def tasks_of(context: Context, stage: Stage) -> list[Task]:
    module, _, function = ACTIONS[stage.action].partition(".")
    return list(getattr(importlib.import_module(f"deckwright.deck.actions.{module}"), function)(context))


def goal_of(context: Context) -> str:
    from deckwright.deck.actions.deck import deck_of

    return deck_of(context).goal if context.workflow.has_pages else context.workflow.description
