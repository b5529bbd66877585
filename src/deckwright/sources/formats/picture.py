"""A picture given as a source."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from deckwright.sources.formats.pieces import Album, Piece
from deckwright.sources.limits import UnreadableSource


def read(content: bytes, album: Album) -> Sequence[Piece]:
    figure = album.figure(content, PurePosixPath(album.source).stem.replace("_", " "))
    if not figure:
        raise UnreadableSource("is damaged, tiny, or not a picture")
    return figure
