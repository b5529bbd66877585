"""Saying what is wrong with `fill.yaml` or `animations.json`."""

from typing import Any

from deckwright.findings import Phrase
from deckwright.workflow.catalog.loading import schema_problems


def first_problem(schema: str, settings: Any) -> Phrase | None:
    problems = schema_problems(schema, settings)
    if not problems:
        return None
    path, message = problems[0]
    return Phrase.of(
        "settings.problem", place="/".join(path) or Phrase.of("settings.top"), error=message[:200]
    )
