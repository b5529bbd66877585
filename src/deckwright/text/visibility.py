"""The ways in which a document holds text that its readers cannot see."""

from enum import Enum
from typing import NamedTuple

#: In points. The smallest print that is meant to be read is about twice this.
LEAST_SIZE = 2.5
#: Of a channel's 255 levels. Pale grey on white, as in a watermark, differs by more.
_LEAST_DIFFERENCE = 16


class Unseen(Enum):
    HIDDEN = "hidden"
    COLORLESS = "colorless"
    TINY = "tiny"
    OFF_PAGE = "off-page"
    COVERED = "covered"
    COMMENT = "comment"
    DELETED = "deleted"
    CROPPED = "cropped"


class Ink(NamedTuple):
    channels: tuple[int, ...]
    alpha: float = 1.0

    def shows_on(self, ground: "Ink | None") -> bool:
        """A ground of None is a picture, or is not known. Only transparent ink is lost on that."""
        pairs = zip(self.channels, ground.channels, strict=True) if ground else [(0, 255)]
        return max(abs(own - other) for own, other in pairs) * self.alpha >= _LEAST_DIFFERENCE

    def over(self, ground: "Ink | None") -> "Ink | None":
        if self.alpha >= 1 or not ground:
            return self if self.alpha >= 1 else None
        pairs = zip(self.channels, ground.channels, strict=True)
        return Ink(tuple(round(own * self.alpha + other * (1 - self.alpha)) for own, other in pairs))


PAPER, PRINT = Ink((255, 255, 255)), Ink((0, 0, 0))
