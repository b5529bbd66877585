"""What PDFium says of a page's characters: which they are, where they stand and in what type."""

import math
import re
from collections.abc import Iterator
from ctypes import c_double, c_ushort, create_string_buffer

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources.formats.pdf.direction import RTL_LETTER
from deckwright.content.sources.formats.pdf.glyphs import NAMELESS, Glyph
from deckwright.content.sources.formats.pdf.placed import BREAK, PdfSpan, upright
from deckwright.content.sources.formats.pdf.suspects import address_of
from deckwright.content.sources.formats.pdf.visibility import BLOT

_WORD = re.compile(r"[^\s\x00-\x1f\ufffe]+[\x02\ufffe]?")
_DIGIT = re.compile(r"\d")
_BOLD = re.compile(
    rb"bold|black|heavy|demi(?!light)|medi\b|cmbx|cmb10|sfbx|sfsx|[-.]bd?\b|-w[6-9]", re.IGNORECASE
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


class Lettering:
    """Asks about each word and not each character, which is what makes long files quick."""

    def __init__(self, holder: pdfium.PdfTextPage, text: str, thickened: set[int]) -> None:
        self.handle, self.text, self.thickened = holder.raw, text.replace("\ufffe", BREAK), thickened
        self.x, self.y, self.font = c_double(), c_double(), create_string_buffer(128)
        self.matrix, self.box = raw.FS_MATRIX(), raw.FS_RECTF()
        self.styles: dict[bytes, tuple[bytes, bool, bool]] = {}

    def glyphs(self) -> Iterator[tuple[int, Glyph]]:
        """Each character by itself, with the quarter turns that it is drawn at."""
        handle, edges = self.handle, (c_double(), c_double(), c_double(), c_double())
        placed = [(at, *self._span(at, at)) for at, each in enumerate(self.text) if each not in "\r\n"]
        rtl_fonts = {span.font for _, _, span in placed if RTL_LETTER.match(span.text)}
        for index, turns, span in placed:
            # For a glyph that has no character PDFium gives its number, as if that were one.
            if span.font in rtl_fonts and raw.FPDFText_HasUnicodeMapError(handle, index) > 0:
                span.text = span.text if span.text in (" ", BLOT) else NAMELESS
            if span.text >= " " or span.text == BREAK:
                raw.FPDFText_GetCharBox(handle, index, *edges)
                left, right, low, high = (edge.value for edge in edges)
                ink = sorted((upright(left, low, turns % 4)[0], upright(right, high, turns % 4)[0]))
                yield (
                    turns,
                    Glyph(span.text, span.left, span.right, span.baseline, span.size, ink[0], ink[1], span),
                )

    def words(self) -> Iterator[tuple[int, PdfSpan]]:
        """With raised digits apart: 48.2 with footnote 3 is not 48.23."""
        text = self.text
        for word in _WORD.finditer(text):
            first, end = word.span()
            for index in range(first + 1, end) if _DIGIT.search(word[0]) else ():
                if (text[index].isdigit() or text[index - 1].isdigit()) and self._is_shifted(index):
                    yield self._span(first, index - 1)
                    first = index
            yield self._span(first, end - 1)

    def _is_shifted(self, index: int) -> bool:
        box = self.box
        raw.FPDFText_GetLooseCharBox(self.handle, index - 1, box)
        low, height = box.bottom, box.top - box.bottom
        raw.FPDFText_GetLooseCharBox(self.handle, index, box)
        lesser, greater = sorted((height, box.top - box.bottom))
        return bool(lesser < 0.85 * greater and abs(low - box.bottom) > 0.2 * greater)

    def _style_at(self, index: int) -> tuple[bytes, bool, bool]:
        """Its font's name, and whether it is bold and of fixed width."""
        raw.FPDFText_GetFontInfo(self.handle, index, self.font, len(self.font), None)
        if (name := self.font.value) not in self.styles:
            self.styles[name] = name.rpartition(b"+")[2], bool(_BOLD.search(name)), bool(_FIXED.search(name))
        style = self.styles[name]
        if self.thickened and address_of(raw.FPDFText_GetTextObject(self.handle, index)) in self.thickened:
            return style[0], True, style[2]
        return style

    def _span(self, first: int, last: int) -> tuple[int, PdfSpan]:
        """With the quarter turns that it is drawn at, which are -1 for a slant."""
        handle, matrix, box = self.handle, self.matrix, self.box
        raw.FPDFText_GetMatrix(handle, first, matrix)
        angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        turns = round(angle) % 4
        raw.FPDFText_GetCharOrigin(handle, first, self.x, self.y)
        raw.FPDFText_GetLooseCharBox(handle, last, box)
        font, is_bold, fixed = self._style_at(first)
        size = abs(raw.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d)
        left, baseline = upright(self.x.value, self.y.value, turns)
        right = (box.right, box.top, -box.left, -box.bottom)[turns]
        letters = self.text[first : last + 1]
        if letters[-1] == "f":
            # Its hook reaches over the space after it.
            right -= 0.06 * size
        bold = len(letters) if is_bold else 0
        # With no spaces, a whole line of Chinese is one word.
        if is_bold and not letters.isascii() and not self._style_at(last)[1]:
            bold = next(at for at in range(len(letters)) if not self._style_at(first + at)[1])
        span = PdfSpan(
            letters, min(left, right), max(left, right), baseline, size or 1, bold, fixed, font=font
        )
        return turns if abs(angle - round(angle)) < 0.1 else -1, span
