"""The builtin driver: its layouts, and that it neither invents nor silently drops."""

import re
from importlib.metadata import metadata
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openxml_audit import validate_pptx
from pptx import Presentation

from deckwright import api
from deckwright.content.plan.words import words_of
from deckwright.design.themes import theme_names
from deckwright.scene.canvas import FORMATS
from deckwright.text.language import main_language
from filled import filled_spec
from projects import create, deck_path, receipt, slide_titles
from support import REPOSITORY

REVIEW = REPOSITORY / "examples/quarterly-review.md"
DOCUMENTS = [
    REVIEW,
    REPOSITORY / "examples/社区图书馆年度报告.md",
    *sorted(REPOSITORY.glob("tests/documents/*.md")),
]


def built(source, folder, **options):
    report = api.new([source], folder=folder, name="deck", yes=True, **options)
    assert report.state == "finished", "\n".join(map(str, report.findings))
    return Path(report.project)


def spec_of(project):
    return filled_spec(project)


def planned(folder, text, **options):
    return spec_of(create(folder, text, **options)[0])


def said(deck):
    """Every word on the slides, in their charts and in their notes."""
    texts = []
    for slide in Presentation(deck).slides:
        texts += [each.text for each in slide.element.xpath(".//a:p")]
        texts += [slide.notes_slide.notes_text_frame.text] if slide.has_notes_slide else []
        charts = (each.target_part for each in slide.part.rels.values() if each.reltype.endswith("/chart"))
        texts += [" ".join(re.findall(r"<c:v>([^<]*)", chart.blob.decode())) for chart in charts]
    return {word for word in words_of("\n".join(texts)) if not word.isdigit()}


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("turn", range(2))
def test_unlike_documents_pass_every_gate_in_every_theme(turn, theme, tmp_path):
    """The designs take the documents in turn. `benchmarks/designs.py` builds every pairing."""
    source = DOCUMENTS[(2 * theme_names().index(theme) + turn) % len(DOCUMENTS)]
    project = built(source, tmp_path, theme=theme)
    assert (receipt(project)["warnings"], receipt(project)["left_out"]) == ({}, [])


@pytest.mark.parametrize("canvas", FORMATS)
def test_every_format(canvas, tmp_path):
    project = built(REVIEW, tmp_path, format=canvas)
    deck, size = Presentation(deck_path(project)), FORMATS[canvas]
    assert (deck.slide_width, deck.slide_height) == (size.width * 9525, size.height * 9525)
    assert receipt(project)["left_out"] == []


@pytest.mark.parametrize("notes", [True, False])
def test_every_word_is_kept_and_none_is_added(tmp_path, notes):
    deck = deck_path(built(REVIEW, tmp_path, notes=notes))
    written = {word for word in words_of(REVIEW.read_text("utf-8")) if not word.isdigit()} - {
        "author",
        "date",
    }
    assert said(deck) ^ written <= {"agenda", "cont"}
    assert validate_pptx(deck).error_count == 0


@pytest.mark.parametrize("package", ["markdown-it-py", "chardet", "platformdirs", "pytest-xdist"])
def test_a_readme_that_we_did_not_write(package, tmp_path):
    (tmp_path / "README.md").write_text(metadata(package).json["description"], "utf-8")
    project = built(tmp_path / "README.md", tmp_path)
    assert spec_of(project).get("language") == "en"
    assert not [each for each in receipt(project)["left_out"] if "no page can show" in each]


@pytest.mark.parametrize(
    ("content", "layout"),
    [
        ("- **Sales**: $4M, up\n- **Margin**: 31%, flat\n- Churn fell to 2%", "figures"),
        ("1. Wash the jar\n2. Fill it\n3. Seal it", "steps"),
        ("- 2019: Founded\n- March 2021: First sale\n- 2024: Profit", "timeline"),
        ("### Buy\n- dear\n- ours\n### Rent\n- cheap\n- theirs", "comparison"),
        ("- **Oak**: slow and strong\n- **Pine**: quick\n- **Ash**: supple", "cards"),
        ("> Measure twice.\n> — A carpenter", "quote"),
        ("![Quays](quays.png)", "picture"),
        ("```py\nprint(1)\n```", "code"),
        ("$$\na^2 + b^2\n$$", "formula"),
        ("|Year|Sales|\n|-|-|\n|2021|4|\n|2022|5|\n|2023|7|", "chart"),
        ("|Measure|Value|\n|-|-|\n|Sales|$4M|\n|Margin|31%|\n|Staff|70|", "table"),
        ("|Measure|Value|\n|-|-|\n|Sales ($M)|4|\n|Margin (%)|31|\n|Staff|70|", "table"),
        ("|Alpha|Beta|\n|-|-|\n|89|4|\n|76|5|\n|60|7|", "table"),
        ("|Town|Founded|\n|-|-|\n|Ash|1921|\n|Elm|1950|\n|Oak|2003|", "table"),
    ],
)
def test_the_layout_follows_the_contents_shape(tmp_path, content, layout):
    assert [block.get("layout") for block in planned(tmp_path, f"# Deck\n## Topic\n{content}\n").roster] == [
        "cover",
        layout,
    ]


