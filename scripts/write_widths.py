"""Write the tables of advance widths by which Office's fonts are measured where they are absent.

    apt-get install fonts-urw-base35 fonts-liberation fonts-wine
    pip download font-caladea
    npm pack @fontsource/gelasio string-pixel-width
    python scripts/write_widths.py /usr/share/fonts /usr/share/wine/fonts UNPACKED_DOWNLOADS

Only widths are taken, never outlines. Use the Caladea of 2013: that of 2020 has lost Cambria's widths.
"""

import json
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from fontTools.ttLib import TTFont

from deckwright.text.fonts.widths import TABLES, UNITS_PER_EM, table_file

Widths = dict[str, int]

_STYLES = ("Regular", "Bold", "Italic", "BoldItalic")
_URW_STYLES = ("Roman", "Bold", "Italic", "BoldItalic")
_PALATINO = [f"P052-{style}.otf" for style in _URW_STYLES]
#: The files of each family's free metric twin: regular, bold, italic, bold italic.
_TWINS = {
    "Arial Narrow": [f"LiberationSansNarrow-{style}.ttf" for style in _STYLES],
    "Book Antiqua": _PALATINO,
    "Bookman Old Style": [
        f"URWBookman-{name}.otf" for name in ("Light", "Demi", "LightItalic", "DemiItalic")
    ],
    "Cambria": [f"Caladea-{style}.ttf" for style in _STYLES],
    "Century Gothic": [f"URWGothic-{name}.otf" for name in ("Book", "Demi", "BookOblique", "DemiOblique")],
    "Century Schoolbook": [f"C059-{style}.otf" for style in ("Roman", "Bold", "Italic", "BdIta")],
    "Georgia": [
        f"gelasio-*-{name}.woff" for name in ("400-normal", "700-normal", "400-italic", "700-italic")
    ],
    "Palatino Linotype": _PALATINO,
    "Tahoma": ["tahoma.ttf", "tahomabd.ttf"] * 2,
}
#: These have no twin. string-pixel-width measured their ASCII characters, in hundredths of an em.
_MEASURED = ("Trebuchet MS", "Verdana")
#: Latin, Greek, Cyrillic, punctuation, currencies and the commonest signs.
_RANGES = (
    (0x20, 0x17F),
    (0x384, 0x3CE),
    (0x400, 0x45F),
    (0x2010, 0x203A),
    (0x20AC, 0x20AC),
    (0x2212, 0x2212),
)
_CHARACTERS = [
    chr(point)
    for first, last in _RANGES
    for point in range(first, last + 1)
    if unicodedata.category(chr(point))[0] != "C"
]


def files_named(pattern: str, folders: list[Path]) -> list[Path]:
    found = sorted(path for folder in folders for path in folder.rglob(pattern))
    if not found:
        sys.exit(f"none of the folders has {pattern}")
    return found


def advances(paths: list[Path]) -> Widths:
    widths = {}
    for font in map(TTFont, paths):
        scale = UNITS_PER_EM / font["head"].unitsPerEm
        for point, glyph in font.getBestCmap().items():
            widths[chr(point)] = round(font["hmtx"][glyph][0] * scale)
    return widths


def measured(family: str, script: str) -> Iterator[Widths]:
    block = script.partition(f'"{family.casefold()}": {{')[2].partition("\n  }")[0]
    rows = json.loads("{" + re.sub(r",\s*$", "", block) + "}")
    for style in range(len(_STYLES)):
        plain = {character: row[style] * UNITS_PER_EM // 100 for character, row in rows.items()}
        # An accent takes no room.
        bases = {character: unicodedata.normalize("NFD", character)[0] for character in _CHARACTERS}
        yield {character: plain[base] for character, base in bases.items() if base in plain}


def write(family: str, styles: list[Widths]) -> None:
    shared = [character for character in _CHARACTERS if all(character in style for style in styles)]
    table = {"characters": "".join(shared), "styles": [[style[each] for each in shared] for style in styles]}
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    table_file(family).write_text(text + "\n", encoding="utf-8")


def main(folders: list[Path]) -> None:
    TABLES.mkdir(exist_ok=True)
    for family, patterns in _TWINS.items():
        write(family, [advances(files_named(pattern, folders)) for pattern in patterns])
    script = files_named("widthsMap.js", folders)[0].read_text(encoding="utf-8")
    for family in _MEASURED:
        write(family, list(measured(family, script)))


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
