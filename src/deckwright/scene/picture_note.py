"""What somebody who has seen a picture says of it, and how places in a picture are written."""

import re
from typing import NamedTuple

from deckwright.scene.geometry import Point

FOCUS_NAMES: dict[str, Point] = {
    "center": (0.5, 0.5),
    "top": (0.5, 0.0),
    "bottom": (0.5, 1.0),
    "left": (0.0, 0.5),
    "right": (1.0, 0.5),
}


class PictureNote(NamedTuple):
    shows: str = ""
    #: In shares of its width and height.
    focus: Point | None = None
    #: No part of it may be cropped away.
    is_whole: bool = False


def shares_in(written: str) -> list[float]:
    """From per cents, as in "30% 60%". Empty unless each is a number from 0 to 100."""
    words = re.findall(r"[^\s,%]+", written)
    if all(re.fullmatch(r"[0-9]*\.?[0-9]+", word) and float(word) <= 100 for word in words):
        return [float(word) / 100 for word in words]
    return []


def point_in(written: str) -> Point | None:
    shares = shares_in(written)
    return (shares[0], shares[1]) if len(shares) == 2 else FOCUS_NAMES.get(written.strip())
