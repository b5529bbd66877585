"""Each source as Markdown: what is stored, and what it has to be."""

from functools import cached_property

from deckwright.content.evidence.ledger import LEDGER_FILE, read_ledger
from deckwright.content.sources.intake import (
    Converted,
    convert,
    failure_text,
    stored_text,
    text_file_of,
)
from deckwright.content.sources.limits import FailedSource, UnreadableSource
from deckwright.content.sources.page_readings import READINGS_FOLDER, reading_file, with_readings
from deckwright.findings import Failure, Finding, Phrase, Value
from deckwright.text.decoding import unicode_text
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import Project, digest

ORIGINALS = "sources/*"


class SourceTexts:
    """Each source is converted at most once in a command, for its text and all its figures."""

    def __init__(self, context: Context) -> None:
        self._project, self._records = context.project, context.records
        self._encoding = context.settings.choices.get("encoding", "")
        self._language = context.settings.choices.get("language", "")
        names = (file.removeprefix("sources/") for file in self._project.files("sources"))
        self._unrecorded = {name for name in names if f"source/{name}" not in self._records.tasks}
        self._done: dict[str, Converted] = {}

    def _converted(self, name: str) -> Converted:
        if name not in self._done:
            try:
                self._done[name] = convert(name, self._project.read(f"sources/{name}") or b"", self._encoding)
            except FailedSource as reason:
                self._done[name] = Converted(failure_text(reason), {})
            except UnreadableSource as reason:
                raise unreadable(name, reason.reason) from None
        return self._done[name]

    def made(self, name: str) -> bytes:
        if adopted := self._adopted(name):
            return adopted
        readings = {
            page: self._project.text(file) or "" for page, file in readings_of(self._project, name).items()
        }
        markdown = stored_text(name, self._converted(name).markdown, self._language)
        return with_readings(markdown, readings).encode()

    def figure(self, name: str, figure: str) -> bytes:
        if self._adopted(name) and (stored := self._project.read(f"images/{figure}")):
            return stored
        if figure not in self._converted(name).figures:
            raise unreadable(name, Phrase.of("source.figure-gone", figure=figure, text=text_file_of(name)))
        return self._converted(name).figures[figure]

    def current(self, name: str) -> str:
        """What the source's text is, or is about to be."""
        try:
            return unicode_text(self._stored(name) or self.made(name))
        except Failure:
            return ""

    def before_readings(self, name: str) -> str:
        """The same, without the readings that it does not hold yet."""
        try:
            return unicode_text(self._stored(name) or self._converted(name).markdown.encode())
        except Failure:
            return ""

    def _adopted(self, name: str) -> bytes | None:
        """With the records gone, the text that the plan was made from, which another release may have read."""
        is_current = name in self._unrecorded and self._planned_from.get(name) == version_of(
            self._project, name
        )
        return self._project.read(text_file_of(name)) if is_current else None

    @cached_property
    def _planned_from(self) -> dict[str, str]:
        """The version of each source, by the ledger. It is asked for once for every figure."""
        ledger = read_ledger(self._project.read(LEDGER_FILE))
        return ledger.sources if ledger else {}

    def _stored(self, name: str) -> bytes | None:
        record = self._records.tasks.get(f"source/{name}")
        is_current = record and record.inputs == inputs_of(self._project, name)
        return self._project.read(text_file_of(name)) if is_current else None


def version_of(project: Project, name: str) -> str:
    return project.digest(f"sources/{name}") or ""


def readings_of(project: Project, name: str) -> dict[int, str]:
    """The files that hold a model's readings of this version, by page."""
    stem = reading_file(name, version_of(project, name), 0).removesuffix("000.md")
    pages = {file.removeprefix(stem).removesuffix(".md"): file for file in project.files(READINGS_FOLDER)}
    return {int(page): file for page, file in pages.items() if page.isdecimal()}


def inputs_of(project: Project, name: str) -> str:
    readings = (project.digest(file) or "" for file in readings_of(project, name).values())
    return digest(version_of(project, name), *readings)


def unreadable(name: str, reason: Value) -> Failure:
    file = f"sources/{name}"
    return Failure(Finding.of("source.unreadable", name=file, reason=reason).at(file=file))
