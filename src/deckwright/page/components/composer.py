"""Drawing a page that uses components."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckwright.design.themes import canvas_scale, completed, design_of
from deckwright.findings import excerpt
from deckwright.page.components.builder import blocks_in, build
from deckwright.page.components.content_frame import ContentFrame
from deckwright.page.components.fitting import fitted
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.poster_frame import PosterFrame
from deckwright.page.components.vocabulary import (
    FRAME,
    HEADINGS,
    body_of,
    check,
    component_name,
    is_flowing,
    number,
    words_of,
)
from deckwright.scene.geometry import IDENTITY, Box, Matrix
from deckwright.scene.nodes import Group, Node, walk
from deckwright.scene.page import Page
from deckwright.text.fonts.scripts import is_rtl, language_of

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

    from deckwright.page.svg.document import Document


def compose(document: Document) -> Page:
    canvas, setting = document.canvas, document.setting
    words = " ".join(words_of(document.root))
    theme = completed(
        setting.template.theme if setting.template else setting.theme,
        canvas,
        setting.language or language_of(words),
    )
    document.setting = setting._replace(theme=theme)
    check(document)
    if loose := body_of(document.root).strip():
        message = f"the page holds the loose text {excerpt(loose)}"
        document.report("component.invalid", message, "wrap it in d:text", document.root)
    portrait = canvas.height > canvas.width
    stage = PageStyle(document, theme, design_of(theme.name), canvas_scale(canvas), portrait, is_rtl(words))
    pen = Pen(stage, theme.color("background"), canvas.width / 2)
    names = [(component_name(element), is_flowing(element)) for element in document.root]
    if FRAME in document.root.attrib or any(name in HEADINGS or (name and flows) for name, flows in names):
        page = _framed(pen)
    else:
        document.foreign = lambda element, transform: _placed(pen, element, transform)
        page = document.page()
        page.background = page.background or (None if setting.template else theme.color("background"))
    page.theme = theme
    return page


def _framed(pen: Pen) -> Page:
    document = pen.stage.document
    kind = document.root.get(FRAME, "content")
    # Freehand work that comes before the first component lies behind the frame's content, the rest in front.
    behind: list[Element] = []
    in_front: list[Element] = []
    free = behind
    for element in document.root:
        if is_flowing(element) or component_name(element) in HEADINGS:
            free = in_front if is_flowing(element) else free
        elif isinstance(element.tag, str):
            free.append(element)
    blocks = blocks_in(document.root, pen.stage)
    frames = document.setting.template.frames if document.setting.template else None
    poster = None if kind == "content" or frames else PosterFrame(pen, kind, blocks)
    document.foreign = lambda element, transform: _placed(poster.pen if poster else pen, element, transform)
    if frames:
        from deckwright.page.components.template_frame import TemplateFrame

        kind = kind if kind in frames else "content"
        layout, nodes = TemplateFrame(pen, kind, frames[kind]).draw(blocks)
    else:
        layout, nodes = poster.draw() if poster else ContentFrame(pen).draw(blocks)
        if pen.stage.rtl:
            # Its artwork is mirrored, so it cannot share a layout with the deck's other pages.
            layout = layout._replace(name=f"{layout.name} (right to left)")
    under, over = ([node for each in part for node in document.draw(each)] for part in (behind, in_front))
    page = document.page(under + nodes + over)
    usual = layout.background if frames else poster.background if poster else pen.color("background")
    page.background = page.background or usual
    page.layout = layout
    return page


def _placed(pen: Pen, element: Element, transform: Matrix) -> list[Node]:
    """A component amid plain SVG, in the box that it states."""
    name, document = component_name(element), pen.stage.document
    if not (element.get("width") or (name == "icon" and element.get("size"))):
        hint = "give it x, y, width and height, or drop x and y and let the frame place it"
        document.report("component.invalid", f"d:{name} amid plain SVG has no width", hint, element)
        return []
    width = number(element, "width", number(element, "size"))
    box = Box(number(element, "x"), number(element, "y"), width, number(element, "height"))
    # Type keeps its role's size however the drawing around it is scaled; only a turn is passed on.
    upright = not transform.b and not transform.c and transform.a > 0 and transform.d > 0
    box = transform.box(box) if upright else box
    for attribute in ("width", "height", "size"):
        if element.get(attribute):
            element.set(attribute, str(box.height if attribute == "height" else box.width))
    block = build(element, pen.stage)
    if not block:
        return []
    room = box if box.height else box._replace(height=max(document.canvas.height - box.y, 1.0))
    pen, extent = fitted(block, pen._replace(axis=box.center[0], guessing=True), room, may_grow=False)
    nodes = block.place(pen, box._replace(height=max(box.height, extent.least)))
    for node in walk(nodes) if not upright and transform != IDENTITY else ():
        if isinstance(node, Group):
            node.exhibit = None
        else:
            node.transform = transform @ node.transform
    return nodes
