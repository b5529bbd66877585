"""A sheet of raw rows gets summaries, and they are true."""

import random
from collections import Counter
from datetime import date, timedelta

import pytest

from deckwright.content.sources.child import convert_here
from deckwright.text.markdown.parts import Heading, Listing, Table
from deckwright.text.markdown.reading import parse
from deckwright.text.numbers.cells import parse_number
from deckwright.text.numbers.conventions import COMMA, POINT
from deckwright.text.tabular.columns import figures_of

REGIONS = ["North", "South", "North", "East", "North", "South"]


def summaries(header, rows):
    """What stands under each heading, as a figure for each label."""
    text = "\n".join(["\t".join(header.split(",")), *("\t".join(map(str, row)) for row in rows)])
    found, title = {}, ""
    for part in parse(convert_here("rows.tsv", text.encode()).markdown).parts:
        if isinstance(part, Heading):
            title = part.text
        elif isinstance(part, Table) and title:
            found[title] = {row[0]: row[1] for row in part.rows[1:]}
        elif isinstance(part, Listing):
            found[title] = dict(item.text.replace("*", "").split(": ") for item in part.items)
    return found


def sales(count=60):
    return [[n + 1, REGIONS[n % 6], n % 7 + 2, 10 + n % 4, (n % 7 + 2) * (10 + n % 4)] for n in range(count)]


def test_a_quantity_times_a_price_is_summed_whatever_it_is_called_and_the_price_is_not():
    found = summaries("Xa,Region,Xb,Xc,Xd", sales())
    totals = Counter()
    for _, region, _, _, amount in sales():
        totals[region] += amount
    assert list(found["Total Xd by Region"].items()) == [
        (name, f"{each:,}") for name, each in totals.most_common()
    ]
    assert found["At a glance"]["Average Xc"] == "11.5"
    assert not any("Xa" in name for name in found["At a glance"])


@pytest.mark.parametrize("label", ["Total", "North subtotal", "合计", ""])
def test_a_total_row_is_not_counted_again(label):
    total = sum(row[4] for row in sales())
    found = summaries("No,Region,Qty,Price,Amount", [*sales(), ["", label, 300, "", total]])["At a glance"]
    assert (found["Records"], found["Total Amount"]) == ("60", f"{total:,}")


def test_a_group_that_is_the_sum_of_the_others_is_not_counted_again():
    sizes = {"Ash": 13, "Elm": 31, "Nation": 44}
    rows = [[year, town, size * (year - 2000)] for year in range(2001, 2011) for town, size in sizes.items()]
    assert summaries("Year,Town,Sales", rows)["Total Sales by Town"] == {"Elm": "1,705", "Ash": "715"}


def test_currencies_are_not_added_together():
    stated = summaries(
        "Region,Amount,Currency", [[REGIONS[n % 6], 5 + n // 20, ("EUR", "USD")[n % 2]] for n in range(40)]
    )
    signed = summaries("Region,Amount", [[REGIONS[n % 6], f"{'€$'[n % 2]}{5 + n // 20}"] for n in range(40)])
    assert stated["At a glance"] == {
        "Records": "40",
        "Total Amount (EUR)": "110",
        "Total Amount (USD)": "110",
    }
    assert signed["At a glance"] == {"Records": "40", "Total Amount (€)": "€110", "Total Amount ($)": "$110"}


def test_a_part_of_a_month_is_marked():
    rows = [[date(2025, 1, 1) + timedelta(n), REGIONS[n % 6], 2 + n % 2] for n in range(100)]
    months = summaries("Day,Region,Sales", rows)["Total Sales by month"]
    assert months == {"2025-01": "77", "2025-02": "70", "2025-03": "78", "2025-04†": "25"}


def test_dates_that_can_be_read_either_way_are_not_grouped():
    rows = [[f"{n % 12 + 1}/{n % 5 + 1}/2025", REGIONS[n % 6], n % 9 + 20] for n in range(60)]
    assert not any("month" in title for title in summaries("Day,Region,Sales", rows))


def test_a_column_with_a_figure_that_cannot_be_read_is_not_summed():
    rows = [[REGIONS[n % 6], "about 9" if n == 7 else n % 9 + 20] for n in range(40)]
    assert not any("Sales" in title for title in summaries("Region,Sales", rows))


def test_the_smaller_groups_are_put_together():
    rows = [[f"Shop {n % 14}", 100 - n % 14 * 3] for n in range(42)]
    ranked = summaries("Shop,Sales", rows)["Total Sales by Shop"]
    assert (len(ranked), ranked["Shop 0"], ranked["All others"]) == (11, "300", "786")


def test_things_measured_every_year_are_compared_in_the_latest():
    rows = [
        [town, year, size + year * 3]
        for town, size in (("Ash", 500), ("Elm", 900))
        for year in range(2000, 2020)
    ]
    assert summaries("Town,Year,People", rows)["People, 2019 by Town"] == {"Elm": "6,957", "Ash": "6,557"}


def test_a_summary_is_in_the_language_of_its_sheet():
    rows = [[f"{'甲乙丙'[n % 3]}班", 60 + n % 3 * 10] for n in range(30)]
    assert summaries("班级,数学", rows)["各班级平均数学"] == {"丙班": "80.0", "乙班": "70.0", "甲班": "60.0"}


def test_a_column_is_read_as_its_cells_are():
    chance = random.Random(4)
    for _ in range(150):
        convention, form = chance.choice([POINT, COMMA]), chance.choice(["{}", "${}", "{} €", "{}kg"])
        digits = [f"{chance.random() * 10 ** chance.randrange(7):,.2f}" for _ in range(8)]
        if convention == COMMA:
            digits = [each.translate(str.maketrans(",.", ".,")) for each in digits]
        cells = [chance.choice(["{}", "-{}", "({})", "−{}"]).format(form.format(each)) for each in digits]
        expected = [parse_number(cell, convention).value for cell in cells]
        assert figures_of([*cells, "", "n/a"], None).values == [*expected, None, None]
