"""A veil between a picture and the words on it."""

from collections.abc import Sequence

from deckwright.page.components.pen import Pen
from deckwright.scene.geometry import Rect
from deckwright.scene.nodes import Node, Picture, Shape, Text


def scrims(pen: Pen, below: Sequence[Node], texts: Sequence[Text]) -> list[Node]:
    dark = min(pen.color("text"), pen.color("background"), key=lambda color: color.luminance)
    boxes = [node.bounds for node in below if isinstance(node, Picture)]
    met = [box for box in boxes if any(text.bounds.overlap(box) for text in texts)]
    return [Shape(geometry=Rect(box), fill=dark.faded(0.7), name="Scrim") for box in met]
