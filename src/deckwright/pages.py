"""Reading a page, whether it is plain SVG, components or both."""

from deckwright.scene.page import Page, PageSetting
from deckwright.svg.document import read_svg


def read_page(content: bytes, setting: PageSetting) -> Page:
    """Raises Failure when there is no page to be had; every lesser fault is in the page's findings."""
    return read_svg(content, setting)
