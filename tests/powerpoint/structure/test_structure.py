"""Titles, numbers, connectors, groups and layouts of plain SVG pages."""

import io

import pytest
from pptx import Presentation

from deckwright.page.reading import read_page
from deckwright.powerpoint.structure.deck import make_editable
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.scene.page import PageSetting
from support import shared
from written import PIXEL, TITLE, deck, found, frames, page, slide, slides

BOXES = (
    '<rect id="from" x="100" y="200" width="200" height="80" fill="#ccc"/>'
    '<circle id="to" cx="540" cy="240" r="40" fill="#ccc"/>'
)


def titled(number, extra=""):
    return (
        '<rect width="1280" height="8" fill="#036"/>'
        f'<text x="60" y="80" font-size="36">Point {"ABCDEFGH"[number]}</text>'
        '<text x="60" y="700" font-size="12">Acme confidential</text>'
        f'<text x="1220" y="700" font-size="12" text-anchor="end">{number} / 4</text>{extra}'
    )


@pytest.mark.parametrize(
    "rival",
    [
        '<text x="100" y="400" font-size="96" font-weight="bold">+14%</text>',
        '<text x="100" y="400" font-size="160" opacity="0.08">DRAFT</text>',
        '<text x="60" y="36" font-size="14">CHAPTER ONE</text>',
        '<text x="1100" y="90" font-size="72">03</text>',
    ],
)
def test_the_title_is_not_just_the_largest_or_highest_text(rival):
    assert slides(rival + TITLE)[0].shapes.title.text == "Quarterly results"


def test_a_title_keeps_both_its_lines_and_leaves_its_group():
    lines = '<text x="60" y="70">Sales rose in every</text><text x="60" y="112">region this year</text>'
    sheet = slides(f'<g id="header" font-size="36"><rect x="40" y="40" width="6" height="80"/>{lines}</g>')[0]
    assert sheet.shapes.title.text.split() == ["Sales", "rose", "in", "every", "region", "this", "year"]


def test_a_page_without_words_takes_its_title_from_the_roster_off_the_slide():
    content = write_deck([Slide(page(BOXES), title="The flow")], None, "Deck")
    title = Presentation(io.BytesIO(content)).slides[0].shapes.title
    assert title.text == "The flow"
    assert title.top + title.height < 0


def test_a_cover_has_a_title_layout_and_a_subtitle():
    cover = (
        '<text x="90" y="330" font-size="60">Annual review</text><text x="90" y="390">For the board</text>'
    )
    sheet = slides(cover, TITLE)[0]
    assert sheet.slide_layout.name == "Title Slide"
    assert [shape.text for shape in sheet.placeholders] == ["Annual review", "For the board"]


def test_titles_inherit_their_place_and_style_from_the_layout():
    sheet = slides(*(titled(number) for number in range(1, 5)))[2]
    assert sheet.shapes.title.element.xpath(".//a:xfrm | .//a:rPr/@sz | .//a:rPr/*") == []
    assert (sheet.shapes.title.left, sheet.slide_layout.name) == (60 * PIXEL, "Title Only")


def test_page_numbers_are_live_and_repeated_furniture_is_on_the_layout():
    sheet = slides(*(titled(number) for number in range(1, 5)))[2]
    assert frames(sheet) == [["3 / 4"]]
    assert found(sheet, ".//p:sp[.//p:ph/@type='sldNum']//a:fld[@type='slidenum']/a:t/text()") == ["3"]
    artwork = [shape for shape in sheet.slide_layout.shapes if not shape.is_placeholder]
    assert [shape.text_frame.text for shape in artwork] == ["", "Acme confidential"]


def test_a_number_that_is_not_the_pages_stays_text():
    assert not found(slides(titled(3))[0], ".//a:fld")


def test_furniture_that_lies_on_a_pages_own_artwork_stays_on_the_page():
    bodies = [f'<rect y="600" width="{300 + n}" height="120" fill="#eee"/>' + titled(n) for n in range(1, 5)]
    assert ["Acme confidential"] in frames(slides(*bodies)[0])


