"""A credit line in the corner of each picture whose licence asks for one, whoever drew the page."""

from collections.abc import Mapping
from dataclasses import replace

from deckwright.content.pictures.credits import Credit
from deckwright.scene.flow import flow, flowed_height, line_width
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Picture, Shape, Text
from deckwright.scene.page import Page
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph, Run
from deckwright.text.fonts.font import Font


def with_credits(page: Page, credits: Mapping[str, Credit]) -> Page:
    shown = {
        node.source: node for node in page.walk() if isinstance(node, Picture) and node.source in credits
    }
    tags = [_tag(page, picture.bounds, credits[file]) for file, picture in shown.items()]
    return replace(page, nodes=[*page.nodes, *tags]) if tags else page


def _tag(page: Page, picture: Box, credit: Credit) -> Shape:
    size = min(page.canvas.width, page.canvas.height) / 60
    run = Run(credit.line, Font(("Arial",), size), Color("FFFFFF"))
    label = [Paragraph((run,), align="center")]
    width = min(line_width((run,)) + 1.5 * size, max(picture.width, 14 * size))
    height = flowed_height(label, width) + 0.5 * size
    right, bottom = min(picture.right, page.canvas.width), min(picture.bottom, page.canvas.height)
    box = Box(max(right - width, 0), max(bottom - height, 0), width, height)
    return Shape(
        id="picture-credit",
        name="Picture credit",
        alt=" ".join(filter(None, (credit.title, credit.licence_url))),
        link=credit.page if credit.page.startswith(("https://", "http://")) else None,
        geometry=Rect(box),
        fill=Color("000000", 0.65),
        text=Text(paragraphs=flow(label, box, "middle"), frame=box, anchor="middle"),
    )
