"""Reading order: columns read one after the other."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from deckwright.content.sources.formats.pdf.spans import Line, PdfSpan, lines_of

_LEAST_LINES = 4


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
