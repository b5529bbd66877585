"""One of a template's layouts as a frame: its slots, its artwork and the room that they leave."""

import io
from dataclasses import replace
from typing import NamedTuple

from deckwright.powerpoint.package.building import Part
from deckwright.powerpoint.package.elements import Element, attribute, find, made
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.shapes import paragraphs_in, placeholder_of, reference_of, top_shapes
from deckwright.powerpoint.reading.typesetting import Typesetter
from deckwright.powerpoint.templates.learning import texts_by_size
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Picture, Placeholder, Shape, Text
from deckwright.scene.paint import WHITE, Color, Paint, contrast
from deckwright.scene.template import Frame, Layout
from deckwright.scene.text import Run

_TEXT_KINDS = ("title", "subTitle", "body", "obj")
_FOOTER_ROLES: dict[str, Placeholder] = {"ftr": "footer", "sldNum": "slide-number"}
#: A placeholder that covers less of the page is no room for a page's content.
ROOMY = 0.3


class Binding(NamedTuple):
    """How a slide fills a frame's slots."""

    part: Part
    #: Each slot as the layout gives it, with the attributes of its p:ph.
    slots: list[tuple[Text, str]]
    #: The index of the heading's placeholder, where that is not a title.
    heading_index: str = ""


def layout_name(layout: Part) -> str:
    return attribute(find(layout.tree, "p:cSld"), "name")


def text_slots(layout: Part) -> list[Element]:
    return [shape for shape in top_shapes(layout.tree) if placeholder_of(shape) in _TEXT_KINDS]


def frame_of(reader: Reader, kind: str, sample: Reader | None) -> tuple[Frame, Binding]:
    """The layout must have a text slot. `sample` shows which one a cover's title goes in, and how it looks."""
    shapes, shown = _slot_shapes(reader, kind, sample)
    background, artwork = reader.backdrop()
    given = {role: _slot(reader, shape, role) for role, shape in shapes.items()}
    slots = dict(given)
    if sample and shown is not None:
        look = Typesetter(sample, shown).paragraph(paragraphs_in(shown)[0]).runs[0]
        slots["title"] = _restyled(given["title"], look)
        if under := given.get("subtitle"):
            # It was styled as a title, and now stands under one.
            run = under.paragraphs[0].runs[0]
            slots["subtitle"] = _restyled(under, run._replace(font=look.font._replace(bold=False)))
    heading = reader.box(shapes["title"])
    room = given["body"].frame if "body" in given else None
    room = room or _room_under(heading, artwork, Box(0, 0, *reader.canvas), given["title"].frame or heading)
    clear = _clear_of(artwork, given["title"].frame or heading)
    ground = _ground(background, artwork, room)
    artwork += reader.ground(shapes["title"], heading)
    for role in ("footer", "slide-number"):
        # Some templates hide these by giving them the page's colour, or by putting a logo there.
        if role in slots and not _shows(slots[role], background, artwork):
            del slots[role]
    capitals = frozenset(role for role, shape in shapes.items() if Typesetter(reader, shape).capitals)
    layout = Layout(kind, artwork, list(slots.values()), background)
    references = [(given[role], _reference(shape)) for role, shape in shapes.items()]
    is_title = placeholder_of(shapes["title"]) == "title"
    index = "" if is_title else attribute(reference_of(shapes["title"]), "idx")
    return Frame(layout, room, ground, clear, heading, capitals), Binding(reader.part, references, index)


def _slot_shapes(
    reader: Reader, kind: str, sample: Reader | None
) -> tuple[dict[Placeholder, Element], Element | None]:
    """The layout's shape for each role, and the sample's heading where that is not in a title placeholder."""
    offered = text_slots(reader.part)
    offered.sort(key=lambda shape: (placeholder_of(shape) != "title", -reader.box(shape).area))
    shown = None
    if sample and kind != "content" and (texts := texts_by_size(sample)) and placeholder_of(texts[0]):
        # In a deck that was built on this template, the title stands on the heading's slot.
        in_its_place = [each for each in offered if reader.box(each) == sample.box(texts[0])]
        used = next(iter(in_its_place + sample.lineage(texts[0])[1:]), None)
        if used is not None and used in offered and placeholder_of(used) in ("body", "obj"):
            offered.sort(key=lambda shape: shape is not used)
            shown = texts[0]
    roles: tuple[Placeholder, ...] = ("title", "body" if kind == "content" else "subtitle")
    if kind != "content":
        offered[1:] = sorted(offered[1:], key=lambda shape: placeholder_of(shape) != "subTitle")
    elif len(offered) > 1 and reader.share(reader.box(offered[1])) < ROOMY:
        del offered[1:]
    shapes = dict(zip(roles, offered, strict=False))
    for shape in top_shapes(reader.tree):
        if kind in ("content", "section") and placeholder_of(shape) in _FOOTER_ROLES:
            shapes[_FOOTER_ROLES[placeholder_of(shape)]] = shape
    return shapes, shown


