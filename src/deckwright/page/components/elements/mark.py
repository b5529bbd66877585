"""A label that points at a place in a picture."""

from collections.abc import Sequence

from deckwright.findings import BadValue, Finding, Phrase
from deckwright.page.components import attributes
from deckwright.page.components.block import grouped
from deckwright.page.components.declaration import Declaration, Declared
from deckwright.page.components.masks import within
from deckwright.page.components.pen import Pen, square_around
from deckwright.page.components.prose import height_of, paragraph, unwrapped_width
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box, Ellipse, Point, Rect, centered, polyline
from deckwright.scene.nodes import Node, Shape, Text
from deckwright.scene.paint import WHITE, Color, Stroke
from deckwright.scene.picture_note import shares_in
from deckwright.scene.theme import Theme


def read_part(written: str, _: Theme) -> Box:
    """A box in a picture, from the per cents of its left, top, width and height."""
    shares = shares_in(written)
    if len(shares) != 4 or not Box(*shares).area or not Box(0, 0, 1, 1).contains(Box(*shares), 0.005):
        raise BadValue(Phrase.of("attribute.part"))
    left, top, width, height = shares
    return Box(left, top, max(min(width, 1 - left), 0.001), max(min(height, 1 - top), 0.001))


def _read_place(written: str, theme: Theme) -> Box:
    shares = shares_in(written)
    if len(shares) not in (2, 4):
        raise BadValue(Phrase.of("attribute.place"))
    return read_part(written, theme) if len(shares) == 4 else Box(shares[0], shares[1], 0, 0)


class Mark(Declared):
    """Its place is in the picture, which is never mirrored, so it draws without the pen's mirroring."""

    declaration = Declaration("mark", "media", holds="a short label")
    at = attributes.Attribute(_read_place, Box(0, 0, 0, 0), required=True)
    color = attributes.color("accent")

    def drawn(self, pen: Pen, whole: Box, kept: Box, shown: Box, taken: list[Box]) -> list[Node]:
        """`whole` is where the file lies, and `kept` its crop. The label avoids what is `taken`, and joins it."""
        place, color = within(whole, self.at), pen.color(self.color)
        if not all(box.contains(Box(*place.center, 0, 0), 1) for box in (kept, shown)):
            pen.style.document.report_finding(Finding.of("component.adjusted/mark"), self.source.element)
            return []
        stroke, ring = Stroke(color, pen.px(2.5)), Stroke(WHITE, pen.px(2))
        if place.area:
            target = Shape(geometry=Rect(place.overlap(shown) or place, pen.px(6), pen.px(6)), stroke=stroke)
        else:
            target = Shape(geometry=Ellipse(square_around(place.center, pen.px(14))), fill=color, stroke=ring)
        nodes: list[Node] = [target]
        if self.body.strip():
            label = self._label(pen, color, target.box, shown, taken)
            taken.append(label.box)
            if not place.area:
                ends = place.center, _nearest(label.box, place.center)
                nodes.insert(0, Shape(geometry=polyline(ends), stroke=stroke._replace(width=pen.px(1.5))))
            nodes.append(label)
        return self.source.claim(grouped("Mark", nodes))

    def _label(self, pen: Pen, color: Color, target: Box, shown: Box, taken: Sequence[Box]) -> Shape:
        run = pen.on(color).run(pen.size("caption", ceiling=1.0), "background", bold=True)
        words, padding = [paragraph(pen, self.body, run, "center")], pen.px(10)
        width = min(unwrapped_width(words) * 1.1 + 2, pen.px(240))
        size = width + 2 * padding, height_of(words, width) + padding
        away = pen.px(5 if self.at.area else 26)
        (x, y), across, down = target.center, size[0] / 2 + away, size[1] / 2 + away
        x_of_tab = target.x + size[0] / 2 if self.at.area else x
        above, under = (x_of_tab, target.y - down), (x_of_tab, target.bottom + down)
        middles = [above, under, (target.right + across, y), (target.x - across, y)]
        page = pen.style.page.inset(pen.px(8), pen.px(8))
        boxes = [_kept_in(centered(middle, *size), shown.overlap(page) or shown) for middle in middles]
        others = [target, *(each.inset(-pen.px(4), -pen.px(4)) for each in taken)]
        box = min(boxes, key=lambda box: sum(met.area for met in map(box.overlap, others) if met))
        frame, radius = box.inset(padding, 0), pen.px(min(pen.styling.radius, 6))
        text = Text(paragraphs=flow(words, frame, "middle"), frame=frame, anchor="middle")
        return Shape(geometry=Rect(box, radius, radius), fill=color, text=text)


def _nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def _kept_in(box: Box, room: Box) -> Box:
    x, y = min(box.x, room.right - box.width), min(box.y, room.bottom - box.height)
    return box._replace(x=max(x, room.x), y=max(y, room.y))
