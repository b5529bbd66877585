"""Two or three sets that overlap, and what they have in common."""

import functools
import math
import re
from dataclasses import dataclass

from deckwright.findings import Finding, excerpt
from deckwright.page.components import attributes, concept
from deckwright.page.components.block import Extent, least_visual_height
from deckwright.page.components.declaration import CheckedElement, Declaration, PageLayout
from deckwright.page.components.items import SeriesItem
from deckwright.page.components.node_looks import NodeLook, solid
from deckwright.page.components.pen import PageStyle, Pen, square_around
from deckwright.page.components.prose import height_of, paragraph, word_excess
from deckwright.scene.geometry import Box, Point, centered, polyline
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Stroke
from deckwright.scene.text import Paragraph

_TINT = 0.13
#: For three circles, in radii: how far each centre lies from the middle, and the figure's width and height.
_OFFSET = 0.6
_ACROSS, _DOWN = 2 + _OFFSET * math.sqrt(3), 2 + _OFFSET * 1.5
_DIRECTIONS = ((-math.sqrt(0.75), -0.5), (math.sqrt(0.75), -0.5), (0.0, 1.0))


class Overlap(SeriesItem):
    declaration = Declaration(
        "overlap", "structure", holds="what the sets of a `d:venn` share", without=("icon", "label")
    )
    of = attributes.words()


class Venn(concept.Concept):
    declaration = Declaration(
        "venn",
        "structure",
        holds="2-3 `d:item`, and `d:overlap`",
        notes='`d:overlap` is what all the sets share. Of three sets, `<d:overlap of="A, B" title="…"/>` names '
        "what two share, in a word or two.",
        example="""<d:venn>
<d:item title="Wanted">Customers ask for it</d:item>
<d:item title="Feasible">We can build it this year</d:item>
<d:overlap title="Build first">Saved baskets</d:overlap>
</d:venn>""",
        layouts=[
            PageLayout(
                "venn",
                "维恩图",
                "`d:venn`",
                suits="what two or three things share",
                holds="2-3 sets and their overlap, each a short name and a line",
            )
        ],
        children=(SeriesItem, Overlap),
    )
    counts = range(2, 4)

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self.overlaps = [
            Overlap(item.source, self.color) for item in self.items if item.source.kind is Overlap
        ]
        self.items = [item for item in self.items if item.source.kind is not Overlap]
        if not (self.states("color") or any(item.color for item in self.items)):
            for item, role in zip(self.items, ("primary", "accent", "secondary"), strict=False):
                item.accent = role
        self.regions = {self._sets_of(overlap): overlap for overlap in self.overlaps}
        self.core = self.regions.get(tuple(range(len(self.items))))

    def _sets_of(self, overlap: Overlap) -> tuple[int, ...]:
        """Empty where `of` lists anything but the sets' titles."""
        rest, sets = overlap.of, []
        for index, item in sorted(enumerate(self.items), key=lambda pair: -len(pair[1].title)):
            if not overlap.of or (item.title and item.title in rest):
                rest = rest.replace(item.title, "", 1)
                sets.append(index)
        return () if re.sub(r"\W|and|[和与]", "", rest) else tuple(sorted(sets))

    def fault(self) -> Finding | None:
        if fault := super().fault():
            return fault
        for overlap in self.overlaps:
            sets = self._sets_of(overlap)
            if len(sets) < 2 or self.regions[sets] is not overlap:
                key = "component.invalid/overlap" if self.items[2:] else "component.invalid/only-overlap"
                pair = tuple(item.title for item in self.items[:2])
                return Finding.of(key, title=excerpt(overlap.title), pair=pair)
            if len(sets) < len(self.items) and overlap.body.strip():
                return Finding.of("component.invalid/overlap-detail", title=excerpt(overlap.title))
        return None

    def form(self, pen: Pen, width: float) -> concept.Form:
        return (_Pair if len(self.items) == 2 else _Trio)(pen, self, width)

    def ring(self, pen: Pen, item: SeriesItem, box: Box) -> Shape:
        color = pen.tint_color(item.accent)
        shape = pen.disc(box, color.faded(_TINT), Stroke(color, pen.px(1.25)))
        shape.name = item.title
        item.source.claim([shape])
        return shape

    def core_look(self, pen: Pen) -> NodeLook:
        return solid(pen.mark_color(self.core.accent if self.core else self.color))

    def common_part(self, pen: Pen, rings: list[Box], words: list[Paragraph], frame: Box) -> list[Node]:
        """The part that all the rings share, filled, where the page names it."""
        if not self.core:
            return []
        corners = pen.mirrored_points(_shared_edge(rings, frame.center))
        shape = self.core_look(pen).painted(Shape(geometry=polyline(corners, closed=True), name="Overlap"))
        shape.text = pen.text(words, frame, "middle") if words else None
        return self.core.source.claim([shape])


