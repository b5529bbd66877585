"""A page is composed from the values, and then given references in their place."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html import escape, unescape

from deckwright.content.evidence.references.block_data import BlockData
from deckwright.content.evidence.references.grid import Grid
from deckwright.content.evidence.references.syntax import words_of
from deckwright.content.plan.roster import Block
from deckwright.deck.drivers.builtin.composing import Composition, compositions
from deckwright.deck.drivers.builtin.markup import element, readable
from deckwright.deck.drivers.builtin.table_matching import (
    Pick,
    Rows,
    column_clauses,
    is_same,
    listed,
    match,
    row_clause,
)
from deckwright.findings import BadValue
from deckwright.page.exhibits.rows import split_rows
from deckwright.page.references import EXHIBIT, attributes_of, contents_of, written
from deckwright.text.filling import Filled, Filling
from deckwright.text.markdown.parts import escaped

_KEY_FIGURE = re.compile(r'<d:figure value="(?P<value>[^"]*)" title="(?P<title>[^"]*)"')


def with_tables_typed(block: Block, data: BlockData | None) -> tuple[Block, list[str]]:
    """The block as it is written but for its tables, and the references that those come from."""
    block, fillings, references = block.written, [], []
    for found in data.placeholders(block.get("content")) if data else ():
        with suppress(BadValue):
            if data and not data.grid(found["reference"]).around:
                fillings.append(Filling(*found.span(), data.shown(found, with_tables=True)))
                references.append(found["reference"].strip())
    return block._replace(
        fields=block.fields | {"content": Filled(block.get("content"), fillings).text}
    ), references


def referring_compositions(block: Block, data: BlockData | None) -> list[Composition]:
    typed, references = with_tables_typed(block, data)
    # What a page stresses depends on what its title says.
    shown, title = (element("title", readable(escaped(each.title))) for each in (block, typed))
    composed = compositions(typed._replace(title=block.title))
    options = [each._replace(svg=each.svg.replace(shown, title, 1)) for each in composed]
    if not data or not references:
        return options
    referring = []
    for each in options:
        # The source may leave a figure in doubt that the table alone does not, and then it is not plotted.
        with suppress(BadValue):
            referring.append(each._replace(svg=_Referrer(data, references, block.title).page(each.svg)))
    return referring or options


class _Referrer:
    def __init__(self, data: BlockData, references: list[str], title: str) -> None:
        self._data, self._references, self._title = data, references, title
        #: Two tables of a block may read alike, so each is used once as a table and once as a chart.
        self._used: set[tuple[str, str]] = set()

    def page(self, svg: str) -> str:
        return _KEY_FIGURE.sub(self._key_figure, EXHIBIT.sub(self._exhibit, svg))

    def _exhibit(self, found: re.Match[str]) -> str:
        kind, stated, shown = found["kind"], attributes_of(found), split_rows(unescape(found["body"])) or []
        for table in (each for each in self._references if (kind, each) not in self._used):
            for reference in self._chart_ways(table, shown) if kind == "chart" else [table]:
                try:
                    own, body = contents_of(kind, reference, self._data)
                except BadValue:
                    continue
                if is_same(split_rows(body) or [], shown):
                    self._used.add((kind, table))
                    kept = {name: value for name, value in stated.items() if name not in own}
                    if kind == "chart" and stated.get("highlight") == shown[-1][0] not in self._title:
                        kept["highlight"] = f"{{{{{reference}; last 1; label}}}}"
                    return f"<{found['tag']}{written({'data': reference} | kept)}/>"
        return found[0]

    def _chart_ways(self, table: str, shown: Rows) -> Iterator[str]:
        """The table's rows are not listed, so that one which is added later is plotted too."""
        for turning in ([], ["without totals", "turned"]):
            start = "; ".join([table, *turning])
            grid = self._data.grid(start)
            if not (found := match(self._as_plotted(start, grid), shown)):
                continue
            if turning:
                yield "; ".join([start, row_clause(grid, found.rows), *column_clauses(grid, found.columns)])
                continue
            plotted = {grid.shown[pick.place] for pick in found.rows if pick.place is not None}
            absent = [Pick(grid.shown.index(place)) for place in grid.entries if place not in plotted]
            labels = [row[0].text for row in grid.rows]
            leaving = [f"without {listed([pick], labels)}" for pick in reversed(absent)]
            is_reordered = found.rows != sorted(found.rows, key=lambda pick: pick.place or 0)
            ordering = ["in time order"] if is_reordered else []
            yield "; ".join([start, *leaving, *column_clauses(grid, found.columns), *ordering])

    def _as_plotted(self, reference: str, grid: Grid) -> Rows:
        """Each cell as a chart would have it, if it is a number."""
        header, *rows = ([*map(words_of, row)] for row in grid.texts)
        for column in range(1, len(header)):
            try:
                _, *cells = self._data.plotted(f"{reference}; columns #1, #{column + 1}", with_totals=True)
            except BadValue as error:
                if error.reason.key == "data.ambiguous" and not grid.is_worded(column):
                    raise
                continue
            for row, (_, cell) in zip(rows, cells, strict=True):
                row[column] = cell
        return [header, *rows]

    def _key_figure(self, found: re.Match[str]) -> str:
        """Its title is the name of its column in a table of one row, else that of its row."""
        value, title = (words_of(unescape(found[name])) for name in ("value", "title"))
        for table in self._references:
            header, *rows = self._data.table(table)
            for row, column in ((row, column) for row in range(len(rows)) for column in range(len(header))):
                name = header[column] if len(rows) == 1 else rows[row][0]
                if (words_of(rows[row][column]), words_of(name)) == (value, title):
                    labels = [each[0] if len(rows) > 1 else "" for each in rows]
                    cell = f"{table}; cell {listed([Pick(row)], labels)}, {listed([Pick(column)], header)}"
                    return f'<d:figure value="{{{{{escape(cell)}}}}}" title="{found["title"]}"'
        return found[0]
