"""Working out on which click each shape of a slide arrives, from the cues of the elements that made it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, pairwise
from typing import NamedTuple

from deckwright.powerpoint.structure.flat_page import is_whole
from deckwright.powerpoint.structure.presets import line_points
from deckwright.scene.geometry import Box, box_around, union
from deckwright.scene.nodes import Group, Node, Shape, Text, walk
from deckwright.scene.page import Cue, Page

#: A cue's order, then the place in its series. Lower ones come first.
Moment = tuple[int, int, int]
_START: Moment = (0, 0, 0)
#: In its own font sizes, how far from its arrow a label may lie.
_LABEL_REACH = 1.5
_PIN_SIDE, _MOST_OF_A_GROUND = 5, 0.4
#: The groups that explain an exhibit, and are no step of it.
_SCENERY = ("Key", "Time scale", "Axes")


class Arrival(NamedTuple):
    node: Node
    #: Counted from 1; 0 is there from the start.
    click: int
    #: For a text that comes point by point, the click of each paragraph.
    paragraphs: tuple[int, ...] = ()


def arrivals(page: Page) -> list[Arrival]:
    """The slide's top shapes, in order. PowerPoint moves a group as one, so one whose members differ is undone."""
    timing = _Timing(page.nodes, page.cues)
    moments = {*timing.moments.values(), *(each for own in timing.paragraphs.values() for each in own)}
    clicks = {moment: click for click, moment in enumerate(sorted(moments | {_START}))}

    def parted(node: Node) -> Iterator[Arrival]:
        leaves = _leaves([node])
        own = {timing.moments[leaf] for leaf in leaves} or {_START}
        if len(own) == 1 and (is_whole(node) or timing.paragraphs.keys().isdisjoint(leaves)):
            yield Arrival(
                node, clicks[min(own)], tuple(clicks[each] for each in timing.paragraphs.get(node, ()))
            )
        elif isinstance(node, Group):
            for child in node.children:
                for arrival in parted(child):
                    yield arrival._replace(node=_with_link(arrival.node, node.link))

    return [arrival for node in page.nodes for arrival in parted(node)]


def _with_link(node: Node, link: str | None) -> Node:
    return replace(node, link=link) if link and not node.link else node


class _Timing:
    def __init__(self, nodes: list[Node], cues: Mapping[str, Cue]) -> None:
        self._cues, self._leaves = cues, _leaves(nodes)
        self.moments = {
            leaf: (*cue.order, 0) if (cue := self._cue(leaf)) else _START for leaf in self._leaves
        }
        self.paragraphs: dict[Node, list[Moment]] = {}
        self._arrows = [leaf for leaf in self._leaves if isinstance(leaf, Shape) and _is_arrow(leaf)]
        self._ends = {end for arrow in self._arrows for end in _ends(arrow)}
        self._knots = self._found_knots()
        self._labels = self._found_labels()
        for series in dict.fromkeys(cue.series for cue in cues.values() if cue.series):
            self._take_turns(series, nodes)
        self._follow_the_boxes()

    def _cue(self, node: Node) -> Cue | None:
        return self._cues.get(node.origins[0]) if node.origins else None

    def _found_knots(self) -> set[Node]:
        """The dots and bare labels at which one arrow is pieced together from two connectors."""
        starts, ends = {each.starts_on for each in self._arrows}, {each.ends_on for each in self._arrows}
        origins = {arrow.origins for arrow in self._arrows}
        return {each for each in starts & ends if each and not _is_box(each) and each.origins in origins}

    def _found_labels(self) -> dict[Node, Shape]:
        """Each arrow's words, which the same element drew beside it and on no box."""
        labels = {}
        for leaf in self._leaves:
            text = leaf.text if isinstance(leaf, Shape) else leaf
            if not isinstance(text, Text) or not text.lines or leaf in self._ends:
                continue
            near = [
                (_distance(text.bounds, each), each) for each in self._arrows if each.origins == leaf.origins
            ]
            gap, arrow = min(near, key=lambda pair: pair[0], default=(math.inf, None))
            is_on_a_box = any(end and end.bounds.contains(text.bounds) for end in self._ends)
            if arrow and gap <= _LABEL_REACH * text.lines[0].size and not is_on_a_box:
                labels[leaf] = arrow
        return labels

    def _take_turns(self, series: str, nodes: list[Node]) -> None:
        """Gives each part of a block its own moment. What belongs to no part arrives with the first."""
        own = [leaf for leaf in self._leaves if (cue := self._cue(leaf)) and cue.series == series]
        following = {*self._arrows, *self._knots, *self._labels}
        if any(all(map(_is_pin, _ends(arrow))) for arrow in self._arrows if arrow in own):
            parts = _messages(nodes, set(own))
        else:
            parts = _with_grounds_joined(self._parts(nodes, [leaf for leaf in own if leaf not in following]))
        order = self._cues[series].order
        for place, members in enumerate(parts):
            self.moments |= dict.fromkeys(members, (*order, place))
        panels = [each for members in parts for each in members if isinstance(each, Shape) and each.fill]
        for leaf in set(own).difference(following, *parts):
            under = (each for each in panels if each.bounds.contains(leaf.bounds, 1.0))
            self.moments[leaf] = self.moments[next(under, leaf)]
        if len(parts) == 1 and isinstance(text := parts[0][0], Text) and len(text.paragraphs) > 1:
            self.paragraphs[text] = [(*order, place) for place in _points(text)]

    def _parts(self, nodes: list[Node], own: list[Node]) -> list[list[Node]]:
        """The page's own parts, and the worded groups and boxes of the rest, as they are drawn."""
        parts: dict[str | Node, list[Node]] = {}
        members = set(own)
        worded = {leaf for leaf in own if _has_words(leaf)}

        def visit(node: Node, holder: Node | None) -> None:
            if isinstance(node, Group) and node.name in _SCENERY:
                return
            if isinstance(node, Group) and not is_whole(node):
                inside = worded.intersection(_leaves([node]))
                for child in node.children:
                    visit(child, holder or (node if inside and inside != worded else None))
            elif node in members and (cue := self._cue(node)):
                is_part = _is_box(node) or node in self._ends
                if key := cue.part or holder or (node if is_part else None):
                    parts.setdefault(key, []).append(node)

        for node in nodes:
            visit(node, None)
        # A page's own parts keep the order in which it writes them, however they are layered.
        if parts and all(key in self._cues for key in parts):
            return [parts[address] for address in self._cues if address in parts]
        return list(parts.values()) or [[leaf] for leaf in own if leaf in worded and leaf in nodes]

    def _follow_the_boxes(self) -> None:
        """An arrow waits for both of its ends, and its label for the arrow."""
        moments, before = self.moments, None
        while before != moments:
            before = dict(moments)
            for arrow in self._arrows:
                moments[arrow] = max(moments.get(each, _START) for each in (arrow, *_ends(arrow)) if each)
                moments |= {end: moments[arrow] for end in _ends(arrow) if end and end in self._knots}
        moments |= {label: moments[arrow] for label, arrow in self._labels.items()}


