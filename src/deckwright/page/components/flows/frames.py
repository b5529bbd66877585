"""The grounds of groups and of swimlanes."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.page.components.block import grouped
from deckwright.page.components.declaration import CheckedElement
from deckwright.page.components.flows.labels import SLACK, Label, label_size, snug_width
from deckwright.page.components.panels import wash
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import height_of, paragraph, unwrapped_width
from deckwright.scene.geometry import Box, union
from deckwright.scene.nodes import Node
from deckwright.scene.text import Paragraph


class Band(NamedTuple):
    """A group or a swimlane."""

    source: CheckedElement
    title: str
    members: list[str]
    color: str = ""

    def heading(self, pen: Pen, ink: str, align: str = "center") -> list[Paragraph]:
        return [paragraph(pen, self.title, pen.run(label_size(pen), ink, bold=True), align)]


def frame_padding(pen: Pen) -> tuple[float, float]:
    """At a group's sides and foot, and at its top, where its title is."""
    return pen.space(16), label_size(pen) * 1.25 + pen.space(20)


def frames_around(pen: Pen, groups: Sequence[Band], boxes: Mapping[str, Box]) -> list[Box]:
    """Groups that stand side by side are equally tall, where that takes in nothing else."""
    side, top = frame_padding(pen)
    held = [union(boxes[name] for name in group.members) for group in groups]
    whole, frames = union(held), []
    for group, box in zip(groups, held, strict=True):
        tall = box._replace(y=whole.y, height=whole.height)
        strangers = [
            *(boxes[name] for name in boxes.keys() - group.members),
            *(it for it in held if it != box),
        ]
        x, y, width, height = box if any(map(tall.inset(-side, -top).overlap, strangers)) else tall
        is_long = unwrapped_width(heading := group.heading(pen, "text")) * SLACK > width
        above = top + (height_of(heading, width / SLACK) - label_size(pen) * 1.2 if is_long else 0.0)
        frames.append(Box(x - side, y - above, width + 2 * side, height + above + side))
    return frames


def drawn_group(pen: Pen, group: Band, frame: Box, wires: Sequence[Box]) -> tuple[list[Node], list[Node]]:
    """What lies under the boxes and wires, and what lies over them: a title that no corner has room for."""
    fill = wash(pen, 0.08, pen.tint_color(group.color)) if group.color else wash(pen, 0.045)
    ground = pen.rect(frame, fill, pen.px(pen.styling.radius), pen.hairline())
    ground.name, pen, inner = group.title, pen.on(fill), frame.inset(frame_padding(pen)[0], pen.space(10))
    for align in ("start", "end"):
        text = group.heading(pen, group.color or "muted", align)
        width = min(unwrapped_width(text) * SLACK, inner.width)
        box = Box(
            inner.x if align == "start" else inner.right - width, inner.y, width, height_of(text, width)
        )
        if not any(box.overlap(wire.inset(-4, -4)) for wire in wires):
            ground.text = pen.text(text, inner)
            return group.source.claim([ground]), []
    return group.source.claim([ground]), group.source.claim([Label(text, box, True).drawn(pen)])


def header_depth(pen: Pen, lanes: Sequence[Band], down: bool) -> float:
    """The width of the lanes' titles at their start, or their height where the lanes run down."""
    if down:
        return max(height_of(lane.heading(pen, "text"), pen.px(130)) for lane in lanes) + pen.space(22)
    return max(snug_width(lane.heading(pen, "text"), pen.px(110)) for lane in lanes) + pen.space(28)


def swimlanes(
    pen: Pen,
    lanes: Sequence[Band],
    boxes: Mapping[str, Box],
    down: bool,
    gap: float,
    width: float,
    content: Box,
) -> list[Box]:
    """They meet half way between their boxes, and reach across the width."""
    held = [union(boxes[name] for name in lane.members) for lane in lanes]
    header, margin, seam = header_depth(pen, lanes, down), pen.space(16), pen.px(2)
    if down:
        left = min(content.x, content.center[0] - width / 2)
        cuts = [left, *((a.right + b.x) / 2 for a, b in pairwise(held)), left + max(width, content.width)]
        top, height = content.y - margin - header, content.height + 2 * margin + header
        return [Box(x, top, right - x, height).inset(seam, 0) for x, right in pairwise(cuts)]
    first = min(held[0].y - gap / 2, content.y - 3 * seam)
    last = max(held[-1].bottom + gap / 2, content.bottom + 3 * seam)
    cuts = [first, *((a.bottom + b.y) / 2 for a, b in pairwise(held)), last]
    length = max(width - header, content.width + 2 * margin)
    left = content.center[0] - length / 2 - header
    return [Box(left, y, length + header, bottom - y).inset(0, seam) for y, bottom in pairwise(cuts)]


def drawn_lane(pen: Pen, lane: Band, frame: Box, header: float, down: bool) -> list[Node]:
    color = pen.tint_color(lane.color) if lane.color else None
    head = frame._replace(height=header) if down else frame._replace(width=header)
    ground, fill = wash(pen, 0.08 if color else 0.04, color), wash(pen, 0.14 if color else 0.07, color)
    title = pen.rect(head, fill)
    title.text = pen.text(
        lane.heading(pen.on(ground).on(fill), "text"), head.inset(pen.space(10), 0), "middle"
    )
    return lane.source.claim(grouped(lane.title, [pen.rect(frame, ground), title]))
