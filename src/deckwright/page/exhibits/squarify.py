"""Dividing a box into tiles that are nearly square, after Bruls, Huizing and van Wijk's "Squarified Treemaps"."""

from collections.abc import Sequence

from deckwright.scene.geometry import Box


def squarified(values: Sequence[float], box: Box) -> list[Box]:
    """A tile for each value, with its share of the area. The values are positive, and the largest is first."""
    tiles: list[Box] = []
    while rest := values[len(tiles) :]:
        count = 1
        while count < len(rest) and _worst(_strip(rest, count + 1, box)) <= _worst(_strip(rest, count, box)):
            count += 1
        tiles += _strip(rest, count, box)
        left = sum(rest[count:]) / sum(rest)
        if box.width >= box.height:
            box = box._replace(x=tiles[-1].right, width=box.width * left)
        else:
            box = box._replace(y=tiles[-1].bottom, height=box.height * left)
    return tiles


def _strip(values: Sequence[float], count: int, box: Box) -> list[Box]:
    """The first few, side by side along the box's shorter side."""
    own = values[:count]
    depth, start, tiles = sum(own) / sum(values), 0.0, []
    for share in (value / sum(own) for value in own):
        if box.width >= box.height:
            tiles.append(Box(box.x, box.y + start * box.height, depth * box.width, share * box.height))
        else:
            tiles.append(Box(box.x + start * box.width, box.y, share * box.width, depth * box.height))
        start += share
    return tiles


def _worst(tiles: Sequence[Box]) -> float:
    return max(max(tile.width / tile.height, tile.height / tile.width) for tile in tiles)
