"""Figures in the plan and on pages, against the passages that they cite."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.content.evidence.derived import derivations_in
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.design.themes import DEFAULT_THEME, theme_for
from deckwright.scene.canvas import Canvas
from gate_support import gate, page_of, text
from sourced import SALES, cited_plan_of, id_of, plan_codes, plan_findings

QUARTER = id_of(SALES, "48.2")
REGIONS = " ".join(id_of(SALES, name) for name in ("North", "Coast", "South"))
TABLE = "| Region | Revenue ($M) |\n|---|---|\n| North | {} |\n| Coast | {} |\n| South | {} |"


def test_a_number_is_held_to_the_passage_that_is_cited():
    assert plan_codes("Takings: $48 million", QUARTER) == []
    (finding,) = plan_findings("Takings: $84.2M", QUARTER)
    assert (finding.code, "$48.2M" in finding.hint) == ("evidence.unsupported", True)
    (finding,) = plan_findings("Takings: up 21%", QUARTER)
    assert finding.message.endswith("is not in the cited passages")


def test_a_person_need_not_cite():
    assert plan_codes("Takings: up 21%", QUARTER, by_hand=True) == plan_codes("Takings: up 21%") == []
    assert plan_codes("Takings: up 27%", QUARTER, by_hand=True) == ["evidence.unsupported"]
    cited_plan = cited_plan_of("Takings: up 21%")
    assert [fact.id for fact in cited_plan.block_evidence(cited_plan.spec.roster[0]).facts] == [
        id_of(SALES, "North")
    ]


def test_an_invented_id_is_named():
    assert plan_codes("Words", "bcdfg") == ["evidence.unknown"]
    assert plan_codes("Words", "see the annual report at https://example.com/pdfs") == []


@pytest.mark.parametrize(
    ("figure", "arithmetic", "problem"),
    [
        ("14%", "14% = (48.2 - 42.3) / 42.3", ""),
        ("13.9%", "($48.2M − $42.3M) ÷ $42.3M × 100 = 13.9%", ""),
        ("$5.9M", "$5.9M = 48.2 - 42.3", ""),
        ("14%", "5.9 = 48.2 - 42.3\n14% = 5.9 / 42.3", ""),
        ("$193M", "$193M = $48.2M * 4", ""),
        ("41%", "41% = (48.2 - 42.3) / 42.3", "comes to 13.95%"),
        ("$9M", "$9M = 48.2 - 39.2", "uses 39.2"),
        ("84", "84 = 12 * 7", "uses no cited figure"),
        ("14%", "14% = 48.2 / 0", "cannot be worked out"),
        ("14%", "14% = 48.2 ^ 48.2 ^ 48.2", "cannot be worked out"),
        ("14%", "14% = max(48.2, 42.3)", "cannot be worked out"),
    ],
)
def test_a_derived_number_is_recomputed(figure, arithmetic, problem):
    found = plan_findings(f"The change is {figure}", f"{QUARTER}\n{arithmetic}")
    assert [(each.code, problem in each.message) for each in found] == [
        ("evidence.miscalculated", True)
    ] * bool(problem)
    assert plan_codes(f"The change is {figure}", QUARTER) == ["evidence.unsupported"]


@pytest.mark.parametrize("pi", ["π", "pi", "3.14159"])
def test_arithmetic_may_use_pi_without_a_source(pi):
    (derivation,) = derivations_in(f"9.77 = 4 * {pi} ^ 2 / 4.04")
    assert derivation.is_right
    assert [each.text for each in derivation.operands] == ["4", "2", "4.04"]


@given(st.text("0123456789.,+-*/^()=%$M e\n", max_size=30))
def test_any_arithmetic_is_judged_without_a_fault(evidence):
    assert all(each.value is not None for each in derivations_in(evidence) if each.is_right)


@pytest.mark.parametrize(
    ("source", "right", "swapped"),
    [
        (SALES, TABLE.format(17.4, 14.1, 6.1), TABLE.format(6.1, 14.1, 17.4)),
        (SALES, TABLE.format(17, 14, 6), TABLE.format(14.1, 6.1, 17.4)),
        (SALES, "The North made $17.4M and the South $6.1M.", "The North made $6.1M and the South $17.4M."),
        (SALES, "South grew 8%", "South grew 21%"),
        (SALES, "Empty running went from 18% to 13%", "Empty running went from 13% to 18%"),
        (SALES, "North and South made $17.4M and $6.1M respectively", "- South: $17.4M\n- North: $6.1M"),
        (
            "EMEA made $31M, ahead of APAC at $12M.",
            "APAC made $12M, while EMEA was ahead at $31M.",
            "APAC made $31M, ahead of EMEA at $12M.",
        ),
        ("华东营收1200万元，华南营收800万元。", "华南800万元，华东1200万元", "华南1200万元，华东800万元"),
        (
            "| Year | East | West |\n|-|-|-|\n| 2025 | 40 | 75 |",
            "| Region | 2025 |\n|-|-|\n| West | 75 |\n| East | 40 |",
            "| Region | 2025 |\n|-|-|\n| West | 40 |\n| East | 75 |",
        ),
        (
            "## East\n\nSales were $40M.\n\n## West\n\nSales were $75M.",
            "East sold $40M; West sold $75M",
            "East sold $75M; West sold $40M",
        ),
    ],
)
def test_figures_that_change_places_are_found(source, right, swapped):
    assert plan_codes(right, sources={"a.md": source}) == []
    assert set(plan_codes(swapped, sources={"a.md": source})) == {"evidence.swapped"}


@pytest.mark.parametrize(
    "words",
    [
        "Behind the North, the runner-up made $14.1M",
        "North leads Coast, which made $14.1M",
        "From $6.1M in the South to $17.4M in the North",
        "North: $17.4M, against $6.1M for South",
        "South trails the best region's 21% by a long way",
    ],
)
def test_a_comparison_is_not_a_swap(words):
    assert plan_codes(words, REGIONS) == []


def page_codes(body, content=None, evidence=REGIONS, source=SALES, by_hand=False):
    cited_plan = cited_plan_of(content or TABLE.format(17.4, 14.1, 6.1), evidence, {"a.md": source})
    theme, block_evidence = (
        theme_for(DEFAULT_THEME, Canvas(1280, 720)),
        cited_plan.block_evidence(cited_plan.spec.roster[0]),
    )
    sheet = PageInDeck(
        page_of(body, theme), theme, cited_plan.sources, block_evidence=block_evidence, by_hand=by_hand
    )
    return [finding.code for finding in judge(gate("facts"), sheet)]


def chart(*values, unit=" ($M)"):
    rows = "".join(
        f"\n{name},{value}" for name, value in zip(("North", "Coast", "South"), values, strict=True)
    )
    return f'<d:chart type="column" x="100" y="100" width="800" height="400">Region,Revenue{unit}{rows}</d:chart>'


def test_a_chart_with_an_invented_figure_is_flagged():
    source = "| Region | Stores |\n|-|-|\n| North | 12 |\n| Coast | 30 |\n| South | 45 |"
    assert page_codes(chart(12, 30, 45, unit=""), source, "", source) == []
    assert page_codes(chart(12, 30, 54, unit=""), source, "", source) == ["fact.unsupported"]


def test_a_swap_is_found_in_a_chart_and_between_labelled_figures():
    def figures(first, second):
        return text(first) + text("North", y=130) + text(second, 500) + text("South", 500, 130)

    assert page_codes(chart(17.4, 14.1, 6.1)) == page_codes(figures("$17.4M", "$6.1M")) == []
    assert (
        page_codes(chart(6.1, 14.1, 17.4)) == page_codes(figures("$6.1M", "$17.4M")) == ["fact.swapped"] * 2
    )


def test_only_a_person_may_add_a_number_from_another_passage():
    assert page_codes(text("In all $48.2M")) == ["fact.unsupported"]
    assert page_codes(text("In all $48.2M"), by_hand=True) == []


def test_an_illustrative_block_needs_its_notice_on_the_page():
    content = "Say 77 shops\n\nIllustrative figures"
    assert plan_codes(content, QUARTER) == []
    assert page_codes(text("Say 77 shops"), content) == ["fact.unsupported"]
    assert page_codes(text("Say 77 shops") + text("Illustrative figures", y=600), content) == []


def conflicts(ours, theirs):
    found = plan_findings(ours.rpartition("\n\n")[2], sources={"a.md": ours, "b.md": theirs})
    return [finding.message for finding in found if finding.code == "evidence.conflict"]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Revenue was $48.2M in Q3.", "Q3 revenue came to $47.9M."),
        ("Headcount is 240.", "Our total headcount stood at 260, after a busy year."),
        ("Churn rose 4% in 2025.", "In 2025 churn increased by 6%."),
        ("全年营收为4820万元。", "全年营收达到4790万元。"),
        ("| Region | Revenue ($M) |\n|-|-|\n| North | 17.4 |", "North revenue was $19.2M."),
    ],
)
def test_two_sources_that_disagree_are_a_conflict(ours, theirs):
    (message,) = conflicts(ours, theirs)
    assert ("a.md (line" in message, "b.md (line" in message) == (True, True)


def test_a_conflict_gives_its_heading_and_line_as_values():
    sources = {"a.md": "# Staff\n\nHeadcount is 240.", "b.md": "Headcount is 260."}
    (conflict,) = plan_findings("Headcount is 240.", sources=sources)
    assert 'a.md ("Staff", line 3)' in conflict.message
    assert "line 3" not in str(conflict.what.as_json())


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Revenue was $48.2M.", "Revenue was about $48 million."),
        ("Revenue was $48.2M in Q3.", "Revenue was $46.0M in Q2."),
        ("# Report for 2025\n\nRevenue was $48.2M.", "# Report for 2024\n\nRevenue was $42.3M."),
        ("North revenue was $17.4M.", "South revenue was $6.1M."),
        ("Revenue was $48.2M.", "## A\n\nRevenue was $12M.\n\n## B\n\nRevenue was $36.2M."),
        ("Requires Python 3.8.", "Requires Python 3.11."),
        ("Sales were $4M. Staff is 40. Margin was 12%.", "Sales were $9M. Staff is 85. Margin was 17%."),
    ],
)
def test_sources_about_different_things_do_not_conflict(ours, theirs):
    assert conflicts(ours, theirs) == []