def _slot(reader: Reader, shape: Element, role: Placeholder) -> Text:
    typesetter = Typesetter(reader, shape)
    typesetter.scale = 1.0
    levels = [
        typesetter.paragraph(made(f'<a:p><a:pPr lvl="{level}"/><a:r><a:t>Text</a:t></a:r></a:p>'))
        for level in range(9 if role == "body" else 1)
    ]
    text = typesetter.text(reader.box(shape), levels)
    text.placeholder = role
    return text


def _restyled(slot: Text, run: Run) -> Text:
    return replace(slot, paragraphs=[slot.paragraphs[0]._replace(runs=(run,), bullet=None, indent=0)])


def _reference(shape: Element) -> str:
    stated = {name: attribute(reference_of(shape), name) for name in ("type", "orient", "sz", "idx")}
    return "".join(f' {name}="{value}"' for name, value in stated.items() if value.isalnum())


def _room_under(heading: Box, artwork: list[Node], page: Box, title: Box) -> Box:
    """Under the title, within its margins, and clear of bands and logos at the page's edges."""
    margin, gap = min(max(title.x, 0.04 * page.width), 0.09 * page.width), 0.025 * page.height
    left, top, right, bottom = margin, heading.bottom + gap, page.right - margin, 0.91 * page.height
    for box in (node.bounds for node in artwork if node.bounds.area < 0.4 * page.area):
        if box.height > 0.5 * page.height:
            left = max(left, box.right + gap) if box.right < 0.3 * page.width else left
            right = min(right, box.x - gap) if box.x > 0.7 * page.width else right
        elif box.x < right and box.right > left:
            top = max(top, box.bottom + gap) if box.bottom < 0.3 * page.height else top
            bottom = min(bottom, box.y - gap) if box.y > 0.75 * page.height else bottom
    return Box(left, top, right - left, max(bottom - top, 1.0))


def _clear_of(artwork: list[Node], slot: Box) -> Box:
    for box in (node.bounds for node in artwork if isinstance(node, Picture | Text)):
        shared = slot.overlap(box)
        if shared and shared.width < 0.5 * slot.width and shared.height > 0.3 * min(slot.height, box.height):
            gap = 0.01 * slot.width
            is_to_the_right = box.center[0] > slot.center[0]
            left, right = (slot.x, box.x - gap) if is_to_the_right else (box.right + gap, slot.right)
            slot = slot._replace(x=left, width=right - left)
    return slot


def _ground(background: Paint | None, artwork: list[Node], room: Box) -> Color:
    ground = _average(background).over(WHITE)
    for node in artwork:
        if node.bounds.contains(room, 0.02 * room.width):
            if isinstance(node, Picture):
                ground = _average_of(node).over(ground)
            elif isinstance(node, Shape):
                ground = _average(node.fill).over(ground)
    return ground


def _shows(slot: Text, background: Paint | None, artwork: list[Node]) -> bool:
    ink = slot.paragraphs[0].runs[0].fill
    place = slot.frame or slot.box
    logos = (node for node in artwork if isinstance(node, Picture) and not node.bounds.contains(place))
    if any(logo.bounds.overlap(slot.box) for logo in logos):
        return False
    return isinstance(ink, Color) and contrast(ink, _ground(background, artwork, slot.box)) >= 2


def _average(paint: Paint | None) -> Color:
    if paint is None or isinstance(paint, Color):
        return paint or Color("FFFFFF", 0)
    first, last = paint.stops[0].color, paint.stops[-1].color
    return Color(Color(first.rgb, 0.5).over(last).rgb, (first.alpha + last.alpha) / 2)


def _average_of(picture: Picture) -> Color:
    from PIL import Image

    try:
        image = Image.open(io.BytesIO(picture.bitmap.data)).convert("RGBA")
    except OSError:
        return Color("FFFFFF", 0)
    pixel = image.resize((1, 1), Image.Resampling.BOX).tobytes()
    return Color(pixel[:3].hex().upper(), picture.opacity * pixel[3] / 255)
