"""The shapes that lie over a table's cells. Glyphs would differ in size and weight from font to font."""

from collections.abc import Iterator, Mapping

from deckwright.page.exhibits.grid import cell_boxes
from deckwright.page.exhibits.lettering import ink_on, seen_on
from deckwright.page.exhibits.tables.looks import MARK_ROOM, Looks
from deckwright.page.exhibits.tables.signs import Sign
from deckwright.page.exhibits.tables.structure import Place
from deckwright.scene.exhibits import TableExhibit
from deckwright.scene.geometry import Box, Ellipse, PathOutline, Preset, Rect, Segment, centered, polyline
from deckwright.scene.nodes import Group, Node, Shape
from deckwright.scene.outlines import as_outline
from deckwright.scene.paint import Color, Stroke

#: No palette has a role for the middle light.
_AMBER = Color("F0A818")
_ROLES = {"green": "positive", "red": "negative", "busy": "primary", "tick": "positive", "cross": "negative"}
#: In shares of the disc that they lie on.
_STROKES = {
    "tick": [[(0.28, 0.52), (0.44, 0.67), (0.72, 0.36)]],
    "cross": [[(0.33, 0.33), (0.67, 0.67)], [(0.67, 0.33), (0.33, 0.67)]],
}
#: DrawingML's angles are sixty-thousandths of a degree, clockwise from three o'clock.
_QUARTER_TURN = 90 * 60_000


def marks_over(table: TableExhibit, looks: Looks, tracks: Mapping[int, float]) -> list[Node]:
    """`tracks` has the length of the longest bar for each column of bars."""
    marks = list(_marks(table, looks, tracks))
    return [Group(children=marks, name="Table marks")] if marks else []


def _marks(table: TableExhibit, looks: Looks, tracks: Mapping[int, float]) -> Iterator[Node]:
    size, signs = looks.ink.font.size, looks.content.signs
    lowest = min((table.row_heights[top] for top, _ in signs), default=0.0)
    has_ticks = any(sign.state in _STROKES for sign in signs.values())
    for place, cell, box in cell_boxes(table):
        sign, inner = signs.get(place), box.inset(*table.margins)
        if sign is None or sign.kind == "heat":
            continue
        if sign.kind == "bars":
            if sign.level != sign.zero:
                yield _bar(place, inner, tracks[place[1]], min(lowest * 0.5, size * 1.5), looks)
            continue
        side, (x, y) = min(max(lowest * 0.5, size * 1.2), size * 1.75), box.center
        if sign.kind == "status":
            side *= 0.8
        if cell.paragraphs[0].align != "center":
            side = size * (1.1 if has_ticks or sign.kind == "harvey" else 0.85)
            inward = looks.lead(place[1]) + size * (MARK_ROOM - 0.45) / 2
            x = inner.right - inward if cell.paragraphs[0].align == "right" else inner.x + inward
        node = mark(looks, looks.mark_color(place), sign, centered((x, y), side, side))
        node.alt = f"{table.rows[place[0]][0].text}: {node.name}"
        yield node


def _bar(place: Place, room: Box, track: float, thickness: float, looks: Looks) -> Shape:
    sign = looks.content.signs[place]
    start, end = sorted((sign.zero, sign.level))
    box = Box(
        room.x + looks.lead(place[1]) + start * track,
        room.center[1] - thickness / 2,
        (end - start) * track,
        thickness,
    )
    return Shape(geometry=Rect(box), fill=looks.bar_color(place), name="Bar")


def mark(looks: Looks, color: Color, sign: Sign, box: Box) -> Node:
    """A ball in this colour, a status mark or a shade."""
    if sign.kind == "heat":
        return Shape(geometry=Rect(box), fill=looks.shade(sign.level), name="Shade")
    if sign.kind == "harvey":
        return _ball(round(sign.level * 4), box, color)
    name, ink = f"Status, {sign.state}", looks.ink
    if sign.state == "idle":
        return Shape(geometry=Ellipse(box), stroke=Stroke(ink.muted, box.width / 12), name=name)
    is_amber = sign.state == "amber"
    fill = _AMBER if is_amber else seen_on(looks.theme.color(_ROLES[sign.state]), ink)
    disc = Shape(geometry=Ellipse(box), fill=fill, is_sample=is_amber)
    stroke = Stroke(ink_on(fill, ink), box.width / 9, cap="round", join="round")
    lines = [
        Shape(
            geometry=polyline((box.x + x * box.width, box.y + y * box.height) for x, y in line), stroke=stroke
        )
        for line in _STROKES.get(sign.state, ())
    ]
    node = Group(children=[disc, *lines]) if lines else disc
    node.name = name
    return node


def _ball(quarters: int, box: Box, color: Color) -> Node:
    name = f"Harvey ball, {quarters} of 4"
    stroke = Stroke(color, max(box.width / 20, 1.0))
    ring = Shape(geometry=Ellipse(box), fill=color if quarters == 4 else None, stroke=stroke)
    if quarters in (0, 4):
        ring.name = name
        return ring
    # An ellipse's outline is four arcs, clockwise from nine o'clock.
    arcs = [segment for segment in as_outline(Ellipse(box)).segments if segment.verb == "C"]
    edge = [Segment("M", (box.center,)), Segment("L", ((box.center[0], box.y),))]
    outline = PathOutline((*edge, *arcs[1 : 1 + quarters], Segment("Z")), box)
    angles = ("adj1", 3 * _QUARTER_TURN), ("adj2", (quarters - 1) * _QUARTER_TURN)
    return Group(children=[Shape(geometry=Preset("pie", box, outline, angles), fill=color), ring], name=name)
