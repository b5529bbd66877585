"""The outline of a shape: a preset where there is one, else a custom path."""

import math
from collections.abc import Sequence

from deckwright.powerpoint.package.markup import escape, whole
from deckwright.powerpoint.structure.presets import corner_radius
from deckwright.powerpoint.writing.placement import coordinate, length
from deckwright.powerpoint.writing.winding import may_overlap_itself, silhouette
from deckwright.scene.geometry import Box, Ellipse, Geometry, Matrix, PathOutline, Preset, Rect, Segment
from deckwright.scene.outlines import as_outline

_ELEMENTS = {"M": "a:moveTo", "L": "a:lnTo", "C": "a:cubicBezTo"}
SHAPE_NAMES = {Rect: "Rectangle", Ellipse: "Oval", PathOutline: "Freeform", Preset: "Shape"}
RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'


def preset_xml(name: str, adjust: Sequence[tuple[str, int]] = ()) -> str:
    guides = "".join(f'<a:gd name="{escape(guide)}" fmla="val {value}"/>' for guide, value in adjust)
    return f'<a:prstGeom prst="{escape(name)}"><a:avLst>{guides}</a:avLst></a:prstGeom>'


def geometry_xml(geometry: Geometry, matrix: Matrix, filled: bool = True) -> str:
    across, down = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    if isinstance(geometry, Ellipse):
        return preset_xml("ellipse")
    if isinstance(geometry, Preset):
        return preset_xml(geometry.name, geometry.adjust)
    if isinstance(geometry, Rect):
        if not (geometry.rx and geometry.ry):
            return RECTANGLE
        if (radius := corner_radius(geometry, across, down)) is not None:
            shorter = min(geometry.box.width * across, geometry.box.height * down) or 1
            return preset_xml("roundRect", [("adj", whole(100_000 * radius / shorter, 0, 50_000))])
    outline = as_outline(geometry)
    drawn = [(outline.segments, "" if filled else ' fill="none"')]
    if filled and not outline.even_odd and may_overlap_itself(outline.segments):
        # A DrawingML path is filled even-odd, which would leave holes where this one overlaps itself.
        drawn = [(silhouette(outline), ' stroke="0"'), (outline.segments, ' fill="none"')]
    paths = "".join(_path_xml(segments, outline.box, across, down, mode) for segments, mode in drawn)
    return (
        '<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>'
        f"<a:pathLst>{paths}</a:pathLst></a:custGeom>"
    )


def _path_xml(segments: Sequence[Segment], box: Box, across: float, down: float, attributes: str) -> str:
    left, top, width, height = box
    steps = [f'<a:path w="{length(width * across) or 1}" h="{length(height * down) or 1}"{attributes}>']
    for verb, points in segments:
        if verb == "Z":
            steps.append("<a:close/>")
            continue
        written = [
            f'<a:pt x="{coordinate((x - left) * across)}" y="{coordinate((y - top) * down)}"/>'
            for x, y in points
        ]
        steps.append(f"<{_ELEMENTS[verb]}>{''.join(written)}</{_ELEMENTS[verb]}>")
    return "".join(steps) + "</a:path>"
