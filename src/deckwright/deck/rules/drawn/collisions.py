"""Text that meets other text or an icon, or that something later covers."""

import math
from collections.abc import Iterator

from deckwright.deck.rules.drawn.backdrop import is_decoration, is_echo
from deckwright.deck.rules.drawn.faults import Fault, about, drawn_rule
from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.layers import Layer
from deckwright.deck.rules.drawn.survey import Survey
from deckwright.findings import Finding, Phrase, excerpt
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Shape
from deckwright.scene.sampling import opacity_of
from deckwright.workflow.catalog.gates import Limits

_COLUMNS, _ROWS = 12, 3
_MOST_NEIGHBOURS = 100


def _size(box: Box) -> Phrase:
    return Phrase.of("drawn.size", width=round(box.width), height=round(box.height))


def _way_out(survey: Survey, ink: Ink, fixed: Box) -> Phrase:
    """The shortest move that keeps the line on the page and off other lines; failing that, the shortest."""
    box, page = ink.bounds, Box(0, 0, *survey.page.canvas)
    others = [each.bounds for each in survey.inks[:_MOST_NEIGHBOURS] if each.node is not ink.node]
    moves = []
    for gap, direction, across, down in (
        (fixed.bottom - box.y, "drawn.down", 0, 1),
        (box.bottom - fixed.y, "drawn.up", 0, -1),
        (fixed.right - box.x, "drawn.right", 1, 0),
        (box.right - fixed.x, "drawn.left", -1, 0),
    ):
        distance = math.ceil(gap) + 4
        moved = box._replace(x=box.x + across * distance, y=box.y + down * distance)
        moves.append((not page.contains(moved), any(map(moved.overlap, others)), distance, direction))
    *_, distance, direction = min(moves)
    return Phrase.of("drawn.way-out", direction=Phrase.of(direction), distance=distance)


def _clash(ink: Ink, other: Ink | Layer, size: float, limits: Limits) -> Box | None:
    """The canvas box that the two share, when it is more than a touch and not a gap between words."""
    part = ink.part_in(other)
    em = size / ink.node.transform.scale
    if not part or part.width < limits["across"] * em or part.height < limits["down"] * em:
        return None
    return ink.node.transform.box(part) if ink.is_inked(part) else None


@drawn_rule("text.overlap")
def texts_keep_apart(survey: Survey, limits: Limits) -> Iterator[Fault]:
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
            text, by = excerpt(ink.text), _size(shared)
            if other.node is ink.node:
                pitch = math.ceil(ink.size * 1.2)
                finding = Finding.of("text.overlap/own-line", text=text, size=by, pitch=pitch)
            else:
                place, way = survey.place(other.node.line), _way_out(survey, ink, other.bounds)
                quoted = excerpt(other.text)
                finding = Finding.of("text.overlap", text=text, other=quoted, place=place, size=by, way=way)
            yield Fault(
                other.node, finding.at(ink.node.line, area=shared), about(other.node, ink.node), shared.area
            )
            break


@drawn_rule("text.over-icon")
def text_keeps_off_icons(survey: Survey, limits: Limits) -> Iterator[Fault]:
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
            text, icon, way = excerpt(ink.text), survey.name_of(layer), _way_out(survey, ink, whole)
            finding = Finding.of("text.over-icon", text=text, icon=icon, size=_size(shared), way=way)
            yield Fault(
                layer.icon or layer, finding.at(ink.node.line, area=shared), about(ink.node), shared.area
            )
            break


def _looks_like_icon(survey: Survey, layer: Layer, ink: Ink, limits: Limits) -> bool:
    """A small picture, dot or drawing under part of the line. One that lies over it hides it instead."""
    shorter, longer = sorted((layer.bounds.width, layer.bounds.height))
    if layer.z > ink.z or longer > limits["icon_size"] * survey.unit or shorter < max(longer, ink.size) / 2:
        return False
    is_plain = isinstance(layer.node, Shape) and (isinstance(layer.geometry, Rect) or layer.node.starts_on)
    worded = any(map(str.isalnum, ink.text))
    return worded and not (is_plain or ink.exhibit or _is_centred(ink, layer.bounds) or ink.lies_in(layer))


def _is_centred(ink: Ink, box: Box) -> bool:
    return math.dist(ink.bounds.center, box.center) <= max(box.width, box.height) / 4


def _is_badge(ink: Ink, icon: Box) -> bool:
    """A numeral or initial set in the middle of an icon."""
    return len(ink.text) <= 3 and icon.contains(ink.bounds) and _is_centred(ink, icon)


@drawn_rule("text.hidden")
def nothing_covers_text(survey: Survey, limits: Limits) -> Iterator[Fault]:
    for ink in survey.inks:
        covers = [
            (length, layer)
            for layer in ink.over
            if not layer.icon and layer.opacity >= limits["opacity"]
            if (length := _covered_length(ink, layer, limits))
        ]
        if not covers:
            continue
        length = min(sum(length for length, _ in covers), ink.length)
        longer_side = max(ink.bounds.width, ink.bounds.height)
        if length < min(limits["across"] * ink.size, longer_side / 2) or is_decoration(survey, ink, limits):
            continue
        layer = max(covers, key=lambda cover: cover[0])[1]
        count, way = ink.characters_in(length), _way_out(survey, ink, layer.bounds)
        finding = Finding.of(
            "text.hidden" if count == len(ink.text) else "text.hidden/in-part",
            cover=survey.name_of(layer),
            kind=layer.kind,
            text=excerpt(ink.text),
            count=count,
            length=round(length),
            way=way,
        )
        if not ink.lies_in(layer):
            # Drawn after the cover, it would cross its edge.
            finding = finding.advising(Phrase.of("drawn.move-text", way=way))
        yield Fault(layer, finding.at(ink.node.line, area=ink.bounds), about(ink.node), length)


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
        if rows / _ROWS * part.height >= needed:
            columns += 1
    return part.width * transform.scale * columns / _COLUMNS
