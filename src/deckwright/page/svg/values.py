"""Numbers, lengths and transforms as SVG and CSS spell them. A bad spelling raises ValueError."""

import functools
import math
import re

from deckwright.findings import Phrase, excerpt
from deckwright.page.svg import limits
from deckwright.scene.geometry import IDENTITY, Box, Matrix

NUMBER = r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?"
PIXELS_PER_UNIT = {"": 1.0, "px": 1.0, "pt": 4 / 3, "pc": 16.0, "in": 96.0, "cm": 96 / 2.54, "mm": 96 / 25.4}
_EMS_PER_UNIT = {"em": 1.0, "ex": 0.5, "ch": 0.5}
_DEGREES_PER_UNIT = {"": 1.0, "deg": 1.0, "rad": 180 / math.pi, "grad": 0.9, "turn": 360.0}
_QUANTITY = re.compile(rf"({NUMBER})([a-zA-Z%]*)")
_FUNCTION = re.compile(r"[\s,]*+([a-zA-Z3]++)\s*+\(([^()]*+)\)")
_NOT_FINITE = re.compile(r"(?i)\b(?:nan|inf|infinity)\b")
_ALIGNMENT = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
#: Text and pictures cannot be slanted on a slide, and this much is dropped unnoticed.
UNSEEN_SKEW = 0.02


def checked(value: float) -> float:
    if -limits.NUMBER <= value <= limits.NUMBER:
        return value
    raise limits.OutOfRange(Phrase.of("svg.range/number", number=f"{value:g}", most=limits.NUMBER))


def misspelt(text: str) -> Exception:
    """What to raise for text that should have been numbers."""
    if _NOT_FINITE.search(text):
        return limits.OutOfRange(Phrase.of("svg.range/not-finite", text=excerpt(text)))
    return ValueError(text)


def quantities(text: str) -> list[tuple[float, str]]:
    """Each number of a list, with its unit."""
    if _QUANTITY.sub("", text).strip(", \t\r\n"):
        raise misspelt(text)
    return [(checked(float(value)), unit.lower()) for value, unit in _QUANTITY.findall(text)]


def numbers(text: str) -> list[float]:
    return lengths(text, 1.0)


def lengths(text: str, whole: float, em: float = 16.0) -> list[float]:
    """In pixels. `whole` is what 100% means."""
    return [_pixels(value, unit, whole, em) for value, unit in quantities(text)]


def length(text: str, whole: float = 1.0, em: float = 16.0) -> float:
    try:
        return checked(float(text))
    except ValueError:
        (only,) = lengths(text, whole, em)
        return only


def fraction(text: str) -> float:
    """A number or percentage, held between 0 and 1."""
    return min(1.0, max(0.0, length(text)))


def angle(text: str) -> float:
    (only,) = quantities(text)
    return _degrees(*only)


def _pixels(value: float, unit: str, whole: float, em: float) -> float:
    if unit in PIXELS_PER_UNIT:
        return value * PIXELS_PER_UNIT[unit]
    if unit in _EMS_PER_UNIT:
        return checked(value * _EMS_PER_UNIT[unit] * em)
    if unit == "%":
        return checked(value * whole / 100)
    if unit == "rem":
        return value * 16
    raise ValueError(unit)


def _degrees(value: float, unit: str) -> float:
    if unit not in _DEGREES_PER_UNIT:
        raise ValueError(unit)
    return value * _DEGREES_PER_UNIT[unit]


def translation(x: float, y: float) -> Matrix:
    return Matrix(1.0, 0.0, 0.0, 1.0, x, y)


def rotation(degrees: float) -> Matrix:
    # Rounded so that quarter turns stay exactly upright.
    cos, sin = (round(part(math.radians(degrees)), 15) for part in (math.cos, math.sin))
    return Matrix(cos, sin, -sin, cos)


def about(matrix: Matrix, x: float, y: float) -> Matrix:
    return translation(x, y) @ matrix @ translation(-x, -y)


def onto(box: Box) -> Matrix:
    """From the unit square to the box."""
    return Matrix(box.width, 0.0, 0.0, box.height, box.x, box.y)


def is_upright(matrix: Matrix) -> bool:
    """Whether upright boxes stay upright boxes, as they do under flips and quarter turns."""
    a, b, c, d = (abs(value) for value in matrix[:4])
    return b + c <= 1e-6 * (a + d) or a + d <= 1e-6 * (b + c)


def is_invertible(matrix: Matrix) -> bool:
    return abs(matrix.determinant) > 1e-18


@functools.lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    matrix, position, text = IDENTITY, 0, text.rstrip(", \t\r\n")
    while text != "none" and position < len(text):
        function = _FUNCTION.match(text, position)
        if not function:
            raise ValueError(text)
        matrix = Matrix(*map(checked, matrix @ _step(function[1].lower(), quantities(function[2]))))
        position = function.end()
    return matrix


def _step(name: str, arguments: list[tuple[float, str]]) -> Matrix:
    turns = name in ("rotate", "skewx", "skewy")
    values = [
        _degrees(*argument) if turns and not index else _pixels(*argument, 1.0, 16.0)
        for index, argument in enumerate(arguments)
    ]
    match name, values:
        case "translate" | "translatex", [x]:
            return translation(x, 0.0)
        case ("translate", [x, y]) | ("translate3d", [x, y, _]):
            return translation(x, y)
        case "translatey", [y]:
            return translation(0.0, y)
        case "scale", [_] | [_, _]:
            return Matrix(values[0], d=values[-1])
        case "scalex", [x]:
            return Matrix(x)
        case "scaley", [y]:
            return Matrix(d=y)
        case "rotate", [degrees]:
            return rotation(degrees)
        case "rotate", [degrees, x, y]:
            return about(rotation(degrees), x, y)
        case "skewx", [degrees]:
            return Matrix(c=math.tan(math.radians(degrees)))
        case "skewy", [degrees]:
            return Matrix(b=math.tan(math.radians(degrees)))
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
    raise ValueError(name)


def view_box(text: str) -> Box:
    x, y, width, height = numbers(text)
    if min(width, height) < 1 / limits.NUMBER:
        raise ValueError(text)
    return Box(x, y, width, height)


def fitted(view: Box, port: Box, aspect: str = "") -> Matrix:
    """What takes a viewBox to its viewport, as `preserveAspectRatio` asks."""
    across, down = port.width / view.width, port.height / view.height
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
    align = re.search(r"x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
    left, top = (_ALIGNMENT[align[1]], _ALIGNMENT[align[2]]) if align else (0.5, 0.5)
    x = port.x - view.x * across + left * (port.width - view.width * across)
    y = port.y - view.y * down + top * (port.height - view.height * down)
    return Matrix(across, 0.0, 0.0, down, x, y)


def reference(text: str) -> tuple[str, str] | None:
    """The address in `url(…)`, and whatever follows it."""
    if text[:4].lower() != "url(":
        return None
    address, _, rest = text[4:].partition(")")
    return address.strip(" '\""), rest.strip()
