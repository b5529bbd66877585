"""A slide, layout or master as scene nodes, for previews and gates. A node's `line` is its shape's id."""

from collections.abc import Iterator
from itertools import accumulate

from deckwright.findings import Failure
from deckwright.page.svg.pictures import bitmap_from
from deckwright.powerpoint.editing.slide_list import canvas_of
from deckwright.powerpoint.package.elements import (
    EMBED,
    Element,
    attribute,
    find,
    find_all,
    first,
    integer,
    is_on,
    kind_of,
    pixels,
)
from deckwright.powerpoint.package.opened import OpenedDeck, OpenPart
from deckwright.powerpoint.reading.geometry import box_of, geometry_of, turn_of
from deckwright.powerpoint.reading.scheme import Scheme, fill_in
from deckwright.powerpoint.reading.shapes import id_of, members, name_of, placeholder_of, top_shapes, words_in
from deckwright.powerpoint.reading.typesetting import Typesetter
from deckwright.scene.flow import flowed_height
from deckwright.scene.geometry import IDENTITY, Box, Geometry, Matrix, Rect
from deckwright.scene.nodes import Node, Picture, Shape
from deckwright.scene.page import Layout, Page
from deckwright.scene.paint import Paint, Stroke


class Reader(Scheme):
    def __init__(self, deck: OpenedDeck, part: OpenPart) -> None:
        super().__init__(deck, part)
        self.canvas = canvas_of(deck)

    def page(self) -> Page:
        background, artwork = self.backdrop()
        nodes = [node for shape in top_shapes(self.parts[0].tree) for node in self.nodes(shape)]
        return Page(canvas=self.canvas, nodes=nodes, background=background, layout=Layout("", artwork, []))

    def backdrop(self) -> tuple[Paint | None, list[Node]]:
        """The background, and the artwork of the layout and the master."""
        whole, shown = Box(0, 0, *self.canvas), []
        for part in self.parts:
            shown += [part] * (kind_of(part.tree) != "sld")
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
            for shape in top_shapes(part.tree):
                artwork += () if placeholder_of(shape) else self.nodes(shape, part)
        return self.paint(fill, whole, self.color(reference)) or self.color(reference), artwork

    def placement(self, shape: Element) -> Element | None:
        own = first([shape], "p:xfrm") if kind_of(shape) != "grpSp" else find(shape, "p:grpSpPr/a:xfrm")
        return first(self.lineage(shape), "p:spPr/a:xfrm") if own is None else own

    def box(self, shape: Element) -> Box:
        return box_of(self.placement(shape))

    def nodes(
        self, shape: Element, part: OpenPart | None = None, space: Matrix = IDENTITY, turn: Matrix = IDENTITY
    ) -> Iterator[Node]:
        """A group's `space` moves and stretches its members' boxes, but not their text or their lines."""
        if is_on(attribute(find(shape, "*/p:cNvPr"), "hidden")):
            return
        placement = self.placement(shape)
        box = space.box(box_of(placement))
        if (own := turn_of(placement, box)) is not IDENTITY:
            turn = turn @ own
        if kind_of(shape) == "grpSp":
            inner = box_of(placement, "chOff", "chExt")
            across, down = box.width / (inner.width or 1) or 1, box.height / (inner.height or 1) or 1
            space = Matrix(across, 0, 0, down, box.x - across * inner.x, box.y - down * inner.y)
            for member in members(shape):
                yield from self.nodes(member, part, space, turn)
            return
        for node in (*self.ground(shape, box, part), *self._texts(shape, box)):
            mirrored_text = not isinstance(node, Shape | Picture) and turn.determinant < 0
            node.transform, node.line, node.name = (
                IDENTITY if mirrored_text else turn,
                id_of(shape),
                name_of(shape),
            )
            yield node

    def ground(self, shape: Element, box: Box, part: OpenPart | None = None) -> Iterator[Node]:
        """What the shape shows besides text."""
        properties = [find(each, "p:spPr") for each in self.lineage(shape)]
        stated = (each for holder in properties for each in find_all(holder, "*") if "Geom" in kind_of(each))
        geometry = geometry_of(next(stated, None), box)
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
            yield Shape(geometry=geometry, fill=paint, stroke=edge and Stroke(edge, pixels(line, "w") or 1.0))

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

    def _picture(self, part: OpenPart, fill: Element | None, geometry: Geometry) -> Iterator[Node]:
        stored = self.deck.target(part, attribute(find(fill, "a:blip"), EMBED))
        try:
            bitmap = stored and bitmap_from(stored.data)
        except Failure:
            # Such as a Windows metafile. It stays in the deck; only previews and gates go without it.
            return
        if stored and bitmap:
            left, top, right, bottom = (
                integer(attribute(find(fill, "a:srcRect"), side)) / 1e5 for side in "ltrb"
            )
            box = geometry.box
            width, height = (
                box.width / max(1 - left - right, 0.001),
                box.height / max(1 - top - bottom, 0.001),
            )
            extent = Box(box.x - left * width, box.y - top * height, width, height)
            opacity = integer(attribute(find(fill, "a:blip/a:alphaModFix"), "amt"), 100_000) / 100_000
            yield Picture(
                bitmap=bitmap, geometry=geometry, extent=extent, opacity=opacity, source=stored.name
            )


def _cells(table: Element, row: Element, room: Box) -> Iterator[tuple[Element, Box]]:
    widths = [pixels(column, "w") for column in find_all(table, "a:tblGrid/a:gridCol")]
    for index, cell in enumerate(find_all(row, "a:tc")):
        if not is_on(cell.get("hMerge", "")) and not is_on(cell.get("vMerge", "")):
            width = sum(widths[index : index + integer(cell.get("gridSpan", ""), 1)])
            yield cell, room._replace(x=room.x + sum(widths[:index]), width=width)
