"""The colour that a paint or a picture has at one point."""

from __future__ import annotations

import functools
import io
import math
from itertools import pairwise
from typing import TYPE_CHECKING

from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Artwork, Picture
from deckwright.scene.paint import Color, LinearGradient, Paint

if TYPE_CHECKING:
    from PIL.Image import Image

WHITE, BLACK, CLEAR = Color("FFFFFF"), Color("000000"), Color("000000", 0.0)

#: Coarse enough to average out grain, fine enough to tell one word's ground from the next.
_THUMBNAIL = 256


def colors_of(paint: Paint | None) -> tuple[Color, ...]:
    if paint is None:
        return ()
    return (paint,) if isinstance(paint, Color) else tuple(stop.color for stop in paint.stops)


def opacity_of(paint: Paint | None) -> float:
    """The opacity of the paint where it is strongest."""
    if isinstance(paint, Color):
        return paint.alpha
    return max((color.alpha for color in colors_of(paint)), default=0.0)


def paint_at(paint: Paint, x: float, y: float) -> Color:
    if isinstance(paint, Color):
        return paint
    if not paint.stops:
        return CLEAR
    if paint.transform.determinant:
        x, y = paint.transform.inverse().point(x, y)
    if isinstance(paint, LinearGradient):
        (x0, y0), (x1, y1) = paint.start, paint.end
        distance, span = (x - x0) * (x1 - x0) + (y - y0) * (y1 - y0), math.dist(paint.start, paint.end) ** 2
    else:
        distance, span = math.dist((x, y), paint.center), paint.radius
    offset = distance / span if span else 1.0
    if offset <= paint.stops[0].offset:
        return paint.stops[0].color
    for before, after in pairwise(paint.stops):
        if offset < after.offset:
            share = (offset - before.offset) / (after.offset - before.offset)
            mixed = Color(after.color.rgb, share).over(before.color)
            return Color(mixed.rgb, before.color.alpha + share * (after.color.alpha - before.color.alpha))
    return paint.stops[-1].color


def pixel_at(node: Picture | Artwork, x: float, y: float) -> Color:
    if isinstance(node, Picture):
        return _pixel(_thumbnail(node.bitmap.data), node.extent, x, y).faded(node.opacity)
    return _pixel(_rendered(node.svg), node.extent, x, y)


def _pixel(image: Image | None, extent: Box, x: float, y: float) -> Color:
    if image is None or not (extent.x <= x < extent.right and extent.y <= y < extent.bottom):
        return CLEAR
    column = min(int((x - extent.x) / extent.width * image.width), image.width - 1)
    row = min(int((y - extent.y) / extent.height * image.height), image.height - 1)
    channels = image.getpixel((column, row))
    assert isinstance(channels, tuple)
    return Color(bytes(channels[:3]).hex().upper(), channels[3] / 255)


@functools.lru_cache(maxsize=16)
def _thumbnail(data: bytes) -> Image | None:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data)) as opened:
            opened.draft("RGB", (_THUMBNAIL, _THUMBNAIL))
            image = opened if opened.mode in ("RGB", "RGBA") else opened.convert("RGBA")
            return image.reduce(max(max(image.size) // _THUMBNAIL, 1)).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        # The header was sound and the pixels are not; viewers show nothing there.
        return None


@functools.lru_cache(maxsize=64)
def _rendered(svg: str) -> Image | None:
    from deckwright.render.raster import svg_png

    return _thumbnail(svg_png(svg, _THUMBNAIL))
