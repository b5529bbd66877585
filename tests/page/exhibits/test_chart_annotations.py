"""Annotations, small multiples, histograms and slopes: their figures, their places and their export."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Group, Shape, Text, walk
from exhibit_support import chart_of, deck_of, page_of, select

WIDE = Box(40, 30, 1100, 520)
CHART = "ppt/charts/chart1.xml"
YEARS = "Year,Sales;2020,100;2021,90;2023,120;2024,146.41"
PARTS = "Year,Bonds,Loans;2023,12258,18559;2024,14425,18520"


def drawn(attributes, rows):
    return page_of(chart_of(attributes, rows), boxes=[WIDE])


def charts_on(page):
    return [node.exhibit for node in walk(page.nodes) if isinstance(node, Group) and node.exhibit]


def words(attributes, rows):
    page = drawn(attributes, rows)
    assert page.findings == []
    return [text.text for text in page.texts()]


@pytest.mark.parametrize(
    ("attributes", "rows", "shown"),
    [
        ("", YEARS + "<d:change/>", "+46%"),
        ("", YEARS + '<d:change as="cagr"/>', "+10.0% CAGR"),
        ("", YEARS + '<d:change to="2021" as="difference"/>', "−10.00"),
        ("", YEARS + '<d:change from="2021" to="2023" as="ratio"/>', "1.3×"),
        ("", "Year,Share;2023,12%;2024,19%<d:change/>", "+7 pp"),
        ('stack="true"', "Year,A,B;2023,10,30;2024,20,40<d:change/>", "+50%"),
        ('stack="true"', 'Year,A,B;2023,10,30;2024,20,40<d:change series="A"/>', "+100% A"),
        ('type="waterfall"', "Step,Cash;Start,50;Sales,30;Tax,-5;End,=<d:change/>", "+50%"),
        ('type="bar"', 'Why,Share;Price,52%;Care,26%;Moved,22%<d:sum to="Care">Ours</d:sum>', "78%\nOurs"),
        ("", "Site,Faults;A,1;B,;C,2<d:average/>", "Average\n1.5"),
        ("", 'Site,Rate;A,94%;B,81%<d:target value="92.5"/>', "Target\n92.5%"),
        ('unit="%"', 'Site,Rate;A,94;B,81<d:target value="90%"/>', "Target\n90"),
        ('type="histogram"', "Days;1, 2, 2, 7<d:average/>", "Average 3"),
    ],
)
def test_code_works_out_the_figure(attributes, rows, shown):
    assert shown in words(attributes, rows)


@pytest.mark.parametrize(
    ("attributes", "rows", "said"),
    [
        ("", YEARS + '<d:sum from="2019"/>', "d:sum: from names"),
        ('type="pie"', YEARS + "<d:average/>", "a pie chart cannot show it"),
        ("", 'Site,Sales;North,1;South,2<d:change as="cagr"/>', "cannot be counted"),
        ("", 'Year,Cash;2023,-4;2024,2<d:change as="percent"/>', "not above zero"),
        ("", "Year,Cash;2023,;2024,2<d:change/>", "has no value"),
        ("", 'Year,Cash;2023,$800K;2024,$900K<d:target value="$1M"/>', "not in the data's unit"),
        ('max="150"', YEARS + '<d:target value="200"/>', "max hides"),
        ('type="waterfall"', "Step,Cash;Start,50;Sales,30;End,=<d:sum/>", "counted twice"),
        ('split="true"', "Year,Sales,Margin;2023,$4,10%;2024,$5,12%", "in one unit"),
        ('type="scatter"', "Name,x,y;A,1,2;B,3,4<d:quadrants>One | Two</d:quadrants>", "four names"),
    ],
)
def test_what_the_data_cannot_bear_is_refused(attributes, rows, said):
    (finding,) = drawn(attributes, rows).findings
    assert (finding.code, said in str(finding), bool(finding.hint)) == ("component.invalid", True, True)


def test_only_the_authors_words_are_left_for_the_sources_to_bear_out():
    (chart,) = charts_on(
        drawn("", YEARS + '<d:change>since launch</d:change><d:target value="130">Plan</d:target>')
    )
    assert sorted(text.text for text in chart.own_words) == ["Plan 130", "since launch"]


def test_an_average_is_a_series_whose_formula_follows_the_data():
    markup = chart_of("", YEARS + "<d:average/>")
    (chart,) = charts_on(page_of(markup))
    assert chart.series[-1].formulas == ("AVERAGE(B2:B5)", "C2", "C2", "C2")
    assert len(select(deck_of(page_of(markup)), CHART, "//c:lineChart/c:ser/c:trendline")) == 1


def test_the_scale_is_fixed_under_shapes_and_they_reach_the_slide():
    deck = deck_of(drawn("", YEARS + '<d:change/><d:period to="2021">Launch</d:period>'))
    assert select(deck, CHART, "//c:valAx/c:scaling/c:max")
    names = select(deck, "ppt/slides/slide1.xml", "//p:spTree/*/*/p:cNvPr/@name")
    assert [name.split()[0] for name in names] == ["Period", "Chart", "Change"]


def test_a_forecast_line_keeps_its_data_in_one_column():
    (chart,) = charts_on(drawn('type="line"', YEARS + '<d:forecast from="2023"/>'))
    whole, past = chart.series
    assert (whole.dashed, whole.values) == (True, (100, 90, 120, 146.41))
    assert (past.dashed, past.formulas) == (False, ("B2", "B3", "", ""))


@pytest.mark.parametrize(
    ("attributes", "rows", "axes"),
    [
        ('unit="%"', "Place,Debt,City;A,886,363;B,815,363;C,215,363", 1),
        ('unit="$M"', "Month,Actual,Budget;Jan,41,45;Feb,48,46", 1),
        ("", "Year,Sales,Margin;2023,$31,18%;2024,$36,21%", 2),
        ('unit="$M"', "Year,Sales,Margin;2023,31,18;2024,36,21", 2),
        ("", "Year,Sales,Price;2023,$310,$4;2024,$360,$5", 2),
        ('axes="two"', "Month,Actual,Budget;Jan,41,45;Feb,48,46", 2),
    ],
)
def test_series_in_one_unit_share_an_axis(attributes, rows, axes):
    (chart,) = charts_on(drawn(f'type="combo" {attributes}', rows))
    assert 1 + bool(chart.second_axis) == axes


def test_a_column_of_totals_labels_the_stacks_and_is_not_stacked():
    rows = "Year,Bonds,Loans,Total;2023,12258,18559,30817;2024,14425,18520,32946"
    (chart,) = charts_on(drawn('stack="true"', rows))
    assert [series.kind for series in chart.series] == ["bar", "bar", "line"]
    assert chart.series[-1].formulas == ("SUM(B2,C2)", "SUM(B3,C3)+1")


@pytest.mark.parametrize(("stated", "total"), [("32,946", "32,946"), ("32,950", "32,945")])
def test_a_total_agrees_with_the_page_where_only_rounding_parts_them(stated, total):
    page = page_of(chart_of('stack="true"', PARTS), f"<d:text>Debt is {stated}</d:text>")
    assert charts_on(page)[0].series[-1].labels[-1].text == total


def test_a_histogram_counts_each_value_in_the_bin_that_starts_at_or_below_it():
    (chart,) = charts_on(drawn('type="histogram" bin="0.1"', "Seconds;0.1 0.19 0.3 0.3"))
    assert chart.categories == ("0.1–0.2", "0.2–0.3", "0.3–0.4")
    assert chart.series[0].values == (2, 0, 2)


def test_a_slope_stresses_the_row_that_goes_against_the_rest():
    (chart,) = charts_on(drawn('type="slope"', "Topic,2024,2025;Pay,4,5;Tools,6,7;Careers,8,3"))
    assert [line.labels[1].text for line in chart.series if line.labels[1].bold] == ["Careers  3"]


def bars_in(nodes):
    shapes = (node for node in nodes if isinstance(node, Shape) and isinstance(node.geometry, Rect))
    return [shape.box for shape in shapes]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(["column", "bar"]), st.lists(st.integers(1, 9000), min_size=9, max_size=9))
def test_small_multiples_give_a_unit_one_length(kind, values):
    rows = ";".join(f"R{row},{','.join(map(str, values[row::3]))}" for row in range(3))
    page = drawn(f'type="{kind}" split="true"', f"Row,A,B,C;{rows}")
    bars = [bar for node in walk(page.nodes) if isinstance(node, Group) for bar in bars_in(node.children)]
    scales = [bar[2 if kind == "bar" else 3] / value for bar, value in zip(bars, values, strict=True)]
    assert scales == pytest.approx([scales[0]] * 9)


@st.composite
def annotated_charts(draw):
    kind = draw(st.sampled_from(["column", "bar", "line"]))
    values = draw(st.lists(st.integers(-300, 900), min_size=2, max_size=9))
    years = [str(2015 + row) for row in range(len(values))]
    parts = []
    for _ in range(draw(st.integers(1, 3))):
        first, last = sorted(draw(st.permutations(years))[:2])
        span = f'from="{first}" to="{last}"'
        rate = "cagr" if min(values) > 0 else "difference"
        choices = [
            f'<d:change {span} as="{rate}"/>',
            f'<d:change {span} as="difference"/>',
            f'<d:flag at="{first}">The plant was moved</d:flag>',
            f'<d:target value="{draw(st.integers(-300, 1200))}"/>',
            "<d:average/>",
            *([] if kind == "line" else [f"<d:sum {span}>Together</d:sum>"]),
        ]
        parts.append(draw(st.sampled_from(choices)))
    rows = ";".join(f"{year},{value}" for year, value in zip(years, values, strict=True))
    return f'type="{kind}" title="Sales"', f"Year,Sales;{rows}{''.join(parts)}"


@settings(max_examples=120, deadline=None, derandomize=True)
@given(annotated_charts())
def test_annotations_stay_in_the_box_and_off_the_bars_and_other_words(markup):
    page = drawn(*markup)
    assert page.findings == []
    (chart,), nodes = charts_on(page), page.nodes[0].children
    lines = [line.box.inset(1, 1) for text in page.texts() for line in text.lines]
    assert not any(one.overlap(other) for one, other in combinations(lines, 2))
    assert all(WIDE.contains(node.bounds, 3) for node in walk(chart.over))
    own = [node.bounds for node in walk(chart.over) if isinstance(node, Text)]
    assert not any(box.overlap(bar) for box in own for bar in bars_in(nodes))
