import pytest

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from gate_support import codes, drawn, gate, page_of, picture, rect, text

WORDS = "Revenue grew fast"  # 164 px


def icon(x, y, size=32, more=""):
    place = f'x="{x}" y="{y}" width="{size}" height="{size}"'
    return f'<use data-icon="tabler-filled/star" {place} fill="#D80" {more}/>'


def two_lines(step):
    return text(f'{WORDS}<tspan x="100" dy="{step}">Margins held</tspan>')


def turned(x, y):
    return text("A long slanted label", x, y, f'transform="rotate(-45 {x} {y})"')


@pytest.mark.parametrize(
    ("fault", "near_miss"),
    [
        (text(WORDS) + text("Margins", 240), text(WORDS) + text("Margins", 268)),
        (text(WORDS) + text("Margins", y=110), text(WORDS) + text("Margins", y=120)),
        (two_lines(10), two_lines(21)),
        (text("收入增长") + text("利润下降", 160), text("收入增长：") + text("利润下降", 192)),
        (turned(100, 300) + turned(110, 300), turned(100, 300) + turned(135, 300)),
        (text(WORDS) + text(WORDS, 108, 106), text(WORDS, 102, 102, 'fill="#CCC"') + text(WORDS)),
        (
            text("01", y=130, more='font-size="120"') + text(WORDS),
            text("01", y=130, more='font-size="120" fill="#EEF2F6"') + text(WORDS),
        ),
        (
            text("Left and then right") + text("mid", 160),
            text("Left" + " " * 20 + "right", more='xml:space="preserve"') + text("mid", 160),
        ),
    ],
)
def test_text_over_text(fault, near_miss):
    assert (codes(fault), codes(near_miss)) == (["text.overlap"], [])


@pytest.mark.parametrize(
    ("fault", "near_miss"),
    [
        (icon(90, 76) + text(WORDS), icon(64, 76) + text(WORDS)),
        (text(WORDS) + icon(200, 76), text(WORDS) + icon(200, 106)),
        (icon(100, 20, 160) + text(WORDS), icon(100, 20, 160, 'opacity=".1"') + text(WORDS)),
        (icon(80, 60, 60) + text(WORDS), icon(80, 60, 60) + text("3", 104)),
        (
            picture((64, 64), (90, 76, 32, 32)) + text(WORDS),
            picture((64, 64), (60, 76, 32, 32)) + text(WORDS),
        ),
        (
            '<circle cx="104" cy="93" r="12" fill="#F90"/>' + text(WORDS),
            '<circle cx="104" cy="93" r="12" fill="#F90"/>' + text("3", 99),
        ),
    ],
)
def test_text_over_an_icon(fault, near_miss):
    assert (codes(fault), codes(near_miss)) == (["text.over-icon"], [])


@pytest.mark.parametrize(
    ("fault", "near_miss"),
    [
        (text(WORDS) + rect(80, 60, 300, 80), rect(80, 60, 300, 80) + text(WORDS)),
        (text(WORDS) + rect(230, 60, 300, 80), text(WORDS) + rect(262, 60, 300, 80)),
        (text(WORDS) + rect(80, 92, 300, 80), text(WORDS) + rect(80, 102, 300, 2)),
        (
            text(WORDS) + rect(80, 60, 300, 80, more='opacity=".9"'),
            text(WORDS) + rect(80, 60, 300, 80, more='opacity=".2"'),
        ),
        (
            text(WORDS) + '<circle cx="280" cy="100" r="70"/>',
            text(WORDS) + '<circle cx="310" cy="160" r="70"/>',
        ),
        (
            text(WORDS) + '<path d="M50 50H400V150H50Z M80 70H300V120H80Z"/>',
            text(WORDS) + '<path fill-rule="evenodd" d="M50 50H400V150H50Z M80 70H300V120H80Z"/>',
        ),
        (
            text(WORDS) + picture((300, 100), (80, 50, 300, 100), "navy"),
            text(WORDS) + picture((300, 100), (80, 50, 300, 100), (0, 0, 0, 0)),
        ),
        (
            text(WORDS) + '<line x1="50" y1="94" x2="400" y2="94" stroke="#333" stroke-width="24"/>',
            text(WORDS) + '<line x1="50" y1="106" x2="400" y2="106" stroke="#333"/>',
        ),
    ],
)
def test_text_hidden_by_something_later(fault, near_miss):
    assert (codes(fault), codes(near_miss)) == (["text.hidden"], [])


def test_text_under_a_card_is_hidden_and_does_not_also_overlap_the_text_on_it():
    (finding,) = drawn(text(WORDS) + text("And more", y=125) + rect(80, 60, 300, 80) + text("On top"))

    assert (finding.code, finding.line) == ("text.hidden", 2)
    assert "the shape on line 4" in finding.message


def test_a_page_from_powerpoint_has_shapes_for_lines_and_its_own_words_stay():
    page = page_of(text("Order on line now") + text("Margins", y=110))

    (finding,) = judge(gate("drawn"), PageInDeck(page, from_powerpoint=True))

    assert '"Margins" overlaps "Order on line now" in shape 2' in finding.message


def test_an_overlap_names_both_texts_and_the_way_out():
    (finding,) = drawn(text(WORDS) + text("Margins", y=110))

    assert finding.line == 3
    assert f'"Margins" overlaps "{WORDS}" on line 2' in finding.message
    assert finding.hint.startswith("move it down by at least 13 px")


def wire(path, stroke="#333"):
    return f'<path d="{path}" fill="none" stroke="{stroke}" stroke-width="2"/>'


ACROSS = wire("M40 94 H400")


@pytest.mark.parametrize(
    ("fault", "near_miss"),
    [
        (ACROSS + text(WORDS), wire("M40 103 H400") + text(WORDS)),
        (text(WORDS) + wire("M150 40 V160"), text(WORDS) + wire("M280 40 V160")),
        (wire("M40 40 L300 150") + text(WORDS), wire("M40 60 H300 V150") + text(WORDS)),
        (wire("M60 200 Q180 -10 300 200") + text(WORDS), wire("M60 200 Q180 40 300 200") + text(WORDS)),
        (
            ACROSS + text(WORDS),
            ACROSS + '<rect x="96" y="80" width="180" height="28" fill="#FFF"/>' + text(WORDS),
        ),
        (ACROSS + text(WORDS), wire("M40 94 H400", "#E4E7EB") + text(WORDS)),
        (text(WORDS) + ACROSS, text(WORDS) + wire("M98 94 H266")),
        (ACROSS + text("A"), ACROSS + text("●")),
    ],
    ids=["underline", "beside", "elbow", "curve", "own ground", "grid", "crossed out", "marker"],
)
def test_a_line_through_text(fault, near_miss):
    assert (codes(fault), codes(near_miss)) == (["text.on-line"], [])
