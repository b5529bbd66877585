"""A talk keeps its author's slides."""

import pytest
from PIL import Image
from pptx import Presentation

from deckwright import api
from deckwright.content.plan.spec import parse_spec
from deckwright.content.sources.dialects.reading import as_plain_markdown
from deckwright.deck.drivers.builtin.outline import outline_of
from deckwright.deck.drivers.builtin.talks import arranged
from deckwright.deck.orders.materials import Source
from deckwright.text.markdown.parts import markdown_of

MARP = "---\nmarp: true\ntitle: In the browser's tab\n---\n"


def outlined(*texts):
    sources = [Source(f"talk{number}.md", as_plain_markdown(text)) for number, text in enumerate(texts)]
    return outline_of(sources, ["images/a.png"], "Overview")


def topics(outline):
    return [(topic.title, markdown_of(topic.parts, " / ")) for topic in outline.topics]


def test_the_first_slide_makes_the_cover():
    outline = outlined(
        MARP + "# Tides\n## A plan\nAda Lund\nMay\n<!-- Say hello -->\n\n---\n\n# Why\n\n- a\n"
    )
    cover = outline.title, outline.subtitle, markdown_of(outline.byline, " / "), outline.notes
    assert cover == ("Tides", "A plan", "Ada Lund / May", ["Say hello"])
    assert topics(outline) == [("Why", "- a")]


def test_a_first_slide_with_a_list_is_kept_too():
    outline = outlined(MARP + "# Tides\n\n- a\n- b\n")
    assert (outline.title, topics(outline)) == ("Tides", [("Tides", "- a\n- b")])


def test_an_untitled_slide_gets_a_title():
    outline = outlined(
        "% Tides\n\n## Why\n\n- a\n\n---\n\n- b\n\n---\n\n![The old quay](images/a.png)\n\n---\n\nCosts:\n\n- c\n"
    )
    assert [topic.title for topic in outline.topics] == ["Why", "Why", "The old quay", "Costs"]
    assert all(topic.is_slide for topic in outline.topics)


def test_columns_with_headings_become_cards():
    text = "---\ntitle: Tides\nformat: pptx\n---\n## Ways\n\n"
    text += ":::: columns\n::: column\n**Sea**\n\n- a\n:::\n::: column\n#### Rail\n\nb\n:::\n::::\n"
    assert topics(outlined(text)) == [("Ways", "### Sea / - a / ### Rail / b")]


def test_many_short_lines_become_a_list():
    outline = outlined(MARP + "# Tides\n\n---\n\n# Map\n\n" + "\n\n".join("abcdefg"))
    assert topics(outline) == [("Map", "\n".join(f"- {label}" for label in "abcdefg"))]


def test_a_talk_beside_a_document_keeps_its_place():
    outline = outlined("# Report\n\n## Costs\n\n- a\n- b\n- c\n", MARP + "# Tides\n\n---\n\n# Why\n\n- d\n")
    assert [(topic.title, topic.is_slide) for topic in outline.topics][-2:] == [
        ("Tides", True),
        ("Why", True),
    ]


def test_a_diagram_that_no_component_reads_is_left_out_and_listed():
    outline = outlined("# Flow\n\n## Orders\n\n- a\n\n```{mermaid}\nclassDiagram\n A <|-- B\n```\n")
    assert topics(outline) == [("Orders", "- a")]
    assert outline.left_out == ["A mermaid diagram in talk0.md, which was not drawn"]


def built(source, folder, **options):
    report = api.new([source], folder=folder, name="deck", yes=True, driver="builtin", **options)
    assert report.state == "finished", report.findings
    return list(Presentation(folder / "deck/exports/deck.pptx").slides)


@pytest.mark.parametrize("with_notes", [True, False])
def test_a_talk_is_exported_slide_for_slide_and_its_notes_are_never_shown(with_notes, tmp_path):
    Image.new("RGB", (800, 600), "teal").save(tmp_path / "old quay.png")
    source = tmp_path / "talk.md"
    source.write_text(
        MARP + "# Tides\n\n---\n\n# Why\n\nIt floods.\n\n<!-- Hush about the bill -->\n\n---\n\n# Where\n\n"
        "![bg right:40%](old quay.png)\n\nAt the quay.\n\n---\n\n# When\n\nIn spring.\n"
    )
    slides = built(source, tmp_path, notes=with_notes)
    assert [slide.shapes.title.text for slide in slides] == ["Tides", "Why", "Where", "When"]
    assert not any("Hush" in text for slide in slides for text in slide.element.xpath(".//a:t/text()"))
    assert len(slides[2].element.xpath(".//p:pic")) == 1
    assert (slides[1].has_notes_slide and "Hush" in slides[1].notes_slide.notes_text_frame.text) == with_notes


