"""Part of a page, drawn with some of its text left off, and what the pixels at a letter's place show."""

import math
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops

from deckwright.content.sources.formats.pdf.placed import Area
from deckwright.content.sources.formats.pdf.suspects import Colour, TextObject

#: Pixels to a point.
_SCALE = 2
_MOST_PIXELS = 6_000_000
#: The least change of tone, out of 255, that the eye finds.
_FAINTEST = 14
#: Tones below this all pass for black: a printer's black on a screen's is 35 on 0.
_BLACK = 56
#: The least difference between print and its paper.
_PRINT_CONTRAST = 48


class Ink(IntEnum):
    NONE = 0
    #: Only at an edge, as where a letter's tail shows under a black box.
    TRACE = 1
    PLAIN = 2


class Proof:
    def __init__(self, page: pdfium.PdfPage, area: Area, without: Iterable[TextObject]) -> None:
        self.area = area
        self.scale = min(_SCALE, math.sqrt(_MOST_PIXELS / max(area.width * area.height, 1)))
        size = [max(math.ceil(side * self.scale), 1) for side in (area.width, area.height)]
        bitmap = pdfium.PdfBitmap.new_native(size[0], size[1], raw.FPDFBitmap_BGR, rev_byteorder=True)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        left, low, right, high = page.get_bbox()
        corner = round((left - area.left) * self.scale), round((area.bottom - high) * self.scale)
        whole = round((right - left) * self.scale), round((high - low) * self.scale)
        unturned = -page.get_rotation() // 90 % 4
        handles = [text.handle for text in without]
        for handle in handles:
            raw.FPDFPageObj_SetIsActive(handle, False)
        flags = raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER | raw.FPDF_RENDER_NO_SMOOTHIMAGE
        raw.FPDF_RenderPageBitmap(bitmap, page, *corner, *whole, unturned, flags)
        for handle in handles:
            raw.FPDFPageObj_SetIsActive(handle, True)
        self.image: Image.Image = bitmap.to_pil()

    def pixels_of(self, box: Area) -> tuple[int, int, int, int]:
        """At least one, and none outside the proof."""
        (width, height), scale, area = self.image.size, self.scale, self.area
        left = min(max(int((box.left - area.left) * scale), 0), width - 1)
        top = min(max(int((area.bottom - box.bottom) * scale), 0), height - 1)
        right = min(max(math.ceil((box.right - area.left) * scale), left + 1), width)
        bottom = min(max(math.ceil((area.bottom - box.top) * scale), top + 1), height)
        return left, top, right, bottom

    def colour_at(self, box: Area) -> Colour:
        red, green, blue = self.image.crop(self.pixels_of(box)).resize((1, 1), Image.Resampling.BOX).tobytes()
        return red, green, blue

    def is_black(self, box: Area) -> bool:
        """Right across its middle, as no letter is."""
        middle = Area(box.left, box.top + box.height / 4, box.right, box.bottom - box.height / 4)
        return all(max(row) < _BLACK + _FAINTEST for row in self._rows(middle))

    def is_blank(self, box: Area) -> bool:
        return (
            all(max(row) - min(row) < _FAINTEST for row in self._rows(box))
            and self._contrast(box) < _FAINTEST
        )

    def shows_print(self, box: Area, letters: int) -> bool:
        """Whether strokes follow each other across it as a word's do, with clear paper above or below."""
        room = box.height / 2
        rows = list(self._rows(Area(box.left, box.top - room, box.right, box.bottom + room)))
        darkest, lightest = min(map(min, rows)), max(map(max, rows))
        sides = bytes(2 * tone > darkest + lightest for tone in range(256))
        strokes = [row.translate(sides).count(b"\0\1") for row in rows]
        return lightest - darkest > _PRINT_CONTRAST and max(strokes) >= 0.6 * letters and not min(strokes)

    def shows_letter(self, box: Area) -> bool:
        """Whether some shape just fills the box from top to bottom, on a plain ground."""
        left, low, right, high = box
        outside = Area(left, low - 1.5, right, low - 1), Area(left, high + 1, right, high + 1.5)
        middle = (low + high) / 2
        inside = ((low, low + 0.8), (high - 0.8, high), (middle - 1, middle + 1))
        is_on_plain = all(self._contrast(each) < _PRINT_CONTRAST for each in outside)
        strips = (Area(left - 0.5, start, right + 0.5, end) for start, end in inside)
        return is_on_plain and all(self._contrast(strip) > _PRINT_CONTRAST for strip in strips)

    def _contrast(self, box: Area) -> int:
        tones = b"".join(self._rows(box))
        return max(tones) - min(tones)

    def _rows(self, box: Area) -> Iterator[bytes]:
        left, top, right, bottom = self.pixels_of(box)
        width = self.image.width
        return (
            self._tones[start + left : start + right] for start in range(top * width, bottom * width, width)
        )

    @cached_property
    def _tones(self) -> bytes:
        return self.image.convert("L").tobytes()


class Difference:
    """Where some text changes the look of the page."""

    def __init__(self, bare: Proof, printed: Proof) -> None:
        self.proof, self.width = bare, bare.image.width
        change = _strongest(ImageChops.difference(bare.image, printed.image))
        light = _strongest(ImageChops.lighter(bare.image, printed.image))
        changed = change.point([tone >= _FAINTEST for tone in range(256)])
        self.changed = ImageChops.darker(
            changed, light.point([tone > _BLACK for tone in range(256)])
        ).tobytes()

    def ink_at(self, box: Area) -> Ink:
        left, top, right, bottom = self.proof.pixels_of(box)
        across, down = (right - left) // 3, (bottom - top) // 3
        if self._any(left + across, top + down, right - across, bottom - down):
            return Ink.PLAIN
        # An O has no ink at its centre, but has some on every side.
        sides = (
            (left, top, right - 2 * across, bottom),
            (left + 2 * across, top, right, bottom),
            (left, top + down, right, bottom - down),
        )
        if all(self._any(*side) for side in sides):
            return Ink.PLAIN
        # The outermost pixels may be a neighbour's.
        edge = right - left > 4
        return Ink.TRACE if self._any(left + edge, top, right - edge, bottom) else Ink.NONE

    def _any(self, left: int, top: int, right: int, bottom: int) -> bool:
        rows = range(top * self.width, bottom * self.width, self.width)
        return any(self.changed.find(1, row + left, row + right) >= 0 for row in rows)


def _strongest(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)
