"""Writing small decks from SVG, and reading them back."""

import io
import zipfile
from pathlib import Path

from lxml import etree
from openxml_audit import validate_pptx
from pptx import Presentation

from deckwright.page.reading import read_page
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.powerpoint.writing.postflight import postflight
from deckwright.scene.page import PageSetting

PIXEL = 9525
TITLE = '<text x="60" y="80" font-size="36" font-weight="bold">Quarterly results</text>'


def page(body, size=(1280, 720), folder=None):
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}" '
        f'font-family="Arial" font-size="20">{body}</svg>'
    )
    folder = folder or Path(__file__).parent
    return read_page(svg.encode(), PageSetting(folder, folder))


def deck(*bodies, theme=None, notes="", title="Deck", language=""):
    """The bytes of a deck that has passed postflight. A body is SVG content or a page."""
    pages = [page(body) if isinstance(body, str) else body for body in bodies]
    content = write_deck([Slide(each, notes) for each in pages], theme, title, language)
    assert postflight(content, len(pages)) == []
    return content


def slides(*bodies, **options):
    return list(Presentation(io.BytesIO(deck(*bodies, **options))).slides)


def slide(body, **options):
    """One slide with a title, so that none of the body is taken for it."""
    return slides(TITLE + body, **options)[0]


def found(sheet, path):
    return sheet.element.xpath(path)


def frames(sheet):
    """The paragraphs of each text frame but the title. A forced break is a newline."""
    return [
        [
            "".join("\n" if part.tag.endswith("}br") else part.text for part in paragraph.xpath("*/a:t|a:br"))
            for paragraph in shape.xpath(".//a:p")
        ]
        for shape in found(sheet, ".//p:sp[.//a:t][not(.//p:ph[@type='title' or @type='ctrTitle'])]")
    ]


def parts(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def part_values(content, name, path):
    root = etree.fromstring(parts(content)[name])
    return root.xpath(path, namespaces={prefix: uri for prefix, uri in root.nsmap.items() if prefix})


def schema_errors(content, folder):
    path = folder / "audited.pptx"
    path.write_bytes(content)
    return [str(error) for error in validate_pptx(path).errors]
