"""A deck as one vector PDF."""

from collections.abc import Sequence

from deckwright.findings import Failure, Finding
from deckwright.scene.page import Page


def deck_pdf(pages: Sequence[Page]) -> bytes:
    try:
        from deckwright.scene.render.cairo_pdf import write_pdf
    except OSError as error:
        raise Failure(
            Finding(
                "export.no-pdf",
                "writing a PDF needs the cairo library, which is not installed",
                "install it (apt install libcairo2, brew install cairo, or conda install cairo on Windows), "
                "or save the deck as a PDF from PowerPoint",
            )
        ) from error
    return write_pdf(pages)
