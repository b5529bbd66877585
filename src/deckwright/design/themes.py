"""Making a deck's theme from a name or a brand colour."""

import math
import re

from deckwright.design.brand import brand_colors, is_pale
from deckwright.design.stock import DESIGNS, Design
from deckwright.findings import UsageError, did_you_mean, excerpt
from deckwright.scene.canvas import DEFAULT_FORMAT, FORMATS, Canvas
from deckwright.scene.paint import from_hex
from deckwright.scene.styling import Styling
from deckwright.scene.theme import COLOR_ROLES, Theme

DEFAULT_THEME = "meridian"
#: Stands for the look of a project's PowerPoint template, so it has no values of its own.
TEMPLATE_THEME = "template"
#: No size is scaled below this many pixels (9 pt), however small the canvas.
SMALLEST_TYPE = 12.0

_SIZES = {"subtitle": 22, "body": 20, "caption": 16, "figure": 56, "code": 17}
#: By language, the East Asian faces that Office installs on Windows and macOS: sans, then serif.
_EAST_ASIAN = {
    "ja": ("Yu Gothic", "Yu Mincho"),
    "ko": ("Malgun Gothic", "Malgun Gothic"),
    "zh-hant": ("Microsoft JhengHei", "Microsoft JhengHei"),
    # SimSun, the only Simplified serif that is everywhere, is too thin to project.
    "zh": ("Microsoft YaHei", "Microsoft YaHei"),
}
_RIGHT_TO_LEFT = {"ar", "fa", "he", "ur"}


def theme_names() -> list[str]:
    return list(DESIGNS)


def design_of(theme_name: str) -> Design:
    return DESIGNS.get(theme_name.lower(), DESIGNS[DEFAULT_THEME])


def canvas_scale(canvas: Canvas) -> float:
    """How much larger than on a 1280 x 720 canvas type and spacing are."""
    usual = FORMATS[DEFAULT_FORMAT]
    by_area = math.sqrt(canvas.width * canvas.height / (usual.width * usual.height))
    return min(by_area, min(canvas) / 560)


def theme_for(name_or_brand_hex: str, canvas: Canvas, language: str = "") -> Theme:
    name = name_or_brand_hex.strip().lower()
    if hexadecimal := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", name):
        brand = from_hex(hexadecimal[1])
        stock = theme_for("midnight" if is_pale(brand) else DEFAULT_THEME, canvas, language)
        return stock._replace(colors=brand_colors(brand))
    if name == TEMPLATE_THEME:
        return Theme(name, {}, {}, {})
    if name not in DESIGNS:
        raise UsageError(
            f"{excerpt(name_or_brand_hex)} is neither a theme nor a colour such as #0B5FFF: "
            + str(did_you_mean(name, DESIGNS))
        )
    design = DESIGNS[name]
    sizes = {"cover": design.cover_size, "title": design.title_size, "heading": design.heading_size, **_SIZES}
    scale = canvas_scale(canvas)
    return Theme(
        name,
        dict(zip(COLOR_ROLES, design.colors.split(), strict=True)),
        _fonts(design, language.lower()),
        {role: max(round(size * scale), SMALLEST_TYPE) for role, size in sizes.items()},
        Styling(
            titles="bold" if design.bold_titles else "regular",
            **{name: value for name, value in design._asdict().items() if name in Styling._fields},
        ),
    )


def completed(theme: Theme | None, canvas: Canvas, language: str = "") -> Theme:
    """The theme with every role filled, from the bundled theme of its name or else the default one."""
    if theme is None:
        return theme_for(DEFAULT_THEME, canvas, language)
    name = theme.name.lower()
    base = theme_for(name if name in DESIGNS else DEFAULT_THEME, canvas, language)
    return Theme(
        theme.name,
        {**base.colors, **theme.colors},
        {**base.fonts, **theme.fonts},
        {**base.sizes, **theme.sizes},
        base.styling,
    )


def _fonts(design: Design, language: str) -> dict[str, tuple[str, ...]]:
    primary = language.partition("-")[0]
    traditional = re.match(r"zh-(hant|tw|hk|mo)", language)
    sans, serif = _EAST_ASIAN.get("zh-hant" if traditional else primary, _EAST_ASIAN["zh"])
    heading, body = design.heading_font, design.body_font
    if primary in _RIGHT_TO_LEFT:
        # These two have Arabic and Hebrew letters on both systems; most of the themes' own faces have none.
        heading, body = "Times New Roman" if design.serif else "Arial", "Arial"
    return {
        "heading": (heading, serif if design.serif else sans),
        "body": (body, sans),
        "code": ("Consolas", sans),
    }
