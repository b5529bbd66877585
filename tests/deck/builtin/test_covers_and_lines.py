"""Covers for documents with no title, short lines that mean more together, and sentences in their context."""

import random

import pytest

from deckwright.deck.drivers.builtin.digesting import with_slight_topics_joined
from deckwright.deck.drivers.builtin.length import may_be_cut
from deckwright.deck.drivers.builtin.loose_lines import with_figures_labelled, with_signatures_attached
from deckwright.deck.drivers.builtin.ornaments import drawable
from deckwright.deck.drivers.builtin.outline import outline_of
from deckwright.deck.drivers.builtin.points import Point, figure_of
from deckwright.deck.drivers.builtin.salience import Salience
from deckwright.deck.drivers.builtin.text_layouts import of_text, suits_cards
from deckwright.deck.drivers.builtin.titles import head_of
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.deck.orders.materials import Source
from deckwright.text.markdown.parts import Code, Heading, Prose, Quote, markdown_of, texts_in
from deckwright.text.markdown.reading import parse
from projects import create

TABLE = "|Berth|Calls|\n|-|-|\n|North|120|\n|South|95|\n"
TEXT = "The pilots guide every tanker through the narrow channel at high tide. " * 6 + "\n\n"


def outline(text, name="port-report.md"):
    return outline_of([Source(name, text)], [], "Overview")


def lines(*texts):
    return parse("\n\n".join(texts)).parts


@pytest.mark.parametrize(
    ("name", "text", "cover"),
    [
        ("07x114.md", f"Table 4. Calls by berth\n\n{TABLE}", ("Calls by berth", "")),
        ("berth-calls.md", f"表 4 各泊位靠泊次数\n\n{TABLE}", ("各泊位靠泊次数", "")),
        ("berth-calls.md", f"Table 4. Ships seen\n\n{TABLE}", ("Berth calls", "")),
        ("x1.md", f"# (iv) CALLS BY BERTH\\*\n\n{TABLE}", ("Calls by Berth", "")),
        (
            "pilot-manual.md",
            f"# Chapter 2 Scope\n\n## 1. Tides\n\n{TEXT}## 2. Winds\n\n{TEXT}",
            ("Pilot manual", "Chapter 2 Scope"),
        ),
    ],
)
def test_a_cover_has_the_most_telling_name(name, text, cover):
    found = outline(text, name)
    assert (found.title, found.subtitle) == cover


@pytest.mark.parametrize(
    "written",
    [
        ("**Fees**", "$4 million", "**Growth**", "12%"),
        ("Fees", "$4 million", "Growth", "12%"),
        ("$4 million", "**Fees**", "12%", "**Growth**"),
    ],
)
def test_labels_and_figures_that_take_turns_are_paired(written):
    assert markdown_of(with_figures_labelled(lines(*written))) == "- **Fees**: $4 million\n- **Growth**: 12%"


def test_lines_that_could_be_paired_in_two_ways_are_not():
    parts = lines("Our year", "$4 million", "Fees", "12%", "Growth")
    assert with_figures_labelled(parts) == list(parts)


def test_pairing_loses_no_line_and_repeats_none():
    chance = random.Random(15)
    for _ in range(300):
        kinds = ["**Label{}x**", "line{}x", "{}.5%", "A whole sentence{}x."]
        written = [chance.choice(kinds).format(n + 10) for n in range(chance.randint(1, 9))]
        said = " ".join(text for part in with_figures_labelled(lines(*written)) for text in texts_in(part))
        assert [said.count(each.strip("*")) for each in written] == [1] * len(written)


def test_a_signature_goes_with_the_words_above_it_and_a_biography_keeps_its_name():
    def read(after):
        parts = [
            Heading("Port", 1),
            Prose("We will dredge."),
            Heading("Ada Okafor", 5),
            Prose("Chair"),
            after,
        ]
        return with_signatures_attached(parts, {"dredge"})

    assert read(Prose("The port is old."))[1] == Quote("We will dredge. — Ada Okafor, Chair")
    assert Heading("Ada Okafor", 5) in read(Prose("Okafor joined in May."))


def test_a_designed_page_of_contents_goes_and_the_text_beside_it_stays():
    entries = "".join(
        f"### {name}\n\nPage {4 * n + 3}\n\n" for n, name in enumerate(["Fees", "Tugs", "Staff", "Ice"])
    )
    found = outline(f"# Port\n\n## Calls\n\n{TEXT}## Contents\n\n{entries}### This report\n\n{TEXT}")
    assert [topic.title for topic in found.topics] == ["Calls", "This report"]


