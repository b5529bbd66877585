"""A stack of layers, each with its name and the parts that it holds."""

import functools
import math
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.page.components import attributes, concept
from deckwright.page.components.block import Extent, grouped
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.items import SeriesItem
from deckwright.page.components.node_looks import NodeLook, outlined, solid
from deckwright.page.components.panels import wash
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import height_of, joined, lines_of, paragraph, prose, word_excess
from deckwright.page.components.track import stresses
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Paragraph


class Layers(concept.Concept):
    declaration = Declaration(
        "layers",
        "structure",
        holds="2-6 `d:item`, the top layer first",
        notes="An item's bullets become boxes in its layer, and its other lines describe it. `side` names what "
        "runs through all the layers.",
        example="""<d:layers side="Security">
<d:item title="Channels">
- Web
- Shops
</d:item>
<d:item title="Data" color="accent">One record of each customer</d:item>
</d:layers>""",
        layouts=[
            PageLayout(
                "layers",
                "分层图",
                "`d:layers`",
                suits="a stack or an architecture",
                holds="3-5 layers from the top down, each a name with a line or 2-5 parts",
            )
        ],
        children=(SeriesItem,),
    )
    side = attributes.words()
    counts = range(2, 7)

    def form(self, pen: Pen, width: float) -> concept.Form:
        return _Stack(pen, self, width)


class _Layer(NamedTuple):
    item: SeriesItem
    look: NodeLook
    name: list[Paragraph]
    detail: list[Paragraph]
    parts: list[list[Paragraph]]


