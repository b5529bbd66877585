"""Telling a sentence that runs over several lines from a list of short lines."""

from deckwright.powerpoint.structure.lines import LooseLine
from deckwright.text.fonts.scripts import is_cjk

_STOPS = tuple(".!?。！？…")
_ENDINGS = (*_STOPS, *":：;；")
_PAUSES = tuple(",，、—–-/&+(（،")
#: In font sizes. A line as long as this was probably broken for want of room.
_LONG_LINE = 14


def paragraphs_of(stack: list[LooseLine], one_sentence: bool = False) -> list[list[LooseLine]]:
    """The stack's lines, by paragraph."""
    blocks = [[stack[0]]]
    for line in stack[1:]:
        if _is_set_alike(blocks[-1], line):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    if one_sentence:
        return blocks
    paragraphs: list[list[LooseLine]] = []
    for block in blocks:
        paragraphs.append([block[0]])
        widest = max(line.width for line in block)
        punctuated = block[-1].text.rstrip("\"”'’)） ").endswith(_STOPS)
        for line in block[1:]:
            if _runs_on(paragraphs[-1], line, widest, punctuated):
                paragraphs[-1].append(line)
            else:
                paragraphs.append([line])
    return paragraphs


def _is_set_alike(block: list[LooseLine], line: LooseLine) -> bool:
    above = block[-1]
    step = line.baseline - above.baseline
    even = len(block) < 2 or abs(step - (block[1].baseline - block[0].baseline)) <= 0.5
    in_line = abs(line.edge - above.edge) <= (0.4 * line.size if block[0].bullet else 0.75)
    return even and in_line and not line.bullet and line.size == above.size and step <= 1.85 * line.size


def _runs_on(paragraph: list[LooseLine], line: LooseLine, widest: float, punctuated: bool) -> bool:
    above = paragraph[-1]
    ending, opening = above.text.rstrip(), line.text
    if opening[0].isspace() or opening[0] in "•·-–—→✓" or "\t" in opening:
        return False
    # The mark hangs outside both lines, so the second belongs to the item.
    if paragraph[0].bullet and not paragraph[0].bullet.typed:
        return True
    last, first = above.runs[-1], line.runs[0]
    # A line that is all in another style is a heading or a remark.
    if (last.font, last.fill) != (first.font, first.fill) and len(above.runs) == len(line.runs) == 1:
        return False
    if "mono" in " ".join(first.font.families).lower() or _starts_item(opening):
        return False
    is_full = above.width >= max(0.8 * widest, _LONG_LINE * line.size)
    if ending.endswith(_ENDINGS):
        return is_full and above.source is line.source and above.width >= 0.92 * widest
    if ending.endswith(_PAUSES) or (opening[0].islower() and " " in ending):
        return True
    if is_cjk(ending[-1]) or is_cjk(opening[0]):
        return above.width >= 0.85 * widest and (punctuated or (is_full and above.source is line.source))
    return is_full and (punctuated or above.source is line.source)


def _starts_item(text: str) -> bool:
    """Whether the text starts with a typed number, as "2." or "3)" do."""
    rest = text.lstrip("(（").lstrip("0123456789")
    return rest != text and rest[:1] in tuple(".)）、") and not rest[1:2].isdigit()
