"""Preset shapes, and the room that they have for a label."""

from deckwright.page.components.curves import arc, outline
from deckwright.page.components.pen import Pen
from deckwright.scene.geometry import Box, Preset, Segment, polyline
from deckwright.scene.nodes import Shape
from deckwright.scene.paint import Color

#: For each, the share of its width and height that its text may use. One with no type is a rectangle.
SHAPES = {
    "rect": (1.0, 1.0),
    "round": (1.0, 1.0),
    "pill": (0.9, 1.0),
    "ellipse": (0.7, 0.7),
    "diamond": (0.5, 0.5),
    "hexagon": (0.7, 0.7),
    "chevron": (0.7, 1.0),
    "pentagon": (0.8, 1.0),
    "arrow": (0.75, 0.6),
    "cylinder": (1.0, 0.6),
}


def text_area(pen: Pen, kind: str, box: Box) -> Box:
    across, down = SHAPES[kind or "rect"]
    padding = pen.space(12) if across > 0.8 else 0.0
    area = box.inset(box.width * (1 - across) / 2 + padding, box.height * (1 - down) / 2)
    area = area._replace(width=max(area.width, 1.0))
    return area._replace(y=area.y + box.height * 0.08) if kind == "cylinder" else area


def size_around(pen: Pen, kind: str, text_width: float, text_height: float) -> tuple[float, float]:
    """The size of the shape that just holds such a text."""
    across, down = SHAPES[kind or "rect"]
    return (text_width + pen.space(30)) / across, text_height / down + pen.space(24 if down == 1 else 8)


def preset(pen: Pen, kind: str, box: Box, fill: Color | None, tip: float = 0.0) -> Shape:
    """`tip` is the length of a point, where the shape's size is not to choose it."""
    radii = {"rect": 0.0, "round": pen.px(12), "pill": box.height, "": pen.px(pen.styling.radius * 0.6)}
    if kind in radii:
        return pen.rect(box, fill, radii[kind])
    if kind == "ellipse":
        return pen.disc(box, fill)
    name, segments, adjust = _preset_outline(kind, box, tip)
    # A flip would mirror the label too, so on a right-to-left page a pointed shape is a free outline.
    drawn = outline(pen, segments)
    points = pen.style.rtl and kind in ("chevron", "pentagon", "arrow")
    return Shape(geometry=drawn if points else Preset(name, pen.mirrored(box), drawn, adjust), fill=fill)


def _preset_outline(
    kind: str, box: Box, tip: float
) -> tuple[str, list[Segment], tuple[tuple[str, int], ...]]:
    """After presetShapeDefinitions.xml of ECMA-376, whose adjustments are shares of the shorter side."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    x, y = box.center
    shorter = min(box.width, box.height)
    tip = min(tip, box.width / 2) or min(shorter * 0.3, box.width * 0.15)
    share = round(100_000 * tip / shorter)
    if kind == "cylinder":
        lid = shorter * 0.1
        rim = arc((x, top + lid), box.width / 2, lid, 2, 2, "M")
        base = arc((x, bottom - lid), box.width / 2, lid, 0, 2)
        return "can", [*rim, *base, Segment("Z")], (("adj", 20_000),)
    point = [(left, top), (right - tip, top), (right, y), (right - tip, bottom), (left, bottom)]
    neck, head = box.height * 0.3, right - shorter * 0.5
    shaft = [(left, y - neck), (head, y - neck), (head, top), (right, y), (head, bottom), (head, y + neck)]
    name, corners, adjust = {
        "diamond": ("diamond", [(left, y), (x, top), (right, y), (x, bottom)], {}),
        "hexagon": (
            "hexagon",
            [(left, y), (left + tip, top), *point[1:4], (left + tip, bottom)],
            {"adj": share, "vf": 115_470},
        ),
        "chevron": ("chevron", [*point, (left + tip, y)], {"adj": share}),
        "pentagon": ("homePlate", point, {"adj": share}),
        "arrow": ("rightArrow", [*shaft, (left, y + neck)], {"adj1": 60_000, "adj2": 50_000}),
    }[kind]
    return name, list(polyline(corners, closed=True).segments), tuple(adjust.items())
