"""Finding the lines that belong in one frame: those that lie one below the other."""

from collections import defaultdict

from deckwright.powerpoint.structure.flat_page import FlatPage
from deckwright.powerpoint.structure.lines import LooseLine
from deckwright.scene.geometry import IDENTITY, Box

#: In font sizes: the most white space between two lines of a frame, and the deepest indent.
_WIDEST_GAP = 1.9
_DEEPEST_INDENT = 2.5
_COLUMN = 64


def find_stacks(flat: FlatPage, lines: list[LooseLine]) -> list[list[LooseLine]]:
    stacks = []
    columns: defaultdict[tuple[object, ...], dict[float, list[list[LooseLine]]]] = defaultdict(dict)
    for line in sorted(lines, key=lambda line: line.baseline):
        alike, column = columns[*line.frame_key, line.align, line.rtl], line.edge // _COLUMN
        # Stacks start from the top down, so only a column's latest few can still be open.
        latest = [stack for step in (-1, 0, 1) for stack in alike.get(column + step, ())[-4:]]
        nearby = [stack for stack in latest if _fits(stack[-1], line)]
        above = max(nearby, key=lambda stack: stack[-1].baseline, default=None)
        if above and not _is_divided(flat, above[-1], line):
            above.append(line)
        else:
            stacks.append([line])
            alike.setdefault(column, []).append(stacks[-1])
    return stacks


def _fits(above: LooseLine, line: LooseLine) -> bool:
    gap = line.baseline - 0.8 * line.size - above.baseline - 0.2 * above.size
    smaller = min(above.size, line.size)
    widest = _WIDEST_GAP * (2 * smaller if above.source is line.source else (above.size + line.size) / 2)
    if not -0.1 * smaller <= gap <= widest:
        return False
    shift = abs(line.edge - above.edge)
    leads = line.align == ("right" if line.rtl else "left")
    return shift <= 0.75 or (leads and shift <= min(_DEEPEST_INDENT * smaller, above.width, line.width))


def _is_divided(flat: FlatPage, above: LooseLine, line: LooseLine) -> bool:
    """Whether a rule or anything else is drawn between the two lines."""
    if above.source is line.source or line.transform is not IDENTITY:
        return False
    left, right = max(above.x, line.x), min(above.x + above.width, line.x + line.width)
    top, bottom = above.baseline + 0.2 * above.size, line.baseline - 0.8 * line.size
    between = flat.topmost(Box(left, top, right - left, bottom - top), ignoring=(above.piece, line.piece))
    return bottom > top and between is not None and between is not line.ground
