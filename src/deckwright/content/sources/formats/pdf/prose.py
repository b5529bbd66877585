"""Lines as paragraphs, headings and lists."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, zip_longest

from deckwright.content.sources.formats.pdf.spans import BREAK, Line, run_on, unbroken
from deckwright.content.sources.formats.pdf.tabulating import BULLET
from deckwright.content.sources.formats.pieces import Piece, nested
from deckwright.content.sources.remarks import Remark
from deckwright.text.fonts.scripts import is_cjk
from deckwright.text.markdown.parts import Code, Heading, Prose, Table, escaped, styled

_ITEM = re.compile(rf"{BULLET}\s*|[-–*o] (?=\D)|[(（]?(\d{{1,2}})(?:[.)] |[、）]\s*)")
_BARE_NUMBER = re.compile(r"(\d{1,2}) ")
_LEADER = re.compile(r" ?(?:\. ?){5,}")
_ENDS = tuple(".!?:。！？：")


@dataclass
class PdfParagraph:
    text: str
    size: float
    bold: int
    fixed: bool
    left: float
    #: Where its last line ends, and where the column's longest does.
    right: float
    margin: float
    #: The baselines of its first and last lines.
    top: float
    baseline: float
    lines: int = 1
    #: The match of its list mark, which is no longer in the text.
    mark: re.Match[str] | None = None

    @property
    def marked(self) -> str:
        return (self.mark[0] if self.mark else "") + self.text

    @property
    def is_bold(self) -> bool:
        return self.bold >= len(self.text) - 1 and self.bold > 0


def paragraphs_of(column: list[Line | Table]) -> list[PdfParagraph | Piece]:
    lines = [line for line in column if isinstance(line, list) and not line[0].is_figure]
    margin = max((line[-1].right for line in lines), default=0)
    gaps = sorted((b[0].baseline - a[0].baseline) / b[0].size for a, b in pairwise(lines))
    spacing = min(max(gaps[len(gaps) // 4] if gaps else 0, 1.15), 2.4 if len(gaps) > 8 else 1.5)
    pieces: list[PdfParagraph | Piece] = []
    for line, following in zip_longest(column, column[1:]):
        if isinstance(line, Table) or line[0].is_figure:
            pieces.append(line if isinstance(line, Table) else line[0].text)
            continue
        current = pieces[-1] if pieces and isinstance(pieces[-1], PdfParagraph) else None
        new = _paragraph(line, margin, following, current)
        if current and _continues(current, new, spacing):
            _extend(current, new)
        else:
            pieces.append(new)
    return pieces


def _paragraph(
    line: Line, margin: float, below: Line | Table | None, before: PdfParagraph | None
) -> PdfParagraph:
    text = _LEADER.sub(" … ", " ".join(span.text for span in line))
    main = max(line, key=lambda span: len(span.text))
    all_bold = main.bold > 0 and all(span.bold >= len(span.text) - 1 for span in line)
    bold = len(text) if all_bold else line[0].bold
    mark = _ITEM.match(text)
    # A bare number marks an item when the next line hangs under the words.
    hangs = isinstance(below, list) and 0.4 * main.size < below[0].left - line[0].left < 2 * main.size
    if not mark and hangs and (not before or before.text.endswith((*_ENDS, ")"))):
        mark = _BARE_NUMBER.match(text)
    if mark and (not text[mark.end() :] or (all_bold and mark[1])):
        mark = None
    if mark:
        text = text[mark.end() :]
        bold = max(bold - mark.end(), 0) if main is line[0] else main.bold
    fixed = all(span.fixed for span in line)
    left, right, baseline = line[0].left, line[-1].right, main.baseline
    return PdfParagraph(text, main.size, bold, fixed, left, right, margin, baseline, baseline, mark=mark)


def _extend(paragraph: PdfParagraph, more: PdfParagraph) -> None:
    goes_on_in_bold = more.bold > 0 and paragraph.bold >= len(paragraph.text)
    paragraph.fixed = paragraph.fixed and more.fixed
    if paragraph.fixed:
        indent = " " * round((more.left - paragraph.left) / (0.6 * more.size))
        paragraph.text += f"\n{indent}{more.text}"
    else:
        paragraph.text = run_on(paragraph.text, more.marked)
    if goes_on_in_bold:
        paragraph.bold = len(paragraph.text) - len(more.text) + more.bold
    paragraph.lines += more.lines
    paragraph.right, paragraph.margin, paragraph.baseline = more.right, more.margin, more.baseline


def _ends_short(paragraph: PdfParagraph, following: PdfParagraph) -> bool:
    """Whether the next line's first word would have fitted, so that the line was ended on purpose."""
    word = 1 if is_cjk(following.text[0]) else len(following.text.partition(" ")[0])
    return paragraph.margin - paragraph.right > (0.6 * word + 2) * paragraph.size


def _is_run_in(paragraph: PdfParagraph, line: PdfParagraph) -> bool:
    """A number or a dash that only happens to start a line of running text."""
    flush = abs(line.left - paragraph.left) < 1 and paragraph.lines > 1 and not paragraph.mark
    return flush and not _ends_short(paragraph, line) and not re.match(BULLET, line.marked)


