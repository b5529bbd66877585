"""A topic's tables as an audience can take them in: a few pages each, under titles that tell them apart."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from deckwright.content.sources.summaries.wording import heads_summarised_rows, wording_for
from deckwright.deck.drivers.builtin.captions import LONGEST_LEAD, is_note, with_keys_as_notes
from deckwright.deck.drivers.builtin.charts import MOST_BESIDE_A_CHART, MOST_NAMES
from deckwright.deck.drivers.builtin.figure_styles import FigureStyles
from deckwright.deck.drivers.builtin.labels import Labels
from deckwright.deck.drivers.builtin.runs import even_runs
from deckwright.deck.drivers.builtin.series import unit_in
from deckwright.deck.drivers.builtin.table_cuts import (
    PAGE_LINES,
    column_runs,
    is_wide,
    row_runs,
    with_columns,
)
from deckwright.deck.drivers.builtin.table_gists import Gist, gist_of, side_by_side
from deckwright.deck.drivers.builtin.table_notes import as_small_print, mark_of, marks_in, separate_notes
from deckwright.deck.drivers.builtin.table_pages import Paged, is_one_chart, paged, pages_for_each, subject_of
from deckwright.deck.drivers.builtin.table_rows import is_group, label_width
from deckwright.deck.drivers.builtin.table_shapes import reshaped
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.deck.drivers.builtin.words import size_of, spoken_words, weight_of
from deckwright.text.markdown.parts import Heading, Item, Listing, Part, Prose, Table, escaped
from deckwright.text.markdown.plain import plain
from deckwright.text.markdown.tables import TIER_MARK
from deckwright.text.numbers.marks import stated_scales
from deckwright.text.sentences import sentences_of
from deckwright.text.tabular.periods import dated_name
from deckwright.text.tabular.totals import says_total

#: In English words.
_LONGEST_CAPTION, _LONGEST_TITLE = 26, 14
#: In characters, of a name that stands before another in a title.
_LONGEST_PREFIX = 32
_MOST_PAGES = 12
_NO_SOURCES = FigureStyles()
#: Tables of no more rows than this in all can share a page.
_FEW_ROWS = 10


class _Passage(NamedTuple):
    """A table with the words that belong to it."""

    title: str
    above: list[Prose]
    table: Table
    below: list[Prose]
    #: The sentence that gives its figures their scale.
    scale: list[Prose]
    #: The notes under a later table, which may be its notes too.
    shared: tuple[Prose, ...] = ()
    #: Other tables have the same rows under the same title, and this is not the first of them.
    is_one_of_a_set: bool = False
    continues: bool = False


class _Page(NamedTuple):
    #: What tells it from the table's other pages.
    which: str
    above: list[Prose]
    table: Table


def table_pieces(rows: tuple[tuple[str, ...], ...]) -> list[Part]:
    """Smaller tables, for one that a page turned out not to hold."""
    table, header = Table(rows), rows[0]
    records = [row for place, row in enumerate(rows) if place and not is_group(rows, place)]
    runs = column_runs(table, range(label_width(table), len(header)))
    if len(runs) == 1 and len(header) > 8 and len(rows) < 8:
        runs = [list(run) for run in even_runs(runs[0], 6)]
    if len(runs) > 1:
        return [with_columns(table, run, label_width(table)) for run in runs]
    for lines in (PAGE_LINES, PAGE_LINES * 2 / 3, PAGE_LINES / 3, 0) if len(records) > 1 else ():
        if len(pieces := row_runs(table, lines)) > 1 and all(len(each.rows) < len(rows) for each in pieces):
            return [*pieces]
    if len(records) > 1:
        return [Table((header, *run)) for run in even_runs(rows[1:], len(rows))]
    # One row that is too much for a table reads better as a list.
    names = ("" if size_of(name) > _LONGEST_TITLE else name for name in header)
    cells = zip(names, records[0], strict=True) if records else (("", name) for name in header)
    items = tuple(Item(f"**{plain(name)}**: {cell}" if name else cell) for name, cell in cells if cell)
    return [Listing(items)] if items else []


def with_tables_prepared(
    topic: Topic, labels: Labels, left_out: list[str], styles: FigureStyles = _NO_SOURCES
) -> list[Topic]:
    """The topic, or its words and then a topic for each page of its tables."""
    first = topic.parts[0] if topic.parts else None
    if isinstance(first, Table) and heads_summarised_rows(topic.title):
        left_out.append(f"The {len(first.rows) - 1:,} rows that the summaries were worked out from")
        title = topic.parent or labels.overview
        rest = replace(
            topic, title=title, chapter=topic.chapter if topic.parent else title, parts=topic.parts[1:]
        )
        return with_tables_prepared(rest, labels, left_out, styles) if rest.parts else []
    parts = [
        each
        for part in with_keys_as_notes(topic.parts)
        for each in (reshaped(part) if isinstance(part, Table) else [part])
    ]
    most_pages = pages_for_each(styles.sources) if any(isinstance(part, Table) for part in parts) else 0
    tables = {
        part: paged(part, styles.convention([part]), most_pages) for part in parts if isinstance(part, Table)
    }
    is_whole = all([page.table for page in each.pages] == [table] for table, each in tables.items())
    is_small = topic.is_slide or sum(len(table.rows) for table in tables) <= _FEW_ROWS
    is_short = is_small or (len(tables) == 1 and len(next(iter(tables)).rows) < PAGE_LINES)
    has_gist = not topic.is_slide and any(_gist(table, each, styles) for table, each in tables.items())
    if is_whole and is_short and not has_gist:
        return [replace(topic, parts=parts, is_slide=topic.is_slide or _is_a_table_with_notes(parts))]
    words, passages = _passages(parts)
    topics = [replace(topic, parts=words)] if words else []
    for passage, following in zip_longest(passages, passages[1:]):
        if len(topics) >= _MOST_PAGES:
            left_out.append(f'The table "{passage.title or subject_of(passage.table)}" under "{topic.title}"')
            continue
        pages = tables[passage.table]
        left_out += [f'{what} of the table under "{passage.title or topic.title}"' for what in pages.left_out]
        joined = following and following.continues and side_by_side(passage.table, following.table)
        is_repeat = passage.continues and not joined
        gist = None if is_repeat or most_pages == 1 else _gist(joined or passage.table, pages, styles)
        own = "" if topic.title == labels.overview else topic.title
        is_alone = len(passages) == 1 and not words
        if own and is_alone and passage.title:
            lines = [escaped(passage.title), *(each.text for each in passage.above)]
            passage = passage._replace(title="", above=[Prose(TIER_MARK.join(lines))])
        topics += _topics(topic, own, passage, _headed(own, passage, pages, gist, labels, is_alone))
    return topics


def _gist(table: Table, pages: Paged, styles: FigureStyles) -> Gist | None:
    """For a table that is too large to have a chart beside it, and is not one itself."""
    first, convention = pages.pages[0], styles.convention([table])
    is_large = len(pages.pages) > 1 or pages.left_out or len(table.rows[0]) > MOST_BESIDE_A_CHART
    is_large = is_large or len(table.rows) > MOST_NAMES + 2
    if not is_large or first.is_series or is_one_chart(first.table, convention):
        return None
    return gist_of(table, convention)


def _is_a_table_with_notes(parts: list[Part]) -> bool:
    """Those stay on its page, however full that is, and so do a few sentences above it."""
    others = [part for part in parts if not (isinstance(part, Prose) and is_note(part.text))]
    *above, last = others or [Prose("")]
    room = LONGEST_LEAD if others == parts else 2 * LONGEST_LEAD
    return (
        isinstance(last, Table)
        and all(isinstance(part, Prose) for part in above)
        and weight_of(*above) <= room
    )


def _headed(
    own: str, passage: _Passage, pages: Paged, gist: Gist | None, labels: Labels, is_alone: bool
) -> list[_Page]:
    """`own` is the title of the table's topic."""
    repeated = passage.above if weight_of(*passage.above) <= _LONGEST_TITLE else passage.scale
    subject = "" if is_alone or (passage.title and not passage.is_one_of_a_set) else subject_of(passage.table)
    headed = []
    for place, (table, which, is_series) in enumerate(pages.pages):
        is_named = passage.title or (own and is_alone)
        # A long title says more than a few labels do, so it stays and its pages are numbered.
        if (is_series and len(pages.pages) == 1 and is_named) or (
            len(passage.title or own) > _LONGEST_PREFIX and not is_series
        ):
            which = ""
        headed.append(_Page(which or subject, repeated if place else passage.above, table))
    return [_gist_page(gist, repeated, labels), *headed] if gist else headed


