"""A page's pictures, charts and diagrams, and the words that belong to them."""

import io
import math
import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise

import pypdfium2 as pdfium

from deckwright.content.sources.formats.pdf.captioned import captioned_areas
from deckwright.content.sources.formats.pdf.cells import (
    NUMBERED_TITLE,
    area_around,
    area_of,
    centre,
    is_amount,
    is_value,
    middle,
    stand_in,
    words_on,
)
from deckwright.content.sources.formats.pdf.drawings import (
    LEAST_PICTURE,
    clusters_of,
    drawings_of,
    fills,
    inked,
)
from deckwright.content.sources.formats.pdf.graphics import Graphics, shared_by
from deckwright.content.sources.formats.pdf.order import flowing_text, is_wordy
from deckwright.content.sources.formats.pdf.spans import BREAK, Area, Line, PdfSpan, body_size, lines_of
from deckwright.content.sources.formats.pdf.turned import TurnedSpan, parted_by_turn
from deckwright.content.sources.formats.pieces import FigureStore
from deckwright.content.sources.remarks import Remark
from deckwright.text.markdown.parts import markdown_of

_MOST_INK_ON_PICTURE = 0.05
_LONGEST_LABEL, _LONGEST_AXIS_NAME = 40, 28
_MOST_PIXELS = 1600
_MOST_LOOSE = 6
_FRACTION = re.compile(r"\d[.,]\d|\d ?%")
#: Its place and its labels.
_Figure = tuple[Area, list[PdfSpan]]


def with_figures(
    page: pdfium.PdfPage, graphics: Graphics, spans: list[PdfSpan], figure_store: FigureStore
) -> list[PdfSpan]:
    """Each figure stands in the place of its labels."""
    level, turned = parted_by_turn(spans)
    for area, labels in _made_whole(list(_figures(graphics, level)), graphics, level):
        area, labels = _with_axis_names(area, labels, turned)
        if figure_store.has_room() and (picture := figure_store.figure(_picture_of(page, area, graphics))):
            said = Remark("words in the figure: " + "; ".join(span.text.strip(BREAK) for span in labels))
            markdown = f"{markdown_of(picture)}\n\n{said}" if labels else markdown_of(picture)
            taken = set(map(id, labels))
            spans = [*(span for span in spans if id(span) not in taken), stand_in(markdown, area)]
    return spans


def _with_axis_names(area: Area, labels: list[PdfSpan], turned: list[TurnedSpan]) -> _Figure:
    names = [
        span
        for span in turned
        if span.area.touches(area, 2 * span.size) and span.area.height < 1.3 * area.height
    ]
    return area.union(_padded(name.area, 3) for name in names), [*labels, *names]


def _made_whole(figures: list[_Figure], graphics: Graphics, spans: list[PdfSpan]) -> list[_Figure]:
    """All above a caption is one figure, where it has several parts or would leave its labels strewn over the text."""
    for area in captioned_areas(graphics, spans):
        words = words_on(area, spans)
        placed = {id(label) for _, labels in figures for label in labels}
        loose = [span.text for span in words if id(span) not in placed]
        # A table of the chart's data is worth more as text.
        has_data = sum(len(_FRACTION.findall(text)) for text in loose) > _MOST_LOOSE
        parts = [each for each in figures if each[0].touches(area)]
        if (len(loose) > _MOST_LOOSE or len(parts) > 1) and not has_data:
            figures = [each for each in figures if each not in parts]
            labels = {id(label): label for label in chain(words, *(labels for _, labels in parts))}
            figures.append((_padded(area, 3).union(part for part, _ in parts), [*labels.values()]))
    return figures


def _figures(graphics: Graphics, spans: list[PdfSpan]) -> Iterator[_Figure]:
    areas = drawings_of(graphics, spans)
    labelled = areas.copy()
    for area in clusters_of(graphics.pictures, near=1):
        if (
            min(area.width, area.height) < LEAST_PICTURE
            or fills(area, graphics.page)
            or any(map(area.touches, areas))
        ):
            continue
        # A picture under the page's text is a background, or a scan that has been through OCR.
        if _is_lettered(area, spans):
            labelled.append(area)
        elif inked(area, spans) < _MOST_INK_ON_PICTURE:
            yield _slicing_nothing(area, spans), []
    for area in labelled:
        labels = _labels(area, spans)
        if len(labels) < 2 and _bleeds(area, graphics.page):
            continue
        taken = set(map(id, labels))
        spans = [span for span in spans if id(span) not in taken]
        yield area.union(_padded(area_of(label), 3) for label in labels), labels


def _bleeds(drawing: Area, page: Area) -> bool:
    """As an ornament does off the side of the page."""
    return min(drawing.left - page.left, page.right - drawing.right) < 1 and drawing.width < page.width / 2


