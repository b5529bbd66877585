"""The cells of a table whose columns are not ruled."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby

from deckwright.content.sources.formats.pdf.cells import (
    BULLET,
    Column,
    RawTable,
    area_around,
    is_amount,
    is_bold,
    is_value,
    middle,
)
from deckwright.content.sources.formats.pdf.columns import (
    aligned_columns,
    at_columns,
    columns_under,
    nearest,
)
from deckwright.content.sources.formats.pdf.rows import Cells, crossing, level_of, raw_table, rows_of, size_of
from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan
from deckwright.content.sources.formats.pdf.tiers import header_of
from deckwright.text.fonts.scripts import has_cjk
from deckwright.text.markdown.tables import Merge
from deckwright.text.markdown.tables.kinds import is_sequence

MARKER = re.compile(rf"{BULLET}|[-–*†‡§¶o]|\(?\w{{1,2}}[.)]|\[\d+\]|\d\.[\d.]+|[⁰¹²³⁴-⁹]+")
_EQUATION_NUMBER = re.compile(r"\(\d{1,2}[a-z]?\)")
_FRACTION = re.compile(r"\d[.,]\d+%?$")
#: In ems.
_LONGEST_HEADING = 20
_MOST_COLUMNS = 40
_MOST_HEADER_LINES = 20
#: The share of rows with a cell across two columns that puts a table in doubt, and that makes it none.
_DOUBTFUL, _UNALIGNED = 0.2, 0.5


def has_amounts(line: Line) -> bool:
    return any(map(is_amount, line[1:]))


def aligned_table(lines: list[Line], rules: Sequence[Area]) -> RawTable | None:
    area = area_around(span for line in lines for span in line)
    reach = 1.5 * lines[0][0].size
    rules = [rule for rule in rules if rule.touches(area, reach)]
    across = crossing(rules, area)
    depth = _header_lines(lines, across)
    columns = aligned_columns(lines[:depth], lines[depth:])
    if not 1 < len(columns) <= _MOST_COLUMNS:
        return None
    lines = [_parted(line, columns, depth - index, depth) for index, line in enumerate(lines)]
    remarks = _remarks(lines[depth:], columns)
    remarked = {id(span) for remark in remarks for span in remark}
    body = [_cells(line, columns) for line in lines[depth:] if id(line[0]) not in remarked]
    parted = [line for line in lines[depth:] if len(line) > 1]
    astride = sum(any(len(columns_under(span, columns)) > 1 for span in line) for line in parted) / len(
        parted
    )
    header, merges = header_of(lines[:depth], columns, rules)
    row_rules = sorted({*across, *(rule.top for rule in rules if rule.width > 0.6 * area.width)})
    rows = rows_of(body, row_rules)
    if astride >= _UNALIGNED or not _is_table(header, rows, len(columns), len(across)):
        return None
    merges += [merge._replace(row=merge.row + len(header)) for merge in _spanning_labels(rows, across)]
    for remark in remarks:
        rows[max(bisect(rows, middle(remark[0]), key=level_of) - 1, 0)][len(columns)] = remark
    table = raw_table(
        [*header, *rows],
        [*columns, (area.right, area.right)] if remarks else columns,
        merges,
        area,
        len(header),
    )
    table.is_doubtful = any(map(has_amounts, parted)) and (
        astride > _DOUBTFUL or _holds_two_values(body, columns) or _lacks_headings(header, merges, rows)
    )
    return table


def _remarks(body: list[Line], columns: Sequence[Column]) -> list[list[PdfSpan]]:
    """The paragraphs under rows, where most have one. They make a last column."""
    runs = [
        [line[0] for line in run] for is_lone, run in groupby(body, lambda line: len(line) == 1) if is_lone
    ]
    remarks = [
        run for run in runs if len(columns_under(run[0], columns)) > 2 and run[-1].text.endswith((".", "。"))
    ]
    return remarks if len(body[0]) > 1 and 2 * len(remarks) >= sum(len(line) > 1 for line in body) else []


def _parted(line: Line, columns: Sequence[Column], tier: int, depth: int) -> Line:
    """`tier` counts the header's lines from its last, which is 1. An upper one may well stand over several columns."""
    if tier > 1:
        parts = [(span, at_columns(span, columns)) for span in line]
        return [part for span, its in parts for part in (its if len(its) <= len(span.seams) + 1 else [span])]
    if tier < 1 and len(line) == 1 and not line[0].fixed:
        return line
    if tier == depth == 1 and _heads_groups(line, columns):
        return line
    is_heading = tier == 1 and (len(line) > 1 or depth == 1)
    return [part for span in line for part in at_columns(span, columns, is_heading)]


