"""Text with its references filled in, and putting them back after somebody has edited it."""

import re
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

PLACEHOLDER = re.compile(r"\{\{ *(?P<reference>(?P<name>[^\W\d][\w-]*) *(?:[;；][^{}\n]*)?)\}\}")
#: A number is one word, so that 14 is not found again in 14.5.
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d\u2e80-\u9fff]+|.", re.DOTALL)


class Filling(NamedTuple):
    #: Where the reference stands in the written text.
    start: int
    end: int
    shown: str


class Filled:
    def __init__(self, written: str, fillings: Iterable[Filling]) -> None:
        self._written = written
        #: Each filling, and where it starts in `text`.
        self._placed: list[tuple[Filling, int]] = []
        pieces, done, length = [], 0, 0
        for each in sorted(fillings):
            if each.start >= done:
                length += each.start - done
                self._placed.append((each, length))
                pieces += [written[done : each.start], each.shown]
                done, length = each.end, length + len(each.shown)
        self.text = "".join([*pieces, written[done:]])

    def restored(self, edited: str) -> str:
        """An edit of `text`, with a reference again wherever its value was left alone."""
        same = _unchanged(self.text, edited) if self._placed else []
        references = (
            Filling(at + shift, at + shift + len(each.shown), self._written[each.start : each.end])
            for each, at in self._placed
            for start, end, shift in same
            if start <= at and at + len(each.shown) <= end
        )
        return Filled(edited, references).text


def _unchanged(before: str, after: str) -> list[tuple[int, int, int]]:
    """Each stretch of the first text that the second has too, and how far it has moved."""
    from difflib import SequenceMatcher

    old, new = _WORD.findall(before), _WORD.findall(after)
    # A page is long and an edit is short, so only what lies between their common ends is compared.
    head = _common(old, new)
    tail = _common(old[head:][::-1], new[head:][::-1])
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail], autojunk=False)
    blocks = [(head + a, head + b, size) for a, b, size in middle.get_matching_blocks()]
    blocks += [(0, 0, head), (len(old) - tail, len(new) - tail, tail)]
    starts, others = ([*accumulate(map(len, words), initial=0)] for words in (old, new))
    return [(starts[a], starts[a + size], others[b] - starts[a]) for a, b, size in blocks if size]


def _common(first: list[str], second: list[str]) -> int:
    unlike = (
        place for place, (ours, theirs) in enumerate(zip(first, second, strict=False)) if ours != theirs
    )
    return next(unlike, min(len(first), len(second)))
