"""What a page draws: its pictures, its charts and diagrams, and the rules of its tables."""

import io
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources.formats.pdf.spans import Area, PdfSpan, upright

_THIN = 2.5
_LEAST_FIGURE = 40
_NEAR = 14
_MOST_PIXELS = 1600
_MOST_CLUSTERS = 60
_MOST_BULLETS = 80
_MOST_RULES = 400


class Graphics(NamedTuple):
    page: Area
    turns: int
    pictures: list[Area]
    paths: list[Area]
    #: The paths that are neither a rule nor a box.
    curves: list[Area]

    @property
    def upright_rules(self) -> list[Area]:
        return [path for path in self.paths if path.width < _THIN < path.height][:_MOST_RULES]

    @property
    def level_rules(self) -> list[Area]:
        return [path for path in self.paths if path.height < _THIN < path.width]


def _area(bounds: tuple[float, float, float, float], turns: int) -> Area:
    (x1, y1), (x2, y2) = upright(*bounds[:2], turns), upright(*bounds[2:], turns)
    return Area(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def graphics_of(page: pdfium.PdfPage, turns: int) -> Graphics:
    found = Graphics(_area(page.get_bbox(), turns), turns, [], [], [])
    for index in range(raw.FPDFPage_CountObjects(page)):
        handle = raw.FPDFPage_GetObject(page, index)
        if raw.FPDFPageObj_GetType(handle) != raw.FPDF_PAGEOBJ_TEXT:
            _collect(found, pdfium.PdfObject(handle, page=page), pdfium.PdfMatrix())
    return found


def _collect(found: Graphics, drawn: pdfium.PdfObject, matrix: pdfium.PdfMatrix) -> None:
    area = _area(matrix.on_rect(*drawn.get_bounds()), found.turns)
    if drawn.type == raw.FPDF_PAGEOBJ_FORM:
        inner = drawn.get_matrix().multiply(matrix)
        for index in range(raw.FPDFFormObj_CountObjects(drawn)):
            child = pdfium.PdfObject(raw.FPDFFormObj_GetObject(drawn, index), page=drawn.page)
            _collect(found, child, inner)
    elif drawn.type == raw.FPDF_PAGEOBJ_IMAGE:
        found.pictures.append(area)
    elif drawn.type == raw.FPDF_PAGEOBJ_PATH and not _fills(area, found.page):
        found.paths.append(area)
        if min(area.width, area.height) > _THIN and raw.FPDFPath_CountSegments(drawn) > 6:
            found.curves.append(area)


def _fills(area: Area, page: Area) -> bool:
    return area.width * area.height > 0.7 * page.width * page.height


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
    dots = [path for path in graphics.paths if 2 < path.width < 7 and abs(path.width - path.height) < 0.5]
    for dot in dots[:_MOST_BULLETS]:
        for span in spans:
            if 0 < span.left - dot.right < 1.2 * span.size and 0 < span.baseline - dot.top < span.size:
                span.text, span.left, span.seams = f"• {span.text}", dot.left, ()
                if span.bold:
                    span.bold += 2


def figure_areas(graphics: Graphics, spans: list[PdfSpan]) -> Iterator[tuple[Area, bool]]:
    """Each figure, and whether it is drawn, so that the words on it are its labels."""
    drawn = [area for area in _clusters(graphics.paths) if _is_drawing(area, graphics, spans)]
    yield from ((area, True) for area in drawn)
    for area in _clusters(graphics.pictures, near=1):
        # A picture under the page's text is a background, or a scan that has been through OCR.
        shown = min(area.width, area.height) >= _LEAST_FIGURE and not _fills(area, graphics.page)
        if shown and _inked(area, spans) < 0.05 and not any(area.touches(other) for other in drawn):
            yield area, False


def _clusters(areas: list[Area], near: float = _NEAR) -> list[Area]:
    clusters: list[Area] = []
    for area in sorted(areas, key=lambda area: area.top):
        recent = clusters[-_MOST_CLUSTERS:]
        touching = [each for each in recent if each.touches(area, near)]
        apart = [each for each in recent if each not in touching]
        clusters[-_MOST_CLUSTERS:] = [*apart, area.union(touching)]
    return clusters


def words_on(area: Area, spans: list[PdfSpan], slack: float = 0) -> list[PdfSpan]:
    return [span for span in spans if area.holds((span.left + span.right) / 2, span.baseline, slack)]


def _inked(area: Area, spans: list[PdfSpan]) -> float:
    ink = sum((span.right - span.left) * span.size for span in words_on(area, spans))
    return ink / max(area.width * area.height, 1)


def _is_drawing(area: Area, graphics: Graphics, spans: list[PdfSpan]) -> bool:
    """Little text, with curves or with bars of different lengths. A table's shaded cells are alike."""
    if min(area.width, area.height) < 1.5 * _LEAST_FIGURE or _inked(area, spans) > 0.1:
        return False
    words = words_on(area, spans)
    shapes = [path for path in graphics.paths if min(path.width, path.height) > _THIN and path.touches(area)]
    bare = {(round(each.width), round(each.height)) for each in shapes[:200] if not words_on(each, words)}
    curves = [curve for curve in graphics.curves if curve.touches(area)]
    return len(bare) >= 3 or len(curves) >= 3 or any(not words_on(curve, words) for curve in curves)


def picture_of(page: pdfium.PdfPage, area: Area, graphics: Graphics) -> bytes:
    """As the page shows it, with its masks, its clipping and whatever is drawn over it."""
    left, top, right, bottom = graphics.page
    margins = area.left - left, bottom - area.bottom, right - area.right, area.top - top
    image = page.render(
        scale=min(4, _MOST_PIXELS / max(area.width, area.height)),
        rotation=(90 * graphics.turns - page.get_rotation()) % 360,
        crop=[max(margin, 0) for margin in margins],
    ).to_pil()
    saved = io.BytesIO()
    is_photograph = image.reduce(8).getcolors(4000) is None
    image.save(saved, "jpeg" if is_photograph else "png", quality=90, compress_level=2)
    return saved.getvalue()
