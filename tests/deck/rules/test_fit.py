import re

import pytest

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Text
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph, Run
from deckwright.text.fonts.font import Font
from gate_support import codes, drawn, gate, page_of, rect, text

LONG = "Revenue grew faster than planned"  # 302 px
CARD = rect(80, 60, 280, 100)
DIAMOND = '<polygon points="400,200 600,300 400,400 200,300" fill="#DDE5EE"/>'
MIDDLE = 'text-anchor="middle"'


@pytest.mark.parametrize(
    ("fault", "near_miss"),
    [
        (text(LONG, 1000), text(LONG, 970)),
        (text(LONG, 280, more='text-anchor="end"'), text(LONG, 310, more='text-anchor="end"')),
        (text("Total", y=728), text("Total", y=719)),
        (text("Total", y=8), text("Total", y=15)),
        (text("Total", 2000), text("Total", 1200)),
        (text("收入增长超过计划", 1140), text("收入增长超过计。", 1128)),
        (
            f'<g transform="translate(900)">{text(LONG)}</g>',
            f'<g transform="translate(800)">{text(LONG)}</g>',
        ),
        (
            text(LONG, 100, 500, 'transform="rotate(90 100 500)"'),
            text(LONG, 1200, 100, 'transform="rotate(90 1200 100)"'),
        ),
        (text("07", 1200, 300, 'font-size="200"'), text("07", 1200, 300, 'font-size="200" opacity=".08"')),
    ],
)
def test_text_off_the_page(fault, near_miss):
    assert (codes(fault), codes(near_miss)) == (["text.off-canvas"], [])


@pytest.mark.parametrize(
    ("fault", "near_miss"),
    [
        (CARD + text(LONG), rect(80, 60, 330, 100) + text(LONG)),
        (CARD + text("Total", y=168), CARD + text("Total", y=158)),
        (CARD + text(LONG, 220, more=MIDDLE), CARD + text("Revenue grew", 220, more=MIDDLE)),
        (
            rect(80, 60, 280, 100, "none", 'stroke="#333"') + text(LONG),
            rect(80, 60, 280, 100, "none") + text(LONG),
        ),
        (rect(80, 80, 90, 28) + text(LONG), rect(80, 98, 90, 4) + text(LONG)),
        (DIAMOND + text(LONG, 400, 250, MIDDLE), DIAMOND + text(LONG, 400, 306, MIDDLE)),
        (
            '<circle cx="400" cy="300" r="170" fill="#DDE5EE"/>' + text(LONG, 400, 170, MIDDLE),
            '<circle cx="400" cy="300" r="170" fill="#DDE5EE"/>' + text(LONG, 400, 300, MIDDLE),
        ),
        (
            '<circle cx="150" cy="100" r="90" fill="#DDE5EE"/>' + text(LONG),
            '<circle cx="150" cy="100" r="90" fill="#3366CC" opacity=".08"/>' + text(LONG),
        ),
        (CARD + rect(360, 60, 200, 100, "#EEDDCC") + text(LONG), CARD + rect(360, 60, 200, 100) + text(LONG)),
        (
            f'<g transform="rotate(30 100 100)">{CARD}{text(LONG)}</g>',
            f'<g transform="rotate(30 100 100)">{rect(80, 70, 330, 44)}{text(LONG)}</g>',
        ),
        (
            CARD + text("First point", y=150) + text("Second point", y=180),
            CARD + text("First point", y=150) + text("A caption", y=180, more='font-size="14" fill="#555"'),
        ),
    ],
)
def test_text_outside_its_shape(fault, near_miss):
    assert (codes(fault), codes(near_miss)) == (["text.outside-shape"], [])


def test_a_card_that_is_too_narrow_is_one_finding_whose_hint_cures_it():
    lines = text(LONG, y=90) + text(f"{LONG} too", y=115) + text(LONG, y=140)

    (finding,) = drawn(CARD + lines)

    assert finding.line == 4
    assert "px past the right of the shape on line 2 (also lines 3, 5)" in finding.message
    cut, width = map(int, re.findall(r"\d+", finding.hint))
    assert codes(rect(80, 60, width, 100) + lines) == []
    assert codes(CARD + text(f"{LONG} too"[:-cut])) == []


def test_the_hint_brings_text_back_on_the_page():
    (finding,) = drawn(text(LONG, 1050))

    cut, move = map(int, re.findall(r"\d+", finding.hint))
    assert codes(text(LONG, 1050 - move)) == codes(text(LONG[:-cut], 1050)) == []
    assert finding.area[0] == 1050


@pytest.mark.parametrize(("height", "expected"), [(50, ["text.outside-shape"]), (100, [])])
def test_wrapped_text_that_overflows_its_frame(height, expected):
    frame = Box(100, 100, 200, height)
    paragraph = Paragraph((Run(f"{LONG}. {LONG}.", Font(("Arial",), 20), Color("000000")),))
    page = page_of("")
    page.nodes.append(Text(paragraphs=flow([paragraph], frame), frame=frame))

    assert [finding.code for finding in judge(gate("drawn"), PageInDeck(page))] == expected
