"""Every value stays under its own heading and beside its own label, however the table was laid out."""

import random
import re

import pytest

from deckwright.content.sources.formats.grid import blocks_in, sheet_parts
from deckwright.content.sources.formats.sheet_titles import titled
from deckwright.text.markdown.html_blocks import html_parts
from deckwright.text.markdown.parts import Heading, Prose, Table, markdown_of
from deckwright.text.markdown.tables import Hints, Merge, parts_of_table, table_of


def cells(text):
    """Rows are parted by a slash between spaces."""
    return [row.split("|") for row in text.split(" / ")]


def outline(parts):
    return [
        " / ".join("|".join(row) for row in part.rows) if isinstance(part, Table) else markdown_of([part])
        for part in parts
    ]


def sheet(text):
    return outline(sheet_parts(cells(text)))


@pytest.mark.parametrize(
    ("header", "joined"),
    [
        ("|2025||2026| / Quay|H1|H2|H1|H2", "Quay|2025 · H1|2025 · H2|2026 · H1|2026 · H2"),
        ("||2025||2026 / |H1|H2|H1|H2", "|2025 · H1|2025 · H2|2026 · H1|2026 · H2"),
        ("|2025||2026| /  / Quay|H1|H2|H1|H2", "Quay|2025 · H1|2025 · H2|2026 · H1|2026 · H2"),
        ("In tonnes||||May 2026 / |A|B|C|D", "In tonnes|May 2026 · A|May 2026 · B|May 2026 · C|May 2026 · D"),
        ("||Net||Total / Quay|Calls|sales|Staff|assets", "Quay|Calls|Net sales|Staff|Total assets"),
        ("||2026|2025|2024 / |Note|£'000|£'000|£'000", "|Note|2026 (£'000)|2025 (£'000)|2024 (£'000)"),
        ("|Age||| / Quay|0-14|15-39|40-64|65+", "Quay|Age · 0-14|Age · 15-39|Age · 40-64|Age · 65+"),
        ("Quay|A|B|C|D / |(1)|(2)|(3)|(4)", "Quay|A|B|C|D"),
        (
            "港|货物||| / |进口||出口| / |吨|箱|吨|箱",
            "港|货物 · 进口 · 吨|货物 · 进口 · 箱|货物 · 出口 · 吨|货物 · 出口 · 箱",
        ),
    ],
)
def test_a_header_of_several_rows_is_joined_though_nothing_is_merged(header, joined):
    body = "East|1.5|2.5|3.5|4.5 / West|5.5|6.5|7.5|8.5"
    assert sheet(f"{header} / {body}") == [f"{joined} / {body}"]


def test_a_column_after_the_last_group_is_in_none():
    table = table_of(cells("|2025||2026|| / |H1|H2|H1|H2|Change / East|1|2|3|4|5%"))
    assert table.rows[0][-2:] == ("2026 · H2", "Change")


def test_merged_tiers_under_a_title():
    rows = cells("Calls||| / Quay|Ferries||All / |1|2| / East|7|8|15")
    merges = [Merge(0, 0, 1, 4), Merge(1, 0, 2, 1), Merge(1, 1, 1, 2), Merge(1, 3, 2, 1)]
    assert outline(parts_of_table(rows, merges)) == [
        "Calls",
        "Quay|Ferries · 1|Ferries · 2|All / East|7|8|15",
    ]
    assert table_of(rows, merges).rows[0][0] == "Calls · Quay"


@pytest.mark.parametrize(
    "table",
    [
        "Quay|2025|2026 / East|1990|2005 / West|2010|2011 / Mole|1850|2100",
        "Measure|A|B|C / Sales|10|20|30 / Rating|AA|A+|BBB / Founded|1990|1985|2001 / Staff|1|2|5",
        "Name|Town|Age / Ann|Hull| / Bob|Rye|unknown / Cy|Deal|40",
        "Name|Age|Has a boat / Ann|40|TRUE / Bob|50| / Cy|60|FALSE",
        "Measure|Unit|Value / Sales|$|120 / Margin|%|12",
        "|2026|2025 / Cash|10|— / Stock|5| / |15|9",
        "Group|Name|Age / A|Ann|4 / |Bob|5 / B|Cy|6 / A|Di|7 / B|Ed|8",
    ],
)
def test_a_plain_table_stays_as_it_is(table):
    assert sheet(table) == [table]


