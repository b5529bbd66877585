"""One column for one heading: signs, brackets and marks join their figures, and what only makes space goes."""

import re
from collections.abc import Sequence

from deckwright.text.markdown.tables.headings import TIER_MARK
from deckwright.text.markdown.tables.kinds import FIGURES, Kind, is_label, is_period, kind_of, shape_of
from deckwright.text.superscripts import raised

#: A column is a list of cells, with its heading first.
Column = list[str]

_CLOSING = ")）%％"
_MARK = re.compile(r"(?:\(\w{1,2}\)|\[\w{1,2}\]|\d\)|\b[a-zA-Z]\b|[\\*†‡§#¹²³⁰-⁾ᵃ-ᶻʰ-ʸ ,])+")
_LONGEST_MARK = 8
#: Statistical offices flag a figure as revised, provisional, estimated and so on.
_FLAG = re.compile("[bdepru]{0,3}")
#: Signs are looked for in so many rows, and then joined in all.
_SAMPLE = 300


def gathered(columns: list[Column]) -> list[Column]:
    columns = [column for column in columns if any(column)]
    for place, column in enumerate(columns):
        has_signs = any(len(cell) <= len("US$(") and kind_of(cell) is Kind.SIGN for cell in column[1:_SAMPLE])
        if has_signs and not _holds_labels(column):
            _join_signs(columns, place)
    kept: list[Column] = []
    for column in filter(any, columns):
        if kept and _holds_marks(column, kept[-1]):
            kept[-1][1:] = [cell + _raised(mark) for cell, mark in zip(kept[-1][1:], column[1:], strict=True)]
        elif kept and _share_heading(kept[-1], column) and _interleave(kept[-1], column, len(kept) == 1):
            kept[-1] = [left or right for left, right in zip(kept[-1], column, strict=True)]
        else:
            if kept and not column[0] and _is_more_of(column, kept[-1]):
                column[0] = kept[-1][0]
            kept.append(column)
    return kept


def _is_more_of(column: Column, left: Column) -> bool:
    """A second period beside the first, such as "FY 25 | FY 26", is under the same heading."""
    pairs = [(one, other) for one, other in zip(left[1:_SAMPLE], column[1:_SAMPLE], strict=True) if other]
    return all(is_period(one) and shape_of(one) == shape_of(other) for one, other in pairs)


def _share_heading(left: Column, right: Column) -> bool:
    return left[0] == right[0] or not left[0] or not right[0]


def _is_within(column: Column, other: Column) -> bool:
    """Whether it has no heading of its own, beyond what spans them both."""
    return _share_heading(column, other) or other[0].startswith(column[0] + TIER_MARK)


def _join_signs(columns: Sequence[Column], place: int) -> None:
    column = columns[place]
    for row, sign in enumerate(column):
        if not row or kind_of(sign) is not Kind.SIGN:
            continue
        sign = sign.strip("*")
        closes = sign[0] in _CLOSING
        before, after = range(place - 1, max(place - 3, -1), -1), range(place + 1, len(columns))[:2]
        # A currency stands before its figure, or else after it.
        for side in (before,) if closes else (after, before):
            other = next((columns[each] for each in side if columns[each][row]), None)
            if other and kind_of(other[row]) in FIGURES and _is_within(column, other):
                other[row] = _signed(other[row], sign, leads=side is after)
                column[row] = ""
                break


def _signed(figure: str, sign: str, leads: bool) -> str:
    if kind_of(figure) is Kind.NIL:
        return figure
    if leads:
        return f"{sign} {figure}" if sign[-1].isalpha() else sign + figure
    return figure + sign.replace(" ", "") if sign[0] in _CLOSING else f"{figure} {sign}"


def _holds_marks(column: Column, marked: Column) -> bool:
    """Footnote marks: under no heading of their own, and beside some of the cells to their left."""
    if not _is_within(column, marked) or (column[0] and not marked[0]):
        return False
    pairs = [(mark, cell) for mark, cell in zip(column[1:], marked[1:], strict=True) if mark or cell]
    marks = {mark for mark, _ in pairs}
    if not any(marks) or not all(cell for _, cell in pairs):
        return False
    if all(map(_FLAG.fullmatch, marks)) and all(kind_of(cell) in FIGURES for _, cell in pairs):
        return True
    # Beside every figure, other letters are likelier to be units or grades.
    are_marks = all(len(mark) <= _LONGEST_MARK and _MARK.fullmatch(mark) for mark in marks - {""})
    return are_marks and not all(column[1:])


def _raised(mark: str) -> str:
    if mark.isalpha():
        return "".join(map(raised, mark))
    return raised(mark) if mark and mark[0] not in "\\*" else mark


def _interleave(left: Column, right: Column, is_stub: bool) -> bool:
    """Whether no row uses both, and neither holds the labels of the other's figures."""
    if any(one and other for one, other in zip(left[1:], right[1:], strict=True)):
        return False
    if not any(left[1:]) or not any(right[1:]):
        # An empty column with a heading stays, unless that heading was meant for the figures beside it.
        filled = left if any(left[1:]) else right
        # The labels of the stub may be set in by a column.
        is_meant = not _holds_labels(filled) or (is_stub and filled is right)
        return left[0] == right[0] or (is_meant and not filled[0])
    return left[0] == right[0] != "" or _holds_labels(left) == _holds_labels(right)


def _holds_labels(column: Column) -> bool:
    cells = [cell for cell in column[1:_SAMPLE] if cell]
    return sum(map(is_label, cells)) * 2 > len(cells)
