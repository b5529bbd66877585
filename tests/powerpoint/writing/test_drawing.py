"""Shapes, paints and pictures: their XML, and how they look in LibreOffice."""

import io
import math
import subprocess

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter

from deckwright.page.reading import read_page
from deckwright.powerpoint.writing.connectors import route
from deckwright.scene.nodes import Group
from deckwright.scene.page import PageSetting
from deckwright.scene.paint import Color, Shadow
from deckwright.scene.render.raster import page_png
from support import libreoffice_pdf, program, shared
from written import PIXEL, deck, found, page, schema_errors, slide, slides

SHADOW = '<filter id="f"><feDropShadow dx="{}" dy="{}" stdDeviation="4"/></filter>'
GRADIENT = '<stop offset="0" stop-color="#F00"/><stop offset="1" stop-color="#00F"/>'
DRAWINGS = {
    "turned, flipped and skewed": "".join(
        f'<g transform="translate({200 + 220 * index} 300) {transform}">'
        '<path d="M0 0H120V30H40V110H0Z" fill="#036"/><rect y="130" width="90" height="50" rx="14" fill="#A30"/></g>'
        for index, transform in enumerate(
            ["rotate(25)", "scale(-1 1)", "rotate(40) scale(1 -1.2)", "skewX(20)", "rotate(200) scale(-.7 1)"]
        )
    ),
    "fill rules": (
        '<path d="M200 100L300 400L40 210H360L100 400Z"/>'
        '<path d="M600 100L700 400L440 210H760L500 400Z" fill-rule="evenodd"/>'
        '<path d="M850 100h200v200h-200zM950 200h200v200h-200z"/>'
        '<path d="M100 450h200v200h-200zM150 500v100h100v-100z"/>'
    ),
    "presets": "".join(
        f'<polygon transform="translate({150 + 200 * index} {150 + 200 * row}) rotate({90 * row})" points="{points}"/>'
        for row in range(2)
        for index, points in enumerate(
            [
                "0,0 90,30 0,120",
                "0,0 100,0 130,40 100,80 0,80 30,40",
                "0,30 40,0 80,30 80,100 40,130 0,100",
                "20,0 60,0 60,80 80,80 40,120 0,80 20,80",
                "30,0 130,0 100,70 0,70",
                "0,0 130,0 100,70 30,70",
            ]
        )
    ),
    "gradients": (
        f'<linearGradient id="a" x2="1" y2="1">{GRADIENT}</linearGradient>'
        f'<linearGradient id="b" gradientUnits="userSpaceOnUse" x2="1280">{GRADIENT}</linearGradient>'
        '<rect x="50" y="50" width="600" height="200" fill="url(#a)"/>'
        '<rect x="700" y="300" width="400" height="200" fill="url(#b)"/>'
        '<rect width="300" height="150" fill="url(#a)" transform="translate(200 350) rotate(30)"/>'
    ),
}


def test_drawings_look_in_libreoffice_as_they_do_in_svg(tmp_path):
    pages = [page(body) for body in DRAWINGS.values()]
    path = tmp_path / "drawings.pptx"
    path.write_bytes(deck(*pages))
    assert schema_errors(path.read_bytes(), tmp_path) == []
    wrong = {}
    for name, drawn, sheet in zip(DRAWINGS, pages, pypdfium2.PdfDocument(libreoffice_pdf(path)), strict=True):
        actual = sheet.render(scale=1280 / sheet.get_width()).to_pil().convert("RGB").resize((1280, 720))
        difference = ImageChops.difference(Image.open(io.BytesIO(page_png(drawn))).convert("RGB"), actual)
        # Eroding leaves only differences that are more than an edge.
        worst = max(high for _, high in difference.filter(ImageFilter.MinFilter(3)).getextrema())
        wrong |= {name: worst} if worst > 30 else {}
    assert wrong == {}


def test_a_line_up_and_to_the_left_is_flipped_and_in_whole_units():
    sheet = slide('<line x1="300.3" y1="200.7" x2="10.1" y2="20.5" stroke="black"/>')
    assert found(sheet, ".//p:cxnSp//a:xfrm//@*") == ["1", "1", "96202", "195262", "2764155", "1716405"]


@given(st.lists(st.integers(-500, 500).filter(bool), min_size=2, max_size=5), st.booleans())
def test_an_elbow_connector_runs_through_its_corners(legs, starts_down):
    points = [(0, 0)]
    for index, leg in enumerate(legs):
        x, y = points[-1]
        points.append((x, y + leg * PIXEL) if (index + starts_down) % 2 else (x + leg * PIXEL, y))
    (box, degrees, flip_across, flip_down), geometry = route(points, True)
    shares = [int(guide.split('"')[0]) / 100_000 for guide in geometry.split("val ")[1:]]
    corners = [(0.0, 0.0)]
    for index, share in enumerate([*shares, 1, 1]):
        corners.append((corners[-1][0], share) if index % 2 else (share, corners[-1][1]))
    for (across, down), expected in zip(corners, points, strict=True):
        x, y = (
            (across - 0.5) * box.width * (1 - 2 * flip_across),
            (down - 0.5) * box.height * (1 - 2 * flip_down),
        )
        x, y = (-y, x) if degrees else (x, y)
        assert math.dist((box.center[0] + x, box.center[1] + y), expected) < PIXEL / 4


@pytest.mark.parametrize(("dashes", "expected"), [("8 6", ["dash"]), ("10 4", ["500000", "200000"])])
def test_dashes_are_a_preset_where_one_is_exact(dashes, expected):
    sheet = slide(f'<path d="M100 300H500" stroke="black" stroke-width="2" stroke-dasharray="{dashes}"/>')
    assert found(sheet, ".//a:prstDash/@val | .//a:ds/@*") == expected


