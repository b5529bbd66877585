"""How much of a source is taken in, and the two ways in which one is refused."""

from deckwright.findings import BadValue

MEGABYTE = 1_000_000
TEXT_BYTES = 5 * MEGABYTE
FILE_BYTES = 200 * MEGABYTE
MARKDOWN_BYTES = 50 * MEGABYTE
PDF_PAGES = 2000
#: Of one source, by a model from their pictures.
PAGES_READ = 50
CELLS = 3_000_000
FIGURES = 200
FOLDER_FILES = 200
SECONDS = 120
MEMORY_BYTES = 1500 * MEGABYTE


class UnreadableSource(BadValue):
    """It is no document at all. The reason follows the file's name."""


class FailedSource(UnreadableSource):
    """It is a document that could not be loaded. Beside other sources, it costs only itself."""