@dataclass
class _Pair:
    """The words lie in the two crescents and in the lens between them."""

    pen: Pen
    venn: Venn
    width: float

    @property
    def _ring_width(self) -> float:
        return min(self.width / 1.58, self.pen.px(640))

    @functools.cached_property
    def _texts(self) -> list[tuple[list[Paragraph], float]]:
        """Each with its width: the sets', then the overlap's."""
        pen, venn, texts = self.pen, self.venn, []
        for item in venn.items:
            look = NodeLook(pen.tint_color(item.accent).faded(_TINT), None, "text", item.accent)
            texts.append((self._words(item, look), self._ring_width * 0.42))
        return [
            *texts,
            (self._words(venn.core, venn.core_look(pen)) if venn.core else [], self._ring_width * 0.32),
        ]

    def _words(self, item: SeriesItem, look: NodeLook) -> list[Paragraph]:
        """A list is centred without its bullets, which would hang in the curve."""
        words = concept.words_on(self.pen, item, look, "center")
        return [made._replace(bullet=None, indent=0.0, align="center") for made in words]

    def extent(self) -> Extent:
        shares = zip(self._texts, (0.56, 0.56, 0.42), strict=True)
        least = max(self._ring_width * 0.55, *(height_of(*text) / share for text, share in shares))
        return Extent(least, max(least, self._ring_width), max(word_excess(*text) for text in self._texts))

    def draw(self, box: Box) -> list[Node]:
        (x, y), width = box.center, self._ring_width
        rings = [centered((x + side * 0.29 * width, y), width, box.height) for side in (-1, 1)]
        nodes: list[Node] = []
        for item, ring, (words, room), side in zip(
            self.venn.items, rings, self._texts, (-1, 1), strict=False
        ):
            shape = self.venn.ring(self.pen, item, ring)
            frame = centered((x + side * 0.46 * width, y), room, box.height * 0.6)
            shape.text = self.pen.text(words, frame, "middle") if words else None
            nodes.append(shape)
        words, room = self._texts[2]
        return nodes + self.venn.common_part(self.pen, rings, words, centered((x, y), room, box.height * 0.5))


