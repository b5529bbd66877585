"""Cutting a word down, so that two of its forms are the same."""

import functools
import re
import unicodedata

_ENDING = re.compile(r"(?<=\w{3})(?:ies|ing|ers?|ed|es|en|[esy])\Z")
#: Cutting a word short stands in for a stemmer, in any language.
_STEM = 6
#: A longer word may be a compound, which its end names.
_LONGEST_SIMPLE = 11


def is_ideographic(term: str) -> bool:
    return "\u3040" <= term[:1] <= "\u9fff"


@functools.lru_cache(maxsize=16384)
def stems_of(word: str) -> tuple[str, ...]:
    if is_ideographic(word) or not word.isalpha():
        return (word,)
    if not word.isascii():
        word = "".join(each for each in unicodedata.normalize("NFD", word) if not unicodedata.combining(each))
    stem = _ENDING.sub("", word)
    return (stem[:_STEM], stem[-_STEM:]) if len(stem) > _LONGEST_SIMPLE else (stem[:_STEM],)
