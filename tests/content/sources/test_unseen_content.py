"""What the readers of a page, a Word file, a deck, a book or a notebook cannot see is withheld, and listed."""

import io
import json

import pytest
from PIL import Image
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.util import Pt

from deckwright.content.sources.child import convert_here
from source_samples import text_of, zipped
from word_samples import BODY, para, run, word

COLORLESS, TINY, AWAY = "has the colour of what it lies on", "too small to read", "lies off the page"
WHITE, NAVY = RGBColor(255, 255, 255), RGBColor(0, 0, 90)


def assert_withheld(text, kind):
    assert "777" not in text and kind in text.partition("<!-- withheld: ")[2]


def page(sheet):
    return text_of(
        "a.html", f'<style>{sheet}</style><p>{BODY}</p><div id="box"><p>Bid <b>777</b> now.</p></div>'
    )


@pytest.mark.parametrize(
    ("sheet", "kind"),
    [
        ("#box > p b {display: none !important} b {display: inline}", "hidden text"),
        ("@media screen and (min-width: 600px) {div {visibility: hidden}}", "hidden text"),
        ("div {opacity: 0}", "hidden text"),
        ("div {height: 0; overflow: hidden}", "hidden text"),
        ("b {position: absolute; clip: rect(0, 0, 0, 0)}", "hidden text"),
        ("b {color: #fefefe}", COLORLESS),
        (":root {--ink: navy} div {background: navy} div p {color: var(--ink)}", COLORLESS),
        ("b {background-color: black}", COLORLESS),
        ("div {background: url(a.png)} b {color: rgba(0, 0, 0, 0.01)}", COLORLESS),
        ("div {font-size: 10px} b {font-size: 10%}", TINY),
        ("div {position: absolute; left: -9999px}", AWAY),
        ("div p {text-indent: -100em}", AWAY),
    ],
)
def test_a_page_s_sheet_hides(sheet, kind):
    assert_withheld(page(sheet), kind)


@pytest.mark.parametrize(
    "sheet",
    [
        "div {background: #003; color: white}",
        "div {background: linear-gradient(navy, black); color: white}",
        "div {font-size: 0} div p {font-size: 14px}",
        "div {visibility: hidden} div p {visibility: visible}",
        "div {opacity: 0; animation: appear 1s forwards}",
        "@media (max-width: 600px) {div {display: none}} @media print {b {color: white}}",
        "b::before, div:hover {display: none} b {color: #bbb} } @ {",
    ],
)
def test_what_a_page_shows_stays(sheet):
    assert page(sheet) == f"{BODY}\n\nBid **777** now.\n"


def test_a_page_that_its_script_unveils_is_read():
    veiled = f'<div style="visibility:hidden">{f"<p>{BODY}</p>" * 8}</div><script></script>'
    assert text_of("a.html", veiled).count(BODY) == 8


def test_a_book_s_own_sheet_hides():
    book = {
        "META-INF/container.xml": '<c><rootfile full-path="p.opf"/></c>',
        "p.opf": '<p><item id="a" href="a.xhtml"/><itemref idref="a"/></p>',
        "a.xhtml": f'<html><head><link rel="stylesheet" href="s.css"/></head><body>{BODY}<i>777</i></body></html>',
        "s.css": "body > i {color: white}",
    }
    assert_withheld(text_of("a.epub", zipped(book)), COLORLESS)


def shading(fill):
    return f'<w:shd w:val="clear" w:fill="{fill}"/>'


def text_box(inside, fill="<a:noFill/>", offset=0):
    place = f'<wp:positionH relativeFrom="page"><wp:posOffset>{offset}</wp:posOffset></wp:positionH>'
    shape = f"<wps:wsp><wps:spPr>{fill}</wps:spPr><w:txbxContent>{inside}</w:txbxContent></wps:wsp>"
    return para(f"<w:r><w:drawing><wp:anchor>{place}{shape}</wp:anchor></w:drawing></w:r>")


