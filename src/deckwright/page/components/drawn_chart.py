"""What the charts that PowerPoint lacks share: their data, heading, colours and key. They are groups of shapes."""

import functools
import math
import re
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from deckwright.findings import BadValue, Failure, Finding, Phrase, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.block import Extent, least_visual_height
from deckwright.page.components.declaration import CheckedElement
from deckwright.page.components.exhibit_block import ExhibitBlock
from deckwright.page.components.exhibit_key import ExhibitKey, KeyItem
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.prose import paragraph, unwrapped_width
from deckwright.page.exhibits.charts.heading import below, titled
from deckwright.page.exhibits.charts.layout import description
from deckwright.page.exhibits.charts.spec import ChartColors, ChartSpec, theme_palette
from deckwright.page.exhibits.lettering import ink_on, seen_on, theme_ink
from deckwright.page.exhibits.rows import Rows
from deckwright.page.exhibits.tables.structure import bare, is_blank
from deckwright.scene.exhibits import ExhibitStyle
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Node, Shape, Text
from deckwright.scene.paint import Color
from deckwright.scene.text import Anchor, Paragraph
from deckwright.text.numbers.cells import format_of, parse_number
from deckwright.text.numbers.excel_formats import format_number
from deckwright.text.numbers.grammar import Number

#: Room for a viewer whose font is wider.
SLACK = 1.08


class Brush(NamedTuple):
    """The pen, with a chart's type and colours."""

    pen: Pen
    ink: ExhibitStyle
    palette: ChartColors
    #: The colour of what is highlighted.
    stress: Color

    @property
    def size(self) -> float:
        return self.ink.font.size

    @property
    def small(self) -> "Brush":
        """For heads, and labels that lack room."""
        return self.at(min(self.size, self.pen.style.theme.sizes["caption"]))

    @property
    def fills(self) -> list[Color]:
        """For six parts. The full accent is left out, since it would point at a part that nobody chose."""
        first, *others = self.palette.fills
        return [first, *others[:3], self.ink.muted.faded(0.2), others[-1]]

    def at(self, size: float) -> "Brush":
        return self._replace(ink=self.ink._replace(font=self.ink.font._replace(size=size)))

    def words(
        self, text: str, align: str = "start", color: Color | None = None, bold: bool = False
    ) -> Paragraph:
        run = self.pen.run(self.size, bold=bold)._replace(fill=color or self.ink.text)
        return paragraph(self.pen, text, run, align)

    def on(self, fill: Color) -> Color:
        """The ink for what is written on this fill."""
        return ink_on(fill, self.ink)

    def width(self, *texts: str) -> float:
        """What the longest needs, even in bold."""
        return max([self.size, *(unwrapped_width([self.words(text, bold=True)]) for text in texts)]) * SLACK

    def text(self, words: Paragraph, box: Box, anchor: Anchor = "middle") -> Text:
        return self.pen.text([words], box, anchor)

    def key(self, items: Sequence[KeyItem], box: Box) -> tuple[list[Node], Box]:
        """A key along the top of the box, and the room under it."""
        key = ExhibitKey(self.pen, items, box.width)
        return key.drawn(box.x, box.y), below(box, key.height and key.height + self.size * 0.4)


def swatch(fill: Color, box: Box) -> Shape:
    return Shape(geometry=Rect(box), fill=fill)


def amount(number: Number) -> float:
    """With its scale, so that 1.2M is more than 800K."""
    return math.copysign(number.size, number.value)