def test_one_layout_is_not_repeated_page_after_page(tmp_path):
    text = "# Deck\n" + "".join(
        f"## {name}\n- **Oak**: strong\n- **Pine**: quick\n- **Ash**: supple\n" for name in "ABCDE"
    )
    layouts = [block.get("layout") for block in planned(tmp_path, text).roster]
    assert all(first != second for first, second in pairwise(layouts))


def test_long_prose_goes_to_the_notes_and_its_opening_stays(tmp_path):
    filler = "Nothing much is said in this sentence at all. " * 36
    (_, block) = planned(
        tmp_path, f"# Deck\n## Topic\nThe river rose. {filler}The flood peaked at 4.2 metres.\n"
    ).roster
    assert block.title == "The river rose"
    assert "The flood peaked at 4.2 metres." in block.get("notes")
    assert block.get("content").count("Nothing") < block.get("notes").count("Nothing") == 36


def test_a_long_table_is_split_under_its_header_and_a_huge_one_is_reported(tmp_path):
    def table(rows):
        return "|Name|Kind|\n|-|-|\n" + "".join(f"|n{row}|k|\n" for row in range(rows))

    spec = planned(tmp_path, f"# Deck\n## Long\n{table(30)}\n## Huge\n{table(5000)}")
    assert [block.get("content").count("| n") for block in spec.roster[1:]] == [10] * 5
    assert spec.left_out == ['Rows 21 to 5000 of the table under "Huge"']


@pytest.mark.parametrize("limit", [1, 2, 4, 8, 13, 40])
def test_pages_is_a_ceiling_that_is_never_padded_and_says_what_went(tmp_path, limit):
    project = built(REVIEW, tmp_path, pages=limit)
    count, left_out = len(slide_titles(deck_path(project))), receipt(project)["left_out"]
    assert count <= min(limit, 20)
    assert (count == limit and left_out) or (limit >= 13 and not left_out)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The detector reads 日本語 as well as the rest of it", "en"),
        ("使用 `the and of` 安装 Python 与 Docker 之后即可运行", "zh-CN"),
        ("Der Umsatz ist nicht gesunken und die Kosten auch nicht", "de"),
    ],
)
def test_a_documents_language(text, language):
    assert main_language(text) == language


sentence = st.lists(
    st.sampled_from(["tide", "moon", "港口", "R&D", "**salt**", "`x<y`", "12%"]), min_size=1, max_size=30
).map(" ".join)
part = st.one_of(
    sentence.map("{}.".format),
    st.tuples(st.sampled_from(["#", "##", "###"]), sentence).map(" ".join),
    st.lists(sentence.map("- {}".format), min_size=1, max_size=12).map("\n".join),
    st.lists(sentence.map("1. {}".format), min_size=1, max_size=7).map("\n".join),
    st.lists(sentence, min_size=1, max_size=25).map(lambda lines: "```\n" + "\n".join(lines) + "\n```"),
    st.lists(sentence.map("|a|{}|".format), min_size=1, max_size=9).map(
        lambda rows: "|k|v|\n|-|-|\n" + "\n".join(rows)
    ),
    sentence.map("> {}".format),
)


@settings(max_examples=25)
@given(parts=st.lists(part, min_size=1, max_size=8))
def test_any_document_becomes_a_deck_that_keeps_each_part(tmp_path_factory, parts):
    marked = [
        re.sub(r"tide|moon", f"mark{'abcdefgh'[index]}", each, count=1) for index, each in enumerate(parts)
    ]
    project, report = create(tmp_path_factory.mktemp("any"), "\n\n".join(marked), yes=True)
    assert report.state == "finished", "\n".join(map(str, report.findings))
    assert set(re.findall(r"mark[a-h]", " ".join(marked))) <= said(deck_path(project))


def test_a_long_report_shows_a_page_or_two_for_each_section_and_speaks_the_rest(tmp_path):
    paragraph = "The tide turned in the bay. " * 20
    sections = (
        f"## {name}\n" + "".join(f"Part {name}{n}x. {paragraph}\n\n" for n in range(20)) for name in "ABCD"
    )
    spec = planned(tmp_path, "# Deck\n" + "".join(sections))
    assert len(spec.roster) <= 10
    assert sum(block.get("notes").count("Part ") for block in spec.roster) == 80


def test_a_sources_speaker_notes_stay_notes(tmp_path):
    (_, block) = planned(tmp_path, "# Deck\n## Topic\n- Oak\n- Ash\n\n**Speaker notes:** Smile.\n").roster
    assert (block.get("notes"), "Smile" in block.get("content")) == ("Smile.", False)
