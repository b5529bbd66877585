"""How much a page may ask of the reader. docs/svg.md lists these."""

from deckwright.findings import Failure, Finding, Phrase

MEGABYTE = 2**20
PAGE_BYTES = 64 * MEGABYTE
#: Counting every copy that `use`, markers, icons and SVG pictures make.
ELEMENTS = 100_000
#: This many characters of path data or text count as one more element.
CHARACTERS_PER_ELEMENT = 100
DEPTH = 100
ENTITY_CHARACTERS = MEGABYTE
SELECTORS = 5_000
NUMBER = 1e9
#: Canvas pixels from the origin. PowerPoint keeps coordinates in 32 bits, which end at 225,000 pixels.
REACH = 100_000
PICTURE_BYTES = 50 * MEGABYTE
PICTURE_PIXELS = 100_000_000
#: SVG files placed as pictures in SVG files.
PICTURE_DEPTH = 4
ARTWORKS = 300
#: In page areas. A filter is worked out beyond the page's edge too, which can take many seconds.
FILTERED_PAGES = 25
#: All the pictures that one page reads, or makes of its elements.
PAGE_PICTURE_BYTES = 256 * MEGABYTE


class OutOfRange(Exception):
    """A number that no slide can hold. The element that has it is refused, and reading goes on."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class Allowance:
    """What is left for one page, shared with the files that it draws."""

    def __init__(self) -> None:
        self.elements = self.artworks = self.picture_bytes = 0

    def spend(self, line: int | None, elements: int = 0, artworks: int = 0, picture_bytes: int = 0) -> None:
        self.elements += elements
        self.artworks += artworks
        self.picture_bytes += picture_bytes
        if self.elements > ELEMENTS:
            raise Failure(Finding.of("svg.limit/elements", most=ELEMENTS).at(line))
        if self.artworks > ARTWORKS:
            raise Failure(Finding.of("svg.limit/artworks", most=ARTWORKS).at(line))
        if self.picture_bytes > PAGE_PICTURE_BYTES:
            megabytes = PAGE_PICTURE_BYTES // MEGABYTE
            raise Failure(Finding.of("svg.limit/all-pictures", megabytes=megabytes).at(line))
