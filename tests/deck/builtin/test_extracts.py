"""What is shown of a longer text stays true away from it, and says that it is only a part."""

import random

import pytest

from deckwright.content.plan.spec import parse_spec
from deckwright.deck.drivers.builtin.captions import with_captioned_apart
from deckwright.deck.drivers.builtin.outline import outline_of
from deckwright.deck.drivers.builtin.paging import Pager
from deckwright.deck.drivers.builtin.points import leading_figure
from deckwright.deck.drivers.builtin.salience import Salience
from deckwright.deck.drivers.builtin.text_layouts import of_text
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.deck.orders.materials import Source
from deckwright.text.markdown.parts import markdown_of
from deckwright.text.markdown.reading import parse
from projects import create

THINGS = ["ferries", "cranes", "pilots", "dredgers", "tankers", "barges", "trawlers", "yachts", "liners"]
DEEDS = ["delayed", "guided", "replaced", "followed", "supplied", "escorted", "inspected", "overtook"]


def prose(subject, paragraphs):
    chance = random.Random(subject)

    def sentence():
        one, other = chance.sample(THINGS, 2)
        return f"The {one} of the {subject} {chance.choice(DEEDS)} several {other} at night."

    return "".join(" ".join(sentence() for _ in range(6)) + "\n\n" for _ in range(paragraphs))


def extract(*paragraphs, room=0, most=5):
    return [each.text for each in Salience(paragraphs).extract(paragraphs, room, most)]


def topic(text):
    return Topic("Port", "Port", "", list(parse(text).parts))


@pytest.mark.parametrize(
    ("claim", "sequel"),
    [
        (
            "The sum owed to Okafor for the quay is $4,000.",
            "Our dispute with Okafor over the quay ended in 2021.",
        ),
        ("The port is bound by a loan from the county.", "It was repaid in 2021."),
        ("The survey found the channel deep enough.", "The channel is not deep enough today."),
    ],
)
def test_a_claim_never_comes_without_a_later_word_on_it(claim, sequel):
    (shown,) = extract(f"Gulls nest on every roof. {claim} {sequel} {prose('quay', 2).replace(chr(10), ' ')}")
    assert f"{claim} {sequel}" in shown


def test_a_short_paragraph_is_shown_whole_however_little_room_there_is():
    text = "We have no tug of our own. Gulls nest on every roof. A firm in Oban lends one at need."
    assert extract(text) == [text]


def test_a_long_paragraph_gives_an_unbroken_opening_of_more_than_its_first_sentence():
    for subject in THINGS:
        text = " ".join(prose(subject, 3).split())
        (shown,) = extract(text, room=90)
        assert text.startswith(shown) and 2 <= shown.count(".") < text.count(".")


def test_a_paragraph_whose_start_is_missing_is_not_shown():
    assert extract("and the tugs as well. A number of berths are dredged each year.") == []


def test_what_another_page_says_in_nearly_the_same_words_is_passed_over():
    first = "In 2019 we bought the north quay from Okafor Marine, a firm of tug owners in Oban."
    again, other = first.replace("Marine,", "Marine (Okafor),"), first.replace("2019", "2021")
    assert [each.text for each in Salience([]).extract([again, other], 90, said=[first])] == [other]


def test_nor_without_a_paragraph_that_opens_against_it():
    claim, retort = "The old survey found the channel safe.", "However, two tankers ran aground there."
    assert extract(claim, f"{retort} Gulls nest on every roof.") == [f"{claim} {retort}"]


def test_one_of_several_reasons_does_not_come_alone():
    text = "Costs came to $4,000. This was due to the 2021 bonus. Also, our rents went up."
    assert extract(text) == [text]


def test_a_notice_among_long_paragraphs_is_not_taken():
    long = prose("quay", 2).replace("\n\n", " ")
    assert "Reprints" not in " ".join(extract(long, "Reprints are sent on request.", room=90))


def test_what_is_counted_off_comes_whole():
    text = "We made two changes. First, we dredged the channel. That took a month. Second, we lit the quay."
    assert extract(text) == [text]


