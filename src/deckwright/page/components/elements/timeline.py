"""Dated events along a line."""

from deckwright.page.components.block import Extent
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.items import ItemSeries, SeriesItem
from deckwright.page.components.pen import Pen
from deckwright.page.components.track import FlaggedTrack, Track, UprightTrack
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node

#: From this many events on, they alternate above and below the line.
_ALTERNATE = 5


class Timeline(ItemSeries):
    declaration = Declaration(
        "timeline",
        "structure",
        holds="2-7 `d:item`, dated by `label`",
        example='<d:timeline><d:item label="May">Pilot</d:item><d:item label="June">Launch</d:item></d:timeline>',
        layouts=[PageLayout("timeline", "时间线", "`d:timeline`", suits="dated events", holds="3-6")],
        children=(SeriesItem,),
    )

    def _track(self, pen: Pen, width: float) -> Track:
        across = FlaggedTrack if len(self.items) >= _ALTERNATE else Track
        return (UprightTrack if self.runs_down(pen, width) else across)(pen, self, width)

    def measure(self, pen: Pen, width: float) -> Extent:
        return self._track(pen, width).extent()

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        return self._track(pen, box.width).draw(box)
