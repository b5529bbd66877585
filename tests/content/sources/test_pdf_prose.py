"""A PDF's sentences come out whole, under the right headings, and without what stands in its margins."""

import pytest

from deckwright.content.sources.formats.pdf.ornaments import without_readings
from deckwright.content.sources.formats.pdf.spans import BREAK, PdfSpan, run_on, unbroken
from source_samples import lines, pdf, text_of, words

FULL = "the harbour handled more traffic than in any year"
PARAGRAPH = [FULL.capitalize(), FULL, FULL, "before."]
TEXT = " ".join(PARAGRAPH)


def blocks(*pages):
    found = text_of("a.pdf", pdf(*pages)).strip().split("\n\n")
    return [block for block in found if not block.startswith("<!-- page")]


@pytest.mark.parametrize("rest", ["since the war.", "Norway can recall."])
def test_a_sentence_runs_on_past_a_footnote_and_a_caption(rest):
    first = lines(72, 560, PARAGRAPH[:3]) + words(72, 640, "* Counted at the lock.", 8)
    second = words(72, 200, "Figure 2: Calls by month.") + words(72, 240, rest)
    assert blocks(first, second) == [
        f"{' '.join(PARAGRAPH[:3])} {rest}",
        "\\* Counted at the lock.",
        "Figure 2: Calls by month.",
    ]


def test_a_sentence_does_not_run_on_past_a_heading():
    second = words(72, 200, "Ferries", 16) + lines(72, 230, PARAGRAPH)
    assert blocks(lines(72, 560, PARAGRAPH[:3]), second)[1:] == ["# Ferries", TEXT]


def test_lines_that_hang_stay_with_their_first():
    entry = words(72, 200, f"Berg, A. 2019. {FULL}.") + words(84, 212, "Oslo: Quay Press.")
    assert blocks(entry) == [f"Berg, A. 2019. {FULL}. Oslo: Quay Press."]


@pytest.mark.parametrize(
    ("before", "after", "whole"),
    [
        ("港口的货", "运量增加", "港口的货运量增加"),
        ("増加は", "12%です", "増加は12%です"),
        ("항구의", "화물", "항구의 화물"),
        ("pages 12–", "14", "pages 12–14"),
        ("Hafen-", "und Bahnverkehr", "Hafen- und Bahnverkehr"),
    ],
)
def test_lines_join_as_their_script_does(before, after, whole):
    assert run_on(before, after) == whole


def test_a_hyphen_within_a_chain_of_words_stays():
    assert unbroken(f"quality-of{BREAK}life con{BREAK}cerns", {"of", "life"}) == "quality-of-life concerns"


@pytest.mark.parametrize(
    ("page", "read"),
    [
        pytest.param(
            words(72, 200, "Tall ships") + words(73.5, 201, "Tall ships"), "Tall ships", id="shadow"
        ),
        pytest.param(words(72, 200, "T A L L   S H I P S"), "TALL SHIPS", id="spaced out"),
        pytest.param("BT/R 10 Tf 72 500 Td[(Caf)-110(\\264)445(e trade)]TJ ET", "Café trade", id="accent"),
        pytest.param(words(72, 200, "Tall ships . . . . . . . . 12"), "Tall ships … 12", id="leader"),
        pytest.param(
            words(72, 224, "T", 42) + lines(99, 200, [FULL[1:], FULL, "before."]),
            f"T{FULL[1:]} {FULL} before.",
            id="drop capital",
        ),
    ],
)
def test_type_that_is_set_for_effect_reads_plainly(page, read):
    assert [block.removeprefix("# ") for block in blocks(page)] == [read]


def test_lists_keep_their_labels_and_numbers():
    items = ["(a) Timber", "(b) Grain", "3. Ferries", "4. Yachts", "9. Tugs"]
    assert blocks(words(72, 180, f"{FULL}:") + lines(72, 200, items))[1:] == [
        "- (a) Timber\n- (b) Grain",
        "3. Ferries\n4. Yachts",
        "9. Tugs",
    ]


def test_a_cover_has_one_heading_however_large_the_later_ones_are():
    cover = words(72, 200, "Port papers", 14) + words(72, 260, "Harbour Review", 20)
    cover += words(72, 320, "Ann Berg", 14)
    chapter = words(72, 160, "Chapter 1", 18) + words(72, 200, "Traffic", 24) + lines(72, 240, PARAGRAPH)
    assert blocks(cover, chapter) == [
        "Port papers",
        "# Harbour Review",
        "Ann Berg",
        "## Chapter 1 Traffic",
        TEXT,
    ]


