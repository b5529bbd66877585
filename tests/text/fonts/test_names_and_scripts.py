import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.text.fonts import bidi
from deckwright.text.fonts.families import is_widely_installed, typefaces
from deckwright.text.fonts.scripts import has_cjk, is_rtl, language_of


@pytest.mark.parametrize(
    ("stack", "latin", "east_asian"),
    [
        ("", "Arial", "Microsoft YaHei"),
        ("-apple-system,BlinkMacSystemFont,Segoe UI,PingFang SC", "Segoe UI", "Microsoft YaHei"),
        ("system-ui,微软雅黑", "Arial", "Microsoft YaHei"),
        ("Helvetica Neue,Calibri", "Calibri", "Microsoft YaHei"),
        ("Inter,Georgia", "Georgia", "SimSun"),
        ("Inter,sans-serif", "Inter", "Microsoft YaHei"),
        ("Acme Brand,Arial", "Acme Brand", "Microsoft YaHei"),
        ("SF Mono,monospace", "Consolas", "Microsoft YaHei"),
        ("monospace,Arial", "Courier New", "Microsoft YaHei"),
        ('"Noto Sans SC",serif', "Times New Roman", "Noto Sans SC"),
        ("ZCOOL KuaiLe", "ZCOOL KuaiLe", "ZCOOL KuaiLe"),
        ("Arial,Hiragino Sans", "Arial", "Yu Gothic"),
    ],
)
def test_a_stack_gives_the_faces_that_serve_on_windows(stack, latin, east_asian):
    assert typefaces(tuple(stack.split(",")))[:2] == (latin, east_asian)


def test_an_arabic_font_is_the_complex_face_only():
    assert typefaces(("Dubai", "Georgia")) == ("Georgia", "SimSun", "Dubai")


def test_web_fonts_are_not_widely_installed():
    assert all(map(is_widely_installed, ["arial", "Calibri Light", "微软雅黑", "Helvetica"]))
    assert not any(map(is_widely_installed, ["ZCOOL KuaiLe", "Inter", "Noto Sans SC"]))


@pytest.mark.parametrize(
    ("text", "default", "language"),
    [
        ("Revenue", "", "en-US"),
        ("Revenue", "zh-CN", "en-US"),
        ("Umsätze", "de-DE", "de-DE"),
        ("2026", "zh-CN", "zh-CN"),
        ("测试abc123", "en-US", "zh-CN"),
        ("東京", "ja-JP", "ja-JP"),
        ("東京の天気", "zh-CN", "ja-JP"),
        ("매출 成長", "", "ko-KR"),
        ("שלום (2026)", "", "he-IL"),
        ("الإيرادات", "", "ar-SA"),
        ("گزارش", "", "fa-IR"),
        ("Виручка і ціни", "", "uk-UA"),
        ("5 μm wide", "", "en-US"),
    ],
)
def test_language_follows_the_script(text, default, language):
    assert language_of(text, default) == language


def test_direction_follows_the_first_letter_or_most_words():
    assert is_rtl("25% مرحبا") and is_rtl("API هي واجهة برمجة")
    assert not is_rtl("The word שלום means peace")
    assert has_cjk("a，") and not has_cjk("é")


def shown(text, rtl):
    """Capitals stand for Hebrew letters, as in the examples of Unicode's annex 9."""
    hebrew = "".join("א" if character.isupper() else character for character in text)
    return "".join(text[position] for position in bidi.visual_order(bidi.levels(hebrew, rtl)))


@pytest.mark.parametrize(
    ("logical", "rtl", "visual"),
    [
        ("car means CAR.", False, "car means RAC."),
        ("CAR MEANS car.", True, ".car SNAEM RAC"),
        ("UP 3.5% NOW", True, "WON 3.5% PU"),
        ("he said AB 12 CD ok", False, "he said DC 12 BA ok"),
        ("AB book(s)", True, "book(s) BA"),
    ],
)
def test_mixed_directions_are_ordered_for_drawing(logical, rtl, visual):
    assert shown(logical, rtl) == visual


@given(st.text("aאع1٢ ().%-\u0301", max_size=30), st.booleans())
def test_reordering_keeps_every_character(text, rtl):
    assert sorted(bidi.visual_order(bidi.levels(text, rtl))) == list(range(len(text)))
