"""Finding the bars of a hand-drawn chart, and the number that labels each."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import NamedTuple

from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.layers import Layer
from deckwright.deck.rules.drawn.survey import Survey
from deckwright.scene.geometry import Box, Ellipse, Rect
from deckwright.scene.nodes import Shape
from deckwright.scene.outlines import as_outline
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.prose import numbers_in
from deckwright.workflow.catalog.gates import Limits

#: Bars are turned so that they grow along +x; each entry does that for one direction of growth.
TURNS: dict[str, Callable[[Box], Box]] = {
    "right": lambda box: box,
    "left": lambda box: Box(-box.right, box.y, box.width, box.height),
    "up": lambda box: Box(-box.bottom, box.x, box.height, box.width),
    "down": lambda box: Box(box.y, box.x, box.height, box.width),
}
_LABELS_TO_A_LANE = 24
#: A name and a number or two; with more words on it, a shape is a card.
_LINES_ON_A_BAR = 3


class BarLabel(NamedTuple):
    ink: Ink
    number: Number


class Bar(NamedTuple):
    layer: Layer
    #: Turned: x is the base, width the length and height the thickness.
    box: Box
    #: The length of the longer bar behind it, if there is one.
    track: float | None = None
    #: The numbers that could be its label, nearest to its end first.
    labels: tuple[BarLabel, ...] = ()


def labels_of(survey: Survey, limits: Limits) -> list[BarLabel]:
    return [
        BarLabel(ink, number)
        for ink in survey.inks
        if not (ink.exhibit or ink.node.is_computed) and len(ink.text) <= limits["label_length"]
        for number in numbers_in(ink.text)
        if number.size and not number.date and not number.padded
    ]


def bar_sets(survey: Survey, labels: list[BarLabel], limits: Limits) -> Iterator[tuple[str, list[Bar]]]:
    """Bars of one thickness that grow from one line, in order along it, with their direction."""
    boxes = [(layer, box) for layer in survey.layers if (box := _bar_box(layer))]
    for direction, turn in TURNS.items():
        families: dict[tuple[int, int], dict[int, list[tuple[Layer, Box]]]] = {}
        for layer, upright in boxes:
            box = turn(upright)
            if box.height <= limits["thickness"] * survey.unit:
                family = families.setdefault((round(box.x), round(box.height)), {})
                family.setdefault(round(box.y), []).append((layer, box))
        lanes = None
        for family in families.values():
            if len(family) == 1:
                continue
            lanes = lanes or _Lanes([(turn(label.ink.bounds), label) for label in labels], survey, limits)
            bars = [_front(family[lane]) for lane in sorted(family)]
            stacked = [
                not bar.track
                and round(bar.box.y) in families.get((round(bar.box.right), round(bar.box.height)), ())
                for bar in bars
            ]
            yield direction, lanes.labelled(bars, stacked, level=direction == "right")


class _Lanes:
    """The page's numbers, turned as the bars are and sorted across them."""

    def __init__(self, placed: list[tuple[Box, BarLabel]], survey: Survey, limits: Limits) -> None:
        self._placed = sorted(placed, key=lambda pair: pair[0].center[1])
        self._middles = [box.center[1] for box, _ in self._placed]
        self._most = min(_LABELS_TO_A_LANE, survey.patience)
        self._slack, self._reach, self._rise = (
            limits[name] * survey.unit for name in ("lane_slack", "label_reach", "label_above")
        )

    def labelled(self, bars: list[Bar], stacked: list[bool], level: bool) -> list[Bar]:
        """Level bars may have their numbers in a column past the longest, or each on the line above it."""
        farthest = max(bar.track or bar.box.width for bar in bars)
        beside = []
        for bar, in_stack in zip(bars, stacked, strict=True):
            length = (farthest if level else bar.track or bar.box.width) + self._reach
            top, bottom = bar.box.y - self._slack, bar.box.bottom + self._slack
            beside.append(self._with_labels(bar, top, bottom, bar.box.width if in_stack else length))
        if not level or any(bar.labels for bar in beside) or bars[0].box.height > self._rise:
            return beside
        return [self._with_labels(bar, bar.box.y - self._rise, bar.box.y, farthest) for bar in bars]

    def _with_labels(self, bar: Bar, top: float, bottom: float, length: float) -> Bar:
        first = bisect_left(self._middles, top)
        last = min(bisect_left(self._middles, bottom), first + self._most)
        base, end = bar.box.x, bar.box.right
        near = [pair for pair in self._placed[first:last] if base - 1 <= pair[0].x <= base + length]
        near.sort(key=lambda pair: max(pair[0].x - end, end - pair[0].right, 0))
        return bar._replace(labels=tuple(label for _, label in near))


def _bar_box(layer: Layer) -> Box | None:
    """The extent of an upright rectangle, whether it is drawn as a rect, a path or a broad line."""
    shape = layer.node
    if not isinstance(shape, Shape) or shape.is_computed or layer.icon or layer.exhibit or not layer.opacity:
        return None
    if layer.lines_held > _LINES_ON_A_BAR or (shape.text and len(shape.text.paragraphs) > 1):
        return None
    if (shape.transform.b or shape.transform.c) and (shape.transform.a or shape.transform.d):
        return None
    if isinstance(shape.geometry, Rect):
        return shape.bounds
    if isinstance(shape.geometry, Ellipse):
        return None
    outline, box = as_outline(shape.geometry), shape.box
    if not box.area:
        across, down = (0, -layer.reach) if box.width else (-layer.reach, 0)
        return shape.transform.box(box.inset(across, down))
    margin = min(box.width, box.height) / 5
    inner = shape.transform.box(box.inset(margin, margin))
    return shape.bounds if len(outline.segments) <= 12 and all(map(layer.holds, inner.corners)) else None


def _front(lane: list[tuple[Layer, Box]]) -> Bar:
    """The bar that is drawn last in its lane."""
    layer, box = lane[-1]
    if len(lane) == 1:
        return Bar(layer, box)
    longest = max(other.width for _, other in lane)
    if layer.flat and lane[0][0].flat == layer.flat:
        # A second piece of one colour only squares off a rounded bar's base.
        return Bar(lane[0][0], box._replace(width=longest))
    return Bar(layer, box, longest)
