"""The d:formula element, and short maths for running text."""

import math
import re

from lxml import etree

from deckwright.page.exhibits.maths.inline import linear
from deckwright.page.exhibits.maths.latex import parse_latex
from deckwright.page.exhibits.maths.typeset import MathBox, MathTypesetter, nodes_of
from deckwright.page.exhibits.request import Request
from deckwright.page.svg.document import Document
from deckwright.scene.exhibits import Formula, Math
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group
from deckwright.scene.paint import Color
from deckwright.scene.text import ALIGNS, SHARE_BEFORE

ATTRIBUTES = frozenset({"align"})
#: Office sets maths in Cambria Math, which is wider and looser than our drawing; this much room is kept.
_WIDER, _MARGIN = 1.15, 0.3
#: A formula shrinks to this share of its size at most.
_SMALLEST = 0.6


def inline_text(latex: str) -> str:
    """Readable Unicode, such as "E = mc²". Bad LaTeX keeps its words and loses its markup."""
    try:
        text = linear(parse_latex(latex))
    except ValueError:
        text = re.sub(r"[\\{}$]", " ", latex)
    return " ".join(text.split())


def formula(element: etree._Element, box: Box, document: Document, size: float, color: Color) -> Group | None:
    """The formula at the top of the box, as tall as it needs to be; None when there are findings instead."""
    request = Request(element, document)
    align, tree = ALIGNS[request.choice("align", ("center", "left", "right"))], _read(request)
    if tree is None or request.errors:
        return None
    needed = _extent(MathTypesetter(size).set(tree), size)[0]
    if needed * _SMALLEST > box.width:
        message = f"is {math.ceil(needed * _SMALLEST - box.width)} px too wide at its smallest"
        request.report("component.overflow", message, "break it into lines with \\\\, or widen it")
        return None
    size *= min(1.0, box.width / max(needed, 1))
    block = MathTypesetter(size).set(tree)
    x = box.x + (box.width - block.width) * SHARE_BEFORE[align]
    nodes = list(nodes_of(block, x, box.y + _MARGIN * size + block.up, color))
    exhibit = Formula(box._replace(height=_extent(block, size)[1]), tree, size, color, align)
    return request.group(nodes, exhibit, linear(tree))


def formula_size(element: etree._Element, document: Document, size: float) -> tuple[float, float]:
    """The width and height that it wants. Nothing is reported, and bad LaTeX has no size."""
    tree = _read(Request(element, document, quiet=True))
    return _extent(MathTypesetter(size).set(tree), size) if tree else (0.0, 0.0)


def _extent(block: MathBox, size: float) -> tuple[float, float]:
    return block.width * _WIDER, block.up + block.down + 2 * _MARGIN * size


def _read(request: Request) -> Math | None:
    try:
        return parse_latex(request.body())
    except ValueError as error:
        request.refuse(
            f"the LaTeX cannot be read: {error}", "use standard maths commands, with every { closed"
        )
        return None
