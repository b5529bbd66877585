"""A key number on a card."""

import math
import re

from deckwright.page.components import attributes
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.pen import Pen, SharedSizes, whole_points
from deckwright.page.components.prose import joined, numeral, paragraph, unwrapped_width
from deckwright.page.components.text_panel import TextPanel
from deckwright.scene.baseline import DISPLAY_SPACING
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph

#: A word after the number, which is set smaller: "1.3 GW", "18万". A lone Latin letter belongs to the number.
_UNIT = re.compile(r"(?<=\d)(?: ?[^\W\d_]{2,}| ?[\u2e80-\u9fff]| [^\W\d_])\D*$")


class KeyFigure(TextPanel):
    declaration = Declaration(
        "figure",
        "data",
        holds="a line of context for a key number",
        example='<d:figure value="+14%" title="Year on year">Led by the **Americas**</d:figure>',
        layouts=[
            PageLayout(
                "figures",
                "数据",
                "a row of `d:figure`, each `value` a short number with its unit",
                suits="a few striking numbers",
                holds="2-4, each with a label and a line of context",
            )
        ],
    )
    value = attributes.text(required=True)

    ink = "muted"
    icon_size = 46.0
    banners = False
    #: Alone across the page, a figure is set large, with no panel.
    hero = False

    def make_hero(self) -> None:
        self.hero, self.fills_height = True, bool(self.fill)
        self.takes_trim = False
        if not self.states("align"):
            self.align = "center"

    def shape_name(self) -> str:
        return f"Figure {self.value}"

    def fill_color(self, pen: Pen) -> Color | None:
        return None if self.hero and not self.fill else super().fill_color(pen)

    def _value(self, pen: Pen, size: float) -> Paragraph:
        # One pitch whatever the script, so that neighbouring values share a baseline.
        made = numeral(pen, self.value, size, self.color, self.align)
        runs, last = made.runs, made.runs[-1]
        if unit := _UNIT.search(last.text):
            small = last.font._replace(size=max(whole_points(size * 0.5), pen.size("body", ceiling=1.0)))
            number = last._replace(text=last.text[: unit.start()])
            runs = (*runs[:-1], number, last._replace(text=unit[0], font=small))
        return made._replace(runs=runs, pitch=size * DISPLAY_SPACING)

    def _value_size(self, pen: Pen, width: float) -> float:
        factor = 0.8 if pen.stacked else 1.0
        if self.hero:
            factor = 2.4 * min(pen.zoom, 1.2)
        elif pen.nested:
            factor = 0.7
        size = pen.size("figure", factor, ceiling=1.3 if self.hero else 1.5)
        fitting = size * 0.9 * width / max(unwrapped_width([self._value(pen, size)]), 1.0)
        return min(size, max(whole_points(fitting), pen.size("heading")), pen.shared_sizes.figure_size)

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        size = pen.size("heading", 1.1) if self.hero else pen.size_within("body", 1.0, width, 9.5)
        title = [paragraph(pen, self.title, pen.run(size, bold=True), self.align)] if self.title else []
        value = self._value(pen, self._value_size(pen, width))
        return joined((0, self.label_paragraphs(pen)), (pen.space(6), [value]), (pen.space(7), title))

    def sizes_to_share(self, pen: Pen, width: float) -> SharedSizes:
        size = math.inf if self.hero else self._value_size(pen, self.plan(pen, width).text_width)
        return super().sizes_to_share(pen, width)._replace(figure_size=size)
