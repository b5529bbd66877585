"""Fills, lines and effects as DrawingML."""

import math
from bisect import bisect

from deckwright.powerpoint.package.markup import angle, percent, whole
from deckwright.powerpoint.writing.palette import Palette
from deckwright.powerpoint.writing.placement import length
from deckwright.scene.geometry import Box, Matrix
from deckwright.scene.paint import (
    Color,
    GradientStop,
    LinearGradient,
    Paint,
    RadialGradient,
    Shadow,
    Stroke,
    gradient_color,
)

NO_FILL = "<a:noFill/>"
#: The extent for a paint that lies on nothing in particular.
UNIT_BOX = Box(0, 0, 1, 1)
_WIDEST_LINE = 20_116_800
_CAPS = {"butt": "flat", "round": "rnd", "square": "sq"}
_JOINS = {"miter": '<a:miter lim="400000"/>', "round": "<a:round/>", "bevel": "<a:bevel/>"}
#: Dashes and gaps in line widths (ECMA-376 20.1.10.48).
_PRESET_DASHES: dict[tuple[float, ...], str] = {
    (1, 1): "sysDot",
    (3, 1): "sysDash",
    (1, 3): "dot",
    (4, 3): "dash",
    (8, 3): "lgDash",
    (4, 3, 1, 3): "dashDot",
    (8, 3, 1, 3): "lgDashDot",
}


def fill_xml(paint: Paint | None, box: Box, matrix: Matrix, palette: Palette) -> str:
    """The fill of a shape whose extent is `box` before `matrix` places it."""
    if paint is None:
        return NO_FILL
    if isinstance(paint, Color):
        return f"<a:solidFill>{palette.xml(paint)}</a:solidFill>"
    # A gradient turns and flips with its shape, so only the stretch of the transform matters.
    stretch = Matrix(math.hypot(matrix.a, matrix.b), 0, 0, math.hypot(matrix.c, matrix.d))
    paint, box = paint._replace(transform=stretch @ paint.transform), stretch.box(box)
    is_point = paint.start == paint.end if isinstance(paint, LinearGradient) else paint.radius <= 0
    if is_point or len(paint.stops) < 2 or not paint.transform.determinant:
        return fill_xml(paint.stops[-1].color if paint.stops else None, box, matrix, palette)
    first, last, shade = _linear(paint, box) if isinstance(paint, LinearGradient) else _radial(paint, box)
    stops = "".join(
        f'<a:gs pos="{percent(offset)}">{palette.xml(color)}</a:gs>'
        for offset, color in _between(paint.stops, first, last)
    )
    return f'<a:gradFill rotWithShape="1"><a:gsLst>{stops}</a:gsLst>{shade}</a:gradFill>'


def _linear(paint: LinearGradient, box: Box) -> tuple[float, float, str]:
    """DrawingML's gradient spans the whole box: the offsets at its two ends, and its direction."""
    back = paint.transform.inverse()
    dx, dy = paint.end[0] - paint.start[0], paint.end[1] - paint.start[1]
    offsets = [
        ((x - paint.start[0]) * dx + (y - paint.start[1]) * dy) / (dx * dx + dy * dy or 1)
        for x, y in (back.point(*corner) for corner in box.corners)
    ]
    direction = math.atan2(back.c * dx + back.d * dy, back.a * dx + back.b * dy)
    return min(offsets), max(offsets), f'<a:lin ang="{angle(math.degrees(direction))}" scaled="0"/>'


def _radial(paint: RadialGradient, box: Box) -> tuple[float, float, str]:
    """DrawingML's circle reaches the farthest corner of the box, so an ellipse gets its mean radius."""
    x, y = paint.transform.point(*paint.center)
    reach = max(math.dist((x, y), corner) for corner in box.corners)
    left, top = percent((x - box.x) / (box.width or 1)), percent((y - box.y) / (box.height or 1))
    focus = f'<a:fillToRect l="{left}" t="{top}" r="{100_000 - left}" b="{100_000 - top}"/>'
    return 0.0, reach / (paint.radius * paint.transform.scale or 1), f'<a:path path="circle">{focus}</a:path>'


def _between(stops: tuple[GradientStop, ...], first: float, last: float) -> list[GradientStop]:
    """The part of a gradient between two offsets, stretched to run from 0 to 1."""
    span = (last - first) or 1
    inner = [GradientStop((offset - first) / span, color) for offset, color in stops]
    inner = [stop for stop in inner if -1e-6 <= stop.offset <= 1 + 1e-6]
    if not inner or inner[0].offset > 1e-6:
        inner.insert(0, GradientStop(0.0, gradient_color(stops, first)))
    if len(inner) < 2 or inner[-1].offset < 1 - 1e-6:
        inner.append(GradientStop(1.0, gradient_color(stops, last)))
    return inner


def line_xml(stroke: Stroke | None, box: Box, matrix: Matrix, palette: Palette, tag: str = "a:ln") -> str:
    if stroke is None or stroke.width <= 0:
        return f"<{tag}>{NO_FILL}</{tag}>"
    size = ("sm", "med", "lg")[bisect((2.5, 4), stroke.arrow_size)]
    arrows = "".join(
        f'<a:{end} type="{arrow}" w="{size}" len="{size}"/>'
        for end, arrow in (("headEnd", stroke.start_arrow), ("tailEnd", stroke.end_arrow))
        if arrow
    )
    return (
        f'<{tag} w="{whole(stroke.width * matrix.scale, 1, _WIDEST_LINE)}" cap="{_CAPS[stroke.cap]}">'
        f"{fill_xml(stroke.paint, box, matrix, palette)}"
        f"{_dash_xml(stroke)}{_JOINS[stroke.join]}{arrows}</{tag}>"
    )


def _dash_xml(stroke: Stroke) -> str:
    if not any(stroke.dashes):
        return ""
    steps = [step / stroke.width for step in stroke.dashes] * (1 + len(stroke.dashes) % 2)
    if stroke.cap != "butt":
        # SVG adds the caps to a dash; DrawingML counts them as part of it.
        steps = [max(step - 1, 0) if index % 2 else step + 1 for index, step in enumerate(steps)]
    if preset := _PRESET_DASHES.get(tuple(whole(10 * step, 0, 10_000) / 10 for step in steps)):
        return f'<a:prstDash val="{preset}"/>'
    shares = [whole(step * 100_000, 1000, 100_000_000) for step in steps]
    pairs = zip(shares[::2], shares[1::2], strict=True)
    return "<a:custDash>" + "".join(f'<a:ds d="{dash}" sp="{gap}"/>' for dash, gap in pairs) + "</a:custDash>"


def effect_xml(shadow: Shadow | None, emu_per_pixel: float, palette: Palette) -> str:
    if shadow is None:
        return ""
    if shadow.dx or shadow.dy:
        # A Gaussian blur has faded out at two standard deviations.
        radius = length(2 * shadow.blur * emu_per_pixel)
        distance = length(math.hypot(shadow.dx, shadow.dy) * emu_per_pixel)
        direction = angle(math.degrees(math.atan2(shadow.dy, shadow.dx)))
        effect = (
            f'<a:outerShdw blurRad="{radius}" dist="{distance}" dir="{direction}" '
            f'algn="ctr" rotWithShape="0">{palette.xml(shadow.color)}</a:outerShdw>'
        )
    else:
        # A glow starts at full strength on the outline, where a blur is already down to half.
        radius = length(shadow.blur * emu_per_pixel)
        effect = f'<a:glow rad="{radius}">{palette.xml(shadow.color.faded(0.5))}</a:glow>'
    return f"<a:effectLst>{effect}</a:effectLst>"
