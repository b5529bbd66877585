"""Several rows that were typed into one, as lines that stand side by side in its cells."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from deckwright.text.markdown.tables.kinds import (
    FIGURES,
    LINE_BREAK,
    Kind,
    is_amount,
    is_label,
    is_period,
    is_unit,
    kind_of,
)

#: A cell's lines by their numbers, without the blank ones.
Lines = dict[int, str]
#: For the number of a line, which label stands there.
Ruler = dict[int, int]

#: Two figures beside two lines may as well be a telephone and a fax beside a name and a post.
_FEWEST_FIGURES = 3
#: In characters. No column of labels is narrower, and none is wider.
_WIDTHS = range(120, 15, -1)


def rows_in(row: Sequence[str]) -> list[list[str]]:
    """Blank lines show what stands beside what. They are gone afterwards, also where the row stays one."""
    cells = [{at: line for at, line in enumerate(cell.split(LINE_BREAK)) if line} for cell in row]
    return _parted(cells) or [list(map(_whole, cells))]


def _whole(lines: Lines) -> str:
    """Two figures on two lines stay two: once a break is a space, 120 and 340 read as 120 340."""
    return re.sub(rf"(?<=\d){LINE_BREAK}(?=\d{{3}}(?!\d))", "; ", LINE_BREAK.join(lines.values()))


def _parted(cells: list[Lines]) -> list[list[str]] | None:
    stacked = [place for place, lines in enumerate(cells) if len(lines) > 1]
    figures = [place for place in stacked if _holds_figures(cells[place])]
    # With nothing to name each line, the lower figure is a gloss on the upper, such as its error.
    names = [place for place in stacked if place not in figures and any(map(is_label, cells[place].values()))]
    periods = [place for place in names if all(map(is_period, cells[place].values()))]
    count = sum(len(cells[place]) for place in (*figures, *periods))
    if not names or not figures or count < _FEWEST_FIGURES:
        return None
    stub = (periods or names)[0]
    heads = [_head(lines, min(cells[stub])) if at in figures else [] for at, lines in enumerate(cells)]
    below = [dict(list(lines.items())[len(head) :]) for lines, head in zip(cells, heads, strict=True)]
    for labels in _run_on(cells[stub]), [{at: line} for at, line in cells[stub].items()]:
        if columns := _columns(below, labels, stub, figures):
            depth = max(map(len, heads))
            tops = ([""] * (depth - len(head)) + head for head in heads)
            return [list(row) for row in (*zip(*tops, strict=True), *zip(*columns, strict=True))]
    return None


def _holds_figures(lines: Lines) -> bool:
    """The first line may be a heading or a unit."""
    first, *others = lines.values()
    are_figures = all(kind_of(line) in FIGURES for line in others)
    is_stack = kind_of(first) in (Kind.AMOUNT, Kind.NIL) or len(others) > 1
    return are_figures and is_stack and not all(map(is_period, others))


def _head(lines: Lines, first_label: int) -> list[str]:
    """The lines above the figures that no label is meant for."""

    def is_head(at: int) -> bool:
        return is_unit(lines[at]) or (at < first_label and is_label(lines[at]))

    return [lines[at] for at in takewhile(is_head, lines)]


def _run_on(lines: Lines) -> list[Lines]:
    """Each label with the lines that seem to be more of it."""
    labels: list[Lines] = []
    for at, line in lines.items():
        if at - 1 in lines and (line.lstrip("*")[:1].islower() or line.lstrip("*").startswith("(")):
            labels[-1][at] = line
        else:
            labels.append({at: line})
    return labels


def _columns(
    cells: list[Lines], labels: list[Lines], stub: int, figures: list[int]
) -> list[list[str]] | None:
    """Each cell as one value to a label, or None where that would be a guess."""
    # Where no line is blank, the format may have dropped them, so that only their count says anything.
    is_spaced = any(lines and max(lines) >= len(lines) for lines in cells)
    has_periods = all(is_period(line) for line in cells[stub].values())
    full = [cells[place] for place in figures if len(cells[place]) == len(labels)]
    if full:
        ruler = {at: number for lines in full for number, at in enumerate(lines)}
    else:
        fitting = (each for each in _rulers(labels) if _fits(each, [cells[place] for place in figures]))
        ruler = next(fitting, {}) if is_spaced else {}
    columns = []
    for place, lines in enumerate(cells):
        is_figure = place in figures or (place > stub and any(map(is_amount, lines.values())))
        if place == stub:
            columns.append([" ".join(label.values()) for label in labels])
        elif len(lines) == len(labels) and (is_figure or not has_periods):
            columns.append(list(lines.values()))
        elif not is_figure:
            columns.append([_whole(lines)] * len(labels))
        elif is_spaced and (placed := _placed(lines, ruler)):
            columns.append([placed.get(number, "") for number in range(len(labels))])
        else:
            return None
    return columns


def _rulers(labels: list[Lines]) -> Iterator[Ruler]:
    """For ever narrower columns. A label that wraps pushes those below it down, and the typist saw that."""
    for width in _WIDTHS:
        ruler: Ruler = {}
        pushed = 0
        for number, label in enumerate(labels):
            for at, line in label.items():
                height = math.ceil(len(line) / width)
                ruler |= dict.fromkeys(range(at + pushed, at + pushed + height), number)
                pushed += height - 1
        yield ruler


def _fits(ruler: Ruler, cells: list[Lines]) -> bool:
    """Whether each figure has a label, and the last label has a figure."""
    placed = [_placed(lines, ruler) for lines in cells]
    return all(placed) and any(max(ruler.values()) in each for each in placed)


def _placed(lines: Lines, ruler: Ruler) -> dict[int, str]:
    """By their labels. Nothing, unless each line has one to itself."""
    placed = {ruler[at]: line for at, line in lines.items() if at in ruler}
    return placed if len(placed) == len(lines) else {}
