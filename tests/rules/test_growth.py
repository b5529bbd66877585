import gc
import random
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.rules.drawn.index import BoxIndex, topmost_first
from deckwright.rules.registry import judge
from deckwright.rules.sheet import Sheet
from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import Box
from gate_support import gate, page_of, rect, text

places, sizes = st.floats(-500, 2000), st.floats(0, 1500)


@given(st.lists(st.builds(Box, places, places, sizes, sizes), min_size=1, max_size=70))
def test_the_index_finds_every_box_that_overlaps_topmost_first(boxes):
    found = list(topmost_first(BoxIndex(boxes, Canvas(1280, 720)).near(0)))

    assert found == sorted(set(found), reverse=True)
    assert {position for position, box in enumerate(boxes) if box.overlap(boxes[0])} <= set(found)


def seconds_for(count, spread):
    place = random.Random(count).uniform
    body = "".join(
        rect(place(0, spread), place(0, spread / 2), 40, 12, more='opacity=".5"')
        + text(f"{number % 97}%", place(0, spread), 12 + place(0, spread / 2))
        for number in range(count // 2)
    )
    sheet = Sheet(page_of(body), sources=("Only 5 and 17.",))
    gc.collect()
    gc.disable()
    try:
        started = time.process_time()
        assert judge(gate("drawn"), sheet) and judge(gate("facts"), sheet)
        return time.process_time() - started
    finally:
        gc.enable()


@pytest.mark.parametrize("spread", [10, 1200], ids=["piled", "spread"])
def test_ten_times_the_shapes_take_at_most_twelve_times_as_long(spread):
    assert seconds_for(20_000, spread) <= 12 * seconds_for(2_000, spread)
