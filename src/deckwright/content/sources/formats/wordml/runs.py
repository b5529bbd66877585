"""A Word run's characters, and how they are set."""

from deckwright.content.sources.formats.wordml.flow import size_of
from deckwright.content.sources.formats.wordml.styles import Properties, has, value_of
from deckwright.powerpoint.package.elements import Element, attribute, integer, kind_of
from deckwright.powerpoint.reading.runs import RISES
from deckwright.text.markdown.looks import Look
from deckwright.text.superscripts import shifted

_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "cr": "\n", "br": "\n"}
#: In half points. Less than this only evens out a line.
_LEAST_RISE = 6
#: What the symbol fonts draw for these codes.
_GREEK = zip(
    "abcdefghiklmnopqrstuwxyzDFGLPQSWY£³±´¸¹»®¬¥°·Ö",
    "αβχδεφγηικλμνοπθρστυωξψζΔΦΓΛΠΘΣΩΨ≤≥±×÷≠≈→←∞°•√",
    strict=True,
)
_SYMBOLS = {
    "symbol": dict(_GREEK),
    "wingdings": dict(zip("üûþý¨oqàèßáâln§Ø", "✓✗☑☒☐☐☐→→←↑↓●■▪➢", strict=True)),
    "wingdings 2": dict(zip("POR£T", "✓✗☑☐☒", strict=True)),
}
_PRIVATE_USE = 0xF000


def characters(child: Element, run: Properties) -> str:
    """Of one child of a run."""
    kind = kind_of(child)
    if kind == "sym":
        code = attribute(child, "w:char")[-2:]
        is_code = len(code) == 2 and all(digit in "0123456789abcdefABCDEF" for digit in code)
        return _symbol(int(code, 16), attribute(child, "w:font")) if is_code else ""
    if kind != "t":
        return _CHARACTERS.get(kind, "")
    text = (child.text or "").replace("\n", " ")
    if (font := attribute(run.get("rFonts"), "w:ascii")).lower() in _SYMBOLS:
        text = "".join(
            _symbol(ord(each) % 256, font) if ord(each) >> 8 == _PRIVATE_USE >> 8 else each for each in text
        )
    lift, rise = integer(value_of(run, "position")), RISES.get(value_of(run, "vertAlign"), 0)
    # Whole sentences are lifted to line up with a picture; a mark is short.
    is_mark = abs(lift) >= _LEAST_RISE and len(text) <= 3
    return shifted(text, lift if is_mark and not rise else rise)


def _symbol(code: int, font: str) -> str:
    is_as_typed = font.lower() == "symbol" and chr(code).isascii() and not chr(code).isalpha()
    return _SYMBOLS.get(font.lower(), {}).get(
        chr(code), chr(code) if is_as_typed and code >= ord(" ") else ""
    )


def look_of(run: Properties, is_centered: bool) -> Look:
    script = "Cs" if has(run, "rtl") or has(run, "cs") else ""
    is_underlined = value_of(run, "u") not in ("", "none")
    bold, italic = (has(run, name) or has(run, name + script) for name in "bi")
    return Look(
        size_of(run), bold, italic, is_underlined, is_centered, has(run, "caps") or has(run, "smallCaps")
    )
