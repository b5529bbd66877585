"""The words in a part, and how much room they take. Amounts of text are in English words."""

import re
from collections.abc import Sequence

from deckwright.content.plan.words import length_of
from deckwright.text.markdown.parts import SPEAKER_NOTES, Heading, Listing, Part, Prose, texts_in
from deckwright.text.markdown.plain import plain

_SPOKEN = re.compile(rf"{re.escape(SPEAKER_NOTES)}\s*", re.IGNORECASE)


def is_text(part: Part) -> bool:
    return isinstance(part, Heading | Prose | Listing)


def spoken_words(part: Part) -> str:
    """What a paragraph says, if the document marks it as speaker notes."""
    label = _SPOKEN.match(part.text) if isinstance(part, Prose) else None
    return label.string[label.end() :] if label else ""


def as_spoken(text: str) -> Prose:
    return Prose(f"{SPEAKER_NOTES} {text}")


def size_of(text: str) -> float:
    return length_of(plain(text.replace("~~", "")))


def weight_of(*parts: Part) -> float:
    """How many words the text parts have. Other parts count as none."""
    return sum(size_of(text) for part in parts if is_text(part) for text in texts_in(part))


def joined(sentences: Sequence[str]) -> str:
    return "".join(each if each.endswith(("。", "！", "？")) else f"{each} " for each in sentences).strip()
