"""Tables whose columns are ruled. The rules give their cells, and which of those are merged."""

from bisect import bisect, bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from deckwright.content.sources.formats.pdf.cells import (
    NUMBERED_TITLE,
    RawTable,
    centre,
    is_amount,
    is_value,
    middle,
    mirrored,
    mirrored_line,
    pieces_of,
    reads_leftwards,
    stand_in,
    words_on,
)
from deckwright.content.sources.formats.pdf.graphics import Graphics
from deckwright.content.sources.formats.pdf.rows import (
    Cells,
    are_several_rows,
    crossing,
    raw_table,
    rows_of,
    rows_under_one_label,
)
from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan, lines_of
from deckwright.text.markdown.tables import Merge

#: Rules that come this close meet.
_REACH = 3.0
_NARROWEST = 4.5
_MOST_RULES = 600
_FEW_BANDS = 5
_LEAST_FILLED = 0.2
_RAGGED = 3
_Place = tuple[int, int]


def with_ruled_tables(spans: list[PdfSpan], graphics: Graphics, shading: list[Area]) -> list[PdfSpan]:
    """Each table stands in the place of its words. `shading` has the edges of shaded bands."""
    for levels, uprights in sorted(_networks(graphics), key=lambda network: _area(*network).height):
        area = _area(levels, uprights)
        if _is_plotted(area, graphics):
            continue
        area = _with_open_rows(area, uprights, spans)
        inside = words_on(area, spans)
        if any(span.is_figure for span in inside):
            continue
        if found := _table(area, levels, uprights, inside, crossing(shading, area)):
            table, rest = found
            taken = set(map(id, inside)) - set(map(id, rest))
            text = " ".join(cell for row in table.rows for cell in row)
            spans = [*(span for span in spans if id(span) not in taken), stand_in(text, table.area, table)]
    return spans


def _networks(graphics: Graphics) -> Iterator[tuple[list[Area], list[Area]]]:
    """The level and the upright rules of each set that hangs together."""
    levels, uprights = graphics.level_rules[:_MOST_RULES], graphics.upright_rules[:_MOST_RULES]
    heights = [rule.top for rule in levels]
    networks: list[tuple[set[int], list[Area]]] = []
    for upright in uprights:
        beside = range(bisect(heights, upright.top - _REACH), bisect(heights, upright.bottom + _REACH))
        met = {index for index in beside if levels[index].touches(upright, _REACH)}
        joined = [network for network in networks if network[0] & met]
        networks = [network for network in networks if not network[0] & met]
        if met:
            others = [rule for _, rules in joined for rule in rules]
            networks.append((met.union(*(indexes for indexes, _ in joined)), [upright, *others]))
    return (([levels[index] for index in sorted(indexes)], rules) for indexes, rules in networks)


def _area(levels: list[Area], uprights: list[Area]) -> Area:
    return levels[0].union([*levels, *uprights])


def _is_plotted(area: Area, graphics: Graphics) -> bool:
    """A chart's grid has its data drawn across it. A frame with round corners is as large as the grid."""
    return any(
        area.holds(curve.left, curve.top, _REACH)
        and area.holds(curve.right, curve.bottom, _REACH)
        and curve.width > 0.3 * area.width
        and 0.3 * area.height < curve.height < area.height - 2 * _REACH
        and curve.top > area.top + _REACH
        for curve in graphics.curves
    )


def _with_open_rows(area: Area, uprights: list[Area], spans: list[PdfSpan]) -> Area:
    """The headings may stand above the rules, and the body below those of the headings."""
    xs = _edges([rule.left for rule in uprights], area.left, area.right)
    lines = lines_of(span for span in spans if span.right > area.left and span.left < area.right)

    def fits(line: Line, edge: float) -> bool:
        columns = [_columns_under(span, xs) for span in pieces_of(line)]
        is_near = abs(middle(line[0]) - edge) < 1.4 * line[0].size and not line[0].is_figure
        is_within = area.left - _REACH < line[0].left and line[-1].right < area.right + _REACH
        is_row = len(set(columns)) == len(columns) > max(1, 0.6 * (len(xs) - 1))
        return is_near and is_within and is_row and all(len(each) == 1 for each in columns)

    above = [line for line in lines if middle(line[0]) < area.top]
    if (
        above
        and fits(above[-1], area.top)
        and not NUMBERED_TITLE.match(" ".join(span.text for span in above[-1]))
    ):
        area = area._replace(top=above[-1][0].baseline - above[-1][0].size)
    for line in (line for line in lines if middle(line[0]) > area.bottom):
        if not (fits(line, area.bottom) and any(map(is_amount, pieces_of(line)))):
            break
        area = area._replace(bottom=line[0].baseline + 0.4 * line[0].size)
    return area


