"""A page's words, joined into spans and lines. Coordinates are points, with y growing down the page."""

import math
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from ctypes import c_double, c_ushort, create_string_buffer
from dataclasses import dataclass
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from deckwright.content.sources.formats.pdf.area import Area as Area
from deckwright.content.sources.formats.pdf.visibility import BLOT, as_seen
from deckwright.findings import Phrase
from deckwright.text.fonts.scripts import is_cjk
from deckwright.text.superscripts import raised

#: How PDFium marks a hyphen that ends a line.
BREAK = "\x02"
_WORD = re.compile(r"[^\s\x00-\x1f\ufffe]+[\x02\ufffe]?")
#: Stands for words that are blacked out, so that those on either side are not read as neighbours.
OMISSION = "[…]"
_BLOTS = re.compile(f"{BLOT}+")
_DIGIT = re.compile(r"\d")
_BOLD = re.compile(rb"bold|black|heavy|demi|medi\b|cmbx|sfbx", re.IGNORECASE)
_FIXED = re.compile(rb"courier|mono|consol|menlo|cmtt", re.IGNORECASE)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xad": ""})
#: A gap of this many ems is more than a space.
_APART = 0.75
_SEAM = 0.36


@dataclass(slots=True)
class PdfSpan:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    #: How many characters at its start are bold.
    bold: int = 0
    fixed: bool = False
    #: It stands for a figure, and its text is that figure's Markdown.
    is_figure: bool = False
    #: Its wider spaces, where a tight table may part it: the index after each, and its two edges.
    seams: tuple[tuple[int, float, float], ...] = ()

    def parted(self) -> list["PdfSpan"]:
        starts = [(0, self.left), *((index, right) for index, _, right in self.seams)]
        ends = [*((index, left) for index, left, _ in self.seams), (len(self.text), self.right)]
        return [
            PdfSpan(self.text[start:end].strip(), left, right, self.baseline, self.size)
            for (start, left), (end, right) in zip(starts, ends, strict=True)
        ]


Line = list[PdfSpan]


class Words(NamedTuple):
    spans: list[PdfSpan]
    #: How many quarter turns the page's main text is drawn at, anticlockwise.
    turns: int
    #: How many words run another way: a watermark, a stamp in the margin, a turned label.
    sideways: int
    #: The kinds of text that were left out because a reader of the page cannot see them.
    withheld: tuple[Phrase, ...] = ()


def upright(x: float, y: float, turns: int) -> tuple[float, float]:
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns]


def _stretches(text: str, handle: object) -> Iterator[tuple[int, int]]:
    """The first and last index of each word, with raised digits apart: 48.2 with footnote 3 is not 48.23."""
    box = raw.FS_RECTF()

    def foot(index: int) -> tuple[float, float]:
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        return box.bottom, box.top

    for word in _WORD.finditer(text):
        first, end = word.span()
        if not _DIGIT.search(word[0]):
            yield first, end - 1
            continue
        for index in range(first + 1, end):
            if text[index].isdigit() or text[index - 1].isdigit():
                (low, high), (other_low, other_high) = foot(index - 1), foot(index)
                heights = sorted((high - low, other_high - other_low))
                if heights[0] < 0.85 * heights[1] and abs(low - other_low) > 0.2 * heights[1]:
                    yield first, index - 1
                    first = index
        yield first, end - 1


def _characters(holder: pdfium.PdfTextPage) -> str:
    """One for each of PDFium's indexes. Its whole text is quicker to ask for, but may leave some out."""
    count, handle = holder.count_chars(), holder.raw
    units = (c_ushort * (2 * count + 1))()
    if raw.FPDFText_GetText(handle, 0, count, units) == count + 1:
        text = bytes(units)[: 2 * count].decode("utf-16-le", "surrogatepass")
        if len(text) == count:
            return text
    return "".join([chr(min(raw.FPDFText_GetUnicode(handle, index), 0x10FFFF)) for index in range(count)])


