"""Panels that hold their text: cards, key figures and callouts."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from deckwright.components.block import Block, Extent, grouped, spanning
from deckwright.components.pen import Accord, Pen, square, whole_points
from deckwright.components.prose import (
    eyebrow,
    heading_run,
    height_of,
    joined,
    numeral_run,
    paragraph,
    prose,
    unwrapped_width,
    word_excess,
)
from deckwright.scene.baseline import CLOSE_SPACING, DISPLAY_SPACING
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color, Shadow
from deckwright.scene.text import Paragraph

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

#: Text in a panel is a step smaller than text on the open page.
PANEL_TEXT = 0.9
#: Type in a panel stops growing when its lines would get shorter than this.
HEADING_EMS, TEXT_EMS = 8.5, 10.0


def panel_fill(pen: Pen, role: str = "") -> Color | None:
    if role:
        return None if role == "none" else pen.color(role)
    return usual_fill(pen)


def usual_fill(pen: Pen) -> Color:
    if pen.nested:
        return pen.ink("text").faded(0.05)
    return pen.color("background" if pen.stage.design.card == "ruled" else "surface")


def panel(pen: Pen, box: Box, fill: Color | None, accent: str | None = None) -> tuple[Shape, list[Node]]:
    """The theme's card: the shape that holds the text, and the trim that goes on it in the accent colour."""
    style = "" if pen.nested else pen.stage.design.card
    shape = pen.rect(box, fill, pen.px(pen.stage.design.radius * (0.6 if pen.nested else 1)))
    if style in ("outlined", "ruled") and fill:
        shape.stroke = pen.hairline(0.12 if style == "outlined" else 0.25)
    if style == "raised" and fill:
        shape.shadow = Shadow(pen.color("text", 0.1), pen.px(6), dy=pen.px(3))
    trims = {
        "ruled": box._replace(height=pen.px(3)),
        "tinted": box._replace(height=pen.px(3)),
        "capped": box._replace(height=pen.px(6)),
        "edged": box._replace(width=pen.px(5)),
    }
    return shape, [pen.rect(trims[style], pen.mark(accent))] if accent and style in trims else []


def icon_badge(pen: Pen, name: str, box: Box, accent: str, element: Element) -> list[Node]:
    ink = pen.lively(accent)
    return [
        pen.badge(box, ink.faded(0.12)),
        *pen.icon(name, box.inset(*[box.width * 0.21] * 2), ink, element),
    ]


class _Plan(NamedTuple):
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


