"""Setting a stack of lines as wrapping paragraphs, in a frame that keeps every line in its place."""

import math
from itertools import pairwise

from deckwright.powerpoint.structure.flat_page import name_of
from deckwright.powerpoint.structure.lines import LooseLine
from deckwright.powerpoint.structure.prose import paragraphs_of
from deckwright.scene.baseline import CLOSE_SPACING, SINGLE_SPACING, disagreement, first_baseline
from deckwright.scene.breaks import break_positions
from deckwright.scene.flow import latitude, line_width
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Placeholder, Text
from deckwright.scene.text import SHARE_BEFORE, Paragraph, TextLine, append_run, largest_font, sliced
from deckwright.text.fonts import measure
from deckwright.text.fonts.families import typefaces
from deckwright.text.fonts.scripts import is_cjk

#: Google Slides sets text up to 2% and 2 points wider than PowerPoint does.
_SPARE_SHARE, _SPARE_PIXELS = 0.02, 2.7
#: Pixels that a paragraph may move between viewers, for being able to wrap and for only being one.
_SHIFT_FOR_WRAPPING, _SHIFT_FOR_BREAKS = 5.0, 2.0
#: From this size on, viewers differ by over a pixel on the baseline of a single-spaced line.
_DISPLAY_SIZE = 30
#: Room to edit in, and for a viewer that lacks the font.
_AMPLE_SHARE = 0.12
#: Calibri comes only with Office, and is so narrow that whatever is shown for it is this much wider.
_CALIBRI_SHARE = 0.2


def framed(
    stack: list[LooseLine], limits: Box, placeholder: Placeholder | None = None, fill: bool = False
) -> Text:
    """The frame keeps within `limits` where its text allows. With `fill` it takes all their width."""
    first = stack[0]
    groups = paragraphs_of(stack, one_sentence=placeholder == "title")
    edge, indents = _indents(groups)
    rooms = [_room(line, indent) for group, indent in zip(groups, indents, strict=True) for line in group]
    needed, ample = map(max, zip(*rooms, strict=True))
    # A break is left to wrapping when some width holds every line and still has no room for the next word.
    ceilings = [
        [indent + _width_with_next_word(*pair) - 1 for pair in pairwise(group)]
        for group, indent in zip(groups, indents, strict=True)
    ]
    ceiling = min((width for widths in ceilings for width in widths if width >= needed), default=math.inf)
    share = SHARE_BEFORE[first.align]
    before, after = edge - limits.x, limits.right - edge
    available = {"left": after, "center": 2 * min(before, after), "right": before}[first.align]
    wanted = available if fill else min(available, ample + first.size)
    width = min(max(wanted, needed if ceiling < math.inf else ample), ceiling)
    paragraphs = [
        paragraph
        for group, indent, widths in zip(groups, indents, ceilings, strict=True)
        for paragraph in _in_paragraphs(group, indent, [needed <= width for width in widths])
    ]
    top, bottom = _space_out(paragraphs)
    source = first.source
    return Text(
        paragraphs=paragraphs,
        frame=Box(edge - share * width, top, width, bottom - top),
        placeholder=placeholder,
        transform=first.transform,
        vertical=source.vertical,
        line=source.line,
        origins=tuple(origin for line in stack for origin in line.source.origins + line.merged),
        id=source.id,
        name="" if placeholder else name_of(source) or excerpt_name(first.text),
        alt=source.alt,
        link=source.link,
        shadow=source.shadow,
    )


