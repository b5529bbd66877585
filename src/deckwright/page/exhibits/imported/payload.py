"""Typed access to a marker's JSON, and what its drawn fallback tells."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.page.exhibits.rows import MOST_CHARACTERS
from deckwright.scene.exhibits import ExhibitStyle
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Text, walk
from deckwright.scene.paint import Color
from deckwright.scene.theme import Theme
from deckwright.text.fonts.font import Font

Json = dict[str, Any]
T = TypeVar("T")
_LARGEST = 1e15
_SIDES = ("x", "y", "width", "height")


def parse_payload(text: str) -> Json:
    if len(text) > MOST_CHARACTERS:
        raise BadValue(Phrase.of("marker.long-json", most=MOST_CHARACTERS))
    try:
        payload = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadValue(Phrase.of("marker.bad-json", error=str(error))) from error
    return typed(payload, dict, Phrase.of("marker.json"))


def typed(value: object, kind: type[T], name: str | Phrase) -> T:
    if not isinstance(value, kind):
        raise BadValue(Phrase.of("marker.no-list" if kind is list else "marker.no-object", name=name))
    return value


def part(payload: Json, key: str) -> Json:
    """An optional object."""
    return typed(payload.get(key) or {}, dict, key)


def items(payload: Json, key: str) -> list[Any]:
    """An optional list."""
    return typed(payload.get(key) or [], list, key)


def number(value: object, name: str | Phrase) -> float | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < _LARGEST:
        raise BadValue(Phrase.of("marker.no-number", name=name, value=excerpt(str(value))))
    return round(float(value), 14)


def words(value: object) -> str:
    """The text of a string, a number, or an object with a text."""
    if isinstance(value, dict):
        value = value.get("text")
    if isinstance(value, list | dict):
        raise BadValue(Phrase.of("marker.no-string"))
    return "" if value is None else str(value).encode(errors="ignore").decode()


def box_in(payload: Json) -> Box | None:
    sides = [side for key in _SIDES if (side := number(payload.get(key), key)) is not None]
    if len(sides) < len(_SIDES):
        return None
    if min(sides[2:]) <= 0 or max(map(abs, sides)) >= 1e5:
        raise BadValue(Phrase.of("marker.bad-box"))
    return Box(*sides)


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


def drawn_texts(group: Group) -> list[Text]:
    return [node for node in walk(group.children) if isinstance(node, Text)]


def drawn_ink(texts: list[Text], default: ExhibitStyle) -> ExhibitStyle:
    """The type and colour that most of the drawing's text has."""
    runs = [(run, text.transform.scale) for text in texts for line in text.lines for run in line.runs]
    fonts = Counter(Font(run.font.families, round(run.font.size * scale, 1)) for run, scale in runs)
    colors = Counter(run.fill for run, _ in runs if isinstance(run.fill, Color))
    if not fonts or not colors:
        return default
    font, color = fonts.most_common(1)[0][0], colors.most_common(1)[0][0]
    paper = default.paper
    if (color.luminance > 0.3) == (paper.luminance > 0.3):
        paper = Color("111111" if color.luminance > 0.3 else "FFFFFF")
    return ExhibitStyle(font._replace(size=max(font.size, 4)), color, color, paper)
