"""What the rules about one page look at."""

from dataclasses import dataclass

from deckwright.scene.page import Page
from deckwright.scene.theme import Theme


@dataclass(frozen=True, eq=False)
class Sheet:
    page: Page
    theme: Theme | None = None
    #: The text of each source. Without any, numbers are not checked.
    sources: tuple[str, ...] = ()
    number: int = 1
    page_count: int = 1
