"""What is known of font families by name alone, whatever this machine has."""

import functools
from collections.abc import Iterable
from itertools import takewhile
from typing import Literal, NamedTuple

from deckwright.text.fonts.scripts import has_cjk

Style = Literal["sans", "serif", "mono"]


class Typefaces(NamedTuple):
    """The three bare names that a run has in a deck."""

    latin: str
    east_asian: str
    complex: str


def _names(text: str) -> frozenset[str]:
    return frozenset(name.strip().casefold() for name in text.split(","))


_DEFAULTS: dict[Style, Typefaces] = {
    "sans": Typefaces("Arial", "Microsoft YaHei", "Arial"),
    "serif": Typefaces("Times New Roman", "SimSun", "Times New Roman"),
    "mono": Typefaces("Courier New", "Microsoft YaHei", "Courier New"),
}
_GENERIC = _names("""sans-serif, sans, serif, monospace, mono, cursive, fantasy, system-ui, ui-sans-serif,
    ui-serif, ui-monospace, ui-rounded, -apple-system, BlinkMacSystemFont, math, emoji, inherit, initial,
    Apple Color Emoji, Segoe UI Emoji, Segoe UI Symbol, Noto Color Emoji""")

#: Fonts of macOS and Linux, each with its nearest relative on Windows.
_RELATIVES = {
    name: relative
    for relative, names in {
        "Arial": """Helvetica, Helvetica Neue, SF Pro, SF Pro Text, SF Pro Display, San Francisco, Arimo,
            Liberation Sans, Nimbus Sans, ArialMT""",
        "Times New Roman": "Times, Times-Roman, Liberation Serif, Tinos, Nimbus Roman, New York",
        "Courier New": "Courier, Liberation Mono, Cousine",
        "Consolas": "SF Mono, SFMono-Regular, Menlo, Monaco, DejaVu Sans Mono",
        "Calibri": "Carlito",
        "Verdana": "DejaVu Sans, Bitstream Vera Sans",
        "Microsoft YaHei": "PingFang SC, PingFang, 苹方, 苹方-简, Hiragino Sans GB, Heiti SC, STHeiti",
        "Microsoft JhengHei": "PingFang TC, PingFang HK, Heiti TC",
        "SimSun": "Songti SC",
        "KaiTi": "Kaiti SC",
        "Yu Gothic": "Hiragino Sans, Hiragino Kaku Gothic Pro, Hiragino Kaku Gothic ProN",
        "Yu Mincho": "Hiragino Mincho Pro, Hiragino Mincho ProN",
        "Malgun Gothic": "Apple SD Gothic Neo",
    }.items()
    for name in _names(names)
}
_ENGLISH_NAMES = {
    "微软雅黑": "Microsoft YaHei",
    "微軟正黑體": "Microsoft JhengHei",
    "宋体": "SimSun",
    "新宋体": "NSimSun",
    "黑体": "SimHei",
    "楷体": "KaiTi",
    "仿宋": "FangSong",
    "等线": "DengXian",
    "新細明體": "PMingLiU",
    "华文楷体": "STKaiti",
    "华文宋体": "STSong",
    "メイリオ": "Meiryo",
    "游ゴシック": "Yu Gothic",
    "游明朝": "Yu Mincho",
    "맑은 고딕": "Malgun Gothic",
}
_OFFICE_CJK = _names("""Microsoft YaHei, Microsoft YaHei UI, Microsoft JhengHei, Microsoft JhengHei UI,
    SimSun, NSimSun, SimHei, KaiTi, FangSong, DengXian, STKaiti, STSong, STFangsong, STXihei, STZhongsong,
    MingLiU, PMingLiU, DFKai-SB, Meiryo, Meiryo UI, Yu Gothic, Yu Gothic UI, Yu Mincho, MS Gothic,
    MS PGothic, MS Mincho, MS PMincho, Malgun Gothic, Batang, Gulim, Dotum""")
_OFFICE_COMPLEX = _names("""Traditional Arabic, Simplified Arabic, Arabic Typesetting, Sakkal Majalla, Dubai,
    David, Miriam, Gisha, Nirmala UI, Mangal, Leelawadee UI, Angsana New, Cordia New""")
