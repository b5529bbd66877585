from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from deckwright.content.evidence.additions import additions_in
from deckwright.content.evidence.derived import derivations_in
from deckwright.content.evidence.facts import facts_of
from deckwright.content.evidence.former_cut import former_sentences_of
from deckwright.content.evidence.ledger import Ledger
from deckwright.content.evidence.library import Library
from deckwright.content.plan.roster import Block
from deckwright.content.plan.spec import parse_spec
from deckwright.content.plan.writing import spec_text
from deckwright.content.sources.child import convert_here
from deckwright.content.sources.remarks import gaps_in, with_decimals_settled
from deckwright.deck.rules.facts.plan import faults_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.design.themes import DEFAULT_THEME, theme_for
from deckwright.scene.canvas import Canvas
from deckwright.text.numbers.conventions import COMMA, POINT
from deckwright.text.numbers.locales import convention_of
from gate_support import gate, page_of
from sourced import cited_plan_of, project_of, refused

TABLE = "| Dock | Tonnen |\n|---|---|\n| Ost | 1.250 |\n| West | 980 |\n"
GERMAN = f"Die Werft hat in diesem Jahr deutlich mehr Schiffe gebaut als im Jahr zuvor.\n\n{TABLE}"
ENGLISH = "The yard has built many more ships this year, and it now has 1,250 workers and 3400 cranes."
JAPANESE = "| 科目 | 金額 |\n|---|---|\n| 為替差額 | △1,250 |\n| 調整額 | ▲340 |\n| 売上 | 770 |\n"


@pytest.mark.parametrize(
    ("source", "language", "held", "wrong"),
    [
        (GERMAN, "de", ["1.250", "1250", "1.250 Tonnen"], ["1.25", "1,25", "1,250"]),
        (GERMAN.replace("Tonnen", "in Tsd. Euro"), "de", ["1,25 Mio. €"], ["12,5 Mio. €"]),
        (GERMAN, "en", ["1,250", "1250", "1.250"], ["1.25"]),
        (ENGLISH, "de", ["1.250", "1,250", "3.400"], ["1,25", "3,400"]),
        (ENGLISH, "en", ["1,250", "3,400"], ["1.25", "1.250", "3.400"]),
        (TABLE, "de", ["1250"], ["1,25"]),
        (TABLE, "en", ["1250", "1.25"], ["12.5"]),
        ("Le chantier a vendu 1 250,75 tonnes.", "fr", ["1250,75", "1250.75"], ["1251,75"]),
        (JAPANESE, "ja", ["-1,250", "△1,250", "-340"], ["△770"]),
        ("Sales ▲340 this year", "en", ["340"], ["-340"]),
    ],
)
def test_a_figure_means_what_its_source_and_its_deck_mean_by_it(source, language, held, wrong):
    assert [text for text in held + wrong if refused(text, source, language)] == wrong


def test_a_chart_has_a_decimal_point_in_every_language():
    def hints(value):
        chart = (
            f'<d:chart type="column" x="9" y="9" width="800" height="400">Dock,Tonnen\nOst,{value}</d:chart>'
        )
        theme = theme_for(DEFAULT_THEME, Canvas(1280, 720))
        return [
            each.hint for each in judge(gate("facts"), PageInDeck(page_of(chart, theme), theme, (GERMAN,)))
        ]

    assert hints("1250") == hints('"1,250"') == []
    (hint,) = hints("1.250")
    assert "write it as 1250" in hint


def test_arithmetic_may_be_written_as_the_deck_writes():
    assert [derivations_in("2.230 = 1.250 + 980", each)[0].is_right for each in (COMMA, POINT)] == [
        True,
        False,
    ]


def test_a_files_name_may_be_shown_but_its_number_supports_no_claim():
    log, scan = (
        partial(refused, source="Ships came.", name=name) for name in ("dock-log_8812.csv", "5531.pdf")
    )
    assert log("dock-log 8812") == scan("5531 (cont.)") == []
    assert log("8812 ships came") and scan("We had 5531 ships")


def test_a_count_of_pages_is_no_figure_but_a_lone_fraction_is():
    titles = ["Docks (14/37)", "Docks (15/37)", "Ships", "Votes (19/37)"]
    roster = [Block(f"page_{number}", number, title, {}) for number, title in enumerate(titles, 1)]
    plan = replace(cited_plan_of(""), spec=parse_spec(spec_text("Deck", {}, roster)))
    assert [block.title for block in roster if list(faults_of(block, plan))] == ["Votes (19/37)"]


def test_only_the_builtin_driver_may_show_a_figure_that_it_cut_from_an_address():
    plan = cited_plan_of(
        "…/post/7142/docks", sources={"a.md": "See https://example.com/post/7142/docks today."}
    )
    plans = plan, replace(plan, exhaustive=True), replace(plan, exhaustive=True, by_hand=True)
    assert [bool(list(faults_of(plan.spec.roster[0], each))) for each in plans] == [True, False, True]


def test_only_whole_figures_count_as_copied():
    source = "The quay took 41,500 tonnes on 4\u00a0 March\u00a0 2026."
    assert refused("tonnes on 4 March 2026", source) == []
    assert refused("1,500 tonnes on 4 March", source)


def test_a_plan_that_cites_sentences_as_they_were_once_cut_still_stands():
    text = "# Werft\n\nDie Fähre fährt ab dem 3. März wieder nach Kiel. Sie ist neu.\n"
    former = facts_of(text, "a.md", former_sentences_of)
    ledger = Ledger({"a.md": ""}, {}, {}, Counter(fact.id for fact in former))
    library = Library({"a.md": text})
    assert len(former) > len(library.facts)
    assert all(library.named(fact.id) for fact in former)
    assert additions_in(library, ledger, []) == []
    assert additions_in(Library({"a.md": text.replace("Kiel", "Oslo")}), ledger, [])


@pytest.mark.parametrize(
    ("saved", "language", "convention", "in_doubt"),
    [
        ("Abteilung;Beschäftigte\nEinkauf;1.250\nVertrieb;980\n", "", COMMA, False),
        ("a;b;c\nx;1.250;3,75\ny;980;4\n", "", COMMA, False),
        ("a;b\nx;1.250\ny;980\n", "", None, True),
        ("a;b\nx;1.250\ny;980\n", "de-DE", COMMA, False),
        ("a;b\nx;1.250\ny;980\n", "en-GB", POINT, False),
        ("a;b\nx;12.25\ny;13,75\n", "de-DE", None, True),
        ('a,b\nx,"1,250"\ny,980\n', "de-DE", POINT, False),
    ],
)
def test_a_delimited_file_keeps_its_figures_and_says_how_they_are_written(
    saved, language, convention, in_doubt
):
    markdown = with_decimals_settled(convert_here("a.csv", saved.encode()).markdown, language)
    assert convention_of(markdown, language) == convention
    assert bool(list(gaps_in(markdown))) == in_doubt
    assert saved.split("\n")[1][2:].strip('"').split(";")[-1] in markdown


@pytest.mark.parametrize(("options", "warned"), [({}, ["source.ambiguous"]), ({"language": "de"}, [])])
def test_the_persons_language_clears_a_files_doubt(tmp_path, options, warned):
    _, report = project_of(tmp_path, {"a.csv": "Zone;Total\nA;1.250\nB;980\n"}, yes=True, **options)
    assert (report.state, [each.code for each in report.findings]) == ("finished", warned)
