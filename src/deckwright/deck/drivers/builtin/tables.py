"""A topic's tables as an audience can take them in: a few pages each, under titles that tell them apart."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckwright.content.sources.summaries.wording import heads_summarised_rows
from deckwright.deck.drivers.builtin.captions import is_note
from deckwright.deck.drivers.builtin.figure_styles import FigureStyles
from deckwright.deck.drivers.builtin.labels import Labels
from deckwright.deck.drivers.builtin.runs import even_runs
from deckwright.deck.drivers.builtin.table_cuts import (
    PAGE_LINES,
    column_runs,
    is_wide,
    row_runs,
    with_columns,
)
from deckwright.deck.drivers.builtin.table_pages import Paged, paged, pages_for_each, subject_of
from deckwright.deck.drivers.builtin.table_rows import is_group, label_width
from deckwright.deck.drivers.builtin.table_shapes import reshaped
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.deck.drivers.builtin.words import is_text, size_of, spoken_words, weight_of
from deckwright.text.markdown.parts import Heading, Item, Listing, Part, Prose, Table, escaped
from deckwright.text.markdown.plain import plain
from deckwright.text.numbers.marks import stated_scales
from deckwright.text.sentences import sentences_of
from deckwright.text.tabular.periods import dated_name

#: In English words.
_LONGEST_CAPTION, _LONGEST_TITLE, _MOST_NOTED = 26, 14, 60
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
    below: list[Part]
    #: The sentence that gives its figures their scale.
    scale: list[Prose]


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
    cells = zip(header, records[0], strict=True) if records else (("", name) for name in header)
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
    parts = [each for part in topic.parts for each in (reshaped(part) if isinstance(part, Table) else [part])]
    most_pages = pages_for_each(styles.sources) if any(isinstance(part, Table) for part in parts) else 0
    tables = {
        part: paged(part, styles.convention([part]), most_pages) for part in parts if isinstance(part, Table)
    }
    is_whole = all([page.table for page in each.pages] == [table] for table, each in tables.items())
    is_small = topic.is_slide or sum(len(table.rows) for table in tables) <= _FEW_ROWS
    if is_whole and (is_small or (len(tables) == 1 and len(next(iter(tables)).rows) < PAGE_LINES)):
        return [replace(topic, parts=parts)]
    words, passages = _passages(parts)
    topics = [replace(topic, parts=words)] if words else []
    for passage in passages:
        if len(topics) >= _MOST_PAGES:
            left_out.append(f'The table "{passage.title or subject_of(passage.table)}" under "{topic.title}"')
            continue
        pages = tables[passage.table]
        left_out += [f'{what} of the table under "{passage.title or topic.title}"' for what in pages.left_out]
        topics += _topics(topic, passage, pages, labels, is_alone=len(passages) == 1 and not words)
    return topics


def _topics(topic: Topic, passage: _Passage, pages: Paged, labels: Labels, is_alone: bool) -> list[Topic]:
    own = "" if topic.title == labels.overview else topic.title
    if own and is_alone and passage.title:
        passage = passage._replace(
            title="",
            above=[Prose(" · ".join([escaped(passage.title), *(each.text for each in passage.above)]))],
        )
    repeated = passage.above if weight_of(*passage.above) <= _LONGEST_TITLE else passage.scale
    topics = []
    for place, (table, which, is_series) in enumerate(pages.pages):
        is_last = place == len(pages.pages) - 1
        if is_series and len(pages.pages) == 1 and (passage.title or (own and is_alone)):
            which = ""
        elif not (which or passage.title or is_alone):
            which = subject_of(passage.table)
        elif len(passage.title or own) > _LONGEST_PREFIX and not is_series:
            # A long title says more than a few labels do, so it stays and its pages are numbered.
            which = ""
        title, parent = _title([own, passage.title, which], topic)
        parts: list[Part] = [
            *(repeated if place else passage.above),
            table,
            *(passage.below if is_last else []),
        ]
        topics.append(replace(topic, title=title, parent=parent, parts=parts, is_slide=True))
    return topics


def _title(names: Sequence[str], topic: Topic) -> tuple[str, str]:
    """The last two names as a title if they are short, and what stands above it."""
    *above, last = dict.fromkeys(filter(None, names)) or [topic.title]
    if above and len(above[-1]) <= _LONGEST_PREFIX and size_of(f"{above[-1]} {last}") <= _LONGEST_TITLE:
        colon = "：" if is_wide(above[-1][-1]) else ": "
        last = f"{above.pop()}{colon}{last}"
    return last, escaped(above[-1]) if above else topic.parent


def _passages(parts: Sequence[Part]) -> tuple[list[Part], list[_Passage]]:
    """The parts that belong to no table, and the tables."""
    words: list[Part] = []
    passages: list[_Passage] = []
    run: list[Part] = []
    for part in parts:
        if isinstance(part, Table):
            passages.append(_passage(run, part, follows_a_table=bool(passages)))
            if len(passages) > 1 and _carries_on(*passages[-2:]) and not run:
                passages[-1] = passages[-1]._replace(above=passages[-2].scale, scale=passages[-2].scale)
            words += run
            run = []
        elif passages and not run and isinstance(part, Prose) and is_note(part.text):
            has_room = weight_of(*passages[-1].below, part) <= _MOST_NOTED
            passages[-1].below.append(part if has_room else Prose(f"**Speaker notes:** {part.text}"))
        else:
            run.append(part)
    if not words and all(map(is_text, run)) and weight_of(*run) <= _LONGEST_CAPTION:
        passages[-1].below.extend(run)
        return [], passages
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
        if len(lines) > 2 or weight_of(last, *lines) > _LONGEST_CAPTION + _LONGEST_TITLE * (not lines):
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