class DrawnChart(ExhibitBlock):
    title = attributes.words()
    unit = attributes.words()
    highlight = attributes.words()
    color = attributes.color()

    fills_height = is_scalable = True
    #: The fewest and the most rows under the header.
    row_counts: ClassVar[tuple[int, int]]

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self.written = [[bare(cell) for cell in row] for row in self.rows()]
        self.marked: frozenset[str] = frozenset()
        if not self.written:
            return
        (header, *rows), (least, most) = self.written, self.row_counts
        try:
            if not least <= len(rows) <= most:
                is_short = len(rows) < least
                key = "component.invalid/few-drawn-rows" if is_short else "component.invalid/many-drawn-rows"
                raise Failure(Finding.of(key, count=len(rows), least=least, most=most))
            self.marked = self.names("highlight", [*self.read(header, rows)])
        except Failure as failure:
            self.refuse(failure.finding)

    def read(self, header: list[str], rows: Rows) -> Iterable[str]:
        """Takes in the data, and gives the names that can be highlighted. Raises Failure."""
        raise NotImplementedError

    def plot(self, brush: Brush, box: Box) -> list[Node]:
        """Raises Failure when it does not fit in this size of type."""
        raise NotImplementedError

    def word(self, english: str, chinese: str, otherwise: str) -> str:
        """For what code adds. Other languages get a sign, which needs no translating."""
        language = (self.document.setting.language or "en").partition("-")[0]
        return {"en": english, "zh": chinese}.get(language, otherwise)

    def wrong_columns(self, wanted: Phrase) -> Failure:
        return Failure(
            Finding.of("component.invalid/drawn-columns", count=len(self.written[0]), wanted=wanted)
        )

    def measure(self, pen: Pen, width: float) -> Extent:
        return Extent(least_visual_height(pen, 300), math.inf)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        if self.errors:
            return []
        floor = self.theme.sizes["caption"]
        try:
            try:
                return self._drawn(pen, box, label_size(pen))
            except Failure:
                return self._drawn(pen, box, floor)
        except Failure as failure:
            self.report(failure.finding)
            return []

    def _drawn(self, pen: Pen, box: Box, size: float) -> list[Node]:
        ink = theme_ink(self.theme, size, pen.behind)
        palette, name = theme_palette(self.theme, ink), self.source.name.removesuffix("-chart")
        stress = seen_on(pen.color(self.color), ink) if self.color else palette.fills[0]
        data = tuple(map(tuple, self.written))
        spec = ChartSpec(
            name, pen.mirrored(box), ink, palette, (), (), data, self.title, self.unit, rtl=pen.style.rtl
        )
        chart = titled(spec)._replace(is_drawn=True)
        nodes = self.plot(Brush(pen, ink, palette, stress), below(box, chart.plot.y - box.y))
        if chart.title:
            frame = spec.box._replace(height=chart.plot.y - box.y)
            nodes.insert(0, Text(paragraphs=flow(chart.title.paragraphs, frame), frame=frame))
        (group,) = self.native(nodes, chart, description(spec))
        group.name = f"{name.capitalize()} chart"
        return [group]


def label_size(pen: Pen) -> float:
    return max(
        pen.size("body", 0.82 if pen.styling.density == "talk" else 1.0), pen.style.theme.sizes["caption"]
    )


def number_at(row: list[str], column: int, may_be_negative: bool = False) -> Number:
    """Raises Failure for a cell that cannot be drawn."""
    try:
        number = None if is_blank(row[column]) else parse_number(row[column])
    except BadValue as error:
        raise Failure(
            Finding.of("component.invalid/cell", row=excerpt(row[0]), reason=error.reason)
        ) from None
    if number is None:
        raise Failure(Finding.of("component.invalid/drawn-blank", row=excerpt(row[0])))
    if number.value < 0 and not may_be_negative:
        raise Failure(Finding.of("component.invalid/drawn-negative", row=excerpt(row[0])))
    return number


def format_for(numbers: Iterable[Number], name: str) -> str:
    """The number format of values that are added or compared. Raises Failure when their units differ."""
    try:
        return format_of([*numbers])
    except BadValue as error:
        raise Failure(
            Finding.of("component.invalid/drawn-units", name=excerpt(name), reason=error.reason)
        ) from None


def sum_text(value: float, code: str) -> str:
    """A sum may reach the thousands where its parts did not."""
    return format_number(value, re.sub(r"(?<![#.0])0", "#,##0", code))


def percent(share: float) -> str:
    """Whole, unless that would call a part nothing or everything."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{math.floor(share * 100 + 0.5)}%"


def swatches(names: Iterable[str], fills: Iterable[Color]) -> list[KeyItem]:
    return [KeyItem(functools.partial(swatch, fill), name) for name, fill in zip(names, fills, strict=True)]
