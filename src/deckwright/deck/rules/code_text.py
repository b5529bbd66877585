"""Telling program code from prose, since code may say things that prose may not."""

import functools
import re

from deckwright.scene.text import Run
from deckwright.text.fonts.families import style_of, typefaces

_SIGNS = re.compile(r"[=;{}_]|\w[(\[]|\w:\d|^\s*[$>#] |//|\s--?[a-z]")


def reads_as_code(runs: tuple[Run, ...]) -> bool:
    """Some themes set prose and figures in the code font, so the font alone may not tell."""
    return bool(_SIGNS.search("".join(run.text for run in runs if is_code(run))))


def is_code(run: Run) -> bool:
    return run.code or _is_monospace(run.font.families)


@functools.lru_cache(maxsize=256)
def _is_monospace(families: tuple[str, ...]) -> bool:
    return style_of((typefaces(families).latin,)) == "mono"
