"""Which lines of a workbook are its title, and those of its sheets and tables."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import NamedTuple

from deckwright.text.markdown.parts import Heading, Part, Prose, Table
from deckwright.text.markdown.tables import TIER_MARK
from deckwright.text.markdown.tables.kinds import is_period, is_unit, states_units

_LONGEST_TITLE = 120
#: Starts as a footnote does, ends as a sentence does, or is a stamp such as "Exported: 2024-05-01".
_NO_TITLE = re.compile(
    r"^(?:[\\*†‡¹²³⁰-⁾©]|\(?\d\)|\[\w\])|\w{3}[.。]$|^[^:：]{1,20}[:： ] ?\d[\d /.:-]{7}[\d /.:-]*$|\d:\d\d\b"
)
#: "Source: the ledger", but not "Table 2: Sales".
LABELLED = re.compile(r"[^\d:：]{1,30}[:：]")
#: At the top of a sheet, a longer line with a colon is a title all the same.
_LONGEST_LABELLED = 30
#: "Table 2.1" or "第3表", with no more words.
_ONLY_NUMBER = re.compile(r"[^\W\d]{0,10}\.? ?[A-Z]?\d{1,2}(?:[.-]\d{1,2})*\w?[.:]?")
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})*\.? ")
#: Of the sheets. A cover or a list of contents may lack what heads all the others.
_MOST = 0.75


class Line(NamedTuple):
    text: str
    row: int
    is_bold: bool = False
    #: Alone in its row, above the sheet's first table.
    is_on_top: bool = False

    @property
    def may_be_title(self) -> bool:
        text, is_short = self.text, len(self.text) <= _LONGEST_LABELLED
        if LABELLED.match(text) and (is_short or not self.is_on_top):
            return False
        is_units = is_short and ":" not in text and states_units(text) and not is_period(text)
        return len(text) <= _LONGEST_TITLE and not (is_unit(text) or is_units or _NO_TITLE.search(text))


@dataclass
class Block:
    """A table, with the lines between it and the one before."""

    #: About the table before.
    notes: list[Line] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    table: Table | None = None

    def titles(self) -> list[Line]:
        """The lines that could be one. Where some of them are bold, the others are not."""
        possible = [line for line in self.lines if line.may_be_title]
        return [line for line in possible if line.is_bold] or possible

    def title(self) -> list[Line]:
        """One line, or two where the second says what the first does not."""
        titles = self.titles()
        after = self.lines[self.lines.index(titles[0]) + 1 :] if titles else []
        if not after or not after[0].may_be_title:
            return titles[:1]
        first, second = titles[0], after[0]
        is_subtitle = second.is_bold and second.row == first.row + 1 and not is_period(second.text)
        fits = len(first.text) + len(second.text) < _LONGEST_TITLE
        return [first, second] if _ONLY_NUMBER.fullmatch(first.text) or (is_subtitle and fits) else [first]

    def take(self, lines: Sequence[Line]) -> str:
        """Takes them out, as one heading."""
        self.lines = [line for line in self.lines if line not in lines]
        if len(lines) != 2:
            return " ".join(line.text for line in lines)
        first, second = (line.text for line in lines)
        if first.endswith((":", "：")) or _ONLY_NUMBER.fullmatch(first):
            return f"{first} {second}"
        return f"{first} – {second}" if ":" in first + second else f"{first}: {second}"


def take_title(sheets: Sequence[list[Block]]) -> str:
    """The workbook's: what heads every sheet, or only the first of several that are alike."""
    tops = [blocks[0] for blocks in sheets if blocks]
    if len(tops) < 2:
        return ""
    title = _take_running_title(tops)
    for before, top in pairwise(tops):
        _carry_section(before, top)
    if title or any(top.titles() for top in tops[1:]) or len(set(map(_last_tiers, tops))) > 1:
        return title
    return tops[0].take(tops[0].title())


def _take_running_title(tops: list[Block]) -> str:
    counts = Counter(text for top in tops for text in {line.text for line in top.lines})
    running = {text for text, count in counts.items() if count >= max(2, len(tops) * _MOST)}
    heads = [takewhile(lambda line: line.text in running, top.lines) for top in tops]
    banners = [[line for line in head if line.may_be_title] for head in heads]
    for top, banner in zip(tops, banners, strict=True):
        top.take(banner)
    banner = max(banners, key=len)
    if not banner:
        return ""
    title = max(banner, key=lambda line: (line.is_bold, len(line.text)))
    # The others, such as a publisher and a date, are said once.
    tops[0].notes += (line for line in banner if line != title)
    return title.text


def _carry_section(before: Block, top: Block) -> None:
    """A sheet with a subtitle alone, where the last had a numbered title above one, is more of that section."""
    earlier, own = before.title(), top.title()
    is_subtitle = len(earlier) == 2 and [line.row for line in own] == [earlier[1].row]
    if is_subtitle and _SECTION_NUMBER.match(earlier[0].text) and not own[0].text[0].isdigit():
        top.lines.insert(0, earlier[0])


def _last_tiers(block: Block) -> tuple[str, ...]:
    return tuple(name.rpartition(TIER_MARK)[2] for name in block.table.rows[0][1:]) if block.table else ()


def titled(blocks: list[Block], name: str) -> Iterator[Part]:
    """Each table comes under its own title, and never under that of another. `name` is the last resort."""
    above_all = _take_sheet_title(blocks, name)
    titles = [block.take(block.title()) for block in blocks]
    if not any(titles[1:]) and (subjects := _subjects(blocks)):
        above_all, titles = above_all or titles[0], subjects
    if above_all:
        yield Heading(above_all, 2)
    is_under_own = False
    for number, (block, title) in enumerate(zip(blocks, titles, strict=True)):
        yield from (Prose(line.text) for line in block.notes)
        if title:
            yield Heading(title, 3 if above_all else 2)
            is_under_own = any(titles[1:])
        elif name and (not number or (is_under_own and block.table and block.lines)):
            yield Heading(above_all or name, 2)
            is_under_own = False
        # What stood above a title, such as a date, comes after it.
        yield from (Prose(line.text) for line in block.lines)
        if block.table:
            yield block.table


def _take_sheet_title(blocks: list[Block], name: str) -> str:
    """Where the first table and later ones have titles of their own."""
    later = [block for block in blocks[1:] if block.titles()]
    if not later or not (titles := blocks[0].titles()):
        return ""
    # The first table's title is as far above it as the next one's is. What is above that is the sheet's.
    height = len(later[0].lines) - later[0].lines.index(later[0].titles()[0])
    if any(line in titles[1:] for line in blocks[0].lines[-height:][:1]):
        return blocks[0].take(titles[:1])
    return name if all(is_period(block.titles()[0].text) for block in (blocks[0], *later)) else ""


def _subjects(blocks: list[Block]) -> list[str]:
    """Tables with no titles may be told apart by the words over all their columns, and by their corners."""
    subjects = []
    for block in blocks:
        corner, *names = block.table.rows[0] if block.table else ("",)
        tiers = {name.partition(TIER_MARK)[0] for name in names}
        if block.table and (len(tiers) != 1 or len(names) < 2 or any(map(is_period, tiers))):
            return []
        subjects.append(": ".join(filter(None, [re.sub(r" \([^()]*\)$", "", corner), *tiers])))
    named = list(filter(None, subjects))
    return subjects if len(set(named)) == len(named) > 1 else []