@dataclass
class _Trio:
    """Two circles over a third. Their names lie in them, and their details beside them or, if need be, below."""

    pen: Pen
    venn: Venn
    width: float

    @functools.cached_property
    def _is_keyed(self) -> bool:
        return concept.is_narrow(self.pen, self.width)

    @functools.cached_property
    def _noted(self) -> list[tuple[int, SeriesItem]]:
        """Those with a note, each with the corner that it takes."""
        items = [*self.venn.items, self.venn.core]
        return [
            (at, item)
            for at, item in enumerate(items)
            if item and (at == 3 or item.body.strip() or item.label)
        ]

    @functools.cached_property
    def _notes(self) -> list[list[Paragraph]]:
        notes = []
        for corner, item in self._noted:
            stressed = SeriesItem(
                item.source._replace(values={**item.source.values, "color": item.accent}), ""
            )
            align = "start" if corner % 2 or self._is_keyed else "end"
            # Beside its circle, a note need not repeat the name in it.
            title = None if corner == 3 or self._is_keyed else ""
            notes.append(concept.note_of(self.pen, stressed if corner == 3 else item, align, title))
        return notes

    @property
    def _largest(self) -> float:
        """Radius."""
        share = 0.95 if self._is_keyed else 0.5 if self._notes else 0.9
        return min(self.width * share / _ACROSS, self.pen.stretch(190))

    @property
    def _text_width(self) -> float:
        return min((self.width - self._largest * _ACROSS) / 2 - self.pen.space(22), self.pen.px(330))

    @functools.cached_property
    def _names(self) -> list[tuple[SeriesItem, list[Paragraph], Box]]:
        """The names of the sets and of pairs of them, each with its place in radii from the middle."""
        pen, names = self.pen, []
        once = pen.on(pen.tint_color(self.venn.color).faded(_TINT))
        twice = once.on(pen.tint_color(self.venn.color).faded(_TINT))
        places = (
            centered((-0.94, -0.62), 0.86, 0.5),
            centered((0.94, -0.62), 0.86, 0.5),
            centered((0, 1.08), 1.2, 0.5),
        )
        for item, place in zip(self.venn.items, places, strict=True):
            run = once.heading_run(pen.size("body"), "text")
            names.append((item, [paragraph(once, item.title, run, "center")], place))
        pairs = {(0, 1): (0, -0.66), (0, 2): (-0.62, 0.4), (1, 2): (0.62, 0.4)}
        for sets, middle in pairs.items():
            if pair := self.venn.regions.get(sets):
                words = [paragraph(twice, pair.title, twice.run(pen.size("caption", 0.9)), "center")]
                names.append((pair, words, centered(middle, 0.58, 0.34)))
        return names

    def _cramped(self, radius: float) -> float:
        return max(
            max(
                word_excess(words, at.width * radius),
                height_of(words, at.width * radius) - at.height * radius,
            )
            for _, words, at in self._names
        )

    def extent(self) -> Extent:
        pen = self.pen
        radius = min(least_visual_height(pen, 320) / _DOWN, self._largest)
        while self._cramped(radius) and radius < self._largest:
            radius = min(radius + pen.px(4), self._largest)
        least, most = radius * _DOWN, self._largest * _DOWN
        if self._is_keyed:
            key = concept.key_extent(pen, self._notes, self.width)
            return Extent(least + key.least, most + key.least, max(key.excess, self._cramped(radius)))
        least = max(least, 2 * concept.tallest(self._notes, self._text_width) + pen.space(20))
        excess = max(concept.excess_of(self._notes, self._text_width), self._cramped(radius))
        # Given this height, the overlap's note need not be lifted from its line.
        level = 2 * (concept.tallest(self._notes[-1:], self._text_width) + 0.63 * self._largest)
        return Extent(least, max(least, most, level), excess)

    def draw(self, box: Box) -> list[Node]:
        pen, venn = self.pen, self.venn
        below = concept.key_extent(pen, self._notes, box.width).least if self._is_keyed else 0.0
        radius = min((box.height - below) / _DOWN, self._largest)
        x, y = box.center[0], box.y + (box.height - below) / 2 - radius * _OFFSET / 4
        centers = [(x + dx * radius * _OFFSET, y + dy * radius * _OFFSET) for dx, dy in _DIRECTIONS]
        rings = [square_around(center, 2 * radius) for center in centers]
        shapes = [venn.ring(pen, item, ring) for item, ring in zip(venn.items, rings, strict=True)]
        nodes: list[Node] = [*shapes, *venn.common_part(pen, rings, [], Box(x, y, 0, 0))]
        for index, (item, words, at) in enumerate(self._names):
            text = pen.text(
                words,
                Box(x + at.x * radius, y + at.y * radius, at.width * radius, at.height * radius),
                "middle",
            )
            item.source.claim([text])
            if index < len(shapes):
                shapes[index].text = text
            else:
                nodes.append(text)
        frames = (
            concept.key_frames(pen, self._notes, box) if self._is_keyed else self._beside((x, y), radius, box)
        )
        for (corner, item), note, frame in zip(self._noted, self._notes, frames, strict=True):
            leader = self._leader((x, y), radius, frame) if corner == 3 and not self._is_keyed else []
            nodes += item.source.claim([*leader, *concept.written(pen, note, frame, "top")])
        return nodes

    def _beside(self, middle: Point, radius: float, box: Box) -> list[Box]:
        (x, y), width, frames = middle, self._text_width, []
        out = radius * _ACROSS / 2 + self.pen.space(22)
        for (corner, _), note in zip(self._noted, self._notes, strict=True):
            height, half = height_of(note, width), box.height / 2
            low, level = (
                (box.y, y - 0.62 * radius)
                if corner < 2
                else (
                    box.y + half,
                    y + 1.08 * radius if corner == 2 else self._leader_level(y, radius) + height / 2,
                )
            )
            (top,) = concept.spread([level - height / 2], [height], low, low + half, 0)
            reach = out - (0.42 * radius if corner > 1 and top > y + 0.55 * radius else 0.0)
            frames.append(Box(x + reach if corner % 2 else x - reach - width, top, width, height))
        return frames

    def _leader_level(self, y: float, radius: float) -> float:
        """The top of the overlap's note, if its title is to be level with the line."""
        return y + 0.78 * radius - self.pen.size("heading", 0.9) * 0.6

    def _leader(self, middle: Point, radius: float, note: Box) -> list[Node]:
        """It leaves by the middle's lower corner, and so passes under the name of any pair."""
        pen, (x, y) = self.pen, middle
        stroke = Stroke(self.venn.core_look(pen).fill or pen.ink("text"), pen.px(1.25))
        turn = x + 0.3 * radius, y + 0.78 * radius
        end = note.x - pen.px(10), turn[1] + note.y - self._leader_level(y, radius)
        return [pen.line([(x, y + 0.5 * radius), turn, end], stroke)]


def _shared_edge(rings: list[Box], inside: Point) -> list[Point]:
    """The corners of a polygon that follows the edge of what all the ellipses cover."""
    edge = []
    for ring in rings:
        (x, y), others = ring.center, [other for other in rings if other is not ring]
        for step in range(360):
            angle = math.radians(step)
            point = x + ring.width / 2 * math.cos(angle), y + ring.height / 2 * math.sin(angle)
            if all(_covers(other, point) for other in others):
                edge.append(point)
    return sorted(edge, key=lambda point: math.atan2(point[1] - inside[1], point[0] - inside[0]))


def _covers(ring: Box, point: Point) -> bool:
    return (
        math.hypot((point[0] - ring.center[0]) / ring.width, (point[1] - ring.center[1]) / ring.height) <= 0.5
    )
