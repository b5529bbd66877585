"""Dated events along a line."""

import functools
from itertools import pairwise

from deckwright.page.components.block import Extent
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.items import ItemSeries, SeriesItem
from deckwright.page.components.panels import panel, panel_fill, trim
from deckwright.page.components.pen import Pen, square, square_around
from deckwright.page.components.prose import (
    height_of,
    joined,
    lines_of,
    numeral,
    settled,
    unwrapped_width,
    word_excess,
)
from deckwright.scene.geometry import Box, Point
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Stroke
from deckwright.scene.text import Paragraph

#: From this many events on, they alternate above and below the line, which doubles their width.
_ALTERNATE = 5
_STEM = 40


class Timeline(ItemSeries):
    declaration = Declaration(
        "timeline",
        "structure",
        holds="2-7 `d:item`, dated by `label`",
        example='<d:timeline><d:item label="May">Pilot</d:item><d:item label="June">Launch</d:item></d:timeline>',
        layouts=[PageLayout("timeline", "时间线", "`d:timeline`", suits="dated events", holds="3-6")],
        children=(SeriesItem,),
    )

    def _date(self, pen: Pen, item: SeriesItem, align: str, factor: float) -> list[Paragraph]:
        size = pen.size("heading", 1.0 if self._has_long_dates else factor)
        return [numeral(pen, item.label, size, item.accent, align)] if item.label else []

    @functools.cached_property
    def _has_long_dates(self) -> bool:
        return any(len(item.label) > 10 for item in self.items)

    def _dot_size(self, pen: Pen) -> float:
        return pen.space(46 if any(item.icon for item in self.items) else 22)

    def _dots(self, pen: Pen, centers: list[Point]) -> tuple[list[Shape], list[Node]]:
        """The events' dots, and all that is drawn for the line."""
        size = self._dot_size(pen)
        dots: list[Shape] = []
        nodes: list[Node] = []
        for item, center in zip(self.items, centers, strict=True):
            fill = pen.mark_color(item.accent)
            dots.append(pen.disc(square_around(center, size), fill))
            nodes += item.source.claim([dots[-1]])
            ink = pen.on(fill).ink("background")
            nodes += pen.icon(item.icon, square_around(center, size * 0.56), ink, item.source)
        for (start, (x0, y0)), (end, (x1, y1)) in pairwise(zip(dots, centers, strict=True)):
            dx, dy = (size / 2, 0.0) if y0 == y1 else (0.0, size / 2)
            nodes.append(pen.connector([(x0 + dx, y0 + dy), (x1 - dx, y1 - dy)], _track(pen), start, end))
        return dots, nodes

    def measure(self, pen: Pen, width: float) -> Extent:
        if self.runs_down(pen, width):
            _, _, heights, excess = self._rows(pen, width)
            return Extent(sum(heights), sum(heights) + len(heights) * pen.stretch(50), excess)
        texts, card_width, card_height, above = self._cards(pen, width)
        least = above + self._dot_size(pen) + pen.space(_STEM) * 0.6 + card_height
        excess = max(word_excess(text, card_width - 2 * pen.space(18)) for text in texts)
        return Extent(least, least + pen.stretch(210), excess)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        return self._draw_down(pen, box) if self.runs_down(pen, box.width) else self._draw_across(pen, box)

    def _cards(self, pen: Pen, width: float) -> tuple[list[list[Paragraph]], float, float, float]:
        """Each card's text, the cards' width and height, and the height of what lies above the line."""
        count, gap, inside = len(self.items), pen.space(20), pen.on(panel_fill(pen))
        alternate = count >= _ALTERNATE
        card_width = (width + gap) / ((count + 1) / 2 if alternate else count) - gap
        listed = any(line.level is not None for item in self.items for line in lines_of(item.body))
        align = "start" if listed else "center"
        texts = [
            joined(
                (0, self._date(inside, item, align, 1.0) if alternate else []),
                (pen.space(4), item.paragraphs(inside, card_width, align)),
            )
            for item in self.items
        ]
        height = max(height_of(text, card_width - 2 * pen.space(18)) for text in texts) + 2 * pen.space(18)
        if alternate:
            return texts, card_width, height, height + pen.space(_STEM) * 0.6
        dates = max(height_of(self._date(pen, item, "center", 1.3), card_width) for item in self.items)
        return texts, card_width, height, dates + pen.space(16)

    def _draw_across(self, pen: Pen, box: Box) -> list[Node]:
        texts, width, height, above = self._cards(pen, box.width)
        count, radius = len(self.items), self._dot_size(pen) / 2
        alternate = count >= _ALTERNATE
        spare = max(box.height - self.extent(pen, box.width).least, 0.0) / (2 if alternate else 1)
        stem, height = radius + pen.space(_STEM) * 0.6 + spare * 0.35, height + spare * 0.65
        y = box.y + above + radius + (spare if alternate else 0.0)
        xs = [box.x + width / 2 + index * (box.width - width) / max(count - 1, 1) for index in range(count)]
        dots, nodes = self._dots(pen, [(x, y) for x in xs])
        nodes.append(pen.line([(box.x, y), (xs[0] - radius, y)], _track(pen)))
        onward = _track(pen)._replace(end_arrow="triangle", arrow_size=5.0)
        nodes.append(pen.line([(xs[-1] + radius, y), (box.right, y)], onward))
        for index, (item, x) in enumerate(zip(self.items, xs, strict=True)):
            way = -1 if alternate and index % 2 == 0 else 1
            if not alternate and (date := self._date(pen, item, "center", 1.3)):
                area = Box(x - width / 2, box.y, width, above - pen.space(16))
                nodes += item.source.claim([pen.text(date, area, "bottom")])
            if texts[index]:
                area = Box(x - width / 2, y + way * stem - (height if way < 0 else 0), width, height)
                card = panel(pen, area, panel_fill(pen))
                frame = area.inset(pen.space(18), pen.space(18) + spare * 0.3)
                card.text = pen.text(texts[index], settled(texts[index], frame))
                card.name = f"Event {item.label}".strip()
                ends = [(x, y + way * radius), (x, y + way * stem)]
                stroke = Stroke(pen.mark_color(item.accent), pen.px(1.5))
                stalk = pen.connector(ends, stroke, dots[index], card)
                nodes += [
                    *item.source.claim([card]),
                    *item.source.claim([*trim(pen, area, item.accent), stalk]),
                ]
        return nodes

    def _rows(self, pen: Pen, width: float) -> tuple[float, float, list[float], float]:
        """The width of the dates, where the text starts, each row's height, and any excess of width."""
        dates = [self._date(pen, item, "end", 1.0) for item in self.items]
        date_width = min(max(map(unwrapped_width, dates)) * 1.1, width * 0.28)
        start = date_width + self._dot_size(pen) + 2 * pen.space(18)
        texts = [item.paragraphs(pen, width - start) for item in self.items]
        heights = [
            max(height_of(date, date_width), height_of(text, width - start), self._dot_size(pen))
            + pen.space(20)
            for date, text in zip(dates, texts, strict=True)
        ]
        return date_width, start, heights, max(word_excess(text, width - start) for text in texts)

    def _draw_down(self, pen: Pen, box: Box) -> list[Node]:
        date_width, start, heights, _ = self._rows(pen, box.width)
        spare = max(box.height - sum(heights), 0.0) / len(heights)
        first_line = pen.size("heading", ceiling=1.2) * 1.2
        y = box.y + spare / 2 + pen.space(10) + max(self._dot_size(pen) - first_line, 0.0) / 2
        centers: list[Point] = []
        nodes: list[Node] = []
        for item, height in zip(self.items, heights, strict=True):
            centers.append(square(box.x + (date_width + start - first_line) / 2, y, first_line).center)
            cells = (
                (self._date(pen, item, "end", 1.0), 0.0, date_width),
                (item.paragraphs(pen, box.width - start), start, box.width - start),
            )
            texts: list[Node] = [
                pen.text(text, Box(box.x + x, y, width, height - pen.space(20)))
                for text, x, width in cells
                if text
            ]
            nodes += item.source.claim(texts)
            y += height + spare
        return self._dots(pen, centers)[1] + nodes


def _track(pen: Pen) -> Stroke:
    return Stroke(pen.mark_color("neutral").faded(0.5), pen.px(2))
