"""A page as self-contained SVG with live text, for any viewer."""

import functools
from itertools import compress

from deckwright.scene.nodes import Text
from deckwright.scene.page import Page
from deckwright.scene.render.drawing import Drawing
from deckwright.scene.render.syntax import escaped, number
from deckwright.scene.text import SHARE_BEFORE, Paragraph, Run, TextLine
from deckwright.text.fonts.faces import metric_twin
from deckwright.text.fonts.families import stack_style, typefaces
from deckwright.text.fonts.scripts import is_complex
from deckwright.text.fonts.shaping import pieces

_GENERIC = {"sans": "sans-serif", "serif": "serif", "mono": "monospace"}


def plain_svg(page: Page) -> bytes:
    return _LiveText(page).svg().encode()


class _LiveText(Drawing):
    def line(self, line: TextLine, paragraph: Paragraph, node: Text) -> str:
        # Anchored on the aligned edge, the line stays aligned in a viewer that has other fonts.
        share = SHARE_BEFORE[paragraph.align]
        x = number(line.x + share * line.width)
        anchor = {0: "", 0.5: "middle", 1: "end"}[1 - share if paragraph.rtl else share]
        if node.vertical:
            middle = number(line.box.center[1])
            place = f'writing-mode="tb" transform="translate({x} {middle}) rotate(-90)"'
        else:
            place = f'x="{x}" y="{number(line.baseline)}"'
        place += f' text-anchor="{anchor}"' if anchor else ""
        place += ' direction="rtl"' if paragraph.rtl else ""
        first = line.runs[0]
        if len(line.runs) == 1 and not first.link and not first.rise:
            return f'<text {place}{self._style(first)} xml:space="preserve">{escaped(first.text)}</text>'
        spans = "".join(self._span(run, line) for run in line.runs)
        return f'<text {place} font-size="{number(line.size)}" xml:space="preserve">{spans}</text>'

    def _span(self, run: Run, line: TextLine) -> str:
        shift = f' baseline-shift="{number(run.rise)}"' if run.rise else ""
        span = f"<tspan{self._style(run)}{shift}>{escaped(run.text)}</tspan>"
        return self.linked(span, run.link, line.box) if run.link else span

    def _style(self, run: Run) -> str:
        font = run.font
        rules = " ".join(compress(("underline", "line-through"), (run.underline, run.strike)))
        return (
            f' font-family="{_stack(font.families, _stand_ins(run))}" font-size="{number(font.size)}"'
            + (' font-weight="bold"' if font.bold else "")
            + (' font-style="italic"' if font.italic else "")
            + (f' letter-spacing="{number(font.spacing)}"' if font.spacing else "")
            + (f' text-decoration="{rules}"' if rules else "")
            + self.paint("fill", run.fill)
            + self.stroke(run.stroke)
        )


def _stand_ins(run: Run) -> tuple[str, ...]:
    """The fonts that measured the run's Arabic and the like. A browser's own choice would have a faked bold."""
    if run.text.isascii() or not any(map(is_complex, run.text)):
        return ()
    return tuple({piece.face.file.family: None for piece in pieces(run.text, run.font) if piece.face})


@functools.cache
def _stack(families: tuple[str, ...], stand_ins: tuple[str, ...]) -> str:
    """The faces that the deck names, so that the preview looks like the deck."""
    names = typefaces(families)
    style = stack_style(families)
    # A serif or code font that is absent must not fall to the sans-serif letters of the CJK font.
    stand_in = {"sans": "Arial", "serif": "Times New Roman", "mono": "Courier New"}[style]
    # Browsers know the Liberation fonts as twins, but not the others.
    twin = stand_in if names.latin == stand_in else metric_twin(names.latin)
    stack = dict.fromkeys((names.latin, twin, stand_in, names.east_asian, names.complex, *stand_ins))
    quoted = ("'" + name.replace("\\", "").replace("'", "\\'") + "'" for name in stack)
    return escaped(", ".join((*quoted, _GENERIC[style])))
