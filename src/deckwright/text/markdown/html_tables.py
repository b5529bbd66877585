"""An HTML table as content."""

import re
from collections.abc import Iterator

from lxml.html import HtmlElement

from deckwright.text.markdown.html_inline import (
    count_in,
    inline_within,
    prose_of,
    words_within,
)
from deckwright.text.markdown.parts import (
    Part,
)
from deckwright.text.markdown.tables import Merge, table_of

_MOST_SPAN = 100


def is_layout(table: HtmlElement) -> bool:
    """Mail and old pages place their text with tables."""
    return bool(table.xpath(".//table|.//td//h1|.//td//h2")) or len(table.xpath(".//td|.//th")) == 1


def table_parts(element: HtmlElement) -> Iterator[Part]:
    rows: list[list[str]] = []
    merges: list[Merge] = []
    #: For each column, the first row that no cell above reaches into.
    free_from: dict[int, int] = {}
    for index, row in enumerate(element.iter("tr")):
        cells: list[str] = []
        for cell in row.iterchildren("td", "th"):
            while free_from.get(len(cells), 0) > index:
                cells.append("")
            merge = Merge(
                index, len(cells), count_in(cell, "rowspan", 65534), count_in(cell, "colspan", _MOST_SPAN)
            )
            if merge.height > 1 or merge.width > 1:
                merges.append(merge)
            free_from |= dict.fromkeys(range(len(cells), len(cells) + merge.width), index + merge.height)
            cells += [
                re.sub(r"^\*\*([^*]+)\*\*$", r"\1", words_within(cell, cell)),
                *[""] * (merge.width - 1),
            ]
        rows.append(cells)
    for caption in element.iterchildren("caption"):
        yield from prose_of(inline_within(caption, caption))
    if len(rows) > 2 and len(rows[0]) > 1 and merges[:1] == [Merge(0, 0, 1, len(rows[0]))]:
        yield from prose_of(rows.pop(0)[0])
        merges = [merge._replace(row=merge.row - 1) for merge in merges[1:]]
    if any(map(any, rows)):
        yield table_of(rows, merges)
