"""Where the ink of a line of text lies, which is less than its em box."""

import re
from collections.abc import Iterator
from itertools import accumulate, filterfalse

from deckwright.deck.rules.drawn.layers import Layer
from deckwright.scene.exhibits import Formula
from deckwright.scene.geometry import IDENTITY, Box, Point, box_around
from deckwright.scene.hit_test import clipped
from deckwright.scene.nodes import Group, Text
from deckwright.scene.sampling import opacity_of
from deckwright.scene.text import SHARE_BEFORE, Align, Run, TextLine
from deckwright.text.fonts.measure import overestimate, width

_TALL = re.compile(r"[^acegmnopqrsuvwxyz.,:;_\-–—=~\s]")
_DESCENDER = re.compile(r"[gjpqy()\[\]{}|@_]")
#: Full-width punctuation leaves half of its cell empty.
_OPENING, _CLOSING = "（「『《【〈", "，。、；：！？）」』》】〉"
_GAP = re.compile(r"(\s{2,}|\u3000)")
_PROBES = 6


class Ink:
    """One drawn line, and what the survey found around it."""

    def __init__(self, node: Text, line: TextLine, align: Align, z: int, exhibit: Group | None) -> None:
        self.node, self.line, self.align, self.z, self.exhibit = node, line, align, z, exhibit
        text, size = line.text, line.size
        self.text = text.strip()
        #: In the node's coordinates.
        self.box = _ink_box(line, align, text, size)
        self.bounds = node.transform.box(self.box)
        scale = node.transform.scale
        #: Canvas pixels, across the line and along it.
        self.size, self.length = size * scale, self.box.width * scale
        #: Topmost first, down to the first opaque layer that holds the whole line.
        self.under: list[Layer] = []
        self.over: list[Layer] = []
        #: Earlier lines whose bounds meet this one's, and that show.
        self.crossing: list[Ink] = []

    @property
    def in_formula(self) -> bool:
        return bool(self.exhibit and isinstance(self.exhibit.exhibit, Formula))

    def point(self, across: float, down: float) -> Point:
        """The canvas point at these shares of the line's width and height."""
        x, y, wide, high = self.box
        return self.node.transform.point(x + across * wide, y + down * high)

    def inner_box(self, slack: float) -> Box:
        """Its box, less so many canvas pixels on each side."""
        inset = slack / self.node.transform.scale
        return self.box.inset(min(inset, self.box.width / 2), min(inset, self.box.height / 2))

    def lies_in(self, layer: Layer, slack: float = 0.0) -> bool:
        """Whether the whole line is inside the layer's real outline."""
        if layer.core and layer.core.contains(self.bounds, slack):
            return True
        if not layer.bounds.contains(self.bounds, 2 * slack):
            return False
        corners = (self.node.transform.point(x, y) for x, y in self.inner_box(slack).corners)
        # A path may be notched or hollow between the corners.
        between = (self.point(step / _PROBES, 0.5) for step in range(1, _PROBES))
        return all(map(layer.holds, corners)) and all(map(layer.holds, between))

    def part_in(self, other: "Ink | Layer") -> Box | None:
        """The part of this line, in its own coordinates, that the other's turned box covers."""
        transform = self.node.transform
        if transform is IDENTITY and other.node.transform is IDENTITY:
            return self.box.overlap(other.bounds)
        inverse = transform.inverse()
        corners = (inverse.point(*other.node.transform.point(x, y)) for x, y in other.box.corners)
        points = clipped(corners, self.box)
        return box_around(points) if points else None

    def is_inked(self, part: Box) -> bool:
        """False when this part of the line falls in a wide gap between its words."""
        x = self.line.x
        for run in self.line.runs:
            for piece in _GAP.split(run.text):
                advance = width(piece, run.font)
                if piece.strip() and x < part.right - 1 and x + advance > part.x + 1:
                    return True
                x += advance
        return False

    def characters_in(self, length: float) -> int:
        """About how many of this line's characters take this many canvas pixels."""
        return min(int(length / self.length * len(self.text)) + 1, len(self.text)) if self.length else 1

    def characters_to_cut(self, length: float) -> int:
        """How many of its last characters must go for it to be this many canvas pixels shorter."""
        lacking = length / self.node.transform.scale
        letters = [(letter, run.font) for run in self.line.runs for letter in run.text]
        saved = accumulate(width(letter, font) for letter, font in reversed(letters))
        return min(sum(each < lacking for each in saved) + 1, len(self.text))

    def spans(self) -> Iterator[tuple[Run, float, float]]:
        """Each run, with the shares of the line's width at which it starts and ends."""
        runs = self.line.runs
        if len(runs) == 1:
            yield runs[0], 0.0, 1.0
            return
        widths = [width(run.text, run.font) for run in runs]
        total, start = sum(widths) or 1.0, 0.0
        for run, advance in zip(runs, widths, strict=True):
            yield run, start / total, (start + advance) / total
            start += advance


def shows(line: TextLine) -> bool:
    return any(
        run.text.strip() and run.font.size and (opacity_of(run.fill) or run.stroke) for run in line.runs
    )


def _fills_its_em(character: str) -> bool:
    """An ideograph or emoji. As a regular expression, these ranges take milliseconds to compile."""
    return "\u2e80" <= character <= "\ud7af" or "\uf900" <= character <= "\ufaff" or character >= "\U0001f300"


def _ink_box(line: TextLine, align: Align, text: str, size: float) -> Box:
    if not text.isascii() and any(map(_fills_its_em, text)):
        above, below = 0.82, 0.1
    else:
        above = 0.72 if _TALL.search(text) else 0.53
        below = 0.19 if _DESCENDER.search(text) else 0.0
    first, last = line.runs[0].font, line.runs[-1].font
    words = text.strip()
    before, after = 0.0, max(last.spacing, 0.0)
    if len(words) < len(text):
        before += width(text[: len(text) - len(text.lstrip())], first)
        after += width(text[len(text.rstrip()) :], last)
    if words[0] in _OPENING:
        before += first.size / 2
    if words[-1] in _CLOSING:
        after += last.size / 2
    # A stand-in for an absent font may be wider than the font that PowerPoint will use.
    spare = sum(
        width("".join(filterfalse(_fills_its_em, run.text)), run.font) * share
        for run in line.runs
        if (share := overestimate(run.font))
    )
    before, after = before + spare * SHARE_BEFORE[align], after + spare * (1 - SHARE_BEFORE[align])
    wide = max(line.width - before - after, 0.0)
    return Box(line.x + before, line.baseline - above * size, wide, (above + below) * size)
