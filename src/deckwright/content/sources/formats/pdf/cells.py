"""What all tables are made of: spans as the pieces of cells, and cells as they were found."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise, takewhile

from deckwright.content.sources.formats.pdf.spans import Area, Line, PdfSpan, lines_of, run_on, unbroken
from deckwright.text.fonts.scripts import is_cjk, is_rtl
from deckwright.text.markdown.parts import escaped
from deckwright.text.markdown.tables import LINE_BREAK, Merge
from deckwright.text.markdown.tables.kinds import FIGURES, Kind, kind_of

BULLET = r"[•·●○▪■□◦‣►➢✓\uf000-\uf8ff]"
#: A word and a small number, then more words: "Table 2.1: Calls".
NUMBERED_TITLE = re.compile(
    r"(?:[^\W\d]{2,10}\.? |[\u3400-\u9fff]{1,2} ?)\d{1,3}(?:[.-]\d+)*[:.：\s]+[^\W\d]"
)
_ITEM = re.compile(rf"{BULLET}|[-–*] |\(?\w[.)] |\d[.、)][^\x00-\x7f]")
_LEADER = re.compile(r" ?(?:[.·…_] ?){4,}|(?<=[^\s.])(?: \.){2,3}$|(?<=\w\.)(?: \.){1,2}$")
#: Its marks or its length show that it is not some thousands of the figure before it.
_WHOLE_FIGURE = re.compile(r"[^\w\s(\[]?(?:\d+(?:[.,]\d+)+|\d{4,})%?")
_OPENS = re.compile(r"[$€£¥₹(（△▲<>±]+")
_CLOSES = re.compile(r"[)）%*†‡]+")
_SPACE_AT_SIGN = re.compile(r"(?<=\d) (?=\)%?$)|(?<=^\$) ")
_DASHES = ("-", "–", "~", "～", "±")
_TICKS = frozenset("X×✓✔✗✘√")
_NARROW = frozenset(" .,:;'()[]iljtfI")

#: From the left of its cells to their right.
Column = tuple[float, float]


@dataclass
class RawTable:
    rows: list[list[str]]
    columns: Sequence[Column]
    merges: list[Merge]
    area: Area
    #: How many rows the layout shows to be headings, or None where it does not.
    header: int | None
    bold: set[int] = field(default_factory=set)
    indents: dict[int, float] = field(default_factory=dict)
    is_doubtful: bool = False

    @property
    def lacks_header(self) -> bool:
        headings = [cell for cell in self.rows[0][1:] if kind_of(cell) in (Kind.WORDS, Kind.PERIOD)]
        return not self.merges and len(headings) * 2 < len(self.rows[0]) - 1


@dataclass(slots=True)
class StandIn(PdfSpan):
    """Stands among a page's spans for a figure or a table."""

    bottom: float = 0
    table: RawTable | None = None


def stand_in(text: str, area: Area, table: RawTable | None = None) -> StandIn:
    return StandIn(
        text, area.left, area.right, area.top + 5, 10, is_figure=True, bottom=area.bottom, table=table
    )


def area_of(span: PdfSpan) -> Area:
    if isinstance(span, StandIn):
        return Area(span.left, span.baseline - 5, span.right, span.bottom)
    return Area(span.left, span.baseline - 0.75 * span.size, span.right, span.baseline + 0.2 * span.size)


def area_around(spans: Iterable[PdfSpan]) -> Area:
    first, *others = map(area_of, spans)
    return first.union(others)


def centre(span: PdfSpan | Area) -> float:
    return (span.left + span.right) / 2


def middle(span: PdfSpan) -> float:
    return span.baseline - 0.3 * span.size


def words_on(area: Area, spans: Iterable[PdfSpan]) -> list[PdfSpan]:
    return [
        span
        for span in spans
        if area.top <= middle(span) <= area.bottom and area.left <= centre(span) <= area.right
    ]


def is_value(span: PdfSpan) -> bool:
    """An amount, a year, a dash or a tick."""
    kind = kind_of(span.text)
    return span.text in _TICKS or (
        kind in FIGURES and (kind is not Kind.PERIOD or not any(map(str.isalpha, span.text)))
    )


def is_amount(span: PdfSpan) -> bool:
    return kind_of(span.text) is Kind.AMOUNT


def is_bold(spans: Iterable[PdfSpan]) -> bool:
    return all(span.bold for span in spans)


def reads_leftwards(spans: Sequence[PdfSpan]) -> bool:
    worded = [span.text for span in spans if not span.is_figure and any(map(str.isalpha, span.text))]
    return 2 * sum(map(is_rtl, worded)) > len(worded)


def mirrored(area: Area) -> Area:
    return Area(-area.right, area.top, -area.left, area.bottom)


def mirrored_line(line: Line) -> Line:
    return [replace(span, left=-span.right, right=-span.left, seams=()) for span in reversed(line)]


