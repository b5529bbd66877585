"""A panel that holds its text, under an icon or a number."""

import functools
import math
from typing import NamedTuple

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent, containing, grouped
from deckwright.page.components.declaration import CheckedElement
from deckwright.page.components.panels import (
    HEADING_EMS,
    PANEL_TEXT,
    TEXT_EMS,
    icon_badge,
    panel,
    panel_fill,
    tint,
    trim,
)
from deckwright.page.components.pen import PageStyle, Pen, SharedSizes, square, whole_points
from deckwright.page.components.prose import (
    eyebrow,
    heading_line,
    height_of,
    joined,
    numeral,
    prose,
    settled,
    word_excess,
)
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape, Text
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph
from deckwright.text.fonts.scripts import has_cjk


class _CardLayout(NamedTuple):
    """A card's contents at one width."""

    pen: Pen
    head: list[Paragraph]
    paragraphs: list[Paragraph]
    across: float
    down: float
    icon: float
    #: What the icon takes from the start of the text, or else from above it.
    indent: float
    drop: float
    text_width: float
    text_height: float
    #: The blocks under the text, and the gap between.
    inner: Extent
    gap: float

    @property
    def top_height(self) -> float:
        return max(self.drop + self.text_height, self.icon)

    @property
    def height(self) -> float:
        return 2 * self.down + self.top_height + self.gap + self.inner.least


