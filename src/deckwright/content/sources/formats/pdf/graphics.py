"""What a page draws: rules, boxes, curves and pictures."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from ctypes import c_float, c_int, c_uint
from itertools import groupby, pairwise
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources.formats.pdf.placed import Area, PdfSpan, upright, upright_area

_THIN = 2.5
#: Rules this close are one: the pieces of a dashed line, or the two strokes of a double one.
_SNAP = 2.5
_SHORTEST_RULE = 4
_MOST_BULLETS = 80
_MOST_RULES = _MOST_BOXES = 400
_TALLEST_BAND = 120
_MOST_SEGMENTS = 4000
_Point = tuple[float, float]


class Graphics(NamedTuple):
    page: Area
    turns: int
    pictures: list[Area]
    #: Filled rectangles: shading, panels and bars.
    boxes: list[Area]
    #: Rectangles that are only outlined, or white.
    frames: list[Area]
    #: The paths that bend or slant.
    curves: list[Area]
    #: Rules have no thickness. The level ones are in order from the top.
    level_rules: list[Area]
    upright_rules: list[Area]


def _around(points: Iterable[_Point]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def shared_by(area: Area, other: Area) -> Area:
    """Its width or height is negative where they share nothing."""
    left, top = max(area.left, other.left), max(area.top, other.top)
    return Area(left, top, min(area.right, other.right), min(area.bottom, other.bottom))


def graphics_of(page: pdfium.PdfPage, turns: int) -> Graphics:
    found = Graphics(upright_area(page.get_bbox(), turns), turns, [], [], [], [], [], [])
    own = page.raw
    for index in range(raw.FPDFPage_CountObjects(own)):
        handle = raw.FPDFPage_GetObject(own, index)
        if raw.FPDFPageObj_GetType(handle) != raw.FPDF_PAGEOBJ_TEXT:
            _collect(found, pdfium.PdfObject(handle, page=page), pdfium.PdfMatrix(), found.page)
    uprights = map(_flipped, united(map(_flipped, found.upright_rules)))
    return found._replace(level_rules=united(found.level_rules), upright_rules=list(uprights))


def _collect(found: Graphics, drawn: pdfium.PdfObject, matrix: pdfium.PdfMatrix, window: Area) -> None:
    """`window` is the part of the page in which it can show."""
    area = upright_area(matrix.on_rect(*drawn.get_bounds()), found.turns)
    if not area.touches(window, 1):
        return
    if min(area.width, area.height) <= _THIN and drawn.type != raw.FPDF_PAGEOBJ_FORM:
        _add_rule(found, shared_by(area, window))
        return
    for outline in _clips(drawn):
        window = shared_by(window, upright_area(matrix.on_rect(*_around(outline)), found.turns))
    shown = shared_by(area, window)
    if min(shown.width, shown.height) <= 0:
        return
    if drawn.type == raw.FPDF_PAGEOBJ_FORM:
        inner = drawn.get_matrix().multiply(matrix)
        for index in range(raw.FPDFFormObj_CountObjects(drawn)):
            handle = raw.FPDFFormObj_GetObject(drawn, index)
            if raw.FPDFPageObj_GetType(handle) != raw.FPDF_PAGEOBJ_TEXT:
                _collect(found, pdfium.PdfObject(handle, page=drawn.page), inner, window)
    elif drawn.type == raw.FPDF_PAGEOBJ_IMAGE:
        found.pictures.append(shown)
    elif drawn.type == raw.FPDF_PAGEOBJ_PATH:
        _add_path(found, drawn, matrix, shown)


def _clips(drawn: pdfium.PdfObject) -> Iterator[list[_Point]]:
    clip = raw.FPDFPageObj_GetClipPath(drawn)
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        if 0 < count < _MOST_RULES:
            yield [_point(raw.FPDFClipPath_GetPathSegment(clip, path, index)) for index in range(count)]


def _point(segment: object) -> _Point:
    x, y = c_float(), c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return x.value, y.value


def _add_path(found: Graphics, drawn: pdfium.PdfObject, matrix: pdfium.PdfMatrix, shown: Area) -> None:
    fill, stroke = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(drawn, fill, stroke)
    is_filled = bool(fill.value) and not _is_blank(drawn)
    if not (is_filled or stroke.value):
        return
    outlines = _square_outlines(drawn, drawn.get_matrix().multiply(matrix), found.turns)
    if outlines is None:
        found.curves.append(shown)
    for outline in outlines or ():
        box = shared_by(_around(outline), shown)
        if min(box.width, box.height) > _THIN and len(outline) > 3:
            (found.boxes if is_filled else found.frames).append(box)
        elif is_filled:
            _add_rule(found, box)
        for ends in pairwise(outline if stroke.value else ()):
            _add_rule(found, shared_by(_around(ends), shown))


def _is_blank(drawn: pdfium.PdfObject) -> bool:
    *colour, alpha = channels = [c_uint() for _ in range(4)]
    is_known = raw.FPDFPageObj_GetFillColor(drawn, *channels)
    return bool(is_known) and (not alpha.value or all(each.value == 255 for each in colour))


def _square_outlines(
    drawn: pdfium.PdfObject, matrix: pdfium.PdfMatrix, turns: int
) -> list[list[_Point]] | None:
    """The corners of each part of a path, or None if it bends or slants anywhere."""
    outlines: list[list[_Point]] = []
    for index in range(min(raw.FPDFPath_CountSegments(drawn), _MOST_SEGMENTS)):
        segment = raw.FPDFPath_GetPathSegment(drawn, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        x, y = matrix.on_point(*_point(segment))
        x, y = upright(x, y, turns)
        if kind == raw.FPDF_SEGMENT_MOVETO or not outlines:
            outlines.append([])
        elif kind == raw.FPDF_SEGMENT_BEZIERTO or _slants(outlines[-1][-1], (x, y)):
            return None
        outlines[-1].append((x, y))
    return outlines


def _slants(start: _Point, end: _Point) -> bool:
    return min(abs(start[0] - end[0]), abs(start[1] - end[1])) > 0.8


def _add_rule(found: Graphics, area: Area) -> None:
    if min(area.width, area.height) < 0:
        return
    if area.height <= _THIN:
        y = (area.top + area.bottom) / 2
        found.level_rules.append(Area(area.left, y, area.right, y))
    if area.width <= _THIN:
        x = (area.left + area.right) / 2
        found.upright_rules.append(Area(x, area.top, x, area.bottom))


def _flipped(rule: Area) -> Area:
    return Area(rule.top, rule.left, rule.bottom, rule.right)


def united(level_rules: Iterable[Area]) -> list[Area]:
    """Pieces that continue each other as whole rules, from the top down."""
    snapped: list[tuple[float, float, float]] = []
    for rule in sorted(level_rules, key=lambda rule: rule.top):
        is_level = snapped and rule.top - snapped[-1][0] <= _SNAP
        snapped.append((snapped[-1][0] if is_level else rule.top, rule.left, rule.right))
    rules: list[Area] = []
    for y, pieces in groupby(sorted(snapped), lambda piece: piece[0]):
        for _, left, right in pieces:
            if rules and rules[-1].top == y and left - rules[-1].right <= _SNAP:
                rules[-1] = Area(rules[-1].left, y, max(right, rules[-1].right), y)
            else:
                rules.append(Area(left, y, right, y))
    return [rule for rule in rules if rule.width >= _SHORTEST_RULE]


def rules_across(graphics: Graphics) -> list[Area]:
    """Shading parts a table's rows as a rule does, but for the edges that lie within more of it."""
    boxes = [box for box in graphics.boxes[:_MOST_BOXES] if box.height < _TALLEST_BAND]
    boxes = [
        box
        for box in boxes
        if not any(_is_inside(box, other) for other in boxes if other.height >= box.height)
    ]
    edges = [Area(box.left, y, box.right, y) for box in boxes for y in (box.top, box.bottom)]
    return united([*graphics.level_rules, *edges]) if edges else graphics.level_rules


