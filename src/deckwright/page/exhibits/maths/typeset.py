"""A small box layout of a formula, for previews and for viewers that lack Office Math."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckwright.page.exhibits.maths.glyphs import glyph, is_solid
from deckwright.scene.exhibits import Math
from deckwright.scene.geometry import Box, Matrix, PathOutline, polyline
from deckwright.scene.maths.latex import INTEGRALS, RELATIONS, gaps
from deckwright.scene.maths.runs import FAMILIES
from deckwright.scene.nodes import Node, Shape, Text
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Paragraph, Run, TextLine
from deckwright.text.fonts.font import Font
from deckwright.text.fonts.measure import width

#: In font sizes: the height of a fraction's bar, and the thickness of rules.
_AXIS, _RULE = 0.255, 0.048
#: Each level of scripts, as a share of the size.
_SCRIPT_SIZES = (1.0, 0.72, 0.58)
_LOW_LETTERS = frozenset("acegmnopqrsuvwxyzαγεϵηικμνοπρστυφχω")
_SPACES = {"\u2003": 1.0, "\u2009": 0.17}


class Mark(NamedTuple):
    outline: PathOutline
    #: The pen's width; zero fills the outline.
    pen: float


class MathBox(NamedTuple):
    """Something set, with its origin on its baseline at the left."""

    width: float = 0.0
    up: float = 0.0
    down: float = 0.0
    content: "Run | Mark | tuple[tuple[float, float, MathBox], ...]" = ()


def _joined(parts: Sequence[tuple[float, float, MathBox]], width: float | None = None) -> MathBox:
    return MathBox(
        max((x + part.width for x, _, part in parts), default=0.0) if width is None else width,
        max((part.up - y for _, y, part in parts), default=0.0),
        max((part.down + y for _, y, part in parts), default=0.0),
        tuple(parts),
    )


def _beside(blocks: Sequence[MathBox], spaces: Sequence[float] = ()) -> MathBox:
    parts, x = [], 0.0
    for index, block in enumerate(blocks):
        x += spaces[index] if spaces else 0
        parts.append((x, 0.0, block))
        x += block.width
    return _joined(parts, x)


def _centered(parts: Sequence[tuple[float, MathBox]]) -> MathBox:
    widest = max(block.width for _, block in parts)
    return _joined([((widest - block.width) / 2, y, block) for y, block in parts])


class MathTypesetter:
    def __init__(self, size: float, level: int = 0, display: bool = True) -> None:
        self._base, self._level, self._display = size, level, display
        self._em = size * _SCRIPT_SIZES[min(level, 2)]

    def set(self, math: Math) -> MathBox:
        parts = math.children
        match math.kind:
            case "row":
                spaces = [gap * self._em * (0.3 if self._level else 1) for gap in gaps(parts)]
                return _beside([self.set(part) for part in parts], spaces)
            case "space":
                return MathBox(sum(_SPACES[space] for space in math.text) * self._em)
            case "fraction" | "stack":
                return self._fraction(math)
            case "root":
                return self._root(self.set(parts[0]), self._smaller(2).set(parts[1]))
            case "scripts":
                return self._scripts(self.set(parts[0]), parts[1], parts[2])
            case "limits":
                return self._limits(self.set(parts[0]), parts[1], parts[2])
            case "large":
                return self._large(math)
            case "accent" | "over" | "under":
                return self._accented(math)
            case "fenced":
                body = self.set(parts[0])
                return _beside([self._fence(math.text, body), body, self._fence(math.closing, body)])
            case "matrix" | "aligned" | "cases":
                return self._grid(math)
            case "boxed":
                return self._boxed(self.set(parts[0]))
        return self._letters(math)

    def _smaller(self, levels: int = 1) -> "MathTypesetter":
        return MathTypesetter(self._base, self._level + levels, display=False)

    def _letters(self, math: Math, scale: float = 1.0) -> MathBox:
        em, text = self._em * scale, math.text
        font = Font(FAMILIES, em, math.bold, math.italic)
        # An italic letter leans out of its own width, and f does so on both sides.
        before = after = 0.0
        if math.italic and text in "fj":
            before = after = 0.14
        elif math.italic:
            after = 0.06 if text.isupper() else 0.025
        up = 0.48 if set(text) <= _LOW_LETTERS else 0.7
        down = 0.21 if set(text) & set("fgjpqyβγζημξρφϕχψ()[]{}|,Q") else 0.02
        letters = MathBox(width(text, font), up * em, down * em, Run(text, font, None))
        return _joined([(before * em, 0, letters)], letters.width + (before + after) * em)

    def _drawn(self, outline: PathOutline, solid: bool = False) -> MathBox:
        box = outline.box
        return MathBox(box.right, -box.y, box.bottom, Mark(outline, 0 if solid else _RULE * self._em))

    def _fraction(self, math: Math) -> MathBox:
        em = self._em
        inner = MathTypesetter(self._base, self._level, False) if self._display else self._smaller()
        top, bottom = (inner.set(part) for part in math.children)
        length, bar, gap = max(top.width, bottom.width) + 0.25 * em, -_AXIS * em, 0.16 * em
        parts = [
            (bar - gap - max(top.down, 0.15 * inner._em), top),
            (bar + gap + max(bottom.up, 0.66 * inner._em), bottom),
        ]
        if math.kind == "fraction":
            parts.append((0, self._drawn(polyline(((0, bar), (length, bar))))))
        return _beside([_centered(parts), MathBox()], [0.08 * em] * 2)

    def _root(self, body: MathBox, degree: MathBox) -> MathBox:
        em = self._em
        top, bottom = -max(body.up, 0.62 * em) - 0.16 * em, max(body.down, 0.1 * em)
        knee, x = bottom - min(0.45 * (bottom - top), 0.7 * em), max(0.0, degree.width - 0.3 * em)
        corners = ((0.04, knee + 0.07 * em), (0.16, knee), (0.34, bottom), (0.6, top))
        sign = polyline([*((x + at * em, y) for at, y in corners), (x + 0.74 * em + body.width, top)])
        return _joined(
            [(0, 0, self._drawn(sign)), (x + 0.66 * em, 0, body), (0.05 * em, knee - 0.14 * em, degree)]
        )

    def _scripts(self, base: MathBox, below: Math, above: Math, tuck: float = 0.0) -> MathBox:
        em, small = self._em, self._smaller()
        if above.text and set(above.text) <= set("′″‴") and below.empty:
            return _beside([base, self._letters(above)])
        low, high = small.set(below), small.set(above)
        rise = max(0.4 * em, base.up - 0.36 * em, high.down + 0.12 * em)
        drop = max(
            0.2 * em, base.down - 0.05 * em, 0 if above.empty else low.up + high.down + 0.14 * em - rise
        )
        parts = [(0.0, 0.0, base)]
        if not below.empty:
            parts.append((base.width - tuck, drop, low))
        if not above.empty:
            parts.append((base.width + 0.02 * em, -rise, high))
        return _beside([_joined(parts), MathBox(0.04 * em)])

    def _limits(self, base: MathBox, below: Math, above: Math) -> MathBox:
        gap, low, high = 0.16 * self._em, self._smaller().set(below), self._smaller().set(above)
        parts = [(0.0, base)]
        if not below.empty:
            parts.append((base.down + gap + low.up, low))
        if not above.empty:
            parts.append((-base.up - gap - high.down, high))
        return _centered(parts)

    def _large(self, math: Math) -> MathBox:
        em, (below, above, operand) = self._em, math.children
        integral, scale = math.text in INTEGRALS, 1.0 if self._display else 0.68
        across, tall = (0.72, 2.1) if integral else (1.15, 1.4)
        across, tall = across * scale * em, tall * scale * em
        character, count = {"∬": ("∫", 2), "∭": ("∫", 3)}.get(math.text, (math.text, 1))
        if outline := glyph(character, Box(0, -_AXIS * em - tall / 2, across, tall)):
            sign = _beside(
                [self._drawn(outline, is_solid(character))] * count, [0, *[-0.4 * across] * (count - 1)]
            )
        else:
            sign = _joined([(0, 0.15 * scale * em, self._letters(math, 1.6 * scale))])
        if integral or not self._display:
            head = self._scripts(sign, below, above, tuck=0.45 * across if integral else 0.0)
        else:
            head = self._limits(sign, below, above)
        return _beside([head, self.set(operand)], [0, 0.15 * em])

    def _accented(self, math: Math) -> MathBox:
        em, part = self._em, math.children[0]
        body = self.set(part)
        tall = (0.25 if math.text in "⏞⏟" else 0.14) * em
        wide = body.width
        if math.kind == "accent" and part.text:
            wide = min(max(body.width - 0.1 * em, 0.36 * em), 0.5 * em)
        y = body.down + 0.1 * em if math.kind == "under" else -body.up - 0.06 * em - tall
        lean = 0.06 * em if part.italic else 0.0
        outline = glyph(math.text, Box((body.width - wide) / 2 + lean, y, wide, tall))
        return _joined([(0, 0, body), (0, 0, self._drawn(outline) if outline else MathBox())], body.width)

    def _fence(self, character: str, body: MathBox) -> MathBox:
        em = self._em
        half = max(body.up - _AXIS * em, body.down + _AXIS * em) + 0.08 * em
        across = min(0.14 * em + 0.1 * half, 0.36 * em)
        outline = glyph(character, Box(0.08 * em, -_AXIS * em - half, across, 2 * half))
        if not outline or half < 0.62 * em:
            return self._letters(Math("operator", text=character)) if character else MathBox()
        return _beside([self._drawn(outline), MathBox(0.08 * em)])

    def _grid(self, math: Math) -> MathBox:
        em, aligned = self._em, math.kind == "aligned"
        inner = self if aligned else MathTypesetter(self._base, self._level, False)
        lines = [[inner.set(cell) for cell in line.children] for line in math.children]
        widths = [max(cell.width for cell in column) for column in zip(*lines, strict=True)]
        parts, y = [], 0.0
        for line, written in zip(lines, math.children, strict=True):
            y += max(0.72 * em, *(cell.up for cell in line))
            x = 0.12 * em
            for column, (cell, room) in enumerate(zip(line, widths, strict=True)):
                share_before = 0.0 if math.kind == "cases" else 0.5
                if aligned and len(widths) > 1:
                    # Columns come in pairs that meet at the &.
                    share_before = 0.0 if column % 2 else 1.0
                first = written.children[column]
                if first.kind == "row" and first.children:
                    first = first.children[0]
                lead = 0.28 * em if aligned and column % 2 and first.text in RELATIONS else 0.0
                parts.append((x + share_before * (room - cell.width) + lead, y, cell))
                x += room + (0 if aligned and not column % 2 else 0.9 * em)
            y += max(0.22 * em, *(cell.down for cell in line)) + (0.45 if aligned else 0.3) * em
        whole = _joined(parts)
        return _joined([(0, -_AXIS * em - (whole.down - whole.up) / 2, whole)], whole.width + 0.12 * em)

    def _boxed(self, body: MathBox) -> MathBox:
        pad = 0.25 * self._em
        frame = Box(0, -body.up - pad, body.width + 2 * pad, body.up + body.down + 2 * pad)
        return _joined([(0, 0, self._drawn(polyline(frame.corners, closed=True))), (pad, 0, body)])


def nodes_of(block: MathBox, x: float, baseline: float, color: Color) -> Iterator[Node]:
    content = block.content
    if isinstance(content, Run):
        runs = (content._replace(fill=color),)
        yield Text(paragraphs=[Paragraph(runs, (TextLine(runs, x, baseline, block.width),))])
    elif isinstance(content, Mark):
        stroke = Stroke(color, content.pen, cap="round", join="round") if content.pen else None
        fill = None if stroke else color
        yield Shape(geometry=content.outline, fill=fill, stroke=stroke, transform=Matrix(e=x, f=baseline))
    else:
        for dx, dy, part in content:
            yield from nodes_of(part, x + dx, baseline + dy, color)
