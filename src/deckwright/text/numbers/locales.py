"""How a document writes its figures: whether its 1.250 is more than a thousand, or a little over one."""

import functools
import re

from deckwright.text.language import detected_language
from deckwright.text.numbers.conventions import COMMA, POINT, SAMPLES, Convention
from deckwright.text.numbers.tally import tally_of

_REMARK = re.compile(r"<!-- numbers: (\S+) -->")


@functools.lru_cache(maxsize=64)
def convention_of(text: str, language: str = "") -> Convention | None:
    """By a reader's remark, else its figures, else its own language, else `language`. None is doubt.

    `text` is one whole source. `language` is what the person chose, and is empty if they chose none.
    """
    samples = set(_REMARK.findall(text))
    if stated := [each for each, sample in SAMPLES.items() if sample in samples]:
        return stated[0] if len(stated) == 1 else None
    tally = tally_of(text)
    if tally.sure or (tally.likely and not tally.doubtful):
        return tally.leader
    own = detected_language(text)
    # The person's tag may add a country, as de-CH does.
    is_same = own.partition("-")[0] == language.partition("-")[0].lower()
    return convention_in(language if is_same or not own else own)


@functools.cache
def convention_in(language: str) -> Convention | None:
    """That of a BCP 47 tag. None for one that CLDR lacks."""
    if not language:
        return None
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(language.replace("_", "-"), sep="-")
    except (ValueError, UnknownLocaleError):
        return convention_in(language.rpartition("-")[0])
    return COMMA if locale.number_symbols["latn"]["decimal"] == "," else POINT
