"""A sheet as people fill it: titles, tables above and beside each other, and notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckwright.content.sources import limits
from deckwright.content.sources.formats.regions import Region, regions_of
from deckwright.content.sources.limits import FailedSource
from deckwright.findings import Phrase
from deckwright.text.markdown.parts import Heading, Part, Prose, escaped, one_line
from deckwright.text.markdown.tables import LINE_BREAK, Hints, Merge
from deckwright.text.markdown.tables.building import sections_in, table_in
from deckwright.text.markdown.tables.grid import Grid, Section
from deckwright.text.markdown.tables.kinds import is_amount, is_period, is_unit, states_units

_LONGEST_TITLE = 120
#: A shorter line was not broken for want of room.
_FULL_LINE = 60
#: Starts as a footnote does, ends as a sentence does, or is a stamp such as "Exported: 2024-05-01".
_NO_TITLE = re.compile(
    r"^(?:[\\*†‡¹²³⁰-⁾]|\(?\d\)|\[\w\])|\w{3}[.。]$|^[^:：]{1,20}[:： ] ?\d[\d /.:-]{7}[\d /.:-]*$"
)
#: "Source: the ledger", but not "Table 2: Sales".
_LABELLED = re.compile(r"[^\d:：]{1,30}[:：]")
#: At the top of a sheet, a longer line with a colon is a title all the same.
_LONGEST_LABELLED = 30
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


def sheet_parts(
    rows: Sequence[list[str]],
    merges: Sequence[Merge],
    name: str,
    holds_records: bool = False,
    hints: Hints | None = None,
    stated: Sequence[Region] = (),
) -> Iterator[Part]:
    """The first title in the sheet stands for its name. `stated` are the tables that a workbook defines.

    Where rows are records, one with a single cell filled is not taken for a note unless it stands apart.
    """
    check_size(sum(map(any, rows)) * max(map(len, rows), default=0))
    hints = replace(hints or Hints(), holds_records=holds_records)
    grids = [
        _grid(rows, merges, _with_headers(hints, stated, region), region)
        for region in regions_of(rows, stated)
    ]
    found = [(grid, section) for grid in grids for section in sections_in(grid)]
    yield from _titled(list(_blocks(found)), escaped(name))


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


class _Block:
    """A table, with the lines between it and the one before."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        #: How many of them are notes to the table before.
        self.notes = 0
        #: The places of those that stand alone in their rows, at the top of the sheet.
        self.lone: set[int] = set()
        self.table: list[Part] = []

    def titles(self) -> list[int]:
        """The places of the lines that could be its title, or the sheet's."""
        return [
            at
            for at, line in enumerate(self.lines)
            if at >= self.notes and _may_be_title(line, at in self.lone)
        ]


def _may_be_title(line: str, is_on_top: bool = False) -> bool:
    is_short = len(line) <= _LONGEST_LABELLED
    if _LABELLED.match(line) and (is_short or not is_on_top):
        return False
    is_units = is_unit(line) or (is_short and ":" not in line and states_units(line) and not is_period(line))
    return len(line) <= _LONGEST_TITLE and not is_units and not _NO_TITLE.search(line)


def _blocks(found: list[tuple[Grid, Section]]) -> Iterator[_Block]:
    block, is_first = _Block(), True
    for grid, section in found:
        has_table = bool(section.header or section.body)
        section.lines, texts = _paragraphs(grid, section.lines)
        if is_first:
            block.lone |= {
                at for at, index in enumerate(section.lines, len(block.lines)) if grid.is_lone(index)
            }
        block.lines += texts
        if not is_first and section.lines and section.lines[0] != next(iter(grid.rows)):
            block.notes = _count_notes(grid, section) if has_table else len(block.lines)
        if has_table:
            block.table = [table_in(grid, section)]
            yield block
            block, is_first = _Block(), False
    if block.lines:
        block.notes = 0 if is_first else len(block.lines)
        yield block


def _paragraphs(grid: Grid, indexes: list[int]) -> tuple[list[int], list[str]]:
    """The row where each starts, and its text. People break a long note over several rows."""
    starts: list[int] = []
    texts: list[str] = []
    for index in indexes:
        line = _line(grid, index)
        if not re.search(r"[^\W_]", line):
            continue
        is_open = bool(texts) and len(texts[-1]) > _FULL_LINE and texts[-1][-1] not in ".!?:)"
        is_announced = bool(texts) and bool(_LABELLED.fullmatch(texts[-1])) and index not in grid.gaps
        if is_announced or (is_open and index not in grid.gaps and line[:2].isalpha() and line[0].islower()):
            texts[-1] += f" {line}"
        else:
            starts.append(index)
            texts.append(line)
    return starts, texts


def _line(grid: Grid, index: int) -> str:
    """A name and its value, in two cells, get a colon between them."""
    name, *values = filter(None, grid.rows[index])
    is_pair = len(values) == 1 and len(name) > 3 and name[-1].isalpha()
    line = grid.line(index)
    return f"{name}:{line.removeprefix(name)}" if is_pair and line.startswith(name) else line.lstrip("# ")


def _count_notes(grid: Grid, section: Section) -> int:
    """Lines that are nearer the table above belong to it, as do those that follow "Notes:"."""
    gaps = [grid.gaps.get(index, 0) for index in section.lines]
    first = grid.line(section.lines[0])
    if gaps[0] and _may_be_title(first):
        return 0
    return max(range(len(gaps)), key=lambda at: (at > 0 and gaps[at], -at))


def _titled(blocks: list[_Block], name: str) -> Iterator[Part]:
    """Each table comes under its own title, and never under that of another."""
    own = {number: block.titles()[0] for number, block in enumerate(blocks) if block.titles()}
    later = [number for number in own if number]
    above_all = ""
    if later and 0 in own:
        # The first table's title is as far above it as the next one's is. What is above that is the sheet's.
        like = len(blocks[0].lines) - (len(blocks[later[0]].lines) - own[later[0]])
        if like > own[0] and like in blocks[0].titles():
            above_all, own[0] = blocks[0].lines.pop(own[0]), like - 1
        elif all(is_period(blocks[number].lines[at]) for number, at in own.items()):
            above_all = name
    if above_all:
        yield Heading(above_all, 2)
    is_under_own = False
    for number, block in enumerate(blocks):
        yield from map(Prose, block.lines[: block.notes])
        lines = block.lines[block.notes :]
        if number in own:
            # What stands above a title, such as a date, comes after it.
            yield Heading(lines.pop(own[number] - block.notes), 3 if above_all else 2)
            is_under_own = bool(later)
        elif name and (not number or (is_under_own and block.table and lines)):
            yield Heading(above_all or name, 2)
            is_under_own = False
        yield from map(Prose, lines)
        yield from block.table
