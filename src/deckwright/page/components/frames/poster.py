"""Cover, section and closing pages: a few large words beside the theme's artwork or a picture."""

import io
from functools import partial

from deckwright.page.components.block import Component
from deckwright.page.components.elements.picture import Photo
from deckwright.page.components.fitting import fitted
from deckwright.page.components.frames.frame import PageFrame
from deckwright.page.components.frames.headings import foot, shrunk, slot, subtitle_paragraph, title_paragraph
from deckwright.page.components.frames.motifs import POSTERS, Poster, areas
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import balanced, eyebrow, height_of, numeral, phrased
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Bitmap, Node, Placeholder, Text
from deckwright.scene.paint import WHITE
from deckwright.scene.template import Layout
from deckwright.scene.text import Paragraph

_PICTURE_SHARE, _AROUND_A_LOGO = 0.44, 0.22
#: Of 255.
_NEARLY_WHITE = 240


def _is_made_for_paper(bitmap: Bitmap) -> bool:
    """Its corners are white or clear, and it has dark marks, as a logo does."""
    from PIL import Image

    with Image.open(io.BytesIO(bitmap.data)) as opened:
        picture = opened.convert("RGBA")
    grey = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")
    levels, across = grey.tobytes(), grey.width
    return min(levels[0], levels[across - 1], levels[-across], levels[-1]) >= _NEARLY_WHITE > 2 * min(levels)


class PosterFrame(PageFrame):
    def __init__(self, pen: Pen, kind: str, blocks: list[Component]) -> None:
        self.photo = next((block for block in blocks if isinstance(block, Photo)), None)
        poster = POSTERS[pen.style.design.motif](pen, kind == "section")
        if self.photo:
            words, _ = areas(pen, _PICTURE_SHARE)
            poster = Poster(poster.panel or poster.ground, [], words, anchor=poster.anchor)
        others = [block for block in blocks if block is not self.photo]
        super().__init__(pen.on(pen.color(poster.panel or poster.ground)), kind, others)
        self.poster = poster
        self.background = pen.color(poster.ground)

    def draw(self) -> tuple[Layout, list[Node]]:
        room = self.poster.words
        nodes = self._picture(self.photo) if self.photo else []
        below: list[Node] = []
        if self.blocks:
            below, room = self._details(room)
        nodes += [*self._headings(room, self.kicker, self.title, self.subtitle), *below]
        kicker = "01" if self.kind == "section" else "Kicker"
        slots = self._headings(self.poster.words, kicker, "Title", "Subtitle")
        if self.kind == "section":
            nodes += self._foot(self.setting.footer)
            slots += self._foot(self.setting.footer or "Footer")
        name = self.kind.title() + (" with picture" if self.photo else "")
        return Layout(name, list(self.poster.artwork), slots), nodes

    def _foot(self, footer: str) -> list[Text]:
        room, page = self.poster.words, self.pen.style.page
        pen = self.pen._replace(behind=self.pen.color(self.poster.ground))
        centered = self.poster.align == "center"
        across = page.inset(pen.px(64), 0) if centered else room
        return foot(pen, across._replace(y=page.bottom - pen.px(54), height=pen.px(30)), footer, not centered)

    def _picture(self, photo: Photo) -> list[Node]:
        pen = self.pen
        room, art = areas(pen, _PICTURE_SHARE)
        fit = photo.fit or "cover"
        margin = 0.0 if fit == "cover" else pen.px(32)
        if is_a_logo := margin and photo.loaded and _is_made_for_paper(photo.loaded[0]):
            margin = min(art.width, art.height) * _AROUND_A_LOGO
        picture = photo.picture(pen, art.inset(margin, margin), fit)
        nodes: list[Node] = [picture] if picture else []
        if picture and is_a_logo:
            mat = pen.mirrored(picture.box).inset(-margin / 3, -margin / 3)
            nodes.insert(0, pen.rect(mat, WHITE, pen.px(pen.styling.radius)))
        if caption := photo.caption(pen):
            y = art.bottom + pen.px(10) if pen.style.portrait else pen.px(22)
            nodes.append(pen.text(caption, room._replace(y=y, height=height_of(caption, room.width))))
        return photo.source.claim(nodes)

    def _details(self, room: Box) -> tuple[list[Node], Box]:
        """The blocks at the foot of the room, and the room that is left above them."""
        column = self.details(self.poster.align)
        half = room._replace(height=room.height * 0.5)
        pen, extent = fitted(column, self.pen._replace(nested=True), half, may_grow=False)
        nodes = column.place(pen, room._replace(y=room.bottom - extent.least, height=extent.least))
        return nodes, room._replace(height=max(room.height - extent.least - pen.px(32), room.height * 0.4))

    def _headings(self, room: Box, kicker: str, title: str, subtitle: str) -> list[Text]:
        pen, align = self.pen, self.poster.align
        parts: dict[Placeholder, tuple[Paragraph, float]] = {}
        if kicker:
            parts["kicker"] = self._kicker(kicker, room), pen.px(14)
        if subtitle:
            parts["subtitle"] = self._subtitle(subtitle, room), 0.0
        used = sum(height_of([made], room.width) + gap for made, gap in parts.values())
        if title:
            made = self._title(title, room._replace(height=room.height - used - pen.px(20)))
            gap = pen.px(20) if subtitle else 0.0
            parts["title"] = made, gap
            used += height_of([made], room.width) + gap
        y = room.y + max(room.height - used, 0.0) * (0.8 if self.poster.anchor == "bottom" else 0.5)
        texts = []
        order: tuple[Placeholder, ...] = ("kicker", "title", "subtitle")
        for name in (name for name in order if name in parts):
            made, gap = parts[name]
            box = balanced(made, room._replace(y=y, height=height_of([made], room.width)), align)
            texts.append(slot(pen, name, [made], box))
            y = box.bottom + gap
        return sorted(texts, key=lambda text: text.placeholder != "title")

    def _title(self, text: str, room: Box) -> Paragraph:
        def make(size: float) -> Paragraph:
            return phrased(title_paragraph(self.pen, text, size, self.poster.align), room.width)

        size = self.pen.size("cover", 0.92 if self.kind == "section" else 1.0)
        return shrunk(self.pen, "title", make, size, room, [(1.0, 2), (0.92, 3), (0.8, 4)])

    def _subtitle(self, text: str, room: Box) -> Paragraph:
        make = partial(subtitle_paragraph, self.pen, text, align=self.poster.align)
        box = room._replace(height=room.height * 0.35)
        return shrunk(self.pen, "subtitle", make, self.pen.size("subtitle", 1.15), box, [(1.0, 3), (0.85, 4)])

    def _kicker(self, text: str, room: Box) -> Paragraph:
        pen, ink = self.pen, self.pen.styling.kicker_ink
        ink = ink if pen.ink(ink).role == ink else "muted"
        if self.is_section_number(text):
            return numeral(pen, text, pen.size("figure", 1.3), ink, self.poster.align)
        make = partial(eyebrow, pen, text, ink=ink, align=self.poster.align)
        box = room._replace(height=room.height * 0.2)
        return shrunk(pen, "kicker", make, pen.size("caption", 1.15), box, [(1.0, 2)])
