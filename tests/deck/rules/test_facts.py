import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.content.evidence.meaning.index import index_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.design.themes import DEFAULT_THEME, theme_for
from deckwright.scene.canvas import Canvas
from gate_support import gate, page_of, text
from sourced import refused

SOURCE = "Revenue was $48.2M, up 14%, against costs of $80M. Stores: 12, 30 and 45."


def findings(body, source=SOURCE):
    theme = theme_for(DEFAULT_THEME, Canvas(1280, 720))
    page = page_of(body, theme)
    assert page.findings == []
    return judge(gate("facts"), PageInDeck(page, theme, (source,), number=17, page_count=24))


def flagged(body, source=SOURCE):
    return [finding.message.split()[0] for finding in findings(body, source)]


@pytest.mark.parametrize(
    ("source", "restated", "wrong"),
    [
        ("$48.2M", "$48.2 million", "$84.2M"),
        ("it made $48.2\nmillion in all", "$48,200,000", "$48,200"),
        ("$48.2M", "$48M", "$48.2B"),
        ("48,213,900 dollars", "$48.2M", "$48.3M"),
        ("$48.2M", "USD48,200,000", "USD4,820,000"),
        ("1,234 users", "1.2k", "1.3k"),
        ("12,480 users", "12,500", "12,400"),
        ("123 users", "about 120", "120"),
        ("137 users", "100+", "200+"),
        ("96 users", "nearly 100", "over 100"),
        ("13.64 percent", "13.6%", "13.7%"),
        ("| A | B |\n|-|-|\n| share | 0.65 |", "65%", "56%"),
        ("| A | B |\n|-|-|\n| share (%) | 65 |", "65%", "6.5%"),
        ("65 stores, 20% more", "20%", "65%"),
        ("fell by 3.5%", "−3.5%", "−5.3%"),
        ("from 15% to 25%", "15–25%", "15–35%"),
        ("营收4820万元", "0.482亿元", "4.82亿元"),
        ("营收1.2万亿元", "12,000亿", "1200亿"),
        ("revenue of 350 million", "3.5亿", "3.5万"),
        ("增长１４．５％", "14.5%", "１５．４％"),
        ("增长百分之三十五", "35%", "53%"),
        ("共三千五百二十人", "3,520", "3,250"),
        ("two hundred and forty-five staff", "245", "254"),
        ("42% agreed", "forty-two percent", "twenty-four percent"),
        ("half of them", "50%", "60%"),
        ("Umsatz 1.234,5 und 48,2", "1,234.5 and 48.2", "1,243.5"),
        ("1 234 567 people", "1,234,567", "1,234,657"),
        ("```\n2023-01,1200,14%\n```", "1200 and 14% in Jan 2023", "41%"),
        ("a dam 325 metres high", "325m", "$325m"),
        ("```\nQ1,120,450\n```", "450", "540"),
        ("In thousands\n\n| A | B |\n|-|-|\n| Sales | 48,200 |", "$48.2M", "$48.2B"),
        ("48,200,000 in sales", "Sales ($M): 48.2", "Sales: 48.2"),
        ("seven offices", "7 offices and 3 lessons", "5 offices"),
    ],
)
def test_a_restated_number_passes_and_a_changed_one_does_not(source, restated, wrong):
    assert refused(restated, source) == []
    assert len(refused(wrong, source)) == 1


@pytest.mark.parametrize(
    "words",
    [
        "Q3 and H1 of FY26", "GPT-4, COVID-19, B2B, 5G and 3D", "see https://example.com/2031/77",
        "Step 14", "第12章", "11. Next steps", "2.3 Market size", "v2.14.1", "open 24/7",
        "3 priorities", "十分重要，万一出错", "one of them",
        "March 14, 2025", "2025年4月", "2024-03-04", "FY2024 and 2023–25", "am 14. März um 10:30", "le 23 mars 2025",
        "Call +44 20 7946 0958", "(212) 555-0147", "Tel. 4471 2290", "010-6552 9988", "13800138000", "800-555-0199",
        "Section 4.2", "see § 112", "3.12 Outlook", "our 25th year",
    ],
)  # fmt: skip
def test_names_dates_and_numbering_are_not_figures(words):
    assert refused(words, "No figures.") == []


