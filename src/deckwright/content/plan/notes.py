"""Dividing one text of speaker notes among the pages."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import accumulate, groupby
from typing import NamedTuple

from deckwright.content.plan.roster import Block
from deckwright.content.plan.words import words_of
from deckwright.text.markdown.blocks import MarkdownLine, lines_of

_NUMBER = re.compile(r"(?:slide|page|p|第|幻灯片)?[\s_]*(\d{1,4})(?!\d)", re.IGNORECASE)
_PLAINLY_A_PAGE = re.compile(r"(?:slide|page|幻灯片)[\s_]*\d|第\s*\d+\s*[页张]", re.IGNORECASE)


class Section(NamedTuple):
    heading: str
    #: The index of its page. None when it stands as a page's heading, and no page is left that it names.
    page: int | None
    lines: list[str]


def sections_of(text: str, names: Sequence[str]) -> list[Section]:
    """Pages that share a title take its headings in turn. A lesser heading stays in its note."""
    keys = [_key(name) for name in names]
    sections: list[Section] = []
    taken: set[int | None] = set()
    level, last = 0, -1
    for line in lines_of(text):
        if _is_heading(line):
            depth, words = len(line.mark), line.words
            page = _page_named(words, keys, taken, last)
            if page is not None or depth <= level or _PLAINLY_A_PAGE.match(words):
                sections.append(Section(words, page, []))
                taken.add(page)
                level = depth
                if page is not None:
                    last = page
                continue
        if sections and not _is_rule(line):
            sections[-1].lines.append(line.text)
    return sections


def notes_by_heading(text: str, names: Sequence[str]) -> dict[int, str]:
    """The text under each heading that names a page, by page index. Other headings stay in their note."""
    notes: dict[int, list[str]] = {}
    current: list[str] = []
    for heading, page, lines in sections_of(text, names):
        if page is None:
            current += [f"# {heading}", *lines]
        else:
            current = notes[page] = lines
    return {index: "\n".join(lines).strip() for index, lines in notes.items()}


def _is_heading(line: MarkdownLine) -> bool:
    """An indented one is inside a list, or is a comment in code."""
    return line.kind == "heading" and line.text.startswith("#")


def _is_rule(line: MarkdownLine) -> bool:
    return line.kind == "rule" and line.mark[0] in "-*"


def _key(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _page_named(heading: str, keys: list[str], taken: Collection[int | None], last: int) -> int | None:
    key = _key(heading)
    if key in keys:
        pages = [index for index, other in enumerate(keys) if other == key]
    elif number := _NUMBER.match(heading):
        pages = [int(number[1]) - 1] if 0 < int(number[1]) <= len(keys) else []
    else:
        near = [index for index, other in enumerate(keys) if key and other and (key in other or other in key)]
        pages = near if len({keys[index] for index in near}) == 1 else []
    free = [index for index in pages if index not in taken]
    return min(free, key=lambda index: index < last, default=None)


def narration_by_page(script: str, roster: Sequence[Block]) -> list[str]:
    """Every word of the script, in order, as one part for each page.

    A script that is divided by rules or headings into as many parts as there are pages keeps that division.
    Otherwise each paragraph goes to the page that it shares most words with, without changing their order.
    """
    lines = lines_of(script)
    for is_divider in (_is_rule, _is_heading):
        parts = _divided(lines, is_divider)
        if len(parts) == len(roster):
            return [_without_heading(part) for part in parts]
    paragraphs = _divided(lines, lambda line: _is_rule(line) or not line.text.strip())
    pages = [words_of(f"{block.title} {block.get('content')} {block.get('notes')}") for block in roster]
    shares: list[list[str]] = [[] for _ in roster]
    for paragraph, index in zip(paragraphs, _in_order(paragraphs, pages), strict=True):
        shares[index].append(paragraph)
    return ["\n\n".join(share) for share in shares]


def _divided(lines: list[MarkdownLine], is_divider: Callable[[MarkdownLine], bool]) -> list[str]:
    groups = (group for divides, group in groupby(lines, is_divider) if not divides)
    parts = ("\n".join(line.text for line in group).strip() for group in groups)
    return [part for part in parts if part]


def _without_heading(part: str) -> str:
    first, *others = lines_of(part)
    return part[others[0].start :].lstrip("\n") if _is_heading(first) and others else part


def _in_order(paragraphs: list[str], pages: list[set[str]]) -> list[int]:
    """For each paragraph a page, never an earlier one than the last, with the most words in common overall."""
    if not paragraphs:
        return []
    totals, came_from = [0.0] * len(pages), []
    for words in map(words_of, paragraphs):
        # For each page, the best one so far that is no later.
        sources = list(accumulate(range(len(pages)), partial(max, key=totals.__getitem__)))
        totals = [
            totals[source] + len(words & page) / (len(page) + 8) ** 0.5
            for source, page in zip(sources, pages, strict=True)
        ]
        came_from.append(sources)
    chosen = [max(range(len(pages)), key=totals.__getitem__)]
    for sources in reversed(came_from[1:]):
        chosen.append(sources[chosen[-1]])
    return chosen[::-1]
