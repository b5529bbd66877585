import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.page.components.prose import phrased
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.scene.flow import flow, wrap
from deckwright.scene.geometry import Box
from deckwright.scene.text import Paragraph, Run
from deckwright.text.fonts.font import Font
from support import libreoffice_pdf

FONT = Font(("Arial",), 20)


def paragraph(text):
    return Paragraph((Run(text, FONT, None),))


def placed(made, width):
    return flow([made], Box(0, 0, width, 100), by_phrase=True)[0]


def lines(made, width):
    return [line.text for line in placed(made, width).lines]


@pytest.mark.parametrize(
    ("width", "expected"),
    [
        (330, ["社区图书馆年度报告", "与未来三年的发展计划"]),
        (330, ["2026 家居趋势：", "从米兰设计周看到的六个方向"]),
        (250, ["私たちは新しい働き方で", "生産性を大きく高めました"]),
        (250, ["รายได้ของบริษัทเติบโตอย่าง", "ต่อเนื่องในไตรมาสที่สาม"]),
    ],
)
def test_short_text_breaks_between_phrases(width, expected):
    assert lines(paragraph("".join(expected)), width) == expected


def test_a_number_keeps_its_unit():
    for width in range(200, 330, 10):
        assert any(
            "48.2 万册" in line for line in lines(paragraph("全年借阅量达到 48.2 万册，同比增长"), width)
        )


def test_a_passage_wraps_by_itself_unless_a_lone_character_would_end_it():
    passage = "自然材质与温暖色调定义现代客厅的舒适感受" * 5
    assert not placed(paragraph(passage + "和氛围。"), 400).holds_breaks
    assert wrap(paragraph(passage + "吧。").runs, 400)[-1][0].text == "吧。"
    assert len(lines(paragraph(passage + "吧。"), 400)[-1]) > 2


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["家居", "的", "，", " ", "AI", "14%", "\n", "かな", "（"]), max_size=25))
def test_held_breaks_add_no_line_and_lose_no_word(words):
    text = "".join(words)
    made = Paragraph((Run(text[:3], FONT, None), Run(text[3:], FONT._replace(bold=True), None)))
    result = placed(made, 130)
    written = result.written_runs()
    assert len(result.lines) == len(wrap(made.runs, 130))
    assert "".join("".join(run.text for run in written).split()) == "".join(text.split())
    again = ["".join(run.text for run in runs) for runs in wrap(written, 130)]
    assert again == [line.text for line in result.lines]


def test_a_title_takes_a_line_more_to_break_at_its_colon():
    title = phrased(paragraph("2026 家居趋势：从米兰设计周看到的六个方向"), 250)
    assert lines(title, 250) == ["2026 家居趋势：", "从米兰设计周看到的", "六个方向"]


def test_a_latin_title_breaks_at_punctuation_unless_that_leaves_a_stub():
    title = phrased(paragraph("Revenue grew 14%, and every region beat its plan"), 330)
    assert lines(title, 330) == ["Revenue grew 14%,", "and every region beat its plan"]
    assert "\n" not in phrased(paragraph("Q3: every region beat its plan again"), 300).text


def test_libreoffice_shows_the_breaks_that_were_drawn(read, tmp_path):
    cards = "".join(
        f'<d:card title="{title}">{words}</d:card>'
        for title, words in [
            ("自然材质与温暖色调重新定义客厅", "全年借阅量达到 48.2 万册，同比增长 14%，创下历史新高"),
            ("构建有效的 AI Agent 需要简单模式", "我们把可持续设计变成了每一个家庭都负担得起的日常选择"),
            ("社区图书馆年度报告与发展计划", "甘孜州经济财政分析显示转移支付依赖度持续上升"),
        ]
    )
    page = read(f"<d:title>趋势</d:title><d:row>{cards}</d:row>")
    held = [each for text in page.texts() for each in text.paragraphs if each.holds_breaks]
    (tmp_path / "deck.pptx").write_bytes(write_deck([Slide(page, "")], page.theme, "Deck", "zh-CN"))
    shown = pypdfium2.PdfDocument(libreoffice_pdf(tmp_path / "deck.pptx"))[0].get_textpage().get_text_range()
    assert len(held) >= 3
    drawn = {line.text.replace(" ", "") for each in held for line in each.lines}
    assert drawn <= set(shown.replace(" ", "").splitlines())


@pytest.mark.parametrize(
    ("words", "leading"), [("Plain words. " * 60, 1.4), ("自然材质与温暖色调。" * 30, 1.5)]
)
def test_body_text_gets_its_line_spacing(read, words, leading):
    page = read(f"<d:title>T</d:title><d:text>{words}</d:text>")
    first, second = max(page.texts(), key=lambda text: len(text.lines)).lines[:2]
    assert (second.baseline - first.baseline) / first.size == pytest.approx(leading, abs=0.07)
