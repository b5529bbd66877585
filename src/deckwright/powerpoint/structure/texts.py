"""Giving every loose line of a page its frame: a placeholder, a shape, or a text box."""

from collections import defaultdict

from deckwright.powerpoint.structure.bullets import find_bullets
from deckwright.powerpoint.structure.flat_page import FlatPage, Piece
from deckwright.powerpoint.structure.frames import framed
from deckwright.powerpoint.structure.labels import can_label, labelled
from deckwright.powerpoint.structure.lines import LooseLine, join_neighbours
from deckwright.powerpoint.structure.stacks import find_stacks
from deckwright.powerpoint.structure.titles import find_number
from deckwright.scene.geometry import IDENTITY, Box
from deckwright.scene.nodes import Placeholder, Shape

_UNLIMITED = Box(-1e9, -1e9, 2e9, 2e9)


def is_heading(title: list[LooseLine], flat: FlatPage) -> bool:
    """Whether the title heads the page, as against standing in the middle of a cover."""
    line = title[0]
    return line.transform.point(line.x, line.baseline)[1] < 0.22 * flat.page.canvas.height


def frame_lines(flat: FlatPage, lines: list[LooseLine], title: list[LooseLine], number: int) -> None:
    lines = [line for line in lines if line not in title]
    if title:
        _fill_placeholder(flat, title, "title")
    is_numbered = any(text.placeholder == "slide-number" for _, text in flat.placeholders)
    if not is_numbered and (page_number := find_number(lines, flat.page.canvas, number)):
        lines.remove(page_number)
        _fill_placeholder(flat, [page_number], "slide-number")
    lines = join_neighbours(lines)
    find_bullets(flat, lines)
    stacks = find_stacks(flat, lines)
    if title and stacks and not flat.page.layout:
        kind: Placeholder = "body" if is_heading(title, flat) else "subtitle"
        if chosen := _body(stacks) if kind == "body" else _subtitle(stacks, title[-1]):
            stacks.remove(chosen)
            _fill_placeholder(flat, chosen, kind)
    for stack in _label_shapes(flat, stacks):
        _first_piece(stack).result.append(framed(stack, _limits(flat, stack[0])))


def _label_shapes(flat: FlatPage, stacks: list[list[LooseLine]]) -> list[list[LooseLine]]:
    """Gives each shape the main text that lies on it. Returns the stacks that are left."""
    left = []
    candidates: defaultdict[Piece, list[list[LooseLine]]] = defaultdict(list)
    for stack in stacks:
        if stack[0].ground and can_label(stack, flat.page.canvas):
            candidates[stack[0].ground].append(stack)
        else:
            left.append(stack)
    for ground, rivals in candidates.items():
        shape, (_, top, _, height) = ground.result[0], ground.bounds
        assert isinstance(shape, Shape)
        # Of several texts, one low on the shape is a footnote or a chart's label.
        high = [stack for stack in rivals if len(rivals) == 1 or stack[0].box.y < top + height / 2]
        label = max(high, key=lambda stack: sum(line.width * line.size for line in stack), default=None)
        if label:
            ground.result = [labelled(shape, label)]
        left += [stack for stack in rivals if stack is not label]
    return left


def _first_piece(stack: list[LooseLine]) -> Piece:
    """Lines that lie on one ground can all sink to where the first of them is painted."""
    return min([line.piece for line in stack], key=lambda piece: piece.order)


def _limits(flat: FlatPage, line: LooseLine) -> Box:
    if line.transform is not IDENTITY:
        return _UNLIMITED
    if line.ground and line.ground.bounds.contains(line.box):
        return line.ground.bounds
    return Box(0, 0, *flat.page.canvas)


def _fill_placeholder(flat: FlatPage, stack: list[LooseLine], kind: Placeholder) -> None:
    line, (width, height) = stack[0], flat.page.canvas
    limits, fill = _limits(flat, line), line.transform is IDENTITY
    if kind == "slide-number":
        limits = Box(line.edge - 5 * line.size, 0, 10 * line.size, height).overlap(limits) or limits
    elif fill:
        # The same margin on every page, whatever its words, lets titles share the layout's frame.
        margin = min(line.edge, width - line.edge, 0.05 * width)
        limits = Box(margin, 0, width - 2 * margin, height).overlap(limits) or limits
    last = max([line.piece for line in stack], key=lambda piece: piece.order)
    flat.placeholders.append((last, framed(stack, limits, kind, fill)))


def _subtitle(stacks: list[list[LooseLine]], title: LooseLine) -> list[LooseLine] | None:
    def is_below(line: LooseLine) -> bool:
        alike = (line.align, line.ground, line.transform) == (title.align, title.ground, title.transform)
        in_line = abs(line.edge - title.edge) < title.size / 2
        return alike and in_line and 0 < line.baseline - title.baseline < 2.5 * title.size

    # Stacks come from the top down.
    return next((stack for stack in stacks if is_below(stack[0])), None)


def _body(stacks: list[list[LooseLine]]) -> list[LooseLine] | None:
    """The page's one list or passage, if it has most of the words and stands by itself."""
    lengths = [sum(len(line.text) for line in stack) for stack in stacks]
    longest = stacks[lengths.index(max(lengths))]
    line = longest[0]
    stands_alone = not line.ground and not line.piece.scope and line.transform is IDENTITY
    return longest if stands_alone and len(longest) > 1 and max(lengths) > 0.6 * sum(lengths) else None
