"""Comparing what two texts say, in any script."""

import re
import unicodedata
from collections.abc import Set

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]+|[^\W_{_UNSPACED}]+")
_IS_UNSPACED = re.compile(rf"[{_UNSPACED}]")


def words_of(text: str) -> set[str]:
    """Words, and pairs of characters in scripts that are written without spaces."""
    words: set[str] = set()
    for word in _WORD.findall(unicodedata.normalize("NFKC", text).casefold()):
        if _IS_UNSPACED.match(word):
            words.update(word[index : index + 2] for index in range(max(len(word) - 1, 1)))
        else:
            words.add(word)
    return words


def share_found(wanted: Set[str], found: Set[str]) -> float:
    return len(wanted & found) / len(wanted) if wanted else 1.0


def length_of(text: str) -> float:
    """About how many English words would take the same room."""
    return sum(len(word) / 2.2 if _IS_UNSPACED.match(word) else 1 for word in _WORD.findall(text))
