import pytest

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from gate_support import codes, drawn, gate, page_of, picture, rect, text

WORDS = "Revenue grew fast"
WHITE = text(WORDS, more='fill="#FFF"')
PANEL = (50, 50, 600, 100)
FADE = '<linearGradient id="g"><stop stop-color="#FFF"/><stop offset="1" stop-color="#012"/></linearGradient>'
RING = '<circle cx="300" cy="300" r="100" fill="none" stroke="#123" stroke-width="60"/>'


@pytest.mark.parametrize(
    ("fault", "near_miss"),
    [
        (text(WORDS, more='fill="#CCC"'), text(WORDS, more='fill="#777"')),
        (WHITE, rect(*PANEL, "#123") + WHITE),
        (rect(0, 0, 1280, 720, "#123") + text(WORDS), rect(0, 0, 1280, 720, "#123") + WHITE),
        (text(WORDS, more='opacity=".2"'), text(WORDS, more='opacity=".7"')),
        (text('Revenue <tspan fill="#FF9">grew</tspan>'), text('Revenue <tspan fill="#DDD">|</tspan> grew')),
        (rect(*PANEL, "#000", 'opacity=".25"') + WHITE, rect(*PANEL, "#000", 'opacity=".25"') * 4 + WHITE),
        (
            FADE + rect(*PANEL, "url(#g)") + WHITE,
            FADE + rect(*PANEL, "url(#g)") + text(WORDS, 470, more='fill="#FFF"'),
        ),
        (
            picture((600, 100), PANEL, "ivory", "navy") + WHITE,
            picture((600, 100), PANEL, "navy", "ivory") + WHITE,
        ),
        (
            picture((600, 100), PANEL) + rect(*PANEL, "#000", 'opacity=".1"') + WHITE,
            picture((600, 100), PANEL) + rect(*PANEL, "#000", 'opacity=".7"') + WHITE,
        ),
        (RING + text("Half", 280, 305, 'fill="#FFF"'), RING + text("Half", 280, 205, 'fill="#FFF"')),
        (text(WORDS, more='font-size="56" fill="#EEE"'), text("03", more='font-size="56" fill="#EEE"')),
        (text("48%", more='font-size="72" fill="#EEE"'), text("DRAFT", more='font-size="72" opacity=".07"')),
        (WHITE, text(WORDS, more='fill="#FFF" stroke="#000"')),
    ],
)
def test_low_contrast_against_what_is_really_behind(fault, near_miss):
    assert (codes(fault), codes(near_miss)) == (["text.low-contrast"], [])


def test_borderline_contrast_is_a_warning():
    (finding,) = drawn(text(WORDS, more='fill="#999"'))

    assert (finding.code, finding.severity) == ("text.weak-contrast", "warning")
    assert "#999999 on #FFFFFF, a contrast of 2.8:1" in finding.message


def test_one_faint_colour_is_one_finding():
    (finding,) = drawn("".join(text(WORDS, y=y, more='fill="#DDD"') for y in (100, 200, 300)))

    assert finding.message.endswith("(also lines 3, 4)")
    assert "#000000" in finding.hint


def test_tiny_text_is_judged_as_drawn_and_against_the_canvas():
    assert codes(text(WORDS, more='font-size="7"')) == ["text.tiny"]
    assert codes(f'<g transform="scale(.3)">{text(WORDS)}</g>') == ["text.tiny"]
    assert codes(text(WORDS, more='font-size="12"'), size=(1920, 1080)) == ["text.tiny"]
    assert codes(text(WORDS, more='font-size="10"')) == ["text.small"]
    assert codes(text(WORDS, more='font-size="12"')) == []
    assert codes(text(WORDS, more='font-size="7"'), size=(640, 360)) == []
    assert codes(text('Area<tspan font-size="8" baseline-shift="super">2</tspan>')) == []


@pytest.mark.parametrize("character", ["\ue123", "\ufffd", "\u0378"])
def test_a_character_that_no_font_draws(character):
    (finding,) = drawn(text(f"Revenue {character}"))

    assert finding.code == "text.missing-glyph"
    assert f"U+{ord(character):04X}" in finding.message


def test_other_scripts_and_emoji_are_not_missing():
    assert codes(text("收入 الإيرادات Выручка → ✓ 🚀")) == []


@pytest.mark.parametrize(
    "words",
    [
        "Lorem ipsum dolor", "TODO: add chart", "Owner: TBD", "tbd", "Hello {{ name }}",
        "[Insert client logo]", "[Company Name]", "Click to add title", "Your title here", "Grew XX% in 20XX",
        "$X.XM", "数据待补充", "单击此处添加标题", "负责人TBD",
    ],
)  # fmt: skip
def test_placeholder_text(words):
    assert codes(text(words)) == ["text.placeholder"]


@pytest.mark.parametrize(
    "words",
    [
        "Todo el mundo", "Keep a TODO list", "Insert the card [1]", "The set {a, b}", "Super Bowl XXXV",
        "10x growth",
        '<tspan font-family="Consolas"># TODO: {{x}}</tspan>', "Click to open the report", "补充说明",
    ],
)  # fmt: skip
def test_words_that_only_look_like_placeholders(words):
    assert codes(text(words)) == []


def test_a_placeholder_that_the_sources_hold_is_content():
    page = page_of(text("TODO") + text("Owner: TBD", y=200))

    findings = judge(gate("drawn"), PageInDeck(page, sources=("## TODO\n\nShip it.",)))

    assert [(finding.code, finding.line) for finding in findings] == [("text.placeholder", 3)]


def test_hue_and_weight_turn_a_borderline_error_into_a_warning():
    assert codes(text(WORDS, more='fill="#B0B0B0"')) == ["text.low-contrast"]
    assert codes(text(WORDS, more='fill="#B0B0B0" font-weight="bold"')) == ["text.weak-contrast"]
    assert codes(text(WORDS, more='fill="#F59E0B"')) == ["text.weak-contrast"]


def test_a_page_set_wholly_in_the_code_font_can_still_hold_a_placeholder():
    assert codes(text("Owner: TBD", more='font-family="Consolas"')) == ["text.placeholder"]


def test_what_is_exported_as_a_picture_is_seen_by_its_pixels():
    mask = '<mask id="m"><rect width="400" height="720" fill="#FFF"/></mask>'
    panel = mask + rect(*PANEL, "#123", 'mask="url(#m)"')

    assert codes(panel + WHITE) == []
    assert codes(panel + text(WORDS, 420, more='fill="#FFF"')) == ["text.low-contrast"]
