"""What the builtin driver chooses to stress, and what it leaves alone."""

import pytest
from pptx import Presentation

from deckwright.deck.drivers.builtin.icons import _MEANINGS, icons_for
from deckwright.deck.drivers.builtin.points import stressed
from deckwright.design.icons.library import find_icon
from filled import filled_page
from projects import create, deck_path


def drawn(folder, text, number=2):
    folder.mkdir(exist_ok=True)
    project, _ = create(folder, f"# Deck\n{text}\n", yes=True)
    return filled_page(project, number)


def table(*names):
    return "|Name|Sales|\n|-|-|\n" + "".join(f"|{name}|{10 + n}|\n" for n, name in enumerate(names))


@pytest.mark.parametrize(
    ("title", "names", "marked"),
    [
        ("The North led", ("South", "North", "West"), "North"),
        ("North beat South", ("South", "North", "West"), None),
        ("Northern sales", ("South", "North", "West"), None),
        ("华东领先", ("华南", "华东", "西北"), "华东"),
        ("Sales rose", ("2022", "2023", "2024"), "2024"),
        ("Margins rose", ("2022", "2023", "2024"), "2024"),
        ("Sales rose in March", ("2022", "2023", "2024"), None),
        ("Sales rose", ("2024", "2023", "2022"), "2024"),
        ("Sales peaked in 2022", ("2021", "2022", "2023"), "2022"),
        ("Sales peaked in Q2", ("Q1 2024", "Q2 2024", "Q3 2024"), None),
        ("Sales", ("Q4 2024", "Q3 2024", "Q2 2024"), "Q4 2024"),
        ("Sales", ("Dec 2023", "Jan 2024", "Feb 2024"), "Feb 2024"),
        ("Why it matters", ("IT", "HR", "Legal"), None),
        ("Sales and other income", ("Goods", "Fees", "Other"), None),
        ("Sales dipped in Q2", ("Q1", "Q2", "Q3"), "Q2"),
    ],
)
def test_a_chart_marks_the_row_that_its_title_names_or_else_the_latest(tmp_path, title, names, marked):
    page = drawn(tmp_path, f"## {title}\n{table(*names)}")
    assert (page.partition(' highlight="')[2].partition('"')[0] or None) == marked


def test_a_chart_beside_its_table_plots_the_measure_that_the_title_names(tmp_path):
    rows = "|Region|Sales ($M)|Growth|\n|-|-|-|\n|North|17|21%|\n|Coast|24|12%|\n|South|6|8%|"
    assert "Region,Growth\nNorth,21%" in drawn(tmp_path, f"## The North grew fastest\n{rows}")


def test_unevenly_spaced_times_export_as_joined_points_on_an_axis_of_numbers(tmp_path):
    rows = "|Minute|Search|Media|\n|-|-|-|\n|1|41%|18%|\n|2|66%|33%|\n|6|91%|66%|"
    project, _ = create(tmp_path, f"# Deck\n## Hit rate\n{rows}", yes=True)
    (chart,) = (shape.chart for shape in Presentation(deck_path(project)).slides[1].shapes if shape.has_chart)
    joined = "//c:scatterChart/c:ser[c:spPr/a:ln/a:solidFill]/c:xVal//c:v/text()"
    assert chart.element.xpath(joined) == ["1", "2", "6"] * 2


def test_each_lead_in_titles_its_own_code(tmp_path):
    page = drawn(tmp_path, "## Run\nFirst this:\n```\nmake\n```\nThen that:\n```\nmake test\n```")
    assert '<d:code title="First this:">make</d:code>\n<d:code title="Then that:">make test' in page


def test_a_series_that_never_changes_is_the_baseline(tmp_path):
    rows = "|Load|Fixed|Ours|\n|-|-|-|\n|Search|20|5|\n|Media|20|9|\n|Mail|20|7|"
    assert 'highlight="Ours"' in drawn(tmp_path, f"## Minutes needed\n{rows}")


