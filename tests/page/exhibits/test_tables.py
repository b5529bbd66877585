from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.page.exhibits.rows import split_rows
from deckwright.powerpoint.writing.postflight import postflight
from deckwright.scene.geometry import Box
from exhibit_support import BOX, TABLES, deck_of, exhibit_of, page_of, select, table_of

SLIDE = "ppt/slides/slide1.xml"
TIGHT = BOX._replace(height=0)


def test_a_table_is_one_native_table_with_a_header_row():
    deck = deck_of(page_of(table_of("A,B,C;a,1,2;b,3,4")))
    assert [row.xpath("string()") for row in select(deck, SLIDE, "//a:tbl/a:tr")] == ["ABC", "a12", "b34"]
    assert select(deck, SLIDE, "//a:tblPr/@firstRow") == ["1"]
    assert not select(deck, SLIDE, "//p:sp[not(.//p:ph)] | //a:srgbClr")


def test_csv_and_pipes_give_the_same_cells():
    cells = [["Name", "Note"], ["a|b", "1,200"]]
    assert split_rows('Name, Note\n a|b, "1,200"') == cells
    assert split_rows("| Name | Note |\n|:--|--:|\n| a\\|b | 1,200 |") == cells


def test_numbers_keep_right_under_their_heading_and_words_keep_left():
    table = exhibit_of(TABLES["financial"])
    for row in table.rows:
        assert [cell.paragraphs[0].align for cell in row] == ["left", "right", "right", "left"]


def test_prose_gets_the_width_that_numbers_do_not_need():
    widths = exhibit_of(TABLES["financial"]).column_widths
    assert sum(widths) == pytest.approx(BOX.width)
    assert widths[3] > 2.5 * widths[1]
    assert exhibit_of(table_of("A,B;x,y", 'widths="3 1"')).column_widths == (435, 145)


def test_rows_are_as_tall_as_powerpoint_makes_them():
    table = exhibit_of(table_of("A,B;one<br/>two,;,"), TIGHT)
    assert table.row_heights == pytest.approx(
        [lines * 1.2 * size + 2 * table.margins[1] for lines, size in ((1, 16), (2, 18), (1, 18))]
    )


def test_an_empty_cell_states_its_size_so_that_its_row_does_not_grow():
    deck = deck_of(page_of(table_of("A,B;x,")))
    assert select(deck, SLIDE, "//a:tr[2]/a:tc[2]//a:endParaRPr/@sz") == ["1350"]


def test_rows_gain_padding_in_a_tall_box_but_not_without_end():
    heights = [
        exhibit_of(TABLES["financial"], BOX._replace(height=height)).box.height for height in (0, 250, 600)
    ]
    assert heights[0] < heights[1] <= 250 < heights[2] < 400


def test_merged_cells_span_and_cover():
    deck = deck_of(page_of(table_of("A,B,C;x,big,>>;y,^^,^^")))
    cells = [dict(cell.attrib) for cell in select(deck, SLIDE, "//a:tr[position() > 1]/a:tc[position() > 1]")]
    assert cells == [
        {"rowSpan": "2", "gridSpan": "2"},
        {"rowSpan": "2", "hMerge": "1"},
        {"gridSpan": "2", "vMerge": "1"},
        {"hMerge": "1", "vMerge": "1"},
    ]


def test_markdown_highlights_and_totals_show():
    table = exhibit_of(TABLES["financial"])
    assert [run.text for run in table.rows[1][3].paragraphs[0].runs if run.font.bold] == ["enterprise"]
    assert [row[0].fill and row[0].fill.alpha for row in table.rows] == [1, None, 0.12, None, None]
    assert table.rows[-1][1].paragraphs[0].runs[0].font.bold
    assert table.data[1][3] == "Led by enterprise renewals"


def test_an_arabic_table_starts_on_the_right():
    page = page_of(TABLES["arabic"])
    first, second = page.texts()[:2]
    assert first.bounds.x > second.bounds.right
    assert select(deck_of(page), SLIDE, "//a:tblPr/@rtl") == ["1"]


@pytest.mark.parametrize(
    ("rows", "attributes", "words"),
    [
        ("A,B;x", "", "has 1 cells"),
        (">>,B;x,y", "", "rectangle"),
        ("A,>>;^^,y", "", "rectangle"),
        ("A,B;x,y", 'widths="1"', "1 entries for 2 columns"),
        ("A,B;x,y", 'widths="0 1"', "positive"),
        ("A,B;x,y", 'align="left rigt"', "did you mean right?"),
        ("A,B;x,y", 'highlight="z"', "not among the names"),
    ],
)
def test_a_bad_table_is_a_finding(rows, attributes, words):
    (finding,) = page_of(table_of(rows, attributes)).findings
    assert finding.code == "component.invalid"
    assert words in str(finding)


def test_columns_that_cannot_fit_are_an_overflow():
    (finding,) = page_of(table_of(",".join(["Incomprehensible"] * 8))).findings
    assert finding.code == "component.overflow"


CELLS = st.sampled_from(
    ["", "12", "(3.5%)", "**bold** text", "a long phrase that has to wrap", "营业收入", "R&D <1>"] * 3
    + [">>", "^^"]
)


@given(
    st.integers(2, 5).flatmap(lambda n: st.lists(st.tuples(*[CELLS] * n), min_size=1, max_size=5)),
    st.integers(200, 1200),
)
def test_any_cells_give_a_valid_table_whose_text_fits_or_a_finding(rows, width):
    page = page_of(
        f"<d:table>{escape(chr(10).join(map(','.join, rows)))}</d:table>", boxes=[Box(40, 40, width, 300)]
    )
    assert bool(page.nodes) != bool(page.findings)
    assert all(text.frame.contains(text.box, 1) for text in page.texts())
    assert postflight(deck_of(page), 1) == []
