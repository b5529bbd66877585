import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.design.themes import theme_for, theme_names
from deckwright.scene.canvas import FORMATS
from deckwright.scene.markup import inline_runs
from deckwright.text.fonts.families import stack_style
from scene_samples import run

THEME = theme_for("meridian", FORMATS["ppt169"])


def parsed(markdown):
    return inline_runs(markdown, run(""), THEME)


def test_styles_nest():
    runs = parsed("a **b *c*** ~~d~~ `*e*`")
    styled = {
        part.text: (part.font.bold, part.font.italic, part.strike, *part.font.families) for part in runs
    }
    assert styled["b "] == (True, False, False, "Arial")
    assert styled["c"] == (True, True, False, "Arial")
    assert styled["d"] == (False, False, True, "Arial")
    assert styled["*e*"] == (False, False, False, *THEME.fonts["code"])
    assert [part.text for part in runs if part.code] == ["*e*"]


@pytest.mark.parametrize("name", theme_names())
def test_code_in_a_sentence_is_monospaced_in_every_theme(name):
    theme = theme_for(name, FORMATS["ppt169"])
    (code,) = inline_runs("`ls`", run(""), theme)
    assert (stack_style(code.font.families), code.fill) == ("mono", run("").fill)


def test_code_in_a_monospaced_sentence_is_marked_by_colour():
    base = run("")
    base = base._replace(font=base.font._replace(families=("Consolas",)))
    assert [part.fill.role for part in inline_runs("run `ls`", base, THEME)] == [None, "accent"]


def test_a_link_to_a_role_colours_its_words_and_leads_nowhere():
    runs = parsed("risk is [**high**](negative), see [this](notes.md)")
    assert [(part.text, part.fill.role, part.link, part.underline) for part in runs] == [
        ("risk is ", None, None, False),
        ("high", "negative", None, False),
        (", see this", None, None, False),
    ]


@pytest.mark.parametrize(
    ("markdown", "bold"),
    [
        ("**粗体：**文字", ["粗体："]),
        ("增长**25%**以上", ["25%"]),
        ("他说**“好”**，又**“行”**了", ["“好”", "“行”"]),
    ],
)
def test_bold_works_beside_cjk_punctuation(markdown, bold):
    runs = parsed(markdown)
    assert [part.text for part in runs if part.font.bold] == bold
    assert "".join(part.text for part in runs) == markdown.replace("*", "")


@pytest.mark.parametrize("text", ["", "snake_case_name", "2 * 3 * 4", "a < b & <c>", "[1] R&D", "注*：见下"])
def test_ordinary_text_is_left_alone(text):
    assert parsed(text) == (run(text),)


def test_br_is_a_forced_break_except_in_code():
    assert [part.text for part in parsed("a<br>b<BR/>`<br>`")] == ["a\nb\n", "<br>"]


@pytest.mark.parametrize("address", ["https://example.com/a?b=1", "mailto:a@example.com", "#slide-3"])
def test_web_mail_and_slide_links_are_kept(address):
    assert parsed(f"[x]({address})") == (run("x", link=address, underline=True),)


@pytest.mark.parametrize("address", ["javascript:alert(1)", "file:///notes.txt", "../a.exe", "#top"])
def test_other_links_keep_only_their_words(address):
    assert parsed(f"[x]({address})") == (run("x"),)


@given(st.text("ab中：*_`~[]()<>\\! \n", max_size=30))
def test_any_markup_keeps_its_ideographs_outside_links(markdown):
    text = "".join(part.text for part in parsed(markdown))
    assert set(text) <= set(markdown) | {" "}
    assert "](" in markdown or text.count("中") == markdown.count("中")
