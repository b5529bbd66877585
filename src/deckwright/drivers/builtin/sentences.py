"""Cutting prose at its sentences, and choosing those that go on a slide."""

import re

from deckwright.plan.words import length_of
from deckwright.sources.content import plain

#: Styled spans come first, so that a stop inside one is passed over.
_END = re.compile(
    r"\\.|(`+).+?\1|\*\*.+?\*\*|\*[^*]+\*|\[[^\[\]]*\]\([^)]*\)|\([^()]{0,200}\)|“[^”]{0,200}”"
    r"|(?P<stop>[。！？][”’）]*|[.!?؟][\"”’]*\s+(?![a-z]))"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|etc|vs|cf|al|Fig|Eq|No|Dr|Mr|Mrs|Ms|Prof|St|Inc|Ltd|approx)|\b[A-Z]|^\d+\\?)$"
)


def size_of(text: str) -> float:
    """In English words."""
    return length_of(plain(text))


def sentences_of(text: str) -> list[str]:
    sentences, start = [], 0
    for mark in _END.finditer(text):
        if mark["stop"] and not _ABBREVIATION.search(text[max(start, mark.start() - 8) : mark.start()]):
            sentences.append(text[start : mark.end()].strip())
            start = mark.end()
    return [sentence for sentence in (*sentences, text[start:].strip()) if sentence]


def joined(sentences: list[str]) -> str:
    return "".join(each if each.endswith(("。", "！", "？")) else f"{each} " for each in sentences).strip()


def key_sentences(text: str, room: float) -> list[str]:
    """The opening sentence, then as many of the most telling others as there is room for, in their order."""
    sentences = sentences_of(text)
    chosen, used = {0}, size_of(sentences[0]) if sentences else 0
    for index in sorted(range(1, len(sentences)), key=lambda index: -_interest(sentences[index])):
        size = size_of(sentences[index])
        # A sentence with nothing of its own to say usually leans on the one before.
        if used + size <= room and (index - 1 in chosen or _interest(sentences[index])):
            chosen.add(index)
            used += size
    return [sentence for index, sentence in enumerate(sentences) if index in chosen]


def _interest(sentence: str) -> int:
    figures = min(len(re.findall(r"\d+(?:[.,]\d+)*", plain(sentence))), 2)
    return figures + 2 * ("**" in sentence) + 3 * sentence.endswith((":", "："))
