"""An SVG file that a document links to."""

import io

import pytest
from PIL import Image

from deckwright.deck.drivers.builtin.ornaments import without_ornaments
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.page.reading import read_page
from deckwright.scene.nodes import Picture
from deckwright.scene.page import PageSetting
from deckwright.text.markdown.parts import Figure, Prose

PAGE = b"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" d:frame="content">
<d:title>Flow</d:title><d:picture href="flow.svg" alt="Flow" fit="contain"/></svg>"""


def drawing(size='viewBox="0 0 400 200"', content='<rect width="200" height="200" fill="#f00"/>'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{content}</svg>'


def page_with(svg, folder):
    (folder / "flow.svg").write_text(svg, "utf-8")
    return read_page(PAGE, PageSetting(folder, folder))


def test_it_is_shown_as_one_picture_in_its_own_colours(tmp_path):
    page = page_with(drawing(), tmp_path)
    (picture,) = (node for node in page.walk() if isinstance(node, Picture))
    image = Image.open(io.BytesIO(picture.bitmap.data)).convert("RGB")
    assert (page.findings, image.size, image.getpixel((9, 9))) == ([], (1600, 800), (255, 0, 0))


@pytest.mark.parametrize(
    "svg", [drawing()[:-9], drawing(content=""), drawing(content='<image href="gone.png"/>')]
)
def test_a_damaged_one_is_reported(svg, tmp_path):
    assert [finding.code for finding in page_with(svg, tmp_path).findings] == ["picture.unreadable"]


@pytest.mark.parametrize(
    ("size", "is_kept"),
    [
        ('viewBox="0 0 400 200"', True),
        ('viewBox="0 0 24 24"', False),
        ('width="521px" height="41px"', True),
        ('height="20" width="90" viewBox="0 0 900 200"', False),
        ('width="12cm" height="6cm" viewBox="0 0 12 6"', True),
    ],
)
def test_an_icon_or_a_badge_is_an_ornament(size, is_kept, tmp_path):
    (tmp_path / "flow.svg").write_text(drawing(size), "utf-8")
    topic = Topic("Flow", "Flow", "", [Prose("Ships pass."), Figure("flow.svg", "")])
    assert (without_ornaments([topic], tmp_path, []) == [topic]) == is_kept
