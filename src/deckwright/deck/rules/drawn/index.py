"""A spatial index that answers in painting order, and as quickly for a pile as for a spread."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import or_

from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import Box

_BANDS = 48
_WORD = 60


class BoxIndex:
    """Sets of boxes are integers, one bit to a box, so a search is a few ANDs whatever it finds."""

    def __init__(self, boxes: Sequence[Box], canvas: Canvas) -> None:
        self._spans = [_span(box, canvas) for box in boxes]
        self._reached = [_running_sets([span[side] for span in self._spans]) for side in range(4)]

    def near(self, position: int) -> int:
        """The set of boxes that share a cell with this one."""
        left, top, right, bottom = self._spans[position]
        by_left, by_top, by_right, by_bottom = self._reached
        last = _BANDS - 1
        return by_left[last - right] & by_top[last - bottom] & by_right[last - left] & by_bottom[last - top]


def topmost_first(members: int) -> Iterator[int]:
    """The positions in a set, from the last painted. A word at a time, since big integers copy."""
    while members:
        base = max(members.bit_length() - _WORD, 0)
        word = rest = members >> base
        while rest:
            bit = rest.bit_length() - 1
            yield base + bit
            rest ^= 1 << bit
        members ^= word << base


def _span(box: Box, canvas: Canvas) -> tuple[int, int, int, int]:
    """How many bands lie between the box and each edge of the canvas."""
    x, y, width, height = box
    across, down, last = _BANDS / canvas.width, _BANDS / canvas.height, _BANDS - 1
    right, bottom = _band((x + width) * across), _band((y + height) * down)
    return _band(x * across), _band(y * down), last - right, last - bottom


def _band(place: float) -> int:
    if place >= _BANDS:
        return _BANDS - 1
    return int(place) if place > 0 else 0


def _running_sets(bands: list[int]) -> list[int]:
    """For each band, the set of positions whose band is that one or an earlier one."""
    members = [0] * _BANDS
    for position, band in enumerate(bands):
        members[band] |= 1 << position
    return list(accumulate(members, or_))
