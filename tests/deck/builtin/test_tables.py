"""What the builtin driver makes of tables: charts that say nothing false, and pages that can be read alone."""

import random
from pathlib import Path

import pytest
from pptx import Presentation

from deckwright import api
from deckwright.deck.drivers.builtin.charts import chart_of
from deckwright.deck.drivers.builtin.figure_styles import FigureStyles, convention_for
from deckwright.deck.drivers.builtin.labels import labels_for
from deckwright.deck.drivers.builtin.tables import table_pieces, with_tables_prepared
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.deck.orders.materials import Source
from deckwright.text.markdown.parts import Prose, Table, markdown_of
from deckwright.text.tabular.drawn import drawn_rows
from projects import deck_path


def table(text):
    return Table(tuple(tuple(row.split("|")) for row in text.split(";")))


def plotted(text, **more):
    plan = chart_of(table(text), **more)
    return plan and plan.csv.replace("\n", ";")


def prepared(*parts):
    left_out = []
    return with_tables_prepared(Topic("Books", "Books", "", [*parts]), labels_for("en"), left_out), left_out


def charts_of(folder, text):
    source = folder / "export.csv"
    source.write_text(text, "utf-8")
    report = api.new([source], folder=folder, yes=True)
    assert report.state == "finished"
    shapes = [
        shape for slide in Presentation(deck_path(Path(report.project))).slides for shape in slide.shapes
    ]
    assert not any(shape.has_table for shape in shapes if hasattr(shape, "has_table"))
    return [shape.chart.plots[0] for shape in shapes if getattr(shape, "has_chart", False)]


def test_raw_rows_become_a_ranked_chart(tmp_path):
    rows = "".join(f"{n + 500},{('Ash', 'Elm', 'Oak')[n % 3]},{(2, 9, 4)[n % 3]}\n" for n in range(90))
    (plot,) = charts_of(tmp_path, f"Order,Depot,Sales\n{rows}")
    assert dict(zip(plot.categories, plot.series[0].values, strict=True)) == {
        "Elm": 270,
        "Oak": 120,
        "Ash": 60,
    }
    assert list(plot.categories) == ["Elm", "Oak", "Ash"]


def test_a_long_series_is_one_chart_of_every_period(tmp_path):
    rows = "".join(f"{year},{year % 100 * 1.5 + 0.25},0.5\n" for year in range(2024, 1949, -1))
    (plot,) = charts_of(tmp_path, f"Year,Level,Error\n{rows}")
    assert list(plot.categories) == [str(year) for year in range(1950, 2025)]


@pytest.mark.parametrize(
    "text",
    [
        "Topic|Page;Sales|3;Costs|8;Cash|14",
        "Thema|Blatt;Umsatz|1;Kosten|2;Kasse|3;Leute|4",
        "Team|Place;Ash|3;Elm|1;Oak|4;Fir|2",
        "Town|Zip code;Ash|10115;Elm|20095;Oak|80331",
        "姓名|学号;张三|310;李四|227;王五|415",
        "Item|2024|2025;Sales|915|987;Costs|602|655;Profit|313|332",
        "|2024|2025;Revenue|91|98;Orders|60|65;Price|33|35",
        "Item|2025;Fees|415;Rent|212;Income|627;Wages|180",
        "Plant|Output;Ash|1.250;Elm|980;Oak|2.400",
    ],
)
def test_labels_sums_and_figures_in_doubt_are_not_plotted(text):
    assert plotted(text, convention=None) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No|Town|Sales;1|Ash|15;2|Elm|31;3|Oak|95", "Town,Sales;Ash,15;Elm,31;Oak,95"),
        ("Area|Jobs;Nation|1417;Ash|152;Elm|314;Oak|951", "Area,Jobs;Ash,152;Elm,314;Oak,951"),
        (
            "Town|Men|Women|Both;Ash|15|12|27;Elm|31|33|64;Oak|9|8|17",
            "Town,Men,Women;Ash,15,12;Elm,31,33;Oak,9,8",
        ),
        ("Werk|Menge;Ash|1.250;Elm|980,5;Oak|2.400", "Werk,Menge;Ash,1250;Elm,980.5;Oak,2400"),
        ("Town|Revenue|Units;Ash|15|20;Elm|31|40;Oak|95|60", "Town,Revenue;Ash,15;Elm,31;Oak,95"),
        ("Town|Page views;Ash|15;Elm|31;Oak|95", "Town,Page views;Ash,15;Elm,31;Oak,95"),
    ],
)
def test_only_the_parts_are_plotted(text, expected):
    assert plotted(text) == expected


@pytest.mark.parametrize("count", [4, 5, 9, 30])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("depots", [3, 10, 20])
def test_the_latest_period_is_never_left_out(count, order, depots):
    chance, years = random.Random(count), [str(year) for year in range(2026 - count, 2026)][::order]
    rows = [
        (f"Depot {name}", *(str(chance.randrange(3000, 9000)) for _ in years))
        for name in "ABCDEFGHIJKLMNOPQRST"[:depots]
    ]
    across = [("Depot", *years), *rows]
    for arranged in (across, zip(*across, strict=True)):
        pages, _ = prepared(Table(tuple(arranged)))
        shown = [
            plan.csv if (plan := chart_of(page.parts[-1])) else markdown_of(page.parts) for page in pages
        ]
        assert "2025" in "".join(shown)


