"""A flow whose steps lie in the lanes of those who take them."""

from deckwright.findings import Finding, excerpt
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.elements.diagram import Diagram, DiagramGroup, DiagramNode
from deckwright.page.components.flows.bands import in_swimlanes
from deckwright.page.components.flows.frames import drawn_lane, header_depth
from deckwright.page.components.flows.graph import Graph, Places
from deckwright.page.components.flows.sketch import Plan, Sketch
from deckwright.page.components.pen import Pen
from deckwright.scene.nodes import Node

_MOST_LANES = 5


class Lane(DiagramGroup):
    declaration = Declaration("lane", "structure", holds="names of its steps, with commas between")


class Swimlanes(Diagram):
    declaration = Declaration(
        "swimlanes",
        "structure",
        holds="a `d:lane` for each owner, lines of arrows, and optional `d:node`",
        notes="In swimlanes, every step is named in one lane. `->` is an arrow, `..>` is dashed, and a label "
        "follows `: `. A question with labelled answers is a decision.",
        example="""<d:swimlanes>
<d:lane title="Customer">Order, Receive</d:lane>
<d:lane title="Sales">In stock?, Reorder</d:lane>
<d:lane title="Depot">Ship</d:lane>
<d:node id="Ship" fill="primary"/>
Order -> In stock?
In stock? -> Ship: yes
In stock? -> Reorder: no
Reorder -> Ship -> Receive
</d:swimlanes>""",
        layouts=[
            PageLayout(
                "swimlanes",
                "泳道图",
                "`d:swimlanes` with short names, the key step filled",
                suits="a process that passes between teams",
                holds="2-5 owners, each with its steps; then up to 10 steps as lines of `A -> B: label`",
            )
        ],
        children=(Lane, DiagramNode),
    )
    is_laned = True

    def fault(self) -> Finding | None:
        if fault := super().fault():
            return fault
        if len(self.bands) > _MOST_LANES:
            return Finding.of("component.invalid/many-lanes", most=_MOST_LANES)
        placed = {name for lane in self.bands for name in lane.members}
        loose = [name for name in self.boxes if name not in placed]
        return Finding.of("component.invalid/no-lane", box=excerpt(loose[0])) if loose else None

    def places(self, graph: Graph) -> Places:
        return in_swimlanes(graph, [lane.members for lane in self.bands])

    def grounds(self, pen: Pen, plan: Plan, sketch: Sketch) -> tuple[list[Node], list[Node]]:
        header, lanes = header_depth(pen, self.bands, plan.down), zip(self.bands, sketch.frames, strict=True)
        return [node for lane, frame in lanes for node in drawn_lane(pen, lane, frame, header, plan.down)], []
