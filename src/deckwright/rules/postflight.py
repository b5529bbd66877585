"""Whether an exported deck would open without repair."""

from typing import NamedTuple

from deckwright.catalog.gates import Limits
from deckwright.findings import Finding
from deckwright.rules.registry import rule


class Export(NamedTuple):
    deck: bytes
    slide_count: int


@rule("export.invalid")
def deck_is_sound(export: Export, limits: Limits) -> list[Finding]:
    from deckwright.pptx.postflight import postflight

    return postflight(*export)
