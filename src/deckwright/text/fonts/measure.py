"""How much room text takes in the fonts that the deck will name."""

import functools
import struct
import unicodedata

from deckwright.text.fonts.faces import has_true_widths, latin_face
from deckwright.text.fonts.families import stack_style, typefaces
from deckwright.text.fonts.font import Font
from deckwright.text.fonts.scripts import is_cjk
from deckwright.text.fonts.shaping import clusters, ems_of, pieces

#: Estimates of how much wider than its stand-in a font runs, as a share: regular, then bold.
_WIDER = {
    "segoe ui": (0.04, 0.06),
    "aptos": (0.03, 0.03),
    "arial black": (0.28, 0.18),
    "microsoft yahei": (0.1, 0.1),
}
_UNLISTED = 0.12
#: Consolas advances 0.55 em, and its stand-in 0.6.
_NARROWER = {"consolas": 1 - 0.55 / 0.6}
#: winAscent and winDescent of the themes' fonts whose stand-ins share only their widths.
_WIN_METRICS = {
    "bookman old style": (1831, 473),
    "palatino linotype": (2150, 613),
    "consolas": (1884, 514),
    "microsoft yahei": (2167, 536),
}
#: These stand for an object or a character that was lost.
_LOSS_MARKS = frozenset("\ufffc\ufffd")
_OS2_WIN_METRICS = struct.Struct(">74xHH")


def width(text: str, font: Font) -> float:
    """The advance of one line, in pixels."""
    ems, count = _extent(text, font.families, font.bold, font.italic, bool(font.spacing))
    return ems * font.size + count * font.spacing


@functools.lru_cache(maxsize=1024)
def uncertainty(font: Font) -> float:
    """The share by which Latin text may be wider than measured, because this machine lacks its font."""
    family = typefaces(font.families).latin
    # No common monospaced font is noticeably wider than the bundled one.
    if has_true_widths(family) or stack_style(font.families) == "mono":
        return 0.0
    as_regular, as_bold = _WIDER.get(family.casefold(), (_UNLISTED, _UNLISTED))
    return as_bold if font.bold else as_regular


def overestimate(font: Font) -> float:
    """The share of a measured Latin width that the real font is known not to need."""
    family = typefaces(font.families).latin
    share = _NARROWER.get(family.casefold(), 0.0)
    return 0.0 if share and has_true_widths(family) else share


def missing_glyphs(text: str, font: Font) -> str:
    """The characters that no viewer can be expected to draw, each once."""
    if text.isprintable() and _LOSS_MARKS.isdisjoint(text):
        return ""
    return "".join(character for character in dict.fromkeys(text) if _is_missing(character, font))


@functools.lru_cache(maxsize=1024)
def ascent_share(font: Font) -> float:
    """The part of a line that PowerPoint puts above the baseline."""
    face = latin_face(font.families, font.bold, font.italic)
    # Which twin a machine happens to have must not move a baseline.
    table = (latin_face(("Arial",)) if face.widths else face).shaper.face.reference_table("OS/2").data
    stated = _OS2_WIN_METRICS.unpack_from(table) if len(table) >= _OS2_WIN_METRICS.size else (0, 0)
    ascent, descent = _WIN_METRICS.get(typefaces(font.families).latin.casefold(), stated)
    return float(ascent / (ascent + descent)) if ascent else 0.8


@functools.lru_cache(maxsize=1 << 16)
def _extent(
    text: str, families: tuple[str, ...], bold: bool, italic: bool, spaced: bool
) -> tuple[float, int]:
    """The width in ems, and the number of characters that letter spacing follows."""
    ems = 0.0
    for piece in pieces(text, Font(families, 1, bold, italic)):
        if piece.face:
            ems += ems_of(piece.text, piece.face, spaced)
        else:
            ems += piece.advance * len(clusters(piece.text))
    return ems, len(clusters(text)) if spaced else 0


def _is_missing(character: str, font: Font) -> bool:
    category = unicodedata.category(character)
    if category == "Co":
        return not latin_face(font.families, font.bold, font.italic).draws(character)
    if category == "Cn":
        # Emoji and ideographs are added faster than Python's tables learn of them.
        return not ("\U0001f300" <= character <= "\U0001faff" or is_cjk(character))
    return character in _LOSS_MARKS or (category in ("Cc", "Cs") and character not in "\t\n\r")
