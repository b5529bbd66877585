"""Sharing a box among pictures, in their order, so that little of each is cropped."""

import math
from collections.abc import Iterator, Sequence

from deckwright.scene.geometry import Box

#: The shares of a collage that its large tile may take.
_LARGE = (0.42, 0.5, 0.58, 0.64)


def even_tiles(box: Box, aspects: Sequence[float], gap: float) -> list[Box]:
    """Tiles of one size, for pictures that are compared. An aspect is a width over a height."""
    count = len(aspects)
    grids = (
        _rows(box, [[1.0] * columns] * (count // columns), gap)
        for columns in range(count, 0, -1)
        if not count % columns
    )
    # A row reads more easily than a stack, so it wins unless it crops much more.
    return min(grids, key=lambda tiles: _misfit(tiles, aspects) + 0.15 * (tiles[-1].y > box.y))


def row_of_tiles(box: Box, count: int, gap: float) -> list[Box]:
    return _rows(box, [[1.0] * count], gap)


def collage_tiles(box: Box, aspects: Sequence[float], gap: float) -> list[Box]:
    """The first picture large, and the others beside or under it."""
    beside = _beside(box, aspects, gap)
    under = ([*map(_turned, tiles)] for tiles in _beside(_turned(box), [1 / each for each in aspects], gap))
    return min((*beside, *under), key=lambda tiles: _misfit(tiles, aspects) + _imbalance(tiles))


def _beside(box: Box, aspects: Sequence[float], gap: float) -> Iterator[list[Box]]:
    # Tiles follow their pictures' shapes only in part, so that none becomes a sliver.
    weights = [min(max(aspect, 0.6), 1.7) ** 0.7 for aspect in aspects[1:]]
    for share in _LARGE:
        large = box._replace(width=(box.width - gap) * share)
        rest = box._replace(x=large.right + gap, width=box.width - large.width - gap)
        for rows in _runs(weights):
            if len(rows) in (2, 3):
                yield [large, *_rows(rest, rows, gap)]


def _runs(weights: list[float]) -> Iterator[list[list[float]]]:
    """Every way to part them into rows."""
    yield [weights]
    for first in range(1, len(weights)):
        yield from ([weights[:first], *rest] for rest in _runs(weights[first:]))


def _rows(box: Box, rows: Sequence[Sequence[float]], gap: float) -> list[Box]:
    height = max((box.height - gap * (len(rows) - 1)) / len(rows), 1.0)
    tiles = []
    for index, weights in enumerate(rows):
        x, room = box.x, box.width - gap * (len(weights) - 1)
        for weight in weights:
            tiles.append(
                Box(x, box.y + index * (height + gap), max(room * weight / sum(weights), 1.0), height)
            )
            x = tiles[-1].right + gap
    return tiles


def _turned(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _misfit(tiles: Sequence[Box], aspects: Sequence[float]) -> float:
    shapes = (max(tile.width, 1.0) / max(tile.height, 1.0) for tile in tiles)
    return sum(math.log(shape / aspect) ** 2 for shape, aspect in zip(shapes, aspects, strict=True)) / len(
        tiles
    )


def _imbalance(tiles: Sequence[Box]) -> float:
    """The small tiles should be of like size, and clearly smaller than the large one. None should be a strip."""
    small = [tile.area for tile in tiles[1:]]
    strips = sum(not 0.5 < tile.width / max(tile.height, 1.0) < 2.4 for tile in tiles)
    return 0.1 * math.log(max(small) / min(small)) + (tiles[0].area < 1.7 * max(small)) + 0.3 * strips