@pytest.mark.parametrize(
    ("laid_out", "read"),
    [
        (
            "2026 / Quay|Fees / East|1 / 2025 / Quay|Fees / East|2",
            ["## 2026", "Quay|Fees / East|1", "## 2025", "Quay|Fees / East|2"],
        ),
        (
            "Quay|2026 / East|1 / West|2 / Quay|2025 / East|3",
            ["Quay|2026 / East|1 / West|2", "Quay|2025 / East|3"],
        ),
        (
            "|2026| / |Fees|Calls / East|1|2 / |2025| / East|3|4",
            ["|2026 · Fees|2026 · Calls / East|1|2", "|2025 · Fees|2025 · Calls / East|3|4"],
        ),
        (
            "2026 / Quay|Fees / East|1 /  / 2025 / East|2",
            ["|Quay|Fees / 2026|East|1 / 2025|East|2"],
        ),
        (
            "Port /  / 2026|||2025 / Quay|Fees||Quay|Fees / East|1||East|2 / West|3 /  / Source: the ledger",
            [
                "## Port",
                "### 2026",
                "Quay|Fees / East|1 / West|3",
                "### 2025",
                "Quay|Fees / East|2",
                "Source: the ledger",
            ],
        ),
        (
            "Quay||Fees||Calls / East||1||2 /  / West||3||4 / Quay||Fees||Calls / Mole||5||6",
            ["Quay|Fees|Calls / East|1|2 / West|3|4 / Mole|5|6"],
        ),
        (
            "Fees / ||£ million / Quay|2025|2026 / East|1|2 / (1) Restated.",
            ["## Fees", "£ million", "Quay|2025|2026 / East|1|2", "(1) Restated."],
        ),
        (
            "Owner|Ann / Unit|tonnes /  / Quay|A|B / East|1|2",
            ["Owner: Ann", "Unit: tonnes", "Quay|A|B / East|1|2"],
        ),
        (
            "Risks / Risk|Owner|State / Fog|Ann|Open /  / Tasks / Task|Due / Call|Monday",
            ["## Risks", "Risk|Owner|State / Fog|Ann|Open", "## Tasks", "Task|Due / Call|Monday"],
        ),
        (
            "In tonnes|Year 2026| / |Fees|Calls / East|1|2 / Year 2025 / East|3|4",
            ["|In tonnes|Fees|Calls / Year 2026|East|1|2 / Year 2025|East|3|4"],
        ),
        (
            "|2025|||2026| / |H1|H2||H1|H2 / |€m|€m||€m|€m /  / East|1|2||3|4",
            ["|2025 · H1 (€m)|2025 · H2 (€m)|2026 · H1 (€m)|2026 · H2 (€m) / East|1|2|3|4"],
        ),
        (
            "Role|Name|Town / Chair|Ann|Hull /  / Item|2023|2024|2025|2026 / Rent|1|2|3|4",
            ["Role|Name|Town / Chair|Ann|Hull", "Item|2023|2024|2025|2026 / Rent|1|2|3|4"],
        ),
        (
            "Quay|2025||2026 / East|5.8|b|6.3 / West|6.1||5.3 /  / Flags: / b|break in the series",
            ["Quay|2025|2026 / East|5.8ᵇ|6.3 / West|6.1|5.3", "Flags: b break in the series"],
        ),
        (
            "Fees|2025|2026 / |€m|€m / East|1|2 /  / Growth|%|% / East|3|4",
            ["Fees|2025 (€m)|2026 (€m) / East|1|2", "Growth|2025 (%)|2026 (%) / East|3|4"],
        ),
        (
            "Rank|Quay||Rank|Tug / 1|East||1|Ajax / 2|West||2|Hero",
            ["Rank|Quay / 1|East / 2|West", "Rank|Tug / 1|Ajax / 2|Hero"],
        ),
        (
            "Loan|A|B|C / Sum|1|2|3 /  / Secured|No|No|No / Rate|4|5|6",
            ["Loan|A|B|C / Sum|1|2|3 / Secured|No|No|No / Rate|4|5|6"],
        ),
        ("Fees|£5m / Staff|200", ["| / Fees|£5m / Staff|200"]),
    ],
)
def test_each_table_of_a_sheet_has_its_own_title_header_and_year(laid_out, read):
    assert sheet(laid_out) == read