def _edges(places: list[float], start: float, end: float) -> list[float]:
    edges = [start]
    for place in sorted(places):
        if place - edges[-1] > _NARROWEST and end - place > _NARROWEST:
            edges.append(place)
    return [*edges, end]


def _columns_under(span: PdfSpan, xs: Sequence[float]) -> range:
    slack = min(0.3 * span.size, (span.right - span.left) / 2)
    first, last = (
        min(max(bisect(xs, x) - 1, 0), len(xs) - 2) for x in (span.left + slack, span.right - slack)
    )
    return range(first, max(first, last) + 1)


def _table(
    area: Area, levels: list[Area], uprights: list[Area], spans: list[PdfSpan], shading: list[float]
) -> tuple[RawTable, list[PdfSpan]] | None:
    """Also gives the spans of a title or notes that only share the table's frame."""
    lines = [pieces_of(line) for line in lines_of(spans)]
    if reads_leftwards(spans):
        turned = [*map(mirrored, levels)], [*map(mirrored, uprights)]
        lattice = _Lattice(mirrored(area), *turned, [mirrored_line(line) for line in lines])
    else:
        lattice = _Lattice(area, levels, uprights, lines)
    if not lattice.is_table():
        return None
    bands = lattice.bands()
    area = area._replace(top=lattice.ys[bands.start], bottom=lattice.ys[bands.stop])
    table = lattice.table(bands, area, shading)
    rest = [span for span in spans if not area.top <= middle(span) <= area.bottom]
    return (table, rest) if len(table.rows) > 1 else None


class _Lattice:
    def __init__(self, area: Area, levels: list[Area], uprights: list[Area], lines: list[Line]) -> None:
        self.xs = _edges([rule.left for rule in uprights], area.left, area.right)
        self.ys = _edges([rule.top for rule in levels], area.top, area.bottom)
        self.width, self.height = len(self.xs) - 1, len(self.ys) - 1
        self.floors = _walls([(rule.top, rule.left, rule.right) for rule in levels], self.ys, self.xs)
        self.walls = _walls([(rule.left, rule.top, rule.bottom) for rule in uprights], self.xs, self.ys)
        self.words: dict[_Place, list[PdfSpan]] = defaultdict(list)
        for span in (span for line in lines for span in line):
            row = min(max(bisect(self.ys, middle(span)) - 1, 0), self.height - 1)
            column = min(max(bisect(self.xs, centre(span)) - 1, 0), self.width - 1)
            self.words[row, column].append(span)
        self.cells = {part: self._within(part) for room in self._rooms() for part in self._parts(room)}
        self.cells = {cell: spans for cell, spans in self.cells.items() if spans}

    def _rooms(self) -> Iterator[Merge]:
        """The rectangles that no rule crosses."""
        taken: set[_Place] = set()
        for row, column in product(range(self.height), range(self.width)):
            if (row, column) in taken:
                continue
            end, below = column + 1, row + 1
            while end < self.width and (end, row) not in self.walls and (row, end) not in taken:
                end += 1
            across = range(column, end)
            while below < self.height and not (
                any((below, each) in self.floors for each in across)
                or any((each, below) in self.walls for each in across[1:])
            ):
                below += 1
            taken.update(product(range(row, below), across))
            yield Merge(row, column, below - row, end - column)

    def _within(self, cell: Merge) -> list[PdfSpan]:
        places = product(
            range(cell.row, cell.row + cell.height), range(cell.column, cell.column + cell.width)
        )
        return [span for place in places for span in self.words.get(place, ())]

    def _parts(self, room: Merge) -> Iterator[Merge]:
        """A room is several cells where its words keep to rows or columns that are ruled only elsewhere."""
        if room.height > 1 and self._has_rows(room):
            for row in range(room.row, room.row + room.height):
                yield from self._parts(room._replace(row=row, height=1))
        elif room.width > 1 and self._has_columns(room):
            yield from (room._replace(column=room.column + step, width=1) for step in range(room.width))
        else:
            yield room

    def _has_rows(self, room: Merge) -> bool:
        rows = [self._within(room._replace(row=room.row + step, height=1)) for step in range(room.height)]
        filled = [spans for spans in rows if spans]
        is_unruled = room.height > max(2, self.height / 2) and len(filled) > 0.7 * room.height
        return is_unruled or (room.row > 0 and sum(all(map(is_amount, spans)) for spans in filled) > 1)

    def _has_columns(self, room: Merge) -> bool:
        spans = self._within(room)
        under = [_columns_under(span, self.xs) for span in spans]
        is_spaced_out = all(len(span.text) == 1 and span.text.isalpha() for span in spans)
        is_parted = any(len({_columns_under(span, self.xs) for span in line}) > 1 for line in lines_of(spans))
        return is_parted and not is_spaced_out and sum(len(each) > 1 for each in under) * 4 < len(under)

    def is_table(self) -> bool:
        """Not a frame, a diagram, or a table that has more columns than rules."""
        per_row = Counter(cell.row for cell in self.cells)
        covered = sum(cell.height * cell.width for cell in self.cells)
        is_aligned = len(self.cells) * 8 > self.width * self.height
        if sum(count > 1 for count in per_row.values()) < 2 or not is_aligned:
            return False
        crowded, seen = [0] * self.width, [0] * self.width
        for cell, spans in self.cells.items():
            for line in lines_of(spans) if cell.width < self.width else ():
                seen[cell.column] += 1
                crowded[cell.column] += _is_crowded(line)
        is_crowded = any(count > max(1, 0.35 * lines) for count, lines in zip(crowded, seen, strict=True))
        return covered > _LEAST_FILLED * self.width * self.height and not is_crowded

    def bands(self) -> range:
        """From the first to the last that is parted into columns."""
        parted = [cell for cell in self.cells if cell.width < self.width]
        first, end = min(cell.row for cell in parted), max(cell.row + cell.height for cell in parted)
        return range(first, end)

    def table(self, bands: range, area: Area, shading: list[float]) -> RawTable:
        rows: list[Cells] = []
        starts: dict[int, int] = {}
        merged: list[Merge] = []
        for band in bands:
            starts[band] = len(rows)
            cells = {cell: spans for cell, spans in self.cells.items() if cell.row == band}
            several = _rows_in(cells, shading, may_be_group=band > bands.start and len(bands) <= _FEW_BANDS)
            if not several and band > bands.start and all(cell.height == 1 for cell in cells):
                several = rows_under_one_label({cell.column: spans for cell, spans in cells.items()})
            rows += several or ([{cell.column: spans for cell, spans in cells.items()}] if cells else [])
            merged += [cell for cell in cells if cell.height > 1 or (cell.width > 1 and not several)]
        merges = [
            cell._replace(
                row=starts[cell.row], height=starts.get(cell.row + cell.height, len(rows)) - starts[cell.row]
            )
            for cell in merged
        ]
        table = raw_table(rows, list(pairwise(self.xs)), merges, area, None)
        first, second = ({(cell.column, cell.width) for cell in merges if cell.row == row} for row in (0, 1))
        if first and first == second and 0 in table.bold and 1 not in table.bold:
            # Its headings are wide only because a row further down is cut finer.
            table.header = 1
        # A form's boxes start and end anywhere, while a table's keep to its columns.
        fullest = max(Counter(cell.row for cell in self.cells).values())
        table.is_doubtful = len({(cell.column, cell.width) for cell in self.cells}) > _RAGGED * fullest
        return table