_OFFICE = (
    _OFFICE_CJK
    | _OFFICE_COMPLEX
    | _names("""Aptos, Aptos Display, Aptos Narrow, Arial, Arial Black, Arial Narrow, Bahnschrift,
    Book Antiqua, Bookman Old Style, Calibri, Cambria, Cambria Math, Candara, Century, Century Gothic,
    Century Schoolbook, Comic Sans MS, Consolas, Constantia, Corbel, Courier New, Franklin Gothic,
    Franklin Gothic Book, Garamond, Georgia, Gill Sans MT, Impact, Lucida Console, Lucida Sans,
    Lucida Sans Unicode, Microsoft Sans Serif, Palatino Linotype, Rockwell, Segoe Print, Segoe Script,
    Segoe UI, Segoe UI Black, Symbol, Tahoma, Times New Roman, Trebuchet MS, Tw Cen MT, Verdana, Webdings,
    Wingdings""")
)
#: Pages name these from habit, so they give way to an Office font later in the stack. A name that is
#: listed nowhere may be a brand's own font, and is kept.
_WEB = _names("""Inter, Roboto, Open Sans, Lato, Montserrat, Poppins, Nunito, Raleway, Ubuntu, Oxygen,
    Cantarell, Noto Sans, Noto Serif, Source Sans Pro, Source Serif Pro, IBM Plex Sans, DM Sans, Manrope,
    Merriweather, Playfair Display, Lora, Avenir, Avenir Next, Futura, Lucida Grande, JetBrains Mono,
    Fira Code, Fira Sans, Source Code Pro, Roboto Mono, IBM Plex Mono, Noto Sans SC, Noto Serif SC,
    Noto Sans TC, Noto Sans JP, Noto Sans KR, Noto Sans CJK SC, Noto Serif CJK SC, Source Han Sans,
    Source Han Sans SC, Source Han Sans CN, Source Han Serif SC, 思源黑体, 思源宋体, Noto Sans Arabic,
    Noto Naskh Arabic, Noto Sans Hebrew""")

_CJK_WORDS = _names("SC, TC, HK, JP, KR, CN, CJK, Han, ZCOOL, LXGW, WenQuanYi, MiSans, PuHuiTi, Nanum")
_COMPLEX_WORDS = _names("Arabic, Naskh, Kufi, Nastaliq, Amiri, Cairo, Tajawal, Hebrew, Thai, Devanagari")
_MONO_WORDS = _names("mono, monospace, ui-monospace, code, console, consolas, courier, menlo, monaco")
_SERIF_WORDS = _names("""serif, ui-serif, Times, Georgia, Cambria, Constantia, Garamond, Palatino, Antiqua,
    Bookman, Schoolbook, Baskerville, Didot, Bodoni, Rockwell, Merriweather, Playfair, Lora, SimSun,
    NSimSun, KaiTi, FangSong, STKaiti, STSong, STFangsong, STZhongsong, MingLiU, PMingLiU, Mincho, Batang,
    思源宋体""")


@functools.cache
def typefaces(families: tuple[str, ...]) -> Typefaces:
    """The faces of a CSS font stack that serve best in PowerPoint on Windows."""
    stack = [name for family in families if (name := family.strip(" '\""))]
    named = [name for name in stack if name.casefold() not in _GENERIC]
    east_asian = _best(name for name in named if _is_east_asian(name))
    complex_script = _best(name for name in named if _is_complex(name))
    # A browser always finds a font for these, so it never looks further for Latin letters.
    reached = takewhile(lambda name: name.casefold() not in ("serif", "monospace"), stack)
    latin = _best(
        name for name in reached if name in named and not _is_east_asian(name) and not _is_complex(name)
    )
    if not latin and len(named) == len(stack):
        latin = east_asian or complex_script
    latin = latin or _DEFAULTS[style_of(name for name in stack if name not in named)].latin
    usual = _DEFAULTS[style_of((latin,))]
    covers_arabic = latin in ("Segoe UI", "Tahoma", "Calibri")
    return Typefaces(
        latin, east_asian or usual.east_asian, complex_script or (latin if covers_arabic else usual.complex)
    )


def is_widely_installed(family: str) -> bool:
    """Whether the family comes with Windows or Office, or is written in a deck as one that does."""
    name = _windows_name(family).casefold()
    for weight in (" light", " semilight", " semibold", " medium"):
        name = name.removesuffix(weight)
    return name in _OFFICE or name in _GENERIC


def stack_style(families: tuple[str, ...]) -> Style:
    """The class of the stack's Latin face. For a font unknown to us, the stack's generic name tells it."""
    latin = typefaces(families).latin
    generics = (name for name in families if name.casefold() in _GENERIC)
    return style_of((latin,) if is_widely_installed(latin) else (latin, *generics))


def style_of(families: Iterable[str]) -> Style:
    """The class of the first family whose name tells it."""
    for family in families:
        words = _words(_windows_name(family))
        if words & _MONO_WORDS:
            return "mono"
        if words & {"sans", "sans-serif", "system-ui"} or words <= {"arial"}:
            return "sans"
        if words & _SERIF_WORDS:
            return "serif"
    return "sans"


def _best(names: Iterable[str]) -> str:
    stack = list(names)
    for name in stack:
        gives_way = name.casefold() in _WEB or name.casefold() in _RELATIVES
        if not gives_way and (name == stack[0] or is_widely_installed(name)):
            return _windows_name(name)
    return _windows_name(next(filter(is_widely_installed, stack), stack[0])) if stack else ""


def _windows_name(family: str) -> str:
    return _RELATIVES.get(family.casefold()) or _ENGLISH_NAMES.get(family, family)


def _words(family: str) -> set[str]:
    return set(family.casefold().split())


def _is_east_asian(family: str) -> bool:
    name = _windows_name(family)
    listed = name.casefold().removesuffix(" light") in _OFFICE_CJK
    return listed or has_cjk(name) or bool(_words(name) & _CJK_WORDS)


def _is_complex(family: str) -> bool:
    return family.casefold() in _OFFICE_COMPLEX or bool(_words(family) & _COMPLEX_WORDS)
