"""Reading a page, whether it is plain SVG, components or both."""

from typing import TYPE_CHECKING

from deckwright.page.document import PageDocument
from deckwright.page.svg.parsing import COMPONENTS, Element
from deckwright.scene.nodes import Group
from deckwright.scene.page import Page, PageSetting

if TYPE_CHECKING:
    from deckwright.scene.exhibits import Exhibit


def read_page(content: bytes, setting: PageSetting) -> Page:
    """Raises Failure when there is no page to be had; every lesser fault is in the page's findings."""
    document = PageDocument(content, setting)

    def marker(element: Element, group: Group) -> "Exhibit | None":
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
    has_attribute = any(name.startswith(COMPONENTS) for name in root.attrib)
    return has_attribute or root.find(f".//{COMPONENTS}*") is not None
