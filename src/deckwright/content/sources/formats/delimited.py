"""CSV and TSV, with whichever separator and decimal mark the saver's locale uses."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from deckwright.content.sources import limits
from deckwright.content.sources.formats.decimals import settle_decimals
from deckwright.content.sources.formats.grid import cell_text, check_size, sheet_parts
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.intake import text_in
from deckwright.content.sources.limits import FailedSource
from deckwright.content.sources.remarks import Remark, ambiguous
from deckwright.findings import Phrase


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    csv.field_size_limit(limits.TEXT_BYTES)
    # A table copied from a chat comes in a code fence.
    text = re.sub(r"\A\s*```\w*\n|^```\s*\Z", "\n", text_in(content), flags=re.MULTILINE)
    if stated := re.match(r'"?sep=(.)"?\n', text):
        text, separator = "\n" + text[stated.end() :], stated[1]
    else:
        separator = max("\t;,|", key=lambda each: _evenness(text, each))
    check_size(text.count(separator))
    rows = [
        [cell_text(cell[2:-1] if cell[:2] == '="' else cell) for cell in row]
        for row in _rows(text, separator)
    ]
    yield from settle_decimals(rows, separator)
    yield from _overlong(rows, separator)
    yield from sheet_parts(rows, (), "")


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    for row in reader:
        # A quotation mark that is never closed swallows the rest of the file into one cell.
        if row and row[-1].endswith("\n") and separator in row[-1] and text.endswith(row[-1]):
            raise FailedSource(Phrase.of("refusal.open-quote", line=line))
        line = reader.line_num + 1
        yield row


def _evenness(text: str, separator: str) -> int:
    """How many of the first rows have the same number of cells. `csv.Sniffer` is misled by a title."""
    reader = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    return max(Counter(len(row) for row in islice(reader, 200) if len(row) > 1).values(), default=0)


def _overlong(rows: list[list[str]], separator: str) -> Iterator[Remark]:
    widths = [len(row) for row in rows if len(row) > 1]
    header = next((width for width in widths if width * 2 > max(widths[:20])), 0)
    for number, row in enumerate(rows, 1):
        if header and any(row[header:]):
            yield ambiguous(
                Phrase.of(
                    "ambiguous.long-row",
                    row=number,
                    cells=len(row),
                    headings=header,
                    separator=repr(separator),
                )
            )
            return
