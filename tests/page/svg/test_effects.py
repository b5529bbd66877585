import io

import pytest
from PIL import Image

from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Artwork, Shape, Text
from deckwright.scene.paint import Color, Shadow
from deckwright.scene.render.raster import page_png
from svg_reading import codes, leaves, near, only, picture, project_with, read

CARD = '<rect x="100" y="100" width="200" height="100" fill="red" {}/>'
WINDOW = '<rect x="100" y="100" width="200" height="100"/>'
MERGE = '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge>'
BLUR = '<feGaussianBlur in="SourceAlpha" stdDeviation="4"/>'
FADE = '<feComponentTransfer><feFuncA type="linear" slope=".25"/></feComponentTransfer>'
TINT = '<feFlood flood-color="blue" flood-opacity=".25"/><feComposite in2="b" operator="in"/>'


def filtered(steps, body=None):
    return f'<filter id="f">{steps}</filter><g filter="url(#f)">{body or CARD.format("")}</g>'


def clipped(body, window=WINDOW):
    return f'<clipPath id="c">{window}</clipPath><g clip-path="url(#c)">{body}</g>'


def pixel(page, x, y):
    return Image.open(io.BytesIO(page_png(page))).convert("RGB").getpixel((x, y))


@pytest.mark.parametrize(
    ("steps", "shadow"),
    [
        (
            '<feDropShadow dx="1" dy="3" stdDeviation="4" flood-opacity=".25"/>',
            (Color("000000", 0.25), 4, 1, 3),
        ),
        (f'{BLUR}<feOffset dy="3"/>{FADE}{MERGE}', (Color("000000", 0.25), 4, 0, 3)),
        (f'{BLUR}<feOffset dy="3" result="b"/>{TINT}{MERGE}', (Color("0000FF", 0.25), 4, 0, 3)),
        (f'<feGaussianBlur stdDeviation="4"/>{MERGE}', (Color("FF0000"), 4, 0, 0)),
    ],
)
def test_filter_chains_become_shadows_and_glows(steps, shadow):
    assert only(filtered(steps)).shadow == Shadow(*shadow)


def test_a_css_shadow_is_in_canvas_pixels():
    shape = only(CARD.format('transform="scale(2)" style="filter:drop-shadow(1px 2px 3px rgb(0 0 255))"'))

    assert shape.shadow == Shadow(Color("0000FF"), 6, 2, 4)


def test_a_groups_shadow_falls_from_its_silhouette_only():
    body = CARD.format("") + '<text x="120" y="150">On it</text><circle cx="500" cy="150" r="9"/>'

    assert [bool(node.shadow) for node in leaves(read(filtered("<feDropShadow/>", body)))] == [
        True,
        False,
        True,
    ]


def test_a_clip_that_cuts_nothing_is_dropped():
    assert only(clipped('<circle cx="200" cy="150" r="50" stroke="red"/>')).box == (150, 100, 100, 100)
    assert isinstance(only(clipped('<text x="190" y="150">Hi</text>', '<path d="M200 0L400 300H0z"/>')), Text)


def test_rectangles_lines_and_curves_are_cut_as_geometry():
    assert only(clipped('<rect width="150" height="150"/>')).geometry == Rect(Box(100, 100, 50, 50))
    assert only(clipped('<line x2="400" y2="400" stroke="red"/>')).box == near(100, 100, 100, 100)
    assert only(clipped('<circle cx="100" cy="150" r="20"/>')).box == near(100, 130, 20, 40)


def test_a_cut_edge_has_no_stroke():
    area, edge = leaves(read(clipped('<circle cx="100" cy="150" r="20" stroke="red"/>')))

    assert (area.stroke, edge.fill) == (None, None)
    assert "Z" not in [segment.verb for segment in edge.geometry.segments]


def test_a_band_takes_the_corners_of_a_rounded_clip():
    page = read(clipped('<rect width="900" height="140" fill="red"/>', WINDOW.replace("/>", ' rx="30"/>')))

    assert (type(page.nodes[0]), page.nodes[0].box) == (Shape, near(100, 100, 200, 40))
    assert (pixel(page, 102, 102), pixel(page, 102, 138)) == ((255, 255, 255), (255, 0, 0))


