"""Lays out a <text> as SVG does, and gathers what lies on one baseline into lines."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.findings import Phrase
from deckwright.page.svg import values
from deckwright.page.svg.scope import Inexpressible, Scope
from deckwright.page.svg.spans import Span, baseline_drop, run_of, spans_of
from deckwright.scene.flow import line_width
from deckwright.scene.geometry import Box, Matrix, union
from deckwright.scene.nodes import Text
from deckwright.scene.paint import Color
from deckwright.scene.text import SHARE_BEFORE, Align, Paragraph, Run, TextLine, append_run
from deckwright.text.fonts.measure import width
from deckwright.text.fonts.scripts import has_cjk, is_rtl

_ALIGNS: dict[str, Align] = {"start": "left", "middle": "center", "end": "right"}
_RTL_ALIGNS: dict[str, Align] = {"start": "right", "middle": "center", "end": "left"}
_UNUSUAL = frozenset({"writing-mode", "direction"})
_UNIT_BOX = Box(0, 0, 1, 1)
# In ems. A narrower gap is kerning, a wider one parts two texts, and a larger step is a new line.
_KERNING, _OVERLAP, _WIDEST_SPACE, _HIGHEST_RISE = 0.15, 0.45, 1.5, 0.7


class _Placed(NamedTuple):
    run: Run
    x: float
    y: float
    width: float
    align: Align


@dataclass(slots=True)
class _Line:
    runs: list[Run]
    x: float
    y: float
    end: float
    size: float
    align: Align


def texts_of(scope: Scope) -> list[Text]:
    spans = spans_of(scope)
    if not spans:
        return []
    if scope.transform[:4] != (1, 0, 0, 1):
        _check_rigid(scope.transform)
    if len(spans) == 1 and (label := _label(scope, spans[0])):
        return [label]
    texts = _laid_out(scope, spans, _UNIT_BOX)
    runs = (run for text in texts for paragraph in text.paragraphs for run in paragraph.runs)
    if any(not isinstance(paint, Color | None) for run in runs for paint in (run.fill, run.stroke)):
        # A gradient spans the text's box, which is only known now.
        return _laid_out(scope, spans, union(text.box for text in texts))
    return texts


def _label(scope: Scope, span: Span) -> Text | None:
    """A short cut for most text: one plain run, left to right."""
    if span.scope is not scope or "textLength" in scope.own or not _UNUSUAL.isdisjoint(scope.style):
        return None
    words = span.text.rstrip(" ")
    run = run_of(scope, _UNIT_BOX, words)
    if not isinstance(run.fill, Color) or run.stroke or not words or not run.font.size:
        return None
    runs, advance = (run,), max(0.0, width(words, run.font))
    align = _ALIGNS.get(scope.style.get("text-anchor", ""), "left")
    x = (span.x or 0.0) + (span.dx or 0.0) - advance * SHARE_BEFORE[align]
    line = TextLine(runs, x, (span.y or 0.0) + (span.dy or 0.0) + baseline_drop(scope), advance)
    paragraph = Paragraph(runs, (line,), align, is_rtl(words))
    return Text(paragraphs=[paragraph], transform=scope.transform, line=scope.line)


def _check_rigid(matrix: Matrix) -> None:
    if matrix.determinant < 0 or matrix.is_skewed(values.UNSEEN_SKEW):
        raise Inexpressible(Phrase.of("svg.lack/slanted-text"))
    if not 0.85 < math.hypot(matrix.a, matrix.b) / math.hypot(matrix.c, matrix.d) < 1 / 0.85:
        raise Inexpressible(Phrase.of("svg.lack/stretched-text"))


def _laid_out(scope: Scope, spans: list[Span], box: Box) -> list[Text]:
    downward = scope.style.get("writing-mode", "").startswith(("tb", "vertical"))
    if downward:
        spans = [_turned(span) for span in spans]
    styles = {its_scope: run_of(its_scope, box) for its_scope in dict.fromkeys(span.scope for span in spans)}
    if "textLength" in scope.own:
        styles = _spread(styles, spans, scope.length("textLength"))
    rtl = scope.style.get("direction") == "rtl"
    transform = scope.transform @ values.rotation(90) if downward else scope.transform
    texts = []
    for column in _columns(_lines(_placed(spans, styles, rtl, "central" if downward else ""))):
        text = Text(
            paragraphs=[_paragraph(line, rtl) for line in column], transform=transform, line=scope.line
        )
        text.vertical = downward and has_cjk(text.text)
        texts.append(text)
    return texts


def _turned(span: Span) -> Span:
    """In coordinates where a column is a row."""
    y, dy = (None if value is None else -value for value in (span.x, span.dx))
    return span._replace(x=span.y, y=y, dx=span.dy, dy=dy)


def _spread(styles: dict[Scope, Run], spans: list[Span], length: float) -> dict[Scope, Run]:
    """With the letter spacing that makes the text as long as it is told to be."""
    natural = sum(width(span.text, styles[span.scope].font) for span in spans if span.scope.font_size)
    extra = (length - natural) / sum(len(span.text) for span in spans) if length > 0 else 0.0
    return {
        scope: run._replace(font=run.font._replace(spacing=run.font.spacing + extra))
        for scope, run in styles.items()
    }


def _placed(spans: list[Span], styles: dict[Scope, Run], rtl: bool, baseline: str) -> Iterator[_Placed]:
    """An absolute position starts a chunk, and `text-anchor` moves each chunk as a whole."""
    chunk: list[_Placed] = []
    x = y = 0.0
    align: Align = "left"
    for span in spans:
        if not chunk or span.x is not None or span.y is not None:
            yield from _anchored(chunk)
            chunk = []
            anchor = span.scope.style.get("text-anchor", "start")
            align = (_RTL_ALIGNS if rtl else _ALIGNS).get(anchor, "left")
        x = (x if span.x is None else span.x) + (span.dx or 0.0)
        y = (y if span.y is None else span.y) + (span.dy or 0.0)
        run = styles[span.scope]._replace(text=span.text, rise=span.rise)
        advance = width(span.text, run.font) if run.font.size else 0.0
        chunk.append(_Placed(run, x, y + baseline_drop(span.scope, baseline), advance, align))
        x += advance
    yield from _anchored(chunk)


def _anchored(chunk: list[_Placed]) -> Iterator[_Placed]:
    """Moved to its anchor. Spaces at its end are the file's indentation, and do not count."""
    shift = 0.0
    if chunk and chunk[0].align != "left":
        last = next((placed for placed in reversed(chunk) if placed.run.text.strip(" ")), chunk[0])
        shift = (_ink_end(last) - chunk[0].x) * SHARE_BEFORE[chunk[0].align]
    for placed in chunk:
        if (placed.run.fill or placed.run.stroke) and placed.run.font.size:
            yield placed._replace(x=placed.x - shift) if shift else placed


