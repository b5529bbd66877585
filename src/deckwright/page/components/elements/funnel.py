"""Stages that each keep a part of the one before, as centred bars with the share that goes on."""

from collections.abc import Iterable
from itertools import pairwise

from deckwright.findings import Failure, Finding, Phrase, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.drawn_chart import Brush, amount, format_for, number_at, percent
from deckwright.page.components.lane_chart import LaneChart, SideColumn, without_remarks
from deckwright.page.exhibits.charts.spec import legible_fill
from deckwright.page.exhibits.rows import Rows
from deckwright.scene.geometry import Box, centered
from deckwright.scene.nodes import Node

#: A bar's share of its lane.
_THICKNESS = {"slim": 0.56, "medium": 0.64, "wide": 0.72}


class Funnel(LaneChart):
    declaration = Declaration(
        "funnel",
        "data",
        holds="data",
        notes="A funnel's columns are stage, count and, if wanted, a short remark. Code adds the share that each stage "
        "keeps of the one before: `rate` renames that column, or is `none`. Optional: `title`, `unit`, `highlight` "
        "(a stage), `color`.",
        example="""<d:funnel title="Buyers by stage" highlight="Paid">
| Stage | People |
| Visited | 48,000 |
| Tried | 21,000 |
| Paid | 4,200 |</d:funnel>""",
        layouts=[
            PageLayout(
                "funnel",
                "漏斗图",
                "`d:funnel`, highlighting the stage that loses most",
                suits="how many remain at each stage",
                holds="a table of 2-8 rows: stage, count, optional remark",
            )
        ],
    )
    rate = attributes.words()

    row_counts = (2, 8)
    is_ruled = False
    tallest_lane = 9.0

    def read(self, header: list[str], rows: Rows) -> Iterable[str]:
        header, remarks = without_remarks(header, rows)
        if len(header) != 2:
            raise self.wrong_columns(Phrase.of("drawn-chart.funnel-columns"))
        numbers = [number_at(row, 1) for row in rows]
        if all(number.scale == 1 for number in numbers) or any(number.percent for number in numbers):
            format_for(numbers, header[1])
        self._amounts, self._labels = [*map(amount, numbers)], [row[1] for row in rows]
        rates = [""]
        for (before, after), row in zip(pairwise(self._amounts), rows[1:], strict=True):
            if after > before:
                raise Failure(Finding.of("component.invalid/funnel-grows", row=excerpt(row[0])))
            rates.append(f"↓ {percent(after / before)}" if before else "")
        self.lane_names = [row[0] for row in rows]
        kept = SideColumn(self.rate or self.word("Conversion", "转化率", "%"), rates, is_between=not remarks)
        self.columns = remarks if self.rate == "none" else [kept, *remarks]
        return self.lane_names

    def marks(self, brush: Brush, lanes: list[Box]) -> list[Node]:
        pen, whole = brush.pen, self._amounts[0] or 1
        height = max(lanes[0].height * _THICKNESS[pen.styling.bars], brush.size * 1.35)
        bars = [
            centered(lane.center, lane.width * value / whole, height)
            for lane, value in zip(lanes, self._amounts, strict=True)
        ]
        nodes: list[Node] = []
        for (upper, lower), name in zip(pairwise(bars), self.lane_names[1:], strict=True):
            tint = brush.stress.faded(0.22) if name in self.marked else brush.ink.muted.faded(0.12)
            nodes.append(pen.polygon((*upper.corners[2:], *lower.corners[:2]), tint))
        for bar, lane, name, label in zip(bars, lanes, self.lane_names, self._labels, strict=True):
            fill = legible_fill(self.fill_of(brush, name), brush.ink)
            shape, width = pen.rect(bar, fill), brush.width(label)
            shape.name = name
            nodes += [shape] if bar.width else []
            if width + brush.size * 0.6 <= bar.width:
                shape.text = brush.text(brush.words(label, "center", brush.on(fill), bold=True), bar)
                continue
            beside = bar._replace(x=bar.right + brush.size * 0.4, width=width)
            if beside.right > lane.right + brush.size:
                raise Failure(Finding.of("component.overflow/drawn-words", words=excerpt(label)))
            nodes.append(brush.text(brush.words(label, bold=True), beside))
        return nodes
