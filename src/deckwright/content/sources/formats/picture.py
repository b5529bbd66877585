"""A picture given as a source."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.limits import UnreadableSource
from deckwright.findings import Phrase


def read(content: bytes, figure_store: FigureStore) -> Sequence[Piece]:
    figure = figure_store.figure(content, PurePosixPath(figure_store.source).stem.replace("_", " "))
    if not figure:
        raise UnreadableSource(Phrase.of("refusal.picture"))
    return figure
