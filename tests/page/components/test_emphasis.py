"""Bands, statements and the other ways in which a page leads the eye."""

import pytest

from component_samples import ENGLISH, holder, line_with
from deckwright.design.themes import theme_names
from deckwright.scene.nodes import Group


def test_neighbouring_bands_are_equally_tall_and_hold_their_titles(read):
    page = read(ENGLISH["bands"][1])
    first, second = holder(page, "An office"), holder(page, "A reseller")
    assert (first.fill.role, second.fill.role) == ("primary", "secondary")
    assert first.box.height == second.box.height
    assert holder(page, "Slow to open").box.y == pytest.approx(first.box.bottom)
    assert line_with(page, "Slow to open").baseline == line_with(page, "Sells from").baseline


def test_titles_line_up_when_one_label_wraps(read):
    cards = "".join(
        f'<d:card label="{label}" title="{title}">Text</d:card>'
        for label, title in (("Short", "Oak"), ("A label that is far too long for one line of a card", "Ash"))
    )
    page = read(f"<d:title>T</d:title><d:row>{cards}<d:card>More</d:card></d:row>")
    assert line_with(page, "Oak").baseline == pytest.approx(line_with(page, "Ash").baseline)


def test_a_cards_icon_is_larger_on_a_sparse_page_than_on_a_full_one(read):
    def icon_height(words):
        card = f'<d:card icon="square" title="Title">{words}</d:card>'
        page = read(f"<d:title>T</d:title><d:row>{card * 3}</d:row>")
        icon = next(node for node in page.walk() if isinstance(node, Group) and node.icon)
        assert not icon.bounds.overlap(line_with(page, "Title").box)
        return icon.bounds.height

    assert icon_height("Few words") > 1.4 * icon_height("Many more words " * 26)


@pytest.mark.parametrize("name", ["quote", "statement"])
def test_large_words_are_open_type_unless_they_ask_for_a_ground(read, name):
    assert holder(read(f"<d:{name}>Measure twice</d:{name}>"), "Measure").fill is None
    assert (
        holder(read(f'<d:{name} fill="primary">Measure twice</d:{name}>'), "Measure").fill.role == "primary"
    )


def test_an_unnumbered_list_shows_no_numbers(read):
    def said(attribute):
        page = read(f"<d:list {attribute}><d:item>Oak</d:item><d:item>Ash</d:item></d:list>")
        return [text.text for text in page.texts() if not text.placeholder]

    assert said("") == ["01", "Oak", "02", "Ash"]
    assert said('numbered="false"') == ["Oak", "Ash"]


@pytest.mark.parametrize(
    ("value", "small"),
    [
        ("1.27 GW", " GW"),
        ("18.6万", "万"),
        ("$4 million", " million"),
        ("$48M", ""),
        ("94%", ""),
        ("3 of 4", ""),
    ],
)
def test_a_figures_unit_is_set_smaller(read, value, small):
    line = line_with(read(f'<d:figure value="{value}"/>'), value)
    assert "".join(run.text for run in line.runs if run.font.size < line.size) == small


@pytest.mark.parametrize("length", range(8, 30))
def test_a_card_does_not_leave_one_chinese_character_on_its_last_line(read, length):
    card = f'<d:card title="甲">{"字" * length}</d:card>'
    page = read(f"<d:title>题</d:title><d:row>{card * 4}</d:row>", language="zh-CN")
    assert len(holder(page, "字").text.lines[-1].text) > 1


def test_coloured_numbers_in_a_table_still_align_and_stay_readable(read):
    rows = "Region,Sales\nNorth,[**12%**](positive)\nSouth,[-3%](negative)\nWest,[8%](surface)"
    page = read(f'<d:table highlight="North">{rows}</d:table>')
    (table,) = (node.exhibit for node in page.walk() if isinstance(node, Group) and node.exhibit)
    cells = [row[1].paragraphs[0] for row in table.rows[1:]]
    assert [(cell.align, cell.runs[0].fill.role) for cell in cells] == [
        ("right", "positive"),
        ("right", "negative"),
        ("right", "text"),
    ]


def test_a_chinese_cover_breaks_before_its_year(read):
    page = read("<d:title>青禾社区图书馆 2026 年度报告</d:title>", "cover", language="zh-CN")
    assert line_with(page, "2026").text == "2026 年度报告"


@pytest.mark.parametrize("theme", theme_names())
def test_evening_out_a_title_breaks_no_word(read, theme):
    title = "INVENTORY RECONCILIATION REPORT"
    page = read(f"<d:title>{title}</d:title>", "cover", theme)
    (text,) = page.texts()
    assert " ".join(line.text for line in text.lines) == title


def test_a_word_whose_colour_cannot_be_read_on_a_panel_is_set_apart_by_weight(read):
    line = line_with(read('<d:statement fill="primary">Run [make](accent) now</d:statement>'), "make")
    assert [(run.text, run.font.bold) for run in line.runs] == [
        ("Run ", False),
        ("make", True),
        (" now", False),
    ]


def test_one_icon_does_not_bring_numbers_back_to_an_unnumbered_list(read):
    page = read('<d:list numbered="false"><d:item icon="bolt">Oak</d:item><d:item>Ash</d:item></d:list>')
    assert [text.text for text in page.texts() if not text.placeholder] == ["Oak", "Ash"]


def test_a_misspelt_colour_in_text_gets_a_suggestion(read):
    (finding,) = read("<d:text>[Late](negatve), see [the guide](docs)</d:text>").findings
    assert finding.hint == "did you mean negative?"


def test_a_chinese_statement_breaks_at_its_comma(read):
    page = read(
        "<d:statement>孩子放学第一句话不是要手机，而是问今天去不去图书馆。</d:statement>", language="zh-CN"
    )
    assert line_with(page, "而是").text == "而是问今天去不去图书馆。"


def test_an_arabic_slice_has_its_share_on_a_line_of_its_own(read):
    page = read('<d:chart type="pie">البند,النسبة\nالري,60%\nالشرب,40%</d:chart>', language="ar")
    assert line_with(page, "60%").text == "60%"
