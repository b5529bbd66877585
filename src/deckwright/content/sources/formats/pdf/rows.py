"""Which lines of a table's body share a row."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from deckwright.content.sources.formats.pdf.cells import (
    Column,
    RawTable,
    cell_of,
    is_amount,
    is_bold,
    is_value,
    middle,
)
from deckwright.content.sources.formats.pdf.spans import BREAK, Area, PdfSpan, lines_of
from deckwright.text.fonts.scripts import is_cjk
from deckwright.text.markdown.tables import Merge

#: What a line or a row has in each of its columns.
Cells = dict[int, list[PdfSpan]]
#: In ems. Lines closer than the first are of cells that are centred on each other; beyond the second, no line wraps.
_STAGGERED, _WIDEST_LEADING = 0.9, 1.75
#: In ems: a line this long may have been wrapped.
_LONG = 13
#: Rows are padded where they are this many times as far apart as the lines of a cell.
_PADDED = 1.1
_MOST_INDENTS = 6
#: An amount or a limit such as "20≤X<300". One in brackets belongs to the amount above it.
_MEASURE = re.compile(r"(?![(（\[±])(?=.*\d)[\W\d]*[A-Za-z]?[\W\d]*(?<![-–~/])")
_OPEN = (BREAK, ",", "、", "，", "&")


def level_of(cells: Cells) -> float:
    return max(middle(spans[-1]) for spans in cells.values())


def size_of(cells: Cells) -> float:
    return max(spans[0].size for spans in cells.values())


def raw_table(
    rows: list[Cells], columns: Sequence[Column], merges: list[Merge], area: Area, header: int | None
) -> RawTable:
    texts = [[cell_of(row[place]) if place in row else "" for place in range(len(columns))] for row in rows]
    bold = {index for index, row in enumerate(rows) if all(map(is_bold, row.values()))}
    return RawTable(texts, columns, merges, area, header, bold, _indents(rows))


def _indents(rows: list[Cells]) -> dict[int, float]:
    """In half ems. Labels that are centred or set to the right start anywhere, and have none."""
    labels = {index: row[0][0] for index, row in enumerate(rows) if index and 0 in row}
    margin = min((label.left for label in labels.values()), default=0)
    steps = {index: float(round(2 * (label.left - margin) / label.size)) for index, label in labels.items()}
    is_centred = len({round((label.left + label.right) / 4) for label in labels.values()}) <= 2
    is_ragged = len({round(label.right / 2) for label in labels.values()}) > 2
    return steps if is_ragged and not is_centred and len(set(steps.values())) <= _MOST_INDENTS else {}


def crossing(rules: Sequence[Area], area: Area) -> list[float]:
    """The heights of the rules that run along most of the area, and under its first column too."""
    return [
        rule.top
        for rule in rules
        if rule.left < area.left + 0.1 * area.width and rule.right > area.left + 0.7 * area.width
    ]


def rows_of(lines: Sequence[Cells], rules: Sequence[float]) -> list[Cells]:
    """`rules` are the heights, in order, of those that cross the table."""
    bands = [list(band) for _, band in groupby(lines, lambda line: bisect(rules, level_of(line)))]
    body = _Body(lines)
    stacked = [_rows_of_values(band) > 1 for band in bands]
    # Rules may only set off groups of rows, or a total.
    if len(bands) < 3 or sum(stacked) * 4 >= len(bands) or sum(map(body.is_group, bands)) * 2 >= len(bands):
        return [row for band in bands for row in body.rows(band)]
    return [
        row
        for band, is_stacked in zip(bands, stacked, strict=True)
        for row in (body.rows(band) if is_stacked or _has_other_labels(band) else [_together(band)])
    ]


def are_several_rows(lines: Sequence[Cells], shading: Sequence[float]) -> bool:
    """Of lines of words between two rules. Shading or gaps between the labels may show it."""
    labels = [level_of(line) for line in lines if 0 in line]
    gaps = sum(level - above > 2 * size_of(lines[0]) for above, level in pairwise(labels))
    body = _Body(lines)
    is_shaded = len({bisect(shading, level) for level in labels}) > 2
    return (
        is_shaded
        or gaps > 2
        or body.is_group(lines)
        or _rows_of_values(lines) > 2
        or len(body.padded_rows(lines)) > 2
    )


def rows_under_one_label(band: Cells) -> list[Cells]:
    """Where every cell but the first has the same number of lines, one of names and the others mostly of digits."""
    stacks = {place: lines_of(spans) for place, spans in band.items() if place}
    counts = set(map(len, stacks.values()))
    if 0 not in band or len(counts) != 1 or counts == {1}:
        return []
    counted = sum(all(_MEASURE.fullmatch(line[0].text) for line in stack) for stack in stacks.values())
    if not max(len(stacks) / 2, 2) <= counted < len(stacks):
        return []
    return [
        {0: band[0], **dict(zip(stacks, lines, strict=True))} for lines in zip(*stacks.values(), strict=True)
    ]


def _has_other_labels(band: list[Cells]) -> bool:
    """Whether a group's label or a wide gap shows that a rule is missing."""
    labelled = [line for line in band if 0 in line]
    return any(
        (len(above) == 1 and _stands_out(above[0][-1], line))
        or level_of(line) - level_of(above) > 2 * size_of(line)
        for above, line in pairwise(labelled)
    )


