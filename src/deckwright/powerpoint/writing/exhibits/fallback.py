"""The drawn parts of an exhibit, as shapes that keep their place in any viewer."""

from collections.abc import Iterator
from dataclasses import replace

from deckwright.scene.baseline import SINGLE_SPACING, first_baseline
from deckwright.scene.geometry import Box, Outline, Point, Segment, box_around, quadratic
from deckwright.scene.nodes import Group, Node, Shape, Text
from deckwright.scene.text import Paragraph, Run, TextLine, largest_font
from deckwright.text.fonts.glyphs import Glyph, stretches


def line_boxes(text: Text) -> Iterator[Text]:
    """A text box for each line, with room to spare."""
    for paragraph in text.paragraphs:
        for line in filter(lambda line: line.text.strip(), paragraph.lines):
            font = largest_font(line.runs)
            top = line.baseline - first_baseline(font, None)
            frame = Box(line.x, top, 1.1 * line.width + font.size, SINGLE_SPACING * font.size)
            yield replace(
                text, paragraphs=[Paragraph(line.runs, (line,), rtl=paragraph.rtl)], frame=frame, anchor="top"
            )


def outlined(nodes: list[Node]) -> list[Node]:
    """The nodes with their letters as freeforms: a formula set in another font would fall apart."""
    result: list[Node] = []
    for node in nodes:
        if isinstance(node, Group):
            result.append(replace(node, children=outlined(node.children)))
        elif isinstance(node, Text):
            result += _letter_shapes(node) or line_boxes(node)
        else:
            result.append(node)
    return result


def _letter_shapes(text: Text) -> list[Shape]:
    """Empty when this machine has no font for one of the characters."""
    shapes = []
    for line in text.lines:
        for run, glyphs in _glyphs(line):
            pen = _Pen()
            for glyph in glyphs:
                if glyph.face is None:
                    return []
                pen.origin, pen.scale = (glyph.x, glyph.y), run.font.size / glyph.face.units_per_em
                glyph.face.shaper.draw_glyph_with_pen(glyph.number, pen)
            box = box_around(point for segment in pen.segments for point in segment.points)
            if box.area:
                outline = Outline(tuple(pen.segments), box)
                shapes.append(Shape(geometry=outline, fill=run.fill, transform=text.transform, name=run.text))
    return shapes


def _glyphs(line: TextLine) -> Iterator[tuple[Run, list[Glyph]]]:
    x = line.x
    for run in line.runs:
        parts, y = list(stretches(run.text, run.font)), line.baseline - run.rise
        yield run, [glyph._replace(x=x + glyph.x, y=y + glyph.y) for part in parts for glyph in part.glyphs]
        x += sum(part.width for part in parts)


class _Pen:
    """Takes outlines from HarfBuzz, which calls it as a fontTools pen."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self.origin, self.scale = (0.0, 0.0), 1.0

    def _placed(self, *points: Point) -> tuple[Point, ...]:
        return tuple((self.origin[0] + x * self.scale, self.origin[1] - y * self.scale) for x, y in points)

    def moveTo(self, point: Point) -> None:
        self.segments.append(Segment("M", self._placed(point)))

    def lineTo(self, point: Point) -> None:
        self.segments.append(Segment("L", self._placed(point)))

    def curveTo(self, *points: Point) -> None:
        self.segments.append(Segment("C", self._placed(*points)))

    def qCurveTo(self, *points: Point) -> None:
        self.segments.append(quadratic(self.segments[-1].points[-1], *self._placed(*points)))

    def closePath(self) -> None:
        self.segments.append(Segment("Z"))