@pytest.mark.parametrize("notes", [True, False])
@pytest.mark.parametrize("caption", ["(in $ thousands)", "The books are closed. Amounts are in $ thousands."])
def test_every_page_of_a_long_table_gives_its_scale(tmp_path, caption, notes):
    rows = "|Item|Cost|\n|-|-|\n" + "".join(f"|Part {n}|${400 + n}|\n" for n in range(30))
    project, report = create(tmp_path, f"# Deck\n## Costs\n{caption}\n\n{rows}", yes=True, notes=notes)
    pages = [page.read_text("utf-8") for page in sorted(project.glob("svg_output/*.svg"))[1:]]
    assert report.state == "finished"
    assert [page.count("thousands") for page in pages] == [1, 1, 1]


def test_paragraphs_are_neither_headed_by_their_first_sentences_nor_numbered(tmp_path):
    page = drawn(tmp_path, "## Topic\nOak is strong. It grows slowly.\n\nPine is quick. It is soft.")
    assert "Oak is strong." in page and "title=" not in page
    assert 'numbered="false"' in page


def test_only_a_paragraphs_one_figure_is_put_in_the_spotlight(tmp_path):
    opening = "Servers start cold and answer slowly for a long while after every deployment. "
    ending = "Operators replay traffic by guesswork to warm them. Our rule needs 62% less of that traffic than they do."
    assert '<d:figure value="62%"' in drawn(tmp_path / "one", f"## Topic\n{opening}{ending}")
    assert "<d:figure" not in drawn(
        tmp_path / "two", f"## Topic\n{opening}Latency doubles for 40 minutes. {ending}"
    )


def test_a_later_page_that_holds_one_subsection_takes_its_name(tmp_path):
    ways = "".join(f"### {name}\n```\n{name} a\n```\nor\n```\n{name} b\n```\n" for name in ("pip", "conda"))
    assert "<d:title>conda</d:title>" in drawn(tmp_path, f"## Install\n{ways}", 3)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Fell from 18% to 13%.", "Fell from [**18% to 13%**](accent)."),
        ("Added **$2.9M** in all", "Added [**$2.9M**](accent) in all"),
        ("A **big** 5% rise", None),
        ("A step of 2.2 × 10⁻⁴ on a 3 × 4 grid", None),
        ("1 200 million, minus 7%, or 3 to 9%", None),
        ("It costs US$5 million", "It costs [**US$5 million**](accent)"),
        ("It costs $5m, or $2 trillion", "It costs [**$5m**](accent), or [**$2 trillion**](accent)"),
        ("Run `cut 5%` first", None),
        ("See https://example.com/a?b=5%20c", None),
    ],
)
def test_figures_in_plain_sentences_take_the_accent(text, marked):
    assert stressed(text) == (marked or text)


def test_every_heading_gets_its_own_icon_or_none_does():
    assert icons_for(["Fuel prices", "Costs", "Servers"]) == ["gas-station", "coin", "server"]
    assert icons_for(["Fuel prices", "Whatever else"]) == ["", ""]
    assert [name for name in _MEANINGS if not find_icon(name, None).exact] == []


def test_a_tables_footnote_is_not_given_to_the_next_table(tmp_path):
    staff = "|Office|Staff|\n|-|-|\n" + "".join(f"|Town {n}|{400 + n}|\n" for n in range(30))
    text = (
        f"# Deck\n## Facts\n{table('A', 'B')}\nThe amounts above are in $ millions.\n\nHeadcount:\n\n{staff}"
    )
    project, report = create(tmp_path, text, yes=True)
    pages = [page.read_text("utf-8") for page in project.glob("svg_output/*.svg")]
    assert report.state == "finished"
    assert ["millions" in page for page in pages if "Town" in page] == [False] * 3


def test_rates_that_add_up_to_a_hundred_are_no_pie(tmp_path):
    rows = "|Product|Sales|Growth|\n|-|-|-|\n|Oak|7|50%|\n|Elm|9|30%|\n|Ash|4|20%|"
    assert 'type="column" title="Growth"' in drawn(tmp_path, f"## Growth by product\n{rows}")


@pytest.mark.parametrize(
    "text",
    [
        "The old plan said that we should close the plant in Lyon. That was wrong, as this year has shown. "
        "It is our most efficient site by some way.",
        "But for one rumour the year was calm. But it spread fast among our staff and our suppliers. "
        "It is false that we will lose 40% of our customers.",
    ],
)
def test_what_the_text_denies_is_not_enlarged(tmp_path, text):
    page = drawn(tmp_path, f"## Topic\n{text}")
    assert ("<d:statement" in page, "<d:figure" in page, "<d:list" in page) == (False, False, True)