def cut(span: PdfSpan, gaps: Iterable[tuple[int, int]]) -> list[PdfSpan]:
    """Without these stretches of its text. Where a letter stands is estimated, but for the span's seams."""
    narrow = () if span.fixed else _NARROW
    widths = [0, *accumulate(1 if each in narrow else 4 if is_cjk(each) else 2 for each in span.text)]
    scale = (span.right - span.left) / widths[-1]
    is_turned = is_rtl(span.text) and span.left >= 0
    seams = () if is_rtl(span.text) else span.seams
    known = {at: x for index, left, right in seams for at, x in ((index - 1, left), (index, right))}
    ends = [0, *(end for gap in gaps for end in gap), len(span.text)]
    parts = []
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        left, right = (known.get(at, span.left + scale * widths[at]) for at in (start, end))
        if is_turned:
            left, right = (span.right - scale * widths[at] for at in (end, start))
        own = tuple((index - start, before, after) for index, before, after in seams if start < index < end)
        if text := span.text[start:end].strip():
            parts.append(replace(span, text=text, left=left, right=right, seams=own, drawn=""))
    return sorted(parts, key=lambda part: part.left)


def spaces_in(span: PdfSpan) -> list[tuple[int, int]]:
    return [found.span() for found in re.finditer(" ", span.text)]


def pieces_of(line: Line) -> Line:
    """Without leaders, with figures that are set close apart, and with each figure's signs."""
    pieces: Line = []
    for span in line:
        for part in cut(span, leaders) if (leaders := _leaders(span)) else [span]:
            pieces += _figures_apart(part)
    return _glued(pieces) if len(pieces) > 1 else pieces or line


def _leaders(span: PdfSpan) -> list[tuple[int, int]]:
    has_dots = span.text.count(".") > 1 or "…" in span.text or "__" in span.text or "··" in span.text
    return [found.span() for found in _LEADER.finditer(span.text)] if has_dots else []


def _figures_apart(span: PdfSpan) -> list[PdfSpan]:
    if span.drawn and span.seams:
        parts = [replace(part, bold=span.bold) for part in span.parted()]
        return parts if sum(not is_value(part) for part in parts) < 2 else [span]
    if " " not in span.text or not (span.text[-1].isdigit() or span.text[-1] in "%)*"):
        return [span]
    words = span.text.split(" ")
    count = sum(1 for _ in takewhile(_WHOLE_FIGURE.fullmatch, reversed(words)))
    if count > 2 or count == len(words):
        return cut(span, spaces_in(span)[-count:])
    parts = cut(span, [(index - 1, index) for index, _, _ in span.seams]) if span.seams else [span]
    return parts if all(is_value(part) or _OPENS.fullmatch(part.text) for part in parts[1:]) else [span]


def _glued(pieces: Line) -> Line:
    glued = pieces[:1]
    for piece, after in zip(pieces[1:], [*pieces[2:], None], strict=True):
        last, gap = glued[-1], (piece.left - glued[-1].right) / piece.size
        is_range = (
            piece.text in _DASHES
            and after is not None
            and is_amount(last)
            and is_amount(after)
            and max(gap, (after.left - piece.right) / piece.size) < 1
        )
        if (_OPENS.fullmatch(last.text) and is_value(piece)) or (
            _CLOSES.fullmatch(piece.text) and is_value(last) and gap < 1.2 and last.text[-1] != piece.text
        ):
            glued[-1] = replace(last, text=last.text + piece.text, right=piece.right, seams=())
        elif is_range or (gap < 1 and last.text[-2:-1] == " " and last.text.endswith(_DASHES)):
            glued[-1] = replace(last, text=f"{last.text} {piece.text}", right=piece.right, seams=())
        else:
            glued.append(piece)
    return glued


def cell_of(spans: Sequence[PdfSpan]) -> str:
    """Lines run on, but for the items of a list and for figures that stand one above another."""
    if len(spans) == 1 and spans[0].text.isascii():
        return escaped(_SPACE_AT_SIGN.sub("", unbroken(spans[0].text)))
    lines = lines_of(spans)
    widest = max(line[-1].right - line[0].left for line in lines)
    texts = [_text_of(line) for line in lines]
    text = texts[0]
    for above, (before, words) in zip(lines, pairwise(texts), strict=False):
        is_stacked = before[-1].isdigit() and all(kind_of(each) is Kind.AMOUNT for each in (before, words))
        room = (widest - above[-1].right + above[0].left) / above[0].size
        is_ended = len(lines) > 2 and words[0].isupper() and room > 0.7 * len(words.partition(" ")[0]) + 1
        text = f"{text}\n{words}" if _ITEM.match(words) or is_stacked or is_ended else run_on(text, words)
    return LINE_BREAK.join(map(escaped, unbroken(text).split("\n")))


def _text_of(line: Line) -> str:
    text = ""
    for span in line[::-1] if line[0].left >= 0 and reads_leftwards(line) else line:
        text = run_on(text, span.text)
    letters = text.split(" ")
    return "".join(letters) if all(len(each) == 1 and is_cjk(each) for each in letters) else text