@pytest.mark.parametrize(
    ("rows", "read"),
    [
        (
            "Coast|Quay|Fees / North|Hull|1 / |Rye|3 / South|Deal|5 / |Hove|7 / |All|16",
            "Coast|Quay|Fees / North|Hull|1 / North|Rye|3 / South|Deal|5 / South|Hove|7 / |All|16",
        ),
        (
            "|Fees / Ferries: / East|1 / West|2 / Tugs: / East|3 / West|4 / All|10",
            "||Fees / Ferries|East|1 / Ferries|West|2 / Tugs|East|3 / Tugs|West|4 / |All|10",
        ),
        (
            "|2026 / Assets / Cash|1 / Stock|2 / Total|3 / Debts / Loans|4 / Tax|5 / Total|9",
            "|2026 / Assets| / Cash|1 / Stock|2 / Assets · Total|3 / Debts| / Loans|4 / Tax|5 / Debts · Total|9",
        ),
        (
            "Age|Men|Women / ||Number / Young|5|6 / ||Percent / Young|45.5|54.5",
            "|Age|Men|Women / Number|Young|5|6 / Percent|Young|45.5|54.5",
        ),
        (
            "Name|Year|Pay / Ann|2026<br>2025|$5<br>$4",
            "Name|Year|Pay / Ann|2026|$5 / Ann|2025|$4",
        ),
    ],
)
def test_each_row_says_by_itself_what_it_is(rows, read):
    assert outline(parts_of_table(cells(rows))) == [read]


def test_an_indented_label_is_of_the_row_above_it():
    rows = cells("|Fees / East|5 / Other|1 / West|6 / Other|2")
    labels = [row[0] for row in table_of(rows, hints=Hints(indents={2: 1, 4: 1})).rows]
    assert labels == ["", "East", "East · Other", "West", "West · Other"]


def html(*rows):
    return outline(html_parts("<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"))


def test_signs_brackets_and_marks_join_their_figures():
    assert html(
        "<td><td colspan=6>Year to June",
        "<td><td colspan=2>2026<td><td><td colspan=2>2025<td>",
        "<td>Fees<td>$<td>4,100<td>*<td><td>$<td>—<td>",
        "<td>Interest<td><td>(300<td>)<td><td colspan=2>(20<td>)",
        "<td>Margin<td colspan=2>12<td>%<td><td><td>(3<td>)%",
    ) == [
        "|Year to June · 2026|Year to June · 2025 / Fees|$4,100\\*|— / Interest|(300)|(20) / Margin|12%|(3)%"
    ]


def test_lists_paragraphs_and_tables_in_a_cell_stay_apart():
    assert html(
        "<th>Plan<th>What it<br>has",
        "<td>Plus<td><ul><li>Phone<li><p>Chat</ul>",
        "<td>Max<td><b>Visit<br>Audit</b>",
        "<td>All<td><table><tr><td>Day<td>1<tr><td>Night<td>2</table>",
    ) == ["Plan|What it has / Plus|• Phone<br>• Chat / Max|Visit<br>Audit / All|Day 1<br>Night 2"]


def test_a_box_of_facts_has_no_header():
    rows = "<th colspan=2>Tug", "<th>Flag<td>Malta", "<th>Port<td>Valletta"
    assert html(*rows) == ["Tug", "| / Flag|Malta / Port|Valletta"]


def test_a_table_that_only_places_text_is_text():
    assert html("<td>(1)<td>Restated.") == ["(1) Restated."]
    assert html("<td>•<td>Ferries", "<td>•<td>Tugs") == ["- Ferries\n- Tugs"]
    assert html("<td><p>Dear all,<p>The tide is in.", "<td>Yours") == [
        "Dear all,",
        "The tide is in.",
        "Yours",
    ]


