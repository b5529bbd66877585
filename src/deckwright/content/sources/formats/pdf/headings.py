"""Which paragraphs are headings, and at what level."""

import re
from collections import Counter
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
#: Type this much larger than the body's is a heading's, bold or not.
_LARGER = 1.15
_MOST_CHARACTERS, _MOST_AT_BODY_SIZE = 160, 90


class _Rank(NamedTuple):
    smallness: int
    depth: int
    is_light: bool


def levels_of(paragraphs: list[PdfParagraph], body: float) -> dict[int, int]:
    """By each heading's id. Its level is the rank of its size and numbering among the document's headings."""
    fonts, bold = Counter[bytes](), 0
    for each in paragraphs:
        fonts[each.font] += len(each.text)
        bold += len(each.text) if each.is_bold and each.size < _LARGER * body else 0
    body_font = max(fonts, key=fonts.__getitem__, default=b"")
    bold_tells = bold < 0.6 * fonts.total()
    headings = [
        each
        for each, following in zip(paragraphs, [*paragraphs[1:], None], strict=False)
        if _could_head(each) and _stands_out(each, following, body, body_font, bold_tells)
    ]
    bylines = set(map(id, _bylines(headings, paragraphs)))
    ranks = {id(each): _rank(each) for each in headings if id(each) not in bylines}
    if not ranks and paragraphs and _is_plain_title(paragraphs[0], body) and len(paragraphs) > 1:
        return {id(paragraphs[0]): 1}
    levels = {rank: level for level, rank in enumerate(sorted(set(ranks.values())), 1)}
    return {heading: min(levels[rank], 6) for heading, rank in ranks.items()}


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
    is_amount = re.match(r"[^\w(（\[]? ?\d+(?:[,.]\d{2,3})*,\d{3}|[$€£¥₹] ?\d|[\d.,]+ ?%", text)
    return bool(re.search(r"[^\W\d]{2}", text)) and not is_amount


def _stands_out(
    paragraph: PdfParagraph, following: PdfParagraph | None, body: float, body_font: bytes, bold_tells: bool
) -> bool:
    if paragraph.size >= _LARGER * body:
        return True
    text = paragraph.marked
    if paragraph.size < 0.95 * body or len(text) > _MOST_AT_BODY_SIZE or paragraph.lines > 2 or not following:
        return False
    if text[0].islower() or text.endswith("."):
        return False
    if paragraph.is_bold and bold_tells:
        return True
    if paragraph.fixed or paragraph.lines > 1 or not paragraph.ends_short(following):
        return False
    # In the body's size and weight, it takes two signs, and running text to follow.
    numbering = _NUMBERING.match(text)
    signs = (
        paragraph.font != body_font or paragraph.size > 1.05 * body,
        bool(numbering and (numbering[1] or not following.mark)),
        text.isupper() and len(text) > 5,
    )
    leads_text = following.font == body_font and (following.lines > 1 or following.is_ended)
    return leads_text and (sum(signs) >= 2 or bool(_DIVISION.match(text)))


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


def _is_plain_title(paragraph: PdfParagraph, body: float) -> bool:
    is_set_apart = paragraph.is_centred or paragraph.text.isupper() or paragraph.is_bold
    is_brief = len(paragraph.text) <= _MOST_AT_BODY_SIZE and not paragraph.is_ended
    return is_set_apart and is_brief and paragraph.size >= 0.95 * body and _could_head(paragraph)
