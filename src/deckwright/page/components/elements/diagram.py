"""Boxes and arrows, placed automatically and glued together."""

import math
from itertools import accumulate
from typing import NamedTuple

from deckwright.findings import Finding
from deckwright.page.components import attributes, graph
from deckwright.page.components.arrows import Arrows, label, turning_ranks
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.declaration import CheckedElement, Declaration, Declared, PageLayout
from deckwright.page.components.node_looks import NodeLook, outlined, solid, usual_look
from deckwright.page.components.panels import panel_fill
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.prose import height_of, joined, paragraph, prose, unwrapped_width, word_excess
from deckwright.page.components.shapes import SHAPES, preset, size_around, text_area
from deckwright.scene.geometry import Box, centered
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.text import Paragraph

#: More boxes than this in one chain are folded into lines.
_LONGEST_LINE = 5
#: What spare room may add to the height of a box, and to the gap under it.
_MOST_GROWTH, _MOST_AIR = 18, 56


class _DiagramLayout(NamedTuple):
    down: bool
    places: graph.Places
    #: How many boxes lie across the flow.
    lanes: float
    box_width: float
    box_height: float
    lane_gap: float
    #: After each rank but the last. One whose arrows have labels is longer.
    rank_gaps: list[float]
    #: Kept clear on either side of the flow for arrows that loop.
    margin: float
    excess: float

    @property
    def rows(self) -> float:
        return len(self.rank_gaps) + 1 if self.down else self.lanes

    @property
    def height(self) -> float:
        gaps = sum(self.rank_gaps) if self.down else (self.lanes - 1) * self.lane_gap + 2 * self.margin
        return self.rows * self.box_height + gaps


