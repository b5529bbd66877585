"""Where things lie on a slide, in EMU."""

import math
from typing import NamedTuple

from deckwright.powerpoint.package.markup import angle, whole
from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import Box, Matrix, centered

EMU_PER_PIXEL = 9525
EMU_PER_POINT = 12700
#: A slide's sides are from 1 to 56 inches (ST_SlideSizeCoordinate).
SHORTEST_SIDE, LONGEST_SIDE = 914_400, 51_206_400
#: PowerPoint keeps coordinates in 32 bits, whatever the schema allows.
FARTHEST = 2**31 - 1


def slide_size(canvas: Canvas) -> tuple[int, int]:
    """The canvas at 96 pixels an inch, or scaled just enough to be a legal slide."""
    scale = min(max(EMU_PER_PIXEL, SHORTEST_SIDE / min(canvas)), LONGEST_SIDE / max(canvas))
    width, height = (whole(side * scale, SHORTEST_SIDE, LONGEST_SIDE) for side in canvas)
    return width, height


def fitted(canvas: Canvas, size: tuple[int, int]) -> Matrix:
    """From a page's pixels to EMU, with the whole page in the middle of the slide."""
    scale = min(size[0] / canvas.width, size[1] / canvas.height)
    left, top = (size[0] - scale * canvas.width) / 2, (size[1] - scale * canvas.height) / 2
    return Matrix(scale, 0, 0, scale, left, top)


def coordinate(value: float) -> int:
    return round(value) if abs(value) <= FARTHEST else whole(value, -FARTHEST, FARTHEST)


def length(value: float) -> int:
    return whole(value, 0, FARTHEST)


def attributes_xml(**values: int) -> str:
    """Flags and numbers as attributes, without those that are off or zero."""
    return "".join([f' {name}="{value:d}"' for name, value in values.items() if value])


class Placement(NamedTuple):
    """A box that is flipped, then turned clockwise about its centre."""

    box: Box
    degrees: float = 0.0
    flip_across: bool = False
    flip_down: bool = False

    def extent_xml(self, origin: str = "off", size: str = "ext") -> str:
        x, y, width, height = self.box
        return (
            f'<a:{origin} x="{coordinate(x)}" y="{coordinate(y)}"/>'
            f'<a:{size} cx="{length(width)}" cy="{length(height)}"/>'
        )

    def xml(self) -> str:
        attributes = ""
        if self.degrees or self.flip_across or self.flip_down:
            attributes = attributes_xml(rot=angle(self.degrees), flipH=self.flip_across, flipV=self.flip_down)
        return f"<a:xfrm{attributes}>{self.extent_xml()}</a:xfrm>"


def place(box: Box, matrix: Matrix) -> Placement:
    """The box under the transform. A placement has no skew, so any is left out."""
    a, b, c, d, e, f = matrix
    if not b and not c and a > 0 and d > 0:
        return Placement(Box(a * box.x + e, d * box.y + f, a * box.width, d * box.height))
    across = math.hypot(a, b)
    width, height = box.width * across, box.height * abs(matrix.determinant) / (across or 1)
    upright = centered(matrix.point(*box.center), width, height)
    mirrored = matrix.determinant < 0
    if mirrored and a < 0:
        return Placement(upright, math.degrees(math.atan2(-b, -a)), flip_across=True)
    return Placement(upright, math.degrees(math.atan2(b, a)), flip_down=mirrored)