def words_of(page: pdfium.PdfPage) -> Words:
    """Asks about each word and not each character, which is what makes long files quick."""
    holder = page.get_textpage()
    handle = holder.raw
    text, withheld = as_seen(page, holder, _characters(holder))
    x, y, font = c_double(), c_double(), create_string_buffer(128)
    matrix, box = raw.FS_MATRIX(), raw.FS_RECTF()
    by_turns: dict[int, list[PdfSpan]] = {}
    styles: dict[bytes, tuple[bool, bool]] = {}
    for first, last in _stretches(text, handle):
        raw.FPDFText_GetMatrix(handle, first, matrix)
        angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        turns = round(angle) % 4
        raw.FPDFText_GetCharOrigin(handle, first, x, y)
        raw.FPDFText_GetLooseCharBox(handle, last, box)
        raw.FPDFText_GetFontInfo(handle, first, font, len(font), None)
        if (name := font.value) not in styles:
            styles[name] = bool(_BOLD.search(name)), bool(_FIXED.search(name))
        size = abs(raw.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d)
        left, baseline = upright(x.value, y.value, turns)
        right = (box.right, box.top, -box.left, -box.bottom)[turns]
        letters = text[first : last + 1].replace("\ufffe", BREAK)
        letters = _BLOTS.sub(OMISSION, letters) if BLOT in letters else letters
        is_bold, fixed = styles[name]
        bold = len(letters) if is_bold else 0
        span = PdfSpan(letters, min(left, right), max(left, right), baseline, size or 1, bold, fixed)
        by_turns.setdefault(turns if abs(angle - round(angle)) < 0.1 else -1, []).append(span)
    holder.close()
    main = max(range(4), key=lambda turns: len(by_turns.get(turns, ())))
    words = by_turns.pop(main, [])
    return Words(words, main, sum(len(spans) for turns, spans in by_turns.items() if turns >= 0), withheld)


def joined(words: Iterable[PdfSpan], rules: list[Area]) -> list[PdfSpan]:
    """Words that follow each other on one baseline, with no wide gap or upright rule between them."""
    spans: list[PdfSpan] = []
    for word in words:
        if spans and _follows(spans[-1], word, rules):
            _append(spans[-1], word)
        else:
            spans.append(word)
    return [_finished(span) for span in spans]


def _append(span: PdfSpan, word: PdfSpan) -> None:
    is_mark = len(span.text) < 4 and not span.text.isalpha()
    if is_mark and word.size > span.size:
        span.text = raised(span.text) if _is_raised(span, word) else span.text
        span.size, span.baseline = word.size, word.baseline
    goes_on_in_bold = word.bold and (is_mark or span.bold == len(span.text))
    gap, is_raised = word.left - span.right, _is_raised(word, span)
    if gap > 0.08 * span.size or (word.text[0].isdigit() and not is_raised):
        span.text += " "
    if gap > _SEAM * span.size and not word.fixed:
        span.seams += ((len(span.text), span.right, word.left),)
    span.text += raised(word.text) if is_raised else word.text
    span.bold = len(span.text) if goes_on_in_bold else span.bold
    span.right, span.fixed = max(span.right, word.right), span.fixed and word.fixed


def _is_raised(small: PdfSpan, beside: PdfSpan) -> bool:
    return small.size < 0.85 * beside.size and beside.baseline - small.baseline > 0.2 * beside.size


def _finished(span: PdfSpan) -> PdfSpan:
    if not span.text.isascii():
        whole = span.bold == len(span.text)
        text = span.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").translate(_LIGATURES)
        span.seams = span.seams if len(text) == len(span.text) else ()
        span.text = text or " "
        span.bold = len(text) if whole else span.bold
    return span


def _follows(span: PdfSpan, word: PdfSpan, rules: list[Area]) -> bool:
    size, gap = max(span.size, word.size), word.left - span.right
    widest = _APART * size * (2 if word.fixed else 1)
    if abs(word.baseline - span.baseline) > 0.5 * size or not -size < gap < widest:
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

    def mended(match: re.Match[str]) -> str:
        start, end = match[1].lower(), match[2]
        is_compound = len(start) > 3 and start in vocabulary and start + end not in vocabulary
        hyphened = is_compound or f"{start}-{end}" in vocabulary or not (end.islower() and start.isalpha())
        return f"{match[1]}-{end}" if hyphened else match[1] + end

    return re.sub(rf"\b(\w+){BREAK}(\w+)", mended, text).replace(BREAK, "-") if BREAK in text else text


def run_on(before: str, after: str) -> str:
    """Two lines of one sentence."""
    tight = not before or not after or before.endswith(BREAK) or (is_cjk(before[-1]) and is_cjk(after[0]))
    return before + ("" if tight else " ") + after
