"""A PDF, page by page."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources import limits
from deckwright.content.sources.formats.pdf.graphics import (
    Graphics,
    figure_areas,
    graphics_of,
    mark_drawn_bullets,
    picture_of,
    unstruck,
    words_on,
)
from deckwright.content.sources.formats.pdf.margins import without_running_heads
from deckwright.content.sources.formats.pdf.order import columns_of
from deckwright.content.sources.formats.pdf.prose import PdfParagraph, paragraphs_of, rejoined, structured
from deckwright.content.sources.formats.pdf.spans import BREAK, Area, PdfSpan, body_size, joined, words_of
from deckwright.content.sources.formats.pdf.tabulating import with_tables
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.limits import FailedSource, UnreadableSource
from deckwright.content.sources.remarks import Remark, listed, unread
from deckwright.findings import Phrase
from deckwright.text.markdown.parts import markdown_of
from deckwright.text.markdown.tables import is_figure

_GARBLED = re.compile("[\ufffd\ue000-\uefff]")
#: How far outside a chart its labels stand, in points.
_LABEL_REACH = 16


class _Page(NamedTuple):
    spans: list[PdfSpan]
    graphics: Graphics
    #: What is wrong with its text, if anything.
    fault: Phrase | None


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    pages = [_page(page, figure_store) for page in _opened(content)]
    if all(span.is_figure for page in pages for span in page.spans):
        raise FailedSource(Phrase.of("refusal.scan"))
    body = body_size(span for page in pages for span in page.spans)
    kept = without_running_heads([(page.graphics.page, page.spans) for page in pages], body)
    pieces: list[PdfParagraph | Piece] = []
    for number, (page, spans) in enumerate(zip(pages, kept, strict=True), 1):
        pieces.append(Remark(f"page {number}"))
        for column in columns_of(spans):
            pieces += paragraphs_of(list(with_tables(column, page.graphics)))
    yield from structured(rejoined(pieces), body)
    for fault in dict.fromkeys(page.fault for page in pages if page.fault):
        numbers = [str(number) for number, page in enumerate(pages, 1) if page.fault == fault]
        yield unread(Phrase.of("unread.pages", count=len(numbers), pages=listed(numbers, 12), fault=fault))


def _opened(content: bytes) -> pdfium.PdfDocument:
    if b"%PDF" not in content[:1024]:
        raise UnreadableSource(Phrase.of("refusal.misnamed"))
    try:
        document = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise FailedSource(Phrase.of("refusal.encrypted" if locked else "refusal.cut-off")) from None
    if len(document) > limits.PDF_PAGES:
        raise FailedSource(Phrase.of("refusal.many-pages", count=len(document), most=limits.PDF_PAGES))
    return document


def _page(page: pdfium.PdfPage, figure_store: FigureStore) -> _Page:
    words = words_of(page)
    graphics = graphics_of(page, words.turns)
    standing = unstruck(words.spans, graphics)
    spans = joined(standing, graphics.upright_rules)
    text, fault = "".join(span.text for span in spans), None
    if len(_GARBLED.findall(text)) > 0.3 * len(text):
        spans, fault = [], Phrase.of("unread.garbled")
    elif len(text) < 20 and any(area.height > 0.6 * graphics.page.height for area in graphics.pictures):
        fault = Phrase.of("unread.scan")
    elif words.sideways > 20:
        fault = Phrase.of("unread.sideways")
    elif len(standing) < len(words.spans):
        fault = Phrase.of("unread.struck-out")
    if spans or not fault:
        spans = _with_figures(page, graphics, spans, figure_store)
    mark_drawn_bullets(graphics, spans)
    page.close()
    return _Page(spans, graphics, fault)


def _with_figures(
    page: pdfium.PdfPage, graphics: Graphics, spans: list[PdfSpan], figure_store: FigureStore
) -> list[PdfSpan]:
    """Each figure stands in the place of its labels."""
    for area, is_drawn in list(figure_areas(graphics, spans)):
        if not figure_store.has_room():
            continue
        near = words_on(area, spans, _LABEL_REACH) if is_drawn else []
        labels = [span for span in near if _is_label(span, area)]
        if picture := figure_store.figure(picture_of(page, area.union(map(_room_of, labels)), graphics)):
            said = Remark("words in the figure: " + "; ".join(span.text.strip(BREAK) for span in labels))
            markdown = f"{markdown_of(picture)}\n\n{said}" if labels else markdown_of(picture)
            taken = set(map(id, labels))
            spans = [span for span in spans if id(span) not in taken]
            spans.append(PdfSpan(markdown, area.left, area.right, area.top + 5, 10, is_figure=True))
    return spans


def _is_label(span: PdfSpan, area: Area) -> bool:
    beside = len(span.text) < 24 and not span.bold and (span.baseline > area.top or is_figure(span.text))
    return not span.is_figure and (beside or area.holds(span.left, span.baseline))


def _room_of(label: PdfSpan) -> Area:
    return Area(label.left - 3, label.baseline - 1.2 * label.size, label.right + 3, label.baseline + 5)
