"""Stacked columns that are each as wide as their total, so that every part's area is its share of the whole."""

import math
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from deckwright.findings import Failure, Finding, Phrase, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.block import grouped
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.drawn_chart import (
    Brush,
    DrawnChart,
    format_for,
    number_at,
    percent,
    sum_text,
    swatches,
)
from deckwright.page.components.prose import height_of, word_excess
from deckwright.page.exhibits.charts.spec import legible_fill
from deckwright.page.exhibits.rows import Rows
from deckwright.page.exhibits.tables.structure import is_blank
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Paragraph
from deckwright.text.tabular.totals import says_total

_MOST_PARTS = 6
#: In font sizes: what keeps the names of two columns apart.
_FOOT_MARGIN = 0.2
#: Shares that were rounded need not add up exactly.
_ROUNDING = 0.03
#: The opacity of the parts that are not highlighted, in turn.
_QUIET = (0.42, 0.26, 0.13, 0.34, 0.19)


class Marimekko(DrawnChart):
    declaration = Declaration(
        "marimekko",
        "data",
        holds="data",
        notes="In a Marimekko each row is a column as wide as its total, split into up to 6 parts. Give amounts in "
        'one unit, or percentages and one column of sizes. Code adds totals and shares; `labels="value"` shows the '
        "amounts instead. Put large rows first; none under 6% of the whole. Optional: `title`, `unit`, `highlight` "
        "(a part or a row), `color`.",
        example="""<d:marimekko title="Sales by region" unit="$M" highlight="Us">
| Region | Us | Rival | Others |
| Europe | 120 | 200 | 80 |
| Asia | 20 | 90 | 140 |</d:marimekko>""",
        layouts=[
            PageLayout(
                "marimekko",
                "马赛克图",
                "`d:marimekko`, highlighting one part",
                suits="the sizes of segments and the shares within each",
                holds="a table of 2-7 segments by 2-6 parts, in one unit",
            )
        ],
    )
    labels = attributes.choice(("share", "value"), "share", listed=False)

    row_counts = (2, 8)

    def read(self, header: list[str], rows: Rows) -> Iterable[str]:
        cells = {
            at: [None if is_blank(row[at]) else number_at(row, at) for row in rows]
            for at in range(1, len(header))
        }
        shares = [at for at, column in cells.items() if any(number and number.percent for number in column)]
        parts = shares or [at for at in cells if not says_total(header[at])]
        sizes = [at for at in cells if at not in parts]
        if not 2 <= len(parts) <= _MOST_PARTS or (shares and len(sizes) != 1):
            raise self.wrong_columns(Phrase.of("drawn-chart.marimekko-columns"))
        code = format_for((number for at in parts for number in cells[at] if number), header[parts[0]])
        self._names, self._parts = [row[0] for row in rows], [header[at] for at in parts]
        self._cells = [[row[at] for at in parts] for row in rows]
        self._values = [
            [number.value if number else 0.0 for number in row]
            for row in zip(*map(cells.get, parts), strict=True)
        ]
        self._totals = [sum(values) for values in self._values]
        self._are_shares = bool(shares)
        for name, total in zip(self._names, self._totals, strict=True):
            if shares and abs(total - 1) > _ROUNDING:
                raise Failure(
                    Finding.of("component.invalid/mekko-shares", row=excerpt(name), sum=percent(total))
                )
        if shares:
            stated = [number_at(row, sizes[0]) for row in rows]
            code, self._totals = format_for(stated, header[sizes[0]]), [number.value for number in stated]
        if 0 in self._totals:
            raise Failure(
                Finding.of("component.invalid/drawn-zero", row=excerpt(self._names[self._totals.index(0)]))
            )
        self._total_labels = [sum_text(total, code) for total in self._totals]
        self._whole = f"{self.word('Total', '合计', 'Σ')} {sum_text(sum(self._totals), code)}"
        return [*self._names, *self._parts]

    def plot(self, brush: Brush, box: Box) -> list[Node]:
        fills, line = self._fills(brush), brush.size * 1.6
        # The parts are named beside the last column, where each is tall enough there to carry its name.
        named = max(brush.width(*self._parts), brush.width(self._whole)) + brush.size * 0.6
        middles = [(low + high) / 2 for low, high in pairwise(_edges(self._values[-1]))]
        closest = min(high - low for low, high in pairwise(middles)) * (box.height - 4 * line)
        is_direct = named < box.width * 0.2 and closest >= brush.size * 1.3 and all(self._values[-1])
        nodes, room = ([], box) if is_direct else brush.key(swatches(self._parts, fills), box)
        width = room.width - (named if is_direct else 0)
        spans = [(room.x + low * width, (high - low) * width) for low, high in pairwise(_edges(self._totals))]
        feet = [self._foot(brush, place, wide) for place, (_, wide) in enumerate(spans)]
        foot = max(
            height_of(words, wide - 2 * _FOOT_MARGIN * brush.size)
            for words, (_, wide) in zip(feet, spans, strict=True)
        )
        plot = Box(room.x, room.y + line, width, room.height - line - foot - brush.size * 0.4)
        if plot.height < 4 * brush.size:
            raise Failure(Finding.of("component.overflow/drawn-low"))
        for place, (x, wide) in enumerate(spans):
            column = plot._replace(x=x, width=wide)
            total = brush.words(self._total_labels[place], "center", bold=True)
            parts: list[Node] = [
                *self._tiles(brush, place, column, fills),
                brush.text(total, Box(x, room.y, wide, line)),
            ]
            parts.append(
                brush.pen.text(
                    feet[place], Box(x, room.bottom - foot, wide, foot).inset(brush.size * _FOOT_MARGIN, 0)
                )
            )
            nodes += grouped(self._names[place], parts)
        for name, (x, wide) in zip(self._names, spans, strict=True):
            if name in self.marked:
                frame = Stroke(brush.stress if self.color else brush.ink.text, brush.pen.px(2.5))
                nodes.append(brush.pen.rect(plot._replace(x=x, width=wide), None, stroke=frame))
        if is_direct:
            beside = Box(plot.right + brush.size * 0.6, room.y, named - brush.size * 0.6, line)
            nodes.append(brush.text(brush.words(self._whole, color=brush.ink.muted), beside))
            for name, middle in zip(self._parts, middles, strict=True):
                at = beside._replace(y=plot.bottom - middle * plot.height - line / 2)
                nodes.append(brush.text(brush.words(name, bold=name in self.marked), at))
        return nodes

    def _fills(self, brush: Brush) -> list[Color]:
        if self.marked.isdisjoint(self._parts):
            fills = brush.fills[: len(self._parts)]
        else:
            quiet, strong = iter(_QUIET), (brush.stress.faded(0.62**turn) for turn in range(_MOST_PARTS))
            fills = [
                next(strong) if name in self.marked else brush.ink.muted.faded(next(quiet))
                for name in self._parts
            ]
        return [legible_fill(fill, brush.ink) for fill in fills]

    def _foot(self, brush: Brush, place: int, width: float) -> list[Paragraph]:
        """A column's name, and its share of the whole."""
        name, share = self._names[place], percent(self._totals[place] / sum(self._totals))
        words = [
            brush.words(name, "center", bold=name in self.marked),
            brush.small.words(share, "center", brush.ink.muted),
        ]
        if (
            word_excess(words, width - 2 * _FOOT_MARGIN * brush.size)
            or brush.width(self._total_labels[place]) > width
        ):
            raise Failure(
                Finding.of("component.overflow/mekko-column", name=excerpt(name), width=math.floor(width))
            )
        return words

    def _tiles(self, brush: Brush, place: int, column: Box, fills: list[Color]) -> Iterator[Shape]:
        edges = pairwise(_edges(self._values[place]))
        for (low, high), name, cell, fill in zip(edges, self._parts, self._cells[place], fills, strict=True):
            box = column._replace(y=column.bottom - high * column.height, height=(high - low) * column.height)
            tile = brush.pen.rect(box, fill, stroke=brush.ink.seam)
            tile.name = f"{self._names[place]}, {name}"
            label = cell if self._are_shares or self.labels == "value" else percent(high - low)
            fitting = (
                one
                for one in (brush, brush.small)
                if one.width(label) <= box.width and one.size * 1.25 <= box.height
            )
            if own := next(fitting, None):
                tile.text = own.text(own.words(label, "center", brush.on(fill), name in self.marked), box)
            if high > low:
                yield tile


def _edges(values: list[float]) -> list[float]:
    """Where each value starts and ends, as shares of their sum."""
    return [edge / sum(values) for edge in (0.0, *accumulate(values))]
