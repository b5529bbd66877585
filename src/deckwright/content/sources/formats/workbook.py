"""XLSX and XLS."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from deckwright.content.sources.formats import delimited, web
from deckwright.content.sources.formats.archive import reading_package
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.sheets.sheet import Sheet
from deckwright.content.sources.formats.sheets.typed_figures import settle_figures
from deckwright.content.sources.formats.sheets.xlsx import Workbook
from deckwright.powerpoint.package.unpacking import COMPOUND_FILE, Archive
from deckwright.text.markdown.parts import Heading, escaped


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
    if sum(any(map(any, sheet.rows)) for sheet in sheets) > 1:
        yield Heading(escaped(path.stem.replace("_", " ")), 1)
    for sheet in sheets:
        yield from sheet.pieces(figure_store)


def _old_sheets(content: bytes) -> Iterator[Sheet]:
    from deckwright.content.sources.formats.sheets.xls import sheets_in

    return sheets_in(content)
