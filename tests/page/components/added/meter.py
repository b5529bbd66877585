"""How far along something is, as a bar under its title."""

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent, grouped
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import height_of, prose
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node
from deckwright.scene.text import Paragraph


class Meter(Component):
    declaration = Declaration(
        "meter",
        "data",
        holds="a line that says what is `percent` done",
        example='<d:meter percent="60">Depots moved</d:meter>',
        layouts=[
            PageLayout("progress", "进度", "a column of `d:meter`", suits="work under way", holds="2-5")
        ],
    )
    percent = attributes.number(0, 100, default=0.0)
    color = attributes.color("primary")

    def _label(self, pen: Pen) -> list[Paragraph]:
        return prose(pen, self.body, pen.run(pen.size("body")))

    def measure(self, pen: Pen, width: float) -> Extent:
        height = height_of(self._label(pen), width) + pen.px(24)
        return Extent(least=height, most=height)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        track = Box(box.x, box.bottom - pen.px(16), box.width, pen.px(16))
        done = track._replace(width=track.width * self.percent / 100)
        color = pen.mark_color(self.color)
        nodes: list[Node] = [pen.rect(track, color.faded(0.15)), pen.rect(done, color)]
        if label := self._label(pen):
            nodes.append(pen.text(label, box._replace(height=box.height - pen.px(24))))
        return grouped("Meter", nodes)
