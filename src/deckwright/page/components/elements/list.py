"""Points down the page, each behind an icon or a number."""

import functools
import math

from deckwright.page.components import attributes
from deckwright.page.components.block import Extent, grouped
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.items import ItemSeries, SeriesItem
from deckwright.page.components.panels import PANEL_TEXT, icon_badge
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import (
    eyebrow,
    height_of,
    joined,
    paragraph,
    settled,
    unwrapped_width,
    word_excess,
)
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node
from deckwright.scene.text import Paragraph
from deckwright.text.fonts.scripts import has_cjk

#: A label of up to this many characters fits in a badge.
_BADGE_LABEL = 2
#: In characters: an item that takes one line, and a list that leaves most of a page empty.
_SHORT, _FEW = 70, 450
_CJK_WIDTH = 3
_START_FROM = "`d:list`, beside a figure, statement or quote if the block has one"
#: Each with its start and width. A wide list has two to an item.
_ItemTexts = list[tuple[list[Paragraph], float, float]]


class PointList(ItemSeries):
    declaration = Declaration(
        "list",
        "words",
        holds='2-6 `d:item`: points down the page, by icon or number; `numbered="false"` for neither',
        example='<d:list><d:item title="Faster">Two days</d:item><d:item title="Safer">No loss</d:item></d:list>',
        layouts=[
            PageLayout("list", "列表", _START_FROM, suits="parallel ideas", holds="3, 4 or 6"),
            PageLayout("bullets", "要点", _START_FROM),
            PageLayout("spotlight", "焦点", _START_FROM),
        ],
        children=(SeriesItem,),
    )
    numbered = attributes.switch(default=True)

    fills_height = True
    #: After the text, and above and below it.
    padding = 0.0
    gutter = 56.0
    #: On a wide page, more items than this take two columns.
    longest_column = 6

    @functools.cached_property
    def _is_unmarked(self) -> bool:
        return not self.numbered and not any(item.icon or item.label for item in self.items)

    def marker_size(self, pen: Pen) -> tuple[float, float]:
        side = pen.px(36 if pen.nested else 46) * min(pen.zoom, 1.3)
        return pen.px(5) if self._is_unmarked else side, side

    def marker(self, pen: Pen, index: int, box: Box) -> list[Node]:
        item = self.items[index]
        if not self.numbered and not item.icon and not item.label:
            bar = box.inset((box.width - pen.px(5)) / 2, 0)
            return [pen.rect(bar, pen.tint_color(item.accent), pen.px(pen.styling.radius))]
        if item.icon:
            return icon_badge(pen, item.icon, box, item.accent, item.source)
        box = box.inset(box.width * 0.06, box.height * 0.06)
        fill = pen.mark_color(item.accent)
        badge = pen.badge(box, fill)
        label = item.label if 0 < len(item.label) <= _BADGE_LABEL else str(index + 1)
        run = pen.on(fill).run(max(box.height * 0.42, pen.floor("caption")), "background", bold=True)
        badge.text = pen.text([paragraph(pen, label, run, "center")], box, "middle")
        return [badge]

    def ground(self, pen: Pen, area: Box, row: int) -> list[Node]:
        return [pen.line([(area.x, area.y), (area.right, area.y)], pen.hairline(0.14))] if row else []

    def heading(self, pen: Pen, item: SeriesItem, width: float) -> list[Paragraph]:
        label = []
        if item.label and (item.icon or len(item.label) > _BADGE_LABEL):
            label.append(eyebrow(pen, item.label, pen.size("caption", ceiling=1.1), item.accent))
        return joined((0, label), (pen.space(2), item.heading(pen, width)))

    def _cells(self, pen: Pen, width: float) -> list[_ItemTexts]:
        start = self.marker_size(pen)[0] + pen.space(20)
        room = width - start - pen.space(self.padding)
        if any(item.title and item.body.strip() for item in self.items):
            # Bold lines down the page would rival its title.
            pen = pen._replace(zoom=min(pen.zoom, 1.3))
        # A few short lines are the whole of the list, and not its detail.
        is_titled = any(item.title for item in self.items)
        lengths = [len(item.body) for item in self.items]
        in_all = sum(lengths) * (_CJK_WIDTH if any(has_cjk(item.body) for item in self.items) else 1)
        short = not is_titled and (max(lengths) <= _SHORT or in_all <= _FEW)
        factor = 1.1 if short and width > pen.px(800) else PANEL_TEXT
        texts = [
            (self.heading(pen, item, room), item.detail(pen, room, factor=factor)) for item in self.items
        ]
        widest = max(unwrapped_width(head) for head, _ in texts) * 1.06
        if width < pen.px(900) or pen.style.portrait or widest > room * 0.42 or not all(map(all, texts)):
            return [[(joined((0, head), (pen.space(6), detail)), start, room)] for head, detail in texts]
        first, gap = min(max(widest, room * 0.24), room * 0.4), pen.px(36)
        return [
            [(head, start, first), (detail, start + first + gap, room - first - gap)]
            for head, detail in texts
        ]

    def _grid(self, pen: Pen, width: float) -> tuple[int, float]:
        is_wide = width > pen.px(800) and not pen.style.portrait
        columns = 2 if is_wide and len(self.items) > self.longest_column else 1
        return math.ceil(len(self.items) / columns), (width - pen.px(self.gutter) * (columns - 1)) / columns

    def _heights(self, pen: Pen, width: float) -> list[float]:
        rows, cell_width = self._grid(pen, width)
        heights = [_height(cell) for cell in self._cells(pen, cell_width)]
        least, padding = self.marker_size(pen)[1], pen.space((14 if pen.nested else 22) + self.padding)
        return [max(least, *heights[row::rows]) + padding for row in range(rows)]

    def measure(self, pen: Pen, width: float) -> Extent:
        heights = self._heights(pen, width)
        cells = self._cells(pen, self._grid(pen, width)[1])
        excess = max(word_excess(text, its_width) for cell in cells for text, _, its_width in cell)
        return Extent(sum(heights), sum(heights) + len(heights) * pen.stretch(56), excess)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        rows, width = self._grid(pen, box.width)
        heights = self._heights(pen, box.width)
        box = box.inset(0, max(box.height - sum(heights) - rows * pen.stretch(70), 0.0) / 2)
        spare = max(box.height - sum(heights), 0.0) / rows
        marker_width, marker_height = self.marker_size(pen)
        nodes: list[Node] = []
        y = box.y
        for index, cell in enumerate(self._cells(pen, width)):
            column, row = divmod(index, rows)
            area = Box(box.x + column * (box.width - width), y if row else box.y, width, heights[row] + spare)
            height = _height(cell) + pen.px(4) if self._is_unmarked else marker_height
            own = self.marker(pen, index, Box(area.x, area.center[1] - height / 2, marker_width, height))
            own += [
                pen.text(text, settled(text, area._replace(x=area.x + start, width=its_width)), "middle")
                for text, start, its_width in cell
                if text
            ]
            own = grouped(f"Point {index + 1}", [*self.ground(pen, area, row), *own])
            nodes += self.items[index].source.claim(own)
            y = area.bottom
        return nodes


def _height(texts: _ItemTexts) -> float:
    return max(height_of(text, width) for text, _, width in texts)
