"""resvg, kept from reading local files and from losing text for want of a font."""

import re
import struct

import resvg_py
from lxml import etree

from deckwright.scene.nodes import Bitmap
from deckwright.text.fonts.faces import latin_face
from deckwright.text.fonts.font import Font
from deckwright.text.fonts.glyphs import stretches

#: The longest side of a picture that is made, in pixels.
MAX_SIDE = 8192
_GENERIC = ("sans-serif", "serif", "monospace")
_FAMILY_DECLARATION = re.compile(r"(font-family\s*:)([^;}]+)")


def rasterized(svg: str, width: int, font_files: list[str] | None = None) -> bytes:
    """A PNG of SVG that refers to no file. A very tall one comes out narrower than was asked."""
    sans, serif, mono = (latin_face((generic,)).file.family for generic in _GENERIC)
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        width=min(width, MAX_SIDE),
        height=MAX_SIDE,
        dpi=96,
        skip_system_fonts=True,
        font_files=font_files,
        font_family=sans,
        sans_serif_family=sans,
        serif_family=serif,
        monospace_family=mono,
    )


def svg_png(svg: str, width: int) -> bytes:
    """Any SVG as a PNG. Its links to files are dropped, and its fonts become ones that this machine has."""
    parser = etree.XMLParser(huge_tree=True, resolve_entities=False, encoding="utf-8")
    root = etree.fromstring(svg.encode(), parser)
    stacks: dict[tuple[str, ...], None] = {(generic,): None for generic in _GENERIC}

    def installed(stack: str) -> str:
        families = tuple(name.strip() for name in stack.split(","))
        stacks[families] = None
        return f"'{latin_face(families).file.family}'"

    def restyled(css: str) -> str:
        return _FAMILY_DECLARATION.sub(lambda match: match[1] + installed(match[2]), css)

    for element in root.iter(etree.Element):
        for name, value in element.items():
            if name.endswith("href") and not _is_embedded(value, etree.QName(element).localname):
                del element.attrib[name]
            elif name == "font-family" and value != "inherit":
                element.set(name, installed(value))
            elif name == "style":
                element.set(name, restyled(value))
    for sheet in root.iter("{*}style"):
        sheet.text = restyled(sheet.text or "")
    characters = "".join(sorted({c for text in root.iter("{*}text") for c in "".join(text.itertext())}))
    return rasterized(etree.tostring(root, encoding="unicode"), width, _font_files(characters, list(stacks)))


def png_bitmap(png: bytes) -> Bitmap:
    return Bitmap(png, "image/png", *struct.unpack_from(">II", png, 16))


def _is_embedded(address: str, tag: str) -> bool:
    # To an image, "#name" is the name of a file.
    return bool(re.match(r"data:[^,#]*,", address)) or (address.startswith("#") and tag != "image")


def _font_files(characters: str, stacks: list[tuple[str, ...]]) -> list[str]:
    """resvg falls back through the files in order, so regular faces come first."""
    styles = ((False, False), (True, False), (False, True), (True, True)) if characters else ()
    fonts = (Font(families, 1, *style) for style in styles for families in stacks)
    glyphs = (glyph for font in fonts for part in stretches(f"a{characters}", font) for glyph in part.glyphs)
    return list(dict.fromkeys(glyph.face.file.path for glyph in glyphs if glyph.face))
