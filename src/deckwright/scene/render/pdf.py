"""A deck as one vector PDF."""

from collections.abc import Sequence

from deckwright.findings import Failure, Finding
from deckwright.scene.geometry import Box
from deckwright.scene.page import Page


def deck_pdf(pages: Sequence[Page], insets: Sequence[Sequence[tuple[Page, Box]]] = ()) -> bytes:
    """`insets` has, for each page, the other pages that are shown small on it, and where."""
    try:
        from deckwright.scene.render.cairo_pdf import write_pdf
    except OSError as error:
        raise Failure(Finding.of("export.no-pdf/cairo")) from error
    return write_pdf(pages, insets)