def _gist_page(gist: Gist, above: list[Prose], labels: Labels) -> _Page:
    words, (corner, *_), count = wording_for(labels.language), gist.bars.rows[0], len(gist.bars.rows) - 1
    is_named = gist.measure and not says_total(gist.measure) and len(gist.measure) <= _LONGEST_PREFIX
    said = [line.text for line in above]
    if gist.is_top or not is_named:
        rows = corner if gist.is_top and not unit_in(corner) else ""
        what = TIER_MARK.join(filter(None, ("" if is_named else escaped(gist.measure), rows)))
        said.insert(0, words.top.format(what, count).lstrip(" :：") if gist.is_top else what)
    if len(gist.bars.rows[0]) == 2 and not gist.measure:
        said.append(gist.bars.rows[0][1])
    if unit_in(corner):
        said.append(corner)
    line = TIER_MARK.join(filter(None, said))
    return _Page(gist.measure if is_named else words.glance, [Prose(line)] if line else [], gist.bars)


def _topics(topic: Topic, own: str, passage: _Passage, pages: list[_Page]) -> list[Topic]:
    titles = [_title([own, passage.title, page.which], topic) for page in pages]
    marks = [
        marks_in(" ".join(title), [*page.above, page.table])
        for title, page in zip(titles, pages, strict=True)
    ]
    topics = []
    for page, (title, parent), own_marks in zip(pages, titles, marks, strict=True):
        notes = [note for note in (*passage.below, *passage.shared) if mark_of(note) in own_marks]
        if page is pages[-1]:
            notes = [
                note
                for note in (*passage.below, *passage.shared)
                if note in notes
                or (note in passage.below and not any(mark_of(note) in each for each in marks))
            ]
        parts = [*page.above, page.table, *as_small_print(notes)]
        topics.append(replace(topic, title=title, parent=parent, parts=parts, is_slide=True))
    return topics


