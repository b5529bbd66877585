"""Putting a reference in the place of each table that a block has copied from a source."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

from deckwright.content.evidence.bearings import BUILTIN_STEM
from deckwright.content.evidence.citing import citations_of, stated_ids
from deckwright.content.evidence.facts import ID, Fact
from deckwright.content.evidence.library import Library
from deckwright.content.evidence.references.block_data import BlockData
from deckwright.content.evidence.references.grid import Grid
from deckwright.content.evidence.references.resolving import applied, resolver_of
from deckwright.content.evidence.references.selecting import SELECTIONS
from deckwright.content.plan.roster import Block
from deckwright.deck.drivers.builtin.figure_styles import convention_for
from deckwright.deck.drivers.builtin.subjects import RANGE_MARK
from deckwright.deck.drivers.builtin.table_matching import (
    Match,
    Pick,
    Rows,
    column_clauses,
    is_same,
    listed,
    match,
    row_clause,
)
from deckwright.findings import BadValue
from deckwright.text.filling import Filled, Filling
from deckwright.text.markdown.blocks import blocks_of, cells_of
from deckwright.text.markdown.parts import Table
from deckwright.text.numbers.conventions import COMMA
from deckwright.text.tabular.columns import is_ambiguous
from deckwright.text.tabular.periods import periods_of

#: Of the tables that a block does not cite, no more are tried.
_MOST_TRIED = 12
#: A chart of no more periods shows each one's value.
_MOST_LABELLED = 12


def with_references(roster: Sequence[Block], library: Library) -> list[Block]:
    """A table stays typed where no selection of one source table gives just its cells."""
    taken: set[str] = set()
    return [_referring(block, library, taken) if "|" in block.get("content") else block for block in roster]


def _referring(block: Block, library: Library, taken: set[str]) -> Block:
    content, text = block.get("content"), block.markdown()
    names = (name for n in count(1) if (name := f"{BUILTIN_STEM}_{n}".removesuffix("_1")) not in text)
    lines, fillings, tables = [], [], []
    for typed in (each for each in blocks_of(content) if each.kind == "table"):
        header, _, *body = (
            [cell.replace("\\|", "|") for cell in cells_of(line.text)] for line in typed.lines
        )
        found = _references(block, [header, *body], library) if {*map(len, body)} == {len(header)} else ()
        # Two tables that read alike this month may not the next.
        if chosen := min(found, key=lambda each: each[1] in taken, default=None):
            name, start = next(names), typed.lines[0].start
            taken.add(chosen[1])
            tables.append(chosen[0])
            lines.append(f"{name} = {chosen[1]}")
            fillings.append(Filling(start, start + len(typed.source), f"{{{{{name}}}}}"))
    if not lines:
        return block
    title = block.title
    if len(lines) == 1 and (spanning := _with_span(title, lines[0], library)):
        title, lines[0] = spanning
    content = Filled(content, fillings).text
    if len(lines) == 1 and block.get("layout") == "chart" and "\n" not in content.strip():
        content = _with_key_figures(content, lines, next(names), library)
    fields = {
        "data": "\n".join(filter(None, [block.get("data"), *lines])),
        "content": content,
        "evidence": _evidence(block, tables, library),
    }
    return block._replace(
        title=title, fields=block.fields | {name: text for name, text in fields.items() if text}
    )


def _with_span(title: str, line: str, library: Library) -> tuple[str, str] | None:
    """A title that names the first and the last period follows them. It names columns too, so the line then does."""
    if RANGE_MARK not in title or "; rows " in line:
        return None
    data = BlockData(resolver_of(library).resolved(line), {})
    ((name, grid),) = data.grids.items()
    columns = listed([*map(Pick, range(len(grid.header)))], [cell.text for cell in grid.header])
    for order in ("", "in time order; "):
        span = RANGE_MARK.join(f"{{{{{name}; {order}{end} 1; label}}}}" for end in ("first", "last"))
        if (shown := data.filled(span).text) in title:
            return title.replace(shown, span), line if "; columns " in line else f"{line}; columns {columns}"
    return None


def _with_key_figures(content: str, lines: list[str], spare_name: str, library: Library) -> str:
    """A lone, long series with its first and latest values and their difference, whose line is added to the others."""
    ((name, grid),) = BlockData(resolver_of(library).resolved(lines[0]), {}).grids.items()
    periods = periods_of([row[0] for row in grid.texts[1:]]) if len(grid.header) == 2 else None
    if not periods or len(periods) <= _MOST_LABELLED or not all(period.year for period in periods):
        return content
    column = listed([Pick(1)], [cell.text for cell in grid.header])
    change = f"{spare_name} = {name}; change {column}"
    ends = [f"{name}; in time order; {end} 1" for end in ("first", "last")]
    labels = [f"{{{{{end}; label}}}}" for end in ends]
    values = [*(f"{end}; cell {column}" for end in ends), spare_name]
    items = zip([*labels, f"Δ {RANGE_MARK.join(labels)}"], values, strict=True)
    text = "".join(f"\n- **{label}**: {{{{{value}}}}}" for label, value in items)
    if any(BlockData(resolver_of(library).resolved(f"{lines[0]}\n{change}"), {}).faults_in(text)):
        return content
    lines.append(change)
    return f"{content}\n{text}"


def _evidence(block: Block, tables: Sequence[Fact], library: Library) -> str:
    """With each referenced table in the place of its rows. A block that cites nothing may use any passage."""
    others = [
        name
        for name in stated_ids(block)
        if not any(fact.header and library.table_of(fact) in tables for fact in library.named(name))
    ]
    ids = " ".join(dict.fromkeys([*others, *(table.id for table in tables)])) if stated_ids(block) else ""
    remarks = (ID.sub("", line).strip() for line in block.get("evidence").split("\n"))
    return "\n".join(filter(None, [ids, *remarks]))


def _references(block: Block, shown: Rows, library: Library) -> list[tuple[Fact, str]]:
    """Those to the tables of the sections that the block cites, else to any other."""
    resolver, cited = resolver_of(library), citations_of(block, library).facts
    sections = [(fact.source, fact.headings) for fact in cited]
    rested_on = {library.table_of(fact) for fact in cited if fact.header}
    likenesses = resolver.tables.likenesses
    near = [table for table in likenesses if (table.source, table.headings) in sections]
    near.sort(key=lambda table: (-sections.count((table.source, table.headings)), table not in rested_on))
    others = sorted(set(likenesses) - set(near), key=lambda table: (table.source, table.start))
    others.sort(
        key=lambda table: (
            -len(
                {*shown[0], *(row[0] for row in shown)}
                & {*likenesses[table].header, *likenesses[table].labels}
            )
        )
    )
    for tables in (near, others[:_MOST_TRIED]):
        if found := [*_selections(block, shown, [*filter(library.rows_of, tables)], library)]:
            return [each for each in found if each[0].headings == found[0][0].headings]
    return []


def _selections(
    block: Block, shown: Rows, tables: Sequence[Fact], library: Library
) -> Iterator[tuple[Fact, str]]:
    resolver, is_ranked = resolver_of(library), "bar chart" in block.get("visual")
    for table in tables:
        with suppress(BadValue):
            grid, marks = _read_as_the_block_does(resolver.grid(table), shown, block)
            for clauses in _ways(grid, shown, is_ranked):
                if _gives(grid, clauses, shown):
                    yield table, "; ".join([resolver.tables.address_of(table), *marks, *clauses])
                    break


def _read_as_the_block_does(grid: Grid, shown: Rows, block: Block) -> tuple[Grid, list[str]]:
    """The person's language may settle what the source leaves in doubt."""
    if not any(is_ambiguous(cell) for row in shown[1:] for cell in row[1:]) or grid.convention():
        return grid, []
    convention = convention_for([Table(tuple(map(tuple, shown)))], block.get("visual"))
    marks = [f"decimal {'comma' if convention == COMMA else 'point'}"] if convention else []
    return grid._replace(convention=lambda: convention), marks


