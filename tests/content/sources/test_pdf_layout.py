"""A PDF's tables, figures and reading order."""

import io
import random

import pytest
from PIL import Image

from deckwright.content.sources.child import convert_here
from deckwright.content.sources.limits import FailedSource
from deckwright.content.sources.remarks import PICTURE_NEEDED
from source_samples import cells, lines, pdf, photo, text_of, words

FULL = "the harbour handled more traffic than in any year"
QUAYS = [("Quay", "Calls", "Tonnes"), ("North", "14", "450"), ("South", "12", "80"), ("East", "7", "310")]


def level(y, left=66, right=400):
    return f"{left} {792 - y} m {right} {792 - y} l S\n"


def down(x, top, bottom):
    return f"{x} {792 - top} m {x} {792 - bottom} l S\n"


def row(y, *placed):
    return "".join(words(x, y, text) for x, text in zip(placed[::2], placed[1::2], strict=True))


def tables(*pages):
    blocks = text_of("a.pdf", pdf(*pages)).strip().split("\n\n")
    grids = (block.split("\n") for block in blocks if block.startswith("|"))
    return [[tuple(line[2:-2].split(" | ")) for line in (grid[0], *grid[2:])] for grid in grids]


def test_rules_give_the_cells_and_their_merges():
    rules = level(200) + level(218, 200) + level(236) + level(254, 130) + level(272)
    rules += "".join(down(x, 200, 272) for x in (66, 130, 200, 400)) + down(300, 218, 272)
    page = row(222, 72, "Port", 136, "Quay") + row(213, 285, "Calls") + row(231, 206, "In", 306, "Out")
    page += row(249, 136, "North", 206, "14", 306, "77 (22.6%)") + row(258, 72, "Alder")
    page += row(267, 136, "South", 206, "9", 306, "1.36 - 1.43")
    assert tables(rules + page) == [
        [
            ("Port", "Quay", "Calls · In", "Calls · Out"),
            ("Alder", "North", "14", "77 (22.6%)"),
            ("Alder", "South", "9", "1.36 - 1.43"),
        ]
    ]


def test_a_table_that_is_ruled_only_down_has_a_row_for_each_line_and_no_leaders():
    rules = level(200) + level(218) + level(290) + down(240, 200, 290) + down(320, 200, 290)
    page = row(213, 72, "Kind", 250, "2008", 330, "2009") + row(230, 72, "Cargo:")
    page += row(242, 78, "Tankers . . . . . . . . . . .", 250, "1,204", 330, "980")
    page += row(254, 78, "Ships that carry") + row(266, 84, "dry goods . . . . . . . .", 250, "77", 330, "81")
    page += row(278, 72, "Tugs . . . . . . . . . . . . . .", 250, "5", 330, "6")
    assert tables(rules + page)[0] == [
        ("Kind", "2008", "2009"),
        ("Cargo:", "", ""),
        ("Tankers", "1,204", "980"),
        ("Ships that carry dry goods", "77", "81"),
        ("Tugs", "5", "6"),
    ]


@pytest.mark.parametrize("underlines", ["", level(204, 175, 290) + level(204, 335, 450)])
def test_a_heading_stands_over_all_its_columns(underlines):
    page = row(200, 215, "Spring", 375, "Winter") + row(
        216, 72, "Quay", 180, "In", 260, "Out", 340, "In", 420, "Out"
    )
    page += row(232, 72, "North", 180, "1.5", 260, "2.5", 340, "3.5", 420, "4.5")
    page += row(248, 72, "South", 180, "5.5", 260, "6.5", 340, "7.5", 420, "8.5")
    assert tables(page + underlines)[0][0] == (
        "Quay",
        "Spring · In",
        "Spring · Out",
        "Winter · In",
        "Winter · Out",
    )


def test_signs_stay_with_their_figures_and_a_label_may_wrap_around_them():
    page = row(200, 230, "2024", 330, "2023") + row(
        218, 72, "Sales", 205, "$", 230, "1,500", 305, "$", 330, "900"
    )
    page += (
        row(236, 72, "Loss on the sale")
        + row(242, 230, "(120", 256, ")", 330, "45")
        + row(248, 72, "of cranes")
    )
    assert tables(page)[0][1:] == [("Sales", "$1,500", "$900"), ("Loss on the sale of cranes", "(120)", "45")]


