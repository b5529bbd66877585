"""Keeping a line that was drawn as one line whole, in a viewer whose font is wider than ours."""

import re
from dataclasses import replace
from typing import NamedTuple

from deckwright.scene.flow import latitude
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Text
from deckwright.scene.text import SHARE_BEFORE, Paragraph, TextLine
from deckwright.text.fonts.families import stack_style

#: How much wider a viewer's font may be: a quarter, and more as it rounds sizes. Monospaced fonts differ little.
_WIDER_SHARE, _WIDER_MONO_SHARE = 0.28, 0.02
_FIGURE = re.compile(r"\S{0,4}\d\S{0,12}( \S{1,8})?")


class Leeway(NamedTuple):
    #: As it is written: its frame may be wider, and its breaks held.
    text: Text
    wraps: bool = True


def with_leeway(text: Text, limits: Box | None) -> Leeway:
    """The frame grows away from its aligned edge, within `limits`. Where that is not enough, it stops wrapping.

    A placeholder always wraps, since people type in it. So does a passage, unless a figure shares its frame.
    """
    frame = text.frame
    if frame is None or not (at_risk := [each for each in text.paragraphs if _need(each) > frame.width]):
        return Leeway(text)
    align = text.paragraphs[0].align
    if any(each.align != align for each in text.paragraphs):
        return Leeway(text)
    if any(map(_is_passage, text.paragraphs)):
        if not any(len(each.lines) == 1 and _FIGURE.fullmatch(each.text) for each in at_risk):
            return Leeway(text)
        text = replace(text, paragraphs=[each._replace(holds_breaks=True) for each in text.paragraphs])
    needed, most = max(map(_need, text.paragraphs)), frame.width
    if limits:
        before, after = frame.x - limits.x, limits.right - frame.right
        most += max({"left": after, "center": 2 * min(before, after), "right": before}[align], 0.0)
    if needed > most and not text.placeholder:
        return Leeway(text, wraps=False)
    width = min(needed, most)
    wider = frame._replace(x=frame.x - (width - frame.width) * SHARE_BEFORE[align], width=width)
    return Leeway(replace(text, frame=wider))


def _is_passage(paragraph: Paragraph) -> bool:
    """Whether the viewer chooses some of its breaks."""
    return not paragraph.holds_breaks and len(paragraph.lines) > paragraph.text.count("\n") + 1


def _need(paragraph: Paragraph) -> float:
    return paragraph.indent + max(map(_widest, paragraph.lines), default=0.0)


def _widest(line: TextLine) -> float:
    varying, seams = latitude(line.text, line.width, line.size)
    is_mono = all(stack_style(run.font.families) == "mono" for run in line.runs)
    return line.width + seams + varying * (_WIDER_MONO_SHARE if is_mono else _WIDER_SHARE)