def test_only_the_element_that_a_clip_cuts_becomes_a_picture():
    page = read(clipped('<text x="110" y="130">Whole</text>\n<text x="280" y="160">Cut in two</text>'))
    whole, cut = leaves(page)

    assert (type(whole), type(cut), cut.alt) == (Text, Artwork, "Cut in two")
    assert [(finding.code, finding.line) for finding in page.findings] == [("svg.rasterized", 2)]
    assert cut.extent.right <= 300


@pytest.mark.parametrize(
    ("definition", "use", "outside"),
    [
        ('<filter id="a"><feGaussianBlur stdDeviation="9"/></filter>', 'filter="url(#a)"', True),
        (f'<mask id="a"><g fill="white">{WINDOW}</g></mask>', 'mask="url(#a)"', False),
        (
            '<pattern id="a" width="1" height="1"><circle r="999" class="r"/></pattern>',
            'style="fill:url(#a)"',
            False,
        ),
    ],
)
def test_what_powerpoint_lacks_becomes_a_picture_that_looks_the_same(definition, use, outside):
    page = read(
        f'<style>.r{{fill:red}}</style>{definition}<g transform="translate(300)">{CARD.format(use)}</g>'
    )

    assert ([type(node) for node in page.nodes], codes(page)) == ([Artwork], ["svg.rasterized"])
    assert pixel(page, 500, 150) == (255, 0, 0)
    assert (pixel(page, 395, 150) != (255, 255, 255)) == outside
    assert page.nodes[0].extent.width < 260


def test_artwork_states_what_it_inherits_in_the_same_order_in_every_run():
    style = 'stroke-width="2" color="red" stroke="blue" fill-rule="evenodd" stroke-linecap="round"'
    (artwork,) = read(f'<g {style}><rect width="9" height="9" filter="blur(2px)"/></g>').nodes

    assert 'fill-rule="evenodd" stroke="#0000FFFF" stroke-linecap="round" stroke-width="2"' in artwork.svg


def test_artwork_names_no_file_and_holds_no_script(tmp_path):
    inner = '<svg viewBox="0 0 9 9"><image href="../../outside.png"/><text y="5">Inner</text></svg>'
    files = {"outside.png": picture(), "deck/images/a.png": picture(), "deck/images/b.svg": inner}
    project = project_with(project_with(tmp_path, files) / "deck", {})
    body = (
        '<image href="../images/a.png" onload="go()"/><image href="../images/b.svg"/><script>go()</script>'
        '<image xlink:href="../../outside.png"/><use href="b.svg#x"/><circle r="9" fill="url(b.svg#x)"/>'
    )
    page = read(filtered('<feImage href="../../outside.png"/>', body), project)
    (artwork,) = page.nodes

    assert "svg.forbidden-link" in codes(page)
    assert (artwork.svg.count("href="), artwork.svg.count('href="data:image/png')) == (1, 1)
    assert "Inner" in artwork.svg
    assert not any(word in artwork.svg for word in ("go()", "outside", "b.svg"))


@pytest.mark.parametrize(
    ("opacity", "second", "warned"),
    [
        (0.5, '<rect x="50" y="50" width="100" height="100" fill="red"/>', True),
        (0.5, '<text x="10" y="50" fill="white">On it</text>', True),
        (0.5, '<line x1="10" y1="50" x2="90" y2="50" stroke="white"/>', True),
        (0.95, '<rect x="50" y="50" width="100" height="100" fill="red"/>', False),
        (0.5, '<rect x="99" width="100" height="100" fill="red"/>', False),
        (0.5, '<path d="M300 0V300H0Z" fill="red"/>', False),
    ],
)
def test_a_faded_group_is_reported_only_where_its_members_show_through(opacity, second, warned):
    page = read(f'<g opacity="{opacity}"><rect width="100" height="100"/>{second}</g>')
    assert codes(page) == ["svg.ignored"] * warned


@pytest.mark.parametrize(("radius", "warned"), [(8, True), (1, False)])
def test_a_shadows_spread_is_reported_where_it_would_be_seen(radius, warned):
    spread = f'<feMorphology in="SourceAlpha" operator="dilate" radius="{radius}"/>'
    page = read(filtered(f'{spread}<feGaussianBlur stdDeviation="4"/>{FADE}{MERGE}'))
    assert codes(page) == ["svg.ignored"] * warned
    assert leaves(page)[0].shadow.blur == 4