def _walls(rules: list[tuple[float, float, float]], edges: list[float], others: list[float]) -> set[_Place]:
    """Each edge's number with that of every row or column along which it is drawn."""
    halfway, centres = ([(start + end) / 2 for start, end in pairwise(each)] for each in (edges, others))
    return {
        (bisect(halfway, place), step)
        for place, start, end in rules
        for step in range(bisect_left(centres, start), bisect(centres, end))
    }


def _is_crowded(line: Line) -> bool:
    return any(
        is_value(after)
        and after.text[0] not in "([（"
        and (is_value(span) or after.left - span.right > 2 * span.size)
        for span, after in pairwise(line)
    )


def _rows_in(cells: dict[Merge, list[PdfSpan]], shading: list[float], may_be_group: bool) -> list[Cells]:
    """The rows of a band that has several. Rows of words have no rules between them only where rules are few."""
    own = {cell.column: spans for cell, spans in cells.items() if cell.height == 1}
    stacks = [
        sum(map(is_value, spans)) for spans in own.values() if len(spans) > 1 and any(map(is_amount, spans))
    ]
    stacks = [count for count in stacks if count > 1]
    if not stacks and not may_be_group:
        return []
    places = {id(span): place for place, spans in own.items() for span in spans}
    lines: list[Cells] = []
    for line in lines_of(span for spans in own.values() for span in spans):
        lines.append({})
        for span in line:
            lines[-1].setdefault(places[id(span)], []).append(span)
    labelled = sum(len(line) > 1 and min(own) in line for line in lines)
    is_stacked = len(stacks) * 3 >= len(own) and (labelled > 1 or max(stacks, default=0) > 2)
    if not (is_stacked or (may_be_group and labelled > 2 and are_several_rows(lines, shading))):
        return []
    first, *others = rows_of(lines, shading)
    return [first | {cell.column: spans for cell, spans in cells.items() if cell.height > 1}, *others]