def _messages(nodes: list[Node], own: set[Node]) -> list[list[Node]]:
    """Where arrows run between pins, as on lifelines, what holds the pins comes first and the arrows take turns."""
    parts: list[list[Node]] = [[]]
    for node in nodes:
        leaves = [leaf for leaf in _leaves([node]) if leaf in own]
        if any(map(_is_pin, leaves)):
            parts[0] += leaves
        elif isinstance(node, Text):
            parts[-1] += leaves
        elif leaves:
            parts.append(leaves)
    return parts


def _with_grounds_joined(parts: list[list[Node]]) -> list[list[Node]]:
    """A lane, band or quadrant arrives with the first part that lies on it."""
    places = [union(leaf.bounds for leaf in part) for part in parts]
    for index, ground in enumerate(places):
        room = max(leaf.bounds.area for leaf in parts[index])
        on_it = (
            later
            for later in range(index + 1, len(parts))
            if ground.contains(places[later]) and places[later].area < _MOST_OF_A_GROUND * room
        )
        if first := next(on_it, 0):
            parts[first], parts[index] = parts[first] + parts[index], []
    return [part for part in parts if part]


def _leaves(nodes: list[Node]) -> list[Node]:
    return [
        leaf
        for node in nodes
        for leaf in (_leaves(node.children) if isinstance(node, Group) and not is_whole(node) else [node])
    ]


def _ends(arrow: Shape) -> tuple[Shape | None, Shape | None]:
    return arrow.starts_on, arrow.ends_on


def _is_arrow(line: Shape) -> bool:
    """A rule that happens to end on a shape is glued too, but leads nowhere."""
    has_head = line.stroke and (line.stroke.start_arrow or line.stroke.end_arrow)
    return all(_ends(line)) or bool(has_head and any(_ends(line)))


def _is_pin(node: Node | None) -> bool:
    """A speck, which only gives a connector something to hold."""
    return isinstance(node, Shape) and not node.text and max(node.bounds[2:]) < _PIN_SIDE


def _has_words(node: Node) -> bool:
    return any(isinstance(each, Text) and each.text.strip() for each in walk([node]))


def _is_box(node: Node) -> bool:
    return isinstance(node, Shape) and bool(node.fill or node.stroke) and _has_words(node)


def _distance(box: Box, arrow: Shape) -> float:
    legs = [box_around(leg) for leg in pairwise(line_points(arrow))] or [arrow.bounds]
    return min(
        math.hypot(
            max(leg.x - box.right, box.x - leg.right, 0), max(leg.y - box.bottom, box.y - leg.bottom, 0)
        )
        for leg in legs
    )


def _points(text: Text) -> Iterator[int]:
    """For each paragraph, the place of its point. What is indented comes with the line above it."""
    places, place = count(1), 0
    for index, paragraph in enumerate(text.paragraphs):
        place = next(places) if index and not paragraph.level else place
        yield place