def test_a_text_that_is_all_preformatted_is_read_as_text():
    found = outline(f"# Port\n\n```\nTides\n\n{TEXT * 6}Winds\n\n{TEXT * 6}```\n")
    assert found.topics
    assert not any(isinstance(part, Code) for topic in found.topics for part in topic.parts)


def test_a_section_opens_with_its_own_first_sentence():
    first = "The harbour board oversees pilots under part 4 of the Ports Act."
    others = "Pilots earned $4 million in fees. Fees for pilots rose 12% in the year."
    assert Salience([first, others]).extract([first, others], 20, 1)[0].text == first


@pytest.mark.parametrize(
    "sentence",
    [
        "We made two changes to the quay: 1.",
        "主要措施包括：一是加深北侧的航道。",
        "Each berth has one crane c⁺i at most.",
    ],
)
def test_part_of_a_list_or_a_formula_is_not_offered(sentence):
    assert Salience([sentence]).extract([sentence], 90) == []


def test_a_caption_is_not_cut_after_its_opening_words():
    assert head_of("On most days, " + "the ferries and " * 9 + "tugs run late") == ""


def test_points_in_no_order_have_no_numbers():
    parts = parse("- Tugs\n- Cranes\n- Pilots\n- Buoys\n").parts
    assert all("label=" not in "".join(blocks) for _, blocks in of_text(parts))


def test_points_of_unlike_length_are_not_for_cards():
    assert suits_cards(lines("**Tugs**: two", "**Cranes**: four"))
    assert not suits_cards(lines("**Tugs**: two", "**Cranes**: " + "old and slow " * 12))


@pytest.mark.parametrize("figure", ["48,2 Mio. €", "3,5 Milliarden Euro", "1.250 €"])
def test_a_key_figure_keeps_the_scale_and_currency_after_it(figure):
    assert figure_of(Point("Umsatz", f"{figure} im Jahr"))[0] == figure


def test_a_character_that_unicode_lacks_becomes_a_box():
    assert drawable("a\u05f7b\n\uf0b7 c") == "a□b\nc"


@pytest.mark.parametrize("text", ["## 1\n", f"# 港口\n\n## {'北侧泊位的疏浚与维护' * 9}\n\n船只每天靠泊。\n"])
def test_an_odd_heading_does_not_stop_the_deck(tmp_path, text):
    assert create(tmp_path, text, yes=True)[1].state == "finished"


def test_a_last_section_is_not_lost_with_the_references_under_it():
    works = "".join(f"Lee, A., Okafor, B. ({2000 + n}). Tides, vol. {n}. Oban: Quay.\n\n" for n in range(12))
    found = outline(f"# Port\n\n## Calls\n\n{TEXT * 9}## Outlook\n\n{TEXT * 2}{works}")
    assert [topic.title for topic in found.topics] == ["Calls", "Outlook"]


def test_a_section_shown_in_full_keeps_a_sentence_with_the_one_it_leans_on():
    first, second = (
        "The north quay was shut in May. It opened again in June.",
        "Fees stayed the whole year at one level.",
    )
    assert [each.text for each in Salience([]).extract([f"{first} {second}"], 90)] == [f"{first} {second}"]
    assert [each.text for each in Salience([]).extract([f"{first} Table 2 gives all dates."], 90)] == [first]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TEXT * 6, True),
        (TEXT * 2, False),
        (TEXT.replace(". ", ".\n\n") * 6, False),
        ("เรือเข้าเทียบท่าทุกวัน " * 90, False),
    ],
    ids=["prose", "short", "points", "no stops"],
)
def test_only_a_long_text_of_sentences_is_cut(text, expected):
    assert may_be_cut([Topic("Port", "Port", "", list(parse(text).parts))]) is expected


def test_paragraphs_of_key_figures_keep_their_page_and_their_note_is_none_of_them():
    parts = list(lines("**Fees:** $4M", "**Tolls:** $2M", "**Rents:** $1M", "Note: for the year to May"))
    topics = [Topic(name, name, "", parts) for name in ("North", "South")]
    assert list(with_slight_topics_joined(topics)) == topics
    assert next(of_text(parts))[0] == "figures"
