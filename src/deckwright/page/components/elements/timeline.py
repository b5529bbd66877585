"""Dated events along a line."""

from itertools import pairwise

from deckwright.findings import Finding
from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent
from deckwright.page.components.dated_track import PicturedTrack, PicturedUprightTrack, ScaledTrack
from deckwright.page.components.declaration import CheckedElement, Declaration, PageLayout
from deckwright.page.components.elements.picture import Photo
from deckwright.page.components.items import ItemSeries, SeriesItem
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.track import FlaggedTrack, Track, UprightTrack
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node
from deckwright.text.markdown.plain import plain
from deckwright.text.tabular.spans import Span, is_day_first, span_of

#: From this many events on, they alternate above and below the line.
_ALTERNATE = 5
#: Gaps that differ by less than this factor look even, and need no scale.
_UNEVEN = 1.5
#: Fewer events would leave most of a scale bare.
_FEWEST_SCALED = 4


class Event(SeriesItem):
    declaration = Declaration("event", "structure", holds="as `d:item`, with a picture")
    href = attributes.text()
    alt = attributes.text()
    fit = Photo.attributes_by_name()["fit"]
    focus = Photo.attributes_by_name()["focus"]


class Timeline(ItemSeries):
    declaration = Declaration(
        "timeline",
        "structure",
        holds="2-7 `d:item`, dated by `label`",
        notes='Dates at uneven gaps are drawn to scale, unless `scale="false"`. For pictures, write each item as '
        '`<d:event href="../images/a.jpg" label="1969" title="…">`.',
        example='<d:timeline><d:item label="May">Pilot</d:item><d:item label="June">Launch</d:item></d:timeline>',
        layouts=[
            PageLayout(
                "timeline",
                "时间线",
                "`d:timeline`",
                suits="dated events",
                holds="3-6, each a date, a name, a line and perhaps a picture",
            )
        ],
        children=(SeriesItem, Event),
    )
    scale = attributes.switch(True)

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self.pictures: dict[SeriesItem, Component] = {}
        for item in self.items:
            if "href" in (stated := item.source.values):
                values = {"fit": "cover", "alt": plain(item.title or item.body).strip() or item.label}
                values |= {name: stated[name] for name in ("href", "alt", "fit", "focus") if name in stated}
                self.pictures[item] = Photo(item.source._replace(kind=Photo, values=values, body=""), style)
        self.spans = self._spans() if self.scale else []

    def _spans(self) -> list[Span]:
        """The events' times, if they are to be drawn to scale."""
        labels = [plain(item.label) for item in self.items]
        spans = [span for label in labels if (span := span_of(label, is_day_first(labels)))]
        gaps = [(late.start + late.end - early.start - early.end) / 2 for early, late in pairwise(spans)]
        if (
            not gaps
            or len(spans) < len(labels)
            or min(gaps) < 0
            or len({each.reckoning for each in spans}) > 1
        ):
            return []
        is_telling = len(spans) >= _FEWEST_SCALED and max(gaps) > _UNEVEN * min(gaps)
        return spans if self.states("scale") or is_telling else []

    def fault(self) -> Finding | None:
        is_unscaled = self.states("scale") and self.scale and not self.spans
        return super().fault() or (Finding.of("component.invalid/unscaled") if is_unscaled else None)

    def _track(self, pen: Pen, width: float) -> Track:
        if self.runs_down(pen, width):
            if self.pictures:
                return PicturedUprightTrack(pen, self, width * 0.72, False, self.pictures, width * 0.28)
            return UprightTrack(pen, self, width)
        # On a full page, a scale that was not asked for gives way.
        if self.spans and (self.states("scale") or self.pictures or pen.zoom > 0.85):
            return ScaledTrack(pen, self, width, False, self.pictures, self.spans)
        if self.pictures:
            return PicturedTrack(pen, self, width, False, self.pictures)
        return (FlaggedTrack if len(self.items) >= _ALTERNATE else Track)(pen, self, width)

    def measure(self, pen: Pen, width: float) -> Extent:
        return self._track(pen, width).extent()

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        return self._track(pen, box.width).draw(box)
