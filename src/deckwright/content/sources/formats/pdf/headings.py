"""Which paragraphs are headings, and at what level."""

import re
from collections import Counter
from collections.abc import Container
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from deckwright.content.sources.formats.pdf.paragraphs import PdfParagraph, opens_page
from deckwright.content.sources.formats.pieces import Piece
from deckwright.text.markdown.parts import Table

#: A word and a number, as in "Table 3:", "FIGURE 2." or "表 7.5".
CAPTION = re.compile(r"[^\W\d]{3,12}\.? ?(?:\d+|[IVX]+|[A-Z]\d*)(?:[.-]\d+)*(?:[:.] | [–—|] )|[图圖図表] ?\d")
_EXHIBIT = re.compile(
    r"(?i)(tab(le|elle|l?a|el|leau)?|fig\w*|abb\w*|chart|exhibit)\b\.? ?([\dIVX]|[A-Z]\W?\d|\. )|[图圖図表] ?\d"
)
_NUMBERING = re.compile(r"(?:\d{1,2}|[A-Z](?=\.\d))((?:\.\d{1,2})*)\.?(?: |(?=[^\x00-\u2e7f]))")
#: How Chinese and Japanese number a chapter or a section.
_DIVISION = re.compile(r"第 ?[\d一二三四五六七八九十百]+ ?[章节節部编編]|[一二三四五六七八九十]+、")
_CHAPTER = re.compile(r"[^\W\d]{3,12} (?:\d{1,2}|[IVX]{1,4}|[A-Z])|第 ?\w{1,3} ?[章部]")
_AUTHORS_MARK = re.compile(r"[¹²³⁴-⁹ᵃᵇᶜᵈ∗†‡*] ?(?:,|$)")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
#: The most paragraphs that a cover has.
_MOST_ON_COVER = 24
_MOST_IN_VALUE = 40
#: Type this much larger than the body's is a heading's, bold or not.
_LARGER = 1.15
_MOST_CHARACTERS, _MOST_AT_BODY_SIZE = 160, 90


class _Rank(NamedTuple):
    smallness: int
    depth: int
    is_light: bool


_TITLE = _Rank(-10_000, 0, is_light=False)


class _Body(NamedTuple):
    """How the running text is set."""

    size: float
    font: bytes
    #: The fonts that are kept for short lines above running text.
    heading_fonts: set[bytes]


def levels_of(pieces: list[PdfParagraph | Piece], usual_size: float, stated_title: str) -> dict[int, int]:
    """By each heading's id. Its level is the rank of its size and numbering among the document's headings."""
    paragraphs = [each for each in pieces if isinstance(each, PdfParagraph)]
    body = _body_of(paragraphs, usual_size)
    found = {
        id(each): _rank(each, body)
        for each, following in zip(paragraphs, [*paragraphs[1:], None], strict=False)
        if _could_head(each) and _stands_out(each, following, body)
    }
    ranks = {
        id(each): found[id(each)]
        for at, each in enumerate(pieces)
        if isinstance(each, PdfParagraph)
        and id(each) in found
        and (each.size >= _LARGER * body.size or not _is_label(each, pieces[at + 1 : at + 4], found))
    }
    ranks |= _as_numbered([each for each in paragraphs if id(each) in ranks], ranks)
    first_page = _first_page(pieces)
    page = [each for each in first_page if isinstance(each, PdfParagraph)]
    opening, has_table = len(page), any(isinstance(each, Table) for each in first_page)
    is_cover = opening < min(len(paragraphs), _MOST_ON_COVER) and not (has_table or any(map(_is_text, page)))
    title = _stated(page, ranks, stated_title) or (
        _title(page, ranks, body, is_cover) if len(paragraphs) > 1 else []
    )
    if title:
        for each in page if is_cover else _front_matter(title, paragraphs, opening, ranks):
            ranks.pop(id(each), None)
        ranks |= dict.fromkeys(map(id, title), _TITLE)
    levels = {rank: level for level, rank in enumerate(sorted(set(ranks.values())), 1)}
    return {heading: levels[rank] for heading, rank in ranks.items()}


def _as_numbered(headings: list[PdfParagraph], ranks: dict[int, _Rank]) -> dict[int, _Rank]:
    """Section 2.1 is under section 2, even where its type is larger."""
    changed: dict[int, _Rank] = {}
    above: dict[int, int] = {}
    for heading in headings:
        if _NUMBERING.match(heading.marked):
            rank = ranks[id(heading)]
            above[rank.depth] = max(rank.smallness, above.get(rank.depth - 1, rank.smallness))
            changed[id(heading)] = rank._replace(smallness=above[rank.depth])
    return changed


