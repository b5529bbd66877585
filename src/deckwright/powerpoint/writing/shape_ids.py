"""The id that each exported shape carries, and the way from it back to its page. See docs/export.md."""

import hashlib
from dataclasses import dataclass, field

from deckwright.page.svg.addresses import addresses
from deckwright.page.svg.parsing import Element, parse
from deckwright.powerpoint.package.markup import escape
from deckwright.scene.nodes import Group, Node, Shape, Text, slot_text, walk

_NAMESPACE = "urn:deckwright"
#: A program keeps the extensions that it does not know (ECMA-376 part 1, L.7.3.4.1).
_EXTENSION = "{6F1D0C52-8B3A-4E97-A4D1-3C5E7B90D2A6}"


@dataclass(frozen=True, slots=True)
class ShapeId:
    #: The `page_mark` of its page's id.
    page: str
    #: The address of the element that made the shape; empty when none did.
    element: str
    #: Which of the element's shapes it is, such as "text" or "shape-2". With no element, what it is for.
    part: str
    #: Further elements that went into the shape. They come and go with edits, so they are not compared.
    merged: tuple[str, ...] = field(default=(), compare=False)

    def xml(self) -> str:
        """The last child of a p:cNvPr."""
        merged = f' merged="{escape(" ".join(self.merged))}"' if self.merged else ""
        return (
            f'<a:extLst><a:ext uri="{_EXTENSION}"><dw:id xmlns:dw="{_NAMESPACE}" page="{escape(self.page)}" '
            f'element="{escape(self.element)}" part="{escape(self.part)}"{merged}/></a:ext></a:extLst>'
        )


def page_mark(page_id: str) -> str:
    """A page's id is made from its first title, which must not travel hidden in a deck that has been retitled."""
    return hashlib.sha256(page_id.encode(errors="replace")).hexdigest()[:12]


def shape_id(shape: Element) -> ShapeId | None:
    """The id of a p:sp, p:pic, p:grpSp, p:cxnSp or p:graphicFrame. None for one that we did not write."""
    found = shape.find(f"*/{{*}}cNvPr/*/*/{{{_NAMESPACE}}}id")
    if found is None:
        return None
    page, element, part, merged = (found.get(name, "") for name in ("page", "element", "part", "merged"))
    return ShapeId(page, element, part, tuple(merged.split()))


def source_elements(shape: ShapeId, page: bytes) -> list[Element]:
    """Those of the shape's elements that the page's file has, its own first. Raises Failure for a broken file."""
    elements = {address: element for element, address in addresses(parse(page)).items()}
    return [elements[address] for address in (shape.element, *shape.merged) if address in elements]


class SlideIds:
    """Gives the shapes of one slide their ids, as they are written."""

    def __init__(self, page: str) -> None:
        self._page = page_mark(page)
        self._counts: dict[tuple[str, str], int] = {}
        self._in_icons: set[Node] = set()

    def next_id(self, node: Node) -> ShapeId:
        """Each kind of part is counted by itself, so that a theme's trimmings do not renumber the words."""
        label = node.text.origins if isinstance(node, Shape) and node.text else ()
        element, *merged = dict.fromkeys(node.origins + label) or ("",)
        part = self._kind(node) if element else _purpose(node) or self._kind(node)
        count = self._counts[element, part] = self._counts.get((element, part), 0) + 1
        if isinstance(node, Group) and node.icon:
            self._in_icons.update(walk(node.children))
        return ShapeId(self._page, element, part if count == 1 else f"{part}-{count}", tuple(merged))

    def add_stand_in(self, stand_in: Node, node: Node) -> None:
        """An altered copy of an icon's part is still one."""
        if node in self._in_icons:
            self._in_icons.add(stand_in)

    def _kind(self, node: Node) -> str:
        if node in self._in_icons:
            return "icon-part"
        if isinstance(node, Shape):
            # A <rect> is the same shape whether or not another element's words have become its label.
            return "text" if node.text and node.text.origins == node.origins else "shape"
        if isinstance(node, Group):
            if node.exhibit:
                return "exhibit"
            return "icon" if node.icon else "group"
        return "text" if isinstance(node, Text) else "picture"


def _purpose(node: Node) -> str | None:
    """What a node that no element made is for: a placeholder's role, or the id that its maker gave it."""
    text = slot_text(node)
    return text.placeholder if text else node.id
