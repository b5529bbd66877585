"""How long a deck should be, and whether its document can be shown as it is written."""

import math
from collections.abc import Sequence
from itertools import accumulate

from deckwright.deck.drivers.builtin.condensing import PAGE_ROOM
from deckwright.deck.drivers.builtin.standing import standing_words
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.deck.drivers.builtin.words import is_text, spoken_words, weight_of
from deckwright.text.markdown.parts import Prose, Table
from deckwright.text.sentences import sentences_of

#: The pages of a talk on an article, and on the longest of documents.
_SHORT_TALK, _LONG_TALK = 15, 30
#: A talk grows with the root of its document's words: 15 pages for 9,000, and 30 for 36,000.
_PAGES_TO_THE_ROOT = 0.158
#: What was written to be shown may run a little longer than a talk that is made for it.
_MOST_AS_WRITTEN = 40
#: For what is longer still and has no sentences to choose from.
LONGEST_DECK = 60
#: Under one heading, with no table to carry on.
LONGEST_TOPIC = 12
#: In English words: the least that is worth abridging, and the most that is shown however it is divided.
_LEAST_PROSE, _MOST_PROSE = 300, 1_500
_MOST_IN_POINTS = 700
#: Of its paragraphs' words.
_LEAST_IN_SENTENCES = 0.015
_ROWS_TO_A_PAGE, _MOST_PAGES_TO_A_TABLE = 12, 3


def talk_length(topics: Sequence[Topic]) -> int:
    parts = [part for topic in topics for part in topic.parts]
    cells = sum(len(part.rows[:60]) * len(part.rows[0]) for part in parts if isinstance(part, Table))
    pages = _PAGES_TO_THE_ROOT * math.sqrt(weight_of(*parts) + 3 * cells)
    return min(max(round(pages), _SHORT_TALK), _LONG_TALK)


def needs_abridging(topics: Sequence[Topic], pages_allowed: int = 0) -> bool:
    """It is mostly prose that no page could hold, or there is too much of it."""
    pages = sum(map(_pages_as_written, topics))
    # Whoever allows more pages than a talk has, and enough for all of it, wants all of it.
    if _SHORT_TALK < pages <= pages_allowed:
        return False
    paragraphs = [
        [part for part in topic.parts if isinstance(part, Prose) and not spoken_words(part)]
        for topic in topics
    ]
    heavy = sum(words for each in paragraphs if (words := weight_of(*each)) > PAGE_ROOM)
    words = sum(weight_of(*topic.parts) for topic in topics)
    is_prose = (
        heavy >= max(_LEAST_PROSE, words / 3) or sum(weight_of(*each) for each in paragraphs) > _MOST_PROSE
    )
    is_long = is_prose or pages > _MOST_AS_WRITTEN
    return is_long and may_be_cut(topics)


def may_be_cut(topics: Sequence[Topic]) -> bool:
    """Not if a few pages hold every word, nor if there are no sentences to choose from, as in Thai."""
    paragraphs = [part for topic in topics for part in topic.parts if isinstance(part, Prose)]
    words = sum(weight_of(*topic.parts) for topic in topics)
    if words < _LEAST_PROSE or (words < _MOST_IN_POINTS and _are_points(paragraphs)):
        return False
    sizes = (standing_words(part.text) for part in paragraphs)
    least = _LEAST_IN_SENTENCES * weight_of(*paragraphs)
    return any(total > least for total in accumulate(sizes))


def _are_points(paragraphs: Sequence[Prose]) -> bool:
    """Most are one sentence, and so say one thing each."""
    return 3 * sum(len(sentences_of(each.text)) == 1 for each in paragraphs) >= 2 * len(paragraphs)


def _pages_as_written(topic: Topic) -> float:
    tables = [len(part.rows) / _ROWS_TO_A_PAGE for part in topic.parts if isinstance(part, Table)]
    others = sum(not is_text(part) for part in topic.parts) - len(tables)
    for_tables = sum(min(math.ceil(pages), _MOST_PAGES_TO_A_TABLE) for pages in tables)
    return max(weight_of(*topic.parts) / PAGE_ROOM + others / 2 + for_tables, 0.7)