def _first_page(pieces: list[PdfParagraph | Piece]) -> list[PdfParagraph | Piece]:
    """From the first paragraph to the end of its page."""
    rest = dropwhile(lambda each: not isinstance(each, PdfParagraph), pieces)
    return list(takewhile(lambda each: not opens_page(each), rest))


def _body_of(paragraphs: list[PdfParagraph], usual_size: float) -> _Body:
    """Tables, notes or references may hold more characters than the running text does, in smaller type."""
    fonts, sizes = Counter[bytes](), Counter[float]()
    for each in paragraphs:
        fonts[each.font] += len(each.text)
        sizes[round(each.size, 1)] += (
            len(each.text) if len(each.text) > _MOST_CHARACTERS and each.lines > 1 else 0
        )
    font = max(fonts, key=fonts.__getitem__, default=b"")
    size = max([usual_size, *(each for each, count in sizes.items() if count > max(fonts.total() / 5, 400))])
    uses = Counter(each.font for each in paragraphs)
    leading = Counter(
        each.font
        for each, following in pairwise(paragraphs)
        if _leads(each, following, font) and _could_head(each)
    )
    return _Body(
        size,
        font,
        {each for each, count in leading.items() if each != font and count > max(uses[each] / 2, 1)},
    )


def _leads(line: PdfParagraph, following: PdfParagraph, body_font: bytes) -> bool:
    """Whether it is one short line with running text after it."""
    is_short = line.lines == 1 and not line.fixed and not line.is_ended and line.ends_short(following)
    return is_short and following.font == body_font and (following.lines > 1 or following.is_ended)


def _is_label(heading: PdfParagraph, after: list[PdfParagraph | Piece], headings: Container[int]) -> bool:
    """Whether all that it heads is a word or a figure, as a name does a post, or "Revenue" an amount."""
    lines = list(takewhile(lambda each: isinstance(each, PdfParagraph) and id(each) not in headings, after))
    are_brief = all(
        isinstance(each, PdfParagraph)
        and len(each.text) < _MOST_IN_VALUE
        and not (each.is_ended or each.mark)
        for each in lines
    )
    leads_table = any(isinstance(each, Table) for each in after[: len(lines) + 1])
    return 0 < len(lines) < 3 and are_brief and not (leads_table or _is_numbered(heading))


def is_more_of(heading: PdfParagraph, below: PdfParagraph) -> bool:
    """Whether two headings are one: its second line, or the name under "Chapter 3"."""
    gap = (below.top - heading.baseline) / below.size
    if _CHAPTER.fullmatch(heading.text):
        return 0 < gap < 4 and below.size > 0.95 * heading.size and not _is_numbered(below)
    is_alike = heading.has_size_of(below) and heading.is_bold == below.is_bold
    return is_alike and 0 < gap < (1.8 if heading.is_centred else 1.45) and not _is_numbered(below)


def _is_in_small_capitals(paragraph: PdfParagraph) -> bool:
    """As "II. RELATED WORK" is, in type no larger than the body's."""
    return paragraph.text.isupper() and bool(re.match(r"[IVX]{1,4}\. \w{2}", paragraph.text))


def _rank(heading: PdfParagraph, body: _Body) -> _Rank:
    if heading.size < _LARGER * body.size and _is_in_small_capitals(heading):
        return _Rank(-round(_LARGER * body.size), 0, is_light=False)
    numbering = _NUMBERING.match(heading.marked)
    is_light = not (heading.is_bold or numbering) and heading.size < _LARGER * body.size
    return _Rank(-round(heading.size), numbering[1].count(".") if numbering else 0, is_light)


def _could_head(paragraph: PdfParagraph) -> bool:
    """It is a few words, and no sentence, figure, caption or line of a table of contents."""
    text = paragraph.text
    if len(text) > _MOST_CHARACTERS or paragraph.lines > 6 or " … " in text or _EXHIBIT.match(text):
        return False
    is_bulleted = paragraph.mark and paragraph.mark[0] and not paragraph.mark["number"]
    if (
        is_bulleted
        or text.endswith(tuple(",;。，；،"))
        or re.search(r"[^\W\dA-Z]{4}\.$|\d\.$|^[“\"«]|^[(（].*[)）]$|@|://|www\.|=", text)
    ):
        return False
    if len(_AUTHORS_MARK.findall(text)) > 1:
        return False
    is_amount = re.match(r"[^\w(（\[]? ?\d+(?:[,.]\d{2,3})*,\d{3}|[$€£¥₹] ?\d|[\d.,]+ ?%", text)
    return bool(re.search(r"[^\W\d]{2}", text)) and not is_amount


