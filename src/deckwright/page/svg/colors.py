"""Every way that CSS spells a colour."""

import functools
import re

from deckwright.scene.paint import BLACK, WHITE, Color, from_hex, linear_light

_HEX = re.compile(r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
#: A slide has no dark mode, so only the first of the two counts.
_LIGHT_DARK = re.compile(r"(?i)light-dark\(((?:[^(),]|\([^()]*\))+),")
# These spare most pages the import of the CSS parser.
_COMMON = {"white": WHITE, "black": BLACK, "transparent": Color("000000", 0.0), "none": None}

# From CSS Color 4, "Sample code for color conversions". Each matrix gives linear sRGB.
Rows = tuple[tuple[float, float, float], ...]
_FROM_D50 = ((3.13414, -1.61739, -0.49066), (-0.97880, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539))
_FROM_D65 = ((3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697))
_FROM_P3 = ((1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09828))


@functools.lru_cache(maxsize=1024)
def css_color(text: str) -> Color | None:
    if match := _HEX.fullmatch(text):
        return from_hex(match[1])
    if text in _COMMON:
        return _COMMON[text]
    if " icc-color(" in text:
        return css_color(text.partition(" icc-color(")[0])
    try:
        return _parsed(text) if len(text) < 200 else None
    except (ArithmeticError, ValueError, NotImplementedError):
        return None


def from_channels(channels: list[float], alpha: float = 1.0) -> Color:
    """From sRGB channels between 0 and 1."""
    levels = bytes(int(min(1.0, max(0.0, channel)) * 255 + 0.5) for channel in channels)
    return Color(levels.hex().upper(), alpha)


def encoded(linear: float) -> float:
    return 12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055


def _parsed(text: str) -> Color | None:
    from tinycss2.color4 import parse_color

    if light := _LIGHT_DARK.match(text):
        return css_color(light[1].strip())
    color = parse_color(text)
    if color is None or isinstance(color, str):
        return None
    space, values = color.space, [value or 0.0 for value in color.coordinates]
    if space in ("oklab", "oklch"):
        linear = _times(_FROM_D65, color.to("xyz-d65").coordinates)
    elif space in ("lab", "lch"):
        linear = _times(_FROM_D50, color.to("xyz-d50").coordinates)
    elif space == "display-p3":
        linear = _times(_FROM_P3, [linear_light(value) for value in values])
    elif space == "srgb-linear":
        linear = values
    else:
        return from_channels(color.to("srgb").coordinates, color.alpha)
    return from_channels([encoded(value) for value in linear], color.alpha)


def _times(rows: Rows, values: list[float]) -> list[float]:
    return [sum(weight * value for weight, value in zip(row, values, strict=True)) for row in rows]
