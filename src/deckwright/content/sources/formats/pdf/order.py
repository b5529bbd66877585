"""Reading order: running heads dropped, and columns read one after the other."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan, lines_of

#: Four bare digits are a year.
_PAGE_NUMBER = re.compile(r"(?i)(?!\d{4}\Z)[-–— ]*(page |第 ?)?\d{1,4}( ?页)?( ?(/|of) ?\d+)?[-–— ]*")
_MARGIN = 0.13
_LEAST_LINES = 4


def without_running_heads(pages: list[tuple[Area, list[PdfSpan]]], body: float) -> list[list[PdfSpan]]:
    margins = [list(_marginal(area, lines_of(spans), body)) for area, spans in pages]
    keys = {id(span): _keys(span, number) for number, spans in enumerate(margins) for span in spans}
    seen = Counter(key for spans in margins for span in spans for key in keys[id(span)])
    least = 2 if len(pages) < 6 else 3
    heads = {head for head, its_keys in keys.items() if any(seen[key] >= least for key in its_keys)}
    sparse = (span for spans in margins if len(spans) <= 4 for span in spans)
    heads |= {id(span) for span in sparse if _PAGE_NUMBER.fullmatch(span.text)}
    # A short chapter's name repeats too seldom, but shares its line with the page number.
    if len(pages) >= 6:
        for spans in margins:
            levels = {round(span.baseline) for span in spans if id(span) in heads}
            heads |= {id(span) for span in spans if round(span.baseline) in levels}
    return [[span for span in spans if id(span) not in heads] for _, spans in pages]


def _marginal(page: Area, lines: list[Line], body: float) -> Iterator[PdfSpan]:
    """The line or two at each edge of the page that stand apart from the rest."""
    for edge, inward in ((page.top, lines), (page.bottom, lines[::-1])):
        for count in (2, 1):
            outer = [span for line in inward[:count] for span in line]
            beyond = [line[0].baseline for line in inward[count : count + 2]]
            near = all(abs(span.baseline - edge) < _MARGIN * page.height for span in outer)
            if not (outer and near and len(outer) <= 3 * count):
                continue
            gap = abs(beyond[0] - outer[-1].baseline) if beyond else page.height
            even = len(beyond) > 1 and len(inward[count]) > 1 and abs(gap - abs(beyond[1] - beyond[0])) < 2
            if gap > 1.6 * body and not even:
                yield from (span for span in outer if span.size < 1.15 * body or span.is_figure)
                break


def _keys(span: PdfSpan, page: int) -> set[tuple[str, int]]:
    """Its text and place, also with a number in it counted from the page's own."""
    text, numbers = span.text, re.finditer(r"\d{1,4}", span.text[:200])
    counted = [f"{text[: each.start()]}<{int(each[0]) - page}>{text[each.end() :]}" for each in numbers]
    return {(each, round(span.baseline / 4)) for each in (text, *counted)}


def columns_of(spans: list[PdfSpan], depth: int = 0) -> Iterator[list[Line]]:
    """The lines of each stretch of one column, in the order that they are read. A stretch may be empty."""
    lines = lines_of(spans)
    gutter = _gutter(spans) if depth < 3 else None
    if gutter is None:
        yield lines
        return
    whole: list[Line] = []
    for spanning, run in groupby(lines, lambda line: _spans_the_page(line, gutter)):
        band = list(run)
        last = band[-1]
        # A heading under the columns introduces what follows them.
        after = [band.pop()] if len(last) == 1 and last[0].bold and last[0].left < gutter else []
        left = [span for line in band for span in line if span.left < gutter]
        right = [span for line in band for span in line if span.left >= gutter]
        if spanning or min(sum(map(_is_prose, side)) for side in (left, right)) < 2:
            whole += band + after
            continue
        yield whole
        whole = after
        for side in (left, right):
            yield from columns_of(side, depth + 1)
    yield whole


def _is_prose(span: PdfSpan) -> bool:
    return span.right - span.left > 11 * span.size and not span.is_figure


def _spans_the_page(line: Line, gutter: float) -> bool:
    is_table_row = len(line) > 2 and line[0].left < gutter < line[-1].left and not any(map(_is_prose, line))
    return is_table_row or any(span.left < gutter < span.right for span in line)


def _gutter(spans: list[PdfSpan]) -> float | None:
    """Just before a left edge that several lines of prose share, with more prose beside them."""
    prose = [span for span in spans if _is_prose(span)]
    for edge, count in Counter(round(span.left / 2) * 2 for span in prose).most_common(6):
        starting = [span.baseline for span in prose if abs(span.left - edge) <= 2]
        top, bottom = min(starting) - 6, max(starting) + 6
        beside = [span.right for span in prose if span.right < edge - 3 and top <= span.baseline <= bottom]
        if count >= _LEAST_LINES and len(beside) >= _LEAST_LINES:
            return (max(beside) + edge) / 2
    return None
