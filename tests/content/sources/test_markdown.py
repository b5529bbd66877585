"""Reading Markdown and plain text into content parts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.content.sources.plain_text import as_markdown
from deckwright.text.markdown.parts import (
    Code,
    Equation,
    Figure,
    Heading,
    Item,
    Listing,
    Prose,
    Quote,
    Table,
    escaped,
    markdown_of,
)
from deckwright.text.markdown.plain import plain
from deckwright.text.markdown.reading import parse


@pytest.mark.parametrize(
    ("markdown", "parts"),
    [
        ("Title\n=====", [Heading("Title", 1)]),
        ("第一行\n第二行 and\nmore", [Prose("第一行第二行 and more")]),
        ("**粗体：**文字", [Prose("**粗体：**文字")]),
        (
            "See [it][x] and [here](#here).\n\n[x]: https://example.com/a(b)",
            [Prose("See [it](https://example.com/a%28b%29) and here.")],
        ),
        (
            "[![badge](https://example.com/b.svg)](https://example.com)",
            [Figure("https://example.com/b.svg", "badge")],
        ),
        ("Costs $5 and $6, run <name>", [Prose("Costs $5 and $6, run \\<name>")]),
        ("$$\nx^2\n$$", [Equation("x^2")]),
        ("> [!NOTE]\n> Mind the gap", [Prose("**Note:** Mind the gap")]),
        ("> One\n>\n> — Two", [Quote("One\n— Two")]),
        ("- [x] done\n  - inner", [Listing((Item("☑ done", Listing((Item("inner"),))),))]),
        (
            "1. a\n   ```sh\n   ls\n   ```\n2. b",
            [Listing((Item("a"),), 1), Code("ls", "sh"), Listing((Item("b"),), 2)],
        ),
        ("a|b\n-|-\n1\\|2|3\n| | |", [Table((("a", "b"), ("1|2", "3")))]),
        (
            '<h1 align="center">T</h1><p><img src="a.png" alt="A"> Hi <b>you</b></p><script>x</script>',
            [Heading("T", 1), Figure("a.png", "A"), Prose("Hi **you**")],
        ),
        ("---\ntitle: T\n---\nBody", [Prose("Body")]),
        ("---\nNot front matter\n\n---\nBody", [Prose("Not front matter"), Prose("Body")]),
    ],
)
def test_markdown_as_people_write_it(markdown, parts):
    assert parse(markdown).parts == parts


def test_plain_text_gets_its_structure():
    text = "年度总结\n\n一、收入\n收入稳步增长。\n成本 *略有* 下降。\n\n二、计划\n1、招聘\n2、培训\n• 其他\n"
    assert parse(as_markdown(text)).parts == [
        Heading("年度总结", 1),
        Heading("一、收入", 2),
        Prose("收入稳步增长。"),
        Prose("成本 \\*略有\\* 下降。"),
        Heading("二、计划", 2),
        Listing((Item("招聘"), Item("培训")), 1),
        Listing((Item("其他"),)),
    ]


@settings(max_examples=400)
@given(st.text("ab1 *_`\\[]()<>&;#-+.!~|:收", min_size=1, max_size=16).map(str.strip).filter(bool))
def test_any_plain_text_survives_being_written_as_markdown(text):
    (part,) = parse(markdown_of([Prose(escaped(text))])).parts
    assert (type(part), plain(part.text)) == (Prose, text)


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(
            [
                "# ",
                "- ",
                "1. ",
                "> ",
                "  ",
                "\n",
                "\n\n",
                "```",
                "|a|b|\n|-|-|\n",
                "**",
                "$$",
                "<p>",
                "</p>",
                "<img src=x>",
                "![a](b)",
                "word",
                "收",
            ]
        ),
        max_size=20,
    ).map("".join)
)
def test_no_markup_loses_a_word_or_crashes(markdown):
    markdown = "\n" + markdown.replace("```", "```\n").replace("|\n|-|-|\n", "|\n|-|-|\n\n")
    assert markdown_of(parse(markdown).parts).count("word") == markdown.count("word")
