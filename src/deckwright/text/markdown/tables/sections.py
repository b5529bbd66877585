"""Where one table ends and the next starts, among rows that may also hold titles and notes."""

from deckwright.text.markdown.tables.bodies import Body
from deckwright.text.markdown.tables.grid import Grid, Section
from deckwright.text.markdown.tables.headers import SAMPLE, Top
from deckwright.text.markdown.tables.kinds import is_period, is_unit
from deckwright.text.markdown.tables.lines import LONGEST_LABEL, count_lines


def sections_of(grid: Grid) -> list[Section]:
    indexes = list(grid.rows)
    if column := _lone_column(grid, indexes):
        return [column]
    sections: list[Section] = []
    at = 0
    while at < len(indexes):
        start = at + count_lines(grid, indexes, at)
        if start == len(indexes):
            return [*sections, Section(indexes[at:], [], [])]
        top = Top(grid, indexes[start : start + SAMPLE])
        end = start + top.depth()
        section = Section(indexes[at:start], indexes[start:end], [])
        if sections:
            section.shared = _above_units(grid, section, sections[-1], top)
            section.header = _with_shared_tiers(grid, section.header, sections[-1].header, top)
        at = Body(grid, indexes, section, top).read(end)
        sections.append(section)
    return sections


def _lone_column(grid: Grid, indexes: list[int]) -> Section | None:
    """A table of one column, as against lines of text."""
    if not indexes or not all(map(grid.is_lone, indexes)):
        return None
    # A title or two may stand apart above it.
    start = max((at for at, index in enumerate(indexes[:3]) if index in grid.gaps), default=0)
    rest = indexes[start:]
    is_listed = len(rest) > 1 and all(len(grid.line(index)) <= LONGEST_LABEL for index in rest[:SAMPLE])
    is_one = len({grid.places(index)[0] for index in rest}) == 1
    if is_one and (is_listed or grid.hints.holds_records or rest[0] in grid.hints.headers):
        return Section(indexes[:start], rest[:1], rest[1:])
    return None


def _above_units(grid: Grid, section: Section, earlier: Section, top: Top) -> list[int]:
    """Rows that go on under the same columns in another unit keep the names of those columns."""

    def gives_units(index: int) -> bool:
        cells = list(filter(None, grid.rows[index][min(top.values, default=0) :]))
        return len(cells) > 1 and all(map(is_unit, cells))

    if not section.header or not all(map(gives_units, section.header)):
        return []
    return [index for index in earlier.shared + earlier.header if not gives_units(index)]


def _with_shared_tiers(grid: Grid, header: list[int], earlier: list[int], top: Top) -> list[int]:
    """A header that restates only some tiers of the one before, such as its year, keeps the others."""
    if not header or len(header) >= len(earlier):
        return header

    def layout(index: int) -> list[tuple[int, bool]]:
        return [
            (place, is_period(grid.rows[index][place])) for place in grid.places(index) if place > top.stub
        ]

    layouts = [layout(index) for index in earlier]
    # Only what is below a new tier is shared: what stood above it may have been true of the earlier table alone.
    last = layout(header[-1])
    is_spanning = len(last) < len(top.values) or all(names_period for _, names_period in last)
    if last not in layouts or not is_spanning:
        return header
    return header + earlier[layouts.index(last) + 1 :]
