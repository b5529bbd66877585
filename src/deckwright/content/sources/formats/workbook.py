"""XLSX and XLS."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from deckwright.content.sources.formats import delimited, web
from deckwright.content.sources.formats.archive import reading_package
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.sheet_titles import take_title, titled
from deckwright.content.sources.formats.sheets.sheet import Sheet
from deckwright.content.sources.formats.sheets.typed_figures import settle_figures
from deckwright.content.sources.formats.sheets.xlsx import Workbook
from deckwright.powerpoint.package.unpacking import COMPOUND_FILE, Archive
from deckwright.text.markdown.parts import Heading, escaped

#: What programs call a first sheet, in any language.
_UNNAMED = re.compile(r"[^\W\d]{3,} ?1|Sheet")


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    path = PurePosixPath(figure_store.source)
    old = path.suffix.lower() == ".xls" and not content.startswith(b"PK")
    if old and not content.startswith(COMPOUND_FILE):
        # Many systems export a web page or tab-separated text under this name.
        yield from (web if b"<table" in content.lower() else delimited).read(content, figure_store)
        return
    with reading_package(content):
        sheets = list(_old_sheets(content) if old else Workbook(Archive(content)).sheets())
    yield from settle_figures(sheets)
    contents = [sheet.blocks() for sheet in sheets]
    are_several = sum(map(bool, contents)) > 1
    if are_several:
        yield Heading(take_title(contents) or escaped(path.stem.replace("_", " ")), 1)
    for sheet, blocks in zip(sheets, contents, strict=True):
        name = escaped(sheet.name) if are_several or not _UNNAMED.fullmatch(sheet.name) else ""
        yield from sheet.pieces(titled(blocks, name), figure_store)


def _old_sheets(content: bytes) -> Iterator[Sheet]:
    from deckwright.content.sources.formats.sheets.xls import sheets_in

    return sheets_in(content)
