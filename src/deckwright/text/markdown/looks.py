"""How a paragraph is set. Where nothing marks a document's headings and lists, this is all that tells them."""

import functools
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from deckwright.text.markdown.parts import Heading, Prose

#: Attributes by which a reader tells `parts_of` what HTML has no element for.
LOOK, DEPTH, SEAM, NOTE = "data-dw-look", "data-dw-depth", "data-dw-seam", "data-dw-note"
#: Symbol fonts put their bullets in the private use area. A dash or a star needs a space after it.
TYPED_BULLET = re.compile(
    r"(\*\*)?(?:[•●○◦▪■□◆◇▶►▸➢➤‣⁃・·\uf000-\uf0ff]|——|(?:[-–—]|\\\*)(?=\s))(\*\*(?=\s))?\s*"
)
#: Of a paragraph's letters. A label or a mark may be set differently from the rest.
_MOST = 0.8


class Look(NamedTuple):
    #: In points.
    size: float = 12.0
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    centered: bool = False
    capitals: bool = False


@dataclass(frozen=True)
class SetProse(Prose):
    look: Look
    #: How far in it stands, when it is an item of a list. Its text then opens with its label, if it has one.
    depth: float | None = None
    #: A caption or a footnote, which is never a heading.
    is_note: bool = False


@dataclass(frozen=True)
class SetHeading(Heading):
    look: Look


@dataclass(frozen=True)
class Seam(Prose):
    """It has no text. It is where a page ends, a line is ruled, or something was left out."""

    #: "page", "rule", "contents", or "gap" for anything else.
    kind: str


@functools.lru_cache(1024)
def written(look: Look) -> str:
    return " ".join(f"{value:g}" for value in look)


@functools.lru_cache(1024)
def _read(value: str) -> Look:
    size, *switches = value.split()
    return Look(float(size), *(each == "1" for each in switches))


def prevailing(stretches: Iterable[tuple[str, str]]) -> Look | None:
    """From stretches of text, each with its look as it is written in an attribute."""
    letters: Counter[Look] = Counter()
    for text, look in stretches:
        if look and (count := len("".join(text.split()))):
            letters[_read(look)] += count
    if len(letters) < 2:
        return next(iter(letters), None)
    least = letters.total() * _MOST
    switches = (
        sum(count for look, count in letters.items() if look[at]) >= least for at in range(1, len(Look()))
    )
    return Look(letters.most_common(1)[0][0].size, *switches)