def _stands_out(label: PdfSpan, below: Cells) -> bool:
    return label.text.endswith((":", "：")) or any(
        bool(label.bold) != bool(span.bold) for span in below.get(0, ())
    )


def _rows_of_values(lines: Sequence[Cells]) -> int:
    counts = Counter(place for line in lines for place, spans in line.items() if all(map(is_value, spans)))
    return max(counts.values(), default=0)


def _together(lines: Sequence[Cells]) -> Cells:
    row: Cells = {}
    for line in lines:
        for place, spans in line.items():
            row.setdefault(place, []).extend(spans)
    return row


def _has_values(cells: Cells) -> bool:
    return any(place and is_value(spans[0]) for place, spans in cells.items())


class _Body:
    """What the whole of a table's body shows about its rows."""

    def __init__(self, lines: Sequence[Cells]) -> None:
        gaps = sorted(
            level_of(line) - level_of(above) for above, line in pairwise(lines) if len(line) > 1 and 0 in line
        )
        #: The usual distance from one row to the next.
        self.pitch = gaps[len(gaps) // 2] if gaps else 0
        columns: dict[int, list[list[PdfSpan]]] = defaultdict(list)
        for line in lines:
            for place, spans in line.items() if len(line) > 1 or 0 not in line else ():
                columns[place].append(spans)
        self.margins = {place: max(cell[-1].right for cell in cells) for place, cells in columns.items()}
        self.widths = defaultdict(
            float,
            {place: max(cell[-1].right - cell[0].left for cell in cells) for place, cells in columns.items()},
        )
        #: The columns of values, in which each row has one line.
        self.counted = {
            place
            for place, cells in columns.items()
            if place and sum(is_value(cell[0]) for cell in cells) * 2 > len(cells)
        }
        #: Those in which a small letter shows that a line goes on from another.
        self.capitalised = {
            place
            for place, cells in columns.items()
            if not cells[0][0].text[0].islower()
            and sum(cell[0].text[0].isupper() for cell in cells) * 4 > len(cells)
        }

    def is_group(self, band: Sequence[Cells]) -> bool:
        """Whether the lines between two rules are several rows of words."""
        full = [
            (above, line)
            for above, line in pairwise(band)
            if len(line) > 1 and line.keys() >= band[0].keys() - {0}
        ]
        starts = sum(
            0 in line and not any(self._may_run_over(above, line, place) for place in line)
            for above, line in full
        )
        return starts * 2 > len(band) - 1 and starts > 0

    def padded_rows(self, lines: Sequence[Cells]) -> list[Cells]:
        """Where a cell's lines are closer than rows are, that shows the rows, however their cells are aligned."""
        stacks: dict[int, list[int]] = defaultdict(list)
        for index, line in enumerate(lines):
            for place in line:
                stacks[place].append(index)
        levels = [level_of(line) for line in lines]
        pairs = [(place, *pair) for place, stack in stacks.items() for pair in pairwise(stack)]
        leading = min((levels[below] - levels[above] for _, above, below in pairs), default=0)
        tight = [pair for pair in pairs if levels[pair[2]] - levels[pair[1]] < _PADDED * leading]
        wrapped = sum(
            self._is_wrapped(lines[above][place], lines[below][place], place) for place, above, below in tight
        )
        if not tight or wrapped < 0.8 * len(tight) or leading > _WIDEST_LEADING * size_of(lines[0]):
            return []
        within = {index for _, above, below in tight for index in range(above + 1, below + 1)}
        starts = [index for index in range(len(lines)) if index not in within]
        if any(levels[start] - levels[start - 1] < _PADDED * leading for start in starts[1:]):
            return []
        rows = [_together(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]
        if any(
            self._runs_over(row, lines[start], place)
            for row, start in zip(rows, starts[1:], strict=False)
            for place in lines[start]
            if not _has_values(lines[start])
        ):
            return []
        # In a group of rows that is set apart from others, every column has about as many lines.
        even = sum(min(map(len, row.values())) > 1 and len(row) > 1 for row in rows)
        return rows if len(rows) > 1 and even * 3 <= len(rows) else []

    def _is_wrapped(self, cell: list[PdfSpan], more: list[PdfSpan], place: int) -> bool:
        width = cell[-1].right - cell[0].left + _first_word(more)
        return width > self.widths[place] and not (is_value(cell[0]) and is_value(more[0]))

    def rows(self, lines: Sequence[Cells]) -> list[Cells]:
        if padded := self.padded_rows(lines):
            return padded
        rows = [_together(lines[:1])]
        for (above, line), below in zip(pairwise(lines), [*lines[2:], None], strict=False):
            if self._continues(rows[-1], above, line, below):
                rows[-1] = _together([rows[-1], line])
            else:
                rows.append(_together([line]))
        return rows

    def _continues(self, row: Cells, above: Cells, line: Cells, below: Cells | None) -> bool:
        gap, size = level_of(line) - level_of(above), size_of(line)
        if gap > _WIDEST_LEADING * size or any(
            _clash(row[place], line[place]) for place in row.keys() & line
        ):
            return False
        if gap < _STAGGERED * size and not above.keys() & line:
            return True
        is_label = row.keys() == {0} and 0 in line
        if (
            below
            and level_of(below) - level_of(line) < min(_STAGGERED * size, 0.8 * gap)
            and not below.keys() & line
        ):
            # It opens a row whose other cells are centred on it, unless it is in the middle of one.
            return not self.counted & row.keys() and any(self._runs_over(row, line, place) for place in line)
        if is_label and _stands_out(row[0][-1], line):
            return False
        if gap < 0.85 * self.pitch:
            return True
        if self.counted & line.keys() and _has_values(line):
            return is_label and self._is_more_of_label(row, line)
        return self._is_more_of_cells(row, line)

    def _is_more_of_cells(self, row: Cells, line: Cells) -> bool:
        """Of a line that has no values."""
        if not line.keys() <= row.keys():
            return row.keys() == {0} and 0 in line and self._is_more_of_label(row, line)
        if line.keys() == {0}:
            return self._is_more_of_label(row, line)
        if any(self._runs_over(row, line, place) for place in line):
            return True
        if self.counted & row.keys():
            return not self.counted & line.keys() and not all(map(is_bold, line.values()))
        return 0 not in line and (len(line) == 1 or len(line) < len(row) - 1)

    def _is_full(self, cell: list[PdfSpan], more: list[PdfSpan], place: int) -> bool:
        """Whether the next line's first word would not have fitted."""
        return cell[-1].right + _first_word(more) > self.margins.get(place, 0)

    def _runs_over(self, row: Cells, line: Cells, place: int) -> bool:
        """Without capitals, a line that has a label may as well open a row of words."""
        is_caseless = (
            not line[place][0].text[0].islower() and place in row and not row[place][-1].text.endswith(_OPEN)
        )
        is_unclear = len(line) == 1 or _has_values(line) or (0 in line and not self.counted)
        return self._may_run_over(row, line, place) and not (is_caseless and is_unclear)

    def _may_run_over(self, row: Cells, line: Cells, place: int) -> bool:
        """Whether a sentence or a name goes on in this column."""
        if place not in row:
            return False
        last, first = row[place][-1], line[place][0].text[0]
        if last.text.endswith(_OPEN) or (first.islower() and place in self.capitalised):
            return True
        is_long = last.right - last.left > (_LONG / 2 if is_cjk(first) else _LONG) * last.size
        is_open = first.isalpha() and not first.isupper() and not last.text.endswith(("。", "."))
        return is_long and is_open and self._is_full(row[place], line[place], place)

    def _is_more_of_label(self, row: Cells, line: Cells) -> bool:
        last, first = row[0][-1], line[0][0]
        if first.text[0].islower() and 0 not in self.capitalised:
            return last.text.endswith((BREAK, ","))
        if self._runs_over(row, line, 0) or (first.text[0] in "(（" and len(line) == 1):
            return True
        is_long = last.right - last.left > (_LONG / 2 if is_cjk(last.text[-1]) else _LONG) * last.size
        hangs = first.left > last.left - 1 and bool(first.bold) == bool(last.bold)
        is_narrow = last.right < self.margins.get(0, 0) + (4 if is_cjk(last.text[-1]) else 8) * last.size
        return row.keys() == {0} and is_long and hangs and is_narrow and self._is_full(row[0], line[0], 0)


def _first_word(cell: list[PdfSpan]) -> float:
    """About how wide it is, with a space."""
    text = cell[0].text
    return cell[0].size * (1 if is_cjk(text[0]) else 0.5 * len(text.partition(" ")[0]) + 0.3)


def _clash(cell: list[PdfSpan], more: list[PdfSpan]) -> bool:
    """Two values, one above the other, are of two rows."""
    return (
        all(map(is_value, cell))
        and all(map(is_value, more))
        and not (cell[-1].text.endswith(("-", "–")) and is_amount(cell[-1]))
    )
