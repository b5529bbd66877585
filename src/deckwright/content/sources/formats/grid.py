"""A sheet as people fill it: titles, tables above and beside each other, and notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from deckwright.content.sources import limits
from deckwright.content.sources.formats.regions import Region, regions_of
from deckwright.content.sources.formats.sheet_titles import LABELLED, Block, Line, titled
from deckwright.content.sources.limits import FailedSource
from deckwright.findings import Phrase
from deckwright.text.markdown.parts import Part, Table, escaped, one_line
from deckwright.text.markdown.tables import LINE_BREAK, Hints, Merge
from deckwright.text.markdown.tables.building import sections_in, table_in
from deckwright.text.markdown.tables.grid import Grid, Section
from deckwright.text.markdown.tables.kinds import is_amount

_FEWEST_SLIPS = 3
#: A shorter line was not broken for want of room.
_FULL_LINE = 60
#: Where a line of a cell ends, and the next is neither more of a sentence nor a figure.
_LINE_END = re.compile(r"(?<=[^\s,-])[ \r]*\n\s*(?=[^\s(a-zß-ÿа-я])(?!\d{3}(?!\d))")


def cell_text(text: str) -> str:
    if "\n" not in text:
        return escaped(one_line(text))
    return cell_lines(escaped(text))


def cell_lines(markdown: str) -> str:
    """Blank lines, and figures one above another, may stand beside the lines of other cells."""
    lines = [one_line(line) for line in markdown.rstrip().split("\n")]
    is_stack = "" in lines or sum(map(is_amount, lines)) > 1
    return LINE_BREAK.join(lines if is_stack else map(one_line, _LINE_END.split(markdown.strip())))


def check_size(cells: int) -> None:
    if cells > limits.CELLS:
        raise FailedSource(Phrase.of("refusal.many-cells", most=limits.CELLS))


def decimal_doubt(cell: str, rows: list[list[str]]) -> Phrase:
    """Of a cell whose comma or point may mark decimals or thousands."""
    number = next(number for number, row in enumerate(rows, 1) if cell in row)
    return Phrase.of("decimals.doubt", cell=cell, row=number)


def sheet_parts(rows: Sequence[list[str]], holds_records: bool = False) -> Iterator[Part]:
    """Where rows are records, one with a single cell filled is not taken for a note unless it stands apart."""
    return titled(blocks_in(rows, (), Hints(holds_records=holds_records)), "")


def blocks_in(
    rows: Sequence[list[str]], merges: Sequence[Merge], hints: Hints, stated: Sequence[Region] = ()
) -> list[Block]:
    """`stated` are the tables that a workbook defines."""
    check_size(sum(map(any, rows)) * max(map(len, rows), default=0))
    grids = [
        _grid(rows, merges, _with_headers(hints, stated, region), region)
        for region in regions_of(rows, stated)
    ]
    found = [(grid, section) for grid in grids for section in sections_in(grid)]
    return _with_slips_joined(list(_blocks(found)))


def _with_headers(hints: Hints, stated: Sequence[Region], region: Region) -> Hints:
    inside = (each for each in stated if each.rows and each.columns.start in region.columns)
    return replace(hints, headers={each.rows.start for each in inside})


def _grid(rows: Sequence[list[str]], merges: Sequence[Merge], hints: Hints, region: Region) -> Grid:
    down, across = region
    if down == range(len(rows)) and all(len(row) <= across.stop for row in rows) and not across.start:
        return Grid(rows, merges, hints)
    inside = [
        Merge(top - down.start, left - across.start, height, width)
        for top, left, height, width in merges
        if top in down and left in across
    ]
    own = hints.of_rows(down)
    if across.start:
        # These are of each row's first cell.
        own = replace(own, named=(), indents={})
    return Grid([rows[index][across.start : across.stop] for index in down], inside, own)


def _blocks(found: list[tuple[Grid, Section]]) -> Iterator[Block]:
    block, is_first = Block(), True
    for grid, section in found:
        has_table = bool(section.header or section.body)
        lines = _paragraphs(grid, section.lines, is_first)
        if not is_first and lines and lines[0].row != next(iter(grid.rows)):
            count = _count_notes(grid, lines) if has_table else len(lines)
            block.notes += block.lines + lines[:count]
            block.lines, lines = [], lines[count:]
        block.lines += lines
        if has_table:
            block.table = table_in(grid, section)
            yield block
            block, is_first = Block(), False
    if block.notes or block.lines:
        yield block if is_first else Block(notes=block.notes + block.lines)


def _with_slips_joined(blocks: list[Block]) -> list[Block]:
    """Tables of one row each, under the same headings, are one table whose rows their corners name."""
    joined: list[Block] = []
    for headings, run in groupby(blocks, key=_slip_headings):
        first, *others = slips = list(run)
        tables = [block.table.rows for block in slips if block.table]
        are_named = len({rows[0][0] for rows in tables}) == len(slips) >= _FEWEST_SLIPS
        if headings and are_named and not any(block.notes or block.lines for block in others):
            first.table = Table((("", "", *headings), *((header[0], *row) for header, row in tables)))
            slips = [first]
        joined += slips
    return joined


def _slip_headings(block: Block) -> tuple[str, ...]:
    return block.table.rows[0][1:] if block.table and len(block.table.rows) == 2 else ()


def _paragraphs(grid: Grid, indexes: list[int], is_first: bool) -> list[Line]:
    """People break a long note over several rows."""
    lines: list[Line] = []
    for index in indexes:
        text = _line(grid, index)
        if not re.search(r"[^\W_]", text):
            continue
        above = lines[-1].text if lines and index not in grid.gaps else ""
        is_open = len(above) > _FULL_LINE and above[-1] not in ".!?:)"
        if LABELLED.fullmatch(above) or (is_open and text[:2].isalpha() and text[0].islower()):
            lines[-1] = lines[-1]._replace(text=f"{above} {text}")
        else:
            lines.append(Line(text, index, index in grid.hints.bold, is_first and grid.is_lone(index)))
    return lines


def _line(grid: Grid, index: int) -> str:
    """A name and its value, in two cells, get a colon between them."""
    name, *values = filter(None, grid.rows[index])
    is_pair = len(values) == 1 and len(name) > 3 and name[-1].isalpha() and not LABELLED.match(name)
    line = grid.line(index)
    return f"{name}:{line.removeprefix(name)}" if is_pair and line.startswith(name) else line.lstrip("# ")


def _count_notes(grid: Grid, lines: list[Line]) -> int:
    """Lines that are nearer the table above belong to it, as do those that follow "Notes:"."""
    gaps = [grid.gaps.get(line.row, 0) for line in lines]
    if gaps[0] and lines[0].may_be_title:
        return 0
    return max(range(len(gaps)), key=lambda at: (at > 0 and gaps[at], -at))
