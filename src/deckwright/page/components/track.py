"""Items as stops along a line, across the page or down it: a timeline's events, or a process's steps."""

import functools
from dataclasses import dataclass
from itertools import pairwise

from deckwright.page.components.block import Extent
from deckwright.page.components.items import ItemSeries, SeriesItem
from deckwright.page.components.node_looks import NodeLook, solid, usual_look
from deckwright.page.components.pen import Pen, square_around
from deckwright.page.components.prose import (
    eyebrow,
    height_of,
    joined,
    numeral,
    settled,
    unwrapped_width,
    word_excess,
)
from deckwright.scene.baseline import SINGLE_SPACING
from deckwright.scene.geometry import Box, Point
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Stroke
from deckwright.scene.text import Paragraph


def stresses(series: ItemSeries) -> set[str]:
    """The colours that items have of their own."""
    return {item.color for item in series.items if item.color}


def look_of(pen: Pen, series: ItemSeries, item: SeriesItem) -> NodeLook:
    return solid(pen.mark_color(item.color)) if item.color else usual_look(pen, item.accent, stresses(series))


def step_label(pen: Pen, item: SeriesItem, ink: str) -> list[Paragraph]:
    return [eyebrow(pen, item.label, pen.size("caption"), ink)] if item.label else []


@dataclass
class Track:
    """Lies across the page, with each item's words under its mark."""

    pen: Pen
    series: ItemSeries
    width: float
    #: The marks are numbered and joined by arrows, and a label is no date.
    numbered: bool = False

    @functools.cached_property
    def mark_size(self) -> float:
        is_badge = self.numbered or any(item.icon for item in self.series.items)
        return self.pen.space(16 if not is_badge else 68 if self.pen.roomy and self.numbered else 52)

    @property
    def pitch(self) -> float:
        return (self.width + self.pen.space(32)) / len(self.series.items)

    @property
    def text_width(self) -> float:
        return self.pitch - self.pen.space(32)

    def date(self, item: SeriesItem, size: float, align: str = "start") -> list[Paragraph]:
        ink = "muted" if stresses(self.series) and not item.color else item.accent
        return [numeral(self.pen, item.label, size, ink, align)] if item.label and not self.numbered else []

    def words(self, item: SeriesItem) -> list[Paragraph]:
        label = step_label(self.pen, item, item.accent) if self.numbered else []
        return joined((0, label), (self.pen.space(6), item.paragraphs(self.pen, self.text_width)))

    @functools.cached_property
    def texts(self) -> list[list[Paragraph]]:
        return [self.words(item) for item in self.series.items]

    @functools.cached_property
    def dates(self) -> list[list[Paragraph]]:
        """As large as a key figure allows, where each stays on one line."""
        pen = self.pen
        for size in (
            pen.size("figure", 0.8 if pen.roomy else 0.6),
            pen.size("heading", 1.15),
            pen.size("heading"),
        ):
            dates = [self.date(item, size) for item in self.series.items]
            if max(map(unwrapped_width, dates)) < 0.85 * self.text_width:
                break
        return dates

    def tallest(self, texts: list[list[Paragraph]]) -> float:
        return max(height_of(text, self.text_width) for text in texts)

    @property
    def excess(self) -> float:
        return max(word_excess(text, self.text_width) for text in self.texts)

    def extent(self) -> Extent:
        least = self.tallest(self.dates) + self.mark_size + self.tallest(self.texts) + self.pen.space(32)
        return Extent(least, least + self.pen.stretch(36), self.excess)

    def draw(self, box: Box) -> list[Node]:
        pen, extent, above = self.pen, self.extent(), self.tallest(self.dates)
        box = box.inset(0, max(box.height - extent.most, 0.0) / 2)
        air = pen.space(32) + max(box.height - extent.least, 0.0)
        y = box.y + (above + air * 0.4 if above else 0.0) + self.mark_size / 2
        top = y + self.mark_size / 2 + air * 0.6
        xs = [box.x + index * self.pitch for index in range(len(self.texts))]
        _, nodes = self.marks([(x + self.mark_size / 2, y) for x in xs], onward=(box.right, y))
        for item, date, text, x in zip(self.series.items, self.dates, self.texts, xs, strict=True):
            if date:
                nodes += item.source.claim([pen.text(date, Box(x, box.y, self.text_width, above), "bottom")])
            nodes += self.written(item, text, Box(x, top, self.text_width, self.tallest(self.texts)))
        return nodes

    def written(self, item: SeriesItem, text: list[Paragraph], frame: Box) -> list[Node]:
        return item.source.claim([self.pen.text(text, settled(text, frame))]) if text else []

    def marks(self, centers: list[Point], onward: Point | None = None) -> tuple[list[Shape], list[Node]]:
        """The items' marks, and all that is drawn for the line. Time runs on past the last, to `onward`."""
        pen, radius = self.pen, self.mark_size / 2
        drawn = [self._mark(index, center) for index, center in enumerate(centers)]
        marks, nodes = [mark for mark, _ in drawn], [node for _, own in drawn for node in own]
        line = Stroke(pen.mark_color("neutral").faded(0.55), pen.px(1.5))
        arrow = line._replace(end_arrow="triangle", arrow_size=5.0)
        for (start, (x0, y0)), (end, (x1, y1)) in pairwise(zip(marks, centers, strict=True)):
            dx, dy = (radius, 0.0) if y0 == y1 else (0.0, radius)
            ends = [(x0 + dx, y0 + dy), (x1 - dx, y1 - dy)]
            nodes.append(pen.connector(ends, arrow if self.numbered else line, start, end))
        if onward and not self.numbered:
            nodes.append(pen.line([(centers[-1][0] + radius, onward[1]), onward], arrow))
        return marks, nodes

    def _mark(self, index: int, center: Point) -> tuple[Shape, list[Node]]:
        pen, item = self.pen, self.series.items[index]
        box, look = square_around(center, self.mark_size), look_of(pen, self.series, item)
        if not (self.numbered or any(each.icon for each in self.series.items)):
            is_quiet = stresses(self.series) and not item.color
            look = solid(pen.mark_color("neutral" if is_quiet else item.accent))
        mark, inside = look.painted(pen.disc(box, None)), pen.on(look.fill)
        if self.numbered and not item.icon:
            number = numeral(inside, str(index + 1), pen.size("heading"), look.mark_ink, "center")
            mark.text = pen.text([number], box, "middle")
        icon = square_around(center, self.mark_size * 0.52)
        return mark, [
            *item.source.claim([mark]),
            *pen.icon(item.icon, icon, inside.ink(look.mark_ink), item.source),
        ]


