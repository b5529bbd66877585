"""Readable colours, and a whole palette of them from one brand colour."""

from collections.abc import Mapping

from deckwright.scene.paint import BLACK, WHITE, Color, contrast, from_hls
from deckwright.scene.theme import COLOR_ROLES

#: Under this contrast with white, a colour would vanish on a light page, so it gets a dark one.
_PALE = 2.2
#: The contrast that WCAG asks of small text.
READABLE = 4.5
#: What is asked of our own inks, to allow for the tints that text may lie on.
_INK_CONTRAST = 5.2
_TEXT_CONTRAST = 11.0


def is_pale(brand: Color) -> bool:
    return contrast(brand, WHITE) < _PALE


def readable(hls: tuple[float, float, float], ground: Color, least: float, *, lighten: bool) -> Color:
    """The colour, made lighter or darker until it has the least contrast with the ground, or can go no further."""
    hue, lightness, saturation = hls
    step = 0.01 if lighten else -0.01
    color = from_hls(hue, lightness, saturation)
    while contrast(color, ground) < least and 0.01 <= lightness + step <= 0.99:
        lightness += step
        color = from_hls(hue, lightness, saturation)
    return color


def suited_to(stated: Mapping[str, str], inherited: Mapping[str, str]) -> dict[str, str]:
    """The inherited colours, changed as far as is needed to go with the grounds that a design states."""
    if "background" not in stated and "surface" not in stated:
        return dict(inherited)
    background = Color(stated.get("background", inherited["background"]))
    dark = contrast(background, WHITE) > contrast(background, BLACK)
    surface = Color(stated.get("surface") or (WHITE if dark else BLACK).faded(0.05).over(background).rgb)
    colors = {"background": background.rgb, "surface": surface.rgb}
    for role, rgb in inherited.items():
        ink, least = Color(rgb), _TEXT_CONTRAST if role == "text" else READABLE
        for ground in (background, surface):
            ink = ink if contrast(ink, ground) >= least else readable(ink.hls, ground, least, lighten=dark)
        colors.setdefault(role, ink.rgb if role in COLOR_ROLES else rgb)
    return {role: colors[role] for role in inherited}


def brand_colors(brand: Color) -> dict[str, str]:
    """The brand colour itself is `primary`; every other ink is readable on background and surface."""
    hue, _, saturation = brand.hls
    dark = is_pale(brand)
    tinge = min(saturation, 0.25)
    surface = from_hls(hue, 0.125 if dark else 0.962, tinge / 2 if dark else tinge)

    def ink(hue: float, saturation: float, lightness: float = 0.55) -> Color:
        return readable((hue, lightness, saturation), surface, _INK_CONTRAST, lighten=dark)

    text = from_hls(hue, 0.95 if dark else 0.08, tinge)
    # A narrow band of mid tones carries neither white nor dark text; those are deepened a shade.
    while not dark and max(contrast(brand, text), contrast(brand, WHITE)) < READABLE:
        brand = Color("000000", 0.01).over(brand)
    shade = 0.55 if brand.luminance < 0.06 else 0.28
    secondary = ink(hue + 0.45, 0.4) if dark else ink(hue, saturation * 0.85, shade)
    warm = saturation > 0.2 and not 0.2 < hue < 0.9
    colors = {
        "background": from_hls(hue, 0.07, tinge / 2) if dark else WHITE,
        "text": text,
        "surface": surface,
        "muted": from_hls(hue, 0.72 if dark else 0.34, tinge / 2),
        "primary": brand,
        "secondary": secondary,
        "accent": ink(0.58 if warm else 0.06, 0.8),
        "neutral": ink(hue, tinge / 3),
        "positive": ink(0.41, 0.6),
        "negative": ink(0.99, 0.7),
    }
    return {role: color.rgb for role, color in colors.items()}
