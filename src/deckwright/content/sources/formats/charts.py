"""An Office chart as a table."""

from collections.abc import Iterator
from contextlib import suppress

from deckwright.content.sources.formats.cells import formatter
from deckwright.content.sources.formats.grid import cell_text
from deckwright.content.sources.formats.pieces import Piece
from deckwright.content.sources.remarks import unread
from deckwright.findings import Phrase
from deckwright.powerpoint.reading.charts import SavedCell, SavedChart
from deckwright.text.markdown.parts import Prose, Table, styled


def chart_pieces(chart: SavedChart) -> Iterator[Piece]:
    title, table = "; ".join(chart.titles), chart_table(chart)
    if not table:
        yield unread(Phrase.of("unread.titled-chart", title=title) if title else Phrase.of("unread.chart"))
        return
    if title:
        yield Prose(styled(cell_text(title), "**"))
    yield table


def chart_table(chart: SavedChart) -> Table | None:
    """With dates and numbers as the chart shows them."""
    names = [cell_text(series.name or f"Series {number}") for number, series in enumerate(chart.series, 1)]
    rows: dict[tuple[int, str], list[str]] = {}
    for column, series in enumerate(chart.series):
        for index, value in series.values.items():
            label = _shown(series.categories[index]) if index in series.categories else str(index + 1)
            rows.setdefault((index, label), [""] * len(names))[column] = _shown(value)
    body = [(label, *rows[index, label]) for index, label in sorted(rows)]
    return Table((("Category", *names), *body)) if body else None


def _shown(cell: SavedCell) -> str:
    if cell.number_format:
        with suppress(ValueError):
            return cell_text(formatter(cell.number_format)(float(cell.text)))
    return cell_text(cell.text)
