"""Figures of many parts, which only their caption and the running text above them bound."""

import math
import re
from collections.abc import Iterator

from deckwright.content.sources.formats.pdf.cells import area_of, middle, words_on
from deckwright.content.sources.formats.pdf.drawings import fills
from deckwright.content.sources.formats.pdf.graphics import Graphics
from deckwright.content.sources.formats.pdf.order import flowing_text, is_wordy
from deckwright.content.sources.formats.pdf.spans import Area, PdfSpan, lines_of

_CAPTION = re.compile(r"(?i)(?:fig\w*|abb\w*)\.? ?\d+(?:[.-]\d+)*(?:[.:]|$| \|)|[图圖図] ?\d")
#: In points: how far outside its shapes a figure's labels stand.
_MARGIN = 16
#: In ems.
_LONGEST_LABEL = 18


def captioned_areas(graphics: Graphics, spans: list[PdfSpan]) -> Iterator[Area]:
    captions = [span for span in spans if not span.is_figure and _CAPTION.match(span.text)]
    prose = flowing_text(spans) if captions else set()
    shapes = [each for each in (*graphics.pictures, *graphics.curves) if not fills(each, graphics.page)]
    for caption in captions:
        long = (span for span in spans if is_wordy(span, _LONGEST_LABEL) and span.size >= caption.size)
        walls = [*captions, *long, *(span for span in spans if id(span) in prose)]
        room = _room_above(caption, spans, walls)
        within = [
            shape
            for shape in shapes
            if shape.touches(room) and room.top < shape.top < shape.bottom < room.bottom + 5
        ]
        if within:
            left, top, right, _ = drawn = within[0].union(within)
            near = Area(
                min(left, room.left), max(top - _MARGIN, room.top), max(right, room.right), room.bottom
            )
            area = drawn.union(map(area_of, words_on(near, spans)))
            if room.bottom - drawn.bottom < drawn.height and not words_on(area, walls):
                yield area


def _room_above(caption: PdfSpan, spans: list[PdfSpan], walls: list[PdfSpan]) -> Area:
    """As wide as the caption's first line."""
    own = area_of(caption)
    beside = lines_of(words_on(own._replace(right=math.inf), spans))[0]
    right = caption.right if is_wordy(caption) or len(beside) < 2 else beside[1].right
    above = (wall for wall in walls if middle(wall) < own.top and wall.left < right and own.left < wall.right)
    return Area(own.left, max((area_of(wall).bottom for wall in above), default=-math.inf), right, own.top)