def _slicing_nothing(picture: Area, spans: list[PdfSpan]) -> Area:
    """With the labels on its edge, and without a blank margin that lies under the next column."""
    crossing = [span for span in spans if not span.is_figure and area_of(span).touches(picture, -2)]
    prose = [span for span in crossing if is_wordy(span)]
    left = max(
        (span.right + span.size for span in prose if centre(span) < picture.left), default=picture.left
    )
    right = min(
        (span.left - span.size for span in prose if centre(span) > picture.right), default=picture.right
    )
    if right - left > picture.width / 2:
        picture = picture._replace(left=left, right=right)
    return picture.union(
        area_of(span) for span in crossing if not is_wordy(span) and span.size < LEAST_PICTURE
    )


def _is_lettered(picture: Area, spans: list[PdfSpan]) -> bool:
    """A chart that is a picture, but for its small labels."""
    words = words_on(picture, spans)
    if sum(map(is_value, words)) < 3 or any(span.is_figure for span in words):
        return False
    rows = sum(len(line) > 2 and is_value(line[-1]) for line in lines_of(words))
    return (
        rows < 3
        and body_size(words) < 0.95 * body_size(spans)
        and inked(picture, words) < 2 * _MOST_INK_ON_PICTURE
    )


def _labels(area: Area, spans: list[PdfSpan]) -> list[PdfSpan]:
    """The words on it, the marks of its axes, and the lines of labels above and below it."""
    body, prose = body_size(spans), flowing_text(spans)
    spans = [
        span for span in spans if (id(span) not in prose or span.size < 0.9 * body) and not span.is_figure
    ]
    inside = words_on(area, spans)
    taken = set(map(id, inside))
    short = [span for span in spans if len(span.text) <= _LONGEST_LABEL and id(span) not in taken]
    beside = [span for span in short if area.top - span.size < middle(span) < area.bottom + span.size]
    left = _axis([span for span in beside if span.left < area.left < span.right + 1.6 * span.size], spans)
    right = _axis([span for span in beside if span.left - 1.6 * span.size < area.right < span.right], spans)
    taken.update(map(id, left + right))
    lines = lines_of(
        span for span in spans if area.left <= centre(span) <= area.right and id(span) not in taken
    )
    above = [line for line in reversed(lines) if middle(line[0]) < area.top]
    below = [line for line in lines if middle(line[0]) > area.bottom]
    small = _next_to(area.top, above, lambda line: line[0].size < 0.9 * body or all(map(is_value, line)))
    marks = _next_to(
        area.bottom,
        below,
        lambda line: (
            len(line) > 1 or line is below[0] or abs(centre(line[0]) - centre(area)) < 0.15 * area.width
        ),
    )
    return [*inside, *left, *right, *small, *marks]


def _next_to(edge: float, lines: list[Line], are_labels: Callable[[Line], bool]) -> Iterator[PdfSpan]:
    """The short lines that follow each other from a drawing's edge outwards, up to its caption."""
    for line in lines[:4]:
        is_caption = NUMBERED_TITLE.match(line[0].text) or (
            len(line) == 1 and line[0].bold and not is_value(line[0])
        )
        is_short = all(
            len(span.text) <= (_LONGEST_LABEL if len(line) > 1 else _LONGEST_AXIS_NAME) for span in line
        )
        is_row = len(line) > 2 and not is_value(line[0]) and all(map(is_amount, line[1:]))
        if (
            abs(middle(line[0]) - edge) > 2.4 * line[0].size
            or is_caption
            or is_row
            or not (is_short and are_labels(line))
        ):
            return
        yield from line
        edge = middle(line[0])


def _axis(beside: list[PdfSpan], spans: list[PdfSpan]) -> list[PdfSpan]:
    """What stands along a chart's side is its own, unless it is the last column of a table, and no scale."""
    lines = lines_of(words_on(area_around(beside)._replace(left=-math.inf), spans)) if beside else []
    in_rows = sum(len(line) > 2 and any(map(is_value, line[:-1])) for line in lines)
    values = [span for span in sorted(beside, key=middle) if is_amount(span)]
    numbers = [int(re.sub(r"\D", "", span.text)[:12] or 0) for span in values]
    is_scale = len(values) > 2 and len({abs(after - number) for number, after in pairwise(numbers)}) == 1
    return beside if in_rows * 2 <= len(beside) else values if is_scale else []


def _padded(area: Area, by: float) -> Area:
    return Area(area.left - by, area.top - by, area.right + by, area.bottom + by)


def _picture_of(page: pdfium.PdfPage, area: Area, graphics: Graphics) -> bytes:
    """As the page shows it, with its masks, its clipping and whatever is drawn over it."""
    left, top, right, bottom = graphics.page
    area = shared_by(area, graphics.page)
    image = page.render(
        scale=min(4, _MOST_PIXELS / max(area.width, area.height)),
        rotation=(90 * graphics.turns - page.get_rotation()) % 360,
        crop=[area.left - left, bottom - area.bottom, right - area.right, area.top - top],
    ).to_pil()
    saved = io.BytesIO()
    is_photograph = image.reduce(8).getcolors(4000) is None
    image.save(saved, "jpeg" if is_photograph else "png", quality=90, compress_level=2)
    return saved.getvalue()
