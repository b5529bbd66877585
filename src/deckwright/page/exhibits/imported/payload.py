"""Typed access to a marker's JSON, and what its drawn fallback tells."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.scene.exhibits import ExhibitStyle
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Text
from deckwright.scene.paint import Color
from deckwright.scene.theme import Theme

_LARGEST = 1e15


class Payload(dict[str, Any]):
    """A JSON object. Any key may be absent, but one of the wrong type raises BadValue."""

    def part(self, key: str) -> "Payload":
        return as_object(self.get(key) or {}, key)

    def entries(self, key: str) -> list[Any]:
        return as_list(self.get(key) or [], key)

    def number(self, key: str) -> float | None:
        return as_number(self.get(key), key)

    def words(self, key: str) -> str:
        return as_words(self.get(key))

    def box(self) -> Box | None:
        sides = [side for side in map(self.number, Box._fields) if side is not None]
        if len(sides) < len(Box._fields):
            return None
        if min(sides[2:]) <= 0 or max(map(abs, sides)) >= 1e5:
            raise BadValue(Phrase.of("marker.bad-box"))
        return Box(*sides)


def as_object(value: object, name: str | Phrase) -> Payload:
    if not isinstance(value, dict):
        raise BadValue(Phrase.of("marker.no-object", name=name))
    return Payload(value)


def as_list(value: object, name: str | Phrase) -> list[Any]:
    if not isinstance(value, list):
        raise BadValue(Phrase.of("marker.no-list", name=name))
    return value


def as_number(value: object, name: str | Phrase) -> float | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < _LARGEST:
        raise BadValue(Phrase.of("marker.no-number", name=name, value=excerpt(str(value))))
    return round(float(value), 14)


def as_words(value: object) -> str:
    """The text of a string, a number, or an object with a text."""
    if isinstance(value, dict):
        value = value.get("text")
    if isinstance(value, list | dict):
        raise BadValue(Phrase.of("marker.no-string"))
    return "" if value is None else str(value).encode(errors="ignore").decode()


def squeezed(text: str) -> str:
    """Text without what wrapping and capitals change."""
    return re.sub(r"\s", "", text).casefold()


class Fallback(NamedTuple):
    """The marker's drawing, which a native object is to look like and must agree with."""

    texts: list[Text]
    box: Box
    ink: ExhibitStyle
    theme: Theme
    color: Callable[[object], Color | None]
    #: False when the marker says that its JSON is the truth.
    binding: bool

    def check_shows(self, expected: Iterable[str]) -> None:
        shown = squeezed("".join(text.text for text in self.texts))
        if not (self.binding and shown):
            return
        for wanted in expected:
            if squeezed(wanted) not in shown:
                raise BadValue(Phrase.of("marker.drawing-lacks", text=excerpt(wanted)))
