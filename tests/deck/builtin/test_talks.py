"""A talk keeps its author's slides."""

from deckwright.content.sources.dialects.reading import as_plain_markdown
from deckwright.deck.drivers.builtin.outline import outline_of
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


def test_a_talk_beside_a_document_keeps_its_place():
    outline = outlined("# Report\n\n## Costs\n\n- a\n- b\n- c\n", MARP + "# Tides\n\n---\n\n# Why\n\n- d\n")
    assert [(topic.title, topic.is_slide) for topic in outline.topics][-2:] == [
        ("Tides", True),
        ("Why", True),
    ]


def test_a_diagram_is_left_out_and_listed():
    outline = outlined("# Flow\n\n## Orders\n\n- a\n\n```{mermaid}\ngraph TD\n A --> B\n```\n")
    assert topics(outline) == [("Orders", "- a")]
    assert outline.left_out == ["A mermaid diagram in talk0.md, which was not drawn"]
