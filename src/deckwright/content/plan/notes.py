"""Dividing one text of speaker notes among the pages."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from deckwright.content.plan.roster import Block
from deckwright.content.plan.words import words_of

_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_RULE = re.compile(r"\s*(-{3,}|\*{3,})\s*")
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
    for line in text.split("\n"):
        if heading := _HEADING.fullmatch(line):
            depth, words = len(heading[1]), heading[2]
            page = _page_named(words, keys, taken, last)
            if page is not None or depth <= level or _PLAINLY_A_PAGE.match(words):
                sections.append(Section(words.strip(), page, []))
                taken.add(page)
                level, last = depth, last if page is None else page
                continue
        if sections and not _RULE.fullmatch(line):
            sections[-1].lines.append(line)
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


def _key(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _page_named(heading: str, keys: list[str], taken: Collection[int | None], last: int) -> int | None:
    key = _key(heading)
    if key in keys:
        pages = [index for index, other in enumerate(keys) if other == key]
    elif number := _NUMBER.match(heading):
        pages = [int(number[1]) - 1] * (0 < int(number[1]) <= len(keys))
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
    for divider in (rf"(?m)^{_RULE.pattern}$", r"(?m)^(#{1,6})\s.*$"):
        parts = [part.strip() for part in re.split(divider, script)[::2] if part.strip()]
        if len(parts) == len(roster):
            return [re.sub(r"\A#{1,6}\s.*\n+", "", part) for part in parts]
    paragraphs = [
        part.strip() for part in re.split(r"\n\s*\n", script) if part.strip() and not _RULE.fullmatch(part)
    ]
    pages = [words_of(f"{block.title} {block.get('content')} {block.get('notes')}") for block in roster]
    shares: list[list[str]] = [[] for _ in roster]
    for paragraph, index in zip(
        paragraphs, _in_order([words_of(each) for each in paragraphs], pages), strict=True
    ):
        shares[index].append(paragraph)
    return ["\n\n".join(share) for share in shares]


def _in_order(paragraphs: list[set[str]], pages: list[set[str]]) -> list[int]:
    """For each paragraph a page, never an earlier one than the last, with the most words in common overall."""
    totals, came_from = [0.0] * len(pages), []
    for words in paragraphs:
        best, sources = 0, []
        for index in range(len(pages)):
            best = index if totals[index] > totals[best] else best
            sources.append(best)
        totals = [
            totals[source] + len(words & page) / (len(page) + 8) ** 0.5
            for source, page in zip(sources, pages, strict=True)
        ]
        came_from.append(sources)
    chosen = [max(range(len(pages)), key=totals.__getitem__)] * bool(paragraphs)
    for sources in reversed(came_from[1:]):
        chosen.append(sources[chosen[-1]])
    return chosen[::-1]