def test_a_deck_given_as_a_source_keeps_its_slides(tmp_path):
    deck = Presentation()
    titles = ["Tides", "Why", "Where", "When", "Who", "How", "Cost", "Next"]
    for title in titles:
        slide = deck.slides.add_slide(deck.slide_layouts[1 if deck.slides else 0])
        slide.shapes.title.text, slide.placeholders[1].text = title, f"A word on {title.lower()}"
    deck.save(tmp_path / "talk.pptx")
    assert [slide.shapes.title.text for slide in built(tmp_path / "talk.pptx", tmp_path)] == titles


def test_columns_stand_side_by_side_and_a_title_with_one_line_is_a_section_page(tmp_path):
    source = tmp_path / "talk.md"
    source.write_text(
        "---\nmdc: true\n---\n# Tides\n\n---\n\n# Ways\n\nof getting there\n\n---\n\n# Both\n\n"
        "- By sea\n- By river\n\n::right::\n\n- By rail\n"
    )
    shapes = built(source, tmp_path)[2].element.xpath(".//p:sp")
    left, right = (
        next(each for each in shapes if words in each.xpath(".//a:t/text()"))
        for words in ("By river", "By rail")
    )
    assert (left.y, left.x + left.cx <= right.x) == (right.y, True)
    roster = parse_spec((tmp_path / "deck/design_spec.md").read_text("utf-8")).roster
    assert [block.get("layout") for block in roster] == ["cover", "section", "columns 1-2 3-3"]


QUARTO = '---\ntitle: Tides\nsubtitle: "Tides: a plan"\nformat: revealjs\n---\n'


def test_a_slide_that_showed_only_what_is_missing_is_left_out():
    slides = (
        "# Part\n\n![](no.png)\n\n## Map\n\n![](no.png)\n\n## Plot\n\n```{r}\nplot(x)\n```\n\n## Why\n\n- a\n"
    )
    outline = outlined(QUARTO + slides)
    assert (outline.subtitle, topics(outline)) == ("a plan", [("Part", ""), ("Why", "- a")])
    assert sum(line.startswith("The slide") for line in outline.left_out) == 2


def test_a_slide_that_is_built_up_is_shown_once():
    outline = outlined(QUARTO + "## Why\n\n- a\n\n## Why\n\n- a\n- b\n\n## Why\n\n- c\n")
    assert topics(outline) == [("Why", "- a\n- b"), ("Why", "- c")]


@pytest.mark.parametrize(
    ("content", "layout"),
    [("- a\n- b\n- c\n- d", "list"), ("Go to <https://example.org/harbour/tides/tables.html>.", "bullets")],
)
def test_plain_words_are_neither_numbered_nor_set_large(content, layout):
    assert arranged(outlined(f"{QUARTO}## Why\n\n{content}\n").topics[0]).layout == layout


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("See {ref}`the guide <g>` and {func}`moor`, twice$^2$.", "See the guide and `moor`, twice²."),
        ("```r\n* moor()\n```", "```r\n  moor()\n```"),
        (
            "```{r a, include=FALSE}\n{{moor()}}\n```\n\n```{r ref.label='a', eval=FALSE}\n```",
            "```r\nmoor()\n```",
        ),
        ("![By [Ann](https://example.org)](a.png)", "![By Ann](a.png)"),
        (
            "+---+----+\n| A | B  |\n+===+====+\n| x | 15 |\n|   +----+\n|   | 19 |\n+---+----+",
            "| x | 15 |\n| x | 19 |",
        ),
    ],
)
def test_no_syntax_is_left_over(written, read):
    assert read in as_plain_markdown(f"---\noutput: xaringan::moon_reader\n---\n# Why\n\n{written}\n")


def test_a_slide_with_only_notes_is_spoken_over_the_last():
    outline = outlined(MARP + "# Tides\n\n---\n\n# Why\n\n- a\n\n---\n\n<!-- Pause here -->\n")
    assert topics(outline) == [("Why", "- a / **Speaker notes:** Pause here")]


def test_mermaid_is_drawn_and_only_what_is_not_is_reported(tmp_path):
    fences = {
        "Flow": "graph TD\nA[Basket] -->|pay| B[Door]",
        "Talk": "sequenceDiagram\nShop->>Bank: Ask",
        "Share": 'pie title Orders\n"Web" : 386\n"Phone" : 15',
        "Plan": "gantt\nDesign :a, 2027-01-04, 30d\nBuild :after a, 8w",
        "Kinds": "classDiagram\nA <|-- B",
    }
    text = "# Orders\n" + "".join(f"\n## {key}\n\n```mermaid\n{code}\n```\n" for key, code in fences.items())
    (tmp_path / "orders.md").write_text(text, "utf-8")
    slides = built(tmp_path / "orders.md", tmp_path)
    shown = {words for slide in slides for words in slide._element.xpath(".//a:t/text()")}
    assert shown >= {"Basket", "pay", "Door", "Bank", "Ask", "Design", "Build"}
    (chart,) = (shape.chart for slide in slides for shape in slide.shapes if shape.has_chart)
    assert chart.plots[0].series[0].values == (386, 15)
    line = text.split("\n").index("classDiagram")
    assert f"the diagram at line {line} was not" in (tmp_path / "deck/sources/text/orders.md").read_text(
        "utf-8"
    )
