"""A nested <svg> as a block, scaled to its cell."""

import math
import re

from deckwright.page.components.block import Component, Extent, grouped, least_visual_height
from deckwright.page.components.declaration import CheckedElement
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.svg.parsing import Element
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node


class Freehand(Component):
    fills_height = is_scalable = True

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self.view_box = source.element.get("viewBox", "")
        width, height = (_length(source.element.get(side, "")) for side in ("width", "height"))
        if width and height and not self.view_box:
            self.view_box = f"0 0 {width} {height}"
        view = [_length(value) for value in self.view_box.replace(",", " ").split()[2:]]
        self.aspect = view[1] / view[0] if len(view) == 2 and all(view) else math.inf

    def measure(self, pen: Pen, width: float) -> Extent:
        least = min(least_visual_height(pen, 300), width * self.aspect)
        return Extent(least, max(least, width * self.aspect))

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        viewport = {side: f"{length:.3f}" for side, length in pen.mirrored(box)._asdict().items()}
        if self.view_box:
            viewport["viewBox"] = self.view_box
        self.document.viewports[self.source.element] = viewport
        return grouped("Drawing", self.document.draw(self.source.element))


def checked_drawing(element: Element, origins: tuple[str, ...]) -> CheckedElement:
    """The SVG reader judges its other attributes."""
    values = {"grow": _length(element.get("grow", "")) or 1.0}
    is_flowing = "x" not in element.attrib and "y" not in element.attrib
    return CheckedElement(element, "", Freehand, values, is_flowing=is_flowing, origins=origins)


def _length(text: str) -> float:
    match = re.fullmatch(r"([0-9]{0,6}\.?[0-9]{1,6})(px)?", text.strip())
    return float(match[1]) if match else 0.0
