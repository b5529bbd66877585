"""A table of contents leads a reader around the pages, as a menu does around a site, and is no part of the text."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from deckwright.content.sources.formats.pdf.paragraphs import PdfParagraph, opens_page
from deckwright.content.sources.formats.pieces import Piece

_NUMBER_LAST = re.compile(r"(?P<name>.+) … (?P<page>\d{1,4})")
_NUMBER_FIRST = re.compile(r"(?P<page>\d{1,3}) (?P<name>.{3,90})")
_LEAST_LED, _LEAST_BARE = 4, 8
_LONGEST_ASIDE = 160
_Entry = tuple[PdfParagraph, str, int]


def without_contents(pieces: list[PdfParagraph | Piece]) -> list[PdfParagraph | Piece]:
    names = {_key(each.text) for each in pieces if isinstance(each, PdfParagraph) and " … " not in each.text}
    dropped = set[int]()
    for number, page in enumerate(_pages(pieces)):
        led = _entries(page, _NUMBER_LAST)
        # A price list has leaders too, but its names head nothing.
        if (
            len(led) >= _LEAST_LED
            and _rise(led, 0)
            and 4 * sum(name in names for _, name, _ in led) >= len(led)
        ):
            dropped.update(map(id, _among(page, led, not number)))
        bare = [entry for entry in _entries(page, _NUMBER_FIRST) if entry[0].bold and not entry[0].is_ended]
        # Numbered items and headings go up by one.
        if len(bare) >= _LEAST_BARE and _rise(bare, 2):
            dropped.update(map(id, _among(page, bare, not number)))
    return [each for each in pieces if id(each) not in dropped]


def _pages(pieces: list[PdfParagraph | Piece]) -> Iterator[list[PdfParagraph | Piece]]:
    return (list(page) for is_mark, page in groupby(pieces, opens_page) if not is_mark)


def _among(
    page: list[PdfParagraph | Piece], entries: list[_Entry], is_first_page: bool
) -> Iterator[PdfParagraph | Piece]:
    """The entries, and the pictures, names of parts and other short lines between them."""
    own = {id(each) for each, _, _ in entries}
    places = [at for at, each in enumerate(page) if id(each) in own]
    above = page[places[0] - 1]
    # The name of the first part would head whatever follows the contents.
    is_headed = places[0] == 1 and isinstance(above, PdfParagraph) and not is_first_page
    for each in page[0 if is_headed else places[0] : places[-1] + 1]:
        is_short = isinstance(each, PdfParagraph) and len(each.text) < _LONGEST_ASIDE
        if id(each) in own or is_short or isinstance(each, str):
            yield each


def _entries(page: list[PdfParagraph | Piece], form: re.Pattern[str]) -> list[_Entry]:
    short = (each for each in page if isinstance(each, PdfParagraph) and each.lines < 4)
    found = ((each, form.fullmatch(each.marked)) for each in short)
    return [(each, _key(entry["name"]), int(entry["page"])) for each, entry in found if entry]


def _key(name: str) -> str:
    return re.sub(r"[\W\d]+", "", name[:200]).casefold()


def _rise(entries: list[_Entry], step: int) -> bool:
    rises = [after[2] - before[2] >= step for before, after in pairwise(entries)]
    return sum(rises) >= 0.75 * len(rises)
