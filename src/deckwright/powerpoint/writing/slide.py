"""One slide, layout or master while it is being written: its ids, relationships, paints and text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple
from urllib.parse import quote

from deckwright.powerpoint.package.building import Package, Part
from deckwright.powerpoint.package.markup import escape
from deckwright.powerpoint.writing.paint import UNIT_BOX, effect_xml, fill_xml, line_xml
from deckwright.powerpoint.writing.palette import Palette
from deckwright.powerpoint.writing.placement import coordinate, place
from deckwright.powerpoint.writing.shape_ids import SlideIds
from deckwright.powerpoint.writing.text import TextWriter, ThemeFonts
from deckwright.scene.geometry import IDENTITY, Box, Matrix
from deckwright.scene.nodes import Node
from deckwright.scene.paint import Paint, Shadow, Stroke
from deckwright.scene.text import Paragraph


class DeckContext(NamedTuple):
    """What all the parts of a deck share."""

    package: Package
    palette: Palette
    fonts: ThemeFonts
    language: str
    #: Every slide's part, in order, as targets for jumps.
    slides: Sequence[Part]


class SlideWriter:
    """Lengths that its methods take are canvas pixels."""

    def __init__(self, deck: DeckContext, part: Part, view: Matrix, page: str | None = None) -> None:
        """`page` is the id of a slide's page. The shapes of a layout or master belong to none."""
        self.deck = deck
        self.part = part
        #: From canvas pixels to EMU.
        self.view = view
        self.text = TextWriter(deck.palette, deck.fonts, deck.language, self.link_xml)
        self._shape_ids = None if page is None else SlideIds(page)
        #: Each node's number in its p:cNvPr. A connector may ask for one before that node is written.
        self.ids: defaultdict[Node, int] = defaultdict(count(2).__next__)

    def share_id(self, stand_in: Node, node: Node) -> None:
        """Write `stand_in` under the ids of the node that it is an altered copy of."""
        self.ids[stand_in] = self.ids[node]
        if self._shape_ids:
            self._shape_ids.add_stand_in(stand_in, node)

    def image_id(self, data: bytes, media_type: str) -> str:
        return self.part.relate("image", self.deck.package.image(data, media_type))

    def placing(self, transform: Matrix) -> Matrix:
        """From a node's coordinates to EMU."""
        return self.view if transform is IDENTITY else self.view @ transform

    def emu(self, pixels: float) -> int:
        return coordinate(pixels * self.view.a)

    def extent_xml(self, box: Box) -> str:
        """The a:off and a:ext of an upright box on the canvas."""
        return place(box, self.view).extent_xml()

    def fill_xml(self, paint: Paint | None, box: Box = UNIT_BOX) -> str:
        return fill_xml(paint, box, self.view, self.deck.palette)

    def line_xml(self, stroke: Stroke | None, tag: str = "a:ln") -> str:
        return line_xml(stroke, UNIT_BOX, self.view, self.deck.palette, tag)

    def effect_xml(self, shadow: Shadow | None) -> str:
        return effect_xml(shadow, self.view.a, self.deck.palette)

    def paragraphs_xml(self, paragraphs: Sequence[Paragraph], in_a_cell: bool = False) -> str:
        """The a:p elements of a text body: at least one."""
        return self.text.paragraphs_xml(paragraphs, self.view.a, in_a_cell=in_a_cell)

    def identity_xml(self, node: Node, name: str) -> str:
        """The p:cNvPr with the node's ids, alt text and link, and `name` when it has none of its own."""
        number = self.ids[node]
        opening = f'<p:cNvPr id="{number}" name="{escape(node.name or f"{name} {number}")}"'
        if node.alt:
            opening += f' descr="{escape(node.alt)}"'
        content = self.link_xml(node.link) if node.link else ""
        if self._shape_ids:
            content += self._shape_ids.next_id(node).xml()
        return f"{opening}>{content}</p:cNvPr>" if content else f"{opening}/>"

    def link_xml(self, link: str, content: str = "") -> str:
        """An a:hlinkClick; empty for a jump to a slide that the deck lacks."""
        if not link.startswith("#"):
            address = quote(link, safe="%/:?#@!$&'()*+,;=[]", errors="ignore")
            return f'<a:hlinkClick r:id="{self.part.relate("hyperlink", address)}">{content}</a:hlinkClick>'
        jump = re.fullmatch(r"#slide-([0-9]{1,6})", link)
        if not jump or not 1 <= int(jump[1]) <= len(self.deck.slides):
            return ""
        rid = self.part.relate("slide", self.deck.slides[int(jump[1]) - 1])
        return f'<a:hlinkClick r:id="{rid}" action="ppaction://hlinksldjump">{content}</a:hlinkClick>'
