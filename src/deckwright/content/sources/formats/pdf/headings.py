"""Which paragraphs are headings, and at what level."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from deckwright.content.sources.formats.pdf.paragraphs import PdfParagraph

#: A word and a number, as in "Table 3:", "FIGURE 2." or "表 7.5".
CAPTION = re.compile(r"[^\W\d]{3,12}\.? ?(?:\d+|[IVX]+|[A-Z]\d*)(?:[.-]\d+)*(?:[:.] | [–—|] )|[图圖図表] ?\d")
_EXHIBIT = re.compile(
    r"(?i)(tab(le|elle|l?a|el|leau)?|fig\w*|abb\w*|chart|exhibit)\b\.? ?([\dIVX]|\. )|[图圖図表] ?\d"
)
_NUMBERING = re.compile(r"(?:\d{1,2}|[A-Z](?=\.\d))((?:\.\d{1,2})*)\.?(?: |(?=[^\x00-\u2e7f]))")
#: How Chinese and Japanese number a chapter or a section.
_DIVISION = re.compile(r"第 ?[\d一二三四五六七八九十百]+ ?[章节節部编編]|[一二三四五六七八九十]+、")
_LABEL = re.compile(r"[^\W\d]{3,12} (?:\d{1,2}|[IVX]{1,4}|[A-Z])|第 ?\w{1,3} ?[章部]")
_AUTHORS_MARK = re.compile(r"[¹²³⁴-⁹ᵃᵇᶜᵈ∗†‡*] ?(?:,|$)")
#: Type this much larger than the body's is a heading's, bold or not.
_LARGER = 1.15
_MOST_CHARACTERS, _MOST_AT_BODY_SIZE = 160, 90


class _Rank(NamedTuple):
    smallness: int
    depth: int
    is_light: bool


class _Body(NamedTuple):
    """How the running text is set."""

    size: float
    font: bytes
    #: The fonts that are kept for short lines above running text.
    heading_fonts: set[bytes]


def levels_of(paragraphs: list[PdfParagraph], usual_size: float) -> dict[int, int]:
    """By each heading's id. Its level is the rank of its size and numbering among the document's headings."""
    body = _body_of(paragraphs, usual_size)
    headings = [
        each
        for each, following in zip(paragraphs, [*paragraphs[1:], None], strict=False)
        if _could_head(each) and _stands_out(each, following, body)
    ]
    bylines = set(map(id, _bylines(headings, paragraphs)))
    ranks = {id(each): _rank(each) for each in headings if id(each) not in bylines}
    if len(paragraphs) > 1 and _is_plain_title(paragraphs[0], headings, body):
        ranks[id(paragraphs[0])] = _Rank(-round(paragraphs[0].size) - 1, 0, is_light=False)
    levels = {rank: level for level, rank in enumerate(sorted(set(ranks.values())), 1)}
    return {heading: min(levels[rank], 6) for heading, rank in ranks.items()}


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


def is_more_of(heading: PdfParagraph, below: PdfParagraph) -> bool:
    """Whether two headings are one: its second line, or the name under "Chapter 3"."""
    gap = (below.top - heading.baseline) / below.size
    if _LABEL.fullmatch(heading.text):
        return 0 < gap < 4 and below.size > 0.95 * heading.size and not _NUMBERING.match(below.marked)
    is_alike = heading.has_size_of(below) and heading.is_bold == below.is_bold
    is_numbered = _NUMBERING.match(below.marked) or _DIVISION.match(below.text) or below.mark
    return is_alike and 0 < gap < 1.8 and heading.is_centred and not is_numbered


def _rank(heading: PdfParagraph) -> _Rank:
    numbering = _NUMBERING.match(heading.marked)
    return _Rank(-round(heading.size), numbering[1].count(".") if numbering else 0, not heading.is_bold)


def _could_head(paragraph: PdfParagraph) -> bool:
    """It is a few words, and no sentence, figure, caption or line of a table of contents."""
    text = paragraph.text
    if len(text) > _MOST_CHARACTERS or paragraph.lines > 4 or " … " in text or _EXHIBIT.match(text):
        return False
    is_bulleted = paragraph.mark and paragraph.mark[0] and not paragraph.mark["number"]
    if (
        is_bulleted
        or text.endswith(tuple(",;。，；،"))
        or re.search(r"[^\W\dA-Z]{4}\.$|\d\.$|^[“\"«]|@|://|=", text)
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


def _bylines(headings: list[PdfParagraph], paragraphs: list[PdfParagraph]) -> list[PdfParagraph]:
    """The names, places and dates that are centred under a title, in type that no later heading has."""
    title = max(headings[:4], key=lambda each: each.size, default=None)
    start = next((at for at, each in enumerate(paragraphs[:8]) if each is title), None)
    if title is None or start is None:
        return []
    front: list[PdfParagraph] = []
    above = title
    for each in paragraphs[start + 1 : start + 12]:
        middles = (each.last_left + each.right) / 2, (title.last_left + title.right) / 2
        is_under = abs(middles[0] - middles[1]) < each.size and abs(each.left - title.left) > 1
        if each.top < above.top or not (each.is_centred or is_under) or _NUMBERING.match(each.marked):
            break
        front.append(each)
        above = each
    later = {_rank(each) for each in headings if not any(each is other for other in (title, *front))}
    return [each for each in front if _rank(each) not in later and each.size < title.size]


def _is_plain_title(first: PdfParagraph, headings: list[PdfParagraph], body: _Body) -> bool:
    """A document that has no larger type may still open with its name."""
    is_set_apart = first.is_centred or first.text.isupper() or first.is_bold
    is_largest = first.size >= 0.95 * max([body.size, *(each.size for each in headings)])
    is_like_others = any(each is first for each in headings) and not first.is_centred
    is_name = _could_head(first) and not first.is_ended and not _NUMBERING.match(first.marked)
    return is_set_apart and is_largest and is_name and not is_like_others
