"""Words that run up or down a page: the headings of narrow columns, and the names of a chart's axes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from deckwright.content.sources.formats.pdf.cells import area_around, area_of, middle, words_on
from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan, Words, joined, lines_of, run_on

#: In ems: the most from one line of a heading to the next, and from headings to the row under them.
_LEADING, _REACH = 1.4, 3
#: More lines than this are a page's worth of text, and no labels.
_MOST_LINES = 120


@dataclass(slots=True)
class TurnedSpan(PdfSpan):
    """As narrow as it stands, on a baseline through its middle."""

    area: Area = field(kw_only=True)


def turned_spans(words: Words, uprights: list[Area]) -> list[TurnedSpan]:
    found: list[TurnedSpan] = []
    for quarter in (1, 3):
        lines = joined(words.turned.get(quarter, []), [])
        blocks: list[TurnedSpan] = []
        for line in sorted(lines, key=lambda line: line.baseline) if len(lines) <= _MOST_LINES else ():
            area = _on_page(area_of(line), quarter)
            block = next((each for each in blocks if _goes_on(each, area, uprights)), None)
            if block:
                blocks.remove(block)
                line.text, area = run_on(block.text, line.text), area.union([block.area])
            baseline = (area.top + area.bottom) / 2
            blocks.append(
                TurnedSpan(line.text, area.left, area.right, baseline, line.size, line.bold, area=area)
            )
        found += blocks
    return found


def _on_page(area: Area, quarter: int) -> Area:
    left, top, right, bottom = area
    return Area(top, -right, bottom, -left) if quarter == 1 else Area(-bottom, left, -top, right)


def _goes_on(block: TurnedSpan, line: Area, uprights: list[Area]) -> bool:
    both = block.area.union([line])
    is_next = block.area.touches(line, (_LEADING - 1) * block.size)
    return is_next and not any(rule.touches(both, -1) for rule in uprights)


def parted_by_turn(spans: list[PdfSpan]) -> tuple[list[PdfSpan], list[TurnedSpan]]:
    level = [span for span in spans if not isinstance(span, TurnedSpan)]
    return level, [span for span in spans if isinstance(span, TurnedSpan)]


def with_turned_headings(spans: list[PdfSpan]) -> tuple[list[PdfSpan], list[TurnedSpan]]:
    """Turned words that stand side by side on a row of cells become a line. Any others are given apart."""
    spans, turned = parted_by_turn(spans)
    unplaced: list[TurnedSpan] = []
    for headings in _abreast(turned):
        area, size = headings[0].area.union(each.area for each in headings), headings[0].size
        under = [span for span in spans if 0 < middle(span) - area.bottom < _REACH * size]
        row = max(lines_of(under), key=len, default=[])
        if len(headings) > 1 and sum(_stands_on(each, row) for each in headings) * 2 > len(headings):
            extent = area_around(row)
            level = lines_of(words_on(area._replace(left=extent.left, right=extent.right), spans))
            for span in (*headings, *(level[0] if len(level) == 1 else ())):
                span.baseline = area.bottom
            spans = [*spans, *headings]
        else:
            unplaced += headings
    return spans, unplaced


def _abreast(turned: list[TurnedSpan]) -> Iterator[list[TurnedSpan]]:
    rest = sorted(turned, key=lambda span: span.area.bottom)
    while rest:
        floor = rest[0].area.bottom
        yield [span for span in rest if span.area.top <= floor]
        rest = [span for span in rest if span.area.top > floor]


def _stands_on(heading: TurnedSpan, row: Line) -> bool:
    reach = _REACH * heading.size
    return len(row) > 2 and row[0].left - reach < heading.left < row[-1].right + reach