class TextPanel(Component):
    """What cards, key figures and callouts share."""

    title = attributes.text()
    icon = attributes.text()
    label = attributes.text()
    color = attributes.color("primary")
    fill = attributes.fill()
    align = attributes.alignment()

    fills_height = has_edge = True
    ink = "text"
    padding = (26.0, 26.0)
    icon_size = 52.0
    icon_ceiling = 1.7
    banners = takes_trim = True
    #: On a page with room to spare.
    text_factor = PANEL_TEXT
    #: Of its spare height.
    share_above = 0.5
    #: The blocks under its text.
    inner: Component | None = None

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self._is_numbered = self.label.isdigit() and not self.icon and not self.states("value")
        #: A short number takes the place of an icon.
        self.numeral = self.label if self._is_numbered and len(self.label) <= 2 else ""
        self.plan = functools.cache(self._plan)

    def shape_name(self) -> str:
        return f"{self.source.name.title()} {self.title}".strip()

    def fill_color(self, pen: Pen) -> Color | None:
        return panel_fill(pen, self.fill)

    def ground(self, pen: Pen, box: Box) -> tuple[Shape, list[Node]]:
        # Down a column, a rule on every card would make a ladder.
        ladder = pen.stacked and pen.styling.card == "tinted"
        trimmed = self.takes_trim and self.fill in ("", "surface") and not ladder
        return panel(pen, box, self.fill_color(pen)), trim(pen, box, self.color) if trimmed else []

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        size = pen.size_within("heading", PANEL_TEXT if pen.nested else 1.0, width, HEADING_EMS)
        ink = self.color if self.states("color") else pen.styling.title_ink
        title = heading_line(pen, self.title, size, ink, self.align)
        label = self.label_paragraphs(pen)
        lag = max(pen.shared_sizes.label_height - height_of(label, width), 0.0)
        return joined((0, label), (size * 0.3 + lag, title))

    def label_paragraphs(self, pen: Pen) -> list[Paragraph]:
        if self.numeral or not self.label:
            return []
        if self._is_numbered:
            return [numeral(pen, self.label, pen.size("heading", 1.5), self.color, self.align)]
        return [eyebrow(pen, self.label, pen.size("caption", ceiling=1.15), self.color, self.align)]

    def _text_size(self, pen: Pen, width: float) -> float:
        # Chinese letters fill their ems, so a passage of them looks heavy at a size that suits Latin ones.
        ems = TEXT_EMS * (1.5 if len(self.body) > 36 and has_cjk(self.body) else 1.0)
        return pen.size_within("body", self.text_factor if pen.zoom > 1 else PANEL_TEXT, width, ems)

    def text(self, pen: Pen, width: float) -> list[Paragraph]:
        base = pen.run(min(self._text_size(pen, width), pen.shared_sizes.text_size), self.ink)
        return prose(pen, self.body, base, self.color, self.align)

    def icon_beside(self, pen: Pen, width: float) -> bool:
        tight = pen.stacked or pen.nested or pen.zoom < 1 or self.inner is not None
        least_when_tight = 400 if pen.style.portrait else 290
        return self.align != "center" and width > pen.px(least_when_tight if tight else 640)

    def margins(self, pen: Pen, width: float) -> tuple[float, float]:
        snug = 1.0
        if pen.nested:
            snug = 0.6
        elif pen.stacked or width < pen.px(240):
            snug = 0.8
        return pen.space(self.padding[0]) * snug, pen.space(self.padding[1]) * snug

    def _plan(self, outer: Pen, width: float) -> _CardLayout:
        fill = self.fill_color(outer)
        pen = outer.on(fill)
        across, down = self.margins(pen, width)
        if fill is None:
            across, down = 0.0, (down if self.fill else 0.0)
        icon = pen.px(self.icon_size) * min(pen.zoom, self.icon_ceiling) if self.icon or self.numeral else 0.0
        taken = icon * 1.35 + pen.px(2) if icon else 0.0
        indent, drop = (taken, 0.0) if self.icon_beside(pen, width) else (0.0, taken)
        text_width = max(width - 2 * across - indent, 1.0)
        head = self.head(pen, text_width)
        lag = max(pen.shared_sizes.heading_height - height_of(head, text_width), 0.0) if head else 0.0
        text = self.text(pen, text_width)
        paragraphs = joined((0, head), (pen.size("body") * 0.45 * pen.airiness + lag, text))
        text_height = height_of(paragraphs, text_width) + (0.0 if text else lag)
        inner = self.inner.extent(_within(pen), width - 2 * across) if self.inner else Extent(0, 0)
        gap = pen.space(14) if self.inner and (paragraphs or icon) else 0.0
        return _CardLayout(
            pen, head, paragraphs, across, down, icon, indent, drop, text_width, text_height, inner, gap
        )

    def sizes_to_share(self, pen: Pen, width: float) -> SharedSizes:
        plan = self.plan(pen, width)
        if pen.stacked:
            return SharedSizes(card_height=plan.height)
        label = height_of(self.label_paragraphs(plan.pen), plan.text_width)
        size = self._text_size(plan.pen, plan.text_width) if has_cjk(self.body) else math.inf
        heading = height_of(plan.head, plan.text_width)
        return SharedSizes(label, heading, card_height=plan.height, text_size=size)

    def measure(self, pen: Pen, width: float) -> Extent:
        plan = self.plan(pen, width)
        excess = word_excess(plan.paragraphs, plan.text_width)
        slack = plan.inner.most - plan.inner.least if self.inner else pen.stretch(40 if pen.stacked else 70)
        return containing(plan.height, plan.height + slack, [plan.inner], excess)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        plan = self.plan(pen, box.width)
        shape, rule = self.ground(pen, box)
        area = box.inset(plan.across, plan.down)
        spare = max(box.height - max(plan.height, pen.shared_sizes.card_height), 0.0)
        top = area.y if self.inner else area.y + spare * self.share_above
        nodes: list[Node] = [shape]
        # On a sparse page the spare height goes to a banner for the icon, and not to blank card.
        if self.banners and plan.drop and shape.fill and not self.inner and spare > pen.px(30):
            nodes += self._banner(plan, box._replace(height=top + plan.drop - plan.down - box.y))
        elif plan.icon:
            x = area.center[0] - plan.icon / 2 if self.align == "center" else area.x
            nodes += self.icon_nodes(plan.pen, square(x, top, plan.icon), plan.top_height)
        nodes += rule
        if plan.paragraphs:
            y = top + plan.drop + (plan.top_height - plan.drop - plan.text_height) / 2
            bottom = top + plan.top_height if self.inner else area.bottom
            frame = Box(area.x + plan.indent, y, plan.text_width, max(bottom - y, plan.text_height))
            shape.text = plan.pen.text(plan.paragraphs, settled(plan.paragraphs, frame))
        nodes = grouped(self.shape_name(), nodes)
        if self.inner:
            y = top + plan.top_height + plan.gap
            nodes += self.inner.place(_within(plan.pen), Box(area.x, y, area.width, area.bottom - y))
        return nodes

    def icon_nodes(self, pen: Pen, box: Box, text_height: float) -> list[Node]:
        if not self.numeral:
            return icon_badge(pen, self.icon, box, self.color, self.source)
        badge = pen.badge(box, tint(pen, self.color))
        badge.text = self._number(pen, box, box.height * 0.44, "center")
        return [badge]

    def _banner(self, plan: _CardLayout, box: Box) -> list[Node]:
        pen, radius = plan.pen, plan.pen.px(plan.pen.styling.radius)
        ink = pen.tint_color(self.color)
        ground = pen.rect(box.inset(radius / 2, radius / 2), tint(pen, self.color), radius / 2)
        area, side = box.inset(plan.across, 0), min(box.height * 0.52, pen.px(104), box.width * 0.4)
        if self.numeral:
            ground.text = self._number(pen, area, side * 0.66, self.align)
            return [ground]
        x = area.center[0] - side / 2 if self.align == "center" else area.x
        return [ground, *pen.icon(self.icon, square(x, area.center[1] - side / 2, side), ink, self.source)]

    def _number(self, pen: Pen, box: Box, size: float, align: str) -> Text:
        pen = pen.on(tint(pen, self.color))
        size = max(whole_points(size), pen.floor("caption"))
        return pen.text([numeral(pen, self.numeral, size, self.color, align)], box, "middle")


def _within(pen: Pen) -> Pen:
    return pen._replace(nested=True, stacked=False, shared_sizes=SharedSizes())
