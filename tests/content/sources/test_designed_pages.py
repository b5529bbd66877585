"""What only a page's design says: its name, its lists with no marks, and its formulas."""

import pytest

from source_samples import pdf, text_of, words

SENTENCE = "The ship left the berth at noon and was back in the harbour before the tide had turned again."
BODY = "".join(words(72, 140 + 30 * n, SENTENCE) for n in range(4))


def blocks(*pages):
    return text_of("a.pdf", pdf(*pages)).strip().split("\n\n")


def test_a_page_from_a_longer_work_is_named_by_its_running_head():
    page = words(240, 40, "Harbour bylaws of Oban", size=8) + BODY + words(300, 760, "173", size=8)
    assert "# Harbour bylaws of Oban" in blocks(page)


def test_short_lines_that_open_alike_stay_apart():
    lines = ["For safer pilotage", "For deeper channels", "For cleaner water"]
    assert blocks("".join(words(72, 100 + 12 * n, line) for n, line in enumerate(lines)))[-3:] == lines


def test_the_last_of_several_links_is_no_footer():
    links = "".join(words(72, y, f"https://example.com/{y}.pdf", size=8) for y in (660, 705, 750))
    assert "https://example.com/750.pdf" in blocks(BODY + links)


def test_a_heading_beside_the_contents_is_not_under_the_section_before():
    first = words(72, 60, "Port", size=30) + words(72, 110, "Calls", size=20) + BODY
    entries = "".join(words(72, 60 + 24 * n, f"{4 * n + 2} Berths and quays", bold=True) for n in range(9))
    read = blocks(first, entries + words(72, 400, "This report", size=14) + words(72, 430, SENTENCE))
    assert [each for each in read if each.startswith("#")] == ["# Port", "## Calls", "## This report"]


@pytest.mark.parametrize(
    ("markup", "latex"),
    [
        ("<mfrac><mn>1</mn><mn>2</mn></mfrac>", r"\frac{1}{2}"),
        ("<msqrt><msup><mn>3</mn><mn>2</mn></msup></msqrt>", r"\sqrt{{3}^{2}}"),
        ("<mlongdiv><mn>3</mn><mn>435.3</mn><mn>1306</mn></mlongdiv>", r"3 \quad 435.3 \quad 1306"),
    ],
)
def test_the_numbers_of_a_formula_never_run_together(markup, latex):
    assert latex in text_of("a.html", f"<p>{SENTENCE} <math>{markup}</math></p>".encode())
