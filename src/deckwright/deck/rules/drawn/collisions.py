"""Text that meets other text or an icon, or that something later covers."""

import math
from collections.abc import Iterator

from deckwright.deck.rules.drawn.backdrop import is_decoration, is_echo
from deckwright.deck.rules.drawn.faults import Fault, one_per_cause
from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.layers import Layer
from deckwright.deck.rules.drawn.pigment import opacity_of
from deckwright.deck.rules.drawn.survey import Survey, survey_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Shape
from deckwright.workflow.catalog.gates import Limits

_COLUMNS, _ROWS = 12, 3


@rule("text.overlap")
def texts_keep_apart(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    return one_per_cause(_overlaps(survey_of(subject), limits))


@rule("text.over-icon")
def text_keeps_off_icons(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    return one_per_cause(_icon_clashes(survey_of(subject), limits))


@rule("text.hidden")
def nothing_covers_text(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    return one_per_cause(_covered(survey_of(subject), limits))


def _size(box: Box) -> str:
    return f"{box.width:.0f} x {box.height:.0f} px"


def _way_out(moved: Box, fixed: Box) -> str:
    distance, direction = min(
        (fixed.bottom - moved.y, "down"),
        (moved.bottom - fixed.y, "up"),
        (fixed.right - moved.x, "right"),
        (moved.right - fixed.x, "left"),
    )
    return f"{direction} by at least {math.ceil(distance) + 4} px"


def _clash(ink: Ink, other: Ink | Layer, size: float, limits: Limits) -> Box | None:
    """The canvas box that the two share, when it is more than a touch and not a gap between words."""
    part = ink.part_in(other)
    scale = ink.node.transform.scale
    if (
        not part
        or part.width * scale < limits["across"] * size
        or part.height * scale < limits["down"] * size
    ):
        return None
    return ink.node.transform.box(part) if ink.is_inked(part) else None


def _overlaps(survey: Survey, limits: Limits) -> Iterator[Fault]:
    for ink in survey.inks:
        if ink.in_formula:
            continue
        for other in ink.crossing:
            size = min(ink.size, other.size)
            shared = _clash(ink, other, size, limits)
            if not shared or not _clash(other, ink, size, limits) or is_echo(ink, other, limits):
                continue
            if is_decoration(survey, ink, limits) or is_decoration(survey, other, limits):
                continue
            if other.node is ink.node:
                place, hint = (
                    "the line before it",
                    f"set its lines at least {math.ceil(ink.size * 1.2)} px apart",
                )
            else:
                place = f"{excerpt(other.text)} on line {other.node.line}"
                hint = f"move it {_way_out(ink.bounds, other.bounds)}, or shorten one of them"
            message = f"{excerpt(ink.text)} overlaps {place} by {_size(shared)}"
            finding = Finding("text.overlap", message, hint, ink.node.line, area=shared)
            yield Fault(other.node, finding, shared.area)
            break


def _icon_clashes(survey: Survey, limits: Limits) -> Iterator[Fault]:
    for ink in survey.inks:
        for layer in ink.over + ink.under:
            if not (layer.icon or _looks_like_icon(survey, layer, ink, limits)):
                continue
            stroke = layer.node.stroke if isinstance(layer.node, Shape) else None
            if max(layer.opacity, opacity_of(stroke.paint) if stroke else 0) <= limits["ghost_opacity"]:
                continue
            shared = _clash(ink, layer, ink.size, limits)
            if not shared or is_decoration(survey, ink, limits):
                continue
            whole = survey.icon_bounds(layer)
            if layer.z < ink.z and _is_badge(ink, whole):
                continue
            shared = ink.bounds.overlap(whole) or shared
            message = f"{excerpt(ink.text)} and {layer.title} overlap by {_size(shared)}"
            hint = f"move the text {_way_out(ink.bounds, whole)}, or move the icon"
            finding = Finding("text.over-icon", message, hint, ink.node.line, area=shared)
            yield Fault(layer.icon or layer, finding, shared.area)
            break


def _looks_like_icon(survey: Survey, layer: Layer, ink: Ink, limits: Limits) -> bool:
    """A small picture, dot or drawing under part of the line. One that lies over it hides it instead."""
    shorter, longer = sorted(layer.bounds[2:])
    if layer.z > ink.z or longer > limits["icon_size"] * survey.unit or shorter < max(longer, ink.size) / 2:
        return False
    plain_box = isinstance(layer.node, Shape) and isinstance(layer.node.geometry, Rect)
    worded = any(map(str.isalnum, ink.text))
    return worded and not (plain_box or ink.exhibit or _is_centred(ink, layer.bounds) or ink.lies_in(layer))


def _is_centred(ink: Ink, box: Box) -> bool:
    return math.dist(ink.bounds.center, box.center) <= max(box.width, box.height) / 4


def _is_badge(ink: Ink, icon: Box) -> bool:
    """A numeral or initial set in the middle of an icon."""
    return len(ink.text) <= 3 and icon.contains(ink.bounds) and _is_centred(ink, icon)


def _covered(survey: Survey, limits: Limits) -> Iterator[Fault]:
    for ink in survey.inks:
        covers = [
            (length, layer)
            for layer in ink.over
            if not layer.icon and layer.opacity >= limits["opacity"]
            if (length := _covered_length(ink, layer, limits))
        ]
        length = min(sum(length for length, _ in covers), ink.box.width * ink.node.transform.scale)
        if not covers or length < min(limits["across"] * ink.size, max(ink.bounds[2:]) / 2):
            continue
        if is_decoration(survey, ink, limits):
            continue
        layer = max(covers, key=lambda cover: cover[0])[1]
        count = ink.characters_in(length)
        share = "" if count == len(ink.text) else f"about {count} characters of "
        message = f"{layer.title} covers {share}{excerpt(ink.text)} ({length:.0f} px)"
        hint = f"draw the text after the {layer.kind}, or move the text {_way_out(ink.bounds, layer.bounds)}"
        yield Fault(layer, Finding("text.hidden", message, hint, ink.node.line, area=ink.bounds), length)


def _covered_length(ink: Ink, layer: Layer, limits: Limits) -> float:
    """How much of the line's length the layer blots out, in canvas pixels."""
    part = ink.part_in(layer)
    needed = limits["down"] * ink.box.height
    if not part or part.height < needed or not ink.is_inked(part):
        return 0.0
    transform = ink.node.transform
    if layer.flat and layer.core and layer.core.contains(transform.box(part), 0.5):
        return part.width * transform.scale
    columns = 0
    for column in range(_COLUMNS):
        x = part.x + part.width * (column + 0.5) / _COLUMNS
        points = (transform.point(x, part.y + part.height * (row + 0.5) / _ROWS) for row in range(_ROWS))
        rows = sum(layer.color_at(point).alpha >= limits["opacity"] for point in points)
        columns += rows / _ROWS * part.height >= needed
    return part.width * transform.scale * columns / _COLUMNS
