"""What a cell's style does to what it shows."""

from collections.abc import Callable
from typing import NamedTuple

from deckwright.content.sources.formats import cells
from deckwright.content.sources.formats.sheets.parts import saved_parts
from deckwright.powerpoint.package.elements import Element, attribute
from deckwright.powerpoint.package.unpacking import Archive
from deckwright.powerpoint.reading.runs import is_set
from deckwright.scene.paint import BLACK, WHITE, Color, from_hls
from deckwright.text.visibility import LEAST_SIZE, Ink

#: A workbook counts a theme's colours with each light one before its dark one.
_THEME_ROLES = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)))


class Look(NamedTuple):
    shown: Callable[[float], str] = cells.general
    hides_numbers: bool = False
    hides_text: bool = False
    #: Its text has the colour of its own fill, or of the paper.
    blends_in: bool = False
    is_filled: bool = False
    is_struck: bool = False
    is_bold: bool = False
    indent: int = 0
    #: "Centre across selection", which spans columns as a merge does.
    centres_across: bool = False


def look_of(code: str, from_1904: bool, ink: Color | None, paper: Color | None, points: float) -> Look:
    """From a number format and the colours of text and fill. None is a colour that is not known."""
    if code.lower().startswith("[white]"):
        ink = WHITE
    is_tiny = points < LEAST_SIZE
    return Look(
        cells.formatter(code, from_1904),
        hides_numbers=is_tiny or cells.hides_numbers(code),
        hides_text=is_tiny or cells.hides_text(code),
        blends_in=bool(ink and paper and not Ink(ink.channels).shows_on(Ink(paper.channels))),
    )


class Styles:
    """Those of an XLSX."""

    def __init__(self, archive: Archive, workbook: str, from_1904: bool) -> None:
        #: By the number that a cell gives.
        self.looks: dict[str, Look] = {}
        #: The conditional formats that may make text stand out which otherwise blends in.
        self.recolouring: set[str] = set()
        #: Those that hide it, and whether they do so on any fill.
        self.hiding: dict[str, bool] = {}
        self._theme = [
            _theme_color(tree, role)
            for tree in map(archive.tree, saved_parts(archive, workbook, "theme")[:1])
            for role in _THEME_ROLES
        ] or [WHITE, BLACK]
        self._palette: list[str] = []
        for part in saved_parts(archive, workbook, "styles"):
            self._read(archive.tree(part), from_1904)

    def _read(self, styles: Element, from_1904: bool) -> None:
        own = styles.iterfind("{*}numFmts/{*}numFmt")
        codes = cells.BUILT_IN | {int(each.get("numFmtId", 0)): each.get("formatCode", "") for each in own}
        self._palette = [each.get("rgb", "") for each in styles.iterfind(".//{*}indexedColors/{*}rgbColor")]
        fonts, fills = (
            {str(index): each for index, each in enumerate(styles.iterfind(path))}
            for path in ("{*}fonts/{*}font", "{*}fills/{*}fill")
        )
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
            font, fill = (
                fonts.get(style.get("fontId", "0"), style),
                fills.get(style.get("fillId", "0"), style),
            )
            pattern = attribute(fill.find("{*}patternFill"), "patternType") or "none"
            is_filled = pattern != "none" or fill.find("{*}gradientFill") is not None
            paper = self._color(fill.find("*/{*}fgColor")) if pattern == "solid" else None
            stated = font.find("{*}color")
            alignment = style.find("{*}alignment")
            self.looks[str(index)] = look_of(
                codes.get(int(style.get("numFmtId", 0)), ""),
                from_1904,
                BLACK if stated is None else self._color(stated),
                paper if is_filled else WHITE,
                float(attribute(font.find("{*}sz"), "val") or LEAST_SIZE),
            )._replace(
                is_filled=is_filled,
                is_struck=is_set(font.find("{*}strike"), "val"),
                is_bold=is_set(font.find("{*}b"), "val"),
                indent=int(attribute(alignment, "indent") or 0),
                centres_across=attribute(alignment, "horizontal") == "centerContinuous",
            )
        for index, style in enumerate(styles.iterfind("{*}dxfs/{*}dxf")):
            if style.find("{*}fill") is not None or style.find("{*}font/{*}color") is not None:
                self.recolouring.add(str(index))
            ink, paper = (
                self._color(style.find("{*}font/{*}color")),
                self._color(style.find("*/*/{*}bgColor")),
            )
            has_fill = style.find("{*}fill") is not None
            code = attribute(style.find("{*}numFmt"), "formatCode")
            look = look_of(code, from_1904, ink, paper if has_fill else WHITE, LEAST_SIZE)
            if look.hides_numbers or look.blends_in:
                self.hiding[str(index)] = look.hides_numbers or has_fill

    def _color(self, element: Element | None) -> Color | None:
        theme, indexed = attribute(element, "theme"), attribute(element, "indexed")
        if theme:
            color = self._theme[int(theme)] if int(theme) < len(self._theme) else None
        elif indexed:
            color = self._indexed(int(indexed))
        else:
            color = _from_digits(attribute(element, "rgb"))
        tint = float(attribute(element, "tint") or 0)
        if not color or not tint:
            return color
        hue, lightness, saturation = color.hls
        return from_hls(hue, lightness * (1 - abs(tint)) + max(tint, 0), saturation)

    def _indexed(self, index: int) -> Color | None:
        if index < len(self._palette):
            return _from_digits(self._palette[index])
        from xlrd.formatting import excel_default_palette_b8 as usual

        # The first eight are repeated, and those after the palette are the system's.
        place = index if index < 8 else index - 8
        return Color(bytes(usual[place]).hex().upper()) if place < len(usual) else None


def _theme_color(theme: Element, role: str) -> Color | None:
    stated = theme.find(f".//{{*}}clrScheme/{{*}}{role}/*")
    return _from_digits(attribute(stated, "lastClr") or attribute(stated, "val"))


def _from_digits(digits: str) -> Color | None:
    """Excel puts an opacity first, and takes no notice of it."""
    rgb = digits[-6:].upper()
    return Color(rgb) if len(rgb) == 6 and not rgb.strip("0123456789ABCDEF") else None
