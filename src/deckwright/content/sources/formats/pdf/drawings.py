"""Where a page draws a chart or a diagram."""

from collections import defaultdict
from collections.abc import Iterator

from deckwright.content.sources.formats.pdf.cells import (
    area_of,
    centre,
    is_value,
    middle,
    words_on,
)
from deckwright.content.sources.formats.pdf.graphics import Graphics, shared_by
from deckwright.content.sources.formats.pdf.order import flowing_text, is_wordy
from deckwright.content.sources.formats.pdf.spans import Area, PdfSpan, lines_of

#: In points.
LEAST_PICTURE, _LEAST_DRAWING, _NEAR = 40, 50, 14
#: How much of its area a drawing's words may cover.
_MOST_INK = 0.16
_LONGEST_LEGEND = 6
#: Only a drawing's labels are set smaller.
_MINUTE = 5.5
_MOST_CLUSTERS = 60
_MOST_SHAPES = 500


def drawings_of(graphics: Graphics, spans: list[PdfSpan]) -> list[Area]:
    """Grown from what only a drawing has, curves and bars, over the rules and boxes that they touch."""
    marks = _marks(graphics, spans)
    if not marks:
        return []
    boxes = [
        box for box in (*graphics.frames, *graphics.boxes)[:_MOST_SHAPES] if not fills(box, graphics.page)
    ]
    rules = [*graphics.upright_rules, *graphics.level_rules][:_MOST_SHAPES]
    shapes = boxes + [rule for rule in rules if not any(_underlines(rule, span) for span in spans)]
    seeds = sorted(clusters_of(marks, _NEAR), key=lambda seed: -seed.width * seed.height)
    grown: list[Area] = []
    for seed in seeds[:_MOST_CLUSTERS]:
        if not any(_holds(area, seed) for area in grown):
            grown.append(_grown(seed, shapes, spans))
    return [
        area
        for area in clusters_of(grown, near=1)
        if min(area.width, area.height) >= _LEAST_DRAWING
        and sum(max(mark.width, mark.height) for mark in marks if mark.touches(area)) > 0.2 * area.height
        and inked(area, spans) < _MOST_INK
        and not _has_prose(words_on(area, spans))
        and not _is_collage(area, graphics.pictures, spans)
    ]


def _marks(graphics: Graphics, spans: list[PdfSpan]) -> list[Area]:
    """Not what is drawn on a picture or in a table, nor a panel behind text."""
    tables = [area_of(span) for span in spans if span.is_figure]
    pictures = [area for area in graphics.pictures[:_MOST_CLUSTERS] if not fills(area, graphics.page)]
    bars = [*_bars(graphics.boxes, spans), *_bars(graphics.frames, spans), *_needles(graphics.upright_rules)]
    marks = [
        mark
        for mark in (*graphics.curves, *bars)
        if not fills(mark, graphics.page)
        and not any(_holds(picture, mark) for picture in pictures)
        and not any(table.holds(centre(mark), (mark.top + mark.bottom) / 2) for table in tables)
        and not any(_holds(mark, table) for table in tables)
    ]
    prose = flowing_text(spans) if marks else set()
    return [
        mark for mark in marks if min(mark.width, mark.height) < _NEAR or not _is_panel(mark, spans, prose)
    ]


def _is_collage(area: Area, pictures: list[Area], spans: list[PdfSpan]) -> bool:
    """Pictures and ornaments, with the page's text between them."""
    within = [picture for picture in pictures if _holds(area, picture) and picture.height >= LEAST_PICTURE]
    worded = [span for span in words_on(area, spans) if span.text.count(" ")]
    return len(within) > 1 and len(worded) > _LONGEST_LEGEND


def _underlines(rule: Area, span: PdfSpan) -> bool:
    return 0 <= rule.top - span.baseline < 3 and abs(rule.left - span.left) + abs(rule.right - span.right) < 6


