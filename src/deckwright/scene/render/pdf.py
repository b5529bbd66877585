"""A deck as one vector PDF."""

from collections.abc import Sequence

from deckwright.findings import Failure, Finding
from deckwright.scene.page import Page


def deck_pdf(pages: Sequence[Page]) -> bytes:
    try:
        from deckwright.scene.render.cairo_pdf import write_pdf
    except OSError as error:
        raise Failure(Finding.of("export.no-pdf/cairo")) from error
    return write_pdf(pages)