class DiagramNode(Declared):
    declaration = Declaration("node", "structure", holds="a line of detail; `type` as for `d:shape`")
    id = attributes.words(required=True)
    title = attributes.text()
    type = attributes.choice(SHAPES, listed=False)
    fill = attributes.fill()
    color = attributes.color("primary")

    @property
    def is_stressed(self) -> bool:
        return self.fill not in ("", "none", "surface", "background")

    def look(self, pen: Pen, stresses: set[str]) -> NodeLook:
        if self.is_stressed:
            return solid(pen.mark_color(self.fill))
        if self.fill:
            return outlined(pen, self.color)._replace(fill=panel_fill(pen, self.fill))
        return usual_look(pen, self.color, stresses)

    def paragraphs(self, pen: Pen, look: NodeLook) -> list[Paragraph]:
        pen = pen.on(look.fill)
        title = pen.run(pen.size("body", 0.9 if pen.styling.density == "talk" else 1.0), look.ink, bold=True)
        detail = pen.run(pen.size("caption"), "muted" if look.ink == "text" else look.ink)
        lines = [made._replace(pitch=None) for made in prose(pen, self.body, detail, align="center")]
        return joined((0, [paragraph(pen, self.title or self.id, title, "center")]), (pen.space(3), lines))

    def shape(self, pen: Pen, box: Box, name: str, look: NodeLook) -> Shape:
        shape = look.painted(preset(pen, self.type, box, None))
        shape.text = pen.text(self.paragraphs(pen, look), text_area(pen, self.type, box), "middle")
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

    def _looks(self, pen: Pen) -> dict[str, NodeLook]:
        stresses = {node.fill for node in self.nodes.values() if node.is_stressed}
        return {name: node.look(pen, stresses) for name, node in self.nodes.items()}

    def _rank_gaps(self, pen: Pen, down: bool, places: graph.Places) -> list[float]:
        """Each is long enough for its labels to lie clear of where arrows turn."""
        turning = turning_ranks(places, self.edges) if places is self.places else set()
        ranks = range(max(rank for rank, _ in places.values()))
        gaps = [pen.space(38 if down else 60 if rank in turning else 40) for rank in ranks]
        for edge in self.edges:
            rank = min(places[edge.start][0], places[edge.end][0])
            if edge.label and not edge.is_loop(self.places) and rank < len(gaps):
                text = label(pen, edge)
                need = min(unwrapped_width(text), pen.px(110 if rank in turning else 130)) * 1.1 + pen.px(20)
                need = height_of(text, pen.px(190)) + pen.px(14) if down else need
                gaps[rank] = max(gaps[rank], need * (2 if rank in turning else 1))
        return gaps

    def _plan_for(self, pen: Pen, width: float, down: bool, places: graph.Places) -> _DiagramLayout:
        lanes = max(lane for _, lane in places.values()) + 1
        loops = [edge for edge in self.edges if edge.is_loop(self.places)]
        margin = pen.space(20 + 26 * min(len(loops), 3)) if loops else 0.0
        gaps = self._rank_gaps(pen, down, places)
        lane_gap = pen.space(20 if down else 14 if places is self.places else 52)
        if down:
            margin += max((unwrapped_width(label(pen, edge)) for edge in loops), default=0.0) / 2
            room = (width - 2 * margin + lane_gap) / lanes - lane_gap
        else:
            room = (width - sum(gaps)) / (len(gaps) + 1)
        looks = self._looks(pen)
        texts = [(node.type, node.paragraphs(pen, looks[name])) for name, node in self.nodes.items()]
        natural = max(size_around(pen, kind, unwrapped_width(text), 0)[0] for kind, text in texts)
        box_width = max(min(room, max(natural * 1.12, pen.px(200) * pen.zoom), pen.px(300)), 1.0)
        widths = [text_area(pen, kind, Box(0, 0, box_width, 0)).width for kind, _ in texts]
        sized = list(zip(texts, widths, strict=True))
        box_height = max(size_around(pen, kind, 0, height_of(text, each))[1] for (kind, text), each in sized)
        excess = max(word_excess(text, each) for (_, text), each in sized)
        return _DiagramLayout(down, places, lanes, box_width, box_height, lane_gap, gaps, margin, excess)

    def measure(self, pen: Pen, width: float) -> Extent:
        plan = self._plan(pen, width)
        spare = plan.rows * pen.px(_MOST_GROWTH) + max(plan.rows - 1, 1) * pen.stretch(_MOST_AIR)
        return Extent(plan.height, plan.height + spare, plan.excess)

    def _boxes(self, pen: Pen, plan: _DiagramLayout, box: Box) -> tuple[dict[str, Box], float]:
        """Where the boxes lie once spare room is shared out, and the least clear run between ranks."""
        spare, width = max(box.height - plan.height, 0.0), plan.box_width
        growth = min(spare * 0.4 / plan.rows, pen.px(_MOST_GROWTH))
        height = plan.box_height + growth
        air = min((spare - growth * plan.rows) / max(plan.rows - 1, 1), pen.stretch(_MOST_AIR))
        if plan.down:
            free = (box.width - 2 * plan.margin - plan.lanes * width) / max(plan.lanes - 1, 1)
            pitch, steps = width + min(free, pen.px(90)), [height + gap + air for gap in plan.rank_gaps]
        else:
            free = box.width - width - sum(width + gap for gap in plan.rank_gaps)
            extra = min(free / max(len(plan.rank_gaps), 1), pen.px(150))
            pitch, steps = height + plan.lane_gap + air, [width + gap + extra for gap in plan.rank_gaps]
        starts, (x, y) = [0.0, *accumulate(steps)], box.center
        boxes = {}
        for name, (rank, lane) in plan.places.items():
            along, across = starts[rank] - starts[-1] / 2, (lane - (plan.lanes - 1) / 2) * pitch
            boxes[name] = centered(
                (x + across, y + along) if plan.down else (x + along, y + across), width, height
            )
        return boxes, min(steps, default=math.inf) - (height if plan.down else width)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        plan, looks = self._plan(pen, box.width), self._looks(pen)
        boxes, gap = self._boxes(pen, plan, box)
        shapes = {name: node.shape(pen, boxes[name], name, looks[name]) for name, node in self.nodes.items()}
        arrows = Arrows(pen, self.places, self.edges, boxes, shapes, plan.down, gap)
        return [*shapes.values(), *arrows.draw()]
