"""Colours, gradients, strokes and effects."""

from typing import Literal, NamedTuple

from deckwright.scene.geometry import IDENTITY, Matrix, Point


class Color(NamedTuple):
    #: Six upper-case hex digits, with no "#".
    rgb: str
    #: Includes the opacity of the element and of the groups around it.
    alpha: float = 1.0
    #: The theme role that the page named, if it named one.
    role: str | None = None

    @property
    def channels(self) -> tuple[int, int, int]:
        red, green, blue = bytes.fromhex(self.rgb)
        return red, green, blue

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG 2.2 defines it."""
        red, green, blue = (
            value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
            for value in (channel / 255 for channel in self.channels)
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def faded(self, opacity: float) -> "Color":
        return self._replace(alpha=self.alpha * opacity)

    def over(self, behind: "Color") -> "Color":
        """What is seen when this colour lies on an opaque one."""
        pairs = zip(self.channels, behind.channels, strict=True)
        mixed = bytes(round(top * self.alpha + bottom * (1 - self.alpha)) for top, bottom in pairs)
        return Color(mixed.hex().upper())


def contrast(first: Color, second: Color) -> float:
    """The WCAG contrast ratio of two opaque colours, from 1 to 21."""
    darker, lighter = sorted((first.luminance, second.luminance))
    return (lighter + 0.05) / (darker + 0.05)


class Stop(NamedTuple):
    offset: float
    color: Color


class LinearGradient(NamedTuple):
    stops: tuple[Stop, ...]
    start: Point
    end: Point
    #: From the gradient's coordinates to those of the node that it paints.
    transform: Matrix = IDENTITY


class RadialGradient(NamedTuple):
    stops: tuple[Stop, ...]
    center: Point
    radius: float
    #: From the gradient's coordinates to those of the node that it paints.
    transform: Matrix = IDENTITY


Paint = Color | LinearGradient | RadialGradient
Arrowhead = Literal["triangle", "stealth", "arrow", "diamond", "oval"]


class Stroke(NamedTuple):
    paint: Paint
    width: float = 1.0
    dashes: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    #: An arrowhead's tip lies on the end of the line.
    start_arrow: Arrowhead | None = None
    end_arrow: Arrowhead | None = None
    #: An arrowhead's length and breadth, in stroke widths.
    arrow_size: float = 3.0


class Shadow(NamedTuple):
    """A shadow in canvas pixels; with no offset it is a glow."""

    color: Color
    #: The standard deviation of the blur.
    blur: float
    dx: float = 0.0
    dy: float = 0.0
