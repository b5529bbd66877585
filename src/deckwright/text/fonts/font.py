"""What a piece of text asks of a font."""

from typing import NamedTuple


class Font(NamedTuple):
    #: Bare family names in order of preference, as in a CSS font stack.
    families: tuple[str, ...]
    #: Canvas pixels.
    size: float
    bold: bool = False
    italic: bool = False
    #: Extra canvas pixels after each character.
    spacing: float = 0.0