def _ink_end(placed: _Placed) -> float:
    text, font = placed.run.text, placed.run.font
    return placed.x + (width(text.rstrip(" "), font) if text.endswith(" ") and font.size else placed.width)


def _lines(pieces: Iterator[_Placed]) -> list[_Line]:
    lines: list[_Line] = []
    for placed in pieces:
        run = placed.run
        if lines and _extend(lines[-1], placed):
            continue
        if run.text.strip(" "):
            lines.append(
                _Line([run], placed.x, placed.y, placed.x + placed.width, run.font.size, placed.align)
            )
    return lines


def _extend(line: _Line, placed: _Placed) -> bool:
    """Adds the piece to the line, when it carries on from the line's end."""
    run, gap, step = placed.run, placed.x - line.end, line.y - placed.y
    em, last = max(line.size, run.font.size), line.runs[-1]
    if gap < 0 and last.text.endswith(" ") and abs(step) < _HIGHEST_RISE * em:
        # The space was only the file's line break, and the piece is placed over it.
        gap, last = gap + width(" ", last.font), last._replace(text=last.text[:-1])
    if abs(step) >= _HIGHEST_RISE * em or not -_OVERLAP * em <= gap <= _WIDEST_SPACE * em:
        return False
    line.runs[-1] = last
    if gap > _KERNING * em:
        _add_space(line.runs, gap)
    append_run(line.runs, run._replace(rise=run.rise + step) if abs(step) > 0.05 * em else run)
    line.end, line.size = placed.x + placed.width, em
    return True


def _add_space(runs: list[Run], gap: float) -> None:
    """One space, spaced out to fill the gap exactly, keeps the line in one box."""
    last = runs[-1]
    if last.text.endswith(" "):
        runs[-1], gap = last._replace(text=last.text[:-1]), gap + width(" ", last.font)
    extra = gap - width(" ", last.font)
    font = last.font._replace(spacing=last.font.spacing + extra) if abs(extra) > 0.5 else last.font
    append_run(runs, last._replace(text=" ", font=font, underline=False, strike=False, link=None))


def _columns(lines: list[_Line]) -> list[list[_Line]]:
    """The lines of each Text node: the first piece of every row, then the second, and so on."""
    columns: list[list[_Line]] = []
    current: dict[int, list[_Line]] = {}
    place, row = 0, None
    for line in lines:
        place = place + 1 if row is not None and abs(line.y - row) < _HIGHEST_RISE * line.size else 0
        row = line.y
        if place not in current or line.y <= current[place][-1].y:
            current[place] = []
            columns.append(current[place])
        current[place].append(line)
    return columns


def _paragraph(line: _Line, rtl: bool) -> Paragraph:
    runs = [run for run in line.runs if run.text]
    while not runs[-1].text.strip(" "):
        runs.pop()
    if runs[-1].text.endswith(" "):
        runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip(" "))
    drawn = TextLine(tuple(runs), line.x, line.y, max(0.0, line_width(runs)))
    return Paragraph(drawn.runs, (drawn,), line.align, rtl or is_rtl(drawn.text))