def test_swapped_digits_are_named_with_the_number_that_was_meant():
    (finding,) = findings(
        text("Up 14%") + text('Revenue <tspan font-weight="bold">$84</tspan>.2M', y=200) * 2
    )

    assert (finding.code, finding.line, finding.quality) == ("fact.unsupported", 3, True)
    assert finding.message == '$84.2M in "Revenue $84.2M" is not in the sources'
    assert finding.hint.startswith("the source has $48.2M")


def test_axis_ticks_pass_but_the_labels_beside_them_do_not():
    ticks = "".join(text(f"{25 * n}%", 80, 500 - 80 * n, 'text-anchor="end"') for n in range(5))
    years = "".join(text(2021 + n, 200 + 90 * n, 540) for n in range(4))

    assert flagged(ticks + years + text("54", 300, 300)) == ["54"]
    assert flagged(text("17%", y=200) + text("34%", y=300) + text("51%", y=400)) == ["17%", "34%", "51%"]


def test_step_section_and_page_numbers_pass():
    steps = "".join(text(n, 37 * n * n, 60 * n) for n in (1, 2, 3, 4))

    assert flagged(steps + text("07") + text("17 / 24", 1200, 700) + text("Review | 17", 60, 700)) == []
    assert flagged(text("3", y=300) + text("Outlook", y=400)) == []
    assert flagged(steps + text("8", 600, 300) + text("17", 600, 400) + text("stores")) == ["8", "17"]


def test_native_chart_and_table_data_are_checked_and_their_previews_are_not():
    place = 'x="100" y="100" width="800" height="400"'
    chart = f'<d:chart type="{{}}" {place}>Region,Stores\nNorth,12\nSouth,30\nWest,{{}}</d:chart>'
    rows = "| # | Region | Stores |\n|-|-|-|\n| 1 | North | 12 |\n| 2 | West | {} |"
    table = f"<d:table {place}>{rows}</d:table>"

    assert flagged(chart.format("column", 54)) == flagged(table.format(54)) == ["54"]
    assert flagged(chart.format("column", 7)) == ["7"]
    assert (
        flagged(chart.format("column", 45))
        == flagged(chart.format("pie", 45))
        == flagged(table.format(45))
        == []
    )


def test_only_a_visible_notice_makes_figures_illustrative():
    claim = text("$84.2M")

    assert (
        flagged(claim + text("Illustrative figures", y=600)) == flagged(claim + text("示意数据", y=600)) == []
    )
    assert flagged(claim + text("Illustrative", y=900)) == ["$84.2M"]
    assert flagged(claim + text("Illustrative", y=600, more='fill="#FFF"')) == ["$84.2M"]


def test_code_is_not_a_claim_but_a_figure_in_the_code_font_is():
    assert flagged(text("retry(limit=250)", more='font-family="Consolas"')) == []
    assert flagged(text("250 stores", more='font-family="Consolas"')) == ["250"]


def test_without_sources_nothing_is_checked():
    assert judge(gate("facts"), PageInDeck(page_of(text("$84.2M")))) == []


def test_sources_are_indexed_once_for_a_deck():
    index_of.cache_clear()
    for figure in ("14%", "41%", "$80M"):
        findings(text(figure))

    assert index_of.cache_info().misses == 1


PIECES = [*"0123456789.,-/%$ \n'eMk年月日万亿千十两点成多（）４", "2024", "000", "May "]
PIECES += ["one ", "hundred ", "point ", "百分之"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_a_text_supports_itself(words):
    assert refused(words, words) == []


def test_a_power_is_not_taken_for_emphasis():
    assert refused("up to (2**53 - 1), or 14%", "up to `(2**53 - 1)`, or **14**%") == []


def test_a_drawn_charts_data_are_claims_and_the_rates_that_code_adds_are_not():
    funnel = (
        '<d:funnel xmlns:d="urn:deckwright" width="900" height="400">Stage,Stores\nAll,45\nOpen,{}</d:funnel>'
    )
    assert [flagged(funnel.format(count)) for count in (30, 31)] == [[], ["31"]]


def test_the_scores_of_harvey_balls_are_not_claims():
    table = '<d:table xmlns:d="urn:deckwright" width="900" {}>Option,Fit\nLease,75%</d:table>'
    assert [flagged(table.format(asked)) for asked in ('harvey="Fit"', "")] == [[], ["75%"]]
