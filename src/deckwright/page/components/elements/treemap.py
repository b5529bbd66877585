"""The parts of a whole as tiles, each with the area of its value."""

import string
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deckwright.findings import Failure, Finding, Phrase, excerpt
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.drawn_chart import (
    SLACK,
    Brush,
    DrawnChart,
    format_for,
    number_at,
    percent,
    sum_text,
    swatches,
)
from deckwright.page.components.prose import height_of, unwrapped_width, word_excess
from deckwright.page.exhibits.charts.spec import legible_fill, nth
from deckwright.page.exhibits.rows import Rows
from deckwright.page.exhibits.squarify import squarified
from deckwright.page.exhibits.tables.structure import is_blank
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Text
from deckwright.scene.paint import Color, Stroke

_MOST_GROUPS = 6
#: In font sizes: the shorter side of a tile whose value is set large.
_LARGE_TILE = 7


class _Part(NamedTuple):
    group: str
    name: str
    value: float
    written: str


class Treemap(DrawnChart):
    declaration = Declaration(
        "treemap",
        "data",
        holds="data",
        notes="A treemap's columns are name and value, or group, name and value, with up to 6 groups. Code sorts the "
        "tiles and adds their shares. Optional: `title`, `unit`, `highlight` (names or groups), `color`.",
        example="""<d:treemap title="Cloud spend" unit="$K" highlight="Compute">
| Service | Spend |
| Compute | 420 |
| Storage | 180 |
| Network | 95 |</d:treemap>""",
        layouts=[
            PageLayout(
                "treemap",
                "矩形树图",
                "`d:treemap`, highlighting the part that the title is about",
                suits="many parts of one whole",
                holds="a table of 6-20 rows: optional group, name, value",
            )
        ],
    )

    row_counts = (2, 20)

    def read(self, header: list[str], rows: Rows) -> Iterable[str]:
        if len(header) not in (2, 3):
            raise self.wrong_columns(Phrase.of("drawn-chart.treemap-columns"))
        numbers = [number_at(row[-2:], 1) for row in rows]
        self._code, self._are_shares = format_for(numbers, header[-1]), any(each.percent for each in numbers)
        groups: dict[str, list[_Part]] = {}
        group = ""
        for row, number in zip(rows, numbers, strict=True):
            if not number.value:
                raise Failure(Finding.of("component.invalid/drawn-zero", row=excerpt(row[-2])))
            group = row[0] if len(row) == 3 and not is_blank(row[0]) else group
            groups.setdefault(group, []).append(_Part(group, row[-2], number.value, row[-1]))
        if len(groups) > _MOST_GROUPS:
            raise Failure(
                Finding.of("component.invalid/treemap-groups", count=len(groups), most=_MOST_GROUPS)
            )
        ordered = (sorted(parts, key=lambda part: -part.value) for parts in groups.values())
        self._groups = sorted(ordered, key=lambda parts: -_sum(parts))
        self._parts = [part for parts in self._groups for part in parts]
        return [*filter(None, groups), *(part.name for part in self._parts)]

    def plot(self, brush: Brush, box: Box) -> list[Node]:
        sums = [f"{parts[0].group} {sum_text(_sum(parts), self._code)}" for parts in self._groups]
        fills = [self._group_fill(brush, place) for place in range(len(sums))]
        key, room = brush.key(swatches(sums, fills) if self._parts[0].group else [], box)
        # Tiles too small for their words are lettered and listed below, which leaves the rest less room.
        foot = 0.0
        while foot < room.height / 3:
            nodes, listed = self._tiles(brush, room._replace(height=room.height - foot))
            note = brush.small.words(";  ".join(listed), color=brush.ink.muted)
            needed = height_of([note], room.width / SLACK) + brush.size * 0.5 if listed else 0.0
            if needed <= foot:
                under = Box(
                    room.x, room.bottom - foot + brush.size * 0.5, room.width, foot - brush.size * 0.5
                )
                return [*key, *nodes, *([brush.text(note, under, "top")] if listed else [])]
            foot = needed
        raise Failure(Finding.of("component.overflow/treemap-tiles"))

    def _group_fill(self, brush: Brush, place: int) -> Color:
        groups = [parts[0].group for parts in self._groups]
        if groups[place] in self.marked:
            return brush.stress
        if self.marked and (len(groups) == 1 or not self.marked.isdisjoint(groups)):
            return brush.ink.muted.faded(
                0.14 if len(groups) == 1 else 0.42 * 0.62 ** (place - (groups[0] in self.marked))
            )
        if self.marked:
            # Pale, so that the highlighted tiles stand out among the groups.
            return nth(brush.palette.lines, place).faded(0.24)
        return legible_fill(brush.fills[place], brush.ink)

    def _fill(self, brush: Brush, place: int, part: _Part) -> Color:
        if part.name in self.marked:
            return brush.stress if self.color or not part.group else nth(brush.palette.lines, place)
        if part.group or self.marked or part is self._parts[0]:
            return self._group_fill(brush, place)
        return brush.pen.tint_color("primary").faded(0.12 + 0.35 * part.value / self._parts[0].value)

    def _placed(self, box: Box) -> Iterator[tuple[int, _Part, Box]]:
        areas = squarified([_sum(parts) for parts in self._groups], box)
        for place, (parts, area) in enumerate(zip(self._groups, areas, strict=True)):
            tiles = squarified([part.value for part in parts], area)
            yield from ((place, part, tile) for part, tile in zip(parts, tiles, strict=True))

    def _tiles(self, brush: Brush, box: Box) -> tuple[list[Node], list[str]]:
        """The tiles, and what is to be said of those that cannot say it themselves."""
        nodes: list[Node] = []
        listed: list[str] = []
        for place, part, area in self._placed(box):
            fill = legible_fill(self._fill(brush, place, part), brush.ink)
            tile = brush.pen.rect(area, fill, stroke=Stroke(brush.ink.paper, brush.pen.px(3)))
            tile.name, tile.text = part.name, self._label(brush, part, area, brush.on(fill))
            if not tile.text:
                letter = string.ascii_lowercase[len(listed)]
                has_room = min(area.width, area.height) >= brush.small.size * 1.3
                listed.append(f"{f'({letter}) ' if has_room else ''}{part.name} {part.written}")
                if has_room:
                    tile.text = brush.text(brush.small.words(letter, "center", brush.on(fill)), area)
            nodes.append(tile)
        return nodes, listed

    def _label(self, brush: Brush, part: _Part, area: Box, ink: Color) -> Text | None:
        """The fullest that fits."""
        share = "" if self._are_shares else percent(part.value / _sum(self._parts))
        is_large = min(area.width, area.height) >= _LARGE_TILE * brush.size
        for own, rest, margin in ((brush, share, 0.7), (brush.small, share, 0.5), (brush.small, "", 0.4)):
            frame = area.inset(own.size * margin, own.size * margin * 0.8)
            figure = " · ".join(filter(None, (part.written, rest)))
            words = [own.words(part.name, color=ink, bold=True), own.words(figure, color=ink)]
            if is_large and own is brush:
                large = brush.at(brush.pen.size("heading", 1.25))
                words[1:] = [
                    large.words(part.written, color=ink),
                    *([own.words(rest, color=ink)] if rest else []),
                ]
            width = frame.width / SLACK
            if (
                unwrapped_width(words[1:]) <= width
                and not word_excess(words, width)
                and height_of(words, width) <= frame.height
            ):
                return brush.pen.text(words, frame)
        return None


def _sum(parts: Iterable[_Part]) -> float:
    return sum(part.value for part in parts)
