"""Steps joined by arrows: a solid head for each, with its detail in a panel."""

import functools
from dataclasses import dataclass
from itertools import pairwise

from deckwright.page.components.block import Extent, grouped
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.items import ItemSeries, SeriesItem
from deckwright.page.components.panels import PANEL_TEXT, panel, panel_fill
from deckwright.page.components.pen import Pen, square
from deckwright.page.components.prose import eyebrow, height_of, joined, numeral, settled, word_excess
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.text import Paragraph


@dataclass
class _ProcessLayout:
    down: bool
    gap: float
    padding: float
    #: The side of an icon, or 0.
    icon: float
    heads: list[list[Paragraph]]
    details: list[list[Paragraph]]
    head_width: float
    detail_width: float
    #: What the icon takes from above the head's text. Beside a large number, it takes nothing.
    drop: float

    @functools.cached_property
    def head_text_width(self) -> float:
        return self.head_width - 2 * self.padding - (self.icon * 1.4 if self.down else 0.0)

    @functools.cached_property
    def head_height(self) -> float:
        text = max(height_of(head, self.head_text_width) for head in self.heads)
        return 2 * self.padding + (max(text, self.icon) if self.down else text + self.drop)

    @functools.cached_property
    def detail_height(self) -> float:
        text = max(height_of(detail, self.detail_width - 2 * self.padding) for detail in self.details)
        return text + 2 * self.padding if text else 0.0


class Process(ItemSeries):
    declaration = Declaration(
        "process",
        "structure",
        holds="2-6 `d:item`: steps joined by arrows",
        notes="An item may have a colour of its own.",
        example="""<d:process>
<d:item icon="search" title="Find">Reproduce the fault</d:item>
<d:item icon="tool" title="Fix">Change one thing</d:item>
<d:item icon="check" title="Prove" color="positive">Add a test</d:item>
</d:process>""",
        layouts=[PageLayout("steps", "步骤", "`d:process`", suits="an order of actions", holds="3-5")],
        children=(SeriesItem,),
    )

    fills_height = has_edge = True

    @functools.cached_property
    def _is_bare(self) -> bool:
        """With no label to look at, the steps' numbers are set large where there is room."""
        return not any(item.label for item in self.items)

    def _head(self, pen: Pen, index: int, item: SeriesItem, width: float) -> list[Paragraph]:
        pen = pen.on(pen.mark_color(item.accent))
        label = eyebrow(pen, item.label or f"{index + 1:02}", pen.size("caption", ceiling=1.15), "background")
        if pen.zoom > 1 and self._is_bare:
            label = numeral(pen, label.text, pen.size("heading", 1.1), "background")
        return joined((0, [label]), (pen.space(4), item.heading(pen, width, ink="background")))

    def _plan(self, pen: Pen, width: float) -> _ProcessLayout:
        count, down = len(self.items), self.runs_down(pen, width)
        gap = pen.space(26 if down or count > 5 else 34)
        head_width = detail_width = (width - gap * (count - 1)) / count
        if down:
            head_width = width * 0.42 if any(item.body.strip() for item in self.items) else width
            detail_width = width - head_width - pen.px(6)
        heads = [self._head(pen, index, item, head_width) for index, item in enumerate(self.items)]
        inside, factor = pen.on(panel_fill(pen)), 1.1 if pen.zoom > 1 else PANEL_TEXT
        details = [item.detail(inside, detail_width, ink="text", factor=factor) for item in self.items]
        icon = pen.px(32) * min(pen.zoom, 1.6) if any(item.icon for item in self.items) else 0.0
        padding = pen.space(14 if down or count > 5 else 20)
        drop = 0.0 if pen.zoom > 1 and self._is_bare and head_width > pen.px(190) else icon * 1.35
        return _ProcessLayout(down, gap, padding, icon, heads, details, head_width, detail_width, drop)

    def measure(self, pen: Pen, width: float) -> Extent:
        plan, count = self._plan(pen, width), len(self.items)
        excess = max(
            *(word_excess(head, plan.head_text_width) for head in plan.heads),
            *(word_excess(detail, plan.detail_width - 2 * plan.padding) for detail in plan.details),
        )
        if plan.down:
            least = max(plan.head_height, plan.detail_height) * count + plan.gap * (count - 1)
            return Extent(least, least + count * pen.stretch(40), excess)
        least = plan.head_height + plan.detail_height + pen.px(6)
        return Extent(least, least + pen.stretch(80 if plan.detail_height else 50), excess)

    def _boxes(self, pen: Pen, plan: _ProcessLayout, box: Box, index: int) -> tuple[Box, Box]:
        seam = pen.px(6)
        if plan.down:
            pitch = (box.height + plan.gap) / len(self.items)
            head = Box(box.x, box.y + index * pitch, plan.head_width, pitch - plan.gap)
            return head, head._replace(x=head.right + seam, width=plan.detail_width)
        spare = box.height - plan.head_height - plan.detail_height - seam
        height = plan.head_height + spare * 0.35 if plan.detail_height else box.height
        head = Box(box.x + index * (plan.head_width + plan.gap), box.y, plan.head_width, height)
        return head, head._replace(y=head.bottom + seam, height=box.height - height - seam)

    def _head_nodes(self, pen: Pen, plan: _ProcessLayout, index: int, box: Box) -> tuple[Shape, list[Node]]:
        item = self.items[index]
        fill = pen.mark_color(item.accent)
        shape = pen.rect(box, fill, pen.px(pen.styling.radius))
        area = box.inset(plan.padding, plan.padding + (0 if plan.down else box.height - plan.head_height) / 2)
        if plan.down:
            icon = square(area.x, area.center[1] - plan.icon / 2, plan.icon)
            frame = area._replace(x=area.right - plan.head_text_width, width=plan.head_text_width)
        else:
            icon = square(area.x if plan.drop else area.right - plan.icon, area.y, plan.icon)
            frame = area._replace(y=area.y + plan.drop, height=area.height - plan.drop)
        shape.text = pen.text(plan.heads[index], frame, "middle" if plan.down else "top")
        return shape, pen.icon(item.icon, icon, pen.on(fill).ink("background"), item.source)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        box = box.inset(0, max(box.height - self.extent(pen, box.width).most * 1.25, 0.0) / 2)
        plan = self._plan(pen, box.width)
        nodes: list[Node] = []
        heads: list[tuple[Shape, Box]] = []
        for index, detail in enumerate(plan.details):
            head_box, detail_box = self._boxes(pen, plan, box, index)
            head, icon = self._head_nodes(pen, plan, index, head_box)
            heads.append((head, head_box))
            own: list[Node] = [head, *icon]
            if plan.detail_height:
                shape = panel(pen, detail_box, panel_fill(pen))
                frame = detail_box.inset(plan.padding, plan.padding)
                drop = 0.0 if plan.down else max(detail_box.height - plan.detail_height, 0.0) * 0.45
                frame = frame._replace(y=frame.y + drop, height=frame.height - drop)
                if detail:
                    shape.text = pen.text(detail, settled(detail, frame), "middle" if plan.down else "top")
                own.append(shape)
            nodes += self.items[index].source.claim(grouped(f"Step {index + 1}", own))
        for (start, before), (end, after) in pairwise(heads):
            x, y = before.center
            ends = [(x, before.bottom), (x, after.y)] if plan.down else [(before.right, y), (after.x, y)]
            nodes.append(pen.connector(ends, pen.arrow_stroke(), start, end))
        return nodes