def _heads_groups(line: Line, columns: Sequence[Column]) -> bool:
    """Each is one phrase over as many columns as the next, such as a value's and its date's."""
    headings = [span for span in line if span.left > columns[0][1]]
    widths = {len(columns_under(span, columns)) for span in headings}
    are_phrases = all(not span.seams and span.text.count(" ") >= max(widths) for span in headings)
    return len(headings) > 1 and len(widths) == 1 and max(widths) > 1 and are_phrases


def _header_lines(lines: list[Line], across: list[float]) -> int:
    """Those above the first amounts, or else above the first rule."""
    parted = [index for index, line in enumerate(lines) if len(line) > 1]
    if (
        parted[0] == 1
        and max(map(len, lines)) == 2
        and len({bisect(across, middle(line[0])) for line in lines[:2]}) == 2
    ):
        # The one column of values has a heading, and the labels have none.
        return 1
    last = min(parted[-1], _MOST_HEADER_LINES)
    first = next((index for index in parted if has_amounts(lines[index])), len(lines))
    if 0 < first < parted[-1] and _are_numbered_columns(lines[first - 1], lines[first], lines[first + 1]):
        first += 1
    rows = [lines[index] for index in parted if index >= first]
    fullest = max(lines[min(first, parted[-1]) :], key=len)
    stub = fullest[0]
    # Amounts may also come late in a table of words.
    worded = sum(len(line) >= len(fullest) for line in lines[:first])
    is_numeric = (
        first <= last and sum(map(has_amounts, rows)) >= 0.6 * len(rows) and worded <= max(len(rows), 2)
    )
    bands = [bisect(across, middle(line[0])) for line in lines]
    ruled = [index for index in range(parted[0] + 1, last + 1) if bands[index] != bands[index - 1]]
    # A rule may also part two tiers, of which the lower has nothing over the labels.
    tiers = [index for index in parted if is_numeric and index < first and lines[index][0].left > stub.right]
    ruled = [index for index in ruled if index > max(tiers, default=0)]
    if ruled and _may_be_headings(lines[: ruled[0]]) and not (len(ruled) > 2 and _has_data(lines[0])):
        depth = ruled[0]
    elif not first and is_bold(lines[0]) and not is_bold(lines[parted[-1] - 1]):
        depth = 1
    elif not is_numeric and any(
        span.right - span.left > _LONGEST_HEADING * span.size for span in lines[parted[0]]
    ):
        depth = 0
    else:
        depth = first if is_numeric else min(first, parted[0] + 1, parted[-1])
    while depth and len(lines[depth - 1]) == 1 and lines[depth - 1][0].left < stub.right:
        # It labels the first group or starts a row's label, unless it is the last line of the corner.
        if depth in ruled and lines[depth - 1][0].left > stub.left - 1:
            break
        depth -= 1
    return depth


def _are_numbered_columns(above: Line, line: Line, below: Line) -> bool:
    """Sizes, ages or ranks with no label, under a heading that they share."""
    is_unlabelled = line[0].left > below[0].right and above[-1].left > below[0].right
    return is_unlabelled and len(above) < len(line) and is_sequence([span.text for span in line])


def _may_be_headings(lines: list[Line]) -> bool:
    """One line of numbers may name sizes or ages. Under other headings, fractions are data."""
    has_fractions = any(
        is_amount(span) and _FRACTION.search(span.text) for line in lines[1:] for span in line[1:]
    )
    return sum(map(_has_data, lines)) < 2 and not has_fractions


def _has_data(line: Line) -> bool:
    amounts = [span for span in line[1:] if is_amount(span)]
    return 0 < len(amounts) == len(line) - 1 or any(_FRACTION.search(span.text) for span in amounts)


def _cells(line: Line, columns: Sequence[Column]) -> Cells:
    cells: Cells = {}
    for span in line:
        under = columns_under(span, columns) or nearest(span, columns)
        is_label = len(line) == 1 and len(under) > 1 and not is_value(span)
        cells.setdefault(0 if is_label else under[0], []).append(span)
    return cells


