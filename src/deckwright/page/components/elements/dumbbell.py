"""Two values for each row, as two dots on one scale with the gap between them."""

import functools
from collections.abc import Iterable

from deckwright.findings import Failure, Finding, Phrase
from deckwright.page.components import attributes
from deckwright.page.components.block import grouped
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.drawn_chart import Brush, format_for, number_at
from deckwright.page.components.exhibit_key import KeyItem
from deckwright.page.components.lane_chart import LaneChart, SideColumn, difference, without_remarks
from deckwright.page.components.pen import square_around
from deckwright.page.exhibits.rows import Rows
from deckwright.scene.geometry import Box, Ellipse
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color, Stroke


class Dumbbell(LaneChart):
    declaration = Declaration(
        "dumbbell",
        "data",
        holds="data",
        notes="A dumbbell's columns are name, two values in one unit and, if wanted, a short remark. Sort the rows. "
        "Code adds the second value less the first: `change` renames that column, or is `none`. Optional: `title`, "
        "`unit`, `highlight` (rows), `color`.",
        example="""<d:dumbbell title="Orders on time" highlight="North">
| Depot | 2024 | 2025 |
| North | 71% | 93% |
| South | 84% | 88% |</d:dumbbell>""",
        layouts=[
            PageLayout(
                "dumbbell",
                "哑铃图",
                "`d:dumbbell`, highlighting the widest gap",
                suits="the gap between two dates or groups, item by item",
                holds="a table of 2-12 rows: name, first value, second value, optional remark",
            )
        ],
    )
    change = attributes.words()

    row_counts = (1, 12)

    def read(self, header: list[str], rows: Rows) -> Iterable[str]:
        header, remarks = without_remarks(header, rows)
        if len(header) != 3:
            raise self.wrong_columns(Phrase.of("drawn-chart.dumbbell-columns"))
        pairs = [(number_at(row, 1, True), number_at(row, 2, True)) for row in rows]
        code = format_for((number for pair in pairs for number in pair), ", ".join(header[1:]))
        self._series, self._labels = header[1:], [(row[1], row[2]) for row in rows]
        self._values = [(first.value, second.value) for first, second in pairs]
        self.lane_names = [row[0] for row in rows]
        head = self.change or self.word("Change", "变化", "Δ")
        changes = SideColumn(head, [difference(*pair, code) for pair in pairs])
        self.columns = remarks if self.change == "none" else [changes, *remarks]
        return self.lane_names

    def fill_of(self, brush: Brush, name: str) -> Color:
        """Dimmed dots would not match the key."""
        return brush.stress if name in self.marked or not self.marked else brush.palette.fills[0]

    def key_items(self, brush: Brush) -> list[KeyItem]:
        color = self.fill_of(brush, "")
        return [
            KeyItem(functools.partial(_dot, brush, color, place == 1), name)
            for place, name in enumerate(self._series)
        ]

    def marks(self, brush: Brush, lanes: list[Box]) -> list[Node]:
        pen, side = brush.pen, min(max(lanes[0].height * 0.34, brush.size * 0.8), brush.size * 1.25)
        reach = side / 2 + brush.size * 0.4
        wide = brush.width(*(label for pair in self._labels for label in pair))
        track = lanes[0].inset(wide + reach, 0)
        if track.width < 4 * brush.size:
            raise Failure(Finding.of("component.overflow/drawn-narrow"))
        low, high = min(map(min, self._values)), max(map(max, self._values))
        nodes: list[Node] = []
        for lane, name, values, labels in zip(
            lanes, self.lane_names, self._values, self._labels, strict=True
        ):
            color, y, is_marked = self.fill_of(brush, name), lane.center[1], name in self.marked
            xs = [
                track.x + track.width * ((value - low) / (high - low) if high > low else 0.5)
                for value in values
            ]
            dots = [
                _dot(brush, color, at == 1, pen.mirrored(square_around((x, y), side)))
                for at, x in enumerate(xs)
            ]
            parts: list[Node] = [*dots]
            way = 1 if xs[1] >= xs[0] else -1
            if abs(xs[1] - xs[0]) > side:
                stroke = Stroke(color if is_marked else brush.ink.quiet(0.4), side * 0.24)
                ends = (xs[0] + way * side / 2, y), (xs[1] - way * side / 2, y)
                parts.insert(0, pen.connector(ends, stroke, *dots))
            for x, label, outward in zip(xs, labels, (-way, way), strict=True):
                box = lane._replace(x=x + reach if outward > 0 else x - reach - wide, width=wide)
                is_last = outward == way
                ink = brush.ink.text if is_last or is_marked else brush.ink.muted
                parts.append(
                    brush.text(brush.words(label, "start" if outward > 0 else "end", ink, is_last), box)
                )
            nodes += grouped(name, parts)
        return nodes


def _dot(brush: Brush, color: Color, is_solid: bool, box: Box) -> Shape:
    if is_solid:
        return Shape(geometry=Ellipse(box), fill=color)
    return Shape(
        geometry=Ellipse(box), fill=brush.ink.paper, stroke=Stroke(brush.ink.quiet(0.75), box.width / 8)
    )
