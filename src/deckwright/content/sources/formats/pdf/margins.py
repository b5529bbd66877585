"""What stands in the margins of the pages: running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator

from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan, lines_of

#: Four bare digits are a year.
_PAGE_NUMBER = re.compile(r"(?i)(?!\d{4}\Z)[-–— ]*(page |第 ?)?\d{1,4}( ?页)?( ?(/|of) ?\d+)?[-–— ]*")
_MARGIN = 0.13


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
