"""Pictures, icons and freehand drawings as blocks."""

from __future__ import annotations

import functools
import math
import re
from typing import TYPE_CHECKING

from deckwright.page.components.block import Component, Extent, grouped
from deckwright.page.components.pen import Pen, square_around
from deckwright.page.components.prose import height_of, paragraph, prose
from deckwright.page.components.vocabulary import number
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Bitmap, Node, Picture
from deckwright.scene.text import Paragraph

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

    from deckwright.page.svg.document import Document

_FOCUS = {"top": (0.5, 0.0), "bottom": (0.5, 1.0), "left": (0.0, 0.5), "right": (1.0, 0.5)}
#: With no `fit`, a picture is cropped only while this share of it is left.
_KEPT = 0.6
#: A small picture that is shown whole is not enlarged past this, where it would blur.
_ENLARGEMENT = 1.6


def visual_height(pen: Pen, usual: float) -> float:
    """The least height of a picture or chart. It falls faster than type, and so gives way first."""
    return pen.px(usual) * float(pen.zoom**1.4)


class Photo(Component):
    fills = edged = squeezes = True

    def __init__(self, element: Element, document: Document) -> None:
        super().__init__(element)
        self.document = document

    @functools.cached_property
    def loaded(self) -> tuple[Bitmap, str] | None:
        return self.document.bitmap(self.get("href"), self.element)

    def caption(self, pen: Pen, align: str = "start") -> list[Paragraph]:
        run = pen.run(pen.size("caption", ceiling=1.15), "muted")
        credit = [paragraph(pen, self.get("credit"), pen.run(pen.floor("caption"), "muted"), align)]
        return prose(pen, self.body, run, align=align) + (credit if self.get("credit") else [])

    def _caption_height(self, pen: Pen, width: float) -> float:
        height = height_of(self.caption(pen), width)
        return height and height + pen.px(10)

    def measure(self, pen: Pen, width: float) -> Extent:
        natural = width * self.loaded[0].height / self.loaded[0].width if self.loaded else math.inf
        return Extent(min(visual_height(pen, 250), natural) + self._caption_height(pen, width), math.inf)

    def picture(self, pen: Pen, box: Box, fit: str, radius: float = 0.0) -> Picture | None:
        if not self.loaded:
            return None
        bitmap, source = self.loaded
        whole, filling = sorted((box.width / bitmap.width, box.height / bitmap.height))
        cropped = fit == "cover" or (not fit and whole / filling >= _KEPT and filling <= pen.px(_ENLARGEMENT))
        scale = filling if cropped else min(whole, pen.px(_ENLARGEMENT))
        width, height = bitmap.width * scale, bitmap.height * scale
        across, down = _FOCUS.get(self.get("focus") if cropped else "", (0.5, 0.5))
        box = pen.placed(box)
        extent = Box(
            box.x + (box.width - width) * across, box.y + (box.height - height) * down, width, height
        )
        return Picture(
            bitmap=bitmap,
            geometry=Rect(box, radius, radius) if cropped else Rect(extent),
            extent=extent,
            source=source,
            alt=self.get("alt", " ".join(self.body.split())),
            line=self.element.sourceline,
        )

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        below = self._caption_height(pen, box.width)
        area = box._replace(height=max(box.height - below, 1.0))
        picture = self.picture(pen, area, self.get("fit"), pen.px(pen.stage.design.radius))
        nodes: list[Node] = [picture] if picture else []
        if below:
            shown = picture.box if picture else area
            caption = self.caption(pen, "center" if shown.width < box.width - 1 else "start")
            nodes.append(
                pen.text(caption, Box(box.x, shown.bottom + pen.px(10), box.width, below - pen.px(10)))
            )
        return nodes


class Icon(Component):
    squeezes = True

    def fixed_width(self, pen: Pen) -> float:
        return super().fixed_width(pen) or number(self.element, "size", pen.px(56))

    def measure(self, pen: Pen, width: float) -> Extent:
        side = min(self.fixed_width(pen), width)
        return Extent(side, side)

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        side = min(box.width, box.height, self.fixed_width(pen))
        color = pen.mark(self.get("color", self.get("fill", "primary")).replace("none", "primary"))
        return pen.icon(self.get("name"), square_around(box.center, side), color, self.element)


class Freehand(Component):
    """A nested <svg>, scaled to its cell."""

    squeezes = True
    fills = True

    def __init__(self, element: Element) -> None:
        size = [_length(element.attrib.pop(name, "")) for name in ("width", "height")]
        if all(size) and not element.get("viewBox"):
            element.set("viewBox", f"0 0 {size[0]} {size[1]}")
        element.set("grow", str(_length(element.get("grow", "")) or 1))
        super().__init__(element)
        view = [_length(value) for value in element.get("viewBox", "").replace(",", " ").split()[2:]]
        self.aspect = view[1] / view[0] if len(view) == 2 and all(view) else math.inf

    def measure(self, pen: Pen, width: float) -> Extent:
        least = min(visual_height(pen, 300), width * self.aspect)
        return Extent(least, max(least, width * self.aspect))

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        for name, value in zip(Box._fields, pen.placed(box), strict=True):
            self.element.set(name, f"{value:.3f}")
        return grouped("Drawing", pen.stage.document.draw(self.element))


def _length(text: str) -> float:
    match = re.fullmatch(r"([0-9]{0,6}\.?[0-9]{1,6})(px)?", text.strip())
    return float(match[1]) if match else 0.0
