from hypothesis import given
from hypothesis import strategies as st

from deckwright.deck.rules.drawn.index import BoxIndex, topmost_first
from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import Box

places, sizes = st.floats(-500, 2000), st.floats(0, 1500)


@given(st.lists(st.builds(Box, places, places, sizes, sizes), min_size=1, max_size=70))
def test_the_index_finds_every_box_that_overlaps_topmost_first(boxes):
    found = list(topmost_first(BoxIndex(boxes, Canvas(1280, 720)).near(0)))

    assert found == sorted(set(found), reverse=True)
    assert {position for position, box in enumerate(boxes) if box.overlap(boxes[0])} <= set(found)
