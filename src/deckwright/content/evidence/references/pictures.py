"""Following the pictures inside a source. One is named by its content, so next month's has another name."""

import re
from bisect import bisect
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckwright.content.evidence.library import Library
from deckwright.content.sources.intake import figures_in

#: The name of a picture that was taken out of a source.
EXTRACTED = re.compile(r"(?<=images/)[^\s/()<>]+_fig_[0-9a-f]{8}\.[a-z]+")


class Placed(NamedTuple):
    name: str
    source: str
    headings: tuple[str, ...]

    @property
    def section(self) -> tuple[str, tuple[str, ...]]:
        return self.source, self.headings


def pictures_in(library: Library) -> list[Placed]:
    placed = []
    for source, text in library.sources.items():
        names = figures_in(source, text)
        headings = (
            [fact for fact in library.facts if fact.kind == "heading" and fact.source == source]
            if names
            else []
        )
        starts = [fact.start for fact in headings]
        for name in names:
            above = bisect(starts, text.index(name))
            placed.append(Placed(name, source, headings[above - 1].headings if above else ()))
    return placed


def successors(before: Sequence[Placed], now: Sequence[Placed], earlier: Mapping[str, str]) -> dict[str, str]:
    """By each former name, that of the picture which stands in its place. `earlier` is the last result."""
    former, present = {each.name for each in before}, {each.name for each in now}
    renamed = {each.source for each in before} ^ {each.source for each in now}
    found: dict[str, str] = {}
    for gone in (each for each in before if each.name not in present):
        sources = renamed if gone.source in renamed else {gone.source}
        old, new = ([each for each in pictures if each.source in sources] for pictures in (before, now))
        heir = _in_place_of(
            gone, *([each for each in side if each.headings == gone.headings] for side in (old, new))
        )
        # Its heading may have changed with it, as one that names the month does.
        if not heir and gone.headings not in {each.headings for each in new}:
            heir = _in_place_of(gone, old, new)
            heir = heir if heir and heir.headings not in {each.headings for each in old} else None
        if heir and heir.name not in former:
            found[gone.name] = heir.name
    chained = {name: found.get(then, then) for name, then in earlier.items()} | found
    return {name: then for name, then in chained.items() if name not in present}


def _in_place_of(gone: Placed, old: Sequence[Placed], new: Sequence[Placed]) -> Placed | None:
    return new[old.index(gone)] if len(old) == len(new) else None
