"""The structure that is worked out from a PDF's placed words."""

import pytest

from deckwright.content.sources.child import convert_here
from deckwright.content.sources.limits import FailedSource
from source_samples import cells, lines, pdf, photo, text_of, words
from support import shared

FULL = "the harbour handled more traffic than in any year"


def blocks(*pages):
    return text_of("a.pdf", pdf(*pages)).strip().split("\n\n")


def test_headings_come_from_size_and_weight_and_lists_from_their_marks():
    page = words(72, 120, "Review", 22) + words(72, 160, "Traffic", 14) + words(72, 190, "Ferries", bold=True)
    page += lines(72, 210, [FULL, "and kept the quay busy.", "• Timber", "• Grain"]) + words(
        90, 258, "• Barley"
    )
    assert blocks(page)[1:] == [
        "# Review",
        "## Traffic",
        "### Ferries",
        f"{FULL} and kept the quay busy.",
        "- Timber\n- Grain\n  - Barley",
    ]


def test_two_columns_are_read_in_order_even_when_drawn_row_by_row():
    rows = (words(x, 200 + 12 * row, f"{FULL} {x + row}") for row in range(5) for x in (60, 320))
    order = [*range(60, 65), *range(320, 325)]
    assert blocks("".join(rows))[1:] == [" ".join(f"{FULL} {number}" for number in order)]


def test_running_heads_go_and_a_sentence_runs_on_over_the_page():
    def page(number, texts):
        return (
            words(72, 40, "Port Authority") + lines(72, 300, texts) + words(72, 770, f"Draft, sheet {number}")
        )

    assert blocks(page(7, [FULL, f"{FULL} con-"]), page(8, ["sidered so far."])) == [
        "<!-- page 1 -->",
        f"{FULL} {FULL} considered so far.",
        "<!-- page 2 -->",
    ]


def test_a_footnote_mark_does_not_become_a_digit():
    page = "BT /R 10 Tf 72 500 Td (Revenue was 48.2) Tj /R 6 Tf 4 Ts (3) Tj /R 10 Tf 0 Ts ( million.) Tj ET"
    assert blocks(page)[1] == "Revenue was 48.2³ million."


def test_a_table_without_borders_keeps_its_gaps_and_its_header_over_the_page():
    first = cells(600, [("Quay", "Calls", "Tonnes"), ("North", "", "450"), ("South", "12", "80")])
    assert blocks(first, cells(120, [("East", "7", "31"), ("West", "9", "")]))[1::2] == [
        "| Quay | Calls | Tonnes |\n|---|---|---|\n| North |  | 450 |\n| South | 12 | 80 |"
        "\n| East | 7 | 31 |\n| West | 9 |  |"
    ]


def test_rules_tell_which_lines_share_a_row():
    rows = [
        ("Quay", "Use"),
        ("North", "Timber and"),
        ("basin", "grain"),
        ("South", "Ferries"),
        ("East", "Yachts"),
    ]
    rules = "".join(f"60 {792 - y} 240 0.5 re f\n" for y in (188, 203, 233, 248, 263))
    table = blocks(rules + cells(200, rows, pitch=15))[1]
    assert "|\n| North basin | Timber and grain |\n| South | Ferries |" in table


def test_a_picture_and_a_drawn_chart_are_both_kept():
    bars = "".join(f"{100 + 40 * bar} 200 30 {60 + 30 * bar} re f\n" for bar in range(4))
    page = words(72, 100, FULL) + photo(72, 120, 200, 150) + bars + words(105, 603, "Q1")
    markdown, figures = convert_here("a.pdf", pdf(page))
    assert [name in markdown for name in figures] == [True, True]
    assert "<!-- words in the figure: Q1 -->" in markdown


def test_a_scanned_page_among_others_is_reported():
    assert blocks(words(72, 200, FULL), photo(0, 0, 612, 792))[-1].startswith("<!-- unread: page 2: a scan")


def test_a_file_with_a_password_says_so():
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"
    with pytest.raises(FailedSource, match="is encrypted"):
        text_of("a.pdf", pdf(words(72, 200, FULL), trailer=lock))


def test_a_real_paper_has_whole_words_and_its_own_list():
    text = text_of("a.pdf", shared("sources/test.pdf").read_bytes())
    assert "confirming its general" in text and "chat-optimized" in text
    assert "questions: (1) How" in text and "\n2. **Conversation programming.** A" in text


def test_a_power_that_is_drawn_before_its_base_still_follows_it():
    formula = words(77, 196, "2", 6) + words(72, 200, "x") + words(84, 200, "is large.")
    assert "x² is large." in text_of("a.pdf", pdf(words(72, 150, "The fit is poor at both ends.") + formula))
