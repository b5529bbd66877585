"""Splitting text by the face that draws it, and shaping each piece with HarfBuzz."""

import functools
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb

from deckwright.text.fonts.faces import Face, complex_face, fallback_face, latin_face
from deckwright.text.fonts.font import Font
from deckwright.text.fonts.scripts import is_cjk, is_complex

JOINER = "\u200d"
#: Punctuation that Office sets full-width, in the East Asian font, next to CJK text.
_SHARED_PUNCTUATION = "“”‘’…—"
#: In ems. Between the widths of the emoji fonts of Apple and Microsoft.
_EMOJI_WIDTH = 1.25
#: In ems, for a letter that no font on this machine has.
_UNKNOWN_WIDTH = 0.6


class ShapedText(NamedTuple):
    """Text that one face draws, or else whose clusters all have one width on every machine."""

    text: str
    face: Face | None
    #: In ems, for each cluster, when there is no face.
    advance: float = 0.0


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters: each keeps its accents, modifiers and joined emoji."""
    if text.isascii() or not any(map(_may_join, text)):
        return list(text)
    starts: list[int] = []
    for position, character in enumerate(text):
        follows_lone = bool(starts) and starts[-1] == position - 1
        ends_flag = follows_lone and _is_flag_half(text[position - 1])
        joins = ends_flag if _is_flag_half(character) else _may_join(character)
        if not (starts and (joins or text[position - 1] == JOINER)):
            starts.append(position)
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def pieces(text: str, font: Font) -> Iterator[ShapedText]:
    """The text in logical order."""
    if text and text.isascii() and (latin := latin_face(font.families, font.bold, font.italic)).draws("a"):
        yield ShapedText(text, latin)
        return
    parts = clusters(text)
    settings = [_setting(cluster, font.families, font.bold, font.italic) for cluster in parts]
    for position, cluster in enumerate(parts):
        if cluster in _SHARED_PUNCTUATION and any(
            is_cjk(near[0]) for near in parts[max(position - 2, 0) : position + 3]
        ):
            settings[position] = None, 1.0
    for (face, advance), positions in groupby(range(len(parts)), settings.__getitem__):
        yield ShapedText("".join([parts[position] for position in positions]), face, advance)


def shaped(text: str, face: Face, spaced: bool = False, direction: str | None = None) -> Any:
    """A HarfBuzz buffer of glyphs from left to right. Letter-spaced text has no ligatures."""
    buffer = hb.Buffer()
    buffer.add_codepoints([32 if character < " " else ord(character) for character in text])
    buffer.guess_segment_properties()
    if direction:
        buffer.direction = direction
    hb.shape(face.shaper, buffer, {"liga": False, "clig": False} if spaced else None)
    return buffer


def ems_of(text: str, face: Face, spaced: bool = False) -> float:
    """The advance of text in one face: by its table of true widths, as far as that goes."""
    if not face.widths:
        return _shaped_ems(text, face, spaced)
    if text.isascii():
        return face.widths.ems(text)
    parts = [(listed, "".join(part)) for listed, part in groupby(text, face.widths.has)]
    return sum(face.widths.ems(part) if listed else _shaped_ems(part, face, spaced) for listed, part in parts)


def _shaped_ems(text: str, face: Face, spaced: bool) -> float:
    positions = shaped(text, face, spaced).glyph_positions
    return float(sum([position.x_advance for position in positions]) / face.units_per_em)


def is_emoji(cluster: str) -> bool:
    first = cluster[0]
    pictorial = "\u2300" <= first <= "\u2bff" or "\U0001f000" <= first <= "\U0001faff"
    return (
        "\ufe0f" in cluster
        or (pictorial and unicodedata.east_asian_width(first) == "W")
        or _is_flag_half(first)
    )


@functools.lru_cache(maxsize=1 << 16)
def _setting(cluster: str, families: tuple[str, ...], bold: bool, italic: bool) -> tuple[Face | None, float]:
    first = cluster[0]
    if is_cjk(first):
        return None, 1.0
    if is_emoji(cluster):
        return None, _EMOJI_WIDTH
    named = (complex_face if is_complex(first) else latin_face)(families, bold, italic)
    if named.draws(first) or unicodedata.category(first) in ("Cc", "Cf"):
        return named, 0.0
    face = fallback_face(first, bold, italic)
    return face, 0.0 if face else _UNKNOWN_WIDTH


@functools.cache
def _may_join(character: str) -> bool:
    """Whether it can belong to the character before it."""
    skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    tag = "\U000e0020" <= character <= "\U000e007f"
    mark = unicodedata.category(character)[0] == "M" or character in "\u200c\u200d"
    return mark or skin_tone or tag or _is_flag_half(character)


def _is_flag_half(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"