class Card(Block):
    fills = edged = True
    kind = "Card"
    ink = "text"
    padding = (26.0, 26.0)
    icon_size = 52.0
    icon_ceiling = 1.7

    def __init__(self, element: Element, inner: Block | None = None) -> None:
        super().__init__(element)
        self.inner = inner
        self.accent = self.get("color", "primary")
        self.align = self.get("align", "start")
        self._plans: dict[tuple[Pen, float], _Plan] = {}

    def fill(self, pen: Pen) -> Color | None:
        return panel_fill(pen, self.get("fill"))

    def ground(self, pen: Pen, box: Box) -> tuple[Shape, list[Node]]:
        # Down a column, a rule on every card would make a ladder.
        ladder = pen.stacked and pen.stage.design.card == "tinted"
        trimmed = self.get("fill", "surface") == "surface" and not ladder
        return panel(pen, box, self.fill(pen), self.accent if trimmed else None)

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        size = pen.size_within("heading", PANEL_TEXT if pen.nested else 1.0, width, HEADING_EMS)
        title = [
            paragraph(
                pen,
                self.get("title"),
                heading_run(pen, size, self.get("color", pen.stage.design.title_ink)),
                self.align,
                CLOSE_SPACING,
            )
        ]
        return joined((0, self.label(pen)), (size * 0.3, title if self.get("title") else []))

    def label(self, pen: Pen) -> list[Paragraph]:
        label = self.get("label")
        if label.isdigit() and not self.get("icon") and not self.get("value"):
            return [
                paragraph(
                    pen,
                    label,
                    numeral_run(pen, pen.size("heading", 1.5, ceiling=1.8), self.accent),
                    self.align,
                )
            ]
        return (
            [eyebrow(pen, label, pen.size("caption", ceiling=1.15), self.accent, self.align)] if label else []
        )

    def text(self, pen: Pen, width: float) -> list[Paragraph]:
        size = pen.size_within("body", PANEL_TEXT, width, TEXT_EMS)
        base = pen.run(size, self.ink)
        return prose(pen, self.body, base, self.accent, self.align)

    def icon_beside(self, pen: Pen, width: float) -> bool:
        tight = pen.stacked or pen.nested or pen.zoom < 1 or self.inner is not None
        return self.align != "center" and width > pen.px(
            640 if not tight else 400 if pen.stage.portrait else 290
        )

    def plan(self, pen: Pen, width: float) -> _Plan:
        if (pen, width) not in self._plans:
            self._plans[pen, width] = self._plan(pen, width)
        return self._plans[pen, width]

    def _plan(self, outer: Pen, width: float) -> _Plan:
        fill = self.fill(outer)
        pen = outer.on(fill)
        snug = 0.6 if pen.nested else 0.8 if pen.stacked or width < pen.px(240) else 1.0
        across, down = (pen.space(length) * snug for length in self.padding)
        if fill is None:
            across, down = 0.0, down * bool(self.get("fill"))
        icon = pen.px(self.icon_size) * min(pen.zoom, self.icon_ceiling) if self.get("icon") else 0.0
        taken = icon * 1.35 + pen.px(2) if icon else 0.0
        indent, drop = (taken, 0.0) if self.icon_beside(pen, width) else (0.0, taken)
        text_width = max(width - 2 * across - indent, 1.0)
        head = self.head(pen, text_width)
        lag = max(pen.accord.heading_height - height_of(head, text_width), 0.0) if head else 0.0
        text = self.text(pen, text_width)
        paragraphs = joined((0, head), (pen.size("body") * 0.45 * pen.airiness + lag, text))
        text_height = height_of(paragraphs, text_width) + (0.0 if text else lag)
        inner = self.inner.extent(_within(pen), width - 2 * across) if self.inner else Extent(0, 0)
        gap = pen.space(14) if self.inner and (paragraphs or icon) else 0.0
        return _Plan(
            pen, head, paragraphs, across, down, icon, indent, drop, text_width, text_height, inner, gap
        )

    def accord(self, pen: Pen, width: float) -> Accord:
        plan = self.plan(pen, width)
        return Accord(0.0 if pen.stacked else height_of(plan.head, plan.text_width), plan.height)

    def measure(self, pen: Pen, width: float) -> Extent:
        plan = self.plan(pen, width)
        own = Extent(0, 0, word_excess(plan.paragraphs, plan.text_width), self)
        slack = plan.inner.most - plan.inner.least if self.inner else pen.slack(40 if pen.stacked else 70)
        return spanning(plan.height, plan.height + slack, [own, plan.inner])

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        plan = self.plan(pen, box.width)
        shape, trim = self.ground(pen, box)
        area = box.inset(plan.across, plan.down)
        spare = max(box.height - max(plan.height, pen.accord.card_height), 0.0)
        top = area.y if self.inner else area.y + spare * 0.5
        nodes: list[Node] = [shape, *trim]
        if plan.icon:
            x = area.center[0] - plan.icon / 2 if self.align == "center" else area.x
            nodes += self.icon(plan.pen, square(x, top, plan.icon), plan.top_height)
        if plan.paragraphs:
            y = top + plan.drop + (plan.top_height - plan.drop - plan.text_height) / 2
            bottom = top + plan.top_height if self.inner else area.bottom
            frame = Box(area.x + plan.indent, y, plan.text_width, max(bottom - y, plan.text_height))
            shape.text = plan.pen.text(plan.paragraphs, frame)
        nodes = grouped(f"{self.kind} {self.get('value') or self.get('title')}".strip(), nodes)
        if self.inner:
            y = top + plan.top_height + plan.gap
            nodes += self.inner.place(_within(plan.pen), Box(area.x, y, area.width, area.bottom - y))
        return nodes

    def icon(self, pen: Pen, box: Box, text_height: float) -> list[Node]:
        return icon_badge(pen, self.get("icon"), box, self.accent, self.element)


