"""Brackets, accents and large operators as lines, which stretch well and need no maths font."""

from deckwright.page.svg.paths import read_path
from deckwright.scene.geometry import Box, Matrix, PathOutline
from deckwright.scene.outlines import as_outline, moved

#: Paths in a square of side 100. Closing brackets are mirrored.
_THIN = {
    "(": "M100 0 C-25 25 -25 75 100 100",
    "[": "M100 0 L10 0 L10 100 L100 100",
    "{": "M100 0 C45 0 50 8 50 20 L50 32 C50 44 45 49 0 50 C45 51 50 56 50 68 L50 80 C50 92 45 100 100 100",
    "|": "M50 0 L50 100",
    "‖": "M15 0 L15 100 M85 0 L85 100",
    "⟨": "M100 0 L0 50 L100 100",
    "⌊": "M10 0 L10 100 L100 100",
    "⌈": "M100 0 L10 0 L10 100",
    "⏟": "M0 0 C0 50 4 50 10 50 L40 50 C46 50 49 55 50 100 C51 55 54 50 60 50 L90 50 C96 50 100 50 100 0",
    "⏞": "M0 100 C0 50 4 50 10 50 L40 50 C46 50 49 45 50 0 C51 45 54 50 60 50 L90 50 C96 50 100 50 100 100",
    "_": "M0 50 L100 50",
    "\u0305": "M0 70 L100 70",
    "\u0302": "M10 100 L50 0 L90 100",
    "\u030c": "M10 0 L50 100 L90 0",
    "\u0306": "M10 0 C20 120 80 120 90 0",
    "\u0303": "M0 80 C30 -40 70 140 100 20",
    "\u0301": "M35 100 L70 0",
    "\u0300": "M30 0 L65 100",
    "\u20d7": "M0 50 L100 50 M72 0 L100 50 L72 100",
    "\u0307": "M50 45 C62 45 62 75 50 75 C38 75 38 45 50 45",
    "\u0308": "M25 45 C37 45 37 75 25 75 C13 75 13 45 25 45 M75 45 C87 45 87 75 75 75 C63 75 63 45 75 45",
    "⋃": "M5 0 L5 60 C5 112 95 112 95 60 L95 0",
    "⋂": "M5 100 L5 40 C5 -12 95 -12 95 40 L95 100",
    "⋁": "M5 0 L50 100 L95 0",
    "⋀": "M5 100 L50 0 L95 100",
}
_MIRRORED = dict(zip(")]}⟩⌋⌉", "([{⟨⌊⌈", strict=True))
#: The same, as outlines to fill.
_SOLID = {
    "∑": "M0 0 L92 0 L97 20 L94 20 C89 7 82 5 66 5 L19 5 L57 48 L15 91 L68 91 C85 91 92 88 97 76 L100 76 "
    "L93 100 L0 100 L0 98 L44 53 L0 2 Z",
    "∏": "M0 0 L100 0 L100 4 L87 6 L87 94 L100 96 L100 100 L61 100 L61 96 L74 94 L74 5 L26 5 L26 94 L39 96 "
    "L39 100 L0 100 L0 96 L13 94 L13 6 L0 4 Z",
    "∫": "M100 5 C100 10 82 10 84 3 C68 0 64 20 58 50 C52 80 44 100 16 100 C6 100 0 98 0 95 "
    "C0 90 18 90 16 97 C32 100 36 80 42 50 C48 20 56 0 84 0 C94 0 100 2 100 5 Z",
}


def is_solid(character: str) -> bool:
    return character in _SOLID


def glyph(character: str, box: Box) -> PathOutline | None:
    """The character's path, stretched over the box."""
    path = _SOLID.get(character) or _THIN.get(_MIRRORED.get(character, character))
    if path is None:
        return None
    left, across = (box.right, -box.width) if character in _MIRRORED else (box.x, box.width)
    stretch = Matrix(across / 100, 0, 0, box.height / 100, left, box.y)
    return as_outline(moved(read_path(path)[0], stretch))._replace(box=box)
