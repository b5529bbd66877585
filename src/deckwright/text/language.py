"""The language that a document is written in."""

import re
from collections import Counter

from deckwright.text.fonts.scripts import language_of

#: Common short words, each of which is rare in the other languages here.
_COMMON_WORDS = {
    "en": "the and of to is with that for are",
    "de": "der die und ist nicht mit das für auf",
    "fr": "le les et est dans pour une des du",
    "es": "el los las y del una por con es",
    "pt": "os não uma com são do da em ao",
}


def main_language(markdown: str) -> str:
    """Code, addresses and a few foreign samples do not count."""
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`|https?://\S+|<!--.*?-->", " ", markdown)
    words = re.findall(r"[a-zà-ɏ]+", prose.lower())
    other_letters = "".join(re.findall(r"[^\W\d_\x00-\u024f]", prose))
    if len(other_letters) > len(words):
        return language_of(other_letters)
    counts = Counter(words)
    return max(_COMMON_WORDS, key=lambda tag: sum(counts[word] for word in _COMMON_WORDS[tag].split()))


def detected_language(markdown: str) -> str:
    """Empty when there is too little text to tell."""
    language = main_language(markdown)
    common = set(_COMMON_WORDS.get(language, "").split())
    return language if not common or common & set(markdown.lower().split()) else ""
