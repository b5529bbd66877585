"""Stages that most projects have no use for. Their code is loaded only for one that has the files."""

from collections.abc import Iterable

from deckwright.deck.actions.recognising import (
    ANIMATIONS_FILE,
    ENHANCE,
    NARRATION_FOLDER,
    ORIGINAL_FILE,
    SPEECH_FILE,
    TEMPLATE_FILE,
)
from deckwright.workflow.context import Context
from deckwright.workflow.tasks import Task


def has_effects(context: Context) -> bool:
    project = context.project
    return (
        project.holds(ANIMATIONS_FILE) or project.holds(SPEECH_FILE) or bool(project.files(NARRATION_FOLDER))
    )


def check_template(context: Context) -> Iterable[Task]:
    if not context.project.holds(TEMPLATE_FILE):
        return ()
    from deckwright.deck.actions import templating

    return templating.check_template(context)


def check_wording(context: Context) -> Iterable[Task]:
    if not context.project.holds(ORIGINAL_FILE):
        return ()
    from deckwright.deck.actions import redesigning

    return redesigning.check_wording(context)


def speak_notes(context: Context) -> Iterable[Task]:
    if not context.project.holds(SPEECH_FILE):
        return ()
    from deckwright.deck.actions import enhancing

    return enhancing.speak_notes(context)


def check_effects(context: Context) -> Iterable[Task]:
    # Notes alone can name a slide that is not there.
    if not (has_effects(context) or context.settings.workflow == ENHANCE):
        return ()
    from deckwright.deck.actions import enhancing

    return enhancing.check_effects(context)
