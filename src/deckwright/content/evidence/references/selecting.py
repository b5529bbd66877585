"""The clauses that pick, order and name rows and columns. They change no figure."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from deckwright.content.evidence.references.grid import UNIT, Cell, Grid, Row, is_total
from deckwright.content.evidence.references.syntax import (
    COMMA,
    RANGE,
    RENAMING,
    key_of,
    split,
    unquoted,
    words_of,
)
from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.text.tabular.periods import Period, dated_name, periods_of

#: In a list of rows, it stands for itself: a row that shows where others were left out.
GAP = "…"


def rows(grid: Grid, labels: str) -> Grid:
    body, shown = list(grid.body), []
    for label, name in _items(labels):
        if label == GAP:
            body.append((Cell(GAP), *[Cell("")] * (len(grid.header) - 1)))
            places = [len(body) - 1]
        else:
            places = grid.rows_named(label) or _stretch(label, grid.row, grid.shown)
        for place in places if name is not None else ():
            body[place] = (Cell(name or ""), *body[place][1:])
        shown += places
    return grid._replace(body=tuple(body), shown=tuple(shown), is_picked=not labels.endswith(".."))


def columns(grid: Grid, labels: str) -> Grid:
    """The first column names the rows, and stays, unless another column of words is listed first."""
    header, places = list(grid.header), []
    for label, name in _items(labels):
        found = _stretch(label, grid.column, range(len(header)))
        for place in found if name is not None else ():
            header[place] = Cell(name or "")
        places += found
    if 0 not in places and not (len(places) > 1 and grid.is_worded(places[0])):
        places.insert(0, 0)
    return grid._replace(header=tuple(header)).with_columns(places)


def _items(labels: str) -> Iterator[tuple[str, str | None]]:
    """Each label, and the name that it is to be shown under."""
    for item in split(labels, COMMA):
        label, *names = split(item, RENAMING)
        yield label, unquoted(names[-1]) if names else None


def _stretch(label: str, find: Callable[[str], int], order: Sequence[int]) -> list[int]:
    first, *others = split(label, RANGE)
    if not others:
        return [find(label)]
    start = order.index(find(first)) if first else 0
    end = order.index(find(others[-1])) if others[-1] else len(order) - 1
    return list(order[start : end + 1] if start <= end else reversed(order[end : start + 1]))


def without(grid: Grid, labels: str) -> Grid:
    for label in split(labels, COMMA):
        if not grid.rows_named(label) and (gone := set(grid.columns_named(label)) - {0}):
            grid = grid.with_columns([place for place in range(len(grid.header)) if place not in gone])
        else:
            grid = _keeping(
                grid, set(range(len(grid.body))) - set(grid.rows_named(label) or [grid.row(label)])
            )
    return grid


def without_totals(grid: Grid) -> Grid:
    return grid._replace(shown=tuple(grid.entries))


def where(grid: Grid, label: str, value: str) -> Grid:
    column = grid.column(label)
    by_it, wanted = grid.with_columns([column]), key_of(unquoted(value))
    if not by_it.rows_named(value):
        by_it.row(value)
    return _keeping(
        grid, {at for at, (cell,) in enumerate(by_it.body) if key_of(words_of(cell.text)) == wanted}
    )


def _keeping(grid: Grid, kept: set[int]) -> Grid:
    """The others no longer count towards a share."""
    now = {place: index for index, place in enumerate(sorted(kept))}
    shown = tuple(now[place] for place in grid.shown if place in now)
    return grid._replace(body=tuple(grid.body[place] for place in now), shown=shown)


def end(grid: Grid, side: str, count: str, across: str | None) -> Grid:
    places = [*range(1, len(grid.header))] if across else grid.entries
    kept = places[: int(count)] if side.lower() == "first" else places[-int(count) :]
    return grid.with_columns([0, *kept]) if across else grid._replace(shown=tuple(kept))


def best(grid: Grid, side: str, count: str, label: str) -> Grid:
    return grid._replace(shown=tuple(_ranked(grid, label, side.lower() == "bottom")[: int(count)]))


def sort(grid: Grid, label: str, ascending: str | None) -> Grid:
    """Blanks and totals come last."""
    ranked = _ranked(grid, label, bool(ascending))
    rest = sorted(set(grid.shown) - set(ranked), key=lambda place: (is_total(grid.body[place]), place))
    return grid._replace(shown=(*ranked, *rest))


def _ranked(grid: Grid, label: str, ascending: bool) -> list[int]:
    column = grid.column(label)
    amounts = ((place, grid.amount(grid.body[place][column])) for place in grid.entries)
    sizes: dict[int, Decimal] = {place: amount.size for place, amount in amounts if amount}
    return sorted(sizes, key=sizes.__getitem__, reverse=not ascending)


def in_time_order(grid: Grid) -> Grid:
    """Months with no year may run over a year's end, so they stay as they are."""
    entries = grid.entries
    periods = periods_in([grid.body[place][0] for place in entries])
    if all(period.year for period in periods):
        entries = [place for _, place in sorted(zip(periods, entries, strict=True))]
    return grid._replace(shown=(*entries, *(place for place in grid.shown if is_total(grid.body[place]))))


