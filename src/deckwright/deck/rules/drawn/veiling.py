"""Advice for words that cannot be read on a picture. No one ink suits all of a photograph, so it is veiled."""

import math
from collections.abc import Sequence
from itertools import product

from deckwright.deck.rules.drawn.backdrop import look_at
from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.layers import Layer
from deckwright.deck.rules.drawn.survey import Survey
from deckwright.findings import Phrase
from deckwright.scene.nodes import Picture
from deckwright.scene.paint import BLACK, WHITE, Color

#: WCAG contrasts: a comfortable one, and failing that one which the gate is content with.
_RATIOS = (4.5, 3.2)
_OPACITIES = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
_SAMPLES, _MOST_LINES = 12, 40


def picture_under(survey: Survey, ink: Ink) -> Layer | None:
    """The page's own picture that shows behind the line."""
    for layer in ink.under:
        if (
            isinstance(layer.node, Picture)
            and layer.z >= survey.first_own
            and layer.holds(ink.point(0.5, 0.5))
        ):
            return layer
        if layer.flat and layer.flat.alpha == 1 and layer.holds(ink.point(0.5, 0.5)):
            break
    return None


def veil_advice(survey: Survey, picture: Layer) -> Phrase:
    """The lightest veil that serves all the words on it: in their own colours, or else in white."""
    assert isinstance(picture.node, Picture)
    if picture.node.is_laid_out:
        return Phrase.of("drawn.leave-the-colour")
    inks = [ink for ink in survey.inks if picture_under(survey, ink) is picture][:_MOST_LINES]
    name = survey.name_of(picture)
    for ratio, opacity, veil in product(_RATIOS, _OPACITIES, (BLACK, WHITE)):
        if _least_contrast(survey, picture, inks, veil.faded(opacity)) >= ratio:
            return Phrase.of("drawn.veil", picture=name, rgb=veil.rgb, opacity=opacity)
    serving = (
        each
        for each in _OPACITIES
        if _least_contrast(survey, picture, inks, BLACK.faded(each), WHITE) >= _RATIOS[0]
    )
    return Phrase.of("drawn.veil-and-recolour", picture=name, opacity=next(serving, _OPACITIES[-1]))


def _least_contrast(
    survey: Survey, picture: Layer, inks: Sequence[Ink], veil: Color, letters: Color | None = None
) -> float:
    least = math.inf
    for ink in inks:
        for run, start, end in ink.spans():
            for step in range(_SAMPLES if run.fill and run.text.strip() else 0):
                point = ink.point(start + (end - start) * (step + 0.5) / _SAMPLES, (0.5, 0.3, 0.7)[step % 3])
                seen = veil.over(picture.color_at(point).over(WHITE))
                least = min(least, look_at(survey, ink, letters or run.fill or WHITE, point, seen).ratio)
                if least < _RATIOS[-1]:
                    return least
    return least
