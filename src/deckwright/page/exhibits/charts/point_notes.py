"""The annotations of scatter and bubble charts: quadrants and flags."""

import math
from collections.abc import Iterator
from itertools import product

from deckwright.findings import Failure, Finding, excerpt
from deckwright.page.exhibits.charts.annotations import Flag, Quadrants
from deckwright.page.exhibits.charts.labels import Space, series_ink
from deckwright.page.exhibits.charts.marks import marks, plot_point
from deckwright.page.exhibits.charts.scale import share
from deckwright.page.exhibits.charts.spec import ChartSpec
from deckwright.page.exhibits.charts.wording import flag_wording, worded
from deckwright.page.exhibits.lettering import rule
from deckwright.scene.exhibits import Chart, dashed
from deckwright.scene.geometry import Box, Rect, box_around, centered
from deckwright.scene.nodes import Group, Node, Shape
from deckwright.scene.paint import Stroke
from deckwright.scene.text import Run

#: The ways in which a flag may lie from its point, in the order of preference.
_WAYS = ((1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (0, 1), (1, 0), (-1, 0))


def quadrant_nodes(chart: Chart, spec: ChartSpec, quadrants: Quadrants, space: Space) -> Group:
    """The quadrant that holds all the highlighted points is tinted."""
    assert chart.axis
    assert chart.x_axis
    plot, ink = chart.plot, chart.ink
    x, y = plot_point(chart, share(chart.x_axis, quadrants.x), share(chart.axis, quadrants.y))
    named = zip(chart.categories, marks(chart)[1], strict=True)
    chosen = [Box(*mark.center, 0, 0) for name, mark in named if mark and name in spec.highlight]
    nodes: list[Node] = []
    for place, (edge_y, edge_x) in enumerate(product((plot.y, plot.bottom), (plot.x, plot.right))):
        area = box_around([(x, y), (edge_x, edge_y)])
        is_chosen = bool(chosen) and all(map(area.contains, chosen))
        if is_chosen:
            nodes.append(Shape(geometry=Rect(area), fill=spec.palette.lines[0].faded(0.08), name="Shade"))
        if quadrants.names and quadrants.names[place]:
            run = Run(
                quadrants.names[place],
                ink.font._replace(bold=True, size=round(1.1 * ink.font.size)),
                series_ink(spec.palette.lines[0], ink) if is_chosen else ink.muted,
            )
            nodes.append(_corner_name(run, area, place, space))
    stroke = dashed(ink.muted, 1.25)
    for ends in (((x, plot.y), (x, plot.bottom)), ((plot.x, y), (plot.right, y))):
        nodes.append(rule(*ends, stroke))
        space.take(box_around(ends).inset(-0.5, -0.5))
    return Group(children=nodes, name="Quadrants")


def _corner_name(run: Run, area: Box, place: int, space: Space) -> Node:
    """In the quadrant's outer corner, or in another where a point lies there."""
    room = area.inset(run.font.size / 2, run.font.size / 3)
    wording = worded(room.width, (run,))
    width, height = wording.size
    is_low, is_right = divmod(place, 2)
    for low, right in product((is_low, not is_low), (is_right, not is_right)):
        box = Box(
            room.right - width if right else room.x, room.bottom - height if low else room.y, width, height
        )
        if area.contains(box) and space.claim(box):
            return wording.aligned("right" if right else "left").text(box)
    raise Failure(Finding.of("component.overflow/quadrant-name", name=excerpt(run.text)))


def flag_nodes(chart: Chart, flag: Flag, space: Space) -> Group:
    """At the nearest place that is free, and that a leader reaches without crossing anything."""
    em, mark = chart.ink.font.size, marks(chart)[flag.series or 1][flag.row]
    # The flag takes the place of the point's name.
    title = ": ".join(filter(None, (chart.categories[flag.row], flag.title)))
    wording = flag_wording(flag._replace(title=title), chart.ink, 12 * em)
    (width, height), (x, y) = wording.size, mark.center if mark else (0, 0)
    for length, (across, down) in product((1.5, 2.5, 4, 6), _WAYS) if mark else ():
        assert mark
        rim = mark.width / 2 + 2
        start, end = (
            (x + across * far / math.hypot(across, down), y + down * far / math.hypot(across, down))
            for far in (rim, rim + length * em)
        )
        box = centered(
            (end[0] + across * (width / 2 + 4), end[1] + down * (height / 2) * (1 if not across else 0.5)),
            width,
            height,
        )
        if all(map(space.is_free, _dots(start, end))) and space.claim(box):
            space.take_line(start, end)
            words = wording.aligned(("center", "left", "right")[across]).text(box)
            return Group(children=[rule(start, end, Stroke(flag.color, 0.085 * em)), words], name="Flag")
    raise Failure(Finding.of("component.overflow/label", label=excerpt(flag.title or flag.words)))


def _dots(start: tuple[float, float], end: tuple[float, float]) -> Iterator[Box]:
    """Along a leader, from a little way out."""
    for step in range(3, 11):
        x, y = (a + (b - a) * step / 10 for a, b in zip(start, end, strict=True))
        yield centered((x, y), 2, 2)
