"""From a layout as it is written to a frame on the deck's canvas."""

from dataclasses import replace
from typing import Any

from deckwright.page.components.frame_kinds import KINDS, kind_name
from deckwright.page.components.frames.drafts import WORD_SLOTS, Draft, Part
from deckwright.page.components.frames.refitting import Refit
from deckwright.page.components.pen import whole_points
from deckwright.page.svg.parsing import COMPONENTS
from deckwright.scene.canvas import Canvas, canvas_scale
from deckwright.scene.geometry import Box, polyline
from deckwright.scene.ground import ground_at
from deckwright.scene.nodes import Node, Placeholder, Text, walk
from deckwright.scene.outlines import moved
from deckwright.scene.paint import Color, Paint, transformed
from deckwright.scene.sampling import paint_at
from deckwright.scene.template import Frame, Layout, PictureSlot
from deckwright.scene.text import Align, Paragraph, Run
from deckwright.scene.theme import Theme
from deckwright.text.fonts.font import Font

_PLACEHOLDERS: dict[str, Placeholder] = {
    "title": "title",
    "kicker": "kicker",
    "subtitle": "subtitle",
    "text": "body",
    "aside": "body",
    "footer": "footer",
}
_ALIGNS: dict[str, Align] = {"center": "center", "end": "right", "right": "right"}
#: A title in less of the page's width has something beside it, which goes above or below on an upright page.
_BESIDE = 0.66
#: As a share of the page's width: the margin of an aside's panel, and as much again before it.
_CLEAR_OF_AN_ASIDE = 0.062
_DEEP = 0.1
#: Stands for the room that a page's headings leave.
UNDER_THE_TITLE, BLEEDING_UNDER_THE_TITLE = Box(0, 0, 0, 0), Box(0, 0, 1, 0)


def color_named(theme: Theme, name: str) -> Color:
    """A role, a hex colour, or whichever of text and background is "dark" or "light".

    "deep" is primary where that is dark, and else the dark. A design's own colour of such a name comes first.
    """
    if name in theme.colors:
        return theme.color(name)
    if name == "deep":
        name = "primary" if theme.color("primary").luminance < _DEEP else "dark"
    if name in ("dark", "light"):
        dark, light = sorted(
            (theme.color("text"), theme.color("background")), key=lambda each: each.luminance
        )
        return dark if name == "dark" else light
    return Color(name[1:]) if name.startswith("#") else theme.color(name)


