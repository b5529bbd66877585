"""The sample deck as a whole: gated in every theme and format, and exported."""

import io

import pypdfium2
import pytest
from pptx import Presentation

from component_samples import DECKS, ENGLISH, drawn_gate
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.design.themes import theme_names
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.scene.canvas import FORMATS
from support import in_turn, libreoffice_pdf

BRANDS = ["#FFE600", "#FF6600", "#FAFAFA"]


@pytest.mark.parametrize(
    ("theme", "canvas"),
    [(theme, canvas) for turn, theme in enumerate(theme_names()) for canvas in in_turn(FORMATS, turn)]
    + [(brand, "ppt169") for brand in BRANDS],
)
def test_every_sample_passes_the_drawn_gate_at_wcag_contrast(read, theme, canvas):
    gate = drawn_gate(weak_ratio=4.5, weak_large_ratio=4.5)
    faults = []
    for language, deck in DECKS.items():
        for name, (frame, body) in deck.items():
            page = read(body, frame, theme, canvas, language)
            faults += [
                f"{name}: {finding}" for finding in page.findings + judge(gate, PageInDeck(page, page.theme))
            ]
    assert faults == []


def exported(read, samples):
    pages = [read(body, frame, number=number) for number, (frame, body) in enumerate(samples, 1)]
    return write_deck([Slide(page) for page in pages], pages[0].theme, "Samples")


@pytest.fixture(scope="module")
def slides(read):
    return dict(zip(ENGLISH, Presentation(io.BytesIO(exported(read, ENGLISH.values()))).slides, strict=True))


def test_every_slide_has_a_title_and_a_layout_named_for_its_frame(slides):
    for name, slide in slides.items():
        assert f">{slide.shapes.title.text}</d:title>" in ENGLISH[name][1]
        assert slide.slide_layout.name.startswith(ENGLISH[name][0].title())


def test_no_slide_states_a_colour_or_font_of_its_own(slides):
    for slide in slides.values():
        assert slide.element.xpath(".//a:srgbClr") == slide.slide_layout.element.xpath(".//a:srgbClr") == []
        # A theme has no third font for code within a sentence.
        named = slide.element.xpath(".//a:r//a:latin[not(starts-with(@typeface, '+'))]/@typeface")
        assert set(named) <= {"Consolas"}


def test_code_within_a_sentence_is_exported_monospaced(read):
    body = "<d:title>Setup</d:title><d:text>Run `make test` first.</d:text>"
    (slide,) = Presentation(io.BytesIO(exported(read, [("content", body)]))).slides
    assert slide.element.xpath(".//a:r[a:rPr/a:latin/@typeface='Consolas']/a:t/text()") == ["make test"]


def test_each_block_of_code_fills_a_slot_that_holds_its_font(read, tmp_path):
    body = """<d:title>Two ways</d:title><d:code title="a.py" highlight="1">print("iiii")</d:code>
    <d:card title="Or"><d:code>echo iiii</d:code></d:card>"""
    (tmp_path / "code.pptx").write_bytes(exported(read, [("content", body)]))
    (slide,) = Presentation(tmp_path / "code.pptx").slides
    fonts = {
        slot.placeholder_format.idx: slot.element.xpath(".//a:lstStyle//a:latin/@typeface")
        for slot in slide.slide_layout.placeholders
    }
    filled = [shape for shape in slide.placeholders if "iiii" in shape.text]
    assert [fonts[shape.placeholder_format.idx] for shape in filled] == [["Consolas"]] * 2
    text = pypdfium2.PdfDocument(libreoffice_pdf(tmp_path / "code.pptx"))[0].get_textpage()
    start = text.get_text_range().index("echo iiii")
    lefts = [text.get_charbox(start + offset, loose=True)[0] for offset in (0, 1, 5, 6)]
    assert lefts[1] - lefts[0] == pytest.approx(lefts[3] - lefts[2], rel=0.05)


def test_bullets_are_one_body_placeholder_and_steps_are_chevrons_that_hold_their_titles(slides):
    (body,) = (shape for shape in slides["bullets"].placeholders if "Price was" in shape.text)
    assert [paragraph.level for paragraph in body.text_frame.paragraphs] == [0, 0, 1, 1, 0, 0]
    forms = slides["process"].element.xpath(".//p:sp[.//a:t]//a:prstGeom/@prst[. != 'rect']")
    assert forms == ["homePlate", "chevron", "chevron", "chevron"]


def test_a_bullet_that_is_lengthened_in_the_deck_wraps(read, tmp_path):
    deck = Presentation(io.BytesIO(exported(read, [("content", "<d:text>- Short</d:text>")])))
    (body,) = (shape for shape in deck.slides[0].placeholders if shape.text == "Short")
    body.text_frame.paragraphs[0].runs[0].text = "longer " * 40
    deck.save(tmp_path / "edited.pptx")
    page = pypdfium2.PdfDocument(libreoffice_pdf(tmp_path / "edited.pptx"))[0]
    lines = [line for line in page.get_textpage().get_text_bounded().splitlines() if "longer" in line]
    assert len(lines) >= 3
    assert sum(line.count("longer") for line in lines) == 40
