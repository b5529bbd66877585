"""From a grid's rows to tables, and the paragraphs around them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from deckwright.text.markdown.parts import Item, Listing, Part, Prose, Table
from deckwright.text.markdown.tables.columns import Column, gathered
from deckwright.text.markdown.tables.grid import Grid, Hints, Merge, Section
from deckwright.text.markdown.tables.headers import SAMPLE
from deckwright.text.markdown.tables.headings import TIER_MARK, headings_of
from deckwright.text.markdown.tables.kinds import (
    Kind,
    is_amount,
    is_content,
    is_figure,
    is_label,
    is_marker,
    is_period,
    kind_of,
)
from deckwright.text.markdown.tables.labels import (
    Setting,
    fill_down,
    is_one_of_periods,
    join_wrapped,
    move_first_group_down,
    name_shares,
    with_groups,
)
from deckwright.text.markdown.tables.lines import LONGEST_LABEL
from deckwright.text.markdown.tables.sections import sections_of

_PLAIN = Setting(is_group=False, follows_gap=False, indent=0)
_LEADERS = ("....", ". . .", "……")
_BULLET = re.compile(r"[•●○◦▪■□·‣∙*–—\uf0a7\uf0b7-]|\\\*")


def parts_of_table(
    rows: Sequence[Sequence[str]], merges: Iterable[Merge] = (), hints: Hints | None = None
) -> Iterator[Part]:
    """A title comes as the paragraph above, notes as those below, and a new header starts a new table."""
    grid = Grid(rows, merges, hints or Hints())
    is_text = not grid.hints.headers and all(map(grid.is_lone, grid.rows))
    if is_text or len(grid.rows) == 1 or _is_list(grid):
        yield from _lines(grid)
        return
    for section in sections_in(grid):
        yield from (Prose(grid.line(index)) for index in section.lines)
        if section.header or section.body:
            yield table_in(grid, section)


def table_of(
    rows: Sequence[Sequence[str]], merges: Iterable[Merge] = (), hints: Hints | None = None
) -> Table:
    """All in one table: a title heads the first column, and notes and later headers are rows."""
    grid = Grid(rows, merges, hints or Hints())
    sections = sections_of(grid)
    if not sections or not (sections[0].header or sections[0].body):
        return Table(tuple((grid.line(index),) for index in grid.rows))
    first, *others = sections
    later = {index for each in others for index in (*each.lines, *each.header, *each.body)}
    body = first.body + sorted(later.difference(first.header))
    header, *lines = table_in(grid, Section([], first.header, body)).rows
    corner = TIER_MARK.join(filter(None, [*map(grid.line, first.lines), header[0]]))
    return Table(((corner, *header[1:]), *lines))


def sections_in(grid: Grid) -> list[Section]:
    sections = sections_of(grid)
    for section in sections:
        if label := _first_group_label(grid, section):
            section.lines.remove(label[0])
            section.body.insert(0, label[0])
    return sections


def _first_group_label(grid: Grid, section: Section) -> list[int]:
    """The line above, if any, that is like the labels further down, as "2026" is like "2025", and so no title."""
    if not section.lines or not section.body or grid.is_lone(section.body[0]):
        return []
    lines = [index for index in reversed(section.lines) if grid.is_lone(index)]
    groups = [grid.line(index) for index in section.body[:-1] if grid.is_lone(index)]
    if groups and not section.header:
        return [index for index in lines[:1] if len(grid.line(index)) <= LONGEST_LABEL]
    return [index for index in lines if is_one_of_periods(grid.line(index), groups)]


def table_in(grid: Grid, section: Section) -> Table:
    body = {index: grid.rows[index].copy() if grid.merges else grid.rows[index] for index in section.body}
    _repeat_down(grid, body)
    stub = grid.stub(section.header + section.body[:SAMPLE])
    settings = _settings(grid, body, stub)
    used = [any(is_content(row[place]) for row in body.values()) for place in range(grid.width)]
    headings = headings_of(grid, section.header, used)
    if section.shared:
        # The corner of the earlier header was about its own rows.
        headings[stub + 1 :] = headings_of(grid, section.shared + section.header, used)[stub + 1 :]
    if grid.hints.holds_records:
        return Table(tuple(zip(*filter(any, _columns(headings, list(body.values()))), strict=True)))
    _repeat_across(grid, body, headings)
    columns = gathered(_columns(headings, list(body.values())))
    _drop_leaders(columns)
    join_wrapped(columns, settings)
    name_shares(columns)
    move_first_group_down(columns, settings)
    fill_down(columns, settings)
    rows = zip(*with_groups(columns, settings), strict=True)
    return Table((next(rows), *filter(any, rows)))


def _columns(headings: list[str], rows: list[list[str]]) -> list[Column]:
    return [[heading] + [row[place] for row in rows] for place, heading in enumerate(headings)]


def _drop_leaders(columns: list[Column]) -> None:
    """The dots that lead the eye from a label to its figures."""
    for column in columns[:2]:
        column[:] = [cell.rstrip(". …") or cell if cell.endswith(_LEADERS) else cell for cell in column]


def _repeat_down(grid: Grid, body: dict[int, list[str]]) -> None:
    """A merged label is repeated down its rows. A merged figure is not, since it would then count twice."""
    last = max(body, default=0)
    for index in body.keys() & grid.merges.keys():
        for top, left, height, _ in grid.merges[index]:
            value = grid.rows[top][left]
            if left == 0 or is_period(value) or not is_figure(value):
                for below in range(top + 1, min(top + height, last + 1)):
                    if below in body:
                        body[below][left] = body[below][left] or value


def _repeat_across(grid: Grid, body: dict[int, list[str]], headings: list[str]) -> None:
    """A word that is merged across several headings, such as "Free", is true under each."""
    for index in body.keys() & grid.merges.keys():
        row = body[index]
        for _, left, _, width in grid.spans(index):
            is_value = any(row[:left]) and not any(map(is_amount, row[left + width :]))
            if is_value and kind_of(row[left]) is Kind.WORDS and len(row[left]) <= LONGEST_LABEL:
                for place in range(left + 1, left + width):
                    if headings[left] and headings[place] not in ("", headings[place - 1]):
                        row[place] = row[place] or row[left]


def _settings(grid: Grid, body: dict[int, list[str]], stub: int) -> list[Setting]:
    settings = [_setting(grid, body, index, stub) for index in body]
    if stub + 1 == grid.width or any(row[stub] and row[stub + 1] for row in body.values()):
        return settings
    # Sheets indent a label by putting it in the next column.
    pairs = zip(body.values(), settings, strict=True)
    return [each._replace(indent=each.indent + is_label(row[stub + 1])) for row, each in pairs]


def _setting(grid: Grid, body: dict[int, list[str]], index: int, stub: int) -> Setting:
    """Also moves a group's label, which may be centred or stand further out, to the stub."""
    row = body[index]
    indent = grid.hints.indents.get(index, 0)
    is_group = False
    if row.count("") == grid.width - 1 and not grid.hints.holds_records:
        (place,) = grid.places(index)
        is_group = is_label(row[place]) and (place <= stub or _is_over_amounts(body, index, place))
        if is_group and place != stub:
            body[index] = [row[place] if each == stub else "" for each in range(grid.width)]
    follows_gap = index in grid.gaps
    return Setting(is_group, follows_gap, indent) if is_group or follows_gap or indent else _PLAIN


def _is_over_amounts(body: dict[int, list[str]], index: int, place: int) -> bool:
    """Or else the cell is more of the text above it."""
    below = next((body[each] for each in range(index + 1, index + 4) if each in body), None)
    return below is not None and any(map(is_amount, below[1 : place + 1]))


def _is_list(grid: Grid) -> bool:
    """Filings set bullets and footnotes as rows of a mark and its text."""
    rows = (list(filter(None, row)) for row in grid.rows.values())
    return not grid.hints.headers and all(
        len(cells) == 2 and is_marker(cells[0]) and not cells[0].isdigit() and is_label(cells[1])
        for cells in rows
    )


def _lines(grid: Grid) -> Iterator[Part]:
    rows = [list(filter(None, row)) for row in grid.rows.values()]
    if rows and all(len(cells) == 2 and _BULLET.fullmatch(cells[0]) for cells in rows):
        yield Listing(tuple(Item(text) for _, text in rows))
        return
    for cells in rows:
        if len(cells) <= 2 and (len(cells[0]) <= LONGEST_LABEL or len(cells) == 1):
            yield Prose(" ".join(cells))
        else:
            yield from (Prose(cell) for _, cell in gathered([["", cell] for cell in cells]))
