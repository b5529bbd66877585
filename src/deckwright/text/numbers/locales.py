"""How a document writes its figures: whether its 1.250 is more than a thousand, or a little over one."""

import functools
import re

from deckwright.text.language import detected_language
from deckwright.text.numbers.conventions import COMMA, POINT, SAMPLES, Convention
from deckwright.text.numbers.tally import tally_of

_REMARK = re.compile(r"<!-- numbers: (\S+) -->")
#: In the remark of a reader that could not tell.
_DOUBT = '{"key":"decimals.doubt"'
#: Spain and Mexico differ, so the language says nothing without its country.
_DIVIDED = ("es",)
_OPENING = 2000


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
    if _DOUBT in text:
        # Semicolons, or a cell such as 3,2, speak against the language of its words.
        return convention_in(language)
    own = detected_language(text)
    if tally.likely and not own:
        # Cells such as 1.5 may be labels, so they only put the person's language in doubt.
        return tally.leader if convention_in(language) in (None, tally.leader) else None
    # The person's tag may add a country, as de-CH does.
    is_same = own.partition("-")[0] == language.partition("-")[0].lower()
    if own or language:
        return convention_in(language if is_same or not own else own)
    return POINT if _reads_as_english(text, tally.doubtful) else None


def _reads_as_english(text: str, doubtful: list[str]) -> bool:
    """Too few words to show a language make an English deck, whose readers take 1,250 for over a thousand."""
    letters = "".join(filter(str.isalpha, text[:_OPENING]))
    has_commas = bool(doubtful) and not any("." in figure for figure in doubtful)
    return has_commas and letters.isascii() and bool(letters)


@functools.cache
def convention_in(language: str) -> Convention | None:
    """That of a BCP 47 tag. None for one that CLDR lacks."""
    if not language or language.lower() in _DIVIDED:
        return None
    if language.lower() in ("en", "en-us"):
        # The usual case need not wait for CLDR to load.
        return POINT
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(language.replace("_", "-"), sep="-")
    except (ValueError, UnknownLocaleError):
        return convention_in(language.rpartition("-")[0])
    return COMMA if locale.number_symbols["latn"]["decimal"] == "," else POINT
