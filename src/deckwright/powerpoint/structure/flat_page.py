"""A page laid flat for rearranging: its pieces in painting order, and what each one lies on."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from operator import attrgetter

from deckwright.powerpoint.structure.polygons import as_preset
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Node, Shape, Text
from deckwright.scene.page import Page

_CELLS = 10
_ORDER = attrgetter("order")
#: How many pieces of a crowded cell are looked at. The next one is then taken to be in the way.
_PATIENCE = 60
#: Ids that a drawing program made up, such as "g31", "patch_4" or "Group 12".
_MADE_UP = re.compile(
    r"(?i)(g|svg|layer|group|frame|rect|path|text|tspan|line|line2d|patch|circle|ellipse|"
    r"polygon|image|use|node|edge|graph|clust|vector)[-_ ]?[\d_-]*|.{0,2}[\da-f]{6,}"
)


def name_of(node: Node) -> str:
    """The node's name, or its id when a person chose that."""
    if node.name or not node.id or _MADE_UP.fullmatch(node.id):
        return node.name
    words = re.sub(r"[-_\s]+", " ", node.id).strip()
    return words[:1].upper() + words[1:]


def is_whole(node: Node) -> bool:
    """Whether the node is handled as one piece."""
    return not isinstance(node, Group) or bool(node.icon or node.exhibit)


@dataclass(slots=True, eq=False, repr=False)
class Piece:
    node: Node
    bounds: Box
    order: int
    #: The group that its text may not leave.
    scope: Group | None
    #: What is written in its place.
    result: list[Node]


class FlatPage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.pieces: list[Piece] = []
        #: Placeholders, which have to leave their groups, with the piece that each came from.
        self.placeholders: list[tuple[Piece, Text]] = []
        #: The groups that only wrap the page, as layers do.
        self.wrappers: set[Node] = set()
        self._cells: defaultdict[int, list[Piece]] = defaultdict(list)
        self._columns, self._rows = (_CELLS / side for side in page.canvas)
        self._sizes: dict[Node, tuple[int, int]] = {}
        self._total = sum(self._count(node)[0] for node in page.nodes)
        self._collect(page.nodes, None)

    def _count(self, node: Node) -> tuple[int, int]:
        """How many pieces the node has, and how many of them are text."""
        if not isinstance(node, Group) or is_whole(node):
            return 1, int(isinstance(node, Text))
        counts = [self._count(child) for child in node.children]
        self._sizes[node] = sum(count[0] for count in counts), sum(count[1] for count in counts)
        return self._sizes[node]

    def _collect(self, nodes: list[Node], scope: Group | None) -> None:
        for node in nodes:
            if isinstance(node, Group) and not is_whole(node):
                self._collect(node.children, node if self._is_scope(node) else scope)
                continue
            node_as_written = as_preset(node) if isinstance(node, Shape) and not node.text else node
            piece = Piece(node, node.bounds, len(self.pieces), scope, [node_as_written])
            self.pieces.append(piece)
            if isinstance(node, Text) and node.placeholder and node.frame:
                piece.result = []
                self.placeholders.append((piece, node))
            for cell in self._cells_of(piece.bounds):
                self._cells[cell].append(piece)

    def _is_scope(self, group: Group) -> bool:
        pieces, texts = self._sizes[group]
        if group.link or group.shadow:
            return True
        is_page_sized = pieces > 3 and pieces >= 0.9 * self._total
        if is_page_sized and group.bounds.area > 0.4 * self.page.canvas.width * self.page.canvas.height:
            self.wrappers.add(group)
            return False
        return pieces > 1 and (texts < pieces or bool(name_of(group)))

    def _cells_of(self, box: Box) -> list[int]:
        x, y, width, height = box
        left, right = _cell(x * self._columns), _cell((x + width) * self._columns)
        rows = range(_cell(y * self._rows), _cell((y + height) * self._rows) + 1)
        return [row * _CELLS + column for row in rows for column in range(left, right + 1)]

    def topmost(self, box: Box, before: int | None = None, ignoring: tuple[Piece, ...] = ()) -> Piece | None:
        """The last piece to be painted in the box, of those that come before the given order."""
        x, y, width, height = box
        right, bottom = x + width, y + height
        found, found_order = None, -1
        for cell in self._cells_of(box):
            pieces = self._cells[cell]
            end = len(pieces) if before is None else bisect_left(pieces, before, key=_ORDER)
            for index in range(end - 1, -1, -1):
                piece = pieces[index]
                if piece.order <= found_order:
                    break
                left, top, wide, tall = piece.bounds
                touches = left < right and x < left + wide and top < bottom and y < top + tall
                if (touches or end - index > _PATIENCE) and piece not in ignoring:
                    found, found_order = piece, piece.order
                    break
        return found

    def ground(self, piece: Piece) -> Piece | None:
        """What the piece lies on. It can sink to just above that without changing the look."""
        x, y, width, height = piece.bounds
        across, down = min(1.0, width / 4), min(2.0, height / 8)
        return self.topmost(Box(x + across, y + down, width - 2 * across, height - 2 * down), piece.order)


def _cell(position: float) -> int:
    if position >= _CELLS:
        return _CELLS - 1
    return int(position) if position > 0 else 0
