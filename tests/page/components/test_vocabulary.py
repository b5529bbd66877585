import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.deck.orders.briefs import completed
from deckwright.page.components import vocabulary
from deckwright.page.components.declaration import all_declared
from deckwright.page.components.reference import entry_of, exhibits
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.powerpoint.writing.postflight import postflight
from support import REPOSITORY

FIXED_PART = completed((REPOSITORY / "stages/components.md").read_text("utf-8"))
REFERENCE = "\n".join([FIXED_PART, *map(entry_of, exhibits().values())])
KINDS = all_declared()
EXAMPLES = re.findall(r"```xml\n(.*?)```", REFERENCE, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_references_examples_draw_without_findings(read, example):
    whole_page = re.fullmatch(r"<svg xmlns[^>]*>(.*)</svg>\s*", example, re.DOTALL)
    page = read(whole_page[1] if whole_page else f"<d:title>Example</d:title>{example}")
    assert page.findings == []
    assert {text.placeholder for text in page.texts()} - {"title", "footer", "slide-number"} or any(
        getattr(node, "exhibit", None) for node in page.walk()
    )


def test_the_reference_is_short_and_names_every_element_and_attribute():
    # A cautious rate: prose runs at about four characters a token, and dense markup at three.
    assert len(FIXED_PART) / 2.5 <= 3000
    for name, kind in KINDS.items():
        assert f"d:{name}" in REFERENCE
        assert all(re.search(rf"\b{attribute}\b", REFERENCE) for attribute in kind.attributes_by_name())


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        ("<d:crad>Text</d:crad>", "did you mean d:card?"),
        ('<d:image href="a.png"/>', "did you mean d:picture?"),
        ('<d:card titel="A"/>', "did you mean title?"),
        ('<d:card fill="primry">A</d:card>', "did you mean primary?"),
        ('<d:text role="captoin">A</d:text>', "did you mean caption?"),
        ('<d:text align="centre">A</d:text>', "did you mean center?"),
        ('<d:chart hilight="a">x,y\na,1</d:chart>', "did you mean highlight?"),
        ('<d:text grow="nan">A</d:text>', "give a plain number from 0.01 to 100"),
        ("<d:figure>A</d:figure>", 'add value="..."'),
        ("<d:process/>", 'add <d:item title="...">...</d:item>'),
        ("<d:row>Loose<d:text>A</d:text></d:row>", "wrap it in d:text"),
        ("<d:text>A <b>bold</b> word</d:text>", "write its words as Markdown, with &lt; for <"),
        ("<d:title>Again</d:title>", "keep one"),
    ],
)
def test_a_mistake_gets_its_line_and_a_hint(read, body, hint):
    (finding,) = read(f"<d:title>Title</d:title>\n{body}").findings
    assert (finding.code, finding.line, finding.hint) == ("component.invalid", 3, hint)


def test_a_misspelt_frame_is_named(read):
    assert [finding.hint for finding in read("<d:title>A</d:title>", "covr").findings] == [
        "did you mean cover?"
    ]


def test_all_mistakes_come_in_one_pass_and_the_rest_is_drawn(read):
    page = read('<d:titel>A</d:titel><d:row><d:card colour="accent">Kept</d:card><d:qoute/></d:row>')
    assert len(page.findings) == 3
    assert "Kept" in [text.text for text in page.texts()]


_NAMES = st.sampled_from([*KINDS, *vocabulary.HEADINGS])
_KEYS = sorted({key for kind in KINDS.values() for key in kind.attributes_by_name()})
_VALUES = st.sampled_from(
    ["", "1", "2", "400", "-3", "none", "primary", "center", "diamond", "down", "数据", "star"]
)
_ATTRIBUTES = st.dictionaries(st.sampled_from(_KEYS), _VALUES, max_size=4)
_WORDS = st.sampled_from(
    ["", " ", "- a\n  - b\n1. c", "A -> B: x\nB -> A\nA -> A", "نص", "w" * 300, "a,b\nc,1", "**"]
)


def _element(name, attributes, body):
    written = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"<d:{name}{written}>{body}</d:{name}>"


_TREES = st.recursive(
    st.builds(_element, _NAMES, _ATTRIBUTES, _WORDS),
    lambda inner: st.builds(
        _element,
        st.sampled_from([name for name, kind in KINDS.items() if kind.declaration.children]),
        _ATTRIBUTES,
        st.lists(inner, max_size=4).map("".join),
    ),
    max_leaves=8,
)


@given(
    st.lists(_TREES, max_size=3),
    st.sampled_from([*vocabulary.KINDS, ""]),
    st.sampled_from(["ppt169", "story", "wechat"]),
)
def test_any_arrangement_of_components_gives_a_valid_deck(read, trees, frame, canvas):
    page = read("".join(trees), frame, canvas=canvas)
    assert postflight(write_deck([Slide(page)], page.theme, "Any"), 1) == []
