"""A key number on a card."""

from __future__ import annotations

import math
import re

from deckwright.page.components.cards import Card
from deckwright.page.components.panels import panel
from deckwright.page.components.pen import Pen, SharedSizes, whole_points
from deckwright.page.components.prose import joined, numeral_run, paragraph, unwrapped_width
from deckwright.scene.baseline import DISPLAY_SPACING
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph

#: A word after the number, which is set smaller: "1.3 GW", "18万". A lone Latin letter belongs to the number.
_UNIT = re.compile(r"(?<=\d)(?: ?[^\W\d_]{2,}| ?[\u2e80-\u9fff]| [^\W\d_])\D*$")


class KeyFigure(Card):
    kind = "Figure"
    ink = "muted"
    icon_size = 46.0
    banners = False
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
        runs, last = made.runs, made.runs[-1]
        if unit := _UNIT.search(last.text):
            small = last.font._replace(size=max(whole_points(size * 0.5), pen.size("body", ceiling=1.0)))
            runs = (
                *runs[:-1],
                last._replace(text=last.text[: unit.start()]),
                last._replace(text=unit[0], font=small),
            )
        return made._replace(runs=runs, pitch=size * DISPLAY_SPACING)

    def _value_size(self, pen: Pen, width: float) -> float:
        factor = 2.4 * min(pen.zoom, 1.2) if self.hero else 0.7 if pen.nested else 0.8 if pen.stacked else 1.0
        size = pen.size("figure", factor, ceiling=1.3 if self.hero else 1.5)
        fitting = size * 0.9 * width / max(unwrapped_width([self._value(pen, size)]), 1.0)
        return min(size, max(whole_points(fitting), pen.size("heading")), pen.shared_sizes.figure_size)

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        run = pen.run(
            pen.size("heading", 1.1) if self.hero else pen.size_within("body", 1.0, width, 9.5), bold=True
        )
        title = [paragraph(pen, self.get("title"), run, self.align)] if self.get("title") else []
        value = self._value(pen, self._value_size(pen, width))
        return joined((0, self.label(pen)), (pen.space(6), [value]), (pen.space(7), title))

    def shared_sizes(self, pen: Pen, width: float) -> SharedSizes:
        size = math.inf if self.hero else self._value_size(pen, self.plan(pen, width).text_width)
        return super().shared_sizes(pen, width)._replace(figure_size=size)
