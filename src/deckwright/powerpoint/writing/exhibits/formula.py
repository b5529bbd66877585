"""A formula that stands by itself, with its drawing for viewers that lack Office Math."""

from collections.abc import Callable
from dataclasses import replace

from deckwright.powerpoint.package.markup import whole
from deckwright.powerpoint.writing.alternatives import alternatives_xml
from deckwright.powerpoint.writing.exhibits.fallback import outlined
from deckwright.powerpoint.writing.geometry import RECTANGLE
from deckwright.powerpoint.writing.office_math import display_xml
from deckwright.powerpoint.writing.placement import EMU_PER_POINT
from deckwright.powerpoint.writing.slide import SlideWriter
from deckwright.scene.exhibits import Formula
from deckwright.scene.nodes import Group, Node


def formula_xml(
    group: Group, formula: Formula, slide: SlideWriter, nodes_xml: Callable[[list[Node]], str]
) -> str:
    drawing = replace(group, children=outlined(group.children), exhibit=None, name=group.name or "Formula")
    slide.share_id(drawing, group)
    size = whole(100 * formula.size * slide.view.a / EMU_PER_POINT, 100, 400_000)
    # Stated once for the shape, size and colour reach bars and brackets as well as letters.
    style = f'<a:lvl1pPr><a:defRPr sz="{size}">{slide.fill_xml(formula.color)}</a:defRPr></a:lvl1pPr>'
    justify = "centerGroup" if formula.align == "center" else formula.align
    shape = (
        f'<p:sp><p:nvSpPr>{slide.identity_xml(group, "Formula")}<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>'
        f"<p:spPr><a:xfrm>{slide.extent_xml(formula.box)}</a:xfrm>{RECTANGLE}<a:noFill/></p:spPr><p:txBody>"
        '<a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr">'
        f"<a:noAutofit/></a:bodyPr><a:lstStyle>{style}</a:lstStyle>"
        f'<a:p>{display_xml(formula.math, justify)}<a:endParaRPr lang="en-US" sz="{size}"/></a:p></p:txBody></p:sp>'
    )
    return alternatives_xml(shape, nodes_xml([drawing]))
