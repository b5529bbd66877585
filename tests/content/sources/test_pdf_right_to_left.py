"""Hebrew, Arabic and Persian come out of a PDF in the order that they are read, however they were drawn."""

import random

import pytest

from deckwright.content.sources.formats.pdf.direction import in_reading_order
from deckwright.text.fonts.bidi import levels, visual_order
from source_samples import text_of

MIRRORED = str.maketrans("()[]", ")(][")
#: What one glyph of the sample's font may stand for, besides one character.
SEVERAL = {"\ue000": "لا", "\ue001": "لله", "\ue002": "مح"}


def shown(text):
    """From left to right, as in a paragraph that starts on the right."""
    depths = levels(text, rtl=True)
    return "".join(
        text[at].translate(MIRRORED) if depths[at] % 2 else text[at] for at in visual_order(depths)
    )


def placed(drawn, y, size=10, right=540):
    """The character, place and size of each glyph, which is half an em wide."""
    return [(each, right - size / 2 * (len(drawn) - at), 792 - y, size) for at, each in enumerate(drawn)]


def blocks(glyphs):
    codes = {each: 65 + at for at, each in enumerate(sorted({glyph[0] for glyph in glyphs}))}
    names = "".join(
        f"<{code:02x}><{SEVERAL.get(each, each).encode('utf-16-be').hex()}>" for each, code in codes.items()
    )
    meaning = f"1 begincodespacerange<00><ff>endcodespacerange {len(codes)} beginbfchar{names}endbfchar"
    page = "".join(
        f"BT/F {size} Tf {x} {y} Td<{codes[each]:02x}>Tj ET\n" for each, x, y, size in glyphs if each != " "
    )
    font = f"/BaseFont/Helvetica/Encoding<</Differences[65{'/x' * 99}]>>/FirstChar 65/Widths[{'500 ' * 99}]"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R"
        f"/Resources<</Font<</F<</Type/Font/Subtype/Type1{font}/ToUnicode 5 0 R>>>>>>>>",
        *(f"<</Length {len(stream)}>>stream\n{stream}\nendstream" for stream in (page, meaning)),
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return text_of("a.pdf", f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode()).strip().split("\n\n")[1:]


@pytest.mark.parametrize("step", [1, -1], ids=["drawn from the left", "drawn from the right"])
@pytest.mark.parametrize(
    "sentence",
    [
        "הנמל קנה 3 מנופים מדגם Titan 550 (במקום שניים) בשנת 2024.",
        "התנועה גדלה ב-12.5% בשנים 2019-2021.",
        "زادت الحركة بنسبة 12.5% في الفترة 2019-2021 (حسب نظام Harbour 7).",
        "فروش در سال ۱۴۰۲ حدود ۱۲ درصد بود.",
    ],
)
def test_words_figures_and_brackets_are_in_reading_order(sentence, step):
    assert blocks(placed(shown(sentence), 200)[::step]) == [sentence]


def test_ligatures_and_the_shapes_of_letters_become_plain_letters():
    assert blocks(placed("\ue001 مـ\ue000س ﻥﻵﺍ ﻻ", 200)) == ["لا الآن سلام لله"]


def test_a_ligature_that_could_be_read_either_way_goes_as_the_others_do():
    assert blocks(placed("م\ue000س دم\ue002", 200)) == ["محمد سلام"]


def test_an_alef_that_is_drawn_at_the_point_of_its_reh_is_read_after_it():
    glyphs = [("ب", 110, 600, 10), ("ا", 115.1, 600, 10), ("ر", 115, 600, 10), ("ت", 120, 600, 10)]
    assert blocks(glyphs) == ["تراب"]


def test_a_vowel_mark_stays_with_its_letter():
    glyphs = placed(shown("كتب الدرس"), 200)
    assert blocks([("\u064e", glyphs[-1][1], 595, 10), *glyphs]) == ["كَتب الدرس"]


def test_headings_paragraphs_and_lists_are_read_from_the_right_edge():
    full = "הנמל טיפל השנה ביותר אוניות מאשר בכל שנה אחרת מאז"
    texts = [full, "שנפתח.", full, "הקמתו.", "• עץ", "• תבואה", "1. רציף חדש", "2. מנוף נוסף"]
    glyphs = placed(shown("דוח שנתי"), 150, 20)
    glyphs += [glyph for row, text in enumerate(texts) for glyph in placed(shown(text), 200 + 12 * row)]
    assert blocks(glyphs) == [
        "# דוח שנתי",
        f"{full} שנפתח.",
        f"{full} הקמתו.",
        "- עץ\n- תבואה",
        "1. רציף חדש\n2. מנוף נוסף",
    ]


def test_a_hebrew_phrase_in_an_english_line_turns_only_itself():
    assert blocks(placed("The sign said םיאבה םיכורב in 1998 (twice).", 200)) == [
        "The sign said ברוכים הבאים in 1998 (twice)."
    ]


def test_any_line_is_read_as_it_was_written():
    chance = random.Random(3)
    for _ in range(300):
        own = chance.choice([["שלום", "נמל,", "(רציף חדש)"], ["ميناء", "سفن،", "[رصيف جديد]"]])
        others = ["42", "1,250.5", "12%", "Titan", "Titan Mark 2", "14:30", "(Titan)", "3/4/2020"]
        text = (
            " ".join(f"{chance.choice(own)} {chance.choice(own + others)}" for _ in range(4)) + f" {own[0]}."
        )
        assert in_reading_order(shown(text), on_rtl_page=True) == text


def test_a_table_starts_on_the_right():
    rows = [("נמל", "אוניות", "מטען"), ("חיפה", "14", "450"), ("אשדוד", "12", "80"), ("אילת", "7", "310")]
    glyphs = [
        glyph
        for step, row in enumerate(rows)
        for place, cell in enumerate(row)
        for glyph in placed(shown(cell), 200 + 18 * step, right=540 - 110 * place)
    ]
    header, _, *body = blocks(glyphs)[0].split("\n")
    assert [tuple(line[2:-2].split(" | ")) for line in (header, *body)] == rows


def test_the_right_column_is_read_first():
    first, second = "הנמל טיפל השנה ביותר אוניות מאשר קודם", "העירייה תבנה בקרוב רציף חדש ליד השער"
    glyphs = [
        glyph
        for text, right in ((second, 290), (first, 540))
        for step in range(5)
        for glyph in placed(shown(text), 200 + 12 * step, right=right)
    ]
    text = " ".join(blocks(glyphs))
    assert text.rindex(first) < text.index(second)


def test_words_under_block_characters_are_blotted():
    glyphs = placed("Paid 9000 today", 200) + placed("████", 200, right=510)
    line, remark = blocks(glyphs)
    assert remark.startswith("<!-- withheld")
    assert "…" in line
    assert not any(map(str.isdigit, line))
