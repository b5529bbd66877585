"""The least room between the ranks and lanes of a flow: for its arrows, their labels and the frames of groups."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckwright.page.components.flows.boxes import FlowBox
from deckwright.page.components.flows.frames import Band, frame_padding
from deckwright.page.components.flows.graph import Places
from deckwright.page.components.flows.labels import label_text, snug_width
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import height_of
from deckwright.text.diagrams.flows import Edge


class Drawing(NamedTuple):
    """What there is to draw."""

    boxes: Mapping[str, FlowBox]
    edges: Sequence[Edge]
    bands: Sequence[Band]
    #: Its bands are swimlanes, and not groups.
    is_laned: bool

    @property
    def decisions(self) -> list[str]:
        return [name for name, box in self.boxes.items() if box.kind == "diamond"]

    @property
    def turn_at_once(self) -> list[str]:
        """A decision's answers part at its corners, and a hand-over between swimlanes needs only one bend."""
        return list(self.boxes) if self.is_laned else self.decisions

    @property
    def groups(self) -> Sequence[Band]:
        return () if self.is_laned else self.bands


class Gaps:
    def __init__(self, pen: Pen, drawing: Drawing, places: Places, down: bool) -> None:
        self.pen, self.drawing, self.places, self.down = pen, drawing, places, down
        #: Arrows that fan out across the flow, to a row of three boxes beside their start.
        self.fanning = [edge for edge in drawing.edges if self._fans_across(edge)]
        self.after_ranks = [self._after(rank) for rank in range(max(rank for rank, _ in places.values()))]
        self.between_lanes = self._between_lanes()

    def _fans_across(self, edge: Edge) -> bool:
        (rank, lane), end = self.places[edge.start], self.places[edge.end]
        row = {(rank + step, end[1]) for step in (-1, 0, 1)}
        reached = {self.places[other.end] for other in self.drawing.edges if other.start == edge.start}
        return end[1] != lane and end in row and row <= reached

    def _stretch_for(self, edge: Edge, is_level: bool) -> float:
        """How long a stretch of wire its label needs."""
        if not (text := label_text(self.pen, edge.label)):
            return 0.0
        if is_level:
            return snug_width(text, self.pen.px(115) * self.pen.zoom**2) + self.pen.space(22)
        return height_of(text, self.pen.px(180)) + self.pen.space(20)

    def _after(self, rank: int) -> float:
        """Arrows that fork turn half way, which leaves half the gap to their labels."""
        pen, places = self.pen, self.places
        gap = pen.space(32 if self.down or self.drawing.is_laned else 40)
        edges = {
            edge[:2]: edge
            for edge in self.drawing.edges
            if {places[edge.start][0], places[edge.end][0]} == {rank, rank + 1} and edge not in self.fanning
        }
        turning = {(start, end) for start, end in edges if places[start][1] != places[end][1]}
        for (start, end), edge in edges.items():
            goes_round = places[start][0] > rank and ((start, end) in turning or (end, start) in edges)
            need = 0.0 if goes_round else self._stretch_for(edge, not self.down)
            forks = any(start == other for other, _ in turning) and start not in self.drawing.turn_at_once
            gap = max(gap, max(need, pen.space(28)) * 2 if forks and not goes_round else need)
        side, top = frame_padding(pen)
        for group in self.drawing.groups:
            ranks = [places[name][0] for name in group.members]
            gap += side * (max(ranks) == rank) + (top if self.down else side) * (min(ranks) == rank + 1)
        return gap

    def _between_lanes(self) -> float:
        pen, places = self.pen, self.places
        gap = pen.space(32 if self.drawing.is_laned else 20 if self.down else 14)
        for edge in self.drawing.edges:
            need = self._stretch_for(edge, self.down)
            if edge in self.fanning:
                gap = max(gap, max(need, pen.space(28)) * 2)
            elif edge.start != edge.end and places[edge.start][0] == places[edge.end][0]:
                # A label keeps to one side of the seam between two swimlanes.
                gap = max(gap, need * (1.5 if self.drawing.is_laned else 1), pen.space(40))
        side, top = frame_padding(pen)
        for group in self.drawing.groups:
            ranks = [places[name][0] for name in group.members]
            if sum(min(ranks) <= rank <= max(ranks) for rank, _ in places.values()) > len(ranks):
                gap = max(gap, side + (side if self.down else top) + pen.space(14))
        return gap
