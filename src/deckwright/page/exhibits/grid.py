"""Table layout: column widths, row heights as PowerPoint works them out, and the preview."""

import math
import operator
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate

from deckwright.findings import Failure, Finding
from deckwright.page.exhibits.lettering import longest_word, rule
from deckwright.scene.exhibits import Cell, TableExhibit
from deckwright.scene.flow import flow, flowed_height, line_width, wrap
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Node, Shape, Text
from deckwright.scene.text import Paragraph
from deckwright.text.fonts.faces import has_true_widths

Cells = Sequence[Sequence[Cell]]
#: Spare width, so that another application's metrics wrap nothing anew.
_SLACK = 1.03
#: A font that this machine lacks was measured with a stand-in, and a broken word is worse than a wrapped line.
_GUESSED_SLACK = 1.12
#: In font sizes.
_SCRIPT_GAP = 0.27
_MANY_FIGURES = 4
#: A header that is only a little wider than its figures stays on one line.
_HEADER_ROOM = 1.15
#: Where many columns lack room, how much more the rows' labels count than any other.
_LABELS_CLAIM = 3


def merged(rows: Cells) -> tuple[tuple[Cell, ...], ...]:
    """The cells with those under a span marked as covered. Raises Failure when spans clash."""
    result = [list(row) for row in rows]
    for top, row in enumerate(rows):
        for start, cell in enumerate(row):
            if result[top][start].covered:
                continue
            if top + cell.row_span > len(rows) or start + cell.column_span > len(row):
                raise Failure(Finding.of("component.invalid/merge-beyond"))
            for down in range(cell.row_span):
                for across in range(0 if down else 1, cell.column_span):
                    under = result[top + down][start + across]
                    if under.covered or under.text or under.row_span * under.column_span > 1:
                        raise Failure(Finding.of("component.invalid/merge-shape"))
                    # PowerPoint reads a merged cell's borders from the cells that it covers.
                    result[top + down][start + across] = cell._replace(
                        paragraphs=under.paragraphs,
                        row_span=1 if down else cell.row_span,
                        column_span=1 if across else cell.column_span,
                        joins_previous=across > 0,
                        joins_above=down > 0,
                    )
    return tuple(map(tuple, result))


def _shown(rows: Cells) -> Iterator[tuple[int, int, Cell]]:
    return (
        (top, start, cell)
        for top, row in enumerate(rows)
        for start, cell in enumerate(row)
        if not cell.covered
    )


def _grown(sizes: list[float], needs: list[tuple[int, int, float]]) -> list[float]:
    """The sizes, each run of them grown evenly to what it needs. Short runs come first."""
    for start, count, need in sorted(needs, key=lambda entry: entry[1]):
        extra = max(0.0, need - sum(sizes[start : start + count])) / count
        sizes[start : start + count] = [size + extra for size in sizes[start : start + count]]
    return sizes


def _script_gaps(paragraph: Paragraph) -> float:
    """LibreOffice sets a gap wherever Chinese or Japanese meets other letters or digits."""
    text = "".join(run.text for run in paragraph.runs)
    if text.isascii():
        return 0.0
    are_wide = [unicodedata.east_asian_width(character) in "WF" for character in text]
    return sum(map(operator.ne, are_wide, are_wide[1:])) * _SCRIPT_GAP * paragraph.runs[0].font.size


def width_range(rows: Cells, margin: float) -> tuple[list[float], list[float]]:
    """For each column, the width that breaks no word and the width that wraps no line."""
    least, natural = [], []
    for _, start, cell in _shown(rows):
        for paragraph in cell.paragraphs:
            line = max(line_width(runs) for runs in wrap(paragraph.runs, math.inf))
            edges = 2 * margin + paragraph.indent
            known = all(has_true_widths(run.font.families[0]) for run in paragraph.runs[:1])
            word = min(line, longest_word(paragraph.runs)) * (_SLACK if known else _GUESSED_SLACK)
            least.append((start, cell.column_span, word + edges))
            natural.append((start, cell.column_span, line * _SLACK + _script_gaps(paragraph) + edges))
    narrowest = _grown([2 * margin] * len(rows[0]), least)
    return narrowest, _evened(rows, narrowest, _grown(list(narrowest), natural), margin)