def _within(pen: Pen) -> Pen:
    return pen._replace(nested=True, stacked=False, accord=Accord())


class Figure(Card):
    kind = "Figure"
    ink = "muted"
    icon_size = 46.0
    #: Alone across the page, a figure is set large, with no panel.
    hero = False

    def make_hero(self) -> None:
        self.hero, self.align, self.fills = True, self.get("align", "center"), bool(self.get("fill"))

    def fill(self, pen: Pen) -> Color | None:
        return None if self.hero and not self.get("fill") else super().fill(pen)

    def ground(self, pen: Pen, box: Box) -> tuple[Shape, list[Node]]:
        return panel(pen, box, self.fill(pen)) if self.hero else super().ground(pen, box)

    def _value(self, pen: Pen, size: float) -> Paragraph:
        # One pitch whatever the script, so that neighbouring values share a baseline.
        made = paragraph(pen, self.get("value"), numeral_run(pen, size, self.accent), self.align)
        return made._replace(pitch=size * (DISPLAY_SPACING if self.hero else CLOSE_SPACING))

    def _value_size(self, pen: Pen, width: float) -> float:
        factor = 2.4 * min(pen.zoom, 1.2) if self.hero else 0.7 if pen.nested else 0.8 if pen.stacked else 1.0
        size = pen.size("figure", factor, ceiling=1.3 if self.hero else 1.5)
        fitting = size * 0.9 * width / max(unwrapped_width([self._value(pen, size)]), 1.0)
        return min(size, max(whole_points(fitting), pen.size("heading")), pen.accord.figure_size)

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        run = pen.run(
            pen.size("heading", 1.1) if self.hero else pen.size_within("body", 1.0, width, 9.5), bold=True
        )
        title = [paragraph(pen, self.get("title"), run, self.align)] if self.get("title") else []
        value = self._value(pen, self._value_size(pen, width))
        return joined((0, self.label(pen)), (pen.space(6), [value]), (pen.space(7), title))

    def accord(self, pen: Pen, width: float) -> Accord:
        size = math.inf if self.hero else self._value_size(pen, self.plan(pen, width).text_width)
        return super().accord(pen, width)._replace(figure_size=size)


class Callout(Card):
    kind = "Callout"
    fills = False
    padding = (28.0, 19.0)
    icon_size = 28.0
    icon_ceiling = 1.15

    def fill(self, pen: Pen) -> Color | None:
        return super().fill(pen) if self.get("fill") else pen.lively(self.accent).faded(0.1)

    def ground(self, pen: Pen, box: Box) -> tuple[Shape, list[Node]]:
        radius = pen.px(min(pen.stage.design.radius, 12))
        edge = pen.rect(box._replace(width=pen.px(4)), pen.lively(self.accent))
        return pen.rect(box, self.fill(pen), radius), [] if radius > pen.px(4) or self.get("fill") else [edge]

    def icon_beside(self, pen: Pen, width: float) -> bool:
        return self.align != "center"

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        return []

    def text(self, pen: Pen, width: float) -> list[Paragraph]:
        size = pen.size("body", PANEL_TEXT, ceiling=1.25)
        text = prose(pen, self.body, pen.run(size), self.accent, self.align)
        if not self.get("title"):
            return text
        title = paragraph(pen, self.get("title"), pen.run(size, self.accent, bold=True), self.align)
        if len(text) != 1 or text[0].bullet:
            return joined((0, [title]), (size * 0.3, text))
        return [text[0]._replace(runs=(*title.runs, pen.run(size)._replace(text="   "), *text[0].runs))]

    def accord(self, pen: Pen, width: float) -> Accord:
        return Accord()

    def measure(self, pen: Pen, width: float) -> Extent:
        extent = super().measure(pen, width)
        return extent._replace(most=extent.least + pen.px(8))

    def icon(self, pen: Pen, box: Box, text_height: float) -> list[Node]:
        if self.align != "center":
            box = box._replace(y=box.y + (text_height - box.height) / 2)
        return pen.icon(self.get("icon"), box, pen.mark(self.accent), self.element)
