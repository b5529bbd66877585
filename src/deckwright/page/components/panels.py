"""The ground that cards, steps, events and code lie on, in the theme's manner."""

from deckwright.page.components.declaration import CheckedElement
from deckwright.page.components.pen import Pen
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Color, Shadow

#: Text in a panel is a step smaller than text on the open page.
PANEL_TEXT = 0.9
#: Type in a panel stops growing when its lines would get shorter than this.
HEADING_EMS, TEXT_EMS = 8.5, 10.0


def panel_fill(pen: Pen, role: str = "") -> Color | None:
    """The ground that a `fill` attribute asks for, or else the theme's."""
    if role:
        return None if role == "none" else pen.color(role)
    if pen.nested:
        return pen.ink("text").faded(0.05)
    return pen.color("background" if pen.styling.card == "ruled" else "surface")


def panel(pen: Pen, box: Box, fill: Color | None) -> Shape:
    """The theme's card, which holds the text."""
    style = "" if pen.nested else pen.styling.card
    shape = pen.rect(box, fill, pen.px(pen.styling.radius * (0.6 if pen.nested else 1)))
    if style in ("outlined", "ruled") and fill:
        shape.stroke = pen.hairline(0.12 if style == "outlined" else 0.25)
    if style == "raised" and fill:
        shape.shadow = Shadow(pen.color("text", 0.1), pen.px(6), dy=pen.px(3))
    return shape


def trim(pen: Pen, box: Box, accent: str) -> list[Node]:
    """The rule that some themes put along an edge of a card."""
    rule = {
        "ruled": box._replace(height=pen.px(3)),
        "tinted": box._replace(height=pen.px(3)),
        "capped": box._replace(height=pen.px(6)),
        "edged": box._replace(width=pen.px(5)),
    }.get(pen.styling.card)
    return [pen.rect(rule, pen.mark_color(accent))] if rule and not pen.nested else []


def tint(pen: Pen, accent: str) -> Color:
    """The ground behind an icon or a number."""
    return pen.tint_color(accent).faded(0.12)


def icon_badge(pen: Pen, name: str, box: Box, accent: str, source: CheckedElement) -> list[Node]:
    return [
        pen.badge(box, tint(pen, accent)),
        *pen.icon(name, box.inset(box.width * 0.21, box.width * 0.21), pen.tint_color(accent), source),
    ]
