"""A page's SVG, in which layout may place nested drawings."""

from functools import cached_property

from deckwright.page.svg.document import Document
from deckwright.page.svg.parsing import Element


class PageDocument(Document):
    @cached_property
    def viewports(self) -> dict[Element, dict[str, str]]:
        """For each nested <svg> that layout has placed, the attributes that count in place of its own."""
        return {}

    def declared(self, element: Element) -> dict[str, str]:
        own = super().declared(element)
        return own | self.viewports[element] if element in self.viewports else own