def _is_table(header: list[Cells], rows: list[Cells], width: int, rules: int) -> bool:
    """Not a list, a formula, a listing or the stray labels of a figure. `rules` counts those that cross it."""
    parted = [row for row in rows if len(row) > 1]
    full = [*(tier for tier in header[-1:] if len(tier) > 1), *parted]
    spans = [span for row in full for cell in row.values() for span in cell]
    amounts = sum(is_amount(cell[0]) for row in rows for place, cell in row.items() if place)
    is_worded = amounts * 3 < len(spans)
    if len(full) < 2 or (is_worded and rules < 3 and all(span.fixed for span in spans)):
        return False
    if rules > 1:
        return True
    # Authors stand side by side, each over an address.
    if any(all("@" in cell[-1].text for cell in row.values()) for row in parted):
        return False
    is_sparse = sum(map(len, full)) < 0.55 * width * len(full)
    sizes = [size_of(row) for row in parted]
    is_ragged = len(parted) < 4 and (
        len(parted) * 3 < len(rows) * 2 or max(sizes, default=0) > 1.2 * min(sizes, default=0)
    )
    if is_worded and (is_sparse or is_ragged):
        return False
    return (len(full) > 2 or amounts > 1) and not _is_formula(parted, spans)


def _is_formula(rows: list[Cells], spans: list[PdfSpan]) -> bool:
    short = [span for span in spans if len(span.text) < 3]
    symbols = sum(not (is_value(span) or has_cjk(span.text) or span.text.isupper()) for span in short)
    equations = sum("=" in span.text for row in rows for cell in row.values() for span in cell)
    are_numbered = all(_EQUATION_NUMBER.fullmatch(row[max(row)][-1].text) for row in rows)
    return symbols * 4 > len(spans) or equations * 4 >= len(rows) or are_numbered


def _spanning_labels(rows: list[Cells], across: list[float]) -> Iterator[Merge]:
    """Moves a label that is centred beside several rows, or alone between two rules, to the first of them."""
    for _, band in groupby(range(len(rows)), lambda index: bisect(across, level_of(rows[index]))):
        indexes = list(band)
        if not all(len(rows[index]) > 1 and 1 in rows[index] for index in indexes):
            continue
        labelled = [index for index in indexes if 0 in rows[index]]
        is_alone = len(across) > 2 and len(labelled) == 1
        runs = [indexes] if is_alone else _centred(rows, indexes, labelled)
        for at, run in zip(labelled, runs, strict=False):
            rows[run[0]][0] = rows[at].pop(0)
            yield Merge(run[0], 0, len(run), 1)


def _centred(rows: list[Cells], indexes: list[int], labelled: list[int]) -> list[list[int]]:
    """The rows of each label, if all of them stand in the middle of theirs."""
    runs: list[list[int]] = []
    for at in labelled if 0 not in rows[indexes[0]] else ():
        label = rows[at][0]
        level = (middle(label[0]) + middle(label[-1])) / 2
        misses = [
            abs((middle(rows[indexes[0]][1][0]) + middle(rows[each][1][-1])) / 2 - level) for each in indexes
        ]
        count = misses.index(min(misses)) + 1 if misses else 0
        if (
            not count
            or misses[count - 1] > 0.4 * label[0].size
            or set(indexes[:count]) & set(labelled) != {at}
        ):
            return []
        runs.append(indexes[:count])
        indexes = indexes[count:]
    return [] if indexes else runs


def _holds_two_values(body: list[Cells], columns: Sequence[Column]) -> bool:
    """In one cell, or run together across two columns."""
    amounts = [[*filter(is_amount, cell)] for line in body for place, cell in line.items() if place]
    doubled = sum(
        len(cell) > 1 or any(len(columns_under(span, columns)) > 1 for span in cell) for cell in amounts
    )
    return doubled > max(1, 0.1 * len(body))


def _lacks_headings(header: list[Cells], merges: list[Merge], rows: list[Cells]) -> bool:
    """Whether some columns of amounts have headings and others, after them, have none."""
    headed = {place for tier in header for place in tier}
    headed.update(place for merge in merges for place in range(merge.column, merge.column + merge.width))
    amounts = {place for row in rows for place, cell in row.items() if is_amount(cell[0])}
    return len(rows) > 2 and bool(headed & amounts) and any(place > min(headed) for place in amounts - headed)