def _gives(grid: Grid, clauses: list[str], shown: Rows) -> bool:
    try:
        return is_same(applied(grid, clauses, SELECTIONS).texts, shown)
    except BadValue:
        return False


def _ways(grid: Grid, shown: Rows, is_ranked: bool) -> Iterator[list[str]]:
    """Those that follow the data come before those that name rows."""
    names = [cell.text for cell in grid.header]
    pivots = ([f"spread {listed([Pick(place)], names)}"] for place in (1, 0) if len(names) == 3)
    for shaping in ([], *pivots):
        with suppress(BadValue):
            shaped = applied(grid, shaping, SELECTIONS)
            if found := match(shaped.texts, shown):
                columns = column_clauses(shaped, found.columns)
                yield from ([*shaping, *rows, *columns] for rows in _row_ways(shaped, found, is_ranked))


def _row_ways(grid: Grid, found: Match, is_ranked: bool) -> Iterator[list[str]]:
    places = [pick.place for pick in found.rows if pick.place is not None]
    if is_ranked and len(found.columns) > 1:
        measure = listed([Pick(found.columns[1].place)], [cell.text for cell in grid.header])
        yield ["without totals", f"sort by {measure}"]
        yield [f"top {len(places)} by {measure}"]
        yield [row_clause(grid, sorted(found.rows, key=lambda pick: pick.place or 0)), f"sort by {measure}"]
    yield []
    yield ["without totals"]
    if places == sorted(places) or not is_ranked:
        yield [row_clause(grid, found.rows)]