def test_a_page_without_the_furniture_gets_a_layout_without_it():
    last = slides(*(titled(number) for number in range(1, 5)), TITLE)[-1]
    assert all(shape.is_placeholder for shape in last.slide_layout.shapes)


def test_a_title_only_slide_has_no_empty_placeholder_but_new_slides_have_a_body():
    presentation = Presentation(io.BytesIO(deck(TITLE)))
    assert [shape.text for shape in presentation.slides[0].placeholders] == ["Quarterly results"]
    title, body = presentation.slides.add_slide(presentation.slide_layouts[1]).placeholders
    assert title.top == presentation.slides[0].shapes.title.top
    assert title.top + title.height < body.top < body.top + body.height < presentation.slide_height


def test_new_slides_are_legible_without_the_artwork_behind_the_decks_own_text():
    cover = '<rect width="900" height="720" fill="#012"/><text x="90" y="330" font-size="60" fill="white">Hello</text>'
    banner = '<rect y="200" width="900" height="60" fill="#012"/>'
    banner += '<text x="60" y="240" fill="white">Most words are white</text>'
    edited = make_editable([page(cover), page(TITLE + banner)], ["", ""])
    layouts = {layout.name: layout for layout in edited.layouts}
    assert layouts["Title Slide"].background.rgb == "001122"
    assert [slot.paragraphs[0].runs[0].fill.rgb for slot in layouts["Title and Content"].slots[:2]] == [
        "000000"
    ] * 2


def test_a_line_between_two_shapes_is_glued_to_their_sites():
    sheet = slide('<line x1="300" y1="240" x2="500" y2="240" stroke="black"/>' + BOXES)
    ids = {shape.name: str(shape.shape_id) for shape in sheet.shapes}
    assert found(sheet, ".//a:stCxn/@* | .//a:endCxn/@*") == [ids["From"], "3", ids["To"], "2"]


@pytest.mark.parametrize(
    ("path", "presets"), [("M200 280V400H540V280", []), ("M300 240H400V280H500", ["bentConnector3"])]
)
def test_an_elbow_is_a_connector_only_where_rerouting_keeps_it(path, presets):
    sheet = slide(BOXES + f'<path d="{path}" fill="none" stroke="black"/>')
    assert found(sheet, ".//p:cxnSp[.//a:stCxn]//@prst") == presets


def test_a_line_that_misses_the_sites_or_divides_a_shape_is_not_glued():
    lines = '<path d="M300 215H480" stroke="black"/><path d="M100 240H300" stroke="black"/>'
    assert not found(slide(BOXES + lines), ".//a:stCxn | .//a:endCxn")


@pytest.mark.parametrize(
    ("points", "preset"),
    [
        ("200,200 250,300 150,300", "triangle"),
        ("200,200 260,230 200,260", "triangle"),
        ("200,200 260,240 200,280 140,240", "diamond"),
        ("100,200 300,200 330,240 300,280 100,280", "homePlate"),
        ("100,200 300,200 330,240 300,280 100,280 130,240", "chevron"),
        ("130,200 300,200 330,240 300,280 130,280 100,240", "hexagon"),
        ("100,220 200,220 200,200 240,240 200,280 200,260 100,260", "rightArrow"),
        ("100,200 300,210 280,300 120,260", None),
    ],
)
def test_a_polygon_is_a_preset_where_one_fits(points, preset):
    assert found(slide(f'<polygon points="{points}"/>'), ".//a:prstGeom/@prst") == [preset] * bool(preset)


def test_layers_dissolve_and_named_groups_stay():
    sheet = slides(
        f'<g id="layer1"><rect x="9" y="9" width="999" height="600" fill="#eee"/>'
        f'{TITLE}<g id="main-flow">{BOXES}</g></g>'
    )[0]
    assert [shape.name for shape in sheet.shapes if shape.shape_type == 6] == ["Main flow"]


def test_the_given_pages_are_left_as_they_are():
    folder = shared("decks/ppt169_kimsoong_loyalty_programme")
    setting = PageSetting(folder / "svg_output", folder)
    pages = [read_page(path.read_bytes(), setting) for path in sorted(setting.folder.glob("*.svg"))]
    before = repr(pages)
    make_editable(pages, [""] * len(pages))
    assert repr(pages) == before
