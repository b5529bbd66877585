import pytest

from deckwright.page.svg.document import Document
from deckwright.scene.page import PageSetting
from deckwright.scene.paint import Color, LinearGradient
from deckwright.scene.theme import Theme
from svg_reading import NOWHERE, codes, leaves, near, only, read, svg

THEME = Theme(
    "ink",
    {"accent": "FF8800", "text": "EEEEEE"},
    {"heading": ("Georgia",), "body": ("Arial",)},
    {"caption": 14},
)
STOPS = '<stop stop-color="red"/><stop offset="100%" style="stop-color:blue;stop-opacity:.5"/>'


def rect(attributes=""):
    return f'<rect x="10" y="20" width="100" height="50" {attributes}/>'


@pytest.mark.parametrize(
    ("spelling", "rgb", "alpha"),
    [
        ("#f80", "FF8800", 1),
        ("#ff880033", "FF8800", 0.2),
        ("RebeccaPurple", "663399", 1),
        ("rgb(100%, 0%, 20%)", "FF0033", 1),
        ("rgba(1,2,3,.5)", "010203", 0.5),
        ("hsl(120deg 100% 25% / 50%)", "008000", 0.5),
        ("hwb(0 0% 0%)", "FF0000", 1),
        ("oklch(62.796% 0.25768 29.234)", "FF0000", 1),
        ("oklab(0.51975 -0.1403 0.10768)", "008000", 1),
        ("lch(29.568% 131.2 301.36)", "0000FF", 1),
        ("lab(46.2775% -47.5621 48.5837)", "008000", 1),
        ("color(display-p3 0.5 0.5 0.5)", "808080", 1),
        ("currentColor", "008080", 1),
        ("url(#gone) teal", "008080", 1),
    ],
)
def test_every_colour_spelling(spelling, rgb, alpha):
    assert only(f'<g color="teal">{rect(f"fill={spelling!r}")}</g>').fill == Color(rgb, alpha)


def test_opacities_multiply():
    shape = only('<g opacity=".5">' + rect('opacity="50%" fill-opacity=".5" stroke="red"') + "</g>")

    assert (shape.fill.alpha, shape.stroke.paint.alpha) == (0.125, 0.25)


@pytest.mark.parametrize(
    ("sheet", "attributes"),
    [
        ("rect{fill:red}", 'fill="blue"'),
        ("#a{fill:red} g>.b{fill:blue}", 'id="a" class="b"'),
        ("#a{fill:blue}", 'id="a" style="/* why */ fill: red"'),
        ("rect{fill:red !important}", 'style="fill:blue"'),
        ("<![CDATA[:root{--c:var(--d,red)} rect{fill:var(--c)}]]>", ""),
        ("g{fill:red} @media print{g{fill:blue}}", 'fill="inherit"'),
    ],
)
def test_the_cascade(sheet, attributes):
    assert only(f"<style>{sheet}</style><g>{rect(attributes)}</g>").fill == Color("FF0000")


def test_the_font_shorthand():
    run = only("<text style=\"font: italic 700 12pt/1.5 'DejaVu Sans', serif\">a</text>").lines[0].runs[0]

    assert run.font[:4] == (("DejaVu Sans", "serif"), 16, True, True)


def test_an_imported_stylesheet_is_reported_and_not_loaded():
    assert codes(read("<style>@import url(other.css);</style>")) == ["svg.ignored"]


def test_a_gradient_spans_its_shape_and_inherits():
    gradients = (
        f'<linearGradient id="a" x2="0" y2="1">{STOPS}</linearGradient><linearGradient id="b" href="#a"/>'
    )
    fill = only(gradients + rect('fill="url(#b)"')).fill

    assert isinstance(fill, LinearGradient)
    assert (fill.transform.point(*fill.start), fill.transform.point(*fill.end)) == ((10, 20), (10, 70))
    assert [stop.color for stop in fill.stops] == [Color("FF0000"), Color("0000FF", 0.5)]


def test_a_gradient_in_user_space_keeps_its_transform():
    place = 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" gradientTransform="translate(5 6) scale(9)"'
    fill = only(
        f'<radialGradient id="a" href="#a" {place}>{STOPS}</radialGradient>' + rect('fill="url(#a)"')
    ).fill

    assert (*fill.transform.point(*fill.center), fill.radius * fill.transform.scale) == near(5, 6, 9)


def test_a_level_line_with_a_box_gradient_is_undrawn_as_in_a_browser_but_reported():
    page = read(f'<linearGradient id="a">{STOPS}</linearGradient><line x2="90" stroke="url(#a)"/>')

    assert (page.nodes, codes(page)) == ([], ["svg.ignored"])


def test_theme_roles_are_valid_in_plain_svg():
    body = rect('fill="accent"') + '<text font-family="heading" font-size="caption">a</text><text>b</text>'
    shape, heading, plain = leaves(read(body, theme=THEME))

    assert shape.fill == Color("FF8800", 1, "accent")
    assert heading.lines[0].runs[0].font[:2] == (("Georgia",), 14)
    assert (plain.lines[0].runs[0].font.families, plain.lines[0].runs[0].fill.role) == (("Arial",), "text")


def test_a_misspelt_role_gets_a_hint_and_the_shape_stays():
    page = read(rect('fill="acent"'), theme=THEME)

    assert (page.findings[0].hint, len(page.nodes)) == ("did you mean accent?", 1)


def test_the_theme_may_be_set_after_the_file_is_opened():
    content = svg("<text>a</text>", 'viewBox="0 0 9 9" font-size="caption"').encode()
    document = Document(content, PageSetting(NOWHERE, NOWHERE))
    document.setting = document.setting._replace(theme=THEME)
    page = document.page()

    assert (page.findings, page.nodes[0].lines[0].size) == ([], 14)
