"""A page's text without what its reader cannot see.

There is one test: a letter can be seen if the page looks different without it. Areas are in the page's own space.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from ctypes import c_double
from itertools import groupby, islice
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources.formats.pdf.placed import Area
from deckwright.content.sources.formats.pdf.proofs import Difference, Ink, Proof
from deckwright.content.sources.formats.pdf.suspects import (
    MINUTE,
    Painting,
    TextObject,
    address_of,
    bands_of,
    coincide,
    is_like,
)
from deckwright.findings import Phrase

#: Takes the place of each letter that is blacked out of a line. Other hidden letters become spaces.
BLOT = "\ufdd0"
_UNSEEN = Phrase.of("withheld.pdf-unseen")
_OFF_PAGE = Phrase.of("withheld.pdf-off-page")
_TOO_SMALL = Phrase.of("withheld.pdf-minute")
_REDACTED = Phrase.of("withheld.pdf-redacted")
_WORD = re.compile(r"[^\s\x00]+")
#: Texts that lie on each other are drawn apart, in at most this many proofs.
_MOST_PROOFS = 4
_MOST_BLOCKS = 1000
#: How many words are looked at to tell whether unseen text is that of a scan.
_SAMPLE = 30
#: How far along its line OCR may misplace a word, in the word's heights.
_DRIFT = 10
#: Paper is no darker than this, out of 255.
_PALE = 150


class _Letter(NamedTuple):
    #: Its index in the page's text.
    at: int
    character: str
    box: Area
    owner: TextObject


_Word = list[_Letter]


def as_seen(
    page: pdfium.PdfPage, painting: Painting, holder: pdfium.PdfTextPage, text: str
) -> tuple[str, tuple[Phrase, ...]]:
    """The text, with each character still at its index, and the kinds of what was taken out."""
    for block in islice(re.finditer("█", text), _MOST_BLOCKS):
        painting.redact(Area(*holder.get_charbox(block.start())))
    suspects = painting.suspects()
    words = list(_words(holder, text, suspects)) if suspects else []
    if not words:
        return text, ()
    letters = [letter for word in words for letter in word]
    hidden = {each.at: why for each in letters if (why := _plainly_hidden(each, painting, holder))}
    words = [rest for word in words if (rest := [each for each in word if each.at not in hidden])]
    blotted = {index for index, why in hidden.items() if why is _REDACTED}
    if words:
        unseen, ground = _unseen(page, painting, suspects, words)
        for word in unseen:
            hidden |= {letter.at: _UNSEEN for letter in word}
            if any(ground.is_black(letter.box) for letter in word):
                blotted |= {letter.at for letter in word}
    characters = list(text)
    for index in hidden:
        characters[index] = BLOT if index in blotted else " "
    kinds = dict.fromkeys(why for index, why in hidden.items() if text[index].isalnum())
    return _with_blots_joined("".join(characters)), tuple(kinds)


def _with_blots_joined(text: str) -> str:
    """One blot for several words, and none for a line of which nothing is left."""
    text = re.sub(f"(?<={BLOT}) +(?={BLOT})", lambda gap: BLOT * len(gap[0]), text)
    return re.sub(f"(?m)^ *{BLOT}+ *\r?$", lambda line: " " * len(line[0]), text)


def _words(holder: pdfium.PdfTextPage, text: str, suspects: list[TextObject]) -> Iterator[_Word]:
    """The suspect letters of each word."""
    owners, handle = {address_of(each.handle): each for each in suspects}, holder.raw
    left, right, low, high = c_double(), c_double(), c_double(), c_double()

    def owner_of(index: int) -> TextObject | None:
        return owners.get(address_of(raw.FPDFText_GetTextObject(handle, index)))

    # A text that has neither end of any word lies within one.
    stretches = [
        (range(*match.span()), owner_of(match.start()), owner_of(match.end() - 1))
        for match in _WORD.finditer(text)
    ]
    met = {each.order for _, *ends in stretches for each in ends if each}
    are_all_met = all(each.order in met for each in suspects if each.area.height)
    for indexes, first, last in stretches:
        if are_all_met and not first and not last:
            continue
        word = []
        for index in indexes:
            if owner := first if are_all_met and first is last else owner_of(index):
                raw.FPDFText_GetCharBox(handle, index, left, right, low, high)
                box = Area(left.value, low.value, right.value, high.value)
                word.append(
                    _Letter(index, text[index], box if math.isfinite(sum(box)) else owner.area, owner)
                )
        if word:
            yield word


def _plainly_hidden(letter: _Letter, painting: Painting, holder: pdfium.PdfTextPage) -> Phrase | None:
    left, low, right, high = letter.box
    x, y = (left + right) / 2, (low + high) / 2
    if not painting.page.holds(x, y):
        return _OFF_PAGE
    if painting.redactions and any(area.holds(x, y) for area in painting.redactions):
        return _REDACTED
    # A bitmap font states no true size, so the letters must be specks too.
    if min(letter.owner.area.width, letter.owner.area.height) < 1.3 * MINUTE and high - low < 1.3 * MINUTE:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(holder, letter.at, matrix)
        size = abs(raw.FPDFText_GetFontSize(holder, letter.at)) * math.hypot(matrix.c, matrix.d)
        if size <= MINUTE and max(right - left, high - low) < 1.3 * size + 0.1:
            return _TOO_SMALL
    return None


def _unseen(
    page: pdfium.PdfPage, painting: Painting, suspects: list[TextObject], words: list[_Word]
) -> tuple[list[_Word], Proof]:
    """The words and parts of words that leave no mark, and the page without any suspect text."""
    letters = [letter for word in words for letter in word]
    around = _box_of(letters)
    area = Area(around.left - 8, around.top - 8, around.right + 8, around.bottom + 8)
    ground = Proof(page, area, suspects)
    owned = defaultdict[int, list[_Letter]](list)
    for letter in letters:
        owned[letter.owner.order].append(letter)
    inks = dict.fromkeys((letter.at for letter in letters), Ink.NONE)
    for batch in _apart([each for each in suspects if each.is_painted], set(owned), painting.page):
        if batch.isdisjoint(owned):
            continue
        change = Difference(ground, Proof(page, area, (each for each in suspects if each.order not in batch)))
        for letter in (letter for order in batch for letter in owned.get(order, ())):
            inks[letter.at] = change.ink_at(letter.box) or _ink_in_missing_font(letter, ground)
    unseen = [lost for word in words if (lost := _lost_of(word, inks))]
    if unseen and painting.shapes:
        bare = ground if len(suspects) == len(painting.texts) else Proof(page, area, painting.texts)
        unseen = _not_pictured(unseen, bare, painting)
    return unseen, ground


def _not_pictured(words: list[_Word], bare: Proof, painting: Painting) -> list[_Word]:
    """Text that leaves no mark may still be on the page: in a scan, or as shapes that stand in for it."""
    scanned = [word for word in words if _may_be_transcribed(word, painting)]
    effaced: list[_Word] = []
    if scanned and _is_transcription(scanned, bare):
        words = [word for word in words if not _may_be_transcribed(word, painting)]
        effaced = [word for word in scanned if _is_effaced(word, bare, painting)]
    return effaced + [word for word in words if not _is_traced(word, bare)]


def _is_traced(word: _Word, bare: Proof) -> bool:
    """Preparing a file for print redraws the letters that lie near anything translucent."""
    letters = [letter for letter in word if letter.character.isalnum()]
    missing = (letter for letter in letters if not bare.shows_letter(letter.box))
    return bool(letters) and next(islice(missing, len(letters) // 5, None), None) is None


def _box_of(letters: list[_Letter]) -> Area:
    return letters[0].box.union(letter.box for letter in letters)


def _apart(texts: list[TextObject], read: set[int], page: Area) -> list[set[int]]:
    """Batches in which no text lies on another, whose ink would be taken for its own.

    PDFium reads only one of two copies at one place. The other stays with it, as either may be the one seen.
    """
    batches: list[set[int]] = [set() for _ in range(_MOST_PROOFS)]
    placed = defaultdict[int, list[tuple[Area, int]]](list)
    for text in texts:
        if text.order not in read:
            continue
        area = text.area
        near = (each for band in bands_of(area, page) for each in placed[band][-400:])
        taken = {number for other, number in near if other.touches(area, -1.5)}
        number = min(set(range(_MOST_PROOFS)) - taken, default=_MOST_PROOFS - 1)
        batches[number].add(text.order)
        for band in bands_of(area, page):
            placed[band].append((area, number))
    for copy in (text for text in texts if text.order not in read):
        near = (each for band in bands_of(copy.area, page) for each in placed[band][-400:])
        for other, number in near:
            if coincide(other, copy.area):
                batches[number].add(copy.order)
    return batches


def _ink_in_missing_font(letter: _Letter, ground: Proof) -> Ink:
    """A letter that no font on this machine can draw is judged by its colour."""
    font = raw.FPDFTextObj_GetFont(letter.owner.handle)
    if letter.character.isascii() or raw.FPDFFont_GetIsEmbedded(font):
        return Ink.NONE
    is_drawn = raw.FPDFFont_GetGlyphPath(font, ord(letter.character), 1)
    return Ink.NONE if is_drawn or is_like(letter.owner.colour, ground.colour_at(letter.box)) else Ink.PLAIN


def _lost_of(word: _Word, inks: dict[int, Ink]) -> _Word:
    """A dot or an accent may leave too little ink to count, so the letters beside it decide."""
    if all(inks[letter.at] is Ink.PLAIN for letter in word):
        return []
    telling = [inks[each.at] for each in word if each.character.isalnum()] or [
        max(inks[each.at] for each in word)
    ]
    if Ink.NONE not in telling and (len(telling) < 3 or 2 * telling.count(Ink.PLAIN) >= len(telling)):
        return []
    runs = [(seen, list(run)) for seen, run in groupby(word, lambda letter: inks[letter.at] is Ink.PLAIN)]
    lost: _Word = []
    for place, (is_seen, run) in enumerate(runs):
        is_stray = len(run) == 1 and 0 < place < len(runs) - 1
        if is_stray if is_seen else len(runs) == 1 or any(each.character.isalnum() for each in run):
            lost += run
    return lost


def _may_be_transcribed(word: _Word, painting: Painting) -> bool:
    """OCR puts its text on a scan unpainted, or under it. Text that is drawn as outlines may have the same."""
    if not word[0].owner.is_painted:
        return bool(painting.shapes)
    return any(_is_sheet(each, painting) and each.touches(word[0].box) for each in painting.pictures)


def _is_transcription(words: list[_Word], bare: Proof) -> bool:
    sample = [word for word in words[:: len(words) // _SAMPLE + 1] if not bare.is_black(_box_of(word))]
    printed = sum(bare.shows_print(_box_of(word), len(word)) for word in sample)
    return printed > 0 and 2 * printed >= len(sample)


def _is_effaced(word: _Word, bare: Proof, painting: Painting) -> bool:
    """Whether the scan is blacked out or blank there. OCR places its letters roughly, so whole words go."""
    box = _box_of(word)
    if not any(letter.character.isalnum() for letter in word):
        return bare.is_black(Area(box.left - 3, box.top, box.right + 3, box.bottom))
    if not bare.is_blank(box):
        stretches = (word[start : start + 3] for start in range(0, len(word) - 2, 2))
        return any(bare.is_black(_box_of(stretch)) for stretch in stretches)
    line = Area(box.left - _DRIFT * box.height, box.top, box.right + _DRIFT * box.height, box.bottom)
    patches = (shape.area for shape in painting.shapes if not _is_sheet(shape.area, painting))
    is_patched = any(patch.touches(box, -1) for patch in patches) or min(bare.colour_at(box)) < _PALE
    return is_patched or bare.is_blank(line)


def _is_sheet(area: Area, painting: Painting) -> bool:
    return 2 * area.width * area.height > painting.page.width * painting.page.height
