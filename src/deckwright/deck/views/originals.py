"""The project's copies of a person's PowerPoint files."""

from typing import TYPE_CHECKING

from deckwright.deck.recognising import ORIGINAL_FILE, TEMPLATE_FILE
from deckwright.findings import Failure, Finding
from deckwright.workflow.context import Context

if TYPE_CHECKING:
    from deckwright.powerpoint.templates.template import TemplateFile


def original_of(context: Context, file: str = ORIGINAL_FILE) -> bytes:
    content = context.project.read(file)
    if content is None:
        raise Failure(Finding.of("deck.unreadable/no-original", name=file).at(file=file))
    return content


def template_of(context: Context) -> "TemplateFile":
    from deckwright.powerpoint.templates.template import TemplateFile

    return TemplateFile(original_of(context, TEMPLATE_FILE), context.settings.choices.get("language", ""))
