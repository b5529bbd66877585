"""What PDFium says of a page's characters: which they are, where they stand and in what type."""

import functools
import math
import re
from collections.abc import Iterator
from ctypes import c_double, c_uint, c_ushort, create_string_buffer
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources.formats.pdf.direction import RTL_LETTER
from deckwright.content.sources.formats.pdf.glyphs import NAMELESS, Glyph
from deckwright.content.sources.formats.pdf.ornaments import DROP
from deckwright.content.sources.formats.pdf.placed import BREAK, PdfSpan, upright, upright_area
from deckwright.content.sources.formats.pdf.suspects import address_of
from deckwright.content.sources.formats.pdf.visibility import BLOT

_WORD = re.compile(r"[^\s\x00-\x1f\ufffe]+[\x02\ufffe]?")
#: A drop capital is at least two lines high, in points.
_LEAST_DROPPED = 16
_LEAST_WATERMARK = 36
#: In heights of a line: wider than letters are spaced for effect.
_CELL_GAP = 0.5
_DIGIT = re.compile(r"\d")
_BOLD = re.compile(
    rb"bold|-bol|black|heavy|demi(?!light)|medi\b|cmbx|cmb10|sfbx|sfsx|[-.]bd?\b|-w[6-9]", re.IGNORECASE
)
_FIXED = re.compile(rb"courier|mono(?!type)|consol|menlo|cmtt|sftt", re.IGNORECASE)


def characters_of(holder: pdfium.PdfTextPage) -> str:
    """One for each of PDFium's indexes. Its whole text is quicker to ask for, but may leave some out."""
    count, handle = holder.count_chars(), holder.raw
    units = (c_ushort * (2 * count + 1))()
    if raw.FPDFText_GetText(handle, 0, count, units) == count + 1:
        text = bytes(units)[: 2 * count].decode("utf-16-le", "surrogatepass")
        if len(text) == count:
            return text
    return "".join([chr(min(raw.FPDFText_GetUnicode(handle, index), 0x10FFFF)) for index in range(count)])


class _Type(NamedTuple):
    """What the characters of one text object share."""

    font: bytes
    size: float
    is_bold: bool
    is_fixed: bool
    #: The quarter turns that it is drawn at, to the nearest.
    turns: int
    #: It slants from those, or is large and translucent.
    is_watermark: bool


