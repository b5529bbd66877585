"""The builtin driver enlarges or plots a figure only where it keeps its meaning."""

from pathlib import Path

import pytest

from deckwright import api
from deckwright.deck.drivers.builtin.charts import chart_of
from deckwright.deck.drivers.builtin.points import Point, figure_of, points_in
from deckwright.text.markdown.parts import Item, Listing, Table
from deckwright.text.sentences import sentences_of


def chart(text):
    return chart_of(Table(tuple(tuple(row.split(",")) for row in text.split(";"))))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("$48.2M in sales", "$48.2M"),
        ("¥3万亿的规模", "¥3万亿"),
        ("~~$90~~ $70 a seat", "$70"),
        ("10%–20% of sales", None),
        ("Between 10 and 20% of sales", None),
        ("From 10 to 20% of sales", None),
        ("$3-4M a year", None),
        ("$2 trillion in all", "$2 trillion"),
        ("$5m in all", "$5m"),
        ("¥3千万的规模", "¥3千万"),
        ("$1½ a share", None),
        ("$48¹ million", None),
        ("$1 200 a seat", None),
        ("$10M+ booked", None),
        ("Churn is <5%", None),
        ("(5%)", None),
    ],
)
def test_a_key_figure_is_whole(text, value):
    found = figure_of(Point("Sales", text))
    assert (found and found[0]) == value


@pytest.mark.parametrize(
    "table",
    [
        "Region,Sales;N,150³;S,310;E,95",
        "Region,Sales;N,~~150~~;S,310;E,95",
        "Region,Sales;N,150<br>200;S,310;E,95",
        "Item,Amount,Unit;Coal,150,t;Power,310,MWh;Water,95,m3",
        "Item,2026;Sales $M,150;Margin %,31;Staff,95",
        "Metric,Value;Sales,150;Staff,310;Sites,95",
        "Region,Sales;N,150;S,310;Subtotal,460;E,95",
    ],
)
def test_what_is_not_on_one_scale_is_not_plotted(table):
    assert chart(table) is None


@pytest.mark.parametrize(
    ("table", "plotted"),
    [
        ("Region,Sales;N,~~90~~70;S,31;E,95", "Region,Sales;N,70;S,31;E,95"),
        ("Region,Sales $M,Cost $K;N,15,20;S,31,40;E,95,60", "Region,Sales $M;N,15;S,31;E,95"),
        ("Region,Sales;N,15;S,31;E,95;Total sales,141", "Region,Sales;N,15;S,31;E,95"),
        ("公司,销量;万科,15;保利,31;华润,95", "公司,销量;万科,15;保利,31;华润,95"),
    ],
)
def test_what_is_plotted(table, plotted):
    assert chart(table).csv.replace("\n", ";") == plotted


def test_a_range_or_a_struck_passage_is_not_cut():
    ranges = Listing((Item("10 - 20 units ship daily"), Item("30 - 40 units ship weekly")))
    assert not points_in([ranges]).titled
    assert sentences_of("~~It was 90. Then 80.~~ Now 70.") == ["~~It was 90. Then 80.~~ Now 70."]


def test_a_heading_loses_its_section_number_but_not_its_figure(tmp_path):
    source = tmp_path / "year.md"
    titles = ["1.1 Scope", "1.2 Method", "3.5 Million Users"]
    source.write_text(
        "# Year\n\n" + "".join(f"## {title}\n\n- Ports\n- Rail\n- Road\n\n" for title in titles)
    )
    project = Path(api.new([source], folder=tmp_path, yes=True).project)
    pages = "".join(each.read_text("utf-8") for each in project.glob("*/*.svg"))
    assert ">3.5 Million Users<" in pages
    assert ">Scope<" in pages
