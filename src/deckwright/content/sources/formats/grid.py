"""A sheet as people fill it: a title, empty rows, one table or several, and a note below."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from deckwright.content.sources import limits
from deckwright.content.sources.limits import FailedSource
from deckwright.findings import Phrase
from deckwright.text.markdown.parts import Heading, Part, Prose, escaped, one_line
from deckwright.text.markdown.tables import Merge, is_figure, table_of

_LONGEST_TITLE = 90
#: "Exported: 2024-05-01" is no title.
_STAMP = re.compile(r"[^:：]{1,20}[:：] ?\d[\d /.:-]{7}")


def cell_text(text: str) -> str:
    return escaped(one_line(text))


def check_size(cells: int) -> None:
    if cells > limits.CELLS:
        raise FailedSource(Phrase.of("refusal.many-cells", most=limits.CELLS))


def decimal_doubt(cell: str, rows: list[list[str]]) -> Phrase:
    """Of a cell whose comma or point may mark decimals or thousands."""
    number = next(number for number, row in enumerate(rows, 1) if cell in row)
    return Phrase.of("decimals.doubt", cell=cell, row=number)


def sheet_parts(
    rows: Sequence[list[str]], merges: Sequence[Merge], name: str, holds_records: bool = False
) -> Iterator[Part]:
    """The first title in the sheet stands for its name.

    Where rows are records, one with a single cell filled is not taken for a note unless it stands apart.
    """
    counts = [len(row) - row.count("") for row in rows]
    filled = [index for index, count in enumerate(counts) if count]
    check_size(len(filled) * max(map(len, rows), default=0))
    for number, block in enumerate(_blocks(rows, filled, counts)):
        first, last = _extent(rows, block, counts, holds_records)
        above = [" ".join(filter(None, rows[index])).lstrip("# ") for index in block[:first]]
        if above and len(above[0]) <= _LONGEST_TITLE and not _STAMP.match(above[0]):
            yield Heading(above.pop(0), 2)
        elif name and not number:
            yield Heading(escaped(name), 2)
        yield from map(Prose, filter(None, above))
        header = rows[block[first]]
        kept = [block[first], *(index for index in block[first + 1 : last] if rows[index] != header)]
        places = {index: place for place, index in enumerate(kept)}
        inside = [merge._replace(row=places[merge.row]) for merge in merges if merge.row in places]
        table = [rows[index] for index in kept]
        yield table_of(table, inside) if inside else table_of(*_with_whole_header(table))
        yield from (Prose(" ".join(filter(None, rows[index]))) for index in block[last:])


def _with_whole_header(rows: list[list[str]]) -> tuple[list[list[str]], list[Merge]]:
    """A second row of words above figures is more of the header: units, or the names under groups."""
    if len(rows) < 3 or any(map(is_figure, rows[1])) or not _has_figures(rows[2]):
        return rows, []
    top, second = rows[:2]
    if all(second) and not all(top) and len(second) >= len(top):
        starts = [place for place, cell in enumerate(top) if cell]
        return rows, [Merge(0, start, 1, end - start) for start, end in pairwise([*starts, len(second)])]
    if not second[0] and max(map(len, second)) <= 8:
        pairs = zip_longest(top, (cell.strip("-–()[]") for cell in second), fillvalue="")
        return [[f"{name} ({unit})" if unit else name for name, unit in pairs], *rows[2:]], []
    return rows, []


def _extent(
    rows: Sequence[list[str]], block: list[int], counts: list[int], holds_records: bool
) -> tuple[int, int]:
    """Where the table starts and ends, between the lines above it and the notes below."""
    most = max(counts[index] for index in block)
    if most == 1:
        return 0, len(block)
    first = next(place for place, index in enumerate(block) if counts[index] > 1)
    if first and most == 2 and _heads_figures(rows[block[first] - 1], rows[block[first]]):
        first -= 1
    # "Exported, 2024-05-01" above a wide table, with an empty row between them.
    for place in range(first, min(len(block) - 2, 12)):
        if counts[block[place]] > 2 or most < 4:
            break
        if block[place + 1] > block[place] + 1:
            first = place + 1
    last = len(block)
    while counts[block[last - 1]] == 1 and last > first + 1:
        last -= 1
    for place in range(last, len(block)):
        row = rows[block[place]]
        words = "".join(row)
        reads_as_note = len(words) > 40 or ":" in words or "：" in words
        is_record = holds_records and len(row) > 1
        if block[place] > block[place - 1] + 1 or (reads_as_note and not is_record):
            return first, place
    return first, len(block)


def _heads_figures(above: list[str], row: list[str]) -> bool:
    """With its corner empty, the header of two columns has one cell, as a title does."""
    return len(above) == len(row) == 2 and bool(above[1]) and is_figure(row[1]) and not is_figure(row[0])


def _blocks(rows: Sequence[list[str]], filled: list[int], counts: list[int]) -> Iterator[list[int]]:
    """An empty row starts a new table only where a header follows rows of figures."""
    start = 0
    for place in range(1, len(filled) - 1):
        before = filled[place - 1]
        if filled[place] == before + 1 or place - start < 2 or not _has_figures(rows[before]):
            continue
        wide = [index for index in filled[place : place + 4] if counts[index] > 1]
        if len(wide) > 1 and not _has_figures(rows[wide[0]], years=False) and _has_figures(rows[wide[1]]):
            yield filled[start:place]
            start = place
    if filled:
        yield filled[start:]


def _has_figures(row: list[str], years: bool = True) -> bool:
    cells = [cell for cell in row if is_figure(cell)]
    is_years = len(cells) > 1 and all(len(cell) == 4 and "1990" < cell < "2100" for cell in cells)
    return bool(cells) and len(row) - row.count("") > 1 and (years or not is_years)
