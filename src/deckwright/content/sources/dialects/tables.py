"""Pandoc's simple, multiline and grid tables as pipe tables, with their captions above them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby, pairwise

from deckwright.text.markdown.blocks import blocks_of
from deckwright.text.markdown.parts import Table, markdown_of
from deckwright.text.markdown.tables import Merge, table_of

_COLUMN_RULE = re.compile(r" *-{2,}(?: +-{2,})+ *")
_FULL_RULE = re.compile(r" *-{5,} *")
_BORDER = re.compile(r" *\+(?:[-=:]+\+)+ *")
_PART_BORDER = re.compile(r"\+[-=:]{2,}\+")
_CAPTION = re.compile(r" *(?:[Tt]able)?: +(?=\S)")
_NO_ROW = re.compile(r"^(?::::|#+ \w(?!.*  )|\?\?\?|Notes?:|---$)|\ufdd8|<aside|<!--")
#: In lines.
_LONGEST = 400


def with_pipe_tables(text: str) -> str:
    if not re.search(r"-- +--|\+[-:=]{2}", text):
        return text
    lines = text.split("\n")
    kept: list[str] = []
    at = 0
    while at < len(lines):
        may_open = not at or not lines[at - 1].strip() or lines[at - 1].startswith((":::", "#"))
        found = (_grid(lines, at) or _ruled(lines, at)) if may_open and lines[at].strip() else None
        if found:
            table, at = found
            kept += ["", markdown_of([table])]
        else:
            kept.append(lines[at])
            at += 1
    return "\n".join(kept)


def with_captions_above(text: str) -> str:
    if not re.search(rf"^{_CAPTION.pattern}", text, re.MULTILINE):
        return text
    blocks = list(blocks_of(text))
    lines = text.split("\n")
    for above, block, below in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        label = _CAPTION.match(block.source)
        table = next((each for each in (above, below) if each and each.kind == "table"), None)
        if label and table:
            for line in block.lines:
                lines[line.number - 1] = ""
            top = table.lines[0].number - 1
            lines[top] = f"\n{block.source[label.end() :]}\n\n{lines[top]}"
    return "\n".join(lines)


def _spread(line: str) -> list[str]:
    """By the columns of an editor, in which an ideograph takes two."""
    places: list[str] = []
    for letter in line.expandtabs(4):
        if unicodedata.combining(letter) and places:
            places[-1] += letter
        else:
            places += [letter, ""] if unicodedata.east_asian_width(letter) in "WF" else [letter]
    return places


def _ruled(lines: list[str], start: int) -> tuple[Table, int] | None:
    """Runs of dashes mark the columns. With a rule above it too, blank lines part its rows."""
    near = lines[start : start + 5]
    at = next((index for index, line in enumerate(near) if _COLUMN_RULE.fullmatch(line)), None)
    is_framed = at == 0 or bool(_FULL_RULE.fullmatch(near[0]))
    if at is None or not all(map(str.strip, near[:at])) or (at > 1 and not is_framed):
        return None
    below = lines[start + at + 1 : start + _LONGEST]
    ends = (index for index, line in enumerate(below) if _ends_table(line, is_framed))
    end = next(ends, 0 if is_framed else len(below))
    if not end or not below[0].strip() or any(map(_NO_ROW.search, (*near[:at], *below[:end]))):
        return None
    edges = [run.start() for run in re.finditer("-+", near[at])][1:]
    body = below[:end]
    if all(map(str.strip, body)):
        rows = [[line] for line in body]
    else:
        rows = [list(run) for is_filled, run in groupby(body, lambda line: bool(line.strip())) if is_filled]
    cells = [_cut(row, edges) for row in (near[is_framed:at], *rows)]
    is_ruled_off = end < len(below) and "--" in below[end]
    return Table(tuple(cells)), start + at + 1 + end + is_ruled_off


def _ends_table(line: str, is_framed: bool) -> bool:
    if _FULL_RULE.fullmatch(line) or _COLUMN_RULE.fullmatch(line):
        return True
    return not is_framed and (not line.strip() or line.startswith(":::"))


def _cut(lines: Sequence[str], edges: list[int]) -> tuple[str, ...]:
    columns: list[list[str]] = [[] for _ in range(len(edges) + 1)]
    for line in lines:
        places = _spread(line)
        cuts = [_between_words(places, edge) for edge in edges]
        for column, (left, right) in zip(columns, pairwise([0, *cuts, len(places)]), strict=True):
            column.append("".join(places[left:right]))
    return tuple(map(_cell, columns))


def _between_words(places: list[str], edge: int) -> int:
    """A figure that overhangs its column is not cut in two."""
    while 0 < edge < len(places) and places[edge] != " " and places[edge - 1] != " ":
        edge -= 1
    return edge


def _grid(lines: list[str], start: int) -> tuple[Table, int] | None:
    if not _BORDER.fullmatch(lines[start]):
        return None
    end = start
    while end < len(lines) and lines[end].lstrip().startswith(("+", "|")):
        end += 1
    edges = sorted(
        {at for line in lines[start:end] if _BORDER.fullmatch(line) for at in _places_of("+", line)}
    )
    rows: list[list[str]] = []
    merges: list[Merge] = []
    spanning: set[int] = set()
    for is_border, group in groupby(lines[start:end], lambda line: bool(_PART_BORDER.search(line))):
        run = list(group)
        if is_border:
            # Where a border is open, the cell above goes on, and may have words on that line.
            places = _spread(run[-1])
            pieces = ["".join(places[left + 1 : right]) for left, right in pairwise(edges)]
            spanning = {at for at, piece in enumerate(pieces) if rows and not re.fullmatch("[-=:]+", piece)}
            for column in spanning:
                _continue(merges, rows, column, pieces[column].strip())
            continue
        row, spans = _grid_row(run, edges)
        for column in spanning:
            _continue(merges, rows, column, row[column])
            row[column] = ""
        merges += [Merge(len(rows), column, 1, width) for column, width in spans if column not in spanning]
        rows.append(row)
    if not any(map(any, rows)):
        return None
    if merges:
        return table_of(rows, merges), end
    has_header = any(_BORDER.fullmatch(line) and "=" in line for line in lines[start:end])
    return Table(tuple(map(tuple, rows if has_header else [[""] * len(rows[0]), *rows]))), end


def _continue(merges: list[Merge], rows: list[list[str]], column: int, words: str) -> None:
    """The cell that holds this column of the last row reaches into the next, and has these words too."""
    last = len(rows) - 1
    holders = (
        each
        for each in reversed(merges)
        if each.row + each.height > last and 0 <= column - each.column < each.width
    )
    merge = next(holders, Merge(last, column, 1, 1))
    top, left, _, width = merge
    merges[:] = [*(each for each in merges if each != merge), Merge(top, left, len(rows) + 1 - top, width)]
    rows[top][left] = f"{rows[top][left]} {words}".strip()


def _places_of(mark: str, line: str) -> list[int]:
    return [at for at, letter in enumerate(_spread(line)) if letter == mark]


def _grid_row(lines: list[str], edges: list[int]) -> tuple[list[str], list[tuple[int, int]]]:
    """Its cells, and the place and width of each that spans columns."""
    count = len(edges) - 1
    if all(line.count("|") == len(edges) for line in lines):
        return [_cell(column) for column in zip(*(line.split("|")[1:-1] for line in lines), strict=True)], []
    bars = set(_places_of("|", lines[0]))
    walls = [index for index, edge in enumerate(edges) if edge in bars or index in (0, count)]
    row = [""] * count
    for left, right in pairwise(walls):
        row[left] = _cell(["".join(_spread(line)[edges[left] + 1 : edges[right]]) for line in lines])
    return row, [(left, right - left) for left, right in pairwise(walls) if right - left > 1]


def _cell(lines: Sequence[str]) -> str:
    """Wrapped lines are joined. Paragraphs and items stay apart."""
    pieces = re.split(
        r"\n\n+(?:[-*+] +)?|\\\n|(?:\A|\n)[-*+] +(?=\D)", "\n".join(map(str.strip, lines)).strip()
    )
    return "<br>".join(" ".join(piece.split()) for piece in pieces if piece.strip())
