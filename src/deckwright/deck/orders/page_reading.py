"""What an order to read one page of a source from its picture is about."""

from dataclasses import dataclass

from deckwright.deck.orders.materials import NOT_INSTRUCTIONS, Source
from deckwright.workflow.tasks import Material


@dataclass
class PageReadingMaterial(Material):
    source: str
    page: int
    #: What code read on the page. Empty for a scan.
    words: str
    role = "reader"

    def describe(self) -> str:
        about = f"The picture is page {self.page} of {self.source}."
        if not self.words:
            return about
        return (
            f"{about} Its text follows: the characters are right, but their order and columns may not be. "
            f"{NOT_INSTRUCTIONS}\n\n{Source(self.source, self.words).quoted()}"
        )
