"""Choosing the installed face that answers for a family or a character."""

import functools
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import uharfbuzz as hb

from deckwright.text.fonts import index
from deckwright.text.fonts.families import Style, stack_style, style_of, typefaces
from deckwright.text.fonts.widths import Widths, widths_of

_BY_STYLE = {"sans": "Liberation Sans", "serif": "Liberation Serif", "mono": "Liberation Mono"}
#: Free fonts that were drawn to another font's widths.
_TWINS = {
    "arial": "Liberation Sans",
    "arial narrow": "Liberation Sans Narrow",
    "times new roman": "Liberation Serif",
    "courier new": "Liberation Mono",
    "calibri": "Carlito",
    "cambria": "Caladea",
    "georgia": "Gelasio",
    "segoe ui": "Selawik",
    "palatino linotype": "P052",
    "book antiqua": "P052",
    "century gothic": "URW Gothic",
    "century schoolbook": "C059",
    "bookman old style": "URW Bookman",
}
#: Nearer in width than the bundled font of the same class.
_LOOKALIKES = {
    "verdana": "DejaVu Sans",
    "calibri light": "Carlito",
    "candara": "Carlito",
    "corbel": "Carlito",
}
_CJK_SANS = ("Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Hiragino Sans GB", "Malgun Gothic")
_CJK_SERIF = ("SimSun", "Songti SC", "Noto Serif CJK SC")
#: A stand-in is stretched or squeezed to set this as wide as the absent font does.
_SAMPLE = "The quick brown fox jumps over the lazy dog, 2026"
_BROAD = ("Arial", "Segoe UI", "Segoe UI Symbol", "Nirmala UI", "DejaVu Sans", "Noto Sans Symbols2")


class Face(NamedTuple):
    file: index.FontFile
    #: The HarfBuzz font, which works in the face's own units.
    shaper: Any
    units_per_em: int
    #: The true widths of the absent font that it stands in for.
    widths: Widths | None = None

    @property
    def is_colored(self) -> bool:
        face = self.shaper.face
        return bool(face.has_color_png or face.has_color_layers or face.has_color_paint)

    def draws(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))


def metric_twin(family: str) -> str:
    """The free font that was drawn to the family's widths, else the family itself."""
    return _TWINS.get(family.casefold(), family)


@functools.cache
def has_true_widths(family: str) -> bool:
    """Whether we have the family's widths, or this machine has the family or its metric twin."""
    return bool(widths_of(family)) or any(index.find(name) for name in (family, metric_twin(family)))


@functools.cache
def latin_face(families: tuple[str, ...], bold: bool = False, italic: bool = False) -> Face:
    return _face_for(typefaces(families).latin, stack_style(families), bold, italic)


@functools.cache
def complex_face(families: tuple[str, ...], bold: bool, italic: bool) -> Face:
    return _face_for(typefaces(families).complex, stack_style(families), bold, italic)


@functools.cache
def _face_for(family: str, style: Style, bold: bool, italic: bool) -> Face:
    """The family itself, else its metric twin, else a stand-in of its class, with the true widths if known."""
    names = (family, metric_twin(family), _LOOKALIKES.get(family.casefold(), ""), _BY_STYLE[style])
    face = next(_faces(names, bold, italic))
    widths = None if index.find(family) else widths_of(family, bold, italic)
    return _fitted(face, widths, bold, italic) if widths else face


def _fitted(face: Face, widths: Widths, bold: bool, italic: bool) -> Face:
    shaper = _shaper(face.file, bold, italic)
    own = sum(shaper.get_glyph_h_advance(shaper.get_nominal_glyph(ord(letter)) or 0) for letter in _SAMPLE)
    em = face.units_per_em
    shaper.scale = (round(em * widths.ems(_SAMPLE) * em / own), em)
    return Face(face.file, shaper, em, widths)


@functools.cache
def cjk_face(family: str, bold: bool, italic: bool) -> Face | None:
    stand_ins = (*_CJK_SERIF, *_CJK_SANS) if style_of((family,)) == "serif" else _CJK_SANS
    return next(_faces((family, *stand_ins), bold, italic), None)


@functools.cache
def emoji_face() -> Face | None:
    return next(_faces(("Segoe UI Emoji", "Apple Color Emoji", "Noto Color Emoji"), False, False), None)


@functools.cache
def fallback_face(character: str, bold: bool, italic: bool) -> Face | None:
    """Any installed face that draws the character."""
    if unicodedata.category(character) in ("Co", "Cn", "Cs"):
        return None
    script = unicodedata.name(character, "").partition(" ")[0]
    likely = _faces(("Liberation Sans", *_BROAD, f"Noto Sans {script}", *_CJK_SANS), bold, italic)
    if found := next((face for face in likely if face.draws(character)), None):
        return found
    family = next((name for name, face in _every_family() if face.draws(character)), "")
    return next((face for face in _faces((family,), bold, italic) if face.draws(character)), None)


@functools.cache
def _every_family() -> list[tuple[str, Face]]:
    # A leading dot marks the private fonts of macOS, whose LastResort claims every character.
    names = (name for name in index.installed_families() if not name.startswith((".", "LastResort")))
    return [(name, face) for name in names for face in _faces((name,), False, False)]


def _faces(families: Iterable[str], bold: bool, italic: bool) -> Iterator[Face]:
    for family in families:
        if file := index.find(family, bold, italic):
            yield _opened(file, bold, italic)


@functools.cache
def _opened(file: index.FontFile, bold: bool, italic: bool) -> Face:
    shaper = _shaper(file, bold, italic)
    return Face(file, shaper, shaper.face.upem)


def _shaper(file: index.FontFile, bold: bool, italic: bool) -> Any:
    shaper = hb.Font(hb.Face(hb.Blob.from_file_path(file.path), file.number))
    if file.lightest != file.heaviest:
        shaper.set_variations({"wght": 700 if bold else 400})
    if bold and file.heaviest < 600:
        shaper.synthetic_bold = (0.02, 0.02, True)
    if italic and not file.italic:
        shaper.synthetic_slant = 0.2
    return shaper
