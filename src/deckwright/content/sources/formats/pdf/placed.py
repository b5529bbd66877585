"""What has a place on a page: a rectangle, and a stretch of text."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.content.sources.formats.pdf.direction import in_reading_order

#: How PDFium marks a hyphen that ends a line.
BREAK = "\x02"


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


@dataclass(slots=True)
class PdfSpan:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    #: How many characters at its start are bold.
    bold: int = 0
    fixed: bool = False
    #: It stands for a figure, and its text is that figure's Markdown.
    is_figure: bool = False
    #: Its wider spaces, where a tight table may part it: the index after each, and its two edges.
    seams: tuple[tuple[int, float, float], ...] = ()
    font: bytes = b""
    #: Its characters from left to right, on a page where some are read the other way. Seams then count these.
    drawn: str = ""
    #: Most of its page is read from the right.
    on_rtl_page: bool = False

    def parted(self) -> list["PdfSpan"]:
        starts = [(0, self.left), *((index, right) for index, _, right in self.seams)]
        ends = [*((index, left) for index, left, _ in self.seams), (len(self.drawn or self.text), self.right)]
        return [
            PdfSpan(self._between(start, end), left, right, self.baseline, self.size)
            for (start, left), (end, right) in zip(starts, ends, strict=True)
        ]

    def _between(self, start: int, end: int) -> str:
        if self.drawn and self.seams:
            return in_reading_order(self.drawn[start:end].strip(), self.on_rtl_page)
        return (self.text[start:end] if self.seams else self.text).strip()


def upright(x: float, y: float, turns: int) -> tuple[float, float]:
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns]


def upright_area(bounds: tuple[float, float, float, float], turns: int) -> Area:
    (x1, y1), (x2, y2) = upright(*bounds[:2], turns), upright(*bounds[2:], turns)
    return Area(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
