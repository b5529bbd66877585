import pytest

from deckwright.scene.theme import Theme
from gate_support import codes, drawn, picture, rect, text

THEME = Theme(
    "",
    {"background": "FFFFFF", "text": "202124", "primary": "1A73E8", "negative": "C5221F"},
    {"heading": ("Georgia", "SimSun"), "body": ("Arial", "Microsoft YaHei")},
    {},
)
BOX = (100, 200, 300, 100)


def gradient(color):
    stops = f'<stop stop-color="#1A73E8"/><stop offset="1" stop-color="{color}"/>'
    return f'<linearGradient id="g">{stops}</linearGradient>' + rect(*BOX, "url(#g)")


@pytest.mark.parametrize(
    ("fault", "near_miss"),
    [
        (rect(*BOX, "#FF00FF"), rect(*BOX, "#1a73e8")),
        (rect(*BOX, "#1A73E9"), rect(*BOX, "#8DB9F4")),
        (rect(*BOX, "none", 'stroke="green"'), rect(*BOX, "none", 'stroke="black"')),
        (text("Total", more='fill="#7B1FA2"'), text("Total", more='fill="primary"')),
        (gradient("#00AA55"), gradient("#C5221F")),
        (rect(0, 0, 1280, 720, "#FFF3C4"), rect(0, 0, 1280, 720, "#FFFFFF")),
    ],
)
def test_a_colour_off_the_palette(fault, near_miss):
    assert (codes(fault, THEME), codes(near_miss, THEME), codes(fault)) == (["style.off-palette"], [], [])


def test_one_strange_colour_is_one_finding_that_names_the_nearest_role():
    (finding,) = drawn(rect(*BOX, "#E01030") + text("Loss", more='fill="#E01030"'), THEME)

    assert finding.hint.startswith("use negative (#C5221F)")


@pytest.mark.parametrize(
    ("words", "strange", "locked"),
    [
        ("Total", "Comic Sans MS", "Georgia, serif"),
        ("Total", "Impact, Arial", "Helvetica, sans-serif"),
        ("Total", "Times New Roman", "Consolas"),
        ("收入", "Arial, KaiTi", "微软雅黑"),
    ],
)
def test_a_font_that_is_not_locked(words, strange, locked):
    assert codes(text(words, more=f'font-family="{strange}"'), THEME) == ["style.off-font"]
    assert codes(text(words, more=f'font-family="{locked}"'), THEME) == []


@pytest.mark.parametrize(("words", "family"), [("快乐", "ZCOOL KuaiLe"), ("Total", "Bebas Neue")])
def test_a_rare_font_is_never_passed_in_silence_even_when_locked(words, family):
    page = text(words, more=f'font-family="{family}"') + text(words, y=200, more=f'font-family="{family}"')

    (finding,) = drawn(page, THEME._replace(fonts={"body": (family,)}))

    assert (finding.code, finding.severity) == ("style.rare-font", "warning")
    assert family in finding.message


def test_a_web_font_that_gives_way_to_an_office_font_is_not_rare():
    assert codes(text("Total", more='font-family="Inter, Calibri, sans-serif"')) == []


def test_a_stretched_picture():
    loose = 'preserveAspectRatio="none"'

    (finding,) = drawn(picture((400, 400), (0, 0, 400, 200), more=loose))

    assert (finding.code, finding.hint[-9:]) == ("picture.stretched", "400 x 400")
    assert codes(f'<g transform="scale(1 1.4)">{picture((300, 100), BOX)}</g>') == ["picture.stretched"]
    assert codes(picture((400, 400), (0, 0, 400, 390), more=loose)) == []
    assert codes(picture((400, 400), BOX, more='preserveAspectRatio="xMidYMid slice"')) == []
    assert codes(picture((1, 64), BOX, more=loose)) == []


def test_a_blurry_picture():
    assert codes(picture((90, 30), BOX)) == ["picture.blurry"]
    assert codes(picture((100, 400), BOX, more='preserveAspectRatio="xMidYMid slice"')) == ["picture.blurry"]
    assert codes(picture((180, 60), BOX)) == []
    assert codes(picture((90, 30), BOX, more='opacity=".15"')) == []
