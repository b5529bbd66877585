"""A line that was drawn as one stays one, in a viewer whose fonts are wider."""

import pypdfium2
import pytest

from other_viewer import WIDER, font_setting, one_liners
from support import libreoffice_pdf
from written import PIXEL, TITLE, deck, found, slide

FIGURE = '<text x="{x}" y="290" font-family="Cambria" font-size="64" text-anchor="{anchor}">$725B</text>'
AT_THE_EDGE = '<text x="1000" y="500">Planned for the year after next</text>'
IN_A_PILL = """<rect x="60" y="400" width="150" height="40" rx="20" fill="#DDD"/>
<text x="135" y="427" text-anchor="middle">Ahead of plan</text>"""
PASSAGE = """<text x="60" y="560">Four operators doubled what they spend on<tspan x="60" dy="24">data centres,
and most of it went on the chips</tspan><tspan x="60" dy="24">that train their models.</tspan></text>"""


def wraps(sheet):
    return found(sheet, ".//p:sp//a:bodyPr/@wrap")


@pytest.mark.parametrize(("anchor", "share"), [("start", 0), ("middle", 0.5), ("end", 1)])
def test_a_frame_grows_away_from_its_aligned_edge_and_still_wraps(anchor, share):
    sheet = slide(FIGURE.format(x=640, anchor=anchor))
    figure = sheet.shapes[1]
    assert (figure.left + share * figure.width) / PIXEL == pytest.approx(640, abs=1)
    assert figure.width / PIXEL > 178 * WIDER
    assert wraps(sheet) == ["square"]


def test_only_a_line_with_no_room_to_grow_stops_wrapping():
    assert ["none" in wraps(slide(body)) for body in (AT_THE_EDGE, PASSAGE)] == [True, False]


def test_no_single_line_breaks_or_moves_in_libreoffice(tmp_path):
    path = tmp_path / "deck.pptx"
    path.write_bytes(deck(TITLE + FIGURE.format(x=920, anchor="start") + AT_THE_EDGE + IN_A_PILL))
    usual, wider = (font_setting(tmp_path / str(factor), factor) for factor in (1, WIDER))
    assert {line.text: line.broke for line in one_liners(path, usual, wider)} == {
        "Quarterly results": False,
        "$725B": False,
        "Planned for the year after next": False,
        "Ahead of plan": False,
    }
    text = pypdfium2.PdfDocument(libreoffice_pdf(path, usual))[0].get_textpage()
    left = text.get_charbox(text.get_text_range().index("Planned"), loose=True)[0]
    assert left / 0.75 == pytest.approx(1000, abs=1.5)