def _bars(boxes: list[Area], spans: list[PdfSpan]) -> Iterator[Area]:
    """Boxes of one thickness and different lengths, from one line. A table's shaded cells are alike, or hold words."""
    sets: dict[tuple[bool, int, int], list[Area]] = defaultdict(list)
    for box in boxes[:_MOST_SHAPES]:
        sets[True, round(box.bottom), round(box.width / 2)].append(box)
        sets[False, round(box.left), round(box.height / 2)].append(box)
    for (is_upright, _, _), alike in sets.items():
        starts = {round(box.left if is_upright else box.top) for box in alike}
        lengths = {round((box.height if is_upright else box.width) / 2) for box in alike}
        if min(len(lengths), len(starts)) > 1 and len(lengths) * 2 > len(starts):
            bare = sum(inked(box, spans) < _MOST_INK and len(words_on(box, spans)) < 2 for box in alike)
            is_bare = bare == len(alike) and not any(words_on(box, spans) for box in alike)
            if is_bare or (len(lengths) > 2 and bare * 3 > len(alike) * 2):
                yield alike[0].union(alike)


def _needles(uprights: list[Area]) -> Iterator[Area]:
    """Bars as thin as rules. A table's rules have as many lengths as its header has tiers."""
    sets: dict[int, list[Area]] = defaultdict(list)
    for rule in uprights:
        sets[round(rule.bottom)].append(rule)
    return (alike[0].union(alike) for alike in sets.values() if len({round(rule.top) for rule in alike}) > 6)


def _is_panel(shape: Area, spans: list[PdfSpan], prose: set[int]) -> bool:
    words = words_on(shape, spans)
    return any(id(span) in prose for span in words) or inked(shape, words) > _MOST_INK


def _grown(seed: Area, shapes: list[Area], spans: list[PdfSpan]) -> Area:
    """Up to its frame. A shape is left out when it would bring in running text or the rows of a table."""
    outside = [span for span in spans if not seed.holds(centre(span), middle(span))]
    frames = [
        shape for shape in shapes if _holds(shape, seed) and not _is_text(words_on(shape, outside), seed)
    ]
    frames = [frame for frame in frames if frame.width * frame.height < 12 * seed.width * seed.height]
    if frames:
        return max(frames, key=lambda frame: frame.width * frame.height)
    area = seed
    for _ in range(4):
        before = area
        for shape in shapes:
            if shape.touches(area, _NEAR) and not _holds(area, shape) and _belongs(shape, area):
                wider = area.union([shape])
                area = area if _is_text(words_on(wider, outside), seed) else wider
        if area == before:
            break
    return area


def _belongs(shape: Area, area: Area) -> bool:
    """It runs along the drawing, or is short. A table's rule that ends beside it does neither."""
    shared, length = shared_by(shape, area), max(shape.width, shape.height)
    along = shared.width if shape.width > shape.height else shared.height
    size = max(area.width, area.height, _LEAST_DRAWING)
    return length < 0.6 * size or (along > 0 and length < 2.5 * size)


def _is_text(spans: list[PdfSpan], figure: Area) -> bool:
    if _has_prose(spans):
        return True
    sides: dict[int, list[PdfSpan]] = defaultdict(list)
    for span in spans:
        sides[(centre(span) > figure.left) + (centre(span) > figure.right)].append(span)
    rows = {
        side: [line for line in lines_of(words) if len(line) > 1 and any(map(is_value, line[1:]))]
        for side, words in sides.items()
    }
    return any(len(lines) > 2 or (side != 1 and sum(map(len, lines)) > 4) for side, lines in rows.items())


def _has_prose(spans: list[PdfSpan]) -> bool:
    """A title and a legend have a few long lines."""
    return sum(is_wordy(span) and span.size > _MINUTE for span in spans) > _LONGEST_LEGEND or any(
        span.is_figure for span in spans
    )


def clusters_of(areas: list[Area], near: float) -> list[Area]:
    clusters: list[Area] = []
    for area in sorted(areas, key=lambda area: area.top):
        recent = clusters[-_MOST_CLUSTERS:]
        touching = [each for each in recent if each.touches(area, near)]
        apart = [each for each in recent if each not in touching]
        clusters[-_MOST_CLUSTERS:] = [*apart, area.union(touching)]
    return clusters


def fills(area: Area, page: Area) -> bool:
    return area.width * area.height > 0.7 * page.width * page.height


def _holds(area: Area, other: Area) -> bool:
    return area.holds(other.left, other.top, 1) and area.holds(other.right, other.bottom, 1)


def inked(area: Area, spans: list[PdfSpan]) -> float:
    ink = sum((span.right - span.left) * area_of(span).height for span in words_on(area, spans))
    return ink / max(area.width * area.height, 1)
