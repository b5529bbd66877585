"""The outlines that pictures are cut to, and where a bitmap lies behind one."""

from deckwright.scene.geometry import (
    Box,
    Ellipse,
    Geometry,
    PathOutline,
    Point,
    Preset,
    Rect,
    Segment,
    centered,
)
from deckwright.scene.nodes import Bitmap
from deckwright.scene.outlines import KAPPA

MASKS = ("rect", "round", "circle", "arch")
#: The least radius of a "round" picture's corners.
ROUNDING = 16.0


def mask(shape: str, box: Box, radius: float = ROUNDING) -> Geometry:
    """Each is one of PowerPoint's own shapes."""
    shorter = min(box.width, box.height)
    if shape == "circle":
        return Ellipse(centered(box.center, shorter, shorter))
    if shape == "arch":
        return Preset("round2SameRect", box, _arch(box, shorter / 2), (("adj1", 50_000), ("adj2", 0)))
    radius = min(radius, shorter / 2) if shape == "round" else 0.0
    return Rect(box, radius, radius)


def _arch(box: Box, radius: float) -> PathOutline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    handle = radius * (1 - KAPPA)
    segments = (
        Segment("M", ((left, bottom),)),
        Segment("L", ((left, top + radius),)),
        Segment("C", ((left, top + handle), (left + handle, top), (left + radius, top))),
        Segment("L", ((right - radius, top),)),
        Segment("C", ((right - handle, top), (right, top + handle), (right, top + radius))),
        Segment("L", ((right, bottom),)),
        Segment("Z"),
    )
    return PathOutline(segments, box)


def covering(bitmap: Bitmap, box: Box, focus: Point) -> Box:
    """The extent of a bitmap that fills the box, with its focus as near to the middle as it can be."""
    scale = max(box.width / bitmap.width, box.height / bitmap.height)
    width, height = bitmap.width * scale, bitmap.height * scale
    x = min(max(box.center[0] - focus[0] * width, box.right - width), box.x)
    y = min(max(box.center[1] - focus[1] * height, box.bottom - height), box.y)
    return Box(x, y, width, height)


def within(whole: Box, shares: Box) -> Box:
    x, y, width, height = whole
    return Box(x + shares.x * width, y + shares.y * height, shares.width * width, shares.height * height)


def whole_of(part: Box, shares: Box) -> Box:
    """The box of which `part` is these shares."""
    width, height = part.width / shares.width, part.height / shares.height
    return Box(part.x - shares.x * width, part.y - shares.y * height, width, height)
