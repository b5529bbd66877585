"""A template's colours and fonts, in the roles that components draw with."""

from deckwright.design.brand import readable
from deckwright.design.themes import DEFAULT_THEME, TEMPLATE_THEME, theme_for
from deckwright.powerpoint.reading.scheme import Scheme
from deckwright.powerpoint.writing.palette import ACCENTS, tint
from deckwright.scene.nodes import Shape, Text
from deckwright.scene.paint import Color, contrast
from deckwright.scene.template import Frame
from deckwright.scene.theme import Theme

#: WCAG asks for 4.5; the rest allows for the tints that text may lie on.
_READABLE = 4.8


def theme_of(scheme: Scheme, content: Frame, slots: list[Text], language: str) -> Theme:
    base = theme_for(DEFAULT_THEME, scheme.canvas, language)
    title = (content.slot("title") or slots[0]).paragraphs[0].runs[0]
    body = content.slot("body")
    plain = body.paragraphs[0].runs[0].font.families if body else (scheme.typeface("+mn-lt") or "Arial",)
    fonts = {**base.fonts, "heading": title.font.families, "body": plain}
    fonts |= {f"slot{number}": slot.paragraphs[0].runs[0].font.families for number, slot in enumerate(slots)}
    shapes = (node for node in content.layout.artwork if isinstance(node, Shape))
    paints = [title.fill, *(each.fill for each in sorted(shapes, key=lambda each: -each.bounds.area))]
    vivid = [each for each in paints if isinstance(each, Color) and _is_vivid(each, content.ground)]
    colors = _colors(scheme, content.ground, vivid[0] if vivid else None)
    return Theme(TEMPLATE_THEME, colors, fonts, {**base.sizes, "title": title.font.size})


def _is_vivid(color: Color, ground: Color) -> bool:
    return max(color.channels) - min(color.channels) > 48 and contrast(color, ground) > 1.5


def ink_on(scheme: Scheme, ground: Color) -> Color:
    return max(map(scheme.named_color, ("tx1", "bg1")), key=lambda ink: contrast(ink, ground))


def _colors(scheme: Scheme, ground: Color, brand: Color | None) -> dict[str, str]:
    """A colour that would not read on the page is made lighter or darker, which keeps it tied to the theme."""
    text = ink_on(scheme, ground)
    dark = text.luminance > ground.luminance
    accents = [scheme.named_color(name) for name in ACCENTS]
    # Many templates leave Office's accents as they were, and show their own colour in titles and artwork.
    if brand and not any(tint(each.rgb, brand.rgb) for each in accents):
        accents[:1] = [brand, Color("FFFFFF", 0.3).over(brand)]
    surface = (text if dark else accents[0]).faded(0.06).over(ground)

    def nearest(hue: float, usual: str) -> Color:
        def distance(color: Color) -> float:
            return abs((color.hls[0] - hue + 0.5) % 1 - 0.5)

        near = (each for each in accents if distance(each) < 0.12 and each.hls[2] > 0.25)
        return min(near, key=distance, default=Color(usual))

    tinted = {
        "muted": text.faded(0.72).over(ground),
        **dict(zip(("primary", "secondary", "accent"), accents, strict=False)),
        "neutral": text.faded(0.55).over(ground),
        "positive": nearest(0.33, "17754A"),
        "negative": nearest(0.0, "BE2F35"),
    }
    colors = {"background": ground, "text": text, "surface": surface}
    colors |= {role: readable(each.hls, surface, _READABLE, lighten=dark) for role, each in tinted.items()}
    return {role: color.rgb for role, color in colors.items()}
