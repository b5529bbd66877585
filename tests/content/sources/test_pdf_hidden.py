"""What a PDF's reader cannot see is not read, and what they can see is."""

import random

import pypdfium2 as pdfium
import pytest

from deckwright.content.sources.formats.pdf.spans import joined, words_of
from source_samples import pdf, photo, words

PLAIN = words(72, 100, "The quay was busy.")
SECRET = words(72, 200, "Marlowe paid 4,750")
BOX = "70 588 100 14 re f "
RESOURCES = (
    "/ExtGState<</Clear<</ca 0>>/Half<</ca 0.4>>>>/Properties<</Off 5 0 R/On 6 0 R>>/XObject<</Layer 7 0 R>>"
    "/Font<</R<</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/Helvetica>>>>"
)


def dressed(content, entries=""):
    """One page with layers, transparency and entries of its own."""

    def stream(text, keys=""):
        return f"<<{keys}/Length {len(text)}>>stream\n{text}\nendstream"

    objects = [
        "<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[5 0 R 6 0 R]/D<</OFF[5 0 R]>>>>>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<<{RESOURCES}>>/Contents 4 0 R{entries}>>",
        stream(content),
        "<</Type/OCG/Name(off)>>",
        "<</Type/OCG/Name(on)>>",
        stream(SECRET, "/Subtype/Form/BBox[0 0 612 792]/OC 5 0 R"),
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.5\n{body}trailer<</Root 1 0 R>>".encode("latin-1")


def read(content):
    found = words_of(pdfium.PdfDocument(content)[0])
    return [span.text for span in joined(found.spans, [])], [kind.key for kind in found.withheld]


def annotation(kind, more=""):
    return (
        f"/Annots[<</Subtype/{kind}/Rect[70 586 170 604]/QuadPoints[70 604 170 604 70 586 170 586]{more}>>]"
    )


def scan_of(content):
    """Operators that draw the top of the page as one picture, at 100 dots to the inch."""
    image = (
        pdfium.PdfDocument(pdf(content))[0]
        .render(100 / 72, crop=(0, 342, 0, 0))
        .to_pil()
        .convert("1", dither=0)
    )
    size = f"/W {image.width} /H {image.height}"
    return f"q 612 0 0 450 0 342 cm BI {size} /BPC 1 /CS /G /F /AHx ID {image.tobytes().hex()}> EI Q "


@pytest.mark.parametrize(
    ("content", "entries", "kind"),
    [
        pytest.param(SECRET + BOX, "", "unseen", id="black box"),
        pytest.param(SECRET + "70 592 100 6.5 re f", "", "unseen", id="box that the tails show under"),
        pytest.param(f"{SECRET} 1 g {BOX}", "", "unseen", id="white box"),
        pytest.param(f"{SECRET} 14 w 70 595 m 170 595 l S", "", "unseen", id="marker pen"),
        pytest.param(SECRET + photo(60, 180, 200, 40), "", "unseen", id="picture"),
        pytest.param(BOX + SECRET, "", "unseen", id="black on black"),
        pytest.param(f"{BOX} 0 0 0 1 k {SECRET}", "", "unseen", id="printer's black on black"),
        pytest.param(f"0 0.3 0.6 rg {BOX} {SECRET}", "", "unseen", id="blue on blue"),
        pytest.param(f"0.99 g {SECRET}", "", "unseen", id="white"),
        pytest.param(f"3 Tr {SECRET}", "", "unseen", id="unpainted"),
        pytest.param(
            f"{photo(0, 150, 612, 600)} 3 Tr {SECRET}", "", "unseen", id="unpainted on a photograph"
        ),
        pytest.param(f"/Clear gs {SECRET}", "", "unseen", id="transparent"),
        pytest.param(f"0 0 50 50 re W n {SECRET}", "", "unseen", id="clipped"),
        pytest.param(f"/OC /Off BDC {SECRET} EMC", "", "unseen", id="layer"),
        pytest.param("/Layer Do", "", "unseen", id="form in a layer"),
        pytest.param(SECRET + BOX, "/Rotate 90", "unseen", id="turned page"),
        pytest.param(SECRET, annotation("Highlight", "/C[0 0 0]"), "unseen", id="black highlight"),
        pytest.param(SECRET, annotation("Square", "/IC[1 0 0]"), "unseen", id="filled square"),
        pytest.param(SECRET, annotation("Redact"), "redacted", id="redaction"),
        pytest.param(words(700, 200, "Marlowe"), "", "off-page", id="beside the page"),
        pytest.param(SECRET, "/CropBox[0 650 612 792]", "off-page", id="cropped"),
        pytest.param(words(72, 200, "Marlowe paid", 1), "", "minute", id="minute"),
    ],
)
def test_hidden_text_is_withheld(content, entries, kind):
    assert read(dressed(PLAIN + content, entries)) == (["The quay was busy."], [f"withheld.pdf-{kind}"])


@pytest.mark.parametrize(
    ("content", "entries"),
    [
        pytest.param(f"{BOX} 1 g {SECRET}", "", id="white on a panel"),
        pytest.param(f"{BOX} 1 g {SECRET}", "/Rotate 270/CropBox[20 30 600 780]", id="on a turned page"),
        pytest.param(f"{photo(60, 180, 200, 40)} 1 g {SECRET}", "", id="white on a photograph"),
        pytest.param(f"0.85 g {SECRET}", "", id="pale grey"),
        pytest.param(f"{SECRET} /Half gs {BOX}", "", id="under a tint"),
        pytest.param(f"{SECRET} 1 g {BOX} 0 g {SECRET}", "", id="covered and drawn again"),
        pytest.param(f"1 Tr {SECRET}", "", id="outlined"),
        pytest.param(f"/OC /On BDC {SECRET} EMC", "", id="layer"),
        pytest.param(SECRET, annotation("Highlight", "/C[1 1 0]"), id="yellow highlight"),
        pytest.param(SECRET, annotation("Square", "/C[1 0 0]"), id="frame"),
        pytest.param(SECRET, annotation("Text"), id="reviewer's note"),
    ],
)
def test_text_that_can_be_seen_is_kept(content, entries):
    assert read(dressed(content, entries)) == (["Marlowe paid 4,750"], [])


def test_a_gap_shows_where_part_of_a_line_or_a_word_is_blacked_out():
    page = (
        words(72, 200, "Paid to Ann Marlowe from 12345678 today")
        + "105 588 58 14 re f 189.5 588 22.3 14 re f"
    )
    assert read(pdf(page))[0] == ["Paid to […] from […]5678 today"]


def test_a_label_on_a_box_does_not_vouch_for_the_words_under_it():
    assert read(pdf(f"{SECRET} {BOX} 1 g {words(80, 200, 'REMOVED')}"))[0] == ["[…]", "REMOVED"]


@pytest.mark.parametrize("layout", ["{scan} 3 Tr {text}", "{text} {scan}"], ids=["unpainted", "underneath"])
def test_the_text_of_a_scan_is_read_except_where_the_scan_is_blacked_out(layout):
    text = PLAIN + words(72, 200, "Marlowe paid in full")
    page = layout.format(scan=scan_of(text + "70 588 41 14 re f"), text=text)
    assert read(pdf(page)) == (["The quay was busy.", "[…] paid in full"], ["withheld.pdf-unseen"])


def test_exactly_the_covered_words_go_wherever_they_stand():
    chance = random.Random(5)
    for _ in range(5):
        page, seen = "", []
        for row in range(20):
            x, y, size = chance.randrange(30, 400), 60 + 34 * row, chance.randrange(6, 20)
            word = "".join(chance.choices("abgijlmoy019", k=6))
            page += f"0 g {words(x, y, word, size)}"
            if chance.random() < 0.5:
                page += f"{chance.random():.2f} g {x - 1} {792 - y - size / 4} {6 * size} {1.1 * size} re f "
            else:
                seen.append(word)
        assert read(pdf(page))[0] == seen


def test_a_large_translucent_stamp_is_neither_read_nor_withheld():
    assert read(dressed(f"{PLAIN} /Half gs {words(100, 500, 'SPECIMEN', 60)}")) == (
        ["The quay was busy."],
        [],
    )


def test_what_is_marked_for_redaction_is_black_in_a_figure_too():
    page = pdfium.PdfDocument(dressed(SECRET, annotation("Redact")))[0]
    words_of(page)
    assert page.render().to_pil().convert("L").crop((72, 190, 168, 204)).getextrema() == (0, 0)
