"""A template's colours and fonts, in the roles that components draw with."""

import colorsys

from deckwright.design.themes import DEFAULT_THEME, TEMPLATE_THEME, theme_for
from deckwright.powerpoint.reading.scheme import Scheme
from deckwright.powerpoint.writing.palette import ACCENTS, tint
from deckwright.scene.canvas import Canvas
from deckwright.scene.nodes import Shape, Text
from deckwright.scene.paint import Color, contrast
from deckwright.scene.template import Frame
from deckwright.scene.theme import Theme

#: WCAG asks for 4.5; the rest allows for the tints that text may lie on.
_READABLE = 4.8


def theme_of(scheme: Scheme, canvas: Canvas, content: Frame, slots: list[Text], language: str) -> Theme:
    base = theme_for(DEFAULT_THEME, canvas, language)
    title = (content.slot("title") or slots[0]).paragraphs[0].runs[0]
    body = slot.paragraphs[0].runs[0] if (slot := content.slot("body")) else None
    plain = body.font.families if body else (scheme.typeface("+mn-lt") or "Arial",)
    fonts = {**base.fonts, "heading": title.font.families, "body": plain}
    fonts |= {f"slot{number}": slot.paragraphs[0].runs[0].font.families for number, slot in enumerate(slots)}
    shapes = (node for node in content.layout.artwork if isinstance(node, Shape))
    paints = [title.fill, *(each.fill for each in sorted(shapes, key=lambda each: -each.bounds.area))]
    vivid = (
        each for each in paints if isinstance(each, Color) and max(each.channels) - min(each.channels) > 48
    )
    colors = _colors(
        scheme, content.ground, next((each for each in vivid if contrast(each, content.ground) > 1.5), None)
    )
    return Theme(TEMPLATE_THEME, colors, fonts, {**base.sizes, "title": title.font.size})


def ink_on(scheme: Scheme, ground: Color) -> Color:
    return max(map(scheme.named_color, ("tx1", "bg1")), key=lambda ink: contrast(ink, ground))


def _colors(scheme: Scheme, ground: Color, brand: Color | None) -> dict[str, str]:
    """A colour that would not read on the page is made lighter or darker, which keeps it tied to the theme."""
    text = ink_on(scheme, ground)
    dark = text.luminance > ground.luminance
    accents = [scheme.named_color(name) for name in ACCENTS]
    # Many templates leave Office's accents as they were, and show their own colour in titles and artwork.
    if brand and not any(tint(each.rgb, brand.rgb) for each in accents):
        accents[:1] = [brand, Color("FFFFFF", 0.3).over(brand)]
    surface = (text if dark else accents[0]).faded(0.06).over(ground)

    def readable(color: Color) -> Color:
        hue, lightness, saturation = _hls(color)
        while (
            contrast(color, surface) < _READABLE
            and 0.01 <= (lightness := lightness + (0.01 if dark else -0.01)) <= 0.99
        ):
            color = Color(
                bytes(round(255 * each) for each in colorsys.hls_to_rgb(hue, lightness, saturation))
                .hex()
                .upper()
            )
        return color

    def nearest(hue: float, usual: str) -> Color:
        near = (
            each
            for each in accents
            if abs((_hls(each)[0] - hue + 0.5) % 1 - 0.5) < 0.12 and _hls(each)[2] > 0.25
        )
        return min(near, key=lambda each: abs((_hls(each)[0] - hue + 0.5) % 1 - 0.5), default=Color(usual))

    tinted = {
        "muted": text.faded(0.72).over(ground),
        **dict(zip(("primary", "secondary", "accent"), accents, strict=False)),
        "neutral": text.faded(0.55).over(ground),
        "positive": nearest(0.33, "17754A"),
        "negative": nearest(0.0, "BE2F35"),
    }
    colors = {"background": ground, "text": text, "surface": surface} | {
        role: readable(each) for role, each in tinted.items()
    }
    return {role: color.rgb for role, color in colors.items()}


def _hls(color: Color) -> tuple[float, float, float]:
    red, green, blue = color.channels
    return colorsys.rgb_to_hls(red / 255, green / 255, blue / 255)
