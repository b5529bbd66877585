"""What is on a page and no part of the document: running heads, page numbers, address footers and watermarks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from deckwright.content.sources.formats.pdf.cells import StandIn
from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan, lines_of

#: Four bare digits are a year.
_PAGE_NUMBER = re.compile(
    r"(?!\d{4}\Z)[-–—－|·(\[ ]*(?:(?i:page|seite|p\.) |第 ?)?(?:\d{1,4}|[ivxl]{1,6})(?: ?[页頁])?"
    r"(?: ?(?:/|of) ?\d+)?[-–—－|·)\] ]*|[^\W\d]{1,8}\.? \d{1,3} ?(?:/|[^\W\d]{1,3}) ?\d{1,3}"
)
_NAME_AND_PAGE = re.compile(r"\d{2,4} \D{4,80}|\D{4,80} \d{1,3}")
_IN_BRACKETS = re.compile(r"[(（][^\d:：]{2,30}[)）]")
_LEADER = re.compile(r"[_.\s-]{4,}")
_MAIL_OR_PHONE = re.compile(
    r"\w@\w|\+\d[\d ()-]{8}|\(\d{3}\) ?\d{3}[ -]\d{4}|\b\d{3}-\d{3,4}-\d{4}\b|(?i:\b(tel|fax)\w*\b\W{0,3}\d)"
)
_IMPRINT = re.compile(r"www\.|https?://|©|〒|\b\d{5}\b")
#: A footnote's mark, or a label such as "Source:".
_NOTE = re.compile(
    r"[⁰¹²³⁴-⁹*∗†‡§¶※]|\(?(?:\d{1,2}|[a-z])[.)] |\d ?(?:[^\W\d]+ [a-z]|http|www|[^\x00-\u2e7f])"
    r"|\[\d+\]|[^\W\d]+(?: [^\W\d]+)?[:：](?!//)"
)
_STOPS = tuple(".。")
#: Shares of the page's height: the strip where heads stand, and the part of it that a text's own lines seldom reach.
_MARGIN, _RIM = 0.13, 0.075
#: Where the margins are wide, the outermost line may stand this far in.
_WIDE_MARGIN = 0.2
_MOST_LINES = 5
#: How far a head may wander from page to page, in points.
_WANDER = 4
_Key = tuple[str, int]


class _Strip(NamedTuple):
    """The lines at the top or the foot of a page, from the edge inwards."""

    page: int
    area: Area
    edge: float
    lines: list[Line]
    #: The counts of lines after which there is a gap.
    gaps: list[int]
    #: The size of the page's largest type.
    largest: float
    #: The width of the page's narrower side margin.
    side: float

    def spans(self, count: int | None = None) -> list[PdfSpan]:
        return [span for line in self.lines[:count] for span in line]

    def is_on_rim(self, span: PdfSpan) -> bool:
        return abs(span.baseline - self.edge) < _RIM * self.area.height


def without_running_heads(pages: list[tuple[Area, list[PdfSpan]]], body: float) -> list[list[PdfSpan]]:
    strips = [each for number, page in enumerate(pages) for each in _strips(number, *page, body)]
    repeated = _repeated(strips, _originals([spans for _, spans in pages]), body)
    dropped = set[int]()
    for strip in strips:
        dropped.update(map(id, _heads(strip, repeated, len(pages), body)))
    # A short chapter's name repeats too seldom, but stands where the other heads do.
    levels = Counter(
        round(each.baseline) for strip in strips for each in strip.lines[0][:1] if id(each) in dropped
    )
    for strip in strips:
        outermost = strip.lines[0]
        if (
            1 in strip.gaps
            and len(outermost) <= 3
            and levels[round(outermost[0].baseline)] > max(len(pages) / 3, 2)
        ):
            dropped.update(id(span) for span in outermost if span.size < 1.15 * body)
        if (
            strip.edge == strip.area.bottom
            and strip.edge - outermost[0].baseline < _MARGIN * strip.area.height
        ):
            dropped.update(map(id, _address(strip, body) + _numbered_foot(strip, body)))
    dropped.update(id(mark) for _, spans in pages for mark in _watermarks(spans, body))
    dropped.update(map(id, _side_heads(pages, body)))
    dropped -= {id(link) for _, spans in pages for link in _listed_links(spans, dropped)} - repeated
    kept = [[span for span in spans if id(span) not in dropped] for _, spans in pages]
    if not any(kept):
        return [spans for _, spans in pages]
    kept = _without_turn_overs(kept)
    if strips and not strips[0].page and all(isinstance(span, StandIn) and span.table for span in kept[0]):
        # Over nothing but tables, the head is the title.
        kept[0] += [
            span for span in strips[0].lines[0] if strips[0].edge == strips[0].area.top and _is_name(span)
        ]
    return kept


def _listed_links(spans: list[PdfSpan], dropped: set[int]) -> list[PdfSpan]:
    """One that is set as others are on its page is the last of those, and no footer."""
    links = [span for span in spans if span.text.startswith("http")]
    looks = {(round(span.left), span.size) for span in links if id(span) not in dropped}
    return [span for span in links if (round(span.left), span.size) in looks]


def running_title(spans: list[PdfSpan], kept: list[PdfSpan]) -> str:
    """The one name at the head of a page whose number shows that it was taken from a longer work."""
    top = min((span.baseline for span in kept), default=0)
    names = [span.text for span in spans if span.baseline < top - span.size and _is_name(span)]
    folios = [span.text for span in spans if span.text.isdecimal() and span not in kept]
    return names[0] if len(names) == 1 and any(len(each) > 1 for each in folios) else ""


def _is_name(span: PdfSpan) -> bool:
    return not span.is_figure and sum(map(str.isalpha, span.text)) > max(8, len(span.text) / 2)


def _without_turn_overs(pages: list[list[PdfSpan]]) -> list[list[PdfSpan]]:
    """The same few words in brackets end several pages where a table goes on overleaf."""
    lasts = [max(spans, key=lambda span: span.baseline) for spans in pages[:-1] if spans]
    counts = Counter(span.text for span in lasts)
    dropped = {id(span) for span in lasts if counts[span.text] > 1 and _IN_BRACKETS.fullmatch(span.text)}
    return [[span for span in spans if id(span) not in dropped] for spans in pages]


def _strips(number: int, page: Area, spans: list[PdfSpan], body: float) -> Iterator[_Strip]:
    lines = lines_of(spans)
    side = min((min(line[0].left - page.left, page.right - line[-1].right) for line in lines), default=0)
    for edge, inward in ((page.top, lines), (page.bottom, lines[::-1])):
        near = [each for each in inward[:_MOST_LINES] if abs(each[0].baseline - edge) < _MARGIN * page.height]
        near = near or [
            each for each in inward[:1] if abs(each[0].baseline - edge) < _WIDE_MARGIN * page.height
        ]
        if near:
            gaps = [
                count for count in range(1, len(near) + 1) if _is_gap(inward[count - 1 : count + 2], body)
            ]
            yield _Strip(number, page, edge, near, gaps, max(span.size for span in spans), side)


def _is_gap(lines: list[Line], body: float) -> bool:
    """Whether the first line stands apart from those after it, and is not merely a row of an airy table."""
    levels = [line[0].baseline for line in lines]
    if len(lines) < 2:
        return True
    gap = abs(levels[1] - levels[0])
    is_even = len(lines) > 2 and len(lines[1]) > 1 and abs(gap - abs(levels[2] - levels[1])) < 2
    return gap > 1.6 * body and not is_even


def _keys(span: PdfSpan, page: int, body: float) -> set[_Key]:
    """Its text and place, also with a number in it counted from the page's own."""
    text = _LEADER.sub(" ", span.text).strip()
    # Headings may be numbered, one to a page.
    is_heading = (span.size >= 1.15 * body or span.bold >= len(text)) and not _PAGE_NUMBER.fullmatch(text)
    numbers = () if is_heading else re.finditer(r"\d{1,4}", text[:200])
    counted = [f"{text[: each.start()]}<{int(each[0]) - page}>{text[each.end() :]}" for each in numbers]
    level = int(span.baseline // _WANDER)
    return {(each, level + step) for each in (text, *counted) for step in (0, 1)}


def _originals(pages: list[list[PdfSpan]]) -> list[int]:
    """For each page, the first of the run of near copies that it is in, as the steps of one slide are."""
    texts = [{span.text for span in spans} for spans in pages]
    originals = [0]
    for number, (before, own) in enumerate(pairwise(texts), 1):
        shared = sum(map(len, own & before))
        is_copy = len(own & before) > _MOST_LINES and shared > 0.8 * sum(map(len, before))
        originals.append(originals[-1] if is_copy else number)
    return originals


def _repeated(strips: list[_Strip], originals: list[int], body: float) -> set[int]:
    """The ids of spans that stand at one place on several pages. Large type may be a title, the first time."""
    keys = [(strip, span, _keys(span, strip.page, body)) for strip in strips for span in strip.spans()]
    pages = defaultdict[_Key, set[int]](set)
    for strip, _, its_keys in keys:
        for key in its_keys:
            pages[key].add(originals[strip.page])
    found, count = set(), len(set(originals))
    for strip, span, its_keys in keys:
        its_pages = max((pages[key] for key in its_keys), key=len)
        is_large = span.size >= 1.15 * body and not span.is_figure and not span.text.isdecimal()
        least = max(2, 0.4 * count) if is_large else 2 if count < 6 else 3
        may_be_title = is_large and strip.page == min(its_pages) and (span.bold or span.size > 1.3 * body)
        if len(its_pages) >= least and not may_be_title:
            found.add(id(span))
    return found


def _heads(strip: _Strip, repeated: set[int], pages: int, body: float) -> Iterator[PdfSpan]:
    folios = {id(span) for line in strip.lines for span in _page_numbers(line, strip, body)}

    def is_head(span: PdfSpan) -> bool:
        return id(span) in repeated or id(span) in folios

    for count in strip.gaps:
        lines, spans = strip.lines[:count], strip.spans(count)
        are_heads = all(id(span) in repeated for span in spans) or (count == 1 and bool(folios & repeated))
        is_sparse = len(spans) <= 3 * count or (are_heads and all(map(strip.is_on_rim, spans)))
        if is_sparse and all(any(map(is_head, line)) for line in lines):
            beside = (
                span for span in spans if span.size < 1.15 * body and (pages >= 6 or strip.is_on_rim(span))
            )
            yield from (*filter(is_head, spans), *(span for span in beside if not _is_note(span.text)))
        elif is_sparse and count <= 2:
            yield from (span for span in spans if id(span) in repeated or (len(spans) <= 4 and is_head(span)))
    if pages < 4 and strip.gaps and strip.gaps[0] <= 2:
        spans = strip.spans(strip.gaps[0])
        if len(spans) <= 4 and all(_is_slight(span, strip, body) for span in spans):
            yield from spans


def _page_numbers(line: Line, strip: _Strip, body: float) -> list[PdfSpan]:
    """A number that has company further in is more likely a table's."""
    largest = (1.6 if strip.is_on_rim(line[0]) else 1.3) * body
    found = [span for span in line if span.size < largest and _PAGE_NUMBER.fullmatch(span.text)]
    is_bare = any(span.text.isdecimal() for span in found)
    return found if len(found) == 1 and (len(line) == 1 or not is_bare or strip.is_on_rim(line[0])) else []


def _is_slight(span: PdfSpan, strip: _Strip, body: float) -> bool:
    """With no other pages to compare, a head is small type on the rim that is no sentence and no note."""
    is_in_corner = span.left > strip.area.left + 0.45 * strip.area.width and not span.on_rtl_page
    is_outside = (
        abs(span.baseline - strip.edge) < 0.8 * strip.side and span.size < 1.05 * body and not span.bold
    )
    is_masthead = (
        span.left > strip.area.left + 0.75 * strip.area.width
        and not span.on_rtl_page
        and " " not in span.text
    )
    is_small = (
        is_outside or is_masthead or span.size < 0.93 * (strip.largest if is_in_corner else body)
    ) and not span.is_figure
    return (
        is_small
        and strip.is_on_rim(span)
        and not _is_note(span.text)
        and not span.text.startswith(("(", "（"))
    )


def _is_note(text: str) -> bool:
    return (bool(_NOTE.match(text)) or text.endswith(_STOPS)) and "©" not in text and len(text) > 12


def _address(strip: _Strip, body: float) -> list[PdfSpan]:
    """The last lines of a page, where they say how to reach its publisher."""
    block: list[PdfSpan] = []
    for count, line in enumerate(strip.lines, 1):
        is_row = sum(not re.search(r"[^\W\d]", span.text) for span in line) > 1
        is_prose = any(_is_note(span.text) and not _MAIL_OR_PHONE.search(span.text[:40]) for span in line)
        if is_row or is_prose or any(span.size > 1.05 * body or span.is_figure for span in line):
            break
        block += line
        text = " ".join(span.text for span in block)
        if count in strip.gaps and (_MAIL_OR_PHONE.search(text) or "©" in text or _is_imprint(block, body)):
            return block
    if block and block[0].text.startswith(("©", "Copyright ©")):
        return strip.lines[0]
    text = " ".join(span.text for span in block)
    is_ragged = all(span.right - span.left < strip.area.width / 2 for span in block)
    return block if is_ragged and _MAIL_OR_PHONE.search(text) and _IMPRINT.search(text) else []


def _numbered_foot(strip: _Strip, body: float) -> list[PdfSpan]:
    """A name with the page's number, and any line under it. Though large, on the rim it can head nothing."""
    for count, line in enumerate(strip.lines[:2], 1):
        is_large = all(span.size > 1.15 * body and not span.is_figure for span in line)
        if (
            is_large
            and strip.is_on_rim(line[0])
            and _NAME_AND_PAGE.fullmatch(" ".join(span.text for span in line))
        ):
            return strip.spans(count)
    return []


def _is_imprint(block: list[PdfSpan], body: float) -> bool:
    return all(span.size < 0.93 * body for span in block) and any(
        _IMPRINT.search(span.text) for span in block
    )


def _watermarks(spans: list[PdfSpan], body: float) -> Iterator[PdfSpan]:
    """Large words that the text runs over."""
    for mark in [
        span for span in spans if span.size > 2 * body and not span.is_figure and len(span.text) < 32
    ][:10]:
        crossing = [
            span
            for span in spans
            if 2 * span.size < mark.size
            and mark.baseline - 0.6 * mark.size < span.baseline < mark.baseline + 0.3 * span.size
            and min(span.right, mark.right) - max(span.left, mark.left) > mark.size
        ]
        if len(crossing) > 1 or (crossing and len(crossing[0].text) > 40):
            yield mark


def _side_heads(pages: list[tuple[Area, list[PdfSpan]]], body: float) -> Iterator[PdfSpan]:
    """Tabs down the side of several pages, and large words that mark every page."""
    found = defaultdict[tuple[_Key, int], list[PdfSpan]](list)
    for area, spans in pages:
        low, high = area.left + _RIM * area.width, area.right - _RIM * area.width
        for span in spans:
            is_central = span.size > 3 * body and area.top + area.height / 4 < span.baseline
            if ((span.right < low or span.left > high) and len(span.text) > 3) or is_central:
                found[(span.text, round(span.baseline)), round(span.left)].append(span)
    least = max(3, len(pages) / 3)
    return (span for same in found.values() if len(same) >= least for span in same)
