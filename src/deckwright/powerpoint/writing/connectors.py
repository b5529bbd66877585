"""Straight and elbowed lines as connectors, which follow the shapes that they are glued to."""

import math
from itertools import pairwise

from deckwright.powerpoint.writing.geometry import preset_xml
from deckwright.powerpoint.writing.placement import Placement, coordinate
from deckwright.scene.geometry import Box, Point

#: Less than a hundredth of a pixel, in EMU.
_HAIR = 64


def route(points: list[Point], pointed: bool) -> tuple[Placement, str] | None:
    """The place and geometry of the preset that runs through the points, given in EMU; None when none does."""
    (x, y), (end_x, end_y) = points[0], points[-1]
    dx, dy = end_x - x, end_y - y
    if len(points) == 2:
        box = Box(min(x, end_x), min(y, end_y), abs(dx), abs(dy))
        name = "straightConnector1" if pointed else "line"
        return Placement(box, 0, dx < 0, dy < 0), preset_xml(name)
    starts_down = abs(points[1][0] - x) < _HAIR
    # An elbow preset always sets off sideways; one that sets off up or down is turned a quarter.
    own = [(py - y, x - px) if starts_down else (px - x, py - y) for px, py in points]
    legs = enumerate(pairwise(own))
    if len(points) > 6 or any(abs(a[1 - index % 2] - b[1 - index % 2]) >= _HAIR for index, (a, b) in legs):
        return None
    # Bends are shares of the width and height, so neither may be nothing.
    width, height = (math.copysign(max(abs(side), 1000), side) for side in own[-1])
    shares = (across / width if index % 2 else down / height for index, (across, down) in enumerate(own[:-2]))
    bends = [(f"adj{index}", coordinate(100_000 * share)) for index, share in enumerate(shares) if index]
    box = Box(x + (dx - abs(width)) / 2, y + (dy - abs(height)) / 2, abs(width), abs(height))
    placement = Placement(box, 90 if starts_down else 0, width < 0, height < 0)
    return placement, preset_xml(f"bentConnector{len(points) - 1}", bends)
