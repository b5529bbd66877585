"""Pictures in a layout's slot."""

from collections.abc import Sequence

from deckwright.page.components.elements.picture import Photo
from deckwright.page.components.pen import Pen
from deckwright.scene.geometry import Box, Geometry, Rect
from deckwright.scene.nodes import Node
from deckwright.scene.template import PictureSlot


def filled(pen: Pen, slot: PictureSlot, photos: Sequence[Photo]) -> list[Node]:
    nodes: list[Node] = []
    for photo, cell in zip(photos, _cells(slot, len(photos)), strict=True):
        picture = photo.picture(pen, cell, photo.fit or "cover")
        nodes += photo.source.claim([picture] if picture else [])
    return nodes


def empty(slot: PictureSlot) -> list[Geometry]:
    return [Rect(cell) for cell in _cells(slot, slot.holds)]


def _cells(slot: PictureSlot, count: int) -> list[Box]:
    pitch = (slot.box.width + slot.gap) / count
    return [slot.box._replace(x=slot.box.x + index * pitch, width=pitch - slot.gap) for index in range(count)]
