"""Finding a table of contents that is only lines, perhaps among headings and pictures."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckwright.deck.drivers.builtin.words import weight_of
from deckwright.text.markdown.parts import Heading, Part, Prose, Table
from deckwright.text.markdown.plain import plain

_NUMBER_FIRST = re.compile(r"(\d{1,3})(?: +[^\W\da-z].{2,70})?")
_FEWEST_ENTRIES = 8
#: In parts.
_WIDEST_GAP = 24
#: In English words, with any blurbs and captions between the entries.
_MOST_TO_AN_ENTRY = 20


def without_paged_lines(parts: Sequence[Part]) -> list[Part]:
    gone: set[int] = set()
    for chain in _chains(parts):
        steps = [later - earlier for (_, earlier), (_, later) in pairwise(chain)]
        # Sections are numbered one by one, and the pages that they start on are not.
        if (
            len(chain) >= _FEWEST_ENTRIES
            and sum(step > 1 for step in steps) >= 0.7 * len(steps)
            and _are_named(parts, chain)
        ):
            start, end = chain[0][0], chain[-1][0]
            start -= start > 1 and isinstance(parts[start - 1], Heading)
            between = parts[start : end + 1]
            is_text = weight_of(*between) > _MOST_TO_AN_ENTRY * len(chain)
            if not is_text and not any(isinstance(part, Table) for part in between):
                gone.update(range(start, end + 1))
    return [part for place, part in enumerate(parts) if place not in gone]


def _chains(parts: Sequence[Part]) -> Iterator[list[tuple[int, int]]]:
    """Runs of lines that open with ever higher numbers: each line's place, and its number."""
    chain: list[tuple[int, int]] = []
    for place, part in enumerate(parts):
        found = _NUMBER_FIRST.fullmatch(plain(part.text)) if isinstance(part, Prose | Heading) else None
        if not found:
            continue
        if chain and (place - chain[-1][0] > _WIDEST_GAP or int(found[1]) < chain[-1][1]):
            yield chain
            chain = []
        chain.append((place, int(found[1])))
    yield chain


def _are_named(parts: Sequence[Part], chain: Sequence[tuple[int, int]]) -> bool:
    return 2 * sum(weight_of(parts[place]) > 1 for place, _ in chain) > len(chain)
