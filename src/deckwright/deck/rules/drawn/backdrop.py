"""The colours that a reader sees at a line of text: the letters', and the ground's."""

import functools
import re
from typing import NamedTuple

from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.survey import Survey
from deckwright.scene.geometry import Point
from deckwright.scene.nodes import Shape
from deckwright.scene.paint import BLACK, WHITE, Color, Paint, contrast
from deckwright.scene.sampling import opacity_of, paint_at
from deckwright.workflow.catalog.gates import Limits

_ORNAMENT = re.compile(r"\d{1,2}\.?|[IVX]{1,4}|\D|\W+")


class Contrast(NamedTuple):
    ratio: float
    letters: Color
    ground: Color

    @property
    def is_light_on_dark(self) -> bool:
        return self.letters.luminance > self.ground.luminance


def look_at(survey: Survey, ink: Ink, paint: Paint, point: Point, picture: Color | None = None) -> Contrast:
    """`picture` stands in for the pixels of any picture, which saves decoding it."""
    stack = []
    for layer in ink.under:
        if not layer.opacity or (layer.icon and not layer.bounds.contains(ink.bounds)):
            continue
        stand_in = None if isinstance(layer.node, Shape) else picture
        color = stand_in or layer.color_at(point)
        stack.append(color)
        if color.alpha == 1:
            break
    else:
        stack.append(paint_at(survey.page.background or WHITE, *point))
    if not isinstance(paint, Color):
        paint = paint_at(paint, *ink.node.transform.inverse().point(*point))
    # What hides the letters outright is another rule's finding.
    veils = tuple(
        layer.color_at(point) for layer in ink.over if isinstance(layer.node, Shape) and 0 < layer.opacity < 1
    )
    return _composed(paint, tuple(stack), veils)


def surely_legible(survey: Survey, ink: Ink, paint: Paint, point: Point, ratio: float) -> bool:
    """Whether a scrim makes the letters stand out, whatever the picture behind it shows."""
    dark, light = (look_at(survey, ink, paint, point, picture) for picture in (BLACK, WHITE))
    return min(dark.ratio, light.ratio) >= ratio and dark.is_light_on_dark == light.is_light_on_dark


def is_decoration(survey: Survey, ink: Ink, limits: Limits) -> bool:
    """A watermark or a ghost numeral: large, faint, and not there to be read."""
    run = ink.line.runs[0]
    if ink.size < limits["ghost_size"] * survey.unit or ink.node.placeholder == "title" or not run.fill:
        return False
    x, y = ink.node.transform.a, ink.node.transform.b
    slanted = min(abs(x), abs(y)) > max(abs(x), abs(y)) / 10
    if opacity_of(run.fill) <= limits["ghost_opacity"]:
        return True
    if not (slanted or _ORNAMENT.fullmatch(ink.text) or ink.size >= limits["mural_size"] * survey.unit):
        return False
    return bool(look_at(survey, ink, run.fill, ink.point(0.5, 0.5)).ratio < limits["ghost_contrast"])


def is_echo(ink: Ink, other: Ink, limits: Limits) -> bool:
    """The same words drawn twice in nearly one place, for a shadow, a glow or an outline."""
    apart = max(abs(ink.bounds.x - other.bounds.x), abs(ink.bounds.y - other.bounds.y))
    restyled = ink.line.runs != other.line.runs or apart < 1
    return ink.text == other.text and restyled and apart <= limits["echo_offset"] * ink.size


@functools.lru_cache(maxsize=4096)
def _composed(letters: Color, stack: tuple[Color, ...], veils: tuple[Color, ...]) -> Contrast:
    ground = WHITE
    for color in reversed(stack):
        ground = color.over(ground)
    letters = letters.over(ground)
    for veil in reversed(veils):
        letters, ground = veil.over(letters), veil.over(ground)
    return Contrast(contrast(letters, ground), letters, ground)
