"""Tables, from the way that their cells line up. Rules, where there are any, tell which lines share a row."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise

from deckwright.content.sources.formats.pdf.graphics import Graphics
from deckwright.content.sources.formats.pdf.spans import Line, PdfSpan, run_on, unbroken
from deckwright.text.markdown.parts import Table, escaped
from deckwright.text.markdown.tables import Merge, is_figure, table_of

BULLET = r"[•·●○▪■□◦‣►➢✓\uf000-\uf8ff]"
_MARKER = re.compile(rf"{BULLET}|[-–*o]|\(?\w{{1,2}}[.)]|\[\d+\]|\d\.[\d.]+")
_Column = tuple[float, float]


def with_tables(lines: list[Line], graphics: Graphics) -> Iterator[Line | Table]:
    index = 0
    while index < len(lines):
        end = _end_of_table(lines, index) if _is_row(lines[index]) else index
        table = _table(lines[index:end], graphics) if end > index + 1 else None
        yield from [table] if table else lines[index : max(end, index + 1)]
        index = max(end, index + 1)


def _is_row(line: Line) -> bool:
    """A mark before a text is a list item or a numbered heading."""
    if len(line) == 2 and not is_figure(line[1].text):
        is_heading = line[0].text.isdecimal() and line[1].bold > 0
        return not (_MARKER.fullmatch(line[0].text) or is_heading)
    return len(line) > 1


def _end_of_table(lines: list[Line], start: int) -> int:
    starts = [span.left for span in lines[start][1:]]
    end, pitch = start + 1, 0.0
    for index in range(start + 1, len(lines)):
        line, first = lines[index], lines[index][0]
        gap = first.baseline - lines[index - 1][0].baseline
        if first.is_figure or gap > max(3.2 * first.size, 1.3 * pitch) or index - end > 5:
            break
        if _is_row(line):
            if index - start > 2 and gap > 1.7 * pitch and gap > 2.2 * first.size:
                break
            end = index + 1
            if len(line) > len(starts):
                starts = [span.left for span in line[1:]]
        elif len(line) > 1 or any(first.left + first.size < x < first.right - first.size for x in starts):
            break
        elif (
            end == index and first.left > starts[0] - first.size and gap < max(1.1 * pitch, 1.5 * first.size)
        ):
            end = index + 1
        pitch = max(pitch, gap)
    return end


def _columns(lines: list[Line]) -> list[_Column]:
    """From the fullest rows first, so that a cell across two columns does not make them one."""
    columns: list[_Column] = []
    for line in sorted(lines, key=len, reverse=True):
        for span in line:
            under = _under(span, columns)
            if not under:
                columns = sorted([*columns, (span.left, span.right)])
            elif len(under) == 1:
                left, right = columns[under[0]]
                columns[under[0]] = min(left, span.left), max(right, span.right)
    return _with_headings_joined(columns, lines)


def _with_headings_joined(columns: list[_Column], lines: list[Line]) -> list[_Column]:
    """A heading set to the left of figures set to the right may not overlap them."""
    headed = {place for span in lines[0] for place in _under(span, columns)}
    filled = {place for line in lines[1:] for span in line for place in _under(span, columns)}
    merged: list[_Column] = []
    for place, column in enumerate(columns):
        if place not in headed and place - 1 in headed - filled:
            merged[-1] = merged[-1][0], column[1]
        else:
            merged.append(column)
    return merged


def _under(span: PdfSpan, columns: list[_Column]) -> list[int]:
    return [place for place, (left, right) in enumerate(columns) if span.left <= right and left <= span.right]


def _cells(span: PdfSpan, columns: list[_Column]) -> list[PdfSpan]:
    """Neighbouring cells that are set close have been read as one."""
    parts = span.parted()
    return parts if len(_under(span, columns)) > 1 or all(is_figure(part.text) for part in parts) else [span]


def _table(lines: list[Line], graphics: Graphics) -> Table | None:
    columns = _columns(lines)
    lines = [[cell for span in line for cell in _cells(span, columns)] for line in lines]
    columns = _columns(lines)
    crossing = sum(len(_under(span, columns)) > 1 for line in lines[1:] for span in line)
    # The wide spaces of justified text do not line up.
    if crossing * 2 >= len(lines) or len(columns) > 40 or sum(map(_is_row, lines)) < 2:
        return None
    rows: list[list[str]] = []
    for line, may_continue in zip(lines, _continuations(lines, graphics, columns), strict=True):
        cells = [""] * len(columns)
        for span in line:
            place = _under(span, columns)[0]
            cells[place] = run_on(cells[place], span.text)
        if may_continue and not any(all(map(is_figure, pair)) for pair in zip(rows[-1], cells, strict=True)):
            rows[-1] = [run_on(above, cell) for above, cell in zip(rows[-1], cells, strict=True)]
        else:
            rows.append(cells)
    headed = (_under(span, columns) for span in lines[0])
    merges = [Merge(0, under[0], 1, len(under)) for under in headed if len(under) > 1]
    shown = [[escaped(unbroken(cell)) for cell in row] for row in rows]
    return table_of(shown, merges) if len(rows) > 1 else None


def _continuations(lines: list[Line], graphics: Graphics, columns: list[_Column]) -> list[bool]:
    """For each line, whether it may be more of the row above."""
    left, right = columns[0][0], columns[-1][1]
    rules = sorted(rule.top for rule in graphics.level_rules if rule.left < right and rule.right > left)
    bands = [bisect(rules, line[0].baseline) for line in lines]
    gaps = [line[0].baseline - above[0].baseline for above, line in pairwise(lines)]
    is_grid = len(set(bands)) > 1 and any(left < rule.left < right for rule in graphics.upright_rules)
    # Two or three rules only set off the heading and the total.
    if is_grid or len(set(bands)) > 3:
        pairs = zip(pairwise(bands), gaps, lines[1:], strict=True)
        return [False, *(above == band and gap < 1.7 * line[0].size for (above, band), gap, line in pairs)]
    usual = sorted(gaps)[len(gaps) * 3 // 4]
    return [False] + [
        gap < 1.35 * line[0].size
        and (gap < 0.8 * usual or (line[0].left > columns[0][1] and not any(is_figure(x.text) for x in line)))
        for gap, line in zip(gaps, lines[1:], strict=True)
    ]
