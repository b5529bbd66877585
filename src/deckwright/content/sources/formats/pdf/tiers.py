"""Which columns each heading of a table stands over, where no rules box it in."""

from collections.abc import Sequence
from itertools import pairwise, product
from statistics import median
from typing import NamedTuple

from deckwright.content.sources.formats.pdf.cells import Column, centre, is_value, middle
from deckwright.content.sources.formats.pdf.columns import columns_under, nearest
from deckwright.content.sources.formats.pdf.rows import Cells
from deckwright.content.sources.formats.pdf.spans import BREAK, Area, Line, PdfSpan
from deckwright.text.markdown.tables import Merge

#: In points.
_FLUSH = 0.3


class _Heading(NamedTuple):
    spans: list[PdfSpan]
    places: range


def header_of(
    lines: Sequence[Line], columns: Sequence[Column], rules: Sequence[Area]
) -> tuple[list[Cells], list[Merge]]:
    """A row for each tier. The headings of single columns are all in the last."""
    own: Cells = {}
    tiers: list[list[_Heading]] = []
    for index in reversed(range(len(lines))):
        line = lines[index]
        floor = middle(_line_under(line, lines[index + 1 :])[0])
        beneath = [rule for rule in rules if middle(line[0]) < rule.top < floor]
        for span, places in zip(line, _reaches(line, columns, beneath, own), strict=True):
            if len(places) == 1:
                own.setdefault(places[0], []).append(span)
            else:
                _add(tiers, _Heading([span], places), beneath)
    rows = [{each.places[0]: each.spans for each in tier} for tier in reversed(tiers)]
    merges = [
        Merge(row, each.places[0], 1, len(each.places))
        for row, tier in enumerate(reversed(tiers))
        for each in tier
    ]
    if len(lines) == 1 and rows and own.keys() == {0}:
        return [own | rows[0]], merges
    return [*rows, own] if own else rows, merges


def _line_under(line: Line, lower: Sequence[Line]) -> Line:
    """Headings that are centred beside two tiers make a line between them."""
    under = (each for each in lower if each[0].left < line[-1].right and line[0].left < each[-1].right)
    return next(under, lower[0] if lower else line)


def _add(tiers: list[list[_Heading]], heading: _Heading, beneath: list[Area]) -> None:
    """In the tier above all that it stands over, unless it is an earlier line of one of those."""
    span = heading.spans[0]
    for depth in reversed(range(len(tiers))):
        under = [each for each in tiers[depth] if set(each.places) & set(heading.places)]
        if not under:
            continue
        is_ruled_off = any(rule.left < centre(span) < rule.right for rule in beneath)
        if under[0].places == heading.places and not is_ruled_off:
            under[0].spans.append(span)
            return
        break
    else:
        depth = -1
    if depth + 1 == len(tiers):
        tiers.append([])
    tiers[depth + 1].append(heading)


def _reaches(line: Line, columns: Sequence[Column], beneath: list[Area], below: Cells) -> list[range]:
    """`below` has the headings of single columns that lower lines have given."""
    reaches = [columns_under(span, columns) or nearest(span, columns) for span in line]
    if not below:
        return reaches
    grouping = [index for index, places in enumerate(reaches) if places[-1] > 0]
    underlined = {index: _underlined(line[index], line, columns, beneath) for index in grouping}
    if any(underlined.values()):
        return [underlined.get(index) or places for index, places in enumerate(reaches)]
    # With no heading under it, one is its column's own, set higher than the others.
    grouping = [index for index in grouping if len(reaches[index]) > 1 or reaches[index][0] in below]
    spans, owns = [line[index] for index in grouping], [reaches[index] for index in grouping]
    if not grouping or not _is_tier(spans, columns, below):
        return reaches
    start = min(reaches[grouping[0] - 1].stop if grouping[0] else 1, owns[0].start)
    end = reaches[grouping[-1] + 1].start if grouping[-1] + 1 < len(line) else len(columns)
    spread = (
        _by_repeats(len(grouping), owns, below)
        or _by_left_edges(spans, owns, end, below)
        or _by_centres(spans, columns[: max(end, owns[-1].stop)], start, below)
    )
    spreads = dict(zip(grouping, spread, strict=True))
    return [spreads.get(index, places) for index, places in enumerate(reaches)]