class FlaggedTrack(Track):
    """Many events fly as flags, by turns above and below the line, which nearly doubles their width."""

    #: A flag's width, in the distances from one event to the next.
    _REACH = 1.75

    @property
    def pitch(self) -> float:
        return self.width / (len(self.series.items) - 1 + self._REACH)

    @property
    def _indent(self) -> float:
        return self.mark_size / 2 + self.pen.space(14)

    @property
    def text_width(self) -> float:
        return self.pitch * self._REACH - self._indent

    def words(self, item: SeriesItem) -> list[Paragraph]:
        date = self.date(item, self.pen.size("heading", 1.15))
        return joined((0, date), (self.pen.space(4), super().words(item)))

    def extent(self) -> Extent:
        flags = self.tallest(self.texts[::2]) + self.tallest(self.texts[1::2])
        least = flags + self.mark_size + 2 * self.pen.space(14)
        return Extent(least, least + self.pen.stretch(110), self.excess)

    def draw(self, box: Box) -> list[Node]:
        pen, extent, radius = self.pen, self.extent(), self.mark_size / 2
        box = box.inset(0, max(box.height - extent.most, 0.0) / 2)
        stem = radius + pen.space(14) + max(box.height - extent.least, 0.0) / 2
        heights = self.tallest(self.texts[::2]), self.tallest(self.texts[1::2])
        y = box.y + heights[0] + stem
        xs = [box.x + index * self.pitch for index in range(len(self.texts))]
        marks, nodes = self.marks([(x + radius, y) for x in xs], onward=(box.right, y))
        for index, (item, text, x) in enumerate(zip(self.series.items, self.texts, xs, strict=True)):
            frame = Box(
                x + self._indent, y + stem if index % 2 else box.y, self.text_width, heights[index % 2]
            )
            start, end = (y + radius, frame.bottom) if index % 2 else (y - radius, frame.y)
            stroke = Stroke(pen.mark_color(item.color), pen.px(1.5)) if item.color else pen.hairline(0.3)
            pole = pen.line([(x + radius, start), (x + radius, end)], stroke)
            pole.starts_on = marks[index]
            nodes += [*item.source.claim([pole]), *self.written(item, text, frame)]
        return nodes


class UprightTrack(Track):
    """Runs down the page, with dates before the line and words after it."""

    @functools.cached_property
    def mark_size(self) -> float:
        is_badge = self.numbered or any(item.icon for item in self.series.items)
        return self.pen.space(52 if is_badge else 16) * 0.85

    @functools.cached_property
    def dates(self) -> list[list[Paragraph]]:
        return [self.date(item, self.pen.size("heading"), "end") for item in self.series.items]

    @functools.cached_property
    def _date_width(self) -> float:
        return min(max(map(unwrapped_width, self.dates)) * 1.2, self.width * 0.32)

    @property
    def _mark_x(self) -> float:
        return (self._date_width + self.pen.space(18) if self._date_width else 0.0) + self.mark_size / 2

    @property
    def text_width(self) -> float:
        return self.width - self._mark_x - self.mark_size / 2 - self.pen.space(18)

    @functools.cached_property
    def _first_line(self) -> float:
        """The height of the line that a mark is centred on."""
        firsts = (run for text in (*self.texts, *self.dates) for made in text[:1] for run in made.runs)
        return max((run.font.size for run in firsts), default=0.0) * SINGLE_SPACING

    @property
    def least_row(self) -> float:
        return self.mark_size

    @functools.cached_property
    def _heights(self) -> list[float]:
        drop = max(self.mark_size - self._first_line, 0.0) / 2
        return [
            max(
                drop + max(height_of(date, self._date_width), height_of(text, self.text_width)),
                self.least_row,
            )
            for date, text in zip(self.dates, self.texts, strict=True)
        ]

    def extent(self) -> Extent:
        gaps = len(self.texts) - 1
        least = sum(self._heights) + gaps * self.pen.space(20)
        return Extent(least, least + gaps * self.pen.stretch(44), self.excess)

    def draw(self, box: Box) -> list[Node]:
        box = box.inset(0, max(box.height - self.extent().most, 0.0) / 2)
        gap = max(box.height - sum(self._heights), 0.0) / max(len(self.texts) - 1, 1)
        drop, y = max(self.mark_size - self._first_line, 0.0) / 2, box.y
        centers: list[Point] = []
        nodes: list[Node] = []
        for item, date, text, height in zip(
            self.series.items, self.dates, self.texts, self._heights, strict=True
        ):
            centers.append((box.x + self._mark_x, y + drop + self._first_line / 2))
            frame = Box(box.right - self.text_width, y + drop, self.text_width, height - drop)
            if date:
                nodes += item.source.claim(
                    [self.pen.text(date, frame._replace(x=box.x, width=self._date_width))]
                )
            nodes += self.written(item, text, frame)
            y += height + gap
        return self.marks(centers)[1] + nodes
