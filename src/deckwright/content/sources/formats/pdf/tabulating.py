"""Where, among the lines of one column, a table starts and ends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from deckwright.content.sources.formats.pdf.aligned import MARKER, aligned_table, has_amounts
from deckwright.content.sources.formats.pdf.cells import (
    NUMBERED_TITLE,
    RawTable,
    StandIn,
    area_around,
    centre,
    is_amount,
    is_bold,
    is_value,
    middle,
    mirrored,
    mirrored_line,
    pieces_of,
    reads_leftwards,
)
from deckwright.content.sources.formats.pdf.rows import crossing
from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan
from deckwright.text.markdown.tables.kinds import states_units

_PAGE = re.compile(r"\d{1,3}|[ivx]{1,5}")
_DATE = re.compile(r"\b\d\d?\b\D{1,12}(?:19|20)\d\d$")
#: In ems.
_WIDEST_GAP, _WIDEST_BREAK = 3.3, 6
_LONGEST_LABEL = 25
_MOST_LONE_LINES = 12


def with_tables(lines: list[Line], rules: Sequence[Area]) -> Iterator[Line | RawTable]:
    """`rules` are level ones, from the top down."""
    pieces = [line if line[0].is_figure else pieces_of(line) for line in lines]
    lines = lines.copy()
    done = index = 0
    while index < len(lines):
        if len(pieces[index]) < 2:
            index += 1
            continue
        rows = takewhile(lambda line: len(line) > 1, pieces[index : index + _MOST_LONE_LINES])
        is_mirrored = reads_leftwards([span for line in rows for span in line])
        facing = [mirrored_line(line) for line in pieces] if is_mirrored else pieces
        if not _is_row(facing[index]) or (not index and _is_dated_title(facing[index])):
            index += 1
            continue
        run = _Run(facing, index, [mirrored(rule) for rule in rules] if is_mirrored else rules)
        start, end = run.start(done), run.end()
        is_contents = _is_contents(facing[index : run.last + 1])
        if is_contents:
            lines[index : run.last + 1] = map(_with_leader, lines[index : run.last + 1])
        sides = _side_by_side(facing[start:end], run.rules) if run.last > index and not is_contents else []
        tables = [table for side in sides if (table := aligned_table(side, run.rules))]
        if tables and len(tables) == len(sides):
            yield from map(_found, lines[done:start])
            yield from tables
            done = end
        index = max(run.last + 1, done)
    yield from map(_found, lines[done:])


def _is_contents(lines: list[Line]) -> bool:
    """Titles, with pages that seldom go back and no heading over them."""
    entries = [line for line in lines if len(line) > 1]
    spans = [span for line in entries for span in line]
    if sum(map(is_value, spans)) > 0.68 * len(spans):
        return False
    for at_page, at_title, most in ((-1, -2, len(spans)), (0, 1, 2)):
        texts = [line[at_page].text for line in entries if len(line) <= most and not is_value(line[at_title])]
        pages = [int(text) for text in texts if text.isdecimal() and len(text) < 4]
        falls = sum(after < page for page, after in pairwise(pages))
        is_rising = (
            len(pages) > max(2, 0.5 * len(entries)) and falls * 8 < len(pages) and pages[0] < pages[-1]
        )
        is_headed = len(entries[0]) == max(map(len, entries)) and not any(
            map(str.isdigit, entries[0][at_page].text)
        )
        if is_rising and (not is_headed or _PAGE.fullmatch(entries[0][at_page].text)):
            return True
    return False


def _with_leader(line: Line) -> Line:
    """Which shows that it is an entry, and no part of a paragraph."""
    if len(line) < 2 or not _PAGE.fullmatch(line[-1].text) or any(span.text.count(".") > 3 for span in line):
        return line
    return [*line[:-1], replace(line[-1], text=f"..... {line[-1].text}", seams=())]


def _side_by_side(lines: list[Line], rules: Sequence[Area]) -> list[list[Line]]:
    """Two tables, where the rules of the first end before a second column of labels."""
    area = area_around(span for line in lines for span in line)
    near = [rule for rule in rules if rule.touches(area, lines[0][0].size)]
    x = max((rule.right for rule in near if rule.left < area.left + 2), default=area.right)
    left = [[span for span in line if span.left < x] for line in lines]
    right = [[span for span in line if span.left >= x] for line in lines]
    is_ruled = any(rule.left > x and rule.width > 0.25 * area.width for rule in near)
    are_tables = all(
        sum(len(line) > 1 and not is_value(line[0]) for line in side) > max(2, 0.6 * sum(map(bool, side)))
        for side in (left, right)
    )
    return [[*filter(None, left)], [*filter(None, right)]] if is_ruled and are_tables else [lines]


def _found(line: Line) -> Line | RawTable:
    return line[0].table if isinstance(line[0], StandIn) and line[0].table else line


def _is_row(line: Line) -> bool:
    """A mark before a text is a list item or a numbered heading, and the spaces of justified text are all alike."""
    if len(line) < 2 or (
        NUMBERED_TITLE.match(f"{line[0].text} {line[1].text}") and len(line) == 2 and line[0].text[-1] in ":."
    ):
        return False
    if len(line) == 2 and not is_value(line[1]):
        is_heading = line[0].text.isdecimal() and line[1].bold > 0
        return not (
            MARKER.fullmatch(line[0].text) or is_heading or line[1].left - line[0].right < 1.1 * line[0].size
        )
    return True


def _is_dated_title(line: Line) -> bool:
    return (
        len(line) == 2 and is_bold(line) and line[0].text.count(" ") > 1 and bool(_DATE.search(line[1].text))
    )


def _overlap(span: PdfSpan, other: PdfSpan) -> bool:
    return span.left < other.right and other.left < span.right


class _Run:
    """Rows that line up, from the given one down, with the lone lines among them."""

    def __init__(self, lines: list[Line], first: int, rules: Sequence[Area]) -> None:
        self.lines, self.first, self.last, self.rules = lines, first, first, rules
        self.fullest = lines[first]
        self.area = area_around(lines[first])
        self.with_amounts = int(has_amounts(lines[first]))
        self.pitch, self.has_entries = 0.0, False
        for index in range(first + 1, len(lines)):
            if index - self.last > _MOST_LONE_LINES or self._is_far(index):
                break
            if len(lines[index]) > 1:
                if not self._takes(index):
                    break
                self._add(index)
        self.across = crossing(rules, self.area)
        self._leave_notes()

    def _leave_notes(self) -> None:
        """Lines with no values and few cells, below the rule that closes the values."""
        last = next(
            (
                index
                for index in range(self.last, self.first, -1)
                if any(map(is_value, self.lines[index][1:]))
            ),
            self.last,
        )
        are_slight = all(len(line) * 2 <= len(self.fullest) for line in self.lines[last + 1 : self.last + 1])
        if last < self.last and self.with_amounts > 2 and are_slight and self._is_ruled_off(last + 1):
            self.last = last

    def _gap(self, index: int) -> float:
        return self.lines[index][0].baseline - self.lines[index - 1][0].baseline

    def _is_staggered(self, index: int) -> bool:
        """Half a line below the last, as a cell is that is centred on a longer one."""
        return self._gap(index) < 0.9 * self.lines[index][0].size

    def _is_far(self, index: int) -> bool:
        """After a wide gap, only a row that is plainly another of the same goes on."""
        first, size, gap = self.lines[index][0], self.fullest[0].size, self._gap(index)
        if first.is_figure or first.size > 1.3 * size or gap > max(_WIDEST_BREAK * size, 1.3 * self.pitch):
            return True
        if gap <= max(_WIDEST_GAP * size, 1.3 * self.pitch):
            return False
        row = next((line for line in self.lines[index : index + 2] if len(line) > 1), None)
        is_like = (
            row is not None and len(row) == len(self.fullest) > 2 and has_amounts(row) and self.with_amounts
        )
        is_ruled = self._is_ruled_off(index) == 1 and (
            row is self.lines[index] or bool(row and has_amounts(row))
        )
        return not (row and (is_like or is_ruled) and self._fits(row))

    def _is_outside(self, span: PdfSpan) -> bool:
        """A line of prose under a running head starts further out than any label would."""
        return (
            span.right - span.left > _LONGEST_LABEL * span.size and span.left < self.area.left - 3 * span.size
        )

    def _is_astride(self, span: PdfSpan) -> bool:
        return sum(_overlap(span, other) for other in self.fullest) > 1

    def _takes(self, index: int) -> bool:
        line, lone = self.lines[index], [line[0] for line in self.lines[self.last + 1 : index]]
        if not lone and self._is_like_the_last(index):
            return True
        if self._is_another_entry(index):
            self.has_entries = True
            return True
        if self._is_text(index):
            return False
        if all(map(self._is_staggered, range(self.last + 1, index))) and self._opens_row(index):
            return True
        if self.last == self.first and not lone:
            return True
        widest = max(1.5 * self.pitch, 2 * line[0].size)
        is_apart = any(self._gap(each) > widest for each in range(self.last + 1, index + 1))
        crossers = [span for span in lone if self._is_astride(span) or self._is_outside(span)]
        if any(NUMBERED_TITLE.match(span.text) for span in lone) and (crossers or not has_amounts(line)):
            return False
        is_in_header = not self.with_amounts and self.last - self.first < 3
        if is_in_header and all(span.left > self.fullest[0].right for span in crossers) and not is_apart:
            return True
        if crossers and not self._is_staggered(index):
            is_label = len(crossers) <= 2 and not crossers[-1].text.endswith((".", "。"))
            return is_label and has_amounts(line) and self._fits(line)
        if self.with_amounts > 1 and self._is_new_header(line):
            if not is_apart and self._wraps_onto_amounts(index):
                return True
            return not (is_apart or lone or is_bold(line) or self._is_ruled_off(index) > 1)
        is_first_row = not self.with_amounts and has_amounts(line) and len(line) == len(self.fullest) > 3
        return self._fits(line) or self._is_staggered(index) or is_first_row or not (is_apart or lone)

    def _is_another_entry(self, index: int) -> bool:
        """In some tables each row has a paragraph under it."""
        line, last = self.lines[index], self.lines[self.last]
        is_flush = len(line) == len(last) > 3 and all(
            abs(one.left - other.left) < 1 for one, other in zip(line, last, strict=True)
        )
        is_single = self.last <= self.first + 1 or len(self.lines[self.last - 1]) == 1
        unders = [self.lines[each + 1] for each in (self.last, index) if each + 1 < len(self.lines)]
        return (
            is_flush
            and is_single
            and len(unders) == 2
            and all(len(each) == 1 and self._is_astride(each[0]) for each in unders)
        )

    def _opens_row(self, index: int) -> bool:
        """With the first lines of cells on which the row's amounts are centred."""
        is_centred_on = index + 1 < len(self.lines) and self._is_staggered(index + 1)
        return is_centred_on and has_amounts(self.lines[index + 1]) and self._fits(self.lines[index])

    def _is_like_the_last(self, index: int) -> bool:
        """Most rows are, which spares them the other tests."""
        line = self.lines[index]
        return (
            len(line) == len(self.fullest)
            and all(map(_overlap, line, self.fullest))
            and has_amounts(line)
            and self._gap(index) <= self.pitch + 1
        )

    def _is_text(self, index: int) -> bool:
        """A line of a list, a note or a paragraph that has a wide space."""
        line = self.lines[index]
        astride = [span for span in line if self._is_astride(span)]
        if not astride or has_amounts(line):
            return False
        is_wide = any(span.right - span.left > max(0.6 * self.area.width, 12 * span.size) for span in astride)
        is_under = self.with_amounts > 2 and any(map(self._is_ruled_off, range(self.last + 1, index + 1)))
        return is_wide or is_under or not _is_row(line)

    def _fits(self, line: Line) -> bool:
        met = sum(any(_overlap(span, other) for other in self.fullest) for span in line)
        is_placed = met * 4 >= min(len(line), len(self.fullest)) * 3
        return is_placed and sum(map(self._is_astride, line)) * 3 < len(line)

    def _is_new_header(self, line: Line) -> bool:
        amounts = [span for span in self.fullest[1:] if is_amount(span)]
        over = [span for span in line if any(_overlap(span, other) for other in amounts)]
        return not has_amounts(line) and sum(len(span.text) > 3 for span in over) >= min(
            2, max(len(amounts), 1)
        )

    def _wraps_onto_amounts(self, index: int) -> bool:
        """A ruled row's amounts may stand on its last line, below the first words of its longer cells."""
        line, after = self.lines[index], self.lines[index + 1 : index + 2]
        return (
            any(map(has_amounts, after))
            and len(line) < len(after[0])
            and not is_bold(line)
            and self._gap(index + 1) < 0.85 * self.pitch
            and self._is_ruled_off(self.last + 1) == 1
            and not any(map(self._is_ruled_off, range(self.last + 2, index + 2)))
        )

    def _is_ruled_off(self, index: int) -> int:
        top, bottom = (middle(self.lines[each][0]) for each in (index - 1, index))
        return sum(top < y < bottom for y in crossing(self.rules, self.area))

    def _add(self, index: int) -> None:
        line = self.lines[index]
        if self.last > self.first or not self.pitch:
            self.pitch = max(self.pitch, min(self._gap(index), 2.6 * line[0].size))
        self.last = index
        if len(line) >= len(self.fullest) or (
            has_amounts(line) and not has_amounts(self.fullest) and len(line) + 1 >= len(self.fullest)
        ):
            self.fullest = line
        self.with_amounts += has_amounts(line)
        self.area = self.area.union([area_around(line)])

    def start(self, earliest: int) -> int:
        """With the headings that stand alone above several columns, and whatever else is under the top rule."""
        start, size = self.first, self.fullest[0].size
        tops = [y for y in self.across if 0 < middle(self.lines[start][0]) - y < 4.5 * size]
        while start > earliest and self.first - start < 4:
            span = self.lines[start - 1][0]
            is_within = self.area.left - size < span.left and span.right < self.area.right + 2 * size
            is_framed = (
                bool(tops) and tops[-1] < middle(span) and span.right - span.left < 0.8 * self.area.width
            )
            is_near = self._gap(start) < 2.2 * size and span.size < 1.15 * size and not span.is_figure
            if not (is_within and is_near) or NUMBERED_TITLE.match(span.text):
                break
            if self._is_ruled_off(start):
                return start - 1 if start == self.first and self._heads_values(span) else start
            is_over_values = span.left > self.fullest[0].right and abs(centre(span) - centre(self.area)) > 2
            if not (is_framed or self._is_staggered(start) or is_over_values):
                break
            start -= 1
        return start

    def _heads_values(self, span: PdfSpan) -> bool:
        """Though a rule is under it, as it is under a title or a line of units."""
        is_clear = span.left > self.fullest[0].right and abs(centre(span) - centre(self.area)) > span.size
        is_sole = len(self.fullest) == 2 and self.with_amounts > 1 and _overlap(span, self.fullest[1])
        is_alike = is_sole or (span.bold > 0 and is_bold(self.lines[self.first]))
        return is_clear and is_alike and span.text[0].isalpha() and not states_units(span.text)

    def end(self) -> int:
        """With the last lines of the last row's cells."""
        end, size = self.last + 1, self.fullest[0].size
        if self.has_entries and end < len(self.lines) and len(self.lines[end]) == 1:
            end += 1
            while end < len(self.lines) and len(self.lines[end]) == 1 and self._gap(end) < 1.4 * size:
                end += 1
            return end
        floor = next((y for y in self.across if y > middle(self.lines[self.last][0])), None)
        while end < len(self.lines) and len(self.lines[end]) == 1:
            span, gap = self.lines[end][0], self._gap(end)
            if (
                span.is_figure
                or self._is_astride(span)
                or gap > max(1.6 * size, self.pitch + 1)
                or self._is_ruled_off(end)
            ):
                break
            is_framed = floor is not None and len(self.across) > 2 and floor - span.baseline < 5 * size
            is_more = gap < 0.9 * size or span.left > self.fullest[0].right or span.text[0].islower()
            if not (is_framed or (is_more and gap <= 1.6 * size)) or abs(span.size - size) > 0.1 * size:
                break
            end += 1
        return end
