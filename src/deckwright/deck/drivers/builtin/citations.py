"""Numbers in round brackets, which are citations only in a document that cites that way."""

import re
from collections.abc import Sequence
from dataclasses import replace

from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.text.markdown.parts import Part, Prose

_AT_A_STOP = re.compile(r"(?<=[a-z)]) \([1-9]\d?(?:[,–]\d\d?)*\)\.")
#: One digit before a word may count off an item, and a lone range may be one of ages.
_CITATION = re.compile(
    r"(?<=[\w)]) \([1-9]\d?(?:(?:–\d\d?)?(?:,\d\d?(?:–\d\d?)?)+\)|(?<=\d\d)\)|\)(?=[.,;:]))"
)
_FEWEST = 4


def without_citation_numbers(topics: Sequence[Topic]) -> Sequence[Topic]:
    texts = (part.text for topic in topics for part in topic.parts if isinstance(part, Prose))
    if sum(len(_AT_A_STOP.findall(text)) for text in texts) < _FEWEST:
        return topics
    return [replace(topic, parts=[*map(_uncited, topic.parts)]) for topic in topics]


def _uncited(part: Part) -> Part:
    return replace(part, text=_CITATION.sub("", part.text)) if isinstance(part, Prose) else part
