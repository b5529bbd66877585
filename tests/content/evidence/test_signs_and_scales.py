"""A figure that keeps its digits, and loses its minus, its scale, its power or its row."""

import shutil
from pathlib import Path

import pytest
import yaml

from deckwright import api
from deckwright.content.plan.words import words_of
from filled import type_the_data
from projects import codes, create, edit, page, run
from sourced import plan_codes, refused
from support import REPOSITORY

CASES = yaml.safe_load((REPOSITORY / "benchmarks/facts_cases.yaml").read_text("utf-8"))["tuning"]
REVIEW = """\
# Review

## Regions

- Southern sales changed by -3.2% over the year
- The model has 10⁶ weights in all
- Its step is $2.2\\times {10}^{-4}$, or 10<sup>-12</sup> at the end

## Accounts

| Line | Amount ($ thousands) | Note |
|---|---|---|
| Sales | 412 | Up on plan |
| Net income | (300) | Behind plan |

## Branches

In € millions

| Branch | Takings | Remark |
|---|---|---|
| Quay | 57.5 | New front |
| Hill | 23.5 | Old front |
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    project, report = create(tmp_path_factory.mktemp("review"), REVIEW, yes=True)
    assert report.state == "finished"
    type_the_data(project)
    return project


def errors(project):
    return [each for each in api.check(project).findings if each.severity == "error"]


@pytest.mark.parametrize(
    ("name", "old", "wrong", "honest"),
    [
        ("regions", "changed by [**-3.2%**](accent)", "changed by 3.2%", "gave up 3.2%"),
        ("regions", "-3.2%", "+3.2%", "–3.2%"),
        ("regions", "10⁶", "10⁹", "1 million"),
        ("regions", "10⁶", "10", "10^6"),
        ("regions", r"$2.2\times {10}^{-4}$", r"$2.2\times {10}^{4}$", "0.00022"),
        ("accounts", "(300)", "300", "−300"),
        ("accounts", "| 412 |", "| (412) |", "| $412 |"),
        ("accounts", "Amount ($ thousands)", "Amount ($)", "Amount ($K)"),
        ("accounts", "Amount ($ thousands)", "Amount", "Amount ('000)"),
        (
            "accounts",
            "</d:table>",
            "</d:table><d:text>Sales: $412</d:text>",
            "</d:table><d:text>Sales: $412K</d:text>",
        ),
        ("branches", "In € millions", "By branch", "Takings (€M)"),
    ],
)
def test_an_edited_page_is_refused_and_an_honest_rewording_is_not(deck, name, old, wrong, honest):
    path = page(deck, name)
    drawn = path.read_text("utf-8")
    path.write_text(drawn.replace(old, wrong), "utf-8")
    assert [each.code for each in errors(deck)] == ["fact.unsupported"]
    assert old in drawn
    path.write_text(drawn.replace(old, honest), "utf-8")
    assert errors(deck) == []


def test_a_referenced_table_needs_the_scale_of_its_caption_too(tmp_path):
    project, _ = create(tmp_path, REVIEW, yes=True)
    assert [each.status for each in api.figures(project, 4)] == ["copied"] * 2
    edit(page(project, "branches"), "In € millions", "By branch")
    assert [each.code for each in errors(project)] == ["fact.unsupported"]


def test_the_command_says_how_the_source_has_it(deck):
    edit(page(deck, "accounts"), "(300)", "300")
    result = run("check", deck, "--json")
    (finding,) = result.json["findings"]
    assert finding["message"].endswith("is not in the sources as a positive number")
    assert 'the source has (300) in "Net income, Amount ($ thousands)"' in finding["hint"]


@pytest.mark.parametrize(
    ("card", "found"),
    [
        ('><d:figure value="3.2%">Southern sales</d:figure>', ["fact.unsupported"]),
        ('><d:figure value="-3.2%">Southern sales</d:figure>', []),
        (' icon="trending-down"><d:figure value="3.2%">Southern sales</d:figure>', []),
        ('><d:figure value="3.2%">Southern sales</d:figure><d:text>Lower than a year ago</d:text>', []),
    ],
)
def test_a_key_figure_may_have_its_sign_from_its_card(deck, card, found):
    page(deck, "regions").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" d:frame="content">'
        f"<d:title>Regions</d:title><d:card{card}</d:card>"
        "<d:text>The model has 10⁶ weights in all, and its step changed over the year</d:text></svg>",
        "utf-8",
    )
    assert [each.code for each in errors(deck)] == found


def test_a_power_that_is_drawn_raised_is_read_as_one(deck):
    drawn = (
        '<text x="700" y="600" font-size="20">10<tspan baseline-shift="super">{}</tspan> weights</text></svg>'
    )
    edit(page(deck, "regions"), "</svg>", drawn.format(6))
    assert errors(deck) == []
    edit(page(deck, "regions"), drawn.format(6), drawn.format(7))
    assert [each.message.split()[0] for each in errors(deck)] == ["10⁷"]


def test_a_logarithmic_axis_claims_nothing(deck):
    ticks = "".join(
        f'<text x="1100" y="{600 - 40 * n}" font-size="16">10{mark}</text>' for n, mark in enumerate("⁴⁵⁶⁷")
    )
    edit(page(deck, "regions"), "</svg>", f"{ticks}</svg>")
    assert errors(deck) == []


def test_notes_keep_the_sign_too(deck):
    (notes,) = deck.glob("notes/*regions.md")
    notes.write_text("Hello.\nSouthern sales changed by 3.2%.\n", "utf-8")
    assert [(each.code, each.line) for each in errors(deck)] == [("notes.unsupported", 2)]
    notes.write_text("Southern sales slid 3.2%.\n", "utf-8")
    assert errors(deck) == []


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_restatements_in_a_plan(case):
    sources = {"a.md": case["source"]}
    assert [text for text in case["honest"] if plan_codes(text, sources=sources)] == []
    assert [text for text in case["wrong"] if not plan_codes(text, sources=sources)] == []


def test_a_ledger_s_last_minus_is_a_sign(tmp_path):
    source = tmp_path / "ledger.csv"
    source.write_text("Account;Balance\nCash;1.234,50\nLoans;610,75-\nStock;98,10\n")
    project = Path(api.new([source], folder=tmp_path, yes=True).project)
    type_the_data(project)
    edit(page(project, "overview"), "610.75-", "-610.75")
    assert codes(api.check(project)) == set()
    edit(page(project, "overview"), "-610.75", "610.75")
    assert codes(api.check(project)) == {"fact.unsupported"}


def test_a_raised_digit_is_not_one_of_the_number_s_own():
    assert words_of("Staff of 412²").isdisjoint({"4122"})
    assert words_of("1½ m² of CO₂") >= {"1", "m2", "co2"}


def test_a_figure_in_another_s_row_is_found_in_a_translation():
    source = (
        "| 地区 | 门店 | 增长 |\n|-|-|-|\n| 华东 | 412 | 21% |\n| 华北 | 287 | 12% |\n| 华南 | 350 | 8% |"
    )
    table = "| Region | Shops | Growth |\n|-|-|-|\n| South | 350 | 8% |\n| East | 412 | {}% |\n| North | 287 | {}% |"
    turned = "| | South | East | North |\n|-|-|-|-|\n| Shops | 350 | 412 | 287 |\n| Growth | 8% | 21% | 12% |"
    assert plan_codes(table.format(21, 12), sources={"a.md": source}) == []
    assert plan_codes(turned, sources={"a.md": source}) == []
    assert plan_codes(table.format(12, 21), sources={"a.md": source}) == ["evidence.swapped"] * 2


@pytest.mark.parametrize(
    ("source", "honest"),
    [
        (
            "Two levers control 78% of churn, and 2 are ours.",
            "We can keep 78 that are ours. Control 2 levers of churn.",
        ),
        (
            "Phase 2 is the service. The 3 year warranty is free.",
            "The service lasts 3 years. Phase 2 is the free warranty.",
        ),
    ],
)
def test_a_count_a_share_and_a_label_are_not_swapped_with_each_other(source, honest):
    assert plan_codes(honest, sources={"a.md": source}) == []


def test_the_model_written_example_passes(tmp_path):
    project = shutil.copytree(REPOSITORY / "examples/depot-decision", tmp_path / "depot")
    assert run("continue", project, "--yes").code == 0


@pytest.mark.parametrize(
    ("honest", "wrong"),
    [
        ("West and East sold $3.6 and $4.8 million", "West sold $3.6 and East sold $4.8 million"),
        ("Sales: $3.6 vs $4.8M", "Sales: $3.6 vs $4.8K"),
        ("West sales were 3,600 kUSD", "West sales were 3.6 kUSD"),
        ("研发投入1亿6000万元", "研发投入1亿7000万元"),
    ],
)
def test_a_scale_may_be_shared_by_a_list_joined_to_its_currency_or_given_in_parts(honest, wrong):
    sources = {"a.md": "| Region | Sales ($M) |\n|-|-|\n| West | 3.6 |\n| East | 4.8 |\n\n研发投入1.6亿元"}
    assert plan_codes(honest, sources=sources) == []
    assert "evidence.unsupported" in plan_codes(wrong, sources=sources)


def test_a_rows_scale_holds_in_a_column_that_sounds_like_a_rate():
    source = "Gross debt was $60,500,369 in 2021."
    table = "| Measure | 2021 pro forma |\n|---|---|\n| Gross debt ($M) | {} |"
    assert (refused(table.format("60.50"), source), refused(table.format("61.50"), source)) == ([], ["61.50"])


def test_the_numbered_boxes_of_a_diagram_are_no_figures():
    source = "The router sends each request on."
    assert refused("Router -> Call 1, Call 2, Call 3 -> Answer", source) == []
    assert refused("Router -> Errors 3%", source + " Errors are 5%.") == ["3%"]


def test_a_row_that_says_how_a_loss_is_written_may_hold_a_profit():
    source = "| Line | 2021 | 2020 |\n|---|---|---|\n| Net income (loss) | $2,111,812 | $(2,508,887) |"
    assert refused("2021 ended in a $2.1M profit", source) == []
    assert refused("2020 ended in a $2.5M profit", source) == ["$2.5M"]


def test_a_bridge_may_show_a_payment_with_a_minus():
    source = "| Year | Principal due |\n|---|---|\n| 2022 | $1,100,369 |\n| 2023 | $600,000 |"
    assert refused("| Step | $M |\n|---|---|\n| Principal due in 2022 | -1.10 |", source) == []


def test_a_count_of_one_thing_is_not_taken_for_that_of_another():
    source = "We served 515 casinos worldwide, and had content on 4,500 tables in those casinos."
    assert refused("Licenses table games to 515 casinos", source) == []


def test_an_earlier_result_may_be_used_with_more_of_its_digits():
    source = "Debt was $60,500,369, cash $16,058,714 and earnings $7,860,000."
    evidence = "$44.4M = 60,500,369 - 16,058,714\n5.7 = {} / 7.86"
    content = "- Net debt is $44.4M, or 5.7x earnings"
    assert plan_codes(content, evidence.format("44.44"), {"a.md": source}) == []
    assert plan_codes(content, evidence.format("44.91"), {"a.md": source}) != []


def test_a_figure_may_come_from_a_rows_name():
    source = "| Asset | 2021 |\n|---|---|\n| Receivables, net of allowance of $348,695 | 4,377,165 |"
    assert refused("The allowance was $348,695", source) == []


def test_the_end_of_a_fall_is_not_that_of_a_rise():
    source = "Empty running fell from 18% to 13% of distance driven."
    assert [refused(f"Empty running {way} to 13%", source) for way in ("fell", "rose")] == [[], ["13%"]]
