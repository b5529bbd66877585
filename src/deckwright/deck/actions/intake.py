"""Turning each source into Markdown, and putting its figures in `images/`."""

from collections.abc import Iterator
from functools import partial

from deckwright.content.sources.intake import (
    Converted,
    convert,
    failure_text,
    figures_in,
    text_file_of,
    with_project_pictures,
)
from deckwright.content.sources.limits import FailedSource, UnreadableSource
from deckwright.content.sources.remarks import failure_in
from deckwright.deck.actions.registry import action
from deckwright.deck.rules.sources import SourceText
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.findings import Failure, Finding, Phrase, Value
from deckwright.text.decoding import unicode_text
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import Project, digest, text_of
from deckwright.workflow.project.records import Record, Records
from deckwright.workflow.tasks import Derived, Extract, Task

_ORIGINALS = ("sources/*",)


class _Conversions:
    """Each source is converted at most once in a command, for its text and all its figures."""

    def __init__(self, context: Context) -> None:
        self._project = context.project
        self._done: dict[str, Converted] = {}

    def _of(self, name: str) -> Converted:
        if name not in self._done:
            try:
                self._done[name] = convert(name, self._project.read(f"sources/{name}") or b"")
            except FailedSource as reason:
                self._done[name] = Converted(failure_text(reason), {})
            except UnreadableSource as reason:
                raise _unreadable(name, reason.reason) from None
        return self._done[name]

    def text(self, name: str) -> bytes:
        return with_project_pictures(name, self._of(name).markdown).encode()

    def figure(self, name: str, figure: str) -> bytes:
        if figure not in self._of(name).figures:
            raise _unreadable(name, Phrase.of("source.figure-gone", figure=figure, text=text_file_of(name)))
        return self._of(name).figures[figure]


def _unreadable(name: str, reason: Value) -> Failure:
    file = f"sources/{name}"
    return Failure(Finding.of("source.unreadable", name=file, reason=reason).at(file=file))


def _inputs(project: Project, name: str) -> str:
    return digest(project.digest(f"sources/{name}") or "")


@action(SourceText)
def read_sources(context: Context) -> Iterator[Task]:
    project, conversions = context.project, context.view(_Conversions)
    names = context.view(PlannedDeck).originals()
    failures = []
    for name in names:
        file, inputs = text_file_of(name), _inputs(project, name)
        yield Derived(
            key=f"source/{name}",
            label=Phrase.of("label.source-text", name=name),
            file=file,
            extract=Extract(name, inputs, _ORIGINALS),
            make=partial(conversions.text, name),
            subject=partial(_source_text, name),
        )
        text = _current_text(context, name)
        if reason := failure_in(text):
            failures.append((name, reason))
        for figure in figures_in(name, text):
            yield Derived(
                key=f"figure/{figure}",
                label=Phrase.of("label.figure", name=name),
                file=f"images/{figure}",
                extract=Extract(name, figure, _ORIGINALS),
                make=partial(conversions.figure, name, figure),
            )
    if failures and len(failures) == len(names):
        yield Task(key="sources", subject=partial(_refuse, *failures[0]))


def _current_text(context: Context, name: str) -> str:
    """What the source's text is, or is about to be."""
    record, content = context.records.tasks.get(f"source/{name}"), context.project.read(text_file_of(name))
    if content is None or not record or record.inputs != _inputs(context.project, name):
        try:
            content = context.view(_Conversions).text(name)
        except Failure:
            return ""
    return unicode_text(content)


def _source_text(name: str, content: bytes) -> SourceText:
    return SourceText(name, text_of(text_file_of(name), content))


def _refuse(name: str, reason: Value, content: bytes) -> None:
    raise _unreadable(name, reason)


def record_intake(project: Project, records: Records) -> None:
    """Notes that a new project's texts and figures are current, so that its first run converts nothing."""
    for original in project.files("sources"):
        name = original.removeprefix("sources/")
        file = text_file_of(name)
        records.tasks[f"source/{name}"] = Record(file, project.digest(file), _inputs(project, name))
        for figure in figures_in(name, project.text(file) or ""):
            picture = f"images/{figure}"
            records.tasks[f"figure/{figure}"] = Record(picture, project.digest(picture), figure)
