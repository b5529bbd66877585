"""Results against their targets: a bar for each, a tick at its target, and any ranges behind it."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

from deckwright.findings import Failure, Finding, Phrase, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.block import grouped
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.drawn_chart import Brush, format_for, number_at, swatches
from deckwright.page.components.exhibit_key import KeyItem
from deckwright.page.components.lane_chart import LaneChart, SideColumn, difference, without_remarks
from deckwright.page.components.pen import Pen
from deckwright.page.exhibits.rows import Rows
from deckwright.scene.geometry import Box, Rect, centered
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color, Stroke

#: The opacity of the ranges, from the lowest.
_RANGES = (0.34, 0.2, 0.09)
#: How far a track runs past the longest bar or the furthest target.
_HEADROOM = 1.06


class _Measure(NamedTuple):
    """In the lengths that all rows share."""

    actual: float
    target: float
    ranges: list[float]


class BulletChart(LaneChart):
    declaration = Declaration(
        "bullet-chart",
        "data",
        holds="data",
        notes="A bullet chart's columns are measure, actual, target, then if wanted the upper ends of up to three "
        "ranges, and a short remark. Each row may have its own unit. Code adds actual less target: `change` renames "
        "that column, or is `none`. `lower` names the rows where less is better. Optional: `title`, `highlight` "
        "(rows), `color`.",
        example="""<d:bullet-chart highlight="Churn" lower="Churn">
| Measure | Actual | Target |
| Revenue | $48M | $45M |
| Churn | 6.1% | 5.0% |</d:bullet-chart>""",
        layouts=[
            PageLayout(
                "bullet chart",
                "子弹图",
                "`d:bullet-chart`, highlighting the worst miss",
                suits="results against targets",
                holds="a table of 2-8 rows: measure, actual, target, optional remark; units may differ by row",
            )
        ],
    )
    change = attributes.words()
    lower = attributes.words()

    row_counts = (1, 8)

    def read(self, header: list[str], rows: Rows) -> Iterable[str]:
        header, remarks = without_remarks(header, rows)
        if not 3 <= len(header) <= 3 + len(_RANGES):
            raise self.wrong_columns(Phrase.of("drawn-chart.bullet-chart-columns"))
        self.lane_names, self._series = [row[0] for row in rows], header[1:]
        numbers = [[number_at(row, column) for column in range(1, len(header))] for row in rows]
        codes = [format_for(own, name) for own, name in zip(numbers, self.lane_names, strict=True)]
        units = {(own[1].prefix, own[1].suffix) for own in numbers}
        targets = [own[1].value for own in numbers]
        # Unlike measures are each drawn as a share of their target, so that the targets line up.
        are_alike = len(units) == 1 and max(targets) <= 10 * min(targets)
        lower, changes, inks = self.names("lower", self.lane_names), [], []
        self._measures: list[_Measure] = []
        for name, (actual, target, *ranges), code in zip(self.lane_names, numbers, codes, strict=True):
            unit = 1 if are_alike else target.value or actual.value or 1
            ends = [end.value / unit for end in ranges]
            if ends != sorted(ends):
                raise Failure(Finding.of("component.invalid/bullet-ranges", row=excerpt(name)))
            self._measures.append(_Measure(actual.value / unit, target.value / unit, ends))
            is_met = actual.value <= target.value if name in lower else actual.value >= target.value
            changes.append(difference(target, actual, code))
            inks.append("positive" if is_met else "negative")
        self._missed = {name for name, ink in zip(self.lane_names, inks, strict=True) if ink == "negative"}
        stated = [
            SideColumn(header[at], [row[at] for row in rows], ["muted"] * len(rows) * (at - 1))
            for at in (1, 2)
        ]
        gaps = SideColumn(self.change or self.word("Gap", "差距", "Δ"), changes, inks)
        self.columns = [*stated, *([] if self.change == "none" else [gaps]), *remarks]
        return self.lane_names

    def fill_of(self, brush: Brush, name: str) -> Color:
        """Every miss shows as one. A bar that is dimmed must still show against its ranges."""
        if name in self._missed:
            return brush.pen.mark_color("negative")
        return brush.ink.quiet(0.62) if self.marked and name not in self.marked else brush.stress

    def tint(self, pen: Pen) -> Color:
        """Colour says whether a target is met."""
        return pen.ink("text").faded(0.06)

    def key_items(self, brush: Brush) -> list[KeyItem]:
        actual, target, *ranges = self._series
        missed = self.word("Missed", "未达标", "✗")
        tick = KeyItem(functools.partial(_tick, brush), target)
        return [
            *(swatches([actual], [self.fill_of(brush, "")]) if set(self.lane_names) - self._missed else ()),
            *(swatches([missed], [brush.pen.mark_color("negative")]) if self._missed else ()),
            tick,
            *swatches(ranges, _range_fills(brush, len(ranges))),
        ]

    def marks(self, brush: Brush, lanes: list[Box]) -> list[Node]:
        pen, height = brush.pen, min(lanes[0].height * 0.5, brush.size * 2)
        longest = max(
            max(actual * _HEADROOM, target * _HEADROOM, *ranges) for actual, target, ranges in self._measures
        )
        scale = lanes[0].width / (longest or 1)
        nodes: list[Node] = []
        for lane, name, (actual, target, ranges) in zip(lanes, self.lane_names, self._measures, strict=True):
            track, ends = lane.inset(0, (lane.height - height) / 2), ranges or [longest]
            parts: list[Node] = [
                pen.rect(track._replace(x=track.x + start * scale, width=(end - start) * scale), fill)
                for start, end, fill in zip([0.0, *ends], ends, _range_fills(brush, len(ends)), strict=False)
                if end > start
            ]
            thin = track.inset(0, height * (0.28 if ranges else 0.16))
            bar = pen.rect(thin._replace(width=actual * scale), self.fill_of(brush, name))
            bar.name = "Bar"
            tick = centered((track.x + target * scale, track.center[1]), height, height * 1.3)
            nodes += grouped(name, [*parts, *([bar] if actual else []), _tick(brush, pen.mirrored(tick))])
        return nodes


def _range_fills(brush: Brush, count: int) -> list[Color]:
    return [brush.ink.muted.faded(opacity) for opacity in _RANGES[len(_RANGES) - count :]]


def _tick(brush: Brush, box: Box) -> Shape:
    upright = centered(box.center, brush.pen.px(5), box.height)
    return Shape(
        geometry=Rect(upright),
        fill=brush.ink.text,
        stroke=Stroke(brush.ink.paper, brush.pen.px(1.25)),
        name="Target",
    )