def _evened(rows: Cells, least: list[float], natural: list[float], margin: float) -> list[float]:
    """Many columns of figures are all one width. Their headers wrap, so that the rows' labels need not."""
    figures = [
        place
        for place, cell in enumerate(rows[-1])
        if place
        and not cell.covered
        and all(each.align == "right" and not each.rtl for each in cell.paragraphs)
    ]
    if len(figures) < _MANY_FIGURES:
        return natural
    # A header has one row or two.
    bodies = (
        each for row in rows[2:] for at in figures if row[at].column_span == 1 for each in row[at].paragraphs
    )
    common = max((line_width(each.runs) for each in bodies), default=0) * _SLACK + 2 * margin
    if common > max(least[place] for place in figures) + 1:
        return natural
    return [
        max(common, min(most, _HEADER_ROOM * math.sqrt(low * most))) if place in figures else most
        for place, (low, most) in enumerate(zip(least, natural, strict=True))
    ]


def fitted_widths(least: list[float], natural: list[float], total: float) -> list[float]:
    """Widths that fill the total. Spare room evens the columns out; a lack of it wraps the longest."""
    if sum(least) >= total:
        return [width * total / sum(least) for width in least]
    spare = total - sum(natural)
    claims = [natural[0] * (_LABELS_CLAIM if len(natural) > _MANY_FIGURES else 1), *natural[1:]]

    def widths(level: float) -> list[float]:
        if spare >= 0:
            return [max(width, level) + spare / 2 / len(natural) for width in natural]
        return [
            min(max(math.sqrt(level * claim), low), most)
            for low, most, claim in zip(least, natural, claims, strict=True)
        ]

    low, high = 0.0, max(total, *natural)
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(widths(middle)) < total else (low, middle)
    return widths(high)


def row_heights(rows: Cells, widths: Sequence[float], margins: tuple[float, float]) -> list[float]:
    """The least heights: PowerPoint grows any row that is lower than its text and margins."""
    needs = []
    for top, row in enumerate(rows):
        for start, cell in enumerate(row):
            room = sum(widths[start : start + cell.column_span]) - 2 * margins[0]
            room -= max(map(_script_gaps, cell.paragraphs), default=0)
            height = flowed_height(cell.paragraphs, max(room, 1)) + 2 * margins[1]
            needs.append((top, 1 if cell.covered else cell.row_span, height))
    return _grown([0.0] * len(rows), needs)


def cell_boxes(table: TableExhibit) -> Iterator[tuple[tuple[int, int], Cell, Box]]:
    """Each cell that shows, with its row and column."""
    lefts, tops = ([0.0, *accumulate(sizes)] for sizes in (table.column_widths, table.row_heights))
    for top, start, cell in _shown(table.rows):
        near, far = lefts[start], lefts[start + cell.column_span]
        x = table.box.right - far if table.rtl else table.box.x + near
        yield (
            (top, start),
            cell,
            Box(x, table.box.y + tops[top], far - near, tops[top + cell.row_span] - tops[top]),
        )


def table_preview(table: TableExhibit) -> list[Node]:
    fills: list[Node] = []
    rules: dict[tuple[float, ...], Node] = {}
    texts: list[Node] = []
    for _, cell, box in cell_boxes(table):
        if cell.fill:
            fills.append(Shape(geometry=Rect(box), fill=cell.fill))
        corners = box.corners
        left, right = (cell.right, cell.left) if table.rtl else (cell.left, cell.right)
        for side, stroke in enumerate((cell.top, right, cell.bottom, left)):
            start, end = sorted((corners[side], corners[(side + 1) % 4]))
            if stroke:
                # Neighbours both state the border between them.
                rules[tuple(round(part, 2) for part in (*start, *end))] = rule(start, end, stroke)
        if cell.text.strip():
            frame = box.inset(*table.margins)
            texts.append(
                Text(paragraphs=flow(cell.paragraphs, frame, cell.anchor), frame=frame, anchor=cell.anchor)
            )
    return [*fills, *rules.values(), *texts, *table.marks]
