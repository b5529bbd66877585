"""Referenced data with its labels in another language. References still find it by the source's own labels."""

from collections.abc import Callable, Collection

from deckwright.content.evidence.references.block_data import BlockData, Rows
from deckwright.content.evidence.references.resolving import Resolved
from deckwright.page.translating.spots import has_words, unwrapped
from deckwright.text.numbers.cells import is_number
from deckwright.workflow.project.files import digest


class TranslatedData(BlockData):
    def __init__(self, data: BlockData, say: Callable[[str], str], read: Collection[str] = ()) -> None:
        """`read` are the cells that a table has to find as the source has them."""
        super().__init__(Resolved(data.grids, data.faults), data.pictures)
        self._say, self._read = say, read
        #: The labels that have been shown so far, in the source's language.
        self.labels: dict[str, None] = {}

    def __repr__(self) -> str:
        cells = (self._say(cell) for grid in self.grids.values() for row in grid.texts for cell in row)
        return f"{super().__repr__()} {digest(*cells)}"

    def figure(self, reference: str, is_plotted: bool = False) -> str:
        return self._cell(super().figure(reference, is_plotted))

    def table(self, reference: str) -> Rows:
        return tuple(
            tuple(cell if unwrapped(cell)[1] in self._read else self._cell(cell) for cell in row)
            for row in super().table(reference)
        )

    def plotted(self, reference: str, with_totals: bool = False, with_words: bool = False) -> Rows:
        header, *body = super().plotted(reference, with_totals, with_words)
        return (
            tuple(map(self._label, header)),
            *((self._label(row[0]), *map(self._cell, row[1:])) for row in body),
        )

    def _cell(self, text: str) -> str:
        """A value is copied, with whatever unit it has."""
        return text if is_number(unwrapped(text)[1]) else self._label(text)

    def _label(self, text: str) -> str:
        before, words, after = unwrapped(" ".join(text.split()))
        if not has_words(words):
            return text
        self.labels[words] = None
        return f"{before}{self._say(words)}{after}"
