"""Freehand work on a page that was translated into the other direction, which follows the mirrored frame."""

from collections.abc import Sequence

from deckwright.page.components.frames.refitting import Refit, placed
from deckwright.page.components.pen import Pen
from deckwright.page.components.vocabulary import CheckedPage
from deckwright.page.svg.parsing import Element
from deckwright.scene.exhibits import Chart
from deckwright.scene.geometry import Box, Matrix, union
from deckwright.scene.nodes import Group, Node, Picture, walk


def freehand(pen: Pen, checked: CheckedPage, element: Element, laid_out: Sequence[Node]) -> list[Node]:
    document = pen.style.document
    if document.setting.freehand_is_rtl in (None, pen.style.rtl) or document.setting.template:
        return document.draw(element)
    width, source = document.canvas.width, checked.elements.get(element)
    if source and source.name:
        # A component mirrors what it holds, so only its box moves.
        values = source.values
        box = Box(values.get("x", 0), values.get("y", 0), values.get("width") or values.get("size", 0), 0)
        x = _place_of(box._replace(height=values.get("height", 0)), laid_out, width)
        checked.elements[element] = source._replace(
            values={**values, "x": width - box.right if x is None else x}
        )
        return document.draw(element)
    nodes = document.draw(element)
    box = union(node.bounds for node in nodes) if nodes else Box(0, 0, 0, 0)
    if (x := _place_of(box, laid_out, width)) is None:
        return Refit(document.canvas, document.canvas, is_flipped=True).nodes(nodes, "stretch")
    return [placed(node, Matrix(1, 0, 0, 1, x - box.x, 0)) for node in nodes]


def _place_of(mark: Box, laid_out: Sequence[Node], width: float) -> float | None:
    """The new x of a mark on a chart or a picture, which change sides but are not mirrored within."""
    x, y = mark.center
    for node in walk(list(laid_out)):
        if isinstance(node, Picture) or (isinstance(node, Group) and isinstance(node.exhibit, Chart)):
            now = (
                node.exhibit.box
                if isinstance(node, Group) and isinstance(node.exhibit, Chart)
                else node.bounds
            )
            before = width - now.right
            if before <= x <= before + now.width and now.y <= y <= now.bottom and now.width < width:
                return mark.x + now.x - before
    return None
