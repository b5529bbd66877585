"""A table as it is drawn: with the tiers of its header in rows, and its groups and totals standing out."""

import re
from collections.abc import Sequence

from deckwright.text.fonts.scripts import is_rtl
from deckwright.text.markdown.parts import Table, styled
from deckwright.text.markdown.plain import plain
from deckwright.text.markdown.tables import TIER_MARK, is_figure
from deckwright.text.numbers.cells import is_number
from deckwright.text.tabular.columns import is_blank
from deckwright.text.tabular.periods import periods_of
from deckwright.text.tabular.totals import says_total

Row = tuple[str, ...]

_JOINS_PREVIOUS, _JOINS_ABOVE = ">>", "^^"
_CODE = re.compile(r"[A-Z]{0,3}-?\d[\d.-]*")
_LONGEST_NAME = 80
_FIGURE = re.compile(r"[^\w\s]{0,3} ?\d+(?:[.,\s]\d{3})*(?:[.,]\d+)?(?: ?(?:[^\w\s]|[¹²³⁰-⁹]){1,4})?")


def label_width(table: Table) -> int:
    """How many columns name a row. A first one that repeats, or has only codes, needs the second."""
    if starts_with_codes(table):
        return 2
    body = [row for row in table.rows[1:] if any(row[1:])]
    for width in range(1, min(len(table.rows[0]) - 1, 4)):
        cells = [plain(row[width]) for row in body]
        are_names = periods_of(cells) or all(cell and not is_figure(cell) for cell in cells)
        if len({row[:width] for row in body}) == len(body) or not are_names:
            return width
    return 1


def starts_with_codes(table: Table) -> bool:
    """Whether each row has a number, and then the name that it stands for."""
    header, *rows = table.rows
    pairs = [row[:2] for row in rows if any(row[1:]) and not says_total(plain(row[0]))]
    if len(header) < 3 or len(pairs) < 3 or not all(_CODE.fullmatch(code) for code, _ in pairs):
        return False
    codes, names = zip(*pairs, strict=True)
    are_names = all(name[:1].isalpha() and len(name) <= _LONGEST_NAME for name in map(plain, names))
    return are_names and len(set(codes)) == len(set(names)) == len(pairs) and not periods_of(codes)


def is_group(rows: Sequence[Row], place: int) -> bool:
    """Whether the row is the label of those below it, and not just one that has no figures."""
    row, below = rows[place], rows[place + 1 : place + 3]
    if len(row) < 2 or not row[0] or any(row[1:]) or not place or not below:
        return False
    is_one_of_several = place > 2 and not any(rows[place - 1][1:]) and not any(rows[place - 2][1:])
    return (
        any(any(each[1:]) for each in below) and not is_one_of_several and not says_total(plain(below[0][0]))
    )


def heads_rows(rows: Sequence[Row], place: int) -> bool:
    """Whether it is a group's label, alone or with a remark where the rows below have figures."""
    row, below = rows[place], rows[place + 1 : place + 2]
    if len(row) < 3 or not place or not below or not any(row[1:]):
        return is_group(rows, place)
    figures = [at for at in range(1, len(row)) if is_figure(below[0][at])]
    is_worded = all(not cell or any(map(str.isalpha, cell)) for cell in row)
    return bool(row[0] and figures) and is_worded and not any(row[at] for at in (1, *figures))


def has_total(table: Table) -> bool:
    return len(table.rows) > 3 and says_total(plain(table.rows[-1][0])) and not has_only_totals(table)


def has_only_totals(table: Table) -> bool:
    return all(says_total(plain(row[0])) for row in table.rows[1:])


def drawn_rows(table: Table) -> list[Row]:
    rows, width = _without_repeated_groups(table.rows), len(table.rows[0])
    has_outer_labels = label_width(table) > 1 and any(rows[0])
    last_stressed = 0 if has_only_totals(table) else len(rows) - 2
    body = []
    for place, row in enumerate(rows[1:], 1):
        repeats = row[0] and row[0] == rows[place - 1][0] and any(rows[place - 1][1:])
        if is_group(rows, place):
            body.append((row[0], *[_JOINS_PREVIOUS] * (width - 1)))
        elif heads_rows(rows, place) and "*" not in row[0]:
            body.append((styled(row[0], "**"), *row[1:]))
        elif has_outer_labels and repeats and place > 1:
            body.append((_JOINS_ABOVE, *row[1:]))
        elif says_total(plain(row[0])) and any(map(is_figure, row[1:])) and place <= last_stressed:
            body.append(tuple(cell if "*" in cell else styled(cell, "**") for cell in row))
        else:
            body.append(row)
    return [*_header_rows(rows[0]), *body]


def _without_repeated_groups(rows: Sequence[Row]) -> list[Row]:
    """A source names a row by its group too, where another group has its namesake."""
    shortened: list[Row] = []
    groups: list[str] = []
    for place, row in enumerate(rows):
        group, _, own = row[0].partition(TIER_MARK)
        shortened.append((own, *row[1:]) if own and plain(group).rstrip(":：") in groups[-1:] else row)
        if heads_rows(rows, place):
            groups.append(plain(row[0]).rstrip(":："))
    return shortened


def alignments(table: Table) -> str:
    """Of each column, where the table could not tell its figures by itself: they have a comma or a note mark."""
    filled = [
        [text for cell in cells if not is_blank(text := plain(cell))]
        for cells in zip(*table.rows[1:], strict=True)
    ]
    known = [2 * sum(map(is_number, cells)) > len(cells) for cells in filled]
    figures = [2 * sum(bool(_FIGURE.fullmatch(cell)) for cell in cells) >= len(cells) for cells in filled]
    if known[1:] == figures[1:] or is_rtl(" ".join(table.rows[0])):
        return ""
    sides = (
        "right" if is_known or is_so else "left"
        for is_known, is_so in zip(known[1:], figures[1:], strict=True)
    )
    return " ".join(["left", *sides])


def _header_rows(header: Row) -> list[Row]:
    """Two rows at most: a third tier stays with the one above it."""
    if not any(TIER_MARK in name for name in header[1:]):
        return [header]
    shared = f"{header[1].rpartition(TIER_MARK)[0]}{TIER_MARK}"
    above, below, previous = [header[0].removeprefix(shared)], [_JOINS_ABOVE], ""
    for name in header[1:]:
        group, _, own = name.rpartition(TIER_MARK)
        above.append((_JOINS_PREVIOUS if group == previous else group) if group else own)
        below.append(own if group else _JOINS_ABOVE)
        previous = group
    return [tuple(above), tuple(below)]
