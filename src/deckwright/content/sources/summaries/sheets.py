"""Putting the summaries of a sheet's long tables into its text, before their rows."""

from collections.abc import Iterator, Sequence

from deckwright.content.sources.formats.pieces import Piece
from deckwright.content.sources.remarks import Remark, numbers_written
from deckwright.content.sources.summaries.roles import records_of, sample_of
from deckwright.content.sources.summaries.subtotals import unnamed_totals, without_regions, without_totals
from deckwright.content.sources.summaries.wording import wording_for
from deckwright.content.sources.summaries.working import Summariser
from deckwright.text.language import main_language
from deckwright.text.markdown.parts import Heading, Prose, Table, markdown_of
from deckwright.text.markdown.tables import TIER_MARK
from deckwright.text.numbers.conventions import POINT, Convention
from deckwright.text.numbers.locales import convention_of
from deckwright.text.tabular.columns import figures_of, is_ambiguous
from deckwright.text.tabular.periods import dated_name
from deckwright.text.tabular.totals import summing_rows

#: A shorter table can be shown as it is.
_LEAST_ROWS = 25
#: A series of no more periods than this is one chart already.
_LONGEST_SERIES = 400
#: A table that may be a statement is no longer than this.
_LONGEST_STATEMENT = 150
_METHOD = Remark(
    "The tables from here to the rows themselves are not in the original. Deckwright worked them out from the"
    " figures as they are shown, without rows that are totals. An average is the plain mean of the cells with figures."
    " Large results are rounded to whole numbers."
)


def with_summaries(pieces: Sequence[Piece]) -> Iterator[Piece]:
    remarks = [str(piece) for piece in pieces if isinstance(piece, Remark)]
    level = 1
    above: list[Prose] = []
    for piece in pieces:
        if isinstance(piece, Table) and len(piece.rows) > _LEAST_ROWS:
            yield from _summaries(piece, remarks, above, min(level + 1, 6))
        elif isinstance(piece, Heading):
            level, above = piece.level, []
        elif isinstance(piece, Prose):
            above.append(piece)
        yield piece


def _summaries(table: Table, remarks: list[str], above: list[Prose], level: int) -> Iterator[Piece]:
    header, body = table.rows[0], table.rows[1:]
    sample = markdown_of([*above, Table((header, *sample_of(body)))])
    convention = convention_of("\n\n".join([*remarks, sample]))
    if _is_a_report(header, body, convention) or len(rows := without_totals(body)) < _LEAST_ROWS / 2:
        return
    stated = [row for row in body[-1:] if row != rows[-1]]
    rows = without_regions(rows)
    records = records_of(header, rows, convention, stated)
    if totals := unnamed_totals(records):
        records = records_of(
            header, [row for place, row in enumerate(rows) if place not in totals], convention
        )
    if records.is_series and records.size <= _LONGEST_SERIES:
        return
    is_in_doubt = not convention and any(is_ambiguous(cell) for row in sample_of(rows) for cell in row)
    if is_in_doubt:
        # A mean of ours would be taken for a sign of what the sheet's own marks mean.
        records = records._replace(measures=[])
    wording = wording_for(main_language(sample))
    convention = next((measure.convention for measure in records.measures), convention or POINT)
    summaries = Summariser(records, wording, convention).summaries()
    if summaries:
        if not is_in_doubt and not any(each.startswith("<!-- numbers:") for each in remarks):
            yield numbers_written(convention)
        yield _METHOD
        for title, parts in summaries:
            yield from (Heading(title, level), *parts)
        yield Heading(wording.all_rows, level)


def _is_a_report(header: Sequence[str], body: Sequence[Sequence[str]], convention: Convention | None) -> bool:
    """Whether somebody has arranged it already: in groups, with periods across, or with sums among its rows."""
    if len(body) > _LONGEST_STATEMENT:
        return False
    if any(TIER_MARK in name for name in header) or sum(not any(row[1:]) for row in body) > 1:
        return True
    columns = [figures for cells in zip(*body, strict=True) if (figures := figures_of(cells, convention))]
    is_dated = sum(bool(dated_name(name)[1]) for name in header) > 1
    return is_dated and len(summing_rows([figures.values for figures in columns])) > 1