def _stands_out(paragraph: PdfParagraph, following: PdfParagraph | None, body: _Body) -> bool:
    if paragraph.size >= _LARGER * body.size:
        return True
    text = paragraph.marked
    if _is_in_small_capitals(paragraph):
        return True
    if paragraph.size < 0.95 * body.size or len(text) > _MOST_AT_BODY_SIZE or paragraph.lines > 2:
        return False
    if not following or text[0].islower() or text.endswith((".", "。")) or CAPTION.match(text):
        return False
    if paragraph.is_bold:
        return True
    # In the body's size and weight, it takes two signs.
    numbering = _NUMBERING.match(text)
    signs = (
        paragraph.font != body.font or paragraph.size > 1.05 * body.size,
        paragraph.font in body.heading_fonts,
        bool(numbering and (numbering[1] or not following.mark)),
        text.isupper() and len(text) > 5,
    )
    return _leads(paragraph, following, body.font) and (sum(signs) >= 2 or bool(_DIVISION.match(text)))


def _stated(page: list[PdfParagraph], ranks: dict[int, _Rank], stated_title: str) -> list[PdfParagraph]:
    """The heading that the file's properties give as its title, though a journal's name be larger."""
    wanted = re.findall(r"\w+", stated_title.casefold())
    headings = [each for each in page if id(each) in ranks and not _is_numbered(each)]
    return [
        each for each in headings if len(wanted) > 3 and re.findall(r"\w+", each.text.casefold()) == wanted
    ][:1]


def _title(
    page: list[PdfParagraph], ranks: dict[int, _Rank], body: _Body, is_cover: bool
) -> list[PdfParagraph]:
    """The lines of the first page's largest heading, unless that is one section among others."""
    front = list(takewhile(lambda each: not _is_running(each), page))
    largest = max((each for each in front if id(each) in ranks), key=lambda each: each.size, default=None)
    if largest is None:
        first = front[0] if front else None
        is_set_apart = first and (first.is_centred or first.is_bold or first.text.isupper())
        is_name = first and _could_head(first) and not first.is_ended and first.size >= 0.95 * body.size
        return front[:1] if is_set_apart and is_name and not _is_numbered(front[0]) else []
    lines = [largest]
    for each in front[next(at for at, each in enumerate(front) if each is largest) + 1 :]:
        if id(each) not in ranks or not is_more_of(lines[-1], each):
            break
        lines.append(each)
    has_peers = sum(rank == ranks[id(largest)] for rank in ranks.values()) > len(lines)
    is_section = _is_numbered(largest) or (has_peers and not is_cover and not largest.is_centred)
    return (
        []
        if is_section or any(each.size > 1.1 * largest.size for each in page if id(each) in ranks)
        else lines
    )


def _front_matter(
    title: list[PdfParagraph], paragraphs: list[PdfParagraph], opening: int, ranks: dict[int, _Rank]
) -> list[PdfParagraph]:
    """What is set large around a title and heads nothing: a series, a subtitle, names and a date."""
    start = next(at for at, each in enumerate(paragraphs) if each is title[0])
    end = start + len(title)
    under = list(takewhile(lambda each: id(each) in ranks or each.is_centred, paragraphs[end:opening]))
    later = {ranks[id(each)] for each in paragraphs[end + len(under) :] if id(each) in ranks}
    sections = later | {ranks[id(each)] for each in under[-1:] if id(each) in ranks}
    return paragraphs[:start] + [
        each
        for each in under
        if ranks.get(id(each)) not in later
        and not _is_numbered(each)
        and (each.is_centred or _YEAR.search(each.text) or (later and ranks.get(id(each)) not in sections))
    ]


def _is_text(paragraph: PdfParagraph) -> bool:
    """As a cover has none."""
    is_sentence = paragraph.is_ended and len(paragraph.text) > 30 and not paragraph.is_centred
    return (
        is_sentence
        or bool(paragraph.mark)
        or (len(paragraph.text) > _MOST_CHARACTERS and not paragraph.is_centred)
    )


def _is_running(paragraph: PdfParagraph) -> bool:
    return len(paragraph.text) > _MOST_CHARACTERS and paragraph.is_ended


def _is_numbered(paragraph: PdfParagraph) -> bool:
    return bool(paragraph.mark or _NUMBERING.match(paragraph.text) or _DIVISION.match(paragraph.text))