def test_the_sources_own_way_with_figures_reaches_the_page():
    parts = [table("Werk|Menge;Nord|1.250;Süd|980;West|2.400")]
    source = Source("a.md", f"Die Marge stieg auf 12,5 %, von 11,75 %.\n\n{markdown_of(parts)}")
    visual = FigureStyles([source]).note(parts)
    assert chart_of(parts[0], "", convention_for(parts, visual)).csv.endswith("Nord,1250\nSüd,980\nWest,2400")
    assert chart_of(parts[0], "", convention_for(parts, "")) is None


def test_a_chart_in_a_text_with_decimal_commas_puts_no_comma_between_thousands():
    assert chart_of(table("Werk|Menge;Nord|12.500 €;Süd|980,5 €;West|2.400 €")).format == '0.0" €"'


def test_readings_in_a_list_become_a_grid():
    rows = ";".join(
        f"{year}|{depot}|{size + year % 10}"
        for year in (2021, 2022, 2023)
        for depot, size in (("Ash", 10), ("Elm", 30))
    )
    (topic,), _ = prepared(table(f"Year|Depot|Tonnes;{rows}"))
    assert topic.parts == [Prose("Tonnes"), table("Year|Ash|Elm;2021|11|31;2022|12|32;2023|13|33")]


def test_tiers_groups_and_totals_are_drawn_as_such():
    rows = drawn_rows(table("Item|2025 · H1|2025 · H2;Costs||;Rent|1|2;Total costs|1|2;Staff|5|6"))
    assert [" ".join(row) for row in rows] == [
        "Item 2025 >>",
        "^^ H1 H2",
        "Costs >> >>",
        "Rent 1 2",
        "**Total costs** **1** **2**",
        "Staff 5 6",
    ]


def test_each_page_of_a_split_table_has_its_header_units_and_a_title_of_its_own():
    lines = ";".join(f"Part {n}|{n * n + 400}|{n + 70}" for n in range(10))
    whole = table(f"Item|2025 · H1|2025 · H2;Assets||;{lines};Debts||;{lines.replace('Part', 'Loan')}")
    topics, left_out = prepared(Prose("(in $ thousands)"), whole)
    assert [topic.title for topic in topics] == ["Books: Assets", "Books: Debts"]
    for units, piece in (topic.parts for topic in topics):
        assert (units.text, piece.rows[0]) == ("(in $ thousands)", whole.rows[0])
        assert piece.rows[1][0] in ("Assets", "Debts")
    assert ({row for topic in topics for row in topic.parts[1].rows}, left_out) == (set(whole.rows), [])


def test_a_group_that_carries_on_is_named_again():
    (first, second), _ = prepared(
        table("Item|Cost;Assets|;" + ";".join(f"Part {n}|{n * n + 400}" for n in range(20)))
    )
    assert first.parts[0].rows[:2] == second.parts[0].rows[:2] == (("Item", "Cost"), ("Assets", ""))


def test_a_label_with_a_remark_beside_it_ends_the_group_above():
    straw = ";".join(f"Bale {n}|{n * n + 40}|" for n in range(20))
    topics, _ = prepared(table(f"Item|Price|Report;Fuel||;Diesel|2.85|;Straw||Farm report;{straw}"))
    assert topics[-1].parts[0].rows[1][0] == "Straw"


def test_every_page_of_a_wide_table_has_all_of_its_labels():
    header = "Name|Year|" + "|".join(f"Allowance{letter}" for letter in "ABCDEFGHIJKL")
    rows = (
        f"{name}|{year}|" + "|".join(["$125,000"] * 12) for name in ("Ash", "Elm") for year in (2024, 2025)
    )
    topics, _ = prepared(table(";".join([header, *rows])))
    assert [topic.parts[0].rows[2][:2] for topic in topics] == [("Ash", "2025")] * 2


def test_among_many_long_tables_a_statement_shows_its_totals():
    lines = (
        f"{name}|;" + "".join(f"{name} {n}|{n * n + 40};" for n in range(8)) + f"Total {name}|460"
        for name in ("Fees", "Rent", "Pay")
    )
    statement, left_out = table(";".join(["Item|2025", *lines])), []
    styles = FigureStyles([Source("a.md", markdown_of([statement] * 25) + "\n")])
    (page,) = with_tables_prepared(Topic("Books", "", "", [statement]), labels_for("en"), left_out, styles)
    assert [row[0] for row in page.parts[0].rows] == ["Item", "Total Fees", "Total Rent", "Total Pay"]
    assert left_out == ['All rows but the totals of the table under "Books"']


def test_cutting_a_table_always_ends_and_loses_no_cell():
    chance = random.Random(9)

    def words(parts):
        found = set()
        for part in parts:
            is_cut = isinstance(part, Table)
            found |= (
                words(table_pieces(part.rows))
                if is_cut
                else set(markdown_of([part]).replace("*", " ").split())
            )
        return found

    for _ in range(25):
        width = chance.randrange(2, 14)
        rows = [
            tuple(f"c{row}x{at}" * chance.choice([1, 1, 6]) for at in range(width))
            for row in range(chance.randrange(2, 16))
        ]
        assert words([Table(tuple(rows))]) >= {cell for row in rows[1:] for cell in row}
