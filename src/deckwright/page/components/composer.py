"""Drawing a page that uses components."""

from functools import partial

from deckwright.design.themes import completed
from deckwright.findings import Finding
from deckwright.page.components.block import built
from deckwright.page.components.clicks import cues_of
from deckwright.page.components.fitting import fitted
from deckwright.page.components.frames.choosing import page_frame, spare_layouts
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.scrim import add_scrims
from deckwright.page.components.turning import freehand
from deckwright.page.components.vocabulary import HEADINGS, CheckedPage, words_of
from deckwright.page.document import PageDocument
from deckwright.page.svg.parsing import Element
from deckwright.scene.canvas import canvas_scale
from deckwright.scene.geometry import Box, Matrix
from deckwright.scene.nodes import Group, Node, Picture, Text, walk
from deckwright.scene.page import Page
from deckwright.text.fonts.scripts import is_rtl, language_of


def compose(document: PageDocument) -> Page:
    canvas, setting = document.canvas, document.setting
    words = " ".join(words_of(document.root))
    theme = completed(
        setting.template.theme if setting.template else setting.theme,
        canvas,
        setting.language or language_of(words),
    )
    document.setting = setting._replace(theme=theme)
    checked = CheckedPage(document, theme)
    cues = cues_of(document, checked)
    headings = {each.name: each for each in checked.top_level if each.name in HEADINGS}
    portrait = canvas.height > canvas.width
    style = PageStyle(document, headings, theme, canvas_scale(canvas), portrait, is_rtl(words))
    pen = Pen(style, theme.color("background"), canvas.width / 2)
    if checked.frame or headings or any(each.name and each.is_flowing for each in checked.top_level):
        page = _framed(pen, checked)
    else:
        document.foreign = partial(_placed, pen, checked)
        page = document.page()
        page.background = page.background or (None if setting.template else theme.color("background"))
    _veil_under_freehand_words(pen, checked, page)
    page.theme, page.cues = theme, cues
    return page


def _veil_under_freehand_words(pen: Pen, checked: CheckedPage, page: Page) -> None:
    """Only on a `d:picture`: plain SVG is drawn as it is written."""
    top_level = (checked.elements.get(element) for element in pen.style.document.root.iterchildren("*"))
    if not all(each and (each.is_flowing or each.name in HEADINGS) for each in top_level):
        pictures = [node for node in walk(page.nodes) if isinstance(node, Picture) and node.is_laid_out]
        add_scrims(pen, page.nodes, pictures)


def _framed(pen: Pen, checked: CheckedPage) -> Page:
    document, headings = pen.style.document, pen.style.headings
    blocks = built([each for each in checked.top_level if each.is_flowing], pen.style)
    frame = page_frame(pen, checked.frame or "content", blocks)
    document.foreign = partial(_placed, pen if document.setting.template else frame.pen, checked)
    layout, nodes = frame.draw()
    for node in nodes:
        if isinstance(node, Text) and node.placeholder and node.placeholder in headings:
            headings[node.placeholder].claim([node])
    # Freehand work that comes before the first block lies behind the frame's content, the rest in front.
    behind: list[Node] = []
    in_front: list[Node] = []
    free = behind
    for element in document.root.iterchildren("*"):
        source = checked.elements.get(element)
        if source and source.is_flowing:
            free = in_front
        elif not (source and source.name in HEADINGS):
            free += freehand(pen, checked, element, nodes)
    page = document.page(behind + nodes + in_front)
    page.background = page.background or frame.background
    page.layout = layout
    page.spare_layouts = None if document.setting.template else partial(spare_layouts, pen)
    return page


def _placed(pen: Pen, checked: CheckedPage, element: Element, transform: Matrix) -> list[Node]:
    """A component that the SVG reader meets amid plain SVG, in the box that it states."""
    if element not in checked.elements:
        return []
    source = checked.elements[element]
    document, values = pen.style.document, source.values
    width = values.get("width") or values.get("size")
    if not width:
        document.report_finding(Finding.of("component.invalid/no-width", name=source.name), element)
        return []
    box = Box(values.get("x", 0.0), values.get("y", 0.0), width, values.get("height", 0.0))
    # Type keeps its role's size however the drawing around it is scaled; only a turn is passed on.
    upright = not transform.b and not transform.c and transform.a > 0 and transform.d > 0
    box = transform.box(box) if upright else box
    sides = {"width": box.width, "height": box.height, "size": box.width}
    scaled = source._replace(values={name: sides.get(name, value) for name, value in values.items()})
    blocks = built([scaled], pen.style)
    if not blocks:
        return []
    room = box if box.height else box._replace(height=max(document.canvas.height - box.y, 1.0))
    pen = pen._replace(axis=box.center[0], behind_is_unknown=True)
    pen, extent = fitted(blocks[0], pen, room, may_grow=False)
    nodes = blocks[0].place(pen, box._replace(height=max(box.height, extent.least)))
    if not upright:
        for node in walk(nodes):
            if isinstance(node, Group):
                node.exhibit = None
            else:
                node.transform = transform @ node.transform
    return nodes
