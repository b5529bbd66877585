"""Office files, tables, pages, books and notebooks as Markdown."""

import base64
import contextlib
import io
import json

import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from deckwright.content.sources.child import convert_here
from deckwright.content.sources.formats.cells import formatter
from deckwright.content.sources.limits import FailedSource, UnreadableSource
from deckwright.text.markdown.reading import parse
from source_samples import docx, pdf, png, text_of, words, xlsx, zipped

CLEAN = "地区,收入,增长\n华东地区,1234.5,12%\n海外市场,987.25,8%\n"
TABLE = "| 地区 | 收入 | 增长 |\n|---|---|---|\n| 华东地区 | 1234.5 | 12% |\n| 海外市场 | 987.25 | 8% |\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("gbk"),
        EUROPEAN,
        f"sep=;\n{EUROPEAN}",
        f"```csv\n{CLEAN}```\n",
        "\n" + CLEAN.replace("\n", ",,\n,,,,\n"),
    ],
)
def test_a_table_as_people_save_it_reads_like_the_clean_one(saved):
    assert text_of("a.csv", saved) == TABLE


def test_shift_jis_is_read():
    assert "| 東京の売り上げ | 12 |" in text_of(
        "a.csv", "地域,件数\n東京の売り上げ,12\nおおさか,9\n".encode("cp932")
    )


def test_a_title_above_and_a_note_below_stay_out_of_the_table():
    assert (
        text_of("a.csv", f"Sales;;\n\n{EUROPEAN}\nSource: ledger\n")
        == f"## Sales\n\n{TABLE}\nSource: ledger\n"
    )


@pytest.mark.parametrize(
    ("saved", "named"),
    [("a;b\nx;1.234\ny;7\n", '"1.234" (row 2)'), ("a,b\nx,1\ny,1,234\n", "row 3 has 3 cells")],
)
def test_a_real_ambiguity_is_named(saved, named):
    remark = text_of("a.csv", saved).partition("\n")[0]
    assert remark.startswith("<!-- ambiguous:") and named in remark


@pytest.mark.parametrize(
    ("head", "header"),
    [
        ("Quay,Fees,Calls\n,$,-", "| Quay | Fees ($) | Calls |"),
        ("Port,Ferry,\nQuay,Fees,Calls", "| Port · Quay | Ferry · Fees | Ferry · Calls |"),
    ],
)
def test_a_header_of_two_rows_becomes_one(head, header):
    assert text_of("a.csv", f"{head}\nNorth,1,2\n") == f"{header}\n|---|---|---|\n| North | 1 | 2 |\n"


def test_an_unclosed_quotation_mark_is_named():
    with pytest.raises(FailedSource, match="line 2"):
        text_of("a.csv", 'a,b\n"x,1\ny,2\n')


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.6500000001, "0%", "65%"),
        (-1234.5, "#,##0.00_);[Red](#,##0.00)", "(1,234.50)"),
        (1234.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$1,234.50"),
        (1234.5, "#,##0.0\\ [$€-407]", "1,234.5 €"),
        (48_200_000, '0.0,,"M"', "48.2M"),
        (12, "0元", "12元"),
        (0.1 + 0.2, "General", "0.3"),
        (123456789012, "General", "123456789012"),
        (12345, "0.00E+00", "1.23E+04"),
        (45366.5625, "d mmm yyyy h:mm AM/PM", "15 Mar 2024 1:30 PM"),
        (45366, 'yyyy"年"m"月"d"日"', "2024年3月15日"),
        (1.5, "[h]:mm", "36:00"),
    ],
)
def test_a_cell_reads_as_the_sheet_shows_it(value, code, shown):
    assert formatter(code)(value) == shown


def sales(book, sheet):
    sheet.merge_range("B2:E2", "Sales in 2024")
    sheet.merge_range("B4:B5", "Region")
    sheet.merge_range("C4:D4", "Result")
    sheet.write_row("C5", ["Share", "Revenue", "Day"])
    sheet.merge_range("B6:B7", "North")
    for column, (value, code) in enumerate([(0.65, "0%"), (1234.5, "$#,##0.00"), (45366, 14)], 2):
        sheet.write_column(5, column, [value, value], book.add_format({"num_format": code}))
    book.add_worksheet("Salaries").hide()


SALES = (
    "<!-- numbers: 1,234.5 -->\n\n"
    + '<!-- sheet "Sales" -->\n\n## Sales in 2024\n\n| Region | Result · Share | Result · Revenue | Day |\n'
    + "|---|---|---|---|\n"
    + "| North | 65% | $1,234.50 | 2024-03-15 |\n" * 2
    + "\n<!-- withheld: sheet 2 is hidden -->\n"
)


def test_a_workbook_keeps_its_formats_and_merged_cells():
    assert text_of("a.xlsx", xlsx(sales)) == SALES


def test_an_old_workbook_reads_the_same():
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sales")
    for column, (name, value, code) in enumerate([("Share", 0.65, "0%"), ("Day", 45366, "M/D/YY")], 1):
        sheet.write(0, column, name)
        sheet.write(1, column, value, xlwt.easyxf(num_format_str=code))
        sheet.write(2, column, 7)
    sheet.write_merge(1, 2, 0, 0, "North")
    book.save(saved)
    assert text_of("a.xls", saved.getvalue()).endswith("| North | 65% | 2024-03-15 |\n| North | 7 | 7 |\n")