PALE = para(run("777", color="FFFFFF"))


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (PALE, COLORLESS),
        (text_box(PALE), COLORLESS),
        (para(run("777", highlight="black")), COLORLESS),
        (para(run("777", color="00005A"), shading("00005A")), COLORLESS),
        (para(run("777", "<w14:textFill><w14:noFill/></w14:textFill>")), COLORLESS),
        (para(run("777", sz=2)), TINY),
        (text_box(para("777"), offset=20_000_000), AWAY),
        (para('<w:r><w:commentReference w:id="1"/></w:r>'), "comments"),
    ],
)
def test_a_word_file_hides(body, kind):
    assert_withheld(text_of("a.docx", word(para(BODY) + body)), kind)


@pytest.mark.parametrize(
    "body",
    [
        para(run("777", color="FFFFFF"), shading("00005A")),
        para(run("777"), shading("000000")),
        f"<w:tbl><w:tr><w:tc><w:tcPr>{shading('00005A')}</w:tcPr>{PALE}</w:tc></w:tr></w:tbl>",
        f'<w:tbl><w:tblPr><w:tblStyle w:val="dark"/></w:tblPr><w:tr><w:tc>{PALE}</w:tc></w:tr></w:tbl>',
        text_box(PALE, '<a:solidFill><a:schemeClr val="accent1"/></a:solidFill>'),
        para('<w:r><w:drawing><wp:anchor behindDoc="1"/></w:drawing></w:r>') + PALE,
    ],
)
def test_pale_words_on_a_dark_ground_in_a_word_file_stay(body):
    header = f'<w:tblStylePr w:type="firstRow"><w:tcPr>{shading("00005A")}</w:tcPr></w:tblStylePr>'
    styles = f'<w:style w:type="table" w:styleId="dark">{header}</w:style>'
    assert text_of("a.docx", word(para(BODY) + body, styles=styles)) == f"{BODY}\n\n777\n"


def slide_with(draw):
    deck, saved = Presentation(), io.BytesIO()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "Bids"
    draw(slide)
    deck.save(saved)
    return saved.getvalue()


def write(slide, color=NAVY, size=18):
    frame = slide.shapes.add_textbox(Pt(100), Pt(200), Pt(400), Pt(100)).text_frame
    frame.word_wrap, frame.text = True, "777"
    font = frame.paragraphs[0].runs[0].font
    font.color.rgb, font.size = color, Pt(size)


def panel(slide, width=420, height=120, alpha=100_000):
    shape = slide.shapes.add_shape(1, Pt(90), Pt(190), Pt(width), Pt(height))
    shape.fill.solid()
    shape.fill.fore_color.rgb = NAVY
    color = shape._element.spPr.find("{*}solidFill")[0]
    color.append(color.makeelement(color.tag.replace("srgbClr", "alpha"), val=str(alpha)))


@pytest.mark.parametrize(
    ("draw", "kind"),
    [
        (lambda slide: write(slide, WHITE), COLORLESS),
        (lambda slide: (panel(slide), write(slide)), COLORLESS),
        (lambda slide: write(slide, size=1), TINY),
        (lambda slide: (write(slide), panel(slide)), "under an opaque shape"),
        (lambda slide: (write(slide), panel(slide, 90, 45)), "under an opaque shape"),
    ],
)
def test_a_slide_hides(draw, kind):
    assert_withheld(text_of("a.pptx", slide_with(draw)), kind)


@pytest.mark.parametrize(
    "draw",
    [
        lambda slide: (panel(slide), write(slide, WHITE)),
        lambda slide: (write(slide), panel(slide, alpha=30_000)),
        lambda slide: (write(slide), panel(slide, width=25)),
    ],
)
def test_what_a_slide_shows_stays(draw):
    assert text_of("a.pptx", slide_with(draw)).endswith("# Bids\n\n777\n")


