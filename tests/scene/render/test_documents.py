import subprocess
import sys

import pypdfium2
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Picture
from deckwright.scene.render.pdf import deck_pdf
from deckwright.scene.render.plain_svg import plain_svg
from scene_samples import page_of, run, text_node, two_tone_bitmap
from support import program

PHOTO = Picture(bitmap=two_tone_bitmap("JPEG"), geometry=Rect(Box(0, 0, 64, 32)), extent=Box(0, 0, 64, 32))


@given(st.text(max_size=10))
def test_any_words_stay_words_in_plain_svg(words):
    text = text_node(run(f"R&D <b>{words}", family=words, link=f"https://example.com/{words}"))
    text.alt = words
    root = etree.fromstring(plain_svg(page_of(text)))
    assert "".join(root.find(".//{*}text").itertext()).startswith("R&D")
    assert root.find(".//{*}b") is None


def test_plain_svg_holds_a_repeated_picture_once():
    assert plain_svg(page_of(PHOTO, PHOTO)).count(b"data:image/jpeg;base64") == 1


def test_plain_svg_marks_direction_and_vertical_text():
    column = text_node(run("竖排"))
    column.vertical = True
    root = etree.fromstring(plain_svg(page_of(text_node(run("שלום"), rtl=True, align="right"), column)))
    hebrew, chinese = root.iter("{*}text")
    assert (hebrew.get("direction"), hebrew.get("x"), hebrew.get("text-anchor")) == ("rtl", "380", None)
    assert chinese.get("writing-mode") == "tb"


def test_a_pdf_has_a_searchable_page_for_each_slide():
    document = pypdfium2.PdfDocument(
        deck_pdf([page_of(text_node(run(text))) for text in ("Net sales", "Two")])
    )
    assert [page.get_textpage().get_text_range() for page in document] == ["Net sales", "Two"]
    assert document[0].get_size() == (300, 150)


def test_a_pdf_is_repeatable_and_keeps_a_jpeg_once_as_it_is():
    pages = [page_of(PHOTO, text_node(run("a"))), page_of(PHOTO)]
    pdf = deck_pdf(pages)
    assert pdf.count(PHOTO.bitmap.data) == 1
    assert pdf == deck_pdf(pages)
    assert pypdfium2.PdfDocument(pdf).get_metadata_value("CreationDate") == ""


def test_links_work_in_a_pdf_and_one_to_an_absent_slide_is_dropped(tmp_path):
    links = ("https://example.com/it's", "#slide-2", "#slide-9")
    file = tmp_path / "deck.pdf"
    file.write_bytes(deck_pdf([page_of(text_node(*(run("go ", link=link) for link in links))), page_of()]))
    listing = subprocess.run([program("pdfinfo"), "-url", file], capture_output=True, check=True, text=True)
    assert "https://example.com/it%27s" in listing.stdout
    assert pypdfium2.raw.FPDFPage_GetAnnotCount(pypdfium2.PdfDocument(file)[0]) == 2


def test_a_missing_libcairo_is_a_finding():
    code = """
import cffi
def refuse(*arguments): raise OSError("no such library")
cffi.FFI.dlopen = refuse
from deckwright.findings import Failure
from deckwright.scene.render.pdf import deck_pdf
try: deck_pdf([])
except Failure as failure: print(failure.finding.code)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "export.no-pdf"
