"""A column's lines as paragraphs."""

import re
from dataclasses import dataclass
from itertools import pairwise

from deckwright.content.sources.formats.pdf.direction import reads_from_right
from deckwright.content.sources.formats.pdf.spans import BREAK, Line, is_unspaced, run_on
from deckwright.content.sources.formats.pieces import Piece
from deckwright.content.sources.remarks import Remark

_BULLET = r"[•·●○▪■□◦‣►▶▸➢➤✓✔◆◇❖・∙\uf000-\uf8ff]"
#: Markdown can write only a number with a stop. Any other label stays in its item's text.
_ITEM = re.compile(
    rf"{_BULLET}\s*|[-–—*o] (?=\D)|(?P<number>\d{{1,2}})(?:[.)] |[、．](?!\d)\s*)"
    r"|(?=\(?(?:[a-zא-תء-ي]|[ivx]{2,4})\) |\((?:\d{1,2}|[A-Z])\) |(?:[a-hא-י]|[ivx]{1,4})\. "
    r"|（?\w{1,2}）|\(\d{1,2}\)[^\x00-\u2e7f]|[①-⑳])"
)
_BARE_NUMBER = re.compile(r"(?P<number>\d{1,2}) ")
_LEADER = re.compile(r" ?(?:[.·．・…] ?){5,}| ?…{2,} ?")
_BLANK = re.compile(r" ?_{5,}")
_SPREAD = re.compile(r"(?<!\w)[\u3040-\u9fff](?: [\u3040-\u9fff])+(?!\w)")
_STOP = re.compile(r"[.!?:。！？：؟۔।][\"'”’»)\]）」』]*(?:[⁰¹²³⁴-⁹*†‡,]*|\[[\d, –-]+\])$")
_NOTE_MARK = re.compile(r"[⁰¹²³⁴-⁹*∗†‡§¶※]|\[\d+\] (?![a-z]+ [a-z]+ [a-z])")
#: Such as "Source:".
_LABEL = re.compile(r"[^\W\da-z][^\W\d]{1,10}(?:: |：)")
#: Lines of one paragraph differ in size by less than this share.
_SAME_SIZE = 0.07
#: In words.
_MOST_IN_AN_ITEM = 7


@dataclass
class PdfParagraph:
    """Of text that is read from the right, places across the page are mirrored, so that it too starts on the left."""

    text: str
    size: float
    bold: int
    fixed: bool
    font: bytes
    #: Where its first line starts, where its last does, and where its column does.
    left: float
    last_left: float
    edge: float
    #: Where its last line ends, and where a full one would.
    right: float
    margin: float
    #: The baselines of its first and last lines.
    top: float
    baseline: float
    is_centred: bool = False
    lines: int = 1
    #: The match of its list mark, which is no longer in the text.
    mark: re.Match[str] | None = None

    @property
    def marked(self) -> str:
        return (self.mark[0] if self.mark else "") + self.text

    @property
    def is_bold(self) -> bool:
        return self.bold >= len(self.text) - 1 and self.bold > 0

    @property
    def is_ended(self) -> bool:
        return bool(_STOP.search(self.text[-24:]))

    @property
    def opens_small(self) -> bool:
        """With a small letter, perhaps after a citation."""
        return re.sub(r"^\[\d+\] ", "", self.text[:12])[:1].islower() and not self.is_note

    @property
    def is_note(self) -> bool:
        return bool(_NOTE_MARK.match(self.marked))

    def has_size_of(self, other: "PdfParagraph") -> bool:
        return abs(self.size - other.size) <= _SAME_SIZE * other.size

    def ends_short(self, following: "PdfParagraph") -> bool:
        """Whether the next line's first word would have fitted, so that the line was ended on purpose."""
        text = following.text
        if is_unspaced(text[0]) and is_unspaced(self.text[-1]) and self.text[-1].isalpha():
            # Lines that were broken by hand in mid-sentence fall a little short.
            return self.margin - self.right > max(2.6 * self.size, 0.15 * (self.margin - self.last_left))
        word = 1 if is_unspaced(text[0]) else len(text.partition(" ")[0])
        return self.margin - self.right > (0.6 * word + 2) * self.size

    def extend(self, more: "PdfParagraph") -> None:
        goes_on_in_bold = more.bold > 0 and self.bold >= len(self.text)
        self.fixed = self.fixed and more.fixed
        if self.fixed:
            indent = " " * round((more.left - self.left) / (0.6 * more.size))
            self.text += f"\n{indent}{more.marked}"
        else:
            self.text = run_on(self.text, more.marked)
        if goes_on_in_bold:
            self.bold = len(self.text) - len(more.text) + more.bold
        self.lines += more.lines
        self.is_centred = self.is_centred and more.is_centred
        self.last_left, self.right, self.margin = more.last_left, more.right, more.margin
        self.baseline = more.baseline


