"""Letters that a file names wrongly or in pieces. Each character stays at its index in the page's text."""

import re
import unicodedata
from collections import defaultdict
from ctypes import create_string_buffer

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources.formats.pdf.glyphs import NAMELESS
from deckwright.content.sources.formats.pdf.placed import Area

#: Stands for the ligature of T and h, which Unicode lacks.
TH = "\ufdd1"
#: By a letter: the ligatures that end in it, each with how many times wider than the letter it is at least.
_LIGATURES = {
    "i": (("ﬃ", 2.6), ("ﬁ", 1.75)),
    "l": (("ﬄ", 2.6), ("ﬂ", 1.75)),
    "f": (("ﬀ", 1.55),),
    "h": ((TH, 1.75),),
}
_LAST_OF_LIGATURE = re.compile(r"(?<!f)[ilf](?![fil])|(?<!T)h")
#: Running text has a ligature's letters at least once in this many characters.
_LIGATURE_RATE = 1000
_LEAST_ALIKE = 5
_TEX_CODES = dict(
    zip("\x0b\x0c\r\x0e\x0f\x1b\x1c\x1d\x1e\x1f\x10\x11\x15\x16", "ﬀﬁﬂﬃﬄﬀﬁﬂﬃﬄ“”–—", strict=True)
)
_TEX_CODE = re.compile(r"[\x0b-\x11\x15\x16\x1b-\x1f](?!\n)(?:(?<=[a-z\d.,].)|(?=[A-Za-z])|(?<= [\x15\x16]))")
_CODE = re.compile(r"(?m)(?!^. )[\x01-\x08\x0e-\x1f]")
#: In points. A space has none.
_LEAST_INK = 0.2
_TALL_BRACKETS = re.compile(rb"(?i)cmex|extension")
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
_ACCENTS = dict(zip("`´ˆ˜¯˘˙¨˚˝ˇ¸˛", _MARKS, strict=True))
_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
#: How many characters from its letter PDFium may put an accent.
_ACCENT_REACH = 120
_GREEK = dict(zip("abcdefghijklmnopqrstuwxyzDFGLPQSWXY", "αβχδεφγηιϕκλμνοπθρστυωξψζΔΦΓΛΠΘΣΩΞΨ", strict=True))
#: Where a Greek letter stands in Latin text: alone, before a unit, or by capitals. Asking each letter's font is slow.
_MAYBE_GREEK = re.compile(
    r"\b[A-Za-z]\b|(?<=\d)[A-Za-z]\b|(?<![A-Za-z])[mD](?=[A-Za-z]\b|mol)|W\b|(?<=[A-Z]{2})[a-z]\b|[a-z](?=[A-Z\d])"
    r"|[\uf041-\uf07a]"
)
_SYMBOL_FONT = re.compile(rb"Symbol(?:MT)?(?:[,-]\w+)?")


def mended(text: str, holder: pdfium.PdfTextPage) -> str:
    changes = (
        _nameless(text, holder)
        | _tex_codes(text, holder)
        | _accents(text, holder)
        | _ligatures(text, holder)
        | _rupees(text, holder)
        | _greek(text, holder)
    )
    return "".join(changes.get(index, each) for index, each in enumerate(text)) if changes else text


def _nameless(text: str, holder: pdfium.PdfTextPage) -> dict[int, str]:
    """A prime or a Greek letter that has only a number must not vanish. One that opens a line alone is a bullet."""
    codes = (found.start() for found in _CODE.finditer(text))
    unmapped = (at for at in codes if raw.FPDFText_HasUnicodeMapError(holder.raw, at) > 0)
    inked = (at for at in unmapped if Area(*holder.get_charbox(at)).height > _LEAST_INK)
    return {at: NAMELESS for at in inked if not _TALL_BRACKETS.search(_font_at(holder, at))}


def _tex_codes(text: str, holder: pdfium.PdfTextPage) -> dict[int, str]:
    """TeX's bitmap fonts name no characters, but their ligatures, quotation marks and dashes have fixed places."""
    codes = (found.start() for found in _TEX_CODE.finditer(text))
    return {at: _TEX_CODES[text[at]] for at in codes if raw.FPDFText_HasUnicodeMapError(holder.raw, at) > 0}


def _accents(text: str, holder: pdfium.PdfTextPage) -> dict[int, str]:
    """TeX draws an accent by itself, over its letter."""
    changes: dict[int, str] = {}
    for accent in _ACCENT.finditer(text):
        at, mark = accent.start(), _ACCENTS[accent[0]]
        box = Area(*holder.get_charbox(at))
        for index in (at + 1, *range(at - 1, max(at - _ACCENT_REACH, -1), -1)):
            letter = unicodedata.normalize("NFC", text[index : index + 1].replace("ı", "i") + mark)
            if len(letter) == 1 and letter.isalpha() and _is_under(Area(*holder.get_charbox(index)), box):
                changes |= {index: letter, at: " "}
                break
    return changes


def _is_under(letter: Area, accent: Area) -> bool:
    x = (accent.left + accent.right) / 2
    return letter.left < x < letter.right and letter.touches(accent, 0.6 * letter.height)


def _ligatures(text: str, holder: pdfium.PdfTextPage) -> dict[int, str]:
    """Some producers name a ligature by its last letter, so that "Office" is "Oice". Its width gives it away."""
    if len(re.findall("f[fil]|[ﬀ-ﬄ]", text)) >= len(text) // _LIGATURE_RATE:
        return {}
    alike, box = defaultdict[tuple[str, float], list[tuple[float, int]]](list), raw.FS_RECTF()
    for letter in _LAST_OF_LIGATURE.finditer(text):
        raw.FPDFText_GetLooseCharBox(holder.raw, letter.start(), box)
        alike[letter[0], round(box.top - box.bottom, 1)].append((box.right - box.left, letter.start()))
    changes: dict[int, str] = {}
    for (name, _), widths in alike.items():
        usual, sample = sorted(widths)[len(widths) // 5]
        for width, index in widths if usual > 0 and len(widths) >= _LEAST_ALIKE else ():
            whole = next((ligature for ligature, least in _LIGATURES[name] if width > least * usual), None)
            if whole and _font_at(holder, index) == _font_at(holder, sample):
                changes[index] = whole
    return changes


def _rupees(text: str, holder: pdfium.PdfTextPage) -> dict[int, str]:
    """Fonts from before Unicode had the rupee's sign put it in the place of the grave accent."""
    graves = (found.start() for found in re.finditer("`", text))
    return {at: "₹" for at in graves if b"rupee" in _font_at(holder, at).lower()}


def _greek(text: str, holder: pdfium.PdfTextPage) -> dict[int, str]:
    """The Symbol font's letters may be named by the keys that type them, which makes micrograms "mg"."""
    keys = {found.start(): chr(ord(found[0]) & 0xFF) for found in _MAYBE_GREEK.finditer(text)}
    return {
        at: _GREEK[key]
        for at, key in keys.items()
        if key in _GREEK and _SYMBOL_FONT.fullmatch(_font_at(holder, at))
    }


def _font_at(holder: pdfium.PdfTextPage, index: int) -> bytes:
    name = create_string_buffer(128)
    raw.FPDFText_GetFontInfo(holder.raw, index, name, len(name), None)
    return name.value.rpartition(b"+")[2]