def _title(names: Sequence[str], topic: Topic) -> tuple[str, str]:
    """The last two names as a title if they are short, and what stands above it."""
    *above, last = dict.fromkeys(filter(None, names)) or [topic.title]
    if above and len(above[-1]) <= _LONGEST_PREFIX and size_of(f"{above[-1]} {last}") <= _LONGEST_TITLE:
        colon = "：" if is_wide(above[-1][-1]) else ": "
        last = f"{above[-1]}{TIER_MARK if colon[0] in above[-1] else colon}{last}"
        above.pop()
    return last, escaped(above[-1]) if above else topic.parent


def _passages(parts: Sequence[Part]) -> tuple[list[Part], list[_Passage]]:
    """The parts that belong to no table, and the tables."""
    words: list[Part] = []
    passages: list[_Passage] = []
    run: list[Part] = []
    for part in parts:
        if isinstance(part, Table):
            passage = _passage(run, part, follows_a_table=bool(passages))
            if passages and not run and _carries_on(before := passages[-1], passage):
                passages[-1] = before._replace(is_one_of_a_set=True)
                above = before.above if weight_of(*before.above) <= _LONGEST_TITLE else before.scale
                passage = passages[-1]._replace(above=above, table=part, below=[], continues=True)
            passages.append(passage)
            words += run
            run = []
        elif passages and not run and isinstance(part, Prose) and (is_note(part.text) or spoken_words(part)):
            passages[-1].below.extend(separate_notes(part))
        else:
            run.append(part)
    remarks = [part for part in run if isinstance(part, Prose)]
    if not words and remarks == run and weight_of(*run) <= _LONGEST_CAPTION:
        passages[-1].below.extend(remarks)
        run = []
    # Tables that follow each other often have one set of notes, under the last.
    for place in reversed(range(len(passages) - 1)):
        following = passages[place + 1]
        if not passages[place].below:
            passages[place] = passages[place]._replace(shared=(*following.below, *following.shared))
    return [*words, *run], passages


def _carries_on(first: _Passage, second: _Passage) -> bool:
    """Whether the second is more columns of the same rows, and so is in the same units."""
    labels = [{row[0] for row in each.table.rows[1:]} for each in (first, second)]
    return labels[0] == labels[1] and not (second.title or second.above)


def _passage(run: list[Part], table: Table, follows_a_table: bool) -> _Passage:
    """Takes the table's own lines off the end of `run`, which is what stands between it and the table before."""
    # A full sentence just under another table is that one's footnote.
    is_footnote = follows_a_table and run and isinstance(run[0], Prose) and run[0].text.endswith((".", "。"))
    nearby = [part.text for part in run[bool(is_footnote) :][-3:] if isinstance(part, Prose)]
    scales = [
        each
        for text in nearby
        for each in sentences_of(text)
        if stated_scales(each) and size_of(each) <= _LONGEST_CAPTION
    ]
    scale = [Prose(each) for each in scales[-1:]]
    lines: list[Prose] = []
    while len(run) > bool(is_footnote) and isinstance(last := run[-1], Prose) and not spoken_words(last):
        if len(lines) > 2 or weight_of(last, *lines) > (_LONGEST_CAPTION if lines else LONGEST_LEAD):
            break
        lines.insert(0, last)
        run.pop()
    title = ""
    if run and isinstance(heading := run[-1], Heading):
        title = plain(heading.text)
        run.pop()
    elif lines and _is_a_title(lines[0].text) and lines[0] not in scale:
        title = plain(lines.pop(0).text)
    said = " ".join(line.text for line in lines)
    above = [Prose(said)] if said else []
    if scales and scales[-1] not in said:
        above = [Prose(f"{said} {scales[-1]}".strip())]
    return _Passage(title, above, table, [], scale)


def _is_a_title(text: str) -> bool:
    words = plain(text)
    if dated_name(words.title())[1] and size_of(text) < 9:
        # It says which period the table is of.
        return False
    return (
        size_of(text) <= _LONGEST_TITLE
        and words[:1] not in "(（["
        and not words.endswith((".", "。", ":", "："))
    )