class FrameBuilder:
    """Slots keep left-to-right places, since the pen mirrors what fills them. Artwork is mirrored here."""

    def __init__(self, name: str, draft: Draft, theme: Theme, canvas: Canvas, rtl: bool) -> None:
        self._name, self._draft, self._theme, self._canvas, self._rtl = name, draft, theme, canvas, rtl
        title = next(part for part in draft.parts if part.name == "title")
        drawn_for = title.file.design.canvas
        assert title.box
        is_beside = title.box.width < _BESIDE * drawn_for.width and title.slot.get("align") != "center"
        self._is_turned = is_beside and canvas.height > canvas.width and drawn_for.width > drawn_for.height

    def frame(self) -> Frame:
        background: Paint = color_named(self._theme, self._draft.values.get("ground") or "background")
        artwork: list[Node] = []
        overlay: list[Node] = []
        pictures: list[PictureSlot] = []
        for part in self._draft.parts:
            if part.name == "picture":
                pictures.append(self._picture_slot(part))
            elif not part.name:
                nodes, ground = self._artwork(part, is_first=not artwork and not pictures)
                background = ground or background
                artwork += nodes
                boxes = [self._mirrored(slot.box) for slot in pictures]
                overlay += [
                    node for node in nodes if any(node.bounds.inset(-1, -1).overlap(box) for box in boxes)
                ]
        aside = self._aside()
        slots = [self._clear_of(aside, slot) for slot in self._word_slots()]
        layout = Layout(self._name, artwork, slots, background)
        boxes_by_kind = {slot.placeholder: slot.frame for slot in layout.slots if slot.frame}
        title = boxes_by_kind["title"]
        room = boxes_by_kind.get("body", title)
        middle = self._mirrored(room).center
        paper = paint_at(background, *middle)
        return Frame(
            layout,
            room,
            ground_at(middle, artwork, paper),
            title,
            title,
            pictures=pictures,
            overlay=overlay,
            suits=self._draft.values.get("suits", ""),
            is_dense=kind_name(self._name) == "dense",
            aside=aside,
        )

    def _aside(self) -> Text | None:
        part = next((part for part in self._draft.parts if part.name == "aside"), None)
        return self._slot(part, self._refit(part).matrix.box(part.box)) if part and part.box else None

    def _clear_of(self, aside: Text | None, slot: Text) -> Text:
        """Slots that were drawn for the whole page give way to an aside."""
        if not (aside and aside.frame and slot.frame):
            return slot
        box, kept = slot.frame, aside.frame.inset(-_CLEAR_OF_AN_ASIDE * self._canvas.width, 0)
        if box.center[0] < kept.center[0]:
            left, right = box.x, min(box.right, kept.x)
        else:
            left, right = max(box.x, kept.right), box.right
        return replace(slot, frame=box._replace(x=left, width=max(right - left, 1.0)))

    def _mirrored(self, box: Box) -> Box:
        return box._replace(x=self._canvas.width - box.right) if self._rtl else box

    def _refit(self, part: Part) -> Refit:
        return Refit(part.file.design.canvas, self._canvas, self._is_turned, part.is_flipped)

    def _unit(self, part: Part) -> float:
        return canvas_scale(self._canvas) / canvas_scale(part.file.design.canvas)

    def _artwork(self, part: Part, is_first: bool) -> tuple[list[Node], Paint | None]:
        """The element's nodes, or the page's background if that is what it draws."""
        document, refit = part.file.document, self._refit(part)
        nodes, ground = document.draw(part.element), None
        if is_first:
            page = document.page(nodes)
            nodes, ground = page.nodes, page.background
        mirror = Refit(self._canvas, self._canvas, is_flipped=self._rtl)
        nodes = mirror.nodes(refit.nodes(nodes, part.element.get(f"{COMPONENTS}fit", "")), "stretch")
        for node in walk(nodes):
            node.line, node.origins = None, ()
        return nodes, transformed(ground, mirror.matrix @ refit.matrix) if ground else None

    def _picture_slot(self, part: Part) -> PictureSlot:
        values, refit = part.slot, self._refit(part)
        box = BLEEDING_UNDER_THE_TITLE if values.get("bleed") else UNDER_THE_TITLE
        outline = moved(polyline(values["points"], closed=True), refit.matrix) if "points" in values else None
        return PictureSlot(
            refit.matrix.box(part.box) if part.box else box,
            values.get("shape", "rect"),
            values.get("gap", 6.0) * self._unit(part),
            values.get("captions", "over"),
            int(values.get("holds", 1)),
            outline,
        )

    def _word_slots(self) -> list[Text]:
        parts = {part.name: part for part in self._draft.parts if part.name in WORD_SLOTS}
        boxes = {name: self._refit(part).matrix.box(part.box) for name, part in parts.items() if part.box}
        if self._is_turned:
            title = parts["title"].box
            assert title
            column = {
                name: part.box
                for name, part in parts.items()
                if part.box and part.box.x < title.right and title.x < part.box.right
            }
            boxes |= zip(column, self._refit(parts["title"]).boxes(list(column.values())), strict=True)
        slots = [self._slot(part, boxes[name]) for name, part in parts.items()]
        footers = [part for part in self._draft.parts if part.name == "footer"]
        if self._is_turned and KINDS[kind_name(self._name)].is_poster:
            # Its artwork has come to lie at the foot of the page.
            return slots
        return slots + [self._slot(part, self._footer_box(part, boxes["title"])) for part in footers[-1:]]

    def _footer_box(self, part: Part, title: Box) -> Box:
        """It stays at the foot of the page, also when the rest is turned."""
        assert part.box
        box = self._refit(part)._replace(is_turned=False).matrix.box(part.box)
        return box._replace(x=title.x, width=title.width) if self._is_turned else box

    def _slot(self, part: Part, box: Box) -> Text:
        """A placeholder whose one run has the size and colour that the layout asks for, or else none."""
        values: dict[str, Any] = part.slot
        color = color_named(self._theme, values["color"]) if "color" in values else None
        run = Run("", Font((), self._size(part)), color)
        return Text(
            paragraphs=[Paragraph((run,), align=_ALIGNS.get(values.get("align", ""), "left"))],
            frame=box,
            anchor=values.get("anchor", "top"),
            placeholder=_PLACEHOLDERS[part.name],
        )

    def _size(self, part: Part) -> float:
        size, kind = part.slot.get("size"), KINDS[kind_name(self._name)]
        if size:
            return self._theme.sizes[size] if isinstance(size, str) else whole_points(size * self._unit(part))
        if part.name != "title":
            return 0.0
        usual = self._theme.sizes[kind.title_role]
        return usual if kind.title_factor == 1 else whole_points(usual * kind.title_factor)