def test_a_cards_shadow_is_cast_by_its_backing_shape():
    card = '<rect x="100" y="200" width="300" height="200" fill="white"/><circle cx="150" cy="250" r="9"/>'
    sheet = slide(SHADOW.format(0, 3) + f'<g filter="url(#f)">{card}</g>')
    (shadow,) = found(sheet, ".//a:outerShdw")
    assert [shadow.get(key) for key in ("blurRad", "dist", "dir")] == ["76200", "28575", "5400000"]
    assert found(sheet, ".//p:spPr[a:effectLst]/a:prstGeom/@prst") == ["rect"]


def test_a_group_can_glow_as_a_whole(tmp_path):
    dots = page('<circle cx="150" cy="250" r="9"/><circle cx="250" cy="250" r="9"/>')
    dots.nodes = [Group(children=dots.nodes, shadow=Shadow(Color("FF0000"), 4))]
    assert found(slides(dots)[0], ".//p:grpSpPr//a:glow/@rad") == ["38100"]
    assert schema_errors(deck(dots), tmp_path) == []


def test_a_picture_is_cropped_rounded_and_described(tmp_path):
    Image.new("RGB", (400, 100)).save(tmp_path / "city_at_night.png")
    body = (
        '<clipPath id="c"><rect x="100" y="200" width="200" height="100" rx="10"/></clipPath>'
        '<image x="100" y="200" width="200" height="100" href="city_at_night.png" clip-path="url(#c)" '
        'preserveAspectRatio="xMidYMid slice"/>'
    )
    sheet = slides(page(body, folder=tmp_path))[0]
    values = found(sheet, ".//p:pic//*/@*[name()='descr' or name()='l' or name()='r' or name()='prst']")
    assert values == ["city at night", "25000", "25000", "roundRect"]


def test_what_drawingml_lacks_is_one_picture():
    blurred = '<filter id="f"><feTurbulence baseFrequency=".1"/></filter>'
    blurred += '<rect x="99" y="200" width="80" height="80" filter="url(#f)"/>'
    assert [shape.image.content_type for shape in list(slide(blurred).shapes)[1:]] == ["image/png"]


def test_graphviz_nodes_hold_their_labels(tmp_path):
    source = b"digraph { label=Pipeline; labelloc=t; read -> check -> write; check [shape=diamond] }"
    svg = subprocess.run([program("dot"), "-Tsvg"], input=source, check=True, capture_output=True).stdout
    sheet = slides(read_page(svg, PageSetting(tmp_path, tmp_path)))[0]
    assert sheet.shapes.title.text == "Pipeline"
    assert found(sheet, ".//p:sp[p:spPr/a:ln/a:solidFill]//a:t/text()") == ["read", "check", "write"]


def test_a_real_deck_has_no_schema_errors(tmp_path):
    folder = shared("decks/ppt169_general_dark_tech_claude_code_auto_mode")
    setting = PageSetting(folder / "svg_output", folder)
    pages = [read_page(path.read_bytes(), setting) for path in sorted(setting.folder.glob("*.svg"))]
    assert schema_errors(deck(*pages, notes="Notes"), tmp_path) == []


NUMBERS = st.one_of(st.integers(-50, 1300), st.sampled_from([0, 1e-9, 0.5, 1e7, -1e7, 1e30]))
TEMPLATES = (
    '<rect x="{}" y="{}" width="{}" height="{}" rx="{}"',
    '<ellipse cx="{}" cy="{}" rx="{}" ry="{}"',
    '<polygon points="{},{} {},{} {},{}"',
    '<path d="M{} {}C{} {} {} 0 {} 9ZM5 5H90V90Z"',
    '<line x1="{}" y1="{}" x2="{}" y2="{}"',
    '<text x="{}" y="{}" font-size="{}" letter-spacing="{}"',
    '<text x="100" y="{}" text-anchor="middle" writing-mode="tb"',
    '<text x="100" y="200"',
)
STYLES = ('fill="url(#a)"', 'fill="url(#b)"', 'fill="none"', 'filter="url(#f)"', 'opacity=".5"', "")


@st.composite
def elements(draw):
    opening = draw(st.sampled_from(TEMPLATES)).format(*draw(st.lists(NUMBERS, min_size=6, max_size=6)))
    transform = draw(
        st.sampled_from(["", "rotate(33)", "scale(-2 .5)", "skewY(30)", "scale(1e-6)", "scale(1e6)"])
    )
    dashes = draw(st.sampled_from(["none", "0 3"]))
    stroke = f'stroke="red" stroke-width="{draw(NUMBERS)}" stroke-dasharray="{dashes}"'
    words = draw(st.text("ab 1.•-字,א", max_size=9))
    tag = opening.split()[0][1:]
    return f'{opening} {draw(st.sampled_from(STYLES))} {stroke} transform="{transform}">{words}</{tag}>'


DEFINITIONS = (
    f'<linearGradient id="a">{GRADIENT}</linearGradient><radialGradient id="b">{GRADIENT}</radialGradient>'
    + SHADOW.format(2, 2)
)


@settings(max_examples=30)
@given(st.lists(elements(), min_size=4, max_size=12))
def test_generated_pages_give_valid_decks(tmp_path_factory, drawn):
    content = deck(DEFINITIONS + "".join(drawn))
    assert schema_errors(content, tmp_path_factory.mktemp("generated")) == []
