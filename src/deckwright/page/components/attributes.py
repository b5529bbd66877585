"""The types of attribute. Each says how a value is read and checked, and what stands in when there is none."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from deckwright.findings import BadValue, Phrase, did_you_mean
from deckwright.scene.paint import from_hex
from deckwright.scene.theme import SIZE_ROLES, Theme

T = TypeVar("T")
_SWITCH = {"true": True, "yes": True, "false": False, "no": False}
#: What writers guess, where spelling alone would not lead to the right word.
_GUESSES = {
    "image": "picture",
    "img": "picture",
    "bullets": "text",
    "p": "text",
    "heading": "text",
    "step": "item",
    "event": "item",
    "steps": "process",
    "kpi": "figure",
    "stat": "figure",
    "metric": "figure",
    "footer": "source",
    "title": "heading",
    "src": "href",
    "date": "label",
    "author": "by",
    "lang": "language",
    "cols": "columns",
    "middle": "center",
    "circle": "ellipse",
    "build": "click",
    "reveal": "click",
    "appear": "click",
    "animate": "click",
}


@dataclass
class Attribute(Generic[T]):
    """Set in a class under the attribute's name. On an instance it is the checked value, or the default."""

    #: From what is written, which is never blank. Raises BadValue with the advice for putting it right.
    read: Callable[[str, Theme], T]
    default: T
    required: bool = False
    #: The values that the reference lists beside it.
    listed: Collection[str] = ()
    #: Its value is any words, which a translation changes.
    is_text: bool = False

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: Any, owner: type) -> T:
        value: T = instance.source.values.get(self.name, self.default)
        return value


def text(*, required: bool = False) -> Attribute[str]:
    return Attribute(lambda written, _: written, "", required, is_text=True)


def words(*, required: bool = False) -> Attribute[str]:
    """Text with single spaces."""
    return Attribute(lambda written, _: " ".join(written.split()), "", required, is_text=True)


def choice(choices: Collection[str], default: str = "", *, listed: bool = True) -> Attribute[str]:
    return Attribute(lambda written, _: one_of(written, choices), default, listed=choices if listed else ())


def switch(default: bool = False) -> Attribute[bool]:
    return Attribute(lambda written, _: _SWITCH[one_of(written, _SWITCH)], default)


def number(low: float, high: float, default: T) -> Attribute[float | T]:
    def read(written: str, _: Theme) -> float:
        written = written.removesuffix("px")
        if not re.fullmatch(r"-?[0-9]*\.?[0-9]+", written) or not low <= float(written) <= high:
            raise BadValue(Phrase.of("attribute.number", low=low, high=high))
        return float(written)

    return Attribute(read, default)


def color(default: str = "") -> Attribute[str]:
    """A colour role, or a hex colour."""
    return Attribute(_color, default)


def fill(default: str = "") -> Attribute[str]:
    """A colour, or "none"."""
    return Attribute(lambda written, theme: written if written == "none" else _color(written, theme), default)


def list_of(read_entry: Callable[[str, Theme], T]) -> Attribute[list[T]]:
    """Entries with spaces or commas between them."""

    def read(written: str, theme: Theme) -> list[T]:
        return [read_entry(entry, theme) for entry in re.findall(r"[^\s,]+", written)]

    return Attribute(read, [])


def alignment(default: str = "start") -> Attribute[str]:
    return choice(("start", "center", "end", "left", "right"), default, listed=False)


def type_role() -> Attribute[str]:
    return choice(SIZE_ROLES, "body", listed=False)


def click() -> Attribute[str]:
    return Attribute(lambda written, _: read_click(written), "")


def read_click(written: str) -> str:
    """A number, "next" or "each"."""
    written = {"true": "next", "yes": "next"}.get(written, written)
    if not re.fullmatch(r"next|each|[0-9]{1,2}", written):
        raise BadValue(Phrase.of("attribute.click"))
    return written


def _color(written: str, theme: Theme) -> str:
    if re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", written):
        return "#" + from_hex(written[1:]).rgb
    return one_of(written, theme.colors)


def one_of(word: str, choices: Collection[str]) -> str:
    if word not in choices:
        raise BadValue(suggestion(word, choices))
    return word


def suggestion(word: str, choices: Collection[str], prefix: str = "") -> Phrase:
    guess = _GUESSES.get(word.lower(), word)
    return did_you_mean(prefix + (guess if guess in choices else word), (prefix + each for each in choices))
