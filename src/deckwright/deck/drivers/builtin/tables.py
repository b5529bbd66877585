"""Tables that are too much for one page."""

from dataclasses import replace

from deckwright.deck.drivers.builtin.labels import Labels
from deckwright.deck.drivers.builtin.runs import even_runs
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.text.markdown.parts import (
    Item,
    Listing,
    Part,
    Table,
)
from deckwright.text.markdown.plain import plain

#: A longer table is data, not a slide: only its first rows are shown.
_LONGEST_TABLE = 60
_ROWS_SHOWN = 20


def table_pieces(rows: tuple[tuple[str, ...], ...]) -> list[Part]:
    header, body = rows[0], rows[1:]
    if len(header) > 8:
        runs = even_runs(range(1, len(header)), 6)
        return [Table(tuple((row[0], *(row[place] for place in run)) for row in rows)) for run in runs]
    if len(body) > 1:
        return [Table((header, *run)) for run in even_runs(body, 10)]
    # One row that is too much for a table reads better as a list.
    cells = zip(header, body[0], strict=True) if body else (("", name) for name in header)
    items = tuple(Item(f"**{plain(name)}**: {cell}" if name else cell) for name, cell in cells if cell)
    return [Listing(items)] if items else []


def with_tables_prepared(topic: Topic, labels: Labels, left_out: list[str]) -> list[Topic]:
    """The topic with its tables as an audience can take them in."""
    return [replace(topic, parts=[_bounded(part, topic, left_out) for part in topic.parts])]


def _bounded(part: Part, topic: Topic, left_out: list[str]) -> Part:
    if not isinstance(part, Table) or len(part.rows) <= _LONGEST_TABLE + 1:
        return part
    rows = f"Rows {_ROWS_SHOWN + 1} to {len(part.rows) - 1}"
    left_out.append(f'{rows} of the table under "{topic.title}"')
    return Table(part.rows[: _ROWS_SHOWN + 1])
