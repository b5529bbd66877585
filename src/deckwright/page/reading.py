"""Reading a page, whether it is plain SVG, components or both."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.page.svg.document import Document
from deckwright.page.svg.parsing import COMPONENTS
from deckwright.scene.page import Page, PageSetting

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

    from deckwright.scene.exhibits import Exhibit
    from deckwright.scene.nodes import Group


def read_page(content: bytes, setting: PageSetting) -> Page:
    """Raises Failure when there is no page to be had; every lesser fault is in the page's findings."""
    document = Document(content, setting)

    def marker(element: Element, group: Group) -> Exhibit | None:
        from deckwright.page.exhibits.markers import exhibit_of

        return exhibit_of(element, group, document)

    document.marker = marker
    if _uses_components(document.root):
        from deckwright.page.components.composer import compose

        page = compose(document)
    else:
        page = document.page()
    if setting.template and not page.layout:
        page.layout = setting.template.frames["content"].layout
        page.background = page.background or page.layout.background
    return page


def _uses_components(root: Element) -> bool:
    return (
        any(name.startswith(COMPONENTS) for name in root.attrib)
        or next(root.iter(f"{COMPONENTS}*"), None) is not None
    )
