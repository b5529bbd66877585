"""Numbers that arrange a page and claim nothing: ticks, step and section numbers, page numbers."""

import re
from collections.abc import Iterator
from itertools import count, pairwise
from typing import NamedTuple

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.page_text import text_as_read
from deckwright.scene.nodes import Text
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.prose import numbers_in
from deckwright.workflow.catalog.gates import Limits

_PAGE_NUMBER = (
    r"(?i)(?:^|[|·•—–-] *|  |page |slide |p\.? ?|第 ?)0?(\d{1,3})"
    r"(?: ?(?:/|of|\|) ?0?(\d{1,3}))? ?(?:页|[—–-])?$"
)
_UNIT_LENGTH = 4


class Lone(NamedTuple):
    """A text that is one number, perhaps with a short unit."""

    node: Text
    number: Number
    value: float


def without_page_number(node: Text, text: str, subject: PageInDeck, limits: Limits) -> str:
    bounds, height = node.bounds, subject.page.canvas.height
    margin = limits["page_margin"] * height
    match = re.search(_PAGE_NUMBER, text) if bounds.y > height - margin or bounds.bottom < margin else None
    if match and int(match[1]) <= max(subject.page_count, subject.number, int(match[2] or 0)):
        return text[: match.start()]
    return text


def arranging_numbers(texts: list[Text], subject: PageInDeck, limits: Limits) -> set[Text]:
    lone = [found for node in texts if (found := _lone(node))]
    arranging = {tick.node for tick in _ticks(lone, limits)}
    whole = [found for found in lone if found.number.is_count]
    shown = {found.value for found in whole}
    # The last of 1, 2, 3... that are all there.
    highest = next(last for last in count() if last + 1 not in shown)
    if len(texts) <= limits["divider_texts"]:
        last_section = min(max(subject.page_count, subject.number), limits["small_count"])
        highest = max(highest, last_section)
    # Steps carry on from an earlier page.
    values = {value for value in shown if value <= limits["highest_step"]}
    runs = {value + step for value in values if {value + 1, value + 2} <= values for step in range(3)}
    return arranging | {found.node for found in whole if found.value <= highest or found.value in runs}


def _lone(node: Text) -> Lone | None:
    text = text_as_read(node).strip()
    numbers = numbers_in(text)
    if len(numbers) != 1 or numbers[0].date or len(text) - len(numbers[0].text) > _UNIT_LENGTH:
        return None
    power = numbers[0].power
    if power and not power.factor:
        # The ticks of a logarithmic axis step evenly in their exponents.
        return Lone(node, numbers[0], power.exponent)
    sign = -1 if text[0] in "-−–" else 1
    return Lone(node, numbers[0], sign * numbers[0].size)


def _ticks(lone: list[Lone], limits: Limits) -> Iterator[Lone]:
    """Numbers along one line that step evenly, in value and in place."""
    lines: dict[tuple[str, int], list[tuple[float, Lone]]] = {}
    for found in lone:
        box = found.node.bounds
        x, y = box.center
        alignments = ("left", box.x, y), ("middle", x, y), ("right", box.right, y), ("row", y, x)
        for edge, place, along in alignments:
            lines.setdefault((edge, round(place)), []).append((along, found))
    for line in lines.values():
        line.sort(key=lambda pair: pair[0])
        run: list[Lone] = []
        last_rise = last_gap = 0.0
        for (place, first), (next_place, second) in pairwise(line):
            rise, gap = second.value - first.value, next_place - place
            rises_evenly = abs(rise - last_rise) <= abs(rise) * 1e-6
            if run and rises_evenly and abs(gap - last_gap) <= gap * limits["tick_spacing"]:
                run.append(second)
            else:
                yield from _if_axis(run, limits)
                run = [first, second]
            last_rise, last_gap = rise, gap
        yield from _if_axis(run, limits)


def _if_axis(run: list[Lone], limits: Limits) -> list[Lone]:
    """An axis is ticked at multiples of its step. Three numbers can do that by chance, unless one is zero."""
    if len(run) < 3 or run[1].value == run[0].value:
        return []
    multiple = run[0].value / (run[1].value - run[0].value)
    long_enough = len(run) >= limits["least_ticks"] or any(not tick.value for tick in run)
    return run if long_enough and abs(multiple - round(multiple)) < 1e-6 else []