def periods_in(labels: Sequence[Cell]) -> list[Period]:
    names = [words_of(cell.text) for cell in labels]
    # A column may have its measure and its unit in its name, as "Sales 2025 ($M)" has.
    dated = [period for name in names if (period := dated_name(UNIT.sub("", name))[1])]
    if periods := periods_of(names) or (dated if len(dated) == len(names) else None):
        return periods
    odd = next((name for name in names if not periods_of([name])), "")
    raise BadValue(Phrase.of("data.no-time", label=excerpt(odd)))


def turned(grid: Grid) -> Grid:
    header, *body = zip(grid.header, *grid.rows, strict=True)
    return grid.of(header, body)


def spread(grid: Grid, label: str) -> Grid:
    """From rows of a label, a thing and a figure to a column for each thing."""
    thing = grid.column(label)
    if len(grid.header) != 3 or thing == 2:
        raise BadValue(Phrase.of("data.not-three"))
    cells = {(row[1 - thing].text, row[thing].text): row[2] for row in grid.rows}
    if len(cells) < len(grid.shown):
        raise BadValue(Phrase.of("data.not-three"))
    labels, things = (dict.fromkeys(key[side] for key in cells) for side in (0, 1))
    body = [(Cell(each), *(cells.get((each, name), Cell("")) for name in things)) for each in labels]
    return grid.of((grid.header[1 - thing], *map(Cell, things)), body)


def cell(grid: Grid, labels: str) -> Grid:
    """With one label, the other is that of the only row or column that there is."""
    *row, column = split(labels, COMMA)
    if not row and len(grid.header) == 2 and not grid.columns_named(column):
        row, column = [column], "#2"
    line, place = grid.body[grid.row(row[0])] if row else _only_row(grid), grid.column(column)
    if not line[place].text:
        name = excerpt(words_of(line[0].text))
        raise BadValue(Phrase.of("data.blank", row=name, column=excerpt(words_of(grid.header[place].text))))
    return figure(grid.with_columns([0, place]), line[0], grid.header[place], line[place])


def label(grid: Grid) -> Grid:
    name = _only_row(grid)[0]
    return figure(grid, name, grid.header[0], name)


def _only_row(grid: Grid) -> Row:
    if len(grid.shown) != 1:
        raise BadValue(Phrase.of("data.which-row", count=len(grid.shown)))
    return grid.rows[0]


def figure(around: Grid, row: Cell, column: Cell, value: Cell) -> Grid:
    return around.of((around.header[0], column), [(row, value)])._replace(around=around.around or around)


def unsigned(grid: Grid) -> Grid:
    return grid._replace(is_unsigned=True)


_COUNT = r"([1-9]\d{0,5})"
#: Each clause's pattern, whose groups follow the grid as its function's arguments.
SELECTIONS: dict[str, Callable[..., Grid]] = {
    r"rows? (.+)": rows,
    r"columns? (.+)": columns,
    r"without totals": without_totals,
    r"without (.+)": without,
    r'where ((?:"[^"]*"|[^="])+?) ?= ?(.+)': where,
    rf"(first|last) {_COUNT}(?: rows?|( columns?))?": end,
    rf"(top|bottom) {_COUNT} by (.+)": best,
    r"sort(?:ed)? by (.+?)(?:,? (?:descending|(ascending)))?": sort,
    r"in time order": in_time_order,
    r"turned": turned,
    r"spread (.+)": spread,
    r"cell (.+)": cell,
    r"label": label,
    r"unsigned": unsigned,
}
