"""Putting a draft's pieces back into a tree, with the groups and names that help a person."""

from dataclasses import replace
from pathlib import PurePosixPath

from deckwright.editable.draft import Draft, Piece, is_whole, name_of
from deckwright.scene.nodes import Group, Node, Picture, Shape, Text, walk


def assembled(draft: Draft) -> list[Node]:
    pieces = iter(draft.pieces)
    waiting: dict[Piece, list[Node]] = {}
    for piece, text in draft.placeholders:
        waiting.setdefault(piece, []).append(text)
    #: Shapes that were copied here, which connectors have to follow.
    copies: dict[Node | None, Node] = {}
    first: list[Node] = []
    due: list[Node] = []

    def changed(node: Node, **fields: object) -> Node:
        copies[node] = replace(node, **fields)  # type: ignore[arg-type]
        return copies[node]

    def rebuilt(nodes: list[Node], is_top: bool) -> list[Node]:
        result: list[Node] = []
        for node in nodes:
            if not isinstance(node, Group) or is_whole(node):
                piece = next(pieces)
                result += [
                    changed(new, **fields) if (fields := _naming(new)) else new for new in piece.result
                ]
                for text in waiting.get(piece, ()):
                    # Screen readers and the Tab key go through a slide from the back.
                    leads = isinstance(text, Text) and text.placeholder == "title" and _can_lead(draft, piece)
                    (first if leads else due).append(text)
            elif node in draft.wrappers:
                result += rebuilt(node.children, is_top)
            else:
                result += regrouped(node, rebuilt(node.children, False))
            if is_top:
                result += due
                due.clear()
        return result

    def regrouped(group: Group, members: list[Node]) -> list[Node]:
        if len(members) == 1 and not group.shadow:
            only = members[0]
            name, alt, link = name_of(group) or only.name, only.alt or group.alt, only.link or group.link
            return [changed(only, id=group.id or only.id, name=name, alt=alt, link=link)]
        name = name_of(group) or _heading(members)
        return [replace(group, children=members, name=name)] if members else []

    nodes = rebuilt(draft.page.nodes, True)
    nodes = first + _cards_grouped(nodes, draft.page.canvas.width * draft.page.canvas.height)
    return _reglued(nodes, copies)


def _can_lead(draft: Draft, piece: Piece) -> bool:
    """Whether nothing that stays on the slide lies under the piece."""
    ground = draft.ground(piece)
    while ground and not ground.result and ground.bounds.contains(piece.bounds):
        ground = draft.ground(ground)
    return ground is None


def _naming(node: Node) -> dict[str, object]:
    """The name and alt text that the node lacks and that can be worked out."""
    name, alt = name_of(node), node.alt
    if isinstance(node, Group) and node.icon:
        words = node.icon.rpartition("/")[2].replace("-", " ")
        name, alt = name or f"Icon: {words}", alt or f"{words} icon"
    elif isinstance(node, Picture):
        words = PurePosixPath(node.source).stem.replace("_", " ").replace("-", " ")
        name = name or words
        alt = alt or name
    return {} if (name, alt) == (node.name, node.alt) else {"name": name, "alt": alt}


def _heading(members: list[Node]) -> str:
    texts = (node for node in walk(members) if isinstance(node, Text))
    return next((f"Group: {text.name}" for text in texts if text.name), "")


def _cards_grouped(nodes: list[Node], page_area: float) -> list[Node]:
    """Groups each labelled card with what is drawn on it straight afterwards."""
    result: list[Node] = []
    index = 0
    while index < len(nodes):
        card, end = nodes[index], index + 1
        if isinstance(card, Shape) and card.fill and (bounds := card.bounds).area < 0.35 * page_area:
            while end < len(nodes) and _can_join(nodes[end]) and bounds.contains(nodes[end].bounds, 1.0):
                end += 1
        members = nodes[index:end]
        name = _heading(members) if len(members) > 2 else ""
        result += [Group(children=members, name=name)] if name else members
        index = end
    return result


def _can_join(node: Node) -> bool:
    return not (isinstance(node, Text) and node.placeholder) and not (
        isinstance(node, Group) and node.exhibit
    )


def _reglued(nodes: list[Node], copies: dict[Node | None, Node]) -> list[Node]:
    def latest(shape: Node | None) -> Shape | None:
        while shape in copies:
            shape = copies[shape]
        return shape if isinstance(shape, Shape) else None

    for node in walk(nodes) if copies else ():
        # Every glued line is the draft's own copy, so this leaves the page untouched.
        if isinstance(node, Shape) and (node.starts_on in copies or node.ends_on in copies):
            node.starts_on, node.ends_on = latest(node.starts_on), latest(node.ends_on)
    return nodes
