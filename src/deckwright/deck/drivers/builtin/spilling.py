"""Seeing beforehand what a page's gate would find: text outside its box, and a blurred picture."""

from collections.abc import Callable

from deckwright.deck.drivers.builtin.composing import Composition, fits
from deckwright.scene.canvas import canvas_scale
from deckwright.scene.nodes import Picture
from deckwright.scene.page import Page

#: In pixels, as the gate allows.
_SLACK = 2
#: On a canvas of the usual size. The gate allows a little more.
_MOST_ENLARGED = 1.8


def is_sound(composition: Composition, read: Callable[[bytes], Page]) -> bool:
    """Its components found room, and no line turned out wider than they had reckoned."""
    pages: list[Page] = []

    def kept(svg: bytes) -> Page:
        pages.append(read(svg))
        return pages[-1]

    return fits(composition, kept) and not any(_spills(page) or _blurs(page) for page in pages)


def _blurs(page: Page) -> bool:
    most = _MOST_ENLARGED * canvas_scale(page.canvas)
    slotted = (node for node in page.nodes if isinstance(node, Picture) and node.is_placeholder)
    return any(each.extent.width > most * each.bitmap.width for each in slotted)


def _spills(page: Page) -> bool:
    return any(
        text.frame and line.width > text.frame.width - paragraph.indent + _SLACK
        for text in page.texts()
        for paragraph in text.paragraphs
        for line in paragraph.lines
    )
