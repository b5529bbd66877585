"""A whole palette from one brand colour."""

from deckwright.scene.paint import WHITE, Color, contrast, from_hls

#: Under this contrast with white, a colour would vanish on a light page, so it gets a dark one.
_PALE = 2.2
#: WCAG asks for 4.5; the rest allows for the tints that text may lie on.
_READABLE = 5.2


def is_pale(brand: Color) -> bool:
    return contrast(brand, WHITE) < _PALE


def brand_colors(brand: Color) -> dict[str, str]:
    """The brand colour itself is `primary`; every other ink is readable on background and surface."""
    hue, _, saturation = brand.hls
    dark = is_pale(brand)
    cast = min(saturation, 0.25)
    surface = from_hls(hue, 0.125 if dark else 0.962, cast / 2 if dark else cast)

    def ink(hue: float, saturation: float, lightness: float = 0.55) -> Color:
        while contrast(color := from_hls(hue, lightness, saturation), surface) < _READABLE:
            lightness += 0.01 if dark else -0.01
        return color

    text = from_hls(hue, 0.95 if dark else 0.08, cast)
    # A narrow band of mid tones carries neither white nor dark text; those are deepened a shade.
    while not dark and max(contrast(brand, text), contrast(brand, WHITE)) < 4.5:
        brand = Color("000000", 0.01).over(brand)
    deep_brand = brand.luminance < 0.06
    warm = saturation > 0.2 and not 0.2 < hue < 0.9
    colors = {
        "background": from_hls(hue, 0.07, cast / 2) if dark else WHITE,
        "text": text,
        "surface": surface,
        "muted": from_hls(hue, 0.72 if dark else 0.34, cast / 2),
        "primary": brand,
        "secondary": ink(hue + 0.45, 0.4)
        if dark
        else ink(hue, saturation * 0.85, 0.55 if deep_brand else 0.28),
        "accent": ink(0.58 if warm else 0.06, 0.8),
        "neutral": ink(hue, cast / 3),
        "positive": ink(0.41, 0.6),
        "negative": ink(0.99, 0.7),
    }
    return {role: color.rgb for role, color in colors.items()}
