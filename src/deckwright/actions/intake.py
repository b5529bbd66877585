"""Intake: each source becomes Markdown."""

from collections.abc import Iterator
from functools import partial

from deckwright.actions.planned_deck import PlannedDeck
from deckwright.findings import Failure, Finding
from deckwright.project.files import digest
from deckwright.sources.intake import (
    UnreadableSource,
    markdown_of_source,
    text_file_of,
    with_project_pictures,
)
from deckwright.work.context import Context
from deckwright.work.tasks import Derived


def read_sources(context: Context) -> Iterator[Derived]:
    for name in context.view(PlannedDeck).originals():
        original = f"sources/{name}"
        yield Derived(
            key=f"source/{name}",
            label=f"the text of {original}",
            file=text_file_of(name),
            inputs=digest(context.project.digest(original) or ""),
            make=partial(_markdown, name, context.project.read(original) or b""),
        )


def _markdown(name: str, content: bytes) -> bytes:
    try:
        return with_project_pictures(name, markdown_of_source(name, content)).encode()
    except UnreadableSource as reason:
        file = f"sources/{name}"
        raise Failure(
            Finding("source.unreadable", f"{file} {reason}", "replace it or take it out", file=file)
        ) from None
