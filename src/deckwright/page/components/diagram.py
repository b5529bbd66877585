"""Boxes and arrows, placed automatically and glued together."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from deckwright.page.components import graph
from deckwright.page.components.arrows import Arrows, label
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import height_of, joined, paragraph, prose, unwrapped_width, word_excess
from deckwright.page.components.shapes import preset, size_around, text_area
from deckwright.page.components.vocabulary import body_of, parts
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Paragraph

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

#: More boxes than this in one chain are folded into lines.
_LONGEST_LINE = 5


class _DiagramLayout(NamedTuple):
    down: bool
    places: graph.Places
    #: How many boxes lie side by side, and one above another.
    columns: float
    rows: float
    box_width: float
    box_height: float
    gap_x: float
    gap_y: float
    #: Kept clear on either side of the flow for arrows that loop.
    margin: float
    excess: float

    @property
    def height(self) -> float:
        return self.rows * (self.box_height + self.gap_y) - self.gap_y + (0 if self.down else 2 * self.margin)


class Diagram(Component):
    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self.nodes = {" ".join(node.get("id", "").split()): node for node in parts(element, "node")}
        names, self.edges = graph.parse(self.body)
        self.names = list(dict.fromkeys([*names, *self.nodes]))
        self.too_large = len(self.names) > graph.MOST_BOXES or len(self.edges) > graph.MOST_ARROWS
        self.places = graph.arrange(self.names, self.edges) if self.names and not self.too_large else {}

    def _of(self, name: str, attribute: str, default: str = "") -> str:
        return self.nodes[name].get(attribute, default) if name in self.nodes else default

    def _fill(self, pen: Pen, name: str) -> Color | None:
        role = self._of(name, "fill")
        if role:
            return None if role == "none" else pen.color(role)
        return pen.lively(self._of(name, "color", "primary")).faded(0.09)

    def _text(self, pen: Pen, name: str) -> list[Paragraph]:
        pen = pen.on(self._fill(pen, name))
        title = pen.run(pen.size("body", 0.9, ceiling=1.25), bold=True)
        detail = pen.run(pen.size("caption", 1.05, ceiling=1.2), "muted")
        body = body_of(self.nodes[name]) if name in self.nodes else ""
        return joined(
            (0, [paragraph(pen, self._of(name, "title", name), title, "center")]),
            (pen.space(3), prose(pen, body, detail, align="center")),
        )

    def _plan(self, pen: Pen, width: float) -> _DiagramLayout:
        direction = self.get("direction")
        if direction == "down" or (pen.stage.portrait and not direction):
            plans = [self._plan_for(pen, width, True, self.places)]
        else:
            plans = [self._plan_for(pen, width, False, self._folded(pen, width))]
        if plans[0].excess and not (direction and not pen.stage.portrait) and pen.zoom < 0.95:
            plans.append(self._plan_for(pen, width, not plans[0].down, self.places))
        return min(plans, key=lambda plan: plan.excess)

    def _folded(self, pen: Pen, width: float) -> graph.Places:
        count = len(self.places)
        longest = min(max(int(width / pen.px(190)), 2), _LONGEST_LINE)
        if count <= longest or len({rank for rank, _ in self.places.values()}) < count:
            return self.places
        return graph.folded(self.places, math.ceil(count / math.ceil(count / longest)))

    def _plan_for(self, pen: Pen, width: float, down: bool, places: graph.Places) -> _DiagramLayout:
        ranks, lanes = (max(place[axis] for place in places.values()) + 1 for axis in (0, 1))
        columns, rows = (lanes, ranks) if down else (ranks, lanes)
        labels = [label(pen, edge) for edge in self.edges if not edge.is_loop(self.places)]
        loops = [edge for edge in self.edges if edge.is_loop(self.places)]
        margin = pen.space(20 + 26 * min(len(loops), 3)) if loops else 0.0
        widest_label = min(max(map(unwrapped_width, labels), default=0.0), pen.px(130))
        if down:
            margin += max((unwrapped_width(label(pen, edge)) for edge in loops), default=0.0) / 2
            gap_x, gap_y = pen.space(24), pen.space(76 if widest_label else 40)
        else:
            gap_x = max(pen.space(52), widest_label * 1.1 + pen.space(52 if lanes > 1 else 24))
            gap_y = pen.space(22 if places is self.places else 52)
        room = (width - (2 * margin if down else 0) - gap_x * (columns - 1)) / columns
        texts = [(self._of(name, "type"), self._text(pen, name)) for name in self.names]
        natural = max(size_around(pen, kind, unwrapped_width(text), 0)[0] for kind, text in texts)
        box_width = max(min(room, max(natural * 1.08, pen.px(170) * pen.zoom), pen.px(300)), 1.0)
        widths = [text_area(pen, kind, Box(0, 0, box_width, 0)).width for kind, _ in texts]
        sized = list(zip(texts, widths, strict=True))
        box_height = max(size_around(pen, kind, 0, height_of(text, each))[1] for (kind, text), each in sized)
        excess = max(word_excess(text, each) for (_, text), each in sized)
        return _DiagramLayout(
            down, places, columns, rows, box_width, box_height, gap_x, gap_y, margin, excess
        )

    def measure(self, pen: Pen, width: float) -> Extent:
        plan = self._plan(pen, width)
        return Extent(plan.height, plan.height + max(plan.rows, 2) * pen.slack(90), plan.excess)

    def _boxes(self, pen: Pen, plan: _DiagramLayout, box: Box) -> tuple[dict[str, Box], float]:
        """Where the boxes lie once spare room is shared out, and the clear run between ranks."""
        spare = max(box.height - plan.height, 0.0) / plan.rows
        width, height = (
            plan.box_width,
            plan.box_height + min(spare * 0.3, pen.px(36 if plan.rows > 1 else 60)),
        )
        gap_y = plan.gap_y + min(spare * 0.7, pen.px(80))
        free = box.width - (2 * plan.margin if plan.down else 0) - plan.columns * width
        gap_x = min(free / max(plan.columns - 1, 1), max(plan.gap_x, pen.px(70 if plan.down else 190)))
        left = box.center[0] - (plan.columns * (width + gap_x) - gap_x) / 2
        top = box.center[1] - (plan.rows * (height + gap_y) - gap_y) / 2
        boxes = {}
        for name, place in plan.places.items():
            column, row = place[::-1] if plan.down else place
            boxes[name] = Box(left + column * (width + gap_x), top + row * (height + gap_y), width, height)
        return boxes, gap_y if plan.down else gap_x

    def _shape(self, pen: Pen, name: str, box: Box) -> Shape:
        kind = self._of(name, "type")
        shape = preset(pen, kind, box, self._fill(pen, name))
        if self._of(name, "fill") in ("", "none", "surface", "background"):
            shape.stroke = Stroke(pen.lively(self._of(name, "color", "primary")), pen.px(1.5))
        shape.text = pen.text(self._text(pen, name), text_area(pen, kind, box), "middle")
        shape.name = name
        return shape

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        plan = self._plan(pen, box.width)
        boxes, gap = self._boxes(pen, plan, box)
        shapes = {name: self._shape(pen, name, boxes[name]) for name in self.names}
        arrows = Arrows(pen, self.places, self.edges, boxes, shapes, plan.down, gap)
        return [*shapes.values(), *arrows.draw()]
