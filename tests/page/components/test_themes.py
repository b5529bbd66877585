import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from deckwright.design.themes import DEFAULT_THEME, completed, theme_for, theme_names
from deckwright.findings import UsageError
from deckwright.scene.canvas import FORMATS
from deckwright.scene.paint import contrast
from deckwright.scene.theme import COLOR_ROLES, FONT_ROLES, SIZE_ROLES, Theme

WIDE = FORMATS["ppt169"]
GROUNDS = ("background", "surface")


def faint_inks(theme):
    return {
        ink
        for ink in set(COLOR_ROLES) - set(GROUNDS)
        for ground in GROUNDS
        if contrast(theme.color(ink), theme.color(ground)) < 4.5
    }


@pytest.mark.parametrize("name", theme_names())
def test_every_ink_reads_on_both_grounds(name):
    assert faint_inks(theme_for(name, WIDE)) == set()


def test_themes_differ_in_composition_and_come_light_and_dark():
    themes = [theme_for(name, WIDE) for name in theme_names()]
    assert (
        len({theme.styling for theme in themes})
        == len({theme.colors["primary"] for theme in themes})
        == len(themes)
    )
    assert len({(theme.fonts["heading"], theme.fonts["body"]) for theme in themes}) >= 6
    assert {theme.color("background").luminance > 0.5 for theme in themes} == {True, False}


@given(st.integers(0, 0xFFFFFF))
@example(0xFFFF00)
@example(0xFAFAFA)
@example(0x000000)
@example(0x777777)
def test_any_brand_colour_gives_a_readable_theme(rgb):
    theme = theme_for(f"#{rgb:06x}", WIDE)
    primary = theme.color("primary")
    assert faint_inks(theme) <= {"primary"}
    assert max(contrast(theme.color(ink), primary) for ink in ("text", "background")) >= 4.5
    assert max(abs(got - asked) for got, asked in zip(primary.channels, rgb.to_bytes(3), strict=True)) <= 16


def test_a_brand_colour_is_kept_and_a_pale_one_gets_a_dark_page():
    assert theme_for("#0b5fff", WIDE).colors["primary"] == "0B5FFF"
    yellow = theme_for("#ff0", WIDE)
    assert yellow.colors["primary"] == "FFFF00"
    assert yellow.color("background").luminance < 0.05


def test_a_misspelt_theme_gets_a_suggestion():
    with pytest.raises(UsageError, match="did you mean midnight"):
        theme_for("midnite", WIDE)


@pytest.mark.parametrize(
    ("language", "face"),
    [
        ("zh-CN", "Microsoft YaHei"),
        ("zh-TW", "Microsoft JhengHei"),
        ("ja", "Yu Gothic"),
        ("ko-KR", "Malgun Gothic"),
    ],
)
def test_the_east_asian_face_follows_the_language(language, face):
    assert theme_for("signal", WIDE, language).fonts["body"] == ("Arial", face)


def test_sizes_follow_the_canvas():
    sizes = [theme_for("meridian", FORMATS[name]).sizes for name in ("wechat", "ppt169", "banner")]
    assert [each["body"] for each in sizes] == [12, 20, 30]
    assert min(sizes[0].values()) == 12


def test_missing_roles_come_from_the_default_theme():
    theme = completed(Theme("", {"primary": "123456"}, {}, {"body": 25}), WIDE)
    assert (theme.colors["primary"], theme.sizes["body"]) == ("123456", 25)
    assert theme.colors["accent"] == theme_for(DEFAULT_THEME, WIDE).colors["accent"]
    assert (set(theme.fonts), set(theme.sizes)) == (set(FONT_ROLES), set(SIZE_ROLES))