def _underlined(span: PdfSpan, line: Line, columns: Sequence[Column], beneath: list[Area]) -> range:
    """The columns of values along a rule that is under this heading alone."""
    for rule in beneath:
        over = [each for each in line if max(rule.left, columns[0][1]) < centre(each) < rule.right]
        places = [
            place
            for place, column in enumerate(columns)
            if place and rule.left < sum(column) / 2 < rule.right
        ]
        if over == [span] and places:
            return range(places[0], places[-1] + 1)
    return range(0)


def _names(below: Cells) -> list[str]:
    return [" ".join(span.text for span in below[place]) for place in sorted(below) if place]


def _is_tier(spans: Line, columns: Sequence[Column], below: Cells) -> bool:
    """Or else they are the first lines of their own columns' headings."""
    names = _names(below)
    if len(spans) * 2 > len(names) or any(span.text.endswith(("-", BREAK)) for span in spans):
        return False
    straddles = any(len(columns_under(span, columns)) != 1 for span in spans)
    are_periods = all(is_value(spans[0]) for place, spans in below.items() if place)
    return straddles or are_periods or len(set(names)) + len(spans) <= len(names)


def _by_repeats(count: int, reaches: list[range], below: Cells) -> list[range]:
    """Where the lower headings come round once for each of the upper ones."""
    places, names = [place for place in sorted(below) if place], _names(below)
    for period in range(len(names) // count, 1, -1) if count > 1 else ():
        for start in range(len(names) - count * period + 1):
            if names[start : start + count * period] == names[start : start + period] * count:
                runs = [places[start + step * period :][:period] for step in range(count)]
                if all(set(run) & set(reach) for run, reach in zip(runs, reaches, strict=True)):
                    return [range(run[0], run[-1] + 1) for run in runs]
    return []


def _by_left_edges(spans: Line, owns: list[range], end: int, below: Cells) -> list[range]:
    """Where each starts just as the heading under it does, it reaches to the next."""
    starts = [own.start for own in owns]
    are_flush = all(
        start in below and abs(below[start][0].left - span.left) < _FLUSH
        for span, start in zip(spans, starts, strict=True)
    )
    reaches = [range(start, stop) for start, stop in pairwise([*starts, end])]
    is_first = all(place in below for place in range(starts[0], end)) and len(reaches[0]) > 1
    return reaches if are_flush and is_first and all(reaches) else []


def _by_centres(spans: Line, columns: Sequence[Column], start: int, below: Cells) -> list[range]:
    """A cell is wider than its words, so each way that they may be set in it is tried."""
    inks = [
        (
            min([left, *(span.left for span in below.get(place, ()))]),
            max([right, *(span.right for span in below.get(place, ()))]),
        )
        for place, (left, right) in enumerate(columns)
    ]
    usual = median(after[1] - ink[1] for ink, after in pairwise(inks[1:] if len(inks) > 2 else inks))
    set_right = [
        (max(before[1], right - usual) if not place else before[1], right)
        for place, (before, (_, right)) in enumerate(pairwise(inks))
    ]
    set_left = [*((ink[0], after[0]) for ink, after in pairwise(inks)), (inks[-1][0], inks[-1][0] + usual)]
    owns = [columns_under(span, columns) or nearest(span, columns) for span in spans]
    return max(
        (_shared_out(spans, owns, edges, start) for edges in (inks, [inks[0], *set_right], set_left)),
        key=_score,
    ).reaches


class _Sharing(NamedTuple):
    score: float
    reaches: list[range]


def _shared_out(spans: Line, owns: list[range], edges: list[Column], start: int) -> _Sharing:
    """Each takes the most columns that it is centred on, leaving the next one enough to be centred on."""
    #: The best way to reach each column.
    best = {start: _Sharing(0, [])}
    for span, own in zip(spans, owns, strict=True):
        options = [(0.0, own)]
        for first, end in product(range(start, own.stop + 1), range(max(own.start, 1), len(edges) + 1)):
            if end > first:
                left, right = edges[first][0], edges[end - 1][1]
                miss = abs(centre(span) - (left + right) / 2) / (0.25 * (right - left) / (end - first) + 2)
                options += [(end - first - miss, range(first, end))] if miss < 1 else []
        following: dict[int, _Sharing] = {}
        for score, places in options:
            earlier = [each for end, each in best.items() if end <= places.start]
            before = max(earlier or best.values(), key=_score)
            sharing = _Sharing(before.score + (score if earlier else -len(edges)), [*before.reaches, places])
            following[places.stop] = max(following.get(places.stop, sharing), sharing, key=_score)
        best = following
    return max(best.values(), key=_score)


def _score(sharing: _Sharing) -> float:
    return sharing.score
