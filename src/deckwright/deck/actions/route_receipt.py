"""The receipt of a route that starts from a PowerPoint file."""

from collections.abc import Iterator
from itertools import product

from deckwright.deck.actions.receipt import RECEIPT_FILE, hashed, verdicts
from deckwright.deck.actions.registry import action
from deckwright.findings import Phrase
from deckwright.version import __version__
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import json_bytes
from deckwright.workflow.tasks import Derived


@action()
def write_route_receipt(context: Context) -> Iterator[Derived]:
    project = context.project

    def make() -> bytes:
        patterns = {
            pattern for name in context.workflow.stages for pattern in context.catalog.stages[name].reads
        }
        inputs = sorted({file for pattern in patterns for file in project.matching(pattern)})
        records = context.records.tasks.items()
        results = sorted(
            each.file for key, each in records if each.file.startswith("exports/") and context.passes(key)
        )
        receipt = {
            "status": "complete",
            "deckwright": __version__,
            "workflow": context.settings.workflow,
            "inputs": [hashed(context, file) for file in inputs if not file.startswith("exports/")],
            "results": [hashed(context, file) for file in results],
        }
        return json_bytes(receipt | verdicts(context, product(inputs, context.findings)))

    yield Derived(key="receipt", label=Phrase.of("label.receipt"), file=RECEIPT_FILE, make=make)
