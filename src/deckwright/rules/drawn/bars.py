"""Finding the bars of a hand-drawn chart, and the number that labels each."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import NamedTuple

from deckwright.catalog.gates import Limits
from deckwright.rules.drawn.ink import Ink
from deckwright.rules.drawn.layers import Layer
from deckwright.rules.drawn.outlines import outline_of
from deckwright.rules.drawn.survey import Survey
from deckwright.rules.facts.numbers import Number, numbers_in
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Shape

#: Bars are turned so that they grow along +x; each entry does that for one direction of growth.
TURNS: dict[str, Callable[[Box], Box]] = {
    "right": lambda box: box,
    "left": lambda box: Box(-box.right, box.y, box.width, box.height),
    "up": lambda box: Box(-box.bottom, box.x, box.height, box.width),
    "down": lambda box: Box(box.y, box.x, box.height, box.width),
}
_LABELS_TO_A_LANE = 24


class Label(NamedTuple):
    ink: Ink
    number: Number


class Bar(NamedTuple):
    layer: Layer
    #: Turned: x is the base, width the length and height the thickness.
    box: Box
    #: The numbers in its lane that could be its label, nearest to its end first.
    labels: list[Label]
    #: The length of the longer bar behind it, if there is one.
    track: float | None


def labels_of(survey: Survey, limits: Limits) -> list[Label]:
    return [
        Label(ink, number)
        for ink in survey.inks
        if not ink.exhibit and len(ink.text) <= limits["label_length"]
        for number in numbers_in(ink.text)
        if number.value and not number.date and not number.padded
    ]


def bar_sets(survey: Survey, labels: list[Label], limits: Limits) -> Iterator[tuple[str, list[Bar]]]:
    """Bars of one thickness that grow from one line, in order along it, with their direction."""
    boxes = [(layer, box) for layer in survey.layers if (box := _bar_box(layer))]
    for direction, turn in TURNS.items():
        families: dict[tuple[int, int], dict[int, list[tuple[Layer, Box]]]] = {}
        starts: set[tuple[int, int, int]] = set()
        for layer, upright in boxes:
            box = turn(upright)
            if box.height <= limits["thickness"] * survey.unit:
                base, lane, thickness = round(box.x), round(box.y), round(box.height)
                families.setdefault((base, thickness), {}).setdefault(lane, []).append((layer, box))
                starts.add((base, lane, thickness))
        lanes = [family for family in families.values() if len(family) > 1]
        if not lanes:
            continue
        placed = sorted(
            ((turn(label.ink.bounds), label) for label in labels), key=lambda pair: pair[0].center[1]
        )
        middles = [box.center[1] for box, _ in placed]
        for family in lanes:
            bars = []
            for lane in sorted(family):
                layer, box, track = _front(family[lane])
                stacked = (round(box.right), lane, round(box.height)) in starts
                slack = limits["lane_slack"] * survey.unit
                first = bisect_left(middles, box.y - slack)
                last = min(bisect_left(middles, box.bottom + slack), first + _LABELS_TO_A_LANE)
                reach = 0 if stacked and not track else limits["label_reach"] * survey.unit
                bars.append(Bar(layer, box, _nearest(box, placed[first:last], reach, track), track))
            yield direction, bars


def _bar_box(layer: Layer) -> Box | None:
    """The extent of an upright rectangle, whether it is drawn as a rect, a path or a broad line."""
    shape = layer.node
    if not isinstance(shape, Shape) or layer.icon or layer.exhibit or not layer.opacity:
        return None
    if (shape.transform.b or shape.transform.c) and (shape.transform.a or shape.transform.d):
        return None
    if isinstance(shape.geometry, Rect):
        return shape.bounds
    outline, box = outline_of(shape.geometry), shape.box
    if not outline:
        return None
    if not box.area:
        across, down = (0, -layer.reach) if box.width else (-layer.reach, 0)
        return shape.transform.box(box.inset(across, down))
    inner = shape.transform.box(box.inset(*[min(box.width, box.height) / 5] * 2))
    return shape.bounds if len(outline.segments) <= 12 and all(map(layer.holds, inner.corners)) else None


def _front(lane: list[tuple[Layer, Box]]) -> tuple[Layer, Box, float | None]:
    """The bar that is drawn last in its lane, and the length of its track."""
    layer, box = lane[-1]
    longest = max(other.width for _, other in lane)
    if len(lane) > 1 and lane[0][0].flat == layer.flat and layer.flat:
        # A second piece of one colour only squares off a rounded bar's base.
        return lane[0][0], box._replace(width=longest), None
    return layer, box, longest if len(lane) > 1 else None


def _nearest(bar: Box, placed: list[tuple[Box, Label]], reach: float, track: float | None) -> list[Label]:
    near = [
        (max(box.x - bar.right, bar.right - box.right, 0), order, label)
        for order, (box, label) in enumerate(placed)
        if box.x >= bar.x - 1 and box.x <= bar.x + (track or bar.width) + reach
    ]
    return [label for _, _, label in sorted(near)]
