"""The drawn parts of an exhibit, as shapes that keep their place in any viewer."""

from collections.abc import Iterator
from dataclasses import replace

from deckwright.scene.baseline import SINGLE_SPACING, first_baseline
from deckwright.scene.geometry import Box, Matrix, PathOutline, Segment, box_around, quadratic
from deckwright.scene.nodes import Group, Node, Shape, Text
from deckwright.scene.text import Paragraph, largest_font
from deckwright.text.fonts.glyphs import Contour, contours, stretches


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
        x = line.x
        for run in line.runs:
            parts, y = list(stretches(run.text, run.font)), line.baseline - run.rise
            segments: list[Segment] = []
            for glyph in (glyph for part in parts for glyph in part.glyphs):
                if glyph.face is None:
                    return []
                scale = run.font.size / glyph.face.units_per_em
                for contour in contours(glyph.face, glyph.number):
                    segments += _segments(contour, Matrix(scale, 0, 0, -scale, x + glyph.x, y + glyph.y))
            x += sum(part.width for part in parts)
            box = box_around(point for segment in segments for point in segment.points)
            if box.area:
                outline = PathOutline(tuple(segments), box)
                letters = Shape(geometry=outline, fill=run.fill, transform=text.transform, name=run.text)
                letters.origins = text.origins
                shapes.append(letters)
    return shapes


def _segments(contour: Contour, matrix: Matrix) -> list[Segment]:
    start, *steps = (tuple(matrix.point(*point) for point in step) for step in contour)
    segments = [Segment("M", start)]
    for points in steps:
        if len(points) == 2:
            segments.append(quadratic(segments[-1].points[-1], *points))
        else:
            segments.append(Segment("L" if len(points) == 1 else "C", points))
    return [*segments, Segment("Z")]
