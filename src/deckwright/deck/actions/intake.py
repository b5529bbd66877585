"""Turning each source into Markdown, and putting its figures in `images/`."""

from collections.abc import Iterator
from functools import partial

from deckwright.content.sources.intake import (
    figures_in,
    text_file_of,
)
from deckwright.content.sources.page_readings import READINGS_FOLDER
from deckwright.content.sources.remarks import failure_in
from deckwright.deck.actions.registry import action
from deckwright.deck.rules.sources import SourceText
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.deck.views.source_texts import ORIGINALS, SourceTexts, inputs_of, unreadable
from deckwright.findings import Failure, Phrase, Value
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import Project, text_of
from deckwright.workflow.project.records import Record, Records
from deckwright.workflow.tasks import Derived, Extract, Task

_INPUTS = (ORIGINALS, f"{READINGS_FOLDER}/*.md")


@action(SourceText)
def read_sources(context: Context) -> Iterator[Task]:
    _require_readings(context)
    project, texts = context.project, context.view(SourceTexts)
    names = context.view(PlannedDeck).originals()
    failures = []
    for name in names:
        file, inputs = text_file_of(name), inputs_of(project, name)
        yield Derived(
            key=f"source/{name}",
            label=Phrase.of("label.source-text", name=name),
            file=file,
            extract=Extract(name, inputs, _INPUTS),
            make=partial(texts.made, name),
            subject=partial(_source_text, name),
        )
        text = texts.current(name)
        if reason := failure_in(text):
            failures.append((name, reason))
        for figure in figures_in(name, text):
            yield Derived(
                key=f"figure/{figure}",
                label=Phrase.of("label.figure", name=name),
                file=f"images/{figure}",
                extract=Extract(name, figure, _INPUTS),
                make=partial(texts.figure, name, figure),
            )
    if failures and len(failures) == len(names):
        yield Task(key="sources", subject=partial(_refuse, *failures[0]))


def _require_readings(context: Context) -> None:
    """Until a scan has been read, there is nothing true to say about its text."""
    readings = (found for key, found in context.findings.items() if key.startswith("reading/"))
    if error := next((finding for found in readings for finding in found if finding.blocks), None):
        raise Failure(error)


def _source_text(name: str, content: bytes) -> SourceText:
    return SourceText(name, text_of(text_file_of(name), content))


def _refuse(name: str, reason: Value, content: bytes) -> None:
    raise unreadable(name, reason)


def record_intake(project: Project, records: Records) -> None:
    """Notes that a new project's texts and figures are current, so that its first run converts nothing."""
    for original in project.files("sources"):
        name = original.removeprefix("sources/")
        file = text_file_of(name)
        records.tasks[f"source/{name}"] = Record(file, project.digest(file), inputs_of(project, name))
        for figure in figures_in(name, project.text(file) or ""):
            picture = f"images/{figure}"
            records.tasks[f"figure/{figure}"] = Record(picture, project.digest(picture), figure)
