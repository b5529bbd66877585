"""What the routes that start from a PowerPoint file share: the original, and a receipt."""

from collections.abc import Iterator
from itertools import product

from deckwright.deck.actions.receipt import RECEIPT_FILE, hashed, verdicts
from deckwright.deck.actions.recognising import ORIGINAL_FILE
from deckwright.findings import Failure, Finding
from deckwright.version import __version__
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import json_bytes
from deckwright.workflow.tasks import Derived


def original_of(context: Context, file: str = ORIGINAL_FILE) -> bytes:
    content = context.project.read(file)
    if content is None:
        raise Failure(
            Finding("deck.unreadable", f"{file} is missing", "copy the PowerPoint file there", file=file)
        )
    return content


def write_receipt(context: Context) -> Iterator[Derived]:
    project = context.project

    def make() -> bytes:
        stages = [context.catalog.stages[name] for name in context.workflow.stages]
        read = {
            path
            for stage in stages
            for each in stage.reads
            for path in project.root.glob(each)
            if path.is_file()
        }
        inputs = sorted(path.relative_to(project.root).as_posix() for path in read)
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

    yield Derived(key="receipt", label="the receipt", file=RECEIPT_FILE, make=make)