def test_a_large_figure_or_sentence_is_no_heading():
    page = words(72, 160, "$4,200 million", 20) + words(72, 200, "It was our best season.", 16)
    assert not any(block.startswith("#") for block in blocks(page + lines(72, 240, PARAGRAPH)))


def test_text_that_is_thickened_to_look_bold_can_be_a_heading():
    assert blocks(f"q 2 Tr {words(72, 200, 'Ferries')} Q {lines(72, 220, PARAGRAPH)}") == ["# Ferries", TEXT]


@pytest.mark.parametrize(
    "furniture",
    [
        pytest.param(words(72, 36, "Port Authority bulletin", 8), id="head"),
        pytest.param(words(280, 760, "Seite 1 von 1"), id="page number"),
        pytest.param(words(300, 660, "7"), id="page number in a wide margin"),
        pytest.param(
            lines(72, 730, ["Port Authority", "12 Quay Street", "Tel. +47 55 12 34 56"]), id="address"
        ),
        pytest.param(f"0.8 g {words(80, 240, 'DRAFT', 60)} 0 g", id="watermark"),
    ],
)
def test_one_page_loses_its_furniture(furniture):
    assert blocks(furniture + " " + lines(72, 200, PARAGRAPH)) == [TEXT]


@pytest.mark.parametrize(
    ("y", "size", "text"),
    [
        (40, 16, "Harbour Review"),
        (40, 8, "(in thousands of tonnes)"),
        (760, 8, "Source: www.example.org"),
        (760, 8, "Figures for 2024 are estimates."),
    ],
)
def test_a_title_or_a_note_at_the_edge_stays(y, size, text):
    assert text in " ".join(blocks(words(72, y, text, size) + lines(72, 200, PARAGRAPH)))


def test_a_title_that_heads_every_page_is_kept_once():
    pages = [
        words(72, 60, "Harbour Review", 18) + lines(72, 200, [*PARAGRAPH, f"See {name}."]) for name in "ABC"
    ]
    assert blocks(*pages).count("# Harbour Review") == 1


def test_the_steps_of_one_slide_keep_the_lines_that_they_share():
    step = words(72, 60, "Timber is up") + lines(72, 200, [f"{FULL} {number}." for number in range(6)])
    assert "Timber is up" in blocks(step, step + words(72, 400, "Grain is too."))


def test_a_head_in_the_size_of_the_text_goes_where_it_stands_outside_the_margins():
    assert blocks(words(72, 46, "For the board only") + lines(72, 90, PARAGRAPH)) == [TEXT]


def test_a_bold_label_over_a_figure_is_no_heading():
    label = words(72, 300, "Revenue", bold=True) + words(72, 320, "4,200 tonnes")
    assert blocks(lines(72, 200, PARAGRAPH) + label)[1:] == ["**Revenue**", "4,200 tonnes"]


def test_a_ligature_that_is_named_by_its_last_letter_is_known_by_its_width():
    page = lines(72, 200, [FULL.replace("traffic", "shipping")] * 24)
    page += "BT/R 10 Tf 72 200 Td(The o)Tj 300 Tz(i)Tj 100 Tz(ce is open.)Tj ET"
    assert blocks(page)[-1] == "The office is open."


def test_a_reading_over_a_japanese_word_is_left_out():
    line = [PdfSpan("みなと", 90, 105, 190, 5), PdfSpan("今年の港は", 60, 110, 200, 10)]
    assert without_readings(line) == line[1:]


@pytest.mark.parametrize(
    ("is_contents", "headings"), [(True, ["Timber", "Grain"]), (False, ["Terms", "Hours"])]
)
def test_a_table_of_contents_goes_and_a_price_list_stays(is_contents, headings):
    entries = [
        f"{name} . . . . . . . . {at}" for at, name in enumerate(["Timber", "Grain", "Tugs", "Pilots"], 2)
    ]
    sections = [words(72, 180, name, 16) + lines(72, 200, PARAGRAPH) for name in headings]
    assert ("Tugs … 4" not in blocks(lines(72, 200, entries), *sections)) == is_contents


def test_a_typewritten_page_is_prose_and_not_code():
    typed = pdf(lines(72, 200, PARAGRAPH)).replace(b"/Helvetica>>", b"/Courier  >>")
    assert text_of("a.pdf", typed).endswith(f"\n\n{TEXT}\n")
