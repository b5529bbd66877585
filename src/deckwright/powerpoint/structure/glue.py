"""Gluing lines to the shapes that they end on."""

import math
from collections import defaultdict
from dataclasses import replace

from deckwright.powerpoint.structure.flat_page import FlatPage
from deckwright.powerpoint.structure.presets import line_points, sites
from deckwright.scene.geometry import Point, box_around
from deckwright.scene.nodes import Node, Shape

#: Pixels. A viewer may snap a glued end to its site, so a wider reach would change the look.
_REACH = 2.5
#: A smaller shape is a dot or an arrowhead, and a thinner one a rule.
_SMALLEST = 12


def glue_lines(flat: FlatPage) -> None:
    shapes = [(piece, node) for piece in flat.pieces for node in piece.result if isinstance(node, Shape)]
    lines = [
        (piece, shape, points) for piece, shape in shapes if shape.stroke and (points := line_points(shape))
    ]
    if not lines:
        return
    written: dict[Node | None, Shape] = {piece.node: shape for piece, shape in shapes}
    spots: defaultdict[Point, list[tuple[Point, Shape]]] = defaultdict(list)
    for piece, shape in shapes:
        if min(piece.bounds[2:]) >= _SMALLEST and piece.bounds.width < 0.8 * flat.page.canvas.width:
            for site in sites(shape):
                spots[site[0] // (2 * _REACH), site[1] // (2 * _REACH)].append((site, shape))
    for piece, line, points in lines:
        if line.starts_on or line.ends_on:
            start, end = written.get(line.starts_on), written.get(line.ends_on)
        elif not _is_direct(points):
            continue
        else:
            start, end = _shape_at(spots, points[0]), _shape_at(spots, points[-1])
            # A line from one side of a shape to its other side divides it.
            if start is end:
                continue
        piece.result = [replace(line, starts_on=start, ends_on=end)]


def _is_direct(points: list[Point]) -> bool:
    """Whether a viewer that routes the connector afresh, as LibreOffice does, would draw it the same."""
    if len(points) != 4:
        return len(points) < 4
    first, second, third, last = points
    return math.dist(box_around((first, last)).center, box_around((second, third)).center) <= _REACH


def _shape_at(spots: dict[Point, list[tuple[Point, Shape]]], point: Point) -> Shape | None:
    columns, rows = (((value - _REACH) // (2 * _REACH), (value + _REACH) // (2 * _REACH)) for value in point)
    near = [spot for column in columns for row in rows for spot in spots.get((column, row), ())[-8:]]
    # Of shapes that share a site, such as a card and its header, the one with the text is meant.
    reached = [shape for site, shape in near if math.dist(site, point) <= _REACH]
    return max(reached, key=lambda shape: (bool(shape.text), shape.box.area), default=None)
