"""Digits that the sources hold, shown with a meaning that they do not give them."""

import shutil
from pathlib import Path

import pytest

from deckwright import api
from messages_server import Answer, plan_for, serving
from projects import codes, create, edit, page
from sourced import plan_codes
from support import REPOSITORY


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    source = REPOSITORY / "examples/quarterly-review.md"
    return Path(api.new([source], folder=tmp_path_factory.mktemp("review"), yes=True).project)


@pytest.mark.parametrize(
    ("old", "wrong", "near"),
    [
        ("$48.2M", "€48.2M", "USD 48.2M"),
        ("31.5%", "-31.5%", "-6%"),
        ('value="96.4%"', 'value="9"', 'value="96"'),
        (
            'value="96.4%" title="On-time delivery"',
            'value="9" title="Depots"',
            'value="9" title="Months to wait"',
        ),
        ("Growth no", "Revenue grew 7x. Growth no", "Customers rang 3x a day. Growth no"),
        ("up 14%", "down 14%", "grew by 14%"),
    ],
)
def test_a_hand_edit_that_changes_the_meaning_is_found(original, tmp_path, old, wrong, near):
    project = shutil.copytree(original, tmp_path / original.name)
    path = page(project, "the_quarter_in_four_numbers")
    edit(path, old, wrong)
    assert codes(api.check(project)) in ({"fact.unsupported"}, {"fact.swapped"})
    edit(path, wrong, near)
    assert codes(api.check(project)) == set()


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("Sales rose 12% in the year.", "Sales: +12%", "Sales fell 12%"),
        ("Sales rose 12%, and returns fell 12%.", "Returns fell 12%", "Returns fell 13%"),
        ("Sales rose 12% as costs fell.", "Sales: up to 12%", "Sales: −12%"),
        ("销售额同比增长12%。", "销售额上升了12%", "销售额下降12%"),
        ("能耗下降了6%。", "能耗 -6%", "能耗增长6%"),
        ("营收为4820万元。", "营收 ¥4820万", "营收4820万美元"),
        ("Sales were 5 million euros, and rent was $2M.", "Sales: €5M", "Sales: $5M"),
        ("| Area | Sales (€M) |\n|-|-|\n| East | 17.4 |", "East: €17.4M", "East: £17.4M"),
        ("Sales were 17.4 million.", "Sales: $17.4M", "Sales: -$17.4M"),
        ("| Item | Cost |\n|-|-|\n| Fuel | 32 |\n\nSales were 75.", "Fuel: -32", "Sales: -75"),
        ("| Item | Net |\n|-|-|\n| Fuel | (32) |\n| Fees | 75 |", "Fuel: -32", "Fees: -75"),
        ("Margins of 10% and 20% are usual.", "Usual: 10%-20%, or 10% - 20%", "Usual: -20%"),
        ("Output doubled at 7 plants.", "Output: 2x, around the clock, 7x24", "Output: 7x"),
        ("产量是去年的三倍，有5家工厂。", "产量3倍", "产量5倍"),
    ],
)
def test_currency_sign_direction_and_multiples(source, right, wrong):
    assert plan_codes(right, sources={"a.md": source}) == []
    assert plan_codes(wrong, sources={"a.md": source}) == ["evidence.unsupported"]


def test_a_chart_that_a_model_draws_with_an_invented_figure_is_sent_back(tmp_path):
    table = "| Quay | Ships |\n|---|---|\n| North | 12 |\n| East | 30 |\n| South | 45 |\n"

    def chart(last):
        return Answer(
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" d:frame="content">'
            "<d:title>The cargo depends on the island</d:title>"
            f'<d:chart type="column">Quay,Ships\nNorth,12\nEast,30\nSouth,{last}</d:chart></svg>'
        )

    def planned(request):
        text = plan_for(request.text, 2)
        start, end = text.index("  - **Crews**"), text.index("- **Notes**: Speak of the cargo")
        return Answer(text[:start] + "".join(f"  {row}\n" for row in table.splitlines()) + text[end:])

    with serving(pages=2) as server:
        server.script = lambda request: planned(request) if request.file == "design_spec.md" else None
        server.on(2, chart(54), chart(45))
        project, report = create(tmp_path, f"# Harbour\n\n{table}", yes=True)
        _, repair = server.asked(2)
    assert '54 in "South, Ships" is not in the sources' in repair.text
    assert "the source has 45" in repair.text
    assert (report.state, "South,45" in next(project.glob("svg_output/02_*")).read_text("utf-8")) == (
        "finished",
        True,
    )


def sales(header, cells=("48.2", "42.3")):
    return f"| Area | {header} |\n|-|-|\n| North | {cells[0]} |\n| South | {cells[1]} |"


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (sales("Sales ($M)"), sales("Sales ($B)", ("0.0482", "0.0423")), sales("Sales ($B)")),
        (sales("Sales ($M)"), sales("Sales in millions"), sales("Sales (€M)")),
        (sales("营收（万元）"), sales("收入（万元）"), sales("营收（亿元）")),
        ("North sold $48.2M. South sold $42.3M.", sales("Sales ($M)"), sales("Sales ($K)")),
        (
            "North pays 48.2 dollars. South pays 42.3 dollars.",
            sales("Price ($ per million)"),
            sales("Price ($M)"),
        ),
        ("North is 48.2 m deep. South is 42.3 m deep.", sales("Depth (m)"), sales("Depth (thousands)")),
        ("Margin rose 13 percentage points.", "Margin: +13pp", "Margin rose 13%"),
        ("利润率上升13%。", "利润率 +13%", "利润率上升13个百分点"),
    ],
)
def test_units_in_headers_and_points(source, right, wrong):
    assert plan_codes(right, sources={"a.md": source}) == []
    assert plan_codes(wrong, sources={"a.md": source}) == ["evidence.unsupported"]


def test_a_scale_that_is_changed_on_a_chart_is_found(tmp_path):
    source = tmp_path / "sales.csv"
    source.write_text("Region,Revenue ($M)\nNorth,48.2\nSouth,42.3\nEast,12.0\n")
    project = Path(api.new([source], folder=tmp_path, yes=True).project)
    path = next(each for each in project.glob("*/*.svg") if "<d:chart" in each.read_text("utf-8"))
    assert codes(api.check(project)) == set()
    edit(path, 'title="Revenue ($M)"', 'title="Revenue ($B)"')
    assert codes(api.check(project)) == {"fact.unsupported"}
