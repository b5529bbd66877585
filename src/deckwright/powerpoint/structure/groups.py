"""Putting a flat page's pieces back into a tree, with the groups and names that help a person."""

from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath

from deckwright.powerpoint.structure.flat_page import FlatPage, Piece, is_whole, name_of
from deckwright.scene.nodes import Group, Node, Picture, Shape, Text, slot_text, walk


def assembled(flat: FlatPage) -> list[Node]:
    return _Assembly(flat).nodes()


class _Assembly:
    def __init__(self, flat: FlatPage) -> None:
        self._flat = flat
        self._pieces = iter(flat.pieces)
        self._placeholders: defaultdict[Piece, list[Text]] = defaultdict(list)
        for piece, text in flat.placeholders:
            self._placeholders[piece].append(text)
        #: Nodes that were copied here, which connectors have to follow.
        self._copies: dict[Node | None, Node] = {}
        #: Placeholders that go behind everything, and those that wait for their groups to close.
        self._first: list[Node] = []
        self._due: list[Node] = []

    def nodes(self) -> list[Node]:
        width, height = self._flat.page.canvas
        rebuilt = self._rebuilt(self._flat.page.nodes, is_top=True)
        nodes = self._first + _cards_grouped(rebuilt, width * height)
        for node in walk(nodes) if self._copies else ():
            # Every glued line is the flat page's own copy, so this leaves the page untouched.
            if isinstance(node, Shape) and (node.starts_on in self._copies or node.ends_on in self._copies):
                node.starts_on, node.ends_on = self._latest(node.starts_on), self._latest(node.ends_on)
        return nodes

    def _latest(self, shape: Node | None) -> Shape | None:
        while shape in self._copies:
            shape = self._copies[shape]
        return shape if isinstance(shape, Shape) else None

    def _rebuilt(self, nodes: list[Node], is_top: bool) -> list[Node]:
        result: list[Node] = []
        for node in nodes:
            if not isinstance(node, Group) or is_whole(node):
                result += self._written(next(self._pieces))
            elif node in self._flat.wrappers:
                result += self._rebuilt(node.children, is_top)
            else:
                result += self._regrouped(node, self._rebuilt(node.children, is_top=False))
            if is_top:
                result += self._due
                self._due.clear()
        return result

    def _written(self, piece: Piece) -> list[Node]:
        for text in self._placeholders.get(piece, ()):
            # Screen readers and the Tab key go through a slide from the back.
            leads = text.placeholder == "title" and _can_lead(self._flat, piece)
            (self._first if leads else self._due).append(text)
        return [self._named(node) for node in piece.result]

    def _named(self, node: Node) -> Node:
        name, alt = _naming(node)
        if (name, alt) == (node.name, node.alt):
            return node
        return self._copies.setdefault(node, replace(node, name=name, alt=alt))

    def _regrouped(self, group: Group, members: list[Node]) -> list[Node]:
        if not members:
            return []
        if len(members) > 1 or group.shadow:
            return [replace(group, children=members, name=name_of(group) or _heading(members))]
        only = members[0]
        name, alt, link = name_of(group) or only.name, only.alt or group.alt, only.link or group.link
        self._copies[only] = replace(only, id=group.id or only.id, name=name, alt=alt, link=link)
        return [self._copies[only]]


def _can_lead(flat: FlatPage, piece: Piece) -> bool:
    """Whether nothing that stays on the slide lies under the piece."""
    ground = flat.ground(piece)
    while ground and not ground.result and ground.bounds.contains(piece.bounds):
        ground = flat.ground(ground)
    return ground is None


def _naming(node: Node) -> tuple[str, str]:
    """The node's name and alt text, worked out where it lacks them."""
    name, alt = name_of(node), node.alt
    if isinstance(node, Group) and node.icon:
        words = node.icon.rpartition("/")[2].replace("-", " ")
        name, alt = name or f"Icon: {words}", alt or f"{words} icon"
    elif isinstance(node, Picture):
        words = PurePosixPath(node.source).stem.replace("_", " ").replace("-", " ")
        name = name or words
        alt = alt or name
    return name, alt


def _heading(members: list[Node]) -> str:
    texts = (node for node in walk(members) if isinstance(node, Text))
    return next((f"Group: {text.name}" for text in texts if text.name), "")


def _cards_grouped(nodes: list[Node], page_area: float) -> list[Node]:
    """Groups each labelled card with what is drawn on it straight afterwards."""
    result: list[Node] = []
    index = 0
    while index < len(nodes):
        card, end = nodes[index], index + 1
        if isinstance(card, Shape) and card.fill and _can_join(card) and card.bounds.area < 0.35 * page_area:
            bounds = card.bounds
            while end < len(nodes) and _can_join(nodes[end]) and bounds.contains(nodes[end].bounds, 1.0):
                end += 1
        members = nodes[index:end]
        name = _heading(members) if len(members) > 2 else ""
        result += [Group(children=members, name=name, origins=card.origins)] if name else members
        index = end
    return result


def _can_join(node: Node) -> bool:
    return not slot_text(node) and not (isinstance(node, Group) and node.exhibit)