def _is_inside(box: Area, other: Area) -> bool:
    return box != other and other.holds(box.left, box.top, 0.5) and other.holds(box.right, box.bottom, 0.5)


def unstruck(words: list[PdfSpan], graphics: Graphics) -> list[PdfSpan]:
    """A strike starts and ends with its words, which a grid line that crosses a label does not."""
    rules = graphics.level_rules[:_MOST_RULES]
    by_height = sorted(words, key=lambda word: word.baseline) if rules else []
    struck: set[int] = set()
    for rule in rules:
        y = (rule.top + rule.bottom) / 2
        start, end = (bisect(by_height, y + reach, key=lambda word: word.baseline) for reach in (0, 20))
        crossed = [
            word
            for word in by_height[start:end]
            if 0.15 < (word.baseline - y) / word.size < 0.45
            and rule.left < (word.left + word.right) / 2 < rule.right
        ]
        if crossed:
            left, right = min(word.left for word in crossed), max(word.right for word in crossed)
            if max(abs(left - rule.left), abs(right - rule.right)) < 0.45 * crossed[0].size:
                struck.update(map(id, crossed))
    return [word for word in words if id(word) not in struck]


def mark_drawn_bullets(graphics: Graphics, spans: list[PdfSpan]) -> None:
    """Browsers draw a list's bullets as small shapes."""
    shapes = [*graphics.curves, *graphics.boxes, *graphics.frames]
    dots = [shape for shape in shapes if 2 < shape.width < 7 and abs(shape.width - shape.height) < 0.5]
    for dot in dots[:_MOST_BULLETS]:
        for span in spans:
            gap = dot.left - span.right if span.on_rtl_page else span.left - dot.right
            if 0 < gap < 1.2 * span.size and 0 < span.baseline - dot.top < span.size:
                span.text, span.seams = f"• {span.text}", ()
                span.left, span.right = min(span.left, dot.left), max(span.right, dot.right)
                if span.bold:
                    span.bold += 2
