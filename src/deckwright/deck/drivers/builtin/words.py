"""Choosing the sentences that go on a slide."""

import re

from deckwright.content.plan.words import length_of
from deckwright.text.markdown.plain import plain
from deckwright.text.sentences import sentences_of


def size_of(text: str) -> float:
    """In English words."""
    return length_of(plain(text.replace("~~", "")))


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
    emphasis = 2 if "**" in sentence else 0
    lead_in = 3 if sentence.endswith((":", "：")) else 0
    return figures + emphasis + lead_in
