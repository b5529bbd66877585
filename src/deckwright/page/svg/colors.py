"""Every way that CSS spells a colour."""

import functools
import math
import re

from deckwright.scene.paint import BLACK, WHITE, Color, from_hex, linear_light

_HEX = re.compile(r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
# These spare most pages the import of the CSS parser.
_COMMON = {"white": WHITE, "black": BLACK, "transparent": Color("000000", 0.0), "none": None}

# From CSS Color 4, "Sample code for color conversions". Each matrix gives linear sRGB unless it says not.
Rows = tuple[tuple[float, float, float], ...]
_OKLAB_TO_CONES = ((1, 0.3963378, 0.2158038), (1, -0.1055613, -0.0638542), (1, -0.0894842, -1.2914855))
_FROM_CONES = ((4.07674, -3.30771, 0.23097), (-1.26844, 2.60976, -0.34132), (-0.00420, -0.70342, 1.70761))
_FROM_D50 = ((3.13414, -1.61739, -0.49066), (-0.97880, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539))
_FROM_P3 = ((1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09828))
_D50_WHITE = (0.96430, 1.0, 0.82510)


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

    color = parse_color(text)
    if color is None or isinstance(color, str):
        return None
    space, values = color.space, [value or 0.0 for value in color.coordinates]
    if space in ("lch", "oklch"):
        lightness, chroma, hue = values
        values = [lightness, chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))]
    if space in ("oklab", "oklch"):
        linear = _times(_FROM_CONES, [cone**3 for cone in _times(_OKLAB_TO_CONES, values)])
    elif space in ("lab", "lch"):
        linear = _times(_FROM_D50, _lab_to_xyz(*values))
    elif space == "display-p3":
        linear = _times(_FROM_P3, [linear_light(value) for value in values])
    elif space == "srgb-linear":
        linear = values
    else:
        return from_channels([value or 0.0 for value in color.to("srgb").coordinates], color.alpha)
    return from_channels([encoded(value) for value in linear], color.alpha)


def _lab_to_xyz(lightness: float, a: float, b: float) -> list[float]:
    middle = (lightness + 16) / 116
    return [
        white * (root**3 if root > 6 / 29 else (116 * root - 16) * 27 / 24389)
        for white, root in zip(_D50_WHITE, (middle + a / 500, middle, middle - b / 200), strict=True)
    ]


def _times(rows: Rows, values: list[float]) -> list[float]:
    return [sum(weight * value for weight, value in zip(row, values, strict=True)) for row in rows]