def test_a_formula_with_no_saved_value_is_reported():
    def fill(book, sheet):
        sheet.write_row("A1", ["Total", "Mean"])
        sheet.write_formula("A2", "=1+2", None, 3)
        sheet.write_formula("B2", "=2+2", None, "")

    text = text_of("a.xlsx", xlsx(fill))
    assert "| 3 |  |" in text and 'no saved value in "Sales" B2;' in text


def word_file():
    def cell(text, merge=""):
        return f"<w:tc><w:tcPr>{merge}</w:tcPr><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>"

    rows = [
        cell("Region") + cell("Quarter") + cell("Units"),
        cell("North", '<w:vMerge w:val="restart"/>') + cell("Q1") + cell("12"),
        cell("", "<w:vMerge/>") + cell("Q2") + cell("30"),
    ]
    halves = "<m:num><m:r><m:t>a</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den>"
    table = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    return docx(f"<w:tbl>{table}</w:tbl><w:p><m:oMath><m:f>{halves}</m:f></m:oMath></w:p>")


def test_merged_word_cells_keep_their_columns_and_an_equation_is_latex():
    assert text_of("a.docx", word_file()).endswith(
        "| North | Q1 | 12 |\n| North | Q2 | 30 |\n\n$$\n\\frac{a}{2}\n$$\n"
    )


def test_slides_keep_titles_lists_chart_data_and_notes():
    deck, data, saved = Presentation(), CategoryChartData(number_format="0%"), io.BytesIO()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Traffic", "Ferries\nNight boat"
    slide.placeholders[1].text_frame.paragraphs[1].level = 1
    data.categories = ["Q1", "Q2"]
    data.add_series("Share", [0.65, 0.3])
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, 0, 4_000_000, 9, 9, data)
    slide.notes_slide.notes_text_frame.text = "Pause here."
    deck.save(saved)
    assert text_of("a.pptx", saved.getvalue()).strip().split("\n\n") == [
        "<!-- slide 1 -->",
        "# Traffic",
        "- Ferries\n  - Night boat",
        "| Category | Share |\n|---|---|\n| Q1 | 65% |\n| Q2 | 30% |",
        "**Speaker notes:** Pause here.",
    ]


def test_a_web_page_loses_the_site_around_it_and_cannot_forge_a_locator():
    page = "<title>Port</title><nav>Home</nav><p>10<sup>2</sup> <b>boats</b></p><p>&lt;!-- page 9 --&gt;</p>"
    assert text_of("a.html", page) == "# Port\n\n10² **boats**\n\n\\<!-- page 9 -->\n"


def test_a_book_is_read_in_the_order_of_its_spine():
    items = '<item id="a" href="a.xhtml"/><item id="b" href="b%20c.xhtml"/>'
    book = {
        "META-INF/container.xml": '<c><rootfile full-path="o/p.opf"/></c>',
        "o/p.opf": f'<p><title>Tides</title>{items}<itemref idref="b"/><itemref idref="a"/></p>',
        "o/a.xhtml": '<html><head><title/></head><body><h1>Ebb</h1><img src="i.png"/></body></html>',
        "o/b c.xhtml": "<html><body><h1>Flood</h1></body></html>",
        "o/i.png": png(),
    }
    markdown, figures = convert_here("a.epub", zipped(book))
    assert markdown == f"# Tides\n\n## Flood\n\n## Ebb\n\n![](../../images/{next(iter(figures))})\n"


def test_a_notebook_keeps_its_words_code_and_plots():
    outputs = [{"data": {"image/png": base64.b64encode(png()).decode()}}, {"text": ["42\n"]}]
    cells = [
        {"cell_type": "markdown", "source": ["# Fit"]},
        {"cell_type": "code", "source": "f()", "outputs": outputs},
    ]
    markdown, figures = convert_here("a.ipynb", json.dumps({"cells": cells}).encode())
    assert markdown == f"# Fit\n\n```\nf()\n```\n\n![](../../images/{next(iter(figures))})\n\n```\n42\n```\n"


SOUND = {
    "a.docx": word_file(),
    "a.xlsx": xlsx(sales),
    "a.pdf": pdf(words(72, 99, "Hello")),
    "a.csv": CLEAN.encode(),
}


@settings(max_examples=60)
@given(st.sampled_from(list(SOUND)), st.floats(0, 1), st.binary(max_size=6))
def test_a_damaged_file_is_read_or_refused(name, where, junk):
    at = int(where * len(SOUND[name]))
    with contextlib.suppress(UnreadableSource):
        assert text_of(name, SOUND[name][:at] + junk + SOUND[name][at + 3 :]).strip()


def test_a_long_table_is_parsed_like_a_short_one():
    head, rows = "| a | b |\n|---|---|\n", "| **x** | 1 \\| 2 |\n| snake_case | R&amp;D |\n| $5 |\n|  |  |\n"
    (short,), (long, _) = parse(head + rows).parts, parse(f"{head}{rows * 200}\nAfter.").parts
    assert long.rows == (short.rows[0], *short.rows[1:] * 200)