def opens_page(piece: PdfParagraph | Piece) -> bool:
    return isinstance(piece, Remark) and piece.text.startswith("page ")


def paragraphs_of(column: list[Line]) -> list[PdfParagraph | Piece]:
    lines = [line for line in column if not line[0].is_figure]
    on_rtl_page = any(span.on_rtl_page for line in lines for span in line)
    is_rtl = reads_from_right(
        "".join(span.text for line in lines for span in line if span.drawn), on_rtl_page
    )
    singles = [_single(line, is_rtl) for line in lines]
    _set_margins(singles)
    gaps = sorted((below.top - above.top) / below.size for above, below in pairwise(singles))
    spacing = min(max(gaps[len(gaps) // 4] if gaps else 0, 1.15), 2.4 if len(gaps) > 8 else 1.5)
    pieces: list[PdfParagraph | Piece] = []
    remaining = zip(singles, [*singles[1:], None], strict=False)
    for line in column:
        if line[0].is_figure:
            pieces.append(line[0].text)
            continue
        new, below = next(remaining)
        current = pieces[-1] if pieces and isinstance(pieces[-1], PdfParagraph) else None
        if not new.text:
            continue
        _take_mark(new, below, current)
        if current and _continues(current, new, spacing):
            current.extend(new)
        else:
            pieces.append(new)
    return pieces


def _single(line: Line, is_rtl: bool) -> PdfParagraph:
    """A paragraph of one line."""
    left, right = (-line[-1].right, -line[0].left) if is_rtl else (line[0].left, line[-1].right)
    spans = line[::-1] if is_rtl else line
    text, bold = spans[0].text, spans[0].bold
    for span in spans[1:]:
        goes_on_in_bold = span.bold and (bold >= len(text) or _ITEM.fullmatch(f"{text} "))
        # A line of a table of contents need have no leader.
        apart = max(span.left - spans[0].right, spans[0].left - span.right)
        is_folio = (
            span is spans[-1]
            and len(spans) == 2
            and re.fullmatch(r"\d{1,3}", span.text)
            and apart > 8 * span.size
        )
        is_another_note = text[-1].isalpha() and _NOTE_MARK.match(span.text) and span.text[1:2].isupper()
        text += (" … " if is_folio else "; " if is_another_note else " ") + span.text
        bold = len(text) - len(span.text) + span.bold if goes_on_in_bold else bold
    main, fixed = max(spans, key=lambda span: len(span.text)), all(span.fixed for span in spans)
    text = (text if fixed else _without_padding(text)).strip(" ")
    top = main.baseline
    return PdfParagraph(
        text, main.size, min(bold, len(text)), fixed, main.font, left, left, left, right, right, top, top
    )


def _without_padding(text: str) -> str:
    """Without leaders, lines to write on, or the spaces that spread the characters of a Chinese heading."""
    text = _BLANK.sub("", _LEADER.sub(" … ", text))
    return text if text.isascii() else _SPREAD.sub(lambda run: run[0].replace(" ", ""), text)


def _set_margins(lines: list[PdfParagraph]) -> None:
    """A stretch of text may be narrower than its column, as beside a picture or in a quotation."""
    edge, margin = (
        min((each.left for each in lines), default=0),
        max((each.right for each in lines), default=0),
    )
    blocks: list[list[PdfParagraph]] = []
    for line in lines:
        if blocks and line.has_size_of(blocks[-1][-1]) and line.top - blocks[-1][-1].top < 2 * line.size:
            blocks[-1].append(line)
        else:
            blocks.append([line])
        before, after = line.left - edge, margin - line.right
        line.edge, line.is_centred = edge, before > 1.5 * line.size and abs(before - after) < 2 * line.size
    for block in blocks:
        widest = max(line.right for line in block)
        full = [
            line
            for line in block
            if widest - line.right < 3 * line.size and line.right - line.left > 12 * line.size
        ]
        is_running = len(full) >= 2 and any(line.text[:1].islower() for line in block[1:])
        is_justified = sum(widest - line.right < 0.2 * line.size for line in full) >= 3
        for line in block:
            line.margin = widest if is_running or is_justified else margin


def _take_mark(line: PdfParagraph, below: PdfParagraph | None, before: PdfParagraph | None) -> None:
    mark = _ITEM.match(line.text)
    if not mark and below and below.text and (not before or before.is_ended or before.text.endswith(")")):
        # A bare number marks an item when the next line hangs under the words.
        hangs = 0.4 * line.size < below.left - line.left < 2 * line.size and not line.ends_short(below)
        mark = _BARE_NUMBER.match(line.text) if hangs else None
    if mark and line.text[mark.end() :] and not (line.is_bold and (mark["number"] or not mark[0])):
        line.mark, line.text, line.bold = mark, line.text[mark.end() :], max(line.bold - mark.end(), 0)


def _is_run_in(paragraph: PdfParagraph, line: PdfParagraph) -> bool:
    """A number or a dash that only happens to start a line of running text."""
    if re.match(_BULLET, line.marked) or paragraph.ends_short(line):
        return False
    if paragraph.mark:
        return paragraph.lines > 1 and abs(line.left - paragraph.last_left) < 1 < line.left - paragraph.left
    is_flush = (
        abs(line.left - paragraph.last_left) < 1 if paragraph.lines > 1 else line.left < paragraph.left + 1
    )
    is_long = paragraph.lines > 1 or paragraph.right - paragraph.left > 20 * paragraph.size
    is_inline = line.marked.startswith("(") and line.margin - line.right < line.size
    return is_flush and is_long and (is_inline or not paragraph.is_ended)


def _is_near(paragraph: PdfParagraph, line: PdfParagraph, spacing: float) -> bool:
    """Whether the line is no further down than the next of the paragraph would be."""
    gap, usual = line.top - paragraph.baseline, max(1.22 * spacing, 1.3) * line.size
    goes_on = not paragraph.is_ended and paragraph.is_bold == line.is_bold
    if paragraph.lines > 1:
        own = 1.2 * (paragraph.baseline - paragraph.top) / (paragraph.lines - 1)
        return gap <= (max(own, usual) if goes_on else own)
    # With only a few lines to go by, wide spacing shows in a sentence that goes on.
    is_sure = line.text[0].islower() or (line.text[0].isalpha() and not line.text[0].isupper())
    if goes_on and not paragraph.ends_short(line):
        return gap <= max(usual, (2.2 if is_sure else 1.55) * line.size)
    return gap <= usual


def _continues(paragraph: PdfParagraph, line: PdfParagraph, spacing: float) -> bool:
    in_small_capitals = (
        line.text.isupper() and paragraph.text.isupper() and 0.78 < line.size / paragraph.size < 0.82
    )
    if not ((paragraph.has_size_of(line) or in_small_capitals) and _is_near(paragraph, line, spacing)):
        return False
    if paragraph.fixed and line.fixed:
        return True
    if (line.mark and not _is_run_in(paragraph, line)) or " … " in paragraph.text[-12:]:
        return False
    if paragraph.text.endswith(BREAK):
        return True
    if _are_parallel(paragraph, line):
        return False
    if paragraph.is_bold and line.is_bold:
        return not re.match(r"\d+[. ]", line.text) or not (paragraph.ends_short(line) or paragraph.is_ended)
    if line.is_note and (paragraph.is_note or paragraph.is_ended):
        return False
    if paragraph.is_ended and _LABEL.match(line.text) and abs(line.left - paragraph.left) < 1:
        return False
    if (line.text[0].islower() and not paragraph.is_ended) or (
        paragraph.lines > 1 and paragraph.text.endswith(tuple(",，、،"))
    ):
        return True
    if paragraph.is_bold and not line.bold and not paragraph.is_ended and not paragraph.mark:
        return False
    has_lead_in = line.bold and (paragraph.is_ended or ":" in line.text[: line.bold])
    return not (paragraph.ends_short(line) or has_lead_in or _is_set_off(paragraph, line))


def _are_parallel(paragraph: PdfParagraph, line: PdfParagraph) -> bool:
    """Two short lines that open with the same word and a capital, as the items of a list with no marks do."""
    first, *others = line.text.split()
    is_short = paragraph.lines == 1 and 0 < len(others) < _MOST_IN_AN_ITEM and not line.is_ended
    return is_short and first.istitle() and paragraph.text.startswith(f"{first} ")


def _is_set_off(paragraph: PdfParagraph, line: PdfParagraph) -> bool:
    """A line that is indented after a sentence, or that stands out from lines that hang."""
    shift = (line.left - paragraph.last_left) / line.size
    if paragraph.lines == 1:
        return bool(paragraph.mark) and paragraph.is_ended and line.left < paragraph.left - line.size
    hangs = paragraph.last_left > paragraph.left + 0.5 * line.size
    return paragraph.is_ended and (shift > 0.8 or (hangs and shift < -0.5))
