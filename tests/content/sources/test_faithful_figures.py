"""A figure reads as its document shows it, and what the document hides stays out."""

import io
from zipfile import ZipFile

import pytest
import xlwt
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from deckwright.content.sources.formats.cells import formatter
from deckwright.text.markdown.reading import parse
from deckwright.text.numbers.cells import is_number, parse_number
from source_samples import docx, pdf, text_of, words, xlsx, zipped

HIDDEN = "<!-- withheld: hidden text -->"


@pytest.mark.parametrize("cell", ["150³", "10⁶", "¹150", "150₂", "150①", "1½", "150ᵐ", "⁻5"])
def test_a_mark_is_no_digit(cell):
    assert not is_number(cell)


def test_full_width_digits_are_digits():
    assert parse_number("－１２．５％").value == -0.125


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (-500, "#,##0;[Red]#,##0", "-500"),
        (-500, '0" (kg)";[Red]0" (kg)"', "-500 (kg)"),
        (-500, "+0;[Red]0", "-500"),
        (-500, "0;(0)", "(500)"),
        (-0.05, "▲0%;▼0%", "▼5%"),
        (-0.2, "0;[Red]0", "0"),
        (1200000, '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0', "1.2M"),
        (45300, '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0', "45.3K"),
        (800, '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0', "800"),
        (-45300, '[>=1000]0.0,"K";[<=-1000]0.0,"K";0', "-45.3K"),
        (-45300, '[>=1000]0.0,"K";[<=-1000]-0.0,"K";0', "-45.3K"),
        (123456, '0\\.0,"万"', "12.3万"),
        (123456, '0"."0000"万"', "12.3456万"),
        (123456789, '0\\.00,,"亿"', "1.23亿"),
        (-4.5, 'General"万"', "-4.5万"),
        (1.25, "0.??", "1.25"),
        (83.6 / 86400, "mm:ss.0", "01:23.6"),
    ],
)
def test_a_number_format_keeps_sign_scale_and_digits(value, code, shown):
    assert formatter(code)(value) == shown


def test_a_workbook_s_marks_strikes_and_hidden_cells():
    def fill(book, sheet):
        sheet.write_column(0, 0, ["Region", "North", "South", "East", "West"])
        sheet.write(0, 1, "Sales")
        sheet.write_rich_string(1, 1, "150", book.add_format({"font_script": 1}), "3")
        sheet.write(2, 1, 90, book.add_format({"font_strikeout": True}))
        sheet.write(3, 1, "120\n340")
        sheet.write(4, 1, 777, book.add_format({"num_format": ";;;"}))

    text = text_of("a.xlsx", xlsx(fill))
    assert "| North | 150³ |\n| South | ~~90~~ |\n| East | 120; 340 |" in text
    assert "777" not in text
    assert 'hidden cells in "Sales": B5' in text


def test_a_workbook_s_typed_decimal_commas_are_written_like_its_own_figures():
    def read(change):
        def fill(book, sheet):
            rows = [["Region", "Change", "Units"], ["North", change, "1.200"], ["South", 4.5, "87"]]
            for row, cells in enumerate(rows):
                sheet.write_row(row, 0, cells)

        return text_of("a.xlsx", xlsx(fill))

    assert "| North | -3.2 | 1,200 |\n| South | 4.5 |" in read("-3,2")
    assert "| North | -3.2 | 1.200 |" in read("-3.2")
    assert "ambiguous" not in read("-3.2")
    assert 'ambiguous: in "1.200" (row 2)' in read("-3")


def test_an_old_workbook_s_marks_strikes_and_hidden_cells():
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sales")
    for row, name in enumerate(["Region", "North", "South", "West"]):
        sheet.write(row, 0, name)
    sheet.write(0, 1, "Sales")
    sheet.write_rich_text(1, 1, ["150", ("3", xlwt.easyfont("escapement superscript"))])
    sheet.write(2, 1, 90, xlwt.easyxf("font: struck_out on"))
    sheet.write(3, 1, 777, xlwt.easyxf(num_format_str=";;;"))
    book.save(saved)
    text = text_of("a.xls", saved.getvalue())
    assert "| North | 150³ |\n| South | ~~90~~ |" in text
    assert "777" not in text
    assert 'hidden cells in "Sales": B4' in text


@pytest.mark.parametrize(
    ("markup", "read"),
    [
        ("<h2>Staff of 412<sup>2</sup></h2>", "Staff of 412²"),
        ("<h2>Now <del>90</del>70</h2>", "Now 70"),
        ("<p>150<sup>b</sup> on the 4<sup>th</sup>, 10<sup>−3</sup></p>", "150ᵇ on the 4th, 10⁻³"),
        ('<p>150<span style="vertical-align: super">3</span></p>', "150³"),
        ('<p>150<span class="up">3</span> at <span class="old">90</span>70</p>', "150³ at ~~90~~70"),
        ('<p>At <strike>90</strike> 70 <span class="wide">each</span></p>', "At ~~90~~ 70 each"),
        ("<p>Paid 120<br>340 owed</p>", "Paid 120; 340 owed"),
        ("<table><tr><th>A<th>B<th>C<tr><td>x<td hidden>1<td>2</table>", "| x |  | 2 |"),
    ],
)
def test_a_page_s_styles_are_read(markup, read):
    sheet = ".up{vertical-align:super}.old{text-decoration:line-through}@media print{.wide{display:none}}"
    assert read in text_of("a.html", f"<html><head><style>{sheet}</style></head><body>{markup}</body></html>")


