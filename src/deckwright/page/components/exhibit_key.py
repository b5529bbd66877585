"""The key of a table or a drawn chart: small marks, each with what it means, in as few lines as hold them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckwright.page.components.block import grouped
from deckwright.page.components.pen import Pen, square
from deckwright.page.components.prose import paragraph, unwrapped_width
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

#: In font sizes: a mark's side, the gap after it, the gap between two entries, and the pitch of lines.
_MARK, _AFTER_MARK, _BETWEEN, _PITCH = 0.95, 0.45, 1.3, 1.6
#: Room for a viewer whose font is wider.
_SLACK = 1.08


class KeyItem(NamedTuple):
    #: Draws the mark in a square on the page. Without one, the label leads into the marks that follow.
    mark: Callable[[Box], Node] | None
    label: str


class ExhibitKey:
    def __init__(self, pen: Pen, items: Sequence[KeyItem], width: float) -> None:
        self._pen, self._size = pen, pen.size("caption")
        self._placed: list[tuple[KeyItem, Box, Box]] = []
        size, x, y = self._size, 0.0, 0.0
        for item in items:
            before = (_MARK + _AFTER_MARK) * size if item.mark else 0.0
            wide = unwrapped_width([paragraph(pen, item.label, pen.run(size))]) * _SLACK
            if x and x + before + wide > width:
                x, y = 0.0, y + _PITCH * size
            mark = square(x, y + (_PITCH - _MARK) * size / 2, _MARK * size)
            label = Box(x + before, y, min(wide, width - before), _PITCH * size)
            self._placed.append((item, mark, label))
            gap = _BETWEEN if item.mark else _AFTER_MARK
            x = label.right + gap * size if item.label else mark.right + size / 4
        self.width = max((label.right for *_, label in self._placed), default=0.0)
        self.height = y + _PITCH * size if items else 0.0

    def drawn(self, left: float, top: float) -> list[Node]:
        pen = self._pen
        nodes: list[Node] = []
        for item, *boxes in self._placed:
            mark, label = (box._replace(x=box.x + left, y=box.y + top) for box in boxes)
            if item.mark:
                nodes.append(item.mark(pen.mirrored(mark)))
            if item.label:
                words = paragraph(
                    pen, item.label, pen.run(self._size, "muted"), "start" if item.mark else "end"
                )
                nodes.append(pen.text([words], label, "middle"))
        return grouped("Key", nodes)
