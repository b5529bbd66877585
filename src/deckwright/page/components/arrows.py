"""A diagram's arrows and their labels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.page.components.elbows import route
from deckwright.page.components.graph import Edge, Places
from deckwright.page.components.pen import Pen, square_around
from deckwright.page.components.prose import height_of, paragraph, unwrapped_width
from deckwright.scene.geometry import Box, Point, box_around, centered
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Stroke
from deckwright.scene.text import Paragraph


def label(pen: Pen, edge: Edge, align: str = "center") -> list[Paragraph]:
    run = pen.run(pen.size("caption"), "muted")
    return [paragraph(pen, edge.label, run, align)] if edge.label else []


def turning_ranks(places: Places, edges: list[Edge]) -> set[int]:
    """The ranks from which some arrow turns on its way to the next, so that labels have half the run."""
    direct = (edge for edge in edges if not edge.is_loop(places))
    return {
        places[edge.start][0] for edge in direct if abs(places[edge.start][1] - places[edge.end][1]) > 1e-6
    }


class Arrows(NamedTuple):
    pen: Pen
    places: Places
    edges: list[Edge]
    boxes: dict[str, Box]
    shapes: dict[str, Shape]
    down: bool
    #: The least clear run between ranks.
    gap: float

    def draw(self) -> Iterator[Node]:
        direct = [edge for edge in self.edges if not edge.is_loop(self.places)]
        arrivals, turning = Counter(edge.end for edge in direct), turning_ranks(self.places, self.edges)
        for edge in direct:
            points = self._route(edge, 0)
            # Labels go where arrows have parted: after the bend, or before it where several arrive at one box.
            legs = list(pairwise(points))
            if len(legs) == 1 and self.places[edge.start][0] in turning:
                middle = box_around(points).center
                legs = [(points[0], middle), (middle, points[1])]
            yield from self._plain(edge, points, legs[0 if arrivals[edge.end] > 1 else -1])
        loops = [edge for edge in self.edges if edge.is_loop(self.places)]
        loops.sort(key=lambda edge: abs(self.places[edge.end][0] - self.places[edge.start][0]))
        for index, edge in enumerate(loops):
            points = self._route(edge, index % 3)
            yield from (
                self._loop(edge, points) if len(points) == 4 else self._plain(edge, points, points[2:4])
            )

    def _route(self, edge: Edge, ring: int) -> list[Point]:
        along = {
            name: Box(y, x, h, w) if self.down else Box(x, y, w, h)
            for name, (x, y, w, h) in self.boxes.items()
        }
        detour, loops = self.pen.space(30 + 26 * ring), edge.is_loop(self.places)
        if self.down:
            detour += min(unwrapped_width(label(self.pen, edge)), self.pen.px(200)) / 2
        start, end = along[edge.start], along[edge.end]
        points = route(start, end, list(along.values()), self.gap, detour, loops)
        return [(y, x) for x, y in points] if self.down else points

    def _stroke(self, edge: Edge) -> Stroke:
        stroke = self.pen.arrow_stroke()._replace(width=self.pen.px(1.5))
        return stroke._replace(
            start_arrow=stroke.end_arrow if edge.arrow.startswith("<") else None,
            end_arrow=None if edge.arrow.endswith("-") else stroke.end_arrow,
            dashes=(4 * stroke.width, 3 * stroke.width) if edge.arrow.startswith(".") else (),
        )

    def _plain(self, edge: Edge, points: list[Point], leg: Sequence[Point]) -> Iterator[Node]:
        """One connector, with any label above or beside the given leg."""
        pen, clear = self.pen, self.pen.px(6)
        yield pen.connector(points, self._stroke(edge), self.shapes[edge.start], self.shapes[edge.end])
        if not edge.label:
            return
        (x0, y0), (x1, y1) = leg
        if y0 == y1:
            text, width = label(pen, edge), max(abs(x1 - x0) - 2 * clear, pen.px(40))
            height = height_of(text, width)
            yield pen.text(text, Box((x0 + x1 - width) / 2, y0 - clear - height, width, height), "bottom")
        else:
            text = label(pen, edge, "start")
            width = min(unwrapped_width(text) * 1.1, pen.px(190))
            height = height_of(text, width)
            yield pen.text(text, Box(x0 + 2 * clear, (y0 + y1 - height) / 2, width, height))

    def _loop(self, edge: Edge, points: list[Point]) -> Iterator[Node]:
        """Two elbows that meet at the label, or at a dot. A viewer may redraw one U through the boxes between."""
        pen, stroke = self.pen, self._stroke(edge)
        (x0, y0), (x1, y1) = points[1:3]
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        if text := label(pen, edge):
            room = pen.px(200) if self.down else abs(x1 - x0) * 0.9
            width = min(unwrapped_width(text) * 1.1 + pen.px(12), room)
            box = centered((x, y), width, height_of(text, width))
            knot = pen.rect(box, None)
            knot.text = pen.text(text, box, "middle")
        else:
            box = square_around((x, y), pen.px(6))
            knot = pen.disc(box, pen.mark_color("neutral"))
        ends = [(x, box.y), (x, box.bottom)] if self.down else [(box.x, y), (box.right, y)]
        entry, leave = ends if (x0, y0) < (x1, y1) else ends[::-1]
        yield knot
        start, end = self.shapes[edge.start], self.shapes[edge.end]
        yield pen.connector([*points[:2], entry], stroke._replace(end_arrow=None), start, knot)
        yield pen.connector([leave, *points[2:]], stroke._replace(start_arrow=None), knot, end)
