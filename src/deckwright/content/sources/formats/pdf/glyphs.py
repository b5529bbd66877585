"""The words of a page in Hebrew or Arabic script, from where each glyph stands.

Producers draw such text from the left, from the right or word by word, and PDFium reverses some of it again,
so the order in which the characters arrive says nothing.
"""

import functools
import re
import unicodedata
from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter

from deckwright.content.sources.formats.pdf.direction import RTL_LETTER, in_reading_order, reads_from_right
from deckwright.content.sources.formats.pdf.placed import PdfSpan

#: Stands for a glyph of which the file does not say what character it is.
NAMELESS = "\ufffd"
#: In ems: the least gap between words, and between the ink of two letters that are not joined.
_SPACE, _UNJOINED = 0.13, 0.025
#: In ems: how far from its line's baseline a letter may stand, and a vowel mark.
_LETTER_RISE, _MARK_RISE = 0.6, 1.1
_LEFT = attrgetter("left")
_TATWEEL = "\u0640"
_ALEFS = "اأإآ"
_NON_JOINER = "\u200c"
#: Letters that join the one after them.
_JOINING = re.compile("[ئبت-خس-غـ-هىيٮٯٹ-ڇښ-ڿہۂیێېۑ]")
_PERSIAN = re.compile("[پچژگ]")
_JOINABLE = re.compile("[آ-يپ-ۓ]")
_SHAPED = re.compile("[\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]")
_CONTROLS = re.compile("[\u200b\u200d-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


@dataclass(slots=True)
class Glyph:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    ink_left: float
    ink_right: float
    #: What a word that starts with it takes its type from.
    style: PdfSpan


@dataclass
class _Row:
    baseline: float
    size: float
    glyphs: list[Glyph] = field(default_factory=list)

    def place_of(self, x: float) -> int:
        return bisect(self.glyphs, x, key=_LEFT)

    def nearest(self, x: float) -> tuple[float, Glyph]:
        place = self.place_of(x)
        around = self.glyphs[max(place - 2, 0) : place + 1]
        return min(((max(each.left - x, x - each.right), each) for each in around), key=lambda pair: pair[0])


def words_from(characters: list[Glyph]) -> list[PdfSpan]:
    """Row by row, from left to right, each with its text in reading order."""
    glyphs = list(_glyphs(characters))
    rows = _rows([glyph for glyph in glyphs if not _is_mark(glyph.text)])
    for mark in (glyph for glyph in glyphs if _is_mark(glyph.text)):
        x = (mark.ink_left + mark.ink_right) / 2
        if row := _row_for(mark, x, rows, _MARK_RISE):
            letter = row.nearest(x)[1]
            letter.text += "".join(each for each in mark.text if each not in letter.text)
    text = "".join(glyph.text for glyph in glyphs)
    is_rtl = reads_from_right(text + "".join(RTL_LETTER.findall(text)) * 2, on_rtl_page=False)
    is_persian = bool(_PERSIAN.search(text))
    words = [word for row in rows for run in _runs(row) if (word := _word(run, row, is_persian)).drawn]
    for word in words:
        word.on_rtl_page, word.text = is_rtl, in_reading_order(word.drawn, is_rtl)
        word.bold = word.bold and len(word.text)
    return words


@functools.lru_cache(maxsize=1024)
def _is_mark(text: str) -> bool:
    return all(unicodedata.category(character) == "Mn" for character in text)


def _glyphs(characters: list[Glyph]) -> Iterator[Glyph]:
    """The characters that are drawn at one point are one glyph, or as good as one."""
    at_point = defaultdict[tuple[float, float, bool], list[Glyph]](list)
    for each in characters:
        each.text = _plain(each.text)
        # PDFium's own spaces have no width, and no true place.
        if each.text.strip() or (each.text and each.right > each.left):
            at_point[round(each.left, 1), round(each.baseline, 1), each.text.isspace()].append(each)
    ligatures = (_letters_of(each) for each in at_point.values() if len(each) > 1)
    are_in_order = sum(map(_order_of, ligatures)) > 0
    for glyph, *others in at_point.values():
        if others:
            text = "".join(each.text for each in (glyph, *others))
            letters = _letters_of([glyph, *others])
            order = _order_of(letters)
            is_in_order = order > 0 or (not order and are_in_order) or not RTL_LETTER.search(letters)
            marks = "".join(dict.fromkeys(filter(_is_mark, text)))
            glyph.text = (
                (letters if is_in_order else letters[::-1]) + marks + _NON_JOINER * (_NON_JOINER in text)
            )
            glyph.right = max(each.right for each in (glyph, *others))
            glyph.ink_left = min(each.ink_left for each in (glyph, *others))
            glyph.ink_right = max(each.ink_right for each in (glyph, *others))
            # The point may be that of a mark, which stands over the middle of its letter.
            glyph.left = min(glyph.left, glyph.ink_left) if marks else glyph.left
        yield glyph


@functools.lru_cache(maxsize=1024)
def _plain(character: str) -> str:
    """A letter in place of one of its shapes, and nothing for a control of direction."""
    if _SHAPED.match(character):
        return unicodedata.normalize("NFKC", character).lstrip(" " + _TATWEEL)
    return _CONTROLS.sub("", character)


def _letters_of(parts: list[Glyph]) -> str:
    text = "".join(each.text for each in parts)
    return "".join(each for each in text if not _is_mark(each) and each != _NON_JOINER)


@functools.lru_cache(maxsize=1024)
def _order_of(letters: str) -> int:
    """PDFium reverses the letters of some files' ligatures: 1 if these are in order, -1 if not, 0 if either may be."""

    def is_ligature(text: str) -> bool:
        if len(text) == 2 and text[1] in _ALEFS:
            return True
        return text in _ligatures() or (len(text) > 2 and any(each.endswith(text) for each in _ligatures()))

    return is_ligature(letters) - is_ligature(letters[::-1])


@functools.cache
def _ligatures() -> frozenset[str]:
    """Those that Unicode lists."""
    forms = (*range(0xFB4F, 0xFDC8), 0xFDF2, 0xFDFC, *range(0xFEF5, 0xFEFD))
    return frozenset(unicodedata.normalize("NFKC", chr(form)) for form in forms)


def _rows(glyphs: list[Glyph]) -> list[_Row]:
    """The fullest baselines first: joined letters climb above theirs."""
    levels = defaultdict[float, list[Glyph]](list)
    for glyph in glyphs:
        levels[round(glyph.baseline, 1)].append(glyph)
    rows: list[_Row] = []
    for level in sorted(levels.values(), key=lambda level: -sum(glyph.size for glyph in level)):
        own = _Row(level[0].baseline, max(glyph.size for glyph in level))
        is_alone = all(
            abs(row.baseline - own.baseline) >= _LETTER_RISE * row.size for row in _around(own.baseline, rows)
        )
        for glyph in level:
            row = own if is_alone else _row_for(glyph, glyph.left, rows, _LETTER_RISE) or own
            row.glyphs.insert(row.place_of(glyph.left), glyph)
        if own.glyphs:
            insort(rows, own, key=lambda row: row.baseline)
    return rows


def _around(baseline: float, rows: list[_Row]) -> list[_Row]:
    place = bisect(rows, baseline, key=lambda row: row.baseline)
    return rows[max(place - 4, 0) : place + 4]


def _row_for(glyph: Glyph, x: float, rows: list[_Row], rise: float) -> _Row | None:
    near = (
        row
        for row in _around(glyph.baseline, rows)
        if abs(row.baseline - glyph.baseline) < rise * row.size and row.nearest(x)[0] < 1.5 * row.size
    )
    return min(near, key=lambda row: abs(row.baseline - glyph.baseline), default=None)


def _runs(row: _Row) -> Iterator[list[Glyph]]:
    """The glyphs of each word."""
    run: list[Glyph] = []
    edge = 0.0
    for place, glyph in enumerate(row.glyphs):
        is_space = glyph.text.isspace()
        if is_space and (letter := _letter_over(glyph, row.glyphs[max(place - 1, 0) : place + 2])):
            letter.text += _NON_JOINER if _JOINING.match(letter.text[-1]) else ""
            continue
        if run and (is_space or _is_apart(run[-1], glyph, glyph.left - edge)):
            yield run
            run = []
        if not is_space:
            edge = edge if run and edge > glyph.right else glyph.right
            run.append(glyph)
    if run:
        yield run


def _letter_over(space: Glyph, neighbours: list[Glyph]) -> Glyph | None:
    """A shaper may draw the non-joiner as a space, and then step back over it."""
    start, end = space.left - 0.03 * space.size, (space.left + space.right) / 2
    return next(
        (each for each in neighbours if start < each.left < end and RTL_LETTER.match(each.text)), None
    )


def _is_apart(before: Glyph, glyph: Glyph, gap: float) -> bool:
    if gap > _SPACE * glyph.size:
        # Of a letter with marks only the ink is known, and not the room that it takes.
        return gap > 1.5 * _SPACE * glyph.size or not _is_mark(before.text[-1])
    size = max(glyph.size, before.size)
    return abs(glyph.size - before.size) > 0.1 * size and abs(glyph.baseline - before.baseline) > 0.2 * size


def _is_part(glyph: Glyph, letter: Glyph) -> bool:
    """Some fonts draw a letter's dots as a glyph, for which the file names no character, or a wrong one."""
    if not (glyph.text == NAMELESS or glyph.text.isascii()):
        return False
    overlap = min(glyph.right, letter.right) - max(glyph.left, letter.left)
    if (
        overlap < 0.15 * glyph.size
        or glyph.style.font != letter.style.font
        or not RTL_LETTER.match(letter.text)
    ):
        return False
    is_sign = not glyph.text.isalnum() and glyph.text not in ".,"
    return glyph.text == NAMELESS or (is_sign and overlap > 0.8 * (glyph.right - glyph.left))


def _word(glyphs: list[Glyph], row: _Row, is_persian: bool) -> PdfSpan:
    for at in range(len(glyphs) - 1, 0, -1):
        left, right = glyphs[at - 1 : at + 1]
        if NAMELESS in left.text and _JOINING.match(right.text):
            # The stroke that stretches a word to justify its line.
            left.text = left.text.replace(NAMELESS, _TATWEEL)
        elif _is_part(left, right):
            left.text = ""
        elif _is_part(right, left):
            right.text = ""
        elif (
            right.left - left.left < 0.04 * left.size
            and left.text in ("ل", "ر", "ز")
            and right.text in tuple(_ALEFS)
        ):
            # The two halves of a ligature, drawn at nearly one point.
            glyphs[at - 1 : at + 1] = right, left
        elif is_persian and _is_unjoined(right, left):
            right.text += _NON_JOINER
    glyphs[0].text = glyphs[0].text.rstrip(_NON_JOINER)
    drawn = "".join(each.text[::-1] if RTL_LETTER.search(each.text) else each.text for each in glyphs)
    word = glyphs[0].style
    word.left, word.right = min(each.left for each in glyphs), max(each.right for each in glyphs)
    word.drawn, word.bold = drawn.replace(_TATWEEL, "") or drawn[:1], max(each.style.bold for each in glyphs)
    word.baseline = row.baseline if RTL_LETTER.search(drawn) else word.baseline
    return word


def _is_unjoined(glyph: Glyph, following: Glyph) -> bool:
    """Persian keeps the parts of a word from joining with a character that draws nothing."""
    would_join = _JOINING.match(glyph.text[-1:]) and _JOINABLE.match(following.text)
    return bool(would_join) and glyph.ink_left - following.ink_right > _UNJOINED * glyph.size