def test_a_paragraph_is_entered_only_at_its_start():
    chance = random.Random(16)
    for _ in range(100):
        paragraphs = [
            [
                f"The {name}{n} {chance.choice(DEEDS)} {chance.choice(['$4,000', 'many'])} {thing}."
                for n, thing in enumerate(THINGS[:4])
            ]
            for name in ("north", "south", "east")
        ]
        shown = " ".join(extract(*map(" ".join, paragraphs), room=chance.randint(0, 60)))
        assert shown
        assert all(first in shown for first, *rest in paragraphs if any(each in shown for each in rest))


@pytest.fixture(scope="module")
def roster(tmp_path_factory):
    berths = "".join(f"**{name.title()}** come in from the sea. {prose(name, 1)}" for name in THINGS[:7])
    checks = "".join(f"- Check of {name}\n" for name in THINGS)
    text = (
        f"# Port\n\n## Aims\n\nWe keep the channel open all year.\n\nShips may call at any hour of the day.\n\n"
        f"## Traffic\n\n### Ships\n\n{berths}### Tides\n\n{prose('tide', 1)}"
        f"## Safety\n\nEvery review has these parts:\n\n{checks}\n{prose('review', 5)}"
    )
    project, _ = create(tmp_path_factory.mktemp("port"), text, pages=6)
    return parse_spec((project / "design_spec.md").read_text("utf-8")).roster


def test_parallel_items_are_all_named(roster):
    (page,) = (each for each in roster if each.title == "Ships")
    assert all(name.title() in page.get("content") for name in THINGS[:7])


def test_a_list_of_names_has_a_page_however_much_prose_follows(roster):
    assert any(each.get("content").count("- Check of") == len(THINGS) for each in roster)


def test_only_a_page_that_leaves_something_out_says_so(roster):
    kickers = {each.title: each.get("kicker") for each in roster}
    assert (kickers["Aims"], kickers["Ships"]) == ("", "Traffic · Excerpt")


@pytest.mark.parametrize(
    ("sentence", "figure"),
    [
        ("Fees rose 8.6% to $41.2 million, from $38.0 million.", "$41.2 million"),
        ("The margin was 42.6%, up from 41.3%.", "42.6%"),
        ("The margin rose from 12% to 15%.", ""),
        ("Fees will grow by 6% to 8%.", ""),
        ("More than 40% of ships were late.", ""),
        ("Fees did not reach $4 million.", ""),
        ("全年受理投诉327件，同比减少14.6%。", ""),
    ],
)
def test_a_sentence_is_set_under_a_figure_only_if_that_is_plainly_its_own(sentence, figure):
    assert leading_figure(sentence) == figure


def test_a_paragraph_of_results_is_key_figures():
    fees = "Fees were $4 million, up 3% on the year before."
    rents = "Rents were $2 million, down 1% after the old sheds on the quay closed."
    name, (row,) = next(of_text(parse(f"{fees} {rents}").parts))
    assert (name, row.count("<d:figure")) == ("figures", 2)


def test_a_short_paragraph_goes_with_the_table_that_it_names():
    text = "Ships call daily.\n\nDues follow Table 3.\n\nTable 3: Dues\n\n|Berth|Dues|\n|-|-|\n|North|12|\n"
    words, table = with_captioned_apart(topic(text))
    assert markdown_of(words.parts) == "Ships call daily."
    assert (table.parent, markdown_of(table.parts[:1])) == ("Table 3", "Dues follow Table 3.")


def test_a_later_page_with_a_quotation_is_called_by_its_speaker():
    text = f"{prose('quay', 2)}![](pilot.png)\n\n> Trust the tide. — Ann Lee, Pilot\n\n{prose('basin', 1)}"
    assert "Ann Lee" in [page.title for page in Pager(topic(text), lambda _: True, []).pages()]


def test_the_marks_on_authors_leave_no_commas():
    source = Source("port.md", f"# Tides\n\nAnn Lee∗, Bo Wu†, Cy Ng, Di Li\n\n## Calls\n\n{prose('quay', 1)}")
    assert markdown_of(outline_of([source], [], "Overview").byline) == "Ann Lee, Bo Wu, Cy Ng, Di Li"
