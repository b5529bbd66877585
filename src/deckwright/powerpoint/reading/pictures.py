"""A stored picture as its document shows it. Office keeps all of a cropped picture, and only draws a part."""

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckwright.powerpoint.package.elements import Element, attribute, find, integer, is_on
from deckwright.scene.geometry import Box

if TYPE_CHECKING:
    from PIL.Image import Image

#: Of a side. Less only trims a border.
_LEAST_NOTED = 0.02
#: In degrees. A slighter turn is decoration, and the picture is better upright.
_QUARTER, _NEARLY = 90, 5

#: Where a shape lies over a picture, and its colour.
Patch = tuple[Box, tuple[int, ...]]


class Framing(NamedTuple):
    #: The shares that are cut from the left, top, right and bottom.
    crop: tuple[float, ...] = (0, 0, 0, 0)
    flips_across: bool = False
    flips_down: bool = False
    #: In degrees, clockwise.
    turn: float = 0
    is_oval: bool = False
    #: In shares of what the crop leaves.
    patches: tuple[Patch, ...] = ()

    @property
    def hides_some(self) -> bool:
        return self.is_oval or max(self.crop) > _LEAST_NOTED

    def on_page(self, box: Box, page: Box, patches: Sequence[Patch]) -> "Framing":
        """For a picture in this box: without what hangs off the page, and with what lies over it."""
        seen = box.overlap(page)
        if not seen or not seen.area:
            return self
        inner = _as_shares(seen, box)
        left, top, right, bottom = self.crop
        across, down = 1 - left - right, 1 - top - bottom
        crop = (
            left + across * inner.x,
            top + down * inner.y,
            right + across * (1 - inner.right),
            bottom + down * (1 - inner.bottom),
        )
        return self._replace(
            crop=self.crop if page.contains(box, 1) else crop,
            patches=tuple((_as_shares(place, seen), color) for place, color in patches),
        )


def _as_shares(box: Box, whole: Box) -> Box:
    x, y = (box.x - whole.x) / whole.width, (box.y - whole.y) / whole.height
    return Box(x, y, box.width / whole.width, box.height / whole.height)


def framing_of(fill: Element | None, shape_properties: Element | None) -> Framing:
    """From a blipFill, and the spPr of its shape."""
    source, stretch = (
        [integer(attribute(find(fill, path), side)) / 100_000 for side in "ltrb"]
        for path in ("a:srcRect", "a:stretch/a:fillRect")
    )
    crop = []
    for side in range(4):
        # A fill that is stretched beyond its shape is cut off there.
        kept, reach = (1 - each[side] - each[side - 2] for each in (source, stretch))
        crop.append(source[side] + kept * max(-stretch[side], 0) / (reach or 1))
    placement = find(shape_properties, "a:xfrm")
    return Framing(
        tuple(crop),
        is_on(attribute(placement, "flipH")),
        is_on(attribute(placement, "flipV")),
        integer(attribute(placement, "rot")) / 60_000,
        attribute(find(shape_properties, "a:prstGeom"), "prst") in ("ellipse", "flowChartConnector"),
    )


def as_shown(stored: bytes, framing: Framing) -> bytes:
    """With the pixels cut. A cropped picture that cannot be cut, such as a metafile, gives no bytes at all."""
    is_cut = framing.is_oval or bool(framing.patches) or max(framing.crop) > 0
    if not (is_cut or framing.flips_across or framing.flips_down or framing.turn):
        return stored
    from PIL import Image

    saved = io.BytesIO()
    try:
        with Image.open(io.BytesIO(stored), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")) as image:
            is_photograph = image.format in ("JPEG", "MPO") and not framing.is_oval
            shown = _framed(image.convert("RGBA" if image.has_transparency_data else "RGB"), framing)
        shown.info.clear()
        shown.save(saved, "JPEG" if is_photograph else "PNG", quality=92, compress_level=3)
    except (OSError, SyntaxError, ValueError, SystemError, Image.DecompressionBombError):
        return b"" if is_cut else stored
    return saved.getvalue()


def _framed(image: "Image", framing: Framing) -> "Image":
    from PIL import Image, ImageDraw, ImageOps

    left, top, right, bottom = (min(max(share, 0), 1) for share in framing.crop)
    width, height = image.size
    image = image.crop(
        (round(left * width), round(top * height), round((1 - right) * width), round((1 - bottom) * height))
    )
    for place, color in framing.patches:
        corners = (place.x, place.y), (place.right, place.bottom)
        ImageDraw.Draw(image).rectangle([(x * image.width, y * image.height) for x, y in corners], fill=color)
    if framing.is_oval:
        mask, oval = Image.new("L", image.size), Image.new("RGBA", image.size)
        ImageDraw.Draw(mask).ellipse((0, 0, image.width - 1, image.height - 1), fill=255)
        oval.paste(image, mask=mask)
        image = oval
    if framing.flips_across:
        image = ImageOps.mirror(image)
    if framing.flips_down:
        image = ImageOps.flip(image)
    quarters = round(framing.turn / _QUARTER)
    is_square_on = abs(framing.turn - quarters * _QUARTER) < _NEARLY
    return image.rotate(-quarters * _QUARTER, expand=True) if is_square_on else image
