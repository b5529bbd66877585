"""A page's words, joined into spans and lines. Coordinates are points, with y growing down the page."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable
from itertools import chain, groupby, takewhile
from operator import itemgetter
from typing import NamedTuple

import pypdfium2 as pdfium

from deckwright.content.sources.formats.pdf.direction import RTL_LETTER, in_reading_order, reads_from_right
from deckwright.content.sources.formats.pdf.glyphs import words_from
from deckwright.content.sources.formats.pdf.lettering import Lettering, characters_of
from deckwright.content.sources.formats.pdf.mending import TH, mended
from deckwright.content.sources.formats.pdf.ornaments import (
    undoubled,
    unspaced,
    unstuttered,
    with_capitals_rejoined,
    without_readings,
)
from deckwright.content.sources.formats.pdf.placed import BREAK as BREAK
from deckwright.content.sources.formats.pdf.placed import Area as Area
from deckwright.content.sources.formats.pdf.placed import PdfSpan as PdfSpan
from deckwright.content.sources.formats.pdf.suspects import painting_of
from deckwright.content.sources.formats.pdf.visibility import BLOT, as_seen
from deckwright.findings import Phrase
from deckwright.text.fonts.scripts import is_cjk
from deckwright.text.superscripts import raised

#: Stands for words that are blacked out, so that those on either side are not read as neighbours.
OMISSION = "[…]"
_BLOTS = re.compile(f"{BLOT}+")
#: A list's mark, as it stands to the right of its item.
_DRAWN_MARK = re.compile(r"[•·●○▪■□◦‣\uf000-\uf8ff]|[.(]\w{1,2}\)?")
_LIGATURES = {0xFB00 + at: each for at, each in enumerate(("ff", "fi", "fl", "ffi", "ffl", "st", "st"))}
#: Chromium and others give a radical for the ideograph that looks like it.
_RADICALS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0x2F00, 0x2FD6)}
_PLAIN = _LIGATURES | {ord(TH): "Th"} | _RADICALS | dict.fromkeys((0xAD, 0x200B, 0xFEFF), "")
#: A gap of this many ems is more than a space.
_APART = 0.75
_SEAM = 0.36
#: Words of sizes this many times apart are not of one line.
_UNLIKE = 3
#: More letters than this are a word, and no ending such as "ments".
_LONGEST_ENDING = 5

Line = list[PdfSpan]


class Words(NamedTuple):
    spans: list[PdfSpan]
    #: How many quarter turns the page's main text is drawn at, anticlockwise.
    turns: int
    #: The words that run another way, by their quarter turns from the main text.
    turned: dict[int, list[PdfSpan]]
    #: How many words run another way or slant, but for a watermark's.
    sideways: int
    #: The kinds of text that were left out because a reader of the page cannot see them.
    withheld: tuple[Phrase, ...] = ()


def words_of(page: pdfium.PdfPage) -> Words:
    holder, painting = page.get_textpage(), painting_of(page)
    text, withheld = as_seen(page, painting, holder, characters_of(holder))
    lettering = Lettering(holder, mended(text, holder), painting.thickened)
    by_turns: dict[int, list[PdfSpan]] = {}
    if RTL_LETTER.search(text):
        glyphs = sorted(lettering.glyphs(), key=itemgetter(0))
        for turns, run in groupby(glyphs, itemgetter(0)):
            by_turns[turns] = words_from([glyph for _, glyph in run])
    else:
        for turns, word in lettering.words():
            by_turns.setdefault(turns, []).append(word)
    holder.close()
    main = max(range(4), key=lambda turns: len(by_turns.get(turns, ())))
    words = with_capitals_rejoined(list(unspaced(unstuttered(by_turns.pop(main, [])))))
    words = words if text.isascii() else without_readings(words)
    for word in chain(words, *by_turns.values()) if BLOT in text else ():
        word.text, word.drawn = _BLOTS.sub(OMISSION, word.text), _BLOTS.sub(OMISSION, word.drawn)
    # What slants is a watermark, unless it is most of the page.
    sideways = sum(len(spans) for turns, spans in by_turns.items() if turns >= 0 or len(spans) > len(words))
    turned = {(turns - main) % 4: spans for turns, spans in by_turns.items() if turns >= 0}
    return Words(words, main, turned, sideways, withheld)


def joined(words: Iterable[PdfSpan], rules: list[Area]) -> list[PdfSpan]:
    """Words that follow each other on one baseline, with no wide gap or upright rule between them."""
    runs: list[tuple[PdfSpan, list[int]]] = []
    for word in words:
        word.text = word.drawn or word.text
        if runs and _follows(runs[-1][0], word, rules):
            span, bolds = runs[-1]
            # Equation editors draw a power before its base.
            if word.left < span.left and _is_raised(span, word):
                span, word = word, span
            _append(span, word)
            bolds.append(word.bold)
            runs[-1] = span, bolds
        else:
            runs.append((word, [word.bold]))
    return undoubled([_finished(span, bolds) for span, bolds in runs])


def _append(span: PdfSpan, word: PdfSpan) -> None:
    is_mark = len(span.text) < 4 and not span.text.isalpha()
    if is_mark and word.size > span.size:
        span.text = _raised(span.text) if _is_raised(span, word) else span.text
        span.size, span.baseline = word.size, word.baseline
    if is_mark:
        span.font = word.font
    if span.bold == len(span.text) and not word.bold and span.size < word.size < 1.2 * span.size:
        # A bold lead-in may be set smaller than its paragraph.
        span.size = word.size
    goes_on_in_bold = word.bold and (is_mark or span.bold == len(span.text))
    gap, is_raised = word.left - span.right, _is_raised(word, span)
    space = _SEAM if is_unspaced(span.text[-1]) and is_unspaced(word.text[0]) else 0.08
    are_figures = (
        word.text[0].isdigit() and not is_raised and (gap < -0.3 * span.size or word.size != span.size)
    )
    # Words from the right were parted at their spaces already, which a letter's tail may fill.
    are_words = word.drawn and not is_raised and RTL_LETTER.match(span.text[-1])
    if gap > space * span.size or are_figures or are_words:
        span.text += " "
    if gap > _SEAM * span.size and not word.fixed:
        span.seams += ((len(span.text), span.right, word.left),)
    span.text += _raised(word.text) if is_raised else word.text
    span.bold = len(span.text) - max(len(word.text) - word.bold, 0) if goes_on_in_bold else span.bold
    span.right, span.fixed = max(span.right, word.right), span.fixed and word.fixed


def _raised(text: str) -> str:
    return raised(re.sub(r"\d", lambda digit: str(int(digit[0])), text))


def _is_raised(small: PdfSpan, beside: PdfSpan) -> bool:
    return small.size < 0.85 * beside.size and beside.baseline - small.baseline > 0.2 * beside.size


def _finished(span: PdfSpan, bolds: list[int]) -> PdfSpan:
    """`bolds` has the length of each bold word, and 0 for any other, from left to right."""
    if span.drawn:
        span.drawn, span.text = span.text, in_reading_order(span.text, span.on_rtl_page)
        if reads_from_right(span.text, span.on_rtl_page):
            lead = sum(length + 1 for length in takewhile(bool, reversed(bolds)))
            span.bold = len(span.text) if all(bolds) else max(lead - 1, 0)
    if not span.text.isascii():
        bold_part = span.text[: span.bold].translate(_PLAIN)
        text = span.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        # A soft hyphen is only drawn where it ends a line.
        text = re.sub("(?<=\\w)\xad$", BREAK, text).translate(_PLAIN)
        span.seams = span.seams if len(text) == len(span.text) else ()
        span.text = text or " "
        span.bold = min(len(bold_part), len(text))
    return span


def _follows(span: PdfSpan, word: PdfSpan, rules: list[Area]) -> bool:
    size, gap = max(span.size, word.size), word.left - span.right
    is_list_mark = word.on_rtl_page and _DRAWN_MARK.fullmatch(word.drawn) and RTL_LETTER.search(span.text)
    widest = _APART * size * (4 if is_list_mark else 2 if word.fixed else 1)
    if abs(word.baseline - span.baseline) > 0.5 * size or not -size < gap < widest:
        return False
    if size > _UNLIKE * min(span.size, word.size) and min(len(span.text), len(word.text)) > 3:
        return False
    return gap < 2 or not any(
        span.right <= rule.left <= word.left and rule.top < word.baseline < rule.bottom for rule in rules
    )


def lines_of(spans: Iterable[PdfSpan]) -> list[Line]:
    lines: list[Line] = []
    for span in sorted(spans, key=lambda span: span.baseline):
        first = lines[-1][0] if lines and not lines[-1][0].is_figure else None
        if first and not span.is_figure and span.baseline - first.baseline < 0.4 * span.size:
            lines[-1].append(span)
        else:
            lines.append([span])
    return [sorted(line, key=lambda span: span.left) for line in lines]


def body_size(spans: Iterable[PdfSpan]) -> float:
    sizes = Counter[float]()
    for span in spans:
        sizes[round(span.size, 1)] += 0 if span.is_figure else len(span.text)
    return max(sizes, key=sizes.__getitem__, default=10)


def unbroken(text: str, vocabulary: Container[str] = ()) -> str:
    """A hyphen that ended a line stays where the document's other words show that it belongs."""

    def whole(match: re.Match[str]) -> str:
        start, end = match[1].lower(), match[2]
        is_hyphenated = text[match.start() - 1 : match.start()] == "-" and end in vocabulary
        are_words = start in vocabulary and (end in vocabulary or len(end) > _LONGEST_ENDING)
        is_known = are_words or (len(end) > 3 and f"-{end}" in vocabulary)
        is_compound = (len(start) > 3 or is_hyphenated) and is_known and start + end not in vocabulary
        is_one_case = end.islower() or (start + end).lower() in vocabulary
        hyphened = is_compound or f"{start}-{end}" in vocabulary or not (is_one_case and start.isalpha())
        return f"{match[1]}-{end}" if hyphened else match[1] + end

    return re.sub(rf"\b(\w+){BREAK}(\w+)", whole, text).replace(BREAK, "-") if BREAK in text else text


def is_unspaced(character: str) -> bool:
    """Of Chinese or Japanese, which put no spaces between words. Korean does."""
    return character > "\u2e7f" and is_cjk(character) and not "\uac00" <= character <= "\ud7ff"


def run_on(before: str, after: str) -> str:
    """Two lines of one sentence."""
    if not before or not after or before.endswith(BREAK):
        return before + after
    last, first = before[-1], after[0]
    # A line may break after a dash or a slash that has no space on either side.
    is_tied = last in "-–—/" and before[-2:-1].strip() and not (last == "-" and first.islower())
    is_set_close = is_unspaced(last) or is_unspaced(first)
    if is_set_close and not (is_unspaced(last) and is_unspaced(first)):
        is_set_close = not (last.isalpha() and first.isalpha())
    return before + ("" if is_tied or is_set_close else " ") + after
