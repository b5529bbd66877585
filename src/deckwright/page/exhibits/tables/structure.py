"""The parts of a table as it is written: its header, its sections and totals, and the cells that a name picks."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from deckwright.page.exhibits.rows import Rows
from deckwright.scene.text import Align
from deckwright.text.numbers.cells import is_number
from deckwright.text.tabular.totals import says_total

JOINS_PREVIOUS, JOINS_ABOVE = ">>", "^^"
JOINS = (JOINS_PREVIOUS, JOINS_ABOVE)
_PLACEHOLDERS = {"", "-", "–", "—", "n/a", "na", "n.m.", *JOINS}
#: A tick or a rating such as AA+. A column of them is centred.
_SIGN = re.compile(r"[\W_]|[A-D]{1,3}[-+−]?")
_LINKED = re.compile(r"^\[([^\]]*)\]\([^()]*\)$")
_DASHED = re.compile(r"^[-–] +(?=[^\d\s])")

RowRole = Literal["head", "section", "item", "subtotal", "total"]
#: A cell's row and column.
Place = tuple[int, int]


class Structure(NamedTuple):
    #: Without the dashes that indent, and with each section's name spanning its row.
    rows: Rows
    roles: list[RowRole]
    #: How many steps each row's name is indented by.
    depths: list[int]

    @property
    def head(self) -> int:
        """How many rows the header has."""
        return self.roles.count("head")

    @property
    def names(self) -> set[str]:
        """Of its rows and columns."""
        columns = (name for row in self.rows[: self.head] for name in row)
        return {bare(name) for name in (*columns, *(row[0] for row in self.rows[self.head :]))}

    def rows_named(self, names: Collection[str]) -> set[int]:
        """A name picks all the rows that it spans."""
        found: set[int] = set()
        for top, row in enumerate(self.rows[self.head :], self.head):
            if bare(row[0]) in names or (row[0] == JOINS_ABOVE and top - 1 in found):
                found.add(top)
        return found

    def columns_named(self, names: Collection[str]) -> set[int]:
        return {
            column
            for top, row in enumerate(self.rows[: self.head])
            for start, name in enumerate(row)
            if bare(name) in names
            for column in range(start, start + self.spans(top, start)[1])
        }

    def spans(self, top: int, start: int) -> tuple[int, int]:
        """How many rows and columns the cell takes."""
        rows, down, across = self.rows, 1, 1
        while top + down < len(rows) and rows[top + down][start] == JOINS_ABOVE:
            down += 1
        while start + across < len(rows[0]) and rows[top][start + across] == JOINS_PREVIOUS:
            across += 1
        return down, across

    def usual_align(self, column: int, rtl: bool) -> Align:
        cells = [bare(row[column]) for row in self.rows[self.head :] if not is_blank(row[column])]
        if column > 0 and cells and all(map(_SIGN.fullmatch, cells)):
            return "center"
        # Digits run the same way in every script, so numbers keep to the right in both directions.
        numeric = column > 0 and sum(map(is_number, cells)) > len(cells) * 0.6
        return "right" if numeric or rtl else "left"


def bare(cell: str) -> str:
    """Without the stress or colour around it."""
    return _LINKED.sub(r"\1", cell.strip("*`")).strip("*`")


def is_blank(cell: str) -> bool:
    return bare(cell).lower() in _PLACEHOLDERS


def structure_of(written: Rows, has_header: bool, has_total: bool, subtotals: Collection[str]) -> Structure:
    head = _header_depth(written) if has_header else 0
    roles: list[RowRole] = ["head"] * head
    roles += [_role(written, top, subtotals) for top in range(head, len(written))]
    if has_total and len(written) > head:
        roles[-1] = "total"
    rows, depths, in_section = [], [], False
    for (name, *cells), role in zip(written, roles, strict=True):
        in_section = role == "section" or (in_section and role == "item")
        own = _DASHED.sub("", name) if role == "item" else name
        rows.append([own, *([JOINS_PREVIOUS] * len(cells) if role == "section" else cells)])
        depths.append((in_section and role == "item") + (own != name))
    return Structure(rows, roles, depths)


def _header_depth(rows: Rows) -> int:
    """Two rows where the first groups the second's columns."""
    grouped = len(rows) > 2 and JOINS_PREVIOUS in rows[0] and not any(map(is_number, rows[1][1:]))
    return 2 if grouped or (len(rows) > 1 and JOINS_ABOVE in rows[1]) else 1


def _role(rows: Rows, top: int, subtotals: Collection[str]) -> RowRole:
    (name, *cells), below = rows[top], rows[top + 1 : top + 2]
    if bare(name) in subtotals:
        return "subtotal"
    if not (cells and below) or is_blank(name):
        return "item"
    if set(cells) <= {"", JOINS_PREVIOUS}:
        # In two columns, a blank is more likely a value that is missing.
        is_meant = len(cells) > 1 or any(cells) or name.startswith("**")
        # An empty item may stand just above a total, which it must not seem to head.
        heads_a_row = any(below[0][1:]) and JOINS_ABOVE not in below[0] and not says_total(bare(below[0][0]))
        return "section" if is_meant and heads_a_row else "item"
    is_bold = all(cell.startswith("**") for cell in rows[top] if not is_blank(cell))
    return "subtotal" if any(map(is_number, cells)) and (is_bold or says_total(bare(name))) else "item"