def excerpt_name(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= 32 else words[:31] + "…"


def _indents(groups: list[list[LooseLine]]) -> tuple[float, list[float]]:
    """The frame's aligned edge, and how far inside it each paragraph's text starts."""
    heads = [group[0] for group in groups]
    if heads[0].align != ("right" if heads[0].rtl else "left"):
        return heads[0].edge, [0.0] * len(heads)
    way = -1 if heads[0].rtl else 1
    edge = min(way * line.edge - (line.bullet.hang if line.bullet else 0) for line in heads)
    return way * edge, [way * line.edge - edge for line in heads]


def _room(line: LooseLine, indent: float) -> tuple[float, float]:
    """The widths of frame in which a line stays whole: at the least, and with any likely font."""
    varying, seams = latitude(line.text, line.width, line.size)
    doubt = varying * max([measure.uncertainty(run.font) for run in line.runs])
    least = indent + line.width + _SPARE_SHARE * varying + _SPARE_PIXELS + seams
    if typefaces(line.runs[0].font.families).latin == "Calibri":
        least += _CALIBRI_SHARE * varying
    return least + doubt / 3, least + max(doubt, _AMPLE_SHARE * varying)


def _joint(above: LooseLine, line: LooseLine) -> str:
    """What stands between two lines once they are one."""
    last = above.text[-1]
    return "" if last.isspace() or last == "-" or is_cjk(last) or is_cjk(line.text[0]) else " "


def _width_with_next_word(above: LooseLine, line: LooseLine) -> float:
    """How wide the line above would be with the first word of the next; nothing if it cannot break there."""
    joint = _joint(above, line)
    tail = above.text[-2:] + joint
    ends = break_positions(tail + line.text[:40])
    if len(tail) not in ends:
        return 0.0
    word = line.text[: next(end for end in ends if end > len(tail)) - len(tail)].rstrip()
    return above.width + line_width([above.runs[-1]._replace(text=joint), *sliced(line.runs, 0, len(word))])


def _in_paragraphs(group: list[LooseLine], indent: float, wraps: list[bool]) -> list[Paragraph]:
    """The lines as one paragraph, or as one each where viewers would not agree on its place."""
    whole = _paragraph(group, indent, wraps)
    allowed = _SHIFT_FOR_WRAPPING if any(wraps) or whole.bullet else _SHIFT_FOR_BREAKS
    if not whole.pitch or disagreement(group[0].size, whole.pitch) <= allowed:
        return [whole]
    return [_paragraph([line], indent, []) for line in group]


def _paragraph(group: list[LooseLine], indent: float, wraps: list[bool]) -> Paragraph:
    first = group[0]
    runs = list(first.runs)
    for (above, line), wrapped in zip(pairwise(group), wraps, strict=True):
        runs[-1] = runs[-1]._replace(text=runs[-1].text + (_joint(above, line) if wrapped else "\n"))
        runs += line.runs
    fused = [runs[0]]
    for run in runs[1:]:
        append_run(fused, run)
    pitch = CLOSE_SPACING * first.size if first.size >= _DISPLAY_SIZE else None
    if len(group) > 1:
        pitch = (group[-1].baseline - first.baseline) / (len(group) - 1)
    lines = tuple([TextLine(line.runs, line.x, line.baseline, line.width) for line in group])
    return Paragraph(tuple(fused), lines, first.align, first.rtl, pitch, indent=indent, bullet=first.bullet)


def _space_out(paragraphs: list[Paragraph]) -> tuple[float, float]:
    """Sets the space before each paragraph, and gives the top and bottom of them all."""
    top = bottom = 0.0
    for index, paragraph in enumerate(paragraphs):
        font, pitch = largest_font(paragraph.lines[0].runs), paragraph.pitch
        single = SINGLE_SPACING * font.size
        start = paragraph.lines[0].baseline - first_baseline(font, pitch)
        if not index:
            top = bottom = start
        gap = start - bottom
        if gap < -0.5 and len(paragraph.lines) == 1:
            # There is no negative space, but tight spacing lifts a line by as much.
            pitch = max((pitch or single) + gap, single / 2)
        if gap:
            paragraphs[index] = paragraph._replace(pitch=pitch, space_before=max(gap, 0.0))
        bottom += max(gap, 0.0) + (pitch or single) * len(paragraph.lines)
    return top, bottom
