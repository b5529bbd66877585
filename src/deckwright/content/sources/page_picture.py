"""The process that draws one page of a PDF: the file on standard input, and a PNG on standard output."""

import faulthandler
import sys

import pypdfium2 as pdfium

from deckwright.content.sources import limits
from deckwright.content.sources.formats.pdf.suspects import painting_of

#: In pixels. The Messages API scales a longer side down.
_LONGEST_SIDE = 1568

if __name__ == "__main__":
    # Ends this process even if the one that watches it has been killed.
    faulthandler.dump_traceback_later(limits.SECONDS + 5, exit=True)
    page = pdfium.PdfDocument(sys.stdin.buffer.read())[int(sys.argv[1]) - 1]
    # Which also blacks out what is only marked for redaction.
    painting_of(page)
    page.render(scale=_LONGEST_SIDE / max(page.get_size())).to_pil().save(sys.stdout.buffer, "png")
