"""Sheets to print: each slide, small, with its notes under it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckwright.scene.canvas import Canvas
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box, Rect, polyline
from deckwright.scene.nodes import Node, Shape, Text
from deckwright.scene.page import Page
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Align, Paragraph, Run
from deckwright.text.fonts.font import Font
from deckwright.text.fonts.scripts import is_rtl

#: Lengths are pixels, at 96 to the inch.
_A4, _LETTER = Canvas(793.7, 1122.5), Canvas(816, 1056)
_LETTER_REGIONS = ("-US", "-CA", "-MX")
_MARGIN, _FOOT = 48, 68
#: The most that a slide takes. Two of them, with seven lines of notes each, fill a sheet of A4.
_SLIDE_WIDTH, _SLIDE_HEIGHT = 576, 324
_UPRIGHT_SLIDE_HEIGHT = 600
_TYPE_SIZE, _PITCH, _GAP = 13, 19, 14
_INK, _MUTED, _RULE = Color("1F2328"), Color("656D76"), Stroke(Color("C9CED4"), 1)
#: Notes that go on overleaf leave at least so many lines under their slide.
_FEWEST_LINES = 3


class Sheet(NamedTuple):
    #: All but the slides.
    page: Page
    slides: list[tuple[Page, Box]]


def handout_sheets(pages: Sequence[Page], notes: Sequence[str], title: str, language: str) -> list[Sheet]:
    """A slide with no notes has lines to write on."""
    theme = next((page.theme for page in pages if page.theme), None)
    font = Font((theme.fonts if theme else {}).get("body", ("Arial", "sans-serif")), _TYPE_SIZE)
    handout = _Handout(_LETTER if language.upper().endswith(_LETTER_REGIONS) else _A4, font, title)
    for number, (page, said) in enumerate(zip(pages, notes, strict=True), 1):
        handout.add(number, page, said)
    return handout.sheets


class _Handout:
    def __init__(self, paper: Canvas, font: Font, title: str) -> None:
        self._paper, self._font, self._title = paper, font, title
        self._column = Box(0, _MARGIN, paper.width, paper.height - _MARGIN - _FOOT).inset(
            (paper.width - _SLIDE_WIDTH) / 2, 0
        )
        self.sheets: list[Sheet] = []
        self._y = self._column.bottom

    def add(self, number: int, page: Page, notes: str) -> None:
        column, (width, height) = self._column, page.canvas
        scale = min(
            column.width / width, (_SLIDE_HEIGHT if width > height else _UPRIGHT_SLIDE_HEIGHT) / height
        )
        lines = list(self._lines(notes))
        needed = height * scale + _GAP + sum(gap + _PITCH for gap, _ in lines)
        # A second slide starts halfway down, so that the sheets look alike.
        self._y = max(self._y + 2 * _GAP, column.center[1] + _GAP / 2)
        if self._y + max(needed, height * scale + _GAP + _FEWEST_LINES * _PITCH) > column.bottom:
            self._turn()
        place = Box(column.x, self._y, width * scale, height * scale)
        self.sheets[-1].slides.append((page, place))
        self._draw(Shape(geometry=Rect(place.inset(-_RULE.width / 2, -_RULE.width / 2)), stroke=_RULE))
        self._number(number)
        self._y = place.bottom + _GAP
        for gap, line in lines:
            self._y += gap
            if self._y + _PITCH > column.bottom + 1:
                self._turn()
                self._number(number)
            self._write(line, column._replace(y=self._y, height=_PITCH))
            self._y += _PITCH
        for _ in range(0 if lines else _FEWEST_LINES):
            self._y += 1.4 * _PITCH
            self._draw(Shape(geometry=polyline(((column.x, self._y), (column.right, self._y))), stroke=_RULE))

    def _lines(self, notes: str) -> Iterator[tuple[float, Paragraph]]:
        """Each line by itself, with the space above it, since a sheet may end after any of them."""
        written = [" ".join(line.split()) for line in notes.splitlines() if line.strip()]
        for index, words in enumerate(written):
            rtl = is_rtl(words)
            whole = Paragraph((Run(words, self._font, _INK),), align="right" if rtl else "left", rtl=rtl)
            for place, line in enumerate(flow([whole], self._column)[0].lines):
                yield (_PITCH / 4 if index and not place else 0.0), whole._replace(runs=line.runs)

    def _turn(self) -> None:
        self.sheets.append(Sheet(Page(canvas=self._paper, nodes=[]), []))
        self._y = self._column.y
        foot = self._column._replace(y=self._column.bottom + _GAP, height=_PITCH)
        self._write(self._small(self._title, "left"), foot._replace(width=foot.width - 3 * _PITCH))
        self._write(self._small(str(len(self.sheets)), "right"), foot)

    def _number(self, number: int) -> None:
        figure = Paragraph((Run(str(number), self._font._replace(bold=True), _INK),), align="right")
        self._write(figure, Box(0, self._y, self._column.x - _GAP, _PITCH))

    def _small(self, words: str, align: Align) -> Paragraph:
        run = Run(words, self._font._replace(size=0.8 * _TYPE_SIZE), _MUTED)
        return Paragraph((run,), align=align, rtl=is_rtl(words))

    def _write(self, paragraph: Paragraph, frame: Box) -> None:
        self._draw(Text(paragraphs=flow([paragraph], frame), frame=frame))

    def _draw(self, node: Node) -> None:
        self.sheets[-1].page.nodes.append(node)