def test_shaded_bands_tell_which_lines_share_a_row():
    bands = "0.9 g " + "".join(f"60 {792 - y} 260 30 re f\n" for y in (233, 293)) + "0 g\n"
    texts = [
        ("Quay", "Use"),
        ("North", "Timber"),
        ("Basin", ""),
        ("South", "Ferries"),
        ("", "Yachts"),
        ("East", "Oil"),
    ]
    assert tables(bands + cells(200, texts, 15))[0][1:3] == [
        ("North Basin", "Timber"),
        ("South", "Ferries Yachts"),
    ]


def test_tables_that_are_stacked_or_side_by_side_come_apart():
    berths = [
        ("Berth", "Depth", "Length"),
        ("Oil", "9.5", "210"),
        ("Ore", "11.5", "260"),
        ("Gas", "8.5", "190"),
    ]
    assert tables(cells(200, QUAYS) + cells(290, berths)) == [QUAYS, berths]
    beside = "".join(
        words(left + 60 * column, 200 + 18 * index, cell)
        for left, table in ((72, QUAYS), (320, berths))
        for index, texts in enumerate(table)
        for column, cell in enumerate(texts)
    )
    assert tables(beside + level(205, 66, 240) + level(205, 314, 490)) == [QUAYS, berths]


def test_a_table_that_runs_over_a_page_has_its_header_once():
    more = [("West", "3", "25"), ("Inner", "8", "61")]
    assert tables(cells(600, QUAYS), cells(150, [QUAYS[0], *more])) == [[*QUAYS, *more]]


def test_a_table_under_other_headings_is_not_joined_to_the_one_before():
    other = [("Quay", "Staff", "Cranes"), ("West", "3", "25"), ("Inner", "8", "61")]
    assert tables(cells(600, QUAYS), cells(150, other)) == [QUAYS, other]


def test_a_turned_table_is_read_upright():
    assert tables(f"q 0 0.7 -0.7 0 600 100 cm {cells(200, QUAYS)} Q") == [QUAYS]


def test_a_table_in_one_column_takes_nothing_from_the_other():
    page = cells(200, QUAYS, 12) + lines(72, 260, [FULL] * 4) + lines(345, 200, [FULL] * 9)
    assert tables(page) == [QUAYS]


def test_three_columns_are_read_in_order_and_a_heading_below_them_after():
    texts = [
        [f"{name} of the harbour grew again {line}" for line in range(5)]
        for name in ("calls", "trade", "staff")
    ]
    page = "".join(lines(50 + 180 * at, 200, column) for at, column in enumerate(texts))
    text = text_of("a.pdf", pdf(page + words(50, 290, "Outlook", 14) + words(50, 310, f"{FULL} and {FULL}")))
    places = [text.index(line) for line in (*texts[0], *texts[1], *texts[2], "Outlook")]
    assert places == sorted(places)


@pytest.mark.parametrize(
    "page",
    [
        cells(
            200, [("1", "Traffic", "3"), ("2", "Trade", "9"), ("3", "Staff", "14"), ("4", "Accounts", "20")]
        ),
        cells(200, [("a)", "Timber"), ("b)", "Grain"), ("c)", "Ferries")]),
        lines(72, 200, [FULL] * 4) + "66 540 260 70 re S\n" + level(204, 66, 326),
    ],
    ids=["contents", "list", "box"],
)
def test_text_that_lines_up_is_no_table(page):
    assert tables(page) == []


def test_a_charts_axis_is_no_column_of_the_table_beside_it():
    axis = "".join(words(395, 200 + 18 * step, str(80 - 20 * step)) for step in range(4))
    chart = down(410, 192, 258) + level(258, 410, 540) + "412 545 m 450 590 l 490 550 l 535 595 l S\n"
    page = cells(200, QUAYS) + level(204, 66, 545) + axis + chart
    assert tables(page) == [QUAYS]
    assert "<!-- words in the figure: 80; 60; 40; 20 -->" in text_of("a.pdf", pdf(page))


def test_text_in_a_round_panel_or_on_a_picture_is_text():
    panel = "0.9 g 60 610 m 330 610 l 340 610 340 600 340 600 c 340 520 l 60 520 l f 0 g\n"
    for ground in (panel, "q 280 0 0 90 60 520 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID e0> EI Q\n"):
        markdown, figures = convert_here("a.pdf", pdf(ground + lines(72, 200, [FULL] * 5)))
        assert " ".join([FULL] * 5) in markdown and not figures


