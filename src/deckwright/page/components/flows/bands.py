"""Places that keep the boxes of a group, or of a swimlane, together."""

from collections.abc import Sequence
from itertools import combinations

from deckwright.page.components.flows.graph import Graph, Places
from deckwright.scene.geometry import Box, union

#: Swimlanes of more ranks than this hand over straight across, to leave their boxes wider.
_MOST_EASY_RANKS = 6


def in_groups(places: Places, groups: Sequence[Sequence[str]]) -> Places:
    """The same places if a frame fits around each group and nothing else; otherwise each takes a band."""
    loose = [name for name in places if not any(name in group for group in groups)]
    wholes = [*groups, *([name] for name in loose)]
    frames = [union(Box(*places[name], 0.99, 0.99) for name in whole) for whole in wholes]
    if not any(first.overlap(second) for first, second in combinations(frames, 2)):
        return places
    return _banded(places, [band for band in (loose, *groups) if band])


def in_swimlanes(graph: Graph, lanes: Sequence[Sequence[str]]) -> Places:
    ranks = graph.ranks()
    if max(ranks.values()) >= _MOST_EASY_RANKS:
        ranks = _close_ranks(graph, {name: index for index, lane in enumerate(lanes) for name in lane})
    return _banded({name: (rank, 0.0) for name, rank in ranks.items()}, lanes)


def _close_ranks(graph: Graph, lane_of: dict[str, int]) -> dict[str, int]:
    """A box shares the rank of its one parent where the way across to it is free."""
    ranks: dict[str, int] = {}
    taken: set[tuple[int, int]] = set()
    for name in graph.in_order:
        parents, lane = graph.parents[name], lane_of[name]
        rank = max((ranks[parent] + 1 for parent in parents), default=0)
        way = set()
        if len(parents) == 1:
            first, last = sorted((lane, lane_of[parents[0]]))
            way = {(rank - 1, each) for each in range(first, last + 1) if each != lane_of[parents[0]]}
        if way and not way & taken:
            rank, taken = rank - 1, taken | way
        ranks[name] = rank
        taken.add((rank, lane))
    return ranks


def _banded(places: Places, bands: Sequence[Sequence[str]]) -> Places:
    banded, first = {}, 0.0
    for band in bands:
        ranks = [places[name][0] for name in band]
        for name in band:
            alongside = [other for other in band if places[other][0] == places[name][0]]
            banded[name] = (places[name][0], first + sorted(alongside, key=places.__getitem__).index(name))
        first += max(map(ranks.count, ranks))
    return banded
