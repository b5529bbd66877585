"""A diagram's arrows as a graph, and the ranks and lanes that its boxes take."""

import re
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

MOST_BOXES = 40
MOST_ARROWS = 80

_ARROW = re.compile(r"(<-+>|\.\.+>|-+>|→|(?<=\s)--+(?=\s))")
_LABEL = re.compile(r":\s|：")
_LIST = re.compile(r",\s|，")


#: Each box's rank along the flow and its lane across it.
Places = dict[str, tuple[int, float]]


class Edge(NamedTuple):
    start: str
    end: str
    arrow: str
    label: str

    def is_loop(self, places: Places) -> bool:
        """Whether it runs back or skips a rank, and so must go round the outside."""
        return places[self.end][0] - places[self.start][0] != 1


def parse(text: str) -> tuple[list[str], list[Edge]]:
    """The names in order of first mention, and the edges. A line's label goes on its last arrows."""
    names: dict[str, None] = {}
    edges: dict[tuple[str, str], Edge] = {}
    for line in text.split("\n"):
        *steps, last = _ARROW.split(line)
        last, *label = _LABEL.split(last, maxsplit=1) if steps else [last]
        steps.append(last)
        groups = [
            [name for part in _LIST.split(step) if (name := " ".join(part.split()))] for step in steps[::2]
        ]
        names.update(dict.fromkeys(name for group in groups for name in group))
        if len(names) > MOST_BOXES:
            break
        for index, arrow in enumerate(steps[1::2]):
            words = "".join(label).strip() if index == len(groups) - 2 else ""
            for start in groups[index]:
                edges.update({(start, end): Edge(start, end, arrow, words) for end in groups[index + 1]})
    return list(names), list(edges.values())


def arrange(names: list[str], edges: list[Edge]) -> Places:
    """Places under which arrows run forward and seldom cross. Lanes in a rank are at least 1 apart."""
    forward = _forward(names, edges)
    parents = {name: [start for start, end in forward if end == name] for name in names}
    children = {name: [end for start, end in forward if start == name] for name in names}
    ranks = dict.fromkeys(names, 0)
    for _ in names:
        for start, end in forward:
            ranks[end] = max(ranks[end], ranks[start] + 1)
    for name in names:
        if children[name] and not parents[name]:
            ranks[name] = min(ranks[child] for child in children[name]) - 1
    layers = [[name for name in names if ranks[name] == rank] for rank in range(max(ranks.values()) + 1)]
    lanes = {name: index - (len(layer) - 1) / 2 for layer in layers for index, name in enumerate(layer)}
    for layers_in_turn, neighbours in ((layers, parents), (layers[::-1], children), (layers, parents)):
        for layer in layers_in_turn:
            wishes = {
                name: _mean([lanes[other] for other in neighbours[name]] or [lanes[name]]) for name in layer
            }
            lanes.update(_spread(wishes))
    # The fullest rank needs the most room, so it stays, and each box before it is centred on those it leads to.
    fullest = max(reversed(range(len(layers))), key=lambda rank: len(layers[rank]))
    for layer in reversed(layers[:fullest]):
        next_lanes = {name: [lanes[other] for other in children[name]] or [lanes[name]] for name in layer}
        lanes.update(_spread({name: median(each) for name, each in next_lanes.items()}))
    first = min(lanes.values())
    return {name: (ranks[name], lanes[name] - first) for name in names}


def _forward(names: list[str], edges: Iterable[Edge]) -> list[tuple[str, str]]:
    """The edges that close no cycle, taken in the order written, which is the order that the writer means."""
    reaches = {name: {name} for name in names}
    kept = []
    for edge in edges:
        if edge.start not in reaches[edge.end]:
            kept.append((edge.start, edge.end))
            for reached in reaches.values():
                if edge.start in reached:
                    reached |= reaches[edge.end]
    return kept


def _spread(wishes: dict[str, float]) -> dict[str, float]:
    """Lanes as near to the wished ones as they can be, a whole lane apart: crowded names move as a block."""
    blocks: list[list[str]] = []

    def first_lane(block: list[str]) -> float:
        return _mean([wishes[name] for name in block]) - (len(block) - 1) / 2

    for name in sorted(wishes, key=wishes.__getitem__):
        blocks.append([name])
        while len(blocks) > 1 and first_lane(blocks[-2]) + len(blocks[-2]) > first_lane(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    return {name: first_lane(block) + index for block in blocks for index, name in enumerate(block)}


def folded(places: Places, ranks_to_a_line: int) -> Places:
    """A long chain, turned back on itself at the end of each line."""
    turned = {}
    for name, (rank, _) in places.items():
        line, step = divmod(rank, ranks_to_a_line)
        turned[name] = (ranks_to_a_line - 1 - step if line % 2 else step, float(line))
    return turned


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)
