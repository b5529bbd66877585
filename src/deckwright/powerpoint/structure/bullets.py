"""Turning typed marks and drawn dots into real bullets.

Typed numbers stay text, with a hanging indent: a list that is numbered by hand may be referred to by its numbers.
"""

from collections import defaultdict

from deckwright.powerpoint.structure.flat_page import FlatPage, Piece
from deckwright.powerpoint.structure.lines import LooseLine, is_mark
from deckwright.scene.flow import line_width
from deckwright.scene.geometry import IDENTITY, Box, Ellipse, Rect
from deckwright.scene.nodes import Shape
from deckwright.scene.paint import Color
from deckwright.scene.text import Bullet, Run, largest_font, sliced
from deckwright.text.fonts.font import Font

_MARKS = "•●○◦▪■□◆◇‣▸►▶➢➤"
_POSSIBLE_MARKS = "-–—·*>✓✔✗✘→★☐☑"
#: Arial's marks: the character, its width of ink and the room to its left, in font sizes.
_DOTS = (("•", 0.26, 0.05), ("●", 0.43, 0.09))
_SQUARES = (("▪", 0.26, 0.05), ("■", 0.42, 0.09))


def find_bullets(flat: FlatPage, lines: list[LooseLine]) -> None:
    """Gives lines their bullets, and takes the dots that those replace out of the flat page."""
    typed: defaultdict[tuple[str, int], list[tuple[LooseLine, str]]] = defaultdict(list)
    drawn: defaultdict[tuple[object, ...], list[tuple[LooseLine, Piece, Bullet]]] = defaultdict(list)
    has_dots = any(_is_dot(piece) for piece in flat.pieces)
    for line in lines:
        if line.align != ("right" if line.rtl else "left"):
            continue
        if mark := _typed_mark(line):
            typed[mark if len(mark) == 1 else "", round(line.edge)].append((line, mark))
        elif has_dots and (dot := _dot_before(flat, line)):
            piece, bullet = dot
            drawn[round(line.x), round(bullet.hang), bullet.mark.fill].append((line, piece, bullet))
    for items in typed.values():
        for line, mark in items:
            # Other marks also start sentences, so it takes two, one above the other, to make a list.
            if mark in _MARKS or line.marked or len(items) > 1:
                _lift_mark(line, mark)
    for dotted in drawn.values():
        if len(dotted) > 1:
            for line, piece, bullet in dotted:
                line.bullet, piece.result = bullet, []
                line.merged += piece.node.origins


def _typed_mark(line: LooseLine) -> str:
    word = line.text[0] if line.text[0] in _MARKS else line.text.partition(" ")[0]
    if not word or not line.text[len(word) :].strip() or not is_mark(word):
        return ""
    is_number = word[-1] in ".)" and len(word) > 1
    return word if line.marked or is_number or word in _MARKS + _POSSIBLE_MARKS else ""


def _lift_mark(line: LooseLine, mark: str) -> None:
    words = line.text[len(mark) :].lstrip()
    cut = len(line.text) - len(words)
    prefix, kept = sliced(line.runs, 0, cut), sliced(line.runs, cut)
    hang = line_width(prefix)
    # A bullet is one character of the basic plane, and no larger than its text.
    typed = len(mark) > 1 or ord(mark) > 0xFFFF or prefix[0].font.size > 1.2 * kept[0].font.size
    line.bullet = Bullet(prefix[0]._replace(text=mark), hang, typed=typed)
    line.runs, line.text, line.width = tuple(kept), words, line.width - hang
    line.size = largest_font([*kept, prefix[0]] if typed else kept).size
    line.x += 0 if line.rtl else hang


def _is_dot(piece: Piece) -> bool:
    shape, (_, _, width, height) = piece.node, piece.bounds
    return (
        abs(width - height) <= 0.1 * width < 3
        and isinstance(shape, Shape)
        and isinstance(shape.geometry, Ellipse | Rect)
        and isinstance(shape.fill, Color)
        and not (shape.stroke or shape.shadow or shape.link or shape.text or shape.transform.b)
    )


def _dot_before(flat: FlatPage, line: LooseLine) -> tuple[Piece, Bullet] | None:
    if line.rtl or line.transform is not IDENTITY:
        return None
    size = line.runs[0].font.size
    piece = flat.topmost(Box(line.x - 1.6 * size, line.baseline - 0.45 * size, 1.6 * size - 1, 0.2 * size))
    if not piece or not piece.result or not _is_dot(piece) or piece.scope is not line.piece.scope:
        return None
    dot, box = piece.node, piece.bounds
    assert isinstance(dot, Shape)
    # A dot with a line through it, or at another height, is a point of a chart or timeline.
    level = abs(box.center[1] - (line.baseline - 0.34 * size)) <= max(1.5, 0.1 * size)
    if not level or box.right > line.x or flat.topmost(box, ignoring=(piece,)) is not line.ground:
        return None
    is_square = isinstance(dot.geometry, Rect) and dot.geometry.rx <= dot.box.width / 3
    for mark, ink, bearing in _SQUARES if is_square else _DOTS:
        # A bullet that is larger than its text would make the line taller.
        mark_size = min(box.width / ink, size)
        if box.width - mark_size * ink <= 0.12 * size and mark_size >= 0.7 * size:
            hang = line.x - box.center[0] + (ink / 2 + bearing) * mark_size
            return piece, Bullet(Run(mark, Font(("Arial",), mark_size), dot.fill), hang)
    return None
