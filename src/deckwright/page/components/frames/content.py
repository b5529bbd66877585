"""The content frame: a header in the theme's manner, room for blocks, and a foot."""

from functools import partial

from deckwright.page.components.block import Component
from deckwright.page.components.containers import GAP
from deckwright.page.components.curves import quadrant
from deckwright.page.components.frames.frame import PageFrame
from deckwright.page.components.frames.headings import (
    foot,
    heading_text,
    shrunk,
    slot,
    subtitle_paragraph,
    title_paragraph,
)
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import balanced, eyebrow, height_of, paragraph, prose
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Placeholder, Text, slot_text
from deckwright.scene.paint import Stroke
from deckwright.scene.template import Layout
from deckwright.scene.text import Paragraph


class ContentFrame(PageFrame):
    def __init__(self, pen: Pen, kind: str, blocks: list[Component]) -> None:
        super().__init__(pen, kind, blocks)
        self.page = pen.style.page
        self.header = pen.style.design.header
        self.align = "center" if self.header == "centered" else "start"
        self.column = self.page.inset(pen.px(56 if pen.style.portrait else 64), 0)
        self.title_size = pen.size("title")
        self.title_lines = 3 if pen.style.portrait else 2
        self.top = pen.px({"band": 18, "overline": 46, "centered": 42}.get(self.header, 36))
        self.kicker_height = pen.size("caption") * 1.2 + pen.px(5)
        band_lines = 2.9 if pen.style.portrait else 1.75
        band_height = 2 * self.top + self.kicker_height + self.title_size * band_lines
        self.band = self.page._replace(height=band_height)
        foot_top = self.page.bottom - pen.px(54 if self.header == "centered" else 46)
        self.foot = self.column._replace(y=foot_top, height=pen.px(30))

    def draw(self) -> tuple[Layout, list[Node]]:
        texts, top = self._head(self.kicker, self.title, self.subtitle)
        nodes = [*texts, *self.filled_room(self._room(top))]
        return self._layout(nodes), [*nodes, *foot(self.pen, self.foot, self.setting.footer)]

    def _room(self, top: float) -> Box:
        return self.column._replace(y=top, height=max(self.foot.y - self.pen.px(22) - top, 1.0))

    def _layout(self, nodes: list[Node]) -> Layout:
        extras = [name for name in ("kicker", "subtitle") if heading_text(self.pen, name)]
        slots, top = self._head("Kicker" if self.kicker else "", "Title", "Subtitle" if self.subtitle else "")
        kinds = [text.placeholder for text in map(slot_text, nodes) if text]
        code = kinds.count("code")
        body = "body" in kinds or not code
        if code and body:
            extras.append("text")
        if code:
            extras.append(f"{code} code blocks" if code > 1 else "code")
        slots += self._content_slots(self._room(top), body, code)
        slots += foot(self.pen, self.foot, self.setting.footer or "Footer")
        name = f"Content with {' and '.join(extras)}" if extras else "Content"
        return Layout(name, self._artwork(), slots)

    def _content_slots(self, room: Box, body: bool, code_count: int) -> list[Text]:
        """A theme has no place for a third font, so code takes its font from a slot of its own."""
        pen, gap = self.pen, self.pen.px(GAP)
        prompts: list[tuple[Placeholder, list[Paragraph]]] = []
        if body:
            prompts.append(("body", prose(pen, "- Text", pen.run(pen.size("body")))))
        prompts += [("code", [paragraph(pen, "Code", pen.run(pen.size("code"), face="code"))])] * code_count
        pitch = (room.height + gap) / len(prompts)
        return [
            slot(pen, kind, prompt, room._replace(y=room.y + index * pitch, height=max(pitch - gap, 1.0)))
            for index, (kind, prompt) in enumerate(prompts)
        ]

    def _head(self, kicker: str, title: str, subtitle: str) -> tuple[list[Text], float]:
        """The headings, and where the content starts."""
        banded = self.header == "band"
        pen = self.pen.on(self.pen.color("primary")) if banded else self.pen
        texts: list[Text] = []
        y = self.top + self.kicker_height
        box = self.column._replace(y=y, height=self.title_size * 1.2 * self.title_lines)
        if banded:
            y = y if kicker else self.top
            box = box._replace(y=y, height=self.band.bottom - self.top * 0.7 - y)
        if title:
            ink = "background" if banded else pen.styling.title_ink
            tries = [(1.0, 1), (0.93, 1), (0.86, 1), (0.9, 2), (0.8, 2)]
            tries = [(1.0, 2), (0.9, 3), (0.8, 3)] if pen.style.portrait else tries
            make = partial(title_paragraph, pen, title, align=self.align, ink=ink)
            made = shrunk(pen, "title", make, self.title_size, box, tries)
            if not banded:
                box = box._replace(height=max(height_of([made], box.width), self.title_size * 1.2))
            box = balanced(made, box, self.align)
            texts.append(slot(pen, "title", [made], box, "middle"))
            y = box.bottom
        if kicker:
            ink = "muted" if banded else pen.styling.kicker_ink
            line = self.column._replace(y=self.top + pen.px(4 if banded else 0), height=self.kicker_height)
            make = partial(eyebrow, pen, kicker, ink=ink, align=self.align)
            made = shrunk(pen, "kicker", make, pen.size("caption"), line, [(1.0, 1)])
            texts.append(slot(pen, "kicker", [made], line))
        y = self.band.bottom + pen.px(10) if banded else y
        if subtitle:
            texts.append(self._subtitle(subtitle, y + pen.px(8 if banded else 6)))
            y = (texts[-1].frame or box).bottom - pen.px(4)
        return texts, y + pen.px(22 if banded else 28)

    def _subtitle(self, text: str, y: float) -> Text:
        pen, size = self.pen, self.pen.size("subtitle")
        box = self.column._replace(y=y, height=size * 1.2 * self.title_lines)
        make = partial(subtitle_paragraph, pen, text, align=self.align)
        made = shrunk(pen, "subtitle", make, size, box, [(1.0, 1), (0.9, 1), (0.85, self.title_lines)])
        return slot(pen, "subtitle", [made], box._replace(height=height_of([made], box.width)))

    def _artwork(self) -> list[Node]:
        pen, page, column = self.pen, self.page, self.column
        primary, px = pen.color("primary"), pen.px

        def rule(y: float, stroke: Stroke) -> Node:
            return pen.line([(column.x, y), (column.right, y)], stroke)

        match self.header:
            case "strip":
                strip = page._replace(height=px(8))
                accent = pen.rect(strip._replace(x=column.x, width=px(72)), pen.color("accent"))
                return [pen.rect(strip, primary), accent, rule(self.foot.y - px(2), pen.hairline())]
            case "corner":
                rings = ((px(120), 0.05), (px(80), 0.07), (px(40), 0.5))
                return [
                    quadrant(pen, (page.right, 0), size, 1, primary.faded(alpha)) for size, alpha in rings
                ]
            case "overline":
                return [rule(px(28), Stroke(pen.color("text"), px(2))), rule(px(33), pen.hairline(0.6))]
            case "spine":
                return [pen.rect(page._replace(width=px(18)), primary)]
            case "tab":
                tab = Box(px(28), self.top + self.kicker_height, px(12), self.title_size * 1.2)
                leaf = quadrant(pen, (page.right, page.bottom), px(46), 2, primary.faded(0.18))
                return [pen.rect(tab, primary, px(6)), leaf]
            case "band":
                band, lean = self.band, px(36)
                wedge = [
                    (band.right - lean * 0.4, 0),
                    (band.right, 0),
                    band.corners[2],
                    (band.right - lean * 1.5, band.bottom),
                ]
                return [pen.rect(band, primary), pen.polygon(wedge, pen.color("background", 0.16))]
            case "centered":
                return [pen.rect(page.inset(px(16), px(16)), None, stroke=Stroke(primary.faded(0.4), px(1)))]
