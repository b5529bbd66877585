"""Running the drawn and facts gates on a page given as SVG."""

import base64
import functools
import io
from pathlib import Path

import yaml
from PIL import Image

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.page.reading import read_page
from deckwright.scene.page import PageSetting
from deckwright.workflow.catalog.gates import gate_from
from support import REPOSITORY


@functools.cache
def gate(name):
    return gate_from(yaml.safe_load((REPOSITORY / "validators" / f"{name}.yaml").read_bytes()))


def page_of(body, theme=None, size=(1280, 720)):
    """The body starts on line 2."""
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" '
        f'viewBox="0 0 {size[0]} {size[1]}" font-family="Arial" font-size="20">\n{body}</svg>'
    )
    return read_page(svg.encode(), PageSetting(Path(__file__).parent, Path(__file__).parent, theme))


def drawn(body, theme=None, size=(1280, 720)):
    return judge(gate("drawn"), PageInDeck(page_of(body, theme, size), theme))


def codes(body, theme=None, size=(1280, 720)):
    return [finding.code for finding in drawn(body, theme, size)]


def text(words, x=100, y=100, more=""):
    return f'<text x="{x}" y="{y}" {more}>{words}</text>\n'


def rect(x, y, width, height, fill="#DDE5EE", more=""):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" {more}/>\n'


def picture(pixels, box, left="white", right=None, more=""):
    """An embedded PNG whose two halves may differ."""
    image = Image.new("RGBA", pixels, left)
    if right:
        image.paste(right, (pixels[0] // 2, 0, *pixels))
    data = io.BytesIO()
    image.save(data, "PNG")
    x, y, width, height = box
    href = f"data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}"
    return f'<image x="{x}" y="{y}" width="{width}" height="{height}" {more} href="{href}"/>\n'