@dataclass
class _Stack:
    pen: Pen
    layers: Layers
    width: float

    @property
    def _pad(self) -> float:
        return self.pen.space(10)

    def _ground(self, item: SeriesItem) -> Color:
        return wash(self.pen, 0.12, self.pen.tint_color(item.accent))

    def _part_look(self, item: SeriesItem) -> NodeLook:
        edge = Stroke(self.pen.tint_color(item.accent).faded(0.4), self.pen.px(1))
        return NodeLook(self.pen.color("background"), edge, "text", "text")

    @functools.cached_property
    def _layers(self) -> list[_Layer]:
        pen, made = self.pen, []
        for item in self.layers.items:
            ground = pen.on(self._ground(item))
            is_quiet = stresses(self.layers) and not item.color and pen.styling.nodes == "outlined"
            look = outlined(pen, item.accent) if is_quiet else solid(pen.mark_color(item.accent))
            inside, lines, on_part = (
                pen.on(look.fill),
                lines_of(item.body),
                ground.on(self._part_look(item).fill),
            )
            name = joined(
                (0, concept.label_of(inside, item, look.ink)),
                (0, concept.title_of(inside, item.title, look.ink)),
            )
            size = concept.detail_size(pen)
            detail = "\n".join(line.text for line in lines if line.level is None)
            parts = [
                [paragraph(on_part, line.text, on_part.run(size), "center")]
                for line in lines
                if line.level is not None
            ]
            made.append(_Layer(item, look, name, prose(ground, detail, ground.run(size)), parts))
        return made

    @functools.cached_property
    def _side(self) -> list[Paragraph]:
        pen = self.pen.on(wash(self.pen, 0.07))
        return concept.title_of(pen, self.layers.side, align="center")

    @functools.cached_property
    def _side_width(self) -> float:
        usual = self.width * 0.1
        return (usual + word_excess(self._side, usual)) * 1.08 + 2 * self._pad if self._side else 0.0

    @property
    def _band_width(self) -> float:
        return self.width - (self._side_width + self._pad if self._side else 0.0)

    @property
    def _indent(self) -> float:
        return self.pen.space(18) + (
            self.pen.space(44) if any(item.icon for item in self.layers.items) else 0.0
        )

    @functools.cached_property
    def _name_width(self) -> float:
        if not any(layer.detail or layer.parts for layer in self._layers):
            return self._band_width
        usual = self.width * 0.14
        return (
            (usual + concept.excess_of([each.name for each in self._layers], usual)) * 1.08
            + self._indent
            + self._pad
        )

    @property
    def _inner_width(self) -> float:
        return self._band_width - self._name_width - 2 * self._pad

    def _grid(self, layer: _Layer) -> tuple[int, float, float]:
        """How many parts lie side by side, and the least size of one. They fold into rows to keep words whole."""
        for rows in range(1, len(layer.parts) + 1):
            across = math.ceil(len(layer.parts) / rows)
            width = (self._inner_width + self._pad) / across - self._pad
            if width > self.pen.px(100) and not concept.excess_of(layer.parts, width - 2 * self._pad):
                break
        return across, width, concept.tallest(layer.parts, width - 2 * self._pad) + self._pad

    def _detail_height(self, layer: _Layer) -> float:
        return height_of(layer.detail, self._inner_width - 2 * self._pad)

    def _height(self, layer: _Layer) -> float:
        inner = self._detail_height(layer)
        if layer.parts:
            across, _, height = self._grid(layer)
            inner += math.ceil(len(layer.parts) / across) * (height + self._pad) - (0 if inner else self._pad)
        name = height_of(layer.name, self._name_width - self._indent - self._pad)
        return max(inner, name, self.pen.space(32)) + 2 * self._pad

    def extent(self) -> Extent:
        least = sum(self._height(layer) + self._pad for layer in self._layers) - self._pad
        texts = [text for layer in self._layers for text in (layer.detail, *layer.parts) if text]
        excess = concept.excess_of(texts, self._inner_width - 2 * self._pad)
        names = [layer.name for layer in self._layers]
        excess = max(excess, concept.excess_of(names, self._name_width - self._indent - self._pad))
        return Extent(least, least + len(self._layers) * self.pen.stretch(70), excess)

    def draw(self, box: Box) -> list[Node]:
        pen, y = self.pen, box.y
        spare = max(box.height - self.extent().least, 0.0)
        heights = [self._height(layer) for layer in self._layers]
        even = (sum(heights) + spare) / len(heights)
        nodes: list[Node] = []
        for layer, least in zip(self._layers, heights, strict=True):
            height = even if even >= max(heights) else least + spare / len(heights)
            own = self._band(layer, Box(box.x, y, self._band_width, height), height - least)
            nodes += layer.item.source.claim(grouped(layer.item.title or "Layer", own))
            y += height + self._pad
        if self._side:
            area = box._replace(x=box.right - self._side_width, width=self._side_width)
            side = self._box(area, NodeLook(wash(pen, 0.07), None, "text", "text"))
            side.text = pen.text(self._side, area.inset(self._pad, self._pad), "middle")
            nodes += grouped("Side", [side])
        return nodes

    def _box(self, area: Box, look: NodeLook) -> Shape:
        return look.painted(self.pen.rect(area, None, self.pen.px(min(self.pen.styling.radius, 4))))

    def _band(self, layer: _Layer, area: Box, spare: float) -> list[Node]:
        pen, pad, side = self.pen, self._pad, self.pen.space(30)
        name = self._box(area._replace(width=self._name_width), layer.look)
        frame = area._replace(x=area.x + self._indent, width=self._name_width - self._indent - pad)
        name.text = pen.text(layer.name, frame, "middle") if layer.name else None
        place = Box(area.x + pen.space(18), area.center[1] - side / 2, side, side)
        icon = pen.icon(
            layer.item.icon, place, pen.on(layer.look.fill).ink(layer.look.mark_ink), layer.item.source
        )
        if self._inner_width <= 0:
            return [name, *icon]
        rest = area._replace(x=area.x + self._name_width, width=area.width - self._name_width)
        ground, inner = pen.rect(rest, self._ground(layer.item)), rest.inset(pad, pad + min(spare / 4, pad))
        if layer.detail:
            ground.text = pen.text(layer.detail, inner.inset(pad, 0), "top" if layer.parts else "middle")
        return [ground, name, *icon, *self._parts(layer, inner)]

    def _parts(self, layer: _Layer, inner: Box) -> list[Node]:
        if not layer.parts:
            return []
        pad, (across, width, _) = self._pad, self._grid(layer)
        top = inner.y + (self._detail_height(layer) + pad if layer.detail else 0.0)
        pitch = (inner.bottom + pad - top) / math.ceil(len(layer.parts) / across)
        nodes: list[Node] = []
        for index, words in enumerate(layer.parts):
            area = Box(
                inner.x + index % across * (width + pad), top + index // across * pitch, width, pitch - pad
            )
            part = self._box(area, self._part_look(layer.item))
            part.text = self.pen.text(words, area.inset(pad, 0), "middle")
            nodes.append(part)
        return nodes
