"""Tiers that rest on one another, each with its words beside it."""

import functools
from dataclasses import dataclass

from deckwright.page.components import concept
from deckwright.page.components.block import Extent, grouped
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.items import SeriesItem
from deckwright.page.components.node_looks import NodeLook
from deckwright.page.components.panels import wash
from deckwright.page.components.pen import Pen, square_around
from deckwright.page.components.prose import height_of, word_excess
from deckwright.page.components.track import stresses
from deckwright.scene.geometry import Box, Preset, polyline
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.text import Paragraph

#: The top tier's height, in those of the others. Its point holds nothing.
_APEX = 1.45


class Pyramid(concept.Concept):
    declaration = Declaration(
        "pyramid",
        "structure",
        holds="3-6 `d:item`, the top tier first",
        notes="Titles of a word or two lie in the tiers. Give one item a colour of its own to stress it.",
        example="""<d:pyramid>
<d:item title="Trust" color="accent">They recommend us</d:item>
<d:item title="Service">Faults are put right at once</d:item>
<d:item title="Product">It does what it promises</d:item>
</d:pyramid>""",
        layouts=[
            PageLayout(
                "pyramid",
                "金字塔",
                "`d:pyramid`",
                suits="levels that rest on one another; not options to compare",
                holds="3-5 tiers from the top down, each a short name and a line",
            )
        ],
        children=(SeriesItem,),
    )
    counts = range(3, 7)

    def form(self, pen: Pen, width: float) -> concept.Form:
        named = _Tiers(pen, self, width, holds_titles=True)
        return named if named.titles_fit() else _Tiers(pen, self, width, holds_titles=False)


@dataclass
class _Tiers:
    pen: Pen
    pyramid: Pyramid
    width: float
    #: Otherwise the tiers are numbered, and the titles head the notes.
    holds_titles: bool

    @functools.cached_property
    def _notes(self) -> list[list[Paragraph]]:
        return [
            concept.note_of(self.pen, item, title="" if self.holds_titles else None)
            for item in self.pyramid.items
        ]

    @functools.cached_property
    def _looks(self) -> list[NodeLook]:
        """With no tier stressed, a tint deepens towards the top."""
        pen, items = self.pen, self.pyramid.items
        looks = [concept.filled_look(pen, self.pyramid, item) for item in items]
        if stresses(self.pyramid) or pen.styling.nodes == "solid":
            return looks
        tint, step = pen.tint_color(self.pyramid.color), 0.24 / (len(items) - 1)
        return [look._replace(fill=wash(pen, 0.36 - at * step, tint)) for at, look in enumerate(looks)]

    @functools.cached_property
    def _titles(self) -> list[list[Paragraph]]:
        looks = zip(self.pyramid.items, self._looks, strict=True)
        return [
            concept.title_of(self.pen.on(look.fill), item.title, look.ink, "center") for item, look in looks
        ]

    @property
    def _base(self) -> float:
        share = 0.9 if not any(self._notes) else 0.52 if self.holds_titles else 0.44
        return min(self.width * share, self.pen.px(720))

    @property
    def _text_width(self) -> float:
        return self.width - self._base - self.pen.space(24)

    @property
    def _units(self) -> float:
        """The whole height, in tiers."""
        return len(self.pyramid.items) - 1 + _APEX

    def _room(self, index: int) -> float:
        """The width for a title: the tier's, where the title's top may lie."""
        return self._base * (_APEX + index - (0.8 if index else 0.55)) / self._units - self.pen.px(10)

    def titles_fit(self) -> bool:
        line = self.pen.size("heading") * 1.4
        return all(
            title
            and not word_excess(title, self._room(index))
            and height_of(title, self._room(index)) <= line * (2 if index else 1)
            for index, title in enumerate(self._titles)
        ) and not any(item.icon for item in self.pyramid.items)

    def extent(self) -> Extent:
        pen = self.pen
        titles = [
            height_of(title, self._room(at)) for at, title in enumerate(self._titles) if self.holds_titles
        ]
        tier = max(concept.tallest(self._notes, self._text_width), *titles, pen.space(36)) + pen.space(16)
        least = max(tier * self._units, self._base * 0.5)
        return Extent(
            least,
            max(least, self._base * (1.7 if pen.style.portrait else 1.2)),
            concept.excess_of(self._notes, self._text_width),
        )

    def draw(self, box: Box) -> list[Node]:
        pen, unit, gap = self.pen, box.height / self._units, self.pen.px(6)
        middle = box.x + self._base / 2 if any(self._notes) else box.center[0]
        nodes: list[Node] = []
        for index, (item, note) in enumerate(zip(self.pyramid.items, self._notes, strict=True)):
            bottom = (_APEX + index) * unit
            top = bottom - unit + gap if index else 0.0
            upper, lower = (self._base * depth / box.height for depth in (top, bottom))
            area = Box(middle - lower / 2, box.y + top, lower, bottom - top)
            row = Box(box.right - self._text_width, area.bottom - unit + gap, self._text_width, unit - gap)
            own = self._tier(index, area, upper, unit) + concept.written(pen, note, row)
            if any(self._notes):
                y = area.bottom + (gap / 2 if index < len(self._notes) - 1 else 0.0)
                own.append(pen.line([(area.right + pen.px(14), y), (box.right, y)], pen.hairline()))
            nodes += item.source.claim(grouped(f"Tier {index + 1}", own))
        return nodes

    def _tier(self, index: int, area: Box, upper: float, unit: float) -> list[Node]:
        pen, item, slant = self.pen, self.pyramid.items[index], (area.width - upper) / 2
        box, look = pen.mirrored(area), self._looks[index]
        corners = [(box.x + slant, box.y), (box.right - slant, box.y), *box.corners[2:]]
        # A trapezoid's adjustment is a share of its shorter side.
        share = round(100_000 * slant / min(box.width, box.height)) if index else 50_000
        outline = polyline(corners[0 if index else 1 :], closed=True)
        shape = look.painted(
            Shape(geometry=Preset("trapezoid" if index else "triangle", box, outline, (("adj", share),)))
        )
        height = area.height if index else unit * 0.7
        frame = Box(area.center[0] - self._room(index) / 2, area.bottom - height, self._room(index), height)
        if self.holds_titles:
            shape.text = pen.text(self._titles[index], frame, "middle")
            return [shape]
        sign = item.icon if all(each.icon for each in self.pyramid.items) else index + 1
        place = square_around(frame.center, min(unit * 0.45, self._room(0) * 0.8, pen.px(44)))
        return concept.signed(pen, shape, look, item, sign, place)