def test_a_label_down_the_side_of_a_table_of_words_is_no_header():
    assert html(
        "<td colspan=2 rowspan=2><td colspan=2>To",
        "<td>A<td>B",
        "<td rowspan=2>From<td>A<td><td>yes",
        "<td>B<td>no<td>",
    ) == ["||To · A|To · B / From|A||yes / From|B|no|"]


def block(chance, year, where, truth):
    """A small table, with its year as a title, in the corner or over the columns."""
    names, quays = ["Fees", "Calls", "Staff"], ["East", "West", "Mole"][: chance.randint(2, 3)]
    over = ["", "", ""]
    over[where[1]] = f"Year {year}"
    header = {
        "title": [[f"Year {year}"], ["Quay", *names]],
        "corner": [[f"Year {year}", *names]],
        "tier": [["In tonnes", *over], ["", *names]],
    }[where[0]]
    body = [[quay, *(f"{year % 10}{row}{at}.5" for at in range(3))] for row, quay in enumerate(quays)]
    truth |= {value: (year, row[0], name) for row in body for name, value in zip(names, row[1:], strict=True)}
    return header + body


@pytest.mark.parametrize("seed", range(8))
def test_no_figure_comes_out_under_another_year(seed):
    chance = random.Random(seed)
    for _ in range(25):
        truth, where = {}, (chance.choice(["title", "corner", "tier"]), chance.randrange(3))
        blocks = [block(chance, year, where, truth) for year in (2026, 2025, 2024)]
        if chance.random() < 0.4:
            height = max(map(len, blocks))
            padded = [[[*row, *[""] * 5][:5] for row in [*each, *[[]] * height][:height]] for each in blocks]
            rows = [[cell for part in parts for cell in part] for parts in zip(*padded, strict=True)]
        else:
            rows = [row for each in blocks for row in [*each, *[[]] * chance.randrange(3)]]
        margin = [""] * chance.randrange(2)
        rows = [*[["Port"], []] * chance.randrange(2), *([*margin, *row] for row in rows)]
        found, title = {}, ""
        for part in titled(blocks_in(rows, (), Hints()), "Sheet"):
            if isinstance(part, Heading | Prose):
                title = part.text
                continue
            header, *body = part.rows
            for row in body:
                for name, value in zip(header[1:], row[1:], strict=True):
                    (year,) = re.findall(r"\d{4}", f"{title} {header[0]} {name}")
                    found[value] = int(year), row[0], name.rpartition(" ")[2]
        assert found == truth, rows


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_grid_no_amount_is_lost(seed):
    chance = random.Random(seed)
    pool = [
        "",
        "",
        "",
        "",
        "Quay",
        "net",
        "2025",
        "2026",
        "$",
        ")",
        "%",
        "—",
        "(a)",
        "Unit: t",
        "a<br>b",
        None,
        None,
    ]
    for _ in range(150):
        width, numbers = chance.randint(1, 7), iter(range(100, 999))
        rows = [
            [
                f"{next(numbers)}.25" if cell is None else cell
                for cell in chance.choices(pool, k=chance.choice([0, 1, width, width]))
            ]
            for _ in range(chance.randint(1, 10))
        ]
        merges = [
            Merge(*(chance.randrange(4) for _ in "rc"), chance.randint(1, 3), chance.randint(1, 3))
            for _ in range(chance.randrange(3))
        ]
        hints = Hints(bold={chance.randrange(9)}, indents={chance.randrange(9): 1})
        amounts = sorted(re.findall(r"\d+\.25", str(rows)))
        for parts in (
            parts_of_table(rows, merges, hints),
            titled(blocks_in(rows, merges, hints), "S"),
            [table_of(rows, merges)],
        ):
            parts = list(parts)
            assert sorted(set(re.findall(r"\d+\.25", str(parts)))) == amounts, (rows, merges)
            assert all(len(set(map(len, part.rows))) <= 1 for part in parts if isinstance(part, Table))


def test_a_word_that_is_merged_across_headings_is_under_each():
    rows = "<th>Service<th>Basic<th>Plus", "<td>Mooring<td colspan=2>Free", "<td>Water<td colspan=2>$5"
    assert html(*rows) == ["Service|Basic|Plus / Mooring|Free|Free / Water|$5|"]