def halves():
    """Its right half is red. Its left half is blue above and green below."""
    image, saved = Image.new("RGB", (200, 60), "red"), io.BytesIO()
    image.paste("blue", (0, 0, 100, 30))
    image.paste("lime", (0, 30, 100, 60))
    image.save(saved, "png")
    return saved.getvalue()


def cropped_on_slide(slide):
    picture = slide.shapes.add_picture(io.BytesIO(halves()), 0, Pt(200))
    picture.crop_right, picture.rotation = 0.5, 90


DRAWN = (
    '<w:drawing><pic:pic><pic:blipFill><a:blip r:embed="image"/><a:srcRect r="50000"/></pic:blipFill>'
    '<pic:spPr><a:xfrm flipV="1"/></pic:spPr></pic:pic></w:drawing>'
)
VML = '<w:pict><v:shape><v:imagedata r:id="image" cropright="32768f"/></v:shape></w:pict>'


@pytest.mark.parametrize(
    ("name", "make", "size", "corner"),
    [
        ("a.docx", lambda: word(para(f"<w:r>{DRAWN}</w:r>"), halves()), (100, 60), (0, 255, 0)),
        ("a.docx", lambda: word(para(f"<w:r>{VML}</w:r>"), halves()), (100, 60), (0, 0, 255)),
        ("a.pptx", lambda: slide_with(cropped_on_slide), (60, 100), (0, 255, 0)),
    ],
)
def test_what_was_cropped_away_is_cut_from_the_picture(name, make, size, corner):
    markdown, figures = convert_here(name, make())
    (picture,) = (Image.open(io.BytesIO(each)).convert("RGB") for each in figures.values())
    assert (picture.size, picture.getpixel((0, 0))) == (size, corner)
    assert (255, 0, 0) not in [color for _, color in picture.getcolors()] and "cropped away" in markdown


def test_a_cropped_picture_that_cannot_be_cut_is_left_out():
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg"><text>777</text></svg>'
    assert convert_here("a.docx", word(para(BODY) + para(f"<w:r>{DRAWN}</w:r>"), drawing)).figures == {}


@pytest.mark.parametrize(
    ("cell", "kind"),
    [
        ({"source": "777", "metadata": {"jupyter": {"source_hidden": True}}}, "cell 2 is hidden"),
        ({"outputs": [{"text": "777"}], "metadata": {"tags": ["remove-output"]}}, "cell 2 is hidden"),
        ({"source": "#| include: false\n777", "outputs": [{"text": "777"}]}, "cell 2 is hidden"),
        ({"cell_type": "markdown", "source": "Bid <!-- 777 --> now"}, "cell 2: comments"),
        (
            {"cell_type": "markdown", "source": "<font color='white'>a <b>777</b></font> now"},
            "cell 2: hidden text",
        ),
        (
            {"outputs": [{"data": {"text/html": "<table><tr><td>1<td hidden>777</table>"}}]},
            "cell 2: hidden text",
        ),
    ],
)
def test_a_notebook_hides(cell, kind):
    shown = "Type `<!-- this -->` <span style='color:red'>here</span>."
    cells = [{"cell_type": "markdown", "source": shown}, {"cell_type": "code"} | cell]
    text = text_of("a.ipynb", json.dumps({"cells": cells}))
    assert text.startswith(shown)
    assert_withheld(text, kind)


@pytest.mark.parametrize(
    ("markup", "kind"),
    [
        ('<del datetime="2024-03-01">777</del>', "deleted"),
        ('<p class="hidden">777</p>', "hidden text"),
        ('<p class="offscreen" aria-hidden="true" style="position:fixed;left:-999em">777</p>', AWAY),
        ("<div hidden><math><mn>777</mn></math></div>", "hidden text"),
        (
            '<link rel="stylesheet" href="fonts.css"><style>.x {color: white}</style><p class="x">777</p>',
            COLORLESS,
        ),
    ],
)
def test_a_page_s_markup_hides(markup, kind):
    assert_withheld(text_of("a.html", f"<p>{BODY}</p>{markup}"), kind)
