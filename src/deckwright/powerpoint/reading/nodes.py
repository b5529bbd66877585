"""A slide, layout or master as scene nodes, for previews and gates. A node's `line` is its shape's id."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from deckwright.findings import Failure
from deckwright.page.svg.pictures import bitmap_from
from deckwright.powerpoint.package.building import Part
from deckwright.powerpoint.package.elements import (
    Element,
    attribute,
    find,
    find_all,
    first,
    first_of_kind,
    integer,
    is_on,
    kind_of,
)
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.reading.geometry import box_of, geometry_of, pixels, size_of, turn_of
from deckwright.powerpoint.reading.scheme import Scheme, fill_in
from deckwright.powerpoint.reading.shapes import (
    Members,
    id_of,
    is_furniture,
    is_merged_away,
    members,
    name_of,
    placeholder_of,
    readable_members,
    top_shapes,
    words_in,
)
from deckwright.powerpoint.reading.typesetting import Typesetter
from deckwright.powerpoint.writing.placement import EMU_PER_PIXEL
from deckwright.scene.canvas import Canvas
from deckwright.scene.flow import flowed_height
from deckwright.scene.geometry import IDENTITY, Box, Geometry, Matrix, Rect
from deckwright.scene.nodes import Node, Picture, Shape
from deckwright.scene.page import Page
from deckwright.scene.paint import Paint, Stroke
from deckwright.scene.template import Layout


class PlacedShape(NamedTuple):
    shape: Element
    #: On the canvas, before its turn.
    box: Box
    turn: Matrix


class Reader(Scheme):
    def __init__(self, deck: OpenedDeck, part: Part) -> None:
        super().__init__(deck, part)
        self.canvas = Canvas(*(side / EMU_PER_PIXEL for side in size_of(deck)))

    def page(self) -> Page:
        background, artwork = self.backdrop()
        nodes = list(self._nodes(top_shapes(self.parts[0].tree), self.parts[0]))
        return Page(canvas=self.canvas, nodes=nodes, background=background, layout=Layout("", artwork, []))

    def content(self) -> list[PlacedShape]:
        """In reading order, without the footers and without what is hidden or lies beside the slide."""

        def is_on_slide(box: Box) -> bool:
            return (
                box.right >= 0
                and box.bottom >= 0
                and box.x < self.canvas.width
                and box.y < self.canvas.height
            )

        placed = self._placed(top_shapes(self.parts[0].tree, readable_members), readable_members)
        return [
            each for each in placed if is_on_slide(each.turn.box(each.box)) and not is_furniture(each.shape)
        ]

    def backdrop(self) -> tuple[Paint | None, list[Node]]:
        """The background, and the artwork of the layout and the master."""
        whole, shown = Box(0, 0, *self.canvas), []
        for part in self.parts:
            if kind_of(part.tree) != "sld":
                shown.append(part)
            if not is_on(part.tree.get("showMasterSp", "1")):
                break
        owner = next(
            (part for part in self.parts if find(part.tree, "p:cSld/p:bg") is not None), self.parts[0]
        )
        reference = find(owner.tree, "p:cSld/p:bg/p:bgRef")
        fill = fill_in([find(owner.tree, "p:cSld/p:bg/p:bgPr")])
        if reference is not None:
            fill, owner = self.themed_fill(reference), self.theme_part
        artwork = list(self._picture(owner, fill, Rect(whole)))
        for part in reversed(shown):
            artwork += self._nodes([each for each in top_shapes(part.tree) if not placeholder_of(each)], part)
        return self.paint(fill, whole, self.color(reference)) or self.color(reference), artwork

    def _placement(self, shape: Element) -> Element | None:
        own = find(shape, "p:grpSpPr/a:xfrm" if kind_of(shape) == "grpSp" else "p:xfrm")
        return first(self.lineage(shape), "p:spPr/a:xfrm") if own is None else own

    def box(self, shape: Element) -> Box:
        return box_of(self._placement(shape))

    def share(self, box: Box) -> float:
        """Of the slide's area."""
        return box.area / (self.canvas.width * self.canvas.height)

    def _placed(
        self,
        shapes: Iterable[Element],
        members_of: Members,
        space: Matrix = IDENTITY,
        outer_turn: Matrix = IDENTITY,
    ) -> Iterator[PlacedShape]:
        """A group's `space` moves and stretches its members' boxes, but not their text or their lines."""
        for shape in shapes:
            if is_on(attribute(find(shape, "*/p:cNvPr"), "hidden")):
                continue
            placement = self._placement(shape)
            box = space.box(box_of(placement))
            own_turn = turn_of(placement, box)
            turn = outer_turn if own_turn is IDENTITY else outer_turn @ own_turn
            if kind_of(shape) == "grpSp":
                inner = box_of(placement, "chOff", "chExt")
                across, down = box.width / (inner.width or 1) or 1, box.height / (inner.height or 1) or 1
                inside = Matrix(across, 0, 0, down, box.x - across * inner.x, box.y - down * inner.y)
                yield from self._placed(members_of(shape), members_of, inside, turn)
            else:
                yield PlacedShape(shape, box, turn)

    def _nodes(self, shapes: list[Element], part: Part) -> Iterator[Node]:
        for shape, box, turn in self._placed(shapes, members):
            for node in (*self.ground(shape, box, part), *self._texts(shape, box)):
                is_mirrored_text = not isinstance(node, Shape | Picture) and turn.determinant < 0
                node.transform = IDENTITY if is_mirrored_text else turn
                node.line, node.name = id_of(shape), name_of(shape)
                yield node

    def ground(self, shape: Element, box: Box, part: Part | None = None) -> Iterator[Node]:
        """What the shape shows besides text."""
        properties = [find(each, "p:spPr") for each in self.lineage(shape)]
        geometry = geometry_of(first_of_kind(properties, "prstGeom", "custGeom"), box)
        fill, style = fill_in([shape, *properties]), find(shape, "p:style/a:fillRef")
        if kind_of(fill) == "grpFill":
            groups = (fill_in([find(group, "p:grpSpPr")]) for group in shape.iterancestors())
            fill = next((each for each in groups if kind_of(each) not in ("", "grpFill")), None)
        yield from self._picture(part or self.parts[0], fill, geometry)
        paint = self.paint(self.themed_fill(style) if fill is None else fill, box, self.color(style))
        line, reference = first(properties, "a:ln"), find(shape, "p:style/a:lnRef")
        if (ink := fill_in([line])) is not None:
            edge = self.paint(ink, box)
        else:
            edge = self.color(reference) if integer(attribute(reference, "idx")) else None
        if paint or edge:
            stroke = Stroke(edge, pixels(line, "w") or 1.0) if edge else None
            yield Shape(geometry=geometry, fill=paint, stroke=stroke)

    def row_heights(self, table: Element) -> list[float]:
        """A row is as tall as it says, or as its text needs."""
        heights = []
        for row in find_all(table, "a:tr"):
            needs = [pixels(row, "h")]
            for cell, box in _cells(table, row, Box(0, 0, 0, 1000)):
                text = Typesetter(self, cell).text(box)
                if text.frame and cell.get("rowSpan", "1") == "1":
                    needs.append(flowed_height(text.paragraphs, text.frame.width) + 1000 - text.frame.height)
            heights.append(max(needs))
        return heights

    def _texts(self, shape: Element, box: Box) -> Iterator[Node]:
        if (table := find(shape, ".//a:tbl")) is not None:
            heights = self.row_heights(table)
            tops = accumulate(heights, initial=box.y)
            for row, top, height in zip(find_all(table, "a:tr"), tops, heights, strict=False):
                for cell, room in _cells(table, row, box._replace(y=top, height=height)):
                    text = Typesetter(self, cell).text(room)
                    text.frame = None
                    yield text
        elif words_in(shape).strip() and (typesetter := Typesetter(self, shape)).is_upright:
            yield typesetter.text(box)

    def _picture(self, part: Part, fill: Element | None, geometry: Geometry) -> Iterator[Node]:
        stored = self.deck.target(part, attribute(find(fill, "a:blip"), "r:embed"))
        if not stored:
            return
        try:
            bitmap = bitmap_from(stored.data)
        except Failure:
            # Such as a Windows metafile. It stays in the deck; only previews and gates go without it.
            return
        crop, box = find(fill, "a:srcRect"), geometry.box
        left, top, right, bottom = (integer(attribute(crop, side)) / 100_000 for side in "ltrb")
        width, height = box.width / max(1 - left - right, 0.001), box.height / max(1 - top - bottom, 0.001)
        extent = Box(box.x - left * width, box.y - top * height, width, height)
        opacity = integer(attribute(find(fill, "a:blip/a:alphaModFix"), "amt"), 100_000) / 100_000
        yield Picture(bitmap=bitmap, geometry=geometry, extent=extent, opacity=opacity, source=stored.name)


def _cells(table: Element, row: Element, room: Box) -> Iterator[tuple[Element, Box]]:
    widths = [pixels(column, "w") for column in find_all(table, "a:tblGrid/a:gridCol")]
    for index, cell in enumerate(find_all(row, "a:tc")):
        if not is_merged_away(cell):
            width = sum(widths[index : index + integer(cell.get("gridSpan", ""), 1)])
            yield cell, room._replace(x=room.x + sum(widths[:index]), width=width)
