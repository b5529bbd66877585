"""Every reader of Markdown finds the same blocks, and the same words in them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from deckwright.content.evidence.facts import facts_of, said
from deckwright.content.plan.notes import narration_by_page, notes_by_heading
from deckwright.content.plan.roster import Block
from deckwright.page.components import prose
from deckwright.scene.markup import inline_runs
from deckwright.scene.text import Run
from deckwright.text.fonts.font import Font
from deckwright.text.markdown.blocks import blocks_of, cells_of
from deckwright.text.markdown.parts import escaped
from deckwright.text.markdown.plain import plain, spoken

BLOCKS = [
    "## Tides ##",
    "Tides\n=====",
    "High at six,\nlow at noon.",
    "- one\n  and more\n- two",
    "1. one\n   - under",
    "> Quoted\n> twice",
    "| A | B |\n|---|--:|\n| x | 1 |",
    "A | B\n--|--\nx | 1",
    "````md\n```\n# no heading\n```\n````",
    "~~~\n| A |\n|---|\n~~~",
    "* * *",
]
KINDS = {"heading_open": "heading", "paragraph_open": "paragraph", "table_open": "table", "fence": "code"}
SHELL = "Run this.\n```sh\n# Slide 2\n---\n\nmake\n```"


@given(st.lists(st.sampled_from(BLOCKS), max_size=6).map("\n\n".join))
def test_blocks_start_where_commonmark_says(markdown):
    tokens = [
        token for token in MarkdownIt("commonmark").enable("table").parse(markdown) if token.type in KINDS
    ]
    blocks = list(blocks_of(markdown))
    assert [(block.kind, block.lines[0].number) for block in blocks] == [
        (KINDS[token.type], token.map[0] + (2 if token.type == "fence" else 1)) for token in tokens
    ]
    assert all(markdown.startswith(block.source, block.lines[0].start) for block in blocks)


def test_a_comment_in_code_opens_no_page_of_the_notes():
    assert notes_by_heading(f"# Slide 1\n{SHELL}\n# Slide 2\nDone.", ["a", "b"]) == {0: SHELL, 1: "Done."}


def test_code_does_not_divide_a_script():
    roster = [Block("p", number, "Page", {}) for number in (1, 2)]
    assert narration_by_page(f"{SHELL}\n\n---\n\nDone.", roster) == [SHELL, "Done."]


def test_a_component_shows_code_as_typed_without_its_fence():
    lines = prose.lines_of("## Steps ##\n```\n# first\n- x\n```\n> - 5%")
    assert lines == (
        prose.ProseLine("Steps", heading=True),
        *map(prose.ProseLine, ["# first", "- x", "> - 5%"]),
    )


@pytest.mark.parametrize(
    ("row", "cells"),
    [("| a | |", ["a", ""]), ("a | b", ["a", "b"]), (r"| a \| b | c \|", [r"a \| b", r"c \|"])],
)
def test_cells(row, cells):
    assert cells_of(row) == cells


def test_ids_and_headings_are_those_that_projects_have_stored():
    facts = facts_of("# [Notes](https://example.org) on `C#` &amp; F#\n\n1. Up 12%.\n2. \n3. Down 4%.\n")
    assert [fact.id for fact in facts] == ["jjkbf", "strdx", "tkzjl", "plswb"]
    assert facts[-1].headings == ("[Notes on `C#` F",)


INLINE = ["*a*", "**b**", "***c***", "*d **e** f*", "**g *h***", "_i_", "__j__", "k_l_m", "`n * o`", "&amp;"]
INLINE += [
    "[p *q*](https://example.org/r_(s))",
    "<https://example.org>",
    r"\*t\*",
    "2 * 3",
    "~~u~~",
    "<name>",
]


@given(st.lists(st.sampled_from(INLINE), min_size=1, max_size=5).map(" ".join))
def test_plain_words_are_those_that_a_slide_shows(markdown):
    runs = inline_runs(markdown, Run("", Font(("Arial",), 20), None), None)
    assert plain(markdown, with_struck=True) == "".join(run.text for run in runs)


@given(st.text("a1 *_`~[]()<>&;!\\#/b", max_size=20))
def test_escaped_text_comes_back(text):
    assert plain(escaped(text)) == text.strip()


def test_notes_lose_their_markup_and_keep_their_shape():
    notes = (
        "## Opening\n\nSay *this*, then `that` and [the\nrest](https://example.org). ~~Not this.~~\n\n"
        "* **one**\n  - a_b_c is 2*3*4, or 2**10\n1. A* finds <name> in *.csv\n\n```\n# x *y*\n```\nEnd"
    )
    assert spoken(notes) == (
        "Opening\n\nSay this, then that and the\nrest. \n\n"
        "* one\n  - a_b_c is 2*3*4, or 2**10\n1. A* finds <name> in *.csv\n\n# x *y*\nEnd"
    )


@pytest.mark.parametrize(
    "typed",
    [
        "x*2 and y*3, (2+3)*(4+5)*6, $5*$6*$7, x**2 + y**2, $x^*$ and $y^*$",
        "5%*, 10%* and p<0.05*, p<0.01**",
        "if a<b then 5 else b>c, <5%, List<Object>, 10<sup>2</sup>",
        "[1], #1, f[i](3), [0, 1) and (2, 3](4)",
        r"C:\Users\me\_x\*.txt, \\server\share, *.csv,*.txt, __init__.py",
        "https://example.org/_c_/*/a/*?a=1&copy;b and &notes;",
        "~~5 min or ~~10 min",
        "~~~ 5 rows\nmore",
        "| a | b |\n|---|---|\n| 1* | 2* |",
    ],
)
def test_notes_that_are_plain_text_stay_as_typed(typed):
    assert spoken(typed) == typed


def test_markup_goes_from_around_what_stays_as_typed():
    notes = r"**a*b*c** `x<y` [https://example.org/a_b](https://example.org/a_b) _C:\a_ \*5<br>![p](a.png)"
    assert spoken(notes) == r"a*b*c x<y https://example.org/a_b C:\a *5"


def test_nothing_is_struck_out_across_paragraphs():
    assert spoken("~~a\n\nb~~ 5 ~~c~~") == "a\n\nb 5"


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("Up 43%**\n** Before tax", "Up 43%**\n** Before tax"),
        ("***a** b* ***c* d** **e***f* **g****h**", "a b c d ef gh"),
        ("**a **b** c** and **d**", "a b c and d"),
        ("**粗体：**文字", "粗体：文字"),
    ],
)
def test_stars_go_only_in_pairs(markdown, words):
    assert plain(markdown) == words


def test_evidence_keeps_struck_figures_and_never_joins_two():
    assert said("~~40~~ 45 in 10<sup>2</sup> $$x^7$$ ![9](a.png) [`b`](c1)") == "40 45 in 10 2 b"