class Lettering:
    """Asks about each word and not each character, which is what makes long files quick."""

    def __init__(self, holder: pdfium.PdfTextPage, text: str, thickened: set[int]) -> None:
        self.handle, self.text, self.thickened = holder.raw, text.replace("\ufffe", BREAK), thickened
        self.x, self.y, self.name = c_double(), c_double(), create_string_buffer(128)
        self.matrix, self.box = raw.FS_MATRIX(), raw.FS_RECTF()
        self.types: dict[int, _Type] = {}

    def glyphs(self) -> Iterator[tuple[int, Glyph]]:
        """Each character by itself, with the quarter turns that it is drawn at."""
        handle, edges = self.handle, (c_double(), c_double(), c_double(), c_double())
        left, right, low, high = edges
        placed = [(at, *self._span(at, at)) for at, each in enumerate(self.text) if each not in "\r\n"]
        rtl_fonts = {span.font for _, _, span in placed if RTL_LETTER.match(span.text)}
        for index, turns, span in placed:
            text, ink = span.text, (span.left, span.right)
            if text > "\u02ff":
                raw.FPDFText_GetCharBox(handle, index, *edges)
                ink = upright(left.value, low.value, turns)[0], upright(right.value, high.value, turns)[0]
            # For a glyph that has no character PDFium gives its number, as if that were one.
            is_doubtful = span.font in rtl_fonts and text not in (" ", BLOT) and not RTL_LETTER.match(text)
            if is_doubtful and raw.FPDFText_HasUnicodeMapError(handle, index) > 0:
                text = NAMELESS
            if text >= " " or text == BREAK:
                yield (
                    turns,
                    Glyph(text, span.left, span.right, span.baseline, span.size, min(ink), max(ink), span),
                )

    def words(self) -> Iterator[tuple[int, PdfSpan]]:
        """With raised digits apart: 48.2 with footnote 3 is not 48.23."""
        text = self.text
        for word in _WORD.finditer(text):
            first, end = word.span()
            if end - first > 1 and text[first].isupper() and self._is_dropped(first):
                yield self._span(first, first)
                first += 1
            for index in self._breaks(first, end) if end - first > 1 and _DIGIT.search(word[0]) else ():
                yield self._span(first, index - 1)
                first = index
            yield self._span(first, end - 1)

    def _is_dropped(self, capital: int) -> bool:
        size = self._type_at(capital).size
        return size > _LEAST_DROPPED and size > DROP * self._type_at(capital + 1).size

    def _breaks(self, first: int, end: int) -> Iterator[int]:
        """Where a digit is raised or lowered, or a table parts its cells by the spacing of characters alone."""
        turns, text = self._type_at(first).turns, self.text
        boxes = [self._box_at(index, turns) for index in range(first, end)]
        for index, ((_, top, right, bottom), (left, next_top, _, next_bottom)) in enumerate(
            pairwise(boxes), first + 1
        ):
            lesser, greater = sorted((bottom - top, next_bottom - next_top))
            is_shifted = lesser < 0.85 * greater and abs(bottom - next_bottom) > 0.2 * greater
            if (is_shifted or left - right > _CELL_GAP * greater) and (
                text[index].isdigit() or text[index - 1].isdigit()
            ):
                yield index

    def _box_at(self, index: int, turns: int) -> tuple[float, float, float, float]:
        box = self.box
        raw.FPDFText_GetLooseCharBox(self.handle, index, box)
        edges = box.left, box.bottom, box.right, box.top
        return upright_area(edges, turns) if turns else (box.left, -box.top, box.right, -box.bottom)

    def _type_at(self, index: int) -> _Type:
        handle, matrix = self.handle, self.matrix
        owner = address_of(raw.FPDFText_GetTextObject(handle, index))
        if owner not in self.types:
            raw.FPDFText_GetMatrix(handle, index, matrix)
            raw.FPDFText_GetFontInfo(handle, index, self.name, len(self.name), None)
            font, is_bold, is_fixed = _font_called(self.name.value)
            size = abs(raw.FPDFText_GetFontSize(handle, index)) * math.hypot(matrix.c, matrix.d) or 1
            angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
            turns, is_watermark = round(angle) % 4, abs(angle - round(angle)) >= 0.1
            is_watermark = is_watermark or (size >= _LEAST_WATERMARK and self._is_translucent(index))
            self.types[owner] = _Type(
                font, size, is_bold or owner in self.thickened, is_fixed, turns, is_watermark
            )
        return self.types[owner]

    def _is_translucent(self, index: int) -> bool:
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
        return (
            bool(raw.FPDFText_GetFillColor(self.handle, index, red, green, blue, alpha))
            and 0 < alpha.value <= 128
        )

    def _span(self, first: int, last: int) -> tuple[int, PdfSpan]:
        """With the quarter turns that it is drawn at, which are -1 for a watermark."""
        font, size, is_bold, is_fixed, turns, is_watermark = self._type_at(first)
        box, letters = self.box, self.text[first : last + 1]
        raw.FPDFText_GetCharOrigin(self.handle, first, self.x, self.y)
        raw.FPDFText_GetLooseCharBox(self.handle, last, box)
        left, baseline = upright(self.x.value, self.y.value, turns)
        right = (box.right, box.top, -box.left, -box.bottom)[turns] if turns else box.right
        if letters[-1] == "f":
            # Its hook reaches over the space after it.
            right -= 0.06 * size
        if letters == "." and not turns:
            # The dots of a leader may all be given the origin of the first.
            left = max(left, box.left)
        if right < left:
            left, right = right, left
        bold = len(letters) if is_bold else 0
        # With no spaces, a whole line of Chinese is one word.
        if is_bold and not letters.isascii() and not self._type_at(last).is_bold:
            bold = next(at for at in range(len(letters)) if not self._type_at(first + at).is_bold)
        return -1 if is_watermark else turns, PdfSpan(
            letters, left, right, baseline, size, bold, is_fixed, font=font
        )


@functools.lru_cache(maxsize=256)
def _font_called(name: bytes) -> tuple[bytes, bool, bool]:
    """Its name without the tag of its subset, and whether it is bold and of fixed width."""
    return name.rpartition(b"+")[2], bool(_BOLD.search(name)), bool(_FIXED.search(name))
