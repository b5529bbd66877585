"""Text that leaves the page, its frame or the card that it sits on."""

import math
from collections.abc import Iterator

from deckwright.deck.rules.drawn.backdrop import is_decoration
from deckwright.deck.rules.drawn.faults import Fault, one_per_cause
from deckwright.deck.rules.drawn.hit_test import path_of
from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.layers import Layer
from deckwright.deck.rules.drawn.pigment import opacity_of
from deckwright.deck.rules.drawn.survey import Survey, survey_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.scene.geometry import Box, Point, Rect, union
from deckwright.scene.nodes import Shape, Text
from deckwright.scene.paint import colors_of
from deckwright.scene.text import SHARE_BEFORE
from deckwright.workflow.catalog.gates import Limits

_OPPOSITE = {"left": "right", "right": "left", "top": "down", "bottom": "up"}
_COLUMNS = 24


@rule("text.off-canvas")
def text_stays_on_the_page(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    return one_per_cause(_off_canvas(survey_of(subject), limits))


@rule("text.outside-shape")
def text_stays_in_its_shape(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    survey = survey_of(subject)
    # A component that does not fit has said so already.
    told = {finding.line for finding in subject.page.findings if finding.code == "component.overflow"}
    faults = []
    for node, inks in survey.texts.items():
        if node.line not in told and (fault := _out_of_frame(survey, node, inks, limits)):
            faults.append(fault)
            told.add(node.line)
    faults += [fault for fault in _out_of_cards(survey, limits) if fault.finding.line not in told]
    return one_per_cause(faults)


def _worst_side(inner: Box, outer: Box) -> tuple[float, str]:
    return max(
        (inner.right - outer.right, "right"),
        (inner.bottom - outer.bottom, "bottom"),
        (outer.x - inner.x, "left"),
        (outer.y - inner.y, "top"),
    )


def _runs_towards(ink: Ink, side: str) -> bool:
    """Whether a shorter line would reach less far on this side."""
    level = abs(ink.node.transform.a) >= abs(ink.node.transform.b)
    return level == (side in ("left", "right"))


def _off_canvas(survey: Survey, limits: Limits) -> Iterator[Fault]:
    page = Box(0, 0, *survey.page.canvas)
    slack = limits["slack"] * survey.unit
    for ink in survey.inks:
        if page.contains(ink.bounds, slack) or is_decoration(survey, ink, limits):
            continue
        excess, side = _worst_side(ink.bounds, page)
        hint = f"move it {_OPPOSITE[side]} by at least {math.ceil(excess)} px"
        if _runs_towards(ink, side) and page.overlap(ink.bounds):
            hint = f"cut about {ink.characters_in(excess)} characters, break the line, or {hint}"
        message = f"{excerpt(ink.text)} runs {excess:.0f} px past the {side} edge of the page"
        yield Fault(
            ink.node, Finding("text.off-canvas", message, hint, ink.node.line, area=ink.bounds), excess
        )


def _out_of_frame(survey: Survey, node: Text, inks: list[Ink], limits: Limits) -> Fault | None:
    slack = limits["slack"] * survey.unit / node.transform.scale
    if node.frame is None or all(node.frame.contains(ink.box, slack) for ink in inks):
        return None
    outside = [ink for ink in inks if not node.frame.contains(ink.box, slack)]
    excess, side = _worst_side(union(ink.box for ink in inks), node.frame)
    if side in ("left", "right"):
        cut = outside[0].characters_in(excess * node.transform.scale)
        grow = f"widen its box to {math.ceil(node.frame.width + excess)}"
    else:
        cut = sum(len(ink.text) for ink in outside)
        grow = f"make its box {math.ceil(max(node.box.height, node.frame.height + excess))} tall"
    message = f"{excerpt(node.text)} runs {excess:.0f} px past the {side} of its box"
    hint = f"cut about {cut} characters, or {grow}"
    return Fault(node, Finding("text.outside-shape", message, hint, node.line, area=node.bounds))


def _out_of_cards(survey: Survey, limits: Limits) -> Iterator[Fault]:
    slack = limits["slack"] * survey.unit
    previous: Ink | None = None
    card: Layer | None = None
    for ink in survey.inks:
        own = _card_of(survey, ink, limits)
        # The lines of a paragraph belong to the card that it starts on, also those that miss it altogether.
        dropped = card and previous and (not own or own.z < card.z) and _continues(ink, previous, limits)
        card, previous = card if dropped else own, ink
        if not card or ink.lies_in(card, slack) or (ink.exhibit and not ink.node.frame):
            continue
        stray = _stray_points(survey, ink, card, slack)
        if stray and not is_decoration(survey, ink, limits):
            yield _card_fault(ink, card, len(stray))


def _card_of(survey: Survey, ink: Ink, limits: Limits) -> Layer | None:
    """The topmost shape that the line was meant to sit on."""
    for layer in ink.under:
        if not _is_card(layer, ink, limits):
            continue
        if ink.lies_in(layer):
            return layer
        start = ink.size / 2 / max(ink.box.width * ink.node.transform.scale, ink.size)
        anchor = min(max(SHARE_BEFORE[ink.align], start), 1 - start)
        anchored = layer.holds(ink.point(anchor, 0.15)) or layer.holds(ink.point(anchor, 0.5))
        held = sum(layer.holds(ink.point((step + 0.5) / 8, 0.5)) for step in range(8)) / 8
        roomy = max(layer.bounds.width, layer.bounds.height) >= limits["badge_size"] * ink.size
        if (anchored and (roomy or ink.align == "center")) or held >= limits["held_share"]:
            return layer
    return None


def _is_card(layer: Layer, ink: Ink, limits: Limits) -> bool:
    node = layer.node
    if layer.icon or not isinstance(node, Shape):
        return False
    if min(layer.bounds.width, layer.bounds.height) < limits["card_height"] * ink.size:
        return False
    outline = path_of(node.geometry)
    if outline and not node.fill and outline.segments[-1].verb != "Z":
        return False
    if node.stroke and not layer.reach and opacity_of(node.stroke.paint) >= limits["wash_opacity"]:
        return True
    # A faint blob or a fading glow is scenery; a faint rectangle is still a card.
    faintest = min((color.alpha for color in colors_of(node.fill)), default=0)
    return faintest > 0 if isinstance(node.geometry, Rect) else bool(faintest >= limits["wash_opacity"])


def _continues(ink: Ink, previous: Ink, limits: Limits) -> bool:
    if ink.node.transform != previous.node.transform or ink.align != previous.align:
        return False
    line, last = ink.line, previous.line
    share = SHARE_BEFORE[ink.align]
    aligned = abs(line.x + share * line.width - last.x - share * last.width) < 1
    alike = ink.node is previous.node or line.runs[0][1:3] == last.runs[0][1:3]
    return aligned and alike and 0 < line.baseline - last.baseline <= limits["line_pitch"] * line.size


def _stray_points(survey: Survey, ink: Ink, card: Layer, slack: float) -> list[Point]:
    """Points of the line that are on the page and off the card, which may be built of several shapes."""
    (x0, y0), (x1, y1), _, (x3, y3) = ink.corners(slack)
    points = [
        (
            x0 + (x1 - x0) * step / _COLUMNS + (x3 - x0) * row,
            y0 + (y1 - y0) * step / _COLUMNS + (y3 - y0) * row,
        )
        for step in range(_COLUMNS + 1)
        for row in (0, 1)
    ]
    parts = [card, *(layer for layer in ink.under if card.flat and _is_part(layer, card))]
    width, height = survey.page.canvas
    return [
        point
        for point in points
        if 0 <= point[0] <= width and 0 <= point[1] <= height and not any(part.holds(point) for part in parts)
    ]


def _is_part(layer: Layer, card: Layer) -> bool:
    """Of the card's colour, with no border or shadow to tell them apart."""
    bare = isinstance(card.node, Shape) and not card.node.stroke and not card.node.shadow
    return layer is not card and bare and layer.flat == card.flat


def _card_fault(ink: Ink, card: Layer, stray: int) -> Fault:
    excess, side = _worst_side(ink.bounds, card.bounds)
    centred = ink.align == "center" and _runs_towards(ink, side)
    length = excess * 2 if centred else excess
    if excess < 1:
        length = excess = ink.bounds.width * stray / (2 * _COLUMNS + 2)
        message = f"about {excess:.0f} px of {excerpt(ink.text)} crosses the outline of {card.title}"
        hint = f"cut about {ink.characters_in(length)} characters, move it inwards, or enlarge the shape"
    else:
        message = f"{excerpt(ink.text)} runs {excess:.0f} px past the {side} of {card.title}"
        padding = ink.size / 2 * (2 if centred else 1)
        if side in ("left", "right"):
            grow = f"widen the shape to {math.ceil(card.bounds.width + length + padding)}"
        else:
            grow = f"make the shape {math.ceil(card.bounds.height + length + padding)} tall"
        if _runs_towards(ink, side):
            hint = f"cut about {ink.characters_in(length + padding)} characters, or {grow}"
        else:
            hint = (
                f"move the text {_OPPOSITE[side]} by {math.ceil(excess + padding)} px, cut a line, or {grow}"
            )
    return Fault(card, Finding("text.outside-shape", message, hint, ink.node.line, area=ink.bounds), excess)
