"""Somebody's PowerPoint template, as pages are drawn on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Placeholder, Text
from deckwright.scene.page import Layout
from deckwright.scene.paint import Color
from deckwright.scene.theme import Theme


class Frame(NamedTuple):
    """The template's layout for one kind of page. Its slots have a paragraph for each outline level."""

    layout: Layout
    #: Where content goes, and the colour that is behind it.
    room: Box
    ground: Color
    #: The part of the title's slot that no logo lies in.
    clear: Box
    #: What the title takes up, with its margins and any fill.
    heading: Box
    #: The slots that show their text in capitals.
    capitals: frozenset[Placeholder] = frozenset()

    def slot(self, kind: Placeholder) -> Text | None:
        return next((slot for slot in self.layout.slots if slot.placeholder == kind), None)


@dataclass(frozen=True, eq=False)
class Template:
    canvas: Canvas
    theme: Theme
    #: For "cover", "section", "content" and "closing".
    frames: Mapping[str, Frame]
