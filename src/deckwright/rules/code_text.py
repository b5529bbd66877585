"""Telling program code from prose, since code may say things that prose may not."""

import functools

from deckwright.fonts.families import style_of, typefaces
from deckwright.scene.text import Run


def is_code(run: Run) -> bool:
    return _is_monospace(run.font.families)


@functools.lru_cache(maxsize=256)
def _is_monospace(families: tuple[str, ...]) -> bool:
    return style_of((typefaces(families).latin,)) == "mono"
