"""Titles as their writers meant them, and what a slide should not be left holding."""

import pytest

from deckwright.deck.drivers.builtin.branches import tree_from
from deckwright.deck.drivers.builtin.finishing import finished
from deckwright.deck.drivers.builtin.layouts import layouts_of
from deckwright.deck.drivers.builtin.markup import readable
from deckwright.deck.drivers.builtin.outline import outline_of
from deckwright.deck.drivers.builtin.paging import Pager, Sketch
from deckwright.deck.drivers.builtin.speaking import Spread
from deckwright.deck.drivers.builtin.standing import leans, points_elsewhere
from deckwright.deck.drivers.builtin.text_layouts import of_text
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.deck.orders.materials import Source
from deckwright.text.markdown.html_blocks import html_tree
from deckwright.text.markdown.reading import parse

SENTENCE = "The pilots guide every tanker through the narrow channel at high tide. "
SECTIONS = f"## 1 Tides\n\n{SENTENCE * 6}\n\n## 2 Winds\n\n{SENTENCE * 6}"


def outline(opening):
    return outline_of([Source("port.md", f"{opening}\n\n{SECTIONS}")], [], "Overview")


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("# Safe pilotage∗†", "Safe pilotage"),
        ("# Beacon:\n\n## A guide for pilots\n\nAnn Lee\n\nMay 2020", "Beacon: A guide for pilots"),
        (f"# Beacon:\n\n## What the pilots do\n\n{SENTENCE}", "Beacon"),
        ("# TIDES NEAR NOAA BUOYS\n\nSee TIDES NEAR HARBOUR WALLS, by NOAA.", "Tides Near NOAA Buoys"),
    ],
)
def test_a_cover_has_the_whole_title_and_no_more(opening, title):
    assert outline(opening).title == title


def test_the_heading_of_a_short_abstract_is_no_byline():
    found = outline(f"# Pilotage\n\nAnn Lee\n\n**Abstract**\n\n{SENTENCE * 3}")
    assert (found.byline, found.topics[0].title) == ([], "Abstract")


def test_a_bar_may_stand_in_a_formula():
    assert "$" not in readable(r"$P(a | b) \cdot c$")
    assert readable("Try $HOME|$PATH") == "Try $HOME|$PATH"


def test_steps_above_a_paragraph_are_a_list():
    parts = parse("1. Wash the jar\n2. Fill it\n3. Seal it\n\nKeep it cool.").parts
    assert next(of_text(parts))[0] == "list"


def test_a_sentence_that_needs_its_neighbours_is_known():
    assert leans("Par exemple, le port ferme la nuit.")
    assert leans("After all, the port closes at night.")
    assert points_elsewhere("今後は次のように進める。")


@pytest.mark.parametrize("rest", ["", "<p>Winds</p>"])
def test_a_page_needs_no_body_tag(rest):
    root = html_tree(f"<title>Port</title><style>p {{}}</style><section><p>Tides</p></section>{rest}")
    assert root.find("body").text_content() == "Tides" + "Winds" * bool(rest)


def test_a_portrait_stands_beside_its_quotation():
    parts = parse("![](pilot.png)\n\n> Trust the tide. — Ann Lee").parts
    (page,) = Pager(Topic("Pilots", "Pilots", "", parts), lambda _: True, []).pages()
    _, (row,) = next(layouts_of(page.parts, page.title))
    assert row.startswith("<d:row>") and "<d:picture" in row and "<d:quote" in row


def test_no_colon_follows_a_question():
    topic = Topic("Fees", "Who pays?", "", parse(SENTENCE).parts, path=("Who pays?", "Fees"))
    *_, branch = tree_from([topic]).walk()
    (spread,) = finished([Spread(branch, 0, [Sketch("Fees")], [])], ["Fees", "Fees"], lambda _: True)
    assert spread.sketches[0].title == "Who pays? Fees"