def _continues(paragraph: PdfParagraph, line: PdfParagraph, spacing: float) -> bool:
    if (line.mark and not _is_run_in(paragraph, line)) or abs(line.size - paragraph.size) > 0.07 * line.size:
        return False
    if line.baseline - paragraph.baseline > max(1.22 * spacing, 1.3) * line.size:
        return False
    if " … " in paragraph.text[-12:]:
        return False
    if paragraph.text.endswith(BREAK) or (paragraph.fixed and line.fixed):
        return True
    if paragraph.is_bold and line.is_bold:
        return not re.match(r"\d", line.text)
    ended = paragraph.text.endswith(_ENDS)
    if line.text[0].islower() and not ended:
        return True
    indented = not paragraph.mark and line.left > paragraph.left + 0.8 * line.size and ended
    has_lead_in = line.bold and (ended or ":" in line.text[: line.bold])
    return not (_ends_short(paragraph, line) or indented or has_lead_in)


def rejoined(pieces: Iterable[PdfParagraph | Piece]) -> list[PdfParagraph | Piece]:
    """A sentence that runs on into the next column or page goes with its start, and a table keeps its header."""
    kept: list[PdfParagraph | Piece] = []
    for piece in pieces:
        recent = [each for each in kept[-4:] if not isinstance(each, Remark | str)]
        last = recent[-1] if recent else None
        is_cut = bool(kept) and kept[-1] is not last
        if isinstance(piece, PdfParagraph) and isinstance(last, PdfParagraph) and _runs_on(last, piece):
            _extend(last, piece)
        elif isinstance(piece, Table) and isinstance(last, Table) and is_cut and _lacks_header(piece, last):
            kept.append(Table((last.rows[0], *piece.rows)))
        else:
            kept.append(piece)
    return kept


def _runs_on(last: PdfParagraph, first: PdfParagraph) -> bool:
    moved_up = first.top < last.baseline
    if not moved_up or first.mark or last.is_bold or first.is_bold or abs(first.size - last.size) > 0.3:
        return False
    return not last.text.endswith(_ENDS) and (first.text[0].islower() or not _ends_short(last, first))


def _lacks_header(table: Table, before: Table) -> bool:
    def shape(row: tuple[str, ...]) -> list[bool]:
        return [bool(re.search(r"\d", cell)) for cell in row]

    first = table.rows[0]
    return first != before.rows[0] and any(shape(first)) and shape(first) == shape(before.rows[-1])


def structured(pieces: list[PdfParagraph | Piece], body: float) -> Iterator[Piece]:
    """A heading's level is the rank of its size and numbering among the document's headings."""
    paragraphs = [each for each in pieces if isinstance(each, PdfParagraph)]
    ranks = {id(each): rank for each in paragraphs if (rank := _rank(each, body))}
    whole_words = re.findall(rf"[\w{BREAK}-]+", " ".join(each.text for each in paragraphs).lower())
    vocabulary = {part for word in set(whole_words) if BREAK not in word for part in (word, *word.split("-"))}
    for each in paragraphs:
        each.bold = len(unbroken(each.text[: each.bold], vocabulary))
        each.text = unbroken(each.text, vocabulary)
    levels = sorted(set(ranks.values()))
    for listed, run in groupby(
        pieces, lambda each: isinstance(each, PdfParagraph) and bool(each.mark) and id(each) not in ranks
    ):
        if listed:
            items = (each for each in run if isinstance(each, PdfParagraph) and each.mark)
            yield nested([entry for each in items for entry in _entries(each)])
            continue
        for piece in run:
            if not isinstance(piece, PdfParagraph):
                yield piece
            elif id(piece) in ranks:
                yield Heading(escaped(piece.marked), min(levels.index(ranks[id(piece)]) + 1, 6))
            else:
                yield Code(piece.text) if piece.fixed and piece.lines > 1 else Prose(_inline(piece))


def _entries(item: PdfParagraph) -> Iterator[tuple[int, int | None, str]]:
    """Items that were typed on in one paragraph come apart."""
    depth, number, text = round(item.left / 8), _number(item), _inline(item)
    while number and f". {number + 1}. " in text:
        first, _, text = text.partition(f". {number + 1}. ")
        yield depth, number, f"{first}."
        number += 1
    yield depth, number, text


def _number(item: PdfParagraph) -> int | None:
    return int(item.mark[1]) if item.mark and item.mark[1] else None


def _rank(paragraph: PdfParagraph, body: float) -> tuple[float, int] | None:
    text = paragraph.text
    if len(text) > 160 or paragraph.lines > 3 or not re.search(r"[^\W\d]{2}", text):
        return None
    if " … " in text or text.endswith(tuple(".,;。，；")) or (paragraph.mark and not _number(paragraph)):
        return None
    bold = paragraph.is_bold and paragraph.size > 0.95 * body and len(text) <= 90
    if paragraph.size < 1.15 * body and (not bold or re.match(r"(Table|Fig\w*\.?|图|表) ?\d", text)):
        return None
    numbering = re.match(r"\d+((?:\.\d+)*)", text)
    return -round(paragraph.size), numbering[1].count(".") if numbering else 0


def _inline(paragraph: PdfParagraph) -> str:
    text, end = paragraph.text, paragraph.bold
    return styled(escaped(text[:end]), "**") + escaped(text[end:])
