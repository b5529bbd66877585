"""The labels that Word puts before list items and headings (ECMA-376 17.9)."""

import re
from typing import NamedTuple

from deckwright.content.sources.formats.wordml.styles import Properties, Styles, has, stated_in, value_of
from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, integer
from deckwright.text.counting import counted

_LEVELS = 9
#: In twentieths of a point.
_USUAL_STEP = 720


class Label(NamedTuple):
    #: Empty for a bullet.
    text: str
    #: How far in the item stands. Lists that know nothing of each other nest by this.
    depth: int


class Numbering:
    """Counts as it is asked, so each paragraph is asked about once and in order."""

    def __init__(self, tree: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._lists = {attribute(each, "w:numId"): each for each in find_all(tree, "w:num")}
        self._schemes = {attribute(each, "w:abstractNumId"): each for each in find_all(tree, "w:abstractNum")}
        self._levels: dict[str, list[Properties]] = {}
        #: Lists of one scheme count on from one another.
        self._counts: dict[Element | None, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Element, properties: Properties) -> Label | None:
        key = value_of(properties, "numId")
        if key not in self._lists:
            return None
        if key not in self._levels:
            self._levels[key] = [self._level(key, index) for index in range(_LEVELS)]
        levels = self._levels[key]
        index = self._index(paragraph, properties, levels)
        level, counts = levels[index], self._count(key, index)
        indents = (find(paragraph, "w:pPr/w:ind"), find(level.get("pPr"), "w:ind"), properties.get("ind"))
        stated = (attribute(each, side) for each in indents for side in ("w:left", "w:start"))
        depth = integer(next(filter(None, stated), ""), _USUAL_STEP * (index + 1)) + index
        if not level or _form(level) == "bullet":
            return Label("", depth)

        def number(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            form = "decimal" if has(level, "isLgl") else _form(levels[at])
            return counted(counts.get(at, _start(levels[at])), form)

        text = re.sub(r"%([1-9])", number, value_of(level, "lvlText")).strip()
        return Label(text if re.search(r"\w", text) else "", depth) if text else None

    def _index(self, paragraph: Element, properties: Properties, levels: list[Properties]) -> int:
        """A level may name the style that it goes with."""
        keys = [attribute(each, "w:styleId") for each in self._styles.lineage(self._styles.key_of(paragraph))]
        linked = [at for key in keys for at, level in enumerate(levels) if value_of(level, "pStyle") == key]
        stated = integer(value_of(properties, "ilvl"), linked[0] if linked else 0)
        return min(max(stated, 0), _LEVELS - 1)

    def _scheme(self, key: str) -> Element | None:
        def named(key: str) -> Element | None:
            return self._schemes.get(attribute(find(self._lists.get(key), "w:abstractNumId"), "w:val"))

        if style := attribute(find(named(key), "w:numStyleLink"), "w:val"):
            return named(value_of(self._styles.inherited(style, "w:pPr"), "numId"))
        return named(key)

    def _level(self, key: str, index: int) -> Properties:
        override = find(self._lists[key], f"w:lvlOverride[@w:ilvl='{index}']")
        own = stated_in(find(override, "w:lvl")) or stated_in(
            find(self._scheme(key), f"w:lvl[@w:ilvl='{index}']")
        )
        restart = find(override, "w:startOverride")
        return own if restart is None else own | {"start": restart, "startOverride": restart}

    def _count(self, key: str, index: int) -> dict[int, int]:
        levels, counts = self._levels[key], self._counts.setdefault(self._scheme(key), {})
        if "startOverride" in levels[index] and (key, index) not in self._begun:
            counts.pop(index, None)
        self._begun.add((key, index))
        for above in range(index):
            counts.setdefault(above, _start(levels[above]))
        counts[index] = counts[index] + 1 if index in counts else _start(levels[index])
        for below in range(index + 1, _LEVELS):
            if index < integer(value_of(levels[below], "lvlRestart"), below):
                counts.pop(below, None)
        return counts


def _start(level: Properties) -> int:
    return integer(value_of(level, "start"), 0 if level else 1)


def _form(level: Properties) -> str:
    """A custom format comes with a plain one for older readers."""
    fallback = find(level.get("AlternateContent"), "mc:Fallback/w:numFmt")
    return value_of(level, "numFmt") or attribute(fallback, "w:val")
