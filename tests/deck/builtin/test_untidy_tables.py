"""Tables that were made carelessly, or that name their rows by codes, still say what they meant."""

import pytest

from deckwright.content.sources.child import convert_here
from deckwright.content.sources.formats.grid import sheet_parts
from deckwright.deck.drivers.builtin.labels import labels_for
from deckwright.deck.drivers.builtin.table_gists import gist_of
from deckwright.deck.drivers.builtin.table_pages import paged
from deckwright.deck.drivers.builtin.tables import with_tables_prepared
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.text.markdown.html_blocks import html_parts
from deckwright.text.markdown.parts import Prose, Table
from deckwright.text.numbers.conventions import POINT
from deckwright.text.tabular.drawn import label_width


def rows_of(text):
    return tuple(tuple(row.split("|")) for row in text.split(";"))


@pytest.mark.parametrize(
    "header",
    [
        "<thead><th>Quay</th><th>Calls</th></thead>",
        "<th>Quay</th> <th>Calls</th>",
        "<tr><font><th>Quay</th><th>Calls</th></font></tr>",
    ],
)
def test_cells_that_are_not_directly_in_a_row_are_read_as_a_browser_shows_them(header):
    body = "<tr><td>East</td><td>12</td></tr><td>West</td><td>34</td>"
    assert list(html_parts(f"<table>{header}{body}</table>")) == [
        Table(rows_of("Quay|Calls;East|12;West|34"))
    ]


def test_a_scale_under_a_title_heads_a_new_table():
    first = "Quay|Coal|Ore|Oil|Gas;East|1.5|2.5|3.5|4.5;West|5.5|6.5|7.5|8.5"
    second = "|2|3|4|5;East|1.1|2.7|3.2|4.9;West|5.3|6.1|7.4|8.2"
    parts = sheet_parts([list(row) for row in rows_of(f"{first};;By cranes at work;;{second}")])
    assert [part.rows for part in parts if isinstance(part, Table)] == [rows_of(first), rows_of(second)]


def test_coded_rows_are_charted_by_their_names_and_their_total():
    table = Table(
        rows_of(
            "Code|Wood|Felled · North|Felled · South|Felled · Total;01|Ash|111|212|323;02|Elm|423|134|557;"
            "03|Oak|145|756|901;04|Fir|67|78|145;Total||746|1180|1926"
        )
    )
    assert label_width(table) == 2
    assert gist_of(table, POINT).bars.rows[1:] == rows_of("Oak|901;Elm|557;Ash|323;Fir|145")


def test_years_are_no_codes():
    assert label_width(Table(rows_of("Year|Host|Guests;2021|Rome|5;2022|Oslo|7;2023|Bern|6"))) == 1


def test_a_series_with_one_year_twice_is_not_counted():
    rows = (f"{year},{year % 7}.5" for year in [1964, *range(1961, 2001)])
    text = convert_here("cold.csv", "\n".join(["Year,Temperature", *rows]).encode()).markdown
    assert "Average Temperature by Year" in text
    assert "Records by Year" not in text


def test_rows_that_are_left_out_above_a_total_are_marked():
    rows = ";".join(f"Quay {number}|{number}|7" for number in range(70))
    pages = paged(Table(rows_of(f"Quay|Calls|Cranes;{rows};Total|2415|490")), POINT, 5).pages
    assert [row[0] for row in pages[-1].table.rows[-2:]] == ["…", "Total"]


@pytest.mark.parametrize(("line", "pages"), [("Back to the top", 0), ("Some ships were counted twice.", 1)])
def test_a_stray_line_under_summarised_rows_gets_no_page(line, pages):
    topic = Topic("Row by row", "Row by row", "", [Table(rows_of("Quay|Calls;East|1;West|2")), Prose(line)])
    assert len(with_tables_prepared(topic, labels_for("en"), [])) == pages
