"""Boxes and arrows, placed automatically and glued together."""

import math
from typing import NamedTuple

from deckwright.findings import Finding
from deckwright.page.components import attributes, graph
from deckwright.page.components.arrows import Arrows, label
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.declaration import CheckedElement, Declaration, Declared, PageLayout
from deckwright.page.components.panels import panel_fill
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.prose import height_of, joined, paragraph, prose, unwrapped_width, word_excess
from deckwright.page.components.shapes import SHAPES, preset, size_around, text_area
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Paragraph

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


class DiagramNode(Declared):
    declaration = Declaration("node", "structure", holds="a line of detail; `type` as for `d:shape`")
    id = attributes.words(required=True)
    title = attributes.text()
    type = attributes.choice(SHAPES, listed=False)
    fill = attributes.fill()
    color = attributes.color("primary")

    def fill_color(self, pen: Pen) -> Color | None:
        return panel_fill(pen, self.fill) if self.fill else pen.tint_color(self.color).faded(0.09)

    def paragraphs(self, pen: Pen) -> list[Paragraph]:
        pen = pen.on(self.fill_color(pen))
        title = pen.run(pen.size("body", 0.9, ceiling=1.25), bold=True)
        detail = pen.run(pen.size("caption", 1.05, ceiling=1.2), "muted")
        return joined(
            (0, [paragraph(pen, self.title or self.id, title, "center")]),
            (pen.space(3), prose(pen, self.body, detail, align="center")),
        )

    def shape(self, pen: Pen, box: Box, name: str) -> Shape:
        shape = preset(pen, self.type, box, self.fill_color(pen))
        if self.fill in ("", "none", "surface", "background"):
            shape.stroke = Stroke(pen.tint_color(self.color), pen.px(1.5))
        shape.text = pen.text(self.paragraphs(pen), text_area(pen, self.type, box), "middle")
        shape.name = name
        self.source.claim([shape])
        return shape


class Diagram(Component):
    declaration = Declaration(
        "diagram",
        "structure",
        holds="lines of arrows, and optional `d:node`",
        notes="In a diagram, `->` is an arrow, `<->` points both ways, `--` is a line, `..>` is dashed, "
        "and a label follows `: `. Boxes are placed for you.",
        example="""<d:diagram>
<d:node id="Router" fill="primary">Classifies the request</d:node>
Request -> Router
Router -> Small model: easy
Router -> Large model: hard
Small model, Large model -> Answer
</d:diagram>""",
        layouts=[
            PageLayout(
                "diagram",
                "关系图",
                "`d:diagram` with short names, the key node filled",
                suits="parts that connect or branch",
                holds="3-8 boxes, as lines of `A -> B: label`",
            )
        ],
        children=(DiagramNode,),
    )
    direction = attributes.choice(("right", "down"))

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        names, self.edges = graph.parse(self.body)
        # A name that has no d:node is a box with only a title.
        self.nodes = {
            name: DiagramNode(CheckedElement(source.element, "node", DiagramNode, {"title": name}))
            for name in names
        }
        self.nodes |= {node.id: node for node in map(DiagramNode, source.children)}
        self.places = {} if self.fault() else graph.arrange(list(self.nodes), self.edges)

    def fault(self) -> Finding | None:
        if len(self.nodes) > graph.MOST_BOXES or len(self.edges) > graph.MOST_ARROWS:
            return Finding.of(
                "component.invalid/large-diagram", boxes=graph.MOST_BOXES, arrows=graph.MOST_ARROWS
            )
        return None if self.nodes else Finding.of("component.invalid/empty-diagram")

    def _plan(self, pen: Pen, width: float) -> _DiagramLayout:
        if self.direction == "down" or (pen.style.portrait and not self.direction):
            plans = [self._plan_for(pen, width, True, self.places)]
        else:
            plans = [self._plan_for(pen, width, False, self._folded(pen, width))]
        may_turn = pen.style.portrait or not self.direction
        if plans[0].excess and may_turn and pen.zoom < 0.95:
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
        texts = [(node.type, node.paragraphs(pen)) for node in self.nodes.values()]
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
        return Extent(plan.height, plan.height + max(plan.rows, 2) * pen.stretch(90), plan.excess)

    def _boxes(self, pen: Pen, plan: _DiagramLayout, box: Box) -> tuple[dict[str, Box], float]:
        """Where the boxes lie once spare room is shared out, and the clear run between ranks."""
        spare = max(box.height - plan.height, 0.0) / plan.rows
        width = plan.box_width
        height = plan.box_height + min(spare * 0.3, pen.px(36 if plan.rows > 1 else 60))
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

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        plan = self._plan(pen, box.width)
        boxes, gap = self._boxes(pen, plan, box)
        shapes = {name: node.shape(pen, boxes[name], name) for name, node in self.nodes.items()}
        arrows = Arrows(pen, self.places, self.edges, boxes, shapes, plan.down, gap)
        return [*shapes.values(), *arrows.draw()]
