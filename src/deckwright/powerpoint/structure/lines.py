"""The loose lines of plain SVG text, ready to be put together."""

import re
from dataclasses import dataclass, replace

from deckwright.powerpoint.structure.flat_page import FlatPage, Piece
from deckwright.scene.geometry import IDENTITY, Box, Matrix
from deckwright.scene.nodes import Text
from deckwright.scene.text import SHARE_BEFORE, Align, Bullet, Run
from deckwright.text.fonts import measure

#: The widest gap, in font sizes, that is still read as a space between two parts of a line.
_WORD_GAP = 1.6
_MARK = re.compile(r"[^\w\s]\ufe0f?|\(?(?:\d{1,2}|[a-z])[.)]")


@dataclass(slots=True, eq=False, repr=False)
class LooseLine:
    runs: tuple[Run, ...]
    x: float
    baseline: float
    width: float
    size: float
    align: Align
    rtl: bool
    text: str
    source: Text
    piece: Piece
    ground: Piece | None
    #: From the line's coordinates to the canvas. Upright lines are in canvas coordinates.
    transform: Matrix
    bullet: Bullet | None = None
    #: Its first word was drawn by itself, as the mark of an item.
    marked: bool = False
    #: The origins of what was joined to it: later parts of the line, or a drawn bullet.
    merged: tuple[str, ...] = ()

    @property
    def box(self) -> Box:
        return Box(self.x, self.baseline - 0.8 * self.size, self.width, self.size)

    @property
    def edge(self) -> float:
        """Where the line is anchored."""
        return self.x + self.width * SHARE_BEFORE[self.align]

    @property
    def frame_key(self) -> tuple[object, ...]:
        """Lines can share a frame only where this is equal."""
        alone = self.source if self.transform is not IDENTITY or self.source.alt else None
        return self.piece.scope, self.ground, self.source.shadow, self.source.link, alone

    def moved(self, matrix: Matrix) -> "LooseLine":
        """The line under a transform that only scales and shifts."""
        scale, runs, bullet = matrix.a, self.runs, self.bullet
        if scale != 1:
            runs = tuple(_scaled(run, scale) for run in runs)
            if bullet:
                bullet = bullet._replace(mark=_scaled(bullet.mark, scale), hang=bullet.hang * scale)
        x, baseline = matrix.point(self.x, self.baseline)
        width, size = self.width * scale, self.size * scale
        return replace(self, runs=runs, x=x, baseline=baseline, width=width, size=size, bullet=bullet)


def _scaled(run: Run, scale: float) -> Run:
    font = run.font._replace(size=run.font.size * scale, spacing=run.font.spacing * scale)
    stroke = run.stroke._replace(width=run.stroke.width * scale) if run.stroke else None
    return run._replace(font=font, rise=run.rise * scale, stroke=stroke)


def only_zooms(matrix: Matrix) -> bool:
    """Whether the transform only shifts, and scales both ways alike."""
    return matrix.a > 0 and abs(matrix.b) + abs(matrix.c) + abs(matrix.a - matrix.d) < 1e-3 * matrix.a


def is_mark(text: str) -> bool:
    """Whether the text is a lone symbol, or an item's number such as "2." or "(b)"."""
    return bool(_MARK.fullmatch(text))


def take_lines(flat: FlatPage) -> list[LooseLine]:
    """Takes the text that has no frame out of the flat page, as lines in painting order."""
    lines = []
    for piece in flat.pieces:
        text = piece.node
        if not isinstance(text, Text) or text.frame or not piece.result:
            continue
        piece.result = []
        ground, upright = flat.ground(piece), only_zooms(text.transform)
        space = IDENTITY if upright else text.transform
        is_moved = upright and text.transform != IDENTITY
        for paragraph in text.paragraphs:
            align, rtl = paragraph.align, paragraph.rtl
            for drawn in paragraph.lines:
                line = LooseLine(*drawn, drawn.size, align, rtl, drawn.text, text, piece, ground, space)
                if line.text.strip() and line.size > 0:
                    lines.append(line.moved(text.transform) if is_moved else line)
    return lines


def join_neighbours(lines: list[LooseLine]) -> list[LooseLine]:
    """Joins parts of one line that were drawn one after the other."""
    joined: list[LooseLine] = []
    for line in lines:
        last = joined[-1] if joined else None
        if not last or abs(line.baseline - last.baseline) > 0.5 or not _follows(last, line):
            joined.append(line)
            continue
        gap = line.x - last.x - last.width
        before = min(last.runs[-1], line.runs[0], key=lambda run: run.font.size)
        font = before.font._replace(spacing=0.0)
        extra = gap - measure.width(" ", font)
        space = Run(" ", font._replace(spacing=extra) if abs(extra) > 1 else font, before.fill)
        if gap > 0.1 * font.size:
            last.marked = last.marked or is_mark(last.text)
            last.runs += (space,)
            last.text += " "
        last.runs += line.runs
        last.merged += line.source.origins
        last.text += line.text
        last.width, last.size, last.align = line.x + line.width - last.x, max(last.size, line.size), "left"
    return joined


def _follows(last: LooseLine, line: LooseLine) -> bool:
    gap, size = line.x - last.x - last.width, min(last.size, line.size)
    # Centred neighbours are separate labels, such as those along an axis.
    reads_on = line.align == "left" and (last.align == "left" or len(last.text) == 1)
    near = -0.5 <= gap <= _WORD_GAP * size and len(last.runs) < 200
    # A wide gap is only kept by letter spacing, which some viewers ignore; after a mark it is an indent.
    near = near and (gap <= 0.5 * size or is_mark(last.text))
    return reads_on and near and not (last.rtl or line.rtl) and last.frame_key == line.frame_key
