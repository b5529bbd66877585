"""Having a model read the pages of a PDF that code cannot: scans, and layouts in doubt."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import PurePosixPath

from deckwright.content.sources.limits import FailedSource
from deckwright.content.sources.page_readings import (
    pages_of,
    pages_to_read,
    reading_file,
    scanned_pages,
    words_on,
)
from deckwright.content.sources.remarks import Remark
from deckwright.deck.actions.planning import settled_choices
from deckwright.deck.actions.registry import action
from deckwright.deck.orders.page_reading import PageReadingMaterial
from deckwright.deck.rules.page_readings import PageReading
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.deck.views.source_texts import ORIGINALS, SourceTexts, unreadable, version_of
from deckwright.findings import Finding, Phrase
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import Project, text_of
from deckwright.workflow.tasks import Authored, Extract

#: With fewer characters than this, a page's own text may be only a stamp on a scan.
_LEAST_TEXT = 200


@action(PageReading)
def read_pages(context: Context) -> Iterator[Authored]:
    if settled_choices(context).get("driver", "builtin").lower() == "builtin":
        return
    for name in context.view(PlannedDeck).originals():
        if name.lower().endswith(".pdf"):
            markdown = context.view(SourceTexts).before_readings(name)
            pages, has_text = pages_of(markdown), not scanned_pages(markdown)
            yield from (_task(context, name, number, pages, has_text) for number in pages_to_read(markdown))


def _task(context: Context, name: str, number: int, pages: Mapping[int, str], has_text: bool) -> Authored:
    version = version_of(context.project, name)
    file, words = reading_file(name, version, number), words_on(pages[number])
    stem = PurePosixPath(file).stem
    key = f"reading/{stem}"

    def reading(content: bytes) -> PageReading:
        is_checked = len(words) >= _LEAST_TEXT and not context.is_hand_edit(key, file)
        return PageReading(
            text_of(file, content), pages.get(number - 1, "") + pages[number] if is_checked else ""
        )

    picture = partial(_picture, context.project, name, number)
    return Authored(
        key=key,
        label=Phrase.of("label.reading", page=number, name=name),
        file=file,
        extract=Extract(name, version, (ORIGINALS,)),
        material=partial(PageReadingMaterial, name, number, words),
        subject=reading,
        pictures=lambda repairing: {f"validation/source_pages/{stem}.png": picture},
        fallback=_not_read if has_text else None,
    )


def _not_read(failure: Finding) -> str:
    return f"{Remark(f'not read: {failure.message}; delete this file to try again')}\n"


def _picture(project: Project, name: str, number: int) -> bytes:
    from deckwright.content.sources.isolation import page_picture

    try:
        return page_picture(project.read(f"sources/{name}") or b"", number)
    except FailedSource as refusal:
        raise unreadable(name, refusal.reason) from None
