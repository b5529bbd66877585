"""Layouts that analysts and statistical offices use."""

import pytest
from tests.content.sources.test_table_structure import cells, outline

from deckwright.content.sources.formats.grid import blocks_in, sheet_parts
from deckwright.content.sources.formats.sheet_titles import take_title, titled
from deckwright.text.markdown.html_blocks import html_parts
from deckwright.text.markdown.parts import Heading, Table
from deckwright.text.markdown.tables import Hints, Merge, table_of

TABLE = "Quay|Calls|Staff / East|5|6 / West|7|8"


def headings(*sheets):
    """The workbook's title first. A star makes a row bold."""
    books = [cells(text) for text in sheets]
    contents = [
        blocks_in(
            [[cell.lstrip("*") for cell in row] for row in rows],
            (),
            Hints(bold={index for index, row in enumerate(rows) if row[0].startswith("*")}),
        )
        for rows in books
    ]
    title = take_title(contents)
    parts = [part for blocks in contents for part in titled(blocks, "Tab")]
    return [title, *(part.text for part in parts if isinstance(part, Heading))]


def test_what_heads_every_sheet_is_the_workbooks_title_and_a_section_goes_on():
    assert headings(
        f"Port review / *1.1 Ferries / *Traffic / {TABLE}",
        f"Port review /  / *Costs / {TABLE}",
        f"Port review / *1.2 Freight /  / {TABLE}",
    ) == ["Port review", "1.1 Ferries: Traffic", "1.1 Ferries: Costs", "1.2 Freight"]


def test_a_title_is_bold_where_any_line_is_and_more_than_a_number():
    assert headings(f"For screen readers / *Table 2 / Calls by quay / {TABLE}") == [
        "",
        "Table 2 Calls by quay",
    ]


def test_tables_without_titles_go_by_the_words_over_their_columns():
    def pair(corner):
        return " /  /  / ".join(
            f"{corner}|{who}| / |2025|2026 / A|1.5|2.5 / B|3.5|4.5" for who in ("Cars", "Vans")
        )

    assert headings(f"Fares /  / {pair('Day')}", pair("Night")) == [
        "Fares",
        *("Day: Cars", "Day: Vans", "Night: Cars", "Night: Vans"),
    ]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("|2025||2026| / A|15|r|16|bd / B|17|p|18|", ["|2025|2026 / A|15ʳ|16ᵇᵈ / B|17ᵖ|18"]),
        ("Item|Mass| / A|15|t / B|17|g", ["Item|Mass| / A|15|t / B|17|g"]),
        ("Ship|Gross|Top / |Tonnage|Speed / A|1|2 / B|3|4", ["Ship|Gross Tonnage|Top Speed / A|1|2 / B|3|4"]),
        ("Ha-|Anle-|Lot- / fen|ger|sen / A ....|1|2 / B|3|4", ["Hafen|Anleger|Lotsen / A|1|2 / B|3|4"]),
        (
            "年|船|人 / Year|Ships|Men / 2025|1|2 / 2026|3|4",
            ["年 · Year|船 Ships|人 Men / 2025|1|2 / 2026|3|4"],
        ),
        (f"Port: Dover||Unit: ships / {TABLE}", ["Port: Dover Unit: ships", TABLE]),
        (
            f"{TABLE} /  / All are early estimates.||Source: us",
            [TABLE, "All are early estimates. Source: us"],
        ),
        ("IN|2025|2026 / Fees|1|2 / OUT|| / B|3|4", ["|2025|2026 / IN|| / Fees|1|2 / OUT|| / B|3|4"]),
        ("Job|Sea wall / Owner|Ann / Cost|120", ["| / Job|Sea wall / Owner|Ann / Cost|120"]),
        ("|N / Fuel bought at| / sea|1 / Crew|2", ["|N / Fuel bought at sea|1 / Crew|2"]),
        ("|N / Crew| / men|1 / women|2", ["|N / Crew| / men|1 / women|2"]),
        ("|N / Yes|6 / |60% / No|4 / |40%", ["|N / Yes|6 / Yes (%)|60% / No|4 / No (%)|40%"]),
        (f"{TABLE} / 1) Early||", [TABLE, "1\\) Early"]),
        (
            "|N / In| / A|1 / B|2 / Out| / A|3 / B|4 / Memo| / C|5",
            ["||N / In|A|1 / In|B|2 / Out|A|3 / Out|B|4 / Memo|C|5"],
        ),
        (
            "No|Name||Age|Rate / 1|Old||0|1.5 / 2|New||1|2.5 / |||2|3.5 / |||3|4.5 / |||4|5.5",
            ["No|Name / 1|Old / 2|New", "Age|Rate / 0|1.5 / 1|2.5 / 2|3.5 / 3|4.5 / 4|5.5"],
        ),
        ("Quay|Fixed||2026 / East||or|5 / West||or|6", ["Quay|Fixed||2026 / East||or|5 / West||or|6"]),
        (
            " /  / ".join(f"{name}|2024|2025|2026 / All|1|2|3" for name in ("Calls", "Fees", "Staff")),
            ["||2024|2025|2026 / Calls|All|1|2|3 / Fees|All|1|2|3 / Staff|All|1|2|3"],
        ),
        ("Item|Value / Owner|Ann / Cost|120", ["Item|Value / Owner|Ann / Cost|120"]),
    ],
)
def test_a_layout_is_read_as_people_read_it(typed, read):
    assert outline(sheet_parts(cells(typed))) == read


def test_a_column_that_starts_with_dashes_has_its_heading():
    table = table_of(cells("t||2025||2026 / |In|Out|In|Out" + " / A|—|1|—|2" * 5 + " / B|3|4|5|6"))
    assert table.rows[0] == ("t", "2025 · In", "2025 · Out", "2026 · In", "2026 · Out")


def test_numbers_that_span_names_are_headings():
    rows = cells(
        "Age|Fleet||| / No|1||2| / Kind|Sail|Steam|Sail|Steam / 0|1.5|2.5|3.5|4.5 / 1|5.5|6.5|7.5|8.5"
    )
    table = table_of(rows, [Merge(1, 1, 1, 2), Merge(1, 3, 1, 2)])
    assert table.rows[0][2:4] == ("Fleet · 1 · Steam", "Fleet · 2 · Sail")


def test_movements_are_no_parts_of_the_balance_above_them():
    rows = cells("|Cash / At 1 May 2025|90 / Fees|5 / Wages|2 / At 1 May 2026|97 / Fees|6 / Wages|1")
    table = table_of(rows, hints=Hints(indents={2: 1, 3: 1, 5: 1, 6: 1}))
    assert [list(row) for row in table.rows] == rows


def test_tables_inside_a_titled_frame_stay_tables():
    inner = "<td><table><tr><th>Quay<th>Calls<tr><td>East<td>5<tr><td>West<td>7</table>"
    parts = html_parts(f"<table><tr><th colspan=2>Calls<tr>{inner}{inner}</table>")
    assert [len(part.rows) for part in parts if isinstance(part, Table)] == [3, 3]
