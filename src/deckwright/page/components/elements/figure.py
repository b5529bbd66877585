"""A key number, under a rule or on a card."""

import math
import re

from deckwright.page.components import attributes
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.pen import Pen, SharedSizes, whole_points
from deckwright.page.components.prose import heading_line, joined, numeral, unwrapped_width
from deckwright.page.components.text_panel import TextPanel
from deckwright.scene.baseline import DISPLAY_SPACING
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
    #: Alone across the page, a figure is set large, with no panel.
    hero = False
    #: It opens a panel, where it is set large, with no rule.
    leads = False

    def make_lead(self) -> None:
        self.leads, self.takes_trim, self.has_edge = True, False, bool(self.fill)

    def make_hero(self) -> None:
        self.hero, self.fills_height = True, bool(self.fill)
        self.takes_trim, self.has_edge = False, self.fill not in ("", "none")
        if not self.states("align"):
            self.align = "center"

    def shape_name(self) -> str:
        return f"Figure {self.value}"

    def is_open(self, pen: Pen) -> bool:
        """Down a column or on a poster, panels would outweigh the numbers, unless they are the design's mark."""
        is_quiet = pen.styling.card not in ("glass", "offset", "solid")
        return super().is_open(pen) or (not self.fill and (pen.nested or (pen.stacked and is_quiet)))

    def icon_side(self, pen: Pen) -> float:
        return pen.px(44) * pen.zoom

    def _value(self, pen: Pen, size: float) -> Paragraph:
        # One pitch whatever the script, so that neighbouring values share a baseline.
        made = numeral(pen, self.value, size, self.figure_ink(pen), self.align)
        runs, last = made.runs, made.runs[-1]
        if unit := _UNIT.search(last.text):
            small = last.font._replace(size=max(whole_points(size * 0.5), pen.size("body")))
            number = last._replace(text=last.text[: unit.start()])
            runs = (*runs[:-1], number, last._replace(text=unit[0], font=small))
        return made._replace(runs=runs, pitch=size * DISPLAY_SPACING)

    def _value_size(self, pen: Pen, width: float) -> float:
        factor = 1.0
        if self.hero:
            factor = 3.0 if pen.roomy else 2.0
        elif self.leads:
            factor = 1.5
        elif pen.nested:
            factor = 0.7
        elif pen.roomy and not pen.stacked:
            factor = 1.7
        size = pen.size("figure", factor)
        fitting = size * 0.9 * width / max(unwrapped_width([self._value(pen, size)]), 1.0)
        return min(size, max(whole_points(fitting), pen.size("heading")), pen.shared_sizes.figure_size)

    def head(self, pen: Pen, width: float) -> list[Paragraph]:
        is_large = self.hero or self.leads or (pen.roomy and not pen.stacked)
        title = heading_line(pen, self.title, pen.size("heading" if is_large else "body"), "text", self.align)
        value = self._value(pen, self._value_size(pen, width))
        return joined((0, self.label_paragraphs(pen)), (pen.space(6), [value]), (pen.space(7), title))

    def sizes_to_share(self, pen: Pen, width: float) -> SharedSizes:
        size = math.inf if self.hero else self._value_size(pen, self.plan(pen, width).text_width)
        return super().sizes_to_share(pen, width)._replace(figure_size=size)
