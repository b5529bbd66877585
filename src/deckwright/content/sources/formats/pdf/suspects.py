"""Which of a page's text objects might be hidden. Most pages have none, and need not be drawn to find out.

Areas are in the page's own space, where y grows upwards, so that `top` is the lower edge.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from ctypes import addressof, c_float, c_int, c_uint, c_ulong, c_ushort
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources.formats.pdf.placed import Area

Colour = tuple[int, int, int]
#: Type of this size or less, in points, is a speck.
MINUTE = 2.05
_PAPER = (255, 255, 255)
#: Colours that differ by this much in one channel are plainly told apart.
_PLAIN_CONTRAST = 80
#: A shape that is thinner is a rule, which hides no letter.
_RULE = 2.5
_BAND = 24
_FILLED = (raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_CLEAR_ANNOTATIONS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_WIDGET)
#: A reviewer's note is no part of the page, and is not put on a word to hide it.
_ICONS = (raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_FILEATTACHMENT)
_LAYER_MARK = "OC\0".encode("utf-16-le")


class TextObject(NamedTuple):
    handle: Any
    area: Area
    #: Its place in the order of painting.
    order: int
    colour: Colour
    is_painted: bool
    #: Something of its own may hide it: a clip, a layer, a mask, its size or the way that it is painted.
    is_doubtful: bool


class _Shape(NamedTuple):
    area: Area
    order: float
    #: None for a picture, a gradient or anything else that is not of one plain colour.
    colour: Colour | None


def address_of(handle: Any) -> int:
    return addressof(handle.contents) if handle else 0


@dataclass
class Painting:
    """What a page paints, in order."""

    page: Area
    texts: list[TextObject] = field(default_factory=list)
    shapes: list[_Shape] = field(default_factory=list)
    pictures: list[Area] = field(default_factory=list)
    #: What is marked for redaction. Until the redaction is applied, a viewer may only outline it.
    redactions: list[Area] = field(default_factory=list)
    #: The addresses of texts that are both filled and outlined, as bold is made in a font that has none.
    thickened: set[int] = field(default_factory=set)

    def redact(self, area: Area) -> None:
        self.shapes.append(_Shape(area, math.inf, None))
        self.redactions.append(area)

    def suspects(self) -> list[TextObject]:
        bands = defaultdict[int, list[_Shape]](list)
        for shape in self.shapes:
            for band in bands_of(shape.area, self.page):
                bands[band].append(shape)

        def is_suspect(text: TextObject) -> bool:
            if text.is_doubtful or not _within(text.area, self.page) or is_like(text.colour, _PAPER):
                return True
            near = (shape for band in bands_of(text.area, self.page) for shape in bands.get(band, ()))
            return bool(bands) and any(_may_hide(shape, text) for shape in near)

        # A page may have an object for each letter, so a line of them is cleared at once.
        lines = (list(line) for _, line in groupby(self.texts, _line_of))
        doubted = (text for line in lines if is_suspect(_as_one(line)) for text in line)
        found = {text.order: text.area for text in doubted if is_suspect(text)}
        if not found:
            return []
        # A copy at the same place would mask the change that a suspect makes.
        alike = defaultdict[tuple[int, int], list[Area]](list)
        for area in found.values():
            for band in bands_of(area, self.page):
                alike[band, round(area.width)].append(area)

        def is_copy(area: Area) -> bool:
            keys = ((band, round(area.width)) for band in bands_of(area, self.page))
            return any(coincide(area, other) for key in keys for other in alike.get(key, ()))

        return [text for text in self.texts if text.order in found or is_copy(text.area)]


def _line_of(text: TextObject) -> tuple[float, Colour, bool]:
    return text.area.top // _BAND, text.colour, text.is_doubtful


def _as_one(texts: list[TextObject]) -> TextObject:
    return texts[0]._replace(area=texts[0].area.union([text.area for text in texts]))


def coincide(area: Area, other: Area) -> bool:
    reach = min(area.width, area.height) / 2
    return all(abs(edge - its) < reach for edge, its in zip(area, other, strict=True))


def bands_of(area: Area, page: Area) -> range:
    """The level strips of the page that it lies on, by which its neighbours are looked up."""
    return range(int(max(area.top, page.top) // _BAND), int(min(area.bottom, page.bottom) // _BAND) + 1)


def is_like(colour: Colour, other: Colour) -> bool:
    return (
        abs(colour[0] - other[0]) < _PLAIN_CONTRAST
        and abs(colour[1] - other[1]) < _PLAIN_CONTRAST
        and abs(colour[2] - other[2]) < _PLAIN_CONTRAST
    )


def _may_hide(shape: _Shape, text: TextObject) -> bool:
    return shape.area.touches(text.area, -0.5) and (
        shape.order > text.order or shape.colour is None or is_like(shape.colour, text.colour)
    )


def _within(area: Area, frame: Area) -> bool:
    return frame.holds(area.left, area.top, 1) and frame.holds(area.right, area.bottom, 1)


def painting_of(page: pdfium.PdfPage) -> Painting:
    painting, handle = Painting(Area(*page.get_bbox())), page.raw
    objects = (raw.FPDFPage_GetObject(handle, index) for index in range(raw.FPDFPage_CountObjects(handle)))
    _Survey(painting).add(objects, None)
    for index in range(raw.FPDFPage_GetAnnotCount(handle)):
        annotation = raw.FPDFPage_GetAnnot(handle, index)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if kind in _ICONS:
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
        elif kind not in _CLEAR_ANNOTATIONS:
            areas = _marked_by(annotation)
            painting.shapes += [_Shape(area, math.inf, None) for area in areas]
            painting.redactions += areas if kind == raw.FPDF_ANNOT_REDACT else []
        raw.FPDFPage_CloseAnnot(annotation)
    for area in painting.redactions:
        _black_out(page, area)
    return painting


def _black_out(page: pdfium.PdfPage, area: Area) -> None:
    """On the page in memory, so that no figure that is cut from it shows what was marked."""
    box = raw.FPDFPageObj_CreateNewRect(area.left, area.top, area.width, area.height)
    raw.FPDFPageObj_SetFillColor(box, 0, 0, 0, 255)
    raw.FPDFPath_SetDrawMode(box, raw.FPDF_FILLMODE_WINDING, False)
    raw.FPDFPage_InsertObject(page, box)


def _marked_by(annotation: Any) -> list[Area]:
    """The stretches of line that it marks, or else its whole box."""
    quad, box, areas = raw.FS_QUADPOINTSF(), raw.FS_RECTF(), []
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        if raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad):
            areas.append(_around([quad.x1, quad.x2, quad.x3, quad.x4], [quad.y1, quad.y2, quad.y3, quad.y4]))
    raw.FPDFAnnot_GetRect(annotation, box)
    return areas or [_around([box.left, box.right], [box.top, box.bottom])]


def _around(xs: list[float], ys: list[float]) -> Area:
    return Area(min(xs), min(ys), max(xs), max(ys))


class _Survey:
    """Keeps the buffers that PDFium answers in, since a page may have an object for each letter."""

    def __init__(self, painting: Painting) -> None:
        self.painting = painting
        self.order = 0
        self.edges = c_float(), c_float(), c_float(), c_float()
        self.channels = c_uint(), c_uint(), c_uint(), c_uint()
        self.name, self.length = (c_ushort * 3)(), c_ulong()

    def add(self, objects: Iterator[Any], form: pdfium.PdfMatrix | None) -> None:
        left, low, right, high = self.edges
        for handle in objects:
            self.order += 1
            kind = raw.FPDFPageObj_GetType(handle)
            if kind == raw.FPDF_PAGEOBJ_FORM:
                self._add_form(handle, form)
                continue
            raw.FPDFPageObj_GetBounds(handle, left, low, right, high)
            edges = left.value, low.value, right.value, high.value
            area = Area(*(form.on_rect(*edges) if form else edges))
            if not math.isfinite(sum(area)):
                continue
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.painting.texts.append(self._text(handle, area, in_form=form is not None))
            elif kind != raw.FPDF_PAGEOBJ_PATH:
                self.painting.shapes.append(_Shape(area, self.order, None))
                self.painting.pictures.append(area)
            elif min(area.width, area.height) > _RULE:
                self._add_path(handle, area)

    def _add_form(self, handle: Any, outer: pdfium.PdfMatrix | None) -> None:
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(handle, own)
        matrix = pdfium.PdfMatrix.from_raw(own)
        count = raw.FPDFFormObj_CountObjects(handle)
        children = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
        self.add(children, matrix.multiply(outer) if outer else matrix)

    def _add_path(self, handle: Any, area: Area) -> None:
        fills, strokes, width = c_int(), c_int(), c_float()
        raw.FPDFPath_GetDrawMode(handle, fills, strokes)
        raw.FPDFPageObj_GetStrokeWidth(handle, width)
        # A line's width is given before scaling, but it shows in the bounds.
        is_stripe = strokes.value and (width.value > _RULE or raw.FPDFPath_CountSegments(handle) == 2)
        if is_stripe:
            colour = None if fills.value else self._colour(handle, raw.FPDFPageObj_GetStrokeColor)
            self.painting.shapes.append(_Shape(area, self.order, colour))
        elif fills.value:
            self.painting.shapes.append(_Shape(area, self.order, self._colour(handle)))

    def _colour(self, handle: Any, ask: Callable[..., int] = raw.FPDFPageObj_GetFillColor) -> Colour | None:
        red, green, blue, alpha = self.channels
        return (red.value, green.value, blue.value) if ask(handle, red, green, blue, alpha) else None

    def _text(self, handle: Any, area: Area, in_form: bool) -> TextObject:
        colour, mode = self._colour(handle), raw.FPDFTextObj_GetTextRenderMode(handle)
        is_clear = colour is not None and mode == raw.FPDF_TEXTRENDERMODE_FILL and not self.channels[3].value
        # A form may belong to a hidden layer, of which PDFium tells nothing.
        is_doubtful = (
            in_form
            or colour is None
            or mode not in _FILLED
            or (min(area.width, area.height) < 1.3 * MINUTE and _is_minute(handle))
            or raw.FPDFPageObj_HasTransparency(handle)
            or _is_clipped(handle, area)
            or self._is_in_layer(handle)
        )
        if mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE:
            self.painting.thickened.add(address_of(handle))
        is_painted = mode not in _UNPAINTED and not is_clear
        return TextObject(handle, area, self.order, colour or (0, 0, 0), is_painted, bool(is_doubtful))

    def _is_in_layer(self, text: Any) -> bool:
        for index in range(raw.FPDFPageObj_CountMarks(text)):
            mark = raw.FPDFPageObj_GetMark(text, index)
            raw.FPDFPageObjMark_GetName(mark, self.name, len(_LAYER_MARK), self.length)
            if self.length.value == len(_LAYER_MARK) and bytes(self.name) == _LAYER_MARK:
                return True
        return False


def _is_minute(text: Any) -> bool:
    size, matrix = c_float(), raw.FS_MATRIX()
    raw.FPDFTextObj_GetFontSize(text, size)
    raw.FPDFPageObj_GetMatrix(text, matrix)
    return abs(size.value) * math.hypot(matrix.c, matrix.d) <= MINUTE


def _is_clipped(text: Any, area: Area) -> bool:
    """Unless each of its clips is an upright box around it."""
    clip = raw.FPDFPageObj_GetClipPath(text)
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        if count not in (4, 5):
            return True
        x, y, xs, ys = c_float(), c_float(), [], []
        for index in range(4):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
            xs.append(x.value)
            ys.append(y.value)
        if len({*xs}) > 2 or len({*ys}) > 2 or not _within(area, _around(xs, ys)):
            return True
    return False
