"""Each hint about a picture or a swatch, followed as it is written, leaves a page with no finding."""

import re

import pytest

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.design.themes import theme_for
from deckwright.page.reading import read_page
from deckwright.scene.canvas import FORMATS
from deckwright.scene.page import PageSetting
from gate_support import drawn, gate, picture, rect, text
from support import REPOSITORY

THEME = theme_for("meridian", FORMATS["ppt169"])
PAGE = (0, 0, 1280, 720)
LINE = "Light changes a room, and so does the colour of its walls"
HALVES = picture((1280, 720), PAGE, "ivory", "navy")


def words(*colors):
    return "".join(text(LINE, 380, 300 + 60 * row, f'fill="{each}"') for row, each in enumerate(colors))


def photograph(pixels, attributes="", colors=("tan", "teal")):
    """Its focus makes it one, though it is as flat as a figure."""
    href = re.search(r'href="[^"]*"', picture(pixels, PAGE, *colors))[0]
    return f'<d:picture {href} focus="center" {attributes}/>'


def framed(frame, body):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" d:frame="{frame}">'
    setting = PageSetting(REPOSITORY, REPOSITORY, THEME, FORMATS["ppt169"])
    page = read_page(f"{svg}<d:title>Light changes a room</d:title>{body}</svg>".encode(), setting)
    return page.findings + judge(gate("drawn"), PageInDeck(page, THEME))


def veil_in(hint):
    attributes = re.search("fill=.*", hint)[0]
    return f'<rect width="1280" height="720" {attributes}/>'


@pytest.mark.parametrize("color", ["#FFFFFF", "text", "primary"])
def test_a_veil_serves_words_that_cross_light_and_dark(color):
    (finding,) = drawn(HALVES + words(color, color), THEME)
    assert finding.hint.startswith("straight after the picture on line 2, add a rect")
    assert drawn(HALVES + veil_in(finding.hint) + words(color, color), THEME) == []


def test_words_that_no_veil_serves_are_made_white_too():
    hints = {each.hint for each in drawn(HALVES + words("#FFFFFF", "text"), THEME)}
    (hint,) = hints
    assert hint.startswith("make all the text on the picture on line 2 #FFFFFF")
    assert drawn(HALVES + veil_in(hint) + words("#FFFFFF", "#FFFFFF"), THEME) == []


def test_a_veil_serves_a_title_whose_colour_is_the_designs():
    night = picture((1280, 720), PAGE, "navy")
    finding = next(each for each in framed("content", night) if each.code == "text.low-contrast")
    assert framed("content", night + veil_in(finding.hint)) == []


@pytest.mark.parametrize("color", ["#FFFFFF", "text", "accent", "muted"])
def test_freehand_words_on_a_picture_component_are_veiled_unasked(color):
    under = photograph((1280, 720), 'x="0" y="0" width="1280" height="720"', ("ivory", "navy"))
    assert drawn(under + words(color), THEME) == []


@pytest.mark.parametrize("frame", ["cover", "full", "half", "pair"])
def test_the_gate_agrees_with_the_scrims_of_every_slot(frame):
    under = photograph((1280, 720), 'title="Pale walls" credit="A. Lee"', ("white", "yellow"))
    assert framed(frame, "<d:subtitle>It feels wider</d:subtitle>" + under * (1 + (frame == "pair"))) == []


def test_a_swatch_keeps_its_colour():
    (finding,) = framed("content", rect(100, 300, 90, 90, "#8A9654"))
    role, swatches = re.search(r"use (\w+) .* with (<.*)", finding.hint).groups()
    assert framed("content", rect(100, 300, 90, 90, role)) == []
    assert framed("content", swatches) == []


def test_words_are_never_a_swatch():
    (finding,) = drawn(text(LINE, more='fill="#4A5614"'), THEME)
    assert (finding.code, "swatch" in finding.hint) == ("style.off-palette", False)


def test_a_picture_too_small_for_the_page_fits_half_of_it():
    (finding,) = framed("full", photograph((500, 400)))
    assert framed(re.search(r'd:frame="(\w+)"', finding.hint)[1], photograph((500, 400))) == []


@pytest.mark.parametrize("frame", ["cover", "full", "half", "gallery", "collage", "content"])
def test_a_picture_too_small_for_its_place_is_replaced_or_shown_whole(frame):
    (finding,) = framed(frame, photograph((200, 150)))
    width, height, attribute = re.search(
        r'least (\d+) x (\d+) pixels, or set (fit="\w+")', finding.hint
    ).groups()
    assert framed(frame, photograph((int(width), int(height)))) == []
    assert framed(frame, photograph((200, 150), attribute)) == []


def test_a_plain_picture_is_sharp_at_the_width_that_its_hint_gives():
    (finding,) = drawn(picture((90, 60), (0, 0, 600, 400)))
    width = int(re.search(r"at most (\d+) px", finding.hint)[1])
    assert drawn(picture((90, 60), (0, 0, width, width / 1.5))) == []
