"""A table that runs over pages or columns, as one table."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from deckwright.content.sources.formats.pdf.cells import NUMBERED_TITLE, RawTable, cell_of
from deckwright.content.sources.formats.pdf.spans import Line, run_on
from deckwright.text.markdown.parts import Part
from deckwright.text.markdown.tables import Hints, parts_of_table
from deckwright.text.markdown.tables.kinds import is_amount

#: One column of a page, from the top down.
Stretch = list[Line | RawTable]
_MOST_TIERS = 6


def join_tables(stretches: list[Stretch]) -> None:
    """Moves a table's rows to the one just before it, of which it is more."""
    last: RawTable | None = None
    caption = ""
    for stretch in filter(None, stretches):
        kept: Stretch = []
        rest = deque(stretch)
        while rest:
            each = rest.popleft()
            if last and _takes(last, each, is_below=bool(kept)):
                continue
            if last and rest and _takes_after(last, each, rest[0], caption):
                rest.popleft()
            else:
                last = each if isinstance(each, RawTable) else None
                caption = next(filter(None, map(_caption_of, kept[:-4:-1])), "") if last else ""
                kept.append(each)
        stretch[:] = kept


def _takes(table: RawTable, more: Line | RawTable, is_below: bool) -> bool:
    """One that is straight below another, with a header of its own, is a table of its own."""
    if not isinstance(more, RawTable):
        return False
    more = more if is_below else _widened(more, table)
    if (repeated := _repeated_rows(table, more)) is None:
        return False
    if is_below and (repeated or not _has_amounts(more) or more.area.top < table.area.bottom):
        return False
    _extend(table, more, repeated)
    return True


def _widened(more: RawTable, table: RawTable) -> RawTable:
    """A column that is empty on the later page leaves no trace there, but the others stand where they stood."""
    if len(more.columns) >= len(table.columns) or more.header:
        return more
    homes = [
        [place for place, (start, end) in enumerate(table.columns) if start < right - 2 and left + 2 < end]
        for left, right in more.columns
    ]
    places = [home[0] for home in homes if len(home) == 1]
    if len(set(places)) < len(homes) or 2 * len(places) <= len(table.columns):
        return more
    rows = [
        [row[places.index(place)] if place in places else "" for place in range(len(table.columns))]
        for row in more.rows
    ]
    merges = [merge._replace(column=places[merge.column]) for merge in more.merges]
    area = more.area._replace(left=table.area.left, right=table.area.right)
    return replace(more, rows=rows, columns=table.columns, merges=merges, area=area)


def _takes_after(table: RawTable, line: Line | RawTable, more: Line | RawTable, caption: str) -> bool:
    """Between the two may stand the caption again, or the label of a group."""
    if isinstance(line, RawTable) or line[0].is_figure or not isinstance(more, RawTable):
        return False
    if _caption_of(line):
        return _caption_of(line) == caption and _takes(table, more, is_below=False)
    if len(line) == 1 and line[0].text[0].islower() and not _has_amounts(more):
        # The end of a cell that the page cut.
        row = table.rows[-1]
        place = row.index(max(row, key=len))
        is_taken = _takes(table, more, is_below=False)
        if is_taken:
            row[place] += f" {cell_of(line)}"
        return is_taken
    is_label = len(line) == 1 and line[0].right - line[0].left < 0.4 * more.area.width
    if not is_label or not _has_amounts(more) or _repeated_rows(table, more) != 0:
        return False
    table.rows.append([cell_of(line), *[""] * (len(table.rows[0]) - 1)])
    _extend(table, more, 0)
    return True


def _has_amounts(table: RawTable) -> bool:
    return any(is_amount(cell) for row in table.rows[:3] for cell in row)


def _caption_of(line: Line | RawTable) -> str:
    """Its word and number, which the caption of a continuation repeats."""
    found = None if isinstance(line, RawTable) else NUMBERED_TITLE.match(" ".join(span.text for span in line))
    return found[0][:-1].rstrip(":.： ") if found else ""


