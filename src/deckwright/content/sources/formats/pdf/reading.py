"""A PDF, page by page."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources import limits
from deckwright.content.sources.formats.pdf.cells import RawTable
from deckwright.content.sources.formats.pdf.continuing import Stretch, join_tables, parts_of
from deckwright.content.sources.formats.pdf.figures import with_figures
from deckwright.content.sources.formats.pdf.graphics import (
    Graphics,
    graphics_of,
    mark_drawn_bullets,
    rules_across,
    unstruck,
)
from deckwright.content.sources.formats.pdf.margins import running_title, without_running_heads
from deckwright.content.sources.formats.pdf.order import columns_of
from deckwright.content.sources.formats.pdf.prose import PdfParagraph, paragraphs_of, rejoined, structured
from deckwright.content.sources.formats.pdf.ruled import with_ruled_tables
from deckwright.content.sources.formats.pdf.spans import Area, PdfSpan, body_size, joined, words_of
from deckwright.content.sources.formats.pdf.tabulating import with_tables
from deckwright.content.sources.formats.pdf.turned import turned_spans, with_turned_headings
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.limits import FailedSource, UnreadableSource
from deckwright.content.sources.remarks import (
    PICTURE_NEEDED,
    READ_BY_PICTURE,
    Remark,
    listed,
    unread,
    withheld,
)
from deckwright.findings import Phrase
from deckwright.text.markdown.parts import Heading, escaped

_GARBLED = re.compile("[\ufffd\ue000-\uefff]")
#: A scan may have a stamp or a page number in real letters.
_MOST_STAMPED = 20
#: Letters that were turned into shapes: so many make a page of text.
_LEAST_OUTLINES = 300
_MOST_SIDEWAYS = 20


class _Page(NamedTuple):
    area: Area
    spans: list[PdfSpan]
    #: The level ones, with the edges of shaded bands.
    rules: list[Area]
    #: What is wrong with it.
    faults: list[Phrase]
    withheld: tuple[Phrase, ...] = ()
    has_text: bool = False
    #: Some words run another way than the rest, and were left out.
    has_sideways: bool = False


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    document = _opened(content)
    pages = [_page_or_fault(document, index, figure_store) for index in range(len(document))]
    if not any(page.has_text for page in pages):
        raise FailedSource(Phrase.of("refusal.scan", count=len(pages)))
    body = body_size(span for page in pages for span in page.spans)
    kept = without_running_heads([(page.area, page.spans) for page in pages], body)
    laid_out = [_stretches(page, spans) for page, spans in zip(pages, kept, strict=True)]
    # A page that is read again from its picture must hold its own rows, and no others.
    for is_sure, run in groupby(zip(pages, laid_out, strict=True), lambda pair: not _needs_picture(pair[0])):
        if is_sure:
            join_tables([stretch for _, stretches in run for stretch in stretches])
    pieces: list[PdfParagraph | Piece] = []
    for number, (page, stretches) in enumerate(zip(pages, laid_out, strict=True), 1):
        pieces.append(Remark(f"page {number}"))
        if _needs_picture(page):
            pieces.append(PICTURE_NEEDED)
        pieces += (piece for stretch in stretches for piece in _pieces(stretch))
    read = list(structured(rejoined(pieces), body, _stated_title(document)))
    if not any(isinstance(each, Heading) for each in read) and (
        title := running_title(pages[0].spans, kept[0])
    ):
        # Nothing else says what these pages are from.
        read.insert(1, Heading(escaped(title), 1))
    yield from read
    yield from map(unread, _by_page([page.faults for page in pages]))
    yield from map(withheld, _by_page([list(page.withheld) for page in pages]))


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


def _stated_title(document: pdfium.PdfDocument) -> str:
    try:
        return str(document.get_metadata_value("Title"))
    except UnicodeError:
        return ""


def _page_or_fault(document: pdfium.PdfDocument, index: int, figure_store: FigureStore) -> _Page:
    """A page that PDFium cannot load or draw costs only that page."""
    try:
        return _page(document[index], figure_store)
    except (pdfium.PdfiumError, ValueError):
        return _Page(Area(0, 0, 1, 1), [], [], [Phrase.of("unread.broken-page")])


def _page(page: pdfium.PdfPage, figure_store: FigureStore) -> _Page:
    words = words_of(page)
    graphics = graphics_of(page, words.turns)
    standing = unstruck(words.spans, graphics)
    spans = joined(standing, graphics.upright_rules)
    fault = _fault(spans, graphics)
    spans = [] if fault == "unread.garbled" else spans
    has_text = bool(spans)
    mark_drawn_bullets(graphics, spans)
    rules = rules_across(graphics)
    sideways = words.sideways
    if has_text or not fault:
        turned = turned_spans(words, graphics.upright_rules)
        spans = with_ruled_tables([*spans, *turned], graphics, rules)
        spans, unplaced = with_turned_headings(with_figures(page, graphics, spans, figure_store))
        sideways -= _word_count(turned) - _word_count(unplaced)
    page.close()
    faults = [fault] if fault else ["unread.sideways"] if sideways > _MOST_SIDEWAYS else []
    if len(standing) < len(words.spans):
        faults.append("unread.struck-out")
    return _Page(
        graphics.page, spans, rules, [*map(Phrase.of, faults)], words.withheld, has_text, sideways > 1
    )


def _word_count(spans: Sequence[PdfSpan]) -> int:
    return sum(len(span.text.split()) for span in spans)


def _fault(spans: list[PdfSpan], graphics: Graphics) -> str:
    text, page = "".join(span.text for span in spans), graphics.page
    if len(_GARBLED.findall(text)) > 0.3 * len(text):
        return "unread.garbled"
    pictured = sum(area.width * area.height for area in graphics.pictures) > 0.4 * page.width * page.height
    is_scan = len(text) < _MOST_STAMPED and (pictured or len(graphics.curves) > _LEAST_OUTLINES)
    return "unread.scan" if is_scan else ""


def _stretches(page: _Page, spans: list[PdfSpan]) -> list[Stretch]:
    """Adds to the page's faults if a table on it is in doubt."""
    stretches = [list(with_tables(column, page.rules)) for column in columns_of(spans, page.rules)]
    tables = [each for stretch in stretches for each in stretch if isinstance(each, RawTable)]
    if any(table.is_doubtful or (page.has_sideways and table.lacks_header) for table in tables):
        page.faults.append(Phrase.of("unread.layout"))
    return stretches


def _needs_picture(page: _Page) -> bool:
    return any(fault.key in READ_BY_PICTURE for fault in page.faults)


def _pieces(stretch: Stretch) -> Iterator[PdfParagraph | Piece]:
    for _, run in groupby(stretch, type):
        alike = list(run)
        yield from (part for each in alike if isinstance(each, RawTable) for part in parts_of(each))
        yield from paragraphs_of([each for each in alike if isinstance(each, list)])


def _by_page(reasons: list[list[Phrase]]) -> Iterator[Phrase]:
    """Each of the pages' reasons, with the numbers of the pages that have it."""
    for reason in dict.fromkeys(reason for each in reasons for reason in each):
        numbers = [str(number) for number, each in enumerate(reasons, 1) if reason in each]
        yield Phrase.of("unread.pages", count=len(numbers), pages=listed(numbers, 12), fault=reason)