@pytest.mark.parametrize(
    "how",
    ["hidden", 'style="DISPLAY: none"', 'style="visibility:hidden"', 'style="font-size:0"', 'class="x"'],
)
def test_a_page_s_hidden_text_is_left_out_and_reported(how):
    text = text_of("a.html", f"<style>.x{{display:none}}</style><p>Sales were 70<span {how}>999</span>.</p>")
    assert text == f"Sales were 70.\n\n{HIDDEN}\n"


def test_html_within_markdown_is_read():
    source = (
        "150<sup>3</sup> of CO<sub>2</sub> at <del>**90**</del> 70<span hidden>9</span>\n\n<p hidden>9</p>"
    )
    assert [part.text for part in parse(source).parts] == ["150³ of CO₂ at ~~**90**~~ 70"]


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


@pytest.mark.parametrize(
    ("runs", "read"),
    [
        (run("9", "<w:vanish/>"), f"Paid 70.\n\n{HIDDEN}"),
        (run("9", '<w:vanish w:val="0"/>'), "Paid 709."),
        (
            "<w:del><w:r><w:delText>9</w:delText></w:r></w:del>",
            "Paid 70.\n\n<!-- withheld: text that was deleted -->",
        ),
        (f"<w:moveFrom>{run('9')}</w:moveFrom><w:moveTo>{run('5')}</w:moveTo>", "Paid 705."),
        (f"<w:fldSimple>{run('0')}</w:fldSimple>", "Paid 700."),
        (run("2", '<w:position w:val="8"/>'), "Paid 70²."),
        (run("90", "<w:dstrike/>"), "Paid 70~~90~~."),
    ],
)
def test_a_word_document_reads_as_it_prints(runs, read):
    assert text_of("a.docx", docx(f"<w:p>{run('Paid 70')}{runs}{run('.')}</w:p>")).strip() == read


def test_a_word_style_hides_and_raises():
    runs = run("Paid 70") + run("2", '<w:rStyle w:val="Mark"/>') + run("9", '<w:rStyle w:val="Aside"/>')
    plain = ZipFile(io.BytesIO(docx(f"<w:p>{runs}</w:p>")))
    schemas = "http://schemas.openxmlformats.org"
    styles = {
        "Mark": '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>',
        "Secret": "<w:rPr><w:vanish/></w:rPr>",
        "Aside": '<w:basedOn w:val="Secret"/>',
    }
    listed = "".join(
        f'<w:style w:type="character" w:styleId="{key}">{each}</w:style>' for key, each in styles.items()
    )
    files = {name: plain.read(name) for name in plain.namelist()} | {
        "word/styles.xml": f'<w:styles xmlns:w="{schemas}/wordprocessingml/2006/main">{listed}</w:styles>',
        "word/_rels/document.xml.rels": f'<Relationships xmlns="{schemas}/package/2006/relationships"><Relationship '
        f'Id="a" Type="{schemas}/officeDocument/2006/relationships/styles" Target="styles.xml"/></Relationships>',
    }
    assert text_of("a.docx", zipped(files)) == f"Paid 70²\n\n{HIDDEN}\n"


def test_a_deck_s_marks_strikes_axis_units_and_hidden_shapes():
    deck, saved = Presentation(), io.BytesIO()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text = "Plant"
    paragraph = slide.placeholders[1].text_frame.paragraphs[0]
    for text, marks in [
        ("412", {}),
        ("2", {"baseline": "30000"}),
        (" at ", {}),
        ("90", {"strike": "sngStrike"}),
    ]:
        each = paragraph.add_run()
        each.text = text
        each._r.get_or_add_rPr().attrib.update(marks)
    slide.shapes.add_textbox(deck.slide_width + 10, 0, 900, 900).text = "parked 777"
    group = slide.shapes.add_group_shape()
    group.shapes.add_textbox(0, 0, 900, 900).text = "hidden 777"
    group._element.nvGrpSpPr.cNvPr.set("hidden", "1")
    data = CategoryChartData()
    data.categories = ["North"]
    data.add_series("Sales", [48.2])
    chart = slide.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 0, 900, 900, data).chart
    chart.value_axis.axis_title.text_frame.text = "USD million"
    deck.save(saved)
    text = text_of("a.pptx", saved.getvalue())
    assert "412² at ~~90~~" in text
    assert "**USD million**" in text
    assert "777" not in text
    assert (
        "withheld: slide 1: hidden text" in text and "withheld: slide 1: text that lies off the page" in text
    )


@pytest.mark.parametrize(
    ("rule", "read"),
    [
        ("97 695 17 0.5", "Price $70 a seat\n\n<!-- unread: page 1: text that is struck out -->\n"),
        ("97 690 17 0.5", "Price $90 $70 a seat\n"),
        ("20 695 400 0.5", "Price $90 $70 a seat\n"),
    ],
    ids=["strike", "underline", "grid line"],
)
def test_struck_out_words_of_a_pdf_are_left_out(rule, read):
    assert text_of("a.pdf", pdf(words(72, 100, "Price $90 $70 a seat") + f"{rule} re f\n")).endswith(read)


def test_a_first_row_with_a_marked_figure_is_no_header():
    assert "| North | 150³ |" in text_of("a.csv", ",Sales\nNorth,150³\nSouth,310\nEast,95\n")
