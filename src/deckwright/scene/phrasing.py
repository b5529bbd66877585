"""Choosing the breaks of a short text by its sense, and so that its lines are even."""

import math
from collections.abc import Callable
from typing import NamedTuple

from deckwright.scene.breaks import SPACES, break_positions
from deckwright.text.phrases import is_unspaced, word_ends

#: What a break costs. A line that leaves half the longest line's room empty costs 0.25.
_AT_PUNCTUATION, _AT_COMMA, _AT_SPACE, _AFTER_PHRASE, _AFTER_WORD, _IN_WORD = 0.0, 0.08, 0.16, 0.3, 0.6, 3.0
_STOPS = "：；。！？，—–:;.!?,"
_FULL_STOPS = "：；。！？"
_COMMAS = "、・·）》」』”"
#: Particles that belong to the word before them.
_CLINGING = "的了们"
#: A last line of one character costs more than any other fault.
_LONE = 10.0


class Phrasing(NamedTuple):
    #: The offset at which each line but the first starts.
    starts: tuple[int, ...]
    #: Lower is better: 0 where no word is parted and a colon or stop ends its line, 1 with no word parted, else 2.
    rank: int


def phrasing(
    text: str, count: int, share_of: Callable[[int, int], float], last_weight: float = 1.0
) -> Phrasing | None:
    """The best way to set text with no forced break in so many lines, if there is one.

    `share_of` gives the share of a line that a stretch fills. `last_weight` is how much a short last line matters.
    """
    costs = _break_costs(text)
    ends = sorted(costs)
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for line in range(1, count + 1):
        reached: dict[int, tuple[float, tuple[int, ...]]] = {}
        for start, (so_far, earlier) in best.items():
            for end in [len(text)] if line == count else (end for end in ends if end > start):
                if (share := share_of(start, end)) > 1:
                    break
                if line == count:
                    cost = last_weight * (1 - share) ** 2 + _LONE * is_lone(text[start:])
                else:
                    cost = (1 - share) ** 2 + costs[end]
                if so_far + cost < reached.get(end, (math.inf,))[0]:
                    reached[end] = so_far + cost, (*earlier, end)
        best = reached
    if not best:
        return None
    starts = best[len(text)][1][:-1]
    if any(costs[start] >= _IN_WORD for start in starts):
        return Phrasing(starts, 2)
    return Phrasing(starts, int(any(text[end - 1] in _FULL_STOPS and end not in starts for end in ends)))


def is_lone(line: str) -> bool:
    """Whether the line is one character, with or without punctuation."""
    return sum(map(str.isalnum, line)) <= 1


def follows_punctuation(text: str, position: int) -> bool:
    return text[:position].rstrip(SPACES)[-1:] in tuple(_STOPS)


def _break_costs(text: str) -> dict[int, float]:
    words = word_ends(text) if is_unspaced(text) else {}
    return {end: _break_cost(text, end, words) for end in break_positions(text)[:-1]}


def _break_cost(text: str, position: int, words: dict[int, bool]) -> float:
    last = text[:position].rstrip(SPACES)[-1:] or " "
    if last in _STOPS:
        return _AT_PUNCTUATION
    if last in _COMMAS:
        return _AT_COMMA
    if text[position] in _CLINGING:
        return _IN_WORD
    if last.isdigit() and is_unspaced(text[position]):
        # A number keeps its unit.
        return _IN_WORD if text[position - 1] not in SPACES or position + 1 in words else _AFTER_WORD
    if text[position - 1] in SPACES:
        if is_unspaced(last):
            return _AT_SPACE
        # Amid Chinese, two Latin words are usually one name.
        return _AFTER_WORD if words and not is_unspaced(text[position]) else _AFTER_PHRASE
    if position not in words:
        return _IN_WORD if words else _AFTER_WORD
    return _AFTER_PHRASE if words[position] else _AFTER_WORD
