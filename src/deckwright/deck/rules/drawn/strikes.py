"""Text that a line or an arrow runs through."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from deckwright.deck.rules.drawn.backdrop import is_decoration
from deckwright.deck.rules.drawn.faults import Fault, about, drawn_rule
from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.layers import Layer
from deckwright.deck.rules.drawn.survey import Survey
from deckwright.findings import Finding, excerpt
from deckwright.scene.geometry import Box, PathOutline, Point, box_around
from deckwright.scene.nodes import Shape
from deckwright.scene.outlines import along, subpaths
from deckwright.scene.paint import WHITE, Color, contrast
from deckwright.workflow.catalog.gates import Limits


@drawn_rule("text.on-line")
def lines_keep_off_text(survey: Survey, limits: Limits) -> Iterator[Fault]:
    for ink in survey.inks:
        # PowerPoint places the labels of a native chart, and a halo is a ground of its own.
        if ink.exhibit or any(run.stroke for run in ink.line.runs):
            continue
        # A sign or an emoji on a line marks a place on it.
        if not any(map(str.isalnum, ink.text)):
            continue
        for layer in ink.over + _showing_under(ink, limits):
            if layer.z < survey.first_own or not _is_plain_line(survey, layer, ink, limits):
                continue
            if _strikes(layer, ink, limits) and not is_decoration(survey, ink, limits):
                finding = Finding.of("text.on-line", text=excerpt(ink.text), line=survey.name_of(layer))
                yield Fault(layer, finding.at(ink.node.line, area=ink.bounds), about(ink.node), ink.length)
                break


def _showing_under(ink: Ink, limits: Limits) -> list[Layer]:
    """What lies between the text and a ground of its own."""
    slack = ink.size * limits["graze"]
    return list(takewhile(lambda it: it.opacity < limits["opacity"] or not ink.lies_in(it, slack), ink.under))


def _is_plain_line(survey: Survey, layer: Layer, ink: Ink, limits: Limits) -> bool:
    """A thin stroke that stands out from its ground, as a grid does not."""
    node = layer.node
    if layer.icon or layer.reach or not isinstance(node, Shape) or not node.stroke:
        return False
    grounds = (under.flat for under in ink.under if under.flat and under.flat.alpha == 1)
    ground = next(grounds, survey.page.background or WHITE)
    paint = node.stroke.paint
    if not isinstance(paint, Color) or paint.alpha <= limits["faint_opacity"]:
        return False
    return not isinstance(ground, Color) or contrast(paint.over(ground), ground) >= limits["faint_contrast"]


def _strikes(layer: Layer, ink: Ink, limits: Limits) -> bool:
    if not isinstance(layer.geometry, PathOutline) or _crosses_out(layer, ink):
        return False
    to_text = ink.node.transform.inverse() @ layer.node.transform
    heart = ink.inner_box(ink.size * limits["graze"])
    pieces = (piece for subpath in subpaths(layer.geometry) if not subpath.closed for piece in subpath.pieces)
    legs = (leg for piece in pieces for leg in pairwise(to_text.point(*point) for point in along(piece)))
    return any((part := _part_in(heart, *leg)) and ink.is_inked(part.inset(-2, -2)) for leg in legs)


def _crosses_out(layer: Layer, ink: Ink) -> bool:
    """A level stroke that ends where the words do, as through an old price, is meant."""
    stroke = layer.node.stroke if isinstance(layer.node, Shape) else None
    is_arrow = stroke and (stroke.start_arrow or stroke.end_arrow)
    return not is_arrow and layer.bounds.width > ink.size and ink.bounds.contains(layer.bounds, ink.size / 2)


def _part_in(box: Box, start: Point, end: Point) -> Box | None:
    """The bounds of as much of the straight line as lies in the box."""
    enters, leaves = 0.0, 1.0
    for origin, target, low, high in zip(start, end, box[:2], (box.right, box.bottom), strict=True):
        if origin != target:
            first, last = sorted((edge - origin) / (target - origin) for edge in (low, high))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low < origin < high:
            return None
    (x, y), (end_x, end_y) = start, end
    ends = ((x + share * (end_x - x), y + share * (end_y - y)) for share in (enters, leaves))
    return box_around(ends) if enters < leaves else None