def test_a_cropped_picture_is_kept_only_as_far_as_it_shows():
    _, figures = convert_here(
        "a.pdf", pdf(words(72, 100, FULL) + f"q 72 492 100 100 re W n {photo(72, 200, 400, 100)} Q")
    )
    (picture,) = figures.values()
    width, height = Image.open(io.BytesIO(picture)).size
    assert abs(width - height) < 3


def test_a_picture_off_the_page_is_ignored():
    markdown, figures = convert_here("a.pdf", pdf(words(72, 100, FULL) + photo(900, 200, 200, 150)))
    assert FULL in markdown and not figures


def test_only_a_scanned_or_doubtful_page_asks_for_its_picture():
    unheaded = [("Quay", "Calls", ""), *QUAYS[1:]]
    text = text_of("a.pdf", pdf(cells(200, QUAYS), photo(0, 0, 612, 792), cells(200, unheaded)))
    assert [f"<!-- page {number} -->\n\n{PICTURE_NEEDED}" in text for number in (1, 2, 3)] == [
        False,
        True,
        True,
    ]


def test_a_file_is_a_scan_only_when_no_page_has_text():
    with pytest.raises(FailedSource, match="scan"):
        text_of("a.pdf", pdf(photo(0, 0, 612, 792), photo(0, 0, 612, 792)))


def test_a_page_that_cannot_be_opened_costs_only_that_page():
    content = pdf(words(72, 200, FULL), words(72, 200, "lost")).replace(b"3 0 R 5 0 R", b"3 0 R 9 0 R")
    text = text_of("a.pdf", content)
    assert FULL in text and "<!-- unread: page 2: it cannot be opened" in text


def test_hidden_text_is_reported_with_its_page():
    text = text_of(
        "a.pdf", pdf(words(72, 200, FULL), words(72, 300, "Seen") + f"1 g {words(72, 400, 'secret')}")
    )
    assert "secret" not in text and "<!-- withheld: page 2: " in text


@pytest.mark.parametrize("seed", range(40))
def test_every_value_is_under_its_heading_however_the_table_is_ruled(seed):
    chance = random.Random(seed)
    width, height, pitch = chance.randint(2, 6), chance.randint(3, 9), chance.choice([13, 16, 22])
    table = [("Quay", *(f"Kind {letter}" for letter in "ABCDEF"[:width]))]
    for letter in "GHJKLMNPQ"[:height]:
        values = [f"{chance.randrange(10 ** chance.randint(2, 6)) / 10:,}" for _ in range(width)]
        values[chance.randrange(width)] *= chance.random() < 0.8
        table.append((f"Berth {letter}", *values))
    is_set_right = chance.random() < 0.5
    page = "".join(
        words(
            72 + 70 * column + (50 - 5.2 * len(cell) if column and is_set_right else 0),
            200 + pitch * index,
            cell,
        )
        for index, texts in enumerate(table)
        for column, cell in enumerate(texts)
        if cell
    )
    ys, xs = [190.5 + pitch * index for index in range(height + 2)], [66 + 70 * at for at in range(width + 2)]
    page += "".join(level(y, xs[0], xs[-1]) for y in chance.choice([[], ys, [*ys[:2], ys[-1]]]))
    page += "".join(down(x, ys[0], ys[-1]) for x in chance.choice([[], xs, xs[1:-1], xs[1:2]]))
    assert tables(page) == [table]


def test_shading_parts_the_rows_of_a_table_that_is_ruled_only_down():
    texts = [("Term", "Meaning"), ("Berth", "A place where"), ("", "ships lie"), ("Quay", "A wall along")]
    texts += [("", "the water"), ("Tug", "A boat that"), ("", "tows ships")]
    bands = "0.9 g " + "".join(f"66 {792 - y} 234 30 re f\n" for y in (234, 294)) + "0 g\n"
    rules = "".join(level(y, 66, 300) for y in (189, 204, 294)) + down(170, 189, 294)
    assert tables(bands + rules + cells(200, texts, 15))[0][1:] == [
        ("Berth", "A place where ships lie"),
        ("Quay", "A wall along the water"),
        ("Tug", "A boat that tows ships"),
    ]


def test_a_groups_label_after_a_page_break_stays_in_the_table():
    more = [("West", "3", "25"), ("Inner", "8", "61")]
    assert tables(cells(600, QUAYS), cells(150, [("Ferries", "", ""), *more])) == [
        [*QUAYS, ("Ferries", "", ""), *more]
    ]
