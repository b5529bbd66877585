"""Making the text on a shape that shape's own, so that they move and resize together."""

from dataclasses import replace

from deckwright.powerpoint.structure.flat_page import name_of
from deckwright.powerpoint.structure.frames import framed
from deckwright.powerpoint.structure.lines import LooseLine, only_zooms
from deckwright.powerpoint.structure.presets import text_area
from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import IDENTITY, Box, PathOutline, union
from deckwright.scene.nodes import Shape
from deckwright.scene.paint import colors_of


def can_label(stack: list[LooseLine], canvas: Canvas) -> bool:
    """Whether the stack can become the text of the shape that it lies on."""
    line, ground = stack[0], stack[0].ground
    if not ground or len(ground.result) != 1 or ground.scope is not line.piece.scope:
        return False
    shape, source = ground.result[0], line.source
    if not isinstance(shape, Shape) or shape.text or source.shadow or source.alt or source.link != shape.link:
        return False
    if line.transform is not IDENTITY or not only_zooms(shape.transform) or not text_area(shape.geometry):
        return False
    # Text casts its shape's shadow, which only a solid fill hides.
    if shape.shadow and not _is_solid(shape):
        return False
    extent, bounds = union([line.box for line in stack]), ground.bounds
    if isinstance(shape.geometry, PathOutline) and not (
        _is_closed(shape.geometry) and _is_amid(extent, bounds)
    ):
        return False
    return bounds.contains(extent, slack=1.0) and bounds.area < 0.6 * canvas.width * canvas.height


def _is_solid(shape: Shape) -> bool:
    colors = colors_of(shape.fill)
    return bool(colors) and all(color.alpha > 0.9 for color in colors)


def _is_closed(outline: PathOutline) -> bool:
    first, last = outline.segments[0], outline.segments[-1]
    return last.verb == "Z" or last.points[-1] == first.points[0]


def _is_amid(extent: Box, bounds: Box) -> bool:
    """Of a free form only the box is known, so its label has to be in the middle."""
    (x, y), (middle_x, middle_y) = extent.center, bounds.center
    return abs(x - middle_x) < 0.15 * bounds.width and abs(y - middle_y) < 0.2 * bounds.height


def labelled(shape: Shape, stack: list[LooseLine]) -> Shape:
    if shape.transform != IDENTITY:
        back = shape.transform.inverse()
        stack = [line.moved(back) for line in stack]
    box, area = shape.box, text_area(shape.geometry) or shape.box
    extent = union([line.box for line in stack])
    margin = max(min(extent.x - box.x, box.right - extent.right, stack[0].size), 0.0)
    text = framed(stack, box.inset(margin / 2, 0), fill=True)
    assert text.frame
    x, top, width, height = text.frame
    above, below = top - area.y, area.bottom - top - height
    if abs(above - below) <= 0.5 * stack[0].size:
        spare = max(min(above, below), 0.0)
        text.frame, text.anchor = Box(x, top - spare, width, height + 2 * spare), "middle"
    else:
        text.frame = Box(x, top, width, height + max(below, 0.0))
    text.transform = shape.transform
    return replace(shape, text=text, name=name_of(shape) or text.name)