def _repeated_rows(table: RawTable, more: RawTable) -> int | None:
    """How many rows of headings open the second, if it is more of the first."""
    if len(table.rows[0]) != len(more.rows[0]) or table.is_doubtful or more.is_doubtful:
        return None
    pairs = zip(table.rows[:_MOST_TIERS], more.rows[:-1], strict=False)
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    if same:
        # Upper tiers that are alike may stand over different years.
        needed = max(
            (merge.row + 2 for merge in more.merges if merge.row < same and merge.width > 1), default=1
        )
        return same if same >= max(more.header or 0, min(needed, same + 1)) else None
    if abs(table.area.width - more.area.width) > 0.25 * table.area.width or (
        0 in more.bold and 1 not in more.bold
    ):
        return None
    if more.header is None and 0 in table.bold and 0 not in more.bold and _are_ruled_alike(table, more):
        return 0
    first = next((row for row in more.rows if sum(map(bool, row)) > 1), more.rows[0])
    amounts = {place for row in table.rows[-3:] for place, cell in enumerate(row) if is_amount(cell)}
    if amounts:
        return (
            0
            if sum(is_amount(first[place]) for place in amounts) * 2 >= len(amounts) and not more.header
            else None
        )
    is_headless = more.header == 0 or (0 in table.bold and not more.header)
    return 0 if is_headless or (more.header is None and abs(table.area.width - more.area.width) < 1) else None


def _are_ruled_alike(table: RawTable, more: RawTable) -> bool:
    return all(abs(one[0] - other[0]) < 1 for one, other in zip(table.columns, more.columns, strict=True))


def _extend(table: RawTable, more: RawTable, repeated: int) -> None:
    first = more.rows[repeated]
    goes_on = any(cell[:1].islower() for cell in first) or sum(map(bool, first)) == 1
    if (
        not first[0]
        and goes_on
        and not any(map(is_amount, first))
        and not any(merge.row == repeated for merge in more.merges)
    ):
        # The page cut a row in two.
        table.rows[-1] = [run_on(cell, rest) for cell, rest in zip(table.rows[-1], first, strict=True)]
        repeated += 1
    shift = len(table.rows) - repeated
    table.rows += more.rows[repeated:]
    table.merges += [merge._replace(row=merge.row + shift) for merge in more.merges if merge.row >= repeated]
    table.bold |= {row + shift for row in more.bold if row >= repeated}
    table.indents |= {row + shift: indent for row, indent in more.indents.items() if row >= repeated}
    table.area = more.area


def parts_of(table: RawTable) -> Iterator[Part]:
    """A lone row of words may be no header, which the words themselves show best."""
    is_plain = (
        table.header == 1
        and not any(merge.width > 1 for merge in table.merges)
        and not any(map(is_amount, table.rows[0]))
    )
    headers = range(0 if is_plain else table.header or 0)
    blocks = _repeated_blocks(table)
    indents = {} if blocks else table.indents
    for rows in blocks or [table.rows]:
        yield from parts_of_table(
            rows, table.merges, Hints(headers=headers, bold=table.bold, indents=indents)
        )


def _repeated_blocks(table: RawTable) -> list[list[list[str]]]:
    """Tables side by side whose headings come round. With the same corner too, they are one, set in columns."""
    header, *body = table.rows
    for width in range(2, len(header) // 2 + 1) if not table.merges and body else ():
        starts = range(0, len(header), width)
        repeats = all(header[start + 1 : start + width] == header[1:width] for start in starts) and all(
            header[1:width]
        )
        is_one = len({header[start] for start in starts}) == 1
        if (
            repeats
            and len(header) % width == 0
            and (is_one or not any(is_amount(body[0][start]) for start in starts))
        ):
            blocks = [[row[start : start + width] for row in table.rows] for start in starts]
            return [[header[:width], *(row for block in blocks for row in block[1:])]] if is_one else blocks
    return []
