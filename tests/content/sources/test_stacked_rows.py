"""Rows that were typed into one come apart, and no figure ends up beside another's label."""

import random

import pytest

from deckwright.content.sources.formats.grid import cell_text
from deckwright.text.markdown.html_blocks import html_parts
from deckwright.text.markdown.tables import table_of


def rows(*cells):
    header = ["", *"ABC"[: len(cells) - 1]]
    table = table_of([header, [cell_text(cell.replace("/", "\n")) for cell in cells]])
    return " / ".join("|".join(row) for row in table.rows)


@pytest.mark.parametrize(
    ("cells", "parted"),
    [
        (("/Fuel/Crew", "€/120/340", "€/5/6"), "|A (€)|B (€) / Fuel|120|5 / Crew|340|6"),
        (("Fuel/Crew/All", "1/2/3"), "|A / Fuel|1 / Crew|2 / All|3"),
        (("Fuel/Crew/All", "1//3", "4/5/6"), "|A|B / Fuel|1|4 / Crew||5 / All|3|6"),
        (("Costs/Fuel/Crew", "/1/2", "/3/4"), "|A|B / Costs|| / Fuel|1|3 / Crew|2|4"),
        (("Fuel/and oil//Crew", "/1//2", "3///4"), "|A|B / Fuel and oil|1|3 / Crew|2|4"),
        (
            ("Costs/Fuel bought at sea and in all ports/Crew", "/1//2", "/3//4"),
            "|A|B / Costs|| / Fuel bought at sea and in all ports|1|3 / Crew|2|4",
        ),
    ],
)
def test_lines_that_stand_side_by_side_become_rows(cells, parted):
    assert rows(*cells) == parted


@pytest.mark.parametrize("cells", [("Fuel", "1.5/(0.2)", "2.5/(0.3)"), ("Ann/Master", "555 01/555 02")])
def test_a_gloss_stays_under_its_figure(cells):
    assert rows(*cells).count(" / ") == 1


def test_a_page_keeps_its_blank_lines_until_the_rows_are_found():
    (table,) = html_parts(
        "<table><tr><th>Cost<th>2025<th>2026<tr><td><b>Fuel*<br>Crew<br>All</b>"
        "<td><p>1<p>&nbsp;<p>3<td>4<br>5<br>6<br></table>"
    )
    assert table.rows[1:] == (("Fuel\\*", "1", "4"), ("Crew", "", "5"), ("All", "3", "6"))


def test_no_line_is_lost_and_no_blank_one_is_left():
    chance = random.Random(7)
    for _ in range(300):
        cells = [
            [chance.choice(["", f"{start}{chance.randrange(100, 999)}{end}"]) for _ in range(6)]
            for start, end in (("Quay no ", " east"), ("", ""), ("", "%"))
        ]
        found = rows(*map("/".join, cells))
        assert "<br><br>" not in found
        assert all(line in found for lines in cells for line in lines)
