"""Seeing beforehand the text that a page's gate would find outside its box."""

from collections.abc import Callable

from deckwright.deck.drivers.builtin.composing import Composition, fits
from deckwright.scene.page import Page

#: In pixels, as the gate allows.
_SLACK = 2


def is_sound(composition: Composition, read: Callable[[bytes], Page]) -> bool:
    """Its components found room, and no line turned out wider than they had reckoned."""
    pages: list[Page] = []

    def kept(svg: bytes) -> Page:
        pages.append(read(svg))
        return pages[-1]

    return fits(composition, kept) and not any(map(_spills, pages))


def _spills(page: Page) -> bool:
    return any(
        text.frame and line.width > text.frame.width - paragraph.indent + _SLACK
        for text in page.texts()
        for paragraph in text.paragraphs
        for line in paragraph.lines
    )
