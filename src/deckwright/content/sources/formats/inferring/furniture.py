"""A document that was laid out in pages, without its page numbers and running heads."""

import re
from collections import Counter
from dataclasses import replace

from deckwright.content.sources.formats.inferring.lines import (
    LONGEST_HEADING,
    ends_sentence,
    is_body,
    length_of,
)
from deckwright.text.fonts.scripts import is_cjk
from deckwright.text.markdown.looks import Look, Seam, SetProse
from deckwright.text.markdown.parts import Part, Prose, Table
from deckwright.text.markdown.plain import plain

_PAGE_NUMBER = re.compile(r"[-–—\s]*(?:[A-Z]{1,2}-)?(?:\d{1,3}|[ivx]{1,5})(?: ?/ ?\d{1,3})?[-–—\s]*")
#: How many lines at the top, and at the foot, of a page may be furniture.
_EDGE = 3
_LEAST_REPEATS = 3
_PAGE = Seam("", "page")


def without_furniture(parts: list[Part]) -> list[Part]:
    pages = _pages(parts)
    if len(pages) == 1:
        return parts
    edges = Counter(
        wording for page in pages for wording in {_wording(part) for part in (*page[:_EDGE], *page[-_EDGE:])}
    )
    # A line that recurs on a few pages of many, such as a table's units, is content.
    least = max(_LEAST_REPEATS, len(pages) // 4)
    repeated = {wording for wording, count in edges.items() if wording and count >= least}
    kept: list[Part] = []
    for page in pages:
        for end in (0, -1):
            while page and (_is_number(page[end]) or _wording(page[end]) in repeated) and (kept or end):
                del page[end]
        if kept and page and (joined := _joined(kept[-1], page[0])):
            kept[-1:] = [joined, *page[1:]]
        elif page:
            kept += [_PAGE, *page] if kept else page
    return kept


def _pages(parts: list[Part]) -> list[list[Part]]:
    """A rule under a bare number ends a page too."""
    pages: list[list[Part]] = [[]]
    for part in parts:
        is_rule = isinstance(part, Seam) and part.kind == "rule"
        if part == _PAGE or (is_rule and pages[-1] and _is_number(pages[-1][-1])):
            pages += [[]] if pages[-1] else []
        elif not is_rule and (pages[-1] or not isinstance(part, Seam)):
            pages[-1].append(part)
    return pages


def _is_number(part: Part) -> bool:
    return isinstance(part, Prose) and bool(_PAGE_NUMBER.fullmatch(plain(part.text)))


def _wording(part: Part) -> str:
    """Of a short line, apart from its numbers. A numbered heading is none, though each page may open with one."""
    if isinstance(part, Table) and len(part.rows) == 1:
        words = plain(" ".join(part.rows[0]))
    elif isinstance(part, SetProse) and part.depth is None:
        words = plain(part.text)
        if part.look.bold or part.look.size > Look().size:
            return words
    else:
        return ""
    return re.sub(r"\d+", "0", words) if length_of(words) <= LONGEST_HEADING else ""


def _joined(before: Part, after: Part) -> Part | None:
    """A paragraph that the end of a page cut in two."""
    if not (isinstance(before, SetProse) and isinstance(after, SetProse)) or after.depth is not None:
        return None
    first, second = plain(before.text), plain(after.text)
    if (
        ends_sentence(first)
        or first.endswith((":", "：", ";", "；"))
        or length_of(first) <= LONGEST_HEADING / 2
    ):
        return None
    if not (second[:1].islower() or (before.look == after.look and is_body(after))):
        return None
    gap = "" if is_cjk(first[-1]) and is_cjk(second[0]) else " "
    return replace(before, text=f"{before.text}{gap}{after.text}")
