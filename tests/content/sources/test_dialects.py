"""Markdown as Marp, pandoc, Quarto, Slidev and their kin extend it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.content.sources.dialects.reading import as_plain_markdown
from deckwright.content.sources.remarks import gaps_in
from deckwright.text.markdown.parts import Code, Figure, Table, markdown_of
from deckwright.text.markdown.reading import parse, passages_of

MARP = "---\nmarp: true\n---\n"
SLIDEV = "---\ntheme: seriph\nmdc: true\n---\n"
QUARTO = "---\nformat: revealjs\n---\n"
SPOKEN = "**Speaker notes:** "


def read(text):
    return markdown_of(parse(as_plain_markdown(text)).parts)


def slides(text):
    found = []
    for remark, parts in passages_of(as_plain_markdown(text))[0]:
        found += [[]] if remark.startswith("slide ") else []
        if found:
            found[-1] += parts
    return [markdown_of(parts, " / ") for parts in found]


def gaps(text):
    return [f"{gap.kind}: {gap.reason}" for gap in gaps_in(as_plain_markdown(text))]


@pytest.mark.parametrize(
    "text",
    [
        "# Tides\n\nHigh at 10:30:15, low at noon.  \nSee <https://example.com/a> or run <name>.\n",
        "---\ntitle: Tides\n---\n# One\n\nText.\n\n---\n\n# Two\n\nNote: the quay floods.\n",
        "Intro\n\n````md\n::: notes\n<!-- a -->\n```{r}\n---\n[^1]\n````\n\n    ::: notes\n\n    <div>\n\nEnd\n",
        "1. Step\n\n   ```sh\n   echo {.a} :tada:\n\n   ls\n   ```\n"
        "2. Next `[a]{.b}` and `<!-- c -->`\n\n> ```\n> x\n> ```\n",
        "A set {a, b}, x[[1]], [^a-z], List<String>, a == b == c, 5~10~20, [@someone], $5 or $6, $x^2^$\n",
        '![left bank](a.png "The bank") [![b](b.svg)](https://example.com)\n\n| a | b |\n|---|--:|\n| 1<br>2 | 3 |\n',
        "Title\n-----\n\n<table>\n<tr><td>1</td></tr>\n</table>\n\n50% of it\n\n<!-- page 3 -->\n\nMore\n",
    ],
)
def test_ordinary_markdown_is_unchanged(text):
    assert as_plain_markdown(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (MARP + "# A\n\n***\n\n<!-- _class: lead -->\nB\n---\nb\n\n---\n", ["# A", "## B / b"]),
        (MARP + "<!-- headingDivider: 2 -->\n# A\n## B\n### C\nc\n", ["# A", "## B / ### C / c"]),
        (SLIDEV + "# A\na\n---\nlayout: center\n# why\nclass: x\n---\n\nb\n---\n\nc", ["# A / a", "b", "c"]),
        (
            QUARTO + "# A\n\n## B {.smaller}\n\nb\n\n. . .\n\nc\n\n---\n\nd\n\n## {.x}\n\ne",
            ["# A", "## B / b / c", "d", "e"],
        ),
        (QUARTO + "## A\n\n::: panel-tabset\n## B\nb\n:::\n", ["## A / ## B / b"]),
        (
            "# A\n\na\n\n## Block\n\nb\n\n\\pause\n\n# C\n\n\\alert{c}\n",
            ["# A / a / ## Block / b", "# C / **c**"],
        ),
        (
            "class: center\n\n# A\n---\nname: b\n\n.left[\n- .red[b] [c](d)\n]\n--\n\ne\n",
            ["# A", "- b c / e"],
        ),
        (
            "---\ntitle: T\nauthor: A\n---\n## A\n\na\n\n---\n\nb\n\n## C\n\nc\n",
            ["## A / a", "b", "## C / c"],
        ),
        ("autoscale: true\n\n# [fit] A\n\n---\n\n[.build-lists: true]\n- b\n", ["# A", "- b"]),
        ("# A\n\n---\n\n## B\n\n- b\n\n--\n\n## C\n\n---\n\n## D\n", ["# A", "## B / - b", "## C", "## D"]),
        (
            SLIDEV
            + '# A <Tag />\n<div\n  @click="a > b">\n    <v-click>\n    - **b**\n    </v-click>\n</div>\n\n'
            "<style>\nh1 { x: y }\n\n---\n</style>\n\n---\n\nc",
            ["# A / - **b**", "c"],
        ),
    ],
)
def test_a_talk_is_divided_as_its_tool_divides_it(text, expected):
    assert slides(text) == expected


def test_a_report_with_rules_is_not_a_talk():
    section = "## Part\n\n" + "The harbour was dredged again this spring. " * 12
    assert slides("# Report\n\n---\n\n" + "\n\n---\n\n".join([section] * 4)) == []


@pytest.mark.parametrize(
    "text",
    [
        "## A\n\na\n\n::: notes\nHush\n\n- low\n:::\n",
        "## A\n\na\n\n:::: {#n .notes}\n## Hush\n\n::: x\nlow\n:::\n::::\n",
        "## A\n\na\n\n::: notes\nHush\n\nlow",
        "## A\n\na\n\n\\note{Hush\n\nlow}\n",
        '## A\n\na\n\n<aside class="notes">\n  Hush\n\n  low\n</aside>\n',
        MARP + "## A\n<!-- Hush -->\na <!-- low -->\n<!-- _paginate: false -->",
        SLIDEV + "## A\n\na\n\n<!--\nHush\n\n[click] low\n-->\n\n---\n",
        "## A\n\na\n\n???\nHush\n\n```\nlow\n```\n---\n",
        "---\nrevealOptions: {}\n---\n## A\n\na\nNote: Hush\n\nlow\n\n---\n",
        MARP + "## A\n\na\n\n**Speaker Notes:**\n- Hush\n- low\n",
        "slidenumbers: true\n\n## A\n\n^ Hush\n\na\n\n^low\n\n---\n",
    ],
)
def test_notes_are_marked_paragraph_by_paragraph(text):
    assert slides(text) == [f"## A / a / {SPOKEN}Hush / {SPOKEN}low"]


@pytest.mark.parametrize(
    "text",
    [
        "Shown\n\n<!-- the secret\n\n```\nsecret\n``` -->\n",
        "Shown <!-- a secret --> %% secret too %%",
        "Shown\n\n[//]: # (secret)\n",
        "Shown\n\n[^1]: secret\n",
        "Shown [secret]{.hidden}",
        "Shown\n\n## secret {.hidden}\n\nsecret\n\n### secret\n",
        QUARTO + 'Shown\n\n# secret {visibility="hidden"}\n\n## secret\n\nsecret\n',
        'Shown\n\n<div style="display: none">\n\n# secret\n\n</div>\n',
        '<style>.x { display: none }</style>\n\nShown <span class="x">secret</span>',
        '::: {.content-visible when-format="html"}\nShown\n:::\n'
        '::: {.content-visible when-profile="us"}\nsecret\n:::\n',
        "Shown\n\n```{python}\n#| echo: false\nsecret()\n```\n",
        "```{r setup, include=FALSE}\nknitr::opts_chunk$set(echo = FALSE)\n```\nShown\n\n```{r}\nsecret\n```\n",
        QUARTO + "Shown\n\n```{r}\nsecret\n```\n",
        QUARTO
        + 'Shown\n\n## secret {visibility="hidden"}\n\nsecret[^a]\n\n::: notes\nsecret\n:::\n\n[^a]: secret',
        SLIDEV + "Shown\n\n---\nhide: true\n---\nsecret\n<!-- secret -->\n",
        'Shown\n\n---\n\n<!-- .slide: data-visibility="hidden" -->\nsecret\n',
        "Shown\n---\nexclude: true\n\nsecret\n???\nsecret",
    ],
)
def test_what_readers_cannot_see_is_withheld_and_listed(text):
    assert "secret" not in as_plain_markdown(text)
    assert read(text) == "Shown"
    assert any(gap.startswith("withheld") for gap in gaps(text))


def test_notes_in_a_document_stay_in_their_section():
    text = "# A\n\nSpeaker notes:\n\n- Hush\n- low\n\n# B\n\nb\n"
    assert read(text) == f"# A\n\n{SPOKEN}Hush\n\n{SPOKEN}low\n\n# B\n\nb"


@pytest.mark.parametrize(("setting", "shown"), [("theme: night", "# A / Lit"), ("theme: default", "# A")])
def test_white_words_on_a_slide_are_shown_unless_it_is_known_to_be_white(setting, shown):
    talk = f'---\nmarp: true\n{setting}\n---\n\n# A\n\n<span style="color: white">Lit</span>'
    assert slides(talk) == [shown]


def test_a_gap_names_its_lines():
    text = "# A\n\n<!-- one thing -->\n\n```mermaid\ngraph TD\n```\n\n<!-- one thing -->\n"
    assert [gap.partition(";")[0] for gap in gaps(text)] == [
        "unread: the diagram at line 5 was not drawn",
        "withheld: comments at lines 3, 9",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#\xa0Tides {#sec-t .wide}\n\nSee @sec-t.", "# Tides\n\nSee “Tides”."),
        ("[Red]{.alert style='a'} `x`{.py} H~2~O m^2^ :tada: :not_one:", "Red `x` H₂O m² 🎉 :not_one:"),
        (
            "Tall[^b][^a] and wide^[By *eye*.]\n\n# Next\n\n[^a]: One\n    more.\n[^b]: Two.",
            "Tall¹\u2009² and wide³\n\n¹ Two.<br>² One more.<br>³ By *eye*.\n\n# Next",
        ),
        ("Known [see @okafor2019tides, p. 4; @lund_ice_2021].", "Known (see Okafor 2019, p. 4; Lund 2021)."),
        ("Quay\n: A wall\n\nBuoy\n\n:   A float\n\nEnd", "- **Quay**: A wall\n- **Buoy**: A float\n\nEnd"),
        ("::: {.callout-tip}\n## Go early\nIt fills.\n:::", "**Go early:** It fills."),
        (":::warning[Ice]\n\nWalk.\n\n:::", "**Ice:** Walk."),
        (
            '!!! note\n\n    Walk.\n\n    ```sh\n    ls\n    ```\n\n=== "Mac"\n    - a\n',
            "**Note:** Walk.\n\n```sh\nls\n```\n\n**Mac**\n\n- a",
        ),
        (
            "import Tabs from '@theme/Tabs';\n\n<Tabs>\n  <TabItem label=\"Mac\">\n    Brew it.\n  </TabItem>\n</Tabs>",
            "**Mac:** Brew it.",
        ),
        (
            "> [!tip]- Go\n> early\n> - a\n\n\\(x^2\\) \\(sic\\) [[a]{.b\n.c}]{.d}",
            "**Tip:** Go<br>early\n\n- a\n\n$x^2$ (sic) a",
        ),
        ("So\n$$ {1|all}\na\n\nb\n$$ {#eq-a}\nand $$c$$ too", "So\n\n$$\na\nb\n$$\n\nand $c$ too"),
        ("\\begin{align}a\\end{align}", "$$\n\\begin{align}a\\end{align}\n$$"),
        ("See [[Tide tables|the tables]] and [[Quay]], ==now==.", "See the tables and Quay, **now**."),
        ("---\ntitle: T\n---\n{{< meta title >}} has `r nrow(x)` rows{{< pagebreak >}}", "T has […] rows"),
        (
            "```{python}\n#| label: fig-a\nplot()  # <1>\n```\n\nSee @fig-a.",
            "```python\nplot()\n```\n\nSee Figure 1.",
        ),
    ],
)
def test_no_syntax_is_left(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("![Gate](old photos/gate (1).png)", Figure("old photos/gate (1).png", "Gate")),
        ("![Gate](my%20gate.png){width=50% #fig-g}", Figure("my%20gate.png", "Gate")),
        ('![Gate](my gate.png "Title" =200x)', Figure("my gate.png", "Gate")),
        ("![[my gate.png|300]]", Figure("my gate.png")),
        (MARP + "![bg right:40% 80%](gate.png)", Figure("gate.png")),
        (MARP + "![w:300 The gate](gate.png)", Figure("gate.png", "The gate")),
        (SLIDEV + '<img src="/gate.png" class="w-40" />\n\n---\n', Figure("public/gate.png")),
        (SLIDEV + "\n---\nlayout: image\nimage: /gate.png\n---\n", Figure("public/gate.png")),
        (
            '```{r, echo=FALSE, fig.cap="Gate"}\nknitr::include_graphics("gate.png")\n```',
            Figure("gate.png", "Gate"),
        ),
    ],
)
def test_a_picture_keeps_its_path_and_loses_its_hints(text, figure):
    assert parse(as_plain_markdown(text)).parts == [figure]


@pytest.mark.parametrize(
    "table",
    [
        "Port      Ships\n------  -------\n東京 `a`     12\nOld quay      7\n\nTable: Calls",
        "----------------\nPort      Ships\n-------- -------\n東京 `a`     12\n\n"
        "Old           7\nquay\n----------------\n\n: Calls {#tbl-c}",
        "Calls\n\n+----------+-------+\n| Port     | Ships |\n+==========+======:+\n"
        "| 東京 `a` | 12    |\n+----------+-------+\n"
        "| Old      | 7     |\n| quay     |       |\n+----------+-------+\n",
        '| Port | Ships |\n|---|---|\n| 東京 `a` | 12 |\n| Old quay | 7 |\n\n: Calls {tbl-colwidths="[60,40]"}\n',
    ],
)
def test_pandoc_tables_become_pipe_tables_under_their_captions(table):
    assert read(table) == "Calls\n\n| Port | Ships |\n|---|---|\n| 東京 `a` | 12 |\n| Old quay | 7 |"


def test_items_and_paragraphs_in_a_cell_stay_apart():
    text = "| a | b |\n|---|---|\n| <ul><li>Oars</li><li>Rope</li></ul> | <p>Tar</p><p>Pitch</p> |"
    for talk in ("", MARP):
        assert parse(as_plain_markdown(talk + text)).parts == [
            Table((("a", "b"), ("Oars<br>Rope", "Tar<br>Pitch")))
        ]


@pytest.mark.parametrize(
    "head",
    [
        "% Tides: a *plan*\n% Ada Lund; Bo Okafor\n% 2 May\n",
        "---\ntitle: 'Tides: a plan'\nauthor:\n  - name: Ada Lund\n    email: a@b.c\n"
        "  - Bo Okafor\ndate: 2 May\nkey: x\n...\n",
        '+++\ntitle = "Tides: a plan"\nauthors = ["Ada Lund", "Bo Okafor"]\ndate = "2 May"\n+++\n',
    ],
)
def test_the_head_gives_title_authors_and_date(head):
    properties = parse(as_plain_markdown(f"{head}\nText\n")).properties
    assert properties == {"title": "Tides: a plan", "author": "Ada Lund, Bo Okafor", "date": "2 May"}


PIECES = re.split(
    ",",
    "\n,\n\n,\n---\n,# ,- ,    ,word ,`,$$,|,[,],{.a},![a](b c),[^1],^[,\n::: a\n,\n:::\n,<div>,</div>,<X>,</X>,"
    "<br>,\n::right::\n,\n: ,\n--- ---\n,\n+--+\n",
)
NOISE = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(max_examples=150, derandomize=True)
@given(st.sampled_from(["", MARP, SLIDEV, QUARTO]), NOISE, NOISE)
def test_whatever_stands_around_them_code_is_kept_and_notes_are_not_shown(head, before, after):
    code = "::: notes\n<!-- a -->\n---"
    text = f"{head}{before}\n\nEnd\n\n~~~\n{code}\n~~~\n\n::: notes\nhush\n:::\n\n{after}"
    plain = as_plain_markdown(text)
    assert not any("\ufdd0" <= letter <= "\ufdef" for letter in plain)
    assert all(line.startswith(SPOKEN) for line in plain.split("\n") if "hush" in line)
    if not ("|" in before or "$$" in before or "--" in before.replace("\n---\n", "")):
        assert Code(code) in parse(plain).parts
