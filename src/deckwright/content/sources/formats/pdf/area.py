"""A rectangle on a page."""

from collections.abc import Iterable
from typing import NamedTuple


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, x: float, y: float, slack: float = 0) -> bool:
        return self.left - slack <= x <= self.right + slack and self.top - slack <= y <= self.bottom + slack

    def touches(self, other: "Area", near: float = 0) -> bool:
        across = self.left - near < other.right and other.left - near < self.right
        return across and self.top - near < other.bottom and other.top - near < self.bottom

    def union(self, others: Iterable["Area"]) -> "Area":
        lefts, tops, rights, bottoms = zip(self, *others, strict=True)
        return Area(min(lefts), min(tops), max(rights), max(bottoms))
